"""Decides whether a command may write to a path."""

from collections.abc import Iterable
from pathlib import Path

from mininet.data.readers import files_behind
from mininet.errors import InputError, shown


def check_destination(out: Path, inputs: Iterable[Path]) -> None:
    """Refuse an output whose folder does not exist, or that would overwrite an input's file."""
    if not out.resolve().parent.is_dir():
        raise InputError(f"the folder {shown(out.parent)} does not exist. Make it first.")
    read = (path for each in inputs for path in files_behind(each))
    if out.exists() and any(path.exists() and out.samefile(path) for path in read):
        raise InputError(f"{shown(out)} is one of the inputs. Choose another name for the output.")
