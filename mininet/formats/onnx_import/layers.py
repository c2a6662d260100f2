"""Translates the ONNX ops that have weights or windows."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from mininet.formats.onnx_import.node import Node, Tensor, Unsupported
from mininet.schema import pb


def _sizes(given: Sequence[int], default: int = -1) -> list[int]:
    """Write sizes as people do: once if they are all the same, and not at all if the default."""
    if len(set(given)) > 1:
        return list(given)
    return [n for n in given[:1] if n != default]


def _suffix(x: Tensor) -> str:
    if len(x.shape) not in (3, 4):
        raise Unsupported("only windows of one or two axes are supported")
    return "1d" * (len(x.shape) == 3)


def _pads(it: Node, spans: Sequence[int], strides: Sequence[int]) -> tuple[list[int], list[int]]:
    """Return the padding before and after each side."""
    axes, mode = len(spans), it.get("auto_pad", "NOTSET")
    pads = it.get("pads", [0] * 2 * axes)
    if not mode.startswith("SAME"):
        return pads[:axes], pads[axes:]
    sides = zip(it.tensor().shape[2:], spans, strides, strict=True)
    if it.kind == "ConvTranspose":
        totals = [max(0, span - stride) for _, span, stride in sides]
    else:
        totals = [max(0, (n - 1) // stride * stride + span - n) for n, span, stride in sides]
    halves = [n // 2 for n in totals], [n - n // 2 for n in totals]
    return halves if mode == "SAME_UPPER" else halves[::-1]


def _padded(it: Node, before: list[int], after: list[int]) -> Tensor:
    if _suffix(x := it.tensor()):
        raise Unsupported("a sequence must have the same padding at both ends")
    shape = (*x.shape[:2], *map(sum, zip(x.shape[2:], before, after, strict=True)))
    return it.emit(x, shape=shape, part="pad", pad=pb.Pad(before=before, after=after))


def _conv(it: Node) -> Tensor:
    x, weight, bias = it.tensor(), it.constant(1), it.constant(2)
    kind, kernel, groups = f"conv{_suffix(x)}", list(weight.shape[2:]), it.get("group", 1)
    strides, dilations = (it.get(name, [1] * len(kernel)) for name in ("strides", "dilations"))
    it.require("kernel_shape", kernel)
    spans = [(taps - 1) * step + 1 for taps, step in zip(kernel, dilations, strict=True)]
    before, after = _pads(it, spans, strides)
    conv = pb.Conv(filters=it.shapes[0][1], kernel=_sizes(kernel), stride=_sizes(strides, 1))
    conv.MergeFrom(pb.Conv(dilation=_sizes(dilations, 1), groups=groups if groups > 1 else None))
    if bias is None:
        conv.use_bias = False
    settings: dict[str, Any] = {kind: conv, "arrays": {"weight": weight, "bias": bias}}
    if it.kind == "ConvTranspose":
        more = it.get("output_padding", [0] * len(kernel))
        conv.transposed = True
        more = [m + first - last for m, first, last in zip(more, before, after, strict=True)]
        if all(0 <= n < stride for n, stride in zip(more, strides, strict=True)):
            conv.MergeFrom(pb.Conv(pad=_sizes(before, 0), output_pad=_sizes(more, 0)))
            return it.emit(**settings)
        if _suffix(x) or any(it.get("output_padding", ())):
            raise Unsupported("its pads are too unequal")
        crop = pb.Crop(size=it.shapes[0][2:], offset=before)
        return it.emit(it.emit(**settings), part="crop", crop=crop)
    sides = zip(x.shape[2:], before, spans, strides, strict=True)
    if_equal = tuple((n + 2 * pad - span) // stride + 1 for n, pad, span, stride in sides)
    if it.get("auto_pad") == "SAME_UPPER":
        conv.padding = pb.Conv.SAME
    elif before == after or (if_equal == it.shapes[0][2:] and not it.net.has_free_sides):
        conv.pad.extend(_sizes(before, 0))
    else:
        x = _padded(it, before, after)
    return _product(it, it.emit(x, **settings))


def _product(it: Node, x: Tensor) -> Tensor:
    it.net.made_by[it.proto.output[0]] = x.layer  # so that an Add can give it its bias
    return x


def _pool(it: Node) -> Tensor:
    x, kernel = it.tensor(), it.get("kernel_shape")
    kind, strides = f"pool{_suffix(x)}", it.get("strides", [1] * len(kernel))
    it.require("dilations", [1] * len(kernel))
    it.get("storage_order")  # of the second output
    before, after = _pads(it, kernel, strides)
    pool = pb.Pool(kernel=_sizes(kernel), stride=_sizes(strides) if strides != kernel else [])
    counts_padding, ceil = it.get("count_include_pad", 0), it.get("ceil_mode", 0)
    if it.kind == "AveragePool":
        pool.method = pb.Pool.AVERAGE
        if counts_padding and before != after:
            x, before, after = _padded(it, before, after), [0, 0], [0, 0]
        elif any(before) and not counts_padding:
            pool.count_padding = False
    pool.pad.extend(_sizes(before, 0))

    def results(round_up: bool) -> tuple[int, ...]:
        found = []
        for n, pad, taps, stride in zip(x.shape[2:], before, kernel, strides, strict=True):
            count = (n + 2 * pad - taps + round_up * (stride - 1)) // stride + 1
            found.append(count - ((count - 1) * stride >= n + pad))
        return tuple(found)

    if before != after:  # a window that overhangs the image stands for the further padding
        ceil = results(False) != it.shapes[0][2:]
        if results(ceil) != it.shapes[0][2:]:
            raise Unsupported("its pads are too unequal")
    if ceil:
        pool.round_up = True
    if set(kernel) == set(strides) == {1} and not any(before):
        return x
    # Some versions of onnx count a last window that runtimes leave out.
    shape = (*x.shape[:2], *results(ceil))
    settings: dict[str, Any] = {kind: pool}
    return it.emit(x, shape=shape, **settings)


def _reduce(it: Node) -> Tensor:
    x, is_global = it.tensor(), it.kind.startswith("Global")
    given = range(2, len(x.shape)) if is_global else it.constant(1, "axes", ())
    it.get("keepdims")  # it shows in the shape
    if it.get("noop_with_empty_axes") and not len(given):
        return x
    axes = sorted(map(it.axis, given if len(given) else [0]))
    start, stop, method = axes[0], axes[-1] + 1, "MAX" if "Max" in it.kind else "AVERAGE"
    if axes != list(range(start, stop)):
        raise Unsupported("only neighbouring axes can be reduced")
    parts = [math.prod(each) for each in (x.shape[1:start], x.shape[start:stop], x.shape[stop:])]
    settings: dict[str, Any] = {"shape": (*x.shape[:2], *[1] * len(axes))}
    if (start, stop) == (2, len(x.shape)) and stop < 5:
        settings[f"pool{_suffix(x)}"] = pb.Pool(method=method, whole_image=True)
    else:
        x = it.reshaped(x, (x.shape[0], *parts), "lines")
        settings = {"shape": (*x.shape[:2], 1, parts[2])}
        settings["pool"] = pb.Pool(method=method, kernel=[parts[1], 1])
    found = it.reshaped(it.emit(x, **settings), it.shapes[0], "shape")
    return replace(found, scale=parts[1], node=it.name) if it.kind == "ReduceSum" else found


def _dense(it: Node) -> Tensor:
    it.require("transA", 0)
    x, weight, bias = it.tensor(), it.constant(1), it.constant(2)
    if weight.ndim != 2 or len(x.shape) < 2:
        raise Unsupported("it must multiply rows by one matrix")
    weight = weight if it.get("transB", 0) else weight.T
    alpha, beta = it.get("alpha", 1), it.get("beta", 1)
    dense = pb.Dense(units=len(weight), last_axis=len(x.shape) > 2 or None)
    if bias is None:
        dense.use_bias = False
    else:
        bias = np.broadcast_to(bias, (1, len(weight)))[0] * beta
    arrays = {"weight": weight * alpha if alpha != 1 else weight, "bias": bias}
    return _product(it, it.emit(dense=dense, arrays=arrays))


def _epsilon(it: Node) -> float | None:
    epsilon: float = it.get("epsilon", 1e-5)
    return None if epsilon == 1e-5 else epsilon


def _batch_norm(it: Node) -> Tensor:
    it.require("training_mode", 0)
    it.require("spatial", 1)
    rate = round(1 - it.get("momentum", 0.9), 7)
    norm = pb.BatchNorm(epsilon=_epsilon(it), average_rate=rate if 0.1 != rate > 0 else None)
    arrays = {
        key: it.constant(n) for n, key in enumerate(["weight", "bias", "mean", "variance"], 1)
    }
    return it.emit(batch_norm=norm, arrays=arrays)


def _instance_norm(it: Node) -> Tensor:
    x = it.emit(part="norm", layer_norm=pb.LayerNorm(axis=2, epsilon=_epsilon(it), affine=False))
    weight, bias = it.constant(1), it.constant(2)
    if (weight == 1).all() and not bias.any() and not it.proto.input[1].endswith("weight"):
        return x  # it is a part of a group norm, or has no parameters
    return it.emit(x, scale=pb.Scale(), arrays={"weight": weight, "bias": bias})


def _layer_norm(it: Node) -> Tensor:
    it.get("stash_type")
    axis, x = it.axis(it.get("axis", -1)), it.tensor()
    given = {"weight": it.constant(1), "bias": it.constant(2, default=np.float32(0))}
    arrays = {key: np.broadcast_to(array, x.shape[axis:]) for key, array in given.items()}
    norm = pb.LayerNorm(axis=axis if axis < len(x.shape) - 1 else None, epsilon=_epsilon(it))
    return it.emit(layer_norm=norm, arrays=arrays)


def _lrn(it: Node) -> Tensor:
    if (size := it.get("size")) % 2 == 0:
        raise Unsupported("its size must be odd")
    settings = {"alpha": it.get("alpha"), "beta": it.get("beta"), "k": it.get("bias")}
    return it.emit(lrn=pb.Lrn(size=size, **settings))


def _prelu(it: Node) -> Tensor:
    x, slopes = it.tensor(), it.constant(1)
    if slopes.size not in (1, ((1,) * len(x.shape) + slopes.shape)[1 - len(x.shape)]):
        raise Unsupported("it must have one slope, or one for each channel")
    prelu = pb.Prelu(shared=slopes.size == 1 or None)
    return it.emit(prelu=prelu, arrays={"weight": slopes.ravel()})


def _softmax(it: Node) -> Tensor:
    is_old = it.net.opset < 13  # it then takes all the axes from `axis` on as one
    axis, x = it.axis(it.get("axis", 1 if is_old else -1)), it.tensor()
    if is_old and math.prod(x.shape[axis + 1 :]) > 1:
        x = it.reshaped(x, (*x.shape[:axis], math.prod(x.shape[axis:])), "flat")
    softmax = pb.Softmax(axis=axis, log=it.kind == "LogSoftmax" or None)
    return it.reshaped(it.emit(x, shape=x.shape, softmax=softmax), it.shapes[0], "shape")


def _dropout(it: Node) -> Tensor:
    it.get("seed")
    it.constant(2)  # whether it was exported in training; here that depends on the command
    rate = round(float(it.constant(1, "ratio", 0.5)), 7)
    return it.emit(dropout=pb.Dropout(rate=rate)) if rate else it.tensor()


OPS: dict[str, Callable[[Node], Tensor | list[Tensor]]] = {
    **dict.fromkeys(["Conv", "ConvTranspose"], _conv),
    **dict.fromkeys(["MaxPool", "AveragePool"], _pool),
    **dict.fromkeys(["GlobalAveragePool", "GlobalMaxPool"], _reduce),
    **dict.fromkeys(["ReduceMean", "ReduceMax", "ReduceSum"], _reduce),
    **dict.fromkeys(["Gemm", "MatMul"], _dense),
    **dict.fromkeys(["Softmax", "LogSoftmax"], _softmax),
    "BatchNormalization": _batch_norm,
    "InstanceNormalization": _instance_norm,
    "LayerNormalization": _layer_norm,
    "LRN": _lrn,
    "PRelu": _prelu,
    "Dropout": _dropout,
}
