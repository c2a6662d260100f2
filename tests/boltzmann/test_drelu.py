"""Double-rectified hidden units against integration, and the penalty that makes motifs of them."""

import itertools

import numpy as np
import pytest
from helpers import backend_for, compute, fit, model_of
from scipy import special, stats

from mininet import Checkpoint, InputError, Model
from mininet.boltzmann.units import DoubleRectified
from mininet.compiler import ops
from mininet.compiler.draws import Noise

STEP = 0.002
GRID = np.arange(-40 + STEP / 2, 40, STEP)
ROWS = 1 << 14
STATES = np.array(list(itertools.product([0.0, 1], repeat=4)))
DATA = STATES[[0, 0, 3, 5, 14, 15, 15, 9]]
draw = np.random.default_rng(0)
START = {"weight": draw.normal(size=(2, 4)) * 0.6, "visible_bias": draw.normal(size=4) / 2 - 0.5}
START |= {name: draw.normal(size=2) / 3 for name in ("bias", "log_scale", "skew", "gap")}


def log_density(field, up, down, gap):
    """On the grid, from the energy as Tubiana, Cocco and Monasson write it."""
    above, below = np.maximum(GRID, 0), np.minimum(GRID, 0)
    energy = (above / up) ** 2 / 2 + (below / down) ** 2 / 2 - gap / up * above + gap / down * below
    return np.multiply.outer(field, GRID) - energy


def hidden_densities(own):
    fields = STATES @ own["weight"].T + own["bias"]
    up, down = (np.exp(own["log_scale"] + sign * own["skew"]) for sign in (1, -1))
    return np.stack([log_density(*x) for x in zip(fields.T, up, down, own["gap"], strict=True)], 1)


def log_weights(own, temperature=1):
    summed = special.logsumexp(hidden_densities(own) / temperature, axis=2) + np.log(STEP)
    return STATES @ own["visible_bias"] / temperature + summed.sum(axis=1)


def numbers(rows):
    return (rows @ [8, 4, 2, 1]).astype(int)


def log_likelihood(own):
    return special.log_softmax(log_weights(own))[numbers(DATA)].mean()


