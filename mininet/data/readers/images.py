"""A folder of images, with a subfolder for each class. It gives the pixels or the labels."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from mininet.compiler import Array, Shape
from mininet.data.readers import labels
from mininet.data.readers.host_cache import SequentialSource
from mininet.data.readers.request import Request
from mininet.data.rows import InMemory, Rows
from mininet.errors import InputError, import_extra, listed, shown, unreadable

_FORMATS = {"PNG": "png", "JPEG": "jpg jpeg jfif", "BMP": "bmp", "GIF": "gif", "WEBP": "webp"}
_FORMATS |= {"TIFF": "tif tiff", "PPM": "pbm pgm ppm pnm"}
_SUFFIXES = {f".{suffix}" for suffixes in _FORMATS.values() for suffix in suffixes.split()}
_JUNK = ("thumbs.db", "desktop.ini", "__macosx", "icon\r")
_MODES = {1: "L", 2: "LA", 3: "RGB", 4: "RGBA"}  # by the number of channels


def is_image(path: Path) -> bool:
    return path.suffix.lower() in _SUFFIXES


def is_junk(name: str) -> bool:
    """Return whether a file is hidden, or was left behind by a file manager or an archiver."""
    return name.startswith(".") or name.lower() in _JUNK


def read_folder(request: Request) -> Rows:
    files = list(_files(request.path, ()))
    paths = [path for path in files if is_image(path)]
    if not paths:
        remedy = f'To read other files, name one, or give a glob such as "{request.label}/*.npy".'
        raise request.error(f"is a folder with no images. {remedy}")
    if others := [str(path.relative_to(request.path)) for path in files if not is_image(path)]:
        count = f"{len(others):,} file{'s' * (len(others) > 1)}"
        request.warn(f"{request.label}: skipped {count} not named as images: {listed(others, 3)}.")
    loose = [path for path in paths if path.parent == request.path]
    if request.settings.classes and 0 < len(loose) < len(paths):
        raise InputError(f"{shown(loose[0])} has no class. Move it into its class's folder.")
    # A folder with no folders in it is one class, as when a glob names each class's folder.
    top = request.path.parent if loose else request.path
    return read_images(request, paths, [path.relative_to(top).parts[0] for path in paths])


def read_images(request: Request, paths: list[Path], classes: list[str]) -> Rows:
    """Read images as [channels, height, width] rows, or their labels if `classes` is set."""
    settings = request.settings
    if settings.row_axis:
        raise request.error("holds images, each of which is a row. Remove `row_axis`.")
    if settings.classes:
        return request.arranged(InMemory(request.label, np.array(classes, object)))
    pillow = import_extra("PIL.Image", "images", f"reading {request.label}")
    with _opened(pillow, paths[0]) as first:
        shape, resize = _row_shape(request, first)
        deep = _is_deep(first)
    pieces = (_pixels(pillow, path, shape, resize, deep)[None] for path in paths)
    source = SequentialSource(request.label, pieces, (len(paths), *shape))
    files = [request.path, *paths] if request.path.is_dir() else paths
    return request.host.keep(source, files, (shape, resize))


def _files(folder: Path, above: tuple[Path, ...]) -> Iterator[Path]:
    """Yield the files under a folder in natural order, following links unless they loop."""
    if (real := folder.resolve()) in above:
        return
    try:
        entries = sorted(os.scandir(folder), key=lambda entry: labels.natural(entry.name))
    except OSError as error:
        raise InputError(unreadable(folder, error)) from None
    for entry in entries:
        if not is_junk(entry.name):
            yield from _files(Path(entry), (*above, real)) if entry.is_dir() else [Path(entry)]


def _row_shape(request: Request, first: Any) -> tuple[Shape, bool]:
    """Return the shape of a row, and whether the model states it, so that images are resized."""
    wanted = tuple(request.settings.shape) or request.known.shape
    wanted = (1, *wanted) if len(wanted) == 2 else wanted
    if len(wanted) == 3 and wanted[0] in _MODES:
        return wanted, bool(request.settings.shape)
    grey = _is_deep(first) or first.mode in ("1", "L", "LA")
    return (1 if grey else 3, first.height, first.width), False


def _is_deep(image: Any) -> bool:
    """Return whether the image has over 8 bits per value, which Pillow would clip at 255."""
    return bool(image.mode.startswith(("I", "F")))


@contextmanager
def _opened(pillow: Any, path: Path) -> Iterator[Any]:
    from PIL import ImageOps

    try:
        with pillow.open(path, formats=list(_FORMATS)) as image:
            yield ImageOps.exif_transpose(image)
    except InputError:
        raise
    except Exception as error:  # each of Pillow's decoders has its own error types
        raise InputError(f"{shown(path)} is not a sound image ({error}). Replace it.") from None


def _pixels(pillow: Any, path: Path, shape: Shape, resize: bool, deep: bool) -> Array:
    channels, height, width = shape
    with _opened(pillow, path) as image:
        if _is_deep(image) != deep:
            problem = f"{shown(path)} and the first image differ in their bits a pixel."
            raise InputError(f"{problem} Convert them to one depth.")
        if not resize:
            colour = channels == 1 and not deep and np.ptp(image.convert("RGB"), axis=2).any()
            if colour or image.size != (width, height):
                found = [3 if colour else channels, image.height, image.width]
                problem = f"{shown(path)} is {found}, but other images are {list(shape)}."
                raise InputError(f"{problem} Set `shape: {found}`, say, to convert them all.")
        if channels % 2 and ("A" in image.getbands() or "transparency" in image.info) and not deep:
            background = pillow.new("RGBA", image.size, "white")
            image = pillow.alpha_composite(background, image.convert("RGBA"))
        image = image.convert("F" if deep else _MODES[channels])
        image = image.resize((width, height), pillow.Resampling.BILINEAR)
        return np.broadcast_to(np.atleast_3d(np.asarray(image)).transpose(2, 0, 1), shape)
