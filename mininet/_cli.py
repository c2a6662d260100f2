"""Flags, messages and exit statuses that the commands share."""

import argparse
import logging
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any, NoReturn, TextIO

import mininet
from mininet.backends import devices
from mininet.backends.ranks.joining import NotJoined, together
from mininet.backends.ranks.launcher import launched
from mininet.errors import InputError, RunError, log, tell, unreadable
from mininet.files import strict_json, unwritable
from mininet.signals import Interrupted, handled_by, interrupt

if TYPE_CHECKING:
    from mininet import Checkpoint, Model

_MODEL_FLAGS = ("gpu_memory", "main_memory", "cache_dir", "precision", "seed")


def parser_for(
    name: str, description: str | None, model: bool = True, device: bool = True
) -> argparse.ArgumentParser:
    """Make a parser with the common flags. `description` ends with a paragraph of examples."""
    about, _, examples = (description or "").strip().rpartition("\n\n")
    parser = argparse.ArgumentParser(
        prog=f"mininet {name}",
        description=about,
        epilog="\n  ".join(["example:", *examples.splitlines()]),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,  # a new flag could make a script's abbreviation ambiguous
    )
    add = parser.add_argument_group("common flags").add_argument
    if model and device:
        add(
            "--device",
            default="auto",
            metavar=devices.CHOICES,
            help="where to compute (default: auto, which takes a GPU if one works, else the CPU)",
        )
    if model:
        _add_model_flags(add)
    add("--json", action="store_true", help="print the result as one JSON object on stdout")
    add("--quiet", action="store_true", help="print only warnings and errors on stderr")
    return parser


def _add_model_flags(add: Callable[..., object]) -> None:
    add("--batch-size", type=int, metavar="N", help="the number of rows in a batch, in every stage")
    add(
        "--gpu-memory",
        metavar="SIZE",
        help="the most memory to allocate on the device, such as 512M, 2.5G or 80%%",
    )
    add("--main-memory", metavar="SIZE", help="the most data to hold in RAM")
    add(
        "--cache-dir",
        metavar="DIR",
        help="the folder in which to unpack files that are larger than --main-memory",
    )
    add(
        "--precision",
        metavar="TF32|FLOAT32|FLOAT64|BFLOAT16",
        help="the number format (default: the model's)",
    )
    add("--seed", type=int, metavar="N", help="the random seed (default: the model's)")
    why = "read the data block NAME from this path; without NAME, read every block from it"
    add("--data", action="append", default=[], metavar="[NAME[.SPLIT]=]PATH", help=why)
    add_plugin_flag(add)
    add(
        "--set",
        action="append",
        default=[],
        metavar="FIELD=VALUE",
        help="change any field of the model, after the other flags; blocks go by their names, as "
        "in stage.h1.solver.steps=10",
    )


def add_plugin_flag(add: Callable[..., object]) -> None:
    why = "run this Python file first, for the custom layers that it defines"
    add("--plugin", action="append", default=[], metavar="FILE", help=why)


def add_model_files(parser: argparse.ArgumentParser, about: str = "") -> None:
    usual = "a .pbtxt or .onnx file, Caffe's files, or deepnet's model, train and eval files"
    metavar = "FILE" if about else "MODEL"
    parser.add_argument("model", nargs="+", metavar=metavar, help=about or usual)
    why = (
        "in Caffe's or deepnet's files, replace the folder OLD at the start of a path by NEW; "
        "if several match, the longest counts"
    )
    parser.add_argument("--remap", action="append", default=[], metavar="OLD=NEW", help=why)


def add_checkpoint(parser: argparse.ArgumentParser) -> None:
    why = "a checkpoint (.h5), or a run's folder for its last.h5"
    parser.add_argument("checkpoint", metavar="CKPT", help=why)


def add_skip_flag(parser: argparse.ArgumentParser) -> None:
    why = "do not load this layer from the weights, but initialise it as the model says"
    parser.add_argument("--skip-layer", action="append", default=[], metavar="NAME", help=why)


def add_machine_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--machine",
        metavar="NAME",
        help="the rbm or dbm layer to use (default: the one that was trained last)",
    )


def apply_flags(target: "Model | Checkpoint", flags: argparse.Namespace) -> None:
    """Apply the model flags, except --data. --set comes last, so it can refine the others."""
    for name in _MODEL_FLAGS:
        if getattr(flags, name) is not None:
            target.set(name, getattr(flags, name))
    for name in ("batch_size", "steps"):
        if getattr(flags, name, None) is not None:
            target.set(f"solver.{name}", getattr(flags, name), every_stage=True)
    for setting in flags.set:
        target.set(*pair("--set", setting, "solver.momentum=0.5"))


def model_from(flags: argparse.Namespace) -> "Model":
    remap = dict(pair("--remap", setting, "/home/them/mnist=data") for setting in flags.remap)
    model = mininet.Model(*flags.model, remap=remap)
    for name, path, split in data_flags(flags, "train", model):
        model.set_data(name, path, split)
    apply_flags(model, flags)
    return model


def is_table_flag(setting: str) -> bool:
    """Return whether a --data is only a file's path, without a data block's name."""
    return os.path.lexists(setting) or ("=" not in setting and bool(set(setting) & set("./\\*")))


