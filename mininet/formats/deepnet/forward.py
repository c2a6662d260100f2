"""Translates deepnet's feed-forward nets."""

import math
from typing import Any

from mininet.formats.blocks import Block
from mininet.formats.deepnet import data_sets
from mininet.formats.deepnet.graph import Graph, Link, Node
from mininet.schema import pb

_ACTIVATIONS = {
    "LINEAR": None,
    "LOGISTIC": "SIGMOID",
    "TANH": "TANH",
    "RECTIFIED_LINEAR": "RELU",
    "RECTIFIED_LINEAR_SMOOTH": "SOFTPLUS",
    "SOFTMAX": "SOFTMAX",
}
# The fields of the cross-entropy layer for each activation, on scores or on probabilities.
_OF_SCORES: dict[str, Any] = {
    "SOFTMAX": {"softmax_loss": {}},
    "LOGISTIC": {"binary_cross_entropy_loss": {}},
}
_OF_PROBABILITIES: dict[str, Any] = {
    "SOFTMAX": {"multinomial_loss": {}},
    "LOGISTIC": {"binary_cross_entropy_loss": {"probabilities": True}},
}


def build(graph: Graph, data_set: Block | None) -> None:
    _Net(graph).build(data_set)


class _Net:
    def __init__(self, graph: Graph) -> None:
        self._graph, self._draft = graph, graph.draft
        self._values = {node: node.name for node in graph.nodes.values()}
        self._incoming: dict[Node, list[Link]] = {node: [] for node in self._values}
        self._holders: dict[Link, str] = {}  # our layer that has the edge's weight
        self._monitors: dict[str, str] = {}  # metrics, by criterion: "error", "acc" or "map"

    def build(self, data_set: Block | None) -> None:
        graph, nodes = self._graph, list(self._values)
        graph.root.skip("positive_phase_order", "negative_phase_order")
        for link in graph.links:
            if not link.block.directed or link.second.block.is_input:
                problem = "a feed-forward net's edges are directed, and end at no input."
                raise link.block.refusal("", f"{problem} Fix this one, or change model_type.")
            self._incoming[link.second].append(link)
        for link in graph.links:
            if self._is_plain(link.second):
                self._holders[link] = link.second.name
            else:
                self._holders[link] = self._draft.reserve(link.name, link.block.where())
        for node in (x for x in nodes if x.block.is_input):
            self._input(node, data_set)
        for node in (x for x in nodes if not x.block.is_input):
            self._layer(node)
        for node in (x for x in nodes if x.block.is_output and not x.block.is_input):
            self._loss(node, self._target(node, data_set))
        for node in nodes:
            if node.hyper.sparsity and not (node.block.is_input or node.block.is_output):
                self._sparsity(node)
        if all(data.validation for data in self._draft.data.values()):
            self._monitor()

    def _add(self, node: Node, role: str, inputs: list[str], **fields: Any) -> str:
        name = f"{node.name[:80]}-{role}"
        return self._draft.add(name, inputs, node.block.where(), **fields).name

    def _input(self, node: Node, data_set: Block | None) -> None:
        if node.hyper.activation == "REPLICATED_SOFTMAX" and node.block.replicate_bias:
            remedy = "In a feed-forward net it needs `replicate_bias: false`."
            raise node.hyper.unsupported("activation", remedy)
        data_sets.read_into(self._graph, data_set, node, node.name)
        value = data_sets.with_precision(self._graph, node)
        if rate := self._dropout(node):
            value = self._add(node, "drop", [value], identity={}, drop=rate)
        self._values[node] = value
        for param in node.block.param:  # an input's bias has no effect
            param.skip_unless_read()

    def _dropout(self, node: Node) -> float | None:
        hyper, field = node.hyper, "stop_dropout_for_last"
        if hyper.dropout and hyper.stop_dropout_for_last and self._draft.model.solver.steps:
            if hyper.stop_dropout_for_last > self._draft.model.solver.steps:
                raise hyper.unsupported(field, "Set `dropout: false` instead.")
            hyper.source(field).remark(field, "dropout goes on to the end, as it did in deepnet.")
        return (hyper.dropout and hyper.fraction("dropout_prob")) or None

    def _is_plain(self, node: Node) -> bool:
        """Return whether a single dense layer can stand for the node and its incoming edge."""
        own = self._original(self._incoming[node][0])
        return len(self._incoming[node]) == 1 and own.block.up_factor == 1 and not _convolves(own)

    def _original(self, link: Link) -> Link:
        """Return the edge that `link` is tied to and takes its settings from, or else `link`."""
        block = link.block
        if not block.tied:
            return link
        first, second = (self._graph.node(block, f"tied_to_node{n}") for n in (1, 2))
        for other in self._graph.links:
            if (other.first, other.second) == (first, second) and not other.block.tied:
                block.skip("param", "hyperparams")
                return other
        problem = f'no untied edge goes from "{first.name}" to "{second.name}".'
        raise block.refusal("tied", f"{problem} Name one that does.")

    def _layer(self, node: Node) -> None:
        links, activation = self._incoming[node], node.hyper.activation
        if activation not in _ACTIVATIONS:
            remedy = f"Choose from {', '.join(_ACTIVATIONS)}."
            raise node.hyper.unsupported("activation", remedy)
        if not links:
            problem = f'no edge leads to "{node.name}".'
            raise node.block.refusal("", f"{problem} Add one, or set is_input.")
        parts = [self._edge(link) for link in links]
        bias = self._graph.bias(node, "bias", f"{node.name}/bias")
        if self._is_plain(node):
            layer = self._draft.layers[node.name]
            layer.dense.bias.CopyFrom(bias)
        else:
            total = [self._add(node, "sum", parts, add={})] if len(parts) > 1 else parts
            layer = self._draft.define(node.name, total, bias=pb.Bias(bias=bias))
        layer.MergeFrom(pb.Layer(activation=_ACTIVATIONS[activation], drop=self._dropout(node)))

    def _edge(self, link: Link) -> str:
        own, name, value = self._original(link), self._holders[link], self._values[link.first]
        link.block.skip("prefix", "down_factor")
        # An output takes the gradient of its own loss alone.
        blocked = own.block.block_gradient or link.first.block.is_output
        if blocked and not link.first.block.is_input:
            value = self._add(link.first, "held", [value], scale_gradient={})
        weight = pb.Parameter()
        if own is not link:
            transposed = link.block.tied_transpose or None
            weight = pb.Parameter(shared_with=self._holders[own], transposed=transposed)
        if param := _convolves(own):
            return self._convolution(link, param.conv_params, value, weight)
        if own is link:
            weight = self._graph.weight(link, f"{name}/weight")
        dense = pb.Dense(units=link.second.units, weight=weight)
        if name != link.second.name:
            dense.use_bias = False
        self._draft.define(name, [value], dense=dense)
        if (factor := own.block.up_factor) == 1:
            return name
        if not factor:
            raise own.block.unsupported("up_factor", "Remove the edge instead.")
        # deepnet leaves the factor out of the backward pass.
        back = self._add(link.second, "back", [name], scale_gradient={"factor": 1 / factor})
        return self._add(link.second, "scaled", [back], power={"scale": factor})

    def _convolution(self, link: Link, given: Block, value: str, weight: pb.Parameter) -> str:
        node, name = link.second, self._holders[link]
        for field in ("num_colors", "num_filters", "size", "stride"):
            if getattr(given, field) < 1:
                raise given.refusal(field, f"conv_params needs {field}. Give 1 or more.")
        colours, filters, size = given.num_colors, given.num_filters, given.size
        side = math.isqrt(link.first.units // colours)
        value = self._add(node, "images", [value], reshape={"shape": [colours, side, side]})
        if not weight.shared_with:
            shape = (filters, colours * size**2)
            weight = self._graph.weight(link, f"{name}/weight", transposed=False, filters=shape)
        conv = pb.Conv(filters=filters, kernel=[size], stride=[given.stride], pad=[given.padding])
        conv.MergeFrom(pb.Conv(weight=weight, use_bias=False))
        value = self._draft.define(name, [value], conv=conv).name
        side = (side + 2 * given.padding - size) // given.stride + 1
        if given.max_pool:
            pool = pb.Pool(kernel=[given.pool_size], stride=[given.pool_stride])
            value = self._add(node, "pool", [value], pool=pool)
            side = (side - given.pool_size) // max(given.pool_stride, 1) + 1
        if given.rnorm:
            lrn = pb.Lrn(size=given.norm_size, beta=given.pow_scale, within_channel=True)
            lrn.alpha = given.add_scale * given.norm_size**2  # our alpha scales a mean, not a sum
            value = self._add(node, "norm", [value], lrn=lrn)
        given.skip("pool_size", "pool_stride", "norm_size", "pow_scale", "add_scale")
        if filters * side**2 != node.units:
            made = f"{filters}x{side}x{side}"
            problem = f'"{node.name}" has {node.units:,} units, but this makes {made}.'
            raise given.refusal("", f"{problem} Make them agree.")
        return self._add(node, "flat", [value], reshape={"shape": [-1]})

    def _target(self, node: Node, data_set: Block | None) -> str:
        field = node.block.data_field
        if not field.tied:
            name = self._draft.reserve(f"{node.name[:80]}-target", field.where())
            data_sets.read_into(self._graph, data_set, node, name)
            return name
        other = self._graph.node(field, "tied_to")
        if not other.block.is_input:
            raise field.unsupported("tied_to", "Name an input layer.")
        return other.name

    def _loss(self, node: Node, target: str) -> None:
        activation, function = node.hyper.activation, node.block.loss_function
        squared, dropped = function == "SQUARED_LOSS", self._dropout(node)
        if squared:
            read, kind = node.name, {"squared_loss": dict[str, bool]()}
        elif function != "CROSS_ENTROPY" or activation not in _OF_SCORES:
            remedy = "Choose SQUARED_LOSS, or for LOGISTIC and SOFTMAX units, CROSS_ENTROPY."
            raise node.block.unsupported("loss_function", remedy)
        elif dropped:
            read, kind = node.name, _OF_PROBABILITIES[activation]
        else:
            read, kind = f"{node.name}.linear", _OF_SCORES[activation]
        # In these cases, deepnet backpropagates something other than the reported loss's gradient.
        differs = (squared and activation == "SOFTMAX") or (
            dropped and (not squared or activation == "LINEAR")
        )
        loss = self._add(node, "loss", [read, target], loss_weight=0 if differs else None, **kind)
        if differs:
            self._backpropagate_error(node, target)

        self._monitors.setdefault("error", loss)
        if not squared:
            counted = loss
            if activation == "LOGISTIC":
                counted = self._add(node, "right", [node.name, target], binary_accuracy={})
            self._monitors.setdefault("acc", f"{counted}.accuracy")
        if node.block.performance_stats.compute_MAP or self._graph.hyper.select_model_using_map:
            name = self._add(node, "ranking", [node.name, target], mean_average_precision={})
            self._monitors.setdefault("map", f"{name}.mean_average_precision")

    def _backpropagate_error(self, node: Node, target: str) -> None:
        """Add a loss whose gradient with respect to the scores is output - target."""
        scores = f"{node.name}.linear"
        held = [self._add(node, "held", [x], scale_gradient={}) for x in (node.name, scores)]
        zero = self._add(node, "passed", [scores, held[1]], subtract={})
        same = self._add(node, "same", [held[0], zero], add={})
        self._add(node, "error", [same, target], squared_loss={})

    def _sparsity(self, node: Node) -> None:
        target, cost, rate = node.sparsity()
        settings = pb.SparsityLoss(target=target, average_rate=rate)
        self._add(node, "sparsity", [node.name], sparsity_loss=settings, loss_weight=cost)

    def _monitor(self) -> None:
        for criterion, metric in self._monitors.items():
            if getattr(self._graph.hyper, f"select_model_using_{criterion}"):
                self._draft.model.stage.add(monitor=metric)
                return


def _convolves(link: Link) -> Block | None:
    param = link.param("weight")
    return param if param and param.conv else None
