"""The work itself, written once for both peers. Parameters have mininet's names and shapes."""

from collections.abc import Callable
from typing import Any, NamedTuple, Protocol

import numpy as np

from mininet.compiler.ops import Array
from mininet.compiler.random import site_key, subkey, uniform_array
from mininet.schema.graph import kind_of
from speed.works import AIS_SWEEPS, Given

Arrays = dict[str, Any]
# (layer, role, sweep or None, shape): numbers from 0 to 1, or for the role NORMAL, Gaussian ones.
Uniform = Callable[[str, str, int | None, tuple[int, ...]], Any]
NORMAL = "normal"
MOST_UNROLLED = 25  # sweeps; more would take the peers minutes to compile


class Library(Protocol):
    def narrowed(self, x: Any) -> Any: ...
    def sent(self, states: Any, weight: Any) -> Any: ...
    def loop(self, count: int, body: Callable[[Any, Any], Any], state: Any) -> Any: ...
    def batch_norm(self, x: Any, weight: Any, bias: Any) -> Any: ...
    def sigmoid(self, x: Any) -> Any: ...
    def softplus(self, x: Any) -> Any: ...
    def relu(self, x: Any) -> Any: ...
    def number(self, truth: Any) -> Any: ...
    def log(self, x: Any) -> Any: ...
    def softmax(self, x: Any) -> Any: ...
    def one_hot(self, numbers: Any, classes: int) -> Any: ...
    def dense(self, x: Any, weight: Any, bias: Any) -> Any: ...
    def conv(self, x: Any, weight: Any, bias: Any, stride: int, pad: int) -> Any: ...
    def max_pool(self, x: Any, kernel: int, stride: int, pad: int, round_up: bool) -> Any: ...
    def concat(self, parts: list[Any]) -> Any: ...
    def cross_entropy(self, logits: Any, labels: Any) -> Any: ...


def first_draws(given: Given) -> Uniform:
    """mininet's own in its first step, so that the outputs can be compared."""

    def uniform(layer: str, role: str, sweep: int | None, shape: tuple[int, ...]) -> Array:
        key = site_key(given.model.seed, layer, "gibbs/pixels" if role == NORMAL else role)
        key = key if sweep is None else subkey(key, sweep)
        keys = [subkey(~key % 2**64, part) for part in range(2)] if role == NORMAL else [key]
        found, *angle = (uniform_array(subkey(x, 0), tuple(shape)) for x in keys)
        if angle:
            found = np.sqrt(-2 * np.log(found)) * np.cos(2 * np.pi * angle[0])
        return found.astype(np.float32)

    return uniform


def plain_loop(count: int, body: Callable[[Any, Any], Any], state: Any) -> Any:
    for n in range(count):
        state = body(n, state)
    return state


class Machine:
    """An RBM with CD or persistent chains, or a DBM of two hidden layers with persistent chains."""

    def __init__(self, given: Given, library: Library) -> None:
        top = given.model.layer[-1]
        self._library, self._name, self._mean_field_steps = (
            library,
            top.name,
            top.dbm.mean_field_steps,
        )
        self._sweeps = given.model.solver.sampler.gibbs_steps
        self._letters = max((x.categories for x in top.rbm.visible), default=0)
        self._gaussian = any(x.type == x.GAUSSIAN for x in top.rbm.visible)

    def gradients(
        self, p: Arrays, chains: Arrays, data: Any, uniform: Uniform, compared: bool
    ) -> tuple[Arrays, Arrays]:
        """Return the gradients and the new chains.

        A step that is `compared` with mininet's must draw a number for each letter, as it does.
        Timed steps draw one for each site, which is faster for the peers.
        """

        def letters(sweep: int, field: Any) -> Any:
            sites, log = field.reshape(len(field), -1, self._letters), self._library.log
            shape = field.shape if compared else sites.shape[:2]
            luck = uniform(self._name, "gibbs/pixels", sweep, shape).reshape(*sites.shape[:2], -1)
            if compared:
                chosen = (sites - log(-log(luck))).argmax(-1)
            else:
                chosen = (self._library.softmax(sites).cumsum(-1)[..., :-1] < luck).sum(-1)
            return self._library.one_hot(chosen, self._letters).reshape(field.shape)

        def sample(group: str, sweep: int, field: Any) -> Any:
            if self._letters and group == "pixels":
                return letters(sweep, field)
            if self._gaussian and group == "pixels":
                return field + uniform(self._name, NORMAL, sweep, field.shape)
            luck = uniform(self._name, f"gibbs/{group}", sweep, field.shape)
            return self._library.number(luck < self._library.sigmoid(field))

        sigmoid, lower, bias = self._library.sigmoid, p["h1/weight"], p["h1/bias"]
        from_data, sent, narrowed = data @ lower.T, self._library.sent, self._library.narrowed

        def pixels(n: int, middle: Any) -> Any:
            return sample("pixels", n, sent(middle, lower) + p["h1/visible_bias"])

        def onward(n: int, middle: Any) -> Any:
            return narrowed(sample("h1", n + 1, sent(pixels(n, middle), lower.T) + bias))

        if "h2/weight" not in p:
            first = sigmoid(field := from_data + bias)
            field = sent(chains["pixels"], lower.T) + bias if chains else field
            loop, last = plain_loop if compared else self._library.loop, self._sweeps - 1
            bottom = pixels(last, loop(last, onward, narrowed(sample("h1", 0, field))))
            middle, sums, chains = (
                sigmoid(bottom @ lower.T + bias),
                {},
                chains and {"pixels": bottom},
            )
        else:
            upper, top_bias, fixed_field = p["h2/weight"], p["h2/bias"], from_data + bias
            second = sigmoid(sigmoid(2 * from_data + bias) @ upper.T + top_bias)
            for _ in range(self._mean_field_steps):
                first = sigmoid(fixed_field + sent(second, upper))
                second = sigmoid(sent(first, upper.T) + top_bias)
            bottom, top = chains["pixels"], chains["h2"]
            for n in range(self._sweeps):
                middle = sample("h1", n, sent(bottom, lower.T) + sent(top, upper) + bias)
                bottom, top = pixels(n, middle), sample("h2", n, sent(middle, upper.T) + top_bias)
            sums = {
                "h2/weight": top.T @ middle - second.T @ first,
                "h2/bias": (top - second).sum(0),
            }
            chains = {"pixels": bottom, "h2": top}
        sums["h1/weight"] = middle.T @ bottom - first.T @ data
        sums |= {"h1/bias": (middle - first).sum(0), "h1/visible_bias": (bottom - data).sum(0)}
        return {name: total / len(data) for name, total in sums.items()}, chains


