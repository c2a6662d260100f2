"""Images as rows: one file, several, or a folder with a subfolder for each class."""

import math
import os
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from mininet.compiler import Array, Shape
from mininet.data.readers import image_files, labels, pixels
from mininet.data.readers.host_cache import SequentialSource
from mininet.data.readers.request import Request
from mininet.data.rows import InMemory, Rows
from mininet.errors import InputError, listed, shown, unreadable
from mininet.schema import pb

SUFFIXES = {f".{suffix}" for each in image_files.SUFFIXES.values() for suffix in each.split()}
_JUNK = ("thumbs.db", "desktop.ini", "__macosx", "icon\r")
_CHANNELS = {"RGB": 3, "BGR": 3, "GREY": 1}


def colours(settings: pb.Data) -> str:
    """Return the name of the channels that the block asks for, or "" for the files' own."""
    return pb.Data.Colours.Name(settings.colours) if settings.HasField("colours") else ""


def is_image(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES


def is_junk(name: str) -> bool:
    """Return whether a file is hidden, or was left behind by a file manager or an archiver."""
    return name.startswith(".") or name.lower() in _JUNK


def read_folder(request: Request) -> Rows:
    files = list(files_under(request.path))
    paths = [path for path in files if is_image(path)]
    if not paths:
        remedy = f'To read other files, name one, or give a glob such as "{request.label}/*.npy".'
        raise request.error(f"is a folder with no images. {remedy}")
    if others := [str(path.relative_to(request.path)) for path in files if not is_image(path)]:
        count = f"{len(others):,} file{'s' * (len(others) > 1)}"
        request.warn(f"{request.label}: skipped {count} not named as images: {listed(others, 3)}.")
    loose = [path for path in paths if path.parent == request.path]
    if request.settings.classes and not request.is_mask and 0 < len(loose) < len(paths):
        raise InputError(f"{shown(loose[0])} has no class. Move it into its class's folder.")
    # A folder with no folders in it is one class, as when a glob names each class's folder.
    top = request.path.parent if loose else request.path
    return read_images(request, paths, [path.relative_to(top).parts[0] for path in paths])


def read_images(request: Request, paths: list[Path], classes: Sequence[str]) -> Rows:
    """Read images as [channels, height, width] rows, or their labels if `classes` is set."""
    settings = request.settings
    if settings.row_axis:
        raise request.error("holds images, each of which is a row. Remove `row_axis`.")
    if settings.channels_last:
        raise request.error("holds images, which are read channels first. Remove `channels_last`.")
    if request.is_mask:
        return _named(_read_masks(request, paths), paths)
    if settings.classes:
        names = np.repeat(np.array(classes, object), rows_per_file(paths))
        return request.arranged(InMemory(request.label, names))
    with _pages(paths[0], shown(paths[0])) as pages:
        first = pages[0].decode()
    own = pixels.white_of(first), shown(paths[0])
    if (earlier := request.known.whites.setdefault(settings.scale, own))[0] != own[0]:
        request.warn(_other_white(*own, *earlier))
    shape, resize = _row_shape(request, first)
    count = len(paths) * rows_per_file(paths)
    if count > len(paths):
        request.check_unpacked(count * math.prod(pixels.shape_of(first)))
    pieces = _rows(request, paths, first, shape, resize)
    source = SequentialSource(request.label, pieces, (count, *shape))
    return _named(_kept(request, source, paths, (shape, resize, colours(settings))), paths)


def _kept(request: Request, source: SequentialSource, paths: list[Path], options: Any) -> Rows:
    files = [request.path, *paths] if request.path.exists() else paths
    return request.host.keep(source, files, (*options, request.array))


def _named(rows: Rows, paths: list[Path]) -> Rows:
    """Give the rows their files' names, if each row is a file."""
    if len(rows) == len(paths):
        top = Path(os.path.commonpath([paths[0].parent, *{path.parent for path in paths}]))
        rows.name = lambda row: paths[row].relative_to(top).as_posix()  # type: ignore[method-assign]
        rows.place = lambda row: f"{shown(paths[row])}, row {row}"  # type: ignore[method-assign]
    return rows


def _read_masks(request: Request, paths: list[Path]) -> Rows:
    """Read images whose pixels are class numbers, as rows of [height, width]."""
    stated, every = tuple(request.settings.shape)[-2:], _decoded(request, paths)
    # Values that are to be scaled or thresholded are brightnesses, and not a palette's indices.
    as_grey = bool(request.settings.scale != 1 or request.settings.binarise)
    first = pixels.mask_of(*next(every), stated, as_grey)
    count = len(paths) * rows_per_file(paths)
    if count > len(paths):
        request.check_unpacked(count * first.size)

    def masks() -> Iterator[Array]:
        yield first[None]
        for label, page in every:
            if (mask := pixels.mask_of(label, page, stated, as_grey)).shape != first.shape:
                problem = f"{label} is {list(mask.shape)}, but other masks are {list(first.shape)}."
                raise InputError(f"{problem} Set `shape: {list(first.shape)}` to resize them all.")
            if mask.dtype != first.dtype:
                raise mixed_depths(label, "the first mask")
            yield mask[None]

    with closing(every):
        source = SequentialSource(request.label, masks(), (count, *first.shape))
        return _kept(request, source, paths, ("masks", stated, as_grey))


def rows_per_file(paths: list[Path]) -> int:
    """A file by itself gives a row for each page. Among others, it must be one example."""
    if len(paths) > 1:
        return 1
    with _pages(paths[0], shown(paths[0])) as pages:
        return len(pages)


def mixed_depths(first: str, second: str) -> InputError:
    problem = f"{first} and {second} differ in their bit depth."
    return InputError(f"{problem} Convert them to one depth.")


def _other_white(white: float, label: str, earlier: float, earlier_label: str) -> str:
    problem = f"{label} has white at {white:,}, but {earlier_label} at {earlier:,}."
    return f"{problem} Values are read as stored, so save them on one scale."


def files_under(folder: Path, above: tuple[Path, ...] = ()) -> Iterator[Path]:
    """Yield the files under a folder in natural order, following links unless they loop."""
    if (real := folder.resolve()) in above:
        return
    try:
        entries = sorted(os.scandir(folder), key=lambda entry: labels.natural(entry.name))
    except OSError as error:
        raise InputError(unreadable(folder, error)) from None
    for entry in entries:
        if not is_junk(entry.name):
            path = Path(entry)
            yield from files_under(path, (*above, real)) if entry.is_dir() else [path]


@contextmanager
def _pages(path: Path, label: str) -> Iterator[list[image_files.Page]]:
    try:
        with path.open("rb") as file, image_files.pages(file, label) as pages:
            yield pages
    except OSError as error:
        raise InputError(unreadable(path, error)) from None


def _row_shape(request: Request, first: Any) -> tuple[Shape, bool]:
    """Return the shape of a row, and whether the model states it, so that images are resized."""
    own, named = pixels.shape_of(first), colours(request.settings)
    wanted = tuple(request.settings.shape) or request.known.shape
    wanted = (1, *wanted) if len(wanted) == 2 else wanted
    if len(wanted) != 3 or wanted[0] not in (*pixels.MODES, own[0]):
        return (_CHANNELS.get(named, own[0]), *own[1:]), False
    if named and wanted[0] != _CHANNELS[named]:
        problem = f"cannot be read as {named} into rows of {list(wanted)}."
        raise request.error(f"{problem} Change `colours` or `shape`.")
    return wanted, bool(request.settings.shape)


def _rows(
    request: Request, paths: list[Path], first: Any, shape: Shape, resize: bool
) -> Iterator[Array]:
    named, dtype, whites = colours(request.settings), pixels.type_of(first), set[float]()
    for label, page in _decoded(request, paths):
        _check_shape(label, page, shape, resize, converted=resize or bool(named))
        row = pixels.row_of(page, shape)
        if row.dtype != dtype:
            exact = np.array_equal(row.astype(dtype), row, equal_nan=True)
            if np.uint8 in (row.dtype, dtype) or not exact:
                raise mixed_depths(label, "the first image")
        if (white := pixels.white_of(page)) not in whites and len(whites) == 1:
            request.warn(_other_white(white, label, min(whites), "the first image"))
        whites.add(white)
        yield row.astype(dtype, copy=False)[None, :: -1 if named == "BGR" else 1]


def _decoded(request: Request, paths: list[Path]) -> Generator[tuple[str, Any], None, None]:
    stretched, here = False, f"{Path.cwd()}{os.sep}"
    for path in paths:
        label = str(path).removeprefix(here)  # `shown` would take a tenth of a small image's time
        with _pages(path, label) as pages:
            white = pages[0].stretched_from
            if len(pages) > 1 < len(paths):
                problem = f"{label} has {len(pages):,} pages or frames, but is one example here."
                remedy = "Save each as a file. A file that is named by itself gives a row for each."
                raise InputError(f"{problem} {remedy}")
            if white and not stretched:
                stretched, problem = True, f"{label} runs from 0 to {white}"
                remedy = "To keep the stored numbers, save it with a maxval of 255."
                request.warn(f"{problem}, and is read from 0 to 255. {remedy}")
            for number, page in enumerate(pages, 1):
                yield f"{label}, page {number}" if len(pages) > 1 else label, page.decode()


def _check_shape(label: str, page: Any, shape: Shape, resize: bool, converted: bool) -> None:
    own, channels = pixels.shape_of(page), shape[0]
    if not pixels.converts(page, channels):
        problem = f"{label} has {own[0]} channels, which cannot be converted to {channels}."
        raise InputError(f"{problem} Save all the images with the channels that the model reads.")
    colour = not converted and channels == 1 < own[0] and pixels.has_colour(page)
    if colour or (not resize and own[1:] != shape[1:]):
        found = [3 if colour else channels, *own[1:]]
        problem = f"{label} is {found}, but other images are {list(shape)}."
        raise InputError(f"{problem} Set `shape: {found}`, say, to convert them all.")
