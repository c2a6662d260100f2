"""A job is a kernel with its arguments. Describing one needs no compiler."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from mininet.backends.codegen.dialect import Dialect, KernelDescription, Vectors, listed
from mininet.backends.native.kernel_cache import Code
from mininet.compiler import Argument, View

FOR_EXPRESSIONS = ("functions", "random", "indexing")
# Work is counted in the time of one multiplication in a product, of which a core does about 40 a
# nanosecond. One pass over one element takes about this many.
ELEMENT = 8

C = Dialect(
    types={
        **{"f4": "float", "f8": "double", "i8": "int64", "u8": "uint64"},
        **{"i1": "signed char", "i2": "short", "i4": "int"},
        **{"u1": "unsigned char", "u2": "unsigned short", "u4": "unsigned"},
    },
    functions={"watch": "(report(fault_in({0}), {1} + {2}, &{3}), {0})"},
    signature="INLINE void {name}_items",
    first_parameters=("int64 first", "int64 last"),
    array="{type}* {name}",
    loop=("for ({index} i = first; i < last; ++i) {{", "}"),
    cast="({type})({value})",
    helper="{name}({constants}, {arguments})",
    window=("{}, {}", "(Axis){{{}}}"),
    vectors=Vectors(bytes=32, least_elements=2**63, view="packs({array}, {width})"),
)


class Tile(NamedTuple):
    """The jobs of one tile of rows. Each of their views names an operand, or is a temporary."""

    jobs: list["Job"]
    operands: dict[str, tuple[View, int]]  # each with the bytes from one tile's part to the next
    temporaries: tuple[View, int]  # and the bytes from one queue's to the next


class Shared(NamedTuple):
    """Bytes of the scratch memory that all threads share. They last for one list of jobs."""

    start: int
    end: int
    step: int = 0  # from one queue's part to the next, if a tile's jobs write there


@dataclass(frozen=True)
class Job:
    """The kernel is called on ranges of the items, which threads may do side by side."""

    code: Code
    items: int
    arguments: Sequence["Argument | int | Tile | Shared | Code"]
    work: int

    def codes(self) -> Iterator[Code]:
        yield self.code
        yield from (x for x in self.arguments if isinstance(x, Code))
        for tile in (x for x in self.arguments if isinstance(x, Tile)):
            yield from (code for job in tile.jobs for code in job.codes())

    @property
    def shared_bytes(self) -> int:
        inner = (job.shared_bytes for x in self.arguments if isinstance(x, Tile) for job in x.jobs)
        return max([0, *inner, *(x.end for x in self.arguments if isinstance(x, Shared))])


def generated(
    kernel: KernelDescription,
    work: int,
    body: list[str] | None = None,
    files: tuple[str, ...] = FOR_EXPRESSIONS,
    real: str = "float",
) -> Job:
    """Write a kernel. `body` replaces the plain loop over the items from `first` to `last`."""
    name, source = C.function(kernel.title, body or C.looped(kernel), kernel.inputs, kernel.outputs)
    arguments = [*kernel.inputs, *kernel.outputs]
    types = [C.type_name(x.dtype) + "*" * isinstance(x, View) for x in arguments]
    unpacked = listed(f"ARGUMENT({kind}, {n})" for n, kind in enumerate(types))
    source += f"KERNEL({name}) {{ {name}_items(first, last, {unpacked}); }}\n"
    return Job(Code(name, files, real, source), kernel.count, arguments, work)
