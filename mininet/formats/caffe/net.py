"""One phase of a Caffe net. Its layers run in order, and each top names the latest value."""

from collections.abc import Iterable
from typing import Any

from mininet.errors import suggest
from mininet.formats.blocks import Block
from mininet.formats.caffe import inputs
from mininet.formats.caffe.layers import LAYERS
from mininet.formats.caffe.source import Source
from mininet.formats.draft import Draft
from mininet.formats.translation import Holder, Paths
from mininet.schema import mininet_pb2 as pb

_MOST_LAYERS = 5000
_TYPES = LAYERS | inputs.LAYERS
_KNOWN = {name.lower(): name for name in _TYPES}
_KNOWN |= {"softmaxloss": "SoftmaxWithLoss"}  # the one old name that differs in more than case


class Net:
    def __init__(self, root: Block, state: Any, paths: Paths) -> None:
        self.draft, self.solver, self.paths = Draft(), pb.Solver(), paths
        self.training = state.phase == 0
        self.values: dict[str, str] = {}  # by top
        self.channels: dict[str, int] = {}  # by value, where the net alone tells
        self.lenders: dict[str, tuple[str, pb.Parameter, bool]] = {}  # by the name that is shared
        self.factors: dict[str, dict[str, float]] = {}  # that its users state, likewise
        self.holders: dict[str, Holder] = {}
        self.in_place: set[str] = set()
        self.frozen: list[str] = []

        root.skip("name")
        if root.layer and root.layers:
            raise root.refusal("layers", "the net has both `layer` and `layers`. Use one syntax.")
        if len(blocks := root.layer or root.layers) > _MOST_LAYERS:
            raise root.refusal("", f"a net may have {_MOST_LAYERS:,} layers at most. Use fewer.")
        if not blocks:
            raise root.refusal("", "the net has no layers. Add one, or name another file.")
        inputs.declared(self, root)
        for block in blocks:
            block.skip("include", "exclude")
            if _is_kept(block, state):
                self._add(block)
            else:
                block.pass_over()

    def _add(self, block: Block) -> None:
        written = block.type
        kind = _KNOWN.get(written.lower().replace("_", "")) if written.isupper() else written
        if not (function := _TYPES.get(kind or "")):
            raise block.unsupported("type", suggest(written, _KNOWN.values()))
        for top in block.bottom:
            if top not in self.values:
                problem = f'no layer before "{block.name}" has the top "{top}".'
                raise block.refusal("bottom", f"{problem} {suggest(top, self.values)}")
        source = Source(self, block)
        with block.blaming():
            made = function(source)
        made = [made] if isinstance(made, str) else list(made)
        if len(block.top) > len(made):
            problem = f'layer "{block.name}" has {len(block.top)} tops.'
            raise block.refusal("top", f"{problem} Give it {len(made)}.")
        source.finish()
        self.name_tops(block, "top", made, block.bottom)

    def name_tops(self, block: Block, field: str, made: list[str], bottoms: list[str]) -> None:
        for index, (top, value) in enumerate(zip(getattr(block, field), made, strict=False)):
            if top in bottoms[index : index + 1]:
                self.in_place.add(value)
            elif top in self.values:
                raise block.refusal(field, f'two layers have the top "{top}". Rename one.')
            self.values[top] = value


def has_inputs(root: Block, state: Any) -> bool:
    sources = (x for x in root.layer or root.layers if not x.message.bottom)
    return bool(root.message.input) or any(_is_kept(layer, state) for layer in sources)


def _is_kept(layer: Block, state: Any) -> bool:
    include, exclude = layer.message.include, layer.message.exclude
    if include and exclude:
        raise layer.refusal("exclude", "a layer has `include` or `exclude`, not both. Keep one.")
    return _any_matches(include, state) if include else not _any_matches(exclude, state)


def _any_matches(rules: Iterable[Any], state: Any) -> bool:
    return any(
        (not rule.HasField("phase") or rule.phase == state.phase)
        and (not rule.HasField("min_level") or rule.min_level <= state.level)
        and (not rule.HasField("max_level") or state.level <= rule.max_level)
        and set(state.stage).issuperset(rule.stage)
        and set(state.stage).isdisjoint(rule.not_stage)
        for rule in rules
    )
