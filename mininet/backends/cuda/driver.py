"""Asks NVIDIA's driver which cards there are, before any CUDA package is loaded or installed."""

import ctypes
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any

from mininet.errors import NoDevice, Unusable

_NO_DEVICE = 100
_CARD_ATTRIBUTES = (75, 76, 16)  # the two parts of its capability, and its multiprocessors
_DYNAMIC_SHARED_BYTES, _LARGE_CLUSTERS = 8, 14  # attributes of a kernel
# A CUlaunchAttribute that turns PROGRAMMATIC_STREAM_SERIALIZATION on.
_EARLY = (ctypes.c_int64 * 9)(6, 1)


class Unavailable(Exception):
    """One of NVIDIA's libraries cannot be used. The message says what was found."""


@dataclass(frozen=True)
class Card:
    index: int
    name: str
    capability: tuple[int, int]
    driver: int  # the newest CUDA that it runs: 13000 for 13.0
    bus: bytes = b""  # its PCI address
    multiprocessors: int = 1

    @property
    def cuda(self) -> str:
        return f"{self.driver // 1000}.{self.driver % 1000 // 10}"

    def extra(self) -> str:
        """Return the name of the pip extra that suits this card and driver."""
        if self.capability < (6, 0):
            problem = f"{self.name} is too old, and is not supported"
            raise Unusable(f"{problem}. Compute capability 6.0 or later is needed.")
        if self.driver < 12000:
            problem = f"{self.name}'s driver supports CUDA {self.cuda}"
            raise Unusable(f"{problem}. Update it to 525 or later.")
        # CUDA 13 dropped the cards before Turing.
        return "cuda13" if self.driver >= 13000 and self.capability >= (7, 5) else "cuda12"


@dataclass(frozen=True)
class CardSharing:
    sharers: int = 1  # how many ranks use this card
    turn: int = 0  # this rank's position among them
    any_shared: bool = False  # NCCL refuses two ranks on one card


@dataclass(frozen=True)
class Clusters:
    """The largest thread-block cluster that a card, or our partition of one, can run."""

    blocks: int
    shared_bytes: int  # of each block


class _LaunchConfiguration(ctypes.Structure):
    _fields_ = (
        ("grid", ctypes.c_uint * 3),
        ("block", ctypes.c_uint * 3),
        ("shared_bytes", ctypes.c_uint),
        ("stream", ctypes.c_void_p),
        ("attributes", ctypes.c_void_p),
        ("attribute_count", ctypes.c_uint),
    )


def _library() -> ctypes.CDLL:
    return ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")


def allow(kernel: int, shared_bytes: int, clusters: bool) -> None:
    """Let a loaded kernel use `shared_bytes`, and maybe clusters of more than 8 blocks."""
    for setting in [(_DYNAMIC_SHARED_BYTES, shared_bytes), *[(_LARGE_CLUSTERS, 1)] * clusters]:
        if status := _library().cuFuncSetAttribute(ctypes.c_void_p(kernel), *setting):
            raise RuntimeError(f"the driver refused a kernel's memory or clusters (error {status})")


def early_launcher(
    kernel: Any,
    sizes: tuple[tuple[int, ...], int, int],
    arguments: Iterable[bytes],
    stream: int,
) -> Callable[[], None]:
    """Return a function that makes a programmatic dependent launch, which CuPy cannot.

    `kernel` is CuPy's. The sizes are the grid, a block's threads, and its dynamic shared memory.
    """
    (grid, threads, shared_bytes), library = sizes, _library()
    values = list(map(ctypes.create_string_buffer, arguments))

    def start() -> None:
        pointers = (ctypes.c_void_p * len(values))(*map(ctypes.addressof, values))
        shapes = (*grid, 1, 1)[:3], (threads, 1, 1)
        launch = _LaunchConfiguration(*shapes, shared_bytes, stream, ctypes.addressof(_EARLY), 1)
        status = library.cuLaunchKernelEx(
            ctypes.byref(launch), ctypes.c_void_p(kernel.ptr), pointers, None
        )
        if status:
            library.cuGetErrorString(status, ctypes.byref(text := ctypes.c_char_p()))
            raise RuntimeError(f"{(text.value or b'').decode()} (error {status})")

    return start


def largest_clusters(kernel: int, threads: int, shared_bytes: int) -> Clusters:
    """Return the largest cluster for a loaded kernel whose blocks each use `shared_bytes`."""
    allow(kernel, shared_bytes, clusters=True)
    launch = _LaunchConfiguration((1024, 1, 1), (threads, 1, 1), shared_bytes)
    blocks, ask = ctypes.c_int(), _library().cuOccupancyMaxPotentialClusterSize
    if status := ask(ctypes.byref(blocks), ctypes.c_void_p(kernel), ctypes.byref(launch)):
        raise RuntimeError(f"the driver would not tell the size of its clusters (error {status})")
    return Clusters(blocks.value, shared_bytes)


def find_card(index: int, wrap: bool = False) -> Card:
    """Return card number `index`. With `wrap`, numbers past the last start again from 0."""
    try:
        cuda = _library()
    except OSError:
        raise NoDevice("no NVIDIA driver was found") from None
    status = cuda.cuInit(0)
    if status == _NO_DEVICE:
        raise NoDevice("the NVIDIA driver sees no GPU")
    if status:
        raise Unusable(f"the NVIDIA driver did not start (error {status}). Check `nvidia-smi`.")

    def ask(function: str, *arguments: int) -> int:
        answer = ctypes.c_int()
        getattr(cuda, function)(ctypes.byref(answer), *arguments)
        return answer.value

    count = ask("cuDeviceGetCount")
    if (index := index % count if wrap and count else index) >= count:
        raise NoDevice(f"GPUs are numbered from 0, and the driver sees {count}")
    device = ask("cuDeviceGet", index)
    name = ctypes.create_string_buffer(256)
    cuda.cuDeviceGetName(name, len(name), device)
    major, minor, size = (ask("cuDeviceGetAttribute", code, device) for code in _CARD_ATTRIBUTES)
    bus = ctypes.create_string_buffer(32)
    cuda.cuDeviceGetPCIBusId(bus, len(bus), device)
    version = ask("cuDriverGetVersion")
    return Card(index, name.value.decode(), (major, minor), version, bus.value, size)


@contextmanager
def memory_gauge(card: Card) -> Iterator[Callable[[], int | None]]:
    """Yield a function that reads a card's used memory with no context, as `nvidia-smi` does."""
    try:
        nvml = ctypes.CDLL("nvml.dll" if sys.platform == "win32" else "libnvidia-ml.so.1")
    except OSError:
        yield lambda: None
        return
    handle, memory = ctypes.c_void_p(), (ctypes.c_uint64 * 3)()  # total, free and used
    failed = nvml.nvmlInit_v2() or nvml.nvmlDeviceGetHandleByPciBusId_v2(
        card.bus, ctypes.byref(handle)
    )
    try:
        yield lambda: None if failed or nvml.nvmlDeviceGetMemoryInfo(handle, memory) else memory[2]
    finally:
        nvml.nvmlShutdown()


if __name__ == "__main__":  # scripts/run asks which extra to install
    with suppress(NoDevice, Unusable):
        print(find_card(0).extra())
