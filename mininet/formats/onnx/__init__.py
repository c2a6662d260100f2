"""Exports a checkpoint's forward pass to ONNX. It translates ops, so layers need no code here."""

import json
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from mininet import __version__
from mininet.boltzmann.ordered import value_named
from mininet.checkpoints.checkpoint import Saved
from mininet.checkpoints.initial import listed_arrays
from mininet.checkpoints.running import class_names
from mininet.compiler import INT, Batch, Value, ancestors, ops
from mininet.data.sources.channels import stored
from mininet.data.sources.datasets import Datasets
from mininet.data.sources.encoding import column_names
from mininet.data.transforms import centring_type, stored_shape, transformed
from mininet.errors import InputError, import_extra, log, shown, suggest
from mininet.files import atomically
from mininet.formats.blocks import MOST_BYTES
from mininet.formats.onnx.plain import in_plain_ops, refusal
from mininet.runtime import CheckedModel
from mininet.schema import Stage, is_loss, letters
from mininet.schema.data_blocks import categories
from mininet.schema.sizes import format_size
from mininet.training.loading import load

OPSET, IR_VERSION = 17, 8  # of ONNX 1.12: older than the package's own, so more runtimes read it
_ROWS = 2  # stands for any batch size; 1 would be mistaken for a broadcast axis


def export(saved: Saved, out: Path, layers: Sequence[str] = ()) -> dict[str, Any]:
    """Export the values of `layers`, or by default those that the checkpoint's stage trains."""
    onnx = import_extra("onnx", "onnx", "writing ONNX")
    helper, numpy_helper = onnx.helper, onnx.numpy_helper
    from mininet.formats.onnx.graph import declared_shape, translate

    model, datasets = load(saved.spec, {}, saved.record.known())
    stage = model.stages[saved.record.stage]
    outputs = _forward_pass(model, stage, layers or _final_values(model, stage))
    slots = {x.op.name: x for x in ancestors(outputs.values()) if isinstance(x.op, ops.Slot)}
    inputs = {name: x for name, x in slots.items() if x.rows}
    weights = {name: x for name, x in slots.items() if not x.rows}

    exported = helper.make_model(
        translate(model.spec.model.name or "model", outputs),
        opset_imports=[helper.make_opsetid("", OPSET)],
        ir_version=IR_VERSION,
        producer_name="mininet",
        producer_version=__version__,
    )
    helper.set_model_props(exported, dict(_metadata(model, datasets, [*inputs, *outputs])))
    _check_size(exported.ByteSize(), weights)
    listed = listed_arrays(model)
    for name, x in weights.items():  # one at a time, to spare memory
        array = listed[name] if name in listed else saved.read({name: x.shape})[name]
        exported.graph.initializer.append(numpy_helper.from_array(np.asarray(array, x.dtype), name))
    with atomically(out.resolve()) as partial:
        size = partial.write_bytes(exported.SerializeToString())

    summary = {
        "out": shown(out),
        "bytes": size,
        "opset": OPSET,
        "inputs": {name: declared_shape(x) for name, x in inputs.items()},
        "outputs": {name: declared_shape(x) for name, x in outputs.items()},
    }
    note = f'the outputs are what stage "{stage.name}" trains. For others, pass --layer.'
    return summary if layers else summary | {"note": note}


def _final_values(model: CheckedModel, stage: Stage) -> list[str]:
    """Return the stage's machine, or else those inputs of its losses that depend on weights."""
    if not stage.objectives:
        return model.graph.ends
    parameters = {each.slot for each in model.shape_net.parameters}
    layers = (model.graph.layers[name] for name in stage.objectives)
    read = [name for x in layers for name in (x.input if is_loss(x) else [x.name])]
    learnt = [x for x in read if parameters.intersection(ancestors([model.shape_net.values[x]]))]
    return [name.removesuffix(".linear") for name in learnt or read[:1]]


def _forward_pass(model: CheckedModel, stage: Stage, layers: Sequence[str]) -> dict[str, Value]:
    """Build the ops of `predict`, on slots of raw rows that are named after the data blocks."""
    graph = model.graph
    known = [name for name in model.shape_net.values if name not in graph.data]
    for name in (name for name in layers if value_named(graph, name) not in known):
        problem = f'"{name}" is data, so it is an input of the graph and not a layer.'
        problem = problem if name in graph.data else f'there is no layer "{name}".'
        raise InputError(f"{problem} {suggest(name, known)}")

    batch = Batch.for_split(_ROWS, model.seed, _ROWS, ops.constant(0, INT))
    data, wanted = {}, [value_named(graph, name) for name in layers]
    for name in graph.data_read_by(wanted):
        settings = stage.data[name]
        if settings.missing:
            remedy = f"To export it for whole rows, pass --set data.{name}.missing=REFUSE."
            raise InputError(f'data "{name}" has `missing`, which has no ONNX form. {remedy}')
        shape = (_ROWS, *stored_shape(settings, model.shapes[name]))
        with ops.made_in(ops.Origin(name)):
            dtype = INT if categories(settings) else centring_type(settings, np.dtype("f4"))
            if settings.channels_last:
                raw = ops.channels_first(ops.slot(name, (_ROWS, *stored(shape[1:])), dtype, True))
            else:
                raw = ops.slot(name, shape, dtype, rows=True)
            data[name] = transformed(settings, raw, batch, model.dtype)
    values = model.net(wanted, data, batch).values
    return dict(zip(layers, in_plain_ops([values[name] for name in wanted]), strict=True))


def _metadata(
    model: CheckedModel, datasets: Datasets, ends: Iterable[str]
) -> Iterator[tuple[str, str]]:
    for name in ends:
        value = value_named(model.graph, name)
        data = model.labels_behind(value)
        if name in model.graph.data and model.graph.data[name].encode_text:
            columns = column_names(datasets.known[name])
            log.warning(f'the input "{name}" takes text one-hot, as its metadata "columns" lists.')
            yield f"{name}/columns", json.dumps(columns, ensure_ascii=False)
        if data and letters(data):
            yield f"{name}/alphabet", letters(data)
        elif data or name not in model.graph.data:
            names = class_names(model, datasets, value)
            if names:
                yield f"{name}/class_names", json.dumps(list(names), ensure_ascii=False)


def _check_size(graph_bytes: int, weights: dict[str, Value]) -> None:
    """Refuse a file over protobuf's limit before any weight is read."""
    # Each weight also takes its name, and up to 128 bytes for its shape and framing.
    size = graph_bytes + sum(x.nbytes + len(name.encode()) + 128 for name, x in weights.items())
    if size > MOST_BYTES:
        cause = f"it has the most weights in a file of {format_size(size)}, over protobuf's 2G"
        largest = max(weights.values(), key=lambda x: x.nbytes)
        remedy = "Make it smaller, or export layers that come before it, with --layer."
        raise refusal(largest, cause, remedy)
