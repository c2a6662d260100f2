"""A GPU is used whether or not CuPy's folder of compiled kernels can be."""

import errno
import os
import subprocess
import sys
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import SimpleNamespace

import pytest

from mininet.backends.base import Options
from mininet.backends.cuda import driver, kernel_cache
from mininet.backends.devices import open_backend


@pytest.fixture
def home(work, monkeypatch):
    own = {name: x for name, x in os.environ.items() if not name.startswith("CUPY_CACHE")}
    monkeypatch.setattr(os, "environ", own | {"HOME": str(work / "home")})
    return work / "home"


def open_card(monkeypatch):
    """Opens a stand-in that needs the folder as CuPy's import does. Returns whether it is used."""

    def start(*_):
        Path(os.environ["CUPY_CACHE_DIR"]).mkdir(parents=True, exist_ok=True)
        return SimpleNamespace(name="cuda:0", connect=lambda: None)

    monkeypatch.setattr(driver, "find_card", lambda *_, **__: driver.Card(0, "T4", (7, 5), 13000))
    monkeypatch.setitem(sys.modules, "cupy", SimpleNamespace(__spec__=ModuleSpec("cupy", None)))
    backend = SimpleNamespace(CudaBackend=start)
    monkeypatch.setitem(sys.modules, "mininet.backends.cuda.backend", backend)
    assert open_backend("auto", Options()).name == "cuda:0"
    return "CUPY_CACHE_IN_MEMORY" not in os.environ


def test_kernels_are_kept_where_cupy_keeps_them(home, monkeypatch, caplog):
    assert open_card(monkeypatch) and (home / ".cupy/kernel_cache").is_dir()
    os.environ["CUPY_CACHE_DIR"] = "mine"
    assert open_card(monkeypatch) and Path("mine").is_dir()
    assert not caplog.messages


def test_a_home_that_cannot_be_written_costs_one_warning(home, monkeypatch, caplog):
    home.touch()  # which stops root too
    assert not open_card(monkeypatch) and not open_card(monkeypatch)
    (message,) = caplog.messages
    assert str(home) in message and "Set CUPY_CACHE_DIR" in message and "pip" not in message


def test_a_user_with_no_home_gets_no_folder_called_tilde(home, monkeypatch, caplog):
    def unknown(uid):
        raise KeyError(uid)

    del os.environ["HOME"]
    monkeypatch.setattr("pwd.getpwuid", unknown)
    assert not open_card(monkeypatch) and not Path("~").exists()
    (message,) = caplog.messages
    assert "home directory" in message


@pytest.mark.parametrize("number", [errno.ENOSPC, errno.EROFS, errno.EACCES, errno.EISDIR])
def test_a_kernel_is_compiled_even_if_its_file_fails(home, caplog, number):
    def compile_module():
        if os.environ.get("CUPY_CACHE_IN_MEMORY") != "1":
            raise OSError(number, os.strerror(number))
        return "module"

    assert [kernel_cache.optionally(compile_module) for _ in range(2)] == ["module"] * 2
    (message,) = caplog.messages
    assert os.strerror(number) in message


@pytest.mark.gpu
def test_a_gpu_starts_whatever_the_state_of_the_cache(home):
    def warnings():
        script = "from mininet.backends import base, devices\n"
        script += "devices.open_backend('cuda', base.Options()).close()"
        done = subprocess.run([sys.executable, "-c", script], env=os.environ, capture_output=True)
        assert done.returncode == 0, done.stderr.decode()
        return done.stderr.count(b"compiled kernels cannot be kept")

    os.environ["CUPY_CACHE_DIR"] = str(home / "kernels")
    home.touch()
    assert warnings() == 1
    home.unlink()
    assert warnings() == 0
    (entry,) = home.glob("kernels/*.cubin")
    entry.write_bytes(entry.read_bytes()[:100])
    assert warnings() == 0 and entry.stat().st_size > 100
    entry.unlink()
    entry.mkdir()
    assert warnings() == 1
