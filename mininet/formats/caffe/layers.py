"""Translates each type of Caffe layer to one or more of ours. Each returns its tops' values."""

import math
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import Any

from mininet.formats.blocks import Block
from mininet.formats.caffe import losses
from mininet.formats.caffe.source import Source
from mininet.schema import pb

_PLAIN = pb.Plain()


def _inner_product(it: Source) -> str:
    given = it.block.inner_product_param
    value = it.emit(dense=pb.Dense(units=given.num_output))
    it.parameter(value, "weight", given.weight_filler, decays=True, transposed=given.transpose)
    _bias_term(it, value, given, it.net.draft.layers[value].dense)
    return it.with_channels(given.num_output, value)


def _convolution(it: Source, transposed: bool = False) -> str:
    given = it.block.convolution_param
    conv = pb.Conv(filters=given.num_output, dilation=given.dilation, **_window(given))
    if given.group != 1:
        conv.groups = given.group
    if transposed:
        conv.transposed = True
    value = it.emit(conv=conv)
    it.parameter(value, "weight", given.weight_filler, decays=True)
    _bias_term(it, value, given, conv := it.net.draft.layers[value].conv)
    if transposed and conv.weight.frozen and not given.has("weight_filler"):
        conv.weight.upsampling = 1  # as the scripts that come with the FCN nets set it
        problem = "a frozen Deconvolution without a filler would stay at zero"
        given.remark("", f"{problem}, so it starts as bilinear upsampling, or as --weights has it.")
    return it.with_channels(given.num_output, value)


def _bias_term(it: Source, value: str, given: Block, own: pb.Dense | pb.Conv | pb.Scale) -> None:
    if given.bias_term:
        it.parameter(value, "bias", given.bias_filler, decays=False)
    else:
        own.use_bias = False
        given.skip("bias_filler")


def _window(given: Block) -> dict[str, Any]:
    """Return the kernel, stride and pad, each from one field or from its _h and _w fields."""
    found = {}
    for ours, theirs in [("kernel", "kernel_size"), ("stride", "stride"), ("pad", "pad")]:
        if given.has(f"{ours}_h") or given.has(f"{ours}_w"):
            found[ours] = [getattr(given, f"{ours}_{side}") for side in "hw"]
        elif given.has(theirs):
            sizes = getattr(given, theirs)
            found[ours] = sizes if isinstance(sizes, list) else [sizes]
    return found


def _pooling(it: Source) -> str:
    given, pool = it.block.pooling_param, pb.Pool()
    if given.pool == "STOCHASTIC":
        raise given.unsupported("pool", "Choose MAX or AVE.")
    if given.pool == "AVE":
        pool.method = pb.Pool.AVERAGE
    rounds_up = given.round_mode == "CEIL"
    if given.global_pooling:
        pool.whole_image = True
    else:
        pool.MergeFrom(pb.Pool(round_up=rounds_up, **_window(given)))
        pool.stride[:] = pool.stride or [1]
    return it.emit(pool=pool)


def _lrn(it: Source) -> str:
    given = it.block.lrn_param
    lrn = pb.Lrn(size=given.local_size, alpha=given.alpha, beta=given.beta, k=given.k)
    if given.norm_region == "WITHIN_CHANNEL":
        lrn.within_channel, lrn.k = True, 1
    return it.emit(lrn=lrn)


def _batch_norm(it: Source) -> str:
    given, zero = it.block.batch_norm_param, pb.Parameter(constant=0)
    rate = round(1 - given.moving_average_fraction, 12)
    own = pb.BatchNorm(
        average_rate=rate, epsilon=given.eps, affine=False, variance=zero, count=zero
    )
    value = it.emit(batch_norm=own)
    it.untrained(value, 3)
    if given.use_global_stats and it.net.training:
        it.net.frozen.append(value)
    elif given.has("use_global_stats") and not given.use_global_stats and not it.net.training:
        given.remark("use_global_stats", "tests use the running statistics all the same.")
    return value


def _scale(it: Source) -> str:
    given = it.block.scale_param
    if len(it.bottoms) == 2 and not given.bias_term and given.axis == 0:
        return it.emit(it.bottoms, multiply=_PLAIN)
    if given.axis != 1:
        raise given.unsupported("axis", "Give 1, or with two bottoms, 0.")
    value = it.emit(scale=pb.Scale())
    it.parameter(value, "weight", given.filler if given.has("filler") else None, decays=False)
    _bias_term(it, value, given, it.net.draft.layers[value].scale)
    return value


def _bias(it: Source) -> str:
    value = it.emit(bias=pb.Bias())
    it.parameter(value, "bias", it.block.bias_param.filler, decays=False)
    return value


def _prelu(it: Source) -> str:
    given = it.block.prelu_param
    value = it.emit(prelu=pb.Prelu(shared=given.channel_shared or None))
    it.parameter(value, "weight", given.filler if given.has("filler") else None, decays=False)
    return value


def _activation(it: Source, name: str, leak: float | None = None) -> str:
    return it.emit(identity=_PLAIN, activation=name, leak=leak)


def _relu(it: Source) -> str:
    slope = it.block.relu_param.negative_slope
    return _activation(it, "LEAKY_RELU", slope) if slope else _activation(it, "RELU")


def _swish(it: Source) -> str:
    beta = pb.Power(scale=it.block.swish_param.beta)
    gate = it.part("gate", it.takes(1), power=beta, activation="SIGMOID")
    return it.emit([*it.bottoms, gate], multiply=_PLAIN)


