"""The parameters and statistics that a run starts from: made on the host, alike for any device."""

import math
from collections.abc import Callable
from pathlib import Path

import numpy as np

from mininet.compiler import ops
from mininet.compiler.ops import Shape
from mininet.compiler.random import Array, gaussian_array, site_key, uniform_array
from mininet.data import transforms
from mininet.data.readers import read_array
from mininet.errors import InputError, log, shown, suggest
from mininet.layers.parameters import Distances, MatchData, MeanWords, Parameter
from mininet.schema.graph import is_loss
from mininet.schema.spec import split_array_name
from mininet.training.checkpoint import Saved
from mininet.training.setup import Setup

Statistics = dict[str, dict[str, Array]]  # by data block: its "mean" and "deviation"


def initial_slots(setup: Setup, weights: Path | None) -> dict[str, Array]:
    arrays, found = given_parameters(setup, weights), _statistics(setup)
    for each in setup.outline.parameters:
        if (name := ops.slot_name(each.slot)) not in arrays:
            arrays[name] = _start(setup, each, found).astype(setup.dtype)
    for name, own in found.items():
        arrays |= {ops.slot_name(slot): own[kind] for kind, slot in setup.statistics(name).items()}
    return arrays


def given_means(setup: Setup) -> dict[str, Array]:
    """Of the data blocks that state theirs, or name a file of it."""
    means = {}
    for name in setup.graph.data_read_by(setup.graph.layers):
        data, shape = setup.graph.data[name], setup.catalogue.shape(name)
        route = (*setup.graph.routes[name], "mean" if data.mean else "mean_file")
        with setup.spec.blaming(route):
            if data.mean:
                means[name] = transforms.given_mean("mean", np.array(data.mean), shape)
            if data.mean_file:
                array = read_array(data.mean_file, setup.catalogue.host, "mean")
                means[name] = transforms.given_mean(shown(data.mean_file), array, shape)
    return means


def _statistics(setup: Setup) -> Statistics:
    """From the first stage that reads the block: later stages inherit weights that expect them."""
    found = {name: {"mean": mean} for name, mean in given_means(setup).items()}
    for name in setup.graph.data_read_by(setup.graph.layers):
        data, shape = setup.graph.data[name], setup.catalogue.shape(name)
        if data.centre or data.standardise:
            stage = next((each for each in setup.stages if name in each.reads), setup.stages[0])
            table = setup.catalogue.tables(stage, [name], "train")[name]
            mean = table.mean
            found[name] = {"mean": mean.reshape(shape)}
            if data.standardise:
                spread = transforms.deviation(table, mean, setup.dtype)
                found[name]["deviation"] = spread.reshape(shape)
    return found


def given_parameters(setup: Setup, weights: Path | None) -> dict[str, Array]:
    """Those that come from `weights`, or else from a file or a checkpoint of their own."""
    parameters = {ops.slot_name(each.slot): each for each in setup.outline.parameters}
    # What only defines a loss is the model's own to say.
    learnt = {name: x for name, x in parameters.items() if not is_loss(setup.graph.layers[x.layer])}
    arrays = _matching(Saved(weights), learnt) if weights else {}
    for name, each in parameters.items():
        source = each.settings.WhichOneof("start")
        if name not in arrays and source in ("file", "checkpoint"):
            with setup.spec.blaming((*each.route, source)):
                read = _from_file if source == "file" else _from_checkpoint
                arrays[name] = read(getattr(each.settings, source), each)
    return arrays


def listed_arrays(setup: Setup) -> dict[str, Array]:
    listed = (each for each in setup.outline.parameters if isinstance(each.start, tuple))
    return {ops.slot_name(each.slot): np.array(each.start) for each in listed}


def _matching(saved: Saved, parameters: dict[str, Parameter]) -> dict[str, Array]:
    present = {name: each.slot.shape for name, each in parameters.items() if name in saved.shapes}
    if not present:
        raise InputError(f"{saved.label} has no layer in common with the model. Check their names.")
    fresh = dict.fromkeys(each.layer for name, each in parameters.items() if name not in present)
    if fresh:
        log.warning(f"{saved.label} lacks parameters of {', '.join(fresh)}; those start afresh.")
    return saved.read(present)


