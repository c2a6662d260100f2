"""The programs that find a machine's log Z: by enumeration, by AIS, or along its ladder."""

import math
from collections.abc import Mapping
from dataclasses import replace

from mininet.boltzmann import stack
from mininet.boltzmann.conditioned import Conditioned
from mininet.boltzmann.ladder_annealing import annealed
from mininet.boltzmann.long_chains import LongChains
from mininet.boltzmann.machine import Machine, States, machines_of, total
from mininet.boltzmann.missing import Missing
from mininet.boltzmann.units import Discrete
from mininet.compiler import DOUBLE, INT, Array, Target, Value, ops, slices
from mininet.data.feed import Feed
from mininet.runtime import CheckedModel, Task, tasks

# Prefixes of the slots that the host fills. The number of a group follows.
BASE, WORDS = "scratch/base/", "scratch/words/"
LOG_WEIGHT = "log_weight"  # the output of every task here
_POPULATION = 250


def smaller_side(machine: Machine) -> tuple[list[int], float]:
    """Return the side with fewer states, and their number: infinity if continuous or huge."""

    def bits(i: int) -> float:
        units, size = machine.groups[i].units, machine.groups[i].bias.size
        return size / units.width * math.log2(units.choices) if isinstance(units, Discrete) else 1e9

    least, side = min((sum(map(bits, side)), side) for side in machine.sides)
    return side, round(2**least) if least < 40 else math.inf


def enumeration(model: CheckedModel, name: str, batch_size: int, target: Target) -> Task:
    """Return a task whose rows are the states of the smaller side, with the other summed out."""
    side, count = smaller_side(machines_of(model.shape_net)[name])
    feed = Feed([], min(batch_size, int(count)), count=int(count))
    machine, states = _without_data(model, name, feed), {}
    rest = ops.cast(ops.position("row", (feed.batch_size, 1)) + machine.batch.first_row, DOUBLE)
    for i in side:
        units = machine.groups[i].units
        assert isinstance(units, Discrete)
        # The digits of the row's number. Half is added, so that rounding cannot change them.
        sites = machine.groups[i].bias.size // units.width
        places = ops.cast(ops.position("column", (feed.batch_size, sites + 1)), DOUBLE)
        above = ops.cast((rest + 0.5) / ops.apply("power", units.choices, places), INT)
        digits = slices.cut(above, 1, 0, sites) - slices.cut(above, 1, 1, sites) * units.choices
        states[i], rest = units.states(digits, model.dtype), slices.cut(above, 1, sites, 1)
        rest = ops.cast(rest, DOUBLE)
    outputs = tasks.outputs({LOG_WEIGHT: machine.log_weight(states)})
    return tasks.pass_task(model, outputs, feed, {}, target)


def annealing(model: CheckedModel, name: str, feed: Feed, steps: int, target: Target) -> Task:
    """Return an AIS task. Each row is one run, and gives its own estimate of log Z.

    If the feed has no inputs, runs go from the base to the machine. Otherwise they start at the
    feed's rows and go backwards.
    """
    backwards, chains = bool(feed.inputs), LongChains(steps)
    if backwards:
        machine = machines_of(tasks.one_pass(model, feed, [name]))[name]
        machine = replace(machine, name=f"{name}/reverse")  # a new name gives new random draws
    else:
        machine = _without_data(model, name, feed)
    rows, second = next(iter(machine.visible.values())), machine.sides[1]
    groups = enumerate(machine.groups)
    base = {i: ops.slot(f"{BASE}{i}", x.bias.shape, x.bias.dtype) for i, x in groups}
    fields = {i: bias + machine.zeros(i, rows) for i, bias in base.items()}
    if backwards:
        _, data = stack.log_weight_of_rows(machine)
        hidden = (i for i in second if i in machine.hidden)
        start = data | {i: machine.sample(i, machine.field(i, data), "start") for i in hidden}
        start = machine.gibbs(start, 1)
    else:
        start = {i: machine.sample(i, fields[i], "start") for i in second}
    states = chains.all_carried({i: start[i] for i in second})
    log_z = chains.carried(total(machine.groups[i].units.log_partition(fields[i]) for i in fields))
    sweeping = chains.sweeping(machine)

    def at(done: Value) -> Machine:
        return sweeping.heated(ops.cast(1 - done if backwards else done, model.dtype), base)

    before, after = at(chains.progress(back=1)), at(chains.progress())
    gain, swept = after.log_weight(states) - before.log_weight(states), after.gibbs(states, 1)
    sweep = {log_z: log_z - gain if backwards else log_z + gain}
    sweep |= {slot: swept[i] for i, slot in states.items()}
    return chains.task(model, feed, sweep, {LOG_WEIGHT: log_z} | word_outputs(sweeping), target)


def on_ladder(
    model: CheckedModel,
    name: str,
    rungs: Mapping[str, Array],
    runs: int,
    sweeps: int,
    target: Target,
) -> Task:
    """Return a task whose rows are populations, each of which gives its own estimate of log Z."""
    feed, nothing = Feed([], 1, count=runs), dict.fromkeys(model.graph.data_read_by([name]))
    batch = Conditioned(model, feed, Missing(name, nothing), copies=_POPULATION)
    end = annealed(batch, rungs, sweeps, _POPULATION)
    return end.chains.task(model, feed, end.step, {LOG_WEIGHT: end.log_z}, target)


def word_outputs(machine: Machine) -> dict[str, Value]:
    return {f"words/{i}": x for i, x in machine.words.items()}


def _without_data(model: CheckedModel, name: str, feed: Feed) -> Machine:
    machine = machines_of(tasks.one_pass(model, feed, [name]))[name]
    words: States = {
        i: ops.slot(f"{WORDS}{i}", (), x.dtype) + ops.constant(0, x.dtype, x.shape, rows=True)
        for i, x in machine.words.items()
    }
    return machine.with_words(words)
