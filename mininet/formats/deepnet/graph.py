"""A deepnet model's layers and edges, with the hyperparameters that they inherit."""

import math
from dataclasses import dataclass, field
from pathlib import Path

from mininet.errors import suggest
from mininet.formats.blocks import Block, is_binary
from mininet.formats.deepnet.learning import Hyper, differences, solver_of
from mininet.formats.draft import Draft
from mininet.formats.translation import Paths
from mininet.schema import pb
from mininet.schema.deepnet_pb2 import MESSAGES

_MOST_BLOCKS = 5000
_REPORTED = [f"compute_{x}" for x in ("correct_preds", "cross_entropy", "error", "sparsity", "MAP")]


def opened(kind: str, path: Path) -> Block:
    if is_binary(path):
        return Block.from_binary(MESSAGES[kind], path, f"a deepnet {kind}")
    return Block.from_text(MESSAGES[kind], path, lenient=True)


@dataclass(eq=False)
class Part:
    """A layer or an edge."""

    block: Block
    hyper: Hyper

    def param(self, name: str) -> Block | None:
        return next((x for x in self.block.param if x.message.name == name), None)


@dataclass(eq=False)
class Node(Part):
    name: str  # in the mininet model

    @property
    def units(self) -> int:
        return int(self.block.dimensions * self.block.numlabels)

    def sparsity(self) -> tuple[float, float, float]:
        """Return the sparsity target, its cost, and the rate of its running mean."""
        hyper = self.hyper
        if hyper.activation != "LOGISTIC":
            remedy = f'It is for LOGISTIC units, so set `sparsity: false` for "{self.name}".'
            raise hyper.unsupported("sparsity", remedy)
        rate = round(1 - hyper.fraction("sparsity_damping"), 12)
        return hyper.fraction("sparsity_target"), hyper.sparsity_cost, rate


@dataclass(eq=False)
class Link(Part):
    first: Node
    second: Node

    @property
    def name(self) -> str:
        return f"{self.first.name[:45]}-{self.second.name[:45]}"


@dataclass
class Stored:
    """One of deepnet's parameters, and the slots that hold it."""

    owner: Part
    param: Block
    shape: tuple[int, int]  # deepnet's
    transposed: bool = False  # whether our array is the transpose of deepnet's
    factor: float = 1  # our values are deepnet's times this
    slots: list[str] = field(default_factory=list)


class Graph:
    def __init__(self, root: Block, train: Block | None, paths: Paths) -> None:
        self.root, self.train, self.paths, self.draft = root, train, paths, Draft()
        self.first_step = train.current_step if train else 0
        self.hyper = Hyper(root, root)
        self.stored: dict[tuple[Part, str], Stored] = {}  # by owner and name
        if max(len(root.message.layer), len(root.message.edge)) > _MOST_BLOCKS:
            raise root.refusal("", f"a model may have {_MOST_BLOCKS:,} layers and edges at most.")

        self.nodes: dict[str, Node] = {}  # by deepnet's name
        for block in root.layer:
            if block.name in self.nodes:
                raise block.refusal("name", f'two layers are called "{block.name}". Rename one.')
            name = self.draft.reserve(block.name, block.where())
            node = self.nodes[block.name] = Node(block, Hyper(block, root), name)
            if not 0 < min(block.dimensions, block.numlabels) <= node.units < 2**31:
                problem = f'"{name}" has {node.units} units.'
                raise block.refusal("dimensions", f"{problem} Give 1 or more.")
            if node.hyper.activation.endswith("SOFTMAX") and block.dimensions != 1:
                remedy = "A softmax has `dimensions: 1`, and numlabels."
                raise block.unsupported("dimensions", remedy)
            block.skip("prefix", "replicate_bias", "loss_function")
            block.performance_stats.skip(*_REPORTED)
        self.links = [
            Link(x, Hyper(x, root), self.node(x, "node1"), self.node(x, "node2")) for x in root.edge
        ]
        self.solver = solver_of(self.hyper, self.first_step)
        self.draft.model.solver.MergeFrom(self.solver)
        root.skip("prefix")

    def node(self, block: Block, field: str, name: str | None = None) -> Node:
        name = getattr(block, field) if name is None else name
        if name not in self.nodes:
            raise block.refusal(field, f'there is no layer "{name}". {suggest(name, self.nodes)}')
        return self.nodes[name]

    def bias(self, node: Node, name: str, slot: str, factor: float = 1) -> pb.Parameter:
        """Return the settings of a layer's bias. A bias that the layer lacks is frozen at zero."""
        if not (param := node.param(name)):
            return pb.Parameter(constant=0, frozen=True)
        own = self._parameter(Stored(node, param, (node.units, 1), factor=factor), slot, fan=1)
        own.MergeFrom(differences(self.solver, self._solver(node), factor, decays=False))
        return own

    def weight(
        self, link: Link, slot: str, transposed: bool = True, filters: tuple[int, int] | None = None
    ) -> pb.Parameter:
        """Return the settings of an edge's weight. For a convolution, `filters` is its shape."""
        if not (param := link.param("weight")):
            raise link.block.refusal("", 'this edge has no `param { name: "weight" }`. Add one.')
        shape = filters or (link.first.units, link.second.units)
        own = self._parameter(Stored(link, param, shape, transposed), slot, shape[not filters])
        own.MergeFrom(differences(self.solver, self._solver(link), 1, decays=True))
        return own

    def _solver(self, part: Part) -> pb.Solver:
        with part.block.blaming():
            return solver_of(part.hyper, self.first_step)

    def _parameter(self, stored: Stored, slot: str, fan: int) -> pb.Parameter:
        param, shape = stored.param, list(stored.shape)
        self.stored.setdefault((stored.owner, param.name), stored).slots.append(f"params/{slot}")
        if param.dimensions and [*param.dimensions, 1][:2] != shape:
            problem = f"dimensions is {param.dimensions[:8]}, but the layers need {shape}."
            raise param.refusal("dimensions", f"{problem} Remove it.")
        param.skip("sigma", "constant", "pretrained_model_param_name")
        kind = param.initialization
        if param.message.mat or kind == "PRETRAINED":
            return pb.Parameter()
        size = param.sigma * stored.factor / (math.sqrt(fan) if kind.endswith("FAN_IN") else 1)
        if kind.startswith("DENSE"):
            return pb.Parameter(**{"gaussian" if "GAUSSIAN" in kind else "uniform": abs(size)})
        if kind != "CONSTANT":
            raise param.unsupported("initialization", "Choose a DENSE one.")
        return pb.Parameter(constant=param.constant * stored.factor)