def tiny(solver="steps: 0", rows=8):
    for name, x in START.items():
        np.save(f"{name}.npy", x)
    files = " ".join(f'{name} {{ file: "{name}.npy" }}' for name in START)
    return Model.from_text(f"""
        precision: FLOAT64 data {{ name: "v" }}
        layer {{ name: "h" input: "v" rbm {{ units: 2 hidden {{ type: DRELU }} {files} }} }}
        solver {{ batch_size: {rows} {solver} }}
    """).set_data("v", np.tile(DATA, (rows // 8, 1)))


def saved_from(model, device="cpu"):
    return Checkpoint(model.fit(device=device, quiet=True).checkpoint).set_data("v", DATA)


def learnt(saved):
    return {name.removeprefix("h/"): x for name, x in saved.parameters().items()}


@pytest.mark.parametrize("dtype", ["float32", "float64"])
@pytest.mark.parametrize("shape", [(1, 1, 0), (0.3, 1.5, -4), (1.2, 0.5, 5), (0.1, 0.1, 12)])
def test_mean_square_log_partition_and_draws(device, dtype, shape):
    fields = np.array([-12, -4, -0.5, 0, 1, 6, 15])
    field, zero = ops.slot("f", (40000, len(fields)), np.dtype(dtype)), ops.constant(0, ops.INT)
    units = DoubleRectified().with_operands(*(ops.constant(x, field.dtype) for x in shape))
    values = [units.mean(field), units.mean_square(field), units.log_partition(field)]
    values += [units.sample(field, Noise(1, zero, zero)), units.energy(field)]
    arrays = {"f": np.broadcast_to(fields, field.shape)}
    mean, square, log_partition, drawn, energy = compute(values, arrays, backend_for(device))
    logs = log_density(fields, *shape)
    shares = special.softmax(logs, axis=1)
    np.testing.assert_allclose(mean[0], shares @ GRID, rtol=1e-3, atol=1e-4)
    np.testing.assert_allclose(square[0], shares @ GRID**2, rtol=2e-3)
    wanted = special.logsumexp(logs, axis=1) + np.log(STEP)
    np.testing.assert_allclose(log_partition[0], wanted, rtol=1e-5, atol=1e-4)
    wanted = np.interp(fields, GRID, -log_density(0, *shape))
    corner = abs(shape[2]) * STEP / min(shape[:2]) + 1e-5  # which the grid cuts off at zero
    np.testing.assert_allclose(energy[0], wanted, rtol=1e-5, atol=corner)
    for x, own in zip(drawn.T, shares, strict=True):
        assert (
            stats.kstest(np.interp(x, GRID + STEP / 2, own.cumsum()), "uniform").statistic < 0.012
        )


def test_free_energy_and_likelihood_are_exact(work, device):
    saved = saved_from(tiny())
    found = saved.predict("h.free_energy", {"v": STATES}, device=device)
    np.testing.assert_allclose(found, -log_weights(START), atol=1e-5)
    exact = saved.likelihood(device=device)
    assert exact["log_likelihood"] == pytest.approx(log_likelihood(START), abs=1e-5)
    low, high = saved.likelihood(method="ais", ais_steps=300, device=device)["log_z_interval"]
    assert low < exact["log_z"] < high < low + 0.2


@pytest.mark.parametrize("sampler", ["method: CD", f"method: PCD chains: {ROWS + 8}"])
def test_gradient_is_the_likelihoods_with_a_pull_of_the_shape_to_variance_one(
    work, device, sampler
):
    model = tiny(f"steps: 1 learning_rate: 1 sampler {{ {sampler} gibbs_steps: 30 }}", ROWS)
    found = learnt(saved_from(model, device))

    def variances(own):
        shares = special.softmax(hidden_densities(own), axis=2)[numbers(DATA)].mean(axis=0)
        return shares @ GRID**2 - (shares @ GRID) ** 2

    pull = 0.3 * (variances(START) - 1)
    for name, start in START.items():

        def goal(own, name=name):
            return log_likelihood(own) - pull @ variances(own) * (
                name in ("log_scale", "skew", "gap")
            )

        for index in np.ndindex(start.shape):
            moved = start.copy()
            moved[index] += 1e-6
            wanted = (goal(START | {name: moved}) - goal(START)) / 1e-6
            assert found[name][index] - start[index] == pytest.approx(wanted, abs=0.06), name


@pytest.mark.parametrize("temperature", [1, 0.6])
@pytest.mark.parametrize("method", ["PCD", "TRAJECTORY"])
def test_samples_follow_the_distribution(work, device, method, temperature):
    saved = saved_from(tiny(f"steps: 20 sampler {{ method: {method} }}"), device)
    drawn = saved.sample(8000, sweeps=100, temperature=temperature, device=device)
    wanted = special.softmax(log_weights(learnt(saved), temperature))
    np.testing.assert_allclose(np.bincount(numbers(drawn), minlength=16) / 8000, wanted, atol=0.025)


@pytest.mark.parametrize("temperature", [1, 0.6])
@pytest.mark.parametrize("method", ["PCD", "TRAJECTORY"])
def test_a_clamped_hidden_unit_gives_the_conditional_distribution(
    work, device, method, temperature
):
    saved = saved_from(tiny(f"steps: 20 sampler {{ method: {method} }}"), device)
    own = learnt(saved)
    drawn = saved.sample(8000, {"h.1": -2.5}, sweeps=100, temperature=temperature, device=device)
    free = special.logsumexp(hidden_densities(own)[:, 0] / temperature, axis=1)
    wanted = special.softmax(
        free + STATES @ (own["visible_bias"] - 2.5 * own["weight"][1]) / temperature
    )
    assert abs(wanted - special.softmax(log_weights(own, temperature))).max() > 0.1
    np.testing.assert_allclose(np.bincount(numbers(drawn), minlength=16) / 8000, wanted, atol=0.025)


def test_training_holds_each_unit_near_variance_one(work):
    solver = "steps: 1500 method: ADAM schedule: LINEAR l1_squared_decay: 0.05"
    own = learnt(saved_from(tiny(f"{solver} sampler {{ gibbs_steps: 5 }}", 64)))
    shares = special.softmax(hidden_densities(own), axis=2)[numbers(DATA)].mean(axis=0)
    np.testing.assert_allclose(shares @ GRID**2 - (shares @ GRID) ** 2, 1, atol=0.25)
    assert log_likelihood(own) > log_likelihood(START) + 0.5


def test_the_squared_l1_decay_adds_the_sign_times_the_units_mean_size(work, device):
    plain, decayed = (
        learnt(saved_from(tiny(f"steps: 1 learning_rate: 1 l1_squared_decay: {x}"), device))
        for x in (0, 0.2)
    )
    wanted = 0.2 * np.sign(START["weight"]) * abs(START["weight"]).mean(axis=1, keepdims=True)
    for name in START:
        np.testing.assert_allclose(
            plain[name] - decayed[name], wanted if name == "weight" else 0, atol=1e-12
        )


STACK = """
data { name: "x" train: "x.npy" scale: 0.003921569 }
layer { name: "a" input: "x" rbm { units: 5 hidden { type: DRELU } } }
layer { name: "b" input: "a" rbm { units: 3 } }
solver { steps: 3 }
stage { objective: "a" }
stage { objective: "b" }
"""


def test_an_rbm_above_reads_the_means_as_real_values(work):
    saved = Checkpoint(fit(STACK).checkpoint)
    rows, own = {"x": np.load("x.npy")}, saved.parameters()
    means = saved.predict("a", rows)
    hidden = np.logaddexp(0, means @ own["b/weight"].T + own["b/bias"]).sum(axis=1)
    wanted = (means**2).sum(axis=1) / 2 - means @ own["b/visible_bias"] - hidden
    np.testing.assert_allclose(saved.predict("b.free_energy", rows), wanted, atol=1e-5)


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("hidden { type: DRELU }", "visible { type: DRELU }", "which is for hidden units"),
        ("hidden { type: DRELU }", "gap { constant: 1 }", "has gap, which needs DRELU"),
        ("solver {", 'layer { name: "m" input: ["a", "b"] dbm {} } solver {', "an rbm by itself"),
    ],
)
def test_refusals(work, old, new, told):
    with pytest.raises(InputError, match=told):
        model_of(STACK.replace(old, new)).plan(quiet=True)
