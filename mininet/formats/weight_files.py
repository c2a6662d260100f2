"""Lists the arrays of .safetensors and .npz files. Each is read only if a parameter takes it."""

import json
import math
import zipfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

from mininet.compiler import Array, Shape
from mininet.data.readers import read_array
from mininet.errors import InputError, cause_of, shown, unreadable

Readers = dict[str, Callable[[], Array]]
_TYPES = {"F64": "<f8", "F32": "<f4", "F16": "<f2", "BF16": "<u2"}
_LONGEST_HEADER = 100_000_000  # the format's own limit


def safetensors(path: Path) -> Readers:
    try:
        with path.open("rb") as file:
            length = int.from_bytes(file.read(8), "little")
            header = json.loads(file.read(min(length, _LONGEST_HEADER)))
        header.pop("__metadata__", None)
        readers: Readers = {}
        for name, entry in header.items():
            first, end = (8 + length + int(n) for n in entry["data_offsets"])
            if not 8 + length <= first <= end <= path.stat().st_size:
                raise ValueError(f"{name} lies outside the file")
            shape, kind = tuple(map(int, entry["shape"])), str(entry["dtype"])
            readers[name] = partial(_tensor, path, name, kind, shape, first, end)
        return readers
    except OSError as error:
        raise InputError(unreadable(path, error)) from None
    except (ValueError, TypeError, KeyError, ArithmeticError, RecursionError) as error:
        raise _damaged(path, cause_of(error)) from None


def _tensor(path: Path, name: str, kind: str, shape: Shape, first: int, end: int) -> Array:
    if kind not in _TYPES:
        problem = f'{shown(path)}: "{name}" is of type {kind}.'
        raise InputError(f"{problem} Save the weights as float32, float16 or bfloat16.")
    dtype = np.dtype(_TYPES[kind])
    if min(shape, default=0) < 0 or shape[32:] or math.prod(shape) * dtype.itemsize != end - first:
        raise _damaged(path, f"{name} is not as long as its shape")
    array = np.fromfile(path, dtype, math.prod(shape), offset=first).reshape(shape)
    return (array.astype(np.uint32) << 16).view(np.float32) if kind == "BF16" else array


def npz(path: Path) -> Readers:
    try:
        with zipfile.ZipFile(path) as archive:
            members = archive.namelist()
    except (OSError, ValueError, NotImplementedError, zipfile.BadZipFile) as error:
        raise _damaged(path, cause_of(error)) from None
    names = [name.removesuffix(".npy") for name in members if name.endswith(".npy")]
    if not names:
        pickled = any(name.endswith(".pkl") for name in members)
        kind = (
            "holds a pickle, which is never loaded" if pickled else "is not an .npz file of arrays"
        )
        remedy = "In PyTorch, save the state_dict with safetensors.torch.save_file."
        raise InputError(f"{shown(path)} {kind}. {remedy}")
    return {name: partial(read_array, f"{path}::/{name}") for name in names}


def _damaged(path: Path, cause: str) -> InputError:
    return InputError(
        f"{shown(path)} is cut short or damaged ({cause}). Copy or download it again."
    )
