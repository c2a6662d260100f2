"""Times one update of a 784-500-1000 DBM in mininet, PyTorch and JAX, on one device in one run.

The work is the same for all: a shuffled batch of MNIST, a bottom-up pass and 10 mean-field sweeps,
5 Gibbs sweeps of persistent chains, and SGD with momentum and weight decay. Products are TF32 on a
GPU. mininet's figure is the one that `mininet train` reports, so it also covers a reconstruction
metric, the check for NaN and a report every 100 steps. A peer that is not installed is skipped.

    python scripts/download.py mnist && python scripts/benchmark.py
"""

import argparse
import os
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import mininet
from mininet.data.readers import read_array

VISIBLE, FIRST, SECOND = 784, 500, 1000
MEAN_FIELD_STEPS, GIBBS_STEPS = 10, 5
RATE, MOMENTUM, DECAY = 1e-3, 0.9, 2e-4
SHAPES = [(VISIBLE, FIRST), (FIRST, SECOND), (VISIBLE,), (FIRST,), (SECOND,)]
REPEATS = 5
MNIST = Path(__file__).resolve().parents[1] / "data/mnist/train-images-idx3-ubyte.gz"

MODEL = f"""
data {{ name: "pixels" scale: {1 / 255} }}
layer {{ name: "h1" input: "pixels" rbm {{ units: {FIRST} }} }}
layer {{ name: "h2" input: "h1" rbm {{ units: {SECOND} }} }}
layer {{ name: "machine" input: ["h1", "h2"] dbm {{ mean_field_steps: {MEAN_FIELD_STEPS} }} }}
stage {{ objective: "machine" }}
solver {{
  learning_rate: {RATE} momentum: {MOMENTUM} weight_decay: {DECAY}
  sampler {{ method: PCD gibbs_steps: {GIBBS_STEPS} }}
}}
"""

# Each contender yields its name, and the seconds a step of each repeat.
Timings = Iterator[tuple[str, list[float]]]


def time_mininet(images: Any, device: str, batch: int, steps: int) -> Timings:
    model = mininet.Model.from_text(MODEL).set_data("pixels", images)
    model.set("solver.batch_size", batch).set("solver.steps", steps)
    with tempfile.TemporaryDirectory() as folder:
        runs = [model.fit(Path(folder, "run"), device=device, quiet=True) for _ in range(REPEATS)]
    yield "mininet", [run.seconds_per_step or 0 for run in runs]


def ascent(
    parameters: list[Any],
    chains: list[Any],
    data: Any,
    sigmoid: Callable[[Any], Any],
    sample: Callable[[Any], Any],
) -> tuple[list[Any], list[Any]]:
    """The direction that raises the likelihood, and the new chains, in either peer's arrays."""
    lower, upper, visible_bias, first_bias, second_bias = parameters
    from_data = data @ lower
    first = sigmoid(2 * from_data + first_bias)
    second = sigmoid(first @ upper + second_bias)
    fixed_field = from_data + first_bias
    for _ in range(MEAN_FIELD_STEPS):
        first = sigmoid(fixed_field + second @ upper.T)
        second = sigmoid(first @ upper + second_bias)

    bottom, top = chains
    for _ in range(GIBBS_STEPS):
        middle = sample(sigmoid(bottom @ lower + top @ upper.T + first_bias))
        bottom = sample(sigmoid(middle @ lower.T + visible_bias))
        top = sample(sigmoid(middle @ upper + second_bias))

    for_weights = [data.T @ first - bottom.T @ middle, first.T @ second - middle.T @ top]
    for_biases = [(a - b).sum(0) for a, b in [(data, bottom), (first, middle), (second, top)]]
    directions = [
        total / len(data) - DECAY * weight
        for total, weight in zip(for_weights, parameters, strict=False)
    ]
    return directions + [total / len(data) for total in for_biases], [bottom, top]


def timed(run: Callable[[], object], wait: Callable[[], object], calls: int) -> list[float]:
    """Seconds a call. The first round warms up."""
    rounds = []
    for _ in range(1 + REPEATS):
        started = time.perf_counter()
        for _ in range(calls):
            run()
        wait()
        rounds.append((time.perf_counter() - started) / calls)
    return rounds[1:]


