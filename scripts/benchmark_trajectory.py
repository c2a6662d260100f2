"""Trains RBMs with `method: TRAJECTORY` on clustered data. Each finding is a line of JSON.

    python scripts/benchmark_trajectory.py FOLDER --seeds 1 2 3
    python scripts/benchmark_trajectory.py FOLDER genomes --set solver.sampler.chains=4000

FOLDER needs mushrooms-train.csv.gz and mushrooms-test.csv.gz, genomes805.npz, of which every fifth
row is held out, and RF00379.fasta.gz. docs/performance.md says where they are from.

                 hidden units  chains  sweeps   steps
    mushrooms              20   2,000       5  10,000
    genomes               100   4,000       3   4,000
    RF00379               100   2,000       3   4,000

The RBMs use centring, batches of 500, and Adam with a learning rate that falls to 0. Each draws
10,000 samples with 1,000 sweeps. The genomes' distant cluster is the rows whose projection on the
first principal component exceeds 0.3 of the largest.
"""

import argparse
import json
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from mininet import Checkpoint, Model
from mininet.compiler.ops import Array
from mininet.data.readers import read_array

SAMPLES = 10_000
MODEL = """
data {{ name: "x" {data} }}
layer {{ name: "h" input: "x" rbm {{ units: {units} }} }}
solver {{
  method: ADAM learning_rate: {rate} schedule: LINEAR
  steps: {steps} batch_size: 500 report_every: 500
  sampler {{ method: TRAJECTORY chains: {chains} gibbs_steps: {sweeps} centred: true }}
}}
"""
T = TypeVar("T")
Finding = dict[str, Any]
Judge = Callable[[Checkpoint, Array, str], Finding]


def mushrooms(folder: Path) -> tuple[Model, Judge]:
    text = MODEL.format(data="", units=20, rate=0.01, steps=10_000, chains=2000, sweeps=5)
    model = Model.from_text(text)
    for split in ("train", "test"):
        model.set_data("x", folder / f"mushrooms-{split}.csv.gz", split)

    def judge(saved: Checkpoint, _: Array, device: str) -> Finding:
        exact, ladder = (saved.likelihood(method=x, device=device) for x in ("exact", "trajectory"))
        low, high = ladder["log_z_interval"]
        return {
            "exact_log_likelihood": exact["log_likelihood"],
            "log_z_error": ladder["log_z"] - exact["log_z"],
            "stated_error": (high - low) / 2,
        }

    return model, judge


def genomes(folder: Path) -> tuple[Model, Judge]:
    """The cluster is the rows far out on the long side of the first principal component."""
    rows = read_array(folder / "genomes805.npz")
    train, test = np.delete(rows, np.s_[::5], axis=0), rows[::5]
    text = MODEL.format(data="", units=100, rate=0.003, steps=4000, chains=4000, sweeps=3)
    model = Model.from_text(text).set_data("x", train).set_data("x", test, "test")
    mean = train.mean(axis=0)
    axis = np.linalg.svd(train - mean, full_matrices=False)[2][0]
    axis *= np.sign((((train - mean) @ axis) ** 3).sum())
    edge = 0.3 * ((train - mean) @ axis).max()

    def judge(saved: Checkpoint, samples: Array, device: str) -> Finding:
        shares = [float(((x - mean) @ axis > edge).mean()) for x in (samples, train)]
        found = saved.set_data("x", train, "train").set_data("x", test).likelihood(device=device)
        return {"share": shares[0], "data_share": shares[1]} | {
            name: found[name] for name in ("log_likelihood", "log_z_interval")
        }

    return model, judge


def rna(folder: Path) -> tuple[Model, Judge]:
    data = "alphabet: RNA"
    text = MODEL.format(data=data, units=100, rate=0.003, steps=4000, chains=2000, sweeps=3)
    model = Model.from_text(f'{text} rows {{ weight: "x" }}')
    return model.set_data("x", folder / "RF00379.fasta.gz"), lambda *_: {}


def measure(model: Model, judge: Judge, device: str) -> Finding:
    with tempfile.TemporaryDirectory() as folder:
        started = time.perf_counter()
        run = model.fit(Path(folder, "run"), device=device, quiet=True)
        seconds, saved = time.perf_counter() - started, Checkpoint(Path(folder, "run"))
        samples = saved.sample(SAMPLES, device=device)
        found: Finding = {"seconds": seconds}
        found["sample_seconds"] = time.perf_counter() - started - seconds
        found |= {"mixed": saved.mixed, "monitor": run.metrics.get("h.log_likelihood")}
        found |= judge(saved, samples, device)
        compared = saved.compare_samples(samples, device=device)["samples"]
        return found | {"covariance_correlation": compared["covariance_correlation"]}


def run_works(
    about: str,
    every: Sequence[Callable[[Path], tuple[Model, T]]],
    measure: Callable[[Model, T, str], Finding],
) -> None:
    works = {work.__name__: work for work in every}
    parser = argparse.ArgumentParser(
        description=about, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("folder", type=Path)
    parser.add_argument("works", nargs="*", metavar="|".join(works), help="default: all")
    parser.add_argument("--seeds", type=int, nargs="+", default=[1])
    parser.add_argument("--device", default="auto")
    parser.add_argument("--set", action="append", default=[], metavar="FIELD=VALUE")
    flags = parser.parse_args()
    for name in flags.works or works:
        for seed in flags.seeds:
            model, judge = works[name](flags.folder)
            for field, _, value in (x.partition("=") for x in [f"seed={seed}", *flags.set]):
                model.set(field, value)
            found = measure(model, judge, flags.device)
            print(json.dumps({"work": name, "seed": seed} | found), flush=True)


if __name__ == "__main__":
    run_works(__doc__, [mushrooms, genomes, rna], measure)
