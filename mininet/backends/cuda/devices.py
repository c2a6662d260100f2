"""Finds NVIDIA's cards, assigns them to ranks, and opens them."""

import itertools
import os
from functools import partial
from importlib.util import find_spec

from mininet.backends import pci
from mininet.backends.base import Backend, Finding, Options, Planner, Platform
from mininet.backends.cuda import driver, kernel_cache
from mininet.backends.cuda.driver import CardSharing
from mininet.backends.cuda.libraries import warn_once
from mininet.backends.cuda.packages import clashes, install_advice
from mininet.backends.cuda.planner import CudaPlanner
from mininet.backends.ranks.base import Ranks
from mininet.backends.ranks.opening import alike_on_all
from mininet.errors import NoDevice, Unusable, cause_of


class CudaPlatform(Platform):
    packages = (
        *("cupy-cuda12x", "cupy-cuda13x", "nvmath-python"),
        *("mpi4py", "nvidia-nccl-cu12", "nvidia-nccl-cu13"),
    )

    def survey(self) -> tuple[list[Finding], list[str]]:
        findings, notes, vendors = [], [], pci.gpu_vendors()
        try:
            for card in map(driver.find_card, itertools.count()):
                facts = {"capability": "{}.{}".format(*card.capability), "driver's CUDA": card.cuda}
                findings.append(Finding(f"cuda:{card.index} ({card.name})", facts))
        except Unusable as reason:
            findings.append(Finding("an NVIDIA card", problems=[str(reason)]))
        except NoDevice as reason:
            remedy = " Install its driver, and check CUDA_VISIBLE_DEVICES."
            present = f" This machine has an NVIDIA card.{remedy}" if pci.NVIDIA in vendors else ""
            if not findings:  # cuda12 suits whichever card this environment is meant for
                notes += [f"CUDA will not be used: {reason}.{present}", *clashes("cuda12")]
        return findings, notes

    def open(self, number: int | None, options: Options, ranks: Ranks, note: str = "") -> Backend:
        index = ranks.local_rank if number is None else number
        try:
            card = alike_on_all(ranks, partial(driver.find_card, index, wrap=number is None))
        except NoDevice as reason:
            if "CUDA_VISIBLE_DEVICES" in os.environ:
                reason.add_note("CUDA_VISIBLE_DEVICES is set")
            raise
        sharing = sharing_of(card, ranks)
        # Ranks on one card open it in turn, or each would count the others' memory as its own.
        attempt = partial(_open_cuda, card, options, ranks, sharing)
        return alike_on_all(ranks, attempt, sharing.turn)

    def offline_planner(self, options: Options, ranks: Ranks) -> Planner:
        return CudaPlanner((9, 0), options, ranks)


def sharing_of(card: driver.Card, ranks: Ranks) -> CardSharing:
    """Find the ranks that share `card`, by PCI address: a scheduler may number every card 0."""
    cards = ranks.gather((ranks.machine, card.bus))
    own = cards[ranks.rank]
    any_shared = len(set(cards)) < len(cards)
    return CardSharing(cards.count(own), cards[: ranks.rank].count(own), any_shared)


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
