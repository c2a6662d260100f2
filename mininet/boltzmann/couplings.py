"""What an rbm says of its input's sites: their couplings, contacts and the effects of mutations."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from mininet.backends.base import Planner
from mininet.boltzmann.chains import quotient
from mininet.boltzmann.conditionals import site_scores
from mininet.boltzmann.machine import Machine, machines_of
from mininet.boltzmann.missing import chosen_machine, stage_of
from mininet.boltzmann.stack import Evidence, inferred
from mininet.boltzmann.unit_settings import type_name
from mininet.boltzmann.units import Categorical, Discrete, Spin
from mininet.checkpoints.checkpoint import Saved
from mininet.checkpoints.running import running
from mininet.compiler import Array, ops
from mininet.compiler.gradients import gradients
from mininet.data.feed import Feed
from mininet.data.sources.datasets import Datasets
from mininet.errors import InputError, Say, silently
from mininet.runtime import CheckedModel, Task, tasks
from mininet.schema import letters, pb

_MOST_ROWS = 20_000  # over which the hidden units' variances are averaged
_MOST_VALUES = 1 << 22  # of the couplings that are made at once


@dataclass(eq=False, repr=False)
class Analysis:
    """What an rbm says of its one input. `Checkpoint.analyse` makes it. Positions count from 0."""

    _model: CheckedModel
    _datasets: Datasets
    _saved: Saved
    _named: str | None
    _given: list[str]  # the inputs whose test rows are the ones to mutate
    _device: str
    _say: Say

    def __post_init__(self) -> None:
        model = self._model
        self._machine, stage = chosen_machine(model, self._saved, self._named, self._given)
        self._stage, rbm = model.stages.index(stage), machines_of(model.shape_net)[self._machine]
        if problem := unfit_for_analysis(model, rbm):
            raise InputError(f'"{rbm.name}" cannot be analysed: it {problem}')
        group = rbm.groups[0]
        assert isinstance(group.units, Discrete)
        self._units, self._layer = group.units, group.name
        self._sites = group.bias.size // group.units.width

    @property
    def letters(self) -> list[str]:
        """The letters or classes that a position can hold, in the order of the arrays."""
        named = letters(self._model.graph.data[self._layer]) or self._datasets.class_names(
            self._layer
        )
        numbers = (
            (-1, 1) if isinstance(self._units, Spin) else range(len(named), self._units.choices)
        )
        return [*named, *map(str, numbers)]

    @property
    def names(self) -> list[str]:
        """The names of the sequences that `mutations` changes, or else their numbers from 1."""
        (mutated,) = self._mutated(self._model).inputs
        return list(map(mutated.table.source.name, range(mutated.table.rows)))

    def couplings(self) -> Array:
        """Return the couplings in the zero-sum gauge, as [position, letter, position, letter].

        They are the second-order term of the log probability, averaged over the training rows.
        """
        return np.concatenate(list(self._blocks()))

    def contacts(self) -> Array:
        """Return each pair's norm of couplings without the gap, less the average product."""
        gap = letters(self._model.graph.data[self._layer]).find("-")
        kept = np.arange(self._units.choices) != gap
        squares = (np.square(x[:, kept][..., kept]) for x in self._blocks())
        norms = np.sqrt(np.concatenate([x.sum(axis=(1, 3), dtype=float) for x in squares]))
        norms = (norms + norms.T) / 2  # they differ only by rounding
        means = norms.sum(axis=0) / max(self._sites - 1, 1)
        scores: Array = norms - np.outer(means, means) / (means.mean() or 1)
        np.fill_diagonal(scores, 0)
        return scores

    def mutations(self) -> Array:
        """Return each mutant's gain in log probability, as [sequence, position, letter]."""
        return self._mutants()[0]

    def _mutated(self, model: CheckedModel) -> Feed:
        stage = model.stages[self._stage]
        if self._given:
            return self._datasets.feed(stage, [self._layer], "test")
        return self._datasets.feed(
            replace(stage, rows=pb.Rows(train_count=1)), [self._layer], "train"
        )

    def _mutants(self) -> tuple[Array, Array]:
        """Return the effects, and the number of each original letter."""
        table = self._mutated(self._model).inputs[0].table
        if table.lacks_cells:
            problem = f"{table.label} has missing cells, so a mutation's effect is not defined."
            raise InputError(f"{problem} Fill them in, as `predict --missing` does.")

        def compile_tasks(model: CheckedModel, planner: Planner) -> Iterator[Task]:
            feed = replace(self._mutated(model), count=table.rows * self._sites)  # a pass a site
            rbm = machines_of(tasks.one_pass(model, feed, [self._machine]))[self._machine]
            place = ops.position("row", (feed.batch_size,)) + rbm.batch.first_row
            site = ops.minimum(quotient(place, table.rows), self._sites - 1)
            scores, now = site_scores(rbm, rbm.visible, 0, site)
            outputs = tasks.outputs({"scores": scores, "now": now})
            yield tasks.pass_task(model, outputs, feed, {}, planner)

        with running(self._model, self._saved, compile_tasks, self._device, silently) as executor:
            batches = list(executor.predict(next(iter(executor.plan.slots)), "scores", "now"))
        scores, now = (
            np.concatenate(x).reshape(self._sites, table.rows, -1).swapaxes(0, 1)
            for x in zip(*batches, strict=True)
        )
        for row, site in np.argwhere(abs(now.max(axis=2) - 1) > 1e-3)[:1].tolist():
            problem = f"{table.source.place(row)}, site {site} (counting from 0) is not a state"
            raise InputError(f"{problem} of its units. Round it to one.")
        original = now.argmax(axis=2)
        return scores - np.take_along_axis(scores, original[..., None], 2), original

    def _blocks(self) -> Iterator[Array]:
        """Yield the couplings of a few positions at a time."""
        weights = self._scaled_weights
        step = max(1, _MOST_VALUES // (weights[0].size * self._units.choices))
        for first in range(0, self._sites, step):
            block = np.tensordot(weights[:, first : first + step], weights, (0, 0))
            own = np.arange(len(block))
            block[own, :, first + own] = 0
            yield block

    @cached_property
    def _scaled_weights(self) -> Array:
        """The weights in the gauge, times the root of their unit's mean variance given a row."""

        def compile_tasks(model: CheckedModel, planner: Planner) -> Iterator[Task]:
            stage = stage_of(model, model.stages[self._stage], self._machine)
            feed = self._datasets.sample_feed(stage, _MOST_ROWS)
            net = tasks.one_pass(model, feed, [self._machine])
            rbm = machines_of(net)[self._machine]
            field = rbm.field(1, inferred(rbm, Evidence.of(rbm, rbm.visible)))
            variance = gradients(rbm.groups[1].units.mean(field), [field])[field]
            # With the field, the program reads its rows even if the variance is a constant.
            means = {"variance": variance, "field": field}
            metrics, updates = tasks.add_up(means, net.batch, "scratch")
            updates |= tasks.weight_seen(net.batch, "scratch")
            updates |= tasks.outputs({"weights": rbm.weights[0]})
            yield tasks.pass_task(model, updates, feed, metrics, planner)

        with running(self._model, self._saved, compile_tasks, self._device, self._say) as executor:
            (task,) = executor.plan.slots
            variance = executor.evaluate(task)["variance"]
            weights = executor.get(task, task.slots[f"{tasks.OUTPUT}weights"])
        spread = np.sqrt(np.maximum(variance, 0)).astype(weights.dtype)
        scaled: Array = in_zero_sum_gauge(weights, self._units) * spread[:, None, None]
        return scaled


def in_zero_sum_gauge(weights: Array, units: Discrete) -> Array:
    """Return the weights as [unit, site, letter], shifted so that each site's add up to zero."""
    weights = weights.reshape(len(weights), -1, units.width)
    if units.width == 1:
        weights = weights * np.array(units.bounds, weights.dtype)
    centred: Array = weights - weights.mean(axis=2, keepdims=True)
    return centred


def unfit_for_analysis(model: CheckedModel, rbm: Machine) -> str | None:
    """Return why the machine has no couplings of this kind, with a remedy, or None."""
    visible, remedy = rbm.groups[0], "Name another with --machine, or train one."
    if rbm.deep or len(rbm.groups) > 2 or visible.name not in model.graph.data:
        return f"is not an rbm that reads one data block. {remedy}"
    if not isinstance(visible.units, Discrete):
        return f"reads {type_name(visible.units)} units, not letters, classes or bits. {remedy}"
    if isinstance(rbm.groups[1].units, Categorical):
        return f"has CATEGORICAL hidden units, which depend on each other. {remedy}"
    return (
        "has an up_factor or a down_factor. Set them to 1 with --set." if rbm.has_factors else None
    )
