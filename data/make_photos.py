"""Writes some of the bundled digits as PNG files, for trying the recipes on a folder of images.

    python data/make_photos.py

photos/ gets 500 training digits, in a subfolder for each class. new/ gets 100 test digits, whose
file names end with the true class. It needs Pillow, from the `images` extra.
"""

import gzip
import sys
from pathlib import Path

import numpy as np
from PIL import Image

NAMES = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]


def write(split: str, count: int, pattern: str) -> None:
    images, labels = (
        gzip.decompress(Path(__file__).with_name(f"{split}-{kind}.gz").read_bytes())
        for kind in ("images", "labels")
    )
    pixels = np.frombuffer(images, np.uint8, offset=16).reshape(-1, 28, 28)
    for n, label in enumerate(labels[8 : 8 + count]):
        path = Path(pattern.format(n=n, name=NAMES[label]))
        path.parent.mkdir(parents=True, exist_ok=True)
        Image.fromarray(pixels[n]).save(path)


if __name__ == "__main__":
    for folder in ("photos", "new"):
        if Path(folder).exists():
            sys.exit(f"{folder}/ exists already. Move it, or run this in another folder.")
    write("train", 500, "photos/{name}/{n}.png")
    write("test", 100, "new/{n}-{name}.png")
    print("Wrote 500 images to photos/ and 100 to new/.")
