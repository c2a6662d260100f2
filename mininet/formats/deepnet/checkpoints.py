"""Reads starting values from deepnet's checkpoints, and writes `<name>_LAST` for later runs."""

import copy
import gzip
import math
import re
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from mininet.checkpoints.checkpoint import Saved
from mininet.checkpoints.weights import SKIP_ADVICE, Weights
from mininet.compiler import Array
from mininet.data.readers import read_array
from mininet.errors import InputError, RunError, Say, log, shown
from mininet.files import atomically, spare_name
from mininet.formats.blocks import MOST_BYTES, Block
from mininet.formats.deepnet.data_sets import joined
from mininet.formats.deepnet.graph import Graph, Link, Stored, opened
from mininet.formats.deepnet.machines import top_of
from mininet.layers.parameters import Parameter
from mininet.runtime import CheckedModel

_SOURCE_FIELDS = (
    *("pretrained_model", "pretrained_model_node1", "pretrained_model_node2"),
    *("transpose_pretrained", "mult_factor"),
)
_OUR_MARK = "mininet"  # in the gzip header, as the name of the file that was packed


def starting_weights(graph: Graph) -> list[Weights]:
    given: list[tuple[Stored, list[Path]]] = []
    for stored in graph.stored.values():
        param, prefix = stored.param, stored.owner.block.prefix or graph.root.prefix
        param.skip("mat", *_SOURCE_FIELDS)
        if param.message.mat:
            given.append((stored, []))
        elif param.initialization == "PRETRAINED":
            written = [joined(prefix, name) for name in param.pretrained_model]
            if not written:
                raise param.refusal("", "PRETRAINED needs a pretrained_model. Name one.")
            given.append((stored, [graph.paths.find(x, param.file_path) for x in written]))

    def load(model: CheckedModel, wanted: Mapping[str, Parameter]) -> dict[str, Array]:
        found, read = {}, cache(lambda path: opened("Model", path))
        for stored, sources in given:
            if not (slots := [slot for slot in stored.slots if slot in wanted]):
                continue
            with stored.param.blaming("pretrained_model" if sources else "mat"):
                arrays = [_from_source(stored, path, read) for path in sources]
                array = np.mean(arrays or [_matrix(stored.param.message, stored.shape)], 0, float)
            if not np.isfinite(array).all():
                raise stored.param.refusal("", "its values are not all finite. Take earlier ones.")
            array = (array.T if stored.transposed else array) * stored.factor
            for slot in slots:
                shape = wanted[slot].slot.shape
                if (array.shape[0], array.size) != (shape[0], math.prod(shape)):
                    problem = f"this gives {slot} as {list(array.shape)}, but it is {list(shape)}."
                    raise stored.param.refusal("", f"{problem} Make the sizes agree{SKIP_ADVICE}.")
                found[slot] = array.reshape(shape).astype(model.dtype)
        return found

    return [load] if given else []


def _matrix(param: Any, shape: tuple[int, int]) -> Array:
    sizes = [*param.dimensions, 1][:2] if param.dimensions else list(shape)
    if sizes != list(shape) or len(param.mat) != 4 * shape[0] * shape[1]:
        problem = f"the stored {param.name} has {len(param.mat) // 4:,} values, as {sizes}"
        raise InputError(f"{problem}, not {list(shape)}. Make the sizes agree.")
    return np.frombuffer(param.mat, "<f4").reshape(shape)


def _from_source(stored: Stored, path: Path, read: Callable[[Path], Block]) -> Array:
    param, owner = stored.param, stored.owner
    transposed = isinstance(owner, Link) and param.transpose_pretrained
    shape = stored.shape[::-1] if transposed else stored.shape
    name = param.name.removesuffix("_generative")
    if not path.exists():
        raise InputError(f"{shown(path)} does not exist. Train it first, or pass --remap OLD=NEW.")
    if path.suffix in (".npy", ".npz"):
        array = _from_numpy(path, name)
        if array.shape != shape and not (shape[1] == 1 and array.size == shape[0]):
            problem = f"{shown(path)} is {list(array.shape)}, but the {name} is {list(shape)}."
            raise InputError(f"{problem} Save it in that shape.")
        array = array.reshape(shape)
    elif isinstance(owner, Link):
        ends = [param.pretrained_model_node1 or owner.block.node1]
        ends += [param.pretrained_model_node2 or owner.block.node2]
        array = _of_edge(read(path), ends[:: -1 if transposed else 1], shape) * param.mult_factor
    else:
        layer, model = param.pretrained_model_node1 or owner.block.name, read(path)
        own = (x for each in model.message.layer if each.name == layer for x in each.param)
        if not (found := next((x for x in own if x.name == name and x.mat), None)):
            problem = f'{shown(path)} has no {name} for a layer "{layer}".'
            raise InputError(f"{problem} Name one of its layers with pretrained_model_node1.")
        array = _matrix(found, shape)
    return array.T if transposed else array


