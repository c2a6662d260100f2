"""Refuses a change to a checkpoint's model that the command would ignore."""

from collections.abc import Iterator
from typing import Any, Literal

from mininet.errors import InputError
from mininet.schema import Spec, pb

# "copy" writes another checkpoint, and "given rows" predicts or samples from rows of no split.
Use = Literal["evaluate", "predict", "given rows", "copy"]

# The checkpoint's own arrays are used in place of these.
_STATISTICS = ("mean", "mean_file", "deviation", "deviation_file")
_TRAINING_ONLY = {
    "Model": ("checkpoint",),
    "Stage": ("freeze", "monitor"),
    "Data": ("mirror",),
    "Layer": ("loss_weight",),
    "Dropout": ("rate",),
    "RandomMask": ("rate",),
    "Crop": ("random", "mirror"),
    "BatchNorm": ("average_rate",),
    "SparsityLoss": ("average_rate",),
}


def refuse_idle_overrides(spec: Spec, use: Use) -> None:
    for field_path, place in spec.places.items():
        names = [str(x) for x in field_path[::2]] if spec.is_changed(field_path) else []
        if "rows" in names and use == "given rows":
            problem = "`rows` applies only to a split, and none is read here."
            raise InputError(f"{place}: {problem} Remove it.")
        if any(_is_idle(message, field, use) for message, field in _fields(names)):
            problem = f"{names[-1]} acts only in training, and would change nothing here."
            raise InputError(f"{place}: {problem} Remove it, or train again with it.")


def _fields(names: list[str]) -> Iterator[tuple[str, Any]]:
    """Yield each field on a path from the model, with the name of the message that has it."""
    message: Any = pb.Model.DESCRIPTOR
    for name in names:
        yield message.name, (field := message.fields_by_name[name])
        message = field.message_type


def _is_idle(message: str, field: Any, use: Use) -> bool:
    if message == "Data" and field.name in _STATISTICS:
        return True
    if message == "Parameter" and field.name not in ("name", "shared_with", "transposed"):
        return use != "copy" or bool(field.containing_oneof)  # which is its starting value
    if use == "copy":
        return False
    if message == "Solver":
        return field.name not in ("batch_size", "micro_batch", "sampler")
    if message == "Sampler":
        return (field.name, use) != ("mean_field_steps", "evaluate")
    return field.name in _TRAINING_ONLY.get(message, ())
