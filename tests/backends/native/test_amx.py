"""Products on Intel's matrix units: on the real ones if there are any, and otherwise in plain C."""

import json
import shutil
import sys
from dataclasses import replace
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
from helpers import (
    DBM,
    as_outputs,
    assert_same_bits,
    backend_for,
    compute,
    datasets,
    execute,
    fit,
    in_eighths,
    plain,
    relative_error,
)
from product_cases import GCC_WITH_AMX_IN_C, VALUES, products
from sweep_cases import Case

from mininet.backends import host
from mininet.backends.native import amx, amx_products, sweeps, threads
from mininet.boltzmann.units import Binary, Categorical, Gaussian, Spin
from mininet.compiler import ops
from mininet.compiler.program import compile_program
from mininet.compiler.sweeps import Edge

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or not shutil.which("gcc"), reason="needs Linux and gcc"
)


@cache
def has_real_units():
    return "AMX" in backend_for("cpu", tf32=True).description


@pytest.fixture(autouse=True)
def even_for_small_work(monkeypatch):
    if not has_real_units():
        monkeypatch.setenv("CC", GCC_WITH_AMX_IN_C)
    monkeypatch.setattr(host, "threads", lambda ranks: 3)
    monkeypatch.setattr(threads, "_LEAST_PART", 1)
    monkeypatch.setattr(threads, "_PART_IN_TILE", 1)
    monkeypatch.setattr(amx, "LEAST_ROWS", 1)
    monkeypatch.setattr(amx_products, "LEAST_SIDE", 1)


def on_amx(values, arrays):
    return compute(values, arrays, backend_for("cpu", tf32=True))


def kernels_of(values, backend):
    launches = compile_program(as_outputs(values), backend).launches
    return [code.name for job in backend._jobs(launches) for code in job.codes()]


def product_of(states, weights, gradient=False):
    """Return states @ weights, and its arrays. A gradient makes the transpose."""
    arrays = {"a": weights, "b": states.T} if gradient else {"a": states, "b": weights}
    a, b = (ops.slot(name, x.shape, np.dtype("f4")) for name, x in arrays.items())
    return [ops.matmul(a, b, transpose_a=gradient)], arrays


@pytest.mark.parametrize("values", VALUES)
@pytest.mark.parametrize("count", [1, 3])
def test_products_of_any_values_equal_numpy(monkeypatch, values, count):
    monkeypatch.setattr(host, "threads", lambda ranks: count)
    made, arrays, wanted = products(values, "float32")
    assert "amx_product" in kernels_of(made, backend_for("cpu", tf32=True))
    for found, right in zip(on_amx(made, arrays), wanted, strict=True):
        assert relative_error(found, right) <= 1e-6


@pytest.mark.parametrize("gradient", [False, True])
def test_each_weight_is_rounded_by_the_largest_of_its_own_column(gradient):
    draw = np.random.default_rng(0)
    weights = (draw.normal(size=(101, 45)) * np.geomspace(1e-25, 50, 45)).astype("f4")
    weights[:, :3] = draw.choice([-1, 1], (101, 3)) * [np.nextafter(np.float32(2), 0), 1.98, 255.9]
    (found,) = on_amx(*product_of(np.eye(101), weights, gradient))
    error = abs((found.T if gradient else found) - weights).max(0) / abs(weights).max(0)
    assert error.max() <= 1.02 * 2**-23
    assert error[3:].min() > 0, "the matrix units were not used"


@pytest.mark.parametrize("gradient", [False, True])
@pytest.mark.parametrize("large", [256, -1e30])
def test_a_large_weight_costs_the_small_ones_no_precision(gradient, large):
    weights = np.random.default_rng(0).normal(size=(101, 45)).astype("f4")
    weights[-1, -1] = large
    (found,) = on_amx(*product_of(np.eye(101), weights, gradient))
    np.testing.assert_array_equal(found.T if gradient else found, weights)


@pytest.mark.parametrize("operand", ["a", "b"])
@pytest.mark.parametrize("bad", [np.nan, np.inf])
def test_a_value_that_is_not_finite_is_not_hidden(operand, bad):
    values, arrays = product_of(np.ones((101, 70)), np.ones((70, 45)))
    arrays[operand][-1, -1] = bad
    assert not np.isfinite(on_amx(values, arrays)[0][-1, -1])


