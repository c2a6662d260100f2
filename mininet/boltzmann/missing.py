"""Chooses the machine for a command, and handles inputs that are wholly or partly missing."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from itertools import islice

from mininet.boltzmann import stack
from mininet.boltzmann.clamps import Clamps
from mininet.boltzmann.holes import by_site
from mininet.boltzmann.machine import Group, machines_of
from mininet.boltzmann.trajectory import stateless
from mininet.boltzmann.units import Real, ReplicatedSoftmax
from mininet.checkpoints.checkpoint import Saved
from mininet.compiler import Array, Batch, Value, ops
from mininet.data.feed import Feed, Input
from mininet.data.sources.datasets import Datasets
from mininet.data.transforms import restored, stored_shape
from mininet.errors import InputError, listed, log, suggest
from mininet.layers.net import Net
from mininet.runtime import CheckedModel
from mininet.schema import Stage, pb
from mininet.schema.data_blocks import has_holes

# Each input's mask of missing cells, or None if the whole input is missing.
Masks = Mapping[str, str | Array | None]

_MOST_STACKED = 100


def chosen_machine(
    model: CheckedModel, saved: Saved, name: str | None, inputs: Collection[str] = ()
) -> tuple[str, Stage]:
    """Return a machine's name and stage: by default, the last one trained with these inputs."""
    machines, done = machines_of(model.shape_net), model.stages[: saved.record.stage + 1]
    if not machines:
        raise InputError(f"{saved.label} has no rbm or dbm. This needs a Boltzmann machine.")
    if name is not None and name not in machines:
        raise InputError(f'"{name}" is not an rbm or a dbm. {suggest(name, machines)}')
    trained = [stage.objectives[0] for stage in done if stage.objectives[0] in machines]
    candidates = [name] if name else [*reversed(trained), *reversed(machines)]
    for each in candidates if inputs else candidates[:1]:
        if next(islice(stack.machines_in(machines[each]), _MOST_STACKED, None), None):
            problem = f'"{each}" stands on {_MOST_STACKED} rbms or more, too many to pass through.'
            raise InputError(f"{problem} Name a lower one with --machine.")
    for wanted in inputs:
        own = {x: [leaf.name for leaf in stack.leaves(machines[x])] for x in candidates}
        if wanted not in model.graph.data or not any(wanted in names for names in own.values()):
            choices = (x for names in own.values() for x in names if x in model.graph.data)
            problem = f'"{wanted}" is not data that {listed(own)} models.'
            raise InputError(f"{problem} {suggest(wanted, choices)}")
        candidates = [x for x in candidates if wanted in own[x]]
    name = candidates[0]

    stage = next((each for each in reversed(done) if each.objectives[0] == name), None)
    if not stage:
        return name, done[-1]
    rbms = {x.name for x in machines.values() if not x.deep} & model.graph.ancestors([name])
    for later in done[done.index(stage) + 1 :]:
        tuned = rbms & model.graph.ancestors(later.objectives) - model.frozen_in(later)
        if tuned and later.objectives[0] not in machines and saved.record.step:
            problem = f'stage "{later.name}" has since fine-tuned "{name}" for its own objective'
            log.warning(f"{problem}. For the model of the data, use stage-{stage.name}.h5.")
            break
    return name, stage


def stage_of(model: CheckedModel, stage: Stage, name: str) -> Stage:
    """Return the stage with that machine as its only objective."""
    reads = model.graph.data_read_by([name])
    return replace(stateless(stage), objectives=[name], metrics=[], reads=reads)


@dataclass(frozen=True)
class Missing:
    machine: str
    masks: Masks
    hidden_clamps: Clamps = field(default_factory=dict)

    def lacks(self, name: str) -> bool:
        return name in self.masks and self.masks[name] is None

    def feed(
        self, model: CheckedModel, datasets: Datasets, stage: Stage, names: list[str], split: str
    ) -> Feed:
        """Return a feed of the named inputs and of the masks."""
        feed, inputs = datasets.feed(stage, names, split), []
        for name in (name for name in self.masks if not self.lacks(name)):
            if has_holes(stage.data[name]):
                continue  # its table has the masked cells as holes
            table, data = datasets.mask(stage, name, split), stage.data[name]
            settings = pb.Data(name=f"{name}.missing")
            if table.row_size == 1:
                inputs.append(Input(settings, table, (1,)))
                continue
            if isinstance(self._leaf(model, name).units, ReplicatedSoftmax):
                problem = f'{table.label} marks single words of "{name}", not whole rows.'
                raise InputError(f"{problem} Give one value for each row.")
            settings.crop.extend(data.crop)
            inputs.append(Input(settings, table, stored_shape(data, model.shapes[name])))
        return replace(feed, inputs=[*feed.inputs, *inputs])

    def given(self, net: Net) -> stack.Given:
        found = {}
        for leaf in stack.leaves(machines_of(net)[self.machine]):
            read = net.graph.data_read_by([leaf.name])
            if not any(self.lacks(x) or (x in self.masks and x != leaf.name) for x in read):
                mask = net.values.get(f"{leaf.name}.missing")
                known = 1 - by_site(leaf, mask) if mask else leaf.known
                found[leaf.name] = (net.values[leaf.name], known)
        return found

    def filled(self, net: Net) -> dict[str, Value]:
        """Return the inputs that have missing cells, with those filled by the machine's means."""
        machine, given = machines_of(net)[self.machine], self.given(net)
        if not (seen := stack.evidence(machine, given)).states:
            remedy = "Give one, or draw from the machine with `mininet sample`."
            raise InputError(f'every input of "{self.machine}" is missing. {remedy}')
        means = stack.descend(machine, stack.completed(machine, seen), given, sampling=False)
        return {name: ops.reshape(means[name], net.values[name].shape) for name in self.masks}

    def after_filling(self, model: CheckedModel, batch: Batch) -> Batch:
        """Return the batch for layers that read the filled inputs. Omitted cells stay omitted."""
        known = dict(batch.known)
        for name in self.masks:
            if model.graph.data[name].missing == pb.Data.OMIT:
                known.setdefault(name, ops.constant(0, model.dtype, (batch.size, 1), rows=True))
            else:
                known.pop(name, None)
        return replace(batch, known=known)

    def as_stored(self, model: CheckedModel, stage: Stage, name: str, x: Value) -> Value:
        """Convert real-valued units back to the scale of their files. Leave others unchanged."""
        if name not in stage.data or not isinstance(self._leaf(model, name).units, Real):
            return x
        return restored(stage.data[name], x, model.shapes[name])

    def _leaf(self, model: CheckedModel, name: str) -> Group:
        machine = machines_of(model.shape_net)[self.machine]
        return next(x for x in stack.leaves(machine) if x.name == name)
