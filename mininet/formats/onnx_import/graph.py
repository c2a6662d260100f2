"""Walks an ONNX graph: folds its constants, translates its other nodes, and tidies the layers."""

import math
from collections import Counter
from dataclasses import replace
from typing import Any

import numpy as np
from onnx import TensorProto, ValueInfoProto, defs, helper, numpy_helper, shape_inference

from mininet.compiler import Array
from mininet.errors import InputError, cause_of
from mininet.formats.onnx_import import arithmetic, layers, shapes
from mininet.formats.onnx_import.node import Net, Node, Tensor, Unsupported
from mininet.schema import kind_of, pb, safe_name

_TRANSLATIONS = {**layers.OPS, **arithmetic.OPS, **shapes.OPS}
# What exporters work out sizes with. Those in `_TRANSLATIONS` are folded too.
_FOLDED = {
    *("Constant", "ConstantOfShape", "Shape", "Size", "Range", "Expand", "Tile", "Where", "Equal"),
    *("Less", "Greater", "Not", "And", "Or", "Floor", "Ceil", "Round", "Mod", "ReduceProd"),
}
_MOST_FOLDED = 1 << 22  # values in a constant that is larger than its operands
_SMALL = 64  # values in a constant that a shape can depend on


def translate_graph(label: str, graph: Any, opset: int, rows: int, side: int) -> Net:
    """Translate the graph as if its free axes had these sizes. Faults are left in `problems`."""
    net = Net(label, opset)
    try:
        net.initialisers = {x.name: _widened(numpy_helper.to_array(x)) for x in graph.initializer}
    except Exception as error:  # NumPy's and onnx's own
        raise InputError(
            f"{label} has damaged weights ({cause_of(error)}). Export it again."
        ) from None
    net.values |= net.initialisers
    nodes, needed = [], {x.name for x in graph.output}
    for node in reversed(graph.node):
        if needed.intersection(node.output):
            nodes.append(node)
            needed.update(filter(None, node.input))
    net.reads.update([*(x.name for x in graph.output), *(x for n in nodes for x in n.input)])
    for given in (x for x in graph.input if x.name in needed and x.name not in net.values):
        _add_input(net, given, rows, side)
    outputs = {x.name: net.draft.reserve(x.name, label) for x in graph.output}
    for node in reversed(nodes):
        _add_node(Node(net, node), needed)
    _name_outputs(net, outputs)
    ends = {x.name for x in graph.input if x.name in needed} - net.initialisers.keys()
    for name in sorted(x for x in {*ends, *outputs} if safe_name(x) != x):
        net.notes.append(f'"{name}" is called "{outputs.get(name, safe_name(name))}" here.')
    return net


def _widened(array: Array) -> Array:
    """NumPy's arithmetic and the checks of weights know nothing of bfloat16 and the like."""
    return array if array.dtype.kind in "biuO" or array.itemsize > 2 else array.astype(np.float32)


def _add_input(net: Net, given: Any, rows: int, side: int) -> None:
    declared = given.type.tensor_type
    sizes = [max(0, x.dim_value) for x in declared.shape.dim]
    if not sizes or declared.elem_type == TensorProto.STRING or math.prod(sizes[1:]) >= 2**31:
        problem = (
            f'{net.label}: the input "{given.name}" is not a batch of numbers with a stated shape.'
        )
        raise InputError(
            f"{problem} Export the net with the batch as the first axis of each input."
        )
    data = net.draft.add_data(given.name, f'{net.label}, input "{given.name}"')
    net.has_free_axes |= not all(sizes)
    net.is_float64 |= declared.elem_type == TensorProto.DOUBLE
    if all(sizes[1:]):
        data.shape.extend(sizes[1:] or [1])
    else:
        net.has_free_sides, example = True, ",".join(str(n or side) for n in sizes[1:])
        remedy = f"Give rows with --data, or --set data.{data.name}.shape=[{example}], say."
        net.notes.append(f'the size of "{given.name}" is left free. {remedy}')
    shape = (sizes[0] or rows, *(n or side for n in sizes[1:]))
    net.values[given.name] = Tensor(data.name, shape, declared.elem_type)


