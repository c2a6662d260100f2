"""Tells files apart by their content, and hands each to its reader, which is imported lazily."""

import gzip
import zlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import h5py

from mininet.checkpoints import foreign
from mininet.checkpoints.checksum import has_checksum
from mininet.checkpoints.named import named_weights
from mininet.checkpoints.weights import Weights, checkpoint_weights
from mininet.data.readers.hdf5 import opened
from mininet.errors import InputError, shown
from mininet.formats import onnx_import, weight_files
from mininet.formats.blocks import GZIP, is_binary
from mininet.formats.translation import Holder, Paths, Translation
from mininet.schema.spec import load_spec, read_text
from mininet.schema.text import field_names

OURS, SOLVER, NET = "a model", "a Caffe solver", "a Caffe net"
DEEPNET, OPERATION, DATA_SET = "a deepnet model", "a deepnet operation", "a deepnet data set"
CHECKPOINT, CAFFE_WEIGHTS, MOCHA_WEIGHTS = "a checkpoint", "Caffe's weights", "Mocha's weights"
SNAPSHOT, EMPTY = "a Mocha snapshot", "without any field"
ONNX, SAFETENSORS, ARCHIVE = foreign.ONNX, foreign.SAFETENSORS, foreign.ARCHIVE
WEIGHTS = (CHECKPOINT, CAFFE_WEIGHTS, MOCHA_WEIGHTS, SNAPSHOT, SAFETENSORS, ARCHIVE)

# Fields that only one kind of text file has. The first match counts.
_SIGNS = {
    OURS: {"layer.input", "data.train", "solver"},
    DEEPNET: {"model_type", "edge", "layer.dimensions"},
    OPERATION: {"stopcondition", "optimizer", "data_proto"},
    DATA_SET: {"data.file_pattern"},
    SOLVER: {"net", "net_param", "train_net", "train_net_param", "base_lr", "lr_policy"},
    NET: {"layers.top", "layer.top", "layer.bottom", "input_dim", "input_shape"},
}
# These fields decide the kind, even if the file also has a stray mininet field.
_SURE = {DEEPNET: "model_type", NET: "layer.top", SOLVER: "base_lr"}


def kind_of_file(path: Path) -> str:
    if path.is_dir():
        return CHECKPOINT
    if (kind := foreign.foreign_kind(path)) in (ONNX, SAFETENSORS, ARCHIVE):
        return kind
    if kind:
        remedy = "Save the net as ONNX, or its weights as .safetensors or .npz."
        problem = f"{shown(path)} is {kind}, and mininet takes no model or weights from one."
        raise InputError(f"{problem} {remedy}")
    if path.exists() and not path.is_file():
        return OURS  # a pipe can be read only once
    if not is_binary(path):
        if not (names := field_names(read_text(path))):
            return EMPTY
        sure = [kind for kind, name in _SURE.items() if name in names]
        return [*sure, *(kind for kind, signs in _SIGNS.items() if signs & names), OURS][0]
    if has_checksum(path):
        return CHECKPOINT
    if h5py.is_hdf5(path):
        return _kind_of_hdf5(path)
    with path.open("rb") as file, suppress(EOFError, OSError, zlib.error):
        if file.peek(2)[:2] != GZIP:
            return CAFFE_WEIGHTS
        # An operation starts with one of its two first fields, and a model with its name.
        return OPERATION if gzip.GzipFile(fileobj=file).read(1) in (b"\x08", b"\x12") else DEEPNET
    return DEEPNET


def _kind_of_hdf5(path: Path) -> str:
    with suppress(InputError), opened(path) as file:  # a checkpoint's reader says what is wrong
        names = list(file)
        if any("___" in name for name in names):
            return MOCHA_WEIGHTS
        if "format_version" not in file.attrs and isinstance(file.get("data"), h5py.Group):
            return CAFFE_WEIGHTS
        if "params_all" in names:
            return SNAPSHOT
    return CHECKPOINT


def model_in(files: Sequence[Path], remap: Mapping[str, str]) -> Translation:
    kinds, paths = [OURS if x.is_dir() else kind_of_file(x) for x in files], Paths(remap)
    models = [x for x, kind in zip(files, kinds, strict=True) if kind != OPERATION]
    if DEEPNET in kinds and len(models) == 1 and len(files) <= 3:
        from mininet.formats import deepnet

        found = deepnet.translate(models[0], [x for x in files if x not in models], paths)
    elif kinds in ([SOLVER], [NET]):
        from mininet.formats import caffe

        found = (caffe.from_net if NET in kinds else caffe.from_solver)(files[0], paths)
    elif kinds == [ONNX]:
        found = onnx_import.translate(files[0])
    elif len(files) == 1 and kinds[0] in {OURS, EMPTY, *WEIGHTS} - {SAFETENSORS, ARCHIVE}:
        found = Translation(load_spec(files[0]))
    else:
        given = ", ".join(f"{shown(x)} is {kind}" for x, kind in zip(files, kinds, strict=True))
        remedy = "Give one model or Caffe solver, or a deepnet model with its train and eval files."
        raise InputError(f"{given}. {remedy} Weights go after --weights.")
    paths.warn_of_unused()
    return found


def weights_in(path: Path, holders: Mapping[str, Holder]) -> Weights:
    kind = kind_of_file(path) if path.exists() else CHECKPOINT
    if kind in (CAFFE_WEIGHTS, MOCHA_WEIGHTS):
        from mininet.formats.caffe import weights

        return (weights.caffemodel if kind == CAFFE_WEIGHTS else weights.mocha)(path, holders)
    if kind in (SAFETENSORS, ARCHIVE):
        read = weight_files.safetensors if kind == SAFETENSORS else weight_files.npz
        return named_weights(shown(path), read(path))
    if kind == ONNX:
        return onnx_import.weights_in(path)
    if kind == DEEPNET:
        from mininet.formats import deepnet

        return deepnet.weights_in(path)
    if kind == SNAPSHOT:
        problem = f"{shown(path)} is {kind}, which holds Julia's own objects."
        names = "<layer>___weight, ___filter and ___bias"
        raise InputError(f"{problem} In Julia, save its arrays to plain HDF5 as {names}.")
    return checkpoint_weights(path)
