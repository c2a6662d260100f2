"""Makes up tags for the digits in data/, as the text of models/multimodal_dbm.pbtxt.

python scripts/make_tags.py
"""

import argparse
import gzip
from pathlib import Path

import numpy as np

from mininet.compiler.ops import Array
from mininet.compiler.random import site_key, uniform_array
from mininet.data.readers import read_array

DATA = Path(__file__).resolve().parents[1] / "data"
NAMES = [
    *("zero nought cero", "one eins uno", "two zwei dos", "three drei tres", "four vier cuatro"),
    *("five fuenf cinco", "six sechs seis", "seven sieben siete", "eight acht ocho"),
    "nine neun nueve",
]
PROPERTIES = {"even": "02468", "odd": "13579", "prime": "2357", "looped": "0689", "angular": "147"}
STYLES = ["thin", "bold", "upright", "slanted"]
CHATTER = "digit number ink paper scan pen form post old grey photo maths count mark note page"
WORDS = [*" ".join(NAMES).split(), *PROPERTIES, *STYLES, *CHATTER.split()]
SHARES = {"names": 0.5, "properties": 0.15, "styles": 0.15, "chatter": 0.2}  # of a row's tags
LEAST_TAGS, MOST_TAGS, UNTAGGED, LABELLED_ROWS = 3, 10, 0.25, 1000


def word_odds(images: Array, digits: Array) -> Array:
    """Names and properties follow the label, and styles the picture's ink and slant."""
    places = np.arange(28) - 13.5
    ink = images.sum(axis=(1, 2), dtype=np.int64)
    slant = -np.einsum("nyx,y,x->n", images, places, places) / ink
    bold, slanted = ink > 26_000, slant > 7
    properties = [[str(digit) in own for own in PROPERTIES.values()] for digit in range(10)]
    chatter = 1 / np.arange(1, len(CHATTER.split()) + 1)
    kinds = [
        np.kron(np.eye(10), [6, 3, 1])[digits],
        np.array(properties)[digits],
        np.column_stack([~bold, bold, ~slanted, slanted]),
        np.tile(chatter, (len(digits), 1)),
    ]
    pairs = zip(kinds, SHARES.values(), strict=True)
    return np.hstack([x / x.sum(axis=1, keepdims=True) * share for x, share in pairs])


def tags(split: str) -> Array:
    images, digits = (read_array(DATA / f"{split}-{kind}.gz") for kind in ("images", "labels"))
    tagged, length, *draws = uniform_array(site_key(0, split), (len(digits), 2 + MOST_TAGS)).T
    lengths = (tagged > UNTAGGED) * (LEAST_TAGS + length * (MOST_TAGS - LEAST_TAGS + 1)).astype(int)
    edges = word_odds(images, digits).cumsum(axis=1)
    counts = np.zeros(edges.shape, np.uint8)
    for number, draw in enumerate(draws):
        counts[np.arange(len(counts)), (edges < draw[:, None]).sum(axis=1)] += number < lengths
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--out", type=Path, default=DATA)
    out, tagged = parser.parse_args().out, {}
    for split in ("train", "test"):
        counts = tags(split)
        lines = (",".join(map(str, row)) + "\n" for row in [WORDS, *counts])
        (out / f"{split}-tags.csv.gz").write_bytes(gzip.compress("".join(lines).encode(), mtime=0))
        tagged[split] = counts.any(axis=1)
    np.savez_compressed(out / "tagged-rows.npz", train=tagged["train"], test=tagged["test"])
    np.save(out / "labelled-rows.npy", np.arange(LABELLED_ROWS, dtype=np.int16))


if __name__ == "__main__":
    main()