def _from_numpy(path: Path, name: str) -> Array:
    if path.suffix == ".npy":
        return read_array(path)
    if name not in ("bias", "precision"):
        raise InputError(f"statistics give a bias or a precision, not a {name}. Name a .npy file.")
    mean, spread = (read_array(f"{path}::/{key}") for key in ("mean", "std"))
    return np.where(spread, (mean if name == "bias" else 1) / np.where(spread, spread, 1), 0)


def _of_edge(model: Block, ends: list[str], shape: tuple[int, int]) -> Array:
    edges = {(edge.node1, edge.node2): edge for edge in model.message.edge}
    edge, transposed = edges.get((ends[0], ends[1])), False
    if edge and edge.tied and not any(x.mat for x in edge.param):
        transposed, edge = edge.tied_transpose, edges.get((edge.tied_to_node1, edge.tied_to_node2))
    for param in (x for x in (edge.param if edge else ()) if x.name == "weight" and x.mat):
        return _matrix(param, shape[::-1]).T if transposed else _matrix(param, shape)
    problem = f'{shown(model.file_path)} has no weight from "{ends[0]}" to "{ends[1]}".'
    remedy = "Check pretrained_model_node1, pretrained_model_node2 and transpose_pretrained."
    raise InputError(f"{problem} {remedy}")


def write(graph: Graph, train: Block, folder: Path, run: Path, say: Say) -> None:
    """Write the run's checkpoints in deepnet's format. A failure only warns: `run` has them too."""
    name = re.sub(r"[/\\\0]", "_", graph.root.name) or graph.draft.model.name
    name += "_rbm" * (graph.root.model_type == "DBN")
    selects = any(getattr(graph.hyper, f"select_model_using_{x}") for x in ("error", "acc", "map"))
    try:
        # Make parent folders only where the user works, not along an author's absolute path.
        folder.mkdir(parents=graph.paths.is_users(folder), exist_ok=True)
        for ours, theirs in [("last.h5", "LAST"), ("best.h5", "BEST")][: 1 + selects]:
            if (run / ours).exists():
                saved, operation = Saved(run / ours), copy.deepcopy(train.message)
                operation.current_step = graph.first_step + saved.record.step
                _write(folder / f"{name}_{theirs}", _filled(graph, saved, name))
                _write(folder / f"{name}_train_op_{theirs}", operation)
                say(f"For later files to name, it is also in {shown(folder / f'{name}_{theirs}')}.")
    except (OSError, RunError) as error:
        cause = getattr(error.__cause__ or error, "strerror", None) or error
        problem = f"cannot write {name}_LAST to {shown(folder)}: {cause}."
        remedy = "Run again with --resume and --remap OLD=NEW."
        train.remark("checkpoint_directory", f"{problem} {remedy}")


def _filled(graph: Graph, saved: Saved, name: str) -> Any:
    """Return the deepnet model with the saved parameters. For a DBN, return only its top."""
    model, (top, under) = copy.deepcopy(graph.root.message), top_of(graph)
    originals = [*graph.nodes.values(), *graph.links]
    copies = dict(zip(originals, [*model.layer, *model.edge], strict=True))
    for (owner, kind), stored in graph.stored.items():
        slots = saved.read({x: saved.shapes[x] for x in stored.slots if x in saved.shapes})
        array = np.mean(list(slots.values()), axis=0) / stored.factor
        param = next(x for x in copies[owner].param if x.name == kind)
        param.mat = (array.T if stored.transposed else array).astype("<f4").tobytes()
        param.dimensions[:] = stored.shape
    if graph.root.model_type != "DBN":
        return model
    for node in under.intersection(top):
        layer = copies[node]
        kept = [copy.deepcopy(x) for x in layer.param if x.name != "bias"]
        for param in kept:
            param.name = param.name.removesuffix("_generative")
        layer.is_input = True
        layer.ClearField("param")
        layer.param.extend(kept)
    parts = {"layer": [copies[x] for x in top], "edge": [x for x in model.edge if not x.directed]}
    return type(model)(name=name, model_type="DBM", hyperparams=model.hyperparams, **parts)


def _write(path: Path, message: Any) -> None:
    if message.ByteSize() > MOST_BYTES:
        raise RunError("it is over 2G, which is protobuf's limit")
    if path.exists() and not _is_ours(path):
        aside = path.rename(spare_name(path))
        log.warning(f"{shown(path)} was not mininet's, so it is kept as {aside.name}.")
    with (
        atomically(path) as partial,
        partial.open("wb") as raw,
        gzip.GzipFile(_OUR_MARK, "wb", 1, raw, mtime=0) as file,
    ):
        file.write(message.SerializeToString())


def _is_ours(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(64)[10:].startswith(_OUR_MARK.encode() + b"\0")
