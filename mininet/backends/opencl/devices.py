"""Lists the OpenCL devices, assigns them to ranks, and opens them."""

from functools import partial

from mininet.backends import pci
from mininet.backends.base import Backend, Finding, Options, Planner, Platform
from mininet.backends.opencl import drivers, probe
from mininet.backends.opencl.limits import Limits
from mininet.backends.opencl.planner import OpenClPlanner
from mininet.backends.ranks.base import Ranks
from mininet.backends.ranks.opening import alike_on_all
from mininet.errors import InputError, NoDevice, Unusable, cause_of, listed, log
from mininet.schema.sizes import format_size

_ANY_DRIVER = "Install your GPU's OpenCL driver, or pocl-opencl-icd to use the CPU"


class OpenClPlatform(Platform):
    packages = ("pyopencl",)

    def survey(self) -> tuple[list[Finding], list[str]]:
        try:
            found, broken = drivers.find_devices()
        except NoDevice as reason:
            needed = pci.gpu_vendors() & {pci.AMD, pci.INTEL}
            return [], [f"OpenCL: {'an AMD or Intel GPU needs it, but ' * bool(needed)}{reason}"]
        findings = [Finding("an OpenCL driver", problems=[x]) for x in broken]
        for number, device in enumerate(found):
            facts = {"memory": format_size(device.memory)}
            facts["largest buffer"] = format_size(device.largest_buffer)
            facts["float64"] = "yes" if device.float64 else "no"
            findings.append(Finding(f"opencl:{number} ({device.name})", facts))
            try:
                drivers.check_device(number)
            except Unusable as reason:
                findings[-1].problems.append(str(reason))
        notes = drivers.missing_drivers(found) or [f"no device. {_ANY_DRIVER}."] * (not found)
        return findings, [f"OpenCL: {x}" for x in notes]

    def open(self, number: int | None, options: Options, ranks: Ranks, note: str = "") -> Backend:
        if options.precision == "BFLOAT16":
            raise InputError("OpenCL devices have no BFLOAT16. Pass --precision FLOAT32.")
        return _open(number, options, ranks, auto=False)

    def open_for_auto(self, options: Options, ranks: Ranks, note: str) -> Backend:
        return _open(None, options, ranks, auto=True)

    def offline_planner(self, options: Options, ranks: Ranks) -> Planner:
        return OpenClPlanner(Limits(), options, ranks)


def _open(number: int | None, options: Options, ranks: Ranks, auto: bool) -> Backend:
    chosen = alike_on_all(ranks, partial(_choose, number, options, ranks, auto))
    places = ranks.gather((ranks.machine, chosen))
    sharers = places.count(places[ranks.rank])
    return alike_on_all(ranks, partial(_start, chosen, options, ranks, sharers))


def _choose(number: int | None, options: Options, ranks: Ranks, auto: bool) -> int:
    found, broken = drivers.find_devices()
    gpus = [n for n, x in enumerate(found) if x.gpu]
    if not (gpus if auto else found):
        if broken:
            raise Unusable(broken[0])
        advice = " ".join(drivers.missing_drivers(found)).rstrip(".") or _ANY_DRIVER
        raise NoDevice(f"no OpenCL device was found. {advice}")
    for problem in broken:
        log.warning(problem)
    if number is None:
        usable = _usable(gpus or list(range(len(found))), ranks.local_count)
        number = usable[ranks.local_rank % len(usable)]
    elif number >= len(found):
        names = listed(f"opencl:{n} ({x.name})" for n, x in enumerate(found))
        raise NoDevice(f"the OpenCL devices are {names}")
    drivers.check_device(number)
    if options.precision == "FLOAT64" and not found[number].float64:
        problem = f"opencl:{number} ({found[number].name}) has no FLOAT64."
        refusal = Unusable if auto else InputError  # which a dry run does not plan around
        raise refusal(f"{problem} Pass --precision FLOAT32, or --device cpu.")
    return number


def _usable(numbers: list[int], wanted: int) -> list[int]:
    """Return the first few that work. One card may be listed by an old driver and by a new one."""
    usable, reasons = list[int](), []
    for number in numbers:
        try:
            if len(usable) < wanted:
                drivers.check_device(number)
                usable.append(number)
        except Unusable as reason:
            reasons.append(reason)
    if not usable:
        raise reasons[0]
    for each in reasons:
        log.warning(f"passing over a device: {each}")
    return usable


def _start(number: int, options: Options, ranks: Ranks, sharers: int) -> Backend:
    try:
        from mininet.backends.opencl.backend import OpenClBackend

        return OpenClBackend(number, probe.devices()[number], options, ranks, sharers)
    except Exception as error:  # pyopencl's own types cannot be named before it is imported
        problem = f"opencl:{number} did not start ({cause_of(error)})."
        raise Unusable(f"{problem} Run `mininet doctor`, or pass --device cpu.") from None
