"""Finds the table behind each data block, stage and split, and checks it against the model."""

import math
from collections.abc import Iterable, Mapping
from pathlib import Path

import numpy as np

from mininet.compiler.ops import Shape
from mininet.compiler.random import Array
from mininet.data.readers import check_numeric, read_array
from mininet.data.table import Table
from mininet.errors import InputError, shown
from mininet.schema import mininet_pb2 as pb
from mininet.schema.graph import LayerGraph
from mininet.schema.stages import SPLITS, Stage, data_route

# Arrays given from Python in place of files, by (data name, split).
Arrays = Mapping[tuple[str, str], Array]


class Catalogue:
    """Opens each file once, when it is first needed."""

    def __init__(
        self, graph: LayerGraph, stages: list[Stage], arrays: Arrays, ram: int | None
    ) -> None:
        self.shapes: dict[str, Shape] = {}  # of a row as layers see it
        self._graph, self._stages, self._arrays, self._ram = graph, stages, arrays, ram
        self._tables: dict[object, Table] = {}
        for stage in stages:
            for data in stage.data.values():
                self._check_block(stage, data)

    def has(self, stage: Stage, name: str, split: str) -> bool:
        return bool(getattr(stage.data[name], split)) or (name, split) in self._arrays

    def shape(self, name: str) -> Shape:
        """As declared, or else as in the first of its files."""
        if name not in self.shapes:
            data = self._graph.data[name]
            uses = [
                (s, split) for split in SPLITS for s in self._stages if self.has(s, name, split)
            ]
            if data.classes or data.shape:
                self.shapes[name] = (data.classes,) if data.classes else tuple(data.shape)
            else:
                stage, split = uses[0] if uses else (self._stages[0], "train")
                self.shapes[name] = self._open(stage, name, split).row_shape or (1,)
        return self.shapes[name]

    def tables(self, stage: Stage, names: Iterable[str], split: str) -> dict[str, Table]:
        """Tables that are read together, so they must have as many rows as each other."""
        tables = {name: self.table(stage, name, split) for name in names}
        (_, first), *others = tables.items()
        for name, table in others:
            if table.rows != first.rows:
                both = " and ".join(f"{t.label} {(t.rows, *t.row_shape)}" for t in (first, table))
                remedy = "Row i of each must be the same example, with examples on the first axis."
                problem = f"{both} have {first.rows:,} and {table.rows:,} rows. {remedy}"
                raise self._error(stage, name, split, problem)
        return tables

    def table(self, stage: Stage, name: str, split: str) -> Table:
        table, data, shape = self._open(stage, name, split), stage.data[name], self.shape(name)
        if data.classes:
            try:
                table.check_labels(data.classes)
            except InputError as error:
                raise self._error(stage, name, split, str(error)) from None
        elif not _fits(table.row_shape, shape):
            problem = f'{table.label} has rows of {list(table.row_shape or [1])}, but data "{name}"'
            remedy = "Give rows of that shape, or the same flattened."
            raise self._error(stage, name, split, f"{problem} is {list(shape)}. {remedy}")
        if data.binarise and (advice := scaling_advice(table, data)):
            raise self._error(stage, name, split, f"`binarise` needs probabilities, but {advice}")
        return table

    def _open(self, stage: Stage, name: str, split: str) -> Table:
        if not self.has(stage, name, split):
            remedy = f'Add `{split}: "PATH"` to its block, or pass --data {name}.{split}=PATH.'
            raise self._error(stage, name, split, f'data "{name}" has no {split} file. {remedy}')
        path = getattr(stage.data[name], split)
        source = path or (name, split)
        if source not in self._tables:
            try:
                self._tables[source] = self._read(path) if path else self._wrap(name, split)
            except InputError as error:
                raise self._error(stage, name, split, str(error)) from None
        return self._tables[source]

    def _read(self, path: str) -> Table:
        array = read_array(Path(path), self._ram)
        if self._ram is not None and not isinstance(array, np.memmap):
            self._ram -= array.nbytes
        return Table(array, shown(path))

    def _wrap(self, name: str, split: str) -> Table:
        array, label = self._arrays[name, split], f'the array given for "{name}"'
        try:
            check_numeric(array.dtype, array.shape)
        except InputError as error:
            raise InputError(f"{label} {error}") from None
        return Table(array, label)

    def _check_block(self, stage: Stage, data: pb.Data) -> None:
        if len(data.shape) > 16 or math.prod(data.shape) >= 2**31:
            problem = "a row may have 16 axes and 2**31 - 1 values at most. Give one row's shape."
            raise self._error(stage, data.name, "shape", problem)
        for field in ("shape", "classes"):
            if getattr(data, field) != getattr(self._graph.data[data.name], field):
                problem = f"{field} cannot differ by stage. Set it in the model's own data block."
                raise self._error(stage, data.name, field, problem)
        used = {
            "shape": bool(data.shape),
            "scale": data.scale != 1,
            "binarise": bool(data.binarise),
        }
        for field in used:
            if data.classes and used[field]:
                problem = f"{field} does not apply to labels. Remove it or `classes`."
                raise self._error(stage, data.name, field, problem)

    def _error(self, stage: Stage, name: str, field: str, message: str) -> InputError:
        return self._graph.spec.error(data_route(self._graph, stage, name, field), message)


def scaling_advice(table: Table, data: pb.Data) -> str | None:
    """Where the scaled values stray outside 0 to 1, says so and how to mend it."""
    least, greatest = sorted([table.least * data.scale, table.greatest * data.scale])
    if data.classes or (least >= 0 and greatest <= 1.001):  # 1/255 is usually written rounded
        return None
    remedy = "Shift and scale them to lie from 0 to 1."
    if table.least >= 0:
        remedy = f'Set `scale: {1 / table.greatest:.7g}` for data "{data.name}".'
    return f"the values of {table.label} run from {least:g} to {greatest:g}. {remedy}"


def _fits(stored: Shape, wanted: Shape) -> bool:
    """The same but for axes of 1, or either one flat. Anything else would scramble the values."""
    first, second = ([n for n in shape if n > 1] for shape in (stored, wanted))
    flat = min(len(first), len(second)) <= 1
    return first == second or (flat and math.prod(first) == math.prod(second))
