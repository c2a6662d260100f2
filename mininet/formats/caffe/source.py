"""A Caffe layer that is being translated: its bottoms, its parameters and what it becomes."""

from typing import Any

from mininet.formats.blocks import Block
from mininet.formats.draft import Draft
from mininet.formats.translation import Holder, Paths
from mininet.schema import is_loss, is_metric, kind_of, pb

_FANS = {"FAN_IN": pb.Parameter.IN, "FAN_OUT": pb.Parameter.OUT, "AVERAGE": pb.Parameter.MEAN}


class Net:
    """One phase of a net, as far as its layers have been translated."""

    def __init__(self, training: bool, paths: Paths) -> None:
        self.draft, self.solver, self.paths = Draft(), pb.Solver(), paths
        self.training = training
        self.values: dict[str, str] = {}  # our value for each top
        self.channels: dict[str, int] = {}  # by value, where known without the data
        # By shared name: the first user's "layer/field", its settings, and whether it is transposed
        self.shared: dict[str, tuple[str, pb.Parameter, bool]] = {}
        self.factors: dict[str, dict[str, float]] = {}  # stated multipliers, by shared name
        self.holders: dict[str, Holder] = {}
        self.in_place: set[str] = set()
        self.single_labels: set[str] = set()  # data that has one label a row, by its format
        self.frozen: list[str] = []

    def name_tops(self, block: Block, field: str, made: list[str], bottoms: list[str]) -> None:
        for index, (top, value) in enumerate(zip(getattr(block, field), made, strict=False)):
            if top in bottoms[index : index + 1]:
                self.in_place.add(value)
            elif top in self.values:
                raise block.refusal(field, f'two layers have the top "{top}". Rename one.')
            self.values[top] = value


