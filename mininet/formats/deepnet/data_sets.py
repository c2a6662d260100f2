"""Reads deepnet's data set files as data blocks, and writes one for the next model to read."""

import math
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from google.protobuf import text_format

from mininet.data import readers
from mininet.errors import InputError, shown, suggest
from mininet.files import atomically, unwritable
from mininet.formats.blocks import Block
from mininet.formats.deepnet.graph import Graph, Node, opened
from mininet.schema import SPLITS, pb, safe_name
from mininet.schema.deepnet_pb2 import MESSAGES


def of_operation(train: Block, graph: Graph) -> Block:
    if not train.data_proto:
        raise train.refusal("", "there is no data_proto. Add one, or put the train file first.")
    path = graph.paths.find(joined(train.data_proto_prefix, train.data_proto), train.file_path)
    with train.blaming("data_proto", "If it has moved, pass --remap OLD=NEW."):
        found = opened("Dataset", path)
    model, places = graph.draft.model, graph.draft.settings
    model.gpu_cache, model.main_memory = found.gpu_memory, found.main_memory
    places["gpu_cache",] = found.where("gpu_memory")
    places["main_memory",] = found.where("main_memory")
    found.skip("name", "prefix")
    for entry in found.data:
        entry.skip_unless_read()
    return found


def joined(prefix: str, path: str) -> str:
    return os.path.join(prefix, path)  # noqa: PTH118


def read_into(graph: Graph, data_set: Block | None, node: Node, name: str) -> None:
    """Make the layer's data block. `name` must already be reserved."""
    data, activation = pb.Data(name=name), node.hyper.activation
    graph.draft.data[name] = data
    entries = dict(_entries(data_set, node.block.data_field)) if data_set else {}
    node.block.data_field.skip(*SPLITS)
    widths = set(map(_width, entries.values()))
    if activation == "SOFTMAX" and widths <= {1}:
        data.classes = node.units
    else:
        data.shape.append(node.units)
    if activation == "REPLICATED_SOFTMAX" and node.hyper.adaptive_prior > 0:
        data.row_sum = node.hyper.adaptive_prior
    normalised = node.hyper.normalize and not activation.endswith("SOFTMAX")
    if normalised and not entries:
        data.standardise = True

    for split, entry in entries.items():
        assert data_set
        _add_split(graph, data, split, entry, data_set.prefix)
        if normalised:
            _add_statistics(graph, data, entry, data_set.prefix)


def with_precision(graph: Graph, node: Node) -> str:
    """Return the name of an input's value, after scaling by its `precision` if it has one."""
    if not (node.hyper.activation == "LINEAR" and node.param("precision")):
        return node.name
    layer = graph.draft.add(f"{node.name[:80]}-precision", [node.name], node.block.where())
    weight = graph.bias(node, "precision", f"{layer.name}/weight")
    weight.ClearField("solver")
    weight.ClearField("rate_factor")
    weight.frozen = True
    layer.scale.MergeFrom(pb.Scale(weight=weight, use_bias=False))
    return layer.name


def _entries(data_set: Block, field: Block) -> Iterator[tuple[str, Block]]:
    entries = {entry.message.name: entry for entry in reversed(data_set.data)}
    for split in (x for x in SPLITS if getattr(field, x)):
        if (name := getattr(field, split)) not in entries:
            problem = f'{shown(data_set.file_path)} has no data "{name}".'
            raise field.refusal(split, f"{problem} {suggest(name, entries)}")
        entries[name].skip("name", "num_labels", "sparse", "stats_file", "key")
        yield split, entries[name]


def _width(entry: Block) -> int:
    return int(math.prod(entry.dimensions) * (1 if entry.sparse else entry.num_labels))


def _add_split(graph: Graph, data: pb.Data, split: str, entry: Block, prefix: str) -> None:
    """Point a split at an entry's file. As in deepnet, rows beyond `size` are left out."""
    path = graph.paths.find(joined(prefix, entry.file_pattern), entry.file_path)
    location = f"{path}::/{entry.key}" if entry.key and path.suffix == ".mat" else str(path)
    setattr(data, split, location)
    graph.draft.fields[data.name, split] = entry.where("file_pattern")
    size, shape = entry.size, None
    with suppress(InputError):  # the error comes again if the file is needed
        shape = readers.shape_of(location)
    if shape and shape[0] == 1 < size and _width(entry) == 1:
        data.row_axis, shape = -1, shape[::-1]
    if shape and 0 < size < shape[0]:
        unused = f"the rest of the {shape[0]:,} rows are not used"
        entry.remark("size", f"size is {size:,}, so {unused}.")
        counts = graph.draft.model.rows
        setattr(counts, f"{split}_count", min(size, getattr(counts, f"{split}_count") or size))
    elif shape and size > shape[0]:
        entry.remark("size", f"size is {size:,}, but there are {shape[0]:,} rows; using those.")
    if split == "train" and (train := graph.train) and graph.draft.model.solver.steps:
        rows = min(size, shape[0]) if shape else size
        if train.get_last_piece and not train.randomize and rows % max(train.batchsize, 1):
            raise train.unsupported("get_last_piece", "Batches are always full. Remove it.")


def _add_statistics(graph: Graph, data: pb.Data, entry: Block, prefix: str) -> None:
    if not entry.stats_file:
        problem = f'"{data.name}" has `normalize`, so this needs a stats_file.'
        raise entry.refusal("", f"{problem} Add one.")
    path = graph.paths.find(joined(prefix, entry.stats_file), entry.file_path)
    if data.mean_file not in ("", f"{path}::/mean"):
        raise entry.unsupported("stats_file", "Give all of a layer's splits the same one.")
    data.mean_file, data.deviation_file = f"{path}::/mean", f"{path}::/std"
    for field in ("mean_file", "deviation_file"):
        graph.draft.fields[data.name, field] = entry.where("stats_file")


def write(
    out: Path, layer: str, width: int, splits: Iterable[str], predict: Callable[[str, Path], int]
) -> int:
    """Write a layer's values as entries `<layer>_<split>`, keeping others. Return the row count."""
    existing = opened("Dataset", out).message if out.exists() else None
    data_set, total = existing or MESSAGES["Dataset"](name=out.parent.resolve().name), 0
    for split in splits:
        path = out.resolve().parent / split / f"{safe_name(layer)}-00001-of-00001.npy"
        if path.exists() and not any(x.file_pattern == str(path) for x in data_set.data):
            problem = f"{shown(path)} exists, and belongs to no entry of {shown(out)}."
            raise InputError(f"{problem} Remove it, or write to another folder.")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise unwritable(path, error) from error
        name, rows = f"{layer}_{split}", predict(split, path)
        entry = next((x for x in data_set.data if x.name == name), None) or data_set.data.add()
        fresh = type(entry)(name=name, file_pattern=str(path), size=rows, dimensions=[width])
        entry.CopyFrom(fresh)
        total += rows
    with atomically(out.resolve()) as partial:
        partial.write_text(text_format.MessageToString(data_set, as_utf8=True), "utf-8")
    return total
