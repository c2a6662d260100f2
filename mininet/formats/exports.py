"""Writes a model, a checkpoint or a layer's values in the format of the output's suffix."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from mininet.checkpoints.checkpoint import Saved, write_checkpoint
from mininet.checkpoints.guard import check_companion, check_destination, new_checkpoint
from mininet.checkpoints.weights import Weights, loaded
from mininet.data.sources.datasets import Datasets
from mininet.errors import InputError, Say, shown
from mininet.formats import native, onnx
from mininet.layers.parameters import Parameter
from mininet.runtime import CheckedModel
from mininet.schema import SPLITS, LayerGraph, Spec, validate_fields
from mininet.training.inference import Prediction
from mininet.training.loading import load


def of_model(
    spec: Spec,
    check: Callable[[], tuple[CheckedModel, Datasets]],
    weights: Sequence[Weights],
    inputs: list[Path],
    out: Path,
    layers: Sequence[str],
) -> dict[str, Any]:
    """Export an untrained model. A .pbtxt file without weights needs no data and no shapes."""
    inputs = [*inputs, *spec.files()]
    out = _checked(out, (".pbtxt", ".h5", ".onnx"), inputs, layers)
    if out.suffix == ".h5":
        with new_checkpoint(out) as path:
            native.write_start(*check(), weights, path)
    elif out.suffix == ".onnx":
        with TemporaryDirectory() as folder:
            native.write_start(*check(), weights, start := Path(folder, "start.h5"))
            return onnx.export(Saved(start), out, layers)
    else:
        validate_fields(spec)
        LayerGraph(spec)
        return _text(spec, loaded(check()[0], weights) if weights else {}, out, inputs)
    return {"out": shown(out)}


def of_checkpoint(saved: Saved, out: Path, layers: Sequence[str]) -> dict[str, Any]:
    inputs = [*saved.files, *saved.spec.files()]
    out = _checked(out, (".onnx", ".pbtxt", ".h5"), inputs, layers)
    if out.suffix == ".h5":
        with new_checkpoint(out) as path:
            write_checkpoint(path, saved.spec, saved.record, saved.held.items())
        return {"out": shown(out)}
    if out.suffix == ".onnx":
        return onnx.export(saved, out, layers)
    model, _ = load(saved.spec, {}, saved.record.known())

    def own(_: CheckedModel, wanted: Mapping[str, Parameter]) -> dict[str, Any]:
        return saved.read({x: wanted[x].slot.shape for x in wanted if x.startswith("params/")})

    return _text(saved.spec, loaded(model, [own]), out, inputs)


def data_set(
    request: Prediction, out: Path, name: str, one_split: bool, labels: bool, device: str, say: Say
) -> int:
    from mininet.formats.deepnet import data_sets

    model, stage = request.model, request.model.stages[request.saved.record.stage]
    if labels:
        raise InputError("a data set holds values. Write .csv, or leave out --labels.")
    splits = [x for x in SPLITS if all(request.datasets.has(stage, y, x) for y in request.reads)]
    if one_split or not splits:
        splits = [request.split]

    def predict(split: str, path: Path) -> int:
        own = replace(request, split=split)
        output = own.output(path)
        output.write(own.batches(False, device, say), ())
        return output.rows

    width = model.shape_net.values[request.layer].size
    return data_sets.write(out, name, width, splits, predict)


def _text(spec: Spec, arrays: dict[str, Any], out: Path, inputs: list[Path]) -> dict[str, Any]:
    if arrays:
        check_destination(native.weights_beside(out), inputs)
        check_companion(native.weights_beside(out), out)
    native.write_text(spec, arrays, out)
    return {"out": shown(out)} | ({"weights": shown(native.weights_beside(out))} if arrays else {})


def _checked(out: Path, suffixes: Sequence[str], inputs: list[Path], layers: Sequence[str]) -> Path:
    if out.suffix not in suffixes:
        raise InputError(f"{shown(out)}: end the output's name with one of {', '.join(suffixes)}.")
    if layers and out.suffix != ".onnx":
        raise InputError("layers are chosen only for an .onnx file. Remove --layer.")
    check_destination(out, inputs, converting=out.suffix == ".h5")
    return out.parent.resolve() / out.name
