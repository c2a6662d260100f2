"""Reads thousands of scattered pieces of a file in a few system calls, on several threads.

A GPU can take a row a microsecond. Python needs longer for one read, and its threads cannot share
the work. Linux's `io_submit` takes a list of reads, and leaves the GIL free while it does them.
"""

import ctypes
import os
import platform
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from itertools import repeat
from typing import BinaryIO

import numpy as np

from mininet.backends import host
from mininet.compiler import Array

# The numbers of io_setup, io_submit and io_getevents, for which the C library has no functions.
_CALLS = {"Linux x86_64": (206, 209, 208), "Linux aarch64": (0, 2, 4)}.get(
    f"{platform.system()} {platform.machine()}" if ctypes.sizeof(ctypes.c_void_p) == 8 else ""
)
_REQUEST = np.dtype(  # struct iocb, in which zeros ask for a plain read
    {
        "names": ["file", "target", "size", "offset"],
        "formats": ["i4", "i8", "i8", "i8"],
        "offsets": [20, 24, 32, 40],
        "itemsize": 64,
    }
)
_AT_ONCE = 256  # reads; all the processes of a machine share a limit of 65,536
_MOST_THREADS = 4
_idle_contexts: list[int] = []  # kept, since closing one takes tens of milliseconds


def read_pieces(file: BinaryIO, sizes: Array, offsets: Array, out: Array) -> int:
    """Fill `out` with the pieces' bytes. Return their number, which is less if the file ends."""
    if _read_together(file.fileno(), sizes, offsets, out):
        return len(out)
    found, pieces = b"", (sizes.tolist(), offsets.tolist())
    if hasattr(os, "pread"):
        found = b"".join(map(os.pread, repeat(file.fileno()), *pieces))
    if len(found) < len(out):  # one system call gives 2 GB at most
        found = b"".join(map(partial(_seek_and_read, file), *pieces))
    out[: len(found)] = np.frombuffer(found, np.uint8)
    return len(found)


def _seek_and_read(file: BinaryIO, size: int, offset: int) -> bytes:
    file.seek(offset)
    return file.read(size)


def _read_together(file: int, sizes: Array, offsets: Array, out: Array) -> bool:
    """Return False if the pieces are few, or if any is left unread. Plain reads then say why."""
    if not _CALLS or len(sizes) < _AT_ONCE:
        return False
    assert len(out) == sizes.sum()
    requests = np.zeros(len(sizes), _REQUEST)
    requests["file"], requests["size"], requests["offset"] = file, sizes, offsets
    requests["target"] = out.ctypes.data + np.cumsum(sizes) - sizes
    threads = min(_MOST_THREADS, host.threads(), len(sizes) // _AT_ONCE)
    shares = np.array_split(requests, threads)
    return sum(_workers(os.getpid()).map(partial(_submit, _CALLS, out), shares)) == len(out)


@cache
def _workers(process: int) -> ThreadPoolExecutor:
    """The threads serve every later read. A fork does not copy them, so it gets its own."""
    return ThreadPoolExecutor(_MOST_THREADS, "mininet disk")


def _submit(calls: tuple[int, int, int], target: Array, requests: Array) -> int:
    """Return how many bytes were read. `target` is passed so that it outlives an interrupt."""
    (setup, submit, collect), context = calls, ctypes.c_long()
    try:
        context.value = _idle_contexts.pop()
    except IndexError:
        if _system_call(setup, _AT_ONCE, ctypes.addressof(context)):
            return 0
    pointers = requests.ctypes.data + np.arange(len(requests)) * _REQUEST.itemsize
    events, done = np.zeros((len(requests), 4), np.int64), 0  # the third number is the result
    while (count := min(_AT_ONCE, len(requests) - done)) > 0:
        count = _system_call(submit, context.value, count, pointers[done:].ctypes.data)
        place = events[done:].ctypes.data
        if count <= 0 or _system_call(collect, context.value, count, count, place, 0) != count:
            return 0  # as with a context from before a fork, which is thus dropped
        done += count
    _idle_contexts.append(context.value)
    return int(events[:, 2].sum())


def _system_call(*arguments: int) -> int:
    return int(_libc().syscall(*map(ctypes.c_long, arguments)))


@cache
def _libc() -> ctypes.CDLL:
    return ctypes.CDLL(None)
