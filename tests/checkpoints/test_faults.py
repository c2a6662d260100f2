"""Kills, signals, full disks, damage and rival runs. Each is made to happen."""

import errno
import gc
import os
import shlex
import shutil
import signal
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from pathlib import Path

import h5py
import pytest
import soak
from helpers import DBM, MLP, assert_same_bits, assert_same_run, datasets, fit

from mininet import Checkpoint, InputError, RunError, train
from mininet.checkpoints.checkpoint import Damaged
from mininet.checkpoints.folder import RunFolder
from mininet.data.readers.in_file import Contiguous
from mininet.data.table import Table
from mininet.training import trainer

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's signals and limits")
TRAIN = [sys.executable, "-m", "mininet.train"]
ENDLESS = ["my model.pbtxt", "--out", "run", "--steps", "1000000000"]


@contextmanager
def running(*flags, before=lambda: None):
    """A run of MLP that has begun its steps."""

    def prepare():
        for number in (signal.SIGINT, signal.SIGHUP):  # background jobs ignore these
            signal.signal(number, signal.SIG_DFL)
        before()

    Path(ENDLESS[0]).write_text(MLP)
    line = [*TRAIN, *ENDLESS, *flags]
    with subprocess.Popen(line, stderr=subprocess.PIPE, text=True, preexec_fn=prepare) as process:
        try:
            wait_for(lambda: Path("run/metrics.jsonl").stat().st_size, process)
            yield process
        finally:
            process.kill()


def wait_for(condition, process):
    while True:
        assert process.poll() is None, process.stderr.read()
        try:
            if condition():
                return
        except FileNotFoundError:
            pass
        time.sleep(0.01)


def step_of(path):
    return int(datasets(path)["state/step"])


def at_report(monkeypatch, step, action):
    log = RunFolder.log

    def acting(folder, entry):
        log(folder, entry)
        if (entry["step"], entry["split"]) == (step, "train"):
            action()

    monkeypatch.setattr(RunFolder, "log", acting)


def test_random_kills_leave_the_bits_of_an_unbroken_run(work, device):
    assert soak.kills(work, device, count=5, steps=300)["kills"] == 5


def test_a_kill_at_every_change_to_the_folder(work):
    """The folder is copied as each rename or removal is about to happen, and each copy resumed."""
    settings = {"checkpoint.every": 7, "checkpoint.keep": 1, "rows.hold_out": 7}
    settings |= {"checkpoint.minutes": 1e-9, "solver.test_every": 3}
    text = MLP.replace("steps: 20", "steps: 7 report_every: 3") + "stage {} stage {}"
    copies = []

    def copying(change):
        def changed(path, *more, **options):
            if path.parent.name == "whole" and path.exists():
                copies.append(shutil.copytree("whole", f"killed{len(copies)}"))
            return change(path, *more, **options)

        return changed

    with pytest.MonkeyPatch.context() as patch:
        for name in ("replace", "unlink"):
            patch.setattr(Path, name, copying(getattr(Path, name)))
        fit(text, "whole", settings=settings)
    assert len(copies) > 20
    for copy in copies:
        fit(text, copy, settings=settings, resume=True)
        assert_same_run(copy, "whole")
        assert_same_bits(datasets(f"{copy}/best.h5"), datasets("whole/best.h5"))
        assert len(list(Path(copy).glob("stage-*.h5"))) == 2
        assert not list(Path(copy).glob(".*"))


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGUSR1", "SIGHUP"])
def test_a_signal_checkpoints_and_prints_a_command_that_resumes(work, device, name):
    with running("--device", device, "--quiet") as process:
        process.send_signal(number := signal.Signals[name])
        process.send_signal(number)  # as `timeout` does
        stopped, advice = process.stderr.read().splitlines()
        assert process.wait() == 128 + number
    step = step_of("run/last.h5")
    assert stopped == f"interrupted by {name}; run/last.h5 holds step {step}."
    ending = ["--stop-after", str(step + 150)]
    subprocess.run([*shlex.split(advice.removeprefix("To go on: ")), *ending], check=True)
    fit(MLP, "whole", device, {"solver.steps": 10**9}, stop_after=step + 150)
    assert_same_run("run", "whole")


def test_a_signal_is_heeded_between_reports_and_with_no_one_listening(work):
    with running(
        "--set",
        "solver.validate_every=1000000000",
        "--set",
        "solver.test_every=2000",
        "--set",
        "solver.report_every=1000000000",
    ) as process:
        process.stderr.close()  # Ctrl-C also ends the `tee` after it
        process.send_signal(signal.SIGINT)
        assert process.wait() == 130
    assert step_of("run/last.h5") >= 2000


