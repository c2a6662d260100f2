"""A kernel's description, and what differs between the languages that it can be written in."""

import hashlib
import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import astuple, dataclass
from typing import NamedTuple

import numpy as np

from mininet.compiler import Argument, DType, View
from mininet.compiler.windows import Window

# NumPy has no such type, and needs none: only temporaries on a GPU have it.
BFLOAT16 = np.dtype([("bfloat16", np.uint16)])


@dataclass(frozen=True)
class KernelDescription:
    """A kernel that runs `body` for each `i` below `count`, on arguments in0, ... and out0, ..."""

    title: str
    count: int
    body: list[str]
    inputs: Sequence[Argument]
    outputs: Sequence[View]


class Vectors(NamedTuple):
    """How a language loads and stores several neighbouring elements at once."""

    bytes: int = 0  # the most in one vector
    least_elements: int = 0  # smaller expressions and sums do not use vectors
    view: str = "{array}"  # casts an array to an array of vectors
    type: str = ""
    element: str = ""  # element `lane` of a vector
    constant: str = ""  # declares a variable of its value's type
    unroll: str = ""


@dataclass(frozen=True)
class Dialect:
    """A C-like language, as format strings. Each back end defines the functions that are called."""

    types: Mapping[str, str]  # by NumPy's code, such as "f4"
    functions: Mapping[str, str]  # functions that C lacks; "watch" needs an atomic minimum
    signature: str
    array: str  # the parameters for one array: a pointer, or a buffer and an offset
    loop: tuple[str, str]  # its first line and its last
    cast: str
    helper: str  # a call of a library function, with constants to specialise it by
    window: tuple[str, str]  # a pooling window as such constants, and each of its two axes
    vectors: Vectors
    prologue: str = ""  # for each array, a line that makes a pointer from its parameters
    first_parameters: tuple[str, ...] = ()  # what the loop needs, before a kernel's own

    def type_name(self, dtype: DType) -> str:
        return self.types[dtype.str[1:]]

    def vector_width(self, dtype: DType, *lengths: int) -> int:
        """Return the largest vector width that divides all these lengths."""
        return math.gcd(self.vectors.bytes // dtype.itemsize or 1, *lengths)

    def as_vectors(self, array: str, width: int) -> str:
        return self.vectors.view.format(array=array, width=width)

    def call(self, name: str, constants: Iterable[object], *arguments: str) -> str:
        words = {"name": name, "constants": listed(constants), "arguments": listed(arguments)}
        return self.helper.format(**words)

    def window_constants(self, window: Window) -> str:
        whole, axis = self.window
        return whole.format(*(axis.format(listed(astuple(each))) for each in window))

    def looped(self, kernel: KernelDescription) -> list[str]:
        largest = max(kernel.count, *(x.size for x in (*kernel.inputs, *kernel.outputs)))
        index, (first, last) = self.types["u4" if largest < 2**31 else "u8"], self.loop
        return [first.format(index=index, count=kernel.count), *indented(kernel.body), last]

    def function(
        self,
        title: str,
        body: list[str],
        inputs: Sequence[Argument],
        outputs: Sequence[View],
        attributes: str = "",
    ) -> tuple[str, str]:
        """Return a kernel's name and source. Kernels with equal sources get equal names."""
        parameters, lines = list(self.first_parameters), []
        for prefix, arguments in [("in", inputs), ("out", outputs)]:
            for n, x in enumerate(arguments):
                words = {"type": self.type_name(x.dtype), "name": f"{prefix}{n}"}
                form = self.array if isinstance(x, View) else "{type} {name}"
                parameters.append(form.format(**words))
                if self.prologue and isinstance(x, View):
                    lines.append(self.prologue.format(**words))
        rest = "\n".join([f"({listed(parameters)}) {{", *indented(lines + body), "}\n"])
        name = f"{title}_{hashlib.sha256(rest.encode()).hexdigest()[:16]}"
        return name, self.signature.format(attributes=attributes, name=name) + rest


def wide(dtype: DType) -> DType:
    """Return the type used for arithmetic on values stored as `dtype`."""
    return np.dtype(np.float32) if dtype in (BFLOAT16, np.float16) else dtype


def listed(items: Iterable[object]) -> str:
    return ", ".join(str(x).lower() if isinstance(x, bool) else str(x) for x in items)


def indented(lines: Iterable[str]) -> list[str]:
    return [f"  {line}" for line in lines]
