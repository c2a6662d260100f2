"""The part of cuDNN's graph interface in C that we call. The numbers are from cudnn_graph.h.

NVIDIA's Python front end is not used, because it requires a whole kernel compiler.
"""

import ctypes
from collections.abc import Sequence
from enum import IntEnum
from typing import Any

_NOT_SUPPORTED = range(3000, 4000)


class CudnnError(RuntimeError):
    pass


class NotSupported(CudnnError):
    pass


class Kind(IntEnum):
    POINTWISE, CONVOLUTION, ENGINE, ENGINE_CONFIGURATION, HEURISTICS, PLAN = range(6)
    FORWARD, BACKWARD_FILTER, BACKWARD_DATA, POINTWISE_OPERATION = range(10, 14)
    GRAPH, VARIANT_PACK, TENSOR = range(15, 18)


class Type(IntEnum):
    HANDLE, DATA_TYPE, BOOLEAN, INT64, FLOAT, DOUBLE, POINTER = range(7)
    CONVOLUTION_MODE, HEURISTICS_MODE, NUMERICAL_NOTE = 7, 8, 11
    POINTWISE_MODE, DESCRIPTOR, BEHAVIOUR_NOTE = 14, 15, 19


_C_TYPES: dict[Type, Any] = {
    **dict.fromkeys([Type.HANDLE, Type.POINTER, Type.DESCRIPTOR], ctypes.c_void_p),
    **{Type.BOOLEAN: ctypes.c_bool, Type.INT64: ctypes.c_int64},
    **{Type.FLOAT: ctypes.c_float, Type.DOUBLE: ctypes.c_double},
}


def _operation(first: int) -> dict[str, tuple[int, Type]]:
    """Return a convolution's attributes. alpha and beta have one per type, such as `alpha_f`."""
    found = enumerate(["convolution", "filters", "images", "maps"], first + 2)
    return {name: (number, Type.DESCRIPTOR) for number, name in found} | {
        f"{name}_{code}": (number, kind)
        for number, name in enumerate(["alpha", "beta"], first)
        for code, kind in [("f", Type.FLOAT), ("d", Type.DOUBLE)]
    }


_ATTRIBUTES: dict[Kind, dict[str, tuple[int, Type]]] = {
    Kind.POINTWISE: {"mode": (0, Type.POINTWISE_MODE), "precision": (1, Type.DATA_TYPE)},
    Kind.CONVOLUTION: {
        "precision": (100, Type.DATA_TYPE),
        "mode": (101, Type.CONVOLUTION_MODE),
        "dilation": (102, Type.INT64),
        "stride": (103, Type.INT64),
        "pad_after": (104, Type.INT64),
        "pad_before": (105, Type.INT64),
        "axes": (106, Type.INT64),
    },
    Kind.HEURISTICS: {
        "mode": (200, Type.HEURISTICS_MODE),
        "graph": (201, Type.DESCRIPTOR),
        "results": (202, Type.DESCRIPTOR),
    },
    Kind.ENGINE_CONFIGURATION: {"engine": (300, Type.DESCRIPTOR)},
    Kind.PLAN: {
        "handle": (400, Type.HANDLE),
        "configuration": (401, Type.DESCRIPTOR),
        "workspace": (402, Type.INT64),
    },
    Kind.FORWARD: _operation(700),
    Kind.BACKWARD_DATA: _operation(706),
    Kind.BACKWARD_FILTER: _operation(712),
    Kind.POINTWISE_OPERATION: {
        name: (number, Type.DESCRIPTOR)
        for number, name in enumerate(["function", "x", "b", "y"], 750)
    },
    Kind.GRAPH: {"handle": (800, Type.HANDLE), "operations": (801, Type.DESCRIPTOR)},
    Kind.TENSOR: {
        "alignment": (900, Type.INT64),
        "data_type": (901, Type.DATA_TYPE),
        "shape": (902, Type.INT64),
        "strides": (903, Type.INT64),
        "id": (906, Type.INT64),
        "virtual": (907, Type.BOOLEAN),
    },
    Kind.VARIANT_PACK: {
        "ids": (1000, Type.INT64),
        "addresses": (1001, Type.POINTER),
        "workspace": (1003, Type.POINTER),
    },
    Kind.ENGINE: {
        "number": (1301, Type.INT64),
        "numerical_notes": (1303, Type.NUMERICAL_NOTE),
        "behaviour_notes": (1305, Type.BEHAVIOUR_NOTE),
    },
}


def call(library: Any, function: str, *arguments: Any) -> None:
    if status := getattr(library, function)(*arguments):
        library.cudnnGetErrorString.restype = ctypes.c_char_p
        detail = ctypes.create_string_buffer(300)
        library.cudnnGetLastErrorString(detail, ctypes.c_size_t(len(detail)))
        message = b" ".join([library.cudnnGetErrorString(status), detail.value])
        cause = message.decode(errors="replace")
        raise (NotSupported if status in _NOT_SUPPORTED else CudnnError)(f"{function}: {cause}")


class Descriptor:
    """One of cuDNN's objects. It is finalised if it is given any attributes."""

    def __init__(self, library: Any, kind: Kind, **attributes: Any) -> None:
        self._library, self._kind = library, kind
        self._needs = attributes  # other descriptors must outlive this one
        self.pointer = ctypes.c_void_p()
        call(library, "cudnnBackendCreateDescriptor", kind, ctypes.byref(self.pointer))
        for name, value in attributes.items():
            array = self._array(name, value if isinstance(value, list | tuple) else [value])
            where = (self.pointer, *_ATTRIBUTES[kind][name], ctypes.c_int64(len(array)))
            call(library, "cudnnBackendSetAttribute", *where, array)
        if attributes:
            call(library, "cudnnBackendFinalize", self.pointer)

    def __del__(self) -> None:
        if self.pointer:
            self._library.cudnnBackendDestroyDescriptor(self.pointer)

    def numbers(self, name: str, most: int = 1) -> list[int]:
        return self._get(name, [0] * most)

    def children(self, name: str, kind: Kind, most: int = 1) -> list["Descriptor"]:
        blanks = [Descriptor(self._library, kind) for _ in range(most)]
        for blank in blanks:
            blank._needs = {"parent": self}
        return blanks[: len(self._get(name, blanks))]

    def _get(self, name: str, blanks: Sequence[Any]) -> list[int]:
        array, count = self._array(name, blanks), ctypes.c_int64()
        where = (self.pointer, *_ATTRIBUTES[self._kind][name], ctypes.c_int64(len(array)))
        call(self._library, "cudnnBackendGetAttribute", *where, ctypes.byref(count), array)
        return list(array[: count.value])

    def _array(self, name: str, values: Sequence[Any]) -> Any:
        element = _C_TYPES.get(_ATTRIBUTES[self._kind][name][1], ctypes.c_int)
        return (element * len(values))(*(getattr(x, "pointer", x) for x in values))
