"""Fusion, slot commits, streams and memory reuse, on seeded random graphs."""

from dataclasses import replace

import numpy as np
import pytest
from helpers import (
    FAST_PATH_OPS,
    assert_same_bits,
    backend_for,
    compute,
    execute,
    plain,
    relative_error,
)
from random_graphs import random_graph

from mininet.backends.base import Options
from mininet.backends.cuda.planner import CudaPlanner
from mininet.backends.cuda.small_products import SmallProducts, fuse_small_products
from mininet.compiler import memory, ops
from mininet.compiler.fusion import Fused
from mininet.compiler.gradients import gradients
from mininet.compiler.program import compile_program


def interleaved(seed):
    """Some order in which streams could run the launches: one stream races ahead while it can."""

    def reorder(launches):
        assert len({x.stream for x in launches}) > 1
        draw = np.random.default_rng(seed)
        streams = [[i for i, x in enumerate(launches) if x.stream == stream] for stream in range(4)]
        done = {}
        while any(streams):
            stream = streams[draw.integers(4)]
            while stream and all(i in done for i in launches[stream[0]].waits):
                done[stream.pop(0)] = None
        return [replace(launches[i], stream=0, waits=()) for i in done]

    return reorder


@pytest.mark.parametrize("seed", range(40))
def test_planned_memory_equals_no_reuse_and_numpy(device, seed):
    updates, arrays, wanted = random_graph(seed)
    planned = execute(updates, arrays, backend_for(device))
    assert_same_bits(planned, execute(updates, arrays, backend_for(device), reuse=False))
    for name, array in wanted.items():
        np.testing.assert_allclose(planned[name], array, rtol=1e-9, atol=1e-9)


@pytest.mark.parametrize("seed", range(40))
@pytest.mark.parametrize("worth_a_wait", [0, memory.WORTH_A_WAIT])
def test_streams_may_run_in_any_order_that_their_waits_allow(monkeypatch, seed, worth_a_wait):
    monkeypatch.setattr(memory, "WORTH_A_WAIT", worth_a_wait)
    updates, arrays, _ = random_graph(seed)
    wanted = execute(updates, arrays, backend_for("numpy", streams=1), reuse=False)
    for order in range(4):
        assert_same_bits(
            wanted,
            execute(updates, arrays, backend_for("numpy", streams=4), reorder=interleaved(order)),
        )


@pytest.mark.gpu
@pytest.mark.parametrize("seed", range(10))
def test_graph_replay_equals_plain_launches(monkeypatch, seed):
    updates, arrays, _ = random_graph(seed, "float32")
    serial = backend_for("cuda", tf32=True, streams=1)
    monkeypatch.setattr(serial, "replay_graphs", False)
    wanted = execute(updates, arrays, serial, reuse=False, repeat=5)
    assert_same_bits(wanted, execute(updates, arrays, backend_for("cuda", tf32=True), repeat=5))


@pytest.mark.gpu
@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize(("tf32", "tolerance"), [(True, 5e-3), (False, 5e-5)])
def test_small_products_equal_the_plain_list(seed, tf32, tolerance):
    updates, arrays, _ = random_graph(seed, "float32")
    fast = backend_for("cuda", tf32)
    if fuse_small_products not in fast.fast_paths:
        pytest.skip("this card has no TF32")
    assert any(isinstance(x.op, SmallProducts) for x in compile_program(updates, fast).launches)
    found, wanted = (execute(updates, arrays, x) for x in (fast, plain("cuda", tf32=tf32)))
    for name in wanted:
        assert relative_error(found[name], wanted[name]) < tolerance


@pytest.mark.gpu
@pytest.mark.parametrize("depth", [3, 785, 4096])
def test_a_small_product_in_float32_is_good_to_six_digits(depth):
    draw = np.random.default_rng(0)
    arrays = {"a": draw.random((33, depth), "f4"), "b": draw.normal(size=(depth, 45)).astype("f4")}
    value = -ops.matmul(*(ops.slot(name, x.shape, x.dtype) for name, x in arrays.items()))
    (found,) = compute([value], arrays, backend_for("cuda", tf32=False))
    assert relative_error(found, -arrays["a"].astype(float) @ arrays["b"]) < 2e-6


@pytest.mark.parametrize("streams", [1, 3])
def test_the_cuda_planner_follows_the_options_that_make_it_an_oracle(streams):
    updates, _, _ = random_graph(0, "float32")
    usual, bare = (
        compile_program(updates, CudaPlanner((9, 0), Options(streams=streams, fast_paths=paths)))
        for paths in (None, ())
    )
    assert {x.stream for x in usual.launches} == set(range(streams))
    assert any(isinstance(x.op, FAST_PATH_OPS) for x in usual.launches)
    assert not any(isinstance(x.op, FAST_PATH_OPS) for x in bare.launches)


def test_a_chain_needs_only_a_few_temporaries():
    x, weight = (ops.slot(name, (64, 64), ops.DOUBLE) for name in "xw")
    y = x
    for _ in range(50):
        y = ops.matmul(y, weight)
    assert compile_program({x: y}, backend_for("numpy")).temporary_bytes == 2 * x.nbytes
    assert (
        compile_program({x: y}, backend_for("numpy"), reuse=False).temporary_bytes == 49 * x.nbytes
    )


@pytest.mark.parametrize("streams", [1, 4])
def test_a_weight_used_many_times_does_not_keep_a_gradient_for_each(streams):
    x, weight = (
        ops.slot("x", (2, 512), ops.DOUBLE, rows=True),
        ops.slot("w", (512, 512), ops.DOUBLE),
    )
    for _ in range(30):
        x = ops.apply("tanh", ops.matmul(x, weight))
    updates = {weight: weight - gradients(x, [weight])[weight]}
    assert (
        compile_program(updates, backend_for("numpy", streams=streams)).temporary_bytes
        < 10 * weight.nbytes
    )


def test_a_momentum_update_is_one_kernel_in_place():
    weight, speed, gradient = (ops.slot(name, (9, 9), ops.DOUBLE) for name in "wmg")
    new_speed = speed * 0.9 + gradient + weight * 0.01
    updates = {speed: new_speed, weight: weight - new_speed * 0.1}
    (launch,) = compile_program(updates, backend_for("numpy")).launches
    assert isinstance(launch.op, Fused)
    assert {view.slot for view in launch.outputs} == {"w", "m"}


def test_slots_can_swap(device):
    a, b = (ops.slot(name, (2, 2), ops.DOUBLE) for name in "ab")
    arrays = {"a": np.array([[1.0, 2], [3, 4]]), "b": np.array([[5.0, 6], [7, 8]])}
    found = execute({a: b, b: a}, arrays, backend_for(device))
    assert_same_bits(found, {"a": arrays["b"], "b": arrays["a"]})


def test_a_long_expression_is_split_into_kernels(device):
    x = y = ops.slot("x", (3,), ops.DOUBLE)
    for number in range(1, 1001):
        y = y + number
    assert execute({x: y}, {"x": np.zeros(3)}, backend_for(device))["x"].tolist() == [500500] * 3
