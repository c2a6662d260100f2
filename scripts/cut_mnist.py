"""Cuts the digits in data/ from full MNIST: the first 10,000 for training and 2,000 for testing.

python data/download.py mnist && python scripts/cut_mnist.py data/mnist
"""

import argparse
import gzip
import struct
import sys
from pathlib import Path

import numpy as np

from mininet import InputError
from mininet.data.readers import read_array

CUTS = {
    "train-images.gz": ("train-images-idx3-ubyte.gz", 10_000),
    "train-labels.gz": ("train-labels-idx1-ubyte.gz", 10_000),
    "test-images.gz": ("t10k-images-idx3-ubyte.gz", 2_000),
    "test-labels.gz": ("t10k-labels-idx1-ubyte.gz", 2_000),
}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("mnist", type=Path, help="the folder of MNIST's four .gz files")
    parser.add_argument("--out", type=Path, default=Path(__file__).resolve().parents[1] / "data")
    flags = parser.parse_args()
    for name, (source, count) in CUTS.items():
        try:
            rows = read_array(flags.mnist / source)[:count]
        except InputError as error:
            sys.exit(f"error: {error}")
        header = struct.pack(f">xxBB{rows.ndim}I", 0x08, rows.ndim, *rows.shape)
        (flags.out / name).write_bytes(gzip.compress(header + rows.tobytes(), mtime=0))
    labels = {x: read_array(flags.out / f"{x}-labels.gz") for x in ("train", "test")}
    np.savez_compressed(
        flags.out / "zeros-and-ones.npz", train=labels["train"] < 2, test=labels["test"] < 2
    )


if __name__ == "__main__":
    main()
