"""Finds a C compiler, and turns source into a shared library for this processor."""

import importlib.util
import os
import platform
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from mininet.backends import host

_FLAGS = (
    *("-std=gnu11", "-O2", "-ftree-vectorize", "-ffp-contract=fast", "-fPIC", "-shared"),
    # These allow vector instructions, and unlike -ffast-math they keep NaN and infinity.
    *("-fno-math-errno", "-fno-trapping-math", "-fopenmp-simd"),
    *("-fno-strict-aliasing", "-fwrapv"),
)


class CompilerError(Exception):
    pass


@dataclass(frozen=True)
class Compiler:
    name: str
    command: tuple[str, ...]  # with its flags
    libraries: tuple[str, ...]
    macros: dict[str, str]  # predefined; they tell its version and the processor's features

    @property
    def version(self) -> str:
        return self.macros.get("__VERSION__", "").strip('"').split(" (")[0]

    @property
    def instructions(self) -> str:
        known = {"__AVX512F__": "AVX-512", "__AVX2__": "AVX2", "__AVX__": "AVX"}
        known |= {"__SSE2__": "SSE2", "__ARM_NEON": "NEON"}
        return next((name for macro, name in known.items() if macro in self.macros), "no vectors")

    @property
    def identity(self) -> str:
        """All that the compiled code depends on, other than its source."""
        return repr([self, host.processor(), platform.libc_ver()])

    def compile(self, source: str, library: Path) -> None:
        library.with_suffix(".c").write_text(source, "utf-8")
        _run([*self.command, "-o", library, library.with_suffix(".c"), *self.libraries])


def candidates() -> Iterator[tuple[str, str, tuple[str, ...]]]:
    """Yield the name, command line and libraries of each installed compiler, the best first."""
    if chosen := os.environ.get("CC"):
        yield chosen, chosen.replace(os.sep, "/"), ("-lm",)
    else:
        yield from ((x, x, ("-lm",)) for x in ("cc", "gcc", "clang") if shutil.which(x))
    if importlib.util.find_spec("ziglang"):
        # Zig would take seconds to build a C library. On Linux, Python's own serves instead.
        libraries = ("-s", "-nostdlib" if sys.platform == "linux" else "-lm")
        yield "zig cc", f"{shlex.quote(sys.executable)} -P -m ziglang cc", libraries


def probe(name: str, line: str, libraries: tuple[str, ...]) -> Compiler:
    """Ask a compiler what it can do on this processor."""
    is_x86 = platform.machine().lower() in ("x86_64", "amd64")
    try:
        command = [*shlex.split(line), "-march=native" if is_x86 else "-mcpu=native"]
    except ValueError as error:
        raise CompilerError(str(error)) from None
    lines = _run([*command, "-E", "-dM", "-x", "c", "-"]).splitlines()
    macros = dict(sorted(x.removeprefix("#define ").partition(" ")[::2] for x in lines))
    if macros.get("__SIZEOF_POINTER__") != "8" or sys.maxsize < 2**32 or sys.byteorder != "little":
        raise CompilerError("it does not make 64-bit little-endian code for this Python")
    wide = ["-mprefer-vector-width=512"] * ("__AVX512F__" in macros)
    return Compiler(name, (*command, *_FLAGS, *wide), libraries, macros)


def _run(command: list[str | Path]) -> str:
    try:
        # In a session of its own, so that a Ctrl-C for the run does not look like its failure.
        done = subprocess.run(command, input=b"", capture_output=True, start_new_session=True)
    except OSError as error:
        raise CompilerError(error.strerror) from None
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip().splitlines()
        errors = [line for line in said if "error" in line] or said
        raise CompilerError(errors[0] if errors else f"it ended with status {done.returncode}")
    return done.stdout.decode(errors="replace")