def test_the_longest_sums_do_not_overflow():
    values, arrays = product_of(np.ones((48, 1 << 16)), np.full((1 << 16, 3), -1.97, "f4"))
    assert "amx_product" in kernels_of(values, backend_for("cpu", tf32=True))
    np.testing.assert_allclose(on_amx(values, arrays)[0], -1.97 * (1 << 16), rtol=2e-7)


@pytest.mark.parametrize("gradient", [False, True])
@pytest.mark.parametrize("depth", [16_385, 24_576, 24_577, 50_001])
def test_sums_longer_than_a_threads_scratch_memory_are_made_in_parts(monkeypatch, depth, gradient):
    monkeypatch.setattr(host, "threads", lambda ranks: 1)
    draw = np.random.default_rng(0)
    states, weights = draw.integers(-1, 2, (101, depth)), draw.normal(size=(depth, 19)).astype("f4")
    weights[0, 0] = weights[-1, 1] = 30  # a column's scale must come from all its parts
    values, arrays = product_of(states, weights, gradient)
    monkeypatch.setattr(amx_products, "LEAST_WIDE_ROWS", 1000)
    assert "amx_product" in kernels_of(values, backend_for("cpu", tf32=True))
    (found,) = on_amx(values, arrays)
    assert relative_error(found.T if gradient else found, states @ weights.astype(float)) <= 1e-6
    assert not np.array_equal(found, compute(values, arrays)[0]), "the matrix units were not used"


@pytest.mark.parametrize("gradient", [False, True])
@pytest.mark.parametrize("least", [0, -1], ids=["bits", "spins"])
@pytest.mark.parametrize("depth", [8193, 20_001])
def test_deep_products_are_summed_in_slices_if_there_is_room(monkeypatch, depth, least, gradient):
    draw = np.random.default_rng(0)
    states = draw.integers(least, 2, (101, depth))
    weights = draw.normal(size=(depth, 85)).astype("f4")
    values, arrays = product_of(states, weights, gradient)
    only_operands = amx_products.split_bytes(depth, 85) + amx_products.packed_bytes(101, depth)
    for room, is_sliced in (1 << 26, True), (only_operands + 4096, False):
        monkeypatch.setattr(amx, "MOST_SHARED_BYTES", room)
        kernels = kernels_of(values, backend_for("cpu", tf32=True))
        assert "amx_cells" in kernels and ("amx_slices" in kernels) == is_sliced
        (found,) = on_amx(values, arrays)
        wanted = states @ weights.astype(float)
        assert relative_error(found.T if gradient else found, wanted) <= 1e-6


@pytest.mark.parametrize("odd", [("states", 9), ("states", -1), ("weights", -1)])
def test_an_unsuitable_value_in_any_slice_gets_the_plain_product(odd):
    weights = np.random.default_rng(0).normal(size=(8201, 45))
    given = {"states": np.eye(19, 8201), "weights": weights}
    given[odd[0]][odd[1], 4100 if odd[1] > 0 else -1] = 256
    values, arrays = product_of(**given)
    assert "amx_slices" in kernels_of(values, backend_for("cpu", tf32=True))
    np.testing.assert_array_equal(on_amx(values, arrays)[0], compute(values, arrays)[0])


@pytest.mark.parametrize("gradient", [False, True])
@pytest.mark.parametrize("sign", [1, -1])
def test_every_weight_is_exact_in_its_digits_for_bits_and_for_spins(gradient, sign):
    """The whole multiples of the scale that pass through every pair of high and middle digits."""
    upper = np.arange(-32_440, 32_440).reshape(80, -1)
    weights = (upper * 256 + np.random.default_rng(0).integers(-128, 128, upper.shape)) * 2.0**-22
    (found,) = on_amx(*product_of(np.eye(80) * sign, weights, gradient))
    np.testing.assert_array_equal(found.T if gradient else found, weights * sign)


@pytest.mark.parametrize("gradient", [False, True])
@pytest.mark.parametrize("size", [(130, 201, 197), (300, 131, 45)])
@pytest.mark.parametrize("place", [(0, 0), (65, 100), (-1, -1)])
def test_one_negative_state_among_bits_counts_and_changes_no_other_row(size, place, gradient):
    draw = np.random.default_rng(0)
    states, weights = draw.integers(2, size=size[:2]), draw.normal(size=size[1:]).astype("f4")

    def product():
        (found,) = on_amx(*product_of(states, weights, gradient))
        return found.T if gradient else found

    of_bits = product()
    states[place] = -1
    mixed = product()
    np.testing.assert_allclose(mixed, states @ weights.astype(float), rtol=0, atol=2e-5)
    np.testing.assert_array_equal(*(np.delete(x, place[0], 0) for x in (mixed, of_bits)))


