"""Runs a fused expression as NumPy calls, piece by piece, so that its steps stay in the cache."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np

from mininet.backends.in_ram import Calls
from mininet.compiler import Array, Capabilities, Fused, Shape, aligned
from mininet.compiler.random import fill_uniform, subkey
from mininet.errors import import_extra

_PIECE_ELEMENTS = 1 << 17


def _sigmoid(x: Array, out: Array) -> None:
    np.exp(np.negative(x, out=out), out=out)
    out += 1
    np.divide(1, out, out=out)


def _softplus(x: Array, out: Array) -> None:
    """Compute softplus, twice as fast as np.logaddexp does."""
    excess = np.log1p(np.exp(-np.abs(x)))
    np.add(np.maximum(x, 0, out=out), excess, out=out)


def _copy(x: Array, out: Array) -> None:
    np.copyto(out, x, casting="unsafe")


def _watch(x: Array, stamp: Array, code: Array, flag: Array, out: Array) -> None:
    # The sum of squares is the quickest test, but can overflow even if all values are finite.
    if not math.isfinite(np.vdot(x, x)) and not np.isfinite(x).all():
        np.minimum(flag, stamp + code, out=flag)
    np.copyto(out, x)


def _row(first: int, out: Array) -> None:
    out.reshape(len(out), -1)[:] = np.arange(first, first + len(out))[:, None]


def _column(out: Array) -> None:
    out.reshape(len(out), -1)[:] = np.arange(out.size // len(out))


def _uniform(
    first: int, scratch: tuple[Array, Array], key: Array, step: Array, first_row: Array, out: Array
) -> None:
    rows = out.reshape(len(out), -1)
    fill_uniform(rows, subkey(int(key), int(step)), int(first_row) + first, scratch)


# Any other function is NumPy's of the same name.
_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "sigmoid": _sigmoid,
    "softplus": _softplus,
    "copy": _copy,
    "watch": _watch,
    "column": _column,
}
_IN_SCIPY = {"erfcx": "erfcx", "probit": "ndtri"}


def _function(name: str) -> Any:
    if name in _IN_SCIPY:
        special = import_extra("scipy.special", "scipy", "running RECTIFIED units on NumPy")
        return getattr(special, _IN_SCIPY[name])
    return _FUNCTIONS.get(name) or getattr(np, name)


def workspace(op: Fused, input_count: int, shape: Shape) -> int:
    for name in _IN_SCIPY.keys() & {each.function for each in op.instructions}:
        _function(name)  # so that a dry run finds SciPy missing too
    rows = max(x.stop - x.start for x in _pieces(shape or (1,)))
    word = max(8 if x.function == "uniform" else x.dtype.itemsize for x in op.instructions)
    register: int = aligned(rows * math.prod(shape[1:]) * word, Capabilities.alignment)
    return _register_count(op, _registers(op, input_count)) * register


def bind(op: Fused, inputs: Sequence[Any], outputs: Sequence[Array], scratch: Array) -> Calls:
    outputs = [np.atleast_1d(output) for output in outputs]
    shape, registers = outputs[0].shape, _registers(op, len(inputs))
    bank = scratch.reshape(_register_count(op, registers), -1)
    spare = (bank[-1].view(np.uint64), bank[len(bank) - 2].view(np.uint64))
    direct = _direct_results(op, inputs, outputs)

    calls: Calls = []
    for rows in _pieces(shape):
        results = {n: output[rows] for n, output in zip(op.results, outputs, strict=True)}
        piece = outputs[0][rows]
        values = [x[rows] if np.ndim(x) == len(shape) and len(x) > 1 else x for x in inputs]
        placed = {"row": partial(_row, rows.start), "uniform": partial(_uniform, rows.start, spare)}
        for instruction, register in zip(op.instructions, registers, strict=True):
            name = instruction.function
            out = bank[register].view(instruction.dtype)[: piece.size].reshape(piece.shape)
            out = results[direct[len(values)]] if len(values) in direct else out
            function = placed.get(name) or _function(name)
            calls.append(partial(function, *(values[i] for i in instruction.arguments), out=out))
            values.append(out)
        calls += [partial(np.copyto, results[n], values[n]) for n in results if n not in direct]
    return calls


def _pieces(shape: Shape) -> list[slice]:
    """Split the rows into cache-sized slices of nearly equal length."""
    rows, count = shape[0], min(shape[0], math.ceil(math.prod(shape) / _PIECE_ELEMENTS))
    return [slice(rows * n // count, rows * (n + 1) // count) for n in range(count)]


def _last_reads(op: Fused, input_count: int) -> dict[int, int]:
    numbered = enumerate(op.instructions, input_count)
    return {argument: n for n, instruction in numbered for argument in instruction.arguments}


def _registers(op: Fused, input_count: int) -> list[int]:
    """Assign a register to each instruction, reusing those whose value is no longer needed."""
    last_read = _last_reads(op, input_count)
    registers: list[int] = []
    free: list[int] = []
    for number, instruction in enumerate(op.instructions, input_count):
        spent = {n for n in instruction.arguments if n >= input_count and last_read[n] == number}
        released = [registers[n - input_count] for n in sorted(spent - set(op.results))]
        # A cast cannot work in place: NumPy would overwrite narrow elements before reading them.
        in_place = instruction.function != "copy"
        free += released if in_place else []
        registers.append(free.pop() if free else max(registers, default=-1) + 1)
        free += [] if in_place else released
    return registers


def _register_count(op: Fused, registers: list[int]) -> int:
    draws = any(instruction.function == "uniform" for instruction in op.instructions)
    return max(registers) + 1 + (2 if draws else 0)


def _direct_results(op: Fused, inputs: Sequence[Any], outputs: Sequence[Array]) -> dict[int, int]:
    """Map each value that can be written straight to an output to that output's result.

    This is safe once no later instruction reads the output's old content.
    """
    last_read, direct = _last_reads(op, len(inputs)), dict[int, int]()
    for result, output in zip(op.results, outputs, strict=True):
        shared = (i for i, x in enumerate(inputs) if np.may_share_memory(x, output))
        free_from = max((last_read[i] for i in shared), default=0)
        instruction, numbers = op.instructions[result - len(inputs)], [result]
        watched = instruction.arguments[0] if instruction.function == "watch" else -1
        if watched >= len(inputs) and watched not in op.results:
            numbers.append(watched)  # so that the watch need not copy it
        direct |= {number: result for number in numbers if number >= free_from}
    return direct
