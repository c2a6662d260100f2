"""Likelihood, samples and inference from a checkpoint, against tiny machines' exact answers."""

import json
import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from helpers import DBM, MLP, fit, model_of, sigmoid
from PIL import Image
from scipy.special import logsumexp
from tiny_machines import BITS, MACHINES, WORDS, Layer, Tiny, over

from mininet import Checkpoint, InputError, evaluate, predict, sample

LABEL = Layer("CATEGORICAL", 3, categories=3)
LABELLED = Tiny(v=BITS, label=LABEL, h=Layer("BINARY", 3, ("v", "label")))
STACKED = Tiny(
    v=BITS, label=LABEL, h1=Layer("BINARY", 2, ("v",)), h2=Layer("BINARY", 2, ("h1", "label"))
)
WORDY = """
data { name: "x" } solver { steps: 0 } precision: FLOAT64
layer {
  name: "h" input: "x"
  rbm {
    units: 3 visible { type: REPLICATED_SOFTMAX } weight { gaussian: 0.5 } bias { constant: 1 }
  }
}
"""


def only(state):
    return np.array([state], float), np.zeros(1)


def alone(tiny, top):
    """One of its rbms by itself."""
    names = [*tiny.layers[top].inputs, top]
    layers = {name: replace(tiny.layers[name], inputs=()) for name in names[:-1]}
    rbm = Tiny(**layers, **{top: tiny.layers[top]})
    rbm.parameters = {key: tiny.parameters[key] for key in rbm.parameters}
    return rbm


def belief_net():
    """Of STACKED without its dbm: p(v | h1), and p(h1, label)."""
    lower, upper = alone(STACKED, "h1").marginal("v", "h1"), alone(STACKED, "h2")
    return lower / lower.sum(0), upper.marginal("h1", "label")


def numbers(layer, states):
    return (states[:, None] == layer.support[0]).all(2).argmax(1)


def test_a_belief_nets_bound_is_the_variational_one(work, device):
    (down, top), rbm = belief_net(), alone(STACKED, "h1").marginal("v", "h1")
    v, label = (numbers(STACKED.layers[x], STACKED.data[x]) for x in ("v", "label"))
    joint, posterior = down[v] * top.T[label], (rbm / rbm.sum(1, keepdims=True))[v]
    terms = np.log(joint / posterior)
    saved = STACKED.saved(4000, joined=False)
    for name, x in STACKED.data.items():
        saved.set_data(name, np.tile(x, (2000, 1)))
    found = saved.likelihood(device=device)
    assert found["lower_bound"]
    assert found["log_likelihood"] == pytest.approx((posterior * terms).sum(1).mean(), abs=0.02)
    assert found["log_likelihood"] < np.log(joint.sum(1)).mean()


@pytest.mark.parametrize("label", [None, 2])
def test_a_belief_net_is_sampled_from_the_top_down(work, device, label):
    down, top = belief_net()
    wanted = down @ (top.sum(1) if label is None else top[:, label] / top[:, label].sum())
    data = {} if label is None else {"label": np.eye(3)[[label]]}
    drawn = STACKED.saved(4000, joined=False).sample(16000, data, sweeps=20, device=device)
    np.testing.assert_allclose(np.bincount(numbers(BITS, drawn)) / 16000, wanted, atol=0.015)


@pytest.mark.parametrize(
    ("name", "given"),
    [("labelled dbm", "label"), ("multimodal dbm", "text"), ("multimodal dbm", "image")],
)
def test_clamped_samples_follow_the_conditional(work, device, name, given):
    tiny = MACHINES[name]
    (free,), row = set(tiny.visible) - {given}, tiny.data[given][:1]
    drawn = tiny.saved(4000).sample(8000, {given: row}, sweeps=30, device=device)
    fixed = {given: only(row[0] / tiny.deviation(given))}
    tiny.assert_follows({free: drawn / tiny.deviation(free)}, **fixed)


def test_masked_cells_are_drawn_and_the_others_kept(work, device):
    tiny = MACHINES["binary"]
    data, missing = {"v": [[np.nan, 1, np.nan]]}, {"v": "nan"}
    drawn = tiny.saved(4000).sample(8000, data, missing=missing, sweeps=20, device=device)
    states, measure = BITS.support
    assert (drawn[:, 1] == 1).all()
    tiny.assert_follows({"v": drawn}, v=(states[states[:, 1] == 1], measure[:4]))


