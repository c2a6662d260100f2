"""Times a model's passes on made-up data, in all and layer by layer.

mininet bench models/benchmarks/alexnet.pbtxt --precision BFLOAT16
"""

import argparse
import sys
from collections.abc import Sequence
from typing import Any

from mininet import _cli


def _bench(flags: argparse.Namespace) -> dict[str, Any]:
    from mininet.tools.benchmark import report

    model = _cli.model_from(flags)
    found = model.bench(seconds=flags.seconds, device=flags.device, quiet=flags.quiet)
    if not flags.json:
        print(*report(found), sep="\n")
    return found


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _cli.parser_for("bench", __doc__)
    _cli.add_model_files(parser)
    add = parser.add_argument
    add("--seconds", type=float, default=1, metavar="S", help="of whole steps (default: 1)")
    return _cli.run(parser, _bench, arguments)


if __name__ == "__main__":
    sys.exit(main())
