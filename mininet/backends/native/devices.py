"""Opens the CPU: with the first C compiler that works, or else with NumPy."""

import os
from functools import cache

from mininet.backends import devices
from mininet.backends.base import Backend, Finding, Options, Platform
from mininet.backends.native import amx, kernel_cache, toolchain
from mininet.backends.native.backend import NativeBackend
from mininet.backends.native.kernel_cache import KernelCache
from mininet.backends.native.threads import HELP, LEAD, SIDE_BY_SIDE
from mininet.backends.ranks.base import Ranks
from mininet.errors import install_advice, log, shown


class NativePlatform(Platform):
    packages = ("ziglang",)

    def survey(self) -> tuple[list[Finding], list[str]]:
        kernels, trouble = _kernels()
        notes = [f"CPU: {trouble}"] if trouble else []
        if not kernels:
            return [Finding("cpu", {"back end": "numpy"})], notes
        cached = kernels.problem or f"compiled kernels are kept in {shown(kernel_cache.folder())}."
        facts = {"back end": "native", "compiled by": kernels.compiler.name}
        return [Finding("cpu", facts)], [*notes, f"CPU: {cached}"]

    def open(self, number: int | None, options: Options, ranks: Ranks, note: str = "") -> Backend:
        kernels, trouble = _kernels()
        # Ranks must round alike, or their copies of the weights would drift apart.
        lacking = [rank for rank, has in enumerate(ranks.gather(bool(kernels))) if not has]
        if kernels and not lacking:
            _warn_once(trouble)
            return NativeBackend(kernels, options, note, ranks)
        _warn_once(
            _advice(f"rank {lacking[0]} has no C compiler that works") if kernels else trouble
        )
        return devices.platform("numpy").open(number, options, ranks, note)


def _kernels() -> tuple[KernelCache | None, str]:
    """Return the kernels of the best compiler that works, and what to tell of any that does not."""
    return _first_working(os.environ.get("CC"), os.environ.get("PATH"))


@cache
def _first_working(*environment: str | None) -> tuple[KernelCache | None, str]:
    failure = ""
    for name, command, libraries in toolchain.candidates():
        try:
            kernels = KernelCache(toolchain.probe(name, command, libraries))
            kernels.load([LEAD, HELP, SIDE_BY_SIDE, amx.REQUEST])
            return kernels, failure and f"{failure}, so {name} is used."
        except toolchain.CompilerError as error:
            failure = failure or f"the C compiler {name} does not work ({error})"
    return None, _advice(failure or "no C compiler was found")


def _advice(cause: str) -> str:
    remedy = f"For more speed, install gcc, clang or the native extra. {install_advice('native')}"
    return f"{cause}, so the CPU runs on NumPy. {remedy}"


@cache
def _warn_once(trouble: str) -> None:
    if trouble:
        log.warning(trouble)
