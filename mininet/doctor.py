"""Tries each device, reports versions, and says how to mend what is missing.

mininet doctor
"""

import argparse
import sys
from collections.abc import Sequence
from typing import Any

from mininet import _cli


def _doctor(flags: argparse.Namespace) -> dict[str, Any]:
    from mininet.tools import checkup

    found = checkup.examine()
    if not flags.json:
        print(*checkup.report(found), sep="\n")
    return found


def main(arguments: Sequence[str] | None = None) -> int:
    return _cli.run(_cli.parser_for("doctor", __doc__, model=False), _doctor, arguments)


if __name__ == "__main__":
    sys.exit(main())
