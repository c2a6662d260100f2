"""Measures how good the shipped Boltzmann machines are. Each finding is a line of JSON.

python scripts/benchmark_boltzmann.py paper --seeds 1 2 3    # after data/download.py mnist
python scripts/benchmark_boltzmann.py multimodal
python scripts/benchmark_boltzmann.py flickr                 # it needs 6G of temporary files

flickr has 3,857 features under layers of 2,048 and 1,024 units, 2,000 words under two layers of
1,024, and 2,048 joint units, at batch 128.
"""

import argparse
import json
import tempfile
import time
from pathlib import Path
from typing import Any

import numpy as np

from mininet import Checkpoint, Model
from mininet.compiler.ops import Array
from mininet.data.readers import read_array

ROOT = Path(__file__).resolve().parents[1]
FLICKR_FEATURES, FLICKR_WORDS, FLICKR_ROWS = 3857, 2000, 200_000
FLICKR_UNITS = {"image1": 2048, "image2": 1024, "tags1": 1024, "tags2": 1024, "joint": 2048}


def paper(folder: Path, seed: int, device: str) -> dict[str, Any]:
    """The test error and bound of dbm_paper, and the error of the same net without pretraining."""
    model, started = Model(ROOT / "models/dbm_paper.pbtxt").set("seed", seed), time.perf_counter()
    accuracy = model.fit(folder, device=device, quiet=True).metrics["loss.accuracy"]
    found = {"error": 1 - accuracy, "seconds": time.perf_counter() - started}
    found |= Checkpoint(folder / "stage-machine.h5").likelihood(reverse=True, device=device)
    found["likelihood_seconds"] = time.perf_counter() - started - found["seconds"]
    for name in ("h1", "h2", "machine"):
        model.set(f"stage.{name}.solver.steps", 0)
    model.set("layer.h1.rbm.weight.xavier", 1).set("layer.h2.rbm.weight.xavier", 1)
    accuracy = model.fit(folder / "random", device=device, quiet=True).metrics["loss.accuracy"]
    return found | {"error_from_random_weights": 1 - accuracy}


def multimodal(folder: Path, seed: int, device: str) -> dict[str, Any]:
    model = Model(ROOT / "models/multimodal_dbm.pbtxt").set("seed", seed)
    metrics = model.fit(folder, device=device, quiet=True).metrics
    return metrics | inferred_modalities(Checkpoint(folder), device)


def inferred_modalities(saved: Checkpoint, device: str, rows: int = 2000) -> dict[str, float]:
    """Each modality from the other, on the test rows that have tags, beside the frequencies."""
    kinds = ("images", "labels", "tags.csv")
    train, test = (
        [read_array(ROOT / f"data/{x}-{k}.gz") for k in kinds] for x in ("train", "test")
    )
    images, digits, tags = (x[test[2].any(axis=1)][:rows] for x in test)
    known = train[0].reshape(len(train[0]), -1).astype(np.float32)
    known /= np.linalg.norm(known, axis=1, keepdims=True)

    def of_tags(name: str, counts: Array) -> dict[str, float]:
        logs = np.log(counts / counts.sum(axis=1, keepdims=True))
        best = np.take_along_axis(tags, np.argsort(-logs, axis=1)[:, :3], axis=1)
        perplexity = float(np.exp(-(tags * logs).sum() / tags.sum()))
        return {f"{name}_perplexity": perplexity, f"{name}_top_3": float((best > 0).mean())}

    def right_digit(pictures: Array) -> float:
        """As judged by the nearest training image."""
        nearest = (pictures.reshape(len(pictures), -1).clip(0) @ known.T).argmax(axis=1)
        return float((train[1][nearest] == digits).mean())

    words = saved.predict("tags", {"image": images}, missing={"tags": None}, device=device)
    pictures = saved.predict("image", {"tags": tags}, missing={"image": None}, device=device)
    frequencies = np.broadcast_to(train[2].sum(axis=0), tags.shape)
    commonest = float((digits == np.bincount(train[1]).argmax()).mean())
    found = of_tags("tags", words) | of_tags("frequency", frequencies)
    return found | {"image_digit": right_digit(pictures), "frequency_digit": commonest}


def flickr_model(folder: Path, rows: int) -> Model:
    """The multimodal model at MIR-Flickr's sizes, on noise."""
    draw, folder = np.random.default_rng(0), folder.resolve()
    noise = draw.standard_normal((min(rows, 4096), FLICKR_FEATURES), np.float32)
    shape = (rows, FLICKR_FEATURES)
    images = np.lib.format.open_memmap(folder / "image.npy", "w+", np.float32, shape)
    tags = np.zeros((rows, FLICKR_WORDS), np.uint8)
    for first in range(0, rows, len(noise)):
        images[first : first + len(noise)] = np.roll(noise, first, axis=1)[: rows - first]
    images.flush()
    tagged = np.flatnonzero(draw.random(rows) < 0.8)
    np.add.at(tags, (tagged[:, None], draw.integers(FLICKR_WORDS, size=(len(tagged), 5))), 1)
    digits = draw.integers(10, size=rows)
    arrays: dict[str, Array] = {"tags": tags, "digit": digits, "tagged": tagged}
    for name, array in (arrays | {"labelled": np.arange(rows // 10)}).items():
        np.save(folder / f"{name}.npy", array)

    model = Model(ROOT / "models/multimodal_dbm.pbtxt").set("gpu_memory", "1G")
    for name in ("image", "tags", "digit"):
        for split in ("train", "test"):
            model.set_data(name, folder / f"{name}.npy", split)
    for name, units in FLICKR_UNITS.items():
        model.set(f"layer.{name}.rbm.units", units)
    for name in ("tags1", "tags2", "joint", "machine", "loss"):
        index = "labelled" if name == "loss" else "tagged"
        model.set(f"stage.{name}.rows.train", folder / f"{index}.npy")
    model.set("data.image.scale", 1).set("solver.batch_size", 128)
    return model.set("solver.learning_rate", 1e-4, every_stage=True)


def flickr(folder: Path, seed: int, device: str) -> dict[str, Any]:
    """Every stage, the features of every row, and their tags from their images, under 1G."""
    model = flickr_model(folder, FLICKR_ROWS).set("seed", seed)
    result = model.set("solver.steps", 500, every_stage=True).fit(
        folder / "run", device=device, quiet=True
    )
    found = {"memory": result.memory, "seconds_per_step": result.seconds_per_step_by_stage}
    seconds, saved = {}, Checkpoint(folder / "run")
    for layer, missing in [("machine", None), ("tags", {"tags": None})]:
        started = time.perf_counter()
        saved.predict_to(folder / "out.npy", layer, missing=missing, device=device)
        seconds[layer] = time.perf_counter() - started
    data_bytes = sum((folder / f"{name}.npy").stat().st_size for name in ("image", "tags"))
    return found | {"data_bytes": data_bytes, "seconds_to_predict": seconds}


def main() -> None:
    jobs = {job.__name__: job for job in (paper, multimodal, flickr)}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("job", choices=jobs)
    parser.add_argument("--seeds", type=int, nargs="+", default=[1])
    parser.add_argument("--device", default="auto")
    flags = parser.parse_args()
    for seed in flags.seeds:
        with tempfile.TemporaryDirectory() as folder:
            found = jobs[flags.job](Path(folder), seed, flags.device)
        print(json.dumps({"seed": seed} | found), flush=True)


if __name__ == "__main__":
    main()
