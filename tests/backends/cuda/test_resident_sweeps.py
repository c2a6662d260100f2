"""The kernel that keeps a machine's weights in shared memory, against the plain op list."""

from dataclasses import dataclass, replace

import numpy as np
import pytest
from helpers import (
    ROOT,
    as_outputs,
    assert_same_bits,
    backend_for,
    compile_kernels,
    compiled_run,
    compute,
    execute,
    in_eighths,
    relative_error,
)

from mininet import Model
from mininet.backends.base import Options
from mininet.backends.cuda import resident_sweeps
from mininet.backends.cuda.driver import Clusters
from mininet.backends.cuda.planner import CudaPlanner
from mininet.backends.cuda.resident_sweeps import ResidentSweeps
from mininet.boltzmann.units import Binary, Categorical, Gaussian, Spin
from mininet.compiler import ops
from mininet.compiler.program import compile_program
from mininet.compiler.sweeps import Edge, GroupOperands, Operands, Sweeps

SINGLE = np.dtype(np.float32)


@dataclass(frozen=True)
class Case:
    rows: int
    sizes: tuple
    edges: tuple = (Edge(0, 1),)
    units: tuple = (Binary(),) * 4
    extras: bool = False  # masks, fills, a temperature for each row, and tied weights
    count: int = 3

    def build(self, sampling):
        """The results, and their slots' arrays. Samples' fields are exact in every precision."""
        draw, arrays = np.random.default_rng(0), {"step": np.array(7), "first_row": np.array(5)}

        def given(array, rows=True):
            arrays[name := str(len(arrays))] = array
            return ops.slot(name, array.shape, SINGLE, rows)

        def numbers(*shape):
            return in_eighths(draw.normal(size=shape)) if sampling else draw.normal(size=shape)

        def bits(size):
            return given(draw.integers(2, size=(self.rows, size)))

        zero, one = (ops.constant(x, SINGLE) for x in (0, 1))
        groups, weights = [], []
        for n, size in enumerate(self.sizes):
            field = given(numbers(size), rows=False) if n % 2 else given(numbers(self.rows, size))
            mask, fill = (bits(size), bits(size)) if self.extras else (one, zero)
            groups.append(GroupOperands(bits(size), field, mask, fill, one))
        for edge in self.edges:
            weight = numbers(self.sizes[edge.upper], self.sizes[edge.lower]) / 16
            tied = ops.transpose(given(weight.T, False)) if self.extras else None
            weights.append(tied or given(weight, False))
        beta = given(draw.integers(1, 5, (self.rows, 1)) / 4) if self.extras else one
        clock = (ops.slot(name, (), ops.INT) for name in ("step", "first_row"))
        places = tuple(range(len(groups)))
        keys = tuple(11 + n for n in places) if sampling else None
        op = Sweeps(places, self.units[: len(groups)], self.edges, self.count, keys)
        operands = Operands(*clock, beta, groups, weights).flat()
        return ops.multi_output(op, operands, like=[own.state for own in groups]), arrays


CASES = [
    Case(1, (1, 1)),
    Case(17, (5, 33), count=2),
    Case(16, (129, 7), (Edge(1, 0, 2, 1),), extras=True),
    Case(7, (130, 301), units=(Spin(), Binary()), extras=True),
    Case(33, (50, 601, 19), (Edge(1, 0), Edge(0, 2))),
    Case(9, (21, 100, 77, 3), (Edge(2, 0), Edge(0, 3), Edge(3, 1)), extras=True),
    Case(5, (2501, 75)),
    Case(20, (500, 1000)),
    Case(18, (500, 784, 1000), (Edge(1, 0), Edge(0, 2))),
]
every_case = pytest.mark.parametrize("case", CASES, ids=lambda x: "-".join(map(str, x.sizes)))


def taken(values, planner=None):
    planner = planner or CudaPlanner((9, 0), Options("TF32"))
    launches = compile_program(as_outputs(values), planner).launches
    return [x.op for x in launches if isinstance(x.op, ResidentSweeps)]


