"""The feeds of a model's data, for training, evaluation and prediction.

`Datasets` and its base class `Catalogue`, which finds and checks the tables, are one object in two
files.
"""

import copy
import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from mininet.compiler.random import site_key
from mininet.data.feed import Feed, Input
from mininet.data.readers.as_text import Excerpt, excerpt
from mininet.data.rows import InMemory
from mininet.data.sources.catalogue import Catalogue
from mininet.schema import Stage, letters, pb, solver_problems
from mininet.schema.stages import data_field_path, solver_field_path


class Datasets(Catalogue):
    def resolved(self, stage: Stage) -> Stage:
        """Return the stage with the settings that depend on its number of rows worked out."""
        if not (stage.solver.HasField("epochs") or stage.solver.total_weight_decay):
            return stage
        solver, feed = copy.deepcopy(stage.solver), self.training_feed(stage)
        if solver.HasField("epochs"):
            solver.steps = math.ceil(round(solver.epochs * feed.rows / stage.global_rows, 6))
        if solver.total_weight_decay:
            by_identity = feed.weight and letters(stage.data[stage.rows.weight])
            mean_weight = feed.weight[1] if feed.weight and by_identity else 1
            solver.weight_decay += solver.total_weight_decay / (feed.rows * mean_weight)
        for field, problem in solver_problems(solver):
            raise self._graph.spec.error(solver_field_path(stage, field), problem)
        return replace(stage, solver=solver)

    def feed(self, stage: Stage, names: list[str], split: str) -> Feed:
        """Return a feed that makes one pass over these data blocks, in the stored order."""
        tables = self.tables(stage, names, split) if names else {}
        for name in filter(self.checks.__contains__, tables):
            with self._graph.spec.blaming(data_field_path(self._graph, stage, name, split)):
                self.checks[name](tables[name], stage.data[name])
        inputs = [Input(stage.data[x], tables[x], self.shape(x)) for x in names]
        return Feed(inputs, stage.micro_rows, ranks=self._ranks, micro_rows=stage.micro_rows)

    def excerpt(
        self, stage: Stage, name: str, split: str, columns: Sequence[str], rows: Any = slice(None)
    ) -> Excerpt | None:
        """Return some columns and rows of a split as text, if the block reads a table."""
        read = self._split_read(stage, [name], split)
        numbers = InMemory("", np.arange(len(self._source(stage, name, read))))
        chosen = self._selected(stage, split, read, numbers).source.whole()[rows]
        source = getattr(stage.data[name], read) or self._arrays[name, read]
        return excerpt(self._request(stage, name, read), source, columns, chosen)

    def weighted_feed(self, stage: Stage, split: str) -> Feed:
        """Return a feed of all the stage's inputs. Row weights are optional except for training."""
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
        """Return a feed of `rows` rows chosen at random, or of all the rows if there are fewer."""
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
