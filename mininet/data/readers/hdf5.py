"""HDF5 files, and the lists of them that Caffe and Mocha read."""

import math
import re
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

import h5py
import numpy as np

from mininet.compiler import Array
from mininet.data.readers.request import Request
from mininet.data.rows import Contiguous, InFile, Rows, runs
from mininet.errors import InputError, shown, unreadable

_ALWAYS_UNPACKED = 32 << 30  # more than for other files, since unwritten chunks take no room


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


def is_hdf5(start: bytes) -> bool:
    """Return whether a file starts with HDF5's signature, which may follow a user block."""
    return any(start.startswith(b"\x89HDF", offset) for offset in (0, 512, 1024, 2048))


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
        request = replace(request, array=request.choose(_dataset_names(file, request.array)))
        rows = stored(request, file[request.array])
    return replace(request, path=rows.path).arranged(rows)


def stored(request: Request, dataset: Any) -> InFile:
    shape, dtype = dataset.shape or (), dataset.dtype
    if dtype.hasobject and not h5py.check_string_dtype(dtype):
        raise request.error("holds references or rows of unequal length. Save it as one array.")
    request.check_type(request.label, dtype, shape)
    for source in dataset.virtual_sources() if dataset.is_virtual else ():
        # HDF5 would silently give the fill value for the rows of a missing file.
        places = (Path(dataset.file.filename).parent, Path.cwd())
        if not any((folder / source.file_name).exists() for folder in places):
            problem = f"takes rows from {source.file_name}, which is missing."
            raise request.error(f"{problem} Restore it.")
    rows = Dataset(request.label, dataset)
    if not (dataset.is_virtual or dataset.external):
        replace(request, path=rows.path).check_unpacked(rows.nbytes, _ALWAYS_UNPACKED)
    offset = dataset.id.get_offset()
    as_numpy_has_it = dtype.kind in "biuf" and dataset.id.get_type() == h5py.h5t.py_create(dtype)
    if offset is not None and as_numpy_has_it and dataset.id.get_storage_size() == rows.nbytes:
        return Contiguous(request.label, shape, dtype, rows.path, offset)
    return rows


def _dataset_names(file: Any, wanted: str) -> list[str]:
    if wanted and isinstance(file.get(wanted), h5py.Dataset):
        return [wanted]
    names = set(file)  # links to other files are not visited
    file.visit(names.add)
    return sorted(name for name in names if isinstance(file.get(name), h5py.Dataset))


def listed_files(request: Request) -> list[Path]:
    """Return the HDF5 files that a list file names, or an empty list for any other text."""
    with closing(request.lines()) as every:
        lines = ((n, line.strip()) for n, line in enumerate(every, 1) if line.strip())
        first = next(lines, (0, ""))
        if not re.fullmatch(r"[^,;\t]+\.(h5|hdf5|hdf)", first[1], re.IGNORECASE):
            return []
        return [
            _find(request, number, name)
            for number, line in [first, *lines]
            for name in ([line] if _candidates(request, line) else line.split())
        ]


def _candidates(request: Request, name: str) -> set[Path]:
    """Find a name in the working directory, as Caffe and Mocha do, and beside the list file."""
    paths = (folder / name.replace("\\", "/") for folder in (Path.cwd(), request.path.parent))
    return {path.resolve() for path in paths if path.is_file()}


def _find(request: Request, line: int, name: str) -> Path:
    found = _candidates(request, name)
    if len(found) == 1:
        return found.pop()
    problem = f"is both {' and '.join(sorted(map(shown, found)))}" if found else "does not exist"
    raise InputError(f"{shown(request.path)}, line {line}: {name} {problem}. Give its full path.")
