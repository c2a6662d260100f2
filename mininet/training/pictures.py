"""Rows as a grid of images, or of masks, in a PNG file."""

import math
import struct
import zlib

import numpy as np

from mininet.compiler import Array, Shape
from mininet.errors import InputError

_MOST_VALUES = 1 << 26  # the grid is put together in RAM
_GREY, _RGB, _PALETTE = 0, 2, 3  # PNG's colour types


def image_shape(name: str, rows: int, shape: Shape) -> Shape:
    """Return a row's shape as [channels, height, width]. A flat row is taken as a square image."""
    size = math.prod(shape)
    shape = (math.isqrt(size),) * 2 if len(shape) < 2 and math.isqrt(size) ** 2 == size else shape
    if len(shape) not in (2, 3) or (1, *shape)[-3] not in (1, 3):
        remedy = "Give its data a `shape` of [height, width] or [3, height, width], or write .npy."
        raise InputError(f'"{name}" is {list(shape)}, which is not an image. {remedy}')
    if rows * size > _MOST_VALUES:
        raise InputError(f"a PNG takes {_MOST_VALUES // size:,} such rows at most. Write .npy.")
    return (1, *shape)[-3:]


def png_grid(images: Array) -> bytes:
    """Encode images as one PNG grid. Black to white is 0 to 1, or their range if they exceed it."""
    low, high = images.min(), images.max()
    low, high = (0, 1) if low >= 0 and high <= 1.001 else (low, high)
    scaled = np.nan_to_num((images - low) / ((high - low) or 1)).clip(0, 1)
    grid = _grid(np.round(scaled * 255).astype(np.uint8), 128)
    return _png(grid, _GREY if images.shape[1] == 1 else _RGB)


def png_masks(masks: Array, classes: int) -> bytes:
    """Encode masks as one PNG grid whose pixels are the class numbers, in colour if they fit."""
    if classes > 255:
        return _png(_grid(masks[:, None].astype(">u2"), 65535), _GREY)
    # As in PASCAL VOC's masks, a number's bits are dealt to the channels, from their highest down.
    bits = np.arange(256)[:, None] >> np.arange(9) & 1
    palette = ([128, 64, 32] @ bits.reshape(256, 3, 3)).astype(np.uint8)
    return _png(_grid(masks[:, None].astype(np.uint8), 255), _PALETTE, b"PLTE" + palette.tobytes())


def _grid(images: Array, border: int) -> Array:
    count, channels, height, width = images.shape
    across = math.isqrt(count - 1) + 1
    down = -(-count // across)
    tiles = np.full((down * across, channels, height + 1, width + 1), border, images.dtype)
    tiles[:count, :, :-1, :-1] = images
    grid = tiles.reshape(down, across, *tiles.shape[1:]).transpose(0, 3, 1, 4, 2)
    return grid.reshape(down * (height + 1), across * (width + 1), channels)[:-1, :-1]


def _png(grid: Array, colour_type: int, *more: bytes) -> bytes:
    lines = np.ascontiguousarray(grid).reshape(len(grid), -1).view(np.uint8)
    lines = np.pad(lines, [(0, 0), (1, 0)])  # a zero says "unfiltered"
    header = struct.pack(">IIBB3x", grid.shape[1], len(grid), 8 * grid.itemsize, colour_type)
    chunks = [b"IHDR" + header, *more, b"IDAT" + zlib.compress(lines.tobytes()), b"IEND"]
    framed = (struct.pack(f">I{len(x)}sI", len(x) - 4, x, zlib.crc32(x)) for x in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)
