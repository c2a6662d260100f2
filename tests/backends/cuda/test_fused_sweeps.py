"""Sweeps of one kernel for each group, on float16 states, against the plain op list."""

from dataclasses import replace

import numpy as np
import pytest
from emulated_gpu import on_any_gpu, open_gpu
from helpers import (
    as_outputs,
    assert_same_bits,
    backend_for,
    compile_kernels,
    compute,
    execute,
    options_for,
    plain,
    relative_error,
)
from sweep_cases import CASES, SINGLE, Case

from mininet.backends.cuda import float16_products, fused_sweeps, tilings
from mininet.backends.cuda.float16 import Magnitudes, PaddedProduct, ToFloat16
from mininet.backends.cuda.group_update import GroupUpdate
from mininet.backends.cuda.launches import module_source
from mininet.backends.cuda.planner import CudaPlanner
from mininet.backends.cuda.tilings import TILINGS, staged
from mininet.boltzmann.units import (
    Binary,
    Categorical,
    Gaussian,
    NoisyRelu,
    Rectified,
    ReplicatedSoftmax,
    Spin,
)
from mininet.compiler import ops
from mininet.compiler.program import compile_program
from mininet.compiler.rewrite import substitute
from mininet.compiler.sweeps import Edge

DEEP = (Edge(1, 0), Edge(0, 2))
UNITS = {
    "letters": Case(35, (37, 7 * 21), units=(Binary(), Categorical(21)), count=2),
    "sites on both sides": Case(9, (69, 70), units=(Categorical(3), Categorical(5)), extras=True),
    "widest site": Case(5, (256, 9), units=(Categorical(128), Spin())),
    "gaussian": Case(19, (33, 131), units=(Binary(), Gaussian()), extras=True),
    "rectified": Case(7, (17, 9), units=(Rectified(), Binary())),
    "noisy relu": Case(7, (17, 9), units=(NoisyRelu(), Gaussian())),
    "mixed senders": Case(33, (45, 67, 30), DEEP, (Spin(), Gaussian(), Categorical(10))),
    "a chain of groups": Case(3, (3, 4, 5), (Edge(0, 1), Edge(1, 2))),
    "a group with no neighbour": Case(3, (3, 4, 5)),
}
EVERY = {"-".join(map(str, x.sizes)): x for x in CASES[:7]} | UNITS
both_kinds = pytest.mark.parametrize("sampling", [False, True], ids=["mean field", "chains"])


@pytest.fixture
def at_any_size(monkeypatch):
    monkeypatch.setattr(fused_sweeps, "LEAST_WORK", 0)


def taken(values, planner):
    launches = compile_program(as_outputs(values), planner).launches
    return [x.op for x in launches if isinstance(x.op, GroupUpdate)]


def planner_for(capability=(8, 6), **options):
    return CudaPlanner(capability, options_for(**{"tf32": True} | options))


def check(case, sampling, backend):
    """Discrete samples must be equal, since the cases' fields are exact in float16 too."""
    values, arrays = case.build(sampling)
    updates = taken(values, backend)
    assert updates
    exact = sampling and all(np.isfinite(x.bounds).all() for x in case.units)
    for state, wanted in zip(
        compute(values, arrays, backend), compute(values, arrays), strict=True
    ):
        if exact:
            np.testing.assert_array_equal(state, wanted)
        elif sampling:  # rounding may flip a draw, which spoils that row
            assert np.isclose(state, wanted, 1e-2, 1e-2).all(axis=1).mean() > 0.85
        else:
            assert relative_error(state, wanted) < 1e-3
    return updates


@on_any_gpu
@both_kinds
@pytest.mark.parametrize("case", EVERY.values(), ids=EVERY)
def test_states_equal_those_of_the_plain_list(at_any_size, gpu, case, sampling):
    check(case, sampling, open_gpu(gpu, tf32=True))


