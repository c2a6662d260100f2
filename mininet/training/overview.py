"""A run's layers, stages and memory as plain data, for the console and for plan.json."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from mininet.runtime.model import CheckedModel
from mininet.runtime.plan import MemoryPlan
from mininet.schema.graph import kind_of
from mininet.schema.stages import Stage


def layer_rows(model: CheckedModel) -> list[dict[str, Any]]:
    """The data, and then the layers, each after its inputs."""
    counts: Counter[str] = Counter()
    for parameter in model.shape_net.parameters:
        counts[parameter.layer] += parameter.slot.size * parameter.trained
    rows = []
    for name in [*model.shapes, *model.graph.layers]:
        layer = model.graph.layers.get(name)
        kind, inputs = (kind_of(layer), list(layer.input)) if layer else ("data", [])
        shape = "x".join(map(str, model.shape_net.values[name].shape[1:])) or "1"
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


def overview(
    model: CheckedModel, stages: Iterable[Stage], plan: MemoryPlan, device: str
) -> dict[str, Any]:
    return {
        "name": model.spec.model.name,
        "device": device,
        "layers": layer_rows(model),
        "stages": {stage.name: stage.solver.steps for stage in stages},
        "memory": plan.summary() | {"data": plan.cache.data_bytes},
        "parts": plan.parts,
        "streams": bool(plan.cache.rings),
    }
