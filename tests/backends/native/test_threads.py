"""The CPU's threads, made to share even the smallest work."""

import signal
import threading
import time
from contextlib import closing

import numpy as np
import pytest
from convolution_cases import SHAPES, check
from helpers import (
    CONVNET,
    DBM,
    MIXED,
    assert_same_bits,
    backend_for,
    datasets,
    execute,
    fit,
    relative_error,
)
from random_graphs import random_graph
from threadpoolctl import threadpool_info

from mininet import RunError
from mininet.backends import host
from mininet.backends.native import sweeps, threads
from mininet.backends.native.jobs import Job
from mininet.compiler import ops


@pytest.fixture(autouse=True)
def use_threads(monkeypatch):
    monkeypatch.setattr(threads, "_LEAST_PART", 1)
    monkeypatch.setattr(sweeps, "LEAST_ROWS", 1)

    def use(count):
        monkeypatch.setattr(host, "threads", lambda ranks: count)

    use(3)
    return use


@pytest.mark.parametrize("seed", range(10))
def test_random_programs_equal_numpy_and_their_reruns(seed):
    updates, arrays, wanted = random_graph(seed)
    found = execute(updates, arrays, backend_for("cpu"))
    assert_same_bits(found, execute(updates, arrays, backend_for("cpu"), reuse=False))
    for name, array in wanted.items():
        np.testing.assert_allclose(found[name], array, rtol=1e-9, atol=1e-9)


@pytest.mark.parametrize("count", [3, 16])
@pytest.mark.parametrize("op", SHAPES[-13:-1], ids=range(12))
def test_convolutions_are_shared(use_threads, op, count):
    use_threads(count)
    check(op, "float64", "cpu")


@pytest.mark.parametrize("text", [DBM, CONVNET, MIXED], ids=["dbm", "convnet", "mixed"])
def test_a_run_resumes_to_equal_bits_and_agrees_with_numpy(mixed, text):
    text = f"precision: FLOAT64 {text}"
    whole = datasets(fit(text, "whole").checkpoint)
    fit(text, "parts", stop_after=13)
    assert_same_bits(whole, datasets(fit(text, "parts", resume=True).checkpoint))
    reference = datasets(fit(text, "reference", "numpy").checkpoint)
    for name in (name for name in whole if name.startswith("params/")):
        assert relative_error(whole[name], reference[name]) < 1e-9


def test_divergence_is_placed_alike_by_any_number_of_threads(work, use_threads):
    said = []
    for count in (3, 1):
        use_threads(count)
        with pytest.raises(RunError, match="NaN or infinite at step") as stop:
            fit(CONVNET, f"run{count}", settings={"solver.learning_rate": 1e30})
        said.append(str(stop.value))
    assert said[0] == said[1]


@pytest.mark.parametrize("count", [16, 129, threads.MOST_THREADS])
def test_a_large_job_has_a_part_for_every_thread_and_no_more_than_the_team_can_hold(count):
    job = Job(threads.LEAD, items=1 << 30, arguments=[], work=1 << 50)
    assert count <= threads._parts(job, count) < count * 32  # PIECES in threads.c


def test_helpers_go_to_sleep_after_a_program_and_end_with_the_back_end(monkeypatch):
    before, backend = set(threading.enumerate()), backend_for("cpu")
    with closing(backend), monkeypatch.context() as patch:
        patch.setattr(backend, "close", lambda: None)
        execute(*random_graph(0)[:2], backend)
        assert set(threading.enumerate()) > before
        deadline = time.monotonic() + 60
        while any(backend._team._awake):
            assert time.monotonic() < deadline
            time.sleep(0.01)
    assert set(threading.enumerate()) <= before


def test_helpers_stay_awake_while_a_program_is_slow_to_start(monkeypatch):
    backend, awake = backend_for("cpu"), []
    lead = backend._team._lead

    def late(*arguments):
        time.sleep(0.2)
        awake.append(sum(backend._team._awake))
        lead(*arguments)

    monkeypatch.setattr(backend._team, "_lead", late)
    x = ops.slot("x", (100, 100), ops.DOUBLE)
    execute({x: x + 1}, {"x": np.ones(x.shape)}, backend)
    assert awake == [2]


def test_a_signal_stops_a_long_program_midway(monkeypatch):
    """The program would take a minute or more, and its result is stored only at the end."""
    x = y = ops.slot("x", (2000, 2000), ops.DOUBLE)
    for _ in range(1000):
        y = ops.matmul(y, x)
    backend, wait = backend_for("cpu"), threads.wait

    def press_ctrl_c(*arguments):
        if not wait(*arguments).done:
            signal.default_int_handler(signal.SIGINT, None)

    monkeypatch.setattr(threads, "wait", press_ctrl_c)
    monkeypatch.setattr(backend, "close", lambda: None)
    with pytest.raises(KeyboardInterrupt):
        execute({ops.slot("y", x.shape, x.dtype): y}, {"x": np.ones(x.shape), "y": 7}, backend)
    assert (backend._arena.view("f8") == 7).sum() == x.size
    monkeypatch.undo()
    updates, arrays, wanted = random_graph(0)
    np.testing.assert_allclose(execute(updates, arrays, backend)["s0"], wanted["s0"], atol=1e-9)


def test_numpy_gives_blas_the_threads_that_the_process_may_use(use_threads):
    use_threads(1)
    with closing(backend_for("numpy")):
        assert {x["num_threads"] for x in threadpool_info() if x["user_api"] == "blas"} <= {1}
