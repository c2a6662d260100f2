"""Writes data/*-scenes.npz: pictures of three shipped digits each, with a class for every pixel."""

import gzip
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

DATA = Path(__file__).resolve().parents[1] / "data"
SIDE, DIGITS, BACKGROUND, EDGE = 56, 3, 10, 255
ROWS = {"train": 1500, "test": 200}


def scenes(split: str) -> tuple[NDArray[Any], NDArray[Any]]:
    images, labels = (
        np.frombuffer(gzip.decompress((DATA / f"{split}-{kind}.gz").read_bytes()), "u1")[header:]
        for kind, header in [("images", 16), ("labels", 8)]
    )
    draw, shape = np.random.default_rng(0), (ROWS[split], SIDE, SIDE)
    pictures, masks = np.zeros(shape, "u1"), np.full(shape, BACKGROUND, "u1")
    digits = zip(images.reshape(-1, 28, 28) // 17 * 17, labels, strict=True)  # 16 greys pack well
    for picture, mask in zip(pictures, masks, strict=True):
        for corner in draw.permutation(4)[:DIGITS]:
            digit, label = next(digits)
            top, left = np.array(divmod(corner, 2)) * 20 + draw.integers(9, size=2)
            window = np.s_[top : top + 28, left : left + 28]
            on_top = digit > picture[window]
            mask[window][on_top] = np.where(digit < 85, EDGE, label)[on_top]
            picture[window][on_top] = digit[on_top]
    return pictures[:, None], masks


if __name__ == "__main__":
    for name in ROWS:
        image, mask = scenes(name)
        np.savez_compressed(DATA / f"{name}-scenes.npz", image=image, mask=mask)
