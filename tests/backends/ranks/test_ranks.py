"""Several ranks, started by a real MPI, train the model that one process would."""

import gzip
import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from helpers import (
    BY_POSITION,
    CONVNET,
    DATA,
    DBM,
    MIXED,
    MLP,
    assert_same_run,
    datasets,
    fit,
    metrics,
    relative_error,
)
from launching import NCCL_ON_ONE_CARD, TRAIN, fit_each, launch, needs_mpi, on_each, script, train

from mininet import Checkpoint
from mininet.backends.cuda import driver
from mininet.errors import NoDevice

pytestmark = needs_mpi

EXACT = {"precision": "FLOAT64", "rows.hold_out": 9, "solver.validate_every": 4}
ORDERED = f"""{DATA}
layer {{ name: "a" input: "x" rbm {{ units: 4 }} }}
layer {{ name: "b" input: "a" rbm {{ units: 3 }} }}
layer {{ name: "m" input: ["a", "b"] dbm {{ mean_field_steps: 1 order: ["b", "a"] }} }}
solver {{ steps: 6 batch_size: 7 learning_rate: 0.1 sampler {{ method: PCD sparsity {{}} }} }}
stage {{ objective: "m" }}
"""
TRAJECTORY = f"""{DATA}
layer {{ name: "a" input: "x" rbm {{ units: 4 }} }}
solver {{
  steps: 40 batch_size: 7 learning_rate: 1
  sampler {{ method: TRAJECTORY chains: 13 centred: true rungs: 4 }}
}}
"""
# Layers that look across the rows of a batch or a split, and decisions that the host takes.
ACROSS = f"""{DATA}
layer {{ name: "h" input: "x" dense {{ units: 5 }} activation: SIGMOID }}
layer {{ name: "sparse" input: "h" sparsity_loss {{ target: 0.2 average_rate: 0.3 }} }}
layer {{ name: "norm" input: "h" batch_norm {{ count {{}} }} }}
layer {{ name: "logits" input: "norm" dense {{ units: 3 }} }}
layer {{ name: "some" input: "y" dropout {{}} }}
layer {{ name: "loss" input: ["logits", "some"] softmax_loss {{ labelled_only: true }} }}
layer {{ name: "order" input: ["h", "norm"] mean_average_precision {{}} }}
solver {{
  steps: 200 batch_size: 7 learning_rate: 0.3 schedule: PLATEAU plateau_patience: 1 stop_patience: 3
}}
"""
# Its gradients fill several buckets, and its steps are shared out among threads.
WIDE = MLP.replace("units: 9", "units: 800").replace(
    "dropout { rate: 0.25 }", "dense { units: 700 }"
)
# Most of these batches divide evenly among neither 2 nor 3 ranks.
CASES = {
    "convnet": (CONVNET, {"solver.batch_size": 7}),
    "convnet, even": (CONVNET, {"solver.batch_size": 6}),
    "convnet, in parts": (CONVNET, {"solver.batch_size": 12, "solver.micro_batch": 5}),
    "dbm": (DBM, {"solver.batch_size": 7}),
    "dbm, in parts": (DBM, {"solver.batch_size": 11, "solver.micro_batch": 5}),
    "dbm, on one row": (DBM, {"solver.batch_size": 1, "solver.steps": 3}),
    "every sampler": (MIXED, {"solver.batch_size": 7}),
    "every sampler, in parts": (MIXED, {"solver.batch_size": 10, "solver.micro_batch": 3}),
    "ordered": (ORDERED, {}),
    "trajectory": (TRAJECTORY, {}),
    "trajectory, weighted and in parts": (
        f'{TRAJECTORY} data {{ name: "w" train: "w.npy" }} rows {{ weight: "w" }}',
        {"solver.micro_batch": 3, "solver.sampler.chains": 4},
    ),
    "across rows": (ACROSS, {}),
    "across rows, accumulated": (ACROSS, {"solver.accumulate": 2}),
    "by position": (BY_POSITION, {}),
    "by position, in parts": (BY_POSITION, {"solver.micro_batch": 3}),
    "wide": (WIDE, {"solver.steps": 3, "solver.learning_rate": 0.01}),
}


