"""Writes the contacts, couplings and mutation effects that an rbm has learned.

The rbm must have one input of letters, classes, bits or spins. Its hidden units may be of any type
except CATEGORICAL. Positions count from 1.

The coupling J(i, a; j, b) of the letters a and b at the positions i and j is the sum, over the
hidden units, of w(i, a) w(j, b) times the unit's variance given a row. That is exact for Gaussian
hidden units. For other types it is the mean second-order effect of small weights, and leaves out
interactions of three or more sites. The variances are averaged over up to 20,000 weighted training
rows; if those have moved, pass --data NAME.train=PATH.

A contact score is the Frobenius norm of J(i, j) without the gap letter, minus the average-product
correction. A mutation's effect is an exact difference of free energies.

With --json, the result has machine, layer, positions, letters and the files that were written.

mininet analyse runs/protein --contacts contacts.csv --couplings couplings.npy
mininet analyse runs/protein --mutations effects.csv --data msa=wild-type.fasta
"""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import mininet
from mininet import InputError, _cli


def _analyse(flags: argparse.Namespace) -> dict[str, Any]:
    from mininet.tools.analysis import write_analysis

    kinds = ("mutations", "contacts", "couplings")
    if not (files := {x: Path(getattr(flags, x)) for x in kinds if getattr(flags, x) is not None}):
        raise InputError("no output is asked for. Add --contacts, --couplings or --mutations.")
    checkpoint = mininet.Checkpoint(flags.checkpoint)
    data = _cli.given_rows(checkpoint, flags)
    if data and flags.sequence:
        raise InputError("--sequence and --data both give sequences to mutate. Keep one.")
    if (data or flags.sequence) and "mutations" not in files:
        remedy = "Add that, or for the training rows write --data NAME.train=PATH."
        raise InputError(f"the given sequences are read only for --mutations. {remedy}")
    _cli.apply_flags(checkpoint, flags)
    if flags.sequence:
        data = {checkpoint.analyse(machine=flags.machine)._layer: flags.sequence}
    found = checkpoint.analyse(data, machine=flags.machine, device=flags.device, quiet=flags.quiet)
    result = write_analysis(found, files)
    _cli.warn_of_unread_splits(checkpoint, flags)
    for kind, out in () if flags.quiet else files.items():
        whose = " of the training file's first sequence" * (kind == "mutations" and not data)
        print(f"Wrote the {kind}{whose} to {out}.", file=sys.stderr)
    return result


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _cli.parser_for("analyse", __doc__)
    _cli.add_checkpoint(parser)
    add = parser.add_argument
    add(
        "--contacts",
        metavar="FILE.csv",
        help="write a contact score for each pair of positions, best first, as i,j,score",
    )
    add(
        "--couplings",
        metavar="FILE",
        help="write the couplings in the zero-sum gauge: to .npy or .h5 as [positions, letters, "
        "positions, letters], or to .csv as i,j,a,b,coupling",
    )
    why = (
        "write the effect of every single mutation, gaps included, as "
        "name,position,original,mutant,effect; it mutates the sequences of --data NAME=PATH "
        "or --sequence, or else the first training sequence"
    )
    add("--mutations", metavar="FILE.csv", help=why)
    why = "an aligned sequence to mutate; if it starts with a gap, write --sequence=-ACD"
    add("--sequence", action="append", default=[], metavar="LETTERS", help=why)
    _cli.add_machine_flag(parser)
    return _cli.run(parser, _analyse, arguments)


if __name__ == "__main__":
    sys.exit(main())
