"""Translates the ONNX ops that rearrange, pad or resize values."""

from collections.abc import Callable
from itertools import accumulate

import numpy as np

from mininet.compiler import Array
from mininet.formats.onnx_import.node import Node, Tensor, Unsupported
from mininet.schema import pb

_PAD_MODES = {"constant": None, "edge": "EDGE", "reflect": "REFLECT"}
# Where a pixel of the result lies in the input, from its place, the scale and the two lengths.
_SOURCES: dict[str, Callable[[Array, float, int, int], Array]] = {
    "asymmetric": lambda i, scale, old, new: i / scale,
    "half_pixel": lambda i, scale, old, new: (i + 0.5) / scale - 0.5,
    "pytorch_half_pixel": lambda i, scale, old, new: ((i + 0.5) / scale - 0.5) * (new > 1),
    "align_corners": lambda i, scale, old, new: i * (old - 1) / max(new - 1, 1),
    "tf_half_pixel_for_nn": lambda i, scale, old, new: (i + 0.5) / scale,
}
_ROUNDINGS: dict[str, Callable[[Array], Array]] = {
    "floor": lambda x: np.floor(x + 1e-9),
    "ceil": lambda x: np.ceil(x - 1e-9),
    "round_prefer_floor": lambda x: np.ceil(x - 0.5 - 1e-9),
    "round_prefer_ceil": lambda x: np.floor(x + 0.5 + 1e-9),
}


def _reshape(it: Node) -> Tensor:
    it.constant(1, "axes")
    it.get("axis"), it.get("allowzero")  # they show in the shape
    return it.reshaped(it.tensor(), it.shapes[0])


def _transpose(it: Node) -> Tensor:
    first, *order = it.get("perm", range(len(it.tensor().shape))[::-1])
    if first:
        raise Unsupported("it moves the batch's axis")
    return it.emit(permute=pb.Permute(order=order)) if order else it.tensor()


def _concat(it: Node) -> Tensor:
    parts, axis = list(map(it.tensor, range(len(it.inputs)))), it.axis(it.get("axis"))
    return (
        it.emit(*parts, concat=pb.Concat(axis=axis if axis > 1 else None))
        if parts[1:]
        else parts[0]
    )


def _cut(it: Node, x: Tensor, axis: int, start: int, stop: int) -> Tensor:
    if not (kept := range(x.shape[axis])[start:stop]):
        raise Unsupported("it leaves nothing")
    if len(kept) == x.shape[axis]:
        return x
    shape, length = (*x.shape[:axis], len(kept), *x.shape[axis + 1 :]), x.shape[axis]
    part = pb.Slice(
        axis=it.axis(axis), start=max(start, -length), stop=stop if stop < length else None
    )
    return it.emit(x, shape=shape, slice=part)


def _slice(it: Node) -> Tensor:
    x, starts, stops = it.tensor(), it.constant(1, "starts"), it.constant(2, "ends")
    if np.any(np.not_equal(it.constant(4, default=1), 1)):
        raise Unsupported("only steps of 1 are supported")
    for axis, start, stop in zip(
        it.constant(3, "axes", range(len(starts))), starts, stops, strict=True
    ):
        x = _cut(it, x, axis % len(x.shape), int(start), int(stop))
    return x


def _split(it: Node) -> list[Tensor]:
    it.constant(1, "split"), it.get("num_outputs")  # they show in the shapes
    axis = it.axis(it.get("axis", 0))
    edges = [0, *accumulate(shape[axis] for shape in it.shapes)]
    return [_cut(it, it.tensor(), axis, *edges[n : n + 2]) for n in range(len(it.shapes))]


def _gather(it: Node) -> Tensor:
    axis = it.get("axis", 0)
    if not isinstance(table := it.inputs[0], Tensor | None):
        if axis or table.ndim != 2:
            raise Unsupported("its table must be a matrix, with an entry in each row")
        embedding = pb.Embedding(count=table.shape[0], units=table.shape[1])
        return it.emit(it.tensor(1), embedding=embedding, arrays={"weight": table})
    if (indices := it.constant(1)).size != 1:
        raise Unsupported("it must take one index")
    index, axis = indices.item(), it.axis(axis)
    return it.reshaped(
        _cut(it, it.tensor(), axis, index, index + 1 or 2**62), it.shapes[0], "shape"
    )


def _argmax(it: Node) -> Tensor:
    it.require("select_last_index", 0)
    it.get("keepdims")  # it shows in the shape
    x = it.tensor()
    if it.axis(it.get("axis", 0)) != 1:
        raise Unsupported("only axis 1 is supported")
    return it.reshaped(it.emit(shape=(x.shape[0], *x.shape[2:]), argmax=pb.Plain()), it.shapes[0])


