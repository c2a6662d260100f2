"""The table of back ends, and the choice of a device. A back end is imported only when used."""

import pkgutil
from typing import TYPE_CHECKING, NamedTuple

from mininet.backends.ranks.base import ALONE, Ranks
from mininet.errors import InputError, NoDevice, Unusable, log

if TYPE_CHECKING:  # so that `--help` does not wait for NumPy
    from mininet.backends.base import Backend, Options, Planner, Platform


class Entry(NamedTuple):
    platform: str
    numbered: bool = False  # whether `--device NAME:N` chooses among several


# By the name that `--device` takes, in the order that `auto` tries them. "cpu" always opens.
BACKENDS = {
    "cuda": Entry("mininet.backends.cuda.devices:CudaPlatform", numbered=True),
    "opencl": Entry("mininet.backends.opencl.devices:OpenClPlatform", numbered=True),
    "cpu": Entry("mininet.backends.native.devices:NativePlatform"),
    "numpy": Entry("mininet.backends.reference.backend:ReferencePlatform"),
}
CHOICES = "|".join(["auto", *(x + "[:N]" * BACKENDS[x].numbered for x in sorted(BACKENDS))])


def platform(name: str) -> "Platform":
    made: Platform = pkgutil.resolve_name(BACKENDS[name].platform)()
    return made


def open_backend(device: str, options: "Options", ranks: Ranks = ALONE) -> "Backend":
    chosen, number = parse_device(device)
    try:
        if chosen == "auto":
            backend = _first_that_opens(options, ranks)
        else:
            backend = platform(chosen).open(number, options, ranks)
    except NoDevice as reason:
        raise Unusable(f"cannot use {device}: {reason}. Try --device cpu.") from None
    backend.connect()
    return backend


def _first_that_opens(options: "Options", ranks: Ranks) -> "Backend":
    note, troubles = "", []
    for name in BACKENDS:
        try:
            backend = platform(name).open_for_auto(options, ranks, note)
            break
        except NoDevice as reason:
            note = note or "; ".join([str(reason), *getattr(reason, "__notes__", ())])
        except Unusable as reason:
            troubles.append(reason)
            note = "passed over the GPU"
    for trouble in troubles:
        log.warning(f"using {backend.name if BACKENDS[name].numbered else 'the CPU'}: {trouble}")
    return backend


def open_planner(device: str, options: "Options", ranks: Ranks = ALONE) -> "Planner":
    """Open a device for a dry run, which can plan for one that this machine does not have."""
    try:
        return open_backend(device, options, ranks)
    except Unusable:
        return platform(parse_device(device)[0]).offline_planner(options, ranks)


def parse_device(device: str) -> tuple[str, int | None]:
    """Return the name of the back end, and the number of the device if there is one."""
    forms = [x + y for x in sorted(BACKENDS) for y in ["", ":N"][: 1 + BACKENDS[x].numbered]]
    name, colon, number = str(device).partition(":")
    if name + ":N" * bool(colon) not in ["auto", *forms] or (colon and not number.isdecimal()):
        choices = f"auto, {', '.join(forms[:-1])} or {forms[-1]}"
        raise InputError(f'"{device}" is not a device. Choose {choices}.')
    return name, int(number) if colon else None
