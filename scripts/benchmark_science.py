"""Trains models/protein.pbtxt on real families, and RBMs on ratings. It prints lines of JSON.

    python scripts/benchmark_science.py FOLDER --seeds 1 2 3
    python scripts/benchmark_science.py FOLDER contacts --set solver.sampler.gibbs_steps=1

FOLDER needs PF00072.fasta.gz, PF00072-pairs.csv with the columns i,j,distance,plmdca, WW.fasta.gz,
WW-ligands.fasta with names such as s0_typeI, and MovieLens's u.data. docs/performance.md says where
they are from.
"""

import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
from benchmark_trajectory import SAMPLES, Finding, run_works

from mininet import Checkpoint, Model
from mininet.data.readers import read_array

PROTEIN = Path(__file__).resolve().parents[1] / "models/protein.pbtxt"
RATINGS = """
data { name: "stars" classes: 5 shape: 300 missing: OMIT }
layer { name: "h" input: "stars" rbm { units: 50 } }
solver { steps: 600 method: ADAM learning_rate: 0.003 schedule: LINEAR weight_decay: 0.001 }
"""
Judge = Callable[[Checkpoint, str], Finding]


def contacts(folder: Path) -> tuple[Model, Judge]:
    """A contact is two positions under 7.5 Å apart, and 5 or more apart along the chain."""
    pairs = read_array(folder / "PF00072-pairs.csv")
    pairs = pairs[pairs[:, 1] - pairs[:, 0] >= 5]
    i, j = pairs[:, :2].T.astype(int) - 1

    def judge(saved: Checkpoint, device: str) -> Finding:
        scores = {"mininet": saved.analyse(device=device).contacts()[i, j], "plmDCA": pairs[:, 3]}
        return {
            f"{who}, top {count}": float((pairs[np.argsort(-x)[:count], 2] < 7.5).mean())
            for who, x in scores.items()
            for count in (112, 500)
        }

    return Model(PROTEIN).set_data("msa", folder / "PF00072.fasta.gz"), judge


def ww(folder: Path) -> tuple[Model, Judge]:
    """For each ligand type, the best unit's area under the ROC curve against the other types."""

    def judge(saved: Checkpoint, device: str) -> Finding:
        compared = saved.compare_samples(saved.sample(SAMPLES, device=device), device=device)
        found = {"mixed": saved.mixed, "pairs": compared["samples"]["covariance_correlation"]}
        ligands = {"msa": folder / "WW-ligands.fasta"}
        types = np.array([name.partition("_")[2] for name in saved.analyse(ligands).names])
        means = saved.predict("h", ligands, device=device)
        for kind in np.unique(types):
            areas = (means[types == kind][:, None] > means[types != kind]).mean(axis=(0, 1))
            found[str(kind)] = float(np.maximum(areas, 1 - areas).max())
        return found

    return Model(PROTEIN).set_data("msa", folder / "WW.fasta.gz"), judge


def ratings(folder: Path) -> tuple[Model, Judge]:
    """The 300 most rated films, with a random tenth of their ratings held out."""
    users, films, stars = np.loadtxt(folder / "u.data", int, usecols=range(3)).T
    every = np.full((users.max(), films.max()), np.nan)
    every[users - 1, films - 1] = stars
    every = every[:, np.argsort(-np.bincount(films - 1), kind="stable")[:300]]
    held = ~np.isnan(every) & (np.random.default_rng(0).random(every.shape) < 0.1)
    train = np.where(held, np.nan, every)

    def judge(saved: Checkpoint, device: str) -> Finding:
        shares = saved.predict("stars", {"stars": train}, missing={"stars": "nan"}, device=device)
        guesses = {"rmse": shares @ np.arange(1, 6), "rmse_of_means": np.nanmean(train, axis=0)}
        return {k: float(np.sqrt(np.mean((x - every)[held] ** 2))) for k, x in guesses.items()}

    return Model.from_text(RATINGS).set_data("stars", train), judge


def measure(model: Model, judge: Judge, device: str) -> Finding:
    with tempfile.TemporaryDirectory() as folder:
        started = time.perf_counter()
        model.fit(Path(folder, "run"), device=device, quiet=True)
        found = {"seconds": time.perf_counter() - started}
        return found | judge(Checkpoint(Path(folder, "run")), device)


if __name__ == "__main__":
    run_works(__doc__, [contacts, ww, ratings], measure)
