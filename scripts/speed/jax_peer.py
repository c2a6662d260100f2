"""JAX at its best: many steps in one `scan`, compiled whole."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

import jax
import numpy as np
from jax import lax
from jax import numpy as jnp

from speed import maths
from speed.maths import Arrays, Uniform
from speed.works import AIS_RUNS, AIS_SWEEPS, Given, Trial, timer

NAME = "JAX, jit over scan"


class Jax:
    sigmoid, softplus = staticmethod(jax.nn.sigmoid), staticmethod(jax.nn.softplus)
    relu, log = staticmethod(jax.nn.relu), staticmethod(jnp.log)
    softmax, one_hot = staticmethod(jax.nn.softmax), staticmethod(jax.nn.one_hot)

    def __init__(self, narrow: str = "float32") -> None:
        self._narrow = narrow  # the type of the operands of a sweep's products

    def narrowed(self, x: Any) -> Any:
        return x.astype(self._narrow)

    def sent(self, states: Any, weight: Any) -> Any:
        return jnp.dot(
            self.narrowed(states), self.narrowed(weight), preferred_element_type="float32"
        )

    def loop(self, count: int, body: Callable[[Any, Any], Any], state: Any) -> Any:
        if count < maths.MOST_UNROLLED:
            return maths.plain_loop(count, body, state)
        return lax.fori_loop(0, count, body, state, unroll=5)

    def batch_norm(self, x: Any, weight: Any, bias: Any) -> Any:
        raise NotImplementedError("PyTorch is the peer on convnets")

    def number(self, truth: Any) -> Any:
        return truth.astype("float32")

    def dense(self, x: Any, weight: Any, bias: Any) -> Any:
        return x @ weight.T + bias

    def conv(self, x: Any, weight: Any, bias: Any, stride: int, pad: int) -> Any:
        maps = lax.conv_general_dilated(x, weight, (stride, stride), [(pad, pad)] * 2)
        return maps + bias[:, None, None]

    def max_pool(self, x: Any, kernel: int, stride: int, pad: int, round_up: bool) -> Any:
        assert not pad and not round_up
        sizes, strides = (1, 1, kernel, kernel), (1, 1, stride, stride)
        return lax.reduce_window(x, -np.inf, lax.max, sizes, strides, "VALID")

    def concat(self, parts: list[Any]) -> Any:
        return jnp.concatenate(parts, 1)

    def cross_entropy(self, logits: Any, labels: Any) -> Any:
        chosen = jax.nn.one_hot(labels, logits.shape[1])
        return -(jax.nn.log_softmax(logits) * chosen).sum(1).mean()


def trials(given: Given, device: str) -> Iterator[Trial]:
    if given.kind in ("machine", "net"):
        types = (
            ["float32", "float16"] if given.kind == "machine" and device != "cpu" else ["float32"]
        )
        variants = [(x, y) for x in types for y in ("threefry2x32", "unsafe_rbg")]
        # Long steps need no more together, and a round would outlast its length.
        long = given.model.solver.batch_size * given.model.solver.sampler.gibbs_steps > 5000
        steps = [_Steps(given, 3 if device == "cpu" else 10 if long else 100, *x) for x in variants]
        with ThreadPoolExecutor() as workers:
            compiled = list(workers.map(_Steps.compiled, steps))
        outputs = {x: steps[2 * n].first_gradients() for n, x in enumerate(types)}
        for (narrow, generator), each, scan in zip(variants, steps, compiled, strict=True):
            yield Trial(f"JAX, {narrow}, {generator}", outputs[narrow], each.timed(scan))
    elif given.kind == "annealing":
        with jax.default_matmul_precision("float32"):
            trial = _annealing(given)
        yield trial


class _Steps:
    def __init__(self, given: Given, together: int, narrow: str, generator: str) -> None:
        self._given, self._together = given, together
        self._machine, self._net = maths.Machine(given, Jax(narrow)), maths.Net(given, Jax())
        arrays = given.parameters, given.others, given.tables
        p, chains, self._tables = jax.tree.map(jnp.asarray, arrays)
        self._start = (p, jax.tree.map(jnp.zeros_like, p), chains)
        self._key = jax.random.key(0, impl=generator)

    def first_gradients(self) -> Arrays:
        (p, _, chains), given = self._start, self._given
        batch = [table[given.first_batch] for table in self._tables]
        found, _ = self._gradients(p, chains, batch, maths.first_draws(given), compared=True)
        return {name: np.asarray(x) for name, x in found.items()}

    def compiled(self) -> Any:
        def scan(tables: list[Any], state: Any, key: Any) -> tuple[Any, Any]:
            keys = jax.random.split(key, 1 + self._together)
            return lax.scan(partial(self._step, tables), state, keys[1:])[0], keys[0]

        return jax.jit(scan).lower(self._tables, self._start, self._key).compile()

    def timed(self, scan: Any) -> Callable[[float], float]:
        carried = [self._start, self._key]

        def run() -> None:
            carried[:] = scan(self._tables, *carried)

        return timer(run, lambda: jax.block_until_ready(carried), self._together)

    def _gradients(
        self, p: Arrays, chains: Arrays, batch: list[Any], uniform: Uniform, compared: bool = False
    ) -> tuple[Arrays, Arrays]:
        if self._given.kind == "machine":
            data = batch[0].reshape(len(batch[0]), -1)
            found, chains = self._machine.gradients(p, chains, data, uniform, compared)
        else:
            found = jax.grad(lambda free: self._net(free, batch, uniform))(p)
        return {
            name: x + maths.decay_of(self._given, name) * p[name] for name, x in found.items()
        }, chains

    def _step(self, tables: list[Any], state: Any, key: Any) -> tuple[Any, None]:
        (p, speeds, chains), solver = state, self._given.model.solver
        roles: dict[tuple[str, str], int] = {}
        keys = jax.random.split(key, (solver.sampler.gibbs_steps, 4))
        rows = jax.random.randint(keys[0, 0], (solver.batch_size,), 0, len(tables[0]))

        def fresh(layer: str, role: str, sweep: int | None, shape: tuple[int, ...]) -> Any:
            own = keys[
                0 if sweep is None else sweep, roles.setdefault((layer, role), len(roles) + 1)
            ]
            return (jax.random.normal if role == maths.NORMAL else jax.random.uniform)(own, shape)

        found, chains = self._gradients(p, chains, [table[rows] for table in tables], fresh)
        speeds = speeds | {name: solver.momentum * speeds[name] + x for name, x in found.items()}
        p = p | {name: p[name] - solver.learning_rate * speeds[name] for name in found}
        return (p, speeds, chains), None


def _annealing(given: Given) -> Trial:
    def anneal(p: Arrays, base: Arrays, start: Arrays, key: Any) -> Any:
        def sweep(state: Arrays, key: Any) -> tuple[Arrays, None]:
            keys = iter(jax.random.split(key))
            return maths.annealing_sweep(
                Jax(), p, base, state, lambda shape: jax.random.uniform(next(keys), shape)
            ), None

        return lax.scan(sweep, start, jax.random.split(key, AIS_SWEEPS))[0]["logs"]

    arrays = (given.parameters, given.others, maths.annealing_start(given, AIS_RUNS))
    arguments = (*jax.tree.map(jnp.asarray, arrays), jax.random.key(0))
    compiled = jax.jit(anneal).lower(*arguments).compile()
    seconds = timer(lambda: compiled(*arguments).block_until_ready(), lambda: None, AIS_SWEEPS)
    return Trial(NAME, {"gain": np.asarray(compiled(*arguments)).mean()}, seconds)
