"""The one table of op cases. Each meets NumPy, finite differences and the GPU."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from statistics import NormalDist

import numpy as np
from helpers import convolved, sigmoid

from mininet.boltzmann.units import Binary
from mininet.compiler import ops, random, slices, windows
from mininet.compiler.draws import Noise
from mininet.compiler.gradients import gradients
from mininet.compiler.ops import INT, apply
from mininet.compiler.sweeps import Edge, Sweeps
from mininet.compiler.windows import Axis

ZERO, STEP = ops.constant(0, INT), ops.constant(3, INT)
KEY = random.site_key(1, "layer", "role")


@dataclass(frozen=True)
class Case:
    name: str
    build: Callable  # on values
    reference: Callable  # on float64 arrays
    inputs: list  # a shape stands for random floats; an array stands for itself
    positive: bool = False
    gradient_factor: float = 1

    def prepare(self, dtype):
        """Arrays by slot name, the slots, the output, its random gradient, and the inputs' own."""
        draw = np.random.default_rng(0)
        arrays = {}
        for index, given in enumerate(self.inputs):
            if isinstance(given, tuple):
                given = draw.uniform(0.5, 2, given) if self.positive else draw.normal(size=given)
                given = np.asarray(given, np.float32).astype(dtype)
            arrays[f"in{index}"] = given
        slots = [ops.slot(name, x.shape, x.dtype) for name, x in arrays.items()]
        output = self.build(*slots)
        arrays["seed"] = np.asarray(draw.normal(size=output.shape), np.float32).astype(output.dtype)
        seed = ops.slot("seed", output.shape, output.dtype)
        floats = [slot for slot in slots if slot.dtype.kind == "f"]
        return arrays, slots, output, gradients(output, floats, seed)


def unary(name, reference, positive=False):
    return Case(name, lambda x: apply(name, x), reference, [(5, 7)], positive)


def binary(name, reference, shapes=((5, 7), (5, 7)), tag="", positive=False):
    return Case(name + tag, lambda a, b: apply(name, a, b), reference, list(shapes), positive)


def product(m, n, k, transpose_a, transpose_b, then=lambda x: x, reference=lambda x: x):
    return Case(
        f"matmul {m}x{n}x{k} {'NT'[transpose_a]}{'NT'[transpose_b]}",
        lambda a, b: then(ops.matmul(a, b, transpose_a, transpose_b)),
        lambda a, b: reference((a.T if transpose_a else a) @ (b.T if transpose_b else b)),
        [(k, m) if transpose_a else (m, k), (n, k) if transpose_b else (k, n)],
    )


def products(count, m, n, k, transpose_a, transpose_b):
    return Case(
        f"{count} matmuls {m}x{n}x{k} {'NT'[transpose_a]}{'NT'[transpose_b]}",
        lambda a, b: ops.matmul(a, b, transpose_a, transpose_b),
        lambda a, b: (a.mT if transpose_a else a) @ (b.mT if transpose_b else b),
        [(count, k, m) if transpose_a else (count, m, k), (count, *[k, n][:: 1 - 2 * transpose_b])],
    )


def total(shape, start, stop):
    return Case(
        f"sum {shape} {start}:{stop}",
        lambda x: ops.reduce("sum", x, start, stop),
        lambda x: x.sum(axis=tuple(range(start, stop))),
        [shape],
    )


def log_softmax(x):
    return x - np.logaddexp.reduce(x, axis=-1, keepdims=True)


def sweeps(keys):
    def build(lower, upper, lower_field, upper_field, mask, weight):
        op = Sweeps((0, 1), (Binary(), Binary()), (Edge(0, 1, 2, 1),), 3, keys)
        zero, half, one = (ops.constant(x, mask.dtype) for x in (0, 0.5, 1))
        operands = [STEP, ZERO, half, lower, lower_field, mask, half]
        operands += [upper, upper_field, one, zero, weight]
        lower, upper = ops.multi_output(op, operands, like=[lower, upper])
        return ops.sum_each_row(lower) * ops.sum_each_row(upper)

    def reference(lower, upper, lower_field, upper_field, mask, weight):
        def state(field, group, sweep):
            if not keys:
                return sigmoid(field)
            key = random.subkey(random.subkey(keys[group], sweep), 3)
            return 1.0 * (random.uniform_array(key, field.shape) < sigmoid(field))

        for sweep in range(3):
            lower = state(lower_field + upper @ weight / 2, 0, sweep) * mask + 0.5
            upper = state(upper_field + lower @ weight.T, 1, sweep)
        return lower.sum(1) * upper.sum(1)

    shapes = [(4, 6), (4, 5), (4, 6), (5,), (4, 6), (5, 6)]
    return Case("gibbs sweeps" if keys else "mean-field sweeps", build, reference, shapes)


