"""The feeds of a model's data, for training, evaluation and prediction."""

import copy
import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace

from mininet.backends import host
from mininet.backends.ranks.base import Ranks
from mininet.compiler.random import site_key
from mininet.data.feed import Feed, Input
from mininet.data.readers.host_cache import HostCache
from mininet.data.readers.request import Known
from mininet.data.sources.catalogue import Arrays, Catalogue
from mininet.data.table import Table
from mininet.errors import Say, log
from mininet.schema import mininet_pb2 as pb
from mininet.schema.data_blocks import letters
from mininet.schema.graph import LayerGraph
from mininet.schema.sizes import format_size, parse_size
from mininet.schema.solver import solver_problems
from mininet.schema.spec import Spec
from mininet.schema.stages import Stage, data_field_path, solver_field_path

_ASSUMED_FREE = 4 << 30  # where the system does not say


class Datasets(Catalogue):
    def __init__(
        self,
        graph: LayerGraph,
        stages: list[Stage],
        arrays: Arrays,
        known: Mapping[str, Known],
        say: Say,
        ranks: Ranks,
    ) -> None:
        cache = HostCache(_main_memory(graph.spec, ranks), graph.spec.model.cache_dir, say)
        super().__init__(graph, stages, arrays, cache, known)
        self._ranks = ranks
        # By data block, a function that refuses values which its layers cannot take.
        self.checks: dict[str, Callable[[Table, pb.Data], None]] = {}

    def in_steps(self, stage: Stage) -> Stage:
        """With any length in epochs worked out, which needs the training rows."""
        if not stage.solver.HasField("epochs"):
            return stage
        solver, rows = copy.deepcopy(stage.solver), self.training_feed(stage).rows
        solver.steps = math.ceil(round(solver.epochs * rows / stage.global_rows, 6))
        for field, problem in solver_problems(solver):
            raise self._graph.spec.error(solver_field_path(stage, field), problem)
        return replace(stage, solver=solver)

    def feed(self, stage: Stage, names: list[str], split: str) -> Feed:
        """One pass, in the stored order."""
        tables = self.tables(stage, names, split) if names else {}
        for name in filter(self.checks.__contains__, tables):
            with self._graph.spec.blaming(data_field_path(self._graph, stage, name, split)):
                self.checks[name](tables[name], stage.data[name])
        inputs = [Input(stage.data[x], tables[x], self.shape(x)) for x in names]
        return Feed(inputs, stage.micro_rows, ranks=self._ranks, micro_rows=stage.micro_rows)

    def weighted_feed(self, stage: Stage, split: str) -> Feed:
        """Of all that the stage reads. Only the training split must have its weights."""
        weight = stage.rows.weight
        if not weight or not (split == "train" or self.has(stage, weight, split)):
            return self.feed(stage, stage.reads, split)
        feed = self.feed(stage, list(dict.fromkeys([*stage.reads, weight])), split)
        (table,) = (each.table for each in feed.inputs if each.settings.name == weight)
        if letters(stage.data[weight]):
            table, weight = self.identity_weights(stage, table), f"{weight}.weight"
            feed = replace(feed, inputs=[*feed.inputs, Input(pb.Data(name=weight), table, (1,))])
        return replace(feed, weight=(weight, table.mean.item()))

    def sample_feed(self, stage: Stage, rows: int, split: str = "train") -> Feed:
        """One pass over that many rows chosen at random, or over them all if they are fewer."""
        feed = self.weighted_feed(stage, split)
        return replace(feed, order_key=site_key(0, "sample"), count=min(rows, feed.rows))

    def training_feed(self, stage: Stage) -> Feed:
        key = site_key(self._graph.spec.model.seed, "row order") if stage.solver.shuffle else None
        feed = self.weighted_feed(stage, "train")
        whole = feed.rows - feed.rows % stage.global_rows
        if stage.solver.whole_batches and whole < feed.rows:
            if not whole:
                problem = f"the {feed.rows:,} training rows do not fill one batch. Make it smaller."
                raise self._graph.spec.error(solver_field_path(stage, "batch_size"), problem)
            inputs = [replace(x, table=self.first_rows(x.table, whole)) for x in feed.inputs]
            feed = replace(feed, inputs=inputs)
        return replace(feed, batch_size=stage.global_rows, order_key=key, endless=True)

    def hold_in_ram(self, tables: Iterable[Table]) -> None:
        """Load streamed files into RAM where they fit, so that epochs do not reread them."""
        # On the CPU, the arena has come out of the same RAM since the room was worked out.
        self.host.room = min(self.host.room, host.free_memory(self._ranks) or self.host.room)
        for table in tables:
            self.host.hold(table.source)


def _main_memory(spec: Spec, ranks: Ranks) -> int:
    asked, free = spec.model.main_memory, host.free_memory(ranks) or _ASSUMED_FREE
    if (room := parse_size(asked, free)) > free:
        lowered = f"using the {format_size(free)} that is free"
        log.warning(f"{spec.place(('main_memory',))}: main_memory is {asked}; {lowered}.")
    return min(room, free)
