"""Layers and solvers against closed forms."""

import math

import numpy as np
import pytest
from helpers import DBM, backend_for, compute, sigmoid

from mininet import Checkpoint, Model
from mininet.compiler import ops
from mininet.compiler.batch import Batch
from mininet.compiler.gradients import gradients
from mininet.layers.net import LAYERS, Net
from mininet.schema import mininet_pb2 as pb

RBMS = """
layer { name: "a" input: "x" rbm { units: 4 } } layer { name: "b" input: "a" rbm { units: 3 } }
"""


def softmax(x):
    return np.exp(x) / np.exp(x).sum(1, keepdims=True)


def dense(p):
    return p["x"] @ p["it/weight"].T + p["it/bias"]


def dbm(p):
    bias = (p["a/bias"] + p["b/visible_bias"]) / 2
    second = sigmoid(sigmoid(2 * p["x"] @ p["a/weight"].T + bias) @ p["b/weight"].T + p["b/bias"])
    first = sigmoid(p["x"] @ p["a/weight"].T + second @ p["b/weight"] + bias)
    return sigmoid(first @ p["b/weight"].T + p["b/bias"])


# The layer "it", and its value outside training from the inputs x and z and the parameters.
LAYER_CASES = [
    ('input: "x" dense { units: 3 }', dense),
    ('input: "x" dense { units: 3 } activation: RELU', lambda p: np.maximum(dense(p), 0)),
    ('input: "x" dense { units: 3 } activation: SIGMOID', lambda p: sigmoid(dense(p))),
    ('input: "x" dense { units: 3 } activation: TANH', lambda p: np.tanh(dense(p))),
    ('input: "x" dropout { rate: 0.4 }', lambda p: p["x"]),
    ('input: "x" softmax {}', lambda p: softmax(p["x"])),
    ('input: ["x", "z"] softmax_loss {}', lambda p: -(p["z"] * np.log(softmax(p["x"]))).sum(1)),
    ('input: ["x", "z"] squared_loss {}', lambda p: ((p["x"] - p["z"]) ** 2).sum(1) / 2),
    ('input: "x" rbm { units: 3 }', lambda p: sigmoid(dense(p))),
    ('input: ["a", "b"] dbm { mean_field_steps: 1 dropout { name: "a" } }', dbm),
]


def emit(settings, training, rows=6):
    setup = Model.from_text(f"""
        precision: FLOAT64 data {{ name: "x" shape: 5 }} data {{ name: "z" shape: 5 }} {RBMS}
        layer {{ name: "it" {settings} }} stage {{ objective: "a" solver {{ steps: 0 }} }}
    """)._setup()
    data = {name: ops.slot(name, (rows, 5), ops.DOUBLE, rows=True) for name in "xz"}
    zero = ops.constant(0, ops.INT)
    batch = Batch(rows, 0, training, rows, zero, zero)
    net = Net(setup.graph, ["it"], data, batch, ops.DOUBLE)
    draw = np.random.default_rng(0)
    slots = [*data.values(), *(each.slot for each in net.parameters)]
    return net.values["it"], {slot: draw.normal(size=slot.shape) for slot in slots}


def named(arrays):
    return {ops.slot_name(slot): array for slot, array in arrays.items()}


def test_every_kind_of_layer_has_a_function_and_a_case():
    kinds = {field.name for field in pb.Layer.DESCRIPTOR.oneofs_by_name["kind"].fields}
    assert kinds == set(LAYERS)
    assert all(any(f" {kind} {{" in settings for settings, _ in LAYER_CASES) for kind in kinds)


@pytest.mark.parametrize(("settings", "reference"), LAYER_CASES)
def test_value(device, settings, reference):
    value, arrays = emit(settings, training=False)
    wanted = reference({name.removeprefix("params/"): x for name, x in named(arrays).items()})
    np.testing.assert_allclose(
        compute([value], named(arrays), backend_for(device))[0], wanted, 1e-12
    )


@pytest.mark.parametrize("settings", [settings for settings, _ in LAYER_CASES])
def test_gradient_in_training(settings):
    value, arrays = emit(settings, training=True)
    draw = np.random.default_rng(1)
    seed = draw.normal(size=value.shape)
    found = gradients(value, list(arrays), ops.slot("seed", value.shape, value.dtype, rows=True))
    assert found
    for slot, array in arrays.items():
        direction = draw.normal(size=array.shape) * 1e-6
        ahead, behind = (
            compute([value], named(arrays | {slot: array + sign * direction}))[0]
            for sign in (1, -1)
        )
        # Each of a shared group's two biases takes the gradient of their mean.
        shared = "dbm" in settings and ops.slot_name(slot) in (
            "params/a/bias",
            "params/b/visible_bias",
        )
        slope = ((ahead - behind) * seed).sum() / 2 * (2 if shared else 1)
        gradient = compute([found[slot]], named(arrays) | {"seed": seed})[0] if slot in found else 0
        assert (gradient * direction).sum() == pytest.approx(slope, rel=1e-6, abs=1e-13)


