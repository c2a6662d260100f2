"""Checks that a Boltzmann machine's data and settings suit its units."""

import math
from collections.abc import Callable, Iterable, Iterator

import numpy as np

from mininet.boltzmann import stack
from mininet.boltzmann.machine import Group, Machine, machines_of
from mininet.boltzmann.unit_settings import type_name
from mininet.boltzmann.units import (
    Binary,
    Categorical,
    NoisyRelu,
    Real,
    ReplicatedSoftmax,
    Spin,
    Units,
)
from mininet.compiler import Array, ancestors, ops
from mininet.data.feed import Feed, Input
from mininet.data.table import HOLE, Table
from mininet.data.transforms import centred_range, scaling_advice
from mininet.errors import InputError, listed, log, suggest
from mininet.runtime import CheckedModel
from mininet.schema import Stage, merged_for, pb
from mininet.schema.data_blocks import categories, centring, has_holes, is_standardised
from mininet.schema.stages import solver_field_path

_SPREADS = (0.1, 10)  # the sizes of real-valued data that train well, in standard deviations
_SAMPLED_VALUES = 1 << 19
_ONE_HOT_SLACK = 0.02  # for probabilities that were saved with few digits
_MOST_WORDS = 1_000_000  # in a row of counts


def machine_inputs(model: CheckedModel) -> list[tuple[str, Group]]:
    """Return the data blocks that an rbm reads directly, each with its group of units."""
    rbms = (machine for machine in machines_of(model.shape_net).values() if not machine.deep)
    return [(x.name, x) for rbm in rbms for x in rbm.groups if x.name in model.graph.data]


def check_readers_of_holes(model: CheckedModel) -> None:
    """Refuse a layer that would take a missing cell for a zero."""
    for layer in model.graph.layers.values():
        skips = layer.softmax_loss.labelled_only or layer.accuracy.labelled_only
        for index, name in enumerate(layer.input):
            data = model.graph.data.get(name, pb.Data())
            takes_them = layer.HasField("rbm") or (skips and index and data.classes)
            if has_holes(data) and not takes_them:
                problem = f'layer "{layer.name}" is not an rbm, and "{name}" has `missing`.'
                remedy = "Put an rbm between them, or set `missing: FILL`."
                if index and data.classes:
                    remedy = "To skip the rows without a label, set `labelled_only: true`."
                place = (*model.graph.field_paths[layer.name], "input", index)
                raise model.spec.error(place, f"{problem} {remedy}")


def word_count_checks(model: CheckedModel) -> dict[str, Callable[[Table, pb.Data], None]]:
    inputs = machine_inputs(model)
    return {name: _check_counts for name, x in inputs if isinstance(x.units, ReplicatedSoftmax)}


def _check_counts(table: Table, data: pb.Data) -> None:
    if table.summary.least < 0:
        raise InputError(f"{table.first_cell(lambda x: x < 0)}. Give word counts of 0 or more.")
    if (longest := table.row_sums.greatest * data.scale) > _MOST_WORDS:
        problem = f"{table.label} has a row of {longest:,.0f} words, too many to sample one by one."
        raise InputError(f"{problem} Give {_MOST_WORDS:,} at most.")


def warn_of_unsuited_data(model: CheckedModel, feeds: Iterable[Feed], spread_too: bool) -> None:
    inputs = {(x.table, str(x.settings)): x for feed in feeds for x in feed.inputs}
    told = set()
    for each in inputs.values():
        if each.settings.name not in told and (problem := unsuited(model, each, spread_too)):
            told.add(each.settings.name)
            log.warning(problem)


def unsuited(model: CheckedModel, given: Input, spread_too: bool = True) -> str | None:
    """Return why these values do not suit the rbm that reads them, with a remedy, or None."""
    name, machines = given.settings.name, machines_of(model.shape_net)
    for layer in (x for x in model.layers_of("rbm") if name in x.input):
        units = machines[layer.name].groups[list(layer.input).index(name)].units
        problem = _out_of_bounds(units, given)
        if not problem and isinstance(units, Categorical):
            problem = _not_one_hot(units, given)
        if not problem and spread_too and isinstance(units, Real):
            problem = _badly_scaled(units, given, merged_for(name, layer.rbm.visible, pb.Units()))
        if problem:
            return f"{model.spec.place(model.graph.field_paths[name])}: {problem}"
    return None


