"""Times training steps in float32 through OpenCL, beside tinygrad on the same driver.

Both start from the same weights, and their first gradients must agree. They then take turns, and
each figure is the median of its rounds. tinygrad keeps to one batch, which spares it a gather.

    python scripts/benchmark_opencl.py
    python scripts/benchmark_opencl.py dbm --beam 2
"""

import argparse
import os
import statistics
import sys
import time
from collections.abc import Callable
from typing import Any

import numpy as np
from benchmark import distance
from speed import maths, ours
from speed.maths import Arrays, Uniform
from speed.works import WORKS, Given, Trial, timer

_ROUNDS, _SECONDS = 5, 0.1


class Tinygrad:
    """What `speed.maths` needs for these works."""

    def __getattr__(self, name: str) -> Callable[..., Any]:
        method = {"sent": "matmul", "number": "float"}.get(name, name)
        method = {"cross_entropy": "sparse_categorical_crossentropy"}.get(name, method)
        # Each is stored, or tinygrad would compute a layer again inside the product that reads it.
        stored = name in ("sigmoid", "number")
        return lambda x, *rest: (
            getattr(x, method)(*rest).contiguous() if stored else getattr(x, method)(*rest)
        )

    def dense(self, x: Any, weight: Any, bias: Any) -> Any:
        return x.linear(weight.T, bias)

    def conv(self, x: Any, weight: Any, bias: Any, stride: int, pad: int) -> Any:
        return x.conv2d(weight, bias, stride=stride, padding=pad)

    def max_pool(self, x: Any, kernel: int, stride: int, pad: int, round_up: bool) -> Any:
        return x.max_pool2d((kernel, kernel), stride, padding=pad, ceil_mode=round_up)


def tinygrad_trial(given: Given) -> tuple[Trial, float]:
    """Also returns the seconds that the host takes to start a step, which no search can shorten."""
    from tinygrad import Device, Tensor, TinyJit

    def tensor(x: Any) -> Any:
        return Tensor(np.ascontiguousarray(x, "f4" if x.dtype.kind == "f" else "i4")).realize()

    p, chains = (
        {n: tensor(x) for n, x in each.items()} for each in (given.parameters, given.others)
    )
    speeds = {name: tensor(np.zeros(x.shape)) for name, x in p.items()}
    batch, solver = [tensor(x[given.first_batch]) for x in given.tables], given.model.solver
    library: Any = Tinygrad()

    def gradients(uniform: Uniform) -> tuple[Arrays, Arrays]:
        if given.kind == "machine":
            machine = maths.Machine(given, library)
            return machine.gradients(p, chains, batch[0].flatten(1), uniform, False)
        loss = maths.Net(given, library)(p, batch, uniform)
        return dict(zip(p, loss.gradient(*p.values()), strict=True)), {}

    def update(uniform: Uniform) -> None:
        found, advanced = gradients(uniform)
        for name, x in found.items():
            decayed = x + p[name] * maths.decay_of(given, name)
            speeds[name].assign(speeds[name] * solver.momentum + decayed)
        Tensor.realize(*speeds.values(), *advanced.values())
        moved = [x.assign(x - solver.learning_rate * speeds[name]) for name, x in p.items()]
        Tensor.realize(*moved, *(chains[name].assign(x) for name, x in advanced.items()))

    first = maths.first_draws(given)
    update(lambda *place: tensor(first(*place)))
    outputs = {name: x.numpy() for name, x in speeds.items()}
    step = TinyJit(lambda: update(lambda *place: Tensor.rand(*place[-1])))
    wait = Device[Device.DEFAULT].synchronize
    trial, starts = Trial("tinygrad", outputs, timer(step, wait)), []
    for _ in range(_ROUNDS):
        started = time.perf_counter()
        step()
        starts.append(time.perf_counter() - started)
        wait()
    return trial, statistics.median(starts)


def contest(name: str) -> None:
    work = WORKS[name]
    with ours.entered(work.kind, work.model().set("precision", "FLOAT32"), "opencl") as (
        given,
        own,
    ):
        peer, on_the_host = tinygrad_trial(given)
        if not (apart := distance(own, peer)) <= 0.05:
            sys.exit(f"tinygrad's gradients for {name} are {apart:.2g} from mininet's.")
        rounds = [[x.seconds(_SECONDS) for x in (own, peer)] for _ in range(_ROUNDS)]
    mine, theirs = map(statistics.median, zip(*rounds, strict=True))
    times = "".join(f"{x * 1e6:14,.0f}" for x in (mine, theirs, on_the_host))
    print(f"{name:10}{times}{theirs / mine:8.2f}{apart:10.0e}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("works", nargs="*", default=["dbm", "lenet", "alexnet"])
    parser.add_argument("--beam", type=int, default=0, help="the width of tinygrad's search")
    flags = parser.parse_args()
    if unknown := set(flags.works) - {"dbm", "lenet", "alexnet"}:
        parser.error(f"no work is called {min(unknown)}. Choose from dbm, lenet and alexnet.")
    os.environ.update(DEV="CL", JITBEAM=str(flags.beam))
    print(
        f"{'µs a step':10}{'mininet':>14}{'tinygrad':>14}{'its host':>14}{'ratio':>8}{'apart':>10}"
    )
    for name in flags.works:
        contest(name)


if __name__ == "__main__":
    main()
