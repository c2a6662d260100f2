"""A checked model with its data: what every command starts from."""

import copy
import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

import numpy as np

from mininet.backends import host
from mininet.backends.base import Options, Planner
from mininet.backends.ranks.base import ALONE, Ranks
from mininet.boltzmann.machine import Group
from mininet.boltzmann.units import ReplicatedSoftmax
from mininet.compiler import ops
from mininet.compiler.batch import Batch
from mininet.compiler.ops import INT, DType, Value
from mininet.compiler.random import site_key
from mininet.compiler.rewrite import ancestors
from mininet.data.feed import Feed, Input
from mininet.data.readers.host_cache import HostCache
from mininet.data.readers.request import Known
from mininet.data.sources.catalogue import Arrays, Catalogue
from mininet.data.transforms import cropped_shape, statistics
from mininet.errors import log
from mininet.layers.net import Net
from mininet.schema import mininet_pb2 as pb
from mininet.schema.data_blocks import categories, check_data_blocks, letters
from mininet.schema.graph import LayerGraph, kind_of
from mininet.schema.limits import check_length
from mininet.schema.sizes import format_size, parse_size
from mininet.schema.solver import solver_problems
from mininet.schema.spec import Spec
from mininet.schema.stages import NO_OBJECTIVE, Stage, data_route, resolve_stages, solver_route
from mininet.schema.validate import validate_fields

_ASSUMED_FREE = 4 << 30  # where the system does not say