def test_a_signal_before_the_first_step_exits_at_once(work, monkeypatch, capsys):
    Path("m.pbtxt").write_text(MLP)
    monkeypatch.setattr(Table, "take", lambda *_: signal.raise_signal(signal.SIGTERM))
    assert train.main(["m.pbtxt"]) == 143
    assert capsys.readouterr().err == "interrupted by SIGTERM.\n"
    assert not Path("runs").exists()


def test_in_python_a_signal_raises_and_the_handlers_are_put_back(work, monkeypatch):
    at_report(monkeypatch, 14, lambda: signal.raise_signal(signal.SIGUSR1))
    with pytest.raises(KeyboardInterrupt, match=r"SIGUSR1; run/last\.h5 holds step 14"):
        fit()
    assert signal.getsignal(signal.SIGUSR1) == signal.SIG_DFL

    heard = []
    signal.signal(signal.SIGUSR1, lambda *_: heard.append("the program's own"))
    try:
        assert fit(out="whole").finished and heard
    finally:
        signal.signal(signal.SIGUSR1, signal.SIG_DFL)
    thread = threading.Thread(target=fit, kwargs={"resume": True})  # which can have no handler
    thread.start()
    thread.join()
    assert_same_run("run", "whole")


def test_a_second_ctrl_c_does_not_wait(work, monkeypatch):
    def twice():
        signal.raise_signal(signal.SIGINT)
        time.sleep(1.05)
        signal.raise_signal(signal.SIGINT)

    at_report(monkeypatch, 14, twice)
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt, match="holds step 10"):
        fit()
    signal.signal(signal.SIGINT, before)


def test_by_default_a_checkpoint_is_written_every_five_minutes(work, monkeypatch):
    now, seen, log = [0], [], RunFolder.log

    def a_minute_a_report(folder, entry):
        now[0] += 60
        seen.append(step_of(folder.last) if folder.last.exists() else None)
        log(folder, entry)

    monkeypatch.setattr(trainer.time, "monotonic", lambda: now[0])
    monkeypatch.setattr(RunFolder, "log", a_minute_a_report)
    fit(MLP, settings={"solver.report_every": 1})
    assert list(dict.fromkeys(seen)) == [None, 5, 10, 15, 20]
    seen.clear()
    fit(MLP, settings={"solver.report_every": 1, "checkpoint.minutes": 0})
    assert list(dict.fromkeys(seen)) == [None, 20]


@pytest.mark.parametrize("share", [0.1, 0.3, 0.7, 0.9999])
def test_a_write_that_fails_halfway_leaves_the_last_checkpoint(work, share):
    import resource

    Path("m.pbtxt").write_text(MLP)
    size = fit(MLP, stop_after=5, settings={"name": "m"}).checkpoint.stat().st_size
    before, limit = Path("run/last.h5").read_bytes(), int(size * share)
    done = subprocess.run(
        [
            *TRAIN,
            "m.pbtxt",
            "--out",
            "run",
            "--resume",
            "--stop-after",
            "9",
            "--quiet",
            "--device=cpu",
        ],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit)),
        capture_output=True,
        text=True,
    )
    (said,) = (line for line in done.stderr.splitlines() if "last bits may" not in line)
    assert said.startswith("error: cannot write run/last.h5: File too large.")
    assert said.endswith("run/last.h5 holds step 5; --resume goes on.")
    assert (done.returncode, Path("run/last.h5").read_bytes()) == (1, before)
    assert sorted(os.listdir("run")) == ["last.h5", "metrics.jsonl", "plan.json"]  # noqa: PTH208


def on_a_disk_of(size, script):
    """Runs a shell script that has a file system to itself, at ./disk."""
    Path("disk").mkdir()
    Path("m.pbtxt").write_text(DBM)
    mount = ["unshare", "-rm", "sh", "-c"]
    start = f"mount -t tmpfs -o size={size} none disk"
    if (
        not shutil.which("unshare")
        or subprocess.run([*mount, start], capture_output=True).returncode
    ):
        pytest.skip("needs leave to mount a file system of its own")
    define = f'train() {{ {shlex.join(TRAIN)} m.pbtxt --device cpu "$@"; echo "status $?" >&2; }}'
    return subprocess.run(
        [*mount, f"{start}; {define}; {script}"], capture_output=True, text=True
    ).stderr


