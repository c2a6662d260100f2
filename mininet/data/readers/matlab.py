"""MATLAB files. Every version gives an array in the shape that MATLAB shows."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

import h5py
import numpy as np

from mininet.compiler import Array, Shape
from mininet.data.readers import hdf5, labels, sparse
from mininet.data.readers.host_cache import SequentialSource
from mininet.data.readers.request import Request
from mininet.data.rows import InMemory, Rows
from mininet.errors import InputError, import_extra, suggest
from mininet.schema import pb

_SIZES = {"double": 8, "single": 4} | {f"{x}int{8 * n}": n for x in ("", "u") for n in (1, 2, 4, 8)}
_REMEDY = "Save it as a numeric matrix, or labels with cellstr."


def read_version_73(request: Request) -> Rows:
    """Read a version 7.3 file, which is HDF5 with every array's axes reversed."""
    with hdf5.opened(request.path) as file:
        request = replace(request, array=_choose(request, _kinds_73(file)))
        item = file[request.array]
        if isinstance(item, h5py.Group):
            for part in item.values():
                hdf5.checked(request, part)
            nbytes = sum(part.nbytes for part in item.values())
            nbytes += _index_bytes(request, int(item.attrs["MATLAB_sparse"]))
            return sparse.converted(request, nbytes, partial(_csc_matrix, item))
        if item.attrs.get("MATLAB_empty"):
            raise request.error("is empty. Give one row per example.")
        kind = labels.clean(item.attrs.get("MATLAB_class", "double"))
        if kind in ("char", "cell"):
            if kind == "char":
                texts = _texts(request, item)
            else:
                texts = [_cell(request, file[x]) for x in _whole(request, item).flat]
            request.check_type(request.label, np.dtype("U1"), (len(texts),))
            return request.arranged(InMemory(request.label, np.array(texts)))
        rows, _ = hdf5.stored(request, item)
    return _as_column(request, rows.shape[::-1]).arranged(rows, column_major=True)


def read_older(request: Request) -> Rows:
    scipy_io = import_extra("scipy.io", "scipy", f"reading {request.label}")
    variable, _, fields = request.array.partition("/")
    found = _call(request, partial(_variables, scipy_io))
    kinds = {name: kind for name, (_, kind) in found.items()}
    variable = _choose(replace(request, array=variable), kinds)
    objects = (scipy_io.matlab.MatlabOpaque, scipy_io.matlab.MatlabFunction)
    request = replace(request, array=f"{variable}/{fields}".strip("/"))

    def load() -> Any:
        value = _call(request, scipy_io.loadmat, variable_names=[variable])[variable]
        for name in filter(None, fields.split("/")):
            if name not in (names := value.dtype.names or ()) or value.size != 1:
                raise request.error(f"is not a field of one struct. {suggest(name, names)}")
            value = value[name].item()
        return value

    def pieces() -> Iterator[Array]:
        array = load()
        if not isinstance(array, np.ndarray):
            raise _unsupported(request, "sparse matrix inside a struct")
        cells = array.flat if array.dtype == object else [array]
        if any(isinstance(x, objects) for x in cells):
            raise _unsupported(request, "string, table, function or other object")
        if array.dtype.names:
            example = f"{request.label}/{array.dtype.names[0]}"
            raise request.error(f"is a struct or an object. Name a field, as in {example}.")
        if array.dtype.hasobject:
            if not all(getattr(cell, "size", 2) <= 1 for cell in array.flat):
                raise _unsupported(request, "cell array of arrays")
            array = np.array([cell.item() if cell.size else "" for cell in array.flat])
        request.check_type(request.label, array.dtype, array.shape)
        axes = _as_column(request, array.shape).axes(request.label, array.shape)
        rows = InMemory(request.label, array.transpose(axes))
        yield from map(rows.take, rows.numbered_pieces())

    shape, kind = found[variable]
    if kind in _SIZES:
        request.check_unpacked(math.prod(shape) * _SIZES[kind])
    # whosmat calls a sparse logical matrix "logical".
    if kind == "sparse" or (kind == "logical" and not isinstance(load(), np.ndarray)):
        nbytes = request.path.stat().st_size + _index_bytes(request, shape[0])
        return sparse.converted(request, nbytes, lambda _: load())
    settings = request.settings
    source = SequentialSource(request.label, pieces())
    if settings.classes and kind in ("char", "cell", "struct"):
        source = labels.numbered(request.label, source.pieces, settings)
    rows = request.keep(source, settings.row_axis, bool(settings.classes))
    rows.names_may_be_numbers = kind != "char"  # a cell or a field may have held numbers
    return rows


