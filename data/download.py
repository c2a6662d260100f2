"""Fetches a full data set into data/<name>, checks it, and leaves files that mininet reads.

python data/download.py mnist
python data/download.py cifar-10 --source ~/Downloads
"""

import argparse
import gzip
import hashlib
import http.client
import io
import sys
import tarfile
import urllib.request
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from tqdm import tqdm

from mininet import RunError
from mininet.files import atomically

MAX_BYTES = 256 << 20  # of any one file, packed or unpacked


def unpack_cifar(folder: Path) -> None:
    """To .npy: images of [3, 32, 32] bytes, and labels."""
    splits = {"train": [f"data_batch_{n}" for n in range(1, 6)], "test": ["test_batch"]}
    with tarfile.open(folder / "cifar-10-binary.tar.gz") as archive:
        files = {m.name: file.read() for m in archive if (file := archive.extractfile(m))}
    for split, names in splits.items():
        content = b"".join(files[f"cifar-10-batches-bin/{name}.bin"] for name in names)
        records = np.frombuffer(content, np.uint8).reshape(-1, 1 + 3 * 32 * 32)
        arrays = {"labels": records[:, 0], "images": records[:, 1:].reshape(-1, 3, 32, 32)}
        for kind, array in arrays.items():
            with atomically(folder / f"{split}-{kind}.npy") as path, path.open("wb") as out:
                np.save(out, array)


@dataclass(frozen=True)
class DataSet:
    credit: str
    sources: list[str]
    # MD5 by file name. That of an IDX file is of its content, since mirrors pack them differently.
    checksums: dict[str, str]
    unpack: Callable[[Path], None] = lambda folder: None


DATA_SETS = {
    "mnist": DataSet(
        "MNIST, by Yann LeCun, Corinna Cortes and Christopher Burges (CC BY-SA 3.0)",
        [
            "https://ossci-datasets.s3.amazonaws.com/mnist",
            "https://storage.googleapis.com/cvdf-datasets/mnist",
        ],
        {
            "train-images-idx3-ubyte.gz": "6bbc9ace898e44ae57da46a324031adb",
            "train-labels-idx1-ubyte.gz": "a25bea736e30d166cdddb491f175f624",
            "t10k-images-idx3-ubyte.gz": "2646ac647ad5339dbf082846283269ea",
            "t10k-labels-idx1-ubyte.gz": "27ae3e4e09519cfbb04c329615203637",
        },
    ),
    "fashion-mnist": DataSet(
        "Fashion-MNIST, by Han Xiao, Kashif Rasul and Roland Vollgraf of Zalando (MIT licence)",
        [
            "https://raw.githubusercontent.com/zalandoresearch/fashion-mnist/master/data/fashion",
            "http://fashion-mnist.s3-website.eu-central-1.amazonaws.com",
        ],
        {
            "train-images-idx3-ubyte.gz": "f4a8712d7a061bf5bd6d2ca38dc4d50a",
            "train-labels-idx1-ubyte.gz": "9018921c3c673c538a1fc5bad174d6f9",
            "t10k-images-idx3-ubyte.gz": "8181f5470baa50b63fa0f6fddb340f0a",
            "t10k-labels-idx1-ubyte.gz": "15d484375f8d13e6eb1aabb0c3f46965",
        },
    ),
    "cifar-10": DataSet(
        "CIFAR-10, by Alex Krizhevsky, Vinod Nair and Geoffrey Hinton",
        ["https://www.cs.toronto.edu/~kriz"],
        {"cifar-10-binary.tar.gz": "c32a1d4ab5d03f1284b67883e8d87530"},
        unpack_cifar,
    ),
}


def is_sound(name: str, content: bytes, checksum: str) -> bool:
    try:
        if not name.endswith(".tar.gz"):
            content = gzip.GzipFile(fileobj=io.BytesIO(content)).read(MAX_BYTES)
    except (OSError, EOFError, zlib.error):
        return False
    return hashlib.md5(content, usedforsecurity=False).hexdigest() == checksum


def fetch(source: str, name: str) -> bytes:
    if not source.startswith(("http://", "https://")):
        path = Path(source, name)
        if not path.exists() and path.with_suffix("").is_file():  # browsers unpack what they save
            return gzip.compress(path.with_suffix("").read_bytes(), compresslevel=1)
        return path.read_bytes()
    content = bytearray()
    with (
        urllib.request.urlopen(f"{source.rstrip('/')}/{name}", timeout=60) as response,
        tqdm(desc=name, total=response.length, unit="B", unit_scale=True, disable=None) as bar,
    ):
        while len(content) <= MAX_BYTES and (piece := response.read(1 << 16)):
            content += piece
            bar.update(len(piece))
    return bytes(content)


def obtain(path: Path, checksum: str, sources: Sequence[str]) -> None:
    if path.is_file() and is_sound(path.name, path.read_bytes(), checksum):
        return
    for source in sources:
        try:
            content = fetch(source, path.name)
        except (OSError, http.client.HTTPException) as error:
            print(f"{path.name} from {source}: {error}", file=sys.stderr)
            continue
        if is_sound(path.name, content, checksum):
            with atomically(path) as partial:
                partial.write_bytes(content)
            return
        print(f"{path.name} from {source}: the checksum is wrong", file=sys.stderr)
    raise RunError(f"could not get {path.name}. Save it in a folder, and pass that as --source.")


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("name", choices=DATA_SETS)
    parser.add_argument("--source", metavar="URL|FOLDER", help="where the original files are")
    parser.add_argument("--out", type=Path, metavar="DIR", help="default: data/<name>")
    flags = parser.parse_args(arguments)
    data_set = DATA_SETS[flags.name]
    folder = flags.out or Path(__file__).resolve().parent / flags.name
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, checksum in data_set.checksums.items():
            obtain(folder / name, checksum, [flags.source] if flags.source else data_set.sources)
        data_set.unpack(folder)
    except (RunError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    print(f"{folder} holds {data_set.credit}.", file=sys.stderr)
    return 0


if __name__ == "__main__":
    sys.exit(main())