def _add_node(it: Node, needed: set[str]) -> None:
    net, proto, types = it.net, it.proto, []
    is_standard = proto.domain in ("", "ai.onnx")
    given = [x for name, x in zip(proto.input, it.inputs, strict=True) if name]
    has_rows = it.kind != "Shape" and any(isinstance(x, Tensor) for x in given)
    try:
        if any(x is None for x in given) and not net.problems:
            raise Unsupported("it reads a value that nothing before it makes")
        known = is_standard and all(x is not None for x in given)
        types = _output_types(it) if known else []
        it.shapes = [shape for shape, _ in types]
        if not is_standard or it.kind not in {*_TRANSLATIONS, *(() if has_rows else _FOLDED)}:
            raise Unsupported("not supported")
        if not known:
            return  # it follows a fault
        made = _translated(it, needed) if has_rows else _folded(it)
    except Unsupported as fault:
        kind = it.kind if is_standard else f"{proto.domain}.{it.kind}"
        supported = it.kind in _TRANSLATIONS or it.kind in _FOLDED
        net.problems[kind, str(fault) if supported else "not supported"].append(it.label)
        made = [Tensor("", shape) for shape in it.shapes if has_rows]
    for name, x, (_, element) in zip(proto.output, made, types, strict=False):
        net.values[name] = replace(x, element=element) if isinstance(x, Tensor) else x


def _output_types(it: Node) -> list[tuple[tuple[int, ...], int]]:
    """Ask onnx for the shape and the type of each output. It also checks the node."""
    types, small = {}, {}
    for name, x in zip(it.proto.input, it.inputs, strict=True):
        if x is not None:
            is_array = not isinstance(x, Tensor)
            element = (
                x.element if isinstance(x, Tensor) else helper.np_dtype_to_tensor_dtype(x.dtype)
            )
            types[name] = helper.make_tensor_type_proto(_computed_as(element), x.shape)
            if is_array and math.prod(x.shape) <= _SMALL:
                small[name] = numpy_helper.from_array(np.asarray(x))
    try:
        schema, opsets = (
            defs.get_schema(it.kind, it.net.opset),
            [helper.make_opsetid("", it.net.opset)],
        )
        found = shape_inference.infer_node_outputs(schema, it.proto, types, small, None, opsets)
        own = [found[name].tensor_type for name in it.proto.output if name in found]
    except Exception as error:  # onnx has several error types
        raise Unsupported(f"it is not valid ({cause_of(error)[:150]})") from None
    sized = [x.HasField("shape") and all(n.HasField("dim_value") for n in x.shape.dim) for x in own]
    if not sized or not sized[0] or any(n.dim_value < 0 for n in own[0].shape.dim):
        raise Unsupported("its shape cannot be worked out")
    return [(tuple(n.dim_value for n in x.shape.dim), x.elem_type) for x in own]


def _computed_as(element: int) -> int:
    is_half = element in (TensorProto.FLOAT16, TensorProto.BFLOAT16)
    return TensorProto.FLOAT if is_half else element


def _translated(it: Node, needed: set[str]) -> list[Any]:
    if 0 in it.shapes[0] or any(0 in x.shape for x in it.inputs if isinstance(x, Tensor)):
        raise Unsupported("it has no values at this size")
    try:
        found = _TRANSLATIONS[it.kind](it)
    except (ValueError, TypeError, IndexError, ArithmeticError) as error:  # onnx checks not all
        raise Unsupported(f"it is not valid ({cause_of(error)[:150]})") from None
    made = found if isinstance(found, list) else [found]
    if needed.intersection(it.proto.output[len(made) :]):
        raise Unsupported("only its first output is supported")
    for name in it.unread:
        raise Unsupported(f"its attribute {name} is not supported")
    it.net.consumed.update(it.proto.input)
    return made


