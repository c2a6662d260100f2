"""Finds the table behind each data block, stage and split, and checks it against the model."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from mininet.backends import host
from mininet.backends.ranks.base import Ranks
from mininet.compiler import Array, Shape
from mininet.data import readers
from mininet.data.readers import labels
from mininet.data.readers.host_cache import HostCache
from mininet.data.readers.request import Known, Request, table_settings
from mininet.data.rows import InMemory, Rows, Selected, fits
from mininet.data.sources import channels, encoding, holes, leaks, masks, pairs, selection
from mininet.data.sources.binding import Arrays
from mininet.data.sources.identity import identity_clusters, identity_weights
from mininet.data.table import Table
from mininet.data.transforms import scaling_advice, shape_problems, stored_shape
from mininet.errors import InputError, Say, listed, log, shown
from mininet.schema import SPLITS, LayerGraph, Spec, Stage, letters, pb, split_array_name
from mininet.schema.data_blocks import categories, has_holes, is_encoded
from mininet.schema.sizes import format_size, parse_size
from mininet.schema.stages import data_field_path, rows_field_path

_HOW_TO_READ = ("row_axis", "columns", "skip_columns", "table", "channels_last", "colours")


class Catalogue:
    """The tables of a model's data blocks. Each file is opened once, when it is first needed."""

    def __init__(
        self,
        graph: LayerGraph,
        stages: list[Stage],
        arrays: Arrays,
        known: Mapping[str, Known],
        say: Say,
        ranks: Ranks,
    ) -> None:
        self.host = HostCache(_main_memory(graph.spec, ranks), graph.spec.model.cache_dir, say)
        self.known = {name: known.get(name, Known()) for name in graph.data}
        self.splits_read: set[str] = set()
        self._trained = set(known)  # the blocks that a checkpoint knows
        self._graph, self._stages, self._arrays, self._ranks = graph, stages, arrays, ranks
        self._warn = cache(log.warning)  # warn once, even if several blocks read one file
        self._sources: dict[tuple[str, ...], Rows] = {}
        self._indices: dict[object, Array] = {}
        self._tables: dict[object, Table] = {}
        # By data block, set before it is read: a file, an array, or "nan" to mask its NaNs.
        self.masks: dict[str, Any] = {}
        self._unseen: dict[str, set[tuple[int, str]]] = {}  # the categories that were warned of
        self._mask_of: dict[Rows, Rows] = {}
        # By data block, a function that refuses values which its layers cannot take.
        self.checks: dict[str, Callable[[Table, pb.Data], None]] = {}

    def has(self, stage: Stage, name: str, split: str) -> bool:
        return self._has_own(stage, name, self._split_read(stage, [name], split))

    def has_own_validation(self, stage: Stage) -> bool:
        return any(self._has_own(stage, name, "validation") for name in stage.reads)

    def shape(self, name: str) -> Shape:
        """Return a row's shape before any crop: as declared, or else as in the first file."""
        data, stage = self._graph.data[name], self._stages[0]
        shape = _declared_shape(data) or self.known[name].shape
        if not shape:
            uses = ((s, x) for x in SPLITS for s in self._stages if self._has_own(s, name, x))
            stage, split = next(uses, (stage, "train"))
            self._source(stage, name, split)
            shape = self.known[name].shape
        for stage in self._stages:
            for field, problem in shape_problems(stage.data[name], shape):
                field_path = data_field_path(self._graph, stage, name, field)
                raise self._graph.spec.error(field_path, problem)
        return shape

    def class_names(self, name: str) -> Sequence[str]:
        given = [labels.clean(each) for each in self._graph.data[name].class_names]
        return given or self.known[name].class_names

    def tables(self, stage: Stage, names: Iterable[str], split: str) -> dict[str, Table]:
        """Return the tables of blocks that are read together, and check that row counts agree."""
        names = list(names)
        read = self._split_read(stage, names, split)
        self.splits_read |= {split, read}
        sources = {name: self._source(stage, name, read) for name in names}
        first, *others = sources.values()
        cut_alike = getattr(stage.rows, f"{read}_count") and not getattr(stage.rows, read)
        for name, other in zip(names[1:], others, strict=True):
            if len(other) != len(first) and not cut_alike:
                field_path = data_field_path(self._graph, stage, name, read)
                raise self._graph.spec.error(field_path, _row_count_problem(first, other))
        for name in (x for x in names if stage.data[x].paired_with in sources):
            with self._graph.spec.blaming(self._graph.field_paths[name]):
                pairs.check(stage.data[name], sources, self.shape, self._warn)
        return {name: self._table(stage, name, split, read, sources[name]) for name in names}

    def identity_weights(self, stage: Stage, table: Table) -> Table:
        key = (table, stage.rows.identity)
        if key not in self._tables:
            with self._graph.spec.blaming(rows_field_path(stage, "weight")):
                weights = identity_weights(table, stage.rows.identity, self.host.announce)
            self._tables[key] = Table(InMemory(f"the weights of {table.label}", weights))
        return self._tables[key]

    def first_rows(self, table: Table, count: int) -> Table:
        first = Table(selection.first(table.source, count), table.has_holes)
        return self._tables.setdefault((table, "first", count), first)

    def mask_files(self) -> list[Path]:
        return [Path(split_array_name(x)[0]) for x in self.masks.values() if isinstance(x, str)]

    def mask(self, stage: Stage, name: str, split: str) -> Table:
        read = self._split_read(stage, [name], split)
        return self._selected(stage, split, read, self._mask_of[self._source(stage, name, read)])

    def hold_in_ram(self, tables: Iterable[Table]) -> None:
        """Load streamed files into RAM where they fit, so that epochs do not reread them."""
        # On the CPU, the arena has come out of the same RAM since the room was worked out.
        self.host.room = min(self.host.room, host.free_memory(self._ranks))
        for table in tables:
            self.host.hold(table.source)

    def _read_mask(self, name: str, rows: Rows) -> Rows:
        given, request = self.masks[name], Request(pb.Data(name=name), self.host, warn=self._warn)
        if not isinstance(given, str):
            mask = readers.given(request, f'the mask given for "{name}"', given)
        else:
            mask = masks.NotANumber(rows) if given == "nan" else readers.read(request, given)
        Table(mask).check_mask()
        return masks.fitted(mask, rows)

    def _masked(self, data: pb.Data, rows: Rows) -> Rows:
        """A block with `missing` takes a mask as further holes. Others have it read beside them."""
        given = self.masks.get(name := data.name)
        if has_holes(data):
            unmasked = given is None or (isinstance(given, str) and given == "nan")
            mask = None if unmasked else self._read_mask(name, rows)
            first = name not in self._trained and all(x[0] != name for x in self._sources)
            return holes.with_holes(rows, data, self._graph, self.known[name], mask, first)
        if given is None:
            return rows
        mask = self._read_mask(name, rows)
        self._mask_of[blanked := masks.Blanked(rows, mask)] = mask
        return blanked

    def _channels_first(self, rows: Rows, shape: Shape) -> Rows:
        moved = channels.channels_first(rows, shape)
        if (mask := self._mask_of.get(rows)) is not None:
            by_cell = mask.row_size > 1
            self._mask_of[moved] = (
                channels.ChannelsFirst(mask, moved.shape[1:]) if by_cell else mask
            )
        return moved

    def _has_own(self, stage: Stage, name: str, split: str) -> bool:
        return bool(getattr(stage.data[name], split)) or (name, split) in self._arrays

    def _split_read(self, stage: Stage, names: list[str], split: str) -> str:
        """Return the split whose files hold these rows, which is "train" for held-out rows."""
        held = split == "validation" and stage.rows.hold_out
        return "train" if held and not any(self._has_own(stage, x, split) for x in names) else split

    def _table(self, stage: Stage, name: str, split: str, read: str, source: Rows) -> Table:
        data = stage.data[name]
        table = self._selected(stage, split, read, source, has_holes(data))
        with self._graph.spec.blaming(data_field_path(self._graph, stage, name, read)):
            self._check(table, data, is_weight=name == stage.rows.weight)
        # Equal tables share their place in the cache.
        return self._tables.setdefault((table.summary, table.row_size), table)

    def _selected(
        self, stage: Stage, split: str, read: str, source: Rows, holed: bool = False
    ) -> Table:
        index, hold_out = getattr(stage.rows, read), stage.rows.hold_out if read == "train" else 0
        count = getattr(stage.rows, f"{read}_count")
        marks = self._held_clusters(stage) if hold_out and stage.rows.hold_out_by else None
        # An index archive may have an array for each split.
        key = (source, index, hold_out, split if index or hold_out else "", count, id(marks))
        if key not in self._tables:
            rows = self._indexed(stage, read, source)
            if hold_out:
                with self._graph.spec.blaming(rows_field_path(stage, "hold_out")):
                    rows = selection.hold_out(rows, hold_out, split != read, marks)
            self._tables[key] = Table(rows, holed)
        return self._tables[key]

    def _indexed(self, stage: Stage, read: str, rows: Rows) -> Rows:
        """Return the rows that the split's index file and count choose."""
        index, count = getattr(stage.rows, read), getattr(stage.rows, f"{read}_count")
        if index:
            with self._graph.spec.blaming(rows_field_path(stage, read)):
                numbers = self._index(index, read, rows)
            rows = Selected(rows, len(numbers), numbers.__getitem__)
        if count > len(rows):
            problem = f"{read}_count is {count:,}, but there are {len(rows):,} rows. Lower it."
            raise self._graph.spec.error(rows_field_path(stage, f"{read}_count"), problem)
        return selection.first(rows, count) if count else rows

    def _held_clusters(self, stage: Stage) -> Array:
        """Return which training rows are held out, when similar sequences must stay together."""
        rows, data = stage.rows, stage.data[stage.rows.hold_out_by]
        source = self._source(stage, data.name, "train")
        key = (source, rows.train, rows.train_count, rows.hold_out, rows.identity)
        if key not in self._indices:
            table = Table(self._indexed(stage, "train", source), has_holes(data))
            with self._graph.spec.blaming(rows_field_path(stage, "hold_out_by")):
                table.check_letters(letters(data))
                clusters = identity_clusters(table, rows.identity, self.host.announce)
                self._indices[key] = selection.held_clusters(
                    table.source, clusters, rows.hold_out, self._warn
                )
        return self._indices[key]

    def _check(self, table: Table, data: pb.Data, is_weight: bool) -> None:
        if is_weight and not letters(data):
            table.check_weights()
        if data.classes:
            table.check_labels(data.classes, several=bool(data.shape))
        if letters(data):
            table.check_letters(letters(data))
        if not fits(table.row_shape, shape := stored_shape(data, self.shape(data.name))):
            problem = f"{table.label} has rows of {list(table.row_shape or [1])}"
            remedy = "Give rows of that shape, or the same flattened"
            if table.rows * math.prod(table.row_shape[:-1]) == math.prod(shape) or data.row_axis:
                remedy += ", or change `row_axis`"
            if len(shape) == 3 and table.row_shape == channels.stored(shape):
                remedy += ", or set `channels_last: true`"
            raise InputError(f'{problem}, but data "{data.name}" is {list(shape)}. {remedy}.')
        advice = scaling_advice(table, data)
        if data.binarise == pb.Data.SAMPLE and advice:
            raise InputError(f"`binarise` needs probabilities, but {advice}")

    def _index(self, location: str, split: str, source: Rows) -> Array:
        key = (location, split, len(source))
        if key not in self._indices:
            index = readers.read_array(location, self.host, split)
            self._indices[key] = selection.row_numbers(shown(location), index, source)
        return self._indices[key]

    def _source(self, stage: Stage, name: str, split: str) -> Rows:
        """Return all the rows in a split's files, before any selection."""
        data, known = stage.data[name], self.known[name]
        location = getattr(data, split)
        key = (name, location or split, *(str(getattr(data, field)) for field in _HOW_TO_READ))
        if key in self._sources:
            return self._sources[key]
        if is_encoded(data) and not known.encoding and split != "train":
            self._learn_encoding(name)
        request = self._request(stage, name, split)
        with self._graph.spec.blaming(data_field_path(self._graph, stage, name, split)):
            if not self._has_own(stage, name, split):
                remedy = f'Add `{split}: "PATH"` to its block, or pass --data {name}.{split}=PATH.'
                remedy += " In Python, use set_data."
                if split == "test" and stage.rows.hold_out:
                    remedy += " For the held-out rows, pass --split validation."
                raise InputError(f'data "{name}" has no {split} file. {remedy}')
            if location:
                rows = readers.read(request, location)
            else:
                label = f'the array given for "{name}"'
                rows = readers.given(request, label, self._arrays[name, split])
            if rows.names:
                rows = self._in_class_order(rows, data)
            leaks.warn_of_leaks(self._graph, request, rows)
        if is_encoded(data):
            rows = self._encoded(stage, data, split, rows)
        rows = self._masked(data, rows)
        if data.channels_last:
            with self._graph.spec.blaming(
                data_field_path(self._graph, stage, name, "channels_last")
            ):
                rows = self._channels_first(rows, _declared_shape(data) or known.shape)
        if not known.shape:
            found = (rows.row_size, categories(data)) if letters(data) else rows.shape[1:]
            known.shape, known.columns = _declared_shape(data) or found or (1,), rows.columns
        self._sources[key] = rows
        return rows

    def _request(self, stage: Stage, name: str, split: str) -> Request:
        return Request(
            data := stage.data[name],
            self.host,
            self.known[name],
            self._warn,
            changed=self._changed_table_settings(stage, name),
            is_mask=pairs.is_mask(self._graph, data),
            is_trained=name in self._trained,
            is_taken=leaks.taken_columns(stage, name, split, self._arrays),
        )

    def _learn_encoding(self, name: str) -> None:
        stages = (x for x in self._stages if self._has_own(x, name, "train"))
        if name not in self._trained and (stage := next(stages, None)):
            self._source(stage, name, "train")

    def _encoded(self, stage: Stage, data: pb.Data, split: str, rows: Rows) -> Rows:
        known, field = self.known[data.name], "encode_text" if data.encode_text else "missing"
        if not known.encoding:
            if split != "train" or data.name in self._trained:
                problem = f'data "{data.name}" has no means or categories from training rows.'
                path = data_field_path(self._graph, stage, data.name, field)
                raise self._graph.spec.error(path, f"{problem} Train with `{field}` set.")
            training = self._selected(stage, split, split, rows).source
            known.encoding = encoding.learnt(training, data, known, rows.columns, self._warn)
        with self._graph.spec.blaming(data_field_path(self._graph, stage, data.name, split)):
            encoded = encoding.Encoded(rows, data, known)
        encoding.tell_of_unseen(rows, known, self._unseen.setdefault(data.name, set()), self._warn)
        return encoded

    def _changed_table_settings(self, stage: Stage, name: str) -> list[str]:
        given = table_settings(stage.data[name]) if name in self._trained else {}
        return [
            setting
            for setting, (field, *inner) in given.items()
            if self._graph.spec.is_changed(
                (*data_field_path(self._graph, stage, name, field), *inner)
            )
        ]

    def _in_class_order(self, rows: Rows, data: pb.Data) -> Rows:
        known, names = self.known[data.name], self.class_names(data.name)
        unknown = sorted(set(rows.names) - {*names, labels.MISSING}, key=labels.natural)
        # With `missing`, classes whose names are numbers are matched by value, as in arrays.
        by_value = data.missing and (not names or labels.values_of(names))
        may_be_numbers = by_value or (unknown and not known.class_names)
        if may_be_numbers and (numbers := labels.as_numbers(rows)):
            return numbers
        if unknown and (names or known.shape):
            have = f"classes are {listed(names)}" if names else "training labels are numbers"
            raise InputError(
                f"{rows.label} has labels {listed(unknown)}, but the {have}. "
                "Fix or remove those rows, or before training list every class in `class_names`."
            )
        if len(unknown) > data.classes:
            raise labels.too_many(rows.label, unknown, data.classes)
        if unknown and len(unknown) < data.classes:
            found = f"{rows.label} has only the labels {listed(unknown)}"
            self._warn(f"{found}, though `classes` is {data.classes}.")
        known.class_names = known.class_names or unknown
        return labels.renumbered(rows, names or unknown, bool(data.missing))


def _main_memory(spec: Spec, ranks: Ranks) -> int:
    asked, free = spec.model.main_memory, host.free_memory(ranks)
    if (room := parse_size(asked, free)) > free:
        lowered = f"using the {format_size(free)} that is free"
        log.warning(f"{spec.place(('main_memory',))}: main_memory is {asked}; {lowered}.")
    return min(room, free)


def _declared_shape(data: pb.Data) -> Shape:
    one_hot = data.classes or (letters(data) and data.shape)
    return (*data.shape, categories(data)) if one_hot else channels.declared_shape(data)


def _row_count_problem(first: Rows, second: Rows) -> str:
    both = " and ".join(f"{rows.label} {rows.shape}" for rows in (first, second))
    remedy = "Row i of each must be the same example."
    if abs(len(first) - len(second)) == 1:
        remedy += " If a table's first row was misjudged, set its `table { header: ... }`."
    if max(len(first.shape), len(second.shape)) > 1:
        remedy += " Where examples lie along the last axis, set `row_axis: -1` in that data block."
    if max(len(first.shape), len(second.shape)) == 4:
        remedy += " MATLAB's [height, width, channels, rows] also needs `channels_last: true`."
    return f"{both} have {len(first):,} and {len(second):,} rows. {remedy}"
