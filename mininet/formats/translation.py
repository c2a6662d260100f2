"""The result of translating another tool's files, and the lookup of paths that they name."""

import glob
import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from mininet.checkpoints.weights import Weights
from mininet.errors import Say, log
from mininet.schema import Spec


class Holder(NamedTuple):
    """The mininet layer that takes a Caffe layer's blobs."""

    layer: str
    turned: bool  # whether Caffe's weight is [in, out]


@dataclass
class Translation:
    spec: Spec  # its places are lines of the files that it came from
    weights: Sequence[Weights] = ()  # held or named by the files; read only when needed
    net_only: bool = False  # no file said how to train it
    files: Sequence[Path] = ()  # further files that the given ones name
    holders: Mapping[str, Holder] = field(default_factory=dict)  # by the Caffe layer's name
    counts_rows: bool = False  # whether the `rows` counts apply only to the original data files
    # Called after training, with the run's folder and a function that prints progress.
    after_run: Callable[[Path, Say], None] | None = None


@dataclass
class Paths:
    """Resolves paths from the working directory, as Caffe and deepnet do, after --remap."""

    remap: Mapping[str, str]  # from a prefix of a written path to its replacement
    _used: set[str] = field(default_factory=set)

    def find(self, written: str, named_in: Path) -> Path:
        """Resolve a path. If it is missing but exists beside the file `named_in`, use that one."""
        here = self.place(written)
        beside = Path(os.path.realpath(named_in.parent / self._remapped(written)))
        return beside if not _matches(here) and _matches(beside) else here

    def place(self, written: str) -> Path:
        return Path(os.path.realpath(self._remapped(written)))

    def is_users(self, path: Path) -> bool:
        """Return whether `path` is below the working directory or a target of --remap."""
        places = [Path.cwd(), *(Path(new).expanduser().resolve() for new in self.remap.values())]
        return any(map(path.is_relative_to, places))

    def warn_of_unused(self) -> None:
        for old in self.remap.keys() - self._used:
            log.warning(f"--remap {old} has no effect: no path in the files starts with it.")

    def _remapped(self, written: str) -> str:
        path = PurePosixPath(written.replace("\0", "\\0"))
        for old in sorted(self.remap, key=len, reverse=True):
            if path.is_relative_to(old) and path.is_absolute() == old.startswith("/"):
                self._used.add(old)
                return os.path.expanduser(Path(self.remap[old], path.relative_to(old)))  # noqa: PTH111
        return str(path)


def _matches(pattern: Path) -> bool:
    return os.path.lexists(pattern) or any(glob.iglob(str(pattern)))  # noqa: PTH207