def test_dropout_drops_its_rate_and_keeps_the_mean(device):
    value, arrays = emit('input: "x" dropout { rate: 0.4 }', training=True, rows=10_000)
    ratio = compute([value], named(arrays), backend_for(device))[0] / named(arrays)["x"]
    assert (ratio == 0).mean() == pytest.approx(0.4, abs=0.01)
    np.testing.assert_allclose(ratio[ratio != 0], 1 / 0.6)


def test_mean_field_keeps_one_mask_for_all_sweeps():
    def dropped(sweeps):
        settings = f'input: ["b", "a"] dbm {{ mean_field_steps: {sweeps} dropout {{ name: "a" }} }}'
        value, arrays = emit(settings, training=True, rows=100)
        return compute([value], named(arrays))[0] == 0

    assert 0.4 < dropped(0).mean() < 0.6
    assert (dropped(0) == dropped(3)).all()


RATES = {
    "": lambda t: 0.1,
    "schedule: LINEAR": lambda t: 0.1 * (1 - t / 7),
    "schedule: LINEAR final_learning_rate: 0.02": lambda t: 0.1 - 0.08 * t / 7,
    "schedule: COSINE": lambda t: 0.05 * (1 + math.cos(math.pi * t / 7)),
}


def sgd(momentum):
    def direction(state, gradient, step):
        state["m"] = momentum * state.get("m", 0) + gradient
        return state["m"]

    return direction


def adam(beta1, beta2, epsilon=1e-8):
    def direction(state, gradient, step):
        state["m"] = beta1 * state.get("m", 0) + (1 - beta1) * gradient
        state["v"] = beta2 * state.get("v", 0) + (1 - beta2) * gradient**2
        mean, square = (
            state["m"] / (1 - beta1 ** (step + 1)),
            state["v"] / (1 - beta2 ** (step + 1)),
        )
        return mean / (np.sqrt(square) + epsilon)

    return direction


SOLVERS = [
    ("", sgd(0), 0, ""),
    *(("momentum: 0.9", sgd(0.9), 0.01, schedule) for schedule in RATES),
    ("method: ADAM", adam(0.9, 0.999), 0, ""),
    (
        "method: ADAM momentum: 0 beta2: 0.9 epsilon: 0.1",
        adam(0, 0.9, 0.1),
        0.1,
        "schedule: COSINE",
    ),
]


@pytest.mark.parametrize(("method", "direction", "decay", "schedule"), SOLVERS)
def test_solver_steps(work, device, method, direction, decay, schedule):
    """Seven batches of 10 from 53 rows, so the sixth runs on into the next epoch."""
    x, t = np.load("x.npy") / 256, np.load("t.npy")
    weight, bias = np.random.default_rng(0).normal(size=(2, 12)), np.full(2, 0.5)
    np.save("w.npy", weight)
    model = Model.from_text(f"""
        precision: FLOAT64
        data {{ name: "x" train: "x.npy" scale: {1 / 256} }} data {{ name: "t" train: "t.npy" }}
        layer {{ name: "loss" input: ["out", "t"] squared_loss {{}} }}
        layer {{
          name: "out" input: "x"
          dense {{ units: 2 weight {{ file: "w.npy" }} bias {{ constant: 0.5 }} }}
        }}
        solver {{
          steps: 7 batch_size: 10 shuffle: false learning_rate: 0.1 weight_decay: {decay}
          {method} {schedule}
        }}
    """)
    found = Checkpoint(model.fit(device=device, quiet=True).checkpoint).parameters()
    weight_state, bias_state = {}, {}
    for step in range(7):
        rows, rate = np.arange(10 * step, 10 * step + 10) % 53, RATES[schedule](step)
        error = (x[rows] @ weight.T + bias - t[rows]) / 10
        weight = weight - rate * direction(weight_state, error.T @ x[rows] + decay * weight, step)
        bias = bias - rate * direction(bias_state, error.sum(0), step)
    np.testing.assert_allclose(found["out/weight"], weight, rtol=1e-10)
    np.testing.assert_allclose(found["out/bias"], bias, rtol=1e-10)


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
