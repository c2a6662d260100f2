"""Weights by layer name and position: Caffe's binary and HDF5 snapshots, and Mocha's HDF5."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import h5py
import numpy as np

from mininet.checkpoints.weights import SKIP_ADVICE, Weights, check_coverage
from mininet.compiler import Array, Shape
from mininet.data.readers.caffe import array_of
from mininet.data.readers.hdf5 import broken_link, opened, walk
from mininet.data.readers.hdf5_storage import check_stored
from mininet.errors import InputError, log, shown
from mininet.formats.blocks import Block
from mininet.formats.translation import Holder
from mininet.layers.parameters import Parameter
from mininet.layers.scope import Scope
from mininet.runtime import CheckedModel
from mininet.schema import kind_of, safe_name
from mininet.schema.caffe_pb2 import MESSAGES

_Wanted = Mapping[str, Parameter]


class _Layer(NamedTuple):
    name: str
    blobs: dict[int, Any]  # arrays, or datasets that are read once their shapes are checked
    transposed: bool = False  # whether the file says that its weight is [in, out]
    whole: bool = True  # whether it has every blob


def caffemodel(path: Path, holders: Mapping[str, Holder]) -> Weights:
    return partial(_load_caffemodel, path, holders)  # unlike a closure, this can be pickled


def mocha(path: Path, holders: Mapping[str, Holder]) -> Weights:
    return partial(_load_mocha, path, holders)


def _load_caffemodel(
    path: Path, holders: Mapping[str, Holder], model: CheckedModel, wanted: _Wanted
) -> dict[str, Array]:
    if path.is_file() and h5py.is_hdf5(path):
        with opened(path) as file:
            return _matched(shown(path), _in_groups(file), holders, model, wanted)
    net = Block.from_binary(MESSAGES["NetParameter"], path, "a .caffemodel").message
    layers = (_of_message(path, x) for x in [*net.layer, *net.layers] if x.blobs)
    return _matched(shown(path), layers, holders, model, wanted)


def _load_mocha(
    path: Path, holders: Mapping[str, Holder], model: CheckedModel, wanted: _Wanted
) -> dict[str, Array]:
    layers: dict[str, _Layer] = {}
    with opened(path) as file:
        for key, item in _datasets(file):
            name, _, kind = key.rpartition("___")
            if kind in ("filter", "weight", "bias"):
                layer = layers.setdefault(name, _Layer(name, {}, whole=False))
                layer.blobs[int(kind == "bias")] = item
        return _matched(shown(path), layers.values(), holders, model, wanted)


def _datasets(group: Any) -> Iterator[tuple[str, Any]]:
    for key, item in walk(group):
        if problem := broken_link(item):
            raise InputError(f'{shown(group.file.filename)}: "{key}" is {problem}. Restore it.')
        if isinstance(item, h5py.Dataset):
            yield key, item


def _of_message(path: Path, layer: Any) -> _Layer:
    try:
        blobs = dict(enumerate(map(array_of, layer.blobs)))
    except ValueError as error:
        problem = f'{shown(path)}: a blob of layer "{layer.name}" {error}.'
        raise InputError(f"{problem} Copy or download the file again.") from None
    return _Layer(str(layer.name), blobs, layer.inner_product_param.transpose)


def _in_groups(file: Any) -> Iterable[_Layer]:
    """Collect the blobs at /data/<layer>/0 and so on. A "/" in a layer's name nests groups."""
    layers: dict[str, _Layer] = {}
    for key, item in _datasets(file["data"]):
        name, _, index = key.rpartition("/")
        if index.isdecimal():
            layers.setdefault(name, _Layer(name, {}, whole=False)).blobs[int(index)] = item
    return layers.values()


def _matched(
    label: str,
    layers: Iterable[_Layer],
    holders: Mapping[str, Holder],
    model: CheckedModel,
    wanted: _Wanted,
) -> dict[str, Array]:
    """Match a file's layers to the model's: by `holders` for a Caffe net, or else by name."""
    found: dict[str, Array] = {}
    seen: dict[str, str] = {}
    unwanted: list[str] = []
    for layer in layers:
        guessed = Holder(safe_name(layer.name), layer.transposed)
        holder = holders.get(layer.name) if holders else guessed
        if not holder or holder.layer not in model.shape_net.scopes:
            continue
        if (first := seen.setdefault(holder.layer, layer.name)) != layer.name:
            problem = f'{label}: "{first}" and "{layer.name}" would both be "{holder.layer}" here.'
            raise InputError(f"{problem} Convert the net together with these weights.")
        scope = model.shape_net.scopes[holder.layer]
        if scope.used and not any(key in wanted for key in scope.used):
            unwanted += scope.used  # it is skipped, or an earlier file has given it
            continue
        try:
            arrays = _arrays(layer, scope, holder.turned)
        except InputError as error:
            raise InputError(f'{label}: layer "{layer.name}" {error}') from None
        found |= {key: x.astype(model.dtype) for key, x in arrays.items()}
    check_coverage(label, wanted, {*found, *unwanted})
    return {key: x for key, x in found.items() if key in wanted}


def _arrays(layer: _Layer, scope: Scope, transposed: bool) -> dict[str, Array]:
    keys, arrays = scope.used, {}
    if sums := kind_of(scope.layer) == "batch_norm":  # a layer of ours may lack the count
        keys = [f"params/{scope.name}/{field}" for field in ("mean", "variance", "count")]
    if max(layer.blobs) >= len(keys) or (len(layer.blobs) < len(keys) and (layer.whole or sums)):
        problem = f"has {len(layer.blobs)} blobs, not {len(keys)}."
        raise InputError(f"{problem} Make them agree{SKIP_ADVICE}.")
    for index, blob in layer.blobs.items():
        key = keys[index]
        shape = scope.parameters[key].slot.shape if key in scope.parameters else (1,)
        flipped = not index and transposed != scope.layer.dense.weight.transposed
        shape = shape[::-1] if flipped else shape
        if _trimmed(blob.shape or ()) != _trimmed(shape):
            problem = f"has blob {index} as {list(blob.shape or ())}, not {list(shape)}."
            raise InputError(f"{problem} Make the sizes agree{SKIP_ADVICE}.")
        if isinstance(blob, h5py.Dataset):
            check_stored(f"at {shown(blob.file.filename)}::{blob.name}", blob, log.warning)
        array = np.asarray(blob, float).reshape(shape)
        if not np.isfinite(array).all():
            raise InputError(f"has NaN or infinity in blob {index}. Take an earlier snapshot.")
        arrays[key] = array.T if flipped else array
    for key in keys[:2] if sums else ():  # Caffe stores weighted sums, then the total weight
        arrays[key] = arrays[key] * (1 / weight if (weight := arrays[keys[2]]) else 0)
    return arrays


def _trimmed(shape: Shape) -> Shape:
    """Drop the leading ones with which old files pad a shape."""
    return shape[next((n for n, side in enumerate(shape) if side != 1), len(shape)) :]