def checked_chains(case):
    """Check the states that they draw and how often they split, and return their kernels."""
    values, arrays = case.build(sampling=True)
    kernels = kernels_of(values, backend_for("cpu", tf32=True))
    assert kernels.count("split_weights") == 2 * len(case.edges)
    for state, wanted in zip(on_amx(values, arrays), compute(values, arrays), strict=True):
        np.testing.assert_allclose(state, wanted, rtol=0, atol=2e-5)
    return kernels


CHAINS = [
    Case(101, (133, 45)),
    Case(101, (70, 33, 65), (Edge(1, 0), Edge(0, 2)), (Spin(), Binary(), Spin()), extras=True),
    Case(101, (63, 37), units=(Categorical(21), Binary())),
    Case(101, (35, 67), units=(Gaussian(), Binary())),
]


@pytest.mark.parametrize("case", CHAINS, ids=lambda case: str(case.sizes))
def test_chains_draw_the_same_states_and_split_each_weight_once_a_direction(case):
    kernels = checked_chains(case)
    assert "run_tiles" in kernels and "product" not in kernels


FEW_CHAINS = [
    Case(17, (133, 101)),
    Case(17, (170, 133, 165), (Edge(1, 0), Edge(0, 2)), (Spin(), Binary(), Spin()), extras=True),
    Case(17, (147, 137), units=(Categorical(21), Binary())),
    Case(16, (135, 167), units=(Gaussian(), Binary())),
]


@pytest.mark.parametrize("case", FEW_CHAINS, ids=lambda case: str(case.sizes))
def test_with_few_chains_the_threads_share_the_panels_of_weights_that_are_split_once(case):
    kernels = checked_chains(case)
    assert "amx_cells" in kernels and not {"run_tiles", "product", "amx_product"} & set(kernels)


@pytest.mark.parametrize("biases", [False, True])
def test_few_chains_advance_in_place(biases):
    values, arrays = replace(FEW_CHAINS[0], biases=biases).build(sampling=True)
    whole = values[0].inputs[0]
    starts = [own.state for own in whole.op.named(whole.inputs).groups]
    updates, backends = (
        dict(zip(starts, values, strict=True)),
        (backend_for("cpu", tf32=True), plain()),
    )
    found, wanted = (execute(updates, arrays, x, repeat=3) for x in backends)
    assert_same_bits({name: found[name] for name in wanted}, wanted)


@pytest.mark.parametrize(
    "case",
    [
        Case(17, (133, 101), count=5, biases=True),
        Case(16, (64, 128), count=5, biases=True),
        Case(131, (701, 650), count=5, biases=True),
        Case(17, (133, 101), (Edge(1, 0, 2, 0.5),), count=5, biases=True),
    ],
    ids=lambda case: str(case.sizes),
)
def test_few_binary_chains_are_drawn_in_the_cells_of_their_products(case):
    assert checked_chains(case).count("amx_draws") >= 7


@pytest.mark.parametrize(
    "case",
    [
        Case(101, (133, 45), count=5, biases=True),
        Case(19, (65, 17), count=5, biases=True),
        Case(1001, (70, 33), count=5, biases=True),  # each queue takes two tiles of many cells
        Case(101, (133, 45), (Edge(1, 0, 2, 0.5),), count=5, biases=True),
    ],
    ids=lambda case: f"{case.rows}-{case.sizes}",
)
def test_binary_chains_in_tiles_are_drawn_in_cells_if_there_is_room(monkeypatch, case):
    kernels = checked_chains(case)
    assert "run_tiles" in kernels and kernels.count("amx_draws") >= 2 * 7
    monkeypatch.setattr(amx, "MOST_SHARED_BYTES", 1000)
    kernels = checked_chains(case)
    assert "amx_product" in kernels and not {"amx_draws", "amx_cells"} & set(kernels)


@pytest.mark.parametrize("rows", [17, 131])
@pytest.mark.parametrize("sizes", [(8201, 257), (257, 8201)])
def test_deep_machines_draw_from_the_sums_of_their_slices(rows, sizes):
    kernels = checked_chains(Case(rows, sizes, count=3, biases=True))
    assert kernels.count("amx_slices") == 3 and ("amx_slices", "amx_draws") in pairwise(kernels)


