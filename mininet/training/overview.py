"""A run's layers, stages and memory as plain data, for the console and for plan.json."""

from collections import Counter
from typing import Any

from mininet.runtime import CheckedModel
from mininet.schema import kind_of
from mininet.training.compile import CompiledRun


def layer_rows(model: CheckedModel) -> list[dict[str, Any]]:
    """Return a table row for each data block, and then for each layer, after its inputs."""
    counts: Counter[str] = Counter()
    for parameter in model.shape_net.parameters:
        counts[parameter.layer] += parameter.slot.size * parameter.trained
    rows = []
    for name in [*model.shapes, *model.graph.layers]:
        layer, count = model.graph.layers.get(name), counts[name]
        kind, inputs = (kind_of(layer), list(layer.input)) if layer else ("data", [])
        shape = "x".join(map(str, model.shape_net.values[name].shape[1:])) or "1"
        row = {"name": name, "kind": kind, "inputs": inputs, "shape": shape, "parameters": count}
        rows.append(row)
    return rows


def overview(model: CheckedModel, run: CompiledRun, device: str) -> dict[str, Any]:
    return {
        "name": model.spec.model.name,
        "device": device,
        "layers": layer_rows(model),
        "stages": {each.stage.name: each.stage.solver.steps for each in run.stages},
        "memory": run.plan.summary() | {"data": run.plan.cache.data_bytes},
        "parts": run.plan.parts,
        "streams": bool(run.plan.cache.rings),
    }
