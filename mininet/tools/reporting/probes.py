"""What a checkpoint has learnt: filters, samples, reconstructions and mistakes."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from mininet.backends.base import Planner
from mininet.boltzmann import comparison, stack
from mininet.boltzmann.machine import machines_of
from mininet.boltzmann.missing import Missing, chosen_machine
from mininet.boltzmann.sampling import Request, Sampling
from mininet.checkpoints.checkpoint import Saved
from mininet.checkpoints.running import running
from mininet.compiler import Array, Value, ops
from mininet.compiler.random import row_order, site_key
from mininet.data.sources.datasets import Datasets
from mininet.errors import InputError, listed, silently
from mininet.layers.net import Net
from mininet.runtime import CheckedModel, tasks
from mininet.schema import Stage, kind_of, pb
from mininet.schema.data_blocks import has_holes
from mininet.tools.reporting.diagrams import scatter
from mininet.tools.reporting.markup import Markup, figure, image, table
from mininet.training.pictures import image_shape, png_grid

_PICTURES, _COMPARED, _SWEEPS = 64, 500, 1000
_MOST_CELLS = 1 << 21  # of a picture
_WIDEST_STRIP = 500
_LEAST_FLAT_IMAGE = 64  # a few columns that happen to make a square are still a table
_RECONSTRUCTING = ("squared_loss", "binary_cross_entropy_loss")
_ORDER = site_key(0, "report")
_Make = Callable[[Net], list[Value]]


@dataclass(frozen=True)
class Probe:
    """Makes figures from a checkpoint. A method yields none if it does not apply to the model."""

    model: CheckedModel
    datasets: Datasets
    saved: Saved
    device: str

    @property
    def stages_begun(self) -> Sequence[Stage]:
        return self.model.stages[: self.saved.record.stage + 1]

    def filters(self) -> Iterator[Markup]:
        for name, x in self._first_weights():
            weight = self.saved.read({name: self.saved.shapes[name]})[name][:_PICTURES]
            rows = weight.reshape(len(weight), -1).astype(float)
            rows = 0.5 + rows / (2 * abs(rows).max(axis=1, keepdims=True) + 1e-300)
            shape = weight.shape[1:] if weight.ndim > 2 else x.shape[1:]
            caption = f"{name.removeprefix('params/')}, each unit on its own scale; grey is zero"
            yield _picture(rows.reshape(-1, *shape), caption)

    def samples(self) -> Iterator[Markup]:
        machine, leaves = self.machine()
        for leaf in () if self._omits(machine) else leaves:
            sampler = Sampling(self.model, self.datasets, self.saved, machine, leaf, [], {})
            asked = Request(_PICTURES, _SWEEPS, means=True, check=False)
            drawn = np.concatenate(list(sampler.draw(asked, self.device, silently)))
            start = "along its trajectory" if sampler.rungs else "from noise"
            about = f"after {_SWEEPS:,} sweeps {start}, by {self.saved.path.name}"
            yield _picture(drawn, f'Means of "{leaf}" in "{machine}" {about}')

    def comparisons(self) -> Iterator[Markup]:
        machine, leaves = self.machine()
        known = self.model, self.datasets, self.saved
        whole = [name for name, data in self.model.graph.data.items() if not has_holes(data)]
        for leaf in () if self._omits(machine) else filter(whole.__contains__, leaves):
            sampler = Sampling(*known, machine, leaf, [], {})
            batches = sampler.draw(Request(_COMPARED, _SWEEPS), self.device, silently)
            drawn = np.concatenate(list(batches))
            found = comparison.compare(*known, drawn, leaf, machine, None, self.device, silently)
            heading, *lines = comparison.lines(found.result)
            verdict = sampler.warning if sampler.doubt else "the chains pass the mixing check."
            yield figure(table(heading, lines), f'"{leaf}": {verdict}')
            caption = f'"{leaf}" on the first two principal components of its training rows'
            yield scatter({x: found.projections[x] for x in ("train", "samples")}, caption)

    def reconstructions(self) -> Iterator[Markup]:
        for source, leaf, make in self._reconstructors():
            split, (rows, again) = self.on_rows(source, [], make, _PICTURES)
            low, high = min(rows.min(), 0), max(rows.max(), 1e-30)
            both = [(x.reshape(rows.shape) - low) / (high - low) for x in (rows, again)]
            yield _picture(both[0], f'{split.capitalize()} rows of "{leaf}"')
            caption = f'The same through "{source}", by {self.saved.path.name}'
            yield _picture(both[1].clip(0, 1), caption)

    def _first_weights(self) -> Iterator[tuple[str, Value]]:
        """Yield the name and input of each weight that is the first above some data."""
        graph, shape_net = self.model.graph, self.model.shape_net
        raw = {name for name, data in graph.data.items() if not data.classes}
        for name, layer in graph.layers.items():
            if kind_of(layer) in ("dense", "conv", "rbm"):
                used = shape_net.scopes[name].used
                weights = (key for key in used if key.split("/")[2].startswith("weight"))
                for key, read in zip(weights, layer.input, strict=False):
                    if read in raw and key.startswith(f"params/{name}/"):  # not a tied weight
                        yield key, shape_net.values[read]
            elif raw.issuperset(layer.input):
                raw.add(name)

    def machine(self) -> tuple[str, list[str]]:
        """Return the last trained machine and its inputs other than labels, or "" and none."""
        machines, data = machines_of(self.model.shape_net), self.model.graph.data
        if not any(name in machines for stage in self.stages_begun for name in stage.objectives):
            return "", []
        name, _ = chosen_machine(self.model, self.saved, None)
        leaves = dict.fromkeys(leaf.name for leaf in stack.leaves(machines[name]))
        return name, [x for x in leaves if not (x in data and data[x].classes)]

    def _omits(self, machine: str) -> bool:
        read = self.model.graph.data_read_by([machine]) if machine else []
        return any(self.model.graph.data[name].missing == pb.Data.OMIT for name in read)

    def _reconstructors(self) -> Iterator[tuple[str, str, _Make]]:
        def through_machine(name: str, leaf: str, net: Net) -> list[Value]:
            machine = machines_of(net)[name]
            seen = stack.evidence(machine, Missing(name, {}).given(net))
            states = stack.inferred(machine, seen)
            means = {i: seen.applied_to(machine).mean(i, states) for i in machine.visible}
            return [net.values[leaf], stack.descend(machine, means, {}, sampling=False)[leaf]]

        def through_layers(loss: str, net: Net) -> list[Value]:
            layer = net.graph.layers[loss]
            x, target = (net.values[name] for name in layer.input)
            if layer.HasField("squared_loss") or layer.binary_cross_entropy_loss.probabilities:
                return [target, x]
            return [target, ops.apply("sigmoid", x)]

        graph = self.model.graph
        name, leaves = self.machine()
        yield from ((name, x, partial(through_machine, name, x)) for x in leaves)
        for loss in (x for x in graph.layers.values() if kind_of(x) in _RECONSTRUCTING):
            guess, target = loss.input
            if target in graph.data_read_by([guess]) and self.has_trained(loss.name):
                yield guess, target, partial(through_layers, loss.name)

    def has_trained(self, loss: str) -> bool:
        return any(loss in x.objectives for x in self.stages_begun)

    def on_rows(
        self, source: str, more: list[str], make: _Make, most: int, numbered: bool = False
    ) -> tuple[str, list[Array]]:
        """Run `make` on up to `most` random rows, and return the split read and the results.

        If `numbered`, the first result is the rows' numbers in the split.
        """
        model, stage = self.model, self.model.stages[self.saved.record.stage]
        reads, names = model.graph.data_read_by([source, *more]), list[str]()
        for split in ("test", "validation", "train"):
            if all(self.datasets.has(stage, name, split) for name in reads):
                break
        else:
            raise InputError(f"the run names no file for {listed(reads)}. Pass --data NAME=PATH.")

        def compile_tasks(model: CheckedModel, planner: Planner) -> list[tasks.Task]:
            feed = self.datasets.feed(model.stages[self.saved.record.stage], reads, split)
            feed = replace(feed, order_key=_ORDER, count=min(most, feed.rows))
            values = make(tasks.one_pass(model, feed, [source]))
            names[:] = map(str, range(len(values)))
            updates = tasks.outputs(dict(zip(names, values, strict=True)))
            return [tasks.pass_task(model, updates, feed, {}, planner)]

        with running(model, self.saved, compile_tasks, self.device, silently) as executor:
            (task,) = executor.plan.slots
            batches = list(executor.predict(task, *names))
        numbers = [row_order(_ORDER, task.feed.table_rows, 0, task.feed.rows)] * numbered
        return split, numbers + [np.concatenate(parts) for parts in zip(*batches, strict=True)]


def as_images(rows: Array) -> Array | None:
    """Return the rows as [rows, channels, height, width], or None if they are not images."""
    if rows.ndim > 2 or rows[0].size >= _LEAST_FLAT_IMAGE:
        with suppress(InputError):
            return rows.reshape(-1, *image_shape("", len(rows), rows.shape[1:]))
    return None


def _picture(rows: Array, caption: str) -> Markup:
    """Draw the rows as a grid of images, or if they are not images, as one line for each row."""
    rows = rows[: max(1, _MOST_CELLS // math.prod(rows.shape[1:]))]
    if (images := as_images(rows)) is not None:
        return image(png_grid(images), caption)
    strip = rows.reshape(len(rows), -1)[:, :_WIDEST_STRIP]
    return image(png_grid(strip[None, None]), f"{caption}; one to a line")
