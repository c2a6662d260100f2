"""IDX and .npy files, plain or gzipped. They are told apart by content, never by name."""

import gzip
import io
import math
import shutil
import struct
import tempfile
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import numpy as np

from mininet.compiler.ops import DType, Shape
from mininet.compiler.random import Array
from mininet.errors import InputError, shown, unreadable

_GZIP_MAGIC = b"\x1f\x8b"
_MAX_GZIP_RATIO = 1032  # the most that deflate can shrink anything
_PIECE_BYTES = 1 << 24
_IDX_TYPES = {0x08: "u1", 0x09: "i1", 0x0B: ">i2", 0x0C: ">i4", 0x0D: ">f4", 0x0E: ">f8"}
_OTHER_FORMATS = {
    b"PK": "a zip or .npz archive",
    b"\x89HDF": "an HDF5 file",
    b"MATLAB": "a MATLAB file",
    b"\x80": "a pickle, which is never loaded",
    b"version https://git-lfs": "a Git LFS pointer, not the file that it stands for",
    b"<": "a web page",
}


@dataclass(frozen=True)
class _Header:
    shape: Shape
    dtype: DType
    order: Literal["C", "F"] = "C"

    @property
    def nbytes(self) -> int:
        return math.prod(self.shape) * self.dtype.itemsize


def read_array(path: Path, ram: int | None = None) -> Array:
    """Maps a plain file. Unpacks a gzipped one: into RAM, or past `ram` bytes onto the disk."""
    try:
        with path.open("rb") as file:
            packed = file.read(2) == _GZIP_MAGIC
            size = file.seek(0, io.SEEK_END)
            file.seek(0)
            if not packed:
                header = _read_header(file)
                _check_length(header, size - file.tell())
                return np.memmap(file, header.dtype, "r", file.tell(), header.shape, header.order)
            with gzip.GzipFile(fileobj=file) as unpacked:
                return _unpack(unpacked, size, ram)
    except InputError as error:
        raise InputError(f"{shown(path)} {error}") from None
    except (EOFError, zlib.error, gzip.BadGzipFile):
        problem = "is a damaged or incomplete gzip file. Copy or download it again."
        raise InputError(f"{shown(path)} {problem}") from None
    except OSError as error:
        raise InputError(unreadable(path, error)) from None


def check_numeric(dtype: DType, shape: Shape) -> None:
    """The message continues a sentence that names the array."""
    if dtype.kind not in "biuf" or dtype.itemsize > 8:
        kind = {"O": "Python objects", "U": "text", "S": "text"}.get(dtype.kind, f"{dtype} values")
        raise InputError(f"holds {kind}. Convert it to real numbers, as with x.astype('float32').")
    if not shape or min(shape) <= 0:
        raise InputError(f"has the shape {shape}, so it holds no rows. Give one row per example.")


def _read_header(file: io.BufferedIOBase) -> _Header:
    start = file.read(32)
    file.seek(0)
    try:
        if start.startswith(np.lib.format.MAGIC_PREFIX):
            header = _npy_header(file)
        elif len(start) >= 4 and start[:2] == b"\0\0" and start[2] in _IDX_TYPES and start[3] <= 32:
            shape = struct.unpack(f">4x{start[3]}I", file.read(4 + 4 * start[3]))
            header = _Header(shape, np.dtype(_IDX_TYPES[start[2]]))
        else:
            header = None
    except (OSError, EOFError, zlib.error):
        raise
    except Exception:  # NumPy passes on whatever its tokeniser raises
        raise InputError("has a damaged header. Save or download it again.") from None
    if header is None:
        known = [kind for magic, kind in _OTHER_FORMATS.items() if start.startswith(magic)]
        kind = known[0] if known else "in an unknown format" if start else "empty"
        raise InputError(f"is {kind}. Give an IDX file, or a .npy file made by numpy.save.")
    check_numeric(header.dtype, header.shape)
    return header


def _npy_header(file: Any) -> _Header:
    npy: Any = np.lib.format
    first_version = npy.read_magic(file) == (1, 0)
    reader = npy.read_array_header_1_0 if first_version else npy.read_array_header_2_0
    shape, fortran, dtype = reader(file)
    return _Header(shape, dtype, "F" if fortran else "C")


def _check_length(header: _Header, found: int) -> None:
    if found < header.nbytes:
        raise _cut_short(header, f"it ends in row {found * header.shape[0] // header.nbytes}")
    if found > header.nbytes:
        problem = f"goes on past the {header.shape[0]:,} rows that its header declares."
        raise InputError(f"{problem} Save all the rows as one array.")


def _cut_short(header: _Header, how: str) -> InputError:
    problem = f"is cut short: its header declares {header.shape[0]:,} rows, but {how}."
    return InputError(f"{problem} Save or download it again.")


def _unpack(file: gzip.GzipFile, packed_bytes: int, ram: int | None) -> Array:
    header = _read_header(file)
    if header.nbytes > packed_bytes * _MAX_GZIP_RATIO:
        raise _cut_short(header, "the file is too small to hold them")
    memory: Array
    if ram is None or header.nbytes <= ram:
        memory = np.empty(header.nbytes, np.uint8)
    elif header.nbytes < shutil.disk_usage(tempfile.gettempdir()).free:
        with tempfile.TemporaryFile() as backing:
            memory = np.memmap(backing, np.uint8, "w+", shape=header.nbytes)
    else:
        problem = (
            f"unpacks to {header.nbytes:,} bytes: more than main_memory or the temporary folder."
        )
        raise InputError(f"{problem} Unpack it with gunzip, where there is room.")
    starts = range(0, header.nbytes, _PIECE_BYTES)
    found = sum(file.readinto(memory[start : start + _PIECE_BYTES].data) for start in starts)
    # Reading to the end also verifies gzip's checksum.
    _check_length(header, found + len(file.read(1)))
    return memory.view(header.dtype).reshape(header.shape, order=header.order)
