"""Times mininet, PyTorch and JAX on the same work, on one device in one run.

All start from the same weights, and their outputs must agree before they are timed. They then take
turns, and each figure is the median of its rounds. docs/performance.md has the results.

    python scripts/benchmark.py
    python scripts/benchmark.py --device cpu
    python scripts/benchmark.py --device cpu rbm-112x21-100-1000-5
    python scripts/benchmark.py layer2 --set workspace=2G

Each work has its own process. How each contender runs:

- mininet runs the loop of `mininet train`. A Boltzmann machine's reconstruction error costs it one
  matrix product, of six in cd-1.
- JAX uses `jit` over a `scan` of 100 steps, or 10 long steps, or 3 on the CPU. For Boltzmann
  machines and on the CPU, the faster of its default generator and unsafe_rbg counts. Its float16
  variant gives the sweeps float16 operands and float32 sums, without scaling.
- PyTorch uses torch.compile in a CUDA graph with cuDNN's search on, but runs the single layers
  eagerly. For those and lenet, the faster image layout counts.
- For categorical units, JAX and PyTorch draw one random number for each site, which is faster for
  them than mininet's one for each letter.
"""

import argparse
import importlib
import multiprocessing
import os
import statistics
import sys
import time
import traceback
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from dataclasses import replace

import numpy as np
from speed import ours, start_up
from speed.works import ANY_RBM, LAYERS, NETS, RESEARCH_RBMS, WORKS, Given, Trial, work_named

import mininet

START_UP = "start-up"
_ON_THE_CPU = ["dbm", "cd-1", "mlp", "lenet", "rbm-805-200-1000-10", "rbm-60x21-200-500-10"]
_PEERS = ("torch", "jax")
_ROUNDS, _SECONDS = {"cuda": 5, "cpu": 15}, {"cuda": 0.1, "cpu": 0.5}

# By contender, the median seconds of a step.
Figures = dict[str, float]


def distance(found: Trial, wanted: Trial) -> float:
    """Between their outputs, as a share of the length of those that are wanted."""
    pairs = [(found.outputs[name], x) for name, x in wanted.outputs.items()]
    apart = sum(np.linalg.norm(np.ravel(a - b)) ** 2 for a, b in pairs)
    return float(np.sqrt(apart / sum(np.linalg.norm(np.ravel(b)) ** 2 for _, b in pairs)))


def peers_at(given: Given, device: str, names: list[str]) -> Iterator[Trial]:
    for name in names:
        try:
            peer = importlib.import_module(f"speed.{name}_peer")
        except ModuleNotFoundError as missing:
            print(f"Skipped a peer: {missing}.")
        else:
            yield from peer.trials(given, device)


def one_round(trial: Trial, device: str) -> float:
    if device == "cpu":
        time.sleep(0.2)  # the last contender's threads spin for a while
    return trial.seconds(_SECONDS[device])


def contest(name: str, flags: argparse.Namespace) -> Figures:
    work, device = work_named(name), flags.device
    assert work
    with ExitStack() as held:
        given, own = held.enter_context(ours.entered(work.kind, work.model(), device))
        trials = [own, *peers_at(given, device, flags.peers)]
        if flags.set:
            model = work.model()
            for setting in flags.set:
                model.set(*setting.split("=", 1))
            _, pinned = held.enter_context(ours.entered(work.kind, model, device))
            trials.insert(1, replace(pinned, name="mininet, with --set"))
        distances = [distance(own, trial) for trial in trials]
        for trial, apart in zip(trials, distances, strict=True):
            if not apart <= work.tolerance:
                sys.exit(f"{trial.name} is {apart:.2g} from mininet's outputs.")
        rounds = [[one_round(x, device) for x in trials] for _ in range(flags.rounds)]

    figures = {}
    for trial, apart, seconds in zip(trials, distances, zip(*rounds, strict=True), strict=True):
        median = figures[trial.name] = statistics.median(seconds)
        times = "".join(f"{x * 1e6:12,.1f}" for x in (median, min(seconds), max(seconds)))
        rest = f"{median / figures[own.name]:7.2f}{apart:9.0e}{trial.memory >> 20 or '':>7}"
        print(f"{name:24}{trial.name:31}{times}{rest}", flush=True)
    if device != "cpu" and own.multiplications:
        floor = 2 * own.multiplications / flags.teraflops / 1e6
        print(f"{name:24}{'floor, by its products':31}{floor:12,.1f}", flush=True)
    return figures


