"""Ranks that die, freeze, fail or disagree. Each ends the whole job, and says why."""

import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest
from helpers import DBM, MLP, assert_same_run, fit
from launching import (
    NCCL_ON_ONE_CARD,
    TRAIN,
    ended,
    launch,
    needs_mpi,
    on_each,
    script,
    started,
    train,
)

from mininet.checkpoints.checkpoint import Saved

pytestmark = needs_mpi
FLAGS = ["m.pbtxt", "--out", "run", "--device", "cpu"]
PLUGIN = """
import os
from pathlib import Path
from mininet.backends.ranks import watchdog
from mininet.backends.ranks.launcher import launched
rank = launched().rank
Path(f"process-{rank}").write_text(str(os.getpid()))
"""


@pytest.fixture(autouse=True)
def model(work):
    Path("m.pbtxt").write_text(MLP)


@pytest.fixture(params=["cpu", *(pytest.param(x, marks=pytest.mark.gpu) for x in ("host", "nccl"))])
def route(request):
    """The flags for each way of adding up."""
    Path("route.py").write_text(PLUGIN + NCCL_ON_ONE_CARD * (request.param == "nccl"))
    return ["--plugin", "route.py", "--device", "cpu" if request.param == "cpu" else "cuda:0"]


def errors_in(done):
    assert "Traceback" not in done.stderr
    return [line for line in done.stderr.splitlines() if line.startswith("error:")]


@contextmanager
def running(count, *flags, plugin="", wrapper=()):
    """An endless run that has written a checkpoint, and the process of each rank."""
    Path("plugin.py").write_text(PLUGIN + plugin)
    more = ["--steps", 10**9, "--set", "checkpoint.every=50", "--plugin", "plugin.py", *flags]
    with started(["-n", count, *wrapper, *TRAIN, *FLAGS, *more]) as job:
        while not list(Path("run").glob("step-*.h5")):
            assert job.poll() is None, job.stderr.read()
            time.sleep(0.02)
        yield job, [int(Path(f"process-{rank}").read_text()) for rank in range(count)]


def assert_gone(processes):
    def lives(process):
        try:
            return ") Z" not in Path(f"/proc/{process}/stat").read_text()
        except OSError:
            return False

    for _ in range(500):
        if not any(map(lives, processes)):
            return
        time.sleep(0.02)
    pytest.fail("a rank outlived its job")


def assert_resumes_as_if_unbroken(count, *flags):
    steps = ["--steps", Saved(Path("run")).record.step + 20, *flags]
    assert train(count, *FLAGS, *steps, "--resume").returncode == 0
    assert train(count, *FLAGS, *steps, "--out", "whole").returncode == 0
    assert_same_run("run", "whole")


@pytest.mark.parametrize("victim", [0, 1])
def test_a_killed_rank_ends_the_job_and_leaves_a_good_checkpoint(route, victim):
    with running(2, *route) as (job, processes):
        os.kill(processes[victim], signal.SIGKILL)
        done = ended(job)
    assert done.returncode and "signal 9" in done.stdout + done.stderr
    assert_gone(processes)
    assert_resumes_as_if_unbroken(2, *route)


def test_a_death_that_the_launcher_lets_pass_ends_the_job():
    """As under srun. Here a shell outlives the rank, and keeps mpiexec from knowing."""
    with running(2, wrapper=["sh", "-c", '"$@"; sleep 200', "sh"]) as (job, processes):
        os.kill(processes[1], signal.SIGKILL)
        done = ended(job)
    (error,) = errors_in(done)
    assert done.returncode and "rank 1 on " in error and "has died" in error
    assert_gone(processes)


def test_a_frozen_rank_ends_the_job():
    with running(3, plugin="watchdog.SILENCE_SECONDS = 4") as (job, processes):
        os.kill(processes[1], signal.SIGSTOP)
        done = ended(job)
    (error,) = errors_in(done)
    assert done.returncode and "rank 1 on " in error and "has not answered for 4 s" in error
    assert_gone(processes)
    assert Saved(Path("run")).record.step


def test_a_signal_to_one_rank_stops_them_all_with_a_checkpoint(route):
    with running(2, *route) as (job, processes):
        os.kill(processes[1], signal.SIGUSR1)
        done = ended(job)
    assert done.returncode == 128 + signal.SIGUSR1
    kept = f"interrupted by SIGUSR1; run/last.h5 holds step {Saved(Path('run')).record.step}."
    assert done.stderr.count(kept) == done.stderr.count("To go on, under the launcher") == 1
    assert_resumes_as_if_unbroken(2, *route)


def test_timed_checkpoints_go_by_one_clock():
    Path("m.pbtxt").write_text(DBM + "checkpoint { minutes: 0.00002 }")
    assert train(2, *FLAGS, "--set", "solver.report_every=1").returncode == 0
    assert Saved(Path("run")).record.step == 40


FAILS_IN_A_STEP = """
from mininet import RunError
from mininet.runtime.executor import Executor
run = Executor.run
def failing(*arguments):
    for number in run(*arguments):
        if rank and number == 70:
            raise {}
        yield number
Executor.run = failing
"""


@pytest.mark.parametrize("error", ["RunError('the card is on fire.')", "KeyError('on fire')"])
def test_a_rank_that_fails_in_a_step_gives_the_cause(route, error):
    Path("plugin.py").write_text(PLUGIN + FAILS_IN_A_STEP.format(error))
    done = train(2, *FLAGS, *route, "--steps", 1000, "--plugin", "plugin.py")
    assert done.returncode == 1
    (line,) = (x for x in done.stderr.splitlines() if x.startswith("error: rank 1 on "))
    assert "on fire" in line
    assert "Traceback" in done.stderr if "Key" in error else "last.h5 holds step 0" in line
    assert Saved(Path("run")).record.step == 0


