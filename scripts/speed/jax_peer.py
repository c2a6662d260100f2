"""JAX at its best: many steps in one `scan`, compiled whole."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count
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
        yield _steps(given, together=3 if device == "cpu" else 100)
        if device == "cpu":
            yield replace(_steps(given, 3, "unsafe_rbg"), name="JAX, with unsafe_rbg")
    elif given.kind == "annealing":
        with jax.default_matmul_precision("float32"):
            trial = _annealing(given)
        yield trial


def _steps(given: Given, together: int, generator: str = "threefry2x32") -> Trial:
    solver, machine, net = given.model.solver, maths.Machine(given, Jax()), maths.Net(given, Jax())

    def gradients(
        p: Arrays, chains: Arrays, batch: list[Any], uniform: Uniform, compared: bool = False
    ) -> Any:
        if given.kind == "machine":
            data = batch[0].reshape(len(batch[0]), -1)
            found, chains = machine.gradients(p, chains, data, uniform, compared)
        else:
            found = jax.grad(lambda free: net(free, batch, uniform))(p)
        return {
            name: x + maths.decay_of(given, name) * p[name] for name, x in found.items()
        }, chains

    def step(tables: list[Any], state: Any, key: Any) -> tuple[Any, None]:
        p, speeds, chains = state
        keys, numbers = jax.random.split(key, 3 + 3 * solver.sampler.gibbs_steps), count(1)
        rows = jax.random.randint(keys[0], (solver.batch_size,), 0, len(tables[0]))

        def fresh(layer: str, role: str, sweep: int | None, shape: tuple[int, ...]) -> Any:
            return jax.random.uniform(keys[next(numbers)], shape)

        found, chains = gradients(p, chains, [table[rows] for table in tables], fresh)
        speeds = {name: solver.momentum * speeds[name] + x for name, x in found.items()}
        p = p | {name: p[name] - solver.learning_rate * x for name, x in speeds.items()}
        return (p, speeds, chains), None

    def scan(tables: list[Any], state: Any, key: Any) -> tuple[Any, Any]:
        keys = jax.random.split(key, 1 + together)
        return lax.scan(lambda state, key: step(tables, state, key), state, keys[1:])[0], keys[0]

    p, chains, tables = jax.tree.map(jnp.asarray, (given.parameters, given.others, given.tables))
    first = [table[given.first_batch] for table in given.tables]
    outputs, _ = jax.jit(lambda *x: gradients(x[0], x[1], x[2], maths.first_draws(given), True))(
        p, chains, first
    )
    compiled, carried = jax.jit(scan), [(p, jax.tree.map(jnp.zeros_like, outputs), chains)]
    carried.append(jax.random.key(0, impl=generator))

    def run() -> None:
        carried[:] = compiled(tables, *carried)

    seconds = timer(run, lambda: jax.block_until_ready(carried), together)
    return Trial(NAME, jax.tree.map(np.asarray, outputs), seconds)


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