def test_two_machines_in_the_same_tiles_keep_their_packed_states_apart():
    """The second machine's weights are split, and its states packed, beside the first one's."""
    first, arrays = Case(101, (133, 45), count=5, biases=True).build(sampling=True)
    whole = first[0].inputs[0]
    given = whole.op.named(whole.inputs)
    arrays["other"] = in_eighths(np.random.default_rng(1).normal(size=(45, 133))) / 4
    groups = [own._replace(state=1 - x) for own, x in zip(given.groups, first, strict=True)]
    other = given._replace(groups=groups, weights=[ops.slot("other", (45, 133), first[0].dtype)])
    values = ops.multi_output(replace(whole.op, keys=(21, 22)), other.flat(), like=first)
    kernels = kernels_of(values, backend_for("cpu", tf32=True))
    assert kernels.count("run_tiles") == 1 and kernels.count("amx_draws") >= 4 * 7
    assert_same_bits(*(dict(enumerate(run(values, arrays))) for run in (on_amx, compute)))


@pytest.mark.parametrize(("rows", "hidden"), [(64, 128), (100, 100), (104, 139), (150, 139)])
def test_chains_of_a_narrow_machine_share_cells_if_they_get_no_tiles(monkeypatch, rows, hidden):
    monkeypatch.setattr(host, "threads", lambda ranks: 16)
    kernels = checked_chains(Case(rows, (5381, hidden), biases=True))
    assert "amx_draws" in kernels and not {"run_tiles", "product", "amx_product"} & set(kernels)


@pytest.mark.parametrize(
    ("case", "in_cells"),
    [
        (Case(201, (133, 45), biases=True), True),
        (Case(201, (133, 44), biases=True), False),
        (Case(301, (133, 45), biases=True), False),  # there is no room for their bytes
        (Case(201, (133, 45)), False),
        (Case(201, (133, 45), biases=True, extras=True), False),
        (Case(201, (133, 45), units=(Spin(), Binary()), biases=True), False),
        (Case(201, (45, 133, 45), (Edge(1, 0), Edge(0, 2)), biases=True), False),
    ],
)
def test_many_chains_with_many_weights_keep_their_tiles_unless_cells_can_draw_them(
    monkeypatch, case, in_cells
):
    monkeypatch.setattr(sweeps, "_MANY_WEIGHTS", 133 * 44)
    monkeypatch.setattr(amx_products, "_BAND_BYTES", 1 << 14)
    monkeypatch.setattr(amx, "MOST_SHARED_BYTES", 2 * amx_products.packed_bytes(201, 133))
    kernels = checked_chains(case)
    assert ("amx_draws" in kernels, "run_tiles" in kernels) == (in_cells, not in_cells)


@pytest.mark.parametrize("panels", [1, 2, 5, 100])
def test_cells_give_equal_bits_in_bands_of_any_width(monkeypatch, panels):
    draw = np.random.default_rng(0)
    given = draw.integers(-1, 2, (130, 201)), draw.normal(size=(201, 197)).astype("f4")
    chains = Case(131, (701, 650), biases=True).build(sampling=True)
    for values, arrays in product_of(*given), product_of(*given, gradient=True), chains:
        assert {"amx_cells", "amx_draws"} & set(kernels_of(values, backend_for("cpu", tf32=True)))
        usual = dict(enumerate(on_amx(values, arrays)))
        with monkeypatch.context() as patch:
            patch.setattr(amx_products.Product, "band", panels)
            assert_same_bits(dict(enumerate(on_amx(values, arrays))), usual)


@pytest.mark.parametrize("case", CHAINS, ids=lambda case: str(case.sizes))
def test_a_single_sweep_takes_tiles_only_with_many_chains(monkeypatch, case):
    monkeypatch.setattr(amx, "LEAST_ROWS", case.rows)
    assert "run_tiles" in checked_chains(replace(case, count=1))
    values, _ = replace(case, count=1, rows=case.rows - 1).build(sampling=True)
    assert "run_tiles" not in kernels_of(values, backend_for("cpu", tf32=True))


