"""Whole runs: equal bits, budgets, checkpoints and the run's folder."""

import json
import os
import shutil
from pathlib import Path

import h5py
import numpy as np
import pytest
from helpers import DBM, MLP, ROOT, assert_same_bits, datasets, fit, metrics

from mininet import Checkpoint, InputError, Model
from mininet.training import pace


def test_one_seed_gives_equal_bits_and_another_does_not(work, device):
    first, second = (datasets(fit(out=out, device=device).checkpoint) for out in "ab")
    assert_same_bits(first, second)
    other = datasets(fit(device=device, settings={"seed": 2}).checkpoint)
    assert (first["params/h1/weight"] != other["params/h1/weight"]).all()


@pytest.mark.parametrize("stops", [[7], [0, 10], [13, 20, 27, 39, 40]], ids=str)
def test_a_resumed_run_gives_equal_bits(work, device, stops):
    settings = {"data.x.validation": "x_test.npy", "data.y.validation": "y_test.npy"}
    fit(out="whole", device=device, settings=settings)
    for stop in stops:
        result = fit(device=device, settings=settings, resume=True, stop_after=stop)
        assert (result.steps, result.finished) == (stop, stop == 40)
    assert fit(device=device, settings=settings, resume=True).finished
    for name in ("last.h5", "best.h5", "stage-machine.h5"):
        assert_same_bits(datasets(f"whole/{name}"), datasets(f"run/{name}"))
    assert metrics("run") == metrics("whole")


def test_resuming_an_older_checkpoint_repeats_no_metrics(work):
    fit(settings={"checkpoint.every": 6, "checkpoint.keep": 9})
    whole, lines = datasets("run/last.h5"), metrics("run")
    shutil.copy("run/step-00000024.h5", "run/last.h5")
    with Path("run/metrics.jsonl").open("a") as file:
        file.write('{"step": 4')
    fit(resume=True)
    assert_same_bits(whole, datasets("run/last.h5"))
    assert metrics("run") == lines


def test_a_finished_run_can_go_on_for_longer(work):
    fit(MLP, settings={"solver.steps": 7})
    longer = fit(MLP, resume=True, settings={"gpu_memory": "1G"})
    assert_same_bits(datasets(longer.checkpoint), datasets(fit(MLP, "whole").checkpoint))


def test_resume_names_what_changed(work):
    fit(stop_after=5)
    with pytest.raises(InputError, match=r"solver\.momentum is 0\.5, but was 0\.9 in run/last\.h5"):
        fit(resume=True, settings={"solver.momentum": 0.5})
    shutil.copy("x.npy", "moved.npy")
    np.save("x.npy", np.load("x.npy")[::-1])
    with pytest.raises(InputError, match='the train rows of "x" are not those'):
        fit(resume=True)
    assert fit(resume=True, settings={"data.x.train": "moved.npy"}).finished


def test_data_is_cached_in_its_stored_type():
    memory = Model(ROOT / "models/dbm.pbtxt").plan(device="cpu", quiet=True).memory
    assert 12_000 * 785 <= memory["cache"] < 12_000 * 785 + 1024


@pytest.mark.gpu
def test_the_back_ends_agree_on_a_whole_run(work):
    on_cpu, on_gpu = (
        datasets(fit(out=name, device=name, settings={"precision": "FLOAT64"}).checkpoint)
        for name in ("cpu", "cuda")
    )
    for name in on_cpu:
        np.testing.assert_allclose(on_gpu[name], on_cpu[name], rtol=1e-8, atol=1e-11)


@pytest.mark.gpu
def test_a_run_moves_between_devices(work, caplog):
    fit(device="cuda", stop_after=25)
    assert fit(device="cpu", resume=True).finished
    assert "last bits may differ" in caplog.text


@pytest.mark.gpu
@pytest.mark.parametrize("streamed", [False, True])
def test_the_host_waits_for_the_gpu_only_at_reports(work, monkeypatch, streamed):
    from mininet.backends.cuda.backend import CudaBackend

    monkeypatch.setattr(pace, "_STRETCH_SECONDS", 1e9)  # and at its looks at the clock
    copies, copy = [], CudaBackend._copy
    monkeypatch.setattr(CudaBackend, "_copy", lambda *given: (copies.append(1), copy(*given)))
    counts, memory = [], Model.from_text(MLP).plan(device="cuda", quiet=True).memory
    settings = {"gpu_memory": memory["minimum" if streamed else "planned"]}
    for steps in (10, 1000):
        settings |= {"solver.steps": steps, "solver.report_every": 1000}
        fit(MLP, device="cuda", settings=settings)
        counts.append(len(copies) - sum(counts))
    assert counts[0] == counts[1] > 0


def test_seven_rows_give_seven_predictions_at_any_batch_size(work, device):
    saved = Checkpoint(fit(MLP, device=device, settings={"precision": "FLOAT64"}).checkpoint)
    p, x, y = saved.parameters(), np.load("x_test.npy") * 0.003921569, np.load("y_test.npy")
    hidden = np.maximum(x @ p["hidden/weight"].T + p["hidden/bias"], 0)
    logits = hidden @ p["logits/weight"].T + p["logits/bias"]
    loss = (np.logaddexp.reduce(logits, axis=1) - logits[range(7), y]).mean()
    wanted = {"loss": loss, "loss.accuracy": (logits.argmax(1) == y).mean()}
    for size in (1, 5, 7, 100):
        saved.set("solver.batch_size", size)
        np.testing.assert_allclose(saved.predict("logits", device=device), logits, rtol=1e-10)
        assert saved.evaluate(device=device) == pytest.approx(wanted, rel=1e-10)