def _call(request: Request, function: Any, **options: Any) -> Any:
    with request.open() as file:
        try:
            return function(file, **options)
        except Exception as error:  # SciPy raises many kinds
            raise request.error(f"is not a valid MATLAB file ({error}). Save it again.") from None


def _as_column(request: Request, shape: Shape) -> Request:
    """Adjust the request to read a row vector of labels as a column: MATLAB has no 1-D arrays."""
    if not (request.settings.classes and len(shape) == 2 and shape[0] == 1):
        return request
    settings = pb.Data(row_axis=1, classes=request.settings.classes)
    return replace(request, settings=settings)


def _choose(request: Request, kinds: dict[str, str]) -> str:
    """Choose a variable, given each one's class. Those that the block cannot read do not count."""
    readable = {*_SIZES, "logical", "sparse", "struct", "object"}
    wanted = request.array or request.settings.name
    if request.settings.classes or wanted in kinds or readable.isdisjoint(kinds.values()):
        readable |= {"char", "cell"}
    arrays = [name for name, kind in kinds.items() if kind in readable]
    others = {name: f"a MATLAB {kind}" for name, kind in kinds.items() if kind not in readable}
    return hdf5.choose(request, arrays, others, _REMEDY)


def _variables(scipy_io: Any, file: Any) -> dict[str, tuple[Shape, str]]:
    """Return the shape and the class of each variable in a file before version 7.3."""
    try:
        listed = scipy_io.whosmat(file)
    except TypeError:  # it fails on an object, such as a string or a table, which states no shape
        listed = []
        for name, part in scipy_io.matlab.varmats_from_mat(file):
            try:
                listed += scipy_io.whosmat(part)
            except TypeError:
                own, _, kind, _ = scipy_io.loadmat(part)[name].item()
                listed.append((labels.clean(own), (), labels.clean(kind)))
    # Objects keep their content in this one.
    return {name: (shape, kind) for name, shape, kind in listed if name != "__function_workspace__"}


def _kinds_73(file: Any) -> dict[str, str]:
    """Return the class of each variable, and of each field of a struct."""

    def kind_of(item: Any) -> str:
        if "MATLAB_sparse" in item.attrs:
            return "sparse"
        usual = "struct" if isinstance(item, h5py.Group) else "double"
        return labels.clean(item.attrs.get("MATLAB_class", usual))

    found = hdf5.walk(file, lambda name, group: name[0] != "#" and kind_of(group) == "struct")
    kinds = {x: kind_of(item) for x, item in found if x[0] != "#" and not hdf5.broken_link(item)}
    return {name: kind for name, kind in kinds.items() if kind != "struct"}


def _index_bytes(request: Request, rows: int) -> int:
    """Return the size of a sparse matrix's index of rows, which its file does not store."""
    request.check_unpacked(4 * rows)
    return 4 * rows


def _whole(request: Request, dataset: Any) -> Any:
    request.check_unpacked(dataset.nbytes)
    return dataset[...]


def _csc_matrix(group: Any, scipy_sparse: Any) -> Any:
    """Build a CSC matrix from its HDF5 group. An all-zero matrix stores no values or indices."""
    values, rows = (np.array(group.get(name, ())) for name in ("data", "ir"))
    shape = (int(group.attrs["MATLAB_sparse"]), len(group["jc"]) - 1)
    return scipy_sparse.csc_matrix((values, rows, group["jc"][...]), shape)


def _texts(request: Request, characters: Any) -> list[str]:
    rows = _whole(request, characters).T
    return [row.astype("<u2").tobytes().decode("utf-16-le") for row in rows]


def _cell(request: Request, item: Any) -> str:
    if labels.clean(item.attrs.get("MATLAB_class")) != "char" or item.shape[1:] != (1,):
        raise _unsupported(request, "cell array of other than single lines of text")
    return _texts(request, item)[0]


def _unsupported(request: Request, kind: str) -> InputError:
    return request.error(f"is a {kind}. {_REMEDY}")
