"""Whole runs. The device is denied float64, since every model has some to do in software."""

import numpy as np
import pytest
from helpers import (
    CONVNET,
    MIXED,
    MLP,
    ROOT,
    assert_same_bits,
    assert_same_run,
    datasets,
    fit,
    metrics,
    model_of,
    relative_error,
    shipped,
)
from launching import fit_each, needs_mpi
from opencl_cases import limited

from mininet import Checkpoint, InputError, RunError
from mininet.backends.opencl import drivers

pytestmark = [
    pytest.mark.opencl,
    pytest.mark.usefixtures("work", "without_float64", "quick_builds"),
]
MACHINES = ("dbm", "dbm_paper", "dbn", "multimodal_dbm", "protein", "rbm", "rbm_trajectory")


@pytest.fixture
def without_float64():
    with limited(float64=False):
        yield


def assert_close(found, wanted, tolerance=1e-4):
    assert found.keys() == wanted.keys()
    for name in (x for x in wanted if wanted[x].dtype.kind == "f"):
        assert relative_error(found[name], wanted[name]) <= tolerance, name


def shortened(name):
    model = shipped(name).set("solver.steps", 2, every_stage=True)
    model.set("solver.batch_size", 4, every_stage=True)
    if name == "finetune":
        model.set("data.image.crop", 32)
    if name == "rbm_trajectory":
        model.set("solver.sampler.chains", 8)
    return (
        model.set("rows.train_count", 40) if name == "protein" else model.set("rows.test_count", 6)
    )


@pytest.mark.parametrize("name", sorted(x.stem for x in ROOT.glob("models/*.pbtxt")))
def test_a_shipped_model_trains_evaluates_and_samples_as_on_the_cpu(monkeypatch, name):
    monkeypatch.setattr("mininet.training.compile.LEAST_ROWS", 8)
    monkeypatch.setattr("mininet.boltzmann.mixing.PAIRS", 4)
    model = shortened(name)
    own, _ = (model.fit(x, device=x, quiet=True) for x in ("opencl", "cpu"))
    assert (own.backend, own.device[:7], own.finished) == ("opencl", "opencl:", True)
    # Both evaluate one checkpoint, since Adam makes whole steps of a zero gradient's rounding.
    trained = (
        [y["metrics"] for y in metrics(x) if y["split"] == "train"] for x in ("opencl", "cpu")
    )
    for found, wanted in zip(*trained, strict=True):
        assert found == pytest.approx(wanted, rel=1e-3, abs=1e-5)
    saved, split = Checkpoint("opencl"), "train" if name == "protein" else "test"
    saved._arrays = model._arrays
    found, wanted = (saved.evaluate(split, device=x) for x in ("opencl", "cpu"))
    assert found and found == pytest.approx(wanted, rel=1e-4, abs=1e-6)
    if name in MACHINES:
        layer = "tags" if name == "multimodal_dbm" else None
        found, wanted = (
            saved.sample(3, layer=layer, sweeps=2, device=x) for x in ("opencl", "cpu")
        )
        np.testing.assert_array_equal(found, wanted)


def test_bench_times_each_layer():
    found = model_of(CONVNET).bench(device="opencl", seconds=0.01, quiet=True)
    assert found["backend"] == "opencl" and found["stages"][0]["layers"]["b"]["gflops"] > 0


def test_every_type_of_unit_and_sampler_draws_as_on_the_cpu(mixed):
    own, cpu = (fit(MIXED, x, x, {"precision": "FLOAT32"}) for x in ("opencl", "cpu"))
    assert_close(datasets(own.checkpoint), datasets(cpu.checkpoint), 1e-3)


@pytest.mark.parametrize("method", ["exact", "ais"])
def test_the_likelihood_is_the_cpus(method):
    text = MLP[: MLP.index("layer")] + 'layer { name: "h" input: "x" rbm { units: 5 } }'
    fit(text + 'solver { steps: 9 batch_size: 8 } stage { objective: "h" }')
    sizes = {"ais_runs": 8, "ais_steps": 20} if method == "ais" else {}
    own, cpu = (
        Checkpoint("run").likelihood(method=method, device=x, **sizes) for x in ("opencl", "cpu")
    )
    assert own["log_z"] == pytest.approx(cpu["log_z"], rel=1e-6)


def test_reruns_and_resumes_give_equal_bits_and_a_checkpoint_moves(caplog):
    fit(CONVNET, "whole", "opencl")
    assert not fit(CONVNET, "parts", "opencl", stop_after=7).finished
    fit(CONVNET, "parts", "opencl", resume=True)
    assert_same_run("whole", "parts")
    assert "last bits may differ" not in caplog.text
    fit(CONVNET, "moved", "cpu", stop_after=7)
    fit(CONVNET, "moved", "opencl", resume=True, stop_after=13)
    assert fit(CONVNET, "moved", "cpu", resume=True).finished
    assert "last bits may differ" in caplog.text
    assert_close(datasets("moved/last.h5"), datasets("whole/last.h5"))


def test_budgets_hold_and_change_no_bit_where_buffers_are_small(monkeypatch):
    import pyopencl

    draw, sizes, buffer = np.random.default_rng(1), [], pyopencl.Buffer
    np.save("x.npy", draw.integers(256, size=(1003, 12), dtype=np.uint8))
    np.save("y.npy", draw.integers(3, size=1003))
    settings = {"solver.steps": 250}
    wanted = datasets(fit(MLP, device="opencl", settings=settings).checkpoint)
    monkeypatch.setattr(pyopencl, "Buffer", lambda *x: (sizes.append(x[2]), buffer(*x))[1])
    with limited(float64=False, largest_buffer=512):
        memory = model_of(MLP, settings).plan(device="opencl", quiet=True).memory
        for budget in (memory["planned"], memory["minimum"] + 3000, memory["minimum"]):
            sizes.clear()
            result = fit(MLP, device="opencl", settings=settings | {"gpu_memory": budget})
            assert max(sizes) <= 512 and sum(sizes) == result.memory["planned"] <= budget
            assert_same_bits(wanted, datasets(result.checkpoint))
        with pytest.raises(InputError, match=r"needs at least .* Pass --gpu-memory"):
            fit(MLP, device="opencl", settings={"gpu_memory": memory["minimum"] - 1})


def test_a_divergence_is_named_as_on_the_cpu():
    def complaint(device):
        with pytest.raises(RunError, match="step") as error:
            fit(MLP, device=device, settings={"solver.learning_rate": 1e30})
        return str(error.value)

    assert complaint("opencl") == complaint("cpu")


def test_a_precision_that_the_device_lacks_is_refused(monkeypatch):
    found = [x._replace(float64=False) for x in drivers.find_devices()[0]]
    monkeypatch.setattr(drivers, "find_devices", lambda: (found, []))
    for precision in ("FLOAT64", "BFLOAT16"):
        for action in (model := model_of(MLP, {"precision": precision})).fit, model.plan:
            with pytest.raises(InputError, match=f"no {precision}. Pass --precision FLOAT32"):
                action(device="opencl", quiet=True)


@needs_mpi
def test_two_ranks_match_one():
    (two,), _ = fit_each(2, [{"text": MLP, "out": "two", "device": "opencl"}])
    assert (two.backend, two.ranks) == ("opencl", 2)
    assert_close(datasets("two/last.h5"), datasets(fit(MLP).checkpoint))
