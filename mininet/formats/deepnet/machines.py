"""deepnet's RBMs, DBMs and DBNs. Each hidden layer becomes an rbm, and the top ones a dbm."""

from graphlib import CycleError, TopologicalSorter

from mininet.errors import listed
from mininet.formats.blocks import Block
from mininet.formats.deepnet import data_sets
from mininet.formats.deepnet.graph import Graph, Link, Node
from mininet.schema import pb

_UNITS = {
    "LOGISTIC": pb.Units.BINARY,
    "LINEAR": pb.Units.GAUSSIAN,
    "TANH": pb.Units.SPIN,
    "RECTIFIED_LINEAR": pb.Units.NOISY_RELU,
    "SOFTMAX": pb.Units.CATEGORICAL,
    "REPLICATED_SOFTMAX": pb.Units.REPLICATED_SOFTMAX,
}
_ZERO = pb.Parameter(constant=0, frozen=True)
# For each layer, the layers directly below it and the edges to them.
_Below = dict[Node, dict[Node, Link]]
_Values = dict[Node, str]  # the name under which our layers read each layer


def build(graph: Graph, data_set: Block | None) -> None:
    nodes, draft = list(graph.nodes.values()), graph.draft
    top, under = top_of(graph)
    for link in graph.links:
        link.block.skip("prefix")
        if link.block.directed and graph.root.model_type == "DBM":
            raise link.block.refusal("", "a DBM's edges have no direction. Add `directed: false`.")
    visible = [x for x in top if x.block.is_input or x in under]
    hidden = [x for x in top if x not in visible]
    if not hidden:
        raise graph.root.refusal("", "no undirected edge reaches a hidden layer. Add one.")

    values = {node: node.name for node in nodes}
    for node in nodes:
        if node.block.is_input:
            data_sets.read_into(graph, data_set, node, node.name)
            values[node] = data_sets.with_precision(graph, node)
        if node not in top and node.hyper.dropout:
            raise node.hyper.unsupported("dropout", "A DBN has it only at its top.")
    below = _stacked(graph, visible, hidden)
    for node in (x for x in nodes if not x.block.is_input):
        _rbm(graph, node, below, values, under)
    for param in (param for node in nodes for param in node.block.param):
        if param.message.name in ("bias", "bias_generative"):
            param.skip_unless_read()  # no pass reads the bias of a DBN's input

    order = _order(graph, "positive_phase_order", hidden)
    dbm = pb.Dbm(mean_field_steps=graph.hyper.positive("mf_steps"), order=[x.name for x in order])
    for node in (x for x in top if x.hyper.dropout):
        if node.hyper.stop_dropout_for_last and draft.model.solver.steps:
            raise node.hyper.unsupported("stop_dropout_for_last", "Remove it.")
        dbm.dropout.add(name=values[node], rate=node.hyper.fraction("dropout_prob"))
    machine = draft.add("machine", [x.name for x in hidden], graph.root.where(), dbm=dbm)
    draft.model.stage.add(objective=[machine.name])
    _sampler(graph, visible, hidden, values)


def top_of(graph: Graph) -> tuple[list[Node], set[Node]]:
    """Return the layers on undirected edges, in the file's order, and those on directed edges."""
    ends: list[set[Node]] = [set(), set()]
    for link in graph.links:
        ends[link.block.directed] |= {link.first, link.second}
    return [node for node in graph.nodes.values() if node in ends[0]], ends[1]


def _stacked(graph: Graph, visible: list[Node], hidden: list[Node]) -> _Below:
    """Find the layers below each layer.

    Undirected edges point up from node1 to node2 if that gives a valid stack, and otherwise away
    from the inputs.
    """
    links = [x for x in graph.links if not x.block.directed]
    rank = _by_direction(links, hidden) or _by_distance(links, visible)
    below: _Below = {node: {} for node in graph.nodes.values()}
    for link in graph.links:
        upper, lower = link.first, link.second
        if not link.block.directed and rank.get(upper, 0) < rank.get(lower, 0):
            upper, lower = lower, upper
        if upper.block.is_input or lower in below[upper] or (upper in visible and link in links):
            problem = "this edge joins two inputs, repeats another, or points up in a DBN."
            raise link.block.refusal("", f"{problem} Fix or remove it.")
        below[upper][lower] = link
    for node in (x for x in below if not (below[x] or x.block.is_input)):
        raise node.block.refusal("", f'no path leads from an input to "{node.name}". Add an edge.')
    return below


def _by_direction(links: list[Link], hidden: list[Node]) -> dict[Node, int]:
    if {link.second for link in links} != set(hidden):
        return {}
    sorter = TopologicalSorter[Node]()
    for link in links:
        sorter.add(link.second, link.first)
    try:
        return {node: rank for rank, node in enumerate(sorter.static_order())}
    except CycleError:
        return {}


