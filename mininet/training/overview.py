"""A run's layers, stages and memory as plain data, for the console and for plan.json."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from mininet.runtime.plan import Plan
from mininet.runtime.setup import Setup
from mininet.schema.graph import kind_of
from mininet.schema.stages import Stage


def layer_rows(setup: Setup) -> list[dict[str, Any]]:
    """The data, and then the layers, each after its inputs."""
    counts: Counter[str] = Counter()
    for parameter in setup.outline.parameters:
        counts[parameter.layer] += parameter.slot.size * parameter.trained
    rows = []
    for name in [*setup.graph.data_read_by(setup.graph.layers), *setup.graph.layers]:
        layer = setup.graph.layers.get(name)
        kind, inputs = (kind_of(layer), list(layer.input)) if layer else ("data", [])
        shape = "x".join(map(str, setup.outline.values[name].shape[1:])) or "1"
        rows.append(
            {
                "name": name,
                "kind": kind,
                "inputs": inputs,
                "shape": shape,
                "parameters": counts[name],
            }
        )
    return rows


def overview(setup: Setup, stages: Iterable[Stage], plan: Plan, device: str) -> dict[str, Any]:
    return {
        "name": setup.spec.model.name,
        "device": device,
        "layers": layer_rows(setup),
        "stages": {stage.name: stage.solver.steps for stage in stages},
        "memory": plan.summary() | {"data": plan.cache.data_bytes},
        "parts": plan.parts,
        "streams": bool(plan.cache.rings),
    }
