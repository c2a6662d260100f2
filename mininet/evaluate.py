"""Prints a checkpoint's metrics over exactly the rows of a split.

mininet evaluate runs/dbm/last.h5 --split test
"""

import argparse
import sys
from collections.abc import Sequence
from typing import Any

import mininet
from mininet import _cli


def _evaluate(flags: argparse.Namespace) -> dict[str, Any]:
    checkpoint = mininet.Checkpoint(flags.checkpoint)
    for name, path, split in _cli.data_flags(flags, flags.split):
        checkpoint.set_data(name, path, split)
    _cli.apply_flags(checkpoint, flags)
    metrics = checkpoint.evaluate(flags.split, device=flags.device, quiet=flags.quiet)
    if not flags.json:
        print("\n".join(f"{name} {value:.6g}" for name, value in metrics.items()))
    return {"split": flags.split, "metrics": metrics}


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _cli.parser_for("evaluate", __doc__)
    parser.add_argument("checkpoint", metavar="CKPT", help="an .h5 file, or a run's folder")
    parser.add_argument("--split", default="test", help="train, validation or test (the default)")
    return _cli.run(parser, _evaluate, arguments)


if __name__ == "__main__":
    sys.exit(main())
