"""Training on data with holes: gradients and metrics against enumeration, and ratings."""

import copy
import itertools

import numpy as np
import pytest
import scipy.sparse
from helpers import assert_same_bits, datasets, model_of
from scipy.special import logsumexp
from tiny_machines import MACHINES, Layer, Tiny

from mininet import Checkpoint, InputError, predict, write_report

ROWS = 1 << 14
TWO_INPUTS = Tiny(
    v=Layer("BINARY", 3),
    label=Layer("CATEGORICAL", 3, categories=3),
    h=Layer("BINARY", 2, ("v", "label")),
)
RBMS = {x: MACHINES[x] for x in ("binary", "spin", "categorical", "words", "gaussian, learnt")}
RBMS |= {"gaussian hidden": MACHINES["gaussian hidden"], "two inputs": TWO_INPUTS}


def holes_in(tiny):
    """By input, which of its 8 rows' cells are missing. Sites and texts go missing whole."""
    draw, found = np.random.default_rng(3), {}
    for name in tiny.visible:
        layer = tiny.layers[name]
        width = layer.size if layer.type == "REPLICATED_SOFTMAX" else layer.categories or 1
        found[name] = np.repeat(draw.random((8, layer.size // width)) < 0.4, width, axis=1)
    return found


def with_holes(tiny, missing, rows=8, **options):
    model = tiny.model(rows, **options)
    for name, holes in holes_in(tiny).items():
        x = np.where(holes, np.nan, tiny.data[name])
        model.set(f"data.{name}.missing", missing).set_data(name, np.tile(x, (rows // 8, 1)))
    return model


def saved_with_holes(tiny, missing):
    saved = Checkpoint(with_holes(tiny, missing).fit("at", device="cpu", quiet=True).checkpoint)
    for name, holes in holes_in(tiny).items():
        saved.set_data(name, np.where(holes, np.nan, tiny.data[name]))
    return saved


def log_weights(tiny, missing):
    """Of each row's observed cells, and the log Z of that row's machine."""
    holes, states, found = holes_in(tiny), tiny.data_states(), []
    for row in range(8):
        seen, free, jacobian = {}, {}, 0
        for name in tiny.visible:
            (support, measure), gone = tiny.layers[name].support, holes[name][row]
            real, x = tiny.layers[name].real, states[name][row]
            if missing == "OMIT":
                support, first = np.unique(support * ~gone, axis=0, return_index=True)
                measure = -real * (support**2).sum(1) / 2 + (0 if real else measure[first])
                free[name], seen[name] = (support, measure), ((x * ~gone)[None], np.zeros(1))
            else:
                support, first = np.unique(np.where(gone, support, x), axis=0, return_index=True)
                measure = -((support * gone) ** 2).sum(1) / 2 if real else measure[first]
                seen[name] = support, measure * gone.any()
            if real:
                jacobian -= (~gone * (x**2 / 2 + np.log(tiny.deviation(name)))).sum()
        found.append([logsumexp(tiny.table(**seen)) + jacobian, logsumexp(tiny.table(**free))])
    return np.array(found).T


def gradient(tiny, missing):
    def mean_log_likelihood():
        return np.subtract(*log_weights(tiny, missing)).mean()

    tiny, found = copy.deepcopy(tiny), {}
    before = mean_log_likelihood()
    for key, array in tiny.parameters.items():
        found[key] = np.zeros(array.shape)
        for index in np.ndindex(array.shape):
            array[index] += 1e-6
            found[key][index] = (mean_log_likelihood() - before) / 1e-6
            array[index] -= 1e-6
    return found


@pytest.mark.parametrize("name", RBMS)
@pytest.mark.parametrize(
    ("missing", "method"), [("INFER", "CD"), ("INFER", "PCD"), ("INFER", "PT"), ("OMIT", "CD")]
)
def test_gradient_is_that_of_the_observed_cells_likelihood(work, device, name, missing, method):
    tiny, sampler = RBMS[name], f"method: {method} gibbs_steps: 15"
    model = with_holes(tiny, missing, ROWS, steps=1, sampler=sampler)
    found = tiny.changes(model.fit(device=device, quiet=True).checkpoint)
    wanted = gradient(tiny, missing)
    spread = 0.5 if {x.type for x in tiny.layers.values()} <= {"BINARY", "CATEGORICAL"} else 1.5
    noise = 4 * spread / ROWS**0.5
    assert max(abs(wanted[x] - tiny.gradient[x]).max() for x in wanted) > 2 * noise
    for key, exact in wanted.items():
        assert abs(found[key] - exact).max() < noise, key


@pytest.mark.parametrize("name", ["labelled dbm", "multimodal dbm"])
def test_a_dbm_follows_the_gradient_of_its_bound(work, device, name):
    """The bound is the product's own, so it is checked against the exact likelihood too."""
    tiny = copy.deepcopy(MACHINES[name])
    model = with_holes(tiny, "INFER", ROWS, steps=1, sampler="gibbs_steps: 15")
    found = tiny.changes(model.fit(device=device, quiet=True).checkpoint)

    def bound():
        saved = saved_with_holes(tiny, "INFER")
        return -saved.predict("m.free_energy", device="cpu")

    before = bound().mean() - tiny.log_z()
    if name == "labelled dbm":
        slack = log_weights(tiny, "INFER")[0] - bound()
        assert slack.min() > 0 and slack.max() < 0.5
    draw = np.random.default_rng(0)
    direction = {key: draw.normal(size=x.shape) for key, x in tiny.parameters.items()}
    for key, x in direction.items():
        tiny.parameters[key] += 1e-5 * x
    slope = (bound().mean() - tiny.log_z() - before) / 1e-5
    assert sum((found[x] * direction[x]).sum() for x in found) == pytest.approx(slope, abs=0.1)


def test_a_dbm_that_omits_an_input_in_every_row_leaves_its_weights_alone(work, device):
    tiny = MACHINES["labelled dbm"]
    model = tiny.model(steps=3).set("data.label.missing", "OMIT")
    found = tiny.changes(
        model.set_data("label", np.full((8, 3), np.nan)).fit(device=device, quiet=True).checkpoint
    )
    assert not found["label"].any() and not found["label", "h2"].any()
    assert found["h1", "h2"].all()


@pytest.mark.parametrize("name", ["binary", "spin", "categorical", "two inputs"])
def test_free_energy_counts_only_observed_cells(work, device, name):
    tiny = RBMS[name]
    omitting, inferring = (saved_with_holes(tiny, x) for x in ("OMIT", "INFER"))
    found = omitting.predict("h.free_energy", device=device)
    np.testing.assert_allclose(-found, log_weights(tiny, "OMIT")[0], atol=1e-9)
    exact, log_z = log_weights(tiny, "INFER")
    slack = exact + inferring.predict("h.free_energy", device=device)
    whole = ~np.hstack(list(holes_in(tiny).values())).any(axis=1)
    assert slack.min() > -1e-9 and slack.max() < 0.8 and (abs(slack[whole]) < 1e-9).all()
    found = inferring.likelihood(device=device)
    assert found["lower_bound"]
    assert found["log_likelihood"] == pytest.approx((exact - slack - log_z).mean(), abs=1e-4)


@pytest.mark.parametrize("missing", ["INFER", "OMIT"])
def test_monitors_count_only_observed_cells(work, device, missing):
    tiny, holes = TWO_INPUTS, holes_in(TWO_INPUTS)
    saved = saved_with_holes(tiny, missing)
    found, hidden = saved.evaluate(device=device), {"h": saved.predict("h", device=device)}
    logits = {name: tiny.field(name, hidden) for name in tiny.visible}
    means = {"v": 1 / (1 + np.exp(-logits["v"]))}
    means["label"] = np.exp(logits["label"] - logsumexp(logits["label"], 1, keepdims=True))
    error = sum((((x - tiny.data[name]) * ~holes[name]) ** 2).sum() for name, x in means.items())
    assert found["h.reconstruction_error"] == pytest.approx(error / 8)
    guessed = saved.predict("label", missing={"label": None}, device=device).argmax(axis=1)
    right = (guessed == tiny.data["label"].argmax(axis=1))[~holes["label"][:, 0]]
    assert 0 < len(right) < 8
    assert found["h.label.accuracy"] == pytest.approx(right.mean())
    assert ("h.pseudo_likelihood" in found) == (missing == "OMIT")


def test_the_pseudo_likelihood_of_a_machine_that_omits(work):
    tiny, (holes,) = RBMS["binary"], holes_in(RBMS["binary"]).values()
    saved = saved_with_holes(tiny, "OMIT")
    rows, wanted = np.where(holes, np.nan, tiny.data["v"]), 0
    for site in range(3):
        flipped = np.where(np.arange(3) == site, 1 - rows, rows)
        own, other = (saved.predict("h.free_energy", {"v": x}) for x in (rows, flipped))
        wanted -= (np.logaddexp(0, own - other) * ~holes[:, site]).mean()
    found = saved.set_data("v", np.tile(rows, (1000, 1))).evaluate()["h.pseudo_likelihood"]
    assert found == pytest.approx(wanted, abs=0.05)


def test_holes_are_drawn_given_the_other_cells(work, device):
    tiny = RBMS["binary"]
    saved = saved_with_holes(tiny, "INFER")
    given = {"v": [[1, np.nan, np.nan]]}
    drawn = saved.sample(4000, given, missing={"v": "nan"}, sweeps=30, device=device)
    support = np.array([[1, *x] for x in itertools.product([0, 1], repeat=2)], float)
    tiny.assert_follows({"v": drawn}, v=(support, np.zeros(4)))


PATHWAYS = """
data { name: "x" train: "x.npy" standardise: true missing: INFER }
data { name: "y" train: "y.npy" classes: 3 missing: INFER }
layer { name: "a" input: "x" rbm { units: 8 visible { type: GAUSSIAN } } }
layer { name: "top" input: ["a", "y"] rbm { units: 8 } }
solver { steps: 2000 batch_size: 20 method: ADAM sampler { gibbs_steps: 10 centred: true } }
stage { objective: "a" }
stage { objective: "top" }
"""


def test_a_belief_net_learns_from_rows_that_lack_a_whole_input(work, device):
    x, y = np.load("x.npy").astype(float), np.load("y.npy").astype(float)
    x[::3], y[1::3] = np.nan, np.nan
    model = model_of(PATHWAYS).set_data("x", x).set_data("y", y)
    saved = Checkpoint(model.fit("run", device=device, quiet=True).checkpoint)
    np.testing.assert_allclose(datasets("run/last.h5")["statistics/x/mean"], np.nanmean(x, 0), 1e-6)
    guessed = saved.predict("y", {"x": x[1::3]}, missing={"y": None}, labels=True, device=device)
    assert (guessed == np.load("y.npy")[1::3]).all()
    filled = saved.predict("x", {"x": x, "y": y}, missing={"x": "nan"}, device=device)
    np.testing.assert_allclose(filled[1::3], x[1::3], atol=1e-3)
    errors = [abs(each - np.load("x.npy"))[::3].mean() for each in (filled, np.nanmean(x, 0))]
    assert errors[0] < 0.6 * errors[1]
    assert "is right on" in write_report("run", data={"x": x, "y": y}, device=device).read_text()


RATINGS = """
data { name: "stars" classes: 5 shape: 40 missing: OMIT }
layer { name: "h" input: "stars" rbm { units: 10 } }
solver { steps: 300 method: ADAM schedule: LINEAR }
"""


def made_up_ratings():
    draw = np.random.default_rng(0)
    taste = draw.choice([-1, 1], (600, 2)) @ draw.normal(size=(2, 40)) + draw.normal(size=40) / 2
    every = np.clip(np.round(3 + taste + draw.normal(size=taste.shape) / 2), 1, 5)
    return every, np.where(draw.random(every.shape) < 0.3, every, np.nan)


def test_omitting_beats_the_items_means(work, device, caplog):
    every, seen = made_up_ratings()
    np.save("stars.npy", seen)
    model_of(RATINGS).set_data("stars", "stars.npy").fit("run", device=device, quiet=True)
    flags = ["run", "--layer", "stars", "--missing", "stars=nan", "--data", "stars=stars.npy"]
    assert predict.main([*flags, "--device", device, "--out", "shares.npy"]) == 0
    assert predict.main([*flags, "--device", device, "--labels", "--out", "best.csv"]) == 0
    shares, gone = np.load("shares.npy"), np.isnan(seen)
    np.testing.assert_allclose(shares.sum(axis=2), 1, atol=1e-5)
    np.testing.assert_array_equal(shares[~gone].argmax(axis=1) + 1, seen[~gone])
    best = np.loadtxt("best.csv", delimiter=",", quotechar='"')
    np.testing.assert_array_equal(best, shares.argmax(axis=2) + 1)
    guesses = shares @ np.arange(1, 6), np.nanmean(seen, axis=0)
    ours, means = (np.sqrt(np.mean((x - every)[gone] ** 2)) for x in guesses)
    assert ours < 0.6 * means
    write_report("run", device=device)
    assert not caplog.messages


def test_a_mask_hides_further_ratings(work):
    every, seen = made_up_ratings()
    saved = Checkpoint(model_of(RATINGS).set_data("stars", seen).fit(quiet=True).checkpoint)
    for layer in ("stars", "h"):
        masked = saved.predict(layer, {"stars": every}, missing={"stars": np.isnan(seen)})
        plain = saved.predict(layer, {"stars": seen}, missing={"stars": "nan"})
        np.testing.assert_array_equal(masked, plain)
    np.testing.assert_allclose(plain, saved.predict("h", {"stars": seen}), atol=1e-6)


def test_sparse_ratings_stream_and_resume_to_the_bits_of_dense_ones(work, device):
    _, seen = made_up_ratings()
    scipy.sparse.save_npz("stars.npz", scipy.sparse.csr_array(np.nan_to_num(seen).astype("u1")))
    model = model_of(RATINGS, {"solver.steps": 20})
    model.set_data("stars", seen - 1).fit("dense", device=device, quiet=True)
    model.set_data("stars", "stars.npz").set("main_memory", "1K")
    model.set("gpu_memory", model.plan(device=device, quiet=True).memory["minimum"])
    model.fit("sparse", device=device, quiet=True, stop_after=7)
    model.fit("sparse", device=device, quiet=True, resume=True)
    assert_same_bits(*(Checkpoint(x).parameters() for x in ("dense", "sparse")))


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("method: ADAM", "sampler { method: PCD }", "no chain can persist. Set `method: CD`"),
        ("method: ADAM", "sampler { method: TRAJECTORY }", "no chain can persist"),
        (
            "solver {",
            'layer { name: "d" input: "stars" dense { units: 2 } } solver {',
            "is not an rbm",
        ),
        ("solver {", 'layer { name: "m" input: "h" dbm { order: "h" } } solver {', "an `order`"),
        ("classes: 5", "mirror: true", "mirror and missing exclude each other"),
        ("classes: 5", "classes: 4", "allows 0 to 3"),
        ("missing: OMIT", "", "is nan.*`missing: INFER`"),
    ],
)
def test_refusals_of_a_model(work, old, new, told):
    model = model_of(RATINGS.replace(old, new) + 'stage { objective: "h" }')
    with pytest.raises(InputError, match=told):
        model.set_data("stars", made_up_ratings()[1]).plan(quiet=True)


def test_refusals_of_a_checkpoint(work):
    seen = made_up_ratings()[1]
    model = model_of(RATINGS, {"solver.steps": 1}).set_data("stars", seen)
    saved = Checkpoint(model.fit(quiet=True).checkpoint).set_data("stars", seen)
    for call, told in [
        (lambda: saved.sample(2), "no single distribution to sample"),
        (saved.likelihood, "each row has a machine of its own"),
        (lambda: saved.export("it.onnx", ["h"]), "no ONNX form"),
        (lambda: saved.predict("h", {"stars": seen - 1}), "is 0, but the classes are"),
        (saved.analyse({"stars": seen}).mutations, "has missing cells"),
    ]:
        with pytest.raises(InputError, match=told):
            call()
