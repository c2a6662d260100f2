"""Refuses a change to a checkpoint's model that only training would notice."""

from typing import Any

from mininet.errors import InputError
from mininet.schema import Spec, pb

# By message: the fields that act only in training, or else the only ones that act outside it.
_TRAINING_ONLY = {
    "Model": ("name", "checkpoint"),
    "Stage": ("freeze", "monitor"),
    "Data": ("mean", "mean_file", "deviation_file", "mirror"),  # the saved statistics are used
    "Dropout": ("rate",),
    "RandomMask": ("rate",),
    "Crop": ("random", "mirror"),
    "BatchNorm": ("average_rate",),
    "SparsityLoss": ("average_rate",),
}
_ACTING = {
    "Parameter": ("name", "shared_with", "transposed"),
    "Solver": ("batch_size", "micro_batch", "sampler"),
    "Sampler": (),
}


def refuse_idle_overrides(spec: Spec, evaluating: bool) -> None:
    """Refuse a setting that was changed since loading, and that the command would ignore."""
    acting = _ACTING | ({"Sampler": ("mean_field_steps",)} if evaluating else {})
    for field_path, place in spec.places.items():
        message: Any = pb.Model.DESCRIPTOR
        for name in () if place.startswith(spec.source) else map(str, field_path[::2]):
            listed = name in _TRAINING_ONLY.get(message.name, ())
            if listed or name not in acting.get(message.name, [name]):
                problem = f"{field_path[-2]} acts only in training, and would change nothing here."
                raise InputError(f"{place}: {problem} Remove it, or train again with it.")
            message = message.fields_by_name[name].message_type
