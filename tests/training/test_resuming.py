"""What may change between a run and its resume, and what may not."""

from pathlib import Path

import numpy as np
import pytest
from helpers import MLP, assert_same_run, datasets, fit, metrics

from mininet import Checkpoint, InputError

PATIENT = {"rows.hold_out": 9, "solver.report_every": 10, "solver.stop_patience": 2}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("units: 9", "units: 8", ":5: layer.hidden.dense.units is 8, but was 9 in run/last.h5"),
        ("dropout {", "random_mask {", "layer.drop is random_mask, but was dropout"),
        ("softmax_loss", "hinge_loss", "layer.loss is hinge_loss, but was softmax_loss"),
        ("activation: RELU", "", "layer.hidden.activation is unset, but was RELU"),
        ('input: "drop"', 'input: "hidden"', "layer.logits.input[0] is hidden, but was drop"),
        ("units: 9", 'units: 9 bias { file: "b.npy" }', "dense.bias.file is given, but was unset"),
        ("solver {", "seed: 3 solver {", "seed is 3, but was 0"),
        ("solver {", "stage {} stage {} solver {", "the list of stages is ['loss', 'loss-2']"),
    ],
)
def test_a_resume_names_the_change(work, old, new, message):
    fit(MLP, stop_after=5)
    with pytest.raises(InputError) as refusal:
        fit(MLP.replace(old, new), resume=True)
    assert message in str(refusal.value)


def test_a_run_moves_to_another_machine_with_its_model_rearranged(work, monkeypatch):
    fit(MLP, "whole")
    fit(MLP, stop_after=7)
    Path("there").mkdir()
    for path in [*Path().glob("*.npy"), Path("run")]:
        path.rename("there" / path)
    monkeypatch.chdir("there")
    with pytest.raises(InputError, match=r"does not exist.*pass --data NAME=PATH"):
        Checkpoint("run").evaluate()
    fit("\n".join(reversed(MLP.splitlines())), resume=True, settings={"seed": 0})
    assert_same_run("run", "../whole")


def test_a_default_may_be_spelt_out(work):
    fit(MLP, stop_after=5)
    settings = {"solver.shuffle": True, "solver.weight_decay": 0, "data.y.scale": 1}
    assert fit(MLP, resume=True, settings=settings | {"rows.test_count": 3}).finished


def test_renamed_classes_are_named(work):
    for suffix in ("", "_test"):
        np.save(f"text{suffix}.npy", np.array(["cat", "dog", "emu"])[np.load(f"y{suffix}.npy")])
    np.save("other.npy", np.array(["ant", "bee", "cow"])[np.load("y.npy")])
    fit(MLP.replace('"y.npy" test: "y_', '"text.npy" test: "text_'), stop_after=5)
    with pytest.raises(InputError, match=r'"y" are "ant", "bee", "cow", but were "cat"'):
        fit(MLP.replace('"y.npy" test: "y_test', '"other.npy" test: "y_test'), resume=True)


def test_report_every_may_not_change_how_fast_patience_runs_out(work):
    fit(MLP, settings=PATIENT, stop_after=5)
    rarer = PATIENT | {"solver.report_every": 15}
    with pytest.raises(InputError, match=r"every 15 steps, but every 10 .*`validate_every: 10`"):
        fit(MLP, settings=rarer, resume=True)
    assert fit(MLP, settings=rarer | {"solver.validate_every": 10}, resume=True).finished


def test_a_last_validation_out_of_turn_costs_no_patience(work):
    still = PATIENT | {"solver.learning_rate": 0}
    fit(MLP, settings=still | {"solver.steps": 15})
    for _ in range(2):
        assert fit(MLP, settings=still | {"solver.steps": 99}, resume=True).steps == 30


def test_a_stage_that_is_cut_short_is_ended_properly(work, caplog):
    fit(MLP, stop_after=12)
    assert fit(MLP, resume=True, settings={"solver.steps": 5}).finished
    assert caplog.messages == ['stage "loss" has done 12 steps already, not 5.']
    assert datasets("run/stage-loss.h5")["state/step"] == 12
    assert [(x["step"], x["split"]) for x in metrics("run")] == [(12, "train"), (12, "test")]


def test_lost_metrics_are_mentioned(work, caplog):
    fit(stop_after=12)
    Path("run/metrics.jsonl").unlink()
    assert fit(resume=True).finished
    assert "metrics.jsonl is gone" in caplog.text