@on_any_gpu
@pytest.mark.parametrize(
    "tiling", [*TILINGS, None], ids=lambda x: "x".join(map(str, (x or "-")[:2]))
)
def test_every_tiling_and_cublas(at_any_size, gpu, monkeypatch, tiling):
    backend = open_gpu(gpu, tf32=True)
    if tiling and tiling.shared_bytes > backend.chip.shared_bytes:
        pytest.skip("this card has too little shared memory")

    def forced(shape, site, depths, chip):
        return tiling and staged(tiling, sum(depths), chip)

    monkeypatch.setattr(tilings, "choose_tiling", forced)
    case = Case(131, (133, 19 * 21, 30), DEEP, (Spin(), Categorical(21), Binary()), True, count=1)
    assert {x.products > 0 for x in check(case, True, backend)} == {bool(tiling)}


@pytest.mark.gpu
@pytest.mark.parametrize("case", [UNITS["mixed senders"], Case(301, (1201, 333))], ids=["3", "2"])
def test_turings_instructions_on_any_card(at_any_size, monkeypatch, case):
    """Turing has a smaller mma, no asynchronous copies and less shared memory."""
    as_turing = "#undef __CUDA_ARCH__\n#define __CUDA_ARCH__ 750\n"
    target = "mininet.backends.cuda.backend.module_source"
    monkeypatch.setattr(target, lambda steps: as_turing + module_source(steps))
    backend = open_gpu("cuda", tf32=True)
    backend.chip = replace(backend.chip, capability=(7, 5))
    assert any(x.products for x in check(case, True, backend))


@pytest.mark.gpu
@both_kinds
@pytest.mark.parametrize(
    "case",
    [
        Case(2003, (201, 805)),
        Case(499, (997, 10_007), count=2),
        Case(1001, (503, 301 * 21), units=(Binary(), Categorical(21)), count=2),
        Case(1000, (500, 784, 1000), DEEP),
    ],
    ids=lambda x: str(x.sizes),
)
def test_large_machines(case, sampling):
    """Among millions of draws, a few fall within rounding of their threshold."""
    values, arrays = case.build(sampling)
    found, again = (compute(values, arrays, open_gpu("cuda", tf32=True)) for _ in range(2))
    assert_same_bits(dict(enumerate(found)), dict(enumerate(again)))
    for state, wanted in zip(found, compute(values, arrays), strict=True):
        if sampling:
            assert (state == wanted).all(axis=1).mean() > 0.98
        else:
            assert relative_error(state, wanted) < 1e-3


@pytest.mark.parametrize(
    "path",
    ["emulated", *(pytest.param(x, marks=pytest.mark.gpu) for x in ("cuda", "cublas", "usual"))],
)
def test_weights_beyond_float16s_range(at_any_size, monkeypatch, path):
    """One edge's weights are 2**24 times the other's. "usual" may keep them resident."""
    if path == "cublas":
        monkeypatch.setattr(tilings, "choose_tiling", lambda *_: None)
    values, arrays = Case(9, (21, 70, 40), DEEP).build(sampling=True)
    (name,) = (name for name, x in arrays.items() if x.shape == (21, 70))
    arrays[name] *= 2.0**24
    gpu = "emulated" if path == "emulated" else "cuda"
    backend = backend_for(gpu, tf32=True) if path == "usual" else open_gpu(gpu, tf32=True)
    for state, wanted in zip(
        compute(values, arrays, backend), compute(values, arrays), strict=True
    ):
        np.testing.assert_array_equal(state, wanted)


@on_any_gpu
@pytest.mark.parametrize("cublas", [False, True])
@pytest.mark.parametrize("tied", [False, True])
def test_gaussian_states_beyond_float16s_range(at_any_size, gpu, monkeypatch, cublas, tied):
    if cublas:
        monkeypatch.setattr(tilings, "choose_tiling", lambda *_: None)
    case = Case(5, (9, 11, 7), DEEP, (Binary(), Gaussian(), Spin()), extras=tied)
    values, arrays = case.build(sampling=False)
    (name,) = (name for name, x in arrays.items() if x.shape == (11,))
    arrays[name] *= 1e6
    found = compute(values, arrays, open_gpu(gpu, tf32=True))
    assert max(map(relative_error, found, compute(values, arrays))) < 1e-3


