"""The GPU's memory as its driver reports it. Other users of the card would upset these tests.

Run them on their own, with `-n 0`: they are skipped when tests run side by side.

They need nvidia-ml-py. Another process reads the used memory through NVML every millisecond, while
a four-stage DBM trains, validates and tests on 200 MB of rows.
"""

import gc
import json
import os
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest
from helpers import CONVNET, DBM, MLP, fit

pytestmark = [
    pytest.mark.gpu,
    pytest.mark.skipif(
        "PYTEST_XDIST_WORKER" in os.environ, reason="needs the card to itself: -n 0"
    ),
]
LARGE = DBM.replace('test: "x_test.npy"', 'test: "x.npy"').replace("y_test", "y")
LARGE = LARGE.replace("units: 7", "units: 2000").replace("batch_size: 8", "batch_size: 500")
LARGE += "rows { hold_out: 0.1 }"


@pytest.fixture
def card():
    """A function that gives the card's memory."""
    nvml = pytest.importorskip("pynvml", reason="needs nvidia-ml-py")
    import cupy

    nvml.nvmlInit()
    handle = nvml.nvmlDeviceGetHandleByPciBusId(cupy.cuda.Device(0).pci_bus_id)
    yield lambda: nvml.nvmlDeviceGetMemoryInfo(handle)
    nvml.nvmlShutdown()


@pytest.fixture
def large(work):
    """200 MB of rows."""
    draw = np.random.default_rng(0)
    np.save("x.npy", draw.integers(256, size=(200_000, 1000), dtype=np.uint8))
    np.save("y.npy", draw.integers(3, size=200_000))
    Path("m.pbtxt").write_text(LARGE)


def sampled(card, command, *flags):
    """The most that a command adds to the card's used memory, its JSON and its messages."""
    line = [sys.executable, "-m", f"mininet.{command}", *flags, "--device", "cuda", "--json"]
    before = peak = card().used
    with subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as run:
        while run.poll() is None:
            peak = max(peak, card().used)
            time.sleep(0.001)
        out, err = run.communicate()
    assert run.returncode == 0, err
    print(command, *flags, f"added {(peak - before) / 2**20:.0f}M", out)
    return peak - before, json.loads(out), err


@pytest.mark.parametrize("budget", ["120M", "600M"], ids=["streamed", "resident"])
def test_use_stays_within_the_budget_and_the_stated_driver_share(card, large, budget):
    peak, result, said = sampled(card, "train", "m.pbtxt", "--steps", "300", "--gpu-memory", budget)
    memory = result["memory"]
    assert "driver" in said
    assert memory["planned"] <= memory["budget"]
    # From below too, or a share stated far too high would pass.
    assert -(64 << 20) < peak - memory["planned"] - memory["driver"] <= 0
    assert sampled(card, "evaluate", "runs/m")[0] <= memory["budget"] + memory["driver"]
    flags = ["runs/m", "--layer", "machine", "--out", "features.npy"]
    assert sampled(card, "predict", *flags)[0] <= memory["budget"] + memory["driver"]


def test_the_stated_share_covers_cudnn_and_cufft(card, work):
    Path("m.pbtxt").write_text(CONVNET)
    peak, result, _ = sampled(card, "train", "m.pbtxt", "--set", "layer.b.conv.algorithm=FFT")
    assert -(64 << 20) < peak - result["memory"]["planned"] - result["memory"]["driver"] <= 0


@pytest.fixture
def crowded(card):
    """Another process leaves 3 GB of the card free. Gives the exact figure."""
    code = "import cupy; r = cupy.cuda.runtime; r.malloc(r.memGetInfo()[0] - 3 * 10**9);"
    line = [sys.executable, "-c", code + "print(flush=True); input()"]
    with subprocess.Popen(line, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as other:
        other.stdout.readline()
        assert card().free < 3.1e9
        yield card().free
        other.kill()


def test_a_run_can_take_all_of_three_free_gigabytes(card, large, crowded):
    flags = ["m.pbtxt", "--gpu-memory", "4G"]
    memory = sampled(card, "train", *flags, "--dry-run")[1]["memory"]
    assert abs(memory["budget"] + memory["driver"] - crowded) < 16 << 20
    rows = (memory["budget"] - memory["planned"] - (4 << 20)) // 1000
    np.lib.format.open_memmap("more.npy", "w+", np.uint8, (rows, 1000))
    _, result, said = sampled(card, "train", *flags, "--set", "stage.h1.data.x.train=more.npy")
    assert result["finished"]
    assert said.count("that is free") == 1
    assert 0 <= result["memory"]["budget"] - result["memory"]["planned"] < 8 << 20


def test_the_setting_advised_on_a_crowded_card_works(card, large, crowded):
    flags = ["m.pbtxt", "--steps", "2", "--batch-size", "100000"]
    line = [sys.executable, "-m", "mininet.train", *flags]
    refused = subprocess.run(line, capture_output=True, text=True)
    assert refused.returncode == 2
    advice = refused.stderr.partition(", with ")[2].split()
    assert sampled(card, "train", *flags, *advice)[1]["finished"]


def test_fifty_models_give_the_cards_memory_back(card, work):
    def run(number):
        settings = {"layer.hidden.dense.units": 100_000 + number, "solver.steps": 2}
        fit(MLP, device="cuda", settings=settings)
        gc.collect()
        return card().used

    first, *_, last = map(run, range(51))
    print(f"grew by {(last - first) / 2**20:.0f}M")
    assert last - first <= 2 << 20  # the driver takes its memory 2M at a time


def test_convnets_give_the_cards_memory_back(card, work):
    def run(_):
        fit(CONVNET, device="cuda", settings={"layer.b.conv.algorithm": "FFT", "solver.steps": 2})
        gc.collect()
        return card().used

    first, *_, last = map(run, range(21))
    print(f"grew by {(last - first) / 2**20:.0f}M")
    assert last - first <= 2 << 20
