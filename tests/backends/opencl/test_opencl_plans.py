"""What plans promise on a device of given limits. These need no OpenCL."""

import numpy as np
import pytest
from helpers import MLP, as_outputs, compiled_run, model_of, shipped
from opencl_cases import LIMITS

from mininet import InputError
from mininet.backends.base import Options
from mininet.backends.opencl.launches import generate
from mininet.backends.opencl.limits import Limits
from mininet.backends.opencl.planner import OpenClPlanner
from mininet.backends.opencl.products import TiledProducts
from mininet.compiler import DOUBLE, View, ops
from mininet.compiler.program import compile_program


def launches_of(name, limits, **options):
    plan = compiled_run(shipped(name), OpenClPlanner(limits, Options(**options))).plan
    return plan, [x for task in plan.slots for own in plan.launches(task) for x in own]


@pytest.mark.parametrize("workspace", [None, 0])
@pytest.mark.parametrize("name", ["alexnet", "overfeat", "vgg_a", "googlenet"])
def test_large_nets_keep_to_a_small_cards_limits(work, name, workspace):
    limits = Limits(compute_units=12, largest_buffer=1 << 30, float64=False)
    plan, launches = launches_of(f"benchmarks/{name}", limits, workspace=workspace)
    start, end = plan.cuts
    most_pieces = 0
    for launch in launches:
        arrays = launch.inputs[launch.op == ops.Gather(0) :]
        for x in (x for x in (*arrays, *launch.outputs, launch.workspace) if isinstance(x, View)):
            offset = x.offset - max(cut for cut in (0, start, end) if cut <= x.offset)
            assert offset % limits.largest_buffer + x.nbytes <= limits.largest_buffer
        calls = generate(launch, limits, lambda x: [x])
        pieces = [(call, count) for call in calls for _, count in call.pieces(limits)]
        assert sum(count for _, count in pieces) == sum(call.groups for call in calls)
        assert all(16 * len(call.arguments) <= limits.parameter_bytes for call in calls)
        allowed = limits.longest_launch * limits.compute_units
        assert all(call.work * count <= allowed for call, count in pieces)
        assert all(call.work <= limits.longest_launch for call in calls)
        if isinstance(launch.op, TiledProducts):
            shapes = [x.shape for x in launch.inputs]
            assert launch.op.multiplications(shapes, launch.outputs[0].shape) <= allowed * len(
                pieces
            )
            assert 4 * launch.op.tiling.local_elements <= limits.local_bytes
            assert workspace is None or not launch.workspace.size
        most_pieces = max(most_pieces, len(pieces))
    assert most_pieces > 10


def test_an_array_larger_than_any_buffer_is_refused_by_its_layer(work):
    model = model_of(MLP, {"layer.hidden.dense.units": 9000, "solver.batch_size": 200})
    problem = (
        'layer "hidden" needs an array of 6.9M, and the largest buffer .* is 5.0M. Set solver.mic'
    )
    with pytest.raises(InputError, match=problem):
        compiled_run(model, OpenClPlanner(LIMITS["least"], Options()))
    model.set("solver.micro_batch", 100)
    assert compiled_run(model, OpenClPlanner(LIMITS["least"], Options())).plan.minimum > 5 << 20


def test_float64_that_software_cannot_do_is_refused():
    x = ops.slot("x", (3, 3), DOUBLE)
    for value, name in [(ops.apply("tanh", x), "tanh"), (ops.matmul(x, x), "Matmul")]:
        with pytest.raises(InputError, match=f"needs {name} in float64, which opencl lacks"):
            compile_program(as_outputs([value]), OpenClPlanner(LIMITS["card"], Options()))


def test_a_dry_run_needs_no_device(work):
    result = model_of(MLP).plan(device="opencl", quiet=True)
    assert result.backend == "opencl" and result.memory["planned"] > np.load("x.npy").nbytes


def test_no_name_from_a_model_reaches_a_kernel(work):
    model = model_of(MLP.replace('"hidden"', '"secret"'))
    plan = compiled_run(model, OpenClPlanner(Limits(), Options())).plan
    launches = [x for task in plan.slots for own in plan.launches(task) for x in own]
    assert "secret" in {x.origin.layer for x in launches}
    assert not [
        y for x in launches for y in generate(x, Limits(), lambda z: [z]) if "secret" in y.source
    ]
