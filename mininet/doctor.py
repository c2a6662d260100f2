"""Tests each device, prints versions, and says how to fix any problem.

It runs a matrix product, an FFT and a convolution on the CPU, and a matrix product and each
convolution algorithm on every CUDA and OpenCL device, and checks the results. It also prints the
CPU's compiler, vector instructions, threads and kernel cache. On Linux, it names the driver for any
GPU that lacks one.

The exit status is 1 if a check fails, if a driver is broken, or if an NVIDIA card cannot be used or
lacks a library. With --json, the result has ok, versions, devices and notes.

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