class Source:
    def __init__(self, net: Net, block: Block) -> None:
        self.net, self.block = net, block
        self.name = block.name or "".join(block.top[:1])
        self.bottoms = [net.values[top] for top in block.bottom]
        self._is_old = block.message.DESCRIPTOR.name == "V1LayerParameter"
        self.is_loss, self._blobs = False, 0
        for index, passes in enumerate([] if self._is_old else block.propagate_down):
            if not passes and self.bottoms[index:] and self.bottoms[index] in net.draft.layers:
                held = self.bottoms[index : index + 1]
                self.bottoms[index] = self.part("held", held, scale_gradient=pb.ScaleGradient())

    def takes(self, count: int) -> list[str]:
        if len(self.bottoms) != count:
            problem = f'layer "{self.name}" has {len(self.bottoms)} bottoms.'
            raise self.block.refusal("bottom", f"{problem} Give it {count}.")
        return self.bottoms

    def emit(self, inputs: list[str] | None = None, name: str = "", **fields: Any) -> str:
        """Add the layer that stands for this one, with the channel count of its first input."""
        inputs, draft = self.takes(1) if inputs is None else inputs, self.net.draft
        if not inputs:
            self.takes(1)
        for read in (draft.layers[x] for x in inputs if x in draft.layers):
            if is_loss(read) or is_metric(read):
                problem = f'reading the top of "{read.name}", one number a batch, is not supported.'
                raise self.block.refusal("bottom", f"{problem} Remove this layer.")
        layer = draft.add(name or self.name, inputs, self.block.where(), **fields)
        self.net.channels[layer.name] = self.net.channels.get(inputs[0], 0)
        return layer.name

    def part(self, role: str, inputs: list[str], **fields: Any) -> str:
        """Add an auxiliary layer, named after this one and `role`."""
        return self.emit(inputs, f"{self.name[:80]}-{role}", **fields)

    def with_channels(self, count: int, value: str) -> str:
        self.net.channels[value] = count
        return value

    def parameter(
        self, value: str, field: str, filler: Block | None, decays: bool, transposed: bool = False
    ) -> None:
        """Translate the next blob as `field`. `decays` says whether we decay it by default."""
        layer = self.net.draft.layers[value]
        own: pb.Parameter = getattr(getattr(layer, kind_of(layer)), field)
        self.net.holders.setdefault(self.name, Holder(value, transposed))
        name, rate, decay = self._next_blob()
        if name in self.net.shared:
            own.shared_with, settings, first_transposed = self.net.shared[name]
            if transposed != first_transposed:
                own.transposed = True
            if filler:
                filler.skip()
        else:
            settings = own
            if filler:
                _fill(own, filler, layer.dense.units or layer.conv.filters, transposed)
            if not decays:
                own.decay_factor = 1
            if name:
                self.net.shared[name] = f"{value}/{field}", own, transposed
        stated = self.net.factors.setdefault(name, {}) if name else {}
        for factor, given in [("rate_factor", rate), ("decay_factor", decay)]:
            if given is not None and stated.setdefault(factor, given) != given:
                problem = f'the users of the param "{name}" give it different multipliers.'
                raise self.block.refusal("param", f"{problem} Make them agree.")
        if decay is not None:
            settings.decay_factor = decay
        if settings.HasField("decay_factor") and settings.decay_factor == decays:
            settings.ClearField("decay_factor")
        if rate == 0:
            settings.frozen = True
        elif rate not in (None, 1):
            settings.rate_factor = rate or 0

    def untrained(self, value: str, count: int) -> None:
        """Take the next `count` blobs as running statistics, which are not trained."""
        self.net.holders[self.name] = Holder(value, turned=False)
        for _ in range(count):
            name, rate, _ = self._next_blob()
            if rate or name in self.net.shared:
                remedy = "Statistics have lr_mult 0, and are not shared."
                raise self.block.unsupported("param", remedy)
            if name:
                self.net.shared[name] = self.name, pb.Parameter(), False

    def finish(self) -> None:
        if not self._is_old and len(self.block.param) > self._blobs:
            problem = f'layer "{self.name}" has {len(self.block.param)} param blocks.'
            raise self.block.refusal("param", f"{problem} Give it {self._blobs} at most.")
        if not self.is_loss and any(self.block.loss_weight):
            raise self.block.unsupported("loss_weight", "It is for loss layers; remove it here.")

    def _next_blob(self) -> tuple[str, float | None, float | None]:
        """Return the next blob's shared name, and its rate and decay multipliers if stated."""
        block, index = self.block, self._blobs
        self._blobs += 1
        if self._is_old:
            lists = (block.param, block.blobs_lr, block.weight_decay)
            name, rate, decay = (each[index] if each[index:] else None for each in lists)
            block.skip("blob_share_mode")
            return name or "", rate, decay
        for spec in block.param[index : index + 1]:
            rate = spec.lr_mult if spec.has("lr_mult") else None
            decay = spec.decay_mult if spec.has("decay_mult") else None
            spec.skip("share_mode")  # unequal shapes are refused either way
            return spec.name, rate, decay
        return "", None, None


def _fill(own: pb.Parameter, filler: Block, outputs: int, transposed: bool) -> None:
    kind, offset = filler.type, 0.0
    if kind == "constant":
        own.constant = filler.value
    elif kind == "uniform":
        own.uniform, offset = (filler.max - filler.min) / 2, (filler.max + filler.min) / 2
    elif kind == "gaussian":
        own.gaussian, offset = filler.std, filler.mean
        if filler.sparse >= 0:
            if transposed or not outputs:
                raise filler.unsupported("sparse", "It is for plain InnerProduct and Convolution.")
            own.density = min(filler.sparse / outputs, 1)
    elif kind in ("xavier", "msra"):
        setattr(own, "lecun" if kind == "xavier" else "he", 1)
        fan = _FANS[filler.variance_norm]
        if transposed:
            fan = {own.IN: own.OUT, own.OUT: own.IN}.get(fan, fan)
        if fan != own.IN:  # the default
            own.fan = fan
    elif kind in ("positive_unitball", "bilinear") and not transposed:
        setattr(own, "bilinear" if kind == "bilinear" else "simplex", 1)
    else:
        raise filler.unsupported("type", "Choose constant, uniform, gaussian, xavier or msra.")
    if offset:
        own.offset = offset
    filler.skip()  # Caffe too reads only the fields of the type
