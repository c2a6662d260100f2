import ast
import itertools

import numpy as np
import pytest
from emulated_gpu import open_gpu
from helpers import ROOT, backend_for, compute, execute, on_compiled_back_ends, relative_error
from op_cases import CASES, ZERO

from mininet.compiler import ops, slices, sweeps, windows
from mininet.compiler.gradients import gradients
from mininet.compiler.rewrite import ancestors

every_case = pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
PRECISIONS = {"float64": 1e-12, "float32": 2e-5}


# The ops that no layer emits, or that need several ranks, and the test file that covers each.
TESTED_ELSEWHERE = {
    "Fused": "test_planner.py",
    "AllReduce": "test_all_reduce.py",
    "SmallProducts": "test_planner.py",
    **dict.fromkeys(["MarkedSweeps", "Tiled"], "test_tiled_sweeps.py"),
    **dict.fromkeys(["ResidentSweeps", "PackedWeights"], "test_resident_sweeps.py"),
    **dict.fromkeys(["GroupUpdate", "PaddedProduct"], "test_fused_sweeps.py"),
    **dict.fromkeys(["Magnitudes", "ToFloat16"], "test_fused_sweeps.py"),
    "OneHotArgmax": "test_tiled_sweeps.py",
    "TiledProducts": "test_opencl_kernels.py",
    "FusedSums": "test_fused_sums.py",
    **dict.fromkeys(["CudnnConvolution", "FftConvolution"], "test_convolution.py"),
    **dict.fromkeys(["GemmConvolution", "SpaceToDepth"], "test_convolution.py"),
}


def defined_ops():
    """Found in the source, since some modules can be imported only where there is a GPU."""
    trees = (ast.parse(path.read_text("utf-8")) for path in ROOT.glob("mininet/**/*.py"))
    classes = [x for tree in trees for x in ast.walk(tree) if isinstance(x, ast.ClassDef)]

    def subclasses(name):
        for each in classes:
            if name in (ast.unparse(base).rpartition(".")[2] for base in each.bases):
                yield from [each.name, *subclasses(each.name)]

    return set(subclasses("Op")) - {"MultiOutput", "Composite", "KernelOp"}  # which are abstract


def test_every_op_has_a_case():
    prepared = [case.prepare("float64") for case in CASES]
    used = {x.op for _, _, value, found in prepared for x in ancestors([value, *found.values()])}
    assert defined_ops() == {type(op).__name__ for op in used} | TESTED_ELSEWHERE.keys()
    assert all(any(ROOT.glob(f"tests/**/{name}")) for name in TESTED_ELSEWHERE.values())
    assert set(ops.FUNCTIONS) == {op.function for op in used if isinstance(op, ops.Map)}


@every_case
@pytest.mark.parametrize("dtype", PRECISIONS)
def test_value_matches_numpy(case, dtype):
    arrays, slots, output, _ = case.prepare(dtype)
    inputs = [arrays[ops.slot_name(slot)] for slot in slots]
    wanted = case.reference(*(x.astype(float) if x.dtype.kind == "f" else x for x in inputs))
    (found,) = compute([output], arrays)
    assert found.shape == np.shape(wanted)
    assert relative_error(found, np.asarray(wanted, float)) <= PRECISIONS[dtype]


@every_case
def test_gradient_matches_finite_differences(case):
    arrays, slots, output, found = case.prepare("float64")
    found = dict(zip(found, compute([*found.values(), output], arrays), strict=False))
    draw, step = np.random.default_rng(1), 1e-6
    for slot in (slot for slot in slots if slot.dtype.kind == "f"):
        name, direction = ops.slot_name(slot), draw.normal(size=slot.shape)
        ahead, behind = (
            compute([output], arrays | {name: arrays[name] + sign * step * direction})[0]
            for sign in (1, -1)
        )
        slope = ((ahead - behind) * arrays["seed"]).sum() / (2 * step) * case.gradient_factor
        assert (found.get(slot, 0) * direction).sum() == pytest.approx(slope, rel=1e-6, abs=1e-7)
        assert slot not in found or found[slot].shape == slot.shape