def order(key, rows, ring):
    def reference(number, ring):
        return random.row_order(None if ring else key, int(ring) or rows, int(number) * 300, 300)

    return Case(
        f"row order of {rows} {'shuffled' if key else 'plain'} ring {ring}",
        lambda number, ring: ops.row_order(key, rows, 300, number, ring),
        reference,
        [np.array(10**7 + 1), np.array(ring)],
    )


def gather(dtype):
    table = np.arange(-20, 22).reshape(7, 2, 3).astype(dtype)
    return Case(
        f"gather {dtype}",
        lambda x, table, rows: x * ops.cast(ops.gather(table, rows), x.dtype),
        lambda x, table, rows: x * table[rows],
        [(4, 2, 3), table, np.array([6, 0, 6, 3])],
    )


def take(shape, axis, count):
    indices = np.random.default_rng(0).integers(shape[axis], size=count)
    return Case(
        f"gather {count} along {axis} of {shape}",
        lambda x, indices: ops.gather(x, indices, axis),
        lambda x, indices: x.take(indices, axis),
        [shape, indices],
    )


def overlapping_slices():
    places = [(1, 0, 2), (1, 2, 2), (1, 1, 4), (1, 2, 2), (1, 6, 1), (2, 1, 2), (2, 0, 3)]

    def reference(x):
        cuts = (x.take(range(start, start + n), axis) for axis, start, n in places)
        return sum(np.square(cut).sum((1, 2)) for cut in cuts)

    def build(x):
        return sum(ops.sum_each_row(y * y) for y in (slices.cut(x, *each) for each in places))

    return Case("overlapping slices", build, reference, [(3, 8, 4)])


def replace_rows(first):
    def reference(x, table, rows, first):
        return x * np.concatenate([table[:first], rows, table[first + 3 :]])[:7]

    return Case(
        f"replace rows from {first}",
        lambda x, *rest: x * ops.cast(ops.replace_rows(*rest), x.dtype),
        reference,
        [(7, 2), np.arange(14).reshape(7, 2), -np.arange(6).reshape(3, 2), np.array(first)],
    )


def crop(shape, window, pad=0):
    def reference(images, tops, lefts, mirrors):
        images = np.pad(images, [(0, 0)] * (len(shape) - 2) + [(pad, pad)] * 2)
        places = zip(images, tops + pad, lefts + pad, strict=True)
        cut = [image[..., y:, z:][..., : window[0], : window[1]] for image, y, z in places]
        return np.array([np.flip(x, -1) if m else x for x, m in zip(cut, mirrors, strict=True)])

    room = np.subtract(shape[-2:], window) + 2 * pad
    tops, lefts = np.array([0, 1, 1]) * room[0] - pad, np.array([1, 0, 1]) * room[1] - pad
    return Case(
        f"crop {shape} to {window}",
        lambda images, *rest: ops.crop(images, window, *rest),
        reference,
        [shape, tops, lefts, np.array([0, 1, 1])],
    )


def transpose(shape, start, middle):
    moved = range(start, middle)
    return Case(
        f"transpose {shape} {start}:{middle}",
        lambda x: ops.transpose(x, start, middle),
        lambda x: np.moveaxis(x, moved, range(-len(moved), 0)),
        [shape],
    )


def cut_and_join(shape, axis, start, length):
    return Case(
        f"slice and concat {shape} along {axis}",
        lambda x, y: slices.concat([y, slices.cut(x, axis, start, length), x], axis),
        lambda x, y: np.concatenate([y, x.take(range(start, start + length), axis), x], axis),
        [shape, shape],
    )


def pool(kind, channels, down, across):
    def reference(x):
        def window(axis, result):
            first = result * axis.stride - axis.pad
            counted = min(first + axis.taps, axis.pixels + axis.pad) - first
            return slice(max(first, 0), first + axis.taps), counted

        out = np.empty((len(x), down.results, across.results, channels))
        for row, column in np.ndindex(out.shape[1:3]):
            (lines, height), (columns, width) = window(down, row), window(across, column)
            seen = x[:, lines, columns]
            out[:, row, column] = (
                seen.max((1, 2)) if kind == "max" else seen.sum((1, 2)) / (height * width)
            )
        return out

    return Case(
        f"{kind} pool {down.taps}x{across.taps} of {channels}",
        lambda x: windows.pool(kind, x, (down, across)),
        reference,
        [(3, down.pixels, across.pixels, channels)],
    )


POOLS = [
    (8, Axis(10, 5, 3, 2), Axis(9, 5, 3, 2, 1)),
    (3, Axis(7, 2, 2, 4), Axis(5, 5, 3, 1, 1)),
    (2, Axis(17, 1, 17), Axis(16, 1, 16)),  # more taps than a byte can number
]
WINDOW = (Axis(9, 4, 3, 2, 1, 2), Axis(7, 6, 2))


