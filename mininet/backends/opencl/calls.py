"""A call is a kernel with its arguments and its groups. Describing one needs no device."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from mininet.backends.codegen.dialect import Dialect, KernelDescription, Vectors
from mininet.backends.opencl.limits import Limits
from mininet.compiler import Argument, View

# Work is counted in multiplications of a product. One pass over one element takes about this many.
ELEMENT = 64

OPENCL = Dialect(
    types={
        **{"f4": "float", "f8": "float64", "i8": "long", "u8": "ulong"},
        **{"i1": "char", "i2": "short", "i4": "int", "u1": "uchar", "u2": "ushort", "u4": "uint"},
    },
    functions={
        "sigmoid": "1 / (1 + exp(-{0}))",
        "softplus": "maximum({0}, 0) + log1p(exp(-fabs({0})))",
        "watch": "(report(!isfinite({0}), {1} + {2}, &{3}), {0})",
    },
    signature="kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1))) void {name}",
    array="global char* {name}_buffer, ulong {name}_offset",
    prologue="global {type}* {name} = (global {type}*)({name}_buffer + {name}_offset);",
    loop=("const {index} i = get_global_id(0); if (i < {count}) {{", "}"),
    cast="({type})({value})",
    helper="{name}({constants}, {arguments})",
    window=("{}, {}", "(Axis){{{}}}"),
    vectors=Vectors(),
)


@dataclass(frozen=True)
class Call:
    name: str
    source: str
    arguments: tuple[Argument, ...]
    groups: int
    work: int  # of one group
    file: str = ""  # the .cl file whose functions it calls, beside those that all kernels have
    real: str = "float"  # the type that the file calls `real`

    def pieces(self, limits: Limits) -> Iterator[tuple[int, int]]:
        """Yield the first group and the number of groups of launches that are each short."""
        most = limits.compute_units * max(1, limits.longest_launch // max(1, self.work))
        return ((first, min(most, self.groups - first)) for first in range(0, self.groups, most))


def call(
    title: str,
    body: list[str],
    inputs: Sequence[Argument],
    outputs: Sequence[View],
    groups: int,
    work: int,
    file: str = "",
) -> Call:
    """Make a kernel whose body divides the work among the items. `real` is its first input's."""
    name, source = OPENCL.function(title, body, inputs, outputs)
    real = OPENCL.type_name(inputs[0].dtype) if file else "float"
    return Call(name, source, (*inputs, *outputs), groups, work, file, real)


def for_each(kernel: KernelDescription, limits: Limits, passes: int = 1, file: str = "") -> Call:
    """Make a kernel with one item for each index, which handles about `passes` elements."""
    groups, work = -(-kernel.count // limits.items), limits.items * passes * ELEMENT
    body = OPENCL.looped(kernel)
    return call(kernel.title, body, kernel.inputs, kernel.outputs, groups, work, file)
