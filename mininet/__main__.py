"""`mininet NAME ...` runs `python -m mininet.NAME ...`."""

import argparse
import sys

from mininet import __version__, bench, convert, doctor, evaluate, predict, sample, train, tune

_COMMANDS = {
    "train": train,
    "evaluate": evaluate,
    "predict": predict,
    "sample": sample,
    "tune": tune,
    "bench": bench,
    "convert": convert,
    "doctor": doctor,
}


def main() -> int:
    lines = [
        f"  {name:10}{str(module.__doc__).splitlines()[0]}" for name, module in _COMMANDS.items()
    ]
    parser = argparse.ArgumentParser(
        prog="mininet",
        description="\n".join(["commands:", *lines]),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"mininet {__version__}")
    parser.add_argument("command", choices=_COMMANDS, help="add --help for its flags")
    status: int = _COMMANDS[parser.parse_args(sys.argv[1:2]).command].main(sys.argv[2:])
    return status


if __name__ == "__main__":
    sys.exit(main())
