"""How parameters start, and how they are shared."""

import numpy as np
import pytest
from helpers import CONVNET, DATA, DBM, MLP, convolved, fit, model_of

from mininet import Checkpoint, InputError
from mininet.compiler.windows import Axis

TIED = f"""{DATA} precision: FLOAT64
layer {{ name: "code" input: "x" dense {{ units: 4 use_bias: false }} }}
layer {{
  name: "back" input: "code"
  dense {{ units: 12 weight {{ shared_with: "code" transposed: true }} }}
}}
layer {{ name: "loss" input: ["back", "x"] squared_loss {{}} }}
solver {{ steps: 1 batch_size: 53 learning_rate: 0.1 weight_decay: 0.5 }}
"""


def after(text, steps, settings=None, **options):
    result = fit(text, settings={"solver.steps": steps, **(settings or {})}, **options)
    return Checkpoint(result.checkpoint).parameters()


def started(start, filters=50):
    text = f"""
        data {{ name: "x" train: "wide.npy" shape: [20, 3, 4] }}
        layer {{
          name: "it" input: "x" conv {{ filters: {filters} kernel: [3, 2] weight {{ {start} }} }}
        }}
        layer {{ name: "loss" input: ["it", "it"] squared_loss {{}} }}
    """
    np.save("wide.npy", np.zeros((2, 240)))
    return after(text, 0)["it/weight"]


@pytest.mark.parametrize(
    ("start", "deviation", "uniform"),
    [
        ("", (2 / (120 + 300)) ** 0.5, True),
        ("xavier: 2", 2 * (2 / (120 + 300)) ** 0.5, True),
        ("uniform: 0.3", 0.3 / 3**0.5, True),
        ("he: 1", (2 / 120) ** 0.5, False),
        ("gaussian: 0.3", 0.3, False),
    ],
)
def test_random_starts_have_their_spread(work, start, deviation, uniform):
    weight = started(start) / deviation
    assert weight.shape == (50, 20, 3, 2)
    assert (weight.mean(), weight.std()) == pytest.approx((0, 1), abs=0.04)
    assert (abs(weight).max() <= 3**0.5 + 1e-6) == uniform


@pytest.mark.parametrize("filters", [50, 200])
def test_an_orthogonal_start(work, filters):
    matrix = started("orthogonal: 2", filters).reshape(filters, 120)
    np.testing.assert_allclose(np.linalg.svd(matrix, compute_uv=False), 2, rtol=1e-5)


def test_a_start_from_a_checkpoint(work):
    old = after(MLP, 5, out="old")
    renamed = MLP.replace('"hidden"', '"first"')
    settings = {
        "layer.logits.dense.weight.checkpoint": "old",
        "layer.first.dense.weight.checkpoint": "old/last.h5::hidden",
        "layer.first.dense.bias.file": "old/last.h5::/params/hidden/bias",
    }
    new = after(renamed, 0, settings)
    for name in ("logits/weight", "hidden/weight", "hidden/bias"):
        np.testing.assert_array_equal(new[name.replace("hidden", "first")], old[name])
    assert not new["logits/bias"].any()
    with pytest.raises(InputError, match=r'no parameter "first/weight". Name one after "::"'):
        after(renamed, 0, {"layer.first.dense.weight.checkpoint": "old"})
    with pytest.raises(InputError, match=r"is \[3, 9\], but the model's is \[9, 12\]"):
        after(renamed, 0, {"layer.first.dense.weight.checkpoint": "old::logits"})


def test_tied_weights_take_both_gradients_and_one_decay(work, device):
    before, x = after(TIED, 0), np.load("x.npy") * 0.003921569
    assert before.keys() == {"code/weight", "back/bias"}
    w = before["code/weight"]
    error = (x @ w.T @ w - x) / 53
    wanted = w - 0.1 * (w @ x.T @ error + w @ error.T @ x + 0.5 * w)
    np.testing.assert_allclose(after(TIED, 1, device=device)["code/weight"], wanted, rtol=1e-10)


