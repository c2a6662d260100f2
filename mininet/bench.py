"""Times one training step of each stage on made-up data, layer by layer.

It opens a data file only if its block has no `shape`, and writes no run folder. A model without a
loss gets random gradients at its last layers, which flow back to its parameters and its inputs.

The table goes to stdout, in milliseconds. Its rows are:
  each layer  that layer's kernels, timed one at a time: forward, input gradient, weight gradient
              and update
  (other)     the order of the rows, counters and metrics
  all         the sum of the rows above
  whole step  the step as training runs it; on a GPU kernels overlap, so this can be less than all
A kernel that serves two layers counts for one of them, and an activation's gradient counts as input
gradient. GFLOP/s count the multiplications and additions of matrix products and convolutions by
their definition, whichever algorithm is used.

With --json, the result has device, backend and stages. Each stage has name, rows, memory, step_ms,
step_gflops and layers. Each stage and each layer has forward_ms, input_gradient_ms,
weight_gradient_ms, update_ms, total_ms and gflops.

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
    add(
        "--seconds",
        type=float,
        default=1,
        metavar="S",
        help="how long to time whole steps (default: 1)",
    )
    return _cli.run(parser, _bench, arguments)


if __name__ == "__main__":
    sys.exit(main())