@pytest.mark.parametrize(
    ("rows", "sizes"), [(17, (133, 101)), (17, (24_601, 49)), (301, (133, 45))]
)
def test_cells_with_a_large_weight_draw_the_same_states(rows, sizes):
    values, arrays = Case(rows, sizes, count=4, biases=True).build(sampling=True)
    arrays[list(arrays)[-1]][[0, -1], [0, -1]] = 300, -300
    assert "amx_draws" in kernels_of(values, backend_for("cpu", tf32=True))
    assert_same_bits(*(dict(enumerate(run(values, arrays))) for run in (on_amx, compute)))


def drawn_on(field_of, count, **given):
    """Draw on from some chains. Return the products, the draws, the states and the arrays."""
    (x, _), arrays = Case(17, (133, 101), biases=True).build(sampling=True)
    weights = ops.slot(name := list(arrays)[-1], arrays[name].shape, x.dtype)
    slots = {name: ops.slot(name, y.shape, x.dtype, y.ndim > 1) for name, y in given.items()}
    clock, made = [ops.slot(name, (), ops.INT) for name in ("step", "first_row")], []
    for n in range(count):
        product = ops.matmul(x, weights, transpose_b=n % 2 == 0)
        draws = ops.uniform(n, *clock, product)
        x = ops.apply("less", draws, ops.apply("sigmoid", field_of(product, **slots)))
        made.append((product, draws, x))
    return *zip(*made, strict=True), arrays | given


def draws_in_cells(values):
    return kernels_of(values, backend_for("cpu", tf32=True)).count("amx_draws")


@pytest.mark.parametrize("kept", ["nothing", "states", "product"])
def test_cells_keep_what_is_read_later(kept):
    made, _, states, arrays = drawn_on(lambda x: x, 8)
    read = {"nothing": [], "states": [states[3]], "product": [made[3]]}[kept]
    total = ops.reduce("sum", states[-1], 0, 2)
    values = [states[-1], *(ops.log_softmax(x * total / 4096) for x in read)]
    assert draws_in_cells(values) >= 7
    for found, wanted in zip(on_amx(values, arrays), compute(values, arrays), strict=True):
        np.testing.assert_allclose(found, wanted, rtol=0, atol=1e-5)


@pytest.mark.parametrize(
    ("field_of", "beta", "in_cells"),
    [
        (lambda x, beta: x * beta, np.array(0.75), True),
        (lambda x, beta: x * -2 * beta, np.array(0.75), True),
        (lambda x, beta: x * beta, np.arange(17).reshape(17, 1) / 8, False),
        (lambda x, beta: beta + x, np.arange(17).reshape(17, 1) / 8, False),
        (lambda x, beta: beta + x, np.array(0.75), False),
        (lambda x, beta: x * x * beta, np.array(0.75), False),
    ],
)
def test_cells_draw_only_from_fields_that_they_know(field_of, beta, in_cells):
    *_, states, arrays = drawn_on(field_of, 8, beta=beta)
    assert draws_in_cells(states[-1:]) - draws_in_cells(states[3:4]) == 4 * in_cells
    np.testing.assert_array_equal(*(run(states[-1:], arrays) for run in (on_amx, compute)))


def drawn_from_biases(biases):
    """Return the states that cells draw when the products add nothing, and the uniform draws."""

    def field_of(x, biases, beta):
        return biases + x * beta if x.shape[1:] == biases.shape else x

    _, draws, states, arrays = drawn_on(field_of, 6, biases=biases, beta=np.array(0.0))
    values = [states[1], states[-1]]
    assert draws_in_cells(values) == draws_in_cells(states[:1]) + 5  # all but the first and last
    return on_amx(values, arrays)[0], compute([draws[1]], arrays)[0].astype(float)


@pytest.mark.parametrize("row", [0, 8, 16])
@pytest.mark.parametrize("margin", [-1e-6, 1e-6])
def test_cells_compare_the_usual_draws_with_probabilities_that_are_right_to_a_millionth(
    row, margin
):
    wanted = drawn_from_biases(np.zeros(133))[1][row] * (1 + margin)
    states, _ = drawn_from_biases(np.log(wanted / (1 - wanted)))
    np.testing.assert_array_equal(states[row], np.full(133, margin > 0))


def test_cells_are_sure_of_units_with_extreme_fields():
    biases = np.resize([20, 89, 200, 1e9, 3e38, np.inf], 133) * np.resize([1, -1, -1, 1, 1], 133)
    np.testing.assert_array_equal(drawn_from_biases(biases)[0], np.tile(biases > 0, (17, 1)))


