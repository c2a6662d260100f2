"""Writes a layer's output for each input row, in the order of the rows.

--data NAME=PATH gives new rows in place of a split. Only the data blocks that the layer depends on
need them. --data PATH gives the same table or folder to all those blocks.

An .h5 output has one dataset, named after the layer. A .png output is a grid of images.

For scores at each pixel, --out FOLDER writes one PNG mask for each row into a new or empty folder.
Each is named after its image file, or else numbered from 0, and has the size of the layer. Its
pixels are class numbers in PASCAL VOC's palette, or in 16-bit grey for over 255 classes. A layer
with one channel gives class 1 where it is above 0, or after a sigmoid, above 0.5. With --labels, a
.png output has all the masks as one grid, and a .npy output as an array.

A .csv output has no header unless you use --keep. Text in it is quoted. Text that a spreadsheet
would run as a formula gets a leading apostrophe, as in '=1+1, which mininet removes again when it
reads the file. The file starts with a byte-order mark if a class name or a kept cell is not ASCII.
A spreadsheet may still show a label such as 007 or 3-4 as a number or a date, unless you import
the column as text.

With --json, the result has layer, rows and out.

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
    _cli.add_checkpoint(parser)
    add = parser.add_argument
    add(
        "--layer",
        required=True,
        metavar="NAME",
        help="the layer whose output to write, or one of its other outputs, such as h.free_energy",
    )
    why = (
        "a .npy, .h5, .csv, .png or .fasta file, a deepnet data set (.pbtxt), or a folder for "
        "segmentation masks"
    )
    add("--out", required=True, metavar="FILE", help=why)
    why = "the split to read if there is no --data: train, validation or test (the default)"
    add("--split", help=why)
    add(
        "--labels",
        action="store_true",
        help="write the class with the highest score: its name if the labels are text, and "
        "otherwise its number",
    )
    why = (
        "first let a Boltzmann machine infer this input, or only the values that the file "
        "MASK marks; NAME=nan infers the NaNs"
    )
    add("--missing", action="append", default=[], metavar="NAME[=MASK]", help=why)
    why = (
        "write the values in the original units of this data block, by undoing its scaling "
        "and standardising"
    )
    add("--units-of", metavar="DATA", help=why)
    why = (
        "copy this column of the input table to the output, before the predictions, and add a "
        'header line; "name" copies the name of each sequence or image file; may be repeated'
    )
    add("--keep", action="append", default=[], metavar="COLUMN", help=why)
    _cli.add_machine_flag(parser)
    return _cli.run(parser, _predict, arguments)


if __name__ == "__main__":
    sys.exit(main())
