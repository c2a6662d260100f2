"""Settings that other tools' files need, as they are written in a model of ours."""

import math
import os
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from helpers import DATA, MLP, checked, compute, fit, metrics, model_of, sigmoid

from mininet import Checkpoint, InputError, Model
from mininet.boltzmann.chains import sweep_phases
from mininet.boltzmann.stack import SETTLING_SWEEPS
from mininet.boltzmann.units import NoisyRelu
from mininet.compiler import ops
from mininet.compiler.draws import Noise
from mininet.schema import mininet_pb2 as pb

ORDERED = f"""{DATA}
layer {{ name: "a" input: "x" rbm {{ units: 8 }} }}
layer {{ name: "b" input: ["a", "y"] rbm {{ units: 6 visible {{ name: "y" up_factor: 2 }} }} }}
layer {{ name: "m" input: ["a", "b"] dbm {{ order: ["a", "b"] mean_field_steps: 2 }} }}
solver {{ steps: 300 batch_size: 8 learning_rate: 0.2 }} stage {{ objective: "m" }}
"""
pytestmark = pytest.mark.usefixtures("work")


def test_a_noisy_relu_adds_unit_noise_to_its_mean():
    zero, field = ops.constant(0, ops.INT), ops.slot("f", (20_000, 3), np.dtype("f8"), rows=True)
    sample = NoisyRelu().sample(field, Noise(1, zero, zero))
    (found,) = compute([sample], {"f": np.tile([-3.0, 0, 9], (20_000, 1))})
    half = (2 * math.pi) ** -0.5
    np.testing.assert_allclose(found.mean(0), [half, half, 9], atol=0.03)
    assert found[:, 2].std() == pytest.approx(1, abs=0.03)


@pytest.mark.parametrize("after", [-7, -3, 0, 1, 4, 30])
@pytest.mark.parametrize("every", [1, 3])
def test_sweeps_rise_by_their_formula(after, every):
    solver = pb.Solver(
        steps=20, sampler={"gibbs_steps": 2, "rise_after": after, "rise_every": every}
    )
    phases = list(sweep_phases(solver))
    for step in range(20):
        (found,) = (own.sampler.gibbs_steps for own, steps in phases if step in steps)
        assert found == 2 + (step > after) * (1 + (step - after) // every)


@pytest.mark.parametrize("method", ["CD", "PCD"])
def test_micro_batches_change_only_the_rounding(method, device):
    text = ORDERED.replace("steps: 300", f"steps: 4 sampler {{ method: {method} sparsity {{}} }}")
    fit(text, "whole", device, {"precision": "FLOAT64"})
    fit(text, "parts", device, {"precision": "FLOAT64", "solver.micro_batch": 3})
    parts = Checkpoint("parts").parameters()
    for name, wanted in Checkpoint("whole").parameters().items():
        np.testing.assert_allclose(parts[name], wanted, atol=1e-12)


def test_a_missing_input_takes_its_turn_last(device):
    fit(ORDERED, device=device, settings={"precision": "FLOAT32"})
    saved, x = Checkpoint("run"), np.load("x.npy")
    p, b, y = saved.parameters(), np.zeros((53, 6)), np.zeros((53, 3))
    for _ in range(SETTLING_SWEEPS):
        bias = (p["a/bias"] + p["b/visible_bias.a"]) / 2
        a = sigmoid(x * 0.003921569 @ p["a/weight"].T + b @ p["b/weight.a"] + bias)
        b = sigmoid(a @ p["b/weight.a"].T + 2 * y @ p["b/weight.y"].T + p["b/bias"])
        y = np.exp(b @ p["b/weight.y"] + p["b/visible_bias.y"])
        y /= y.sum(1, keepdims=True)
    found = saved.predict("y", {"x": x}, missing={"y": None}, device=device)
    np.testing.assert_allclose(found, y, atol=1e-4)
    assert saved.sample(3, {"y": [0]}, sweeps=5, device=device).shape == (3, 12)


def test_periodic_tests_are_logged_once_however_the_run_is_cut():
    settings = {"solver.test_every": 5, "solver.report_every": 5}
    fit(MLP, "whole", settings=settings)
    assert [x["step"] for x in metrics("whole") if x["split"] == "test"] == [5, 10, 15, 20]
    for stop in (5, 7, 20, None):
        fit(MLP, "cut", settings=settings, resume=True, stop_after=stop)
    assert metrics("cut") == metrics("whole")


@pytest.mark.parametrize(
    ("text", "old", "new", "message"),
    [
        (ORDERED, 'order: ["a", "b"]', 'order: "a"', 'must list each of "a", "b" once'),
        (ORDERED, "steps: 300", "steps: 3 sampler { centred: true }", "`centred` is not for a dbm"),
        (ORDERED, "steps: 300", 'steps: 3 sampler { turn { name: "a" } }', "one `turn`"),
        (ORDERED, "steps: 300", 'steps: 3 sampler { sparsity { name: "y" } }', "for BINARY units"),
        (ORDERED, "steps: 300", "epochs: 50 sampler { rise_every: 1 }", "100 is the most"),
        (ORDERED, "units: 8", "units: 8 hidden { up_factor: 2 }", "it is for `visible`"),
        (MLP, "units: 9", "units: 9 weight { solver { method: ADAM } }", "same for all parameters"),
        (MLP, "units: 9", "units: 9 weight { solver { schedule: STEP } }", "STEP needs step_size"),
        (MLP, "units: 9", "units: 9 weight { gaussian: 1 fan: OUT }", "`fan` without he or lecun"),
        (MLP, "units: 9", "units: 9 weight { offset: 1 }", "`offset` without gaussian"),
        (MLP, "softmax_loss {}", "softmax_loss {} drop: 0.5", "take no drop"),
        (MLP, "scale:", 'deviation_file: "t.npy" scale:', "deviation_file needs a mean"),
        (MLP, "solver {", "rows { train_count: 54 } solver {", "there are 53 rows"),
        (MLP, "dropout { rate: 0.25 }", "slice { parts: 2 }", "into 2 equal parts"),
        (MLP, "dropout { rate: 0.25 }", "batch_norm { average_rate: 0 }", "would never change"),
    ],
    ids=lambda x: x[-20:],
)
def test_mistakes(text, old, new, message):
    with pytest.raises(InputError, match=rf"<text>:\d+: .*{message}"):
        model_of(text.replace(old, new)).plan(device="cpu", quiet=True)


def test_a_checkpoint_becomes_a_model_that_starts_from_it():
    fit(ORDERED, settings={"solver.steps": 3, "layer.b.rbm.weight.frozen": True})
    assert Checkpoint("run").export("again.pbtxt")["weights"] == "again-weights.h5"
    frozen = [
        x.slot for x in checked(Model("again.pbtxt")).shape_net.parameters if x.settings.frozen
    ]
    assert list(map(ops.slot_name, frozen)) == ["params/b/weight.a", "params/b/weight.y"]
    Model("again.pbtxt").export("again.h5")
    np.testing.assert_equal(Checkpoint("again.h5").parameters(), Checkpoint("run").parameters())


@pytest.mark.skipif(os.name != "posix", reason="needs /dev/stdin")
def test_a_model_may_come_down_a_pipe():
    command = [sys.executable, "-m", "mininet.train", "/dev/stdin", "--dry-run", "--device", "cpu"]
    text = MLP.replace('"x.npy"', f'"{Path.cwd()}/x.npy"').replace(
        '"y.npy"', f'"{Path.cwd()}/y.npy"'
    )
    done = subprocess.run(
        command, input=re.sub(r'test: "\S+"', "", text), capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
