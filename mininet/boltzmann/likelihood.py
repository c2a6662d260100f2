"""The likelihood of a split's rows under a Boltzmann machine, and how far to trust it.

AIS starts from independent units, whose means are those of 10,000 training rows and of their
mean-field hidden values. Without the training data it uses the evaluated split's means, and says so
if the model names training files that cannot be read.
"""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from mininet.backends.base import Planner
from mininet.boltzmann import partition, stack
from mininet.boltzmann.checks import unsuited, without_likelihood
from mininet.boltzmann.ladder_annealing import saved_rungs
from mininet.boltzmann.machine import Machine, machines_of
from mininet.boltzmann.missing import chosen_machine, stage_of
from mininet.boltzmann.partition import BASE, LOG_WEIGHT, WORDS
from mininet.boltzmann.training_sample import training_sample_task
from mininet.boltzmann.unit_settings import type_name
from mininet.boltzmann.units import Real
from mininet.checkpoints.checkpoint import Saved
from mininet.checkpoints.running import running
from mininet.compiler import DOUBLE, Array, ops
from mininet.data.feed import Feed
from mininet.data.sources.datasets import Datasets
from mininet.errors import InputError, Say, log, suggest
from mininet.runtime import CheckedModel, Executor, Task, tasks
from mininet.schema import Stage

METHODS = ("auto", "exact", "ais", "trajectory")
_FEW_STATES, _MOST_STATES = 2**20, 2**26
_MOST_LENGTHS = 100  # distinct word counts that AIS accepts, since each has its own Z
_BASE_ROWS = 10_000
_STANDARD_ERRORS = 3  # on each side of log Z
_LEAST_SAMPLE_SIZE = 10, 0.1  # in effective runs, and as a fraction of all runs
_WIDEST_GAP = 1  # nats that reverse AIS may lie outside the interval of forward AIS

Lengths = tuple[int, ...]  # one row's number of words in each group that counts them


@dataclass(frozen=True)
class Ais:
    runs: int = 100
    steps: int = 20_000
    reverse: bool = False


_ON_LADDER = Ais(runs=20, steps=1000)  # a run is then a population of chains, and a step a sweep


@dataclass(frozen=True)
class _Estimate:
    log_z: float
    error: float = 0
    sample_size: float = math.inf


