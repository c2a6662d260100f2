"""What a reader of another tool's files gives, and how it finds the files that they name."""

import glob
import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from mininet.checkpoints.weights import Weights
from mininet.errors import Say, log
from mininet.schema.spec import Spec


class Holder(NamedTuple):
    """The layer of ours that takes a Caffe layer's blobs."""

    layer: str
    turned: bool  # whether Caffe's weight is [in, out]


@dataclass
class Translation:
    spec: Spec  # its places are lines of the files that it came from
    weights: Sequence[Weights] = ()  # those that the files hold or name; read only when needed
    net_only: bool = False  # no file said how to train it
    files: Sequence[Path] = ()  # those that the given ones led to
    holders: Mapping[str, Holder] = field(default_factory=dict)  # by the Caffe layer's name
    counts_rows: bool = False  # whether its `rows` counts are of the files that it names
    # Is given the run's folder, and a way to tell the user.
    after_run: Callable[[Path, Say], None] | None = None


@dataclass
class Paths:
    """Those tools count paths from the working directory."""

    remap: Mapping[str, str]  # from the start of a written path to what takes its place
    _used: set[str] = field(default_factory=set)

    def find(self, written: str, named_in: Path) -> Path:
        """What is not there, but is beside the file that names it, is taken from beside it."""
        here = self.place(written)
        beside = Path(os.path.realpath(named_in.parent / self._remapped(written)))
        return beside if not _matches(here) and _matches(beside) else here

    def place(self, written: str) -> Path:
        return Path(os.path.realpath(self._remapped(written)))

    def is_users(self, path: Path) -> bool:
        """Whether it lies where the user works or has pointed, rather than where an author did."""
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