def time_torch(images: Any, device: str, batch: int, steps: int) -> Timings:
    import torch

    torch.backends.cuda.matmul.allow_tf32 = True
    torch.set_grad_enabled(False)
    rows = torch.tensor(images, device=device) / 255
    parameters = [0.01 * torch.randn(shape, device=device) for shape in SHAPES]
    speeds = [torch.zeros_like(x) for x in parameters]
    chains = [torch.zeros(batch, size, device=device) for size in (VISIBLE, SECOND)]

    def sample(mean: Any) -> Any:
        return (torch.rand_like(mean) < mean).float()

    def step() -> None:
        data = rows[torch.randint(len(rows), (batch,), device=device)]
        directions, advanced = ascent(parameters, chains, data, torch.sigmoid, sample)
        for chain, new in zip(chains, advanced, strict=True):
            chain.copy_(new)
        for parameter, speed, direction in zip(parameters, speeds, directions, strict=True):
            parameter.add_(speed.mul_(MOMENTUM).add_(direction), alpha=RATE)

    if device == "cpu":
        yield "PyTorch", timed(step, lambda: None, steps)
        return
    compiled, graph = torch.compile(step), torch.cuda.CUDAGraph()
    with torch.cuda.stream(torch.cuda.Stream()):  # capture wants its warm-up on a side stream
        timed(compiled, torch.cuda.synchronize, 1)
    with torch.cuda.graph(graph):
        compiled()
    yield "torch.compile in a CUDA graph", timed(graph.replay, torch.cuda.synchronize, steps)


def time_jax(images: Any, device: str, batch: int, steps: int) -> Timings:
    os.environ["XLA_PYTHON_CLIENT_PREALLOCATE"] = "false"
    os.environ["JAX_PLATFORMS"] = device
    import jax

    def step(rows: Any, state: Any, key: Any) -> tuple[Any, None]:
        parameters, speeds, chains = state
        row_key, *keys = jax.random.split(key, 1 + 3 * GIBBS_STEPS)
        data = rows[jax.random.randint(row_key, (batch,), 0, len(rows))]

        def sample(mean: Any) -> Any:
            return jax.random.bernoulli(keys.pop(), mean).astype(mean.dtype)

        directions, chains = ascent(parameters, chains, data, jax.nn.sigmoid, sample)
        speeds = jax.tree.map(lambda old, new: MOMENTUM * old + new, speeds, directions)
        return (
            jax.tree.map(lambda x, speed: x + RATE * speed, parameters, speeds),
            speeds,
            chains,
        ), None

    together = min(steps, 100)

    def scan(rows: Any, state: Any, key: Any) -> tuple[Any, Any]:
        keys = jax.random.split(key, 1 + together)
        return jax.lax.scan(lambda state, key: step(rows, state, key), state, keys[1:])[0], keys[0]

    compiled, key = jax.jit(scan), jax.random.key(0)
    rows = jax.numpy.asarray(images, "float32") / 255
    parameters = [0.01 * jax.random.normal(key, shape) for shape in SHAPES]
    chains = [jax.numpy.zeros((batch, size)) for size in (VISIBLE, SECOND)]
    carried = [(parameters, [0 * x for x in parameters], chains), key]

    def run() -> None:
        carried[:] = compiled(rows, *carried)

    seconds = timed(run, lambda: jax.block_until_ready(carried), steps // together)
    yield "JAX, jit over scan", [each / together for each in seconds]


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--images", type=Path, default=MNIST, help="MNIST's training images")
    parser.add_argument("--device", choices=["cuda", "cpu"], default="cuda")
    parser.add_argument("--batch-size", type=int, default=100)
    flags = parser.parse_args()
    steps = 2000 if flags.device == "cuda" else 30

    results: dict[str, list[float]] = {}
    try:
        images = read_array(flags.images).reshape(-1, VISIBLE)
        for contender in (time_mininet, time_torch, time_jax):
            try:
                results.update(contender(images, flags.device, flags.batch_size, steps))
            except ModuleNotFoundError as missing:
                print(f"Skipped a peer: {missing}.")
    except mininet.InputError as error:
        sys.exit(f"error: {error}")

    print(f"{len(images):,} rows, batch {flags.batch_size}, {REPEATS} repeats of {steps} steps")
    print(f"{'microseconds a step':32}{'median':>9}{'least':>9}{'most':>9}{'/ mininet':>11}")
    for name, seconds in results.items():
        median = statistics.median(seconds)
        figures = "".join(f"{x * 1e6:9.1f}" for x in (median, min(seconds), max(seconds)))
        print(f"{name:32}{figures}{median / statistics.median(results['mininet']):11.2f}")


if __name__ == "__main__":
    main()
