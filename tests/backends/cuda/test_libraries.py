"""Missing and mismatched libraries, and `mininet doctor`. Stand-ins play the libraries."""

import ctypes
import json
import sys
from types import SimpleNamespace

import pytest
from helpers import CONVNET, checked, compiled_run, fit, model_of

from mininet import doctor
from mininet.backends.base import Options
from mininet.backends.cuda import devices, driver, libraries
from mininet.backends.cuda.gemm_convolution import GemmConvolution
from mininet.backends.cuda.planner import CudaPlanner
from mininet.compiler.windows import Convolution
from mininet.errors import NoDevice
from mininet.tools import checkup


class DynamicLibNotFoundError(Exception):
    pass


def not_found(name):
    raise DynamicLibNotFoundError(f'Failure finding "lib{name}.so"')


@pytest.fixture
def machine(monkeypatch):
    """Gives a function that installs stand-ins, and opens the libraries for CUDA 13."""
    monkeypatch.setattr(libraries, "_told", set())
    monkeypatch.setattr("ctypes.util.find_library", lambda name: None)

    def with_(cublas=130100, cudnn=None, packages=()):
        found = [SimpleNamespace(name=name, version=version) for name, version in packages]
        monkeypatch.setattr(libraries.metadata, "distributions", lambda: found)
        blas = SimpleNamespace(
            Blas=lambda tf32: SimpleNamespace(version=cublas, close=lambda: None)
        )
        monkeypatch.setitem(sys.modules, "mininet.backends.cuda.blas", blas if cublas else None)
        load = (lambda name: SimpleNamespace(abs_path=name)) if cudnn else not_found
        monkeypatch.setitem(
            sys.modules, "cuda.pathfinder", SimpleNamespace(load_nvidia_dynamic_lib=load)
        )
        if cudnn:
            library = SimpleNamespace(
                cudnnGetVersion=lambda: cudnn[0], cudnnGetCudartVersion=lambda: cudnn[1]
            )
            monkeypatch.setattr(ctypes, "CDLL", lambda path: library)
        return libraries.Libraries("cuda13", 13, Options())

    return with_


@pytest.mark.parametrize(
    ("installed", "found"),
    [
        ({}, "none was found; pip has no nvidia-cudnn package"),
        (
            {"packages": [("nvidia_cudnn_cu12", "8.9.2")]},
            "none was found; pip has nvidia_cudnn_cu12 8.9.2",
        ),
        ({"cudnn": (8902, 13000)}, "version 8.9.2 was found"),
        ({"cudnn": (100100, 13000)}, "version 10.1.0 was found"),
        ({"cudnn": (91900, 12080)}, "version 9.19.0 for CUDA 12 was found"),
    ],
)
def test_without_a_fitting_cudnn_one_message_is_given_and_gemm_is_used(
    work, caplog, machine, installed, found
):
    model = model_of(CONVNET, {"layer.a.conv.algorithm": "CUDNN"})
    for _ in range(2):
        planner = CudaPlanner((9, 0), checked(model).options)
        planner.has = machine(**installed).has
        program = compiled_run(model, planner).stages[0].step.passes[0].program
        kinds = {type(x.op) for x in program.launches if isinstance(x.op, Convolution)}
        assert kinds == {GemmConvolution}
    (message,) = caplog.messages
    assert f"cuDNN 9 for CUDA 13 is needed, but {found}" in message
    assert message.endswith('pip install "mininet-dl[cuda13]"')


@pytest.mark.parametrize(
    ("version", "found"), [(None, "it did not load"), (120803, "version 12.8 was found")]
)
def test_without_a_fitting_cublas_the_cause_is_named(machine, version, found):
    with pytest.raises(driver.Unavailable, match=f"cuBLAS for CUDA 13 is needed, but {found}"):
        machine(cublas=version)


@pytest.mark.gpu
@pytest.mark.parametrize("precision", ["TF32", "BFLOAT16"])
def test_a_convnet_trains_on_a_gpu_without_cudnn(work, monkeypatch, caplog, precision):
    def missing(cuda_major):
        raise driver.Unavailable("none was found")

    monkeypatch.setattr(libraries, "_told", set())
    monkeypatch.setattr(libraries, "load", missing)
    result = fit(CONVNET, device="cuda", settings={"precision": precision, "solver.steps": 60})
    assert result.device == "cuda:0" and result.metrics["loss.accuracy"] > 0.8
    assert ["Convolutions will be slower" in message for message in caplog.messages] == [True]


def examined(capsys, status):
    assert doctor.main(["--json"]) == status
    return json.loads(capsys.readouterr().out)


def one_card(monkeypatch, card):
    def find(index, wrap=False):
        if index or not card:
            raise NoDevice("no NVIDIA driver was found")
        return card

    monkeypatch.setattr(driver, "find_card", find)


@pytest.mark.parametrize(
    ("vendor", "note"),
    [("0x1002", "An AMD card was found. It is not supported"), ("0x10de", "Install its driver")],
)
def test_doctor_tries_the_cpu_and_names_a_card_that_it_cannot_use(
    work, monkeypatch, capsys, vendor, note
):
    (work / "pci/0").mkdir(parents=True)
    (work / "pci/0/class").write_text("0x030000\n")
    (work / "pci/0/vendor").write_text(f"{vendor}\n")
    monkeypatch.setattr(devices, "PCI_DEVICES", work / "pci")
    one_card(monkeypatch, None)
    (cpu,) = examined(capsys, 0)["devices"]
    assert cpu["checks"] == {"product": True, "convolution": True, "FFT": True}
    assert doctor.main([]) == 0
    assert note in capsys.readouterr().out


def test_doctor_says_that_an_old_card_is_unsupported(monkeypatch, capsys):
    one_card(monkeypatch, driver.Card(0, "Tesla K80", (3, 7), 11040))
    (problem,) = examined(capsys, 1)["devices"][1]["problems"]
    assert problem.startswith("Tesla K80 is too old, and is not supported")


def test_doctor_notices_a_wrong_result(monkeypatch, capsys):
    one_card(monkeypatch, None)
    monkeypatch.setattr(checkup, "_MAPS", checkup._MAPS * 1.01)
    assert examined(capsys, 1)["devices"][0]["checks"]["convolution"] is False


@pytest.mark.gpu
def test_doctor_runs_each_algorithm_on_a_gpu(capsys):
    gpu = examined(capsys, 0)["devices"][1]
    assert list(gpu["checks"].values()) == [True] * 4
    assert {"cublas", "cudnn", "cufft"} <= gpu["versions"].keys()
