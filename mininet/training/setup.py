"""A checked model with its data: what every command starts from."""

from dataclasses import dataclass

import numpy as np

from mininet.backends.cpu import host
from mininet.compiler import ops
from mininet.compiler.batch import Batch
from mininet.compiler.ops import INT, DType, Shape
from mininet.compiler.random import site_key
from mininet.data.catalogue import Arrays, Catalogue
from mininet.data.feed import Feed, Input
from mininet.layers.net import Net
from mininet.schema import mininet_pb2 as pb
from mininet.schema.graph import LayerGraph
from mininet.schema.sizes import parse_size
from mininet.schema.spec import Spec
from mininet.schema.stages import Stage, resolve_stages
from mininet.schema.validate import validate_fields


@dataclass(frozen=True)
class Setup:
    spec: Spec
    graph: LayerGraph
    stages: list[Stage]
    catalogue: Catalogue
    dtype: DType
    outline: Net  # every layer, for its shapes and parameters; it is never run

    @classmethod
    def check(cls, spec: Spec, arrays: Arrays, shapes: dict[str, Shape] | None = None) -> "Setup":
        """Data whose row shapes are given, as from a checkpoint, is not opened for them."""
        model = spec.model
        validate_fields(spec)
        graph = LayerGraph(spec)
        stages = resolve_stages(graph)
        ram = host.free_memory()
        if model.main_memory:
            ram = parse_size(model.main_memory, ram or 0)
        catalogue = Catalogue(graph, stages, arrays, ram)
        catalogue.shapes |= shapes or {}
        dtype = np.dtype(np.float64 if model.precision == pb.Model.FLOAT64 else np.float32)

        batch = Batch.for_training(1, model.seed, ops.constant(0, INT))
        data = {
            name: ops.slot(name, (1, *catalogue.shape(name)), dtype, rows=True)
            for name in graph.data_read_by(graph.layers)
        }
        return cls(
            spec, graph, stages, catalogue, dtype, Net(graph, graph.layers, data, batch, dtype)
        )

    @property
    def tf32(self) -> bool:
        return self.spec.model.precision == pb.Model.TF32

    @property
    def workspace(self) -> int:
        return parse_size(self.spec.model.workspace)

    def feed(self, stage: Stage, names: list[str], split: str, training: bool = False) -> Feed:
        tables = self.catalogue.tables(stage, names, split)
        inputs = [
            Input(stage.data[name], tables[name], self.catalogue.shape(name)) for name in names
        ]
        shuffled = training and stage.solver.shuffle
        key = site_key(self.spec.model.seed, "row order") if shuffled else None
        return Feed(inputs, stage.solver.batch_size, key)
