"""A run's folder: its checkpoints, metrics.jsonl and plan.json."""

import json
import os
import re
import shutil
import tempfile
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

from mininet.checkpoints.checkpoint import Damaged, Saved
from mininet.checkpoints.guard import CHECKPOINTS, LOGS, check_lock, run_files
from mininet.checkpoints.lock import Lock
from mininet.errors import InputError, log, shown
from mininet.files import (
    OPEN_FILES_STAY,
    atomically,
    patiently,
    spare_name,
    strict_json,
    unwritable,
)
from mininet.schema.sizes import format_size

# best.h5 is written in the middle of a report, so no run resumes from it.
_FALLBACKS = ("previous.h5", "step-*.h5", "stage-*.h5")


class RunFolder:
    def __init__(self, path: Path) -> None:
        self.path = Path(os.path.realpath(path))
        self.last = self.path / "last.h5"
        self._previous, self._metrics = self.path / "previous.h5", self.path / "metrics.jsonl"
        self._lock: Lock | None = None
        self._damaged: list[Path] = []

    def reserve(self) -> None:
        """Lock the folder against other runs. If it does not exist yet, `claim` locks it later."""
        with self._as_input_error():
            if self.path.is_file():
                remedy = "Choose another folder with --out. A file of weights goes after --weights."
                raise InputError(f"cannot write to {shown(self.path)}: it is a file. {remedy}")
            if not self._lock and self.path.exists():
                check_lock(self.path / ".lock")
                self._lock = Lock(self.path)

    def close(self) -> None:
        if self._lock:
            self._lock.release()
        self._lock = None

    def newest(self) -> Saved | None:
        """Return last.h5, or if that is damaged or missing, the newest sound checkpoint."""
        problems: list[str] = []

        def sound(paths: Iterable[Path]) -> Iterator[Saved]:
            for path in paths:
                try:
                    yield Saved(path)
                except Damaged as error:
                    self._damaged.append(path)
                    problems.append(error.problem)

        if last := next(sound(self._matching(["last.h5"])), None):
            return last
        others = list(sound(self._matching(_FALLBACKS)))
        if not self.last.exists() and (others or problems):
            problems.insert(0, f"{shown(self.last)} does not exist.")
        if not others and problems:
            remedy = "Restore one, or start again without --resume, which keeps these files."
            remedy += " A file of weights alone goes after --weights."
            raise InputError(f"{' '.join(problems[:5])} No intact checkpoint is left. {remedy}")
        found = max(others, key=lambda x: (x.record.step, x.record.stage), default=None)
        if found:
            log.warning(f"{' '.join(problems[:5])} Falling back to {found.label}.")
        return found

    def claim(self, resumed: Saved | None, checkpoint_bytes: int) -> Path | None:
        """Prepare the folder for this run. Return where any earlier run's results were moved."""
        with self._as_input_error():
            self._make()
            earlier = run_files(self.path, resuming=bool(resumed))
            for path in self._matching(f".{name}.partial" for name in [*CHECKPOINTS, *LOGS]):
                path.unlink()  # left by a run that was killed while it wrote
            self._check_room(2 * checkpoint_bytes)  # a stage ends with two
            aside = self._move_aside(earlier) if earlier and not resumed else None
            if resumed and resumed.record.step and not self._metrics.exists():
                log.warning(f"{shown(self._metrics)} is gone, so it will lack the earlier steps.")
            self._open_metrics().close()
            for path in self._damaged:
                _move(path, spare_name(path.with_name(f"{path.name}.damaged")))
        if resumed and resumed.path != self.last:
            _copy(resumed.path, self.last)
        return aside

    def rewind_metrics(self, step: int, tested: bool) -> None:
        """Drop the lines of metrics.jsonl that a run resumed at `step` will write again.

        That includes a test at this step, unless `tested` says that it was a periodic one.
        """

        def stays(line: bytes) -> bool:
            try:
                entry = json.loads(line)
                comes_again = entry["split"] == "test" and not tested
                return bool(entry["step"] < step or (entry["step"] == step and not comes_again))
            except (ValueError, KeyError, TypeError):
                return False  # a line cut short by a kill

        with (
            atomically(self._metrics) as partial,
            self._metrics.open("rb") as old,
            partial.open("wb") as new,
        ):
            new.writelines(line.rstrip() + b"\n" for line in old if stays(line))

    def note_plan(self, overview: Mapping[str, object]) -> None:
        with atomically(self.path / "plan.json") as partial:
            partial.write_text(strict_json(overview), "utf-8")

    def log(self, entry: Mapping[str, object]) -> None:
        self._append(strict_json(entry) + "\n")

    def save(self, write: Callable[[Path], None], names: list[str], keep: int) -> None:
        """Write one checkpoint under each name in turn, and only then prune old ones."""
        self._append("", sync=True)  # so that after a power cut no checkpoint is ahead of metrics
        first, *others = (self.path / name for name in names)
        with atomically(first) as partial:
            write(partial)
            if first == self.last and first.exists():
                _copy(first, self._previous, link=True)
        for path in others:
            _copy(first, path)
        matches = (re.fullmatch(r"step-([0-9]+)\.h5", x.name) for x in self.path.iterdir())
        numbered = sorted((int(x[1]), self.path / x[0]) for x in matches if x)
        # If last.h5 was also saved under another name, previous.h5 is not needed as a fallback.
        for path in [path for _, path in numbered[:-keep]] + [self._previous] * bool(others):
            with suppress(OSError):  # a file too many is no reason to stop
                path.unlink()

    def _open_metrics(self) -> TextIO:
        return patiently(self._metrics, lambda: self._metrics.open("a", encoding="utf-8"))

    def _append(self, text: str, sync: bool = False) -> None:
        try:
            with self._open_metrics() as file:
                file.write(text)
                if sync:
                    file.flush()
                    os.fsync(file.fileno())
        except OSError as error:
            raise unwritable(self._metrics, error) from error

    @contextmanager
    def _as_input_error(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            problem = f"cannot write to {shown(self.path)}: {error.strerror}."
            raise InputError(f"{problem} Choose another folder with --out.") from None

    def _make(self) -> None:
        self.path.mkdir(parents=True, exist_ok=True)
        self.reserve()

    def _matching(self, patterns: Iterable[str]) -> list[Path]:
        return [path for pattern in patterns for path in sorted(self.path.glob(pattern))]

    def _check_room(self, needed: int) -> None:
        tempfile.TemporaryFile(dir=self.path).close()
        disk = shutil.disk_usage(self.path)
        if disk.total and disk.free < needed:  # some network file systems do not say
            problem = f"{shown(self.path)} has {format_size(disk.free)} free"
            remedy = "Make room, or choose another folder with --out."
            raise InputError(f"{problem}, but checkpoints need {format_size(needed)}. {remedy}")

    def _move_aside(self, earlier: list[Path]) -> Path:
        """Move an earlier run's files. The folder itself moves only if it holds nothing else."""
        others = set(self.path.iterdir()) - {*earlier, self.path / ".lock"}
        aside = spare_name(self.path)
        try:
            if others or Path.cwd() == self.path or OPEN_FILES_STAY:  # as our lock is open
                _move_into(aside, earlier)
                return aside
            self.path.rename(aside)
        except OSError:  # it is a mounted volume, or its parent is not ours to write in
            with suppress(OSError):
                aside.rmdir()
            _move_into(aside := spare_name(self.path / "earlier"), earlier)
            return aside
        self.close()
        self._make()
        return aside


class ElsewhereFolder(RunFolder):
    """A run folder that writes nothing, for ranks other than 0, which need not even see it."""

    def _leave_to_rank_0(self, *arguments: object, **named: object) -> None:
        pass

    reserve = claim = rewind_metrics = note_plan = log = save = _leave_to_rank_0


def _move_into(folder: Path, paths: list[Path]) -> None:
    folder.mkdir()
    for path in paths:
        _move(path, folder / path.name)


def _move(source: Path, target: Path) -> None:
    patiently(source, lambda: source.rename(target))


def _copy(source: Path, target: Path, link: bool = False) -> None:
    """Copy a file atomically, as a hard link if `link` is set and the file system allows.

    A link is free but shares any damage, so it suits only a source that is about to be replaced.
    """
    with atomically(target) as partial:
        with suppress(OSError):  # some file systems have no links
            if link:
                partial.hardlink_to(source)
        if not partial.exists():
            shutil.copyfile(source, partial)
