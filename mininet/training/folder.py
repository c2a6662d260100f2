"""A run's folder: its checkpoints and metrics.jsonl."""

import json
import shutil
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from mininet.errors import InputError, shown
from mininet.files import atomically, spare_name, unwritable

_RUN_FILES = ("last.h5", "best.h5", "metrics.jsonl", "step-*.h5", "stage-*.h5")


class RunFolder:
    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        self.last = self.path / "last.h5"
        self._metrics = self.path / "metrics.jsonl"

    def claim(self, resume: bool, inputs: Iterable[Path]) -> Path | None:
        """Makes the folder this run's. Returns where any earlier run's results went."""
        try:
            aside = None if resume else self._move_aside(inputs)
            self.path.mkdir(parents=True, exist_ok=True)
            self._metrics.open("a").close()
        except OSError as error:
            problem = f"cannot write to {shown(self.path)}: {error.strerror}."
            raise InputError(f"{problem} Choose another folder with --out.") from None
        return aside

    def rewind_metrics(self, step: int, tested: bool) -> None:
        """Drops the lines that the run will write again from this step.

        Among those is a test at this step, unless it was `tested` along the way.
        """
        kept = []
        for line in self._metrics.read_text("utf-8", "replace").splitlines(keepends=True):
            try:
                entry = json.loads(line)
                comes_again = entry["split"] == "test" and not tested
                if entry["step"] < step or (entry["step"] == step and not comes_again):
                    kept.append(line)
            except (ValueError, KeyError, TypeError):
                continue  # a line cut short by a kill
        with atomically(self._metrics) as partial:
            partial.write_text("".join(kept), "utf-8")

    def log(self, entry: Mapping[str, object]) -> None:
        try:
            with self._metrics.open("a", encoding="utf-8") as file:
                file.write(json.dumps(entry) + "\n")
        except OSError as error:
            raise unwritable(self._metrics, error) from error

    def save(self, write: Callable[[Path], None], names: list[str], keep: int) -> None:
        """Writes one checkpoint under each name in turn, and only then prunes old ones."""
        first, *others = (self.path / name for name in names)
        write(first)
        for path in others:
            with atomically(path) as partial:
                shutil.copyfile(first, partial)
        numbered = [
            p for p in self.path.glob("step-*.h5") if p.stem.removeprefix("step-").isdigit()
        ]
        for path in sorted(numbered, key=lambda p: int(p.stem.removeprefix("step-")))[:-keep]:
            path.unlink()

    def _move_aside(self, inputs: Iterable[Path]) -> Path | None:
        earlier = [path for pattern in _RUN_FILES for path in self.path.glob(pattern)]
        if not earlier:
            return None
        aside = spare_name(self.path)
        if any(path.resolve().is_relative_to(self.path) for path in [Path.cwd(), *inputs]):
            # The folder is more than a run's: this run stands in it or reads from it.
            aside.mkdir()
            for path in earlier:
                path.rename(aside / path.name)
        else:
            self.path.rename(aside)
        return aside
