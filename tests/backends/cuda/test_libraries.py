"""Missing and mismatched libraries, and `mininet doctor`. Stand-ins play the libraries."""

import ctypes
import json
import sys
import tomllib
from contextlib import closing
from importlib import metadata
from types import SimpleNamespace

import pytest
from helpers import CONVNET, ROOT, checked, compiled_run, fit, model_of
from packaging.requirements import Requirement

from mininet import InputError, doctor
from mininet.backends import pci
from mininet.backends.base import Options
from mininet.backends.cuda import cudnn, driver, libraries, packages
from mininet.backends.cuda.cudnn import CudnnConvolution
from mininet.backends.cuda.gemm_convolution import GemmConvolution
from mininet.backends.cuda.planner import CudaPlanner
from mininet.backends.devices import open_backend
from mininet.compiler.windows import Convolution
from mininet.errors import NoDevice
from mininet.tools import checkup


class DynamicLibNotFoundError(Exception):
    pass


def not_found(name):
    raise DynamicLibNotFoundError(f'Failure finding "lib{name}.so"')


def pip_has(monkeypatch, versions):
    def version(name):
        if name not in versions:
            raise metadata.PackageNotFoundError(name)
        return versions[name]

    monkeypatch.setattr(metadata, "version", version)


def convolutions_with(opened, capability=(9, 0), algorithm="CUDNN"):
    """The kinds of convolution in a step that is planned with these libraries."""
    model = model_of(CONVNET, {"layer.a.conv.algorithm": algorithm})
    planner = CudaPlanner(capability, checked(model).options)
    planner.has, planner.cudnn_workspace = opened.has, opened.cudnn_workspace
    program = compiled_run(model, planner).stages[0].step.passes[0].program
    return {type(x.op) for x in program.launches if isinstance(x.op, Convolution)}


def engines_for(monkeypatch, suits):
    plan = SimpleNamespace(numbers=lambda name: [0])
    monkeypatch.setattr(cudnn.Cudnn, "_candidates", lambda self, op: [plan] * suits(op))


@pytest.fixture
def machine(monkeypatch):
    """Gives a function that installs stand-ins, and opens the libraries."""
    monkeypatch.setattr(libraries, "_told", set())
    monkeypatch.setattr("ctypes.util.find_library", lambda name: None)

    def with_(cublas=130100, cudnn=None, packages=(), cuda=13, capability=(9, 0)):
        pip_has(monkeypatch, dict(packages))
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
                cudnnGetVersion=lambda: cudnn[0],
                cudnnGetCudartVersion=lambda: cudnn[1],
                cudnnCreate=lambda handle: 0,
            )
            monkeypatch.setattr(ctypes, "CDLL", lambda path: library)
        return libraries.Libraries(cuda, capability, Options())

    return with_


@pytest.mark.parametrize(
    ("installed", "found"),
    [
        ({}, "none was found; pip has no nvidia-cudnn package"),
        (
            {"packages": [("nvidia-cudnn-cu12", "8.9.2")]},
            "none was found; pip has nvidia-cudnn-cu12 8.9.2",
        ),
        ({"cudnn": (8902, 13000)}, "version 8.9.2 was found"),
        ({"cudnn": (100100, 13000)}, "version 10.1.0 was found"),
        ({"cudnn": (91900, 12080)}, "version 9.19.0 for CUDA 12 was found"),
    ],
)
def test_without_a_fitting_cudnn_one_message_is_given_and_gemm_is_used(
    work, caplog, machine, installed, found
):
    for _ in range(2):
        assert convolutions_with(machine(**installed)) == {GemmConvolution}
    (message,) = caplog.messages
    assert f"cuDNN 9 for CUDA 13 is needed, but {found}" in message
    assert message.endswith('pip install "mininet-dl[cuda13]"')


def test_the_cuda12_extra_takes_a_cudnn_that_supports_pascal_and_volta():
    extras = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"][
        "optional-dependencies"
    ]
    (wanted,) = (Requirement(x).specifier for x in extras["cuda12"] if "cudnn" in x)
    assert list(wanted.filter(["9.10.2.21", "9.11.0.98", "9.29.0.40"])) == ["9.10.2.21"]


@pytest.mark.parametrize(
    ("capability", "version", "works"),
    [((6, 1), 91100, False), ((7, 0), 92900, False), ((7, 0), 91002, True), ((7, 5), 92900, True)],
)
def test_a_cudnn_that_has_dropped_the_card_gives_way_to_gemm(
    work, monkeypatch, caplog, machine, capability, version, works
):
    engines_for(monkeypatch, lambda op: True)
    opened = machine(120900, (version, 12090), cuda=12, capability=capability)
    assert convolutions_with(opened, capability) == {CudnnConvolution if works else GemmConvolution}
    assert len(caplog.messages) == (not works)
    for message in caplog.messages:
        assert "do not support Pascal or Volta" in message and message.endswith('[cuda12]"')


