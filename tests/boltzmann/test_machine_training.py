"""What samplers, sparsity, monitors and warnings do while a Boltzmann machine trains."""

import math
import re

import numpy as np
import pytest
from helpers import (
    MIXED,
    assert_same_bits,
    datasets,
    fit,
    metrics,
    model_of,
    relative_error,
    sigmoid,
)
from tiny_machines import MACHINES, Layer, over

from mininet import Checkpoint, InputError, Model

RBM = """
data { name: "x" }
layer { name: "h" input: "x" rbm { units: 6 } }
solver { steps: 0 batch_size: 10 learning_rate: 0.1 }
"""


def bits(rows, columns, mean=0.3):
    return np.random.default_rng(0).random((rows, columns)) < mean


def trained(x, settings=None, device="cpu", text=RBM):
    model = model_of(text, settings).set_data("x", x)
    return Checkpoint(model.fit(device=device, quiet=True).checkpoint).set_data("x", x)


def test_an_rbm_of_zeros_on_ten_bits(work, device):
    zeros = {f"layer.h.rbm.{name}.constant": 0 for name in ("weight", "visible_bias")}
    saved = trained(bits(25, 10), zeros, device)
    assert saved.evaluate(device=device)["h.pseudo_likelihood"] == pytest.approx(-6.9315, abs=5e-5)
    found = saved.likelihood(device=device)
    assert found["log_likelihood"] == pytest.approx(-6.9315, abs=5e-5)
    assert found["log_z"] == pytest.approx(16 * math.log(2))


@pytest.mark.parametrize("method", ["CD", "PCD", "PT"])
def test_samples_keep_the_mean_of_101_rows_at_batch_100(work, device, method):
    settings = {"solver.steps": 300, "solver.batch_size": 100, "solver.sampler.method": method}
    x = bits(101, 20)
    saved = trained(x, settings | {"layer.h.rbm.visible_bias.constant": 0}, device)
    assert x.mean() == pytest.approx(0.30, abs=0.015)
    assert saved.sample(500, sweeps=50, device=device).mean() == pytest.approx(0.30, abs=0.05)