def test_samples_depend_on_the_seed_alone(work):
    saved = MACHINES["multimodal dbm"].saved()
    first = saved.sample(20, sweeps=5, device="cpu")
    saved.set("solver.batch_size", 3, every_stage=True)
    np.testing.assert_allclose(saved.sample(23, sweeps=5, device="cpu")[:20], first)
    assert not np.isin(saved.set("seed", 1).sample(20, sweeps=5, device="cpu"), first).any()


def test_real_samples_come_in_the_units_of_the_file(work):
    x = np.random.default_rng(0).normal([100, -5], [10, 0.1], (500, 2))
    text = """data { name: "x" standardise: true scale: 3 } solver { steps: 0 }
        layer { name: "h" input: "x" rbm { units: 2 visible { type: GAUSSIAN deviation: 3 } } }"""
    saved = Checkpoint(model_of(text).set_data("x", x).fit(device="cpu", quiet=True).checkpoint)
    drawn = (saved.sample(2000, sweeps=3, device="cpu") - x.mean(0)) / x.std(0)
    np.testing.assert_allclose([drawn.mean(0), drawn.std(0)], [[0, 0], [1, 1]], atol=0.1)
    filled = saved.predict("x", {"x": x[:3]}, missing={"x": [0, 1]}, device="cpu")
    np.testing.assert_allclose(filled, [[own, -5] for own in x[:3, 0]], atol=0.02)


def test_an_rbm_infers_a_label_exactly(work, device):
    found = LABELLED.saved().predict(
        "label", {"v": LABELLED.data["v"]}, missing={"label": None}, device=device
    )
    wanted = [LABELLED.marginal("label", v=only(row)) for row in LABELLED.data["v"]]
    np.testing.assert_allclose(found, wanted)


@pytest.mark.parametrize(
    ("name", "lacking"),
    [("labelled dbm", "label"), ("multimodal dbm", "text"), ("multimodal dbm", "image")],
)
def test_a_missing_input_is_its_mean_field(work, device, name, lacking):
    tiny = MACHINES[name]
    given = {x: states for x, states in tiny.data_states().items() if x != lacking}
    wanted = tiny.mean_field(**given)[0][lacking] * tiny.deviation(lacking)
    saved = tiny.saved()
    found = saved.predict(
        lacking, {x: tiny.data[x] for x in given}, missing={lacking: None}, device=device
    )
    np.testing.assert_allclose(found, wanted, atol=1e-3)
    # Row by row, and under a layer that reads it.
    mask = np.arange(8) % 3 == 0
    filled = np.where(mask[:, None], wanted, tiny.data[lacking])
    found = saved.predict(lacking, missing={lacking: mask}, device=device)
    np.testing.assert_allclose(found, filled, atol=1e-3)
    wanted = saved.predict("m", tiny.data | {lacking: found}, device=device)
    np.testing.assert_allclose(saved.predict("m", missing={lacking: mask}, device=device), wanted)


def test_masked_cells_are_their_mean_field(work, device):
    tiny = MACHINES["binary"]
    mask, own = np.random.default_rng(0).random((8, 3)) < 0.4, tiny.parameters
    wanted = tiny.data["v"].copy()
    for _ in range(100):
        hidden = sigmoid(wanted @ own["v", "h"].T + own["h"])
        wanted[mask] = sigmoid(hidden @ own["v", "h"] + own["v"])[mask]
    holed = np.where(mask, np.nan, tiny.data["v"])
    np.save("mask.npy", mask)
    for given in (mask, "mask.npy", "nan"):
        found = tiny.saved().predict("v", {"v": holed}, missing={"v": given}, device=device)
        np.testing.assert_allclose(found, wanted, atol=1e-9)


