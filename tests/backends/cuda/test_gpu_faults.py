"""Real failures of CUDA and its libraries, brought about by spoiling one call's arguments."""

import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from helpers import CONVNET, MLP, fit

from mininet import RunError
from mininet.backends.cuda import faults, launches
from mininet.backends.cuda.cudnn import CudnnCall
from mininet.backends.cuda.steps import Call, Gemm

FAILING_KERNEL = """
import sys
from dataclasses import replace
from mininet import train
from mininet.backends.cuda import backend

def generate(launch, sound=backend.generate):
    steps = sound(launch)
    if type(launch.op).__name__ != "LogSoftmax":
        return steps
    (x,) = steps
    return [replace(x, source=x.source.replace(") {", ") { assert(threadIdx.x);", 1))]

backend.generate = generate
sys.exit(train.main(["m.pbtxt", "--device", "cuda", "--quiet"]))
"""


@pytest.mark.parametrize(
    ("task", "cause", "remedy"),
    [
        ("finishing a step", "cudaErrorIllegalAddress", "CUDA_LAUNCH_BLOCKING=1"),
        ("running cublasGemmEx", "ALLOC_FAILED (3)", "Lower gpu_memory"),
        ("running cublasGemmEx", "NOT_SUPPORTED (15)", "--precision FLOAT32"),
        ("planning with cuDNN", "CUDNN_STATUS_INTERNAL_ERROR", "algorithm: GEMM"),
        ("finishing a step", "the launch timed out and was terminated", "watchdog"),
        ("finishing a step", "uncorrectable ECC error encountered", "hardware"),
        ('running kernel Fused for the update of layer "cudnn"', "unknown", "Check the card"),
    ],
)
def test_the_advice_suits_the_cause(task, cause, remedy):
    assert remedy in faults.advice(task, cause)


@pytest.mark.gpu
@pytest.mark.parametrize(
    ("kind", "spoil", "message"),
    [
        (
            Gemm,
            lambda x: replace(x, a=replace(x.a, row_stride=0)),
            "cublasGemmEx.*INVALID_VALUE.*doctor",
        ),
        (Call, lambda x: replace(x, grid=(1, 1, 1 << 20)), "kernel .*INVALID_VALUE.*doctor"),
        (
            CudnnCall,
            lambda x: replace(x, arrays=x.arrays[:1]),
            "cuDNN.*cudnnBackend.*algorithm: GEMM",
        ),
    ],
)
def test_a_call_that_fails_is_named_with_its_layer(work, monkeypatch, kind, spoil, message):
    def generate(launch, sound=launches.generate):
        steps, chosen = sound(launch), launch.origin.layer == layer
        return [spoil(x) if chosen and isinstance(x, kind) else x for x in steps]

    layer, settings = "a", {"layer.a.conv.algorithm": "GEMM" if kind is Gemm else "CUDNN"}
    with monkeypatch.context() as patch, pytest.raises(RunError, match=message) as error:
        patch.setattr("mininet.backends.cuda.backend.generate", generate)
        fit(CONVNET, device="cuda", settings=settings)
    print(error.value)
    assert 'of layer "a"' in str(error.value)
    assert fit(CONVNET, device="cuda", settings=settings).finished  # the card is usable again


@pytest.mark.gpu
def test_a_fault_inside_a_graph_leads_to_its_layer(work):
    Path("m.pbtxt").write_text(MLP)
    said = []
    for blocking in "01":
        environment = os.environ | {"CUDA_LAUNCH_BLOCKING": blocking}
        line = [sys.executable, "-c", FAILING_KERNEL]
        done = subprocess.run(line, env=environment, capture_output=True, text=True)
        print(done.stderr[-2000:])
        assert done.returncode == 1 and "Traceback" not in done.stderr
        said += [line for line in done.stderr.splitlines() if line.startswith("error: ")]
    assert "run again with CUDA_LAUNCH_BLOCKING=1" in said[0]
    assert 'for the forward pass of layer "loss"' in said[1]
