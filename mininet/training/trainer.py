"""The training loop: stages, reports, validation and checkpoints."""

import math
import time
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from typing import Any

from mininet.boltzmann.machine import machines_of
from mininet.boltzmann.training_sample import free_energy_gap, saturated
from mininet.checkpoints.checkpoint import Record, is_usable, write_checkpoint
from mininet.checkpoints.folder import RunFolder
from mininet.compiler import Array
from mininet.errors import RunError, log
from mininet.layers.metrics import HIGHER_IS_BETTER
from mininet.runtime import FAULT, NO_FAULT, CheckedModel, CompiledStage, Executor, Task
from mininet.schema import pb
from mininet.signals import DeferredSignal, handled_by
from mininet.solvers.schedules import PLATEAUS
from mininet.training.compile import CompiledRun
from mininet.training.console import Console, StageProgress
from mininet.training.pace import Pace
from mininet.training.progress import Callback, Controls, Progress


class Diverged(RunError):
    """A value became NaN or infinite. Resuming would only repeat the error."""


class Trainer:
    def __init__(
        self,
        model: CheckedModel,
        run: CompiledRun,
        executor: Executor,
        folder: RunFolder,
        record: Record,
        console: Console,
        callback: Callback | None,
    ) -> None:
        self.validation: dict[str, float] = {}  # this stage's latest metrics on that split
        self.pace, self._signal = Pace(), DeferredSignal()
        self.interrupted = 0  # the number of a signal that any rank received, once all ranks know
        self.saved_step: int | None = None  # the step that last.h5 holds
        self._saved_time = time.monotonic()
        self._model, self._stages, self._folder = model, run.stages, folder
        self._executor, self._ranks = executor, executor.backend.ranks
        self._record, self._console = record, console
        self._callback, self._stopped, self._finished = callback, False, False
        self._warned: set[tuple[str, str]] = set()  # (stage, layer or metric) already warned of

    def train(
        self, slots: dict[str, Array], resumed: bool, stop_after: int | None, save_first: bool
    ) -> bool:
        """Train on from the record and the given slots, and return whether the run is finished.

        A signal stops the run as `stop_after` does.
        """
        self._executor.load(self._stages[self._record.stage].step, slots)
        slots.clear()  # to free the host's copies
        self.saved_step = self._record.step if resumed else None
        with handled_by(self._signal):
            if not resumed:
                self._begin(0)
            if save_first:
                self._save(self._stages[0], ["last.h5"])
            return self._train_stages(resumed, stop_after)

    def _train_stages(self, resumed: bool, stop_after: int | None) -> bool:
        record, stages = self._record, self._stages
        for index in range(record.stage, len(stages)):
            compiled = stages[index]
            if resumed:
                self._executor.prepare(compiled)
            elif index:
                self._begin(index)
            if not resumed or not self._is_over(compiled):
                self._train_stage(compiled, stop_after)
            else:
                self._end_resumed(compiled)
            resumed = False
            later = sum(each.stage.solver.steps for each in stages[index + 1 :])
            steps_left = later or not self._is_over(compiled)
            stops = self._stopped or (stop_after is not None and record.step >= stop_after)
            if self._gather_signals() or (steps_left and stops):
                return False
        return True

    def test(self) -> dict[str, float]:
        compiled, self._finished = self._stages[-1], True
        return self._evaluate(compiled, compiled.test, "test") if compiled.test else {}

    def tests_now(self) -> bool:
        """Return whether `test_every` falls on this step, and the stage continues after it."""
        record, compiled = self._record, self._stages[self._record.stage]
        due = compiled.test_every and record.stage_step % compiled.test_every == 0
        return bool(due and record.stage_step) and not self._is_over(compiled)

    def _gather_signals(self) -> int:
        self.interrupted = max(self._ranks.gather(self._signal.number))
        return self.interrupted

    def _begin(self, index: int) -> None:
        record = self._record
        record.stage, record.stage_step, record.unreported, record.best = index, 0, 0, None
        record.stale, self.validation = 0, {}
        self._executor.begin(self._stages[index], record.step)

    def _is_over(self, compiled: CompiledStage) -> bool:
        record, solver = self._record, compiled.stage.solver
        return record.stage_step >= solver.steps or 0 < solver.stop_patience <= record.stale

    def _train_stage(self, compiled: CompiledStage, stop_after: int | None) -> None:
        record, steps = self._record, compiled.stage.solver.steps
        end = steps
        if stop_after is not None:
            end = min(end, record.stage_step + stop_after - record.step)

        def goes_on() -> bool:
            asked_to_stop = self._gather_signals() or self._stopped
            return record.stage_step < end and not (self._is_over(compiled) or asked_to_stop)

        with closing(StageProgress(self._console, self._title, record.stage_step, steps)) as bar:
            while goes_on():
                batches = range(record.stage_step, end)[: self._until_due(compiled)]
                self._advance(compiled, batches, bar)
                self._report(compiled, bar)
                if goes_on() and (names := self._checkpoints_due(compiled)):
                    self._save(compiled, names)
        if self._is_over(compiled):
            self._check_saturation(compiled)
            self._explain_early_end(compiled)
        self._save(compiled, self._checkpoints_due(compiled) or ["last.h5"])

    def _end_resumed(self, compiled: CompiledStage) -> None:
        """Finish a resumed stage that was already over, or has been shortened since."""
        name, steps = compiled.stage.name, compiled.stage.solver.steps
        if (done := self._record.stage_step) > steps:
            log.warning(f'stage "{name}" has done {done:,} steps already, not {steps:,}.')
        self._explain_early_end(compiled)
        if unreported := self._record.unreported:
            self._take_metrics(compiled)
        if unreported or not (self._folder.path / f"stage-{name}.h5").exists():
            self._save(compiled, self._checkpoints_due(compiled))

    def _explain_early_end(self, compiled: CompiledStage) -> None:
        record = self._record
        if record.stage_step < compiled.stage.solver.steps:
            stale = f"{compiled.monitor} has not improved in {record.stale} validations"
            self._console.say(f"{self._title}  stopped early at step {record.stage_step}: {stale}.")

    @property
    def _title(self) -> str:
        index, stages = self._record.stage, self._stages
        return f"[{index + 1}/{len(stages)}] {stages[index].stage.name}"

    def _until_due(self, compiled: CompiledStage) -> int:
        """Return the steps until the next report, validation, test, checkpoint or clock check."""
        record, every = self._record, self._model.spec.model.checkpoint.every
        clocks = [(record.stage_step, compiled.stage.solver.report_every)]
        clocks += [(record.stage_step, compiled.validate_every())] if compiled.validation else []
        clocks += [(record.stage_step, compiled.test_every)] if compiled.test_every else []
        clocks += [(record.step, every)] if every else []
        due = (period - now % period for now, period in clocks)
        return min(*due, self.pace.next_steps(compiled.stage.name))

    def _advance(self, compiled: CompiledStage, batches: range, bar: StageProgress) -> None:
        record, count = self._record, len(batches)
        started = time.perf_counter()
        for _ in self._executor.run(compiled.step, batches):
            bar.advance()
        fault = int(self._executor.get(compiled.step, FAULT))
        # Every rank must take the same decisions, so none goes by its own clock.
        found = self._ranks.gather((fault, time.perf_counter() - started))
        faults, seconds = zip(*found, strict=True)
        self.pace.add(compiled.stage.name, count, max(seconds))
        if (fault := min(faults)) != NO_FAULT:
            raise self._diverged(compiled, *compiled.watcher.explain(fault))
        record.stage_step += count
        record.step += count
        record.unreported += count

    def _diverged(self, compiled: CompiledStage, step: int, subject: str) -> Diverged:
        causes = "scale the data, or look for a logarithm or a division of zero."
        has_learnt = step - 1 > self._record.step - self._record.stage_step
        if has_learnt or not subject.startswith("the value"):
            advice = f"Lower solver.learning_rate, set solver.clip_norm, {causes}"
        else:
            advice = f"The stage has learnt nothing yet, so check the starting weights, {causes}"
        where = f'at step {step} (stage "{compiled.stage.name}")'
        return Diverged(f"{subject} became NaN or infinite {where}. {advice}")

    def _report(self, compiled: CompiledStage, bar: StageProgress) -> None:
        """Log the training metrics, validate and test, if each is due."""
        record, solver = self._record, compiled.stage.solver
        last = record.stage_step == solver.steps
        metrics = None
        if last or record.stage_step % solver.report_every == 0:
            metrics = self._take_metrics(compiled)
        on_time = record.stage_step % compiled.validate_every() == 0
        if compiled.validation and (last or on_time):
            self.validation = self._evaluate(compiled, compiled.validation, "validation")
            value = self.validation[compiled.monitor]
            bar.note("validation", compiled.monitor, value)
            self._track_best(compiled, value, on_time)
        if compiled.test and self.tests_now():
            value = self._evaluate(compiled, compiled.test, "test")[compiled.monitor]
            bar.note("test", compiled.monitor, value)
        if record.unreported and self._is_over(compiled):
            metrics = self._take_metrics(compiled)
        if metrics:
            bar.report(record.stage_step, metrics)
        # Check only at reports 1, 2, 4, 8 and so on, so that it costs next to nothing.
        reports, since = divmod(record.stage_step, solver.report_every)
        if not since and reports.bit_count() == 1:
            self._check_saturation(compiled)

    def _check_saturation(self, compiled: CompiledStage) -> None:
        if not compiled.sample_metrics:
            return
        machine = machines_of(self._model.shape_net)[compiled.stage.objectives[0]]
        for name, problem in saturated(machine, self._executor.evaluate(compiled.sample_metrics)):
            self._warn_once(compiled, name, problem)

    def _warn_once(self, compiled: CompiledStage, subject: str, problem: str) -> None:
        if (compiled.stage.name, subject) not in self._warned:
            self._warned.add((compiled.stage.name, subject))
            log.warning(f'stage "{compiled.stage.name}", step {self._record.stage_step}: {problem}')

    def _take_metrics(self, compiled: CompiledStage) -> dict[str, float]:
        rows = self._record.unreported * compiled.stage.global_rows
        metrics = self._executor.take_metrics(compiled.step, rows)
        self._record.unreported = 0
        self._log(compiled, "train", metrics)
        return metrics

    def _track_best(self, compiled: CompiledStage, value: float, on_time: bool) -> None:
        """Save a new best, or else count towards a lower learning rate and early stopping."""
        record, solver, task = self._record, compiled.stage.solver, compiled.step
        sign = -1 if compiled.monitor.endswith(HIGHER_IS_BETTER) else 1
        if math.isfinite(value) and (record.best is None or sign * value < sign * record.best):
            record.best, record.stale = value, 0
            self._save(compiled, ["best.h5"])
            return
        if not on_time:  # a longer run would not have validated at this step
            return
        record.stale += 1
        if solver.schedule == pb.Solver.PLATEAU and record.stale % solver.plateau_patience == 0:
            self._executor.set(task, PLATEAUS, int(self._executor.get(task, PLATEAUS)) + 1)

    def _checkpoints_due(self, compiled: CompiledStage) -> list[str]:
        record, settings = self._record, self._model.spec.model.checkpoint
        names = [f"stage-{compiled.stage.name}.h5"] if self._is_over(compiled) else []
        if settings.every and record.stage_step and record.step % settings.every == 0:
            names.append(f"step-{record.step:08}.h5")
        age = self._ranks.gather(time.monotonic() - self._saved_time)[0]
        timed = 0 < settings.minutes * 60 <= age
        # last.h5 comes last, so a resume never skips writing one of the others.
        return [*names, "last.h5"] if names or timed else []

    def _save(self, compiled: CompiledStage, names: list[str]) -> None:
        saved = self._executor.saved_slots(compiled.step)

        def slots() -> Iterator[tuple[str, Array]]:
            for name, array in saved:
                if not is_usable(name, array):  # state that the device's NaN check has not seen yet
                    raise self._diverged(compiled, self._record.step, f"/{name}")
                yield name, array

        spec = self._model.spec
        write = partial(write_checkpoint, spec=spec, record=self._record, slots=slots())
        self._folder.save(write, names, spec.model.checkpoint.keep)
        if "last.h5" in names:
            self.saved_step, self._saved_time = self._record.step, time.monotonic()

    def _evaluate(self, compiled: CompiledStage, task: Task, split: str) -> dict[str, float]:
        metrics = self._executor.evaluate(task)
        if compiled.sample_metrics:
            sample = self._executor.evaluate(compiled.sample_metrics)
            metrics |= free_energy_gap(compiled.stage.objectives[0], metrics, sample)
        metrics = self._ranks.gather(metrics)[0]  # different GPUs may round differently
        self._log(compiled, split, metrics)
        return metrics

    def _log(self, compiled: CompiledStage, split: str, metrics: dict[str, float]) -> None:
        for name in (name for name, value in metrics.items() if not math.isfinite(value)):
            advice = "Look for extreme rows in that split, or lower solver.learning_rate."
            problem = f'the {split} metric "{name}" is {metrics[name]}. {advice}'
            self._warn_once(compiled, f"{split}/{name}", problem)
        entry: dict[str, Any] = {"step": self._record.step, "stage": compiled.stage.name}
        entry |= {"split": split, "stage_step": self._record.stage_step, "metrics": dict(metrics)}
        self._folder.log(entry)
        self._call_back(compiled.step, entry)

    def _call_back(self, task: Task, entry: dict[str, Any]) -> None:
        """Run the callback on rank 0, then apply its changes and its stop on every rank."""
        controls = Controls(finished=self._finished)
        if self._callback and not self._ranks.rank:
            controls.running = self._executor, task
            try:
                self._callback(Progress(**entry, _controls=controls))
            finally:
                controls.running = None
        controls = self._ranks.gather(controls)[0]
        self._stopped |= controls.stop
        for name in sorted(controls.changed) if self._ranks.joined else ():
            read = partial(self._executor.backend.read, self._executor.plan.slots[task][name])
            self._executor.load(task, {name: self._ranks.from_first(read, large=True)})
