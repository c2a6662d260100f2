"""Decides whether a command may write to a path, or move it. Every command asks here first."""

import filecmp
import json
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from fnmatch import fnmatchcase
from pathlib import Path

from mininet.checkpoints.checkpoint import Saved, is_checkpoint
from mininet.data.readers import files_behind
from mininet.errors import InputError, log, shown
from mininet.files import atomically, spare_name

CHECKPOINTS = ("last.h5", "previous.h5", "best.h5", "step-*.h5", "stage-*.h5")
# A run's other files, each with keys that its first line of JSON always has.
LOGS = {"plan.json": {"layers", "memory", "parts"}, "metrics.jsonl": {"stage_step", "split"}}
# A run never writes over these, so they do no harm in a folder of the user's.
_LEFTOVERS = ("*.h5.damaged.*", "report.html")
_REPORT_MARK = b'<meta name="generator" content="mininet">'
_MODEL_MARK = "# Written by mininet convert, which never replaces an edited file. crc32 "
_LONGEST_LINE = 1 << 26


def check_destination(out: Path, inputs: Iterable[Path], converting: bool = False) -> None:
    """Refuse an output that has no folder, or would replace an input, a checkpoint or a model.

    With `converting`, the output is itself a checkpoint, and `new_checkpoint` has the last word.
    """
    try:
        target = out.resolve()
        target.exists()  # which fails for a name that is too long
    except (OSError, RuntimeError) as error:  # the second is for links in a cycle
        cause = getattr(error, "strerror", None) or "its links form a cycle"
        raise InputError(f"cannot write {shown(out)}: {cause}. Choose another name.") from None
    if not target.parent.is_dir():
        raise InputError(f"the folder {shown(out.parent)} does not exist. Make it first.")
    if target.exists() and not target.is_file():
        kind = "a folder" if target.is_dir() else "not an ordinary file"
        raise InputError(f"{shown(out)} is {kind}. Name a file.")
    read = (path for each in inputs for path in files_behind(each))
    if target.exists() and any(path.exists() and target.samefile(path) for path in read):
        raise InputError(f"{shown(out)} is one of the inputs. Choose another name for the output.")
    if not converting:
        _refuse_checkpoint(out)
    if out.suffix == ".pbtxt" and target.exists() and not _is_untouched(target):
        remedy = "Choose another name for the output, or remove it first."
        raise InputError(f"{shown(out)} seems to be written or edited by hand. {remedy}")
    if _is_named(target, CHECKPOINTS) and _is_run(target.parent):
        problem = f"{shown(out)} is a name that the run in that folder uses for a checkpoint."
        raise InputError(f"{problem} Choose another name for the output.")


@contextmanager
def new_checkpoint(out: Path) -> Iterator[Path]:
    """Yield a path to convert to. An earlier conversion is set aside, and a run's work refused."""
    with atomically(out) as partial:
        yield partial
        if out.exists() and not filecmp.cmp(partial, out, shallow=False):
            if _is_converted(out):
                aside = out.rename(spare_name(out))
                log.warning(f"the checkpoint that was {shown(out)} is now {aside.name}.")
            _refuse_checkpoint(out)


def check_companion(companion: Path, out: Path) -> None:
    """Refuse to replace a file that the user did not name, unless the old `out` refers to it."""
    if companion.exists() and not (out.exists() and companion.name.encode() in out.read_bytes()):
        problem = f"{shown(companion)} exists, and the weights of {shown(out)} would replace it."
        raise InputError(f"{problem} Move it, or choose another name for the output.")


def signed(model: str) -> str:
    """Return a model's text with a last line that shows whether it has been edited since."""
    return f"{model}\n{_MODEL_MARK}{zlib.crc32(model.encode()):08x}\n"


def _is_untouched(path: Path) -> bool:
    """Return whether this model file is empty, or just as a conversion wrote it."""
    with suppress(OSError, UnicodeError), path.open(encoding="utf-8") as file:
        text = file.read(_LONGEST_LINE)
        return not text or text == signed(text.rpartition(f"\n{_MODEL_MARK}")[0])
    return False


def _is_converted(path: Path) -> bool:
    """Return whether this checkpoint was converted from a model's files, and no run wrote it."""
    with suppress(InputError):
        return not Saved(path).record.environment
    return False


def run_files(folder: Path, resuming: bool) -> list[Path]:
    """Return an earlier run's files in a folder, and refuse one that a run could harm.

    A run writes, prunes and moves files by name. So every file with such a name must be a run's.
    """
    named = [x for x in sorted(folder.iterdir()) if _is_named(x, [*CHECKPOINTS, *LOGS])]
    is_run = _is_run(folder)
    for path in named:
        ours = _is_log(path) if path.name in LOGS else is_checkpoint(path)
        # A run that was killed as it started leaves only an empty metrics.jsonl.
        is_empty = path.is_file() and not path.stat().st_size
        if ours is False or not (is_run or is_empty or (resuming and path.name not in LOGS)):
            problem = f"{shown(path)} is not a part of a run, and training here could replace it."
            remedy = "Move it, or choose another folder with --out"
            raise InputError(f"{problem} {remedy}{', or add --resume' if ours else ''}.")
    leftovers = [x for x in folder.iterdir() if _is_named(x, _LEFTOVERS) and _is_leftover(x)]
    return named + leftovers if is_run else []


def check_lock(path: Path) -> None:
    """Refuse a folder whose .lock is another program's, since a run would overwrite it."""
    with suppress(OSError):
        if path.is_file() and not path.read_bytes().startswith(b"process ") and path.stat().st_size:
            remedy = "Move it, or choose another folder with --out."
            raise InputError(f"{shown(path)} is not a run's lock, and would be replaced. {remedy}")


def _refuse_checkpoint(out: Path) -> None:
    if is_checkpoint(out):
        remedy = "Choose another name for the output, or remove it first."
        raise InputError(f"{shown(out)} is a checkpoint, which is never replaced. {remedy}")


def _is_named(path: Path, patterns: Iterable[str]) -> bool:
    # Some file systems ignore case.
    return any(fnmatchcase(path.name.lower(), pattern) for pattern in patterns)


def _is_run(folder: Path) -> bool:
    return any(_is_log(folder / name) for name in LOGS)


def _is_log(path: Path) -> bool | None:
    """Return whether a run wrote this file of JSON, or None if it is too damaged to tell."""
    if not path.is_file():
        return False
    with suppress(OSError, ValueError, RecursionError), path.open("rb") as file:
        found = json.loads(file.readline(_LONGEST_LINE))
        return isinstance(found, dict) and LOGS[path.name] <= found.keys()
    return None


def _is_leftover(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:
        return path.suffix != ".html" or _REPORT_MARK in file.read(999)
    return False
