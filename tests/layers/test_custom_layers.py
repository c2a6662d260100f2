"""Layers from a user's own code."""

from pathlib import Path

import numpy as np
import pytest
from helpers import MLP, assert_same_bits, datasets, fit, model_of

from mininet import Checkpoint, InputError, Model, evaluate, ops, train
from mininet.extensions.custom import FUNCTIONS

PLUGIN = """
from mininet import ops

@ops.layer
def own_dense(layer, x, *, units):
    weight = layer.parameter("weight", (units, x.shape[1]))
    return ops.maximum(ops.linear(x, weight) + layer.parameter("bias", (units,)), 0)

@ops.layer
def own_loss(layer, scores, labels):
    return -ops.sum(ops.log_softmax(scores) * labels)
"""
OWN = MLP.replace(
    "dense { units: 9 } activation: RELU",
    'custom { kind: "own_dense" setting { name: "units" value: 9 } }',
).replace("softmax_loss {}", 'custom_loss { kind: "own_loss" }')


@pytest.fixture(autouse=True)
def defined():
    before = dict(FUNCTIONS)
    exec(PLUGIN, {})
    yield
    FUNCTIONS.clear()
    FUNCTIONS.update(before)


def test_it_trains_as_the_built_in_layers_do(work, device):
    settings = {"precision": "FLOAT64", "solver.weight_decay": 0.01, "solver.micro_batch": 2}
    found, wanted = (
        Checkpoint(fit(text, device=device, settings=settings).checkpoint).parameters()
        for text in (OWN, MLP)
    )
    for name in wanted:
        np.testing.assert_allclose(found[name], wanted[name], rtol=1e-9, atol=1e-12)


def test_its_parameters_take_the_usual_settings_and_are_exported(work):
    prefix = "layer.hidden.custom.parameter.bias"
    saved = Checkpoint(
        fit(OWN, settings={f"{prefix}.constant": 2, f"{prefix}.frozen": True}).checkpoint
    )
    assert (saved.parameters()["hidden/bias"] == 2).all()
    saved.export("again.pbtxt")
    again = Model("again.pbtxt").fit(stop_after=0, device="cpu", quiet=True)
    assert_same_bits(Checkpoint(again.checkpoint).parameters(), saved.parameters())


@pytest.mark.parametrize("way", ["weights", "text"])
def test_what_a_loss_has_learnt_is_carried_over(work, way):
    @ops.layer
    def own_loss(layer, scores, labels):
        offset = layer.parameter("offset", scores.shape[1:])
        return -ops.sum(ops.log_softmax(scores + offset) * labels)

    saved = Checkpoint(path := fit(OWN).checkpoint)
    assert saved.parameters()["loss/offset"].any()
    saved.export("again.pbtxt")
    model, weights = (model_of(OWN), path) if way == "weights" else (Model("again.pbtxt"), None)
    again = model.fit("again", weights=weights, stop_after=0, device="cpu", quiet=True)
    assert_same_bits(Checkpoint(again.checkpoint).parameters(), saved.parameters())


def test_a_checkpoint_names_the_code_that_it_needs_and_never_loads_it(work, capsys):
    FUNCTIONS.clear()
    Path("m.pbtxt").write_text(OWN)
    Path("own_dense.py").write_text(PLUGIN)
    assert train.main(["m.pbtxt", "--plugin", "own_dense.py", "--quiet"]) == 0
    FUNCTIONS.clear()
    assert evaluate.main(["runs/m"]) == 2
    assert '"hidden" is a "own_dense", but no' in capsys.readouterr().err
    assert evaluate.main(["runs/m", "--plugin", "own_dense.py"]) == 0


def log_softmax(x):
    return x - np.logaddexp.reduce(x, axis=-1, keepdims=True)


OPS = {
    "exp": (ops.exp, np.exp),
    "log": (ops.log, np.log),
    "sqrt": (ops.sqrt, np.sqrt),
    "cos": (ops.cos, np.cos),
    "tanh": (ops.tanh, np.tanh),
    "sigmoid": (ops.sigmoid, lambda x: 1 / (1 + np.exp(-x))),
    "softplus": (ops.softplus, lambda x: np.logaddexp(0, x)),
    "power": (lambda x: ops.power(x, 1.5), lambda x: x**1.5),
    "maximum": (lambda x: ops.maximum(1, x), lambda x: np.maximum(1, x)),
    "less": (lambda x: ops.less(x, 1) * x, lambda x: (x < 1) * x),
    "sum": (lambda x: x / ops.sum(x, 1), lambda x: x / x.sum(1, keepdims=True)),
    "log_softmax": (ops.log_softmax, log_softmax),
    "permute": (lambda x: ops.permute(x, (0, -1, 1)), lambda x: x.mT),
    "matmul": (lambda x: ops.matmul(x, ops.permute(x, (0, 2, 1))), lambda x: x @ x.mT),
    "reshape": (lambda x: ops.reshape(x, (x.shape[0], 4, 3)), lambda x: x.reshape(-1, 4, 3)),
    "cut": (lambda x: ops.cut(x, 1, -1), lambda x: x[..., 1:-1]),
    "concat": (
        lambda x: ops.concat([x, np.float32(2) - x], 1),
        lambda x: np.concatenate([x, 2 - x], 1),
    ),
}


