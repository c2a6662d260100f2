"""`mininet NAME ...` runs `python -m mininet.NAME ...`."""

import argparse
import importlib
import sys

from mininet import __version__

_NAMES = "train evaluate predict sample analyse report tune bench convert examples doctor"
_COMMANDS = {name: importlib.import_module(f"mininet.{name}") for name in _NAMES.split()}


def main() -> int:
    lines = [
        f"  {name:10}{str(module.__doc__).splitlines()[0]}" for name, module in _COMMANDS.items()
    ]
    parser = argparse.ArgumentParser(
        prog="mininet",
        description="\n".join(["commands:", *lines]),
        epilog="example:\n  mininet examples work && cd work && mininet train models/dbm.pbtxt",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"mininet {__version__}")
    parser.add_argument(
        "command", choices=_COMMANDS, metavar="COMMAND", help="add --help for its flags"
    )
    if not sys.argv[1:]:
        parser.exit(2, parser.format_help())
    status: int = _COMMANDS[parser.parse_args(sys.argv[1:2]).command].main(sys.argv[2:])
    return status


if __name__ == "__main__":
    sys.exit(main())
