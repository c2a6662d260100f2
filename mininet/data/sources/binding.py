"""Gives a model's data blocks the files and arrays that a user of the API passes."""

import os
from collections.abc import Callable, Mapping
from numbers import Integral, Real
from pathlib import Path
from typing import Any

from numpy.typing import ArrayLike

from mininet.data.readers.frames import is_frame
from mininet.data.rows import on_host
from mininet.errors import InputError, suggest
from mininet.schema import SPLITS, Spec, set_field
from mininet.schema.spec import absolute

PathLike = str | os.PathLike[str]
Rows = PathLike | ArrayLike  # or a CuPy array, a data frame or a SciPy sparse matrix
Inputs = Mapping[str, Rows]  # by data block
Arrays = dict[tuple[str, str], Any]  # given from Python in place of files, by data block and split


_PATH = ((str, os.PathLike), "a path")
_WHOLE, _TEXT = (Integral, "a whole number"), (str, "a name")
_BY_NAME = (Mapping, 'a dict by name, as in {"pixels": rows}')
_KINDS: dict[str, tuple[Any, str]] = {
    **dict.fromkeys(["path", "out", "run"], _PATH),
    **dict.fromkeys(["stop_after", "count", "sweeps", "batch_size"], _WHOLE),
    **dict.fromkeys(["layer", "split", "units_of"], _TEXT),
    **dict.fromkeys(["data", "missing", "arrays"], _BY_NAME),
    "weights": ((str, os.PathLike, Mapping), "a path, or a dict as parameters() gives"),
    "temperature": (Real, "a number"),
    "callback": (Callable, "a function"),
    "data_parallel": (bool, "True or False"),
}


def check_kinds(**arguments: object) -> None:
    """Refuse arguments of the wrong type, which would otherwise fail much later. None passes."""
    for name, given in arguments.items():
        kinds, wanted = _KINDS[name]
        if given is not None and not isinstance(given, kinds):
            raise InputError(f"`{name}` is of type {type(given).__name__}. Give {wanted}.")


def is_one_table(data: object) -> bool:
    """Return whether this is a path or a data frame for every block, and not rows by name."""
    return isinstance(data, str | os.PathLike) or is_frame(data)


def mask_of(name: str, mask: Rows | None) -> Any:
    if isinstance(mask, str | os.PathLike):
        if not (path := os.fspath(mask)):
            raise InputError(f'the mask of "{name}" has no path. Give one, or remove the "=".')
        if path.lower() == "nan":
            return "nan"
    return mask if mask is None else rows_of(name, mask)


def rows_of(name: str, rows: Rows) -> Any:
    """Return an absolute path, or the rows themselves."""
    if isinstance(rows, str | os.PathLike):
        return absolute(os.fspath(rows), Path.cwd())
    return _array(name, rows)


def _array(name: str, rows: Any) -> Any:
    if hasattr(rows, "tocsr") or is_frame(rows):
        return rows
    return on_host(f'the rows given for "{name}"', rows)


def check_split(split: str) -> None:
    check_kinds(split=split)
    if split not in SPLITS:
        raise InputError(f'"{split}" is not a split. {suggest(split, SPLITS)}')


def drop_index(spec: Spec, split: str) -> bool:
    """Clear a split's index file and row count, and return whether it had an index file."""
    every = [spec.model.rows, *(stage.rows for stage in spec.model.stage)]
    blocks = [rows for rows in every if getattr(rows, split)]
    for rows in every:
        rows.ClearField(split)
        rows.ClearField(f"{split}_count")
    return bool(blocks)


def bind(
    spec: Spec, arrays: Arrays, name: str, rows: Rows, split: str, every_stage: bool = False
) -> None:
    check_split(split)
    blocks = {data.name: data for data in spec.model.data}
    if name not in blocks:
        raise InputError(f'there is no data "{name}". {suggest(name, blocks)}')
    if isinstance(rows, str | os.PathLike):
        set_field(spec, f"data.{name}.{split}", os.fspath(rows), f"data {name}.{split}")
    else:
        arrays[name, split] = _array(name, rows)
        blocks[name].ClearField(split)
    for stage in spec.model.stage if every_stage else ():
        for override in stage.data:
            if override.name == name:
                override.ClearField(split)
