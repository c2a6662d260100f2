"""Tiny machines against enumeration. Gradients are read off one step of plain SGD at rate 1."""

import itertools

import numpy as np
import pytest
from helpers import datasets, sigmoid

from mininet import Checkpoint, Model

ROWS = 1 << 15
# Sampling error is at most 0.5 / sqrt(ROWS) = 0.0028 for each statistic; this is 4.3 times that.
NOISE = 0.012


class Tiny:
    """A stack of binary layers, and its exact distribution."""

    def __init__(self, sizes):
        draw = np.random.default_rng(len(sizes))
        self.sizes, self.names = sizes, [f"h{i}" for i in range(1, len(sizes))]
        self.weights = [draw.normal(size=(n, m)) for m, n in itertools.pairwise(sizes)]
        self.biases = [draw.normal(size=n) * 0.5 for n in sizes]
        self.data = np.tile(draw.random((8, sizes[0])) < 0.3, (ROWS // 8, 1)).astype(float)
        every = np.array(list(itertools.product([0.0, 1.0], repeat=sum(sizes))))
        self.states = np.split(every, np.cumsum(sizes)[:-1], axis=1)
        weight = np.exp(-self.energy(self.states))
        self.probability = weight / weight.sum()

    def energy(self, states):
        own = sum(x @ bias for x, bias in zip(states, self.biases, strict=True))
        pairs = zip(states, self.weights, states[1:], strict=False)
        return -own - sum(((lower @ weight.T) * upper).sum(1) for lower, weight, upper in pairs)

    def mean_field(self, visible, sweeps=60):
        states = [visible, *(np.zeros((len(visible), n)) for n in self.sizes[1:])]
        for _, i in itertools.product(range(sweeps), range(1, len(states))):
            above = states[i + 1] @ self.weights[i] if i < len(self.weights) else 0
            states[i] = sigmoid(states[i - 1] @ self.weights[i - 1].T + above + self.biases[i])
        return states

    def model(self, sampler, solver="", steps=1, rate=1):
        text = 'precision: FLOAT64 data { name: "h0" }'
        for i, name in enumerate(self.names):
            # The two biases of a middle layer differ, and the machine takes their mean.
            arrays = {
                "weight": self.weights[i],
                "bias": self.biases[i + 1] + (name != self.names[-1]),
                "visible_bias": self.biases[i] - (i > 0),
            }
            for field, array in arrays.items():
                np.save(f"{name}_{field}.npy", array)
            files = " ".join(f'{field} {{ file: "{name}_{field}.npy" }}' for field in arrays)
            units = f"units: {self.sizes[i + 1]}"
            text += f'layer {{ name: "{name}" input: "h{i}" rbm {{ {units} {files} }} }}'
        self.top = self.names[0]
        if len(self.names) > 1:
            self.top = "m"
            text += f'layer {{ name: "m" input: {self.names} dbm {{ mean_field_steps: 60 }} }}'
        text += f"""stage {{ objective: "{self.top}" solver {{
            steps: {steps} batch_size: {ROWS} learning_rate: {rate} {solver} sampler {{ {sampler} }}
        }} }}"""
        return Model.from_text(text).set_data("h0", self.data)

    def changes(self, checkpoint):
        """Of the weights, then of the biases."""
        new = Checkpoint(checkpoint).parameters()
        biases = [
            np.mean([new[key] for key in (f"h{i}/bias", f"h{i + 1}/visible_bias") if key in new], 0)
            for i in range(len(self.sizes))
        ]
        weights = [new[f"{name}/weight"] for name in self.names]
        return [a - b for a, b in zip(weights + biases, self.weights + self.biases, strict=True)]


def statistics(states, weight, offsets=None):
    centred = [x - offset for x, offset in zip(states, offsets or [0] * len(states), strict=True)]
    pairs = [upper.T * weight @ lower for lower, upper in itertools.pairwise(centred)]
    return pairs + [weight @ x for x in states]


def exact_ascent(tiny, offsets=None):
    data = statistics(tiny.mean_field(tiny.data), np.full(ROWS, 1 / ROWS), offsets)
    model = statistics(tiny.states, tiny.probability, offsets)
    return [a - b for a, b in zip(data, model, strict=True)]


MACHINES = pytest.mark.parametrize("sizes", [(4, 3), (3, 3, 2), (2, 3, 2, 2)], ids=str)


@MACHINES
@pytest.mark.parametrize("method", ["CD", "PCD"])
def test_gradient_matches_enumeration(work, device, sizes, method):
    tiny = Tiny(sizes)
    result = tiny.model(f"method: {method} gibbs_steps: 30").fit(device=device, quiet=True)
    wanted = exact_ascent(tiny)
    assert max(np.abs(x).max() for x in wanted) > 20 * NOISE
    for found, exact in zip(tiny.changes(result.checkpoint), wanted, strict=True):
        np.testing.assert_allclose(found, exact, atol=NOISE)


def test_rbm_gradient_is_that_of_the_log_likelihood(work):
    """The oracle above, against finite differences of the enumerated likelihood."""
    tiny = Tiny((4, 3))

    def log_likelihood():
        weight = np.exp(-tiny.energy(tiny.states))
        marginals = [weight[(tiny.states[0] == row).all(1)].sum() for row in tiny.data[:8]]
        return np.log(marginals / weight.sum()).mean()

    wanted, before = exact_ascent(tiny)[0][1, 2], log_likelihood()
    tiny.weights[0][1, 2] += 1e-6
    assert (log_likelihood() - before) / 1e-6 == pytest.approx(wanted, abs=1e-5)


@MACHINES
def test_centred_step_matches_enumeration(work, device, sizes):
    tiny = Tiny(sizes)
    result = tiny.model("gibbs_steps: 30 centred: true").fit(device=device, quiet=True)
    offsets = [x.mean(0) for x in tiny.mean_field(tiny.data)]
    changes, edges = tiny.changes(result.checkpoint), len(tiny.weights)
    # The centred bias is the stored one plus the weights times the neighbours' offsets.
    for i in range(edges):
        changes[edges + i] += offsets[i + 1] @ changes[i]
        changes[edges + i + 1] += changes[i] @ offsets[i]
    for found, exact in zip(changes, exact_ascent(tiny, offsets), strict=True):
        np.testing.assert_allclose(found, exact, atol=NOISE)


@MACHINES
def test_persistent_chains_reach_the_enumerated_distribution(work, device, sizes):
    tiny = Tiny(sizes)
    result = tiny.model("method: PCD", steps=40, rate=0).fit(device=device, quiet=True)
    saved, kept = datasets(result.checkpoint), range(0, len(sizes), 2)

    def codes(states):
        bits = np.hstack(states).astype(int)
        return bits @ (1 << np.arange(bits.shape[1]))

    wanted = np.bincount(codes([tiny.states[i] for i in kept]), tiny.probability) * ROWS
    found = np.bincount(codes([saved[f"state/chains/h{i}"] for i in kept]), minlength=len(wanted))
    freedom = len(wanted) - 1
    assert ((found - wanted) ** 2 / wanted).sum() < freedom + 4 * np.sqrt(2 * freedom)


@pytest.mark.parametrize(("up", "down"), [(1, 1), (2, 1), (1, 2)])
def test_cd1_matches_its_exact_expectation(work, up, down):
    tiny = Tiny((4, 3))
    model = tiny.model("method: CD").set("layer.h1.rbm.up_factor", up)
    result = model.set("layer.h1.rbm.down_factor", down).fit(device="cpu", quiet=True)
    (weight,), (visible_bias, bias) = tiny.weights, tiny.biases

    def every(means):
        states = np.array(list(itertools.product([0.0, 1.0], repeat=means.shape[1])))
        return states, np.where(states, means[:, None], 1 - means[:, None]).prod(2)

    data = [tiny.data[:8], sigmoid(up * tiny.data[:8] @ weight.T + bias)]
    hidden, upward = every(data[1])
    visible, downward = every(sigmoid(down * hidden @ weight + visible_bias))
    model = statistics(
        [visible, sigmoid(up * visible @ weight.T + bias)], upward.mean(0) @ downward
    )
    wanted = [a - b for a, b in zip(statistics(data, np.full(8, 1 / 8)), model, strict=True)]
    for found, exact in zip(tiny.changes(result.checkpoint), wanted, strict=True):
        np.testing.assert_allclose(found, exact, atol=NOISE)


def test_free_energy_matches_enumeration(work, device):
    tiny = Tiny((4, 3))
    saved = Checkpoint(tiny.model("", steps=0).fit(device=device, quiet=True).checkpoint)
    found = saved.predict("h1.free_energy", {"h0": tiny.states[0][::8]}, device=device)
    wanted = -np.logaddexp.reduce(-tiny.energy(tiny.states).reshape(16, 8), axis=1)
    np.testing.assert_allclose(found, wanted, rtol=1e-12)


def test_mean_field_starts_with_a_doubled_pass_and_converges(work, device):
    tiny = Tiny((3, 3, 2))
    saved = Checkpoint(tiny.model("", steps=0).fit(device=device, quiet=True).checkpoint)
    data = {"h0": tiny.data[:8]}
    _, first, second = tiny.mean_field(data["h0"])
    np.testing.assert_allclose(saved.predict("m.h1", data, device=device), first, rtol=1e-9)
    np.testing.assert_allclose(saved.predict("m", data, device=device), second, rtol=1e-9)
    doubled = sigmoid(2 * data["h0"] @ tiny.weights[0].T + tiny.biases[1])
    saved.set("layer.m.dbm.mean_field_steps", 0)
    np.testing.assert_allclose(saved.predict("m.h1", data, device=device), doubled, rtol=1e-12)


def test_an_rbm_of_two_inputs_is_one_of_both_side_by_side(work):
    draw = np.random.default_rng(0)
    x, weight = draw.random((9, 5)), draw.normal(size=(3, 5))
    np.save("w.npy", weight)
    model = Model.from_text("""
        data { name: "a" } data { name: "b" } solver { steps: 0 }
        layer { name: "h" input: ["a", "b"] rbm { units: 3 weight { file: "w.npy" } } }
    """)
    data = {"a": x[:, :2], "b": x[:, 2:]}
    result = model.set_data("a", data["a"]).set_data("b", data["b"]).fit(device="cpu", quiet=True)
    saved = Checkpoint(result.checkpoint)
    np.testing.assert_allclose(saved.predict("h", data, device="cpu"), sigmoid(x @ weight.T), 1e-5)
    np.testing.assert_allclose(sigmoid(saved.parameters()["h/visible_bias.b"]), x.mean(0)[2:], 1e-5)
