"""The CPU's threads, made to share even the smallest work."""

import threading
from contextlib import closing

import numpy as np
import pytest
from convolution_cases import SHAPES, check
from helpers import (
    CONVNET,
    DBM,
    assert_same_bits,
    backend_for,
    datasets,
    execute,
    fit,
    relative_error,
)
from mininet.backends.reference.thread_pool import ThreadPool, WorkItem
from random_graphs import random_graph
from threadpoolctl import threadpool_info

from mininet import RunError
from mininet.backends import host
from mininet.backends.reference import backend, elementwise, thread_pool


@pytest.fixture
def threads(monkeypatch):
    monkeypatch.setattr(thread_pool, "WORTH_A_THREAD", 1)
    monkeypatch.setattr(backend, "WORTH_A_THREAD", 1)
    monkeypatch.setattr(elementwise, "_PIECE_ELEMENTS", 16)

    def use(count):
        monkeypatch.setattr(host, "threads", lambda ranks: count)

    use(3)
    return use


@pytest.mark.parametrize("seed", range(10))
def test_random_programs_equal_numpy_and_their_reruns(threads, seed):
    updates, arrays, wanted = random_graph(seed)
    found = execute(updates, arrays, backend_for("cpu"))
    assert_same_bits(found, execute(updates, arrays, backend_for("cpu"), reuse=False))
    for name, array in wanted.items():
        np.testing.assert_allclose(found[name], array, rtol=1e-9, atol=1e-9)


@pytest.mark.parametrize("op", [op for op in SHAPES[:-2] if op.rows > 1][-10:], ids=range(10))
def test_convolutions_are_shared_by_rows(threads, op):
    check(op, "float64", "cpu")


@pytest.mark.parametrize("text", [DBM, CONVNET], ids=["dbm", "convnet"])
def test_a_run_resumes_to_equal_bits_and_agrees_with_one_thread(work, threads, text):
    text = f"precision: FLOAT64 {text}"
    whole = datasets(fit(text, "whole").checkpoint)
    fit(text, "parts", stop_after=13)
    assert_same_bits(whole, datasets(fit(text, "parts", resume=True).checkpoint))
    threads(1)
    alone = datasets(fit(text, "alone").checkpoint)
    for name in (name for name in whole if name.startswith("params/")):
        assert relative_error(whole[name], alone[name]) < 1e-9


def test_divergence_is_placed_alike_by_any_number_of_threads(work, threads):
    said = []
    for count in (3, 1):
        threads(count)
        with pytest.raises(RunError, match="NaN or infinite at step") as stop:
            fit(CONVNET, f"run{count}", settings={"solver.learning_rate": 1e30})
        said.append(str(stop.value))
    assert said[0] == said[1]


@pytest.mark.parametrize(("count", "of_blas"), [(2, 1), (8, 8)])
def test_many_threads_are_left_to_blas(threads, count, of_blas):
    threads(count)
    with closing(backend_for("cpu")):
        found = {x["num_threads"] for x in threadpool_info() if x["user_api"] == "blas"}
    assert found <= {of_blas}


def test_shares_run_side_by_side_and_followers_wait_for_them_all(threads):
    meeting, done = threading.Barrier(3, timeout=60), []
    shares = [[meeting.wait, lambda: done.append("share")]] * 3
    with closing(ThreadPool(3)) as three:
        three.bind([WorkItem(shares, 1), WorkItem([[lambda: done.append("follower")]], 1, (0,))])()
    assert done == ["share"] * 3 + ["follower"]


@pytest.mark.parametrize("error", [MemoryError, KeyboardInterrupt])
@pytest.mark.parametrize("in_helper", [False, True])
def test_a_failure_in_any_thread_reaches_the_caller_and_leaves_none_behind(
    threads, error, in_helper
):
    meeting, caller, before = threading.Barrier(2, timeout=60), threading.get_ident(), set()
    before.update(threading.enumerate())

    def fail():
        if (threading.get_ident() != caller) == in_helper:
            raise error

    followed = []
    items = [
        WorkItem([[meeting.wait, fail]] * 2, 1),
        WorkItem([[lambda: followed.append(1)]], 1, (0,)),
    ]
    with closing(ThreadPool(2)) as two, pytest.raises(error):
        two.bind(items)()
    assert not followed
    assert set(threading.enumerate()) <= before
