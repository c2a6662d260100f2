"""IDX, .npy and .npz files. No pickle is loaded."""

import gzip
import io
import math
import struct
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from mininet.compiler import Array, DType, Shape
from mininet.data.readers import sparse
from mininet.data.readers.host_cache import SequentialSource
from mininet.data.readers.in_file import MAX_DEFLATE_RATIO, Contiguous
from mininet.data.readers.request import Request
from mininet.data.rows import PIECE_BYTES, Rows
from mininet.errors import InputError

_IDX_TYPES = {0x08: "u1", 0x09: "i1", 0x0B: ">i2", 0x0C: ">i4", 0x0D: ">f4", 0x0E: ">f8"}
_CSR = ("indptr", "indices", "data")

Opener = Callable[[], AbstractContextManager[Any]]


@dataclass(frozen=True)
class _Header:
    shape: Shape
    dtype: DType
    column_major: bool = False

    @property
    def nbytes(self) -> int:
        return math.prod(self.shape) * self.dtype.itemsize


def is_array(start: bytes) -> bool:
    idx = len(start) >= 4 and start[:2] == b"\0\0" and start[2] in _IDX_TYPES and start[3] <= 32
    return idx or start.startswith(np.lib.format.MAGIC_PREFIX)


def read_array_file(request: Request) -> Rows:
    with request.open() as file:
        extent = None if isinstance(file, gzip.GzipFile) else (0, request.path.stat().st_size)
    return request.arranged(*_stored(request, request.open, extent))


def read_archive(request: Request) -> Rows:
    with _archive(request) as archive:
        names = [name.removesuffix(".npy") for name in archive.namelist() if name.endswith(".npy")]
    if not names:
        raise request.error("is a zip archive without NumPy arrays. Unzip it, or save it as CSV.")
    has_layout = "format" in names or set(_CSR) <= set(names)
    if not request.array and {"data", "shape"} <= set(names) and has_layout:
        return _read_sparse(request, names)
    request = replace(request, array=request.choose(names))  # copies are known by this name
    return request.arranged(*_member(request, request.array))


def _read_sparse(request: Request, names: list[str]) -> Rows:
    """Read a sparse matrix. SciPy's files state their format; deepnet's do not, and are CSR."""
    sides, layout = _member(request, "shape", part=True)[0], "csr"
    if "format" in names:
        layout = _member(request, "format", part=True)[0].whole().astype(str).item()
    if layout != "csr" or request.settings.row_axis % 2 or not set(_CSR) <= set(names):
        with _archive(request) as archive:
            nbytes = sum(member.file_size for member in archive.infolist())
        return sparse.converted(request, nbytes, partial(_load_npz, request))
    starts, indices, values = (_member(request, name, part=True)[0] for name in _CSR)
    shape = tuple(int(side) for side in sides.whole().ravel())
    request.check_type(request.label, values.dtype, shape)
    return sparse.Sparse(request.label, shape, starts, indices, values)


def _load_npz(request: Request, scipy_sparse: Any) -> Any:
    with request.open() as file:
        return scipy_sparse.load_npz(file)


@contextmanager
def _archive(request: Request) -> Iterator[zipfile.ZipFile]:
    with request.open() as file:
        try:
            with zipfile.ZipFile(file) as archive:
                yield archive
        except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError):
            problem = "is a damaged or incomplete archive."
            raise request.error(f"{problem} Copy or save it again.") from None


def _member(request: Request, name: str, part: bool = False) -> tuple[Rows, bool]:
    request = replace(request, array=name)

    @contextmanager
    def opener() -> Iterator[Any]:
        with _archive(request) as archive, archive.open(f"{name}.npy") as member:
            yield member

    with _archive(request) as archive:
        info, file, extent = archive.getinfo(f"{name}.npy"), archive.fp, None
        archive.open(info).close()  # which checks the header that is read next
        if info.compress_type == zipfile.ZIP_STORED and isinstance(file, io.BufferedReader):
            file.seek(info.header_offset + 26)  # to the lengths of the two fields before the data
            lengths = struct.unpack("<HH", file.read(4))
            extent = (file.tell() + sum(lengths), info.file_size)
    return _stored(request, opener, extent, part)


def _stored(
    request: Request, opener: Opener, extent: tuple[int, int] | None, part: bool = False
) -> tuple[Rows, bool]:
    """Return the array in its stored order, and whether that order is column-major.

    `extent` is its offset and length in the file, or None if it is compressed. `part` marks a part
    of a sparse matrix, which may be empty or a single value.
    """
    with opener() as file:
        header = _read_header(request, file)
        start = file.tell()
    if header.dtype.hasobject:
        remedy = "Convert it, as with x.astype('float32'), or for text labels x.astype(str)."
        raise request.error(f"holds Python objects, which are never loaded. {remedy}")
    if not part:
        request.check_type(request.label, header.dtype, header.shape)
    header = replace(header, shape=header.shape or (1,))
    shape = header.shape[:: -1 if header.column_major else 1]
    if extent:
        _check_length(request, header, extent[1] - start)
        plain = Contiguous(request.label, shape, header.dtype, request.path, extent[0] + start)
        return plain, header.column_major
    if header.nbytes > request.path.stat().st_size * MAX_DEFLATE_RATIO:
        raise _cut_short(request, header, "the file is too small to hold them")
    request.check_unpacked(header.nbytes)
    source = SequentialSource(request.label, _unpacked(request, opener, header, start), shape)
    return request.keep(source), header.column_major


def _unpacked(request: Request, opener: Opener, header: _Header, start: int) -> Iterator[Array]:
    size = max(1, PIECE_BYTES // header.dtype.itemsize) * header.dtype.itemsize
    with opener() as file:
        file.read(start)
        for done in range(0, header.nbytes or 1, size):
            piece = file.read(wanted := min(size, header.nbytes - done))
            if len(piece) < wanted:
                _check_length(request, header, done + len(piece))
            yield np.frombuffer(piece, header.dtype)
        # Reading to the end also verifies the checksum.
        _check_length(request, header, header.nbytes + len(file.read(1)))


def _read_header(request: Request, file: Any) -> _Header:
    start = file.read(4)
    file.seek(0)
    try:
        if start[:2] == b"\0\0":
            shape = struct.unpack(f">4x{start[3]}I", file.read(4 + 4 * start[3]))
            return _Header(shape, np.dtype(_IDX_TYPES[start[2]]))
        npy: Any = np.lib.format
        first_version = npy.read_magic(file) == (1, 0)
        reader = npy.read_array_header_1_0 if first_version else npy.read_array_header_2_0
        shape, column_major, dtype = reader(file)
        return _Header(shape, dtype, column_major)
    except (OSError, EOFError, zlib.error, zipfile.BadZipFile):
        raise
    except Exception:  # NumPy passes on whatever its tokeniser raises
        raise request.error("has a damaged header. Save or download it again.") from None


def _check_length(request: Request, header: _Header, found: int) -> None:
    if found < header.nbytes:
        row = found * header.shape[0] // header.nbytes
        raise _cut_short(request, header, f"it ends in row {row}")
    if found > header.nbytes:
        problem = f"goes on past the {header.shape[0]:,} rows that its header declares."
        raise request.error(f"{problem} Save all the rows as one array.")


def _cut_short(request: Request, header: _Header, how: str) -> InputError:
    problem = f"is cut short: its header declares {header.shape[0]:,} rows, but {how}."
    return request.error(f"{problem} Save or download it again.")