@pytest.mark.parametrize("gradient", [False, True])
@pytest.mark.parametrize("rows", [16, 17, 96, 97, 193])
def test_sharing_by_panels_and_by_rows_give_equal_bits(monkeypatch, rows, gradient):
    monkeypatch.setattr(amx, "LEAST_SHARE", 1)
    draw = np.random.default_rng(0)
    states, weights = draw.integers(-1, 2, (rows, 201)), draw.normal(size=(201, 197)).astype("f4")
    values, arrays = product_of(states, weights, gradient)
    assert "amx_cells" in kernels_of(values, backend_for("cpu", tf32=True))
    by_panels = on_amx(values, arrays)[0]
    assert relative_error(by_panels.T if gradient else by_panels, states @ weights) <= 1e-6
    monkeypatch.setattr(
        amx, "MOST_SHARED_BYTES", amx_products.split_bytes(201, 197)
    )  # no room for states
    assert "amx_product" in kernels_of(values, backend_for("cpu", tf32=True))
    np.testing.assert_array_equal(by_panels, on_amx(values, arrays)[0])


@pytest.mark.parametrize("gradient", [False, True])
@pytest.mark.parametrize("odd", [("states", 0), ("states", -1), ("weights", 0), ("weights", -1)])
def test_one_unsuitable_value_sends_all_panels_to_the_plain_product(odd, gradient):
    given = {"states": np.eye(99, 101), "weights": np.random.default_rng(0).normal(size=(101, 107))}
    given[odd[0]][odd[1], odd[1]] = 256
    values, arrays = product_of(**given, gradient=gradient)
    assert "amx_cells" in kernels_of(values, backend_for("cpu", tf32=True))
    np.testing.assert_array_equal(on_amx(values, arrays)[0], compute(values, arrays)[0])


def beside_chains(left, weights, upward=False, chains=amx.MANY_CHAINS):
    """Return left @ weights and chains that sample with the same weights, and their arrays."""
    stored = weights.T if upward else weights
    states, arrays = Case(chains, stored.shape[::-1], count=2).build(sampling=True)
    arrays |= {(name := list(arrays)[-1]): stored, "left": left}
    a, b = (ops.slot(x, arrays[x].shape, np.dtype("f4"), x == "left") for x in ("left", name))
    return [ops.matmul(a, b, transpose_b=upward), *states], arrays


@pytest.mark.parametrize("upward", [False, True])
def test_beside_chains_only_small_weights_do_without_their_lowest_digit(upward):
    weights = (np.random.default_rng(0).random((101, 45)) * np.geomspace(1e-9, 3, 45)).astype("f4")
    weights[0, 16], weights[0, 32] = -4, np.nextafter(np.float32(4), 0)
    error = abs(on_amx(*beside_chains(np.eye(101), weights, upward))[0] - weights).max(0)
    part = error / abs(weights).max(0)
    assert part[16:32].max() <= 1.02 * 2**-23
    assert np.r_[part[:16], part[32:]].min() > 2**-17 and part.max() <= 1.02 * 2**-15


def test_beside_fewer_chains_all_weights_keep_their_lowest_digit():
    weights = np.random.default_rng(0).random((101, 45)).astype("f4")
    found = on_amx(*beside_chains(np.eye(101), weights, chains=amx.MANY_CHAINS - 1))[0]
    assert 0 < abs(found - weights).max() <= 2**-23


@pytest.mark.parametrize("upward", [False, True])
@pytest.mark.parametrize(("largest", "bits"), [(3, 13), (100, 21)])
@pytest.mark.parametrize("size", [(18, 3, 1), (101, 45, 133), (307, 129, 17), (49, 5440, 3)])
def test_probabilities_share_the_split_weights_of_the_chains(size, largest, bits, upward):
    draw = np.random.default_rng(0)
    left = draw.random(size[:2]).astype("f4") ** 3
    left[0], left[-1] = 0, 1
    weights = draw.uniform(-largest, largest, size[1:]).astype("f4")
    values, arrays = beside_chains(left, weights, upward)
    assert kernels_of(values, backend_for("cpu", tf32=True)).count("split_weights") == 2
    error = abs(on_amx(values, arrays)[0] - left.astype(float) @ weights)
    assert error.max() <= 2**-bits * largest * size[1] ** 0.5