def data_flags(
    flags: argparse.Namespace, default_split: str, target: "Model | Checkpoint | None" = None
) -> list[tuple[str, str, str]]:
    """Return (name, path, split) for each --data. A file alone is for all the other blocks."""
    tables = list(filter(is_table_flag, flags.data)) if target else []
    pairs = [pair("--data", x, "pixels=images.npy") for x in flags.data if x not in tables]
    named = {key for key, _ in pairs}
    blocks = [x.name for x in target._spec.model.data if x.name not in named] if target else []
    pairs += [(name, path) for path in tables for name in blocks]
    found = [(key.partition("."), path) for key, path in pairs]
    given = [(name, path, split or default_split) for (name, _, split), path in found]
    for n, (name, _, split) in enumerate(given):
        if any((name, split) == (other[0], other[2]) for other in given[:n]):
            raise InputError(
                f'--data gives "{name}" twice. Keep one, or give a glob of both files.'
            )
    return given


def given_rows(checkpoint: "Checkpoint", flags: argparse.Namespace) -> dict[str, Any]:
    """Apply each --data that names a split, and return the paths of the others by name."""
    rows = {}
    for name, path, split in data_flags(flags, "", checkpoint):
        if split:
            checkpoint.set_data(name, path, split)
        else:
            rows[name] = path
    return rows


def warn_of_unread_splits(checkpoint: "Checkpoint", flags: argparse.Namespace) -> None:
    """Warn of each flag for a split that the checkpoint, which has done its work, did not read."""
    from mininet.schema import SPLITS

    given = [("--data", x) for x in flags.data] + [("--set", x) for x in flags.set]
    for flag, setting in given:
        name = setting.partition("=")[0].strip()
        split = name.rpartition(".")[2].removesuffix("_count")
        if "." in name and split in SPLITS and split not in checkpoint._splits_read:
            log.warning(f"{flag} {name} has no effect: that split is not read.")


def missing_flags(flags: argparse.Namespace) -> dict[str, str | None]:
    """Map each input named by --missing to its mask, or to None if all of it is missing."""
    pairs = (setting.partition("=") for setting in flags.missing)
    return {name.strip(): mask if equals else None for name, equals, mask in pairs}


def run(
    parser: argparse.ArgumentParser,
    command: Callable[[argparse.Namespace], dict[str, Any]],
    arguments: Sequence[str] | None,
) -> int:
    alone = {"--alone", "-h", "--help"}.intersection(arguments or ())
    launch = launched() if parser.get_default("data_parallel") and not alone else None
    if launch:  # if argparse exited on one rank, the others would wait for ever
        parser.error = _refuse_flags  # type: ignore[method-assign]
    handler = _Warnings()

    def say(message: str, error: BaseException) -> None:
        if not launch or not (launch.local_rank if isinstance(error, NotJoined) else launch.rank):
            for line in (message, *getattr(error, "__notes__", ())):
                tell(line)

    log.addHandler(handler)
    try:
        with handled_by(interrupt), together(bool(launch)) as ranks:
            flags = parser.parse_intermixed_args(arguments)
            for path in getattr(flags, "plugin", ()):
                _run_plugin(path)
            result = command(flags)
        if flags.json and not ranks.rank:
            _print_result(strict_json(result))
    except (InputError, RunError) as error:
        say(f"error: {error}", error)
        return 2 if isinstance(error, InputError) else 1
    except MemoryError as error:
        remedy = "Lower --main-memory, or the model's size."
        say(f"error: the machine ran out of memory. {remedy}", error)
        return 1
    except Interrupted as stop:
        say(str(stop), stop)
        return 128 + stop.number
    finally:
        log.removeHandler(handler)
        _drop_unwritable_text(sys.stdout)
        _drop_unwritable_text(sys.stderr)
    return 0 if result.get("ok", True) else 1


def _refuse_flags(message: str) -> NoReturn:
    raise InputError(f"{message}. See --help.")


def _run_plugin(path: str) -> None:
    """Run a plugin file. Its errors end in Python's traceback, which its author will want."""
    try:
        code = Path(path).read_bytes()
    except OSError as error:
        raise InputError(f"--plugin: {unreadable(path, error)}") from None
    sys.path.insert(0, str(Path(path).resolve().parent))  # as for a script
    module = ModuleType(f"mininet_plugin_{Path(path).stem}")
    module.__file__, sys.modules[module.__name__] = path, module
    exec(compile(code, path, "exec"), vars(module))


def _print_result(text: str) -> None:
    try:
        print(text, flush=True)
    except OSError as error:
        raise unwritable(Path("stdout"), error) from None


class _Warnings(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        tell(f"warning: {record.getMessage()}")


def _drop_unwritable_text(stream: TextIO) -> None:
    """Discard text that cannot be flushed, or Python would retry at exit and return status 120."""
    try:
        stream.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def pair(flag: str, setting: str, example: str) -> tuple[str, str]:
    key, equals, value = setting.partition("=")
    if not equals:
        raise InputError(f'{flag} {setting}: there is no "=". Write it as in {flag} {example}.')
    return key.strip(), value