def test_a_disk_that_fills(work):
    said = on_a_disk_of(
        "256k",
        """
        train --out disk/run --quiet --set checkpoint.every=1 --set checkpoint.keep=99
        cp -r disk/run run; cat /dev/zero >disk/rest 2>/dev/null; train --out disk/other --quiet
    """,
    ).splitlines()
    assert "No space left on device" in said[0] and "disk/run/last.h5 holds step" in said[0]
    assert "disk/other has 0B free, but checkpoints need" in said[2]
    assert said[1::2] == ["status 1", "status 2"]
    fit(resume=True)
    fit(out="whole")
    assert_same_run("run", "whole")


def test_a_mounted_folder_keeps_its_earlier_run_inside_and_a_read_only_one_is_refused(work):
    said = on_a_disk_of(
        "4m",
        """
        train --out disk --steps 0 --quiet; train --out disk --steps 0; cp -r disk copy
        mount -o remount,ro disk; train --out disk --resume; train --out disk/new
    """,
    )
    assert said.count("status 0") == said.count("status 2") == 2
    assert "The earlier run in disk is now in disk/earlier.1" in said
    assert said.count("Read-only file system. Choose another folder with --out.") == 2
    assert_same_run("copy", "copy/earlier.1")


@pytest.mark.parametrize("out", ["x.npy", "x.npy/run", "/proc/run", "/proc", "n" * 300])
def test_a_folder_that_cannot_be_written_is_refused_before_step_1(work, monkeypatch, out):
    monkeypatch.delattr(trainer.Trainer, "train")
    with pytest.raises(InputError, match=r"cannot write to .* Choose another folder with --out"):
        fit(out=out)


def test_two_runs_cannot_share_a_folder_but_a_killed_one_blocks_nothing(work):
    with running("--device", "cpu", "--set", "checkpoint.every=50") as process:
        wait_for(Path("run/last.h5").exists, process)
        for resume in (False, True):
            with pytest.raises(InputError, match=rf"run is in use .*process {process.pid} on"):
                fit(MLP, resume=resume)
        assert process.poll() is None
    assert Path("run/.lock").exists() and not Path("run.1").exists()
    step = step_of("run/last.h5") + 1
    assert fit(MLP, resume=True, settings={"solver.steps": step}).steps == step


def test_a_run_inside_another_runs_folder_is_not_moved_with_it(work):
    fit(MLP), fit(MLP, "run/inner"), fit(MLP)
    assert_same_run("run/inner", "run.1")


def test_a_run_that_moved_its_own_weights_aside_can_be_resumed(work, monkeypatch):
    start = fit(MLP, settings={"seed": 1}).checkpoint
    fit(MLP, "whole", weights=start)
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        at_report(patch, 20, lambda: 1 / 0)
        fit(MLP, weights=start)
    fit(MLP, weights=start, resume=True)
    assert_same_run("run", "whole")


def test_the_lock_follows_a_run_that_moved_another_aside(work, monkeypatch):
    def rival():
        with pytest.raises(InputError, match="in use by another run"):
            fit()
        tried.append(True)

    tried = []
    fit()
    at_report(monkeypatch, 14, rival)
    fit()
    assert tried
    assert_same_run("run", "run.1")


def test_a_file_system_without_locks_gets_a_warning(work, monkeypatch, caplog):
    def unsupported(*_):
        raise OSError(errno.ENOSYS, "Function not implemented")

    monkeypatch.setattr("fcntl.flock", unsupported)
    assert fit().finished
    assert "run cannot be locked (Function not implemented)" in caplog.text


def flip(path, place=-1000):
    content = bytearray(Path(path).read_bytes())
    content[place] ^= 4
    Path(path).write_bytes(content)


def test_damage_anywhere_is_caught(work):
    sound = fit(MLP).checkpoint.read_bytes()
    edges = [*range(70), *range(len(sound) - 70, len(sound))]
    for place in [*edges, *range(0, len(sound), 37)]:
        head, tail = sound[:place], sound[place + 1 :]
        zeroed = (head + bytes(512) + sound[place + 512 :])[: len(sound)]
        for content in {head + bytes([sound[place] ^ 1]) + tail, zeroed, head + tail} - {sound}:
            Path("bad.h5").write_bytes(content)
            with pytest.raises(Damaged):
                Checkpoint("bad.h5")
        if not sound[place:].startswith(b"\nmininet crc32"):  # where only the checksum is lost
            Path("cut.h5").write_bytes(head)
            with pytest.raises(InputError, match=r"cut\.h5 is truncated"):
                Checkpoint("cut.h5")


def test_an_edit_through_hdf5_is_no_damage(work):
    with h5py.File(fit(MLP).checkpoint, "r+") as file:
        file["params/logits/bias"][...] = 7
    assert (Checkpoint("run").parameters()["logits/bias"] == 7).all()


