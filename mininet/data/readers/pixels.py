"""Converts a decoded page to a row of [channels, height, width]."""

from typing import Any

import numpy as np

from mininet.compiler import Array, DType, Shape
from mininet.data.readers.image_files import Planes
from mininet.errors import InputError

MODES = {1: "L", 2: "LA", 3: "RGB", 4: "RGBA"}  # by the number of channels
_LUMA = np.array([[299], [587], [114]])  # in thousandths, as Pillow has it


def shape_of(page: Any) -> Shape:
    """Return the shape of the page's row where the model asks for none."""
    if isinstance(page, Planes):
        return (page.colours.shape[2], *page.colours.shape[:2])
    return (1 if page.mode in ("1", "L", "LA") else 3, page.height, page.width)


def white_of(page: Any) -> float:
    return page.white if isinstance(page, Planes) else 255


def type_of(page: Any) -> DType:
    """Return a type that holds all the page's values: bytes, or floats that are wide enough."""
    if not isinstance(page, Planes) or page.colours.dtype == np.uint8:
        return np.dtype(np.uint8)
    return np.result_type(page.colours.dtype, np.float32)


def has_colour(page: Any) -> bool:
    values = page.colours if isinstance(page, Planes) else np.asarray(page.convert("RGB"))
    return values.shape[2] > 1 and bool((values != values[..., :1]).any())


def converts(page: Any, channels: int) -> bool:
    own = shape_of(page)[0]
    return channels == own or (own in (1, 3) and channels in MODES)


def row_of(page: Any, shape: Shape) -> Array:
    """Convert and resize a page. If the row has no alpha, transparency is laid over white."""
    from PIL import Image

    channels, height, width = shape
    if isinstance(page, Planes):
        planes = _converted(page, channels).transpose(2, 0, 1)
        row = np.stack([_resized(x, height, width, type_of(page)) for x in planes])
        return (row.round() if type_of(page) == np.uint8 else row).astype(type_of(page))
    if channels % 2 and ("A" in page.getbands() or "transparency" in page.info):
        page = Image.alpha_composite(Image.new("RGBA", page.size, "white"), page.convert("RGBA"))
    page = page.convert(MODES[channels]).resize((width, height), Image.Resampling.BILINEAR)
    return np.atleast_3d(np.asarray(page)).transpose(2, 0, 1)


def mask_of(label: str, page: Any, sides: Shape, as_grey: bool) -> Array:
    """Return a page's class numbers. Resizing to `sides` takes the nearest, and never blends."""
    if isinstance(page, Planes):
        numbers = page.colours
    else:
        numbers = np.atleast_3d(np.asarray(page.convert("L") if as_grey else page))
    if numbers.shape[2] > 2 and (numbers[..., :3] != numbers[..., :1]).any():
        remedy = "Save it with a palette, or in grey with each pixel's class number."
        raise InputError(
            f"{label} is a mask in colour, but a mask must hold class numbers. {remedy}"
        )
    numbers = numbers[..., 0].astype(np.uint8 if numbers.dtype == bool else numbers.dtype)
    for axis, side in enumerate(sides if len(sides) == 2 else ()):
        numbers = numbers.take((2 * np.arange(side) + 1) * numbers.shape[axis] // (2 * side), axis)
    return numbers


def _converted(page: Planes, channels: int) -> Array:
    colours, alpha, white = page
    keeps_alpha = channels != colours.shape[2] and channels % 2 == 0
    if alpha is not None and not keeps_alpha:
        colours = colours * (alpha / white) + (white - alpha.astype(float))
    if colours.shape[2] == 3 > channels:
        colours = colours @ _LUMA.astype(float) / 1000 if has_colour(page) else colours[..., :1]
    colours = np.broadcast_to(colours, (*colours.shape[:2], channels - keeps_alpha))
    if not keeps_alpha:
        return colours
    return np.dstack([colours, np.full(colours.shape[:2], white) if alpha is None else alpha])


def _resized(plane: Array, height: int, width: int, dtype: DType) -> Array:
    from PIL import Image

    if plane.shape == (height, width):
        return plane
    # Pillow resizes in float32, in which a large offset would swamp the differences.
    offset = float(plane.min()) if dtype == np.float64 else 0.0
    image = Image.fromarray((plane - offset).astype(np.float32))
    resized: Array = np.asarray(image.resize((width, height), Image.Resampling.BILINEAR), float)
    return resized + offset