def _by_distance(links: list[Link], visible: list[Node]) -> dict[Node, int]:
    neighbours: dict[Node, list[Node]] = {}
    for link in links:
        neighbours.setdefault(link.first, []).append(link.second)
        neighbours.setdefault(link.second, []).append(link.first)
    reached, rank = list(visible), {node: number for number, node in enumerate(visible)}
    for other in (other for node in reached for other in neighbours[node]):
        if other not in rank:
            rank[other] = len(reached)
            reached.append(other)
    return rank


def _units(node: Node) -> pb.Units:
    kind = node.hyper.activation
    if kind not in _UNITS or (kind == "REPLICATED_SOFTMAX" and not node.block.is_input):
        remedy = f"Choose from {', '.join(_UNITS)}; the last is for inputs."
        raise node.hyper.unsupported("activation", remedy)
    if kind == "REPLICATED_SOFTMAX" and not node.hyper.normalize_error:
        node.block.remark("", "its error compares proportions, as with `normalize_error: true`.")
    return pb.Units(type=_UNITS[kind], categories=node.units if kind == "SOFTMAX" else None)


def _counts_words(node: Node) -> bool:
    return bool(node.hyper.activation == "REPLICATED_SOFTMAX" and node.block.replicate_bias)


def _rbm(graph: Graph, node: Node, below: _Below, values: _Values, under: set[Node]) -> None:
    """Define the rbm of a hidden layer.

    If an input counts words, deepnet multiplies the whole hidden bias by the count. That bias then
    becomes the word_bias, and the ordinary bias is frozen at zero.
    """
    rbm, links = pb.Rbm(units=node.units, hidden=_units(node)), below[node]
    if sum(lower.hyper.activation == "REPLICATED_SOFTMAX" for lower in links) > 1:
        problem = "two REPLICATED_SOFTMAX neighbours are not supported."
        raise node.block.refusal("", f"{problem} Keep one.")
    multiplied = any(map(_counts_words, links))
    rbm.bias.CopyFrom(_ZERO if multiplied else graph.bias(node, "bias", f"{node.name}/bias"))
    for lower, link in links.items():
        own = rbm.visible.add(name=values[lower])
        slot = f"{node.name}/{{}}" + f".{own.name}" * (len(links) > 1)
        own.MergeFrom(_units(lower))
        _join(graph, link, link.first is lower, own, slot.format("weight"))
        if lower not in under and any(map(_counts_words, below[lower])):
            own.visible_bias.CopyFrom(_ZERO)
        else:
            name = "bias_generative" if lower in under else "bias"
            own.visible_bias.CopyFrom(graph.bias(lower, name, slot.format("visible_bias")))
        if _counts_words(lower):  # our factor multiplies this bias too
            factor = 1 / (own.up_factor or 1)
            rbm.word_bias.CopyFrom(graph.bias(node, "bias", slot.format("word_bias"), factor))
        elif own.type == pb.Units.REPLICATED_SOFTMAX:
            rbm.word_bias.CopyFrom(_ZERO)
    graph.draft.define(node.name, [values[lower] for lower in links], rbm=rbm)


def _join(graph: Graph, link: Link, upward: bool, own: pb.Units, slot: str) -> None:
    if link.hyper.apply_weight_norm and not (upward or link.block.directed):
        raise link.block.refusal("", "weight_norm needs node1 to be nearer the inputs. Swap them.")
    own.weight.CopyFrom(graph.weight(link, slot, transposed=upward))
    theirs = ("up_factor", "down_factor")
    for ours, field in zip(theirs if upward else theirs[::-1], theirs, strict=True):
        if (factor := getattr(link.block, field)) != 1:
            setattr(own, ours, factor)


def _order(graph: Graph, field: str, usual: list[Node]) -> list[Node]:
    order = [graph.node(graph.root, field, name) for name in getattr(graph.root, field)] or usual
    if len(order) != len(usual) or set(order) != set(usual):
        raise graph.root.unsupported(field, f"List each of {listed(x.name for x in usual)} once.")
    return order


def _sampler(graph: Graph, visible: list[Node], hidden: list[Node], values: _Values) -> None:
    hyper, done, sampler = graph.hyper, graph.first_step, graph.draft.model.solver.sampler
    method = graph.train.optimizer if graph.train else "CD"
    if graph.train and method not in ("CD", "PCD") and graph.draft.model.solver.steps:
        raise graph.train.unsupported("optimizer", "A Boltzmann machine learns by CD or PCD.")
    sampler.method = pb.Sampler.PCD if method == "PCD" else pb.Sampler.CD
    sampler.gibbs_steps = hyper.positive("gibbs_steps")
    if hyper.start_step_up_cd_after > 0:
        sampler.rise_after = hyper.start_step_up_cd_after - done
        sampler.rise_every = hyper.positive("step_up_cd_after")
    for node in _order(graph, "negative_phase_order", [*visible, *hidden]):
        turn = sampler.turn.add(name=values[node])
        if node in visible and not node.hyper.sample_input:
            turn.sample = False
        elif node in visible and node.hyper.sample_input_after > done:
            turn.sample_from = node.hyper.sample_input_after - done
        if node.hyper.sparsity:
            target, cost, rate = node.sparsity()
            sampler.sparsity.add(name=values[node], target=target, cost=cost, average_rate=rate)
