"""Translates an ONNX graph to a model of our own layers, with its weights."""

from collections import defaultdict
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

from mininet.checkpoints.named import named_weights
from mininet.checkpoints.weights import PARAMS, Weights
from mininet.compiler import Array
from mininet.errors import InputError, cause_of, import_extra, log, shown, unreadable
from mininet.formats.translation import Translation
from mininet.schema import pb, safe_name

_MOST_NODES, _LEAST_OPSET = 20_000, 7
# The graph is translated for two sizes of its free axes. The results must agree.
_TRIALS = [(2, 256), (3, 320)]
_IMAGES_A_BATCH = 16


def translate(path: Path) -> Translation:
    model, files = _read(path)
    net = _translated(path, model, *_TRIALS[0])
    if net.problems:
        raise _refusal(path, net.problems)
    if net.has_free_axes:
        _check_sizes_are_free(path, net, _translated(path, model, *_TRIALS[1]))
    draft = net.draft
    draft.model.name, draft.model.solver.steps = safe_name(path.stem.replace(" ", "_")), 0
    if any(len(x.shape) > 2 or not x.shape for x in draft.data.values()):
        draft.model.solver.batch_size = _IMAGES_A_BATCH
    spec = draft.spec(shown(path))
    if net.is_float64:
        spec.model.precision = pb.Model.FLOAT64
    for note in net.notes:
        log.warning(f"{shown(path)}: {note}")
    arrays = {f"{layer}/{field}": x for (layer, field), x in net.arrays.items()}
    weights = [named_weights(shown(path), arrays, own=True)] * bool(arrays)
    return Translation(spec, weights, net_only=True, files=files)


def weights_in(path: Path) -> Weights:
    return partial(_load_weights, path)


def _load_weights(path: Path, *request: Any) -> dict[str, Array]:
    """Offer each array under its layer's name, so that it has our layout, or else under its own."""
    net = _translated(path, _read(path)[0], *_TRIALS[0])
    ours = {x.removeprefix(PARAMS): y for x, y in net.initialisers.items() if x.startswith(PARAMS)}
    if ours:  # mininet exported it
        return named_weights(shown(path), ours)(*request)
    arrays = {name: x for name, x in net.initialisers.items() if name not in net.consumed}
    arrays = {name: x for name, x in arrays.items() if x.dtype.kind == "f" and x.ndim}
    arrays |= {f"{layer}/{field}": x for (layer, field), x in net.arrays.items()}
    return named_weights(shown(path), arrays, other_names=net.former_names)(*request)


def _read(path: Path) -> tuple[Any, list[Path]]:
    """Return the model, and the files that hold its external data."""
    onnx = import_extra("onnx", "onnx", "reading ONNX")
    from onnx import inliner

    try:
        model = onnx.load(path, "protobuf", load_external_data=False)
        entries = (x for tensor in model.graph.initializer for x in tensor.external_data)
        for node in model.graph.node:  # protobuf gives bytes for a name that is not UTF-8
            "".join(
                [node.name, node.op_type, node.domain, *node.input, node.output[0], *node.output]
            )
        "".join(x.name for x in [*model.graph.input, *model.graph.output, *model.graph.initializer])
        files = sorted({path.parent / x.value for x in entries if x.key == "location"})
        model = inliner.inline_local_functions(model) if model.functions else model
    except OSError as error:
        raise InputError(unreadable(path, error)) from None
    except Exception as error:  # protobuf and onnx have their own error types
        problem = f"{shown(path)} is cut short, damaged or not ONNX ({cause_of(error)})."
        raise InputError(f"{problem} Copy or export it again.") from None
    try:
        onnx.load_external_data_for_model(model, str(path.parent))
    except Exception as error:
        problem = f"cannot read the external data of {shown(path)} ({cause_of(error)})."
        raise InputError(f"{problem} Put those files, whole, in the model's folder.") from None
    if not model.graph.output:
        raise InputError(f"{shown(path)} has no outputs, so it may be cut short. Export it again.")
    if len(model.graph.node) > _MOST_NODES:
        raise InputError(f"{shown(path)} has over {_MOST_NODES:,} nodes, which is the most.")
    return model, files


def _translated(path: Path, model: Any, rows: int, side: int) -> Any:
    from mininet.formats.onnx_import.graph import translate_graph

    opset = max((x.version for x in model.opset_import if x.domain in ("", "ai.onnx")), default=0)
    if opset < _LEAST_OPSET:
        problem = f"{shown(path)} uses opset {opset}, and mininet reads {_LEAST_OPSET} and later."
        raise InputError(f"{problem} Export it again, or convert it with onnx.version_converter.")
    return translate_graph(shown(path), model.graph, opset, rows, side)


def _check_sizes_are_free(path: Path, first: Any, second: Any) -> None:
    layers = second.draft.layers
    differing = [name for name, layer in first.draft.layers.items() if layers.get(name) != layer]
    if differing or second.problems:
        place = first.draft.places[differing[0]] if differing else shown(path)
        problem = "this depends on a size that the file leaves free."
        raise InputError(f"{place}: {problem} Export the net with fixed sizes, but for the batch.")


def _refusal(path: Path, problems: Mapping[tuple[str, str], list[str]]) -> InputError:
    """Name every op at fault. Those with the same fault share a clause, to keep it short."""
    by_fault = defaultdict(list)
    for (kind, fault), nodes in problems.items():
        more = f" and {len(nodes) - 1} more" * (len(nodes) > 1)
        by_fault[fault].append(kind + f' ("{nodes[0][-40:]}"{more})' * (len(problems) < 13))
    faults = "; ".join(f"{', '.join(kinds)}: {fault}" for fault, kinds in by_fault.items())
    remedy = "Export the net without these, or write it as a model and load it with --weights."
    return InputError(f"cannot convert {shown(path)}. {faults}. {remedy}")