@pytest.mark.parametrize(
    ("every", "lost", "found"),
    [
        (100, ["last.h5"], "previous.h5"),
        (100, ["last.h5", "previous.h5"], "stage-h2.h5"),
        (9, ["last.h5"], "step-00000027.h5"),
        (9, ["last.h5", "step-00000027.h5"], "stage-h2.h5"),
    ],
)
@pytest.mark.parametrize("harm", [flip, lambda path: os.truncate(path, 5000), os.remove])
def test_a_resume_falls_back_and_says_so(work, caplog, every, lost, found, harm):
    for stop in (23, 27):
        fit(resume=True, stop_after=stop, settings={"checkpoint.every": every})
    for name in lost:
        harm(f"run/{name}")
    assert fit(resume=True).finished
    (warning,) = caplog.messages
    assert warning.startswith("run/last.h5 ") and warning.endswith(f"back to run/{found}.")
    assert len(list(Path("run").glob("*.damaged.1"))) == len(lost) * (harm is not os.remove)
    fit(out="whole")
    assert_same_run("run", "whole")


def test_a_finished_run_gets_its_last_checkpoint_back(work):
    sound = fit().checkpoint.read_bytes()
    flip("run/last.h5")
    assert fit(resume=True).checkpoint.read_bytes() == sound


def test_with_no_sound_checkpoint_a_resume_changes_nothing(work):
    flip(fit(stop_after=3).checkpoint)
    before = {path: path.read_bytes() for path in Path("run").iterdir()}
    with pytest.raises(InputError, match=r"last\.h5 is damaged.* No intact checkpoint is left"):
        fit(resume=True)
    assert before == {path: path.read_bytes() for path in Path("run").iterdir()}


def test_a_newer_format_is_refused_and_not_passed_over(work):
    with h5py.File(fit(stop_after=23).checkpoint, "r+") as file:
        file.attrs["format_version"] = 2
    with pytest.raises(InputError, match=r"format version 2, and this mininet reads up to 1"):
        fit(resume=True)


@pytest.mark.parametrize("fault", [SystemExit, MemoryError])
def test_whatever_ends_the_reading_thread_ends_the_run(work, monkeypatch, fault):
    def faulty(*_):
        assert threading.current_thread() is not threading.main_thread()
        raise fault

    monkeypatch.setattr(Contiguous, "take_into", faulty)
    with pytest.raises(RunError, match=rf"cannot read x\.npy or y\.npy: {fault.__name__}"):
        fit(MLP, settings={"gpu_cache": 1})


def test_data_that_vanishes_costs_only_the_steps_since_the_checkpoint(work, device, monkeypatch):
    settings = {"gpu_cache": 1, "main_memory": 0, "solver.steps": 600, "checkpoint.every": 100}
    fit(MLP, "whole", device, settings)
    with monkeypatch.context() as patch, pytest.raises(RunError) as error:
        at_report(patch, 300, lambda: Path("x.npy").rename("gone"))
        fit(MLP, device=device, settings=settings)
    assert error.match(r"x\.npy does not exist.* run/last\.h5 holds step 300; --resume goes on")
    Path("gone").rename("x.npy")
    fit(MLP, device=device, settings=settings, resume=True)
    assert_same_run("run", "whole")


def test_the_host_keeps_nothing_of_a_step(work, monkeypatch):
    """scripts/soak.py measures the whole process, over a million."""
    counts, settings = [], {"solver.steps": 1600, "solver.report_every": 1, "gpu_cache": 1}
    for step in (400, 1600):
        at_report(
            monkeypatch, step, lambda: counts.append((gc.collect(), sys.getallocatedblocks()))
        )
    settings |= {"solver.validate_every": 10, "rows.hold_out": 5, "checkpoint.every": 50}
    fit(MLP, settings=settings)
    assert counts[1][1] - counts[0][1] < 1200 / 4


@pytest.mark.parametrize("number", [errno.ENOENT, errno.ESTALE])
def test_a_checkpoint_that_is_out_of_reach_is_not_promised(work, monkeypatch, number):
    stat = os.stat

    def failing(path, **options):
        if str(path).endswith("last.h5"):
            raise OSError(number, os.strerror(number))
        return stat(path, **options)

    def lose_the_folder():
        monkeypatch.setattr(os, "stat", failing)
        raise RunError("the disk is gone.")

    at_report(monkeypatch, 10, lose_the_folder)
    with pytest.raises(RunError, match=r"^the disk is gone\.$"):
        fit(MLP, settings={"checkpoint.every": 5, "solver.report_every": 5})