@pytest.mark.parametrize("micro_batch", [5, 2])
def test_filters_shared_by_two_layers_add_gradients_and_update_once(work, device, micro_batch):
    text = """
        precision: FLOAT64
        data { name: "x" train: "images.npy" }
        layer { name: "a" input: "x" conv { filters: 2 kernel: 3 pad: 1 use_bias: false } }
        layer {
          name: "b" input: "a"
          conv { filters: 2 kernel: 3 pad: 1 use_bias: false weight { shared_with: "a" } }
        }
        layer { name: "loss" input: ["b", "x"] squared_loss {} }
        solver { batch_size: 5 learning_rate: 0.01 momentum: 0.9 weight_decay: 0.5 }
    """
    x, window = (
        np.random.default_rng(0).normal(size=(5, 4, 6, 2)),
        (Axis(4, 4, 3, pad=1), Axis(6, 6, 3, pad=1)),
    )
    np.save("images.npy", np.moveaxis(x, 3, 1))
    w = np.moveaxis(after(text, 0)["a/weight"], 1, 3)
    middle = convolved(x, w, window)[0]
    error = (convolved(middle, w, window)[0] - x) / 5
    _, back, second = convolved(middle, w, window, error)
    wanted = w - 0.01 * (convolved(x, w, window, back)[2] + second + 0.5 * w)
    found = after(text, 1, {"solver.micro_batch": micro_batch}, device=device)
    assert found.keys() == {"a/weight"}
    np.testing.assert_allclose(np.moveaxis(found["a/weight"], 1, 3), wanted, rtol=1e-10)


def test_a_layer_can_be_predicted_without_the_one_that_lends_to_it(work):
    text = (
        TIED
        + """
        data { name: "z" shape: 4 }
        layer {
          name: "decoded" input: "z"
          dense {
            units: 12 weight { shared_with: "code" transposed: true } bias { shared_with: "back" }
          }
        }
    """
    )
    saved = Checkpoint(fit(text).checkpoint)
    wanted = saved.parameters()["code/weight"] + saved.parameters()["back/bias"]
    np.testing.assert_allclose(saved.predict("decoded", {"z": np.eye(4)}, device="cpu"), wanted)


@pytest.mark.parametrize("frozen", ["b", "c"])
def test_freezing_either_layer_holds_what_they_share(work, frozen):
    before, later = after(CONVNET, 0), after(CONVNET, 3, {"stage.loss.freeze": frozen})
    same = {name for name in before if (before[name] == later[name]).all()}
    assert same == ({"b/weight"} if frozen == "b" else {"b/weight", "c/bias"})


@pytest.mark.parametrize(
    ("text", "settings", "message"),
    [
        (TIED, {"back.dense.weight.shared_with": "cod"}, 'no layer. Did you mean "code"'),
        (TIED, {"back.dense.weight.shared_with": "loss"}, 'which has no "weight"'),
        (TIED, {"back.dense.weight.shared_with": "back"}, "which is itself shared"),
        (
            TIED,
            {"back.dense.weight.transposed": False},
            r"as \[12, 4\].* \[4, 12\]. Check `transposed`",
        ),
        (TIED, {"back.dense.weight.frozen": True}, "Move `frozen` there"),
        (
            TIED,
            {"back.dense.bias.shared_with": "code"},
            "code/bias, which that layer does not train",
        ),
        (TIED, {"code.dense.weight.transposed": True}, "that is for shared matrices"),
        (TIED, {"code.dense.bias.constant": 1}, "both `bias` and `use_bias: false`"),
        (TIED, {"code.dense.weight.frozen": True, "back.dense.bias.frozen": True}, "Freeze less"),
        (CONVNET, {"c.conv.bias.shared_with": "norm/mean"}, "which that layer does not train"),
        (CONVNET, {"norm.batch_norm.mean.rate_factor": 2}, "does not train its mean by gradient"),
        (DBM, {"h1.rbm.bias.frozen": True}, '"h1" is frozen. Remove `centred` or `frozen`'),
    ],
)
def test_mistakes_are_named(work, text, settings, message):
    with pytest.raises(InputError, match=message):
        model_of(text, {f"layer.{name}": x for name, x in settings.items()}).plan(quiet=True)