def likelihood(
    model: CheckedModel,
    datasets: Datasets,
    saved: Saved,
    split: str,
    named: str | None,
    method: str,
    asked: dict[str, Any],
    device: str,
    say: Say,
) -> dict[str, Any]:
    """Compute or estimate a split's mean log-likelihood. `asked` has the `Ais` fields given."""
    name, stage = chosen_machine(model, saved, named)
    machine, index = machines_of(model.shape_net)[name], model.stages.index(stage)
    _refuse_unsupported(machine)
    rungs = saved_rungs(saved, machine, stage) if method in ("auto", "trajectory") else {}
    method, ais = _chosen_method(machine, method, asked, bool(rungs))
    if method == "ais":
        base_split = _base_split(datasets, stage_of(model, stage, name), split)

    def compile_tasks(model: CheckedModel, planner: Planner) -> Iterator[Task]:
        stage = stage_of(model, model.stages[index], name)
        yield tasks.evaluation(model, stage, datasets.weighted_feed(stage, split), planner)
        yield _rows_task(model, datasets.weighted_feed(stage, split), name, planner)
        if not ais:
            yield partition.enumeration(model, name, stage.micro_rows, planner)
            return
        if method == "trajectory":
            yield partition.on_ladder(model, name, rungs, ais.runs, ais.steps, planner)
            return
        feed = datasets.sample_feed(stage, _BASE_ROWS, base_split)
        yield training_sample_task(model, stage, name, feed, planner)
        runs = Feed([], min(stage.micro_rows, ais.runs), count=ais.runs)
        yield partition.annealing(model, name, runs, ais.steps, planner)
        if ais.reverse:
            rows = datasets.sample_feed(stage, ais.runs, split)
            rows = replace(rows, count=runs.count, batch_size=runs.batch_size)
            yield partition.annealing(model, name, rows, ais.steps, planner)

    with running(model, saved, compile_tasks, device, say) as executor:
        evaluation, rows, *others = executor.plan.slots
        metrics = executor.evaluate(evaluation)
        weight, fractions = _mean_weight(executor, rows, machine)
        most = _MOST_LENGTHS if ais else int(_MOST_STATES // partition.smaller_side(machine)[1])
        if len(fractions) > most:
            problem = f"the rows have {len(fractions):,} different numbers of words"
            remedy = f"Choose rows of {most:,} lengths at most: --set rows.{split}=INDEX."
            raise InputError(f"{problem}, and each has its own Z. {remedy}")
        if ais and method == "trajectory":
            say(f"Up the ladder: {ais.runs:,} populations, with {ais.steps:,} sweeps each.")
            estimate = _annealed(executor, others[0], rungs)
            widened = replace(estimate, error=estimate.error * _students_factor(ais.runs - 1))
            found: dict[Lengths, _Estimate] = {(): widened}
        elif ais:
            sample, forward = others[:2]
            say(_described(ais, forward.feed.batch_size, len(fractions)))
            base = _base(machine, executor.evaluate(sample))
            found = {x: _annealed(executor, forward, base | _words(machine, x)) for x in fractions}
        else:
            found = {x: _enumerated(executor, others[0], machine, x) for x in fractions}
        log_z = sum(fractions[x] * found[x].log_z for x in fractions)
        error = sum(fractions[x] * found[x].error for x in fractions)
        result = {
            "machine": name,
            "method": method,
            "log_z": log_z,
            "log_z_interval": [log_z - error, log_z + error],
            "effective_sample_size": min(x.sample_size for x in found.values()) if ais else None,
            "log_likelihood": weight - log_z,
            "lower_bound": machine.deep or any(x.lower or x.known for x in machine.groups),
        }
        if ais and ais.reverse:
            gap = _reverse_gap(executor, others[2], machine, base, found)
            result |= {"reverse_log_z": log_z + gap, "reverse_log_likelihood": weight - log_z - gap}
    doubts = list(_doubts(result, ais.runs, machine)) if ais else []
    for doubt in doubts:
        log.warning(f"the estimate is unreliable: {doubt}. Raise --ais-steps or --ais-runs.")
    return result | {"reliable": not doubts, "metrics": metrics}


def _chosen_method(
    machine: Machine, method: str, asked: dict[str, Any], ladder: bool
) -> tuple[str, Ais | None]:
    """Check the request, and return the method, with the settings of annealing if it has any."""
    on_ladder = method == "trajectory" or (method == "auto" and ladder and "reverse" not in asked)
    ais = replace(_ON_LADDER if on_ladder else Ais(), **asked)
    _, states = partition.smaller_side(machine)
    if method not in METHODS:
        raise InputError(f'"{method}" is no method. {suggest(method, METHODS)}')
    if not (2 <= ais.runs <= 10**7 and 1 <= ais.steps <= 10**7):
        problem = f"AIS cannot make {ais.runs} runs of {ais.steps} steps."
        raise InputError(f"{problem} Give at least 2 and 1, and at most 10,000,000 of each.")
    if method == "exact" and asked:
        raise InputError("--method exact takes no settings of AIS. Ask for only one of them.")
    if method == "exact" and states > _MOST_STATES:
        problem = f'"{machine.name}" has too many states to enumerate: over {_MOST_STATES:,}'
        raise InputError(f"{problem} on each side. Use --method ais.")
    if on_ladder and not ladder:
        remedy = "Train it with `sampler { method: TRAJECTORY }`, or use --method ais."
        raise InputError(f'this checkpoint has no trajectory of "{machine.name}". {remedy}')
    if on_ladder and ais.reverse:
        raise InputError("--reverse is for --method ais. Ask for only one of them.")
    if method == "exact" or (method == "auto" and not asked and states <= _FEW_STATES):
        return "exact", None
    return "trajectory" if on_ladder else "ais", ais


def _described(ais: Ais, micro_rows: int, lengths: int) -> str:
    text = f"AIS: {ais.runs:,} runs of {ais.steps:,} steps"
    text += f", for each of {lengths} lengths of text" * (lengths > 1)
    text += f", {micro_rows:,} at a time; --batch-size raises that" * (micro_rows < ais.runs)
    return f"{text}."


def _refuse_unsupported(top: Machine) -> None:
    for problem, remedy in without_likelihood(top):
        raise InputError(f"{problem} {remedy}")
    for edge in top.edges:
        ends = [top.groups[i] for i in (edge.lower, edge.upper)]
        if all(isinstance(group.units, Real) for group in ends):
            both = " and ".join(f'"{group.name}" ({type_name(group.units)})' for group in ends)
            remedy = "The likelihood needs binary, spin or categorical units on one side."
            raise InputError(f"{both} are both unbounded, so Z may be infinite. {remedy}")


def _base_split(datasets: Datasets, stage: Stage, split: str) -> str:
    """Choose the split whose means define the base distribution of AIS, preferably "train".

    Any base is valid, but one far from what the machine learnt makes the estimate poor.
    """
    try:
        datasets.weighted_feed(stage, "train")
    except InputError as error:
        if all(datasets.has(stage, name, "train") for name in stage.reads):
            log.warning(f"AIS starts from the means of the {split} rows, since: {error}")
        return split
    return "train"


def _rows_task(model: CheckedModel, feed: Feed, name: str, planner: Planner) -> Task:
    for problem in filter(None, (unsuited(model, x, spread_too=False) for x in feed.inputs)):
        raise InputError(problem)
    net = tasks.one_pass(model, feed, [name])
    machine = machines_of(net)[name]
    row_weights = net.batch.weights or ops.constant(1, DOUBLE, (net.batch.size,), rows=True)
    values = {LOG_WEIGHT: stack.log_weight_of_rows(machine)[0], "share": row_weights}
    outputs = tasks.outputs(values | partition.word_outputs(machine))
    return tasks.pass_task(model, outputs, feed, {}, planner)


def _by_row(executor: Executor, task: Task, machine: Machine, *names: str) -> Iterator[Any]:
    """Yield, for each batch, the lengths of its rows followed by the named outputs."""
    for found in executor.predict(task, *names, *partition.word_outputs(machine)):
        words = np.hstack([np.empty((len(found[0]), 0)), *found[len(names) :]])
        yield list(map(tuple, words.round().astype(int).tolist())), *found[: len(names)]


def _mean_weight(
    executor: Executor, task: Task, machine: Machine
) -> tuple[float, dict[Lengths, float]]:
    """Return the rows' mean log weight, and the fraction of rows that has each length."""
    mean, fractions = 0.0, defaultdict[Lengths, float](float)
    for lengths, weights, counts in _by_row(executor, task, machine, LOG_WEIGHT, "share"):
        counts = counts.ravel() / task.feed.rows
        mean += float(weights @ counts)
        for length, count in zip(lengths, counts.tolist(), strict=True):
            fractions[length] += count
    return mean, fractions


def _base(machine: Machine, means: dict[str, Array]) -> dict[str, Array]:
    groups = enumerate(machine.groups)
    return {f"{BASE}{i}": group.units.bias_for(means[str(i)]) for i, group in groups}


def _words(machine: Machine, lengths: Lengths) -> dict[str, Array]:
    return {f"{WORDS}{i}": np.array(x) for i, x in zip(machine.words, lengths, strict=True)}


def _enumerated(executor: Executor, task: Task, machine: Machine, lengths: Lengths) -> _Estimate:
    executor.load(task, _words(machine, lengths))
    sums = [np.logaddexp.reduce(x) for (x,) in executor.predict(task, LOG_WEIGHT)]
    return _Estimate(float(np.logaddexp.reduce(sums)))


def _annealed(executor: Executor, task: Task, slots: dict[str, Array]) -> _Estimate:
    executor.load(task, slots)
    logs = np.concatenate([x.ravel() for (x,) in executor.predict(task, LOG_WEIGHT)])
    log_z = float(np.logaddexp.reduce(logs)) - math.log(len(logs))
    ratios = np.exp(logs - log_z)
    error = _STANDARD_ERRORS * float(ratios.std(ddof=1)) / math.sqrt(len(logs))
    return _Estimate(log_z, error, len(logs) / float(np.mean(ratios**2)))


def _students_factor(freedom: int) -> float:
    """Return Student's quantile over the normal one, since few runs misjudge their spread."""
    z = _STANDARD_ERRORS
    return 1 + (z**2 + 1) / (4 * freedom) + (5 * z**4 + 16 * z**2 + 3) / (96 * freedom**2)


def _reverse_gap(
    executor: Executor,
    task: Task,
    machine: Machine,
    base: dict[str, Array],
    forward: dict[Lengths, _Estimate],
) -> float:
    """Return the mean by which reverse AIS's log Z exceeds the forward estimate.

    Each run starts from a different row, so their log weights are averaged, not their weights.
    """
    executor.load(task, base)
    batches = _by_row(executor, task, machine, LOG_WEIGHT)
    gaps = [logs - [forward[x].log_z for x in lengths] for lengths, logs in batches]
    return float(np.concatenate(gaps).mean())


def _doubts(result: dict[str, Any], runs: int, machine: Machine) -> Iterator[str]:
    size, (least, fraction) = result["effective_sample_size"], _LEAST_SAMPLE_SIZE
    if not size >= max(least, fraction * runs):
        yield f"its {runs:,} runs have an effective sample size of {size:.1f}"
    (low, high), reverse = result["log_z_interval"], result.get("reverse_log_z", result["log_z"])
    if not low - _WIDEST_GAP <= reverse <= high + _WIDEST_GAP:
        yield f"reverse AIS differs from it by {abs(reverse - result['log_z']):.2f} nats"
    densities = any(isinstance(leaf.units, Real) for leaf in stack.leaves(machine))
    if result["log_likelihood"] > high - low and not densities:
        yield "it gives the rows a probability above 1"
