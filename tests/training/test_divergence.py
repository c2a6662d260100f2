"""Runs that go wrong by themselves, and weights that do not fit."""

from pathlib import Path

import h5py
import numpy as np
import pytest
from helpers import MLP, ROOT, assert_same_bits, datasets, fit, metrics

from mininet import Checkpoint, InputError, Model, RunError, train
from mininet.runtime.executor import Executor

LINE = """
data { name: "x" train: "x.npy" } data { name: "t" train: "t.npy" }
layer { name: "out" input: "x" dense { units: 2 } }
layer { name: "loss" input: ["out", "t"] squared_loss {} }
solver { steps: 50 learning_rate: 1e6 }
"""
RBM = """
data { name: "x" train: "x.npy" } layer { name: "h" input: "x" rbm { units: 6 } }
solver { steps: 100 batch_size: 10 }
"""


def test_squared_loss_at_rate_1e6_stops_and_keeps_the_last_good_checkpoint(work, device):
    message = r'the value of layer "loss" became NaN or infinite at step 3 .*learning_rate'
    with pytest.raises(RunError, match=message):
        fit(LINE, device=device)
    assert not list(Path("run").glob("*.h5"))
    for setting in (
        {"checkpoint.every": 1},
        {"solver.report_every": 1, "checkpoint.minutes": 1e-9},
    ):
        with pytest.raises(RunError, match=rf"{message}.* run/last\.h5 holds step 2; it is finite"):
            fit(LINE, device=device, settings=setting)
        assert datasets("run/last.h5")["state/step"] == 2
        for path in Path("run").glob("*.h5"):
            assert all(np.isfinite(array).all() for array in datasets(path).values())


def test_a_fault_before_any_learning_is_not_blamed_on_the_rate(work, device):
    with pytest.raises(
        RunError, match=r'layer "out" .* step 1 .*learnt nothing.*logarithm'
    ) as stop:
        fit(LINE, device=device, settings={"layer.out.activation": "LOG"})
    assert "learning_rate" not in str(stop.value)


@pytest.mark.parametrize("method", ["ADAM", "RMSPROP", "ADAGRAD", "ADADELTA"])
def test_solver_state_that_overflows_does_not_freeze_a_layer_in_silence(work, device, method):
    settings = {"solver.method": method, "solver.learning_rate": 0.01, "data.x.scale": 1e10}
    with pytest.raises(RunError, match=r'squared gradient of the weight of layer "out" .* step 1 '):
        fit(LINE, device=device, settings=settings)


def test_state_that_no_step_has_read_is_not_saved_either(work, monkeypatch):
    before, take = fit(MLP, stop_after=5).checkpoint.read_bytes(), Executor.take_metrics

    def spoiling(engine, task, rows):
        engine.set(task, task.slots["state/solver/logits/bias/momentum"], np.inf)
        return take(engine, task, rows)

    monkeypatch.setattr(Executor, "take_metrics", spoiling)
    with pytest.raises(RunError, match="logits/bias/momentum became NaN or infinite at step 20"):
        fit(MLP, resume=True)
    assert Path("run/last.h5").read_bytes() == before


def test_a_validation_that_is_not_finite_is_named_and_is_never_the_best(work, device, caplog):
    np.save("far.npy", np.full((7, 12), 1e30, np.float32))
    settings = {"data.x.validation": "far.npy", "data.t.validation": "t_test.npy"}
    fit(
        LINE,
        device=device,
        settings=settings | {"solver.learning_rate": 0, "solver.validate_every": 5},
    )
    (warning,) = caplog.messages
    assert 'step 5: the validation metric "loss" is nan' in warning
    assert not Path("run/best.h5").exists()
    assert metrics("run")[0]["metrics"]["loss"] is None  # JSON has no NaN


def test_a_start_that_float32_cannot_hold_is_refused(work):
    with pytest.raises(InputError, match="out/bias would start too large for float32"):
        fit(LINE, settings={"layer.out.dense.bias.constant": 1e39, "solver.steps": 0})


