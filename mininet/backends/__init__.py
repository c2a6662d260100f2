"""Back ends, and the choice between them."""

import os
import re

from mininet.backends.base import Backend, Planner
from mininet.backends.cpu.backend import CpuBackend
from mininet.backends.cuda import driver
from mininet.backends.cuda.planner import CudaPlanner
from mininet.errors import InputError, log


def open_backend(device: str, tf32: bool, workspace: int) -> Backend:
    match = re.fullmatch(r"auto|cpu|cuda(?::(\d+))?", device)
    if not match:
        raise InputError(f'"{device}" is not a device. Choose auto, cpu, cuda or cuda:N.')
    if device == "cpu":
        return CpuBackend()
    try:
        card = driver.find_card(int(match[1] or 0))
        return _open_cuda(card, tf32, workspace)
    except driver.NoCard as reason:
        if device != "auto":
            raise driver.Unusable(f"cannot use {device}: {reason}. Try --device cpu.") from None
        hidden = os.environ.get("CUDA_VISIBLE_DEVICES") is not None
        return CpuBackend(f"{reason}{'; CUDA_VISIBLE_DEVICES is set' if hidden else ''}")
    except driver.Unusable as reason:
        if device != "auto":
            raise
        log.warning(f"using the CPU: {reason}")
        return CpuBackend("passed over the GPU")


def open_planner(device: str, tf32: bool, workspace: int) -> Planner:
    """For dry runs, which can plan for a GPU that this machine does not have."""
    try:
        return open_backend(device, tf32, workspace)
    except driver.Unusable:
        return CudaPlanner((9, 0), tf32, workspace)


def _open_cuda(card: driver.Card, tf32: bool, workspace: int) -> Backend:
    extra = card.extra()
    try:
        from mininet.backends.cuda.backend import CudaBackend

        return CudaBackend(card, tf32, workspace)
    except Exception as error:  # CuPy, nvmath and the library loader each have their own types
        cause = " ".join(str(error).split())[:300].rstrip(".")
        remedy = f'In mininet\'s folder, run: pip install ".[{extra}]"'
        if "out of memory" in cause or "ALLOC_FAILED" in cause:
            remedy = "Free some of its memory, or choose another with --device cuda:N."
        message = f"found {card.name}, but CUDA did not start ({cause}). {remedy}"
        raise driver.Unusable(message) from None