def test_a_belief_net_infers_up_across_and_down(work, device):
    saved, own, data = STACKED.saved(joined=False), STACKED.parameters, STACKED.data
    top, lower = alone(STACKED, "h2"), alone(STACKED, "h1")
    up = lower.mean_field(v=data["v"])[0]["h1"]
    found = saved.predict("label", missing={"label": None}, device=device)
    np.testing.assert_allclose(found, [top.marginal("label", h1=only(row)) for row in up])
    down = sigmoid(top.mean_field(label=data["label"])[0]["h1"] @ own["v", "h1"] + own["v"])
    np.testing.assert_allclose(saved.predict("v", missing={"v": None}, device=device), down)
    mask = np.arange(8) < 3
    found = saved.predict("v", missing={"v": mask}, device=device)
    np.testing.assert_allclose(found, np.where(mask[:, None], down, data["v"]))


def test_rows_of_words_have_the_usual_length_unless_told(work):
    saved = MACHINES["words"].saved()
    assert set(saved.sample(9, sweeps=2, device="cpu").sum(1)) == {WORDS}
    saved.set("layer.h.rbm.visible.v.words", 40)
    assert set(saved.sample(9, sweeps=2, device="cpu").sum(1)) == {40}


@pytest.mark.parametrize("anneals", [False, True])
def test_each_length_of_text_has_its_own_z(work, device, anneals):
    x = np.random.default_rng(0).poisson(np.arange(12)[:, None] / 8, (12, 4))
    result = model_of(WORDY).set_data("x", x).fit(device="cpu", quiet=True)
    saved, lengths = Checkpoint(result.checkpoint).set_data("x", x), x.sum(1, keepdims=True)
    own, hidden = saved.parameters(), BITS.support[0]
    fields = hidden @ own["h/weight"] + own["h/visible_bias"]
    log_z = logsumexp(hidden.sum(1) + lengths * logsumexp(fields, 1), 1)
    wanted = (logsumexp(hidden.sum(1) + x @ fields.T, 1) - log_z).mean()
    found = saved.likelihood(
        device=device, **{"ais_steps": 200, "reverse": True} if anneals else {}
    )
    low, high = found["log_z_interval"]
    assert low - 1e-9 < log_z.mean() < high + 1e-9
    assert found["log_likelihood"] == pytest.approx(wanted, abs=high - low + 1e-9)
    assert found.get("reverse_log_likelihood", wanted) == pytest.approx(wanted, abs=0.1)


def test_row_weights_count_and_grey_values_are_drawn(work):
    text = """data { name: "x" } data { name: "w" } rows { weight: "w" } solver { steps: 0 }
        layer { name: "h" input: "x" rbm { units: 2 weight { gaussian: 1 } } }"""
    model = model_of(text).set_data("x", np.eye(2)).set_data("w", [1, 1])
    saved = Checkpoint(model.fit(device="cpu", quiet=True).checkpoint)

    def of(x, weights):
        return (
            saved.set_data("x", x).set_data("w", weights).likelihood(device="cpu")["log_likelihood"]
        )

    mixed = of([[1, 0], [1, 1]], [3, 1])
    assert mixed == pytest.approx(0.75 * of([[1, 0]], [1]) + 0.25 * of([[1, 1]], [1]))
    assert of(np.tile([1, 0.25], (8000, 1)), np.ones(8000)) == pytest.approx(mixed, abs=0.02)


def lopsided(bias):
    """Two far modes, and training rows from the one that has all the units up."""
    text = """data { name: "x" train: "x.npy" test: "x.npy" } solver { steps: 0 } layer {
        name: "h" input: "x" rbm { units: 14 visible { type: SPIN } hidden { type: SPIN }
        weight { constant: 0.5 } visible_bias { constant: 0 } } }"""
    np.save("x.npy", np.ones((20, 14)))
    return Checkpoint(fit(text, settings={"layer.h.rbm.bias.constant": bias}).checkpoint)


def test_too_few_steps_are_warned_of(work, caplog):
    saved = Checkpoint(
        fit(DBM, settings={"solver.steps": 0, "layer.h1.rbm.weight.gaussian": 3}).checkpoint
    )
    assert not saved.likelihood(method="ais", ais_steps=1, device="cpu")["reliable"]
    assert "unreliable: its 100 runs have an effective sample size of" in caplog.text


