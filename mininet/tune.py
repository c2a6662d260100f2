"""Times training at several batch sizes and memory budgets, and recommends flags.

It runs the model's own steps on its own data, and writes no run folder. The table goes to stderr,
and the recommended flags to stdout. Rows a second are averaged over the whole run, with each stage
counting by its length. It recommends the smallest batch that reaches 80% of the best speed, with
the smallest budget that keeps 95% of that batch's best speed. It judges only speed: another batch
size changes the result, and may need another number of steps and another learning rate.

On a GPU, it first times each convolution with each algorithm and with AUTO, as `mininet bench`
would at the model's batch size. It uses the fastest in the trials, and adds them to the flags. For
a model that names no data files, that is all it does.

With --json, the result has device, backend, flags, convolutions (milliseconds by layer and
algorithm) and trials. Each trial has batch_size, budget, memory, and rows_per_second, which is null
if the step does not fit.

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
    why = "the batch sizes to try (default: from half the model's batch size to 8 times it)"
    add("--batch-sizes", type=whole_numbers, default=[], metavar="N,N,...", help=why)
    why = (
        "the values of --gpu-memory to try (default: room for all the data, for a tenth of "
        "it, and for one batch, all within gpu_memory)"
    )
    add("--budgets", type=lambda x: x.split(","), default=[], metavar="SIZE,SIZE,...", help=why)
    add(
        "--seconds",
        type=float,
        default=1,
        metavar="S",
        help="the length of each trial, shared among the stages (default: 1)",
    )
    return _cli.run(parser, _tune, arguments)


if __name__ == "__main__":
    sys.exit(main())
