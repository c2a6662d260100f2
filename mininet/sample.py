"""Draws samples from a Boltzmann machine, optionally with some units held fixed.

Each sample is the last state of its own Gibbs chain. --batch-size chains run at once, and --seed
changes the samples. --data NAME=PATH fixes an input at the rows of that file, which are repeated
until there are --count samples.

A machine that was trained along a trajectory is instead sampled by annealing populations of chains
up its ladder, and then to any --temperature. Each row of --data needs its own populations, which
shrink from 500 to 32 chains if there are many rows. --sweeps above 5 is rounded up to a multiple of
5, and --batch-size has no effect.

A .npy, .h5 or .csv file gets binary or spin states, word counts, the classes of labels, the letter
numbers of sequences, or real values with `scale` and centring undone. A .fasta file gets sequences,
which are named after their data block: msa_1, msa_2 and so on. A .png file gets a grid of the
units' means, of up to 2^26 values; each row must be [height, width], have 1 or 3 channels, or be a
flat square.

A sampled row of word counts has the mean length of the training rows that have words. To change
that, add --set layer.RBM.rbm.visible.INPUT.words=N.

With --json, the result has layer, rows, out, and mixed (whether the chains passed their check).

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
    _cli.add_checkpoint(parser)
    add = parser.add_argument
    add("--count", type=int, required=True, metavar="N", help="the number of samples")
    add(
        "--sweeps",
        type=int,
        default=1000,
        metavar="N",
        help="the number of Gibbs sweeps in each chain (default: 1000)",
    )
    add("--out", required=True, metavar="FILE", help="a .npy, .h5, .csv, .png or .fasta file")
    add(
        "--layer",
        metavar="NAME",
        help="the data block to write samples of (default: the first that is not fixed); with the "
        "same seed, another block comes from the same chains",
    )
    why = (
        "fix a label, as in digit=3, or use several in turn, as in digit=0,1,2; or fix a "
        "hidden unit that is not CATEGORICAL at one of its states, as in h.12=2.5, where "
        "units count from 0"
    )
    add("--clamp", action="append", default=[], metavar="NAME=LABEL[,...]", help=why)
    why = "with --data, sample only the values that the file MASK marks"
    add("--missing", action="append", default=[], metavar="NAME=MASK", help=why)
    add(
        "--means",
        action="store_true",
        help="write the input's means given the last hidden states, as a .png file always does",
    )
    why = (
        "divide the machine's energy, or that of a belief net's top rbm, by T, from 0.01 to "
        "100; a value below 1 favours likely samples (default: 1)"
    )
    add("--temperature", type=float, default=1.0, metavar="T", help=why)
    _cli.add_machine_flag(parser)
    return _cli.run(parser, _sample, arguments)


if __name__ == "__main__":
    sys.exit(main())
