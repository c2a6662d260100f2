"""Matches arrays to parameters by name, as PyTorch writes them: "layer1.0.bn1.running_mean"."""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import numpy as np

from mininet.checkpoints.weights import PARAMS, SKIP_ADVICE, Weights, check_coverage
from mininet.compiler import Array, ops
from mininet.data.rows import on_host, squeezed
from mininet.errors import InputError, listed, log
from mininet.layers.parameters import Parameter
from mininet.runtime import CheckedModel

_OUR_WORDS = {"running_mean": "mean", "running_var": "variance"}
_WRAPPERS = re.compile(r"^((module|model|_orig_mod)\.)+")  # which PyTorch's wrappers put first
_COUNTER = "num_batches_tracked"  # batch norm's, which nothing reads


def named_weights(
    label: str,
    arrays: Mapping[str, Any],
    own: bool = False,
    other_names: Mapping[str, str] | None = None,
) -> Weights:
    """Offer these arrays, or functions that read them. `other_names` has more names for layers.

    With `own`, they came with the model, so the user knows which layers they have changed.
    """
    return partial(_load, label, arrays, own, other_names or {})  # unlike a closure, it pickles


def _load(
    label: str,
    arrays: Mapping[str, Any],
    own: bool,
    other_names: Mapping[str, str],
    model: CheckedModel,
    wanted: Mapping[str, Parameter],
) -> dict[str, Array]:
    slots = defaultdict(list)
    for slot in (ops.slot_name(x.slot) for x in model.shape_net.parameters):
        slots[_spelling(slot.removeprefix(PARAMS))].append(slot)
    sources: dict[str, str] = {}
    unused = []
    for name in (name for name in map(str, arrays) if not name.endswith(_COUNTER)):
        layer, _, field = name.partition("/")
        forms = [name, _WRAPPERS.sub("", name), f"{other_names.get(layer, layer)}/{field}"]
        matches = next(filter(None, (slots.get(_spelling(x)) for x in forms)), [])
        matches = [x for x in matches if x == PARAMS + name] or matches
        if not matches:
            unused.append(name)
        elif matches[1:] or sources.setdefault(matches[0], name) != name:
            both = (
                [x.removeprefix(PARAMS) for x in matches]
                if matches[1:]
                else [sources[matches[0]], name]
            )
            raise InputError(f"{label}: the names {listed(both)} cannot be told apart. Rename one.")
    if not own:
        if not sources:
            ours = listed((x.removeprefix(PARAMS) for x in wanted), 3)
            problem = f"{label} has {listed(unused, 3) or 'no arrays'}, but the model has {ours}."
            raise InputError(f'{problem} Name its layers as in the file, with "_" for each ".".')
        check_coverage(label, wanted, sources)
        if unused:
            log.warning(
                f"{label}: {len(unused):,} of its arrays are left unused: {listed(unused)}."
            )
    taken = ((slot, name) for slot, name in sources.items() if slot in wanted)
    return {slot: _fitted(f'{label}: "{name}"', arrays[name], wanted[slot]) for slot, name in taken}


def _spelling(name: str) -> str:
    for theirs, ours in _OUR_WORDS.items():
        name = name.removesuffix(theirs) + ours if name.endswith(theirs) else name
    return re.sub(r"\W", "_", name)


def _fitted(label: str, given: Any | Callable[[], Array], parameter: Parameter) -> Array:
    array, slot = on_host(label, given() if callable(given) else given), parameter.slot
    # Axes of 1 may differ: a 1 by 1 convolution has the weight of a dense layer.
    if squeezed(array.shape) != squeezed(slot.shape):
        shapes = f'is {list(array.shape)}, but layer "{parameter.layer}" needs {list(slot.shape)}'
        remedy = "Transpose it" if array.shape == slot.shape[::-1] else "Make the sizes agree"
        raise InputError(f"{label} {shapes}. {remedy}{SKIP_ADVICE}.")
    with np.errstate(over="ignore"):
        numbers = array.astype(slot.dtype, copy=False) if array.dtype.kind in "biuf" else None
    if numbers is None or not np.isfinite(numbers).all():
        raise InputError(f"{label} is not all finite numbers in {slot.dtype}. Fix it{SKIP_ADVICE}.")
    return numbers.reshape(slot.shape)
