"""A model that a translation is writing. Each block remembers the line that it comes from."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from mininet.schema import FieldPath, Spec, pb, safe_name


@dataclass
class Draft:
    model: pb.Model = field(default_factory=pb.Model)  # all but the data and the layers
    data: dict[str, pb.Data] = field(default_factory=dict)
    layers: dict[str, pb.Layer] = field(default_factory=dict)
    places: dict[str, str] = field(default_factory=dict)  # source lines, by reserved name
    fields: dict[tuple[str, str], str] = field(default_factory=dict)  # the same, by (data, field)
    settings: dict[FieldPath, str] = field(default_factory=dict)  # the same, for other fields
    _repeats: Counter[str] = field(default_factory=Counter)

    def reserve(self, wanted: str, place: str) -> str:
        """Reserve and return a valid, unused name that is as near to `wanted` as possible."""
        name = base = safe_name(wanted)
        while name in self.places:
            self._repeats[base] += 1
            name = f"{base[:90]}-{self._repeats[base] + 1}"
        self.places[name] = place
        return name

    def add_data(self, wanted: str, place: str) -> pb.Data:
        name = self.reserve(wanted, place)
        return self.data.setdefault(name, pb.Data(name=name))

    def add(self, wanted: str, inputs: Iterable[str], place: str, **fields: Any) -> pb.Layer:
        return self.define(self.reserve(wanted, place), inputs, **fields)

    def define(self, reserved: str, inputs: Iterable[str], **fields: Any) -> pb.Layer:
        return self.layers.setdefault(reserved, pb.Layer(name=reserved, input=inputs, **fields))

    def spec(self, source: str) -> Spec:
        spec = Spec(pb.Model(data=self.data.values(), layer=self.layers.values()), source, {})
        spec.if_missing = "If it lies elsewhere, pass --remap OLD=NEW or --data NAME.SPLIT=PATH."
        spec.model.MergeFrom(self.model)
        spec.model.precision = pb.Model.FLOAT32  # Caffe and deepnet did not use TF32
        for kind, names in [("data", list(self.data)), ("layer", list(self.layers))]:
            for index, name in enumerate(names):
                spec.set_place((kind, index), self.places[name])
        numbers = {name: index for index, name in enumerate(self.data)}
        for (name, own), place in self.fields.items():
            spec.set_place(("data", numbers[name], own), place)
        for field_path, place in self.settings.items():
            spec.set_place(field_path, place)
        return spec
