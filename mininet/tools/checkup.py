"""What `mininet doctor` does: a real product, FFT and convolution on each device."""

import itertools
import platform
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from dataclasses import asdict, dataclass, field
from functools import partial
from importlib import metadata
from pathlib import Path
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from mininet import __version__
from mininet.backends.base import Options
from mininet.backends.cuda import driver
from mininet.backends.devices import open_backend
from mininet.compiler import ops, windows
from mininet.compiler.ops import Value
from mininet.compiler.random import Array
from mininet.errors import InputError, RunError
from mininet.runtime.executor import Executor
from mininet.runtime.plan import MemoryPlan
from mininet.runtime.tasks import without_inputs

PCI_DEVICES = Path("/sys/bus/pci/devices")
_AMD, _NVIDIA = "0x1002", "0x10de"
_GPU_CLASSES = ("0x03", "0x12")  # displays and accelerators
_PACKAGES = (
    *("numpy", "h5py", "protobuf", "cupy-cuda12x", "cupy-cuda13x", "nvmath-python"),
    *("mpi4py", "nvidia-nccl-cu12", "nvidia-nccl-cu13"),
)
_TOLERANCE = 1e-4

_draw = np.random.default_rng(0)
_IMAGES, _FILTERS = _draw.normal(size=(2, 12, 12, 8)), _draw.normal(size=(16, 5, 5, 8))
_MAPS = np.einsum("nyxcrs,krsc->nyxk", sliding_window_view(_IMAGES, (5, 5), (1, 2)), _FILTERS)


@dataclass
class Finding:
    device: str
    versions: dict[str, str] = field(default_factory=dict)
    checks: dict[str, bool] = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)  # each with its remedy


def examine() -> dict[str, Any]:
    versions = {"mininet": __version__, "python": platform.python_version()}
    for package in _PACKAGES:
        with suppress(metadata.PackageNotFoundError):
            versions[package] = metadata.version(package)
    findings, notes, vendors = [_examine("cpu", Finding("cpu"))], [], _card_vendors()
    for index in itertools.count():
        try:
            card = driver.find_card(index)
        except (driver.NoCard, driver.Unusable) as reason:
            if isinstance(reason, driver.Unusable):
                findings.append(Finding("an NVIDIA card", problems=[str(reason)]))
            elif not index:
                remedy = " Install its driver, and check CUDA_VISIBLE_DEVICES."
                present = f" This machine has an NVIDIA card.{remedy}" if _NVIDIA in vendors else ""
                notes.append(f"No GPU will be used: {reason}.{present}")
            break
        facts = {"capability": "{}.{}".format(*card.capability), "driver's CUDA": card.cuda}
        findings.append(_examine(f"cuda:{index}", Finding(f"cuda:{index} ({card.name})", facts)))
    if _AMD in vendors:
        notes.append("An AMD card was found. It is not supported: only NVIDIA's cards are.")
    ok = not any(each.problems for each in findings)
    return {"ok": ok, "versions": versions, "devices": list(map(asdict, findings)), "notes": notes}


def report(found: dict[str, Any]) -> Iterator[str]:
    def listed(versions: dict[str, str]) -> str:
        return ", ".join(f"{name} {version}" for name, version in versions.items())

    yield listed(found["versions"])
    for each in found["devices"]:
        yield f"\n{each['device']}"
        if each["versions"]:
            yield f"  {listed(each['versions'])}"
        for check, passed in each["checks"].items():
            yield f"  {check:20}{'ok' if passed else 'FAILED'}"
        yield from (f"  problem: {problem}" for problem in each["problems"])
    yield from (f"\n{note}" for note in found["notes"])


def _card_vendors() -> set[str]:
    """As far as Linux tells."""
    vendors = set()
    for device in PCI_DEVICES.glob("*"):
        with suppress(OSError):
            if (device / "class").read_text().startswith(_GPU_CLASSES):
                vendors.add((device / "vendor").read_text().strip())
    return vendors


def _examine(device: str, finding: Finding) -> Finding:
    try:
        with closing(open_backend(device, Options())) as backend:
            finding.problems += backend.missing_libraries()
            algorithms = backend.convolution_algorithms()
            facts = backend.environment()
    except (InputError, RunError) as error:
        finding.problems.append(str(error))
        return finding
    finding.device = f"{device} ({facts.pop('device')})"
    finding.versions |= facts

    checks: dict[str, Callable[[], tuple[Array, Array]]] = {"product": partial(_product, device)}
    checks |= {f"convolution, {x}": partial(_convolution, device, x) for x in algorithms}
    if not algorithms:
        checks |= {"convolution": partial(_convolution, device, "AUTO"), "FFT": _host_fft}
    for name, check in checks.items():
        try:
            made, wanted = check()
            off = np.linalg.norm(made - wanted) / np.linalg.norm(wanted)
            problem = (
                "" if off < _TOLERANCE else f"it is wrong by {off:.1e}. Reinstall the libraries."
            )
        except (InputError, RunError) as error:
            problem = str(error)
        finding.checks[name] = not problem
        finding.problems += [f"{name}: {problem}"] if problem else []
    return finding


def _product(device: str) -> tuple[Array, Array]:
    a, b = _IMAGES.reshape(-1, 8), _FILTERS.reshape(8, -1)
    return _run(device, ops.matmul, a, b), a @ b


def _convolution(device: str, algorithm: str) -> tuple[Array, Array]:
    axis = windows.Axis(pixels=12, results=8, taps=5)
    convolve = partial(windows.convolve, window=(axis, axis), algorithm=algorithm)
    return _run(device, convolve, _IMAGES, _FILTERS), _MAPS


def _host_fft() -> tuple[Array, Array]:
    x, w = (np.fft.rfft2(each, (12, 12), (1, 2)) for each in (_IMAGES, _FILTERS))
    maps = np.fft.irfft2(np.einsum("nyxc,kyxc->nyxk", x, w.conj()), (12, 12), (1, 2))
    return maps[:, :8, :8], _MAPS


def _run(device: str, build: Callable[[Value, Value], Value], *arrays: Array) -> Array:
    slots = [ops.slot(str(n), x.shape, np.dtype(np.float32)) for n, x in enumerate(arrays)]
    value = build(*slots)
    result = ops.slot("result", value.shape, value.dtype)
    with closing(open_backend(device, Options())) as backend:
        task = without_inputs({result: value}, backend)
        with closing(Executor(backend, MemoryPlan(task.slots.values(), [[task]]))) as executor:
            executor.load(task, {str(n): x for n, x in enumerate(arrays)})
            list(executor.run(task, range(1)))
            return executor.get(task, result)
