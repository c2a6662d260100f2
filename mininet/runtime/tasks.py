"""Tasks, which are programs with the rows that they read, and evaluation and prediction tasks.

A slot's prefix gives its lifetime: `params/` and `statistics/` last the whole run, `state/` lasts
a stage and is saved with it, `scratch/` is never saved, and `data/` belongs to the data cache.
"""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from mininet.backends.base import UnsuitableAlgorithm
from mininet.compiler import DOUBLE, INT, Batch, BatchShard, Target, Updates, Value, ops
from mininet.compiler.all_reduce import over_ranks
from mininet.compiler.program import Program, compile_program
from mininet.data.feed import Feed
from mininet.layers.net import Net
from mininet.layers.scope import SplitMetric
from mininet.runtime.model import CheckedModel
from mininet.schema import Stage, kind_of

STEP = ops.slot("state/step", (), INT)  # counts steps over the whole run
STAGE_STEP = ops.slot("state/stage_step", (), INT)
BATCH_NUMBER = ops.slot("scratch/batch_number", (), INT)
WEIGHT_SEEN = "weight_seen"
EVERY_BATCH = range(2**62)
OUTPUT = "scratch/output/"  # a layer's name follows this prefix


class Pass(NamedTuple):
    program: Program
    times: int = 1  # runs per batch
    batches: range = EVERY_BATCH  # the batch numbers that it runs for


@dataclass(frozen=True, eq=False)
class Task:
    passes: list[Pass]  # run in order on each batch
    feed: Feed
    metrics: dict[str, Value] = field(default_factory=dict)  # the slots that hold their sums
    split_metrics: dict[str, SplitMetric] = field(default_factory=dict)  # their values are slots
    trains: bool = False  # if so, the host reads nothing between batches
    shards: dict[str, BatchShard] = field(default_factory=dict)  # of the slots that ranks divide

    @cached_property
    def slots(self) -> dict[str, Value]:
        return {name: slot for each in self.passes for name, slot in each.program.slots.items()}


def without_inputs(updates: Updates, target: Target) -> Task:
    """Return a task that reads only slots, and no data."""
    return Task([Pass(compile_program(updates, target))], Feed([], 1, count=1))


def evaluation(model: CheckedModel, stage: Stage, feed: Feed, target: Target) -> Task:
    net = one_pass(model, feed, [*stage.objectives, *stage.metrics])
    metrics, updates = add_up(net.objective(stage, STAGE_STEP).metrics, net.batch, "scratch")
    weights, on_host = net.batch.weights or ops.constant(1, DOUBLE, (net.batch.size,)), {}
    for name, metric in _split_metrics(net, stage).items():
        values = enumerate([*metric.values, weights])
        slots = {ops.slot(f"{OUTPUT}{name}/{n}", x.shape, x.dtype): x for n, x in values}
        updates |= slots
        on_host[name] = replace(metric, values=tuple(slots))
    return replace(pass_task(model, updates, feed, metrics, target), split_metrics=on_host)


def prediction(model: CheckedModel, feed: Feed, layers: list[str], target: Target) -> Task:
    values = one_pass(model, feed, layers).values
    return pass_task(model, outputs({name: values[name] for name in layers}), feed, {}, target)


def metric_names(model: CheckedModel, stage: Stage) -> list[str]:
    """Return the names of the metrics that an evaluation of this stage gives."""
    net = one_pass(model, Feed([], 1, count=1), [*stage.objectives, *stage.metrics])
    return list({**net.objective(stage, STAGE_STEP).metrics, **_split_metrics(net, stage)})


def _split_metrics(net: Net, stage: Stage) -> dict[str, SplitMetric]:
    own = ((name, net.scopes[name].split_metrics) for name in [*stage.objectives, *stage.metrics])
    return {f"{name}.{key}".rstrip("."): x for name, found in own for key, x in found.items()}


def pass_batch(model: CheckedModel, feed: Feed) -> tuple[dict[str, Value], Batch]:
    """Return the feed's values and batch. Other data gets placeholders that nothing may read."""
    batch = Batch.for_split(feed.batch_size, model.seed, feed.rows, BATCH_NUMBER)
    data, batch = feed.draw(BATCH_NUMBER, batch, model.dtype)
    for name in model.shapes.keys() - data.keys():
        shape = (batch.size, *model.shape_net.values[name].shape[1:])
        data[name] = ops.slot(f"absent/{name}", shape, model.dtype, rows=True)
    return data, batch


def one_pass(model: CheckedModel, feed: Feed, wanted: list[str]) -> Net:
    return model.net(wanted, *pass_batch(model, feed))


def outputs(values: dict[str, Value]) -> Updates:
    return {ops.slot(OUTPUT + name, x.shape, x.dtype): x for name, x in values.items()}


def compiled(model: CheckedModel, updates: Updates, target: Target) -> Program:
    try:
        return compile_program(updates, target)
    except UnsuitableAlgorithm as error:
        kind = kind_of(model.graph.layers[error.layer])
        place = model.spec.place((*model.graph.field_paths[error.layer], kind, "algorithm"))
        raise UnsuitableAlgorithm(f"{place}: {error}", error.layer) from None


def pass_task(
    model: CheckedModel, updates: Updates, feed: Feed, metrics: dict[str, Value], target: Target
) -> Task:
    updates = over_ranks(updates) if feed.shard else updates
    program = compiled(model, updates | {BATCH_NUMBER: BATCH_NUMBER + 1}, target)
    return Task([Pass(program)], feed, metrics)


def add_up(metrics: dict[str, Value], batch: Batch, kind: str) -> tuple[dict[str, Value], Updates]:
    totals, updates = {}, {}
    for name, x in metrics.items():
        x = ops.cast(x, DOUBLE)
        added = batch.total(x) if x.rows else x * batch.total(_ones(batch))
        total = totals[name] = ops.slot(f"{kind}/metrics/{name}", added.shape, DOUBLE)
        updates[total] = total + added
    return totals, updates


def weight_seen(batch: Batch, kind: str = "state") -> Updates:
    """Return the update that sums the row weights behind the metrics, if rows have weights.

    A pass over a whole split does not need it, since those weights add up to the number of rows.
    """
    seen = ops.slot(f"{kind}/{WEIGHT_SEEN}", (), DOUBLE)
    return {seen: seen + batch.total(_ones(batch))} if batch.weights else {}


def _ones(batch: Batch) -> Value:
    return ops.constant(1, DOUBLE, (batch.size,), rows=True)
