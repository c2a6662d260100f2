"""Evaluating and predicting from a checkpoint, with the data settings of its stage."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from pathlib import Path

from mininet.backends.base import Planner
from mininet.boltzmann.checks import warn_of_unsuited_data
from mininet.boltzmann.missing import Missing
from mininet.boltzmann.trajectory import stateless
from mininet.checkpoints.checkpoint import Saved
from mininet.checkpoints.running import as_labels, running
from mininet.compiler import Array, ops
from mininet.data.feed import Feed
from mininet.data.readers.as_text import Excerpt
from mininet.data.sources.datasets import Datasets
from mininet.data.transforms import restored
from mininet.errors import InputError, Say, suggest
from mininet.runtime import CheckedModel, Task, tasks
from mininet.schema import letters
from mininet.schema.data_blocks import categories
from mininet.training.mask_files import MaskFiles
from mininet.training.output import Output
from mininet.training.targets import check_values


def evaluate(
    model: CheckedModel, datasets: Datasets, saved: Saved, split: str, device: str, say: Say
) -> dict[str, float]:
    model.first_objective(own := model.stages[saved.record.stage])
    feed = datasets.weighted_feed(own, split)
    check_values(model, [(own, feed)])
    warn_of_unsuited_data(model, [feed], spread_too=False)

    def compile_tasks(model: CheckedModel, planner: Planner) -> list[Task]:
        stage = stateless(model.stages[saved.record.stage])
        return [tasks.evaluation(model, stage, datasets.weighted_feed(stage, split), planner)]

    with running(model, saved, compile_tasks, device, say) as executor:
        return executor.evaluate(*executor.plan.slots)


@dataclass(frozen=True)
class Prediction:
    """A request for one layer's values. `missing` inputs are inferred, then read as data."""

    model: CheckedModel
    datasets: Datasets
    saved: Saved
    layer: str
    split: str
    missing: Missing | None
    units_of: str | None = None  # a data block, whose scaling and standardising are undone

    @property
    def reads(self) -> list[str]:
        graph, names = self.model.graph, self.model.data_needed_by(self.layer)
        if not self.missing:
            return names
        needed = {*names, *graph.data_read_by([self.missing.machine])}
        return [name for name in graph.data if name in needed and not self.missing.lacks(name)]

    def feed(self, model: CheckedModel) -> Feed:
        stage = model.stages[self.saved.record.stage]
        if self.missing:
            return self.missing.feed(model, self.datasets, stage, self.reads, self.split)
        return self.datasets.feed(stage, self.reads, self.split)

    def batches(self, labels: bool, device: str, say: Say) -> Generator[Array, None, None]:
        if not self.missing:  # whose cells are blanked with zeros
            warn_of_unsuited_data(self.model, [self.feed(self.model)], spread_too=False)
        with running(self.model, self.saved, self.compile, device, say) as executor:
            found = (x for (x,) in executor.predict(next(iter(executor.plan.slots)), self.layer))
            yield from as_labels(self.model, self.datasets, self.layer, found) if labels else found

    def output(self, path: Path, keep: Sequence[str] = ()) -> Output:
        inputs, feed = [*self.saved.files, *self.datasets.mask_files()], self.feed(self.model)
        kept = self._kept(feed, keep) if keep else None
        return Output(path, self.model, inputs, self.layer, feed.rows, kept)

    def _kept(self, feed: Feed, columns: Sequence[str]) -> Excerpt:
        """Return these columns of the first table that is read, or else the rows' own names."""
        stage = self.model.stages[self.saved.record.stage]
        for name in self.reads:
            if found := self.datasets.excerpt(stage, name, self.split, columns):
                return found
        named = [
            x.table.source
            for x in feed.inputs
            if letters(x.settings) or x.table.source.name(0) != "1"
        ]
        for column in (x for x in columns if x != "name" or not named):
            remedy = "Give a table, or for sequences and image files, keep their `name`."
            raise InputError(f'cannot keep "{column}": these rows have no such column. {remedy}')
        return ["name"], [[named[0].name(row)] for row in range(feed.rows)]

    def check_units(self) -> None:
        blocks, name = self.model.shapes, self.units_of
        if name not in blocks:
            raise InputError(
                f'there is no data "{name}" to take units from. {suggest(str(name), blocks)}'
            )
        data = self.model.stages[self.saved.record.stage].data[name]
        if categories(data) or data.binarise or data.row_sum or not data.scale:
            problem = f'data "{name}" has classes, `binarise` or `row_sum`, which cannot be undone.'
            raise InputError(f"{problem} Leave out --units-of.")
        own, other = (self.model.shape_net.values[x] for x in (self.layer, name))
        if own.size != other.size:
            sizes = f'"{self.layer}" has {own.size:,} values a row, and "{name}" {other.size:,}'
            raise InputError(f"{sizes}. Name the layer that predicts it.")

    def mask_files(self, path: Path) -> MaskFiles:
        feed = self.feed(self.model)
        return MaskFiles(
            path, self.model, self.saved.files, self.layer, feed.inputs[0].table.source
        )

    def compile(self, model: CheckedModel, planner: Planner) -> list[Task]:
        feed, layer, missing = self.feed(model), self.layer, self.missing
        stage, (data, batch) = model.stages[self.saved.record.stage], tasks.pass_batch(model, feed)
        if missing:
            data |= missing.filled(model.net([missing.machine], data, batch))
            batch = missing.after_filling(model, batch)
        x = model.net([layer], data, batch).values[layer]
        if name := self.units_of:
            like = ops.reshape(x, data[name].shape)
            x = ops.reshape(restored(stage.data[name], like, model.shapes[name]), x.shape)
        elif missing and layer in missing.masks:
            x = missing.as_stored(model, stage, layer, x)
        return [tasks.pass_task(model, tasks.outputs({layer: x}), feed, {}, planner)]
