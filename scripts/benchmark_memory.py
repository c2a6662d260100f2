"""What small budgets cost the 784-500-1000 DBM of benchmark.py, in speed and in resident memory.

First its steps, and those of models/dbm.pbtxt, are timed with the data in RAM and a cache that
holds all of it, a tenth and one batch. Then it trains from files of 10 and 40 times main_memory,
each in a process of its own, and the peak resident memory is set against that of a run on 1,000
rows. The second part needs Linux.

    python data/download.py mnist && python scripts/benchmark_memory.py
"""

import argparse
import gzip
import json
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import h5py
import numpy as np
from speed.works import DBM

import mininet
from mininet.data.readers import read_array

ROOT = Path(__file__).resolve().parents[1]
SHIPPED, MNIST = ROOT / "models/dbm.pbtxt", ROOT / "data/mnist/train-images-idx3-ubyte.gz"
VISIBLE, REPEATS = 784, 5
MAIN_MEMORY, GPU_MEMORY = 64 << 20, 64 << 20
FILES = {
    "small.npy": 1000 * VISIBLE,
    **{f"x10.{suffix}": 10 * MAIN_MEMORY for suffix in ("npy", "npy.gz", "h5")},
    **{f"x40.{suffix}": 40 * MAIN_MEMORY for suffix in ("npy", "h5")},
}
HEADINGS = f"{'median us':>11}{'least':>11}{'most':>11}"
# The peak is read in the process itself: what a parent is told includes the parent's own.
TRAIN_AND_MEASURE = """
import sys
from mininet import train
status = train.main(sys.argv[1:])
print(open("/proc/self/status").read())
sys.exit(status)
"""


def figures(seconds: list[float]) -> str:
    return "".join(f"{x(seconds) * 1e6:11.1f}" for x in (statistics.median, min, max))


def time_caches(title: str, model: mininet.Model, device: str, folder: Path) -> None:
    memory = model.plan(device=device, quiet=True).memory
    tenth = memory["planned"] - memory["cache"] + memory["cache"] // 10
    budgets = {"all": memory["planned"], "a tenth": tenth, "one batch": memory["minimum"]}
    seconds: dict[str, list[float]] = {name: [] for name in budgets}
    for _ in range(REPEATS):  # in turn, so that a drift in speed touches all alike
        for name, budget in budgets.items():
            run = model.set("gpu_memory", budget).fit(folder / "run", device=device, quiet=True)
            seconds[name].append(run.seconds_per_step or 0)
    print(f"\n{title}\n{'cache':12}{HEADINGS}{'speed':>8}")
    for name, times in seconds.items():
        speed = statistics.median(seconds["all"]) / statistics.median(times)
        print(f"{name:12}{figures(times)}{speed:8.1%}")


def write_rows(path: Path, images: Any, rows: int) -> None:
    """The images, over and over."""
    shape, starts = (rows, VISIBLE), range(0, rows, len(images))
    if path.suffix == ".h5":
        with h5py.File(path, "w") as file:
            dataset = file.create_dataset("pixels", shape, images.dtype, chunks=True)
            for start in starts:
                dataset[start : start + len(images)] = images[: rows - start]
        return
    npy: Any = np.lib.format
    with gzip.open(path, "wb", 1) if path.suffix == ".gz" else path.open("wb") as file:
        npy.write_array_header_1_0(file, npy.header_data_from_array_1_0(images) | {"shape": shape})
        for start in starts:
            file.write(images[: rows - start].tobytes())


def measure_files(names: list[str], images: Any, device: str, steps: int, folder: Path) -> None:
    (folder / "dbm.pbtxt").write_text(DBM)
    flags = ["dbm.pbtxt", "--device", device, "--steps", str(steps), "--cache-dir", "unpacked"]
    flags += ["--main-memory", str(MAIN_MEMORY), "--gpu-memory", str(GPU_MEMORY), "--json"]
    print(f"\nmain_memory {MAIN_MEMORY >> 20}M, gpu_memory {GPU_MEMORY >> 20}M")
    print(f"{'file':12}{'MiB':>7}{HEADINGS}{'peak resident MiB':>19}")
    for name in names:
        size = FILES[name]
        write_rows(folder / name, images, size // VISIBLE)
        line = [sys.executable, "-c", TRAIN_AND_MEASURE, *flags, "--data", f"pixels={name}"]
        times: list[float] = []
        peaks: list[int] = []
        for _ in range(3):  # the first unpacks, and the others reuse its copy
            done = subprocess.run(line, cwd=folder, capture_output=True, text=True)
            if done.returncode:
                sys.exit(done.stderr)
            times.append(json.loads(done.stdout.partition("\n")[0])["seconds_per_step"])
            peaks += map(int, re.findall(r"VmHWM:\s*(\d+)", done.stdout))
        print(f"{name:12}{size >> 20:7}{figures(times)}{max(peaks) >> 10:19}", flush=True)
        (folder / name).unlink()
        shutil.rmtree(folder / "unpacked", ignore_errors=True)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--images", type=Path, default=MNIST, help="MNIST's training images")
    parser.add_argument("--device", choices=["cuda", "cpu"], default="cuda")
    parser.add_argument("--files", nargs="*", choices=FILES, default=list(FILES))
    flags = parser.parse_args()
    steps = 3000 if flags.device == "cuda" else 100
    try:
        images = read_array(flags.images).reshape(-1, VISIBLE)
        with tempfile.TemporaryDirectory() as folder:
            large = mininet.Model.from_text(DBM).set_data("pixels", images)
            for title, model in [("784-500-1000", large), (SHIPPED.name, mininet.Model(SHIPPED))]:
                model.set("solver.steps", steps, every_stage=True)
                time_caches(title, model, flags.device, Path(folder))
            measure_files(flags.files, images, flags.device, steps, Path(folder))
    except mininet.InputError as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