def test_reverse_ais_exposes_a_mode_that_ais_misses(work, caplog):
    saved = lopsided(-0.3)
    np.save("down.npy", -np.ones((20, 14)))
    exact = saved.set_data("x", "down.npy").likelihood(device="cpu")
    found = saved.likelihood(ais_steps=500, reverse=True, device="cpu")
    assert found["log_likelihood"] > exact["log_likelihood"] + 5
    assert found["reverse_log_likelihood"] < exact["log_likelihood"]
    assert not found["reliable"]
    assert "reverse AIS differs" in caplog.text
    assert "a probability above 1" in caplog.text


def test_ais_does_without_the_training_files_and_says_so(work, caplog):
    fit()
    Path("x.npy").unlink()
    saved = Checkpoint("run/stage-machine.h5")
    low, high = saved.likelihood(method="ais", ais_steps=100, device="cpu")["log_z_interval"]
    assert low < saved.likelihood(device="cpu")["log_z"] < high
    assert "AIS starts from the means of the test rows" in caplog.text


def test_the_commands(work, capsys, caplog):
    fit(settings={"data.x.shape": [3, 4]})
    assert evaluate.main(["run/stage-machine.h5", "--likelihood", "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert found["log_likelihood"] < 0 < found["log_z"]
    assert "machine.free_energy" in found["metrics"]
    assert evaluate.main(["run", "--likelihood", "--reverse", "--ais-steps", "50"]) == 0
    printed = capsys.readouterr()
    assert "(a lower bound)\nreverse_log_z" in printed.out
    assert "For the model of the data, use stage-machine.h5" in printed.err

    flags = ["run/stage-machine.h5", "--count", "7", "--sweeps", "9", "--out"]
    assert sample.main([*flags, "s.npy"]) == sample.main([*flags, "m.npy", "--means"]) == 0
    assert sample.main([*flags, "s.png"]) == 0
    assert (np.load("s.npy").shape, set(np.load("s.npy").flat)) == ((7, 3, 4), {0, 1})
    grid = np.asarray(Image.open("s.png"))
    assert grid.shape == (11, 14)
    np.testing.assert_allclose(grid[4:7, 10:], np.load("m.npy")[5] * 255, atol=0.51)

    np.savetxt("mask.csv", np.arange(12)[None] < 4, "%d", ",")
    flags = ["run/stage-machine.h5", "--layer", "x", "--missing", "x=mask.csv", "--out"]
    assert predict.main([*flags, "filled.npy"]) == 0
    assert predict.main([*flags, "mask.csv"]) == 2
    np.testing.assert_allclose(
        np.load("filled.npy")[:, 1:].reshape(7, 8) * 255, np.load("x_test.npy")[:, 4:], 1e-5
    )


@pytest.mark.parametrize(
    ("names", "clamp", "wanted"),
    [
        ([], "2,0", [2, 0, 2]),
        (["cat", "dog", "emu"], "emu", ["emu"] * 3),
        (["1", "2", "3"], "3", ["3"] * 3),
    ],
)
def test_labels_are_clamped_as_they_are_named(work, names, clamp, wanted):
    text = MLP.partition("layer")[0] + 'layer { name: "h" input: ["x", "y"] rbm { units: 2 } }'
    fit(text, settings={"solver.steps": 0, "data.y.class_names": names})
    flags = ["run", "--count", "3", "--sweeps", "2", "--layer", "y", "--out", "drawn.npy"]
    assert sample.main([*flags, "--clamp", f"y={clamp}"]) == 0
    assert np.load("drawn.npy").tolist() == wanted
    assert sample.main([*flags, "--clamp", "y=7"]) == 2


def test_colour_images_make_a_colour_grid(work):
    text = 'data { name: "x" } layer { name: "h" input: "x" rbm { units: 2 } } solver { steps: 0 }'
    x = np.random.default_rng(0).random((2, 3, 2, 5))
    saved = Checkpoint(model_of(text).set_data("x", x).fit(device="cpu", quiet=True).checkpoint)
    saved.predict_to("x.png", "x", {"x": x}, device="cpu")
    found = np.asarray(Image.open("x.png"))[:, 6:].transpose(2, 0, 1)
    np.testing.assert_allclose(found, x[1] * 255, atol=0.51)


@pytest.mark.parametrize(
    ("command", "flags", "message"),
    [
        (evaluate, "run/stage-h1.h5 --likelihood", "has an up_factor.* --machine"),
        (evaluate, "run --likelihood --machine logits", '"logits" is not an rbm or a dbm'),
        (evaluate, "run --likelihood --method gibbs", "is no method"),
        (evaluate, "run --likelihood --ais-runs 1", "cannot make 1 runs"),
        (evaluate, "run --likelihood --method exact --reverse", "only one of them"),
        (evaluate, "run --likelihood --set data.x.scale=1", "should lie from 0 to 1"),
        (evaluate, "run --reverse", "--reverse is for the likelihood"),
        (evaluate, "mlp --likelihood", "has no rbm or dbm"),
        (sample, "mlp --count 1 --out s.npy", "has no rbm or dbm"),
        (sample, "run --count 0 --out s.npy", "the count is 0"),
        (sample, "run --count 1 --sweeps 0 --out s.npy", "number of sweeps is 0"),
        (sample, "run --count 1 --out s.png", r"\[12\], which is not an image"),
        (sample, "run --count 1 --out s.fasta", "FASTA is for data with an `alphabet`"),
        (sample, "run --count 1 --out s.jpg", "end the output's name with"),
        (sample, "run --count 1 --out s.npy --layer h1", '"h1" is not an input of "machine"'),
        (sample, "run --count 1 --out s.npy --clamp y=1", '"y" is not data that .* models'),
        (sample, "run --count 1 --out s.npy --clamp x=1", "no classes to clamp"),
        (sample, "run --count 9 --out s.npy --data x=x.npy", 'every input of "machine" is given'),
        (sample, "run --count 9 --out s.npy --data x=x.npy --missing x=nan", "pass --count 53"),
        (sample, "run --count 1 --out s.npy --missing x", "sampled wherever it is not given"),
        (predict, "run --layer x --out p.npy --missing x", "every input is missing"),
        (
            predict,
            "run --layer loss --out p.npy --missing x",
            'every input of "machine" is missing',
        ),
        (
            predict,
            "run --layer x --out p.npy --missing x=x_test.npy",
            "A mask has 1 at the missing",
        ),
        (predict, "run --layer x --out p.npy --missing x=five.npy", r"\(5,\), but .* \(7, 12\)"),
        (predict, "run --layer x --out p.npy --missing x=none.npy", "none.npy does not exist"),
        (predict, "run --layer x --out p.npy --missing x --data x=x.npy", "both given and missing"),
        (predict, "run --layer x --out p.npy --missing z", '"z" is not data that'),
        (predict, "run --layer x --out p.npy --machine h1", "only with --missing"),
    ],
)
def test_refusals(work, capsys, command, flags, message):
    fit(*((MLP, "mlp") if flags.startswith("mlp") else ()), settings={"solver.steps": 0})
    np.save("five.npy", np.ones(5))
    assert command.main(flags.split()) == 2
    assert re.search(f"error: .*{message}", capsys.readouterr().err)
    assert not list(Path().glob("[sp].*"))


def test_the_likelihood_refuses_what_it_does_not_cover(work):
    with pytest.raises(InputError, match=r'"v" \(GAUSSIAN\) and "h" \(RECTIFIED\) are both unb'):
        over(Layer("GAUSSIAN", 1), "RECTIFIED", 1).saved().likelihood(device="cpu")
    wide = model_of(WORDY, {"layer.h.rbm.units": 30}).set_data("x", np.ones((1, 2)))
    saved = Checkpoint(wide.fit(device="cpu", quiet=True).checkpoint)
    saved.set_data("x", np.arange(202).reshape(101, 2))
    with pytest.raises(InputError, match="too many states to enumerate"):
        saved.likelihood(method="exact", device="cpu")
    with pytest.raises(InputError, match="101 different numbers of words"):
        saved.likelihood(device="cpu")


def test_ambiguous_masks_are_refused(work):
    saved = MACHINES["words"].saved()
    with pytest.raises(InputError, match="may mark the rows or the columns"):
        saved.predict("v", {"v": np.ones((3, 3))}, missing={"v": [0, 1, 0]}, device="cpu")
    with pytest.raises(InputError, match="marks single words"):
        saved.predict("v", missing={"v": [0, 1, 0]}, device="cpu")
