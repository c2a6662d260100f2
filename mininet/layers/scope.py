"""What a layer's function is given besides its settings and its inputs."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from mininet.compiler import Batch, DType, Shape, Updates, Value, ops
from mininet.errors import InputError, suggest
from mininet.layers.objective import LayerObjective
from mininet.layers.parameters import ColumnRange, Parameter, Start
from mininet.schema import OWN_FIELDS, LayerGraph, kind_of, merged_for, pb
from mininet.schema.graph import is_custom, parameter_fields

_FOR_TRAINING = ("frozen", "rate_factor", "decay_factor", "solver")
_DRAWN = ("gaussian", "uniform", "xavier", "he", "lecun", "orthogonal", "simplex")


@dataclass(frozen=True)
class SplitMetric:
    """A metric that is not a mean over rows. The host computes it from all of a split's rows."""

    values: tuple[Value, ...]
    compute: Callable[..., float]  # takes those values, then the rows' weights


@dataclass
class Scope:
    """One layer's view of the net. It collects what the layer declares."""

    graph: LayerGraph
    layer: pb.Layer
    batch: Batch
    dtype: DType
    frozen: bool
    layer_objectives: dict[str, LayerObjective]  # of the whole net, by layer
    parameters: dict[str, Parameter]  # of the whole net, by slot
    used: list[str] = field(default_factory=list)  # the slots of this layer's parameters
    asked: list[str] = field(default_factory=list)  # the names that it asked for them by
    members: Sequence[str] = ()  # the layers whose parameters count as this one's
    outputs: dict[str, Value] = field(default_factory=dict)  # any besides the layer's main value
    metrics: dict[str, Value] = field(default_factory=dict)  # one number per row
    split_metrics: dict[str, SplitMetric] = field(default_factory=dict)  # "" is the loss itself
    updates: Updates = field(default_factory=dict)  # of parameters that no gradient trains

    @property
    def name(self) -> str:
        return self.layer.name

    @property
    def is_1d(self) -> bool:
        """Whether the layer's window slides along a sequence, as on an image of height 1."""
        return kind_of(self.layer).endswith("1d")

    def error(self, message: str, *field_path: str | int) -> InputError:
        place = (*self.graph.field_paths[self.name], *field_path)
        return self.graph.spec.error(place, f'layer "{self.name}" {message}')

    def wrong(self, setting: str, problem: str) -> InputError:
        """Return an error that points to one field of the layer's settings block."""
        return self.error(problem, kind_of(self.layer), setting)

    def shown(self, index: int, x: Value) -> str:
        """Describe input `index` for an error message, by its name and the shape of a row."""
        return f'"{self.layer.input[index]}" {list(x.shape[1:]) or [1]}'

    def pair(self, setting: str, default: int | Shape = 1) -> Shape:
        """Return (height, width) from a setting that may give one number for both."""
        given = tuple(getattr(getattr(self.layer, kind_of(self.layer)), setting))
        if len(given) > 2 - self.is_1d:
            remedy = "Give one number" + ", or the height and the width" * (not self.is_1d)
            raise self.wrong(setting, f"has {setting} {list(given)}. {remedy}.")
        usual = (default,) if isinstance(default, int) else default
        return (usual if self.is_1d else given or usual)[0], (given or usual)[-1]

    def axis(self, number: int, x: Value) -> int:
        axes = len(x.shape)
        if not -axes < number < axes or number == 0:
            choices = f"Give 1 to {axes - 1}" if axes > 2 else "Give 1"
            problem = f"has axis {number}, but reads {self.shown(0, x)}."
            raise self.wrong("axis", f"{problem} {choices}: axis 0 is the rows of a batch.")
        return number % axes

    def parameter(
        self,
        name: str,
        shape: Shape,
        default: Start,
        columns: ColumnRange | None = None,
        trained: bool = True,
        given: pb.Parameter | None = None,
    ) -> Value:
        """Declare a parameter and return it. Its settings are `given`, or the field `name`."""
        own = given or _settings(self.layer, name)
        shared = own.HasField("shared_with")
        layer, source = self._owner(name, own, columns) if shared else (self.layer, name)
        settings = _settings(layer, source) if shared else own
        for problem in _problems(own, is_custom(self.layer)):
            raise self.wrong(name, f"{problem} in its {name}. Remove it.")
        if own.transposed and not (shared and len(shape) == 2):
            raise self.wrong(name, f"cannot transpose its {name}: that is for shared matrices.")
        for setting in () if trained else filter(own.HasField, (*_FOR_TRAINING, "shared_with")):
            raise self.wrong(name, f"does not train its {name} by gradient. Remove `{setting}`.")

        key = f"params/{layer.name}/{source}{f'.{columns.name}' if columns else ''}"
        slot = ops.slot(key, shape[::-1] if own.transposed else shape, self.dtype)
        start = settings if settings.WhichOneof("start") else default
        field_path = (*self.graph.field_paths[layer.name], kind_of(layer), source)
        declared = Parameter(slot, layer.name, settings, start, field_path, columns, trained)
        known = self.parameters.setdefault(key, declared)
        if known.slot.shape != slot.shape:
            ours, theirs = list(slot.shape), list(known.slot.shape)
            shapes = f"as {ours}, but another layer needs it as {theirs}"
            remedy = "Check `transposed`" if theirs == ours[::-1] else "Make the sizes agree"
            raise self.wrong(name, f"needs the shared {layer.name}/{source} {shapes}. {remedy}.")
        if not shared:  # the default start is the owner's, whichever layer came first
            self.parameters[key] = replace(declared, slot=known.slot)
        self.used.append(key)
        self.asked.append(name)
        return ops.transpose(known.slot) if own.transposed else known.slot

    def statistic(self, name: str, shape: Shape, start: Start) -> Value:
        """Declare and return a saved array that has no settings and never changes."""
        key = f"statistics/{self.name}/{name}"
        slot, path = ops.slot(key, shape, self.dtype), self.graph.field_paths[self.name]
        self.parameters[key] = Parameter(slot, self.name, pb.Parameter(), start, path, None, False)
        return slot

    def dropout_mask(self, role: str, like: Value, rate: float, rescale: bool = True) -> Value:
        """Return a mask that is 0 with probability `rate`, and is always 1 outside training.

        With `rescale` its other elements are 1 / (1 - rate), which preserves the mean.
        """
        if not self.batch.training or rate == 0:
            return ops.constant(1, self.dtype)
        kept = ops.apply("less", rate, self.batch.uniform(self.name, role, like))
        return kept * (1 / (1 - rate)) if rescale else kept

    def plain_mask(self, role: str, like: Value, rate: float) -> Value:
        """Return 0 with probability `rate`, and otherwise 1. Outside training, return the mean."""
        if self.batch.training:
            return self.dropout_mask(role, like, rate, rescale=False)
        return ops.constant(1 - rate, self.dtype)

    def _owner(
        self, name: str, own: pb.Parameter, columns: ColumnRange | None
    ) -> tuple[pb.Layer, str]:
        owner_name, _, source = own.shared_with.partition("/")
        source, layers = source or name, self.graph.layers
        owner = layers.get(owner_name)
        if owner is None:
            problem = f"which is no layer. {suggest(owner_name, layers)}"
        elif source not in parameter_fields(owner) and not is_custom(owner):
            problem = f'which has no "{source}". {suggest(source, parameter_fields(owner))}'
        elif _settings(owner, source).shared_with:
            problem = "which is itself shared. Name the layer that owns the parameter."
        elif columns or (kind_of(owner) == "rbm" and len(owner.input) > 1):
            problem = "but an rbm with several inputs cannot share. Give it its own."
        elif given := next(filter(own.HasField, _FOR_TRAINING), None):
            problem = f"whose settings hold for both. Move `{given}` there."
        else:
            return owner, source
        raise self.wrong(name, f'shares its {name} with "{own.shared_with}", {problem}')


def _problems(own: pb.Parameter, named: bool) -> Iterator[str]:
    if own.name and not named:
        yield "has `name`, which is for custom layers,"
    start = own.WhichOneof("start")
    for name, starts in [("fan", ("he", "lecun")), ("offset", _DRAWN), ("density", _DRAWN)]:
        if own.HasField(name) and start not in starts:
            yield f"has `{name}` without {' or '.join(starts)}"
    for descriptor, _ in own.solver.ListFields():
        if descriptor.name not in OWN_FIELDS:
            yield f"has `{descriptor.name}`, which is the same for all parameters,"
    if own.solver.schedule == pb.Solver.PLATEAU:
        yield "has `schedule: PLATEAU`, which is for a whole stage,"


def _settings(layer: pb.Layer, name: str) -> pb.Parameter:
    if is_custom(layer):
        return merged_for(name, getattr(layer, kind_of(layer)).parameter, pb.Parameter())
    settings: pb.Parameter = getattr(getattr(layer, kind_of(layer)), name)
    for block in layer.rbm.visible if len(layer.input) == 1 else ():
        if name in ("weight", "visible_bias") and block.HasField(name):
            settings = getattr(block, name)
    return settings
