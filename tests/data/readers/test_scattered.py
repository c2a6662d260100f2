"""Many pieces of a file, read together, are the pieces that plain reads give."""

import multiprocessing
import os
import sys
from pathlib import Path

import numpy as np
import pytest

from mininet.data.readers import scattered

CONTENT = np.random.default_rng(0).integers(256, size=100_003, dtype=np.uint8)
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has io_submit")


def check(count, seed=0):
    draw = np.random.default_rng(seed)
    sizes, offsets = draw.integers(1, 900, count), draw.integers(len(CONTENT) - 900, size=count)
    Path("f").write_bytes(CONTENT)
    found = np.empty(sizes.sum(), np.uint8)
    with Path("f").open("rb") as file:
        assert scattered.read_pieces(file, sizes, offsets, found) == len(found)
    wanted = [CONTENT[start:][:size] for size, start in zip(sizes, offsets, strict=True)]
    assert np.array_equal(found, np.concatenate(wanted))


@pytest.mark.parametrize("count", [1, 255, 256, 257, 1031, 5000])
def test_pieces_come_in_their_order(work, count):
    check(count)


@on_linux
@pytest.mark.parametrize("threads", [1, 3, 16])
def test_many_pieces_need_no_plain_read(work, monkeypatch, threads):
    monkeypatch.setattr(scattered.host, "threads", lambda: threads)
    monkeypatch.setattr(os, "pread", None)
    for seed in range(10):
        check(3001, seed)
    assert len(scattered._idle_contexts) <= 4


@on_linux
def test_a_context_from_before_a_fork_is_dropped(work, monkeypatch):
    monkeypatch.setattr(scattered, "_idle_contexts", [4096])
    check(300)
    assert not scattered._idle_contexts


def test_a_system_that_refuses_the_calls_gets_plain_reads(work, monkeypatch):
    monkeypatch.setattr(scattered, "_idle_contexts", [])
    monkeypatch.setattr(scattered, "_system_call", lambda *_: -1)
    check(1000)


def test_a_file_that_ends_too_soon_gives_fewer_bytes(work):
    Path("f").write_bytes(CONTENT)
    found = np.empty(100_100, np.uint8)
    with Path("f").open("rb") as file:
        count = scattered.read_pieces(file, np.full(1001, 100), np.arange(1001) * 100, found)
    assert np.array_equal(found[:count], CONTENT)


@on_linux
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_process_reads_too(work):
    check(3001)
    child = multiprocessing.get_context("fork").Process(target=check, args=[3001], daemon=True)
    child.start()
    child.join(60)
    assert child.exitcode == 0