def around(function, **settings):
    """A net whose one gradient step at rate 1 shows the gradient of the function."""

    @ops.layer
    def it(layer, x):
        return function(layer, x * layer.parameter("gain", x.shape[1:], start=1))

    rows = np.random.default_rng(0).uniform(0.5, 1.5, (5, 3, 4))
    text = """
        precision: FLOAT64 data { name: "x" } layer { name: "it" input: "x" custom { kind: "it" } }
        layer { name: "zero" input: "it" power { scale: 0 } }
        layer { name: "loss" input: ["it", "zero"] squared_loss {} }
        solver { steps: 1 batch_size: 5 learning_rate: 1 }
    """
    return model_of(text, settings).set_data("x", rows), rows


@pytest.mark.parametrize("name", OPS)
def test_each_op_and_its_gradient(work, device, name):
    ours, theirs = OPS[name]
    model, rows = around(lambda _, x: ours(x))
    saved = Checkpoint(model.fit(device=device, quiet=True).checkpoint)
    gain, nudge = saved.parameters()["it/gain"], np.random.default_rng(1).normal(size=(3, 4)) * 1e-6
    change = [(theirs(rows * (1 + x)) ** 2).sum() / 10 for x in (nudge, -nudge)]
    assert ((1 - gain) * nudge).sum() == pytest.approx((change[0] - change[1]) / 2, rel=1e-6)
    saved.set_parameters({"it/gain": np.ones((3, 4))})
    np.testing.assert_allclose(saved.predict("it", {"x": rows}, device=device), theirs(rows))


def test_every_op_is_tried():
    elsewhere = {"Layer", "Value", "layer", "linear", "gather", "stop_gradient"}
    assert set(ops.__all__) - set(OPS) == elsewhere


def test_gather_trains_the_entries_that_it_reads(work, device):
    def chosen(layer, x):
        return ops.gather(layer.parameter("table", (3,), start=2), ops.less(1, x))

    model, rows = around(chosen)
    found = Checkpoint(model.fit(device=device, quiet=True).checkpoint).parameters()["it/table"]
    np.testing.assert_allclose(found, 2 - np.array([(rows <= 1).sum(), (rows > 1).sum(), 0]) * 0.4)


def test_draws_differ_from_each_other_and_resume(work, device):
    def noisy(layer, x):
        noise = layer.gaussian(x) - layer.gaussian(x) + layer.uniform(x)
        return x + ops.stop_gradient(x * noise) if layer.training else x

    model, rows = around(noisy, **{"solver.steps": 4, "solver.learning_rate": 0.1})
    whole = model.fit("whole", device=device, quiet=True).checkpoint
    for stop in (1, None):
        model.fit("run", resume=True, stop_after=stop, device=device, quiet=True)
    assert_same_bits(datasets(whole), datasets("run/last.h5"))
    saved = Checkpoint(whole)
    np.testing.assert_allclose(
        saved.predict("it", {"x": rows}), rows * saved.parameters()["it/gain"]
    )


@pytest.mark.parametrize(
    ("function", "settings", "message"),
    [
        (lambda _, x: ops.sum(x, 0), {}, r"failed at .*test_custom_layers\.py:\d+: axis 0 .* rows"),
        (lambda _, x: ops.reshape(x, (12 * x.shape[0],)), {}, "cannot reshape"),
        (lambda it, x: x + it.parameter("b", (7,)), {}, "shape mismatch"),
        (lambda it, x: it.parameter("a/b", (7,)), {}, "cannot be a parameter"),
        (lambda it, x: it.parameter("b", (7,)), {}, "Return a value made from its rows"),
        (lambda _, x: np.exp(x), {}, "failed at"),
        (lambda _, x: x * (x != 0), {}, "compare them with ops.less"),
        (lambda _, x: x if x else -x, {}, "not known yet"),
        (lambda _, x: x * np.arange(4), {}, "not ndarray"),
        (lambda _, x: x * ops.sqrt(8), {}, "use Python's math"),
        (lambda _, x: x * ops.reshape(x, (x.shape[0], 12)), {}, "as many axes"),
        (lambda _, x: None, {}, "got None from it"),
        (lambda _, x: x, {"setting.size.value": 1}, "unexpected keyword argument 'size'"),
        (lambda _, x: x, {"parameter.gian.he": 1}, 'no parameter "gian". Did you mean "gain"'),
    ],
)
def test_a_mistake_names_the_layer(work, function, settings, message):
    model, _ = around(function, **{f"layer.it.custom.{k}": x for k, x in settings.items()})
    with pytest.raises(InputError, match=f'layer "it" .*{message}'):
        model.plan()
