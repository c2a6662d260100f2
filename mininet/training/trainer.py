"""The training loop: stages, reports, validation and checkpoints."""

import time
from contextlib import closing
from functools import partial

from mininet.compiler.random import Array
from mininet.errors import RunError, log, shown
from mininet.layers.metrics import HIGHER_IS_BETTER
from mininet.schema import mininet_pb2 as pb
from mininet.solvers.schedules import PLATEAUS
from mininet.training.checkpoint import Record, write_checkpoint
from mininet.training.console import Console, StageProgress
from mininet.training.engine import Engine
from mininet.training.folder import RunFolder
from mininet.training.job import CompiledStage, Job
from mininet.training.machine_checks import saturated
from mininet.training.tasks import FAULT, GAP, NO_FAULT, Task

_WARM_UP_STEPS = 2


class Timer:
    """Seconds a step. The first stretch of each stage is warm-up, unless there is no other."""

    def __init__(self) -> None:
        self._stretches: dict[str, list[tuple[int, float]]] = {}

    def add(self, stage: str, steps: int, seconds: float) -> None:
        self._stretches.setdefault(stage, []).append((steps, seconds))

    def by_stage(self) -> dict[str, float]:
        return {stage: self._mean([stage]) for stage in self._stretches}

    def overall(self) -> float | None:
        return self._mean(list(self._stretches)) if self._stretches else None

    def _mean(self, stages: list[str]) -> float:
        timed = (self._stretches[stage] for stage in stages)
        steady = [stretch for stretches in timed for stretch in stretches[1:] or stretches]
        return sum(seconds for _, seconds in steady) / sum(steps for steps, _ in steady)


