"""Times each convolution of a model by each of the device's algorithms."""

from collections import defaultdict
from contextlib import closing

from mininet.backends.base import Options, UnsuitableAlgorithm
from mininet.backends.devices import open_backend
from mininet.data.sources.catalogue import Arrays
from mininet.data.sources.datasets import Datasets
from mininet.errors import InputError, log
from mininet.runtime.model import CheckedModel
from mininet.schema import mininet_pb2 as pb
from mininet.schema.spec import Spec
from mininet.tools import benchmark
from mininet.training.console import Console, format_table

_SECONDS_OF_WHOLE_STEPS = 1e-3  # only the layers' times are wanted


def time_convolutions(
    spec: Spec, arrays: Arrays, device: str, console: Console
) -> tuple[str, dict[str, dict[str, float]]]:
    """The device, and ms a step by layer and algorithm as `bench` finds them: none on a CPU."""
    if not any(layer.HasField("conv") for layer in spec.model.layer):
        return device, {}
    with closing(open_backend(device, Options())) as backend:
        algorithms = backend.convolution_algorithms()
    if not algorithms:
        return backend.name, {}
    algorithms = ["AUTO", *algorithms]  # only AUTO uses space-to-depth, so it may win
    model, datasets, ends = benchmark.prepare(spec, arrays, console)
    found: defaultdict[str, dict[str, float]] = defaultdict(dict)
    for algorithm in algorithms:
        try:
            for name, milliseconds in _time_one(model, datasets, ends, device, algorithm).items():
                found[name][algorithm] = milliseconds
        except InputError as error:
            log.warning(f"did not time {algorithm}: {error}")
    if found:
        rows = [["ms a step", *algorithms]]
        for name, times in found.items():
            rows.append([name, *(f"{times[x]:.3f}" if x in times else "" for x in algorithms)])
        console.say(format_table(rows, text_columns=1) + "\n")
    return backend.name, dict(found)


def _time_one(
    model: CheckedModel, datasets: Datasets, ends: list[str], device: str, algorithm: str
) -> dict[str, float]:
    """In all the layers that it suits."""
    pinned = {layer.name: layer.conv for layer in model.layers_of("conv")}
    for conv in pinned.values():
        conv.algorithm = getattr(pb.Conv, algorithm)
    while True:
        try:
            with closing(open_backend(device, model.options)) as backend:
                stages = benchmark.measure(model, datasets, ends, backend, _SECONDS_OF_WHOLE_STEPS)
            break
        except UnsuitableAlgorithm as error:
            pinned.pop(error.layer).algorithm = pb.Conv.AUTO
    totals: defaultdict[str, float] = defaultdict(float)
    for stage in stages:
        for name in filter(stage["layers"].__contains__, pinned):
            totals[name] += stage["layers"][name]["total_ms"]
    return totals
