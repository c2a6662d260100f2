"""Decodes the pages of an image file, upright and with all their bits.

Pillow cuts most deep images to 8 bits or rescales them, so other libraries decode those.
"""

import io
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, BinaryIO, NamedTuple

import numpy as np

from mininet.compiler import Array
from mininet.errors import InputError, cause_of, import_extra

SUFFIXES = {"PNG": "png", "JPEG": "jpg jpeg jfif", "BMP": "bmp", "GIF": "gif", "WEBP": "webp"}
SUFFIXES |= {"TIFF": "tif tiff", "PPM": "pbm pgm ppm pnm"}
_TIFF = (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+")
_MOST_PAGE_BYTES = 1 << 30  # Pillow has a limit of its own
_ORIENTATION = 0x0112  # the tag, in EXIF and in TIFF


class Planes(NamedTuple):
    """A page that Pillow cannot hold: it has over 8 bits, a sign, or channels other than RGB."""

    colours: Array  # [height, width, channels], as stored
    alpha: Array | None  # [height, width, 1]
    white: float  # also the alpha of an opaque pixel


class Page(NamedTuple):
    """A page that is yet to be decoded."""

    decode: Callable[[], Any]  # gives a Pillow image of 8 bits, or Planes
    stretched_from: int = 0  # its stored white, if decoding raises that to 255


@contextmanager
def pages(file: BinaryIO, label: str) -> Iterator[list[Page]]:
    """Yield a file's pages or frames. Any error in decoding them is blamed on the file."""
    pillow, start = _library("PIL.Image", label), file.read(32)
    file.seek(0)
    try:
        if start.startswith(_TIFF):
            with _library("tifffile", label).TiffFile(file) as tiff:
                yield _tiff_pages(pillow, tiff, file, label)
            return
        with pillow.open(file, formats=list(SUFFIXES)) as image:
            # The further frames of a camera's JPEG are previews and gain maps.
            count = 1 if image.format == "MPO" else getattr(image, "n_frames", 1)
            if is_deep_png(start):
                if count > 1:
                    raise InputError(f"{label} is a 16-bit animation. Save it as TIFF.")
                yield [Page(partial(_deep_png, image, file, label))]
            elif image.format == "PPM":
                yield [_netpbm_page(image, file, label)]
            else:
                yield [Page(partial(_frame, image, number)) for number in range(count)]
    except InputError:
        raise
    except Exception as error:  # each decoder has its own error types
        unknown = isinstance(error, pillow.UnidentifiedImageError)
        cause = "its format is unknown" if unknown else cause_of(error)
        raise InputError(f"{label} is not a valid image ({cause}). Replace it.") from None


def is_deep_png(start: bytes) -> bool:
    return start.startswith(b"\x89PNG") and start[24:25] == b"\x10"  # the header's bit depth


def _library(module: str, label: str) -> Any:
    return import_extra(module, "images", f"reading {label}")


def _frame(image: Any, number: int) -> Any:
    from PIL import ImageOps

    if number != image.tell():
        image.seek(number)
    return ImageOps.exif_transpose(image)


def _planes(samples: Array, white: float, has_alpha: bool, orientation: int = 1) -> Planes:
    samples = np.atleast_3d(samples)
    if orientation in (5, 6, 7, 8):
        samples = samples.swapaxes(0, 1)
    samples = samples[:: -1 if orientation in (3, 4, 7, 8) else 1]
    samples = samples[:, :: -1 if orientation in (2, 3, 6, 7) else 1]
    if has_alpha:
        return Planes(samples[..., :-1], samples[..., -1:], white)
    return Planes(samples, None, white)


def _deep_png(image: Any, file: BinaryIO, label: str) -> Planes:
    orientation = image.getexif().get(_ORIENTATION, 1)
    if image.mode.startswith("I") and "transparency" not in image.info:  # Pillow holds plain grey
        return _planes(np.asarray(image).astype(np.uint16), 65535, False, orientation)
    file.seek(0)
    samples = np.atleast_3d(_library("imagecodecs", label).png_decode(file.read()))
    return _planes(samples, 65535, samples.shape[2] in (2, 4), orientation)


def _netpbm_page(image: Any, file: BinaryIO, label: str) -> Page:
    if image.mode == "F":
        return Page(lambda: _planes(np.asarray(image), 1, False))
    decoder, _, offset, arguments = image.tile[0]
    white = 65535 if image.mode == "I" else 255
    if decoder != "raw" and image.mode != "1":
        white = arguments[-1]  # the header's maxval
    values = image.width * image.height * len(image.getbands())
    size = -(-image.width // 8) * image.height if image.mode == "1" else values << (white > 255)
    file.seek(offset + (0 if decoder == "ppm_plain" else size))
    if re.search(rb"^[^#\n]*P[1-6]\s", file.read(), re.MULTILINE):
        raise InputError(f"{label} holds several images. Save each in a file, or all as TIFF.")
    if white <= 255:
        return Page(partial(_frame, image, 0), white % 255)

    def decode() -> Planes:
        # netpbmfile stumbles over some comments, so it gets the header as Pillow read it.
        file.seek(0)
        header = b"%s %d %d %d\n" % (file.read(2), image.width, image.height, white)
        file.seek(offset)
        samples = _library("netpbmfile", label).imread(io.BytesIO(header + file.read()))
        return _planes(samples.reshape(image.height, image.width, -1), white, False)

    return Page(decode)


def _tiff_pages(pillow: Any, tiff: Any, file: BinaryIO, label: str) -> list[Page]:
    stored = list(tiff.pages)
    file.seek(tiff.pages.next_page_offset)
    if any(file.read(tiff.tiff.offsetsize)):  # tifffile stops at a broken link, and only logs it
        raise ValueError(f"the pages after page {len(stored)} are lost")
    is_stack = len(stored) == 1 and (tiff.is_imagej or tiff.is_shaped)
    if any(x.imagedepth > 1 for x in stored) or (is_stack and tiff.series[0].size > stored[0].size):
        raise InputError(f"{label} has several images in one page. Save each as a page.")
    opened: list[Any] = []

    def decode(number: int) -> Any:
        if not _suits_pillow(stored[number]):
            return _tiff_page(pillow, stored[number], label)
        # Given a path instead of a file, Pillow would map it, and scramble a turned page.
        opened[:] = opened or [pillow.open(file, formats=["TIFF"])]
        return _frame(opened[0], number)

    full = [number for number, x in enumerate(stored) if not x.is_reduced]  # not thumbnails
    return [Page(partial(decode, number)) for number in full or range(len(stored))]


def _suits_pillow(page: Any) -> bool:
    """Return whether the page has 8 bits at most, and an unusual colour space or a plain layout."""
    if np.max(page.bitspersample) > 8 or page.sampleformat != 1:
        return False
    plain = page.planarconfig == 1 and page.samplesperpixel > 2 and not _has_bands(page)
    return bool(plain or page.samplesperpixel == 1 or page.photometric not in (1, 2))


def _has_bands(page: Any) -> bool:
    """Return whether the page has channels beyond grey or RGB and one of alpha."""
    extra = page.samplesperpixel - (3 if page.photometric == 2 else 1)
    return bool(extra > 1 or 0 in page.extrasamples)  # 0 is "unspecified"


def _tiff_page(pillow: Any, page: Any, label: str) -> Any:
    if page.photometric not in (0, 1, 2) or page.dtype is None or page.dtype.kind not in "iuf":
        raise InputError(f"{label} has over 8 bits, and is neither grey nor RGB. Convert it.")
    if page.nbytes > _MOST_PAGE_BYTES:
        raise InputError(f"{label} has a page of over 1G. Cut it into tiles, each in a file.")
    samples = page.asarray(squeeze=False).transpose(1, 2, 3, 0, 4)[0]
    samples = samples.reshape(*samples.shape[:2], -1)
    kind, bits = samples.dtype.kind, page.bitspersample
    white = 1 if kind == "f" else 2 ** (bits - (kind == "i")) - 1
    has_alpha = samples.shape[2] in (2, 4) and not _has_bands(page)
    found = _planes(samples, white, has_alpha, page.tags.valueof(_ORIENTATION, 1))
    if page.photometric == 0 and kind == "u":  # 0 is white
        found = found._replace(colours=white - found.colours)
    premultiplied = 1 in page.extrasamples
    if white == 255 and not _has_bands(page):
        samples = np.dstack([x for x in found[:2] if x is not None])
        mode = ("L" if found.colours.shape[2] == 1 else "RGB") + "A" * has_alpha
        stored_mode = mode.replace("A", "a") if premultiplied else mode
        return pillow.frombytes(stored_mode, samples.shape[1::-1], samples.tobytes()).convert(mode)
    if premultiplied and found.alpha is not None:
        colours = found.colours / np.where(found.alpha, found.alpha / white, 1)
        found = found._replace(colours=colours.astype(np.result_type(samples, np.float32)))
    return found
