"""Draws from a Boltzmann machine, freely or with some inputs or hidden units clamped.

mininet sample runs/dbn --count 100 --clamp digit=3 --out threes.png
"""

import argparse
import sys
from collections.abc import Sequence
from typing import Any

import mininet
from mininet import _cli


def _sample(flags: argparse.Namespace) -> dict[str, Any]:
    checkpoint = mininet.Checkpoint(flags.checkpoint)
    data: dict[str, Any] = dict(_cli.pair("--data", x, "image=rows.npy") for x in flags.data)
    for setting in flags.clamp:
        name, labels = _cli.pair("--clamp", setting, "digit=3")
        if name in data:
            raise mininet.InputError(f'"{name}" is given twice. Keep one, as in --clamp digit=3,4.')
        data[name] = labels.split(",")
    _cli.apply_flags(checkpoint, flags)
    layer = checkpoint.sample_to(
        flags.out,
        flags.count,
        data,
        missing=_cli.missing_flags(flags),
        layer=flags.layer,
        machine=flags.machine,
        sweeps=flags.sweeps,
        means=flags.means,
        temperature=flags.temperature,
        device=flags.device,
        quiet=flags.quiet,
    )
    _cli.warn_of_unread_splits(checkpoint, flags)
    if not flags.quiet:
        print(f'Wrote {flags.count:,} samples of "{layer}" to {flags.out}.', file=sys.stderr)
    return {"layer": layer, "rows": flags.count, "out": flags.out, "mixed": checkpoint.mixed}


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _cli.parser_for("sample", __doc__)
    add = parser.add_argument
    add("checkpoint", metavar="CKPT", help="an .h5 file, or a run's folder")
    add("--count", type=int, required=True, metavar="N", help="the number of samples")
    add("--sweeps", type=int, default=1000, metavar="N", help="of each chain (default: 1000)")
    add("--out", required=True, metavar="FILE", help="a .npy, .h5, .csv, .png or .fasta file")
    add("--layer", metavar="NAME", help="the input to write (default: the first that is not given)")
    why = "fix a class, as in digit=3, or a hidden unit, as in h.12=2.5"
    add("--clamp", action="append", default=[], metavar="NAME=LABEL[,...]", help=why)
    why = "cells of --data to draw"
    add("--missing", action="append", default=[], metavar="NAME=MASK", help=why)
    add("--means", action="store_true", help="write the last means, as a .png always does")
    why = "divides the energy; below 1 favours likely rows (default: 1)"
    add("--temperature", type=float, default=1.0, metavar="T", help=why)
    _cli.add_machine_flag(parser)
    return _cli.run(parser, _sample, arguments)


if __name__ == "__main__":
    sys.exit(main())
