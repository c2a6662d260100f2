"""Reads a path, a glob or an array as rows. A file's format is detected from its content."""

import glob
import gzip
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from mininet.compiler import Array, Shape
from mininet.data.readers import (
    arrays,
    caffe,
    fasta,
    file_lists,
    frames,
    hdf5,
    images,
    labels,
    matlab,
    sparse,
    tables,
    text,
)
from mininet.data.readers.host_cache import HostCache
from mininet.data.readers.request import Request
from mininet.data.rows import InMemory, Rows, Shards, squeezed
from mininet.errors import InputError, shown, silently, unreadable
from mininet.schema import letters, pb, split_array_name

_FORMATS = "Give .npy, .npz, HDF5, IDX, .mat, CSV, ARFF, LIBSVM, FASTA, Stockholm, LMDB or images."
# These are mistaken for checkpoints as well as for data.
NEVER_READ: dict[tuple[bytes, ...], str] = {
    (b"\x80\x02", b"\x80\x03", b"\x80\x04", b"\x80\x05"): "a pickle, which is never loaded",
    (b"(dp0\n", b"(dp1\n", b"(lp0\n", b"cnumpy"): "a pickle, which is never loaded",
    (b"version https://git-lfs",): "a Git LFS pointer, not the file that it stands for",
}
_OTHER_FORMATS = {
    **NEVER_READ,
    (b"<!", b"<html", b"<?xml"): "a web page",
    (b"\xd0\xcf\x11\xe0",): "an Excel workbook",
    (b"CLUSTAL",): "an alignment, but not in FASTA or Stockholm",
    (b"PAR1",): "a Parquet file",
    (b"BZh9", b"\xfd7zXZ", b"\x28\xb5\x2f\xfd", b"\x1f\x8b"): "compressed twice, or not with gzip",
}
# These have no signature. One starts with the length of a JSON object, the other with its version.
MODEL_FORMATS = {
    rb'(?s).{4}\0{4}\{\s*["}]': "a .safetensors file of weights",
    rb"\x08[\x01-\x7f][\x12\x1a\x22\x28\x32\x3a]": "an ONNX model",
}
_UNNAMED = (tables.read_table, fasta.read_fasta, arrays.read_array_file, images.read_folder)


def read(request: Request, location: str) -> Rows:
    pattern, array = split_array_name(location)
    request = replace(request, path=Path(pattern), array=array)
    paths = expand(request.path)
    if all(images.is_image(path) for path in paths):
        _check_settings(request, images.read_folder)
        return images.read_images(request, paths, [path.parent.name for path in paths])
    return _joined(request, list(_shards(request, paths)))


def given(request: Request, label: str, array: Any) -> Rows:
    """Return the rows of an array passed from Python, reading it in place where possible."""
    if hasattr(array, "tocsr"):
        return sparse.from_scipy(request, label, array)
    if frames.is_frame(array):
        return frames.read_frame(request, label, array)
    request.check_table_settings(f"{label} is not a CSV table")
    if letters(request.settings) and array.dtype.kind in "OSUT" and array.ndim == 1 <= array.size:
        return fasta.from_strings(request, label, array)
    request.check_type(label, array.dtype, array.shape)
    return request.arranged(InMemory(label, array))


def table_files(request: Request, location: str) -> list[Request]:
    """Return a request for each file at a path or a glob, or none unless all are text tables."""
    files = [replace(request, path=x) for x in expand(Path(split_array_name(location)[0]))]
    kinds = (not images.is_image(x.path) and _reader_for(x) is tables.read_table for x in files)
    return files if all(kinds) and not any(map(file_lists.hdf5_files, files)) else []


def read_array(location: str | Path, host: HostCache | None = None, name: str = "") -> Array:
    """Read all of a small file, such as weights or a mean. `name` is the array to prefer."""
    return read(Request(pb.Data(name=name), host or _unbounded()), str(location)).whole()


def shape_of(location: str) -> Shape | None:
    """Return the shape of .npy or .npz data, or None for formats that may need a full read."""
    request, kinds = Request(pb.Data(), _unbounded()), (b"\x93NUMPY", b"PK\x03\x04")
    for path in expand(Path(split_array_name(location)[0])):
        with suppress(OSError), path.open("rb") as file:
            if not file.read(8).startswith(kinds):
                return None
    return read(request, location).shape


def files_behind(location: Path) -> set[Path]:
    """Return the files that reading a path or a glob would open, as far as can be told."""
    pattern, array = split_array_name(str(location))
    found = {Path(pattern)}
    with suppress(InputError):
        found.update(expand(Path(pattern)))
    for path in list(found):
        with suppress(InputError, OSError):
            found.update(_files_named(Request(pb.Data(), _unbounded(), path=path, array=array)))
    return {path.resolve() for path in found}


def _files_named(request: Request) -> Iterator[Path]:
    """Yield the files that a folder holds, a list names, or an HDF5 file leads to."""
    if not (request.path.is_file() or request.path.is_dir()):
        return  # a pipe can be read only once
    reader = _reader_for(request)
    if reader is images.read_folder:
        yield from filter(images.is_image, images.files_under(request.path))
    elif reader is caffe.read_database:
        yield from request.path.glob("data.mdb")
    elif reader is file_lists.read_image_list:
        yield from file_lists.image_files(request, strict=False)
    elif reader is hdf5.read_hdf5:
        yield from hdf5.files_behind(request.path)
    elif reader is tables.read_table:
        yield from (files := file_lists.hdf5_files(request))
        yield from (path for file in files for path in hdf5.files_behind(file))


