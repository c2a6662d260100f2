"""Caffe's LMDB databases, and its files of one array, such as a mean."""

import io
import math
from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
from google.protobuf.message import DecodeError

from mininet.compiler import Array
from mininet.data.readers import image_files, lmdb_records, pixels
from mininet.data.readers.host_cache import SequentialSource
from mininet.data.readers.request import Request
from mininet.data.rows import InMemory, Rows
from mininet.errors import InputError, cause_of, import_extra, shown

_MOST_BLOB_BYTES = 256 << 20
_LMDB_MAGIC = (0xBEEFC0DE).to_bytes(4, "little")


def is_database(path: Path) -> bool:
    """Return whether the path is an LMDB or LevelDB folder, or an LMDB data file."""
    try:
        with path.open("rb") as file:
            return _LMDB_MAGIC in file.read(20)[12:]
    except OSError:
        leveldb = (path / "CURRENT").is_file() and any(path.glob("MANIFEST-*"))
        return leveldb or (path / "data.mdb").is_file()


def read_database(request: Request) -> Rows:
    """Read the "data" or the "label" of each record, in key order."""
    path = request.path / "data.mdb" if request.path.is_dir() else request.path
    if not path.exists():
        raise request.error("is a LevelDB database. Write it as LMDB or HDF5, and pass --data.")
    if request.settings.row_axis:
        raise request.error("holds records, each of which is a row. Remove `row_axis`.")
    if request.settings.channels_last:
        raise request.error("holds records, whose channels are first. Remove `channels_last`.")
    is_label = request.settings.classes or request.settings.name == "label"
    request = replace(request, array=request.array or ("label" if is_label else "data"))
    request.choose(["data", "label"])
    import_extra("lmdb", "lmdb", f"reading {shown(request.path)}")
    with closing(_records(request, path)) as records:
        count = int(next(records))
        first = next(_rows(request, records), None)
    if first is None:
        raise request.error("holds no records. Write some to it.")
    rows = _rows(request, islice(_records(request, path), 1, None))
    source = SequentialSource(request.label, rows, (count, *first.shape[1:]))
    return request.host.keep(source, [path], request.array)


def is_blob(start: bytes) -> bool:
    """Guess whether a file is a BlobProto. It has no signature, but starts with a size or data."""
    return start[:1] in (b"\x08", b"\x2a", b"\x3a")


def read_blob(request: Request) -> Rows:
    with request.open() as file:
        content = file.read(_MOST_BLOB_BYTES + 1)
    try:
        array = array_of(_message("BlobProto").FromString(content))
    except (DecodeError, ValueError):
        problem = "is in an unknown format, or is a .binaryproto that is cut short or over 256M."
        raise request.error(f"{problem} Save it as .npy.") from None
    return request.arranged(InMemory(request.label, np.atleast_1d(array)))


def array_of(blob: Any) -> Array:
    """Convert a BlobProto to an array. Raise ValueError if its values do not fill its shape."""
    old = [blob.num, blob.channels, blob.height, blob.width]
    shape = old if any(old) else list(blob.shape.dim)
    values, kind = (blob.double_data, "f8") if blob.double_data else (blob.data, "f4")
    if min(shape, default=1) < 1 or math.prod(shape) != len(values):
        raise ValueError(f"has {len(values):,} values for the shape {shape[:8]}")
    return np.fromiter(values, kind, len(values)).reshape(shape)


def _message(name: str) -> Any:
    from mininet.schema import caffe_pb2  # few runs need it

    return caffe_pb2.MESSAGES[name]


def _records(request: Request, path: Path) -> Generator[bytes, None, None]:
    try:
        yield from lmdb_records.records(path)
    except lmdb_records.Unsound as error:
        raise request.error(f"{cause_of(error)}. Copy or write it again.") from None


def _rows(request: Request, records: Iterator[bytes]) -> Iterator[Array]:
    datum, first, label = _message("Datum"), None, shown(request.path)
    for number, record in enumerate(records):
        place = f"{label}, record {number}"
        try:
            found = datum.FromString(record)
            is_label = request.array == "label"
            row = np.array(found.label, "i4") if is_label else _pixels(found, place)
        except InputError:
            raise
        except Exception:  # protobuf and each of Pillow's decoders have their own error types
            raise InputError(f"{place} is not a valid Caffe Datum. Write it again.") from None
        first = row if first is None else first
        if (row.shape, row.dtype) != (first.shape, first.dtype):
            both = ", but the first is ".join(f"{x.dtype} {x.shape}" for x in (row, first))
            raise InputError(f"{place} is {both}. Write them all at one size.")
        yield row[None]


def _pixels(datum: Any, place: str) -> Array:
    if datum.encoded and image_files.is_deep_png(datum.data):
        with image_files.pages(io.BytesIO(datum.data), place) as pages:
            page = pages[0].decode()
        return pixels.row_of(page, pixels.shape_of(page))[::-1]
    if datum.encoded:
        pillow = import_extra("PIL.Image", "images", "decoding images")
        with pillow.open(io.BytesIO(datum.data), formats=["JPEG", "PNG", "BMP"]) as image:
            if image.format == "PNG" and image.n_frames > 1:
                raise InputError(f"{place} is an animation. Write each frame as a record.")
            values = np.atleast_3d(image.convert("L" if image.mode in ("1", "L") else "RGB"))
        return values.transpose(2, 0, 1)[::-1]  # Caffe's order is blue, green, red
    shape = (datum.channels, datum.height, datum.width)
    if min(shape) < 1:
        raise ValueError
    values = np.frombuffer(datum.data, "u1") if datum.data else np.array(datum.float_data, "f4")
    return values.reshape(shape)