@pytest.mark.parametrize(("weight", "bits"), [(1, 14), (4, 22)])
def test_a_probability_is_rounded_but_only_beside_chains(weight, bits):
    left, weights = (
        np.geomspace(1e-9, 1, 101 * 45, dtype="f4").reshape(101, 45),
        np.eye(45) * weight,
    )
    found = on_amx(*beside_chains(left, weights))[0] / weight
    assert 0.49 < abs(found - left).max() * 2**bits < 0.51
    np.testing.assert_array_equal(on_amx(*product_of(left, weights))[0] / weight, left)


@pytest.mark.parametrize("other", [-1e-9, 1.001, 1e30, np.nan])
@pytest.mark.parametrize("row", [50, 100])
def test_a_value_that_is_no_probability_is_not_rounded(other, row):
    left = np.full((101, 45), 0.5, "f4")
    left[row, -1] = other
    found = on_amx(*beside_chains(left, np.eye(45)))[0]
    np.testing.assert_array_equal(found[:, -1], left[:, -1])


def test_probabilities_beyond_a_threads_scratch_memory_are_not_rounded():
    left, weights = np.full((101, 5441), 1e-9, "f4"), np.eye(5441, 3)
    np.testing.assert_array_equal(on_amx(*beside_chains(left, weights))[0], left[:, :3])


def test_weights_are_split_again_once_they_have_changed():
    values, arrays = beside_chains(np.eye(101, 45), np.ones((45, 133)))
    weights = values[0].inputs[1]
    updates = as_outputs(values) | {weights: weights * -2}
    found = execute(updates, arrays, backend_for("cpu", tf32=True), reorder=lambda x: [*x, *x])
    for name, wanted in execute(updates, arrays, plain(), repeat=2).items():
        np.testing.assert_array_equal(found[name], wanted)


@pytest.mark.parametrize(("room", "splits"), [(1 << 20, 3), (1000, 2)])
def test_other_products_do_not_spoil_the_split_weights_of_the_chains(monkeypatch, room, splits):
    monkeypatch.setattr(amx, "MOST_SHARED_BYTES", room)
    draw = np.random.default_rng(0)
    weights = in_eighths(draw.normal(size=(45, 133)))
    (first, visible, _), arrays = beside_chains(np.eye(101, 45), weights, chains=101)
    arrays["other"] = draw.integers(-1, 2, (133, 45))
    between = ops.matmul(visible, ops.slot("other", (133, 45), np.dtype("f4")))
    values = [first, ops.matmul(between * 0 + first.inputs[0], first.inputs[1]), between]
    kernels = kernels_of(values, backend_for("cpu", tf32=True))
    assert kernels.count("split_weights") == splits
    assert_same_bits(*(dict(enumerate(run(values, arrays))) for run in (on_amx, compute)))


def test_a_direction_that_is_too_deep_takes_the_plain_product(monkeypatch):
    monkeypatch.setattr(amx_products, "_MOST_DEPTH", 64)  # enough for one direction
    values, arrays = CHAINS[0].build(sampling=True)
    assert {"product", "amx_cells"} <= set(kernels_of(values, backend_for("cpu", tf32=True)))
    for state, wanted in zip(on_amx(values, arrays), compute(values, arrays), strict=True):
        np.testing.assert_array_equal(state, wanted)


def test_only_the_weights_of_chains_may_pass_the_limit_of_the_shared_memory(monkeypatch):
    monkeypatch.setattr(amx, "MOST_SHARED_BYTES", 1000)
    assert "product" not in checked_chains(CHAINS[0])
    values, _ = product_of(np.eye(101), np.ones((101, 45)))
    assert kernels_of(values, backend_for("cpu", tf32=True)) == ["product"]


@pytest.mark.parametrize("case", [CHAINS[1], FEW_CHAINS[0]], ids=["many", "few"])
def test_free_memory_allows_for_the_split_weights_of_the_chains(monkeypatch, case):
    monkeypatch.setattr(amx, "MOST_SHARED_BYTES", 0)
    monkeypatch.setattr(host, "free_memory", lambda ranks: 1 << 30)
    (values, arrays), backend = case.build(sampling=True), backend_for("cpu", tf32=True)
    launches = compile_program(as_outputs(values), backend).launches
    assert backend.measure_overhead(0, [(launches, 1)]) == 0
    compute(values, arrays, backend)
    assert (1 << 30) - backend.free_memory() == backend._shared_bytes > 0


