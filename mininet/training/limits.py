"""Refuses a run whose programs would be too long, before any of them is compiled.

The limit is here and not in the core, since it counts sweeps, which the core does not know.
"""

from collections.abc import Iterable

from mininet.boltzmann.chains import sweep_phases
from mininet.schema import LayerGraph, Stage, is_machine, pb
from mininet.schema.stages import solver_field_path

MOST_CONNECTIONS = 100  # of one machine
MOST_UNROLLED = 100_000  # connections, over all the programs of a run
MOST_MICRO_BATCHES = 1 << 16  # in a step, since a signal is heeded only between steps


def check_micro_batches(graph: LayerGraph, stages: Iterable[Stage]) -> None:
    for stage in stages:
        if (parts := -(-stage.global_rows // stage.micro_rows)) > MOST_MICRO_BATCHES:
            problem = (
                f"a step would be {parts:,} micro-batches, and {MOST_MICRO_BATCHES:,} is the most"
            )
            least = -(-stage.global_rows // MOST_MICRO_BATCHES)
            remedy = f"Raise micro_batch to {least:,} or more, or lower batch_size."
            raise graph.spec.error(solver_field_path(stage, "micro_batch"), f"{problem}. {remedy}")


def check_length(graph: LayerGraph, stages: Iterable[Stage]) -> None:
    """Refuse a run that unrolls too far. Each stage unrolls its sweeps and iterations in full."""
    lengths = {name: _length(graph, layer) for name, layer in graph.layers.items()}
    total = 0
    for stage in stages:
        used = graph.ancestors([*stage.objectives, *stage.metrics])
        forward = sum(lengths.get(name, 0) for name in used)
        machines = filter(is_machine, (graph.layers[name] for name in stage.objectives))
        swept = sum(_connections(graph, layer) for layer in machines)
        for solver in (x for x, _ in sweep_phases(stage.solver)) if swept else [stage.solver]:
            sweeps = solver.sampler.gibbs_steps + solver.sampler.mean_field_steps
            total += forward + swept * sweeps
    if (total := max(total, sum(lengths.values()))) > MOST_UNROLLED:
        problem = f"the run unrolls to {total:,} connections, and {MOST_UNROLLED:,} is the most."
        remedy = "Take fewer gibbs_steps, mean_field_steps, iterations, layers or stages."
        raise graph.spec.error((), f"{problem} {remedy}")


def _length(graph: LayerGraph, layer: pb.Layer) -> int:
    count = _connections(graph, layer)
    if is_machine(layer) and count > MOST_CONNECTIONS:
        problem = f'"{layer.name}" has {count:,} connections, and {MOST_CONNECTIONS} is the most'
        field_path = graph.field_paths[layer.name]
        raise graph.spec.error(field_path, f"{problem} for a machine. Join fewer.")
    if layer.HasField("dbm"):
        return count * (1 + layer.dbm.mean_field_steps)
    return count * (layer.wasserstein_loss.iterations if layer.HasField("wasserstein_loss") else 1)


def _connections(graph: LayerGraph, layer: pb.Layer) -> int:
    """Count a layer's inputs, or for a dbm, the inputs of all its rbms."""
    members = layer.input if layer.HasField("dbm") else [layer.name]
    return sum(len(graph.layers[name].input) for name in members if name in graph.layers)