def jobs_for(device, cases=CASES):
    return [
        {"text": text, "out": name, "device": device, "settings": EXACT | settings}
        for name, (text, settings) in cases.items()
    ]


def assert_close(found, wanted):
    """Every checkpoint and every line of metrics, within 1e-9."""
    names = [x.name for x in Path(wanted).glob("*.h5") if x.name != "previous.h5"]
    assert "last.h5" in names
    for name in names:
        ours, theirs = datasets(Path(found, name)), datasets(Path(wanted, name))
        assert ours.keys() == theirs.keys()
        for key, array in theirs.items():
            assert ours[key].shape == array.shape
            np.testing.assert_allclose(
                ours[key], array, 1e-9, 1e-12, err_msg=f"{found} {name} {key}"
            )
    for line, other in zip(metrics(found), metrics(wanted), strict=True):
        assert line == other | {"metrics": pytest.approx(other["metrics"], rel=1e-9)}, found


def assert_as_one_process(jobs):
    for job in jobs:
        fit(**job | {"out": f"one/{job['out']}", "device": "cpu"})
        assert_close(job["out"], f"one/{job['out']}")


@pytest.mark.parametrize(("count", "threads"), [(2, "1"), (3, "1"), (2, "2")])
def test_ranks_on_the_cpu_equal_one_process(mixed, count, threads):
    results, said = fit_each(count, jobs := jobs_for("cpu"), OPENBLAS_NUM_THREADS=threads)
    assert {result.ranks for result in results} == {count}
    assert said.count(f'stage "loss", batch_size 1 gives rows to only 1 of {count} ranks') == 1
    assert_as_one_process(jobs)
    assert metrics("across rows")[-1]["step"] < 200  # so they did agree to stop early


@pytest.mark.gpu
@pytest.mark.parametrize("count", [2, 3])
def test_ranks_that_share_a_gpu_equal_one_process(mixed, count):
    results, _ = fit_each(count, jobs := jobs_for("cuda:0"))
    assert {result.device for result in results} == {"cuda:0"}
    assert_as_one_process(jobs)


# Notes whether each of NCCL's calls was captured, and has the host's route fail.
ONLY_NCCL = """
import atexit
from cupy.cuda import runtime
from mininet.backends.cuda import all_reduce
captured, bind = [], all_reduce.Nccl.bind
def noting(nccl, step, address, stream):
    start = bind(nccl, step, address, stream)
    return lambda: (captured.append(runtime.streamIsCapturing(stream)), start())
all_reduce.Nccl.bind, all_reduce.ThroughHost.bind = noting, None
atexit.register(lambda: Path(f"captured-{rank}").write_text(json.dumps(captured)))
"""


@pytest.mark.gpu
def test_nccl_is_captured_with_a_single_rank(mixed):
    joins = (
        "import mininet.backends.ranks.joining as r\nr.launched = lambda: r.Launched(1, 0, 0, '')\n"
    )
    fit_each(1, jobs := jobs_for("cuda"), joins + ONLY_NCCL)
    assert set(json.loads(Path("captured-0").read_text())) == {True}
    assert_as_one_process(jobs)


@pytest.mark.gpu
def test_nccl_adds_up_two_ranks_that_it_takes_for_two_machines(mixed):
    fit_each(2, jobs := jobs_for("cuda:0"), NCCL_ON_ONE_CARD + ONLY_NCCL)
    assert set(json.loads(Path("captured-1").read_text())) == {True}
    assert_as_one_process(jobs)


@pytest.mark.gpu
def test_two_gpus_equal_one_process(mixed):
    try:
        driver.find_card(1)
    except NoDevice:
        pytest.skip("needs two GPUs")
    fit_each(2, jobs := jobs_for("cuda"), ONLY_NCCL)
    assert_as_one_process(jobs)


