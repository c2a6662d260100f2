"""One phase of a Caffe net. Its layers run in order, and each top names the latest value.

The layer functions fill in a plain `Net` that `translate_net` drives, so no protocol is needed to
keep their imports free of cycles.
"""

import difflib
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from google.protobuf import text_format

from mininet.errors import InputError, shown, suggest
from mininet.formats.blocks import Block
from mininet.formats.caffe import inputs
from mininet.formats.caffe.layers import LAYERS
from mininet.formats.caffe.source import Net, Source
from mininet.formats.translation import Paths
from mininet.schema.caffe_pb2 import MESSAGES
from mininet.schema.fields import messages
from mininet.schema.spec import read_text

_MOST_LAYERS = 5000
_TYPES = LAYERS | inputs.LAYERS
_KNOWN = {name.lower(): name for name in _TYPES}
_KNOWN |= {"softmaxloss": "SoftmaxWithLoss"}  # the one old name that differs in more than case


def read_file(kind: str, path: Path) -> Block:
    """Read a net or a solver. An unsupported layer is blamed, and not the fields that it brings."""
    try:
        return Block.from_text(MESSAGES[kind], path)
    except InputError as error:
        if "is not a field" not in str(error):
            raise
        content, root = read_text(path), MESSAGES[kind]()
        with suppress(text_format.ParseError, RecursionError):
            text_format.Parse(content, root, allow_unknown_field=True)
        layer: Any
        for _, layer in messages(root):
            if layer.DESCRIPTOR.name in ("LayerParameter", "V1LayerParameter"):
                written = _written_type(layer)
                stated = rf"""^[^#\n]*\btype\s*:\s*["']?{re.escape(written)}\b"""
                if not _function(written) and (found := re.search(stated, content, re.MULTILINE)):
                    line = content.count("\n", 0, found.end()) + 1
                    problem = _not_supported(layer.name, written)
                    raise InputError(f"{shown(path)}:{line}: {problem}") from None
        raise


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


def _written_type(layer: Any) -> str:
    return str(layer.type if isinstance(layer.type, str) else layer.LayerType.Name(layer.type))


def _function(written: str) -> Any:
    kind = _KNOWN.get(written.lower().replace("_", "")) if written.isupper() else written
    return _TYPES.get(kind or "")


def _not_supported(layer: str, written: str) -> str:
    """Offer another type only for a slip of the pen. ReLU6 and Unpooling are types of their own."""
    folded = written.lower().replace("_", "")
    extends = folded not in _KNOWN and any(name in folded for name in _KNOWN)
    near = [] if extends else difflib.get_close_matches(folded, _KNOWN, n=1, cutoff=0.85)
    remedy = f"Remove or replace it. The supported types are {', '.join(sorted(_TYPES))}."
    remedy = f'Did you mean "{_KNOWN[near[0]]}"?' if near else remedy
    subject = f'layer "{layer}"' if layer else "this layer"
    return f"`type: {written}` is not supported, so {subject} cannot run. {remedy}"


def _add_layer(net: Net, block: Block) -> None:
    if not (function := _function(block.type)):
        raise block.refusal("type", _not_supported(block.name, block.type))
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
