"""One phase of a Caffe net. Its layers run in order, and each top names the latest value."""

from collections.abc import Iterable
from typing import Any

from mininet.errors import suggest
from mininet.formats.blocks import Block
from mininet.formats.caffe import inputs
from mininet.formats.caffe.layers import LAYERS
from mininet.formats.caffe.source import Net, Source
from mininet.formats.translation import Paths

_MOST_LAYERS = 5000
_TYPES = LAYERS | inputs.LAYERS
_KNOWN = {name.lower(): name for name in _TYPES}
_KNOWN |= {"softmaxloss": "SoftmaxWithLoss"}  # the one old name that differs in more than case


def translate_net(root: Block, state: Any, paths: Paths) -> Net:
    net = Net(state.phase == 0, paths)
    root.skip("name")
    if root.layer and root.layers:
        raise root.refusal("layers", "the net has both `layer` and `layers`. Use one syntax.")
    if len(blocks := root.layer or root.layers) > _MOST_LAYERS:
        raise root.refusal("", f"a net may have {_MOST_LAYERS:,} layers at most. Use fewer.")
    if not blocks:
        raise root.refusal("", "the net has no layers. Add one, or name another file.")
    inputs.declared(net, root)
    for block in blocks:
        block.skip("include", "exclude")
        if _is_kept(block, state):
            _add_layer(net, block)
        else:
            block.skip_unless_read()
    return net


def _add_layer(net: Net, block: Block) -> None:
    written = block.type
    kind = _KNOWN.get(written.lower().replace("_", "")) if written.isupper() else written
    if not (function := _TYPES.get(kind or "")):
        raise block.unsupported("type", suggest(written, _KNOWN.values()))
    for top in block.bottom:
        if top not in net.values:
            problem = f'no layer before "{block.name}" has the top "{top}".'
            raise block.refusal("bottom", f"{problem} {suggest(top, net.values)}")
    source = Source(net, block)
    with block.blaming():
        made = function(source)
    made = [made] if isinstance(made, str) else list(made)
    if len(block.top) > len(made):
        problem = f'layer "{block.name}" has {len(block.top)} tops.'
        raise block.refusal("top", f"{problem} Give it {len(made)}.")
    source.finish()
    net.name_tops(block, "top", made, block.bottom)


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