def with_clusters(values):
    backend = backend_for("cuda", tf32=True)
    if not taken(values, backend):
        backend.close()
        pytest.skip("this card has no clusters that large")
    return backend


@pytest.mark.gpu
@every_case
def test_mean_field_equals_the_plain_list(case):
    values, arrays = case.build(sampling=False)
    found = compute(values, arrays, with_clusters(values))
    for state, wanted in zip(found, compute(values, arrays), strict=True):
        assert relative_error(state, wanted) < 1e-3


@pytest.mark.gpu
@every_case
def test_chains_draw_the_same_states_as_the_plain_list(case):
    values, arrays = case.build(sampling=True)
    found = compute(values, arrays, with_clusters(values))
    for state, wanted in zip(found, compute(values, arrays), strict=True):
        np.testing.assert_array_equal(state, wanted)


@pytest.mark.gpu
def test_chains_advance_in_place_with_one_group_unread():
    values, arrays = CASES[4].build(sampling=True)
    whole = values[0].inputs[0]
    starts = [own.state for own in whole.op.named(whole.inputs).groups]
    updates = dict(zip(starts[1:], values[1:], strict=True))
    backend = with_clusters(values)
    assert len(compile_program(updates, backend).launches) == 2
    found, wanted = (execute(updates, arrays, x, repeat=3) for x in (backend, backend_for("cpu")))
    assert_same_bits(found, wanted)


def test_every_case_is_taken_and_compiles():
    planner = CudaPlanner((9, 0), Options("TF32"))
    built = [case.build(sampling=n % 2)[0] for n, case in enumerate(CASES)]
    assert {op.tiling.blocks for values in built for op in taken(values)} == {2, 4, 8, 16}
    assert [len(taken(values)) for values in built] == [1] * len(CASES)
    compile_kernels([compile_program(as_outputs(values), planner) for values in built], 90)


@pytest.mark.parametrize(
    "changes",
    [
        {"count": 1},
        {"sizes": (2000, 2000)},
        {"rows": resident_sweeps.MAX_BLOCKS * 16 + 1},
        {"count": resident_sweeps.MAX_TURNS // 64 + 1, "rows": 1024},
        {"units": (Gaussian(), Binary())},
        {"units": (Categorical(3), Binary())},
        {"sizes": (3, 4, 5), "edges": (Edge(0, 1), Edge(1, 2))},
        {"sizes": (3, 4, 5), "edges": (Edge(1, 0, 2), Edge(2, 0))},
    ],
    ids=lambda changes: "-".join(changes),
)
def test_the_rest_take_the_general_path(changes):
    case = Case(4, (6, 5))
    assert taken(case.build(sampling=False)[0])
    assert not taken(replace(case, **changes).build(sampling=False)[0])


def test_older_cards_and_exact_products_take_the_general_path():
    values, _ = CASES[1].build(sampling=True)
    assert not taken(values, CudaPlanner((8, 9), Options("TF32")))
    assert not taken(values, CudaPlanner((9, 0), Options("FLOAT32")))


def test_a_card_with_small_clusters_takes_what_fits_them():
    planner = CudaPlanner((12, 0), Options("TF32"))
    planner.clusters = lambda: Clusters(8, 99 << 10)
    assert [len(taken(CASES[n].build(True)[0], planner)) for n in (4, 7)] == [1, 0]
    planner.clusters = lambda: Clusters(1, 99 << 10)
    assert not taken(CASES[0].build(True)[0], planner)


def test_sweeps_that_a_gradient_goes_through_are_not_made_twice():
    job = compiled_run(Model(ROOT / "models/dbm.pbtxt"), CudaPlanner((9, 0), Options("TF32")))
    steps = (stage.step.passes[0].program.launches for stage in job.stages[2:])
    assert [sum(isinstance(x.op, ResidentSweeps) for x in step) for step in steps] == [2, 0]
