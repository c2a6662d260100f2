"""Writes each pixel's most likely class as an image: a PNG for each row, or one for them all."""

import math
from collections.abc import Generator
from contextlib import closing
from pathlib import Path, PurePosixPath

import numpy as np

from mininet.checkpoints.guard import check_destination
from mininet.checkpoints.running import scores_axis
from mininet.compiler import Array
from mininet.data.readers.images import is_image
from mininet.data.rows import Rows
from mininet.errors import InputError, shown
from mininet.files import atomically, unwritable
from mininet.runtime import CheckedModel
from mininet.training.pictures import image_shape, png_masks


def wants_masks(path: Path, model: CheckedModel, layer: str, labels: bool) -> bool:
    """Return whether the output is for masks: a folder, or a PNG of labels."""
    if path.suffix.lower() == ".png":
        return labels
    axis, shape = scores_axis(model, layer), model.shape_net.values[layer].shape
    return len(shape) == 4 and (path.is_dir() or not path.suffix) and bool(axis or shape[1] == 1)


class MaskFiles:
    """`source` has the rows that the layer reads. If they are files, masks take their names."""

    def __init__(
        self, path: Path, model: CheckedModel, inputs: list[Path], layer: str, source: Rows
    ) -> None:
        shape, self._axis = model.shape_net.values[layer].shape, scores_axis(model, layer)
        if len(shape) != 4 or not (self._axis or shape[1] == 1):
            raise InputError(
                "labels cannot be written as an image. Write .csv, or leave out --labels."
            )
        self._classes = shape[self._axis] if self._axis else 2
        if self._classes >= 2**16:
            raise InputError(f'"{layer}" has more classes than a PNG can number. Write .npy.')
        own = model.graph.layers.get(layer)
        self._threshold = 0.5 if own and own.activation == own.SIGMOID else 0
        self._path, self._names = path, list[str]()
        if path.suffix.lower() == ".png":
            check_destination(path, [*inputs, *model.spec.files()])
            image_shape(layer, len(source), (1, 1, math.prod(shape) // shape[self._axis or 1]))
        else:
            self._names = _file_names(source)
            _check_folder(path)

    def write(self, batches: Generator[Array, None, None]) -> int:
        """Write the masks of these scores, and return their number."""
        with closing(batches):
            masks = (mask for scores in batches for mask in self._classes_of(scores))
            if not self._names:
                with atomically(self._path.resolve()) as path:
                    path.write_bytes(png_masks(every := np.array(list(masks)), self._classes))
                return len(every)
            for name, mask in zip(self._names, masks, strict=True):
                try:
                    (path := self._path / name).parent.mkdir(parents=True, exist_ok=True)
                    path.write_bytes(png_masks(mask[None], self._classes))
                except OSError as error:
                    raise unwritable(path, error) from error
        return len(self._names)

    def _classes_of(self, scores: Array) -> Array:
        found: Array = scores.argmax(self._axis) if self._axis else scores[:, 0] > self._threshold
        return found


def _file_names(source: Rows) -> list[str]:
    """Name masks after their images, or else by their rows' numbers, counting from 0."""
    if not is_image(Path(source.name(0))):
        return [f"{row:0{len(str(len(source) - 1))}}.png" for row in range(len(source))]
    given = [PurePosixPath(source.name(row)) for row in range(len(source))]
    for names in ([str(x.with_suffix(".png")) for x in given], [f"{x}.png" for x in given]):
        if len({name.lower() for name in names}) == len(names):
            return names
    return [f"{row}-{x.stem}.png" for row, x in enumerate(given)]


def _check_folder(path: Path) -> None:
    """Refuse a folder that has files, which may be the images themselves or their true masks."""
    if not path.exists():
        check_destination(path, [])
    elif not path.is_dir() or any(path.iterdir()):
        raise InputError(f"{shown(path)} is not an empty folder. Name a new one for the masks.")