@pytest.mark.parametrize("name", ["binary", "spin", "categorical", "rectified hidden"])
def test_pseudo_likelihood_estimates_the_exact_one(work, device, name):
    tiny = MACHINES[name]
    states, layer = tiny.layers["v"].support[0], tiny.layers["v"]
    probability, width = tiny.marginal("v"), layer.categories or 1
    terms = np.empty((8, layer.size // width))
    for row, site in np.ndindex(terms.shape):
        same = states == tiny.data["v"][row]
        others = np.delete(same, np.s_[site * width : (site + 1) * width], 1).all(1)
        terms[row, site] = np.log(probability[same.all(1)].sum() / probability[others].sum())
    saved = tiny.saved(rows=4000).set_data("v", np.tile(tiny.data["v"], (2000, 1)))
    error = 4 * terms.std() * terms.shape[1] / 16000**0.5
    found = saved.evaluate(device=device)["h.pseudo_likelihood"]
    assert found == pytest.approx(terms.sum(1).mean(), abs=error)


def test_metrics_do_not_depend_on_the_batch_size(mixed):
    saved = Checkpoint(
        fit(MIXED, settings={"precision": "FLOAT64"}).checkpoint.parent / "stage-m.h5"
    )
    found = [saved.set("solver.batch_size", rows).evaluate(device="cpu") for rows in (1, 5, 7)]
    assert found[0].keys() == {"m.reconstruction_error", "m.free_energy", "m.y.accuracy"}
    assert found[0] == pytest.approx(found[1]) == found[2]


def test_the_free_energy_gap_shows_overfitting(work, device):
    x, weights = bits(60, 40, 0.5), np.arange(20.0)
    settings = {"solver.steps": 400, "layer.h.rbm.units": 40, "solver.validate_every": 100}
    model = model_of(RBM + 'data { name: "w" } rows { weight: "w" }', settings)
    model.set_data("x", x[:20]).set_data("x", x[20:], "validation").set_data("w", weights)
    saved = Checkpoint(model.fit("run", device=device, quiet=True).checkpoint)
    gaps = [x["metrics"]["h.free_energy_gap"] for x in metrics("run") if x["split"] == "validation"]
    energy = saved.predict("h.free_energy", {"x": x}, device=device)
    wanted = energy[20:].mean() - np.average(energy[:20], weights=weights)
    assert gaps[-1] == pytest.approx(wanted, rel=1e-4)
    assert 0 < gaps[0] < gaps[-1]


def test_a_higher_pseudo_likelihood_is_the_better(work):
    settings = {"solver.steps": 200, "rows.hold_out": 0.5, "stage.h.monitor": "h.pseudo_likelihood"}
    settings |= {"layer.h.rbm.visible_bias.constant": 3, "solver.learning_rate": 0.02}
    trained(bits(200, 9, 0.1), settings)
    assert datasets("runs/model/best.h5")["state/step"] == 200


@pytest.mark.parametrize("centred", [False, True])
@pytest.mark.parametrize("kind", ["BINARY", "SPIN", "RECTIFIED"])
def test_sparsity_adds_its_gradient(work, device, kind, centred):
    tiny = over(Layer("BINARY", 3), kind, 1)

    def changes(sparsity):
        model = tiny.model(steps=1, sampler=f"centred: {centred} {sparsity}")
        return tiny.changes(model.fit(device=device, quiet=True).checkpoint)

    plain, sparse = changes(""), changes("sparsity { cost: 3 } sparsity { name: 'h' target: 0.2 }")
    states = tiny.mean_field(**tiny.data_states())[0]
    push = -3 * (states["h"].mean(0) - 0.2)
    # Centred inputs have a mean of zero, so only the bias moves.
    wanted = np.outer(push, states["v"].mean(0)) * (not centred)
    np.testing.assert_allclose(sparse["h"] - plain["h"], push, atol=1e-3)
    np.testing.assert_allclose(sparse["v", "h"] - plain["v", "h"], wanted, atol=1e-3)


def test_sparsity_reaches_its_target(work):
    settings = {"solver.steps": 600, "solver.sampler.sparsity.h.cost": 2}
    found = trained(bits(50, 12), settings).predict("h", device="cpu").mean(0)
    np.testing.assert_allclose(found, 0.1, atol=0.02)


def test_sweeps_rise_evenly_over_the_stage(work, device):
    stages = "".join(
        f'stage {{ name: "s{k}" objective: "h" solver {{ sampler {{ gibbs_steps: {k} }} }} }}'
        for k in range(1, 6)
    )
    # One batch an epoch and no shuffling, so that a new stage reads what the old one would.
    x, same = bits(10, 12), {"solver.shuffle": False}
    rising = same | {"solver.steps": 10, "solver.sampler.final_gibbs_steps": 5}
    wanted = trained(x, same | {"solver.steps": 2}, device, RBM + stages).parameters()
    assert_same_bits(trained(x, rising, device).parameters(), wanted)


def test_tempering_crosses_between_modes_where_gibbs_cannot(work, device):
    """Two mirrored modes of equal weight, and chains that all start in one."""
    text = RBM.replace("units: 6", "units: 6 visible { type: SPIN } hidden { type: SPIN }")
    settings = {"layer.h.rbm.weight.constant": 1.5, "layer.h.rbm.visible_bias.constant": 0}
    settings |= {"solver.steps": 300, "solver.learning_rate": 0, "solver.sampler.chains": 400}

    def share_up(method):
        trained(np.ones((10, 6)), settings | {"solver.sampler.method": method}, device, text)
        chains = datasets("runs/model/last.h5")["state/chains/x"]
        return (chains.reshape(400, -1, 6)[:, 0].sum(1) > 0).mean()

    assert share_up("PCD") == 1
    assert share_up("PT") == pytest.approx(0.5, abs=0.1)
    assert 0.3 < metrics("runs/model")[-1]["metrics"]["h.swap_rate"] < 1


def test_the_deviation_is_learnt_and_a_constant_column_divides_nothing_by_zero(work, device):
    x = np.random.default_rng(0).normal(size=(2000, 3)) * [0.5, 2, 0]
    settings = {"solver.steps": 1500, "solver.batch_size": 100, "solver.learning_rate": 0.02}
    settings |= {"layer.h.rbm.visible.x.type": "GAUSSIAN", "layer.h.rbm.weight.frozen": True}
    saved = trained(x, settings | {"layer.h.rbm.visible.x.learn_deviation": True}, device)
    found = saved.sample(2000, sweeps=5, device=device).std(0)
    np.testing.assert_allclose(found, [0.5, 2, 0.01], rtol=0.1)


def test_hidden_biases_can_count_once_for_each_word(work, device):
    draw = np.random.default_rng(0)
    x = draw.poisson(2, (30, 5)) * draw.integers(3, size=(30, 1))
    settings = {"layer.h.rbm.visible.x.type": "REPLICATED_SOFTMAX", "solver.steps": 5}
    settings |= {"layer.h.rbm.weight.constant": 0.1, "layer.h.rbm.bias.frozen": True}
    saved = trained(x, settings | {"precision": "FLOAT64"}, device)
    found = saved.parameters()
    wanted = sigmoid(x @ found["h/weight"].T + x.sum(1, keepdims=True) * found["h/word_bias"])
    np.testing.assert_allclose(saved.predict("h", device=device), wanted)
    # Its gradient is that of all the unit's weights together.
    np.testing.assert_allclose(found["h/word_bias"], (found["h/weight"] - 0.1).sum(1))


@pytest.mark.parametrize("sampler", [{}, {"method": "PCD"}, {"method": "PT", "chains": 20}])
def test_chains_have_the_words_of_the_batch(work, sampler):
    """Or the biases of all the words would drift together, and the rare ones would be lost."""
    x = np.random.default_rng(0).poisson(np.arange(30)[:, None] / 10, (30, 5))
    settings = {f"solver.sampler.{name}": value for name, value in sampler.items()}
    settings |= {"layer.h.rbm.visible.x.type": "REPLICATED_SOFTMAX", "solver.steps": 20}
    assert abs(trained(x, settings).parameters()["h/visible_bias"].sum()) < 1e-4


@pytest.mark.parametrize("stop", [3, 8, 20])
def test_resume_and_budgets_give_the_same_bits(mixed, device, stop):
    least = model_of(MIXED).plan(device=device, quiet=True).memory["minimum"]
    fit(MIXED, "whole", device)
    fit(MIXED, "parts", device, stop_after=stop)
    fit(MIXED, "parts", device, {"gpu_memory": str(least)}, resume=True)
    for name in ("stage-m.h5", "last.h5"):
        assert_same_bits(datasets(f"whole/{name}"), datasets(f"parts/{name}"))
    assert metrics("whole") == metrics("parts")


def test_micro_batches_change_only_the_rounding(mixed, device):
    fit(MIXED, "whole", device, {"precision": "FLOAT64"})
    fit(MIXED, "parts", device, {"precision": "FLOAT64", "solver.micro_batch": 3})
    for stage in ("a", "b", "c", "m", "loss"):
        whole, parts = (datasets(f"{run}/stage-{stage}.h5") for run in ("whole", "parts"))
        assert whole.keys() == parts.keys()
        for name, x in whole.items():
            np.testing.assert_allclose(parts[name], x, atol=1e-10, err_msg=name)
    for whole, parts in zip(metrics("whole"), metrics("parts"), strict=True):
        assert parts["metrics"] == pytest.approx(whole["metrics"])


@pytest.mark.gpu
@pytest.mark.parametrize(("precision", "error"), [("FLOAT64", 1e-9), ("BFLOAT16", 0.3)])
def test_the_gpu_trains_as_the_cpu_does(mixed, precision, error):
    found = [
        Checkpoint(fit(MIXED, x, x, {"precision": precision}).checkpoint) for x in ("cpu", "cuda")
    ]
    for name, wanted in found[0].parameters().items():
        assert relative_error(found[1].parameters()[name], wanted) < error, name


def test_sampling_inference_and_likelihood_keep_to_any_budget_that_they_accept(mixed, device):
    fit(MIXED, device=device)
    saved = Checkpoint("run/stage-m.h5")
    for use in [
        lambda: saved.sample(20, {"words": "words_test.npy"}, sweeps=3, device=device),
        lambda: saved.predict("words", missing={"words": np.arange(7) < 3}, device=device),
        lambda: saved.likelihood(ais_steps=3, reverse=True, device=device)["reverse_log_z"],
    ]:
        saved.set("gpu_memory", "1K")
        with pytest.raises(InputError, match="needs at least") as refusal:
            use()
        saved.set("gpu_memory", re.search(r"(\d+) bytes", str(refusal.value))[1])
        streamed = use()
        saved.set("gpu_memory", "1G")
        np.testing.assert_array_equal(use(), streamed)


def test_label_units_are_fine_tuned_and_read_without_labels(work, device):
    text = """
        data { name: "x" train: "x.npy" test: "x_test.npy" scale: 0.003921569 }
        data { name: "y" train: "y.npy" test: "y_test.npy" classes: 3 class_names: ["p", "q", "r"] }
        layer { name: "a" input: "x" rbm { units: 9 weight { xavier: 1 } } }
        layer { name: "b" input: ["a", "y"] rbm { units: 8 weight { xavier: 1 } } }
        layer { name: "m" input: ["a", "b"] dbm { mean_field_steps: 2 infer: "y" } }
        layer { name: "loss" input: ["m.y", "y"] multinomial_loss {} }
        solver { steps: 200 batch_size: 10 method: ADAM learning_rate: 0.02 }
    """
    result = fit(text, device=device)
    assert result.metrics["loss.accuracy"] == 1
    found = Checkpoint("run").predict(
        "m.y", {"x": np.load("x_test.npy")}, labels=True, device=device
    )
    assert found.tolist() == ["pqr"[y] for y in np.load("y_test.npy")]


@pytest.mark.parametrize("bias", [-30, 30])
def test_saturated_units_are_warned_of_once(work, device, caplog, bias):
    trained(bits(50, 12), {"layer.h.rbm.bias.constant": bias, "solver.steps": 250}, device)
    (message,) = caplog.messages
    assert 'step 100: 6 of the 6 units of "h" are saturated: stuck at 0 or 1' in message


def test_units_that_are_sure_of_each_row_are_not_saturated(work, caplog):
    text = RBM.replace("units: 6", "units: 6 weight { gaussian: 1000 } visible { type: SPIN }")
    assert set(
        trained(bits(50, 12, 0.5) * 2 - 1, text=text).predict("h", device="cpu").round(3).flat
    ) == {0, 1}
    assert not caplog.messages


PIXELS = np.random.default_rng(0).integers(256, size=(20, 4), dtype=np.uint8) * [1, 1, 1, 0]


@pytest.mark.parametrize(
    ("kind", "x", "advice", "remedy"),
    [
        ("BINARY", PIXELS, "Set `scale: 0.004032258`", {"scale": 0.004032258}),
        ("GAUSSIAN", PIXELS, "Set `standardise: true`, or `scale: ", {"standardise": True}),
        ("GAUSSIAN", PIXELS / 1e5, "about 0.00129 in size", {"standardise": True}),
        ("RECTIFIED", PIXELS, "Set `scale: 0.00773`", {"scale": 0.00773}),
        ("RECTIFIED", PIXELS / 100 - 1, "from 0 up, but .* from -1", {"mean": -1}),
        ("SPIN", PIXELS > 99, "`mean: 0.5` and `scale: 2`", {"mean": 0.5, "scale": 2}),
        ("REPLICATED_SOFTMAX", PIXELS / 2, "has fractions in column", {"scale": 2}),
    ],
)
def test_unscaled_data_gets_advice_that_works(work, caplog, kind, x, advice, remedy):
    settings = {"layer.h.rbm.visible.x.type": kind}
    trained(x, settings)
    assert re.search(advice, caplog.messages[0])
    caplog.clear()
    settings |= {f"data.x.{name}": value for name, value in remedy.items()}
    saved = trained(x, settings | {"solver.steps": 5, "solver.learning_rate": 1e-6})
    assert not caplog.messages
    assert all(np.isfinite(x).all() for x in saved.parameters().values())


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("type: SPIN", "type: REPLICATED_SOFTMAX", "is for data blocks of word counts"),
        ("type: SPIN", "type: GAUSSIAN deviation: 2", "deviation in `hidden`"),
        ("categories: 3", "categories: 4", r'"b" \[6\] into groups of 4'),
        ("type: GAUSSIAN learn", "learn", 'learn_deviation for "x", which is BINARY'),
        ("type: GAUSSIAN learn", 'name: "xx" type: GAUSSIAN learn', 'Did you mean "x"'),
        ("hidden { type: SPIN }", "visible {}", "two `visible` blocks"),
        ("units: 5", "units: 5 word_bias { constant: 0 }", "needs REPLICATED_SOFTMAX units"),
        (
            "units: 5",
            'units: 5 visible { name: "a" type: BINARY }',
            '"a" another type of unit in "c"',
        ),
        ('infer: "y"', 'infer: "a"', 'cannot infer "a"'),
        ('infer: "y"', 'infer: ["x", "y", "words"]', "infers all its inputs"),
        ("target: -0.5", "target: 1", "Give one from -1 to 1"),
        ("target: -0.5", 'name: "b"', '"b" is not a hidden layer of "a"'),
        ('"w.npy"', '"w.npy" alphabet: DNA scale: 2', "scale does not apply to sequences"),
        ('"words.npy"', '"minus.npy"', "row 0, column 0 .* Give word counts of 0 or more"),
        ('"words.npy"', '"long.npy"', "a row of 1,500,000 words"),
    ],
)
def test_mistakes_are_named(mixed, old, new, message):
    np.save("minus.npy", -np.ones((53, 5)))
    np.save("long.npy", np.full((53, 5), 300_000))
    assert MIXED.count(old) == 1
    with pytest.raises(InputError, match=f"^<text>:\\d+: .*{message}"):
        Model.from_text(MIXED.replace(old, new)).plan(device="cpu", quiet=True)


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("stage.a.solver.sampler.chains", 3),
        ("stage.b.solver.sampler.temperatures", 3),
        ("stage.loss.solver.sampler.sparsity.a.cost", 3),
        ("rows.identity", 0.5),
    ],
)
def test_idle_settings_are_named(mixed, caplog, field, value):
    model_of(MIXED, {field: value}).plan(device="cpu", quiet=True)
    (message,) = caplog.messages
    assert message.startswith(f"{field}=") or "sparsity" in field
    assert "has no effect" in message


def test_every_unit_type_can_be_benchmarked(mixed):
    found = model_of(MIXED).bench(seconds=0.001, device="cpu", quiet=True)
    assert [stage["name"] for stage in found["stages"]] == ["a", "b", "c", "m", "loss"]