@on_any_gpu
def test_sweeps_may_start_from_a_constant(at_any_size, gpu):
    values, arrays = Case(5, (9, 11), units=(Binary(), Gaussian())).build(sampling=False)
    whole = values[0].inputs[0]
    start = whole.op.named(whole.inputs).groups[1].state
    values = list(substitute(values, {start: ops.constant(0.5, SINGLE, (5, 11), True)}).values())
    found = compute(values, arrays, open_gpu(gpu, tf32=True))
    assert max(map(relative_error, found, compute(values, arrays))) < 1e-3


@on_any_gpu
def test_a_deep_product_is_made_in_parts(at_any_size, gpu, monkeypatch):
    monkeypatch.setattr(tilings, "choose_tiling", lambda *_: None)
    case, backend = Case(7, (1031, 2101), count=1), open_gpu(gpu, tf32=True)
    launches = compile_program(as_outputs(case.build(True)[0]), backend).launches
    assert [x.outputs[0].shape[0] for x in launches if isinstance(x.op, PaddedProduct)] == [4, 2]
    check(case, True, backend)


@on_any_gpu
@pytest.mark.parametrize("size", [1e-9, 1, 1e9])
def test_the_products_around_the_sweeps(at_any_size, gpu, monkeypatch, size):
    """Rows of any size are scaled into float16's range. The sweeps' states need no conversion."""
    monkeypatch.setattr(float16_products, "WORTH_CONVERTING", 0)
    (visible, hidden), arrays = Case(19, (37, 13)).build(sampling=True)
    weight, data = hidden.inputs[0].inputs[-1], ops.slot("data", visible.shape, SINGLE, rows=True)
    arrays["data"] = size * np.random.default_rng(0).normal(size=data.shape)
    field = ops.matmul(data, weight, transpose_b=True)
    products = [field, ops.matmul(field, weight), ops.matmul(visible, weight, transpose_b=True)]
    products += [ops.matmul(x, visible, transpose_a=True) for x in (field, hidden)]
    backend = open_gpu(gpu, tf32=True)
    kinds = [type(x.op) for x in compile_program(as_outputs(products), backend).launches]
    assert (kinds.count(PaddedProduct), kinds.count(ops.Matmul)) == (5, 0)
    found = compute(products, arrays, backend)
    assert max(map(relative_error, found, compute(products, arrays))) < 1e-3


@on_any_gpu
@pytest.mark.parametrize("width", [137, 70], ids=["down", "up"])
def test_cublas_and_our_kernel_share_one_conversion(at_any_size, gpu, monkeypatch, width):
    choose = tilings.choose_tiling
    monkeypatch.setattr(
        tilings, "choose_tiling", lambda x, *rest: None if x[1] == width else choose(x, *rest)
    )
    case, backend = Case(19, (137, 70)), open_gpu(gpu, tf32=True)
    launches = compile_program(as_outputs(case.build(True)[0]), backend).launches
    assert any(isinstance(x.op, PaddedProduct) for x in launches)
    assert sum(isinstance(x.op, ToFloat16) and len(x.inputs) > 1 for x in launches) == 1
    check(case, True, backend)


