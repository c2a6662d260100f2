"""Checks a model against its data. Every command starts here."""

from collections.abc import Mapping

from mininet import extensions
from mininet.backends.ranks.base import ALONE, Ranks
from mininet.boltzmann import layers as boltzmann
from mininet.boltzmann.checks import check_readers_of_holes, word_count_checks
from mininet.data.readers.request import Known
from mininet.data.sources.binding import Arrays
from mininet.data.sources.datasets import Datasets
from mininet.errors import Say, silently
from mininet.layers.net import LAYERS
from mininet.runtime import CheckedModel
from mininet.schema import LayerGraph, Spec, check_data_blocks, resolve_stages, validate_fields
from mininet.training.limits import check_length, check_micro_batches

KINDS = {**LAYERS, **extensions.LAYERS, **boltzmann.LAYERS}


def load(
    spec: Spec,
    arrays: Arrays,
    known: Mapping[str, Known],
    say: Say = silently,
    ranks: Ranks = ALONE,
) -> tuple[CheckedModel, Datasets]:
    """Check a model against its data, and return both.

    Data that is `known`, as from a checkpoint, is not opened to learn its shape.
    """
    validate_fields(spec)
    graph = LayerGraph(spec)
    stages = resolve_stages(graph)
    check_length(graph, stages)
    if not known:  # a checkpoint takes no steps
        check_micro_batches(graph, stages)
    check_data_blocks(graph, stages)
    datasets = Datasets(graph, stages, arrays, known, say, ranks)
    shapes = {name: datasets.shape(name) for name in graph.data_read_by(graph.layers)}
    model = CheckedModel(graph, stages, shapes, KINDS)
    check_readers_of_holes(model)
    datasets.checks = word_count_checks(model)
    return model, datasets
