"""Weights by layer name and position: Caffe's binary and HDF5 snapshots, and Mocha's HDF5."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

import h5py
import numpy as np

from mininet.compiler.random import Array
from mininet.data.readers.caffe import array_of
from mininet.data.readers.hdf5 import opened
from mininet.errors import InputError, shown
from mininet.formats.blocks import Block
from mininet.layers.parameters import Parameter
from mininet.schema.caffe_pb2 import MESSAGES
from mininet.schema.graph import kind_of
from mininet.schema.spec import safe_name
from mininet.training.initial import Weights, check_coverage
from mininet.training.setup import Setup

# In a layer's order. Each is its shape, and how to read it.
Blobs = list[tuple[tuple[int, ...], Callable[[], Array]]]
_Wanted = Mapping[str, Parameter]


def caffemodel(path: Path) -> Weights:
    def load(setup: Setup, wanted: _Wanted) -> dict[str, Array]:
        if path.is_file() and h5py.is_hdf5(path):
            with opened(path) as file:
                return _matched(shown(path), _in_groups(file), setup, wanted)
        net = Block.from_binary(MESSAGES["NetParameter"], path, "a .caffemodel").message
        layers = [(str(x.name), _blobs(path, x)) for x in [*net.layer, *net.layers] if x.blobs]
        return _matched(shown(path), layers, setup, wanted)

    return load


def mocha(path: Path) -> Weights:
    """It may lack a bias, which then starts afresh."""

    def load(setup: Setup, wanted: _Wanted) -> dict[str, Array]:
        with opened(path) as file:
            layers: list[tuple[str, Blobs]] = []
            for name, _, kind in (key.rpartition("___") for key in file):
                if kind in ("filter", "weight"):
                    own = filter(None, map(file.get, [f"{name}___{kind}", f"{name}___bias"]))
                    layers.append((name, [(x.shape, partial(np.asarray, x)) for x in own]))
            return _matched(shown(path), layers, setup, wanted, whole=False)

    return load


def _blobs(path: Path, layer: Any) -> Blobs:
    try:
        arrays = [array_of(blob) for blob in layer.blobs]
    except ValueError as error:
        problem = f'{shown(path)}: a blob of layer "{layer.name}" {error}.'
        raise InputError(f"{problem} Copy or download the file again.") from None
    if layer.inner_product_param.transpose and arrays[0].ndim > 1:
        arrays[0] = arrays[0].swapaxes(-1, -2)
    return [(x.shape, partial(np.asarray, x)) for x in arrays]


def _in_groups(file: Any) -> list[tuple[str, Blobs]]:
    """A layer's blobs are /data/<layer>/0 and so on. A "/" in its name makes more groups."""
    layers: dict[str, dict[int, Any]] = {}

    def note(name: str, item: Any) -> None:
        layer, _, index = name.rpartition("/")
        if isinstance(item, h5py.Dataset) and index.isdecimal():
            layers.setdefault(layer, {})[int(index)] = item

    file["data"].visititems(note)
    return [
        (name, [(own[n].shape, partial(np.asarray, own[n])) for n in sorted(own)])
        for name, own in layers.items()
    ]


def _matched(
    label: str, layers: list[tuple[str, Blobs]], setup: Setup, wanted: _Wanted, whole: bool = True
) -> dict[str, Array]:
    found: dict[str, Array] = {}
    seen: dict[str, str] = {}
    for theirs, blobs in layers:
        if not (scope := setup.outline.scopes.get(name := safe_name(theirs))):
            continue
        if seen.setdefault(name, theirs) != theirs:
            problem = f'{label}: "{seen[name]}" and "{theirs}" would both be "{name}" here.'
            raise InputError(f"{problem} Rename one in the net.")
        kind, keys = kind_of(scope.layer), scope.used
        if kind == "batch_norm" and len(blobs) == 3:  # a layer of ours may lack the count
            keys = [f"params/{name}/{field}" for field in ("mean", "variance", "count")]
        if len(blobs) > len(keys) or (whole and len(blobs) < len(keys)):
            problem = f'{label} has {len(blobs)} blobs for layer "{theirs}", which has {len(keys)}.'
            raise InputError(f"{problem} Make them agree, or rename the layer to start it afresh.")
        arrays = []
        for index, (key, (shape, read)) in enumerate(zip(keys, blobs, strict=False)):
            turned = kind == "dense" and not index and scope.layer.dense.weight.transposed
            own = scope.parameters[key].slot.shape if key in scope.parameters else (1,)
            own = own[::-1] if turned else own
            if _trimmed(shape) != _trimmed(own):
                problem = f'blob {index} of layer "{theirs}" is {list(shape)}, not {list(own)}.'
                remedy = "Make the sizes agree, or rename the layer to start it afresh."
                raise InputError(f"{label}: {problem} {remedy}")
            array = read().astype(float).reshape(own)
            if not np.isfinite(array).all():
                problem = f'blob {index} of layer "{theirs}" is not finite throughout.'
                raise InputError(f"{label}: {problem} Take an earlier snapshot.")
            arrays.append(array.T if turned else array)
        if kind == "batch_norm" and len(arrays) == 3:  # Caffe keeps sums, and their weight
            arrays[:2] = [x / arrays[2] if arrays[2] else x * 0 for x in arrays[:2]]
        found |= {key: x.astype(setup.dtype) for key, x in zip(keys, arrays, strict=False)}
    check_coverage(label, wanted, found)
    return {key: x for key, x in found.items() if key in wanted}


def _trimmed(shape: tuple[int, ...]) -> list[int]:
    """Old files pad a shape with ones in front."""
    first = next((n for n, side in enumerate(shape) if side != 1), len(shape))
    return list(shape[first:])
