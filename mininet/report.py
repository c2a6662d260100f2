"""Writes one HTML page about a run, which may still be training.

The page has no script and needs no network. It shows those of these sections that apply:
  learning curves         each metric by stage and split, averaged down to 400 points
  layers and memory       the layer graph, and the memory plan that the run last started with
  filters                 64 units of each first layer that has weights
  contacts and logos      for an rbm of sequences: the contact map, 2,000 rows plotted over the six
                          hidden units that vary most, and logos of up to 1,000 units
  samples                 64 chains of the last Boltzmann machine that was trained, after 1,000
                          sweeps, with its parameters from the end of its own stage
  samples beside the data 500 more, with their mixing check, the figures of `evaluate --samples`,
                          and their first two principal components
  reconstructions         64 rows, passed through that machine or through an autoencoder
  confusion matrix        up to 10,000 rows, with each class's precision and recall; with over 30
                          classes, the commonest mistakes instead
  predicted against true  for a squared_loss on a table's column, 2,000 rows in its own units
  worst mistakes          the 12 rows that are furthest off, as images or as rows of the table
  settings                the model as it was trained, the hardware and the libraries
The rows come from the test split, or else from validation or training. Values that are not images
are drawn one row to a line. While a run is training, the pictures are of its last checkpoint. A
section that cannot be made gives the reason, in the page and as a warning.

With --json, the result has out.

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
    add(
        "--out", metavar="FILE", help="the file to write (default: report.html in the run's folder)"
    )
    add(
        "--data",
        action="append",
        default=[],
        metavar="NAME[.SPLIT]=PATH",
        help="read the data block NAME from this path",
    )
    why = "where to compute (default: auto, which takes the CPU while the run is training)"
    add("--device", default="auto", metavar=devices.CHOICES, help=why)
    _cli.add_plugin_flag(add)
    return _cli.run(parser, _report, arguments)


if __name__ == "__main__":
    sys.exit(main())
