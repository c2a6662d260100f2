"""Writes the example models and their data to a folder.

A file that exists already is kept, with a warning if it differs from the example.
With --json, the result has folder, written and kept.

mininet examples work && cd work && mininet train models/dbm.pbtxt
"""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from mininet import _cli
from mininet.errors import InputError, listed, log, shown
from mininet.files import atomically

_PACKAGE = Path(__file__).parent
_BUNDLED = ("models/**/*.pbtxt", "data/*.*")  # leaves out full data sets, in subfolders


def _write(flags: argparse.Namespace) -> dict[str, Any]:
    # A wheel has the examples inside the package, and a clone beside it.
    root = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
    folder, written, kept = Path(flags.folder), [], []
    for source in sorted(path for pattern in _BUNDLED for path in root.glob(pattern)):
        target, content = folder / source.relative_to(root), source.read_bytes()
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            if target.exists():
                kept += [shown(target)] * (target.read_bytes() != content)
                continue
        except OSError as error:
            problem = f"cannot write {shown(target)}: {error.strerror}."
            raise InputError(f"{problem} Choose another folder.") from None
        with atomically(target) as partial:
            partial.write_bytes(content)
        written.append(shown(target))
    if kept:
        log.warning(f"kept your own {listed(kept)}. To get the bundled ones, remove yours first.")
    if not flags.quiet:
        start = "mininet train models/dbm.pbtxt"
        print(f"Wrote {len(written)} files to {folder}. There, try: {start}", file=sys.stderr)
    return {"folder": str(folder), "written": written, "kept": kept}


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _cli.parser_for("examples", __doc__, model=False)
    parser.add_argument(
        "folder",
        metavar="DIR",
        help="the folder to write to, which is created if it does not exist",
    )
    return _cli.run(parser, _write, arguments)


if __name__ == "__main__":
    sys.exit(main())
