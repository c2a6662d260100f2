"""The base class of Model and Checkpoint, which sets fields and holds the user's arrays."""

from typing import Any, Self

from mininet.data.sources.binding import Arrays
from mininet.errors import InputError
from mininet.extensions.custom import FUNCTIONS
from mininet.schema import Spec, set_field, set_in_every_stage
from mininet.schema.printing import as_typed


class Settings:
    def __init__(self, spec: Spec) -> None:
        self._open_spec: Spec | None = spec
        self._arrays: Arrays = {}

    def set(self, field: str, value: object, *, every_stage: bool = False) -> Self:
        """Change one field of the model. Items of a list are addressed by name.

        model.set("stage.h1.solver.learning_rate", 0.05)
        model.set("solver.steps", 10, every_stage=True)  # also overrides the stages' own values
        """
        (set_in_every_stage if every_stage else set_field)(self._spec, field, value)
        return self

    def close(self) -> None:
        """Release the arrays that this object holds. Device memory is freed after each call."""
        self._open_spec, self._arrays = None, {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __getstate__(self) -> tuple[dict[str, Any], dict[str, Any]]:
        """Pickle the custom layers too, so that a grid search's worker processes have them."""
        layers = self._open_spec.model.layer if self._open_spec else ()
        kinds = {x.custom.kind or x.custom_loss.kind for x in layers}
        return vars(self), {kind: FUNCTIONS[kind] for kind in kinds & FUNCTIONS.keys()}

    def __setstate__(self, state: tuple[dict[str, Any], dict[str, Any]]) -> None:
        vars(self).update(state[0])
        FUNCTIONS.update(state[1])

    def __str__(self) -> str:
        """Return the model's text, with all changes."""
        return as_typed(self._spec.model)

    @property
    def _spec(self) -> Spec:
        if not self._open_spec:
            raise InputError(f"this {type(self).__name__} is closed. Make a new one.")
        return self._open_spec
