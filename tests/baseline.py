"""Prints, as JSON, the memory plans and the exact results of short runs of the shipped models.

It uses only the public API, so test_released.py can run it under a release and under this tree.

    python tests/baseline.py MODELS_FOLDER DEVICE
"""

import hashlib
import json
import shutil
import sys
from pathlib import Path

import h5py
import numpy as np

import mininet

FORMAT_1 = Path(__file__).parent / "released/format-1"
# The row shapes of the models whose data is not shipped.
MADE_UP = {"resnet": (3, 32, 32), "dbm_paper": (28, 28)}


def digest(array):
    return hashlib.sha256(np.asarray(array).tobytes()).hexdigest()


def results_in(folder):
    found = {"metrics": Path(folder, "metrics.jsonl").read_text()}

    def note(name, item):
        if isinstance(item, h5py.Dataset):
            found[f"{path.name}/{name}"] = digest(item[...])

    for path in Path(folder).glob("stage-*.h5"):
        with h5py.File(path) as file:
            file.visititems(note)
    return found


def short_model(path):
    model = mininet.Model(path).set("solver.steps", 3, every_stage=True).set("gpu_memory", "4G")
    if shape := MADE_UP.get(path.stem):
        draw = np.random.default_rng(0)
        images, labels = (x.split('"')[1] for x in str(model).split("data {")[1:3])
        for split in ("train", "test"):
            model.set_data(images, draw.integers(256, size=(16, *shape), dtype="u1"), split)
            model.set_data(labels, draw.integers(10, size=16), split)
        model.set("solver.batch_size", 8, every_stage=True)
    return model


def record(models, device):
    found = {}
    for path in sorted(Path(models).glob("*.pbtxt")):
        model, name = short_model(path), path.stem
        model.fit(name, device=device, quiet=True)
        found[name] = results_in(name)
        found[name]["parts"] = json.loads(Path(name, "plan.json").read_text())["parts"]
        if device != "cuda":  # which needs no GPU
            memory = model.plan(device="cuda", quiet=True).memory
            found[name]["on a GPU"] = [memory[x] for x in ("minimum", "planned", "cache")]

    machine = mininet.Checkpoint("dbm/stage-machine.h5")
    likelihood = machine.likelihood(ais_runs=10, ais_steps=5, reverse=True, device=device)
    samples = machine.sample(10, sweeps=5, device=device)
    found["sampling"] = {"likelihood": likelihood, "samples": digest(samples)}

    Path("resumed").mkdir()
    shutil.copy(FORMAT_1 / "step-7.h5", "resumed/last.h5")
    shutil.copy(FORMAT_1 / "metrics.jsonl", "resumed")
    mininet.Model(FORMAT_1 / "model.pbtxt").fit("resumed", resume=True, device=device, quiet=True)
    return found | {"format 1": results_in("resumed")}


if __name__ == "__main__":
    print(json.dumps({"package": mininet.__file__, "results": record(*sys.argv[1:])}))
