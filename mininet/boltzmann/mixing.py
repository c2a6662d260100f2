"""Checks whether the chains behind some samples have mixed. Passing does not prove it.

Both checks look at the first three principal components of the hidden units' means.

For chains that start from noise, 128 more pairs of chains run for as long, one from noise and one
from a training row. The check fails if the pairs' differences at the end have a correlation above
0.35 with their differences halfway. If the training rows cannot be read, the checkpoint's
persistent chains take their place, or else more noise.

Along a trajectory, populations that were given the same row are compared. The check fails if their
log Z has a standard deviation above 1, or if over a tenth of the variance lies between populations,
beyond what chance gives.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

import numpy as np

from mininet.backends.base import Planner
from mininet.boltzmann.chains import quotient
from mininet.boltzmann.conditioned import Conditioned
from mininet.boltzmann.contrastive import data_states
from mininet.boltzmann.long_chains import LongChains
from mininet.boltzmann.machine import machines_of
from mininet.boltzmann.missing import stage_of
from mininet.checkpoints.checkpoint import Saved
from mininet.checkpoints.running import running
from mininet.compiler import Array, ops
from mininet.compiler.random import site_key
from mininet.data.feed import Feed
from mininet.data.sources.datasets import Datasets
from mininet.errors import InputError, silently
from mininet.runtime import CheckedModel, Task, tasks
from mininet.schema import Stage

PAIRS = 128
_START = "scratch/start/"  # the number of a group follows
_COMPONENTS = 3
_MOST_MEMORY = 0.35  # a correlation, which is 4 standard errors for this many pairs
_MOST_SPREAD = 0.1  # the share of the variance that may lie between populations
_MOST_LOG_Z_DEVIATION = 1


def data_starts(
    model: CheckedModel, datasets: Datasets, saved: Saved, stage: Stage, name: str, device: str
) -> dict[str, Array]:
    """Return states where the data is: training rows, or else the saved chains, or else none."""
    machine = machines_of(model.shape_net)[name]
    second, found = machine.sides[1], list[Array]()

    def compile_tasks(model: CheckedModel, planner: Planner) -> Iterator[Task]:
        own = stage_of(model, model.stages[index], name)
        feed = datasets.feed(own, own.reads, "train")
        feed = replace(feed, order_key=site_key(0, "starts"), count=min(PAIRS, feed.rows))
        states = data_states(machines_of(tasks.one_pass(model, feed, [name]))[name], sampler)
        outputs = tasks.outputs({str(i): states[i] for i in second})
        yield tasks.pass_task(model, outputs, feed, {}, planner)

    index, sampler = model.stages.index(stage), stage.solver.sampler
    with suppress(InputError), running(model, saved, compile_tasks, device, silently) as executor:
        batches = executor.predict(next(iter(executor.plan.slots)), *map(str, second))
        found = [np.concatenate(x) for x in zip(*batches, strict=True)]
    if not found:
        with suppress(InputError, KeyError):
            chains = saved.read({x: saved.shapes[x] for x in map(machine.chain_name, second)})
            found = [x[:, 0] if x.ndim == 3 else x for x in chains.values()]  # 3 under tempering
    spread = (x[np.arange(PAIRS) * len(x) // PAIRS] for x in found)
    return {f"{_START}{i}": x for i, x in zip(second, spread, strict=False)}


def pairs_task(
    model: CheckedModel,
    batch: Conditioned,
    feed: Feed,
    starts: Mapping[str, Array],
    sweeps: int,
    planner: Planner,
) -> Task:
    """Return a task that runs two chains for each row: from noise, and from one of `starts`.

    It gives the difference between their features halfway, and at the end.
    """
    chains, start, rows = LongChains(sweeps), batch.noise(), batch.rows.shape[0]
    chain = ops.position("row", (rows,)) + batch.machine.batch.first_row
    pair = quotient(chain, 2)
    is_second = ops.cast(ops.reshape(chain - pair * 2, (rows, 1)), model.dtype)
    for i in batch.machine.sides[1] if starts else ():
        table = ops.slot(f"{_START}{i}", (PAIRS, start[i].shape[1]), model.dtype)
        start[i] += (ops.gather(table, ops.minimum(pair, PAIRS - 1)) - start[i]) * is_second
    states = chains.all_carried(start)
    signed = batch.features(states) * (is_second * 2 - 1)
    apart = ops.reduce("sum", ops.regroup(signed, (rows // 2, 2, signed.shape[1])), 1, 2)
    results = {"halfway": chains.halfway(apart), "end": apart}
    return chains.task(model, feed, batch.sweep(chains, states), results, planner)


def doubt_of_pairs(halfway: Array, end: Array) -> str | None:
    """Chains that mix forget, so how two differ halfway says nothing of how they differ later."""
    axes = principal_axes(np.vstack([halfway, end]))
    then, now = halfway @ axes, end @ axes
    sizes = np.sqrt((then * then).sum(axis=0) * (now * now).sum(axis=0))
    memory = float(((then * now).sum(axis=0) / (sizes + 1e-9)).max())
    if memory <= _MOST_MEMORY:
        return None
    return f"where they end has a correlation of {memory:.2f} with where they were halfway"


def doubt_of_populations(by_row: Sequence[tuple[Array, Array]]) -> str | None:
    """Compare independent populations that were given the same row.

    Each row has their log Z, and their features as [populations, chains, units].
    """
    logs = [x[:, None] for x, _ in by_row]
    if (deviation := float(np.sqrt(_pooled_variance(logs)[0]))) > _MOST_LOG_Z_DEVIATION:
        return f"independent populations differ by {deviation:.1f} nats in log Z"
    centred = [x - x.mean(axis=(0, 1), dtype=float) for _, x in by_row]
    every = np.vstack([x.reshape(-1, x.shape[2]) for x in centred])
    axes = principal_axes(every)
    between = _pooled_variance([x.mean(axis=1) @ axes for x in centred])
    spread = float((between / ((every @ axes).var(axis=0) + 1e-9)).max())
    if spread <= _MOST_SPREAD + 1 / centred[0].shape[1]:
        return None
    return f"independent populations' means differ by {spread**0.5:.2f} standard deviations"


def _pooled_variance(samples: Sequence[Array]) -> Array:
    squares: Array = np.sum([x.var(axis=0) * len(x) for x in samples], axis=0)
    return squares / sum(len(x) - 1 for x in samples)


def principal_axes(rows: Array) -> Array:
    """Return as columns the few directions in which the rows are largest, by subspace iteration."""
    axes = np.random.default_rng(0).standard_normal((rows.shape[1], _COMPONENTS + 5))
    for _ in range(10):
        axes = np.linalg.qr(rows.T @ (rows @ axes))[0]
    found: Array = axes @ np.linalg.svd(rows @ axes, full_matrices=False)[2][:_COMPONENTS].T
    return found