def _start(setup: Setup, parameter: Parameter, found: Statistics) -> Array:
    start, shape = parameter.start, parameter.slot.shape
    key = site_key(setup.spec.model.seed, ops.slot_name(parameter.slot))
    if isinstance(start, tuple):
        return np.array(start)
    if isinstance(start, Distances):
        return np.abs(np.linspace(0, 1, shape[0])[:, None] - np.linspace(0, 1, shape[1]))
    if isinstance(start, MatchData | MeanWords):
        for stage in setup.stages:
            if parameter.layer in setup.graph.ancestors(stage.objectives):
                (source,) = setup.feed(stage, [start.data], "train").inputs
                if isinstance(start, MeanWords):
                    return np.full(shape, source.table.row_sums.usual * source.settings.scale)
                mean = transforms.transformed_mean(
                    source.table, source.settings, source.shape, found.get(start.data, {})
                )
                return start.units.bias_for(mean / start.deviation)
        return np.zeros(shape)  # no stage trains it, so it has no training rows
    kind = start.WhichOneof("start")
    assert kind
    drawn: Array = _UNSCALED[kind](key, shape) * getattr(start, kind)
    return drawn


def _symmetric(key: int, shape: Shape) -> Array:
    return (uniform_array(key, shape) - 0.5) * 2


def _xavier(key: int, shape: Shape) -> Array:
    fans = math.prod(shape[1:]) + shape[0] * math.prod(shape[2:])
    return _symmetric(key, shape) * math.sqrt(6 / fans)


def _orthogonal(key: int, shape: Shape) -> Array:
    matrix = gaussian_array(key, shape).reshape(shape[0], -1)
    wide = matrix.shape[0] < matrix.shape[1]
    q, r = np.linalg.qr(matrix.T if wide else matrix)
    q *= np.sign(r.diagonal())  # which makes it unique, and so uniform over all such matrices
    return (q.T if wide else q).reshape(shape)


# By the field that multiplies them.
_UNSCALED: dict[str, Callable[[int, Shape], Array]] = {
    "constant": lambda _, shape: np.ones(shape),
    "gaussian": gaussian_array,
    "uniform": _symmetric,
    "xavier": _xavier,
    "he": lambda key, shape: gaussian_array(key, shape) * math.sqrt(2 / math.prod(shape[1:])),
    "orthogonal": _orthogonal,
}


def _from_checkpoint(location: str, parameter: Parameter) -> Array:
    path, other = split_array_name(location)
    _, layer, name = ops.slot_name(parameter.slot).split("/")
    wanted, saved = other if "/" in other else f"{other or layer}/{name}", Saved(Path(path))
    stored = [each.removeprefix("params/") for each in saved.shapes if each.startswith("params/")]
    if wanted not in stored:
        remedy = f'Name one after "::". {suggest(wanted, stored)}'
        raise InputError(f'{saved.label} has no parameter "{wanted}". {remedy}')
    return saved.read({f"params/{wanted}": parameter.slot.shape})[f"params/{wanted}"]


def _from_file(path: str, parameter: Parameter) -> Array:
    array, shape, share = read_array(path), parameter.slot.shape, parameter.share
    wanted = (*shape[:-1], share.total) if share else shape
    if array.shape != wanted:
        remedy = "Transpose it" if array.shape == wanted[::-1] else "Save it in that shape"
        needs = f'the {parameter.route[-1]} of layer "{parameter.layer}" is {list(wanted)}'
        layouts = {2: "[out, in]", 4: "[filters, channels / groups, height, width]"}
        known = parameter.trained and len(wanted) in layouts
        layout = f": weights are {layouts[len(wanted)]}" if known else ""
        raise InputError(f"{shown(path)} is {list(array.shape)}, but {needs}. {remedy}{layout}.")
    if len(wrong := np.argwhere(~np.isfinite(array))):
        problem = f"{shown(path)} is {array[tuple(wrong[0])]} at {wrong[0].tolist()}."
        raise InputError(f"{problem} Replace it with a finite number.")
    return array[..., share.first : share.first + shape[-1]] if share else array
