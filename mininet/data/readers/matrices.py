"""Sparse matrices that SciPy holds or must convert."""

from collections.abc import Callable
from typing import Any

from mininet.data.readers.request import Request
from mininet.data.readers.sparse import Sparse
from mininet.data.rows import InMemory, Rows
from mininet.errors import InputError, import_extra
from mininet.schema.sizes import format_size


def from_scipy(request: Request, label: str, matrix: Any) -> Rows:
    request.check_type(label, matrix.dtype, matrix.shape)
    if matrix.ndim != 2:
        raise InputError(f"{label} is sparse and {matrix.shape}. Reshape it to rows and columns.")
    rows = (matrix.T if request.axes(label, matrix.shape)[0] else matrix).tocsr()
    parts = (InMemory(label, part) for part in (rows.indptr, rows.indices, rows.data))
    return Sparse(label, rows.shape, *parts)


def converted(request: Request, nbytes: int, load: Callable[[Any], Any]) -> Rows:
    """A file that is not in compressed rows. `load` is given scipy.sparse."""
    if nbytes > request.host.room:
        problem = f"takes {format_size(nbytes)} to convert to rows, which main_memory lacks."
        remedy = "Raise --main-memory, or save it with scipy.sparse.save_npz(path, x.tocsr())."
        raise request.error(f"{problem} {remedy}")
    sparse = import_extra("scipy.sparse", "scipy", f"reading {request.label}")
    try:
        matrix = load(sparse)
        if hasattr(matrix, "check_format"):
            matrix.check_format()  # converting trusts the indices
    except InputError:
        raise
    except Exception as error:  # SciPy has no error type of its own
        raise request.error(f"is not a sound sparse matrix ({error}). Save it again.") from None
    request.host.room -= nbytes
    return from_scipy(request, request.label, matrix)
