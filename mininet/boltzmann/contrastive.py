"""A machine's objective: the energy of the data minus the energy of the model's chains.

With all states held constant, its gradient estimates that of the negative log-likelihood.
"""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from mininet.boltzmann import chains, ordered, stack
from mininet.boltzmann.machine import Machine, States
from mininet.boltzmann.monitors import monitors, reconstruction_error
from mininet.boltzmann.trajectory import FOLLOW_EVERY, Trajectory, chain_count
from mininet.boltzmann.units import DoubleRectified
from mininet.compiler import DOUBLE, Edge, Updates, Value, ops, substitute
from mininet.layers.objective import Objective
from mininet.schema import merged_for, pb

_LEAST_SWEEPS_FOR_HOLES = 5
_VARIANCE_RATE, _VARIANCE_COST = 0.05, 0.3  # as average_rate and cost are for sparsity


class TrainableMachine(Machine):
    """A machine that implements `LayerObjective`, so that a stage can train it."""

    def objective(self, solver: pb.Solver, stage_step: Value) -> Objective:
        sampler = solver.sampler
        data = data_states(self, sampler)
        if self.order:
            return ordered.objective(self, data, sampler, stage_step)
        if sampler.method == pb.Sampler.TRAJECTORY:
            return _on_trajectory(self, data, solver, stage_step)
        if not self.batch.training:
            return _evaluation(self, data)
        return _contrastive(self, data, chains.draw(self, data, sampler), sampler, stage_step)

    def phases(self, solver: pb.Solver) -> Iterable[tuple[pb.Solver, range]]:
        return chains.sweep_phases(solver)

    def initial_batch(self, solver: pb.Solver, rows: int) -> tuple[int, bool] | None:
        if solver.sampler.method == pb.Sampler.CD:
            return None
        if solver.sampler.method == pb.Sampler.TRAJECTORY:
            return chain_count(solver), False
        return solver.sampler.chains or rows, not chains.are_separate(solver.sampler)

    def initial_state(self, solver: pb.Solver) -> Updates:
        if solver.sampler.method == pb.Sampler.TRAJECTORY:
            return Trajectory(self, solver).start()
        return chains.chain_start(self, data_states(self, solver.sampler), solver.sampler)


def data_states(machine: Machine, sampler: pb.Sampler) -> States:
    visible = machine.visible
    if sampler.sample_inputs and machine.batch.training:
        visible = machine.rounded(visible, "input")
        for i in visible:
            if lower := machine.groups[i].lower:
                visible[i] = machine.sample(i, lower.field(lower.hidden[0], lower.visible), "input")
    overridden = machine.deep and sampler.HasField("mean_field_steps")
    steps = (sampler if overridden else machine).mean_field_steps
    if machine.batch.training and not machine.deep and machine.holed:
        return _detached(_with_drawn_holes(machine, visible, sampler))
    return _detached(machine.mean_field(visible, steps, known=machine.known))


def _with_drawn_holes(rbm: Machine, visible: States, sampler: pb.Sampler) -> States:
    """Draw the missing cells given the others. Their mean field would bias the gradient."""
    start = rbm.mean_field(visible, 0, known=rbm.known)
    own = replace(rbm, name=f"{rbm.name}/holes")  # a new name gives new random draws
    sweeps = max(sampler.gibbs_steps, _LEAST_SWEEPS_FOR_HOLES)
    drawn = own.gibbs(start, sweeps, {i: start[i] for i in visible}, rbm.holed)
    return chains.with_means(rbm, drawn)


def _evaluation(machine: Machine, data: States) -> Objective:
    return Objective(machine.batch.mean(machine.free_energy(data)), monitors(machine, data))


def _on_trajectory(machine: Machine, data: States, solver: pb.Solver, step: Value) -> Objective:
    batch, trajectory = machine.batch, Trajectory(machine, solver)
    rows = stack.log_weight_of_rows(machine)[0]
    seen = batch.total(ops.constant(1, DOUBLE, rows.shape, rows=True))
    # One number for the batch, so that the chains are no part of each micro-batch's pass.
    likelihood = batch.total(rows) / ops.apply("maximum", seen, 1e-300) - trajectory.log_z()
    metrics = {f"{machine.name}.log_likelihood": likelihood}
    if not batch.training:
        goal = _evaluation(machine, data)
        return replace(goal, metrics=metrics | goal.metrics)
    drawn = trajectory.draw(total=seen * (1 / batch.count) if batch.weights else 1)
    goal = _contrastive(machine, data, drawn, solver.sampler, step)
    return replace(
        goal,
        metrics=metrics | goal.metrics,
        adjust=lambda changes: trajectory.limited(goal.adjust(changes)),
        periodic=(trajectory.follow(), FOLLOW_EVERY),
    )