@pytest.mark.parametrize(
    ("units", "advice"), [("BINARY", "scale: 0.00392"), ("GAUSSIAN", "standardise: true")]
)
def test_raw_pixels_get_advice_on_scaling_before_step_1(work, caplog, units, advice):
    fit(RBM.replace("6", f"6 visible {{ type: {units} }}"), stop_after=0)
    (warning,) = caplog.messages
    assert advice in warning


@pytest.mark.parametrize("level", [0, 255])
@pytest.mark.parametrize(
    ("data", "units"),
    [
        ("scale: 0.003921568", ""),
        ("standardise: true", "visible { type: GAUSSIAN }"),
        ("standardise: true", "visible { type: GAUSSIAN learn_deviation: true }"),
    ],
)
def test_a_constant_column_divides_nothing_by_zero(work, device, level, data, units):
    np.save("x.npy", np.where(np.arange(12) == 3, level, np.load("x.npy")))
    text = RBM.replace('"x.npy"', f'"x.npy" test: "x.npy" {data}').replace("s: 6", f"s: 6 {units}")
    assert np.isfinite(list(fit(text, device=device).metrics.values())).all()


@pytest.mark.parametrize("bias", [-30, 30])
def test_hidden_units_that_are_all_stuck_get_a_warning(work, device, caplog, bias):
    fit(RBM, device=device, settings={"data.x.scale": 0.0039, "layer.h.rbm.bias.constant": bias})
    (warning,) = caplog.messages
    assert '6 of the 6 units of "h" are saturated: stuck at 0 or 1' in warning


def test_seven_steps_and_thirteen_more_are_twenty(work, device):
    """With shuffling, dropout, momentum and chains."""
    text = RBM.replace('"x.npy" }', '"x.npy" scale: 0.0039 }').replace(
        '"h" input: "x"', '"h" input: "d"'
    )
    text += 'layer { name: "d" input: "x" random_mask { rate: 0.2 } }'
    settings = {"solver.steps": 20, "solver.momentum": 0.9, "solver.sampler.method": "PCD"}
    for model, own in [(text, settings), (MLP, {})]:
        whole = fit(model, "whole", device, own).checkpoint
        fit(model, "run", device, own, stop_after=7)
        assert_same_bits(
            datasets(whole), datasets(fit(model, "run", device, own, resume=True).checkpoint)
        )


def test_ten_class_weights_into_a_three_class_net(work, capsys):
    ten = fit(MLP.replace("units: 3", "units: 10").replace("classes: 3", "classes: 10"), "ten")
    Path("m.pbtxt").write_text(MLP)
    line = ["m.pbtxt", "--weights", "ten/last.h5", "--steps", "0", "--quiet"]
    assert train.main(line) == 2
    said = capsys.readouterr().err
    assert "logits/weight is [10, 9], but the model's is [3, 9]" in said and "--skip-layer" in said
    assert train.main([*line, "--skip-layer", "logit"]) == 2
    assert 'Did you mean "logits"?' in capsys.readouterr().err
    assert train.main([*line, "--skip-layer", "logits"]) == 0
    assert not capsys.readouterr().err
    wanted = Checkpoint(fit(MLP, stop_after=0).checkpoint).parameters()
    wanted |= {k: x for k, x in Checkpoint(ten.checkpoint).parameters().items() if "hidden" in k}
    assert_same_bits(Checkpoint("runs/m").parameters(), wanted)


def test_a_layer_of_a_caffemodel_can_be_skipped(work, monkeypatch):
    monkeypatch.chdir(ROOT / "tests/cases/caffe/sgd_step")
    model = Model("solver.prototxt").set("layer.fc1.dense.units", 99)
    options = {"weights": "start.caffemodel", "device": "cpu", "quiet": True}
    with pytest.raises(InputError, match=r'layer "fc1" has blob 0 as .*, not \[99, .*--skip-layer'):
        model.plan(**options)
    assert model.plan(skip_layers=["fc1", "score"], **options).memory


def test_weights_with_nan_are_refused(work):
    with h5py.File(fit(MLP).checkpoint, "r+") as file:
        file["params/hidden/bias"][2] = np.nan
    with pytest.raises(InputError, match="/params/hidden/bias has NaN or infinity"):
        fit(MLP, "other", weights="run/last.h5")
