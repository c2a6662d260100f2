"""Runs training from start to end. All input checks come before an earlier run's files move."""

import os
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from mininet.backends.base import Planner
from mininet.backends.devices import open_backend, open_planner
from mininet.backends.ranks.base import Ranks
from mininet.boltzmann.checks import warn_of_trained_starts
from mininet.checkpoints import initial
from mininet.checkpoints.checkpoint import Record
from mininet.checkpoints.folder import RunFolder
from mininet.checkpoints.weights import Weights
from mininet.compiler import Array
from mininet.data.sources.datasets import Datasets
from mininet.errors import RunError, shown
from mininet.runtime import CheckedModel, Executor
from mininet.signals import Interrupted
from mininet.training.agreement import check_same_work
from mininet.training.checks import review
from mininet.training.compile import CompiledRun, budgeted, compile_run
from mininet.training.console import Console, format_metrics
from mininet.training.overview import overview
from mininet.training.progress import Callback
from mininet.training.resume import resumed_state
from mininet.training.trainer import Diverged, Trainer


@dataclass(frozen=True, kw_only=True)
class Result:
    """What `Model.fit` did, or for `Model.plan`, what is known beforehand."""

    device: str
    """"cpu", "cuda:N" or "opencl:N"."""
    backend: str = ""
    """"cuda" or "opencl", or on the CPU, "native" (compiled C) or "numpy"."""
    memory: dict[str, int]
    """Bytes: `budget`, `minimum` (the least that works), `planned`, its part `cache`, and `driver`,
    which a GPU's driver takes outside the budget."""
    ranks: int = 1
    """The processes that train the model. `device` and `memory` are each one's own."""
    steps: int = 0
    """Steps done in all, those before a resume included."""
    finished: bool = False
    seconds_per_step: float | None = None
    """Without warm-up, validation and checkpoints. None if no step ran."""
    seconds_per_step_by_stage: dict[str, float] = field(default_factory=dict)
    metrics: dict[str, float] = field(default_factory=dict)
    """On the test split, once the run is finished."""
    checkpoint: Path | None = None
    """The run's last.h5."""


@dataclass(frozen=True, kw_only=True)
class Fitted(Result):
    checkpoint: Path = field()  # required here, and so never None


def plan(
    model: CheckedModel,
    datasets: Datasets,
    device: str,
    ranks: Ranks,
    weights: Sequence[Weights],
    console: Console,
) -> Result:
    with closing(open_planner(device, model.options, ranks)) as planner, ranks.failing_together():
        run = _compile_and_describe(model, datasets, planner, console)
        initial.given_parameters(model, weights)  # only to check the user's files
        memory = run.plan.summary()
        return Result(device=planner.name, backend=planner.kind, memory=memory, ranks=ranks.count)


def fit(
    model: CheckedModel,
    datasets: Datasets,
    device: str,
    ranks: Ranks,
    folder: RunFolder,
    resume: bool,
    stop_after: int | None,
    weights: Sequence[Weights],
    console: Console,
    callback: Callback | None,
) -> Fitted:
    folder.reserve()  # first, or a second run in this folder would report a lack of memory
    last = ranks.gather(folder.last)[0]
    # Closing a back end may wait for the other ranks, so they must hear of a failure before that.
    with closing(open_backend(device, model.options, ranks)) as backend, ranks.failing_together():
        run = _compile_and_describe(model, datasets, backend, console)
        environment = backend.environment() | ({"ranks": str(ranks.count)} if ranks.joined else {})
        record = Record.of_data(datasets.known, run.fingerprints(), environment)
        saved, slots = None, dict[str, Array]()
        if not ranks.rank and (saved := folder.newest() if resume else None):
            record, slots = resumed_state(run, model, datasets, saved, record)
            unread = ", so the starting weights are not read" if weights else ""
            console.say(f"Resuming {saved.label} from step {record.step}{unread}.")
        elif not ranks.rank:
            slots = initial.initial_slots(model, datasets, weights)
            warn_of_trained_starts(model, bool(weights))
        resumed, record, slots = ranks.gather((bool(saved), record, slots), large=True)[0]
        with closing(Executor(backend, run.plan)) as executor:
            datasets.hold_in_ram(run.plan.cache.streamed)
            if aside := folder.claim(saved, run.plan.checkpoint_bytes):
                console.say(f"The earlier run in {shown(folder.path)} is now in {shown(aside)}.")
            trainer = Trainer(model, run, executor, folder, record, console, callback)
            folder.rewind_metrics(record.step, tested=trainer.tests_now())
            facts = overview(model, run, _where(backend))
            folder.note_plan(facts)
            with _explaining_failure(trainer, folder, facts):
                # The weights may have moved with the earlier run, where a resume would not look.
                # And once a rank has died, it is too late to write a first checkpoint.
                save_first = bool(aside and weights) or (ranks.joined and not resumed)
                finished = trainer.train(slots, resumed, stop_after, save_first)
                if trainer.interrupted:
                    raise Interrupted(trainer.interrupted)
                metrics = trainer.test() if finished else {}

    console.say()
    if trainer.validation and finished and not metrics:
        console.say(f"validation  {format_metrics(trainer.validation)}")
    if metrics:
        console.say(f"test  {format_metrics(metrics)}")
    if not finished:
        console.say(f"Stopped after step {record.step}. To go on, add --resume or resume=True.")
    newest = folder.last.name
    console.say(f"Results are in {shown(folder.path)}; the newest checkpoint is {newest}.")
    return Fitted(
        device=backend.name,
        backend=backend.kind,
        memory=run.plan.summary(),
        ranks=ranks.count,
        steps=record.step,
        finished=finished,
        seconds_per_step=trainer.pace.overall(),
        seconds_per_step_by_stage=trainer.pace.by_stage(),
        metrics=metrics,
        checkpoint=last,
    )


@contextmanager
def _explaining_failure(
    trainer: Trainer, folder: RunFolder, facts: dict[str, Any]
) -> Iterator[None]:
    """On an error or signal, record the cause for reports and name the checkpoint that is kept."""
    try:
        yield
    except (RunError, Interrupted) as error:
        with suppress(RunError):
            folder.note_plan(facts | {"ended": str(error)})
        # Path.exists would itself fail in a folder that can no longer be read.
        if trainer.saved_step is None or not os.path.exists(folder.last):  # noqa: PTH110
            raise
        kept = f"{shown(folder.last)} holds step {trainer.saved_step}"
        if isinstance(error, Interrupted):
            raise Interrupted(error.number, kept) from None
        finite = "it is finite, but may have begun to diverge"
        way = finite if isinstance(error, Diverged) else "--resume goes on"
        raise RunError(f"{error} {kept}; {way}.") from error


def _compile_and_describe(
    model: CheckedModel, datasets: Datasets, planner: Planner, console: Console
) -> CompiledRun:
    initial.choose_centring(model, datasets)  # which also checks any files of statistics
    run = compile_run(model, datasets, planner)
    check_same_work(run, planner.ranks)
    run = budgeted(run, model, datasets, planner)
    review(run, model, datasets, planner)
    console.say(f"{model.spec.model.name} on {_where(planner)}")
    console.describe(model, run.plan, planner.ranks.joined)
    return run


def _where(planner: Planner) -> str:
    ranks = planner.ranks
    return f"{ranks.count} ranks, the first on " * ranks.joined + planner.description
