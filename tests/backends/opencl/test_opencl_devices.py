"""Choosing a device, what `doctor` says, and drivers that are missing or broken."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import MLP

from mininet import InputError, doctor
from mininet.backends import devices, pci
from mininet.backends.base import Options
from mininet.backends.cuda import driver
from mininet.backends.opencl import drivers
from mininet.backends.opencl.drivers import check_device, find_devices
from mininet.errors import NoDevice, Unusable

pytestmark = pytest.mark.usefixtures("work", "without_cuda")
RADEON = drivers.Device("Radeon", "rusticl", pci.AMD, True, "1.2", False, 8 << 30, 2 << 30)


@pytest.fixture
def without_cuda(monkeypatch):
    def find(*_, **__):
        raise NoDevice("no NVIDIA driver was found")

    monkeypatch.setattr(driver, "find_card", find)
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")


def have(monkeypatch, *found):
    monkeypatch.setattr(drivers, "find_devices", lambda: (list(found), []))


def opened(device, precision="FLOAT32"):
    backend = devices.open_backend(device, Options(precision))
    backend.close()
    return backend.name


@pytest.mark.parametrize(
    ("vendor", "package"),
    [(pci.AMD, "mesa-opencl-icd"), (pci.INTEL, "intel-opencl-icd"), (None, "pocl-opencl-icd")],
)
def test_the_missing_driver_is_named(monkeypatch, capsys, vendor, package):
    monkeypatch.setattr(pci, "gpu_vendors", lambda: {vendor})
    assert doctor.main([]) == 0 and package in capsys.readouterr().out
    with pytest.raises(InputError, match=f"no OpenCL device was found. .*{package}"):
        opened("opencl")


def test_without_pyopencl_the_extra_is_named(monkeypatch, capsys, caplog):
    monkeypatch.setattr(drivers, "find_devices", find_devices.__wrapped__)
    monkeypatch.setattr(drivers, "find_spec", lambda _: None)
    assert doctor.main([]) == 0 and "mininet-dl[opencl]" in capsys.readouterr().out
    with pytest.raises(InputError, match=r"pyopencl is not installed.*mininet-dl\[opencl\]"):
        opened("opencl")
    assert opened("auto") == "cpu" and not caplog.messages


def test_auto_says_why_it_passed_over_a_gpu(monkeypatch, caplog):
    have(monkeypatch, RADEON._replace(language="1.1"))
    monkeypatch.setattr(drivers, "check_device", check_device.__wrapped__)
    assert opened("auto") == "cpu"
    assert "using the CPU: opencl:0 (Radeon) has OpenCL C 1.1" in caplog.text
    have(monkeypatch, RADEON)
    monkeypatch.setattr(drivers, "check_device", lambda _: None)
    assert opened("auto", "FLOAT64") == "cpu"
    assert "using the CPU: opencl:0 (Radeon) has no FLOAT64" in caplog.text


def test_a_number_past_the_last_device_lists_them(monkeypatch):
    have(monkeypatch, RADEON)
    with pytest.raises(InputError, match=r'opencl:1: the OpenCL devices are "opencl:0 \(Radeon\)"'):
        opened("opencl:1")


@pytest.mark.opencl
def test_auto_takes_a_gpu_before_the_cpu_and_no_other_opencl_device(monkeypatch, caplog):
    first = find_devices()[0][0]
    have(monkeypatch, first._replace(gpu=False))
    assert (opened("auto"), opened("opencl"), opened("opencl:0")) == ("cpu", "opencl:0", "opencl:0")
    have(monkeypatch, first._replace(gpu=True))
    assert opened("auto") == "opencl:0" and not caplog.messages

    def too_old(*_, **__):
        raise Unusable("it is too old.")

    monkeypatch.setattr(driver, "find_card", too_old)
    assert opened("auto") == "opencl:0" and caplog.messages == ["using opencl:0: it is too old."]


@pytest.mark.opencl
def test_doctor_tries_each_device(capsys):
    assert doctor.main(["--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    own = [x for x in found["devices"] if x["device"].startswith("opencl:")]
    assert len(own) == len(find_devices()[0]) and "pyopencl" in found["versions"]
    assert own[0]["checks"] == {"product": True, "convolution": True}
    assert {"driver", "memory", "largest buffer", "float64"} <= own[0]["versions"].keys()


def add_broken_driver(monkeypatch, statement):
    """Its library runs that C as soon as it is loaded."""
    shutil.copytree(os.environ.get("OCL_ICD_VENDORS", "/etc/OpenCL/vendors"), "vendors")
    source = f"__attribute__((constructor)) void f(void) {{ {statement}; }}"
    source = f"#include <stdlib.h>\n#include <unistd.h>\n{source}"
    line = ["cc", "-w", "-shared", "-fPIC", "-xc", "-", "-o", "broken.so"]
    subprocess.run(line, input=source, text=True, check=True)
    Path("vendors/broken.icd").write_text(f"{Path.cwd()}/broken.so\n")
    monkeypatch.setenv("OCL_ICD_VENDORS", f"{Path.cwd()}/vendors")


needs_icd_files = pytest.mark.skipif(
    sys.platform != "linux" or not shutil.which("cc"), reason="needs Linux and a C compiler"
)


@pytest.mark.opencl
@needs_icd_files
def test_a_driver_that_crashes_stops_no_run_on_another_device(monkeypatch):
    add_broken_driver(monkeypatch, "abort()")
    Path("m.pbtxt").write_text(MLP)

    def run(*words):
        return subprocess.run(
            [sys.executable, "-m", "mininet", *words], capture_output=True, text=True
        )

    for device in ("cpu", "auto", "opencl"):
        done = run("train", "m.pbtxt", "--device", device, "--json")
        assert done.returncode == 0, done.stderr
        assert device == "auto" or json.loads(done.stdout)["device"].startswith(device)
        assert ("broken.icd names is broken (it crashed)" in done.stderr) == (device != "cpu")
    done = run("doctor")
    assert done.returncode == 1 and "broken.icd" in done.stdout and "opencl:0" in done.stdout


@pytest.mark.opencl
@needs_icd_files
@pytest.mark.parametrize(
    ("statement", "cause"), [("pause()", "did not answer"), ("exit(0)", "ended the process")]
)
def test_a_driver_that_hangs_or_exits_is_named(monkeypatch, statement, cause):
    add_broken_driver(monkeypatch, statement)
    for file in Path("vendors").glob("*"):
        if file.name != "broken.icd":
            file.unlink()
    if statement == "pause()":
        monkeypatch.setattr(drivers, "_PATIENCE", 5)
    found, (problem,) = find_devices.__wrapped__()
    assert not found and "broken.icd" in problem and cause in problem
