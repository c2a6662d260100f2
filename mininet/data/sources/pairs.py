"""Masks, and the checks of a data block against the one that it is `paired_with`."""

import math
import re
from collections.abc import Callable, Mapping
from pathlib import PurePosixPath

from mininet.compiler import Shape
from mininet.data.readers.images import colours
from mininet.data.rows import Rows
from mininet.data.transforms import stored_shape
from mininet.errors import InputError, Say
from mininet.schema import LayerGraph, pb
from mininet.schema.graph import class_axis


def is_mask(graph: LayerGraph, data: pb.Data) -> bool:
    """Return whether the block's image files would hold a class number for each pixel."""
    if data.classes:
        return len(data.shape) > 1
    if math.prod(data.shape[:-2]) > 1 or colours(data) in ("RGB", "BGR"):
        return False
    layers = graph.layers.values()
    labels = [x.input[1:] for x in layers if class_axis(x) is not None]
    return [data.name] in [*labels, *(x.input[:1] for x in layers if x.HasField("one_hot"))]


def check(
    data: pb.Data, sources: Mapping[str, Rows], shape_of: Callable[[str], Shape], warn: Say
) -> None:
    """Refuse a pair that cannot be cropped alike, or whose files are not in the same order."""
    own, other = sources[data.name], sources[data.paired_with]
    sides = stored_shape(data, shape_of(data.name))[-2:]
    other_sides = other.shape[-2:] if len(other.shape) > 2 else shape_of(data.paired_with)[-2:]
    if data.crop and sides != other_sides:
        both = f'"{data.name}" is {list(sides)} and "{data.paired_with}" is {list(other_sides)}'
        raise InputError(f"{both}, so they cannot be cropped alike. Give both one `shape`.")
    if "1" in (own.name(0), other.name(0)):  # their rows are only numbered
        return
    names = [[rows.name(row) for row in range(len(rows))] for rows in (own, other)]
    stems = [[str(PurePosixPath(x).with_suffix("")) for x in each] for each in names]
    shared = not set(stems[0]).isdisjoint(stems[1])
    for first, second, *pair in zip(*names, *stems, strict=False):
        if pair[0] != pair[1] if shared else not _look_alike(*pair):
            problem = f"{first} of {own.label} would be paired with {second} of {other.label}."
            remedy = "Files are paired in the order of their names, so name them alike."
            if shared:
                raise InputError(f"{problem} {remedy}")
            return warn(f"{problem} {remedy}")


def _look_alike(first: str, second: str) -> bool:
    """Return whether two names may be one example's, as "img_07" and "mask_7" may."""
    numbers = [[x.lstrip("0") for x in re.findall(r"\d+", name)] for name in (first, second)]
    return first in second or second in first or numbers[0] == numbers[1]