def _out_of_bounds(units: Units, given: Input) -> str | None:
    table, data = given.table, given.settings
    if units.bounds == (0, 1):
        advice = scaling_advice(table, data)
        ends = [x * data.scale for x in centred_range(table, data)]
        signs = np.allclose(ends, [-1, 1], atol=1e-3)
        what, kind = ("-1 and 1", "SPIN") if signs else ("real values", "GAUSSIAN")
        other = f"For {what}, set the rbm's `visible {{ type: {kind} }}` instead."
        return advice and f"an rbm's inputs should lie from 0 to 1, but {advice} {other}"
    least, greatest = sorted(x * data.scale for x in centred_range(table, data))
    least, greatest = (0, 1) if data.binarise or categories(data) else (least, greatest)
    found = f"those of {table.label} run from {least:g} to {greatest:g}"
    if centring(data) not in ([], ["mean"]):
        least, greatest, found = -math.inf, math.inf, f'`{centring(data)[0]}` moves "{data.name}"'
    if isinstance(units, Spin) and (least < -1.001 or greatest > 1.001 or least == 0):
        span = table.summary.greatest - table.summary.least or 2
        middle = table.summary.least + span / 2
        remedy = f"Set only `mean: {middle:.9g}` and `scale: {2 / span:.7g}`"
        return f'SPIN units take values from -1 to 1, but {found}. {remedy} for "{data.name}".'
    if units.bounds[0] == 0 > least:
        remedy = "Do not centre them, or choose GAUSSIAN units."
        return f"{type_name(units)} units take values from 0 up, but {found}. {remedy}"
    if isinstance(units, ReplicatedSoftmax) and not data.row_sum:
        whole = table.dtype.kind != "f" and not data.scale % 1
        shares = np.zeros(1) if whole else table.mean_of(lambda x, _: _is_fraction(x * data.scale))
        for column in np.flatnonzero(shares)[:1]:
            problem = f"REPLICATED_SOFTMAX units count words, but {table.label} has fractions"
            return f"{problem} in column {column}. Give whole counts, without `scale`."
    return None


def _is_fraction(x: Array) -> Array:
    found: Array = abs(x - x.round()) > 1e-3
    return found


def _not_one_hot(units: Categorical, given: Input) -> str | None:
    """Describe the first group of CATEGORICAL units whose values do not add up to 1."""
    table, data, width = given.table, given.settings, units.categories
    if categories(data) or data.row_sum or data.crop or len(data.mean) > 1:
        return None
    for first, rows in table.pieces():
        x: Array = (rows - np.float64(sum(data.mean))) * data.scale
        observed = (rows != HOLE).reshape(len(x), -1, width).all(axis=2)
        x = x > data.threshold if data.binarise == pb.Data.THRESHOLD else x
        sums = x.reshape(len(x), -1, width).sum(axis=2)
        for row, group in np.argwhere(observed & (abs(sums - 1) > _ONE_HOT_SLACK))[:1].tolist():
            columns = f"columns {group * width} to {(group + 1) * width - 1} (counting from 0)"
            total = f"add up to {sums[row, group]:g}" if sums[row, group] else "have no unit on"
            problem = f"{table.source.place(first + row)}, {columns} {total}"
            remedy = "Add a category for none, or use BINARY units."
            return f"each group of CATEGORICAL units needs exactly one on, but {problem}. {remedy}"
    return None


def _badly_scaled(units: Units, given: Input, settings: pb.Units) -> str | None:
    table, data = given.table, given.settings
    if data.binarise or categories(data):
        return None
    # The distance from zero counts too: the weights' gradients grow with it.
    if table.has_holes:
        square = np.mean(table.variance + table.mean**2 * (not centring(data)))
    else:
        rows = _some_rows(table)
        square = rows.var(axis=0).mean() if centring(data) else np.mean(rows * rows)
    spread = math.sqrt(1 if is_standardised(data) else square) * abs(data.scale)
    if not spread or _SPREADS[0] <= spread / settings.deviation <= _SPREADS[1]:
        return None
    problem = f"the values of {table.label} are about {spread:.3g} in size"
    remedy = f"`scale: {data.scale * settings.deviation / spread:.3g}`"
    if units.bounds[0] and not is_standardised(data):
        remedy = f"`standardise: true`, or {remedy}"
    have = f"{type_name(units)} units have deviation {settings.deviation:g}"
    return f'{problem}, but its {have}. Set {remedy} for data "{data.name}".'


