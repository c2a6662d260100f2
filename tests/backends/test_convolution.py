"""Each algorithm in all three directions, against float64."""

from dataclasses import replace

import numpy as np
import pytest
from convolution_cases import (
    ALGORITHMS,
    TOLERANCES,
    axis,
    check,
    every_shape,
    random_shape,
    three_directions,
)
from helpers import (
    as_outputs,
    assert_same_bits,
    backend_for,
    compute,
    execute,
    in_eighths,
    options_for,
    relative_error,
)

from mininet.backends.base import UnsuitableAlgorithm
from mininet.backends.cuda.planner import CudaPlanner
from mininet.backends.cuda.space_to_depth import MAX_CHANNELS
from mininet.compiler import ops, windows
from mininet.compiler.gradients import gradients
from mininet.compiler.program import compile_program
from mininet.compiler.windows import Convolution
from mininet.schema.sizes import parse_size


@every_shape
@pytest.mark.parametrize("precision", ["float64", "float32"])
@pytest.mark.parametrize("device", ["numpy", "cpu"])
def test_on_the_cpu(op, precision, device):
    check(op, precision, device)


@pytest.mark.gpu
@every_shape
@pytest.mark.parametrize("algorithm", ALGORITHMS)
@pytest.mark.parametrize("precision", TOLERANCES)
def test_on_a_gpu(op, algorithm, precision):
    check(op, precision, "cuda", algorithm)


@pytest.mark.gpu
@pytest.mark.parametrize(("algorithm", "workspace"), [("GEMM", 150_000), ("FFT", 200_000)])
@pytest.mark.parametrize("precision", ["float64", "bfloat16"])
def test_ragged_chunks_fit_the_workspace(algorithm, workspace, precision):
    op = Convolution("maps", (axis(11, 3, pad=1), axis(12, 3, stride=2)), 23, 2, 4, 13)
    for made in check(op, precision, "cuda", algorithm, workspace):
        assert made.workspace <= workspace
        if algorithm == "FFT":
            assert op.rows % made.row_chunk and op.filters % made.filter_chunk
        else:
            assert op.rows % made.chunk


@pytest.mark.gpu
def test_nondeterministic_engines_are_right_too():
    op = Convolution("maps", (axis(64, 3, pad=1), axis(64, 3, pad=1)), 16, 1, 3, 64)
    assert check(op, "tf32", "cuda", "CUDNN", deterministic=False)


def shallow_shape(seed):
    op = random_shape(seed)
    window = (replace(x, taps=(x.taps - 1) * x.dilation + 1, dilation=1) for x in op.window)
    return replace(op, window=tuple(window), groups=1, channels=1 + seed % 4)


FIRST_LAYERS = [(39, 11, 4, 2), (37, 7, 2, 3), (13, 3, 1, 1), (19, 11, 1, 0), (20, 2, 4, 0)]
SHALLOW = [Convolution("maps", (axis(*x), axis(*x)), 3, 1, 3, 7) for x in FIRST_LAYERS]
SHALLOW += [op for op in map(shallow_shape, range(16)) if op.patch > MAX_CHANNELS]


@pytest.mark.gpu
@pytest.mark.parametrize("op", SHALLOW, ids=map(str, range(len(SHALLOW))))
@pytest.mark.parametrize("precision", ["tf32", "bfloat16"])
def test_few_channels_are_deepened(op, precision):
    for made in check(op, precision, "cuda"):
        assert made.channels > MAX_CHANNELS


@pytest.mark.gpu
def test_channels_first_arrays_are_deepened_as_they_lie():
    op, draw = SHALLOW[0], np.random.default_rng(0)
    arrays = {x: draw.normal(size=np.take(op.shape(x), [0, 3, 1, 2])) for x in op.operands}
    slots = (ops.slot(name, x.shape, np.dtype("f4")) for name, x in arrays.items())
    maps, backend = (
        windows.convolve(*map(ops.channels_last, slots), op.window),
        backend_for("cuda", True),
    )
    launches = compile_program(as_outputs([maps]), backend).launches
    assert not any(isinstance(x.op, ops.Transpose) for x in launches)
    (found,), (wanted,) = compute([maps], arrays, backend), compute([maps], arrays)
    assert relative_error(found, wanted) <= TOLERANCES["tf32"]