@pytest.mark.gpu
@pytest.mark.parametrize(("precision", "error"), [("TF32", 1e-2), ("BFLOAT16", 5e-2)])
def test_the_fast_paths_work_between_all_reduces(mixed, precision, error):
    names = ("convnet", "dbm", "wide")
    cases = {x: (CASES[x][0], {"precision": precision, "solver.steps": 2}) for x in names}
    fit_each(2, jobs := jobs_for("cuda:0", cases))
    for job in jobs:
        wanted = Checkpoint(fit(**job | {"out": "one"}).checkpoint).parameters()
        found = Checkpoint(job["out"]).parameters()
        whole = (np.concatenate([x[name].ravel() for name in wanted]) for x in (found, wanted))
        assert relative_error(*whole) < error


def test_the_budget_changes_no_bit_and_a_rank_streams_only_its_rows(work, device):
    draw, settings = np.random.default_rng(1), {"solver.batch_size": 64, "solver.micro_batch": 21}
    np.save("x.npy", draw.integers(256, size=(3000, 12), dtype=np.uint8))
    np.save("y.npy", draw.integers(3, size=3000))
    code = f"""
from mininet.data.readers.in_file import Contiguous
taken, take = [], Contiguous.take_into
def noting(source, rows, out):
    if source.label == "x.npy":
        taken.extend(rows.tolist())
    take(source, rows, out)
Contiguous.take_into = noting
settings, shared = {settings}, dict(device="{device}", data_parallel=True)
full = fit(DBM, "full", settings=settings, **shared).memory
for name, budget in [("small", full["minimum"] + 9000), ("least", full["minimum"])]:
    memory = fit(DBM, name, settings=settings | {{"gpu_memory": budget}}, **shared).memory
    assert memory["cache"] < full["cache"] and memory["planned"] <= budget
settings = {{"solver.batch_size": 64, "solver.shuffle": False}}
least = model_of(MLP, settings).plan(quiet=True, **shared).memory["minimum"]
taken.clear()
fit(MLP, settings=settings | {{"gpu_memory": least}}, **shared)
assert taken[: 20 * 32] == [n for n in range(20 * 64) if n % 64 // 32 == rank]
"""
    done = script(2, code)
    assert done.returncode == 0, done.stderr
    assert_same_run("full", "small")
    assert_same_run("full", "least")


def test_ranks_unpack_a_large_file_once(work):
    Path("x.npy.gz").write_bytes(gzip.compress(Path("x.npy").read_bytes()))
    code = """
import time
from mininet.data.readers.host_cache import HostCache
write = HostCache._write_copy
def slowly(*arguments):
    Path(f"wrote-{rank}").touch()
    time.sleep(0.5)
    write(*arguments)
HostCache._write_copy = slowly
MPI.COMM_WORLD.Barrier()
fit(MLP, settings={"data.x.train": "x.npy.gz", "main_memory": 0}, data_parallel=True)
"""
    done = script(3, code)
    assert done.returncode == 0, done.stderr
    assert len(list(Path().glob("wrote-*"))) == len(list(Path("cache/mininet").iterdir())) == 1


def test_ranks_divide_the_free_memory(work, device):
    Path("m.pbtxt").write_text(MLP)
    flags = ["m.pbtxt", "--dry-run", "--json", "--device", device.replace("cuda", "cuda:0")]
    one, three = (json.loads(train(count, *flags).stdout) for count in (1, 3))
    assert (one["ranks"], three["ranks"]) == (1, 3)
    assert 0.25 < three["memory"]["budget"] / one["memory"]["budget"] < 0.4