def uniform(shape):
    return Case(
        f"uniform {shape}",
        lambda x, step, first: ops.uniform(KEY, step, first, x),
        lambda x, step, first: random.uniform_array(
            random.subkey(KEY, int(step)), (first + shape[0], *shape[1:])
        )[first:],
        [shape, np.array(2**40), np.array(11)],
    )


def multinomial(columns, totals):
    def reference(shares, totals, step, first):
        counts = np.zeros(shares.shape)
        for row, edges in enumerate(shares.cumsum(1)):
            stream = random.subkey(random.subkey(KEY, int(step)), int(first) + row)
            for draw in range(int(totals[row, 0])):
                place = (random.subkey(stream, draw) >> 11) / 2**53 * edges[-1]
                counts[row, (edges <= place).sum()] += 1
        return counts

    def build(shares, totals, step, first):
        return Noise(KEY, step, first).multinomial(shares, ops.cast(totals, shares.dtype))

    inputs = [(len(totals), columns), np.array(totals)[:, None], np.array(9), np.array(11)]
    return Case(f"multinomial of {columns}", build, reference, inputs, True, gradient_factor=0)


TIES = np.array([[1, 3, 3, 0], [2, 2, 2, 2], [-5, -4, -9, -4]])

CASES = [
    # On one rank; test_ranks.py has more.
    Case("rank sum", lambda x: ops.rank_sum(x * x), np.square, [(5, 7)]),
    Case("replica", lambda x: ops.replica(x) * x, np.square, [(5, 7)]),
    binary("add", np.add),
    binary("add", np.add, [(3, 1, 5), (4, 1)], " broadcast"),
    binary("subtract", np.subtract, [(7,), (5, 7)]),
    binary("multiply", np.multiply, [(5, 7), ()]),
    binary("multiply", np.multiply, [(301, 257), (257,)], " in pieces"),
    binary("multiply", np.multiply, [(1, 1), (1,)], " single"),
    binary("divide", np.divide, [(5, 7), (5, 1)], positive=True),
    Case("power", lambda x: apply("power", x, -0.75), lambda x: x**-0.75, [(5, 7)], True),
    binary("multiply", np.multiply, [(2048, 516), (516,)], " in packs"),
    binary("maximum", np.maximum),
    binary("less", np.less),
    Case("equal", lambda a: apply("equal", a, 3), lambda a: a == 3, [TIES]),
    unary("negative", np.negative),
    unary("exp", np.exp),
    unary("log", np.log, positive=True),
    unary("sqrt", np.sqrt, positive=True),
    unary("cos", np.cos),
    unary("tanh", np.tanh),
    unary("sigmoid", sigmoid),
    unary("erfcx", np.vectorize(lambda x: math.exp(x * x) * math.erfc(x))),
    Case(
        "probit",
        lambda x: apply("probit", x * 0.49),
        lambda x: np.vectorize(NormalDist().inv_cdf)(x * 0.49),
        [(5, 7)],
        positive=True,
        gradient_factor=0,
    ),
    multinomial(1, [3, 0]),
    multinomial(7, [0, 1, 700, 2]),
    multinomial(40001, [5, 70000, 0]),
    unary("softplus", lambda x: np.logaddexp(0, x)),
    Case(
        "sigmoid and softplus far out",
        lambda x, far: (
            apply("sigmoid", x + ops.cast(far, x.dtype) * 2000) * apply("softplus", x)
            + apply("softplus", x - ops.cast(far * far, x.dtype) * 2000)
        ),
        lambda x, far: (far > 0) * np.logaddexp(0, x),
        [(2, 3), np.array([[1], [-1]])],
    ),
    Case(
        "widening cast",
        lambda x: ops.cast(ops.cast(x + 1, np.dtype("int16")) * 2, INT) + 1,
        lambda x: (x + 1) * 2 + 1,
        [np.arange(9, dtype=np.int8)],
    ),
    Case("fan-out", lambda x: x * x + x, lambda x: x * x + x, [(5, 7)]),
    Case(
        "broadcast",
        lambda x, like: ops.broadcast_like(x, like),
        lambda x, like: np.broadcast_to(x, like.shape),
        [(1, 7), (5, 7)],
    ),
    Case("reshape", lambda x: ops.reshape(x, (6, 5)), lambda x: x.reshape(6, 5), [(5, 2, 3)]),
    Case("scaled gradient", lambda x: ops.scale_gradient(x, 3), lambda x: x, [(5,)], False, 3),
    Case("stopped gradient", ops.stop_gradient, lambda x: x, [(5,)], False, 0),
    Case(
        "row",
        lambda: ops.position("row", (300, 2, 70)),
        lambda: np.indices((300, 2, 70))[0],
        [],
    ),
    Case(
        "one-hot",
        lambda labels: ops.one_hot(labels, 4, np.dtype("float32")),
        lambda labels: np.eye(4)[labels],
        [np.array([3, 0, 1], np.uint8)],
    ),
    Case(
        "watch",
        lambda x, flag: ops.watch(x, ZERO, 0, flag),
        lambda x, flag: x,
        [(5, 7), np.array(99)],
    ),
    *(uniform(shape) for shape in [(5,), (5, 7), (3, 2, 4), (130, 501)]),
    *(product(5, 7, 3, a, b) for a in (False, True) for b in (False, True)),
    product(1, 1, 1, False, True),
    # With an elementwise reader these take the GPU's fast path, here at ragged and aligned sizes.
    *(
        product(*sizes, transpose_a, transpose_b, lambda x: x * x, np.square)
        for sizes in [(1, 1, 2), (17, 33, 131), (16, 64, 128), (100, 500, 1000), (31, 36, 7)]
        for transpose_a, transpose_b in [(False, False), (False, True), (True, False), (True, True)]
    ),
    *(
        products(*sizes, transpose_a, transpose_b)
        for sizes in [(1, 2, 3, 4), (5, 1, 7, 3), (3, 270, 33, 19)]
        for transpose_a, transpose_b in [(False, False), (False, True), (True, False), (True, True)]
    ),
    total((5, 7), 0, 1),
    total((5, 7), 1, 2),
    total((3, 600, 37), 1, 2),
    total((4, 3, 5), 1, 3),
    total((1000,), 0, 1),
    total((2, 20011, 3), 1, 2),  # these two are made in parts on a GPU
    total((29, 1009, 36), 0, 2),
    Case("argmax", ops.argmax_each_row, lambda x: x.argmax(1), [(9, 700)]),
    Case("argmax of ties", ops.argmax_each_row, lambda x: x.argmax(1), [TIES]),
    Case(
        "argmax of many short rows",
        lambda x: ops.reduce("argmax", x, 2, 3),
        lambda x: x.argmax(2),
        [np.tile(TIES, (347, 1, 1))],
    ),
    Case("log-softmax of many short rows", ops.log_softmax, log_softmax, [(13, 83, 21)]),
    Case("log-softmax", ops.log_softmax, log_softmax, [(5, 7)]),
    Case(
        "log-softmax along a middle axis",
        lambda x: ops.log_softmax(x, 1),
        lambda x: np.moveaxis(log_softmax(np.moveaxis(x, 1, -1)), -1, 1),
        [(2, 3, 4, 5)],
    ),
    Case("log-softmax, wide", ops.log_softmax, log_softmax, [(2, 3, 700)]),
    Case(
        "log-softmax, large scores",
        lambda x: ops.log_softmax(x * 512),
        lambda x: log_softmax(x * 512),
        [(5, 7)],
    ),
    *(order(*settings) for settings in [(KEY, 1, 0), (KEY, 101, 0), (KEY, 2**33, 0)]),
    *(order(*settings) for settings in [(None, 101, 0), (KEY, 101, 900)]),
    *(gather(dtype) for dtype in ["uint8", "int8", "int16", "uint16", "int32", "int64"]),
    *(take(*sizes) for sizes in [((37, 8), 0, (5, 9)), ((3,), 0, (40,)), ((700, 3), 0, (2,))]),
    *(take(*sizes) for sizes in [((3, 5, 2, 4), 1, (11,)), ((2, 3, 5), 2, (2, 4))]),
    overlapping_slices(),
    *(replace_rows(first) for first in (0, 3, 6)),
    *(crop(*sizes) for sizes in [((3, 2, 17, 19), (9, 14)), ((3, 5, 4), (5, 4))]),
    crop((3, 2, 5, 6), (6, 5), pad=2),
    *(transpose(*sizes) for sizes in [((5, 7), 0, 1), ((2, 3, 4, 5), 1, 2), ((2, 3, 4, 5), 1, 3)]),
    *(
        cut_and_join(*sizes)
        for sizes in [((3, 7), 1, 2, 3), ((2, 3, 8), 1, 0, 1), ((5, 2, 12), 2, 4, 8)]
    ),
    *(pool(kind, *sizes) for kind in ("max", "average") for sizes in POOLS),
    Case(
        "convolution",
        lambda x, filters: windows.convolve(x, filters, WINDOW),
        lambda x, filters: convolved(x, filters, WINDOW)[0],
        [(3, 9, 7, 4), (6, 3, 2, 2)],
    ),
    sweeps(None),
    sweeps((KEY, KEY // 2)),
]
