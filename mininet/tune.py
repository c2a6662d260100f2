"""Times real steps at several batch sizes and budgets, and recommends flags.

On a GPU it also times each convolution by each algorithm, and pins the fastest.

mininet tune models/dbm.pbtxt --batch-sizes 100,400 --budgets 16M,1G
"""

import argparse
import sys
from collections.abc import Sequence
from typing import Any

from mininet import _cli


def _tune(flags: argparse.Namespace) -> dict[str, Any]:
    found = _cli.model_from(flags).tune(
        batch_sizes=flags.batch_sizes,
        budgets=flags.budgets,
        seconds=flags.seconds,
        device=flags.device,
        quiet=flags.quiet,
    )
    if not flags.json:
        print(" ".join(found["flags"]))
    return found


def whole_numbers(text: str) -> list[int]:
    return [int(each) for each in text.split(",")]


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _cli.parser_for("tune", __doc__)
    _cli.add_model_files(parser)
    add = parser.add_argument
    why = "default: from half the model's to 8 times it"
    add("--batch-sizes", type=whole_numbers, default=[], metavar="N,N,...", help=why)
    why = "default: room for all the data, for a tenth of it, and for one batch"
    add("--budgets", type=lambda x: x.split(","), default=[], metavar="SIZE,SIZE,...", help=why)
    add("--seconds", type=float, default=1, metavar="S", help="of each trial (default: 1)")
    return _cli.run(parser, _tune, arguments)


if __name__ == "__main__":
    sys.exit(main())