def test_a_checkpoint_resumes_on_any_number_of_ranks(mixed, caplog):
    """Each stop is in the middle of a stage that has chains."""
    job = {"text": MIXED, "settings": EXACT | {"solver.batch_size": 7}}
    fit(**job, out="one")
    fit(**job, stop_after=8)
    _, said = fit_each(2, [job | {"resume": True, "stop_after": 15}])
    assert "ranks 1" in said and "ranks 2" in said
    fit_each(3, [job | {"resume": True, "stop_after": 21}])
    assert fit(**job, resume=True).finished
    assert "ranks 3" in caplog.text
    assert_close("run", "one")


def test_the_same_ranks_resume_to_equal_bits(mixed, device):
    job = {"text": MIXED, "device": device, "settings": {"solver.batch_size": 7}}
    stops = [job | {"resume": True, "stop_after": step} for step in (8, 15, 21, None)]
    _, said = fit_each(2, [job | {"out": "whole"}, *stops])
    assert "last bits" not in said
    assert_same_run("run", "whole")


def test_rank_0_alone_prints_and_writes(work):
    Path("m.pbtxt").write_text(DBM)
    for folder in ("here", "elsewhere"):
        Path(folder).mkdir()
    line = [*TRAIN, work / "m.pbtxt", "--json", "--device", "cpu"]
    line += ["--set", "solver.validate_every=5"]
    done = launch(on_each(*(["-wdir", work / x, *line] for x in ("here", "elsewhere"))))
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout)["steps"] == 40
    assert done.stderr.count("m on 2 ranks") == done.stderr.count("Results are in") == 1
    assert done.stderr.count("[4/4] loss  step 10/10") == 1
    assert done.stderr.count("validate_every has no effect") == 4  # one a stage
    assert "rank 1" not in done.stderr
    assert Path("here/runs/m/last.h5").exists() and not list(Path("elsewhere").iterdir())


def test_a_warning_of_one_rank_reaches_rank_0(work):
    code = """
from mininet.errors import log
from mininet.training import fit as fitting
fitting.review = lambda *_: (log.warning("of all"), rank and log.warning("of some"))
fit(MLP, data_parallel=True)
"""
    assert script(3, code).stderr.splitlines() == ["of all", "rank 1: of some"]


def test_rank_0s_callback_acts_on_every_rank(work):
    code = """
def callback(progress):
    assert rank == 0
    if progress.split == "train" and progress.step == 4:
        progress.set_parameters({"hidden/weight": progress.parameters()["hidden/weight"] / 2})
    if progress.step == 12:
        progress.stop()
settings = {"precision": "FLOAT64", "solver.report_every": 4}
assert fit(MLP, settings=settings, callback=callback, data_parallel=True).steps == 12
if rank == 0:
    fit(MLP, "one", settings=settings, callback=callback, data_parallel=False)
"""
    done = script(2, code)
    assert (done.returncode, done.stderr) == (0, "")
    assert_close("run", "one")


def test_a_program_that_does_not_ask_keeps_its_ranks_apart(work):
    done = script(2, 'assert fit(MLP, f"run{rank}", settings={"seed": rank}).ranks == 1')
    assert done.returncode == 0
    assert done.stderr.count("it trains by itself. Pass data_parallel=True") == 2
    assert metrics("run0") != metrics("run1")


@pytest.mark.parametrize(
    ("variables", "flags"),
    [
        ({}, []),
        ({"PMI_SIZE": "1", "PMI_RANK": "0", "SLURM_STEP_NUM_TASKS": "4", "SLURM_PROCID": "2"}, []),
        ({"SLURM_NTASKS": "4", "SLURM_PROCID": "0"}, []),  # a batch script, outside any srun
        ({"PMI_SIZE": "4", "PMI_RANK": "2"}, ["--alone"]),
    ],
)
def test_a_single_process_never_imports_mpi(work, monkeypatch, variables, flags):
    Path("m.pbtxt").write_text(MLP)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    line = [sys.executable, "-X", "importtime", *TRAIN[1:], "m.pbtxt", "--device", "cpu", *flags]
    done = subprocess.run(line, capture_output=True, text=True, check=True)
    assert "Results are in" in done.stderr and "mpi4py" not in done.stderr