@dataclass(frozen=True)
class Setup:
    spec: Spec
    graph: LayerGraph
    stages: list[Stage]
    catalogue: Catalogue
    dtype: DType
    outline: Net  # every layer, for its shapes and parameters; it is never run
    ranks: Ranks = ALONE

    @classmethod
    def check(
        cls,
        spec: Spec,
        arrays: Arrays,
        known: Mapping[str, Known],
        say: Callable[[str], None],
        ranks: Ranks = ALONE,
    ) -> "Setup":
        """Data that is `known`, as from a checkpoint, is not opened to learn its shape."""
        model = spec.model
        validate_fields(spec)
        graph = LayerGraph(spec)
        stages = resolve_stages(graph)
        check_length(graph, stages)
        check_data_blocks(graph, stages)
        cache = HostCache(_main_memory(spec, ranks), model.cache_dir, say)
        catalogue = Catalogue(graph, stages, arrays, cache, known)
        dtype = np.dtype(np.float64 if model.precision == pb.Model.FLOAT64 else np.float32)

        batch = Batch.for_training(1, model.seed, ops.constant(0, INT))
        data = {}
        for name in graph.data_read_by(graph.layers):
            shape = cropped_shape(graph.data[name], catalogue.shape(name))
            data[name] = ops.slot(name, (1, *shape), dtype, rows=True)
        outline = Net(graph, graph.layers, data, batch, dtype)
        outline.check_sharing()
        return cls(spec, graph, stages, catalogue, dtype, outline, ranks)

    @property
    def options(self) -> Options:
        model = self.spec.model
        return Options(
            tf32=model.precision in (pb.Model.TF32, pb.Model.BFLOAT16),
            bfloat16=model.precision == pb.Model.BFLOAT16,
            deterministic=model.deterministic,
            workspace=parse_size(model.workspace) if model.workspace else None,
        )

    def layers_of(self, kind: str) -> list[pb.Layer]:
        return [layer for layer in self.graph.layers.values() if kind_of(layer) == kind]

    def machine_inputs(self) -> list[tuple[str, Group]]:
        """The data blocks that an rbm reads directly, each with the units that it makes of it."""
        rbms = (machine for machine in self.outline.machines.values() if not machine.deep)
        return [(x.name, x) for rbm in rbms for x in rbm.groups if x.name in self.graph.data]

    def data_needed_by(self, value: str) -> list[str]:
        """Less than its layer reads, where a dbm infers an input."""
        used, read = set(ancestors([self.outline.values[value]])), self.graph.data_read_by([value])
        return [name for name in read if self.outline.values[name] in used] or read

    def labels_behind(self, value: str) -> pb.Data | None:
        """The block of labels or letters that a value is, or as a dbm's output, infers."""
        data = self.graph.data.get(value.rpartition(".")[2])
        return data if data and categories(data) else None

    def first_objective(self, stage: Stage) -> str:
        """A model that was converted only to predict has none."""
        if not stage.objectives:
            raise self.spec.error(stage.route, NO_OBJECTIVE)
        return stage.objectives[0]

    def frozen_in(self, stage: Stage) -> set[str]:
        """A dbm's parameters are its rbms'."""
        frozen = set(stage.written.freeze)
        return frozen.union(*(x.input for x in self.layers_of("dbm") if x.name in frozen))

    def warn_of_device(self, planner: Planner) -> None:
        """Of settings that this one cannot follow."""
        if self.options.bfloat16 and not planner.has_bfloat16:
            problem = "BFLOAT16 needs a GPU of compute capability 8.0 or later"
            log.warning(f"{self.spec.place(('precision',))}: {problem}; using float32.")
        pinned = [layer.name for layer in self.layers_of("conv") if layer.conv.algorithm]
        if pinned and planner.name == "cpu":
            place = self.spec.place((*self.graph.routes[pinned[0]], "conv", "algorithm"))
            log.warning(f"{place}: algorithm has no effect: the CPU has only one.")

    def statistics(self, name: str) -> dict[str, Value]:
        return statistics(self.graph.data[name], self.catalogue.shape(name), self.dtype)

    def lasting_slots(self) -> list[Value]:
        """Those that every stage shares: the parameters and the data's statistics."""
        read = self.graph.data_read_by(self.graph.layers)
        found = [slot for name in read for slot in self.statistics(name).values()]
        return [*(each.slot for each in self.outline.parameters), *found]

    def with_solver(self, field: str, value: int) -> "Setup":
        """The same data, with one field of the solver set in every stage."""
        stages = [replace(stage, solver=copy.deepcopy(stage.solver)) for stage in self.stages]
        for stage in stages:
            setattr(stage.solver, field, value)
        return replace(self, stages=stages)

    def in_steps(self, stage: Stage) -> Stage:
        """With any length in epochs worked out, which needs the training rows."""
        if not stage.solver.HasField("epochs"):
            return stage
        solver, rows = copy.deepcopy(stage.solver), self.training_feed(stage).rows
        solver.steps = math.ceil(round(solver.epochs * rows / stage.rows_per_step, 6))
        for field, problem in solver_problems(solver):
            raise self.spec.error(solver_route(stage, field), problem)
        return replace(stage, solver=solver)

    def feed(self, stage: Stage, names: list[str], split: str) -> Feed:
        """One pass, in the stored order."""
        tables = self.catalogue.tables(stage, names, split) if names else {}
        for name, group in self.machine_inputs():
            if name in tables and isinstance(group.units, ReplicatedSoftmax):
                with self.spec.blaming(data_route(self.graph, stage, name, split)):
                    tables[name].check_counts(stage.data[name].scale)
        inputs = [Input(stage.data[x], tables[x], self.catalogue.shape(x)) for x in names]
        return Feed(inputs, stage.rows_at_once, ranks=self.ranks, at_once=stage.rows_at_once)

    def weighted_feed(self, stage: Stage, split: str) -> Feed:
        """Of all that the stage reads. Only the training split must have its weights."""
        weight = stage.rows.weight
        if not weight or not (split == "train" or self.catalogue.has(stage, weight, split)):
            return self.feed(stage, stage.reads, split)
        feed = self.feed(stage, list(dict.fromkeys([*stage.reads, weight])), split)
        (table,) = (each.table for each in feed.inputs if each.settings.name == weight)
        if letters(stage.data[weight]):
            table, weight = self.catalogue.identity_weights(stage, table), f"{weight}.weight"
            feed = replace(feed, inputs=[*feed.inputs, Input(pb.Data(name=weight), table, (1,))])
        return replace(feed, weight=(weight, table.mean.item()))

    def sample_feed(self, stage: Stage, rows: int, split: str = "train") -> Feed:
        """One pass over that many rows chosen at random, or over them all if they are fewer."""
        feed = self.weighted_feed(stage, split)
        return replace(feed, order_key=site_key(0, "sample"), count=min(rows, feed.rows))

    def training_feed(self, stage: Stage) -> Feed:
        key = site_key(self.spec.model.seed, "row order") if stage.solver.shuffle else None
        feed = self.weighted_feed(stage, "train")
        whole = feed.rows - feed.rows % stage.rows_per_step
        if stage.solver.whole_batches and whole < feed.rows:
            if not whole:
                problem = f"the {feed.rows:,} training rows do not fill one batch. Make it smaller."
                raise self.spec.error(solver_route(stage, "batch_size"), problem)
            inputs = [
                replace(x, table=self.catalogue.first_rows(x.table, whole)) for x in feed.inputs
            ]
            feed = replace(feed, inputs=inputs)
        return replace(feed, batch_size=stage.rows_per_step, order_key=key, endless=True)


def _main_memory(spec: Spec, ranks: Ranks) -> int:
    asked, free = spec.model.main_memory, host.free_memory(ranks) or _ASSUMED_FREE
    if (room := parse_size(asked, free)) > free:
        lowered = f"using the {format_size(free)} that is free"
        log.warning(f"{spec.place(('main_memory',))}: main_memory is {asked}; {lowered}.")
    return min(room, free)
