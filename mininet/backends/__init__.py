"""Back ends, and the choice between them."""

import os
import re

from mininet.backends.base import Backend, Options, Planner
from mininet.backends.cpu.backend import CpuBackend
from mininet.backends.cuda import driver
from mininet.backends.cuda.planner import CudaPlanner
from mininet.errors import InputError, cause_of, install_advice, log


def check_device(device: str) -> int:
    """Returns the number of the GPU that it would be."""
    if not (match := re.fullmatch(r"auto|cpu|cuda(?::(\d+))?", str(device))):
        raise InputError(f'"{device}" is not a device. Choose auto, cpu, cuda or cuda:N.')
    return int(match[1] or 0)


def open_backend(device: str, options: Options) -> Backend:
    number = check_device(device)
    if device == "cpu":
        return CpuBackend(options)
    try:
        card = driver.find_card(number)
        return _open_cuda(card, options)
    except driver.NoCard as reason:
        if device != "auto":
            raise driver.Unusable(f"cannot use {device}: {reason}. Try --device cpu.") from None
        hidden = os.environ.get("CUDA_VISIBLE_DEVICES") is not None
        return CpuBackend(options, f"{reason}{'; CUDA_VISIBLE_DEVICES is set' if hidden else ''}")
    except driver.Unusable as reason:
        if device != "auto":
            raise
        log.warning(f"using the CPU: {reason}")
        return CpuBackend(options, "passed over the GPU")


def open_planner(device: str, options: Options) -> Planner:
    """For dry runs, which can plan for a GPU that this machine does not have."""
    try:
        return open_backend(device, options)
    except driver.Unusable:
        return CudaPlanner((9, 0), options)


def _open_cuda(card: driver.Card, options: Options) -> Backend:
    extra = card.extra()
    try:
        from mininet.backends.cuda.backend import CudaBackend

        return CudaBackend(card, options)
    except Exception as error:  # CuPy, nvmath and the library loader each have their own types
        cause = cause_of(error)
        remedy = install_advice(extra)
        if "out of memory" in cause or "ALLOC_FAILED" in cause:
            remedy = "Free some of its memory, or choose another with --device cuda:N."
        message = f"found {card.name}, but CUDA did not start ({cause}). {remedy}"
        raise driver.Unusable(message) from None
