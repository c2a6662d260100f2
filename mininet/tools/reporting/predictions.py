"""How good a checkpoint's predictions are: its confusions, its errors and its worst mistakes."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path

import numpy as np

from mininet.boltzmann.machine import machines_of
from mininet.boltzmann.missing import Missing
from mininet.compiler import Array, Value, ops
from mininet.data.readers.images import is_image
from mininet.data.readers.text import shortened
from mininet.data.transforms import restored, stored_shape
from mininet.extensions.regression import regression_target
from mininet.layers.net import Net
from mininet.schema import is_loss
from mininet.schema.data_blocks import categories
from mininet.tools.reporting.diagrams import against_truth, class_scores, confusion_matrix
from mininet.tools.reporting.markup import Markup, embedded, table, tag
from mininet.tools.reporting.probes import Probe, as_images
from mininet.training.pictures import png_grid

_MOST_ROWS = 10_000  # that are predicted
_MISTAKES, _MOST_COLUMNS, _MOST_TARGETS = 12, 16, 6  # that are shown
_THUMBNAIL = 56  # pixels


@dataclass(frozen=True)
class _Outcome:
    source: str  # the value that predicts
    target: str  # the data block
    split: str
    rows: Array  # their numbers in the split
    true: Array
    predicted: Array
    badness: Array  # above 0 for a mistake


@dataclass(frozen=True)
class Predictions:
    probe: Probe

    def confusions(self) -> Iterator[Markup]:
        for it in self._classified:
            pairs = Counter(zip(it.true.tolist(), it.predicted.tolist(), strict=True))
            names, classes = self._class_names(it), self.probe.model.graph.data[it.target].classes
            share = (it.true == it.predicted).sum() / max(len(it.true), 1)
            caption = f'"{it.source}" is right on {share:.2%} of {len(it.true):,} {it.split} rows.'
            both = [confusion_matrix(pairs, classes, names), class_scores(pairs, names)]
            yield tag("div", tag("p", caption), tag("div", both, class_="side"), class_="wide")

    def against_truth(self) -> Iterator[Markup]:
        for it in self._regressed:
            columns = self.probe.datasets.known[it.target].columns
            for n in range(min(it.true.shape[1], _MOST_TARGETS)):
                true, predicted = it.true[:, n], it.predicted[:, n]
                name = columns[n] if len(columns) == it.true.shape[1] else f"{it.target}, value {n}"
                errors = f"RMSE {np.sqrt(np.mean((predicted - true) ** 2)):,.5g}"
                errors += f", mean absolute error {np.mean(abs(predicted - true)):,.5g}"
                caption = f'"{name}" on {len(true):,} {it.split} rows: {errors}.'
                yield against_truth(true, predicted, caption)

    def mistakes(self) -> Iterator[Markup]:
        for it in [*self._classified, *self._regressed]:
            worst = [
                n for n in np.argsort(-it.badness, kind="stable")[:_MISTAKES] if it.badness[n] > 0
            ]
            if worst:
                heading, inputs = self._inputs(it, it.rows[worst])
                pairs = ([self._shown(it, x[n]) for x in (it.true, it.predicted)] for n in worst)
                lines = [[*pair, *own] for pair, own in zip(pairs, inputs, strict=True)]
                caption = f'The {it.split} rows on which "{it.source}" is furthest from the truth.'
                listing = table(["true", "predicted", *heading], lines)
                yield tag("div", tag("p", caption), listing, class_="wide")

    def _class_names(self, it: _Outcome) -> Sequence[str]:
        return self.probe.datasets.class_names(it.target)

    def _shown(self, it: _Outcome, value: Array) -> str:
        if value.ndim:
            return ", ".join(f"{x:,.6g}" for x in value[:_MOST_TARGETS])
        names = self._class_names(it)
        return names[int(value)] if value < len(names) else str(value)

    def _inputs(self, it: _Outcome, rows: Array) -> tuple[list[str], list[list[object]]]:
        """Describe these rows: by their place, and by their table's cells or else a picture."""
        model, datasets = self.probe.model, self.probe.datasets
        stage, reads = (
            model.stages[self.probe.saved.record.stage],
            model.graph.data_read_by([it.source]),
        )
        name = next((x for x in reads if x != it.target), it.target)
        stored = datasets.tables(stage, [name], it.split)[name]
        shape = stored_shape(data := stage.data[name], model.shapes[name])
        pictures = as_images(stored.filled(rows, 0).reshape(len(rows), *shape))
        if pictures is not None and not (data.encode_text or categories(data)):
            names = [stored.source.name(int(row)) for row in rows]
            places = [
                x if is_image(Path(x)) else f"row {row}" for x, row in zip(names, rows, strict=True)
            ]
            drawn = [embedded(png_grid(x[None]), "the image", _THUMBNAIL) for x in pictures]
            return ["image", ""], [[x, place] for x, place in zip(drawn, places, strict=True)]
        if found := datasets.excerpt(stage, name, it.split, (), rows):
            cells = [list(map(shortened, own[:_MOST_COLUMNS])) for own in found[1]]
            heading = list(map(shortened, found[0][:_MOST_COLUMNS]))
        else:
            cells = [[f"{x:.4g}" for x in row[:_MOST_COLUMNS]] for row in stored.take(rows)]
            heading = [str(n) for n in range(len(cells[0]))]
        # In a text file a place starts with its line.
        places = [
            stored.source.place(int(row)).split(" of ")[0].rpartition(", ")[2] for row in rows
        ]
        return ["place", *heading], [[x, *own] for x, own in zip(places, cells, strict=True)]

    @cached_property
    def _classified(self) -> list[_Outcome]:
        def classes(source: str, labels: str, net: Net) -> list[Value]:
            scores, true = net.values[source], ops.flatten(net.values[labels])
            if source in machines_of(net) and labels in graph.data_read_by([source]):
                scores = Missing(source, {labels: None}).filled(net)[labels]
            guess = ops.argmax_each_row(scores := ops.flatten(scores))
            lead = ops.sum_each_row(scores * (ops.one_hot(guess, true.shape[1], true.dtype) - true))
            return [ops.argmax_each_row(true), guess, lead, ops.sum_each_row(true)]

        probe, found = self.probe, []
        graph, values = probe.model.graph, probe.model.shape_net.values
        for labels in (x.name for x in graph.data.values() if x.classes and not x.shape):
            losses = (x for x in graph.layers.values() if is_loss(x) and x.input[1:] == [labels])
            scores = [x.input[0] for x in losses if probe.has_trained(x.name)]
            source, others = (scores[-1], []) if scores else probe.machine()
            is_scored = scores and values[source].size == graph.data[labels].classes
            if is_scored or (others and labels in graph.data_read_by([source])):
                make = partial(classes, source, labels)
                split, arrays = probe.on_rows(source, [labels], make, _MOST_ROWS, numbered=True)
                rows, true, guess, lead, _ = (x[arrays[-1] > 0] for x in arrays)
                found.append(_Outcome(source, labels, split, rows, true, guess, lead))
        return found

    @cached_property
    def _regressed(self) -> list[_Outcome]:
        def in_units(source: str, target: str, net: Net) -> list[Value]:
            true, data = net.values[target], model.graph.data[target]
            both = (true, ops.reshape(net.values[source], true.shape))
            return [ops.flatten(restored(data, x, model.shapes[target])) for x in both]

        model, found = self.probe.model, []
        for loss in (x for x in model.layers_of("squared_loss") if self.probe.has_trained(x.name)):
            source, target = loss.input
            if regression_target(model.graph, loss, model.shape_net.values[target]):
                make = partial(in_units, source, target)
                split, arrays = self.probe.on_rows(
                    source, [target], make, _MOST_ROWS, numbered=True
                )
                rows, true, predicted = arrays[0], *(x.astype(float) for x in arrays[1:])
                badness = (((predicted - true) / (true.std(axis=0) + 1e-30)) ** 2).sum(axis=1)
                found.append(_Outcome(source, target, split, rows, true, predicted, badness))
        return found
