"""Checks that an HDF5 dataset's values exist. For those that do not, HDF5 gives a fill value."""

import math
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import h5py

from mininet.errors import InputError, Say, shown

_MOST_LEVELS = 16  # of virtual datasets over one another; only a cycle has more


def check_stored(label: str, dataset: Any, warn: Say) -> set[Path]:
    """Refuse a dataset whose values are gone, and warn of gaps. Return the files that hold it."""
    check = _Check(label, warn)
    check.dataset(dataset, 0)
    return check.files


class _Check:
    def __init__(self, label: str, warn: Say) -> None:
        self._label, self._warn = label, warn
        self.files: set[Path] = set()
        self._sound: dict[tuple[Path, str], tuple[int, ...]] = {}  # the shapes of checked sources

    def dataset(self, dataset: Any, level: int) -> None:
        self.files.add(path := Path(dataset.file.filename))
        subject = self._label
        if level:
            subject += f" takes rows from {shown(path)}::{dataset.name}, which"
        if not dataset.size:
            return
        if dataset.external:
            self._external(dataset, subject)
        elif dataset.is_virtual:
            if lacking := dataset.size - self._mapped(dataset, subject, level):
                self._gap(dataset, f"{subject} has no source for {lacking:,} of its values")
        elif not dataset.id.get_storage_size():
            raise InputError(f"{subject} was created but never written. Write its values.")
        elif dataset.chunks:
            sides = zip(dataset.shape, dataset.chunks, strict=True)
            chunks = math.prod(-(-side // chunk) for side, chunk in sides)
            if (lacking := chunks - dataset.id.get_num_chunks()) > 0:
                self._gap(dataset, f"{subject} has {lacking:,} of its {chunks:,} chunks unwritten")

    def _gap(self, dataset: Any, problem: str) -> None:
        remedy = "If that is not meant, write them or cut them off."
        self._warn(f"{problem}, and those read as {dataset.fillvalue}. {remedy}")

    def _external(self, dataset: Any, subject: str) -> None:
        folder, left = os.fsdecode(dataset.id.get_access_plist().get_efile_prefix()), dataset.nbytes
        for name, offset, size in dataset.external:
            if not (needed := min(size, left)):
                continue
            path, left = Path(folder, name).absolute(), left - needed
            if not path.is_file():
                remedy = "Restore it, or set HDF5_EXTFILE_PREFIX to its folder."
                raise InputError(
                    f"{subject} is stored in {shown(path)}, which is missing. {remedy}"
                )
            if path.stat().st_size < offset + needed:
                problem = f"{subject} is stored in {shown(path)}, which is cut short."
                raise InputError(f"{problem} Copy it again.")
            self.files.add(path)

    def _mapped(self, dataset: Any, subject: str, level: int) -> int:
        """Check a virtual dataset's sources, and return how many of its values have one."""
        if level > _MOST_LEVELS:
            raise InputError(f"{self._label} takes its rows from itself. Map it to stored data.")
        covered, growing = h5py.h5s.create_simple(dataset.shape), 0
        covered.select_none()
        plist = dataset.id.get_create_plist()
        for index in range(plist.get_virtual_count()):
            region = plist.get_virtual_vspace(index)
            if region.get_select_type() == h5py.h5s.SEL_NONE:
                continue
            names = plist.get_virtual_filename(index), plist.get_virtual_dsetname(index)
            file, name = (x.replace("%%", "%") for x in names)
            shape = self._source(dataset, file, name, subject, level)
            if _is_unlimited(region):  # it grows with its source
                growing += math.prod(shape)
                continue
            if not _holds(shape, plist.get_virtual_srcspace(index), region.get_select_npoints()):
                problem = f"{subject} takes more rows from {file}::/{name.strip('/')} than it has."
                raise InputError(f"{problem} Restore it, or map it again.")
            if region.get_select_type() == h5py.h5s.SEL_ALL:
                region.select_hyperslab((0,) * len(region.shape), region.shape)
            if covered.get_select_npoints():
                covered.modify_select(region, h5py.h5s.SELECT_OR)
            else:
                covered = region
        return int(min(covered.get_select_npoints() + growing, dataset.size))

    def _source(
        self, dataset: Any, file: str, name: str, subject: str, level: int
    ) -> tuple[int, ...]:
        path = next(filter(Path.is_file, _places(Path(dataset.file.filename), file)), None)
        if not path:
            raise InputError(f"{subject} takes rows from {file}, which is missing. Restore it.")
        subject += f" takes rows from {shown(path)}, which"
        if (path, name) not in self._sound:
            if not h5py.is_hdf5(path):
                raise InputError(f"{subject} is not HDF5. Restore it.")
            with h5py.File(path, "r") as opened:
                if not isinstance(source := opened.get(name), h5py.Dataset):
                    raise InputError(f'{subject} has no array "{name.strip("/")}". Restore it.')
                self.dataset(source, level + 1)
                self._sound[path, name] = source.shape or ()
        return self._sound[path, name]


def _places(virtual: Path, name: str) -> Iterator[Path]:
    """Yield where HDF5 looks for a virtual dataset's source, in its order."""
    path = virtual.absolute() if name == "." else Path(name)
    if path.is_absolute():
        yield path
        path = Path(path.name)
    prefixes = os.environ.get("HDF5_VDS_PREFIX", "").replace("${ORIGIN}", str(virtual.parent))
    folders = [*(Path(x) for x in prefixes.split(os.pathsep) if x), virtual.parent, Path.cwd()]
    yield from (folder / path for folder in [*folders, virtual.resolve().parent])


def _is_unlimited(region: Any) -> bool:
    regular = region.get_select_type() == h5py.h5s.SEL_HYPERSLABS and region.is_regular_hyperslab()
    return regular and any(h5py.h5s.UNLIMITED in x for x in region.get_regular_hyperslab())


def _holds(shape: tuple[int, ...], selection: Any, count: int) -> bool:
    if selection.get_select_type() == h5py.h5s.SEL_ALL:
        return math.prod(shape) >= count
    last = selection.get_select_bounds()[1]
    return len(last) == len(shape) and all(x < side for x, side in zip(last, shape, strict=True))