def test_predict_needs_only_the_checkpoint_and_the_new_rows(work):
    saved = Checkpoint(fit().checkpoint)
    wanted, rows = saved.predict("logits", device="cpu"), np.load("x_test.npy")
    for path in Path().glob("*.npy"):
        path.unlink()
    found = Checkpoint("run").predict("logits", {"x": rows}, labels=True, device="cpu")
    assert (found == wanted.argmax(1)).all()


@pytest.mark.skipif(os.name == "nt", reason="Windows forbids such names")
def test_a_checkpoint_opens_whatever_its_data_is_called(work):
    name = 'caf\u00e9 "a\\b"\t#.npy'
    shutil.copy("x_test.npy", name)
    result = fit(MLP, settings={"data.x.test": name})
    assert Checkpoint(result.checkpoint).evaluate(device="cpu") == result.metrics


def test_a_checkpoint_is_plain_hdf5(work):
    with h5py.File(fit().checkpoint) as file:
        assert file.attrs["format_version"] == 1
        assert 'name: "machine"' in file.attrs["model"]
        assert json.loads(file.attrs["record"])["step"] == 40
        assert file["params/h1/weight"].shape == (7, 12)
        assert set(file["params"]) == {"h1", "h2", "logits"}


def test_the_folder_keeps_the_newest_checkpoints(work):
    fit(settings={"checkpoint.every": 8, "checkpoint.keep": 2})
    stages = {f"stage-{name}.h5" for name in ("h1", "h2", "machine", "loss")}
    others = {"last.h5", "metrics.jsonl", "plan.json", "step-00000032.h5", "step-00000040.h5"}
    assert set(os.listdir("run")) == stages | others  # noqa: PTH208


def test_best_holds_the_best_validation(work):
    settings = {"data.x.validation": "x_test.npy", "data.y.validation": "y_test.npy"}
    settings |= {"solver.validate_every": 2, "solver.learning_rate": 2}
    fit(MLP, settings=settings)
    losses = [x["metrics"]["loss"] for x in metrics("run") if x["split"] == "validation"]
    assert len(losses) == 10
    assert min(losses) < losses[-1]
    assert Checkpoint("run/best.h5").evaluate("validation", device="cpu")["loss"] == min(losses)


@pytest.mark.parametrize("out", ["run", "."])
def test_a_new_run_moves_the_old_one_aside_and_can_start_from_it(work, out):
    old = fit(MLP, out).checkpoint
    before = Checkpoint(old).parameters()
    fit(MLP, out, weights=old, settings={"solver.steps": 0, "seed": 5})
    aside = old.parent.with_name(f"{old.parent.name}.1")
    assert_same_bits(before, Checkpoint(aside).parameters())
    assert_same_bits(before, Checkpoint(old).parameters())
    assert Path("x.npy").exists()


def test_a_stage_can_read_other_rows(work):
    np.save("few.npy", np.zeros((3, 12), np.float32))
    result = fit(settings={"stage.h1.data.x.train": "few.npy"}, stop_after=0)
    bias = Checkpoint(result.checkpoint).parameters()["h1/visible_bias"]
    np.testing.assert_allclose(bias, np.log(1e-3 / 0.999), rtol=1e-6)


@pytest.mark.parametrize(
    ("name", "steps", "least"), [("mlp", 300, 0.9), ("dbm", 400, 0.9), ("lenet", 100, 0.88)]
)
def test_the_tutorial_classifiers_learn(work, device, name, steps, least):
    model = Model(ROOT / f"models/{name}.pbtxt").set("solver.steps", steps, every_stage=True)
    assert model.fit(device=device, quiet=True).metrics["loss.accuracy"] > least


def test_the_tutorial_rbm_learns(work, device):
    errors = [
        Model(ROOT / "models/rbm.pbtxt")
        .set("solver.steps", steps, every_stage=True)
        .fit(device=device, quiet=True)
        .metrics["hidden.reconstruction_error"]
        for steps in (0, 400)
    ]
    assert errors[1] < 0.6 * errors[0]


def test_each_stage_trains_only_its_own_layers(work):
    def parameters(model, name):
        model.fit(device="cpu", quiet=True)
        return Checkpoint(f"runs/model/{name}.h5").parameters()

    def changed(before, after):
        return {name.split("/")[0] for name in before if (before[name] != after[name]).any()}

    stages = [parameters(Model.from_text(DBM).set("solver.steps", 0), "last")]
    model = Model.from_text(DBM).set("stage.loss.freeze", "h1")
    stages += [parameters(model, f"stage-{name}") for name in ("h1", "h2", "machine", "loss")]
    wanted = [{"h1"}, {"h2"}, {"h1", "h2"}, {"h2", "logits"}]
    assert list(map(changed, stages, stages[1:])) == wanted
    frozen = parameters(model.set("stage.loss.freeze", "machine"), "last")
    assert changed(stages[3], frozen) == {"logits"}


@pytest.mark.gpu
@pytest.mark.parametrize("micro_batch", [8, 3])
def test_every_stage_of_a_dbm_trains_in_bfloat16(work, micro_batch):
    settings = {"solver.micro_batch": micro_batch, "solver.steps": 3}
    wanted = Checkpoint(fit(settings=settings).checkpoint).parameters()
    result = fit(device="cuda", settings=settings | {"precision": "BFLOAT16"})
    found = Checkpoint(result.checkpoint).parameters()
    # A draw that rounding flips changes the machines a little, and the classifier less.
    np.testing.assert_allclose(found["logits/weight"], wanted["logits/weight"], atol=0.02)
    assert all(x.dtype == np.float32 and np.isfinite(x).all() for x in found.values())