def annealing_sweep(
    library: Library, p: Arrays, base: Arrays, state: Arrays, uniform: Callable[[Any], Any]
) -> Arrays:
    """The state is the `pixels`, the runs' `logs` and the sweeps that are `done`."""
    pixels, weight = state["pixels"], p["h1/weight"]
    before, after = state["done"] / AIS_SWEEPS, (state["done"] + 1) / AIS_SWEEPS
    shift = p["h1/visible_bias"] - base["pixels"]
    pull = pixels @ weight.T + (p["h1/bias"] - base["h1"])
    field = base["h1"] + after * pull
    summed_out = library.softplus(field) - library.softplus(base["h1"] + before * pull)
    gain = summed_out.sum(1) + (pixels * shift).sum(1) / AIS_SWEEPS
    hidden = library.number(uniform(field.shape) < library.sigmoid(field))
    mean = library.sigmoid(base["pixels"] + after * (hidden @ weight + shift))
    pixels = library.number(uniform(mean.shape) < mean)
    return {"pixels": pixels, "logs": state["logs"] + gain, "done": state["done"] + 1}


def annealing_start(given: Given, runs: int) -> Arrays:
    odds = np.random.default_rng(0).logistic(size=(runs, len(given.others["pixels"])))
    start = {"pixels": odds < given.others["pixels"], "logs": np.zeros(runs), "done": 0}
    return {name: np.array(x, np.float32) for name, x in start.items()}


class _Layer(NamedTuple):
    """In plain values, which a compiler can trace."""

    name: str
    kind: str
    inputs: tuple[str, ...]
    settings: tuple[Any, ...]
    relu: bool

    @classmethod
    def of(cls, layer: Any) -> "_Layer":
        conv, pool = layer.conv, layer.pool
        kind = "average" if pool.whole_image else kind_of(layer)
        kernel, pad = max(pool.kernel, default=0), max(pool.pad, default=0)
        settings = {
            "conv": (max(conv.stride, default=1), max(conv.pad, default=0)),
            "pool": (kernel, max(pool.stride, default=kernel), pad, pool.round_up),
            "dropout": (layer.dropout.rate,),
        }.get(kind, ())
        return cls(layer.name, kind, tuple(layer.input), settings, bool(layer.activation))


class Net:
    """A feed-forward model file, up to its loss."""

    def __init__(self, given: Given, library: Library) -> None:
        self._library, self._data = library, [block.name for block in given.model.data]
        self._layers = [_Layer.of(x) for x in given.model.layer if kind_of(x) != "softmax"]

    def __call__(self, p: Arrays, batch: list[Any], uniform: Uniform) -> Any:
        library, values = self._library, dict(zip(self._data, batch, strict=True))
        for name, kind, inputs, settings, relu in self._layers:
            x, own = values[inputs[0]], (p.get(name + "/weight"), p.get(name + "/bias"))
            if kind == "conv":
                x = library.conv(x, *own, *settings)
            elif kind == "pool":
                x = library.max_pool(x, *settings)
            elif kind == "average":
                x = x.mean((2, 3))
            elif kind == "dense":
                x = library.dense(x.reshape(len(x), -1), *own)
            elif kind == "dropout":
                kept = library.number(uniform(name, "mask", None, x.shape) > settings[0])
                x = x * kept / (1 - settings[0])
            elif kind == "batch_norm":
                x = library.batch_norm(x, *own)
            elif kind == "add":
                x = x + values[inputs[1]]
            elif kind == "concat":
                x = library.concat([values[each] for each in inputs])
            else:
                x = library.cross_entropy(x, values[inputs[1]])
            values[name] = library.relu(x) if relu else x
        return x


def decay_of(given: Given, name: str) -> float:
    return given.model.solver.weight_decay if name.endswith("weight") else 0
