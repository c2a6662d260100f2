"""HDF5 files."""

import math
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import h5py
import numpy as np

from mininet.compiler import Array
from mininet.data.readers.hdf5_storage import check_stored
from mininet.data.readers.in_file import MAX_DEFLATE_RATIO, Contiguous, InFile, runs, stamp_of
from mininet.data.readers.request import Request
from mininet.data.rows import Rows
from mininet.errors import InputError, shown, silently, unreadable

_ALWAYS_UNPACKED = 4 << 30  # more than for other files, since unwritten chunks take no room
_MOST_DEPTH = 1000


class Dataset(InFile):
    """A dataset that must be read through h5py, such as a chunked or compressed one."""

    def __init__(self, label: str, dataset: Any) -> None:
        super().__init__(label, dataset.shape, dataset.dtype, Path(dataset.file.filename))
        self._name = dataset.name
        self._chunks: tuple[int, ...] = dataset.chunks or (1,) * dataset.ndim
        filtered = dataset.id.get_create_plist().get_nfilters()
        self.reads_well = self._chunks[0] == 1 and not filtered

    def slab_length(self, axis: int, room: int) -> int:
        """Round to whole chunks if there is room, since any read unpacks a whole chunk."""
        usual, chunk = super().slab_length(axis, room), self._chunks[axis]
        if usual >= chunk:
            return usual // chunk * chunk
        reads = math.ceil(chunk / max(usual, room * self.shape[axis] // self.nbytes))
        return math.ceil(chunk / reads)

    def slab(self, axis: int, first: int, stop: int) -> Array:
        with self._open() as dataset:
            found: Array = dataset[(slice(None),) * axis + (slice(first, stop),)]
            return found

    def _read_rows(self, rows: Array) -> Array:
        taken, done = np.empty((len(rows), *self.shape[1:]), self.dtype), 0
        with self._open() as dataset:
            for first, count in zip(*runs(rows), strict=True):
                taken[done : done + count] = dataset[first : first + count]
                done += count
        return taken

    @contextmanager
    def _open(self) -> Iterator[Any]:
        with opened(self.path) as file:
            self._check_unchanged(self.path.stat())
            yield file[self._name]


def is_hdf5(path: Path, start: bytes) -> bool:
    """Return whether a file is HDF5, whose signature may follow a user block of any size."""
    near = any(start.startswith(b"\x89HDF", offset) for offset in (0, 512, 1024, 2048))
    return near or bool(h5py.is_hdf5(path))  # `start` is gunzipped, and the file is not


@contextmanager
def opened(path: Path) -> Iterator[Any]:
    try:
        with h5py.File(path, "r") as file:
            yield file
    except InputError:
        raise
    except (FileNotFoundError, PermissionError) as error:
        raise InputError(unreadable(path, error)) from None
    except (OSError, KeyError, ValueError, TypeError, RuntimeError) as error:
        remedy = "Copy or save it again."
        if "lock" in str(error):
            remedy = "Close it in the program that writes it, or set HDF5_USE_FILE_LOCKING=FALSE."
        elif re.search("filter|plugin|directory", str(error)):
            remedy = "If it needs a compression plugin, set HDF5_PLUGIN_PATH or save it with gzip."
        raise InputError(f"HDF5 cannot read {shown(path)}: {error}. {remedy}") from None


def read_hdf5(request: Request) -> Rows:
    with opened(request.path) as file:
        request = replace(request, array=_dataset_name(request, file))
        dataset = file[request.array]
        rows, files = stored(request, dataset)
        # A copy is known by file and name, so those must be the values' own, and not a link's.
        sources = [(str(x), stamp_of(x.stat())) for x in sorted(files - {rows.path})]
        request = replace(request, path=rows.path, array=f"{dataset.name}{sources or ''}")
    return request.arranged(rows)


def stored(request: Request, dataset: Any) -> tuple[InFile, set[Path]]:
    """Return a dataset's rows as they are stored, and the files that hold them."""
    shape, dtype = dataset.shape or (), dataset.dtype
    if dtype.hasobject and not h5py.check_string_dtype(dtype):
        raise request.error("holds references or rows of unequal length. Save it as one array.")
    request.check_type(request.label, dtype, shape)
    files, rows = checked(request, dataset), Dataset(request.label, dataset)
    offset = dataset.id.get_offset()
    as_numpy_has_it = dtype.kind in "biuf" and dataset.id.get_type() == h5py.h5t.py_create(dtype)
    if offset is not None and as_numpy_has_it and dataset.id.get_storage_size() == rows.nbytes:
        return Contiguous(request.label, shape, dtype, rows.path, offset), files
    return rows, files


def checked(request: Request, dataset: Any) -> set[Path]:
    """Refuse a dataset that claims far more than its files hold. Return those files."""
    own = replace(request, path=Path(dataset.file.filename))
    if not (dataset.is_virtual or dataset.external):
        own.check_unpacked(dataset.nbytes, _ALWAYS_UNPACKED)
    files = check_stored(request.label, dataset, request.warn)
    held = MAX_DEFLATE_RATIO * sum(path.stat().st_size for path in files - {own.path})
    own.check_unpacked(dataset.nbytes, max(held, _ALWAYS_UNPACKED))
    at_once = max(math.prod(dataset.shape[1:]), math.prod(dataset.chunks or ()))  # a row, a chunk
    own.check_unpacked(at_once * dataset.dtype.itemsize, max(held, _ALWAYS_UNPACKED // 4))
    return files


def files_behind(path: Path) -> set[Path]:
    """Return the files in which this one's arrays are stored, as far as they are sound."""
    found: set[Path] = set()
    with opened(path) as file:
        for name, item in walk(file):
            if isinstance(item, h5py.HLObject):
                found.add(Path(item.file.filename))
            if isinstance(item, h5py.Dataset) and (item.is_virtual or item.external):
                with suppress(InputError):
                    found |= check_stored(name, item, silently)
    return found


def walk(
    root: Any, enters: Callable[[str, Any], bool] = lambda *_: True, label: str = ""
) -> Iterator[tuple[str, Any]]:
    """Yield the name of all that is below a group, with the object, or the link if it is broken.

    Each group is entered once, and only by a hard link. HDF5's own walk has no limit on depth.
    `label` names a file that was not opened by its path.
    """
    seen, stack = {_address(root)}, [("", root, iter(root))]
    while stack:
        prefix, group, names = stack[-1]
        if (name := next(names, None)) is None:
            stack.pop()
            continue
        link, item = group.get(name, getlink=True), _object(group, name)
        is_hard = isinstance(link, h5py.HardLink)
        if item is None and is_hard:
            raise KeyError(f"/{prefix}{name} is damaged")
        yield f"{prefix}{name}", link if item is None else item
        is_new = is_hard and isinstance(item, h5py.Group) and _address(item) not in seen
        if is_new and enters(f"{prefix}{name}", item):
            if len(stack) > _MOST_DEPTH:
                label = label or shown(root.file.filename)
                problem = f"{label} has groups over {_MOST_DEPTH:,} deep."
                raise InputError(f"{problem} Save its arrays nearer the top.")
            seen.add(_address(item))
            stack.append((f"{prefix}{name}/", item, iter(item)))


def broken_link(item: Any) -> str:
    """Describe what `walk` gave if it is a broken link, or else return ""."""
    if not isinstance(item, h5py.SoftLink | h5py.ExternalLink):
        return ""
    file = f"{item.filename}::" if isinstance(item, h5py.ExternalLink) else ""
    return f"a link to {file}{item.path}, which is missing"


def choose(request: Request, arrays: list[str], others: Mapping[str, str], remedy: str) -> str:
    """Choose as `Request.choose` does, from a file that also has things which cannot be read.

    `others` says what each of those is. One may be what the user means, so none is passed over in
    silence, unless the array is chosen by its name.
    """
    wanted = request.array or request.settings.name
    meant = [name for name in others if f"{wanted}/".startswith(f"{name}/")]
    for name in meant or ([] if arrays else others):
        raise replace(request, array=name).error(f"is {others[name]}. {remedy}")
    chosen = request.choose(arrays)
    for name in list(others)[:1] if chosen != wanted else ():
        found = f'{request.label}: reading "{chosen}", since "{name}" is {others[name]}.'
        request.warn(f'{found} If that is meant, write "{request.path.name}::/{chosen}".')
    return chosen


def _dataset_name(request: Request, file: Any) -> str:
    if request.array and isinstance(_object(file, request.array), h5py.Dataset):
        return request.array
    names, broken, seen = [], {}, set()
    for name, item in walk(file):
        if problem := broken_link(item):
            broken[name] = problem
        elif isinstance(item, h5py.Dataset):
            is_own = isinstance(file.get(name, getlink=True), h5py.HardLink)
            if "/" not in name or (is_own and _address(item) not in seen):  # not a second name
                names.append(name)
            if is_own:
                seen.add(_address(item))
    return choose(request, sorted(names), broken, "Restore it.")


def _object(group: Any, name: str) -> Any:
    try:
        return group.get(name)
    except RuntimeError:  # links in a cycle
        return None


def _address(item: Any) -> object:
    return h5py.h5g.get_objinfo(item.id).objno
