"""Writes a layer's values: one row out for each row in, in order.

mininet predict runs/dbm/last.h5 --layer logits --data pixels=new.npy --out scores.npy
mininet predict runs/houses --layer price --data new.csv --keep id --units-of y --out prices.csv
"""

import argparse
import sys
from collections.abc import Sequence
from typing import Any

import mininet
from mininet import _cli


def _predict(flags: argparse.Namespace) -> dict[str, Any]:
    checkpoint = mininet.Checkpoint(flags.checkpoint)
    tables = list(filter(_cli.is_table_flag, flags.data))
    flags.data = [x for x in flags.data if x not in tables]
    data, missing = _cli.given_rows(checkpoint, flags), _cli.missing_flags(flags)
    _cli.apply_flags(checkpoint, flags)
    if tables[1:]:
        raise mininet.InputError("--data gives two tables. Keep one, or give a glob of both.")
    for table in tables:
        data = checkpoint._for_each_input(flags.layer, table, missing, flags.machine) | data
    rows = checkpoint.predict_to(
        flags.out,
        flags.layer,
        data,
        split=flags.split,
        labels=flags.labels,
        missing=missing,
        units_of=flags.units_of,
        machine=flags.machine,
        keep=flags.keep,
        device=flags.device,
        quiet=flags.quiet,
    )
    _cli.warn_of_unread_splits(checkpoint, flags)
    if not flags.quiet:
        print(f"Wrote {rows:,} rows to {flags.out}.", file=sys.stderr)
    return {"layer": flags.layer, "rows": rows, "out": flags.out}


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _cli.parser_for("predict", __doc__)
    add = parser.add_argument
    add("checkpoint", metavar="CKPT", help="an .h5 file, or a run's folder")
    add("--layer", required=True, metavar="NAME", help="a layer, or layer.output")
    why = "a .npy, .h5, .csv, .png or .fasta file, deepnet's .pbtxt, or a folder for masks"
    add("--out", required=True, metavar="FILE", help=why)
    why = "without --data, whose rows to read: train, validation or test (the default)"
    add("--split", help=why)
    add("--labels", action="store_true", help="write the class with the highest value")
    why = 'infer this input, or the cells that a mask marks; the mask "nan" marks its NaNs'
    add("--missing", action="append", default=[], metavar="NAME[=MASK]", help=why)
    why = "undo this data block's scaling and standardising, as for a predicted target"
    add("--units-of", metavar="DATA", help=why)
    why = 'copy this column of the table, or the "name" of each sequence or image, under a header'
    add("--keep", action="append", default=[], metavar="COLUMN", help=why)
    _cli.add_machine_flag(parser)
    return _cli.run(parser, _predict, arguments)


if __name__ == "__main__":
    sys.exit(main())
