"""The kernel that keeps a machine's weights in shared memory, against the plain op list."""

from dataclasses import replace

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
    relative_error,
)
from sweep_cases import CASES, Case

from mininet import Model
from mininet.backends.base import Options
from mininet.backends.cuda import resident_sweeps
from mininet.backends.cuda.driver import Clusters
from mininet.backends.cuda.planner import CudaPlanner
from mininet.backends.cuda.resident_sweeps import ResidentSweeps
from mininet.boltzmann.units import Binary, Categorical, Gaussian
from mininet.compiler.program import compile_program
from mininet.compiler.sweeps import Edge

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
    found, wanted = (execute(updates, arrays, x, repeat=3) for x in (backend, backend_for("numpy")))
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
        {"rows": 132 * 16 + 1},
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
