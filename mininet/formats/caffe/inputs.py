"""Caffe's data layers and inputs, as data blocks."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from mininet.formats.blocks import Block
from mininet.formats.caffe.source import Net, Source
from mininet.schema import pb


def declared(net: Net, root: Block) -> None:
    """Add the inputs that a net declares with `input`, outside any layer."""
    names, sizes = root.input, root.input_dim
    old_style = [sizes[n : n + 4] for n in range(0, len(sizes), 4)]
    shapes = [x.dim for x in root.input_shape] or old_style
    if len(shapes) != len(names) or len(sizes) % 4 or (sizes and root.input_shape):
        raise root.refusal("input", "give each input one input_shape, or else four input_dim.")
    made = [_shaped(net, root, "input", *each) for each in zip(names, shapes, strict=True)]
    net.name_tops(root, "input", made, [])


def _shaped(net: Net, block: Block, field: str, name: str, shape: list[int]) -> str:
    if not 0 < min(shape, default=0) <= max(shape) < 2**31:
        raise block.refusal(field, f'"{name}" has the shape {shape[:8]}. Give sizes from 1 up.')
    data = net.draft.add_data(name, block.where(field))
    data.shape.extend(shape[1:] or [1])
    net.channels[data.name] = data.shape[0]
    _set_batch(net, block, field, shape[0], shuffle=False)
    return data.name


def _set_batch(net: Net, block: Block, field: str, size: int, shuffle: bool) -> None:
    solver = pb.Solver(batch_size=size, shuffle=shuffle)
    if net.solver.ByteSize() and net.solver != solver:
        problem = "this input differs from an earlier one in its batch size or its shuffling."
        raise block.refusal(field, f"{problem} All are read in step, so make them alike.")
    net.solver.CopyFrom(solver)
    net.draft.settings["solver", "batch_size"] = block.where(field)


def _input(it: Source) -> list[str]:
    return _all_shaped(it, [each.dim for each in it.block.input_param.shape])


def _dummy(it: Source) -> list[str]:
    """Translate DummyData to shapes only. `bench` makes up its rows, or --data gives them."""
    given = it.block.dummy_data_param
    given.skip("data_filler")
    old = zip(given.num, given.channels, given.height, given.width, strict=False)
    return _all_shaped(it, [each.dim for each in given.shape] or list(map(list, old)))


def _memory(it: Source) -> list[str]:
    given = it.block.memory_data_param
    rows = given.batch_size
    made = _all_shaped(it, [[rows, given.channels, given.height, given.width], [rows]])
    _transform(it, it.net.draft.data[made[0]], it.block.transform_param)
    return made


def _all_shaped(it: Source, shapes: list[list[int]]) -> list[str]:
    it.takes(0)
    tops = it.block.top
    shapes = shapes * len(tops) if len(shapes) == 1 else shapes
    if len(shapes) != len(tops):
        raise it.block.refusal("top", f'give layer "{it.name}" one shape, or one for each top.')
    return [_shaped(it.net, it.block, "top", *each) for each in zip(tops, shapes, strict=True)]


def _python(it: Source) -> list[str]:
    """Translate a data layer to blocks without files. Its code is never run."""
    if it.bottoms:
        problem = f'`type: Python` is not supported, so layer "{it.name}" cannot run.'
        raise it.block.refusal("type", f"{problem} Remove it: only a data layer can be replaced.")
    given, tops = it.block.python_param, it.block.top
    blocks = [it.net.draft.add_data(top, it.block.where("top")) for top in tops]
    if not it.net.solver.ByteSize():
        _set_batch(it.net, it.block, "top", 1, shuffle=True)
    if it.net.training and blocks:
        flags = " ".join(f"--data {x.name}=PATH" for x in blocks)
        note = f"the Python layer is not run. Give what it would yield with {flags}."
        if mean := re.search(r"""['"]mean['"]:\s*[(\[]([-\d., ]{1,99})[)\]]""", given.param_str):
            block, numbers = f"--set data.{blocks[0].name}", mean[1].replace(" ", "").strip(",")
            note += f" For image files, add {block}.colours=BGR {block}.mean=[{numbers}]."
        it.block.remark("type", f"{note} A batch is one row unless --batch-size is given.")
    given.skip()
    return [x.name for x in blocks]


def _hdf5(it: Source) -> list[str]:
    given = it.block.hdf5_data_param
    return [x.name for x in _from_files(it, given, it.block.top, given.shuffle)]


def _database(it: Source) -> list[str]:
    given = it.block.data_param
    given.skip("backend")  # the reader detects it from the content
    return _images_and_labels(it, given, _from_files(it, given, ["data", "label"], shuffle=False))


def _image_list(it: Source) -> list[str]:
    given = it.block.image_data_param
    if bool(given.new_height) != bool(given.new_width):
        field = "new_height" if given.new_height else "new_width"
        raise given.refusal(field, "new_height and new_width go together. Set both, or neither.")
    pixels = f"data/{_root_folder(it, given)}" if given.root_folder else "data"
    blocks = _from_files(it, given, [pixels, "label"], given.shuffle)
    for data in blocks[:1]:
        data.colours = pb.Data.BGR if given.is_color else pb.Data.GREY
        if given.new_height:
            data.shape.extend([3 if given.is_color else 1, given.new_height, given.new_width])
    return _images_and_labels(it, given, blocks)


def _root_folder(it: Source, given: Block) -> str:
    """Return the images' folder as seen from the list's, which is how a model of ours names it."""
    source, root = (
        it.net.paths.find(x, given.file_path) for x in (given.source, given.root_folder)
    )
    with suppress(ValueError):  # Windows has no relative path to another drive
        root = Path(os.path.relpath(root, source.parent))
    return root.as_posix()


def _from_files(it: Source, given: Block, arrays: list[str], shuffle: bool) -> list[pb.Data]:
    it.takes(0)
    path = it.net.paths.find(given.source, given.file_path)
    tops = it.block.top[: len(arrays)]
    blocks = [it.net.draft.add_data(top, given.where("source")) for top in tops]
    for data, array in zip(blocks, arrays, strict=False):
        if given.source:
            data.train = f"{path}::/{array}"
    _set_batch(it.net, given, "batch_size", given.batch_size, shuffle)
    return blocks


def _images_and_labels(it: Source, given: Block, blocks: list[pb.Data]) -> list[str]:
    it.net.single_labels.update(data.name for data in blocks[1:])
    for data in blocks[:1]:
        _transform(it, data, it.block.transform_param)
        _transform(it, data, given)  # old files put the same fields here
    return [data.name for data in blocks]


def _transform(it: Source, data: pb.Data, given: Block) -> None:
    if given.has("scale"):
        data.scale = given.scale
    if given.mean_file:
        data.mean_file = str(it.net.paths.find(given.mean_file, given.file_path))
    if given.has("mean_value"):
        data.mean.extend(given.mean_value)
    if given.crop_size:
        data.crop[:] = [given.crop_size]
    if given.mirror:
        data.mirror = True


LAYERS: dict[str, Callable[[Source], str | list[str]]] = {
    "Input": _input,
    "DummyData": _dummy,
    "MemoryData": _memory,
    "Python": _python,
    "HDF5Data": _hdf5,
    "Data": _database,
    "ImageData": _image_list,
}
