"""What a stage minimises: a sum of losses, or a machine's data energy less its model energy."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial, reduce
from operator import add

from mininet.compiler import ops
from mininet.compiler.ops import DOUBLE, Updates, Value
from mininet.layers.machine import Machine, States
from mininet.layers.net import Net
from mininet.schema import mininet_pb2 as pb
from mininet.schema.graph import is_loss
from mininet.schema.stages import Stage


@dataclass(frozen=True)
class Objective:
    value: Value
    metrics: dict[str, Value]  # one number a row
    start: Updates = field(default_factory=dict)  # made once, from the stage's first batch
    updates: Updates = field(default_factory=dict)
    # From the solver's changes to those of the stored parameters.
    adjust: Callable[[Updates], Updates] = lambda changes: changes


def objective(net: Net, stage: Stage, stage_step: Value) -> Objective:
    names = stage.objectives
    with ops.made_in(ops.Origin(names[0])):
        if names[0] in net.machines:
            goal = _contrastive(net.machines[names[0]], stage.solver.sampler, stage_step)
        else:
            weights = [net.graph.layers[name].loss_weight for name in names]
            terms = (net.batch.mean(net.values[x]) * w for x, w in zip(names, weights, strict=True))
            goal = Objective(reduce(add, terms), {})
    for name in (*names, *stage.metrics):
        if is_loss(net.graph.layers[name]):
            goal.metrics[name] = net.values[name]
        goal.metrics.update({f"{name}.{key}": x for key, x in net.scopes[name].metrics.items()})
    return goal


def _contrastive(machine: Machine, sampler: pb.Sampler, stage_step: Value) -> Objective:
    """With the states held constant, its gradient estimates that of the negative log-likelihood."""
    batch = machine.batch
    visible = machine.visible
    if sampler.sample_inputs and batch.training:
        visible = {i: machine.sample(i, x, "input") for i, x in visible.items()}
    overridden = machine.deep and sampler.HasField("mean_field_steps")
    data = machine.mean_field(visible, (sampler if overridden else machine).mean_field_steps)
    metrics = {f"{machine.name}.reconstruction_error": machine.reconstruction_error(data)}
    data = _held(data)
    model, start, updates = _model_states(machine, data, sampler)

    offsets: States = {}
    if sampler.centred:
        rate = ops.apply("maximum", 1 / ops.cast(stage_step + 1, DOUBLE), sampler.centring_rate)
        for i, group in enumerate(machine.groups):
            old = ops.slot(f"state/offsets/{group.name}", group.bias.shape, group.bias.dtype)
            offsets[i] = updates[old] = old + (batch.mean(data[i]) - old) * ops.cast(
                rate, old.dtype
            )

    value = batch.mean(machine.energy(data, offsets) - machine.energy(_held(model), offsets))
    return Objective(value, metrics, start, updates, partial(_uncentre, machine, offsets))


def _held(states: States) -> States:
    return {i: ops.stop_gradient(state) for i, state in states.items()}


def _model_states(
    machine: Machine, data: States, sampler: pb.Sampler
) -> tuple[States, Updates, Updates]:
    """States drawn from the model, then how persistent chains start and how they advance."""
    persistent = sampler.method == pb.Sampler.PCD if sampler.HasField("method") else machine.deep
    first, second = machine.sides
    origin = {
        i: data[i] if i in machine.visible else machine.sample(i, data[i], "origin") for i in second
    }
    chains = {
        i: ops.slot(f"state/chains/{machine.groups[i].name}", x.shape, x.dtype, rows=True)
        for i, x in origin.items()
        if persistent
    }
    model = machine.gibbs(chains or origin, sampler.gibbs_steps)
    start = {chain: origin[i] for i, chain in chains.items()}
    updates = {chain: model[i] for i, chain in chains.items()}
    if not (persistent and machine.deep):
        # A short chain needs this last half sweep. Means are less noisy than samples would be.
        model |= {i: machine.mean(i, model) for i in first}
    return model, start, updates


def _uncentre(machine: Machine, offsets: States, changes: Updates) -> Updates:
    """Stored biases are those of the plain machine: the centred ones less weights times offsets.

    So moving the offsets changes nothing, and moving a weight moves the biases at both its ends.
    """
    changes = dict(changes)
    for edge, weight in zip(machine.edges, machine.weights, strict=True) if offsets else ():
        ends = [
            (edge.upper, edge.lower, edge.up_factor, True),
            (edge.lower, edge.upper, edge.down_factor, False),
        ]
        for receiver, sender, factor, upward in ends:
            offset = ops.reshape(offsets[sender], (1, offsets[sender].size))
            shift = ops.matmul(offset, changes[weight], transpose_b=upward)
            for bias in machine.groups[receiver].biases:
                changes[bias] -= ops.reshape(shift, bias.shape) * factor
    return changes