@pytest.mark.parametrize("algorithm", ["AUTO", "CUDNN"])
def test_a_cudnn_with_no_engine_for_the_card_gives_way_to_gemm(
    work, monkeypatch, caplog, machine, algorithm
):
    engines_for(monkeypatch, lambda op: False)
    assert convolutions_with(machine(cudnn=(91900, 13000)), algorithm=algorithm) == {
        GemmConvolution
    }
    (message,) = caplog.messages
    assert "version 9.19.0 has no engine for this card" in message


def test_a_layer_with_no_engine_is_not_blamed_on_the_card(work, monkeypatch, caplog, machine):
    engines_for(monkeypatch, lambda op: op.channels > 1)  # the first layer has one
    opened = machine(cudnn=(91900, 13000))
    with pytest.raises(InputError, match=r'layer "a" .* cuDNN has no engine for its maps'):
        convolutions_with(opened)
    assert convolutions_with(opened, (7, 5), "AUTO") == {GemmConvolution, CudnnConvolution}
    assert not caplog.messages


@pytest.mark.gpu
def test_cudnn_has_an_engine_for_the_convolution_that_tests_a_card():
    with closing(open_backend("cuda", Options())) as backend:
        assert backend.cudnn_workspace(cudnn._ordinary_convolution()) is not None


@pytest.mark.parametrize(
    ("extra", "has", "removed"),
    [
        ("cuda13", "", ""),
        ("cuda13", "cupy-cuda13x nvidia-cublas nvidia-cublas-cu12", ""),
        ("cuda13", "cupy-cuda12x nvidia-cudnn-cu12", "cupy-cuda12x nvidia-cudnn-cu12"),
        ("cuda13", "cupy", "cupy"),
        ("cuda13", "cupy-cuda12x cupy-cuda13x", "cupy-cuda12x cupy-cuda13x"),
        ("cuda12", "cupy-cuda12x nvidia-cublas-cu12 nvidia-nccl-cu12", ""),
        ("cuda12", "nvidia-nccl-cu12 nvidia-nccl-cu13", "nvidia-nccl-cu12 nvidia-nccl-cu13"),
        ("cuda12", "cupy-cuda13x nvidia-cublas", "cupy-cuda13x nvidia-cublas"),
    ],
)
def test_the_advice_removes_the_other_cudas_packages_first(monkeypatch, extra, has, removed):
    pip_has(monkeypatch, dict.fromkeys(has.split(), "1"))
    first = f"First remove what is in the way, with `pip uninstall -y {removed}`. " * bool(removed)
    assert packages.install_advice(extra) == f'{first}Run: pip install "mininet-dl[{extra}]"'


def test_an_old_card_with_cuda_13s_cupy_is_told_to_remove_it(monkeypatch):
    pip_has(monkeypatch, {"cupy-cuda13x": "14.2.0"})
    one_card(monkeypatch, driver.Card(0, "V100", (7, 0), 13000))
    monkeypatch.setitem(sys.modules, "mininet.backends.cuda.backend", None)
    with pytest.raises(InputError, match=r"uninstall -y cupy-cuda13x`.*\[cuda12\]"):
        open_backend("cuda", Options())


def test_two_builds_of_cupy_are_told_once_even_if_they_start(monkeypatch, caplog, capsys):
    pip_has(monkeypatch, {"cupy-cuda12x": "14.2.0", "cupy-cuda13x": "14.2.0"})
    monkeypatch.setattr(libraries, "_told", set())
    one_card(monkeypatch, driver.Card(0, "T4", (7, 5), 13000))
    backend = SimpleNamespace(CudaBackend=lambda *_: SimpleNamespace(connect=lambda: None))
    monkeypatch.setitem(sys.modules, "mininet.backends.cuda.backend", backend)
    open_backend("cuda", Options()), open_backend("cuda", Options())
    (message,) = caplog.messages
    assert message.startswith("cupy-cuda12x and cupy-cuda13x overwrite each other's files. First")
    one_card(monkeypatch, None)
    assert any("overwrite each other's files" in x for x in examined(capsys, 0)["notes"])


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
    [("0x1002", "install mesa-opencl-icd"), ("0x10de", "Install its driver")],
)
def test_doctor_tries_the_cpu_and_names_a_card_that_it_cannot_use(
    work, monkeypatch, capsys, vendor, note
):
    (work / "pci/0").mkdir(parents=True)
    (work / "pci/0/class").write_text("0x030000\n")
    (work / "pci/0/vendor").write_text(f"{vendor}\n")
    monkeypatch.setattr(pci, "DEVICES", work / "pci")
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
