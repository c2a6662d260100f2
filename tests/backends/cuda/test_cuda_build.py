"""What can be checked of the CUDA back end without a GPU."""

import sys

import numpy as np
import pytest
from helpers import (
    BY_POSITION,
    CONVNET,
    DBM,
    ROOT,
    as_outputs,
    compile_kernels,
    compiled_run,
    fit,
    model_of,
    shipped,
)
from op_cases import CASES

from mininet import Checkpoint, InputError, Model
from mininet.backends import devices
from mininet.backends.base import Options
from mininet.backends.cuda import driver
from mininet.backends.cuda.planner import CudaPlanner
from mininet.backends.cuda.small_products import SmallProducts
from mininet.boltzmann import comparison, likelihood, mixing, sampling
from mininet.compiler.program import compile_program


def planner_for(architecture):
    return CudaPlanner(divmod(architecture, 10), Options("TF32"))


@pytest.mark.parametrize("architecture", [60, 70, 75, 90])
@pytest.mark.parametrize("dtype", ["float32", "float64"])
def test_kernels_of_every_op_compile(architecture, dtype):
    prepared = [case.prepare(dtype) for case in CASES]
    updates = [as_outputs([output, *gradients.values()]) for _, _, output, gradients in prepared]
    compile_kernels([compile_program(x, planner_for(architecture)) for x in updates], architecture)


@pytest.mark.parametrize("name", [path.stem for path in sorted(ROOT.glob("models/*.pbtxt"))])
def test_kernels_of_every_model_compile(name):
    job = compiled_run(shipped(name), planner_for(90))
    compile_kernels([each.program for task in job.plan.slots for each in task.passes], 90)


def test_kernels_of_sampling_and_its_checks_compile(work, monkeypatch):
    ladder = {"solver.sampler.method": "TRAJECTORY", "solver.steps": 1}
    text = """data { name: "x" train: "x.npy" scale: 0.0039 }
    layer { name: "h" input: "x" rbm { units: 5 } }"""
    fit(text, "ladder", settings=ladder)
    fit(text, "plain", settings={"solver.steps": 1})
    programs = []

    def running(model, saved, compile_tasks, device, say):
        tasks = compile_tasks(model, planner_for(90))
        programs.extend(each.program for task in tasks for each in task.passes)
        return real(model, saved, compile_tasks, "cpu", say)

    real = sampling.running
    for module in (sampling, mixing, likelihood, comparison):
        monkeypatch.setattr(module, "running", running)
    for run in ("ladder", "plain"):
        given = {"data": {"x": np.load("x_test.npy")}, "missing": {"x": np.arange(12) < 5}}
        drawn = Checkpoint(run).sample(9, sweeps=10, temperature=0.8, **given)
    Checkpoint("ladder").likelihood("train", method="trajectory", ais_steps=10)
    Checkpoint("plain").compare_samples(drawn)
    assert len(programs) > 15
    compile_kernels(programs, 90)


@pytest.mark.parametrize(
    ("architecture", "precision"),
    [(60, "FLOAT32"), (60, "FLOAT64"), (75, "FLOAT32"), (75, "FLOAT64"), (80, "BFLOAT16")],
)
def test_kernels_of_each_algorithm_and_precision_compile(work, architecture, precision):
    settings = {"layer.a.conv.algorithm": "FFT", "layer.b.conv.algorithm": "GEMM"}
    model = model_of(CONVNET, settings | {"precision": precision})
    job = compiled_run(model, capability=divmod(architecture, 10))
    compile_kernels([job.stages[0].step.passes[0].program], architecture)


@pytest.mark.parametrize("precision", ["FLOAT64", "BFLOAT16"])
def test_kernels_of_lookups_and_resizing_compile(work, precision):
    job = compiled_run(model_of(BY_POSITION, {"precision": precision}))
    compile_kernels([job.stages[0].step.passes[0].program], 80)


def test_kernels_of_weighted_and_cropped_micro_batches_compile(work):
    settings = {"data.x.shape": [3, 4], "data.x.crop": 3, "solver.micro_batch": 3}
    model = model_of(DBM + 'data { name: "w" train: "y.npy" } rows { weight: "w" }', settings)
    job = compiled_run(model, planner_for(90))
    compile_kernels([each.program for task in job.plan.slots for each in task.passes], 90)


def test_chains_and_mean_field_do_not_wait_for_each_other():
    job = compiled_run(Model(ROOT / "models/dbm.pbtxt"), planner_for(80))
    follows, last_on_stream, phases = {None: set()}, {}, []
    for index, launch in enumerate(job.stages[2].step.passes[0].program.launches):
        earlier = [*launch.waits, last_on_stream.get(launch.stream)]
        follows[index], last_on_stream[launch.stream] = (
            set().union(*map(follows.get, earlier)),
            index,
        )
        if isinstance(launch.op, SmallProducts) and launch.outputs[0].shape == (100, 256):
            draws = any(step.function == "uniform" for step in launch.op.epilogue.instructions)
            phases.append("chains" if draws else "mean field")
            follows[index].add(phases[-1])
            assert follows[index] == {phases[-1]}
    assert (phases.count("chains"), phases.count("mean field")) == (4, 5)


@pytest.mark.parametrize(
    ("capability", "version", "extra"),
    [((9, 0), 13000, "cuda13"), ((9, 0), 12080, "cuda12"), ((7, 0), 13000, "cuda12")],
)
def test_the_extra_suits_the_card_and_the_driver(capability, version, extra):
    assert driver.Card(0, "card", capability, version).extra() == extra


@pytest.mark.parametrize(
    ("card", "reason"),
    [
        (driver.Card(0, "Tesla K80", (3, 7), 12000), "Tesla K80 is too old"),
        (driver.Card(0, "T4", (7, 5), 11040), "supports CUDA 11.4. Update it"),
        (driver.Card(0, "T4", (7, 5), 12040), 'found T4, but CUDA did not start .*dl\\[cuda12\\]"'),
    ],
)
def test_auto_says_why_it_passed_over_a_gpu(monkeypatch, caplog, card, reason):
    monkeypatch.setattr(driver, "find_card", lambda index, wrap: card)
    monkeypatch.setitem(sys.modules, "mininet.backends.cuda.backend", None)
    with pytest.raises(InputError, match=reason) as refusal:
        devices.open_backend("cuda", Options("TF32"))
    assert devices.open_backend("auto", Options("TF32")).name == "cpu"
    assert caplog.messages == [f"using the CPU: {refusal.value}"]
