"""Tiny machines of every unit type, and their exact answers from a table of all their states."""

import itertools
import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.special import logsumexp

from mininet import Checkpoint, Model

STEP = 0.025  # of the grid that real units are integrated on
WORDS = 3


@dataclass(frozen=True)
class Layer:
    type: str
    size: int
    inputs: tuple = ()
    categories: int = 0
    deviation: float = 1
    learnt: bool = False

    @property
    def real(self):
        return self.type in ("GAUSSIAN", "RECTIFIED")

    @cached_property
    def support(self):
        """Every state, and the logarithm of how much it counts before any bias."""
        if self.type == "REPLICATED_SOFTMAX":
            texts = itertools.product(np.eye(self.size), repeat=WORDS)
            states, orders = np.unique([sum(x) for x in texts], axis=0, return_counts=True)
            return states, np.log(orders)
        values = {
            "BINARY": [[0], [1]],
            "SPIN": [[-1], [1]],
            "CATEGORICAL": np.eye(self.categories),
            "GAUSSIAN": np.arange(-12 + STEP * 5, 12, STEP * 10)[:, None],
            "RECTIFIED": np.arange(STEP / 2, 9, STEP)[:, None],
        }[self.type]
        sites = itertools.product(values, repeat=self.size // len(values[0]))
        states = np.array([np.concatenate(x) for x in sites], float)
        cell = self.size * math.log(values[1][0] - values[0][0]) if self.real else 0
        return states, cell - self.real * (states**2).sum(1) / 2

    def block(self):
        text = f"type: {self.type}" + f" categories: {self.categories}" * bool(self.categories)
        text += f" deviation: {self.deviation}" * (self.deviation != 1)
        return text + " learn_deviation: true" * self.learnt

    def coarse(self, states):
        """Real states fall in a few bins, whose edges are on the grid."""
        return np.floor(states).clip(-2, 2) if self.real else states.round()


class Tiny:
    """An rbm, or with more hidden layers, a dbm called "m"."""

    def __init__(self, **layers):
        draw = np.random.default_rng(len(layers))
        self.layers, self.axis = layers, {name: n for n, name in enumerate(layers)}
        self.visible = [name for name, x in layers.items() if not x.inputs]
        self.hidden = [name for name, x in layers.items() if x.inputs]
        self.edges = [(lower, upper) for upper in self.hidden for lower in layers[upper].inputs]
        self.top = self.hidden[0] if len(self.hidden) == 1 else "m"
        self.parameters = {name: draw.normal(size=x.size) * 0.5 for name, x in layers.items()}
        for edge in self.edges:
            shape = [layers[name].size for name in edge[::-1]]
            self.parameters[edge] = draw.normal(size=shape) * 0.6
        self.data = {}
        for name, x in ((name, layers[name]) for name in self.visible):
            states, measure = x.support
            odds = np.exp(measure - states @ self.parameters[name] / 2)
            self.data[name] = draw.choice(states, 8, p=odds / odds.sum()) * x.deviation
            if x.learnt:
                self.parameters[name, "log"] = math.log(x.deviation) + draw.normal(size=x.size) / 4

    def deviation(self, name):
        layer = self.layers[name]
        fixed = np.full(layer.size, math.log(layer.deviation))
        return np.exp(self.parameters.get((name, "log"), fixed))

    def table(self, **fixed):
        """Log weights, with an axis for each layer. `fixed` gives layers other supports."""
        supports = {name: x.support for name, x in self.layers.items()} | fixed
        total = 0
        for name, (states, measure) in supports.items():
            total = total + self._along(measure + states @ self.parameters[name], name)
        for lower, upper in self.edges:
            pairs = supports[lower][0] @ self.parameters[lower, upper].T @ supports[upper][0].T
            total = total + self._along(pairs, lower, upper)
        return total

    def log_z(self):
        return logsumexp(self.table())

    def marginal(self, *names, **fixed):
        table = self.table(**fixed)
        others = tuple(n for name, n in self.axis.items() if name not in names)
        return np.exp(table - logsumexp(table)).sum(others)

    def mean_field(self, **states):
        free = [name for name in self.layers if name not in states]
        states |= {name: np.zeros((8, self.layers[name].size)) for name in free}
        logs = {}
        for _, name in itertools.product(range(60 if len(free) > 1 else 1), free):
            support, measure = self.layers[name].support
            scores = self.field(name, states) @ support.T + measure
            logs[name] = scores - logsumexp(scores, 1, keepdims=True)
            states[name] = np.exp(logs[name]) @ support
        return states, logs

    def field(self, name, states):
        sent = [states[a] @ self.parameters[a, b].T for a, b in self.edges if b == name]
        sent += [states[b] @ self.parameters[a, b] for a, b in self.edges if a == name]
        return self.parameters[name] + sum(sent)

    def data_states(self):
        return {name: self.data[name] / self.deviation(name) for name in self.visible}

    def free_energy(self):
        """Of each row: exact for an rbm, and for a dbm that of the mean field."""
        states, logs = self.mean_field(**self.data_states())
        weight = sum(x @ self.parameters[name] for name, x in states.items())
        for a, b in self.edges:
            weight += (states[a] @ self.parameters[a, b].T * states[b]).sum(1)
        for name, own in logs.items():
            weight += (np.exp(own) * (self.layers[name].support[1] - own)).sum(1)
        for name in (name for name in self.visible if self.layers[name].real):
            weight -= (states[name] ** 2 / 2 + np.log(self.deviation(name))).sum(1)
        return -weight

    def log_likelihood(self):
        return -self.free_energy().mean() - self.log_z()

    @cached_property
    def gradient(self):
        """Of the log-likelihood, by finite differences."""
        found, before = {}, self.log_likelihood()
        for key, array in self.parameters.items():
            found[key] = np.zeros(array.shape)
            for index in np.ndindex(array.shape):
                kept, array[index] = array[index], array[index] + 1e-6
                found[key][index] = (self.log_likelihood() - before) / 1e-6
                array[index] = kept
        return found

    def model(self, rows=8, steps=0, rate=1, sampler="", joined=True):
        text = "precision: FLOAT64" + "".join(f' data {{ name: "{x}" }}' for x in self.visible)
        for name in self.hidden:
            layer, own = self.layers[name], self.parameters
            arrays = {
                "weight": np.hstack([own[x, name] for x in layer.inputs]),
                "bias": own[name],
                "visible_bias": np.hstack([own[x] for x in layer.inputs]),
            }
            if any(self.layers[x].learnt for x in layer.inputs):
                arrays["log_deviation"] = np.log(np.hstack(list(map(self.deviation, layer.inputs))))
            block = f"units: {layer.size} hidden {{ {layer.block()} }}"
            for field, array in arrays.items():
                np.save(f"{name}_{field}.npy", array)
                block += f' {field} {{ file: "{name}_{field}.npy" }}'
            for x in set(layer.inputs) & set(self.visible):
                block += f' visible {{ name: "{x}" {self.layers[x].block()} }}'
            text += f'\nlayer {{ name: "{name}" input: {list(layer.inputs)} rbm {{ {block} }} }}'
        if joined and self.top == "m":
            text += f'layer {{ name: "m" input: {self.hidden} dbm {{ mean_field_steps: 40 }} }}'
        text += f"""stage {{ objective: "{self.top if joined else self.hidden[-1]}" solver {{
            steps: {steps} batch_size: {rows} learning_rate: {rate} sampler {{ {sampler} }}
        }} }}"""
        model = Model.from_text(text)
        for name, x in self.data.items():
            model.set_data(name, np.tile(x, (rows // 8, 1)))
        return model

    def saved(self, rows=8, **options):
        saved = Checkpoint(self.model(rows, **options).fit(device="cpu", quiet=True).checkpoint)
        for name, x in self.data.items():
            saved.set_data(name, x)
        return saved

    def changes(self, checkpoint):
        new, found = Checkpoint(checkpoint).parameters(), {}

        def of(field, lower, upper):
            return new.get(f"{upper}/{field}.{lower}", new.get(f"{upper}/{field}"))

        for name, layer in self.layers.items():
            above = [upper for lower, upper in self.edges if lower == name]
            biases = [of("visible_bias", name, upper) for upper in above]
            found[name] = np.mean(biases + [new.get(f"{name}/bias")] * bool(layer.inputs), 0)
            found |= {(name, upper): of("weight", name, upper) for upper in above}
            if layer.learnt:
                found[name, "log"] = of("log_deviation", name, above[0])
        return {key: found[key] - old for key, old in self.parameters.items()}

    def assert_follows(self, drawn, **fixed):
        """A chi-squared test of the joint distribution of some layers' states."""
        names = [name for name in self.layers if name in drawn]
        wanted, found = self.marginal(*names, **fixed), []
        for axis, name in enumerate(names):
            layer = self.layers[name]
            support = layer.coarse(fixed.get(name, layer.support)[0])
            both = np.vstack([support, layer.coarse(drawn[name])]) + 0.0
            bins, which = np.unique(both, axis=0, return_inverse=True)
            members = np.eye(len(bins))[which.ravel()[: len(support)]]
            wanted = np.moveaxis(np.tensordot(wanted, members, (axis, 0)), -1, axis)
            found.append(which.ravel()[len(support) :])
        counts = np.zeros(wanted.shape)
        np.add.at(counts, tuple(found), 1)
        wanted *= counts.sum()
        assert not counts[wanted == 0].any()
        common = wanted >= 5
        freedom, chi = common.sum() - 1, ((counts - wanted)[common] ** 2 / wanted[common]).sum()
        assert freedom >= 1
        assert chi < freedom + 5 * math.sqrt(2 * freedom)

    def _along(self, array, *names):
        shape = np.ones(len(self.layers), int)
        shape[[self.axis[name] for name in names]] = array.shape
        return array.reshape(shape)


BITS = Layer("BINARY", 3)


def over(visible, kind="BINARY", size=3, **settings):
    return Tiny(v=visible, h=Layer(kind, size, ("v",), **settings))


MACHINES = {
    "binary": over(BITS),
    "spin": over(Layer("SPIN", 3), "SPIN", 2),
    "gaussian": over(Layer("GAUSSIAN", 2, deviation=0.5)),
    "gaussian, learnt": over(Layer("GAUSSIAN", 2, deviation=2, learnt=True)),
    "gaussian hidden": over(BITS, "GAUSSIAN", 2),
    "rectified": over(Layer("RECTIFIED", 1, deviation=0.5, learnt=True)),
    "rectified hidden": over(BITS, "RECTIFIED", 1),
    "categorical": over(Layer("CATEGORICAL", 6, categories=3)),
    "categorical hidden": over(BITS, "CATEGORICAL", 6, categories=3),
    "words": over(Layer("REPLICATED_SOFTMAX", 3)),
    "labelled dbm": Tiny(
        v=BITS,
        label=Layer("CATEGORICAL", 3, categories=3),
        h1=Layer("SPIN", 2, ("v",)),
        h2=Layer("BINARY", 2, ("h1", "label")),
    ),
    "multimodal dbm": Tiny(
        image=Layer("GAUSSIAN", 1, deviation=2, learnt=True),
        text=Layer("REPLICATED_SOFTMAX", 2),
        seen=Layer("BINARY", 2, ("image",)),
        read=Layer("BINARY", 2, ("text",)),
        joint=Layer("RECTIFIED", 1, ("seen", "read")),
    ),
}
