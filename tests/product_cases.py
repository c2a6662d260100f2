"""Matrix products of odd sizes, with the values that make the C kernels change their method."""

from pathlib import Path

import numpy as np

from mininet.compiler import ops

GCC_WITH_AMX_IN_C = f"gcc -include {Path(__file__).parent / 'backends/native/amx_in_c.h'}"


def _mixed(draw, shape):
    """Bits, but with one other value, which the last row has in its last column."""
    x = draw.integers(2, size=shape).astype(float)
    x[-1, -1] = 0.5
    return x


VALUES = {
    "dense": lambda draw, shape: draw.normal(size=shape),
    "zeros": lambda draw, shape: np.zeros(shape),
    "sparse": lambda draw, shape: draw.normal(size=shape) * (draw.random(shape) < 0.1),
    "one-hot": lambda draw, shape: draw.random(shape) < 0.05,
    "bits": lambda draw, shape: draw.integers(2, size=shape),
    "spins": lambda draw, shape: draw.choice([-1, 1], shape),
    "masked spins": lambda draw, shape: draw.choice([-1, 0, 1], shape),
    "nearly bits": _mixed,
}
# Rows, columns and depth, on both sides of the sizes of a vector, a tile, a word and a block.
SIZES = [(1, 37, 70), (4, 5, 3), (7, 33, 65), (50, 64, 256), (61, 131, 300), (259, 97, 31)]
SIZES += [(37, 49, 2048 + 33), (3, 45, 19)]
GRADIENTS = [(33, 37, 70), (259, 3 * 263, 45), (61, 35, 300), (131, 101, 97), (259, 33, 2048 + 7)]


def products(values, dtype):
    """Each size in each of the four layouts, the arrays by slot, and the results in float64."""
    draw, made, arrays, wanted = np.random.default_rng(0), [], {}, []

    def given(array, transposed):
        arrays[name := str(len(arrays))] = array.T if transposed else array
        return ops.slot(name, arrays[name].shape, np.dtype(dtype))

    for rows, columns, depth in SIZES:
        a = VALUES[values](draw, (rows, depth)).astype("f4").astype(float)
        b = draw.normal(size=(depth, columns)).astype("f4").astype(float)
        for layout in [(False, False), (False, True), (True, False), (True, True)]:
            made.append(ops.matmul(*map(given, (a, b), layout), *layout))
            wanted.append(a @ b)
    # A weight's gradient, which is made in reverse if the layer's input has the better values.
    for rows, columns, depth in GRADIENTS:
        a = draw.normal(size=(rows, depth)).astype("f4").astype(float)
        b = VALUES[values](draw, (depth, columns)).astype("f4").astype(float)
        made.append(ops.matmul(given(a, True), given(b, False), transpose_a=True))
        wanted.append(a @ b)
    return made, arrays, wanted