@on_any_gpu
@pytest.mark.parametrize("cublas", [False, True])
@pytest.mark.parametrize("source", ["bytes", "tiny", "huge", "chains", "huge chains"])
def test_hidden_means_take_one_kernel(at_any_size, gpu, monkeypatch, source, cublas):
    monkeypatch.setattr(float16_products, "WORTH_CONVERTING", 0)
    if cublas:
        monkeypatch.setattr(tilings, "choose_tiling", lambda *_: None)
    units = (Gaussian() if source == "huge chains" else Binary(), Binary())
    (rows, hidden), arrays = Case(19, (37, 13), units=units, count=1).build(sampling=False)
    weight, draw = hidden.inputs[0].inputs[-1], np.random.default_rng(0)
    size = {"tiny": 1e-9, "huge": 1e9, "huge chains": 1e6}.get(source, 1)
    if source == "bytes":
        arrays["data"] = draw.integers(256, size=rows.shape, dtype=np.uint8)
        rows = ops.cast(ops.slot("data", rows.shape, arrays["data"].dtype, True), SINGLE) * 0.004
    elif source == "huge chains":
        (name,) = (name for name, x in arrays.items() if x.shape == (19, 37) and x.min() < 0)
        arrays[name] *= size
    elif source != "chains":
        arrays["data"] = size * draw.normal(size=rows.shape)
        rows = ops.slot("data", rows.shape, SINGLE, rows=True)
    means = ops.apply("sigmoid", ops.matmul(rows, weight, transpose_b=True) * (1 / size) + 0.3)
    values, backend = [hidden, means, ops.matmul(means, rows, True)], open_gpu(gpu, tf32=True)
    assert len(taken(values, backend)) == len(taken([hidden], backend)) + 1
    if source == "bytes":
        launches = compile_program(as_outputs(values), backend).launches
        assert [x.inputs[0].shape for x in launches if x.op == Magnitudes()] == [weight.shape]
    found = compute(values, arrays, backend)
    assert max(map(relative_error, found, compute(values, arrays))) < 1e-3


@on_any_gpu
@pytest.mark.parametrize("precision", ["tf32", "bfloat16"])
def test_chains_advance_in_place_with_one_group_unread(at_any_size, gpu, precision):
    values, arrays = replace(CASES[4], sizes=(50, 71, 19)).build(sampling=True)
    whole = values[0].inputs[0]
    starts = [own.state for own in whole.op.named(whole.inputs).groups]
    updates = dict(zip(starts[1:], values[1:], strict=True))
    backends = open_gpu(gpu, **{precision: True}), plain()
    assert_same_bits(*(execute(updates, arrays, x, repeat=3) for x in backends))


def test_unbounded_states_may_come_in_bfloat16(at_any_size):
    values, _ = Case(5, (9, 11), units=(Binary(), Gaussian())).build(sampling=True)
    whole = values[0].inputs[0]
    given = whole.op.named(whole.inputs)
    start = ops.matmul(given.groups[0].state, given.weights[0], transpose_b=True)
    values = list(substitute(values, {given.groups[1].state: start}).values())
    planner = planner_for(tf32=False, bfloat16=True)
    assert taken(values, planner)
    compile_kernels([compile_program(as_outputs(values), planner)], 86)


@pytest.mark.parametrize("capability", [(7, 5), (8, 6), (9, 0)])
def test_the_kernels_compile_and_fit_the_cards_shared_memory(at_any_size, capability):
    planner = planner_for(capability)
    planner.fast_paths = [fused_sweeps.fuse_sweeps]
    cases = [*UNITS.values(), Case(4001, (1500, 900), count=1), Case(500, (999, 20_001), count=1)]
    built = [case.build(sampling=n % 3 < 2)[0] for n, case in enumerate(cases)]
    updates = [x for values in built for x in taken(values, planner)]
    assert max(x.tiling.shared_bytes for x in updates) <= planner.chip.shared_bytes
    programs = [compile_program(as_outputs(values), planner) for values in built]
    compile_kernels(programs, capability[0] * 10 + capability[1])


@pytest.mark.parametrize(
    ("changes", "options"),
    [
        ({"rows": 100}, {}),
        ({"units": (Binary(), ReplicatedSoftmax().with_operands(ops.constant(1, SINGLE)))}, {}),
        ({"sizes": (6, 129), "units": (Binary(), Categorical(129))}, {}),
        ({"sizes": (3, 4, 5), "edges": (Edge(1, 0, 2), Edge(2, 0))}, {}),
        ({}, {"tf32": False}),
        ({}, {"capability": (7, 0)}),
    ],
    ids=str,
)
def test_the_rest_take_the_plain_ops(changes, options):
    case = Case(200, (6, 5))
    assert taken(case.build(sampling=True)[0], planner_for())
    assert not taken(replace(case, **changes).build(sampling=True)[0], planner_for(**options))
