"""Asks the drivers for their devices from another process, and names those that are missing."""

import atexit
import json
import os
import shutil
import subprocess
import sys
import tempfile
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from mininet.backends import pci
from mininet.backends.opencl import probe
from mininet.errors import NoDevice, Unusable, install_advice

_PATIENCE = 30  # seconds
_VENDORS = "OCL_ICD_VENDORS"  # tells the loader where the files that name the drivers are
_PACKAGES = {
    pci.AMD: ("AMD", "mesa-opencl-icd, and set RUSTICL_ENABLE=radeonsi"),
    pci.INTEL: ("Intel", "intel-opencl-icd"),
    pci.NVIDIA: ("NVIDIA", "nvidia-opencl-icd"),
}


class Device(NamedTuple):
    name: str
    platform: str
    vendor: int  # its PCI number
    gpu: bool
    language: str  # the version of OpenCL C
    float64: bool
    memory: int
    largest_buffer: int


class _Failure(Exception):
    pass


def _probe(*arguments: str, **environment: str) -> str:
    # Without -P, the modules beside the script would hide Python's own.
    command = [sys.executable, "-P", probe.__file__, *arguments]
    try:
        done = subprocess.run(
            command, capture_output=True, timeout=_PATIENCE, env=os.environ | environment
        )
    except subprocess.TimeoutExpired:
        raise _Failure(f"it did not answer in {_PATIENCE} s") from None
    except OSError as error:
        raise _Failure(f"it could not be tried: {error.strerror}") from None
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip().rpartition("\n")[2][:200]
        raise _Failure(said if done.returncode == 1 and said else "it crashed")
    return done.stdout.decode(errors="replace")


def _listed(**environment: str) -> list[Device]:
    lines = [x for x in _probe(**environment).splitlines() if x.startswith(("[{", "[]"))]
    if not lines:
        raise _Failure("it ended the process")
    return [Device(**x) for x in json.loads(lines[-1])]


@cache
def find_devices() -> tuple[list[Device], list[str]]:
    """Return the devices, and a problem for each broken driver, which is then never loaded."""
    if not find_spec("pyopencl"):
        raise NoDevice(f"pyopencl is not installed. {install_advice('opencl')}")
    try:
        return _listed(), []
    except _Failure as failure:
        whole = f"OpenCL did not start ({failure}). Reinstall pyopencl and the OpenCL driver."
    # The loader starts all drivers together, so find those that work alone.
    sound, problems = Path(tempfile.mkdtemp(prefix="mininet-")), []
    atexit.register(shutil.rmtree, sound, ignore_errors=True)
    for file in sorted(Path(os.environ.get(_VENDORS) or "/etc/OpenCL/vendors").glob("*.icd")):
        try:
            _listed(**{_VENDORS: str(file)})
            shutil.copy(file, sound)
        except (_Failure, OSError) as failure:
            problem = f"the OpenCL driver that {file} names is broken ({failure})."
            problems.append(f"{problem} Reinstall it, or remove that file.")
    try:
        found = _listed(**{_VENDORS: str(sound)})
    except _Failure:
        return [], [whole]
    os.environ[_VENDORS] = str(sound)
    return found, problems or [whole]


@cache
def check_device(number: int) -> None:
    """Raise `Unusable` unless the device can build and run a kernel."""
    device = find_devices()[0][number]
    subject = f"opencl:{number} ({device.name})"
    if device.language < "1.2":
        problem = f"{subject} has OpenCL C {device.language}, and mininet needs 1.2."
        raise Unusable(f"{problem} Install a newer driver, or pass --device cpu.")
    try:
        _probe(str(number))
    except _Failure as failure:
        problem = f"{subject} cannot run a kernel ({failure})."
        raise Unusable(f"{problem} Reinstall its driver, or pass --device cpu.") from None


def missing_drivers(found: list[Device]) -> list[str]:
    """Return a sentence for each maker whose GPU is in this machine but not among the devices."""
    served = {x.vendor for x in found if x.gpu and x.language >= "1.2"}
    return [
        f"An {maker} GPU was found, but no OpenCL driver for it. On Debian, install {package}."
        for vendor, (maker, package) in _PACKAGES.items()
        if vendor in pci.gpu_vendors() - served
    ]
