"""Writes one self-contained HTML page about a run, finished or still going.

mininet report runs/dbm
"""

import argparse
import sys
from collections.abc import Sequence
from typing import Any

import mininet
from mininet import _cli
from mininet.backends import devices
from mininet.errors import shown


def _report(flags: argparse.Namespace) -> dict[str, Any]:
    data = {f"{name}.{split}": path for name, path, split in _cli.data_flags(flags, "test")}
    out = shown(mininet.write_report(flags.run, flags.out, data=data, device=flags.device))
    if not flags.quiet:
        print(f"Wrote {out}.", file=sys.stderr)
    return {"out": out}


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _cli.parser_for("report", __doc__, model=False)
    add = parser.add_argument
    add("run", metavar="RUN", help="a run's folder")
    add("--out", metavar="FILE", help="default: report.html in that folder")
    add("--data", action="append", default=[], metavar="NAME[.SPLIT]=PATH", help="use this file")
    why = "default: auto, which is the CPU while the run is going"
    add("--device", default="auto", metavar=devices.CHOICES, help=why)
    _cli.add_plugin_flag(add)
    return _cli.run(parser, _report, arguments)


if __name__ == "__main__":
    sys.exit(main())