def test_an_error_reaches_the_program_on_every_rank():
    code = """
from mininet import RunError
try:
    fit(MLP, callback=lambda _: 1 / 0, data_parallel=True)
except (RunError if rank else ZeroDivisionError) as error:
    assert "division by zero" in str(error)
    Path(f"caught-{rank}").touch()
assert fit(MLP, data_parallel=True).finished
"""
    done = script(2, code)
    assert (done.returncode, done.stderr) == (0, "")
    assert len(list(Path().glob("caught-*"))) == 2


def test_a_folder_in_use_is_refused_before_any_rank_compiles():
    code = """
import os
from mininet import InputError
from mininet.training import fit as fitting
from mininet.checkpoints import lock
Path("run").mkdir(exist_ok=True)
held, fitting.compile_run = rank and lock.Lock(Path("run")), lambda *_: os._exit(9)
with pytest.raises(InputError, match="in use by another run"):
    fit(MLP, data_parallel=True)
"""
    done = script(2, code)
    assert (done.returncode, done.stderr) == (0, "")


def test_divergence_in_one_ranks_rows_is_told_as_by_one_process(route):
    x = np.load("x.npy").astype(float)
    x[39] = 1e42  # the last row of a batch
    np.save("x.npy", x)
    flags = [*FLAGS, "--set", "solver.shuffle=false"]
    (wanted,) = errors_in(train(1, *flags))
    done = train(2, *flags, *route)
    (found,) = errors_in(done)
    assert done.returncode == 1 and "at step 8" in found and found.startswith(wanted)


@pytest.mark.parametrize(
    ("flags", "told"), [(["--gpu-memory", "1K"], "gpu_memory is 1"), (["--steps", "x"], "invalid")]
)
def test_bad_input_is_told_once(flags, told):
    done = train(3, *FLAGS, *flags)
    (error,) = errors_in(done)
    assert done.returncode == 2 and told in error and "rank" not in error
    assert not Path("run").exists()


@pytest.mark.parametrize(
    ("flags", "told"),
    [
        (["--seed", "5"], "seed is 5 on rank 1, but unset on rank 0"),
        (["--out", "other"], "--out is other on rank 1, but run on rank 0"),
        (["--stpes", "3"], "unrecognized arguments: --stpes"),
        (["--weights", "start/last.h5"], "--weights is given on rank 1, but unset on rank 0"),
        (["--device", "auto"], "--device is auto on rank 1, but cpu on rank 0"),
        (["--data", "x=other.npy"], "rank 1 has other rows than rank 0 has in x.npy"),
        (["--data", "x=missing.npy"], "missing.npy does not exist"),
    ],
)
def test_ranks_that_were_asked_for_different_runs_are_refused(flags, told):
    np.save("other.npy", np.load("x.npy")[::-1])
    fit(MLP, "start", stop_after=0)
    done = launch(on_each([*TRAIN, *FLAGS], [*TRAIN, *FLAGS, *flags]))
    (error,) = errors_in(done)
    assert done.returncode == 2 and told in error and "rank 1" in error
    assert not Path("run").exists()


@pytest.mark.parametrize("lacking", ["rank", "True"])
def test_ranks_fall_back_to_the_cpu_only_together(lacking):
    Path("plugin.py").write_text(f"""{PLUGIN}
from mininet.backends.cuda import devices
def open_cuda(*_):
    if {lacking}:
        raise devices.Unusable("its CUDA is broken.")
devices.driver.find_card = lambda *_, **__: devices.driver.Card(0, "", (9, 0), 13000)
devices._open_cuda = open_cuda""")
    done = train(2, "m.pbtxt", "--plugin", "plugin.py")
    assert done.stderr.count("its CUDA is broken") == 1
    if lacking == "rank":
        assert done.returncode == 2 and "rank 1 cannot use a GPU, though others can" in done.stderr
    else:
        assert done.returncode == 0 and "warning: using the CPU" in done.stderr


def test_each_rank_may_have_its_own_copy_of_the_data():
    np.save("copy.npy", np.load("x.npy"))
    done = launch(on_each([*TRAIN, *FLAGS], [*TRAIN, *FLAGS, "--data", "x=copy.npy"]))
    assert done.returncode == 0, done.stderr


def test_several_ranks_without_mpi4py_are_an_error():
    hidden = "import sys; sys.modules['mpi4py'] = None; from mininet import train"
    done = launch(["-n", 4, sys.executable, "-c", f"{hidden}; sys.exit(train.main())", *FLAGS])
    (error,) = errors_in(done)
    assert done.returncode == 2 and not Path("run").exists()
    assert "one of 4 ranks" in error and 'pip install "mininet-dl[mpi]"' in error


def test_a_launcher_of_another_mpi_is_an_error(monkeypatch):
    """Each process would be rank 0 of a world of its own."""
    monkeypatch.setenv("SLURM_STEP_NUM_TASKS", "4")
    monkeypatch.setenv("SLURM_PROCID", "0")
    done = subprocess.run([*TRAIN, *FLAGS], capture_output=True, text=True, check=False)
    (error,) = errors_in(done)
    assert done.returncode == 2 and "sees 1" in error and "--mpi=pmi" in error
    assert fit(MLP, data_parallel=False).finished