class Trainer:
    def __init__(
        self, job: Job, engine: Engine, folder: RunFolder, record: Record, console: Console
    ) -> None:
        self.timer = Timer()
        self._job, self._engine, self._folder = job, engine, folder
        self._record, self._console = record, console
        self._saturated: set[tuple[str, str]] = set()  # stages and layers that were warned of

    def train(self, slots: dict[str, Array], resumed: bool, stop_after: int | None) -> bool:
        """Goes on from the record and the given slots. Returns whether the run is finished."""
        record, stages = self._record, self._job.stages
        self._engine.load(stages[record.stage].training.step, slots)
        slots.clear()  # the host has no more need of them
        for index in range(record.stage, len(stages)):
            compiled = stages[index]
            if resumed:
                self._engine.prepare(compiled.training)
            else:
                self._begin(index)
            if not resumed or not self._is_over(compiled):
                self._train_stage(compiled, stop_after)
            resumed = False
            later = sum(each.stage.solver.steps for each in stages[index + 1 :])
            steps_left = later or not self._is_over(compiled)
            if steps_left and stop_after is not None and record.step >= stop_after:
                return False
        return True

    def test(self) -> dict[str, float]:
        compiled = self._job.stages[-1]
        return self._evaluate(compiled, compiled.test, "test") if compiled.test else {}

    def tests_now(self) -> bool:
        """Whether test_every falls on this step, and the run goes on after it."""
        record, compiled = self._record, self._job.stages[self._record.stage]
        due = compiled.test_every and record.stage_step % compiled.test_every == 0
        return bool(due and record.stage_step) and not self._is_over(compiled)

    def _begin(self, index: int) -> None:
        record, training = self._record, self._job.stages[index].training
        record.stage, record.stage_step, record.unreported, record.best = index, 0, 0, None
        record.stale = 0
        self._engine.begin(training, record.step)

    def _is_over(self, compiled: CompiledStage) -> bool:
        record, solver = self._record, compiled.stage.solver
        return record.stage_step >= solver.steps or 0 < solver.stop_patience <= record.stale

    def _train_stage(self, compiled: CompiledStage, stop_after: int | None) -> None:
        record, steps = self._record, compiled.stage.solver.steps
        end = steps
        if stop_after is not None:
            end = min(end, record.stage_step + stop_after - record.step)
        title = f"[{record.stage + 1}/{len(self._job.stages)}] {compiled.stage.name}"
        warm = record.stage_step + _WARM_UP_STEPS
        with closing(StageProgress(self._console, title, record.stage_step, steps)) as progress:
            while record.stage_step < end and not self._is_over(compiled):
                limit = min(end, warm) if record.stage_step < warm else end
                batches = range(record.stage_step, limit)[: self._until_due(compiled)]
                self._advance(compiled, batches, progress)
                self._report(compiled, progress)
                going_on = record.stage_step < end and not self._is_over(compiled)
                if going_on and (names := self._checkpoints_due(compiled)):
                    self._save(compiled, names)
        if self._is_over(compiled):
            self._check_saturation(compiled)
        if record.stage_step < steps and self._is_over(compiled):
            stale = f"{compiled.monitor} has not improved in {record.stale} validations"
            self._console.say(f"{title}  stopped early at step {record.stage_step}: {stale}.")
        self._save(compiled, self._checkpoints_due(compiled) or ["last.h5"])

    def _until_due(self, compiled: CompiledStage) -> int:
        """Steps to the next report, validation or checkpoint."""
        record, every = self._record, self._job.setup.spec.model.checkpoint.every
        clocks = [(record.stage_step, compiled.stage.solver.report_every)]
        clocks += [(record.stage_step, compiled.validate_every)] if compiled.validation else []
        clocks += [(record.stage_step, compiled.test_every)] if compiled.test_every else []
        clocks += [(record.step, every)] if every else []
        return min(period - now % period for now, period in clocks)

    def _advance(self, compiled: CompiledStage, batches: range, progress: StageProgress) -> None:
        record, training, count = self._record, compiled.training, len(batches)
        started = time.perf_counter()
        for _ in self._engine.run(training.step, batches):
            progress.advance()
        fault = int(self._engine.get(training.step, FAULT))
        self.timer.add(compiled.stage.name, count, time.perf_counter() - started)
        if fault != NO_FAULT:
            step, subject = training.watcher.explain(fault)
            last = self._folder.last
            raise RunError(
                f'{subject} became NaN or infinite at step {step} (stage "{compiled.stage.name}"). '
                "Lower solver.learning_rate, or scale the data."
                + (f" {shown(last)} is from before that." if last.exists() else "")
            )
        record.stage_step += count
        record.step += count
        record.unreported += count

    def _report(self, compiled: CompiledStage, progress: StageProgress) -> None:
        """Logs the training metrics, and validates, where either is due."""
        record, solver = self._record, compiled.stage.solver
        last = record.stage_step == solver.steps
        metrics = None
        if last or record.stage_step % solver.report_every == 0:
            metrics = self._take_metrics(compiled)
        if compiled.validation and (last or record.stage_step % compiled.validate_every == 0):
            value = self._evaluate(compiled, compiled.validation, "validation")[compiled.monitor]
            progress.note("validation", compiled.monitor, value)
            self._judge(compiled, value)
        if compiled.test and self.tests_now():
            value = self._evaluate(compiled, compiled.test, "test")[compiled.monitor]
            progress.note("test", compiled.monitor, value)
        if record.unreported and self._is_over(compiled):
            metrics = self._take_metrics(compiled)
        if metrics:
            progress.report(record.stage_step, metrics)
        # Ever more seldom, so that it costs next to nothing.
        reports, since = divmod(record.stage_step, solver.report_every)
        if not since and reports.bit_count() == 1:
            self._check_saturation(compiled)

    def _check_saturation(self, compiled: CompiledStage) -> None:
        if not compiled.glimpse:
            return
        machine = self._job.setup.outline.machines[compiled.stage.objectives[0]]
        for name, problem in saturated(machine, self._engine.evaluate(compiled.glimpse)):
            if (compiled.stage.name, name) not in self._saturated:
                self._saturated.add((compiled.stage.name, name))
                when = f'stage "{compiled.stage.name}", step {self._record.stage_step}'
                log.warning(f"{when}: {problem}")

    def _take_metrics(self, compiled: CompiledStage) -> dict[str, float]:
        rows = self._record.unreported * compiled.stage.rows_per_step
        metrics = self._engine.take_metrics(compiled.training.step, rows)
        self._record.unreported = 0
        self._log(compiled, "train", metrics)
        return metrics

    def _judge(self, compiled: CompiledStage, value: float) -> None:
        """Keeps a new best, or else counts towards a lower rate and an early end."""
        record, solver, task = self._record, compiled.stage.solver, compiled.training.step
        sign = -1 if compiled.monitor.endswith(HIGHER_IS_BETTER) else 1
        if record.best is None or sign * value < sign * record.best:
            record.best, record.stale = value, 0
            self._save(compiled, ["best.h5"])
            return
        record.stale += 1
        if solver.schedule == pb.Solver.PLATEAU and record.stale % solver.plateau_patience == 0:
            self._engine.set(task, PLATEAUS, int(self._engine.get(task, PLATEAUS)) + 1)

    def _checkpoints_due(self, compiled: CompiledStage) -> list[str]:
        record, every = self._record, self._job.setup.spec.model.checkpoint.every
        names = []
        if every and record.stage_step and record.step % every == 0:
            names.append(f"step-{record.step:08}.h5")
        if self._is_over(compiled):
            names.append(f"stage-{compiled.stage.name}.h5")
        # last.h5 comes last, so a resume never skips writing one of the others.
        return [*names, "last.h5"] if names else []

    def _save(self, compiled: CompiledStage, names: list[str]) -> None:
        spec, slots = self._job.setup.spec, self._engine.saved_slots(compiled.training.step)
        write = partial(write_checkpoint, spec=spec, record=self._record, slots=slots)
        self._folder.save(write, names, spec.model.checkpoint.keep)

    def _evaluate(self, compiled: CompiledStage, task: Task, split: str) -> dict[str, float]:
        metrics = self._engine.evaluate(task)
        if compiled.glimpse:
            name = compiled.stage.objectives[0]
            trained = self._engine.evaluate(compiled.glimpse)["free_energy"]
            metrics[f"{name}.{GAP}"] = metrics[f"{name}.free_energy"] - trained
        self._log(compiled, split, metrics)
        return metrics

    def _log(self, compiled: CompiledStage, split: str, metrics: dict[str, float]) -> None:
        where = {"step": self._record.step, "stage": compiled.stage.name, "split": split}
        self._folder.log(where | {"stage_step": self._record.stage_step, "metrics": metrics})
