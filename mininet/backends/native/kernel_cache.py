"""Compiles kernels once, and keeps them in the process and on disk.

The folder holds shared libraries, each named by the hash of its content. For each kernel it also
holds a small file with its library's name, named by the hash of the source, the compiler and the
processor. A library is checked before it is loaded, so processes and machines need no lock to
share the folder, and whatever is damaged is compiled again.
"""

import ctypes
import hashlib
import os
import tempfile
import uuid
from collections import defaultdict
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from mininet.backends.codegen.library import source_of
from mininet.backends.native.toolchain import Compiler, CompilerError
from mininet.errors import RunError, cause_of, log
from mininet.files import atomically

_WORTH_A_PROCESS = 4  # kernels; starting the compiler takes about as long as compiling two


class Code(NamedTuple):
    """A C function. Its source is the .c files, which may already define it, and then `text`."""

    name: str
    files: tuple[str, ...]
    real: str = "float"  # the type that the files call `real`
    text: str = ""


def folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "mininet-kernels")


@cache
def preamble(files: tuple[str, ...], real: str) -> str:
    common, *texts = (source_of(__package__, f"{x}.c") for x in ("common", *files))
    return "\n".join([common, f"typedef {real} real;", *texts])


class KernelCache:
    def __init__(self, compiler: Compiler) -> None:
        self.compiler, self._identity = compiler, _hash(compiler.identity.encode())
        self.problem = ""  # why the folder could not be used
        self._libraries: dict[str, ctypes.CDLL] = {}  # by the hash of their content
        self._loaded: dict[Code, ctypes.CDLL] = {}

    def address(self, code: Code) -> int:
        return ctypes.cast(self._loaded[code][code.name], ctypes.c_void_p).value or 0

    def load(self, codes: Iterable[Code], threads: int = 1) -> None:
        """Load these functions. Those not yet compiled share a few runs of the compiler."""
        missing = defaultdict(list)
        for code in dict.fromkeys(codes):
            if code not in self._loaded and not self._load_kept(code):
                missing[code.files, code.real].append(code)
        # The hand-written files take the longest, so they go first.
        batches = [group for group in missing.values() if not group[0].text]
        for group in (group for group in missing.values() if group[0].text):
            count = max(1, min(threads, len(group) // _WORTH_A_PROCESS))
            batches += [group[n::count] for n in range(count)]
        if batches:
            with ThreadPoolExecutor(threads) as workers:
                list(workers.map(self._build, batches))

    def _entry(self, code: Code) -> Path:
        source = self._identity + preamble(code.files, code.real) + code.text
        return folder() / _hash(source.encode())

    def _load_kept(self, code: Code) -> bool:
        with suppress(OSError, RuntimeError, ValueError):  # the second is for a user with no home
            name = bytes.fromhex(self._entry(code).read_text()).hex()
            path = folder() / f"{name}.so"
            if name not in self._libraries and _hash(path.read_bytes()) == name:
                self._libraries[name] = ctypes.CDLL(str(path.absolute()))
            if hasattr(self._libraries.get(name), code.name):
                self._loaded[code] = self._libraries[name]
        return code in self._loaded

    def _build(self, codes: list[Code]) -> None:
        source = "\n".join([preamble(codes[0].files, codes[0].real), *(x.text for x in codes)])
        try:
            with tempfile.TemporaryDirectory("", "mininet-", ignore_cleanup_errors=True) as place:
                # The loader takes a path that it has seen before for the same library.
                built = Path(place, f"{uuid.uuid4().hex}.so")
                self.compiler.compile(source, built)
                self._keep(codes, built.read_bytes())
                if not all(map(self._load_kept, codes)):
                    self._loaded |= dict.fromkeys(codes, ctypes.CDLL(str(built)))
        except OSError as error:
            raise CompilerError(f"{cause_of(error)}; set TMPDIR to a folder for programs") from None

    def _keep(self, codes: list[Code], library: bytes) -> None:
        name = _hash(library)
        try:
            folder().mkdir(parents=True, exist_ok=True)
            with atomically(folder() / f"{name}.so", uuid.uuid4().hex) as path:
                path.write_bytes(library)
            for code in codes:
                self._entry(code).write_text(name)
        except (OSError, RuntimeError, RunError) as error:
            cause = cause_of(error.__cause__ or error)
            if not self.problem:
                self.problem = (
                    f"compiled kernels cannot be kept ({cause}), so runs start more slowly. "
                    "Set XDG_CACHE_HOME to a folder that you can write, on a disk with room."
                )
                log.warning(self.problem)


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]