def _pad(it: Node) -> Tensor:
    x, mode = it.tensor(), it.get("mode", "constant")
    it.require("mode", *_PAD_MODES)
    pads = np.zeros((2, len(x.shape)), int)
    pads[:, it.constant(3, default=slice(None))] = np.reshape(it.constant(1, "pads"), (2, -1))
    if np.any(it.constant(2, "value", 0)) and mode == "constant":
        raise Unsupported("it can pad only with zeros")
    if it.net.has_free_sides and it.net.measured.get("".join(it.proto.input[1:2])):
        note = "padding that depends on the input's size is worked out for multiples of 64."
        it.net.notes += [note] * (note not in it.net.notes)
    for axis, (first, last) in enumerate(np.minimum(pads, 0).T):
        x = _cut(it, x, axis, int(-first), int(last) or 2**62)
    if (pads <= 0).all():
        return x
    if len(x.shape) != 4 or (pads[:, :2] > 0).any():
        raise Unsupported("only the height and the width of an image can be padded")
    before, after = np.maximum(pads[:, 2:], 0).tolist()
    return it.emit(
        x, pad=pb.Pad(before=before, after=after * (after != before), mode=_PAD_MODES[mode])
    )


def _resize(it: Node) -> Tensor:
    x, shape, is_old = it.tensor(), it.shapes[0], it.kind == "Upsample" or it.net.opset < 11
    if len(shape) != 4 or shape[:2] != x.shape[:2]:
        raise Unsupported("only the height and the width of an image can be resized")
    it.require("mode", "nearest", "linear")
    it.require("antialias", 0)
    it.require("keep_aspect_ratio_policy", "stretch")
    it.require("coordinate_transformation_mode", *_SOURCES)
    it.get("cubic_coeff_a"), it.get("exclude_outside"), it.get("extrapolation_value")  # no effect
    scales, stated = np.divide(shape, x.shape), it.constant(1 if is_old else 2, "scales", ())
    axes = it.get("axes", slice(None))
    if len(stated):
        scales[axes] = stated
    upsample = _resampling(it, scales[2:], is_old)
    like = [y for y in it.net.measured.get(it.proto.input[-1], ()) if y.shape[2:] == shape[2:]]
    if like and it.net.has_free_sides:
        return it.emit(x, like[0], upsample=upsample)
    is_whole = not (scales % 1).any()
    sizes = scales[2:].astype(int).tolist() if is_whole else shape[2:]
    (upsample.factor if is_whole else upsample.size).extend(dict.fromkeys(sizes))
    return it.emit(upsample=upsample)


def _resampling(it: Node, scales: Array, is_old: bool) -> pb.Upsample:
    """Return the method of ours that reads the same places of the input as the node does."""
    mode = it.get("coordinate_transformation_mode", "asymmetric" if is_old else "half_pixel")
    rounding = it.get("nearest_mode", "floor" if is_old else "round_prefer_floor")
    it.require("nearest_mode", *_ROUNDINGS)
    sides = list(zip(scales, it.tensor().shape[2:], it.shapes[0][2:], strict=True))
    if max(it.shapes[0][2:]) > 2**20:
        raise Unsupported("its result is too large")

    def places(mode: str, as_stated: bool, rounding: str) -> Array:
        found = []
        for scale, old, new in sides:
            source = _SOURCES[mode](np.arange(new), scale if as_stated else new / old, old, new)
            found.append((_ROUNDINGS[rounding](source) if rounding else source).clip(0, old - 1))
        return np.concatenate(found)

    if it.get("mode", "nearest") == "nearest":
        if np.array_equal(places(mode, True, rounding), places("asymmetric", False, "floor")):
            return pb.Upsample()
    else:
        for own, aligned in [("half_pixel", None), ("align_corners", True)]:
            if np.allclose(places(mode, True, ""), places(own, False, ""), rtol=1e-7):
                return pb.Upsample(method="BILINEAR", align_corners=aligned)
    raise Unsupported(f"coordinate_transformation_mode={mode} is not supported at these sizes")


OPS: dict[str, Callable[[Node], Tensor | list[Tensor]]] = {
    **dict.fromkeys(["Reshape", "Flatten", "Squeeze", "Unsqueeze"], _reshape),
    **dict.fromkeys(["Resize", "Upsample"], _resize),
    "Transpose": _transpose,
    "Concat": _concat,
    "Slice": _slice,
    "Split": _split,
    "Gather": _gather,
    "ArgMax": _argmax,
    "Pad": _pad,
}