def contests(names: list[str], flags: argparse.Namespace) -> tuple[dict[str, Figures], list[str]]:
    """The figures of the works that ran, and why each other one did not."""
    found, failures = {}, []
    for name in names:
        # A process each: what a peer leaves on the card can break the next work's graph capture.
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
            try:
                found[name] = process.submit(contest, name, flags).result()
            except (SystemExit, mininet.InputError) as refusal:
                failures.append(f"error: in {name}, {refusal}")
            except Exception as crash:
                traceback.print_exc()
                failures.append(f"error: {name} ended with the {type(crash).__name__} above.")
    return found, failures


def totals(found: dict[str, Figures]) -> Iterator[str]:
    if all("torch.compile" in found.get(name, {}) for name in NETS):
        ratios = [found[name]["torch.compile"] / found[name]["mininet"] for name in NETS]
        yield f"torch.compile over mininet, geometric mean: {statistics.geometric_mean(ratios):.2f}"
    large = [found.get(name, {}) for name in RESEARCH_RBMS[:8]]
    rivals = [[s for who, s in x.items() if "JAX" in who] for x in large]
    if all(rivals):
        ratios = [min(x) / own["mininet"] for x, own in zip(rivals, large, strict=True)]
        yield f"JAX over mininet, geometric mean: {statistics.geometric_mean(ratios):.2f}"
    peers = [[s for who, s in found.get(x, {}).items() if "PyTorch" in who] for x in LAYERS]
    if all(peers):
        own, best = sum(found[name]["mininet"] for name in LAYERS), sum(map(min, peers))
        both = f"{own * 1e3:.2f} ms against PyTorch's best {best * 1e3:.2f}"
        yield f"the five layers: {both}, a ratio of {best / own:.2f}"


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    add, known = parser.add_argument, [*WORKS, *RESEARCH_RBMS, START_UP]
    add("works", nargs="*", help=f"of {', '.join(known)} and {ANY_RBM}")
    add("--device", choices=["cuda", "cpu"], default="cuda")
    add("--peers", nargs="*", choices=_PEERS, default=_PEERS)
    add("--rounds", type=int, help="5 on a GPU and 15 on the CPU")
    add("--teraflops", type=float, default=790, help="the GPU's in float16, for the floors")
    add("--set", action="append", metavar="FIELD=VALUE", help="also time mininet with this")
    flags = parser.parse_args(arguments)
    if unknown := [x for x in flags.works if x != START_UP and not work_named(x)]:
        parser.error(f"there is no work {unknown[0]}. Choose from {', '.join([*known, ANY_RBM])}.")
    flags.rounds = flags.rounds or _ROUNDS[flags.device]
    os.environ |= {"XLA_PYTHON_CLIENT_PREALLOCATE": "false", "JAX_PLATFORMS": flags.device}

    names = flags.works or (_ON_THE_CPU if flags.device == "cpu" else known)
    times = "".join(f"{x:>12}" for x in ("median", "least", "most"))
    print(f"{'microseconds a step':55}{times}  ratio    apart    MiB", flush=True)
    found, failures = contests([name for name in names if name != START_UP], flags)
    for line in totals(found):
        print(line, flush=True)
    for line in start_up.lines(flags.device) if START_UP in names else ():
        print(line, flush=True)
    if failures:
        sys.exit("\n".join(failures))


if __name__ == "__main__":
    main()