@pytest.mark.parametrize(
    ("number", "taps", "channels"), [(0, 9, 48), (1, 4, 44), (2, 1, 28), (3, 11, 36)]
)
def test_deepening_repeats_as_few_pixels_as_give_enough_channels(number, taps, channels):
    made = planned(SHALLOW[number])
    assert (made.patch // made.channels, made.channels) == (taps, channels)
    assert planned(SHALLOW[number], "CUDNN").channels == 3


def layer_with_bias_and_relu(algorithm):
    op = Convolution("maps", (axis(14, 3, pad=1), axis(14, 3, pad=1)), 8, 1, 32, 64)
    draw, dtype = np.random.default_rng(0), np.dtype("f4")
    shapes = {role: op.shape(role) for role in windows.ROLES} | {"bias": (64,)}
    arrays = {name: in_eighths(draw.normal(size=shape)) for name, shape in shapes.items()}
    x, w, seed, b = (ops.slot(n, s, dtype, rows=n in ("images", "maps")) for n, s in shapes.items())
    y = ops.apply("maximum", windows.convolve(x, w, op.window, algorithm) + b, 0)
    return as_outputs([y, *gradients(y, [x, w, b], seed).values()]), arrays


@pytest.mark.gpu
@pytest.mark.parametrize("precision", ["tf32", "bfloat16"])
def test_cudnn_takes_the_bias_and_the_relu(precision):
    updates, arrays = layer_with_bias_and_relu("CUDNN")
    backend = backend_for("cuda", True, None, bfloat16=precision == "bfloat16")
    if "CUDNN" not in backend.convolution_algorithms():
        pytest.skip("this machine lacks cuDNN")
    assert any(getattr(x.op, "relu", False) for x in compile_program(updates, backend).launches)
    found, wanted = (
        execute(updates, arrays, backend),
        execute(updates, arrays, backend_for("numpy")),
    )
    for name in wanted:
        assert relative_error(found[name], wanted[name]) <= TOLERANCES[precision], name


@pytest.mark.gpu
@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_reruns_give_equal_bits(algorithm):
    op = Convolution("maps", (axis(28, 3, pad=1), axis(28, 3, pad=1)), 32, 1, 16, 32)
    values, arrays, _ = three_directions(op, "f4", algorithm)
    first, second = (
        execute(as_outputs(values), arrays, backend_for("cuda", True, None)) for _ in range(2)
    )
    assert_same_bits(first, second)


def planned(op, algorithm="AUTO", dtype="f4", capability=(9, 0), **options):
    images, filters = (ops.slot(role, op.shape(role), np.dtype(dtype)) for role in op.operands)
    maps = windows.convolve(images, filters, op.window, algorithm)
    planner = CudaPlanner(capability, options_for(True, **options))
    launches = compile_program(as_outputs([maps]), planner).launches
    return next(x.op for x in launches if isinstance(x.op, Convolution))


@pytest.mark.parametrize(
    ("side", "taps", "settings", "wanted"),
    [
        (32, 3, {}, "CUDNN"),
        (32, 3, {"dtype": "f8"}, "GEMM"),
        (32, 9, {}, "FFT"),
        (32, 9, {"workspace": 16 << 20}, "CUDNN"),
        (20, 5, {}, "CUDNN"),
        (20, 5, {"capability": (7, 5)}, "FFT"),
    ],
)
def test_the_default_goes_by_shape_card_and_workspace(side, taps, settings, wanted):
    op = Convolution("maps", (axis(side, taps), axis(side, taps)), 128, 1, 128, 128)
    assert type(planned(op, **settings)) is ALGORITHMS[wanted]


def test_a_pinned_fft_that_cannot_fit_names_a_workspace_that_does():
    op = Convolution("maps", (axis(64, 9), axis(64, 9)), 128, 1, 64, 128)
    with pytest.raises(
        UnsuitableAlgorithm, match=r'algorithm: FFT.* Set `workspace: "(.*)"`'
    ) as refusal:
        planned(op, "FFT", workspace=1 << 20)
    room = parse_size(str(refusal.value).split('"')[-2])
    assert planned(op, "FFT", workspace=room).workspace <= room
