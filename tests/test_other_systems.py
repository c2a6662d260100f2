"""Windows and macOS, played by stand-ins for the rules in which they differ from Linux."""

import errno
import fcntl
import ntpath
import os
import runpy
import sys
import tomllib
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest
from helpers import MLP, ROOT, assert_same_run, fit
from packaging.requirements import Requirement

from mininet import InputError, RunError, __main__, convert, files
from mininet.backends import cgroups, host
from mininet.backends.ranks.base import ALONE
from mininet.checkpoints import folder, lock


@pytest.fixture
def windows(work, monkeypatch):
    """No open file can be replaced, moved or deleted, nor its folder moved. Gives the refusals."""
    refused = []

    def refusing(change):
        def changed(*paths, **options):
            opened = [Path(x.path) for x in psutil.Process().open_files()]
            for path in map(os.path.realpath, paths):
                if any(x.is_relative_to(path) for x in opened):
                    refused.append(Path(path).name)
                    raise PermissionError(errno.EACCES, "Access is denied", path)
            return change(*paths, **options)

        return changed

    for name in ("replace", "rename", "unlink"):
        monkeypatch.setattr(os, name, refusing(getattr(os, name)))
    monkeypatch.setattr(files, "OPEN_FILES_STAY", True)
    monkeypatch.setattr(files, "_PAUSE_SECONDS", 0.001)
    monkeypatch.setattr(files, "_TRIES", 50)
    return refused


def test_no_command_replaces_a_file_that_it_has_open_itself(windows):
    Path("m.pbtxt").write_text(MLP)
    train = "train m.pbtxt --out run --device cpu --set checkpoint.every=5"
    twice = [
        "predict run --device cpu --layer logits --out y.csv",
        "predict run --device cpu --layer logits --out y.h5",
        "convert run --out copy.pbtxt",
        "convert run --out copy.h5",
        "report run",
    ]
    for line in [train, f"{train} --resume --steps 30", *twice * 2]:
        command, *arguments = line.split()
        assert __main__._COMMANDS[command].main(arguments) == 0, line
    assert set(windows) <= {".lock"}


def test_an_earlier_run_is_moved_aside_once_its_reader_is_done(windows, monkeypatch):
    fit(MLP)
    monkeypatch.setattr(folder, "OPEN_FILES_STAY", True)
    with Path("run/last.h5").open("rb") as reader:
        monkeypatch.setattr(files, "time", SimpleNamespace(sleep=lambda _: reader.close()))
        fit(MLP)
    assert_same_run("run", "run.1")


@pytest.mark.parametrize("name", ["last.h5", "metrics.jsonl", "plan.json"])
def test_a_run_waits_for_a_reader(windows, monkeypatch, caplog, name):
    def pause(seconds):
        if caplog.messages:
            reader.close()

    fit(MLP, "expected"), fit(MLP)
    fit(MLP, "expected", resume=True, settings={"solver.steps": 30})
    monkeypatch.setattr(files, "time", SimpleNamespace(sleep=pause))
    with Path("run", name).open("rb") as reader:
        fit(MLP, resume=True, settings={"solver.steps": 30})
    (message,) = caplog.messages
    assert message.startswith("waiting to write") and "Close any program" in message
    assert_same_run("run", "expected")


def test_a_scanner_that_opens_the_new_file_is_waited_for_without_a_word(
    windows, monkeypatch, caplog
):
    with files.atomically(Path("a")) as partial:
        partial.write_text("new")
        scanner = partial.open()
        monkeypatch.setattr(files, "time", SimpleNamespace(sleep=lambda _: scanner.close()))
    assert windows and Path("a").read_text() == "new" and not caplog.messages


def test_a_file_that_stays_open_is_named_and_left_whole(windows):
    Path("a").write_text("old")
    refusal = pytest.raises(
        RunError, match=r"cannot write a: .* Close any program that has it open"
    )
    with Path("a").open(), refusal, files.atomically(Path("a")) as partial:
        partial.write_text("new")
    assert Path("a").read_text() == "old" and not partial.exists()


def test_elsewhere_a_refusal_is_final(monkeypatch):
    def refuse():
        tries.append(1)
        raise PermissionError

    tries = []
    monkeypatch.setattr(files, "OPEN_FILES_STAY", False)
    with pytest.raises(PermissionError):
        files.patiently(Path("a"), refuse)
    assert len(tries) == 1


def test_the_lock_names_its_holder_and_leaves_no_file(windows, monkeypatch):
    def locking(file, mode, count):
        locked.append(os.lseek(file, 0, os.SEEK_CUR))
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError:
            raise PermissionError(errno.EACCES, "Permission denied") from None

    def read(file, count, real=os.read):
        if os.lseek(file, 0, os.SEEK_CUR) + count > min(locked):  # Windows's locks stop readers
            raise PermissionError(errno.EACCES, "Permission denied")
        return real(file, count)

    locked = []
    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, "msvcrt", SimpleNamespace(locking=locking, LK_NBLCK=2))
        patch.setattr(sys, "platform", "win32")
        patch.setattr(os, "read", read)
        own = SimpleNamespace(**runpy.run_path(lock.__file__))
        held = own.Lock(Path())
        assert own.is_held(Path())
        with pytest.raises(InputError, match=f"in use by another run .process {os.getpid()} on"):
            own.Lock(Path())
        held.release()
    assert not Path(".lock").exists()


def test_a_model_written_to_another_drive_keeps_its_absolute_paths(work, monkeypatch):
    Path("m.pbtxt").write_text(MLP)
    Path("d").mkdir()
    monkeypatch.setattr(os.path, "relpath", lambda *_: ntpath.relpath("C:\\x.npy", "D:\\d"))
    assert convert.main(["m.pbtxt", "--out", "d/m.pbtxt"]) == 0
    assert str(work / "x.npy") in Path("d/m.pbtxt").read_text()


def test_no_numpy_is_allowed_whose_integers_have_32_bits_on_windows():
    needed = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    (wanted,) = (x.specifier for x in map(Requirement, needed) if x.name == "numpy")
    assert list(wanted.filter(["1.26.4", "2.0.0"])) == ["2.0.0"]


def test_free_memory_is_what_is_available_and_not_all_there_is(monkeypatch):
    memory = SimpleNamespace(total=16 << 30, available=3 << 30)
    monkeypatch.setattr(psutil, "virtual_memory", lambda: memory)
    monkeypatch.setattr(cgroups, "PROCESS", Path("no such folder"))
    assert 2 << 30 < host.free_memory(ALONE) < 3 << 30