def _contrastive(
    machine: Machine,
    data: States,
    drawn: chains.NegativePhase,
    sampler: pb.Sampler,
    stage_step: Value,
) -> Objective:
    batch = machine.batch
    metrics = {f"{machine.name}.reconstruction_error": reconstruction_error(machine, data)}
    metrics |= {f"{machine.name}.swap_rate": drawn.swap_rate} if drawn.swap_rate else {}
    updates = dict(drawn.updates)

    def running_mean(kind: str, i: int, least_rate: float, x: Value | None = None) -> Value:
        group = machine.groups[i]
        rate = ops.apply("maximum", 1 / ops.cast(stage_step + 1, DOUBLE), least_rate)
        old = ops.slot(f"state/{kind}/{group.name}", group.bias.shape, group.bias.dtype)
        updates[old] = old + (batch.mean(x or data[i]) - old) * ops.cast(rate, old.dtype)
        return updates[old]

    centred = range(len(machine.groups)) if sampler.centred else ()
    offsets = {i: running_mean("offsets", i, sampler.centring_rate) for i in centred}
    of_chains = machine.replica() if drawn.mean_weights and batch.shard else machine
    energy = machine.energy(data, offsets)
    model = of_chains.energy(_detached(drawn.states), offsets)
    if drawn.mean_weights:
        model = ops.reduce("sum", model * ops.cast(drawn.mean_weights, model.dtype), 0, 1)
    value = batch.mean(energy) - model if drawn.mean_weights else batch.mean(energy - model)

    plain = replace(machine, edges=[Edge(edge.lower, edge.upper) for edge in machine.edges])
    for i in machine.hidden:
        if any(each.name in ("", machine.groups[i].name) for each in sampler.sparsity):
            aim = merged_for(machine.groups[i].name, sampler.sparsity, pb.Sparsity())
            excess = running_mean("activity", i, aim.average_rate) - aim.target
            field = plain.field(i, {j: x - offsets[j] if offsets else x for j, x in data.items()})
            value += batch.mean(ops.sum_each_row(field * (excess * aim.cost)))

    for i, group in enumerate(machine.groups):
        if isinstance(units := group.units, DoubleRectified):
            # Its scale trades off against its weights, so it could escape any penalty on them.
            field = ops.stop_gradient(machine.field(i, data))
            mean, square = units.mean(field), units.mean_square(field)
            usual = running_mean("means", i, _VARIANCE_RATE)
            variance = running_mean("squares", i, _VARIANCE_RATE, square) - usual * usual
            pull = ops.stop_gradient(variance - 1) * _VARIANCE_COST
            value += batch.mean(ops.sum_each_row((square - mean * usual * 2) * pull))
        if group.data and group.deviation:
            # Z does not depend on the deviation, so its gradient needs no chain.
            state = group.state_of(ops.stop_gradient(group.data))
            energy = group.own_energy(state) - state * ops.stop_gradient(machine.field(i, data))
            value += batch.mean(ops.sum_each_row(energy * (group.known or 1)))
    return Objective(value, metrics, updates, partial(_uncentre, machine, offsets))


def _detached(states: States) -> States:
    return {i: ops.stop_gradient(state) for i, state in states.items()}


def _uncentre(machine: Machine, offsets: States, changes: Updates) -> Updates:
    """Convert changes of the centred machine's parameters into changes of the stored ones.

    A stored bias is the centred bias minus weights times offsets. So moving the offsets changes
    nothing, and moving a weight moves the biases at both its ends.
    """
    if not offsets:
        return changes
    # A weight may be a transposed parameter, or a sum of two.
    moved = [substitute([weight], changes)[weight] for weight in machine.weights]
    changes = dict(changes)
    for edge, change in zip(machine.edges, moved, strict=True):
        ends = [
            (edge.upper, edge.lower, edge.up_factor, True),
            (edge.lower, edge.upper, edge.down_factor, False),
        ]
        for receiver, sender, factor, upward in ends:
            offset = ops.reshape(offsets[sender], (1, offsets[sender].size))
            shift = ops.matmul(offset, change, transpose_b=upward)
            for bias in machine.groups[receiver].biases:
                changes[bias] -= ops.reshape(shift, bias.shape) * factor
    return changes
