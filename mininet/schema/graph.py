"""The layer graph: names resolved, and layers sorted so that each follows its inputs."""

import copy
from collections.abc import Iterable
from graphlib import CycleError, TopologicalSorter

from mininet.errors import suggest
from mininet.schema import mininet_pb2 as pb
from mininet.schema.fields import FieldPath
from mininet.schema.spec import Spec


def owner(value_name: str) -> str:
    """Return the layer or data block that produces a value: "machine" for "machine.h1"."""
    return value_name.partition(".")[0]


def kind_of(layer: pb.Layer) -> str:
    return layer.WhichOneof("kind") or ""


def is_loss(layer: pb.Layer) -> bool:
    return kind_of(layer).endswith("_loss")


def is_custom(layer: pb.Layer) -> bool:
    return kind_of(layer).startswith("custom")


def is_metric(layer: pb.Layer) -> bool:
    return kind_of(layer) in ("accuracy", "binary_accuracy", "mean_average_precision", "mean_iou")


def class_axis(layer: pb.Layer) -> int | None:
    """Return the axis of the classes, if the layer compares scores with labels at each position."""
    if layer.HasField("mean_iou"):
        return layer.mean_iou.axis
    return next((x.axis for x in (layer.softmax_loss, layer.accuracy) if x.HasField("axis")), None)


def parameter_fields(layer: pb.Layer) -> list[str]:
    fields = getattr(layer, kind_of(layer)).DESCRIPTOR.fields
    return [x.name for x in fields if x.message_type and x.message_type.name == "Parameter"]


def is_machine(layer: pb.Layer) -> bool:
    return kind_of(layer) in ("rbm", "dbm")


def with_pairs(blocks: dict[str, pb.Data]) -> dict[str, pb.Data]:
    """Return the blocks. Each that has `paired_with` is a copy with its pair's crop and mirror."""
    found = dict(blocks)
    for name, data in blocks.items():
        if pair := blocks.get(data.paired_with):
            found[name] = copy.deepcopy(data)
            found[name].crop[:], found[name].mirror = pair.crop, pair.mirror
    return found


class LayerGraph:
    def __init__(self, spec: Spec) -> None:
        self.spec = spec
        self.field_paths: dict[str, FieldPath] = {}
        for field in ("data", "layer"):
            blocks = getattr(spec.model, field)
            if not blocks:
                raise spec.error((), f"the model has no {field} block. Add `{field} {{ ... }}`.")
            for index, block in enumerate(blocks):
                self._declare(block.name, (field, index))
        self.data = with_pairs({data.name: data for data in spec.model.data})
        self.layers = self._sorted({layer.name: layer for layer in spec.model.layer})
        self.read = {name for layer in spec.model.layer for name in layer.input}

    @property
    def ends(self) -> list[str]:
        """The names of the layers that no other layer reads."""
        read = set(map(owner, self.read))
        return [name for name in self.layers if name not in read]

    def ancestors(self, names: Iterable[str]) -> set[str]:
        """Return the named layers, and all the layers and data blocks that they depend on."""
        found = {owner(name) for name in names}
        for layer in reversed(self.layers.values()):
            if layer.name in found:
                found.update(map(owner, layer.input))
        return found

    def data_read_by(self, names: Iterable[str]) -> list[str]:
        ancestors = self.ancestors(names)
        return [name for name in self.data if name in ancestors]

    def _declare(self, name: str, field_path: FieldPath) -> None:
        if name in self.field_paths:
            first = self.spec.place(self.field_paths[name])
            message = f'the name "{name}" is also used at {first}. Rename one.'
            raise self.spec.error(field_path, message)
        self.field_paths[name] = field_path

    def _sorted(self, layers: dict[str, pb.Layer]) -> dict[str, pb.Layer]:
        for layer in layers.values():
            self._check(layer)
        reads = {name: [owner(each) for each in layer.input] for name, layer in layers.items()}
        try:
            order = list(TopologicalSorter(reads).static_order())
        except CycleError as error:
            cycle = error.args[1]
            message = f"these layers form a cycle: {' -> '.join(cycle)}. Change one's input."
            raise self.spec.error(self.field_paths[cycle[0]], message) from None
        return {name: layers[name] for name in order if name in layers}

    def _check(self, layer: pb.Layer) -> None:
        field_path = self.field_paths[layer.name]
        if not kind_of(layer):
            kinds = ", ".join(f.name for f in layer.DESCRIPTOR.oneofs_by_name["kind"].fields)
            message = f'layer "{layer.name}" has no kind. Add one of these blocks: {kinds}.'
            raise self.spec.error(field_path, message)
        for index, name in enumerate(layer.input):
            if owner(name) not in self.field_paths:
                remedy = suggest(name, (other for other in self.field_paths if other != layer.name))
                message = f'layer "{layer.name}" reads "{name}", which is not defined. {remedy}'
                raise self.spec.error((*field_path, "input", index), message)
        for field in ("activation", "drop"):
            if getattr(layer, field) and (is_loss(layer) or is_metric(layer) or is_machine(layer)):
                message = f"{kind_of(layer)} layers take no {field}. Remove it."
                raise self.spec.error((*field_path, field), message)
        if layer.HasField("leak") and layer.activation not in (pb.Layer.LEAKY_RELU, pb.Layer.ELU):
            message = "leak needs `activation: LEAKY_RELU` or ELU. Add that, or remove it."
            raise self.spec.error((*field_path, "leak"), message)
        if layer.HasField("loss_weight") and not is_loss(layer):
            message = f'loss_weight is for losses, and "{layer.name}" is not one. Remove it.'
            raise self.spec.error((*field_path, "loss_weight"), message)
