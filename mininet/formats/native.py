"""Writes a model in mininet's formats: as text with its weights beside it, or as a checkpoint."""

import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import h5py

from mininet.checkpoints.checkpoint import Record, write_checkpoint
from mininet.checkpoints.guard import signed
from mininet.checkpoints.initial import choose_centring, initial_slots
from mininet.checkpoints.weights import Weights
from mininet.compiler import Array
from mininet.data.sources.datasets import Datasets
from mininet.errors import InputError
from mininet.files import atomically
from mininet.runtime import CheckedModel
from mininet.schema import Spec, kind_of, path_fields, pb, split_array_name
from mininet.schema.printing import as_typed


def write_start(
    model: CheckedModel, datasets: Datasets, weights: Sequence[Weights], out: Path
) -> None:
    """Write the checkpoint of step 0. Rows are read only if a starting value depends on them."""
    choose_centring(model, datasets)
    slots, record = initial_slots(model, datasets, weights), Record.of_data(datasets.known, {}, {})
    with atomically(out) as path:
        write_checkpoint(path, model.spec, record, slots.items())


def weights_beside(out: Path) -> Path:
    return out.with_name(f"{out.stem}-weights.h5")


def write_text(spec: Spec, arrays: Mapping[str, Array], out: Path) -> None:
    """Write the model as text, and `arrays`, its starting values by slot, to a file beside it.

    Paths below the working directory or the output's folder are made relative to that folder.
    """
    model, beside = spec.copy().model, weights_beside(out)
    layers = {layer.name: layer for layer in model.layer}
    for slot in arrays:
        _, layer, name = slot.split("/")
        own = _settings(layers[layer], name)
        for field in ("fan", "offset", "density"):
            own.ClearField(field)
        own.file = f"{beside}::/{layer}/{name}"
    if arrays:
        with atomically(beside) as path, path.open("w+b") as raw, h5py.File(raw, "w") as file:
            file.update({slot.removeprefix("params/"): x for slot, x in arrays.items()})
    for message, field in path_fields(model):
        setattr(message, field, _relative(getattr(message, field), out.parent))
    with atomically(out) as path:
        path.write_text(signed(as_typed(model)), "utf-8")


def _settings(layer: pb.Layer, name: str) -> Any:
    """Return a parameter's settings. An rbm with several inputs gets a block for each input."""
    (field, _, part), whole = name.partition("."), getattr(layer, kind_of(layer))
    if isinstance(whole, pb.Custom):
        existing = next((x for x in whole.parameter if x.name == name), None)
        return existing or whole.parameter.add(name=name)
    if field == "log_deviation" and part:
        raise InputError(f'the {name} of "{layer.name}" cannot come from a file. Convert to .h5.')
    if field in ("weight", "visible_bias") and layer.HasField("rbm"):
        own = next((x for x in whole.visible if x.name == (part or layer.input[0])), None)
        if own and own.HasField(field):
            return getattr(own, field)
        if part:
            settings = getattr(own or whole.visible.add(name=part), field)
            settings.CopyFrom(getattr(whole, field))
            return settings
    return getattr(whole, field)


def _relative(location: str, folder: Path) -> str:
    path, array = split_array_name(location)
    if Path(path).is_relative_to(Path.cwd()) or Path(path).is_relative_to(folder):
        with suppress(ValueError):  # on Windows, no relative path leads to another drive
            path = Path(os.path.relpath(path, folder)).as_posix()
    return f"{path}::/{array}" if array else path
