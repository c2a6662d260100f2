"""Reads a back end's C files. Those beside this module are valid as C and as OpenCL C.

A back end that includes them first defines `INLINE`, `GLOBAL`, `int64` and `uint64`.
"""

import re
from importlib import resources


def source_of(package: str, name: str) -> str:
    """Return a file with what it includes, since kernels are compiled far from their folder."""
    text = resources.files(package).joinpath(name).read_text("utf-8")
    return re.sub(r'#include "\.\./codegen/(.+)"', lambda x: source_of(__package__, x[1]), text)
