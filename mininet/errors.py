"""mininet's exceptions, and helpers for writing error messages."""

import difflib
import importlib
import logging
import re
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any

log = logging.getLogger("mininet")
Say = Callable[[str], None]  # shows a line of progress to the user
_LONGEST_MESSAGE = 1500


class InputError(ValueError):
    """A model, data file, flag or budget that cannot work. Commands exit with status 2."""

    def __init__(self, *arguments: object) -> None:
        super().__init__(*(_abridged(x) if isinstance(x, str) else x for x in arguments))


class RunError(RuntimeError):
    """A run that started and failed. Commands exit with status 1."""


class NoDevice(Exception):
    """A back end found no device. The exception's notes give any likely causes."""


class Unusable(InputError):
    """A device was found, or asked for, and cannot be used."""


def _abridged(message: str) -> str:
    """Cut the middle out of a user's long names, so that the cause and the remedy stay in sight."""

    def cut(text: str, most: int) -> str:
        gone = len(text) - most
        return f"{text[: most // 2]}[{gone:,} more]{text[-most // 2 :]}" if gone > 20 else text

    if len(message) <= _LONGEST_MESSAGE:
        return message
    words = re.sub(r"\S+", lambda word: cut(word[0], 300), message)
    return cut('"'.join(cut(x, 600) for x in words.split('"')), _LONGEST_MESSAGE)


def _shorten_warning(record: logging.LogRecord) -> bool:
    record.msg = _abridged(str(record.msg))
    return True


log.addFilter(_shorten_warning)


def tell(message: str) -> None:
    """Print to stderr, escaping any control characters, which a quoted file could smuggle in."""
    text = re.sub(r"[\0-\x1f\x7f-\x9f]", lambda x: ascii(x[0])[1:-1], message)
    with suppress(OSError):
        print(text, file=sys.stderr)


def silently(_: str) -> None:
    """A `Say` that shows nothing."""


def suggest(wrong: str, valid: Iterable[str]) -> str:
    """Return a sentence that offers the nearest valid name, or else lists the valid names."""
    names = {name.lower(): name for name in valid}
    if nearest := difflib.get_close_matches(wrong[:1000].lower(), names, n=1):
        return f'Did you mean "{names[nearest[0]]}"?'
    choices = list(names.values())
    if not choices:
        return "There is none to choose from."
    return f"Choose from: {', '.join(choices[:20])}{', ...' if len(choices) > 20 else ''}."


def listed(names: Iterable[str], most: int = 8) -> str:
    quoted = [f'"{name}"' for name in islice(names, most + 1)]
    return ", ".join(quoted[:most]) + (", ..." if len(quoted) > most else "")


def install_advice(extra: str) -> str:
    """Return the pip command for an extra. It works however mininet itself was installed."""
    return f'Run: pip install "mininet-dl[{extra}]"'


def cause_of(error: BaseException) -> str:
    """Return a library's error message, shortened to fit inside one of ours."""
    return " ".join(str(error).split())[:300].rstrip(".")


def import_extra(module: str, extra: str, purpose: str) -> Any:
    try:
        return importlib.import_module(module)
    except ImportError as error:
        raise InputError(f"{purpose} needs an extra ({error}). {install_advice(extra)}") from None


def shown(path: str | Path) -> str:
    """Return a path as the user would type it: relative if it is below the working directory."""
    path, here = Path(path), Path.cwd()
    return str(path.relative_to(here) if path.is_relative_to(here) else path)


def unreadable(path: str | Path, error: OSError) -> str:
    """Return a message that says why a file could not be opened, and what to do about it."""
    path = Path(path)
    if isinstance(error, FileNotFoundError) and path.is_symlink():
        return f"{shown(path)} links to {path.readlink()}, which does not exist. Fix the link."
    if isinstance(error, FileNotFoundError):
        siblings = [entry.name for entry in path.parent.glob("*")]
        nearest = difflib.get_close_matches(path.name, siblings, n=1, cutoff=0.8)
        remedy = f'Did you mean "{nearest[0]}"?' if nearest else "Check the path."
        return f"{shown(path)} does not exist. {remedy}"
    if isinstance(error, IsADirectoryError):
        return f"{shown(path)} is a folder. Name a file."
    return f"cannot read {shown(path)}: {error.strerror or error}. Check the file's permissions."
