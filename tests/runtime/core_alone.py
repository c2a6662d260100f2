"""Trains a small net with nothing but the core, and prints its weights and the modules loaded."""

import json
import sys
from pathlib import Path

import numpy as np

from mininet.backends.base import Options
from mininet.backends.reference.backend import ReferenceBackend
from mininet.data.feed import Feed, Input
from mininet.data.rows import InMemory
from mininet.data.table import Table
from mininet.layers.net import LAYERS
from mininet.runtime.executor import Executor
from mininet.runtime.model import CheckedModel
from mininet.runtime.plan import MemoryPlan
from mininet.runtime.step import compile_stage
from mininet.schema.graph import LayerGraph
from mininet.schema.spec import parse_spec
from mininet.schema.stages import resolve_stages

TEXT = """
data { name: "x" } data { name: "y" }
layer { name: "line" input: "x" dense { units: 1 } }
layer { name: "loss" input: ["line", "y"] squared_loss {} }
solver { steps: 100 batch_size: 8 learning_rate: 0.1 }
"""
x = np.random.default_rng(0).normal(size=(32, 3))
arrays = {"x": x, "y": x @ [[1], [-2], [3]]}

graph = LayerGraph(parse_spec(TEXT, "line", Path()))
(stage,) = stages = resolve_stages(graph)
model = CheckedModel(graph, stages, {"x": (3,), "y": (1,)}, LAYERS)
inputs = [Input(graph.data[k], Table(InMemory(k, v)), v.shape[1:]) for k, v in arrays.items()]
backend = ReferenceBackend(Options())

compiled = compile_stage(model, stage, Feed(inputs, 8, endless=True), backend)
plan = MemoryPlan(model.lasting_slots(), [compiled.tasks], backend).with_budget(None)
executor = Executor(backend, plan)
executor.clear(compiled.step, "params/")
executor.begin(compiled, 0)
list(executor.run(compiled.step, range(100)))
weight = dict(executor.saved_slots(compiled.step))["params/line/weight"]
executor.close()
backend.close()

modules = [name.removeprefix("mininet.") for name in sys.modules if name.startswith("mininet.")]
print(json.dumps({"weight": weight.ravel().tolist(), "modules": modules}))