def _unbounded() -> HostCache:
    return HostCache(2**63, "", silently)


def expand(pattern: Path) -> list[Path]:
    """Return a glob's files in natural order. An existing path is never treated as a pattern."""
    folder = next(each for each in [pattern, *pattern.parents] if _exists(each))
    rest = str(pattern.relative_to(folder))
    if glob.escape(rest) == rest:
        return [pattern]
    found = glob.glob(rest, root_dir=folder, recursive=True)  # noqa: PTH207
    names = [name for name in found if not any(map(images.is_junk, Path(name).parts))]
    if not names:
        raise InputError(f"no file matches {shown(pattern)}. Check the pattern.")
    paths = [folder / name for name in names]
    return sorted(paths, key=lambda path: [labels.natural(part) for part in path.parts])


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except (OSError, ValueError) as error:
        raise InputError(unreadable(path, OSError(*error.args))) from None


def _shards(request: Request, paths: list[Path]) -> Iterator[Rows]:
    depths: dict[bool, str] = {}  # a shard of images, by whether they have 8 bits
    for path in paths:
        own = replace(request, path=path)
        reader = _reader_for(own)
        if reader is tables.read_table and (files := file_lists.hdf5_files(own)):
            _check_settings(own, hdf5.read_hdf5)
            yield from (hdf5.read_hdf5(replace(own, path=file)) for file in files)
            continue
        _check_settings(own, reader)
        rows = reader(own)
        if reader in (images.read_folder, file_lists.read_image_list):
            depths.setdefault(rows.dtype == np.uint8, rows.label)
            if len(depths) > 1:
                raise images.mixed_depths(*depths.values())
        if not request.known.columns:  # so that later shards may have them in another order
            request = replace(request, known=replace(request.known, columns=rows.columns))
        yield rows


def _reader_for(request: Request) -> Callable[[Request], Rows]:
    if caffe.is_database(request.path):
        return caffe.read_database
    if request.path.is_dir():
        return images.read_folder
    with request.open() as file:
        start, packed = file.read(4096), isinstance(file, gzip.GzipFile)
    for kind in (kind for pattern, kind in MODEL_FORMATS.items() if re.match(pattern, start)):
        raise request.error(f"is {kind}, and not data. {_FORMATS}")
    if arrays.is_array(start):
        return arrays.read_array_file
    if start.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return arrays.read_archive
    if hdf5.is_hdf5(request.path, start):
        if packed:
            raise request.error("is gzipped HDF5, which cannot be read in place. Gunzip it.")
        return matlab.read_version_73 if start.startswith(b"MATLAB") else hdf5.read_hdf5
    known = [kind for magic, kind in _OTHER_FORMATS.items() if start.startswith(magic)]
    is_fasta = fasta.is_fasta(start, expected=bool(letters(request.settings)))
    if not known and (is_fasta or text.is_text(start)):
        request.check_packed_text()
        if is_fasta:
            return fasta.read_fasta
        if letters(request.settings):
            raise request.error('is not FASTA: no line with ">" and a name starts it. Convert it.')
        is_list = file_lists.is_image_list(request)
        return file_lists.read_image_list if is_list else tables.read_table
    if start.startswith(b"MATLAB") or (not known and ".mat" in request.path.suffixes):
        return matlab.read_older  # version 4 has no signature
    if not known and caffe.is_blob(start):
        return caffe.read_blob
    kind = known[0] if known else "in an unknown format" if start else "empty"
    raise request.error(f"is {kind}. {_FORMATS}")


def _check_settings(request: Request, reader: Callable[[Request], Rows]) -> None:
    """Refuse what the reader would ignore."""
    if request.array and reader in _UNNAMED:
        remedy = "Remove the :: and what follows it."
        raise InputError(f"{shown(request.path)} does not hold arrays by name. {remedy}")
    if reader not in (tables.read_table, file_lists.read_image_list):
        request.check_table_settings(f"{request.label} is not a CSV table")


def _joined(request: Request, shards: list[Rows]) -> Rows:
    first, *others = shards
    if not others:
        return first
    for other in others:
        if squeezed(other.shape[1:]) != squeezed(first.shape[1:]):
            problem = f"{other.label} is {other.shape}, but {first.label} is {first.shape}."
            raise InputError(f"{problem} Shards must have rows of one shape; see also `row_axis`.")
        if bool(other.names) != bool(first.names):
            problem = f"one of {first.label} and {other.label} has its labels as text."
            raise InputError(f"{problem} Save all the shards alike.")
    names = list(dict.fromkeys(name for shard in shards for name in shard.names))
    if names:
        shards = [labels.renumbered(shard, names) for shard in shards]
    joined = Shards(request.label, shards)
    joined.names, joined.names_may_be_numbers = names, first.names_may_be_numbers
    return joined
