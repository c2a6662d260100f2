"""Steps of benchmark.py's works on one process and on two ranks, at the same global batch.

    python scripts/benchmark_ranks.py --device cpu
    python scripts/benchmark_ranks.py --device cuda

With one GPU it also times a lone rank that goes through NCCL, and from that time and the bytes of
the gradients it works out what several GPUs should do. It needs mpiexec.

A ring of N ranks sums G bytes of gradients, 4 for each trained parameter, in about

    A = 2 (N - 1) (G / (N B) + L)

where a link carries B bytes a second with the delay L. If a rank's part of the batch takes the time
T, which `mininet bench --batch-size PART` measures, a step takes between max(T, A) and T + A. The
script assumes 300 GB/s and 1 microsecond for NVLink, and 12 GB/s and 5 microseconds for a network
of 100 Gb/s.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile

from speed.works import WORKS

from mininet.backends.ranks import joining
from mininet.backends.ranks.launcher import Launched

# Enough steps for a few seconds.
STEPS = {
    "cpu": {"dbm": 100, "dbm-1000": 12, "cd-1": 600, "mlp": 1000, "lenet": 120},
    "cuda": {"dbm": 500, "dbm-1000": 300, "alexnet": 20, "googlenet": 20},
}
# Each way's ranks, where 0 is a plain process, and the threads of each.
WAYS = {
    "cpu": {"1 process": (0, 1), "2 ranks": (2, 1), "2 threads": (0, 2)},
    "cuda": {"1 process": (0, 1), "NCCL alone": (1, 1), "2 sharing": (2, 1)},
}
# Assumed, not measured: bytes a second between two ranks, and seconds for each hop of a ring.
LINKS = {"NVLink": (300e9, 1e-6), "100 Gb/s": (12e9, 5e-6)}
PROJECTED_RANKS = 8


def work_on(names: list[str], device: str, ranks: int) -> None:
    if ranks == 1:
        joining.launched = lambda: Launched(1, 0, 0, "")  # type: ignore[attr-defined]
    seconds = {}
    for name in names:
        model = WORKS[name].model().set("solver.steps", STEPS[device][name], every_stage=True)
        model.set("solver.learning_rate", 1e-5, every_stage=True)
        with joining.together(True) as joined, tempfile.TemporaryDirectory() as folder:
            out = f"{joined.gather(folder)[0]}/run"
            where = device.replace("cuda", "cuda:0")
            result = model.fit(out, device=where, data_parallel=True, quiet=True)
        seconds[name] = result.seconds_per_step
    if not joined.rank:
        print(json.dumps(seconds))


def timed(names: list[str], device: str, ranks: int, threads: int) -> dict[str, float]:
    line = [sys.executable, __file__, *names, "--device", device, "--worker", str(ranks)]
    line = ["mpiexec", "-n", str(ranks), *line] if ranks else line
    variables = os.environ | {"OPENBLAS_NUM_THREADS": str(threads)}
    done = subprocess.run(line, env=variables, stdout=subprocess.PIPE, text=True, check=True)
    seconds: dict[str, float] = json.loads(done.stdout.splitlines()[-1])
    print(f"ranks {ranks}, threads {threads}: {seconds}", file=sys.stderr, flush=True)
    return seconds


def gradient_bytes(name: str) -> int:
    return sum(
        x.slot.nbytes for x in WORKS[name].model()._load()[0].shape_net.parameters if x.trained
    )


def projected(alone: float, step: float, size: int, bandwidth: float, hop: float) -> str:
    """The gain in rows a second at that batch on each rank: with no overlap, and with all."""
    hops = 2 * (PROJECTED_RANKS - 1)
    exchange = hops * (size / PROJECTED_RANKS / bandwidth + hop)
    least, most = (PROJECTED_RANKS * alone / x for x in (step + exchange, max(step, exchange)))
    return f"{least:.1f} to {most:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("works", nargs="*")
    parser.add_argument("--device", choices=list(WAYS), default="cuda")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--worker", type=int, help=argparse.SUPPRESS)
    flags = parser.parse_args()
    names, ways = flags.works or list(STEPS[flags.device]), WAYS[flags.device]
    if flags.worker is not None:
        return work_on(names, flags.device, flags.worker)

    rounds = [  # in turn, so that a drift in speed touches all alike
        {way: timed(names, flags.device, *how) for way, how in ways.items()}
        for _ in range(flags.rounds)
    ]
    links = LINKS if flags.device == "cuda" else {}
    print(f"{'us a step':12}{'MB':>7}", *(f"{x:>26}" for x in [*ways, *links]))
    for name in names:
        size, times = gradient_bytes(name), {x: [each[x][name] for each in rounds] for x in ways}
        cells = [
            "{:,.0f} ({:,.0f} to {:,.0f})".format(
                *(f(x) * 1e6 for f in (statistics.median, min, max))
            )
            for x in times.values()
        ]
        medians = list(map(statistics.median, times.values()))
        cells += [projected(medians[0], medians[1], size, *link) for link in links.values()]
        print(f"{name:12}{size / 1e6:7.1f}", *(f"{x:>26}" for x in cells))


if __name__ == "__main__":
    main()