@every_case
@on_compiled_back_ends(["float64", "float32"], "tf32")
def test_kernels_match_the_reference(case, device, precision):
    tf32 = precision == "tf32"
    arrays, _, output, found = case.prepare("float32" if tf32 else precision)
    values = [output, *found.values()]
    products = ops.Matmul | ops.BatchedMatmul | sweeps.Sweeps | windows.Convolution
    multiplies = any(isinstance(x.op, products) for x in ancestors(values))
    # TF32 keeps 10 bits of each operand.
    tolerance = 2e-3 if tf32 and multiplies else PRECISIONS["float32" if tf32 else precision]
    made = compute(values, arrays, backend_for(device, tf32))
    for found, wanted in zip(made, compute(values, arrays), strict=True):
        if wanted.dtype.kind != "f" or case.name.startswith("uniform"):
            np.testing.assert_array_equal(found, wanted)
        assert relative_error(found, wanted) <= tolerance


@pytest.mark.parametrize("bad", [np.nan, np.inf, -np.inf])
@pytest.mark.parametrize("device", ["numpy", "cpu", pytest.param("cuda", marks=pytest.mark.gpu)])
def test_watch_keeps_the_lowest_mark(device, bad):
    x, flag = ops.slot("x", (3, 300), np.dtype("float32")), ops.slot("flag", (), ops.INT)
    fine = ops.watch(ops.apply("less", x, 0), ZERO, 1, flag)
    worse = ops.watch(ops.watch(x + fine, ZERO + 100, 2, flag), ZERO + 100, 3, flag)
    array = np.ones(x.shape)
    array[2, 299] = bad
    assert execute({x: worse}, {"x": array, "flag": 999}, backend_for(device))["flag"] == 102
    assert execute({x: worse}, {"x": array, "flag": 50}, backend_for(device))["flag"] == 50


def test_rows_meet_only_in_marked_ops():
    from mininet.compiler.batch import Batch

    for size in (1, 4):
        x = ops.slot("x", (size, 3), ops.DOUBLE, rows=True)
        weight, bias = ops.slot("w", (2, 3), ops.DOUBLE), ops.slot("b", (2,), ops.DOUBLE)
        y = ops.matmul(x, weight, transpose_b=True) + bias
        loss = Batch.for_training(size, 0, ZERO).mean(ops.sum_each_row(y * y))
        found = gradients(loss, [weight, bias])
        assert not any(value.rows for value in [loss, *found.values()])
        for value in ancestors([loss, *found.values()]):
            assert value.sums_rows == (not value.rows and any(x.rows for x in value.inputs))


@pytest.mark.parametrize(
    "case",
    [x for x in CASES if " along " in x.name or "matmuls 1x7" in x.name],
    ids=lambda x: x.name,
)
def test_the_gpus_gathers_and_batched_products_match_when_emulated(case):
    arrays, _, output, found = case.prepare("float32")
    values = [output, *found.values()]
    made = compute(values, arrays, open_gpu("emulated"))
    for own, wanted in zip(made, compute(values, arrays), strict=True):
        assert relative_error(own, wanted) <= PRECISIONS["float32"]


def test_permute_reaches_every_order():
    array = np.random.default_rng(0).normal(size=(2, 3, 1, 4, 5))
    x = ops.slot("x", array.shape, array.dtype)
    orders = list(itertools.permutations(range(5)))
    found = compute([ops.permute(x, order) for order in orders], {"x": array})
    for made, order in zip(found, orders, strict=True):
        np.testing.assert_array_equal(made, array.transpose(order))


def test_the_gradient_of_many_slices_is_no_larger_than_their_value():
    x = ops.slot("x", (4, 200, 8), ops.DOUBLE, rows=True)
    state = ops.constant(0, x.dtype, (4, 1, 8), rows=True)
    for step in range(200):
        state = ops.apply("tanh", state + slices.cut(x, 1, step, 1))
    (found,) = gradients(state, [x]).values()
    assert [y for y in ancestors([found]) if y.size == x.size] == [x, found]