def _power(it: Source) -> str:
    given = it.block.power_param
    return it.emit(power=pb.Power(exponent=given.power, scale=given.scale, shift=given.shift))


def _exp(it: Source) -> str:
    given = it.block.exp_param
    inner = pb.Power(scale=given.scale * _log_base(given), shift=given.shift * _log_base(given))
    return it.emit(power=inner, activation="EXP")


def _log(it: Source) -> str:
    given = it.block.log_param
    inner = pb.Power(scale=given.scale, shift=given.shift)
    natural = it.part("natural", it.takes(1), power=inner, activation="LOG")
    return it.emit([natural], power=pb.Power(scale=1 / _log_base(given)))


def _log_base(given: Block) -> float:
    if given.base != -1 and (given.base <= 0 or given.base == 1):
        remedy = "Give one above 0 but not 1, or -1 for e."
        raise given.refusal("base", f"base is {given.base}. {remedy}")
    return 1 if given.base == -1 else math.log(given.base)


def _eltwise(it: Source) -> str:
    given, parts = it.block.eltwise_param, it.bottoms
    kind = {"SUM": "add", "PROD": "multiply", "MAX": "maximum"}[given.operation]
    if kind == "add" and given.coeff:
        pairs = zip(it.takes(len(given.coeff)), given.coeff, strict=True)
        parts = [x if n == 1 else it.part("term", [x], power=pb.Power(scale=n)) for x, n in pairs]
    return it.emit(parts, it.name, **{kind: _PLAIN})


def _concat(it: Source) -> str:
    given, counts = it.block.concat_param, [it.net.channels.get(x, 0) for x in it.bottoms]
    axis = given.concat_dim if given.has("concat_dim") else given.axis
    value = it.emit(it.bottoms, concat=pb.Concat(axis=axis))
    return it.with_channels(sum(counts) * all(counts), value) if axis == 1 else value


def _slice(it: Source) -> list[str]:
    given, tops, (bottom,) = it.block.slice_param, it.block.top, it.takes(1)
    axis, points = given.slice_dim if given.has("slice_dim") else given.axis, given.slice_point
    if points and len(points) != len(tops) - 1:
        raise given.refusal("slice_point", "give one slice_point fewer than there are tops.")
    whole, made = it.net.channels.get(bottom, 0), []
    edges = [0, *points, None] if points else range(len(tops) + 1)
    for top, (start, stop) in zip(tops, pairwise(edges), strict=True):
        part = pb.Slice(axis=axis, start=start, stop=stop, parts=None if points else len(tops))
        count = max((stop or whole) - (start or 0), 0) if points else whole // len(tops)
        made.append(it.with_channels(count if axis == 1 else whole, it.emit(name=top, slice=part)))
    return made


def _crop(it: Source) -> str:
    given = it.block.crop_param
    if given.axis not in (2, -2):
        raise given.unsupported("axis", "Give 2, to crop the height and the width.")
    return it.emit(it.takes(2), crop=pb.Crop(offset=given.offset or [0]))


def _reshape(it: Source) -> str:
    given = it.block.reshape_param
    shape = given.shape.dim
    if given.axis == 0:
        if not shape or shape[0] not in (0, -1, it.net.solver.batch_size):
            raise given.refusal("shape", "mixing rows is not supported. Start the shape with 0.")
        shape = shape[1:] or [1]
    elif given.axis != 1:
        raise given.unsupported("axis", "Give 0 or 1.")
    value = it.emit(reshape=pb.Reshape(shape=shape))
    return it.with_channels(shape[0], value) if shape and shape[0] > 0 else value


def _argmax(it: Source) -> str:
    given = it.block.argmax_param
    if not given.has("axis"):
        flat = it.part("flat", it.takes(1), reshape=pb.Reshape(shape=[-1]))
        return it.emit([flat], argmax=_PLAIN)
    if given.axis != 1:
        raise given.unsupported("axis", "Give 1.")
    return it.emit(argmax=_PLAIN)


LAYERS: dict[str, Callable[[Source], str | list[str]]] = {
    "InnerProduct": _inner_product,
    "Convolution": _convolution,
    "Deconvolution": partial(_convolution, transposed=True),
    "Pooling": _pooling,
    "LRN": _lrn,
    "BatchNorm": _batch_norm,
    "Scale": _scale,
    "Bias": _bias,
    "Dropout": lambda it: it.emit(dropout=pb.Dropout(rate=it.block.dropout_param.dropout_ratio)),
    "ReLU": _relu,
    "PReLU": _prelu,
    "ELU": lambda it: _activation(it, "ELU", it.block.elu_param.alpha),
    "Sigmoid": partial(_activation, name="SIGMOID"),
    "TanH": partial(_activation, name="TANH"),
    "BNLL": partial(_activation, name="SOFTPLUS"),
    "AbsVal": partial(_activation, name="ABS"),
    "Swish": _swish,
    "Power": _power,
    "Exp": _exp,
    "Log": _log,
    "Softmax": lambda it: it.emit(softmax=pb.Softmax(axis=it.block.softmax_param.axis)),
    "Eltwise": _eltwise,
    "Concat": _concat,
    "Slice": _slice,
    "Crop": _crop,
    "Flatten": lambda it: it.emit(reshape=pb.Reshape(shape=[-1])),
    "Reshape": _reshape,
    "ArgMax": _argmax,
    "Split": lambda it: it.takes(1) * len(it.block.top),
    "Silence": lambda it: [],
    **losses.LAYERS,
}