def _some_rows(table: Table) -> Array:
    stride = -(-table.rows * table.row_size // _SAMPLED_VALUES)
    return table.take(np.arange(0, table.rows, stride)).astype(float)


def without_likelihood(top: Machine) -> Iterator[tuple[str, str]]:
    """Yield each reason why the machine is no distribution of its inputs, with a remedy."""
    names = [leaf.name for leaf in stack.leaves(top)]
    for name in (x for index, x in enumerate(names) if x in names[:index]):
        problem = f'"{top.name}" is on top of two rbms that both model "{name}"'
        yield f"{problem}, so it has no likelihood.", "Join them in a dbm."
    for machine in stack.machines_in(top):
        if machine.has_factors:
            problem = f'"{machine.name}" has an up_factor or a down_factor, so it has no likelihood'
            remedy = "Name the dbm that it is a part of with --machine, or --set its factors to 1."
            yield f"{problem} by itself.", remedy
        for group in (x for x in machine.groups if x.omits):
            problem = f'"{group.name}" has `missing: OMIT`, so each row has a machine of its own.'
            yield problem, "Train with `missing: INFER` instead."
        for group in (x for x in machine.groups if isinstance(x.units, NoisyRelu)):
            problem = f'"{group.name}" is NOISY_RELU, which has no energy and so no likelihood.'
            yield problem, "Train RECTIFIED units instead."


def check_sampler(model: CheckedModel, stage: Stage, machine: Machine) -> None:
    if machine.order:
        _check_ordered_sampler(model, stage, machine)
    if stage.solver.sampler.centred:
        _check_centring(model, stage, machine)
    _check_sparsity(model, stage, machine)
    for i in machine.present if stage.solver.sampler.method != pb.Sampler.CD else ():
        problem = f'"{machine.groups[i].name}" has `missing: OMIT`, so each row has a machine'
        problem += " of its own, in which no chain can persist. Set `method: CD`."
        raise model.spec.error(solver_field_path(stage, "sampler"), problem)
    if stage.solver.sampler.method == pb.Sampler.TRAJECTORY:
        _check_trajectory(model, stage, machine)


def _check_trajectory(model: CheckedModel, stage: Stage, machine: Machine) -> None:
    problems = [problem for problem, _ in without_likelihood(machine)]
    for i in machine.words:
        problems.append(f'"{machine.groups[i].name}" counts words, and each length has its own Z.')
    for problem in problems:
        message = f"`method: TRAJECTORY` follows one distribution, but {problem} Choose PCD or PT."
        raise model.spec.error(solver_field_path(stage, "sampler"), message)


def warn_of_trained_starts(model: CheckedModel, weights_given: bool) -> None:
    """Warn of each trajectory that cannot begin with its machine's weights near zero."""
    machines, layers = machines_of(model.shape_net), model.graph.layers
    trained = {x for x in layers if weights_given or layers[x].rbm.weight.file}
    for stage in (stage for stage in model.stages if stage.solver.steps):
        moved = model.graph.ancestors(stage.objectives)
        if machine := machines.get(stage.objectives[0]):
            moved = {machine.groups[i].name for i in machine.hidden}
            if stage.solver.sampler.method == pb.Sampler.TRAJECTORY and moved & trained:
                problem = f'stage "{stage.name}" starts from trained weights, which its chains'
                problem += " reach in a straight line from zero, so they may miss a cluster."
                log.warning(f"{problem} For samples that can be trusted, start from small weights.")
        trained |= moved - model.frozen_in(stage)


def _check_centring(model: CheckedModel, stage: Stage, machine: Machine) -> None:
    free = model.trainable(stage, model.shape_net)
    for x in ancestors([*machine.weights, *(x for group in machine.groups for x in group.biases)]):
        if isinstance(x.op, ops.Slot) and x not in free:
            problem = f'centring moves every bias of "{machine.name}", but "{x.origin.layer}"'
            remedy = f"Remove `centred` or `{'freeze' if stage.written.freeze else 'frozen'}`."
            raise model.spec.error((*stage.field_path, "freeze"), f"{problem} is frozen. {remedy}")


def _check_sparsity(model: CheckedModel, stage: Stage, machine: Machine) -> None:
    blocks = stage.solver.sampler.sparsity
    hidden = {machine.groups[i].name: machine.groups[i].units for i in machine.hidden}
    known = {group.name: group.units for group in machine.groups} if machine.order else hidden
    solver = (*stage.field_path, "solver") if stage.written.solver.sampler.sparsity else ("solver",)
    for index, block in enumerate(blocks):
        field_path, problem = (*solver, "sampler", "sparsity", index), ""
        if block.name and block.name not in known:
            problem = f'"{block.name}" is not a hidden layer of "{machine.name}".'
            raise model.spec.error(field_path, f"{problem} {suggest(block.name, hidden)}")
        if any(other.name == block.name for other in blocks[:index]):
            problem = "two sparsity blocks are for the same units. Merge them."
            raise model.spec.error(field_path, problem)
        for name in [block.name] if block.name else hidden:
            (low, high), target = known[name].bounds, merged_for(name, blocks, pb.Sparsity()).target
            if not low < target < high:
                problem = f'the target for "{name}" is {target:g}. Give one from {low} to {high}.'
            if machine.order and not isinstance(known[name], Binary):
                problem = f'with an `order`, sparsity is for BINARY units. Remove it for "{name}".'
            if problem:
                raise model.spec.error(field_path, problem)


def _check_ordered_sampler(model: CheckedModel, stage: Stage, machine: Machine) -> None:
    """Check the sampler of a machine with a stated order, which supports fewer settings."""
    sampler, names = stage.solver.sampler, [group.name for group in machine.groups]
    field_path = solver_field_path(stage, "sampler")
    if sampler.turn and sorted(turn.name for turn in sampler.turn) != sorted(names):
        raise model.spec.error(field_path, f"give each of {listed(names)} one `turn`.")
    slots = [ops.slot_name(x.slot) for x in model.shape_net.parameters]
    unsupported = {
        "method: PT": sampler.method == pb.Sampler.PT,
        "method: TRAJECTORY": sampler.method == pb.Sampler.TRAJECTORY,
        "chains": sampler.chains,
        "centred": sampler.centred,
        "learn_deviation": any("/log_deviation" in name for name in slots),
    }
    for setting in (setting for setting, is_set in unsupported.items() if is_set):
        problem = f'`{setting}` is not for a dbm with an `order`, as "{machine.name}" is.'
        raise model.spec.error(field_path, f"{problem} Remove one of the two.")
