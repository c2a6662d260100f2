"""The parameters that a run starts from. They are made on the host, so no back end differs."""

import math
from pathlib import Path

import numpy as np

from mininet.compiler import ops
from mininet.compiler.random import Array, gaussian_array, site_key, uniform_array
from mininet.data.readers import read_array
from mininet.errors import InputError, log, shown
from mininet.layers.parameters import Glorot, MatchData, Parameter
from mininet.schema import mininet_pb2 as pb
from mininet.training.checkpoint import Saved
from mininet.training.setup import Setup


def initial_parameters(setup: Setup, weights: Path | None) -> dict[str, Array]:
    arrays = given_parameters(setup, weights)
    for each in setup.outline.parameters:
        if (name := ops.slot_name(each.slot)) not in arrays:
            arrays[name] = _start(setup, each).astype(setup.dtype)
    return arrays


def given_parameters(setup: Setup, weights: Path | None) -> dict[str, Array]:
    """Those that come from a checkpoint, or else from a file of their own."""
    parameters = {ops.slot_name(each.slot): each for each in setup.outline.parameters}
    arrays = _matching(Saved(weights), parameters) if weights else {}
    for name, each in parameters.items():
        if name not in arrays and isinstance(each.start, pb.Parameter) and each.start.file:
            try:
                arrays[name] = _from_file(Path(each.start.file), each)
            except InputError as error:
                raise setup.spec.error((*each.route, "file"), str(error)) from None
    return arrays


def _matching(saved: Saved, parameters: dict[str, Parameter]) -> dict[str, Array]:
    present = {name: each.slot.shape for name, each in parameters.items() if name in saved.shapes}
    if not present:
        raise InputError(f"{saved.label} has no layer in common with the model. Check their names.")
    fresh = dict.fromkeys(each.layer for name, each in parameters.items() if name not in present)
    if fresh:
        log.warning(f"{saved.label} lacks parameters of {', '.join(fresh)}; those start afresh.")
    return saved.read(present)


def _start(setup: Setup, parameter: Parameter) -> Array:
    start, shape = parameter.start, parameter.slot.shape
    key = site_key(setup.spec.model.seed, ops.slot_name(parameter.slot))
    if isinstance(start, Glorot):
        return (uniform_array(key, shape) - 0.5) * (2 * math.sqrt(6 / sum(shape)))
    if isinstance(start, MatchData):
        for stage in setup.stages:
            if parameter.layer in setup.graph.ancestors(stage.objectives):
                data, table = (
                    stage.data[start.data],
                    setup.catalogue.table(stage, start.data, "train"),
                )
                return start.units.bias_for(table.mean(data.classes) * data.scale)
        return np.zeros(shape)  # no stage trains it, so it has no training rows
    if start.HasField("gaussian"):
        return gaussian_array(key, shape) * start.gaussian
    return np.full(shape, start.constant)


def _from_file(path: Path, parameter: Parameter) -> Array:
    array, shape, share = np.array(read_array(path)), parameter.slot.shape, parameter.share
    wanted = (*shape[:-1], share.total) if share else shape
    if array.shape != wanted:
        remedy = "Transpose it" if array.shape == wanted[::-1] else "Save it in that shape"
        needs = f'the {parameter.route[-1]} of layer "{parameter.layer}" is {list(wanted)}'
        layout = ": weights are [out, in]" if len(wanted) == 2 else ""
        raise InputError(f"{shown(path)} is {list(array.shape)}, but {needs}. {remedy}{layout}.")
    if len(wrong := np.argwhere(~np.isfinite(array))):
        problem = f"{shown(path)} is {array[tuple(wrong[0])]} at {wrong[0].tolist()}."
        raise InputError(f"{problem} Replace it with a finite number.")
    return array[..., share.first : share.first + shape[-1]] if share else array
