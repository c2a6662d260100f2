"""Every type of unit against enumeration or integration: chains, gradients and log Z."""

import copy

import numpy as np
import pytest
from helpers import backend_for, compute, datasets
from scipy import special, stats
from tiny_machines import MACHINES

from mininet.boltzmann.unit_settings import TYPES
from mininet.boltzmann.units import Rectified
from mininet.compiler import ops
from mininet.compiler.draws import Noise
from mininet.schema import mininet_pb2 as pb

every_machine = pytest.mark.parametrize("tiny", MACHINES.values(), ids=list(MACHINES))
ROWS = 1 << 14
# Bounds on the standard deviation of a statistic. Those of real units and counts are below 2.
SPREADS = {"BINARY": 0.5, "CATEGORICAL": 0.5, "SPIN": 1}


def test_every_type_has_a_machine():
    used = {layer.type for tiny in MACHINES.values() for layer in tiny.layers.values()}
    used.add("NOISY_RELU")  # it has no energy to enumerate, and is tested apart
    used.add("DRELU")  # its shape is learnt, so test_drelu.py has an oracle of its own
    assert used == set(pb.Units.Type.keys()) == set(map(pb.Units.Type.Name, TYPES))


@every_machine
@pytest.mark.parametrize("sampler", ["method: PCD", "method: PT temperatures: 3 least_beta: 0.2"])
def test_chains_reach_the_distribution(work, device, tiny, sampler):
    model = tiny.model(steps=30, rate=0, sampler=f"{sampler} chains: {ROWS // 2}")
    saved = datasets(model.fit(device=device, quiet=True).checkpoint)
    chains = {key.split("/")[2]: x for key, x in saved.items() if key.startswith("state/chains/")}
    assert chains
    tiny.assert_follows({name: x[:, 0] if x.ndim == 3 else x for name, x in chains.items()})


@every_machine
def test_samples_follow_the_distribution(work, device, tiny):
    saved = tiny.saved().set("stage." + tiny.top + ".solver.batch_size", 5000)
    drawn = {
        name: saved.sample(ROWS // 2, layer=name, sweeps=30, device=device) for name in tiny.visible
    }
    tiny.assert_follows({name: x / tiny.deviation(name) for name, x in drawn.items()})


@every_machine
@pytest.mark.parametrize(
    "sampler",
    [
        "method: CD gibbs_steps: 12",
        f"method: PCD gibbs_steps: 12 chains: {ROWS + 8} centred: true",
        "method: PT gibbs_steps: 12 temperatures: 2",
    ],
    ids=["CD", "centred PCD", "PT"],
)
def test_gradient_is_that_of_the_likelihood(work, device, tiny, sampler):
    result = tiny.model(ROWS, steps=1, sampler=sampler).fit(device=device, quiet=True)
    wanted, found = dict(tiny.gradient), tiny.changes(result.checkpoint)
    if "centred" in sampler:
        offsets = {name: x.mean(0) for name, x in tiny.mean_field(**tiny.data_states())[0].items()}
        stored = datasets(result.checkpoint)
        for lower, upper in tiny.edges:
            shifts = (
                np.outer(offsets[upper], wanted[lower]),
                np.outer(wanted[upper], offsets[lower]),
            )
            wanted[lower, upper] = wanted[lower, upper] - sum(shifts)
            # The centred bias is the stored one plus the weights times the neighbours' offsets.
            words = tiny.layers[lower].type == "REPLICATED_SOFTMAX"
            moved = found[lower, upper] + (
                stored[f"params/{upper}/word_bias"][:, None] if words else 0
            )
            found[lower] += offsets[upper] @ moved
            found[upper] += moved @ offsets[lower]
    noise = 4 * max(SPREADS.get(x.type, 2) for x in tiny.layers.values()) / ROWS**0.5
    assert max(np.abs(x).max() for x in wanted.values()) > 4 * noise
    for key, exact in wanted.items():
        assert np.abs(found[key] - exact).max() < noise, key
    # Noise of that size in every one would be a bias.
    assert np.concatenate([(found[x] - wanted[x]).ravel() for x in wanted]).std() < noise / 4


@pytest.mark.parametrize("name", [name for name, x in MACHINES.items() if x.top == "h"])
def test_doubled_input_acts_as_doubled_weights_and_scales_no_gradient(work, name):
    tiny = MACHINES[name]
    twice = copy.deepcopy(tiny)
    twice.parameters["v", "h"] *= 2
    doubled = tiny.model(steps=1).set("layer.h.rbm.up_factor", 2).set("layer.h.rbm.down_factor", 2)
    found = tiny.changes(doubled.fit(device="cpu", quiet=True).checkpoint)
    wanted = twice.changes(twice.model(steps=1).fit(device="cpu", quiet=True).checkpoint)
    for key, change in wanted.items():
        np.testing.assert_allclose(found[key], change, atol=1e-12)


@every_machine
def test_enumeration_gives_log_z_and_the_likelihood(work, device, tiny):
    found = tiny.saved().likelihood(device=device)
    # The oracle's grid is this exact, for a density that jumps at zero.
    error = 2e-4 if any(x.type == "RECTIFIED" for x in tiny.layers.values()) else 1e-9
    assert (found["method"], found["lower_bound"]) == ("exact", tiny.top == "m")
    assert found["log_z"] == pytest.approx(tiny.log_z(), abs=error)
    assert found["log_likelihood"] == pytest.approx(tiny.log_likelihood(), abs=error)


@every_machine
def test_ais_has_log_z_within_its_interval(work, device, tiny):
    saved = tiny.saved(rows=400)
    found = saved.likelihood(method="ais", ais_runs=400, ais_steps=300, reverse=True, device=device)
    low, high = found["log_z_interval"]
    assert low < tiny.log_z() < high < low + 0.1
    assert found["reliable"]
    assert 300 < found["effective_sample_size"] <= 400
    assert found["reverse_log_z"] == pytest.approx(tiny.log_z(), abs=0.05)
    assert found["log_likelihood"] == pytest.approx(tiny.log_likelihood(), abs=0.05)


@every_machine
def test_free_energy_of_each_row(work, device, tiny):
    found = tiny.saved().predict(f"{tiny.top}.free_energy", device=device)
    np.testing.assert_allclose(found, tiny.free_energy(), atol=2e-4)


@pytest.mark.parametrize("dtype", ["float32", "float64"])
def test_rectified_units_hold_far_out(device, dtype):
    fields = np.array([-60, -20, -8.5, -7.5, -3, 0, 3, 7.5, 8.5, 20, 500])
    field, zero = ops.slot("f", (40000, len(fields)), np.dtype(dtype)), ops.constant(0, ops.INT)
    units = Rectified()
    values = [
        units.mean(field),
        units.log_partition(field),
        units.sample(field, Noise(1, zero, zero)),
    ]
    arrays = {"f": np.broadcast_to(fields, field.shape)}
    mean, log_partition, drawn = compute(values, arrays, backend_for(device))
    exact = stats.truncnorm(-fields, np.inf, fields)
    np.testing.assert_allclose(mean[0], exact.mean(), rtol=1e-3)
    wanted = fields**2 / 2 + special.log_ndtr(fields) + np.log(2 * np.pi) / 2
    np.testing.assert_allclose(log_partition[0], wanted, rtol=1e-5)
    assert stats.kstest(exact.cdf(drawn), "uniform").statistic.max() < 0.012
    usual = fields[2:]
    np.testing.assert_allclose(units.bias_for(exact.mean()[2:]), usual, atol=1e-3)
