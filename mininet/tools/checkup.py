"""What `mininet doctor` does: a real product, FFT and convolution on each device."""

import platform
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from dataclasses import asdict
from functools import partial
from importlib import metadata
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from mininet import __version__
from mininet.backends import devices
from mininet.backends.base import Finding, Options
from mininet.backends.devices import open_backend
from mininet.compiler import Array, Value, ops, windows
from mininet.errors import InputError, RunError
from mininet.runtime import Executor, MemoryPlan, without_inputs

_TOLERANCE = 1e-4

_draw = np.random.default_rng(0)
_IMAGES, _FILTERS = _draw.normal(size=(2, 12, 12, 8)), _draw.normal(size=(16, 5, 5, 8))
_MAPS = np.einsum("nyxcrs,krsc->nyxk", sliding_window_view(_IMAGES, (5, 5), (1, 2)), _FILTERS)


def examine() -> dict[str, Any]:
    versions = {"mininet": __version__, "python": platform.python_version()}
    platforms = [devices.platform(name) for name in reversed(devices.BACKENDS)]
    own = (package for each in platforms for package in each.packages)
    for package in ("numpy", "h5py", "protobuf", *own, "mpi4py"):
        with suppress(metadata.PackageNotFoundError):
            versions[package] = metadata.version(package)
    findings, notes = [], []
    for found, noted in (each.survey() for each in platforms):
        findings += [x if x.problems else _examine(x.device.split()[0], x) for x in found]
        notes += noted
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


def _examine(device: str, finding: Finding) -> Finding:
    try:
        with closing(open_backend(device, Options())) as backend:
            finding.problems += backend.missing_libraries()
            algorithms = backend.convolution_algorithms()
            facts, on_host = backend.environment(), not backend.capabilities.asynchronous
    except (InputError, RunError) as error:
        finding.problems.append(str(error))
        return finding
    finding.device = f"{device} ({facts.pop('device')})"
    finding.versions |= facts

    checks: dict[str, Callable[[], tuple[Array, Array]]] = {"product": partial(_product, device)}
    checks |= {f"convolution, {x}": partial(_convolution, device, x) for x in algorithms}
    if not algorithms:
        checks["convolution"] = partial(_convolution, device, "AUTO")
    if on_host:
        checks["FFT"] = _host_fft
    for name, check in checks.items():
        try:
            made, wanted = check()
            off = np.linalg.norm(made - wanted) / np.linalg.norm(wanted)
            wrong = f"it is wrong by {off:.1e}. Reinstall the libraries."
            problem = "" if off < _TOLERANCE else wrong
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
        plan = MemoryPlan(task.slots.values(), [[task]], backend)
        with closing(Executor(backend, plan)) as executor:
            executor.load(task, {str(n): x for n, x in enumerate(arrays)})
            list(executor.run(task, range(1)))
            return executor.get(task, result)