def test_chains_take_shorter_tiles_than_they_do_without_them():
    values, arrays = Case(3 * amx.LEAST_SHARE, (133, 45)).build(sampling=True)
    assert "run_tiles" in kernels_of(values, backend_for("cpu", tf32=True))
    assert "run_tiles" not in kernels_of(values, backend_for("cpu"))
    assert_same_bits(*(dict(enumerate(run(values, arrays))) for run in (on_amx, compute)))


def test_weights_that_cannot_be_split_get_no_short_tiles():
    values, _ = Case(3 * amx.LEAST_SHARE, (65_537, 3)).build(sampling=True)
    assert "run_tiles" not in kernels_of(values, backend_for("cpu", tf32=True))


@pytest.mark.parametrize("sizes", [(65_536, 3), (4000, 3000)])
def test_long_and_large_machines_run_wholly_on_the_matrix_units(sizes):
    values, _ = Case(3 * amx.LEAST_SHARE, sizes).build(sampling=True)
    kernels = kernels_of(values, backend_for("cpu", tf32=True))
    assert kernels.count("split_weights") == 2 and "product" not in kernels


def test_full_precision_and_mean_field_alone_do_without_them():
    for sampling, backend in (True, backend_for("cpu")), (False, backend_for("cpu", tf32=True)):
        assert "split_weights" not in kernels_of(CHAINS[0].build(sampling)[0], backend)


def test_a_system_that_refuses_them_gets_the_plain_product(monkeypatch):
    monkeypatch.setattr(amx, "requested", lambda kernels: False)
    backend = backend_for("cpu", tf32=True)
    assert "AMX" not in backend.description
    assert "split_weights" not in kernels_of(CHAINS[0].build(True)[0], backend)


def test_a_run_resumes_to_equal_bits_and_plans_no_memory_for_split_weights(mixed, monkeypatch):
    monkeypatch.setattr(sweeps, "LEAST_ROWS", 1)
    monkeypatch.setattr(amx, "LEAST_SHARE", 1)
    whole = datasets(fit(DBM, "whole").checkpoint)
    fit(DBM, "parts", stop_after=13)
    assert_same_bits(whole, datasets(fit(DBM, "parts", resume=True).checkpoint))
    monkeypatch.setattr(amx, "requested", lambda kernels: False)
    fit(DBM, "plain")
    plans = [json.loads(Path(x, "plan.json").read_text()) for x in ("whole", "plain")]
    assert plans[0]["parts"] == plans[1]["parts"]


def test_the_budget_does_not_change_how_weights_are_rounded(work):
    np.save("x.npy", np.random.default_rng(0).integers(256, size=(500, 12), dtype=np.uint8))
    many = {"solver.sampler.chains": amx.MANY_CHAINS, "solver.sampler.gibbs_steps": 2}
    text = """data { name: "x" train: "x.npy" scale: 0.003921569 }
    layer { name: "h" input: "x" rbm { units: 7 } }
    solver { steps: 30 batch_size: 18 learning_rate: 0.1 sampler { method: PCD } }"""
    whole = fit(text, "whole", settings=many)
    least = fit(text, "least", settings=many | {"gpu_memory": whole.memory["minimum"]})
    assert least.memory["cache"] < whole.memory["cache"]
    assert_same_bits(datasets(whole.checkpoint), datasets(least.checkpoint))


@pytest.mark.parametrize("method", ["CD", "PCD"])
@pytest.mark.parametrize("many_weights", [1, 1 << 21], ids=["cells", "tiles"])
def test_single_sweeps_train_as_in_full_precision(work, monkeypatch, method, many_weights):
    monkeypatch.setattr(sweeps, "_MANY_WEIGHTS", many_weights)
    np.save("x.npy", np.random.default_rng(0).integers(2, size=(500, 133), dtype=np.uint8))
    text = """data { name: "x" train: "x.npy" } layer { name: "h" input: "x" rbm { units: 45 } }
    solver { steps: 3 batch_size: 41 learning_rate: 0.1 sampler { gibbs_steps: 1 } }"""
    found, wanted = (
        datasets(
            fit(text, x, settings={"precision": x, "solver.sampler.method": method}).checkpoint
        )
        for x in ("TF32", "FLOAT32")
    )
    names = [name for name in wanted if name.startswith("params/")]
    assert 0 < max(abs(found[name] - wanted[name]).max() for name in names) <= 1e-6
