"""A model whose layers and shapes have been checked. It opens no file."""

import copy
from collections.abc import Iterable
from dataclasses import replace
from typing import Any, Self

import numpy as np

from mininet.backends.base import Options
from mininet.compiler import INT, Batch, Shape, Value, ancestors, ops
from mininet.data.transforms import cropped_shape, statistics
from mininet.layers.net import LayerKinds, Net
from mininet.layers.parameters import Parameter
from mininet.schema import NO_OBJECTIVE, LayerGraph, Stage, kind_of, pb
from mininet.schema.data_blocks import categories
from mininet.schema.sizes import parse_size


class CheckedModel:
    """A checked model. `shapes` has the row shape, before any crop, of each data block in use."""

    def __init__(
        self, graph: LayerGraph, stages: list[Stage], shapes: dict[str, Shape], kinds: LayerKinds
    ) -> None:
        self.spec, self.graph, self.stages, self.shapes = graph.spec, graph, stages, shapes
        self.seed, self._kinds = self.spec.model.seed, kinds
        double = self.spec.model.precision == pb.Model.FLOAT64
        self.dtype = np.dtype(np.float64 if double else np.float32)
        data = {
            name: ops.slot(name, (1, *cropped_shape(graph.data[name], shape)), self.dtype, True)
            for name, shape in shapes.items()
        }
        batch = Batch.for_training(1, self.seed, ops.constant(0, INT))
        # This net has every layer. It gives their shapes and parameters, and is never run.
        self.shape_net = self.net(graph.layers, data, batch)
        self.shape_net.check_sharing()

    @property
    def options(self) -> Options:
        model = self.spec.model
        workspace = parse_size(model.workspace) if model.workspace else None
        return Options(pb.Model.Precision.Name(model.precision), model.deterministic, workspace)

    def net(self, wanted: Iterable[str], data: dict[str, Value], batch: Batch, **more: Any) -> Net:
        return Net(self.graph, self._kinds, wanted, data, batch, self.dtype, **more)

    def layers_of(self, *kinds: str) -> list[pb.Layer]:
        return [layer for layer in self.graph.layers.values() if kind_of(layer) in kinds]

    def data_needed_by(self, value: str) -> list[str]:
        """Return the data blocks needed to compute `value`, leaving out inputs a DBM infers."""
        used = set(ancestors([self.shape_net.values[value]]))
        read = self.graph.data_read_by([value])
        return [name for name in read if self.shape_net.values[name] in used] or read

    def labels_behind(self, value: str) -> pb.Data | None:
        """Return the block of labels or letters that `value` is, or that a DBM infers as it."""
        data = self.graph.data.get(value.rpartition(".")[2])
        return data if data and categories(data) else None

    def first_objective(self, stage: Stage) -> str:
        """Return the stage's first objective. A model converted only to predict is refused."""
        if not stage.objectives:
            raise self.spec.error(stage.field_path, NO_OBJECTIVE)
        return stage.objectives[0]

    def frozen_in(self, stage: Stage) -> set[str]:
        frozen = set(filter(stage.freezes, self.graph.layers))
        return frozen.union(*(self.shape_net.scopes[name].members for name in frozen))

    def trainable(self, stage: Stage, net: Net) -> dict[Value, Parameter]:
        """Return the net's parameters that the stage's solver may change, by slot."""
        held = {key for name in self.frozen_in(stage) for key in self.shape_net.scopes[name].used}
        free = (x for x in net.parameters if x.trained and not x.settings.frozen)
        return {x.slot: x for x in free if ops.slot_name(x.slot) not in held}

    def statistics(self, name: str) -> dict[str, Value]:
        return statistics(self.graph.data[name], self.shapes[name], self.dtype)

    def lasting_slots(self) -> list[Value]:
        """Return the slots that every stage shares: the parameters and the data's statistics."""
        found = [slot for name in self.shapes for slot in self.statistics(name).values()]
        return [*(each.slot for each in self.shape_net.parameters), *found]

    def with_solver(self, field: str, value: int) -> Self:
        """Return a copy in which one field of the solver is set in every stage."""
        changed = copy.copy(self)
        changed.stages = [replace(x, solver=copy.deepcopy(x.solver)) for x in self.stages]
        for stage in changed.stages:
            setattr(stage.solver, field, value)
        return changed
