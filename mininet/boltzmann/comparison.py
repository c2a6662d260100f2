"""Compares a machine's samples with its training rows, beside what held-out rows score."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from mininet.backends.base import Planner
from mininet.boltzmann import stack
from mininet.boltzmann.machine import Group, machines_of
from mininet.boltzmann.missing import Missing, chosen_machine, stage_of
from mininet.boltzmann.mixing import principal_axes
from mininet.boltzmann.units import Categorical, Real
from mininet.checkpoints.checkpoint import Saved
from mininet.checkpoints.running import running
from mininet.compiler import Array, ops
from mininet.data import readers
from mininet.data.readers import labels
from mininet.data.readers.request import Known, Request
from mininet.data.rows import Rows
from mininet.data.sources.datasets import Datasets
from mininet.data.table import Table
from mininet.errors import InputError, Say, listed
from mininet.runtime import CheckedModel, Task, tasks
from mininet.schema import pb
from mininet.schema.data_blocks import categories, letters

_HELD_OUT = ("test", "validation")
_MOST_ROWS, _MOST_VALUES = 20_000, 1 << 25  # of each set
_MOST_COLUMNS = 3000  # whose pairs are compared
_NEIGHBOURS = 1000  # the rows of a set whose nearest training row is found


@dataclass(frozen=True)
class _Set:
    rows: Array
    weights: Array  # they add up to 1

    @cached_property
    def mean(self) -> Array:
        found: Array = self.weights @ self.rows
        return found

    def centred(self, columns: Array | slice = slice(None)) -> Array:
        """Return rows whose product with themselves is the covariance."""
        found: Array = (self.rows[:, columns] - self.mean[columns]) * np.sqrt(self.weights)[:, None]
        return found.astype(np.float32)


@dataclass(frozen=True)
class Comparison:
    result: dict[str, Any]
    projections: dict[str, Array]  # of each set on the training rows' principal components


def compare(
    model: CheckedModel,
    datasets: Datasets,
    saved: Saved,
    samples: str | Array,
    layer: str | None,
    named: str | None,
    split: str | None,
    device: str,
    say: Say,
) -> Comparison:
    """`split` has the held-out rows. By default it is the test or validation split, if any."""
    name, stage = chosen_machine(model, saved, named, [layer] if layer else [])
    index, stage = model.stages.index(stage), stage_of(model, stage, name)
    leaves = {x.name: x for x in stack.leaves(machines_of(model.shape_net)[name])}
    if not (layer := layer or next((x for x in model.graph.data if x in leaves), None)):
        raise InputError(f'"{name}" models only {listed(leaves)}, which is not data to compare.')
    held = (x for x in _HELD_OUT if all(datasets.has(stage, y, x) for y in stage.reads))
    split, group = split or next(held, None), leaves[layer]
    most = max(2, min(_MOST_ROWS, _MOST_VALUES // group.bias.size))
    sets = {"samples": _read(datasets, stage.data[layer], group, samples, most)}

    def compile_tasks(model: CheckedModel, planner: Planner) -> Iterator[Task]:
        stage = stage_of(model, model.stages[index], name)
        for count, each in [(2**62, "train"), *([(most, split)] if split else [])]:
            feed = datasets.sample_feed(stage, count, each)
            (table,) = (x.table for x in feed.inputs if x.settings.name == layer)
            if table.lacks_cells:
                remedy = f"Give whole rows to compare with: --data {layer}.{each}=PATH."
                raise InputError(f"{table.label} has missing cells. {remedy}")
            net = tasks.one_pass(model, feed, [name])
            x, noise = net.values[layer], net.batch.noise(layer, f"compare/{each}")
            x = ops.reshape(group.units.rounded(ops.flatten(x), noise), x.shape)
            x = Missing(name, {}).as_stored(model, stage, layer, x)
            weights = net.batch.weights or ops.constant(1, x.dtype, x.shape[:1], rows=True)
            outputs = tasks.outputs({"rows": ops.flatten(x), "weights": ops.flatten(weights)})
            yield tasks.pass_task(model, outputs, feed, {}, planner)

    with running(model, saved, compile_tasks, device, say) as executor:
        training, *others = executor.plan.slots
        if split:
            sets["held_out"] = _first(executor.predict(others[0], "rows", "weights"), most)
        data = _first(executor.predict(training, "rows", "weights"), most)
        scale = np.ones(group.bias.size)
        if isinstance(group.units, Real):  # so that no column counts for more by its units
            scale = 1 / np.where((spread := data.rows.std(axis=0)) > 0, spread, 1)
        data = _Set(data.rows * scale, data.weights)
        sets = {key: _Set(x.rows * scale, x.weights) for key, x in sets.items()}
        every = (x * scale for (x,) in executor.predict(training, "rows"))
        nearest = _nearest(sets, data.mean, every)

    axes, width = principal_axes(data.centred()), _site_width(group)
    projections = {key: (x.rows - data.mean) @ axes for key, x in {"train": data, **sets}.items()}
    result: dict[str, Any] = {"machine": name, "layer": layer, "split": split, "held_out": None}
    covariances = _covariances(data, width)
    for key, x in sets.items():
        pairs = zip(projections[key].T, projections["train"].T, strict=True)
        result[key] = {
            "rows": len(x.rows),
            "mean_error": float(np.sqrt(np.mean((x.mean - data.mean) ** 2))),
            "mean_correlation": _correlation(x.mean, data.mean),
            "covariance_correlation": _correlation(_covariances(x, width), covariances),
            "projection_gaps": [_gap(a, x.weights, b, data.weights) for a, b in pairs],
            "nearest_distance": float(np.median(nearest[key])),
            "copies": float((nearest[key] == 0).mean()),
        }
    return Comparison(result, projections)


def lines(result: dict[str, Any]) -> Iterator[list[str]]:
    """Yield the result as a table, with its heading first."""
    sets = [x for x in (result["samples"], result["held_out"]) if x]
    yield ["against the training rows", "samples", f"{result['split']} rows"][: len(sets) + 1]
    for key in sets[0]:
        cells = (x[key] if isinstance(x[key], list) else [x[key]] for x in sets)
        yield [key, *(" ".join("-" if y is None else f"{y:.5g}" for y in x) for x in cells)]


def _site_width(group: Group) -> int:
    return group.units.categories if isinstance(group.units, Categorical) else 1


def _read(datasets: Datasets, data: pb.Data, group: Group, given: str | Array, most: int) -> _Set:
    """Read rows in the form that `sample` writes, to which the block's transforms do not apply."""
    own = pb.Data(name=data.name)
    for field in filter(data.HasField, ("classes", "alphabet", "letters")):
        setattr(own, field, getattr(data, field))
    own.shape.extend(data.shape if data.classes else ())
    request = Request(own, datasets.host, known=Known(class_names=datasets.class_names(data.name)))
    if isinstance(given, str):
        source = readers.read(request, given)
    else:
        source = readers.given(request, "the samples", given)
    table = Table(_in_class_order(source, request.known.class_names))
    size, classes = group.bias.size, categories(data)
    low, high = (-np.inf, np.inf) if isinstance(group.units, Real) else group.units.bounds
    wanted = size // (classes or 1)
    if table.row_size != wanted or table.rows < 2:
        problem = f"{table.label} is {table.rows:,} rows of {table.row_size:,} values"
        raise InputError(f'{problem}. Give 2 or more rows of "{data.name}", of {wanted:,} each.')
    if letters(data):
        table.check_letters(letters(data))
    elif classes:
        table.check_labels(classes, several=True)
    elif not low <= table.summary.least <= table.summary.greatest <= high:
        cell = table.first_cell(lambda x: (x < low) | (x > high))
        raise InputError(f"{cell}. Give states from {low} to {high}, as `sample` writes them.")
    count = min(most, table.rows)
    rows = table.take(np.arange(count) * table.rows // count).reshape(count, -1)
    rows = (rows[..., None] == np.arange(classes)).reshape(count, -1) if classes else rows
    return _Set(rows.astype(float), np.full(count, 1 / count))


def _in_class_order(source: Rows, names: Sequence[str]) -> Rows:
    if not names:
        return labels.as_numbers(source) or source
    for label in sorted({*source.names} - {*names}):
        raise InputError(f'{source.label} has "{label}", but the classes are {listed(names)}.')
    return labels.renumbered(source, names) if source.names else source


def _first(batches: Iterator[list[Array]], most: int) -> _Set:
    found, count = [], 0
    for batch in batches:
        found.append(batch)
        if (count := count + len(batch[0])) >= most:
            break
    rows, weights = (np.concatenate(x, dtype=float)[:most] for x in zip(*found, strict=True))
    return _Set(rows, weights.ravel() / weights.sum())


def _nearest(sets: dict[str, _Set], centre: Array, training: Iterator[Array]) -> dict[str, Array]:
    """Return the Euclidean distance from some rows of each set to the nearest training row."""
    chosen = [x.rows[:: -(-len(x.rows) // _NEIGHBOURS)] for x in sets.values()]
    rows = np.vstack(chosen) - centre
    squares, least = (rows * rows).sum(axis=1), np.full(len(rows), np.inf)
    for batch in (x - centre for x in training):
        apart = (batch * batch).sum(axis=1) - 2 * rows @ batch.T
        least = np.minimum(least, squares + apart.min(axis=1))
    least[least < 1e-9 * (1 + squares)] = 0  # only rounding
    return dict(zip(sets, np.split(np.sqrt(least), [len(chosen[0])]), strict=False))


def _covariances(x: _Set, width: int) -> Array:
    """Return the covariances of pairs of columns at different sites, which are evenly chosen."""
    stride = -(-x.rows.shape[1] // _MOST_COLUMNS)
    site = np.arange(x.rows.shape[1]) // width
    columns = np.flatnonzero(site % stride == 0)[:_MOST_COLUMNS]
    centred = x.centred(columns)
    found: Array = (centred.T @ centred)[site[columns, None] < site[columns]]
    return found


def _correlation(a: Array, b: Array) -> float | None:
    return float(np.corrcoef(a, b)[0, 1]) if len(a) > 1 and np.ptp(a) and np.ptp(b) else None


def _gap(a: Array, a_weights: Array, b: Array, b_weights: Array) -> float:
    """Return the most by which the shares of two sets below any one value differ."""
    _, rank = np.unique(np.concatenate([a, b]).round(9), return_inverse=True)
    return float(abs(np.bincount(rank, np.concatenate([a_weights, -b_weights])).cumsum()).max())
