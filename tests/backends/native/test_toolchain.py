"""Finding a C compiler, doing without one, and keeping what it compiled."""

import os
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from helpers import DBM, MLP, assert_same_run, backend_for, fit
from launching import TRAIN

from mininet import RunError
from mininet.backends import host
from mininet.backends.native import devices, kernel_cache, products, toolchain
from mininet.backends.native.kernel_cache import Code, KernelCache
from mininet.tools import checkup

CODE = Code("nothing", (), text="KERNEL(nothing) {}")


@pytest.fixture(autouse=True)
def afresh(work, monkeypatch):
    """An empty cache, and no memory of which compiler works."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(work / "own cache"))
    monkeypatch.setattr(devices, "_first_working", devices._first_working.__wrapped__)
    devices._warn_once.cache_clear()


@pytest.fixture
def compiled(monkeypatch):
    """The sources that the compiler is given."""
    sources, compile_it = [], toolchain.Compiler.compile

    def noting(compiler, source, library):
        sources.append(source)
        compile_it(compiler, source, library)

    monkeypatch.setattr(toolchain.Compiler, "compile", noting)
    return sources


def compiler():
    return toolchain.probe(*next(toolchain.candidates()))


def without_any_compiler(monkeypatch):
    monkeypatch.delenv("CC", raising=False)
    monkeypatch.setenv("PATH", "")
    monkeypatch.setitem(sys.modules, "ziglang", None)


def test_without_a_compiler_numpy_trains_and_one_line_says_how_to_get_the_speed(
    monkeypatch, caplog
):
    without_any_compiler(monkeypatch)
    assert fit(MLP).backend == fit(MLP, "reference", "numpy").backend == "numpy"
    assert_same_run("run", "reference")
    (line,) = caplog.messages
    assert line.startswith("no C compiler was found, so the CPU runs on NumPy.")
    assert "[native]" in line and "\n" not in line
    assert f"CPU: {line}" in "\n".join(checkup.report(checkup.examine()))


@pytest.mark.parametrize("name", ["no-such-compiler", "false", "true", 'an "open quote'])
def test_a_compiler_that_does_not_work_is_named(monkeypatch, caplog, name):
    monkeypatch.setenv("CC", name)
    monkeypatch.setitem(sys.modules, "ziglang", None)
    assert backend_for("cpu").kind == "numpy"
    assert caplog.messages[0].startswith(f"the C compiler {name} does not work (")


def test_the_native_extra_stands_in_for_a_compiler_that_does_not_work(monkeypatch, caplog):
    pytest.importorskip("ziglang", reason="needs the native extra")
    monkeypatch.setenv("CC", "false")
    assert backend_for("cpu").kind == "native"
    assert caplog.messages[0].endswith("so zig cc is used.")


def test_a_kernel_that_does_not_compile_gives_a_remedy(monkeypatch):
    preamble = kernel_cache.preamble
    broken = {products.FILES: "#error out of memory"}
    monkeypatch.setattr(kernel_cache, "preamble", lambda x, y: broken.get(x) or preamble(x, y))
    with pytest.raises(RunError, match=r"out of memory.*pass --device numpy"):
        fit(MLP)


def test_doctor_names_the_compiler_and_the_cache():
    report = "\n".join(checkup.report(checkup.examine()))
    own = compiler()
    assert all(x in report for x in (own.name, own.version, own.instructions, "mininet-kernels"))


def test_a_second_run_compiles_nothing_and_names_never_reach_the_source(compiled):
    text = DBM.replace('"h1"', '"goto evil"')
    assert fit(text).backend == "native"
    assert compiled and not [x for x in compiled if "evil" in x or "logits" in x]
    compiled.clear()
    fit(text, "again")
    assert not compiled
    assert_same_run("run", "again")


def test_another_source_compiler_or_processor_has_its_own_code(monkeypatch, compiled):
    own = compiler()
    for _ in range(2):
        KernelCache(own).load([CODE])
        KernelCache(own).load([CODE._replace(text=f"{CODE.text} ")])
        KernelCache(replace(own, macros=own.macros | {"__VERSION__": "99"})).load([CODE])
        with monkeypatch.context() as patch:
            patch.setattr(host, "processor", lambda: "another")
            KernelCache(own).load([CODE])
        assert len(compiled) == 4


@pytest.mark.parametrize("damage", [b"", b"\xff\0", b"../../x", "half", "gone"])
@pytest.mark.parametrize("suffix", ["", ".so"], ids=["entry", "library"])
def test_a_damaged_file_is_compiled_again(compiled, damage, suffix):
    KernelCache(compiler()).load([CODE])
    (path,) = (x for x in kernel_cache.folder().iterdir() if x.suffix == suffix)
    content = path.read_bytes()
    path.unlink()  # first, since this process has the library mapped
    if damage != "gone":
        path.write_bytes(content[: len(content) // 2] if damage == "half" else damage)
    for _ in range(2):
        kernels = KernelCache(compiler())
        kernels.load([CODE])
        assert kernels.address(CODE) and len(compiled) == 2


def test_a_cache_that_cannot_be_written_is_no_error(caplog):
    Path("own cache").touch()
    assert fit(MLP).backend == "native"
    (line,) = caplog.messages
    assert "compiled kernels cannot be kept" in line and "XDG_CACHE_HOME" in line


def test_runs_that_start_together_share_an_empty_cache():
    Path("m.pbtxt").write_text(MLP)
    line = [*TRAIN, "m.pbtxt", "--device", "cpu", "--quiet", "--out"]
    runs = [subprocess.Popen([*line, f"run{n}"], stderr=subprocess.PIPE) for n in range(3)]
    assert [(x.communicate()[1], x.returncode) for x in runs] == [(b"", 0)] * 3
    assert_same_run("run0", "run1")
    assert_same_run("run0", "run2")
    assert not list(kernel_cache.folder().glob(".*"))


@pytest.mark.skipif(not shutil.which("taskset"), reason="needs taskset")
def test_threads_follow_the_affinity(monkeypatch):
    for name in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS"):
        monkeypatch.delenv(name, raising=False)
    core = str(min(os.sched_getaffinity(0)))
    line = ["taskset", "-c", core, sys.executable, "-m", "mininet", "doctor"]
    assert "threads 1" in subprocess.check_output(line, text=True).replace(":", "")