def _folded(it: Node) -> list[Any]:
    from onnx.reference import ReferenceEvaluator

    net, inputs = it.net, dict(zip(it.proto.input, it.inputs, strict=True))
    measured = [x for name in inputs for x in net.measured.get(name, ())]
    if it.kind == "Shape":
        (x,) = it.inputs
        assert x is not None
        measured += [x] if isinstance(x, Tensor) else []
        made = [np.array(x.shape[it.get("start") : it.get("end")], np.int64)]
    elif it.kind == "Identity":
        made = [it.constant(0)]
    else:
        sizes = [math.prod(x.shape) for x in it.inputs if x is not None]
        if it.kind != "Constant" and math.prod(it.shapes[0]) > max(_MOST_FOLDED, *sizes):
            raise Unsupported("it makes too large a constant")
        given, wanted = ([ValueInfoProto(name=x) for x in y] for y in (inputs, it.proto.output))
        alone = helper.make_graph([it.proto], "", given, wanted)  # a bare node has no opset
        try:
            with np.errstate(all="ignore"):
                found: Any = ReferenceEvaluator(alone, opsets={"": net.opset}).run(None, inputs)
            made = list(found)
        except Exception as error:  # NumPy's and onnx's own
            raise Unsupported(f"it is not valid ({cause_of(error)[:150]})") from None
    net.consumed.update(inputs)
    net.measured |= {name: list(dict.fromkeys(measured)) for name in it.proto.output}
    return [_widened(np.asarray(x)) for x in made]


def _name_outputs(net: Net, outputs: dict[str, str]) -> None:
    """Give each output a layer of its name, and then merge what one layer can do alone."""
    for output, name in outputs.items():
        try:
            if isinstance(x := net.values.get(output), Tensor):
                net.draft.define(name, [net.layer_of(x)], identity=pb.Plain())
            elif not net.problems:
                raise Unsupported("it does not depend on the net's input")
        except Unsupported as fault:
            net.problems["an output", str(fault)].append(output)
    layers = net.draft.layers
    for layer in (x for x in layers.values() if x.HasField("dense") and not x.dense.last_axis):
        below = layers.get(layer.input[0])
        if below and below.HasField("reshape") and not below.activation:
            layer.input[0] = below.input[0]  # a dense layer flattens its input itself
    needed = set(outputs.values())
    for layer in reversed(layers.values()):
        needed.update(layer.input if layer.name in needed or net.problems else ())
    layers = net.draft.layers = {x: y for x, y in layers.items() if x in needed or net.problems}
    readers, merged = Counter(x for layer in layers.values() for x in layer.input), dict[str, str]()
    for name, layer in list(layers.items()):
        layer.input[:] = [merged.get(x, x) for x in layer.input]
        below = layers.get(layer.input[0])
        if below and readers[below.name] == 1 and _absorbs(below, layer):
            merged[name], readers[below.name] = below.name, readers[name]
            del layers[name]
    renamed = {merged[name]: name for name in outputs.values() if name in merged}
    for layer in layers.values():
        layer.name = renamed.get(layer.name, layer.name)
        layer.input[:] = [renamed.get(x, x) for x in layer.input]
    net.draft.layers = {layer.name: layer for layer in layers.values()}
    net.draft.places |= {new: net.draft.places[old] for old, new in renamed.items()}
    net.arrays = {(renamed.get(x, x), key): array for (x, key), array in net.arrays.items()}
    net.former_names = {new: old for old, new in renamed.items()}


def _absorbs(below: pb.Layer, layer: pb.Layer) -> bool:
    """Move an `identity` layer's activation into the layer below, if that has none."""
    if kind_of(layer) != "identity" or (below.activation and layer.activation):
        return False
    below.MergeFrom(pb.Layer(activation=layer.activation or None))
    if layer.HasField("leak"):
        below.leak = layer.leak
    return True
