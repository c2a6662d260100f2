"""Sources of parameters to start from: checkpoints, arrays, and other tools' files."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from mininet.checkpoints.checkpoint import Saved
from mininet.compiler import Array, ops
from mininet.data.rows import on_host
from mininet.errors import InputError, Say, listed, log, suggest
from mininet.layers.parameters import Parameter
from mininet.runtime import CheckedModel
from mininet.schema import is_loss

# A source of starting values. It returns, by slot, whichever wanted parameters it has.
Weights = Callable[[CheckedModel, Mapping[str, Parameter]], dict[str, Array]]
PARAMS = "params/"
SKIP_ADVICE = ", or leave that layer out with --skip-layer"


def loaded(model: CheckedModel, weights: Sequence[Weights]) -> dict[str, Array]:
    # A loss layer's fixed parameters define the loss, so they are never loaded from weights.
    layers = model.graph.layers
    learnt = (x for x in model.shape_net.parameters if x.trained or not is_loss(layers[x.layer]))
    wanted, arrays = {ops.slot_name(x.slot): x for x in learnt}, dict[str, Array]()
    for load in weights:
        if lacking := {name: x for name, x in wanted.items() if name not in arrays}:
            arrays |= load(model, lacking)
    return arrays


def without(layers: Sequence[str], weights: list[Weights], say: Say) -> list[Weights]:
    """Wrap the sources of weights so that they skip these layers, and say what they have loaded."""
    if layers and not weights:
        raise InputError("there are no weights for --skip-layer to skip. Add --weights FILE.")

    def load(
        source: Weights, model: CheckedModel, wanted: Mapping[str, Parameter]
    ) -> dict[str, Array]:
        owners = dict.fromkeys(each.layer for each in model.shape_net.parameters)
        for name in (name for name in layers if name not in owners):
            problem = f'cannot skip "{name}": no layer of that name has parameters.'
            raise InputError(f"{problem} {suggest(name, owners)}")
        rest = {name: each for name, each in wanted.items() if each.layer not in layers}
        found = source(model, rest) if rest else {}
        found = {name: x for name, x in found.items() if name.split("/")[1] not in layers}
        into = dict.fromkeys(name.split("/")[1] for name in found)
        count = f"{len(into):,} of the {len(owners):,} layers that have any"
        skipped = f" Skipped: {listed(layers, 99)}." if layers else ""
        say(f"Loaded weights into {count}{f' ({listed(into, 3)})' * bool(into)}.{skipped}")
        return found

    return [partial(load, source) for source in weights]


def checkpoint_weights(path: Path) -> Weights:
    def load(model: CheckedModel, wanted: Mapping[str, Parameter]) -> dict[str, Array]:
        saved = Saved(path)
        present = {name: each.slot.shape for name, each in wanted.items() if name in saved.shapes}
        check_coverage(saved.label, wanted, present)
        return saved.read(present, SKIP_ADVICE)

    return load


def array_weights(arrays: Mapping[str, Any], skipped: Collection[str]) -> Weights:
    def load(model: CheckedModel, _: Mapping[str, Parameter]) -> dict[str, Array]:
        slots = {ops.slot_name(each.slot): each.slot for each in model.shape_net.parameters}
        kept = {x: array for x, array in arrays.items() if str(x).split("/")[0] not in skipped}
        return by_slot(kept, slots)

    return load


def by_slot(arrays: Mapping[str, Any], slots: Mapping[str, Any]) -> dict[str, Array]:
    """Check a user's parameters, keyed by "layer/name", and return them by slot, in its type."""
    found = {}
    for name, given in arrays.items():
        if (like := slots.get(f"{PARAMS}{name}")) is None:
            names = (x.removeprefix(PARAMS) for x in slots if x.startswith(PARAMS))
            raise InputError(f'there is no parameter "{name}". {suggest(str(name), names)}')
        array = on_host(f'the values given for "{name}"', given)
        if array.shape != like.shape:
            remedy = "Transpose it." if array.shape == like.shape[::-1] else "Give that shape."
            problem = f'"{name}" is given as {list(array.shape)}, but is {list(like.shape)}.'
            raise InputError(f"{problem} {remedy}")
        with np.errstate(over="ignore"):
            numbers = array.astype(like.dtype) if array.dtype.kind in "biuf" else None
        if numbers is None or not np.isfinite(numbers).all():
            raise InputError(f'"{name}" is not all finite numbers in {like.dtype}. Fix it.')
        found[PARAMS + name] = numbers
    return found


def check_coverage(label: str, wanted: Mapping[str, Parameter], found: Collection[str]) -> None:
    """Refuse a weights file with none of the wanted parameters, and warn of any that it lacks."""
    if not found:
        raise InputError(f"{label} has no layer in common with the model. Check their names.")
    if fresh := dict.fromkeys(each.layer for name, each in wanted.items() if name not in found):
        layers = ", ".join(fresh)
        log.warning(f"{label} lacks parameters of {layers}; those keep their own initialisers.")
