"""Finds NVIDIA's cards, assigns them to ranks, and opens them."""

import itertools
import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from mininet.backends.base import Backend, Finding, Options, Planner, Platform
from mininet.backends.cuda import driver, kernel_cache
from mininet.backends.cuda.driver import CardSharing
from mininet.backends.cuda.libraries import warn_once
from mininet.backends.cuda.packages import clashes, install_advice
from mininet.backends.cuda.planner import CudaPlanner
from mininet.backends.ranks.base import Ranks, T
from mininet.errors import InputError, NoDevice, Unusable, cause_of

PCI_DEVICES = Path("/sys/bus/pci/devices")
_AMD, _NVIDIA = "0x1002", "0x10de"
_GPU_CLASSES = ("0x03", "0x12")  # displays and accelerators


class CudaPlatform(Platform):
    packages = (
        *("cupy-cuda12x", "cupy-cuda13x", "nvmath-python"),
        *("mpi4py", "nvidia-nccl-cu12", "nvidia-nccl-cu13"),
    )

    def survey(self) -> tuple[list[Finding], list[str]]:
        findings, notes, vendors = [], [], _card_vendors()
        try:
            for card in map(driver.find_card, itertools.count()):
                facts = {"capability": "{}.{}".format(*card.capability), "driver's CUDA": card.cuda}
                findings.append(Finding(f"cuda:{card.index} ({card.name})", facts))
        except Unusable as reason:
            findings.append(Finding("an NVIDIA card", problems=[str(reason)]))
        except NoDevice as reason:
            remedy = " Install its driver, and check CUDA_VISIBLE_DEVICES."
            present = f" This machine has an NVIDIA card.{remedy}" if _NVIDIA in vendors else ""
            if not findings:  # cuda12 suits whichever card this environment is meant for
                notes += [f"No GPU will be used: {reason}.{present}", *clashes("cuda12")]
        if _AMD in vendors:
            notes.append("An AMD card was found. It is not supported: only NVIDIA's cards are.")
        return findings, notes

    def open(self, number: int | None, options: Options, ranks: Ranks, note: str = "") -> Backend:
        index = ranks.local_rank if number is None else number
        try:
            card = _alike_on_all(ranks, partial(driver.find_card, index, wrap=number is None))
        except NoDevice as reason:
            if "CUDA_VISIBLE_DEVICES" in os.environ:
                reason.add_note("CUDA_VISIBLE_DEVICES is set")
            raise
        sharing = sharing_of(card, ranks)
        # Ranks on one card open it in turn, or each would count the others' memory as its own.
        attempt = partial(_open_cuda, card, options, ranks, sharing)
        return _alike_on_all(ranks, attempt, sharing.turn)

    def offline_planner(self, options: Options, ranks: Ranks) -> Planner:
        return CudaPlanner((9, 0), options, ranks)


def sharing_of(card: driver.Card, ranks: Ranks) -> CardSharing:
    """Find the ranks that share `card`, by PCI address: a scheduler may number every card 0."""
    cards = ranks.gather((ranks.machine, card.bus))
    own = cards[ranks.rank]
    any_shared = len(set(cards)) < len(cards)
    return CardSharing(cards.count(own), cards[: ranks.rank].count(own), any_shared)


def _alike_on_all(ranks: Ranks, attempt: Callable[[], T], turn: int = 0) -> T:
    """Call `attempt` on every rank. Ranks may fall back to the CPU only if it fails on all."""
    trouble = None
    with ranks.in_turn(turn):
        try:
            made = attempt()
        except (NoDevice, Unusable) as reason:
            trouble = reason
    causes = ranks.gather(trouble and cause_of(trouble))
    if trouble and all(causes):
        raise trouble
    for rank, cause in enumerate(causes):
        if cause:
            problem = f"rank {rank} cannot use a GPU, though others can: {cause}."
            raise InputError(f"{problem} Run `mininet doctor` there, or pass --device cpu.")
    return made


def _open_cuda(card: driver.Card, options: Options, ranks: Ranks, sharing: CardSharing) -> Backend:
    extra = card.extra()
    for problem in clashes(extra):
        warn_once(problem)
    if find_spec("cupy"):
        kernel_cache.prepare()
    try:
        from mininet.backends.cuda.backend import CudaBackend

        return CudaBackend(card, options, ranks, sharing)
    except Exception as error:  # CuPy, nvmath and the library loader each have their own types
        cause = cause_of(error)
        remedy = install_advice(extra)
        if "out of memory" in cause or "ALLOC_FAILED" in cause:
            remedy = "Free some of its memory, or choose another with --device cuda:N."
        message = f"found {card.name}, but CUDA did not start ({cause}). {remedy}"
        raise Unusable(message) from None


def _card_vendors() -> set[str]:
    """Return the PCI vendor IDs of this machine's GPUs. The set is empty except on Linux."""
    vendors = set()
    for device in PCI_DEVICES.glob("*"):
        with suppress(OSError):
            if (device / "class").read_text().startswith(_GPU_CLASSES):
                vendors.add((device / "vendor").read_text().strip())
    return vendors
