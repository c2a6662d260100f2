"""Back ends, and the choice between them."""

import os
import re
from collections.abc import Callable
from functools import partial

from mininet.backends.base import Backend, Options, Planner
from mininet.backends.cuda import driver
from mininet.backends.cuda.planner import CudaPlanner
from mininet.backends.cuda.seats import Seat, seat_on
from mininet.backends.ranks.base import ALONE, Ranks, T
from mininet.backends.reference.backend import CpuBackend
from mininet.errors import InputError, cause_of, install_advice, log


def check_device(device: str) -> int | None:
    """Returns the number of the GPU, if it names one."""
    if not (match := re.fullmatch(r"auto|cpu|cuda(?::(\d+))?", str(device))):
        raise InputError(f'"{device}" is not a device. Choose auto, cpu, cuda or cuda:N.')
    return int(match[1]) if match[1] else None


def open_backend(device: str, options: Options, ranks: Ranks = ALONE) -> Backend:
    number = check_device(device)
    if device == "cpu":
        return CpuBackend(options, ranks=ranks)
    try:
        find = partial(driver.find_card, ranks.local_rank if number is None else number)
        card = _alike_on_all(ranks, partial(find, wrap=number is None))
        seat = seat_on(card, ranks)
        # In turn, or those on one card would count each other's memory as their own.
        backend = _alike_on_all(ranks, partial(_open_cuda, card, options, ranks, seat), seat.turn)
    except driver.NoCard as reason:
        if device != "auto":
            raise driver.Unusable(f"cannot use {device}: {reason}. Try --device cpu.") from None
        hidden = os.environ.get("CUDA_VISIBLE_DEVICES") is not None
        why = f"{reason}{'; CUDA_VISIBLE_DEVICES is set' if hidden else ''}"
        return CpuBackend(options, why, ranks)
    except driver.Unusable as reason:
        if device != "auto":
            raise
        log.warning(f"using the CPU: {reason}")
        return CpuBackend(options, "passed over the GPU", ranks)
    backend.connect()
    return backend


def open_planner(device: str, options: Options, ranks: Ranks = ALONE) -> Planner:
    """For dry runs, which can plan for a GPU that this machine does not have."""
    try:
        return open_backend(device, options, ranks)
    except driver.Unusable:
        return CudaPlanner((9, 0), options, ranks)


def _alike_on_all(ranks: Ranks, attempt: Callable[[], T], turn: int = 0) -> T:
    """Ranks may fall back to the CPU only all together."""
    trouble = None
    with ranks.in_turn(turn):
        try:
            made = attempt()
        except (driver.NoCard, driver.Unusable) as reason:
            trouble = reason
    causes = ranks.gather(trouble and cause_of(trouble))
    if trouble and all(causes):
        raise trouble
    for rank, cause in enumerate(causes):
        if cause:
            problem = f"rank {rank} cannot use a GPU, though others can: {cause}."
            raise InputError(f"{problem} Run `mininet doctor` there, or pass --device cpu.")
    return made


def _open_cuda(card: driver.Card, options: Options, ranks: Ranks, seat: Seat) -> Backend:
    extra = card.extra()
    try:
        from mininet.backends.cuda.backend import CudaBackend

        return CudaBackend(card, options, ranks, seat)
    except Exception as error:  # CuPy, nvmath and the library loader each have their own types
        cause = cause_of(error)
        remedy = install_advice(extra)
        if "out of memory" in cause or "ALLOC_FAILED" in cause:
            remedy = "Free some of its memory, or choose another with --device cuda:N."
        message = f"found {card.name}, but CUDA did not start ({cause}). {remedy}"
        raise driver.Unusable(message) from None
