"""Writes a fused expression as a loop that a C compiler turns into vector instructions.

The loop takes one run of neighbouring elements at a time, so that it has no divisions. Sizes are
arguments, so layers of any size share a kernel.
"""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

import numpy as np

from mininet.backends.codegen.dialect import Dialect, KernelDescription, indented, listed
from mininet.backends.codegen.expressions import expression
from mininet.backends.native.jobs import ELEMENT, C, Job, generated
from mininet.compiler import Argument, Fused, Shape, View

_BLOCK = 64  # as in indexing.c
_POSITIONAL = {"row", "column", "uniform"}
_COMPARISONS = {"less", "equal"}
# The ways to a logarithm whose operand is surely positive and finite: Gaussian and Gumbel draws.
_SAFE_LOGS = {("uniform", "log"), ("uniform", "log", "negative", "log")}
_PASSES = {"uniform": 4, "sigmoid": 4, "exp": 3, "log": 4, "cos": 5, "tanh": 4, "softplus": 7}
_PASSES |= {"power": 50, "erfcx": 8, "probit": 20}


def job(op: Fused, inputs: Sequence[Argument], outputs: Sequence[View]) -> Job:
    shape, size = outputs[0].shape, outputs[0].size
    functions = [each.function for each in op.instructions]
    has_columns = size > shape[0] and not _POSITIONAL.isdisjoint(functions)
    lengths, varies = _merged_axes(shape, inputs, has_columns)
    axes, columns = len(lengths), f"in{len(inputs) + len(lengths)}"
    sizes = listed(f"in{len(inputs) + axis}" for axis in range(axes))
    loop = _Loop([f"const int64 sizes[] = {{{sizes}}};", f"int64 at[{axes}];"])
    if has_columns:
        loop.each_run.append(f"const int64 row = at[0], column = run.start - row * {columns};")
    reads = [loop.read(x, n, varies[n]) for n, x in enumerate(inputs)]
    own, dialect = loop.specialise(op, reads, columns if has_columns else None)
    body = expression(dialect, own, reads, shape, "out{}[run.start + n]")

    numbers = map(np.int64, [*lengths, size // shape[0]])
    kernel = KernelDescription("Fused", -(-size // _BLOCK), body, [*inputs, *numbers], outputs)
    runs = f"for (Run run = first_run(at, sizes, {axes}, first, last); "
    runs += f"next_run(&run, at, sizes, {axes});)"
    return generated(kernel, work(op, size), loop.around(body, runs))


def work(op: Fused, size: int) -> int:
    return int(size * ELEMENT * (1 + sum(_PASSES.get(x.function, 0.25) for x in op.instructions)))


def _varies(x: Argument, shape: Shape) -> list[bool]:
    return [isinstance(x, View) and x.strides_within(shape)[axis] > 0 for axis in range(len(shape))]


def _merged_axes(
    shape: Shape, inputs: Sequence[Argument], rows_apart: bool
) -> tuple[list[int], list[list[bool]]]:
    """Join neighbouring axes that all inputs broadcast alike.

    Return the new lengths, and for each input, whether it varies along each axis.
    """
    varies = [_varies(x, shape) for x in inputs]

    def pattern(axis: int) -> list[bool]:
        return [*(own[axis] for own in varies), rows_apart and not axis]

    kept = (axis for axis, length in enumerate(shape) if length > 1 or pattern(axis)[-1])
    groups = [(key, math.prod(shape[x] for x in axes)) for key, axes in groupby(kept, pattern)]
    return [n for _, n in groups], [[key[n] for key, _ in groups] for n in range(len(inputs))]


class _Loop:
    """The lines around an expression: before all runs, at the start of each, and after all."""

    def __init__(self, before: list[str]) -> None:
        self.before, self.each_run, self.after = before, list[str](), list[str]()
        self._scalars: dict[str, str] = {}  # the memory behind each name that was read once

    def around(self, body: list[str], runs: str) -> list[str]:
        inner = ["INDEPENDENT for (int n = 0; n < run.length; ++n) {", *indented(body), "}"]
        return [*self.before, runs + " {", *indented(self.each_run + inner), "}", *self.after]

    def read(self, x: Argument, number: int, varies: list[bool]) -> str:
        """Return the code that reads an input's element n of the run."""
        name, own, kind = f"in{number}", f"x{number}", C.type_name(x.dtype)
        if not isinstance(x, View):
            return name
        if all(varies):
            return f"{name}[run.start + n]"
        if not any(varies):
            self.before.append(f"const {kind} {own} = *{name};")
            self._scalars[own] = name
            return own
        index = ""
        for axis in (axis for axis, moves in enumerate(varies) if moves):
            index = f"({index}) * sizes[{axis}] + at[{axis}]" if index else f"at[{axis}]"
        if varies[-1]:
            self.each_run.append(f"const {kind}* {own} = {name} + {index};")
            return f"{own}[n]"
        self.each_run.append(f"const {kind} {own} = {name}[{index}];")
        return own

    def specialise(self, op: Fused, reads: list[str], columns: str | None) -> tuple[Fused, Dialect]:
        """Move the scalar part of each draw and watch out of the loop, and drop needless checks.

        `columns` names the length of a row, or is None if each element is a row of its own.
        """
        forms = {"row": "row", "column": "column + n"}
        if not columns:
            forms = {"row": "run.start + n", "column": "0"}
            forms["uniform"] = "uniform({0}, {1}, {2} + run.start + n, 0, 1)"
        instructions = list(op.instructions)
        truths = {len(reads) + n for n, x in enumerate(instructions) if x.function in _COMPARISONS}
        ways: dict[int, tuple[str, ...]] = {}  # the functions that lead from a draw to each value
        for n, each in enumerate(instructions):
            if each.function == "uniform":
                ways[len(reads) + n] = ("uniform",)
            elif len(each.arguments) == 1 and each.arguments[0] in ways:
                ways[len(reads) + n] = (*ways[each.arguments[0]], each.function)
            if ways.get(len(reads) + n) in _SAFE_LOGS:
                forms[f"own{n}"] = "unchecked_log({0})"
            elif each.function == "uniform" and columns:
                key, step, first_row = (reads[x] for x in each.arguments)
                self.before.append(f"uint64 buffer{n}[LONGEST_RUN / 2 + OUTPUTS];")
                self.before.append(f"const uint64 stream{n} = subkey({key}, {step});")
                place = f"{first_row} + row, column, {columns}, run.length"
                self.each_run.append(
                    f"const unsigned* bits{n} = draw(buffer{n}, stream{n}, {place});"
                )
                forms[f"own{n}"] = f"fraction(bits{n}[n])"
            elif each.function == "watch":
                stamp, code, flag = (reads[x] for x in each.arguments[1:])
                self.before.append(f"int faulty{n} = 0;")
                self.after.append(f"report(faulty{n}, {stamp} + {code}, {self._scalars[flag]});")
                forms[f"own{n}"] = f"(faulty{n} |= fault_in({{0}}), {{0}})"
            elif each.function == "copy" and each.arguments[0] in truths:
                forms[f"own{n}"] = "(int){0}"  # AVX2 cannot convert 64-bit integers to floats
            if f"own{n}" in forms:
                instructions[n] = replace(each, function=f"own{n}")
        return replace(op, instructions=tuple(instructions)), replace(C, functions=forms)
