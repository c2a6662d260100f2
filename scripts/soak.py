"""What a long run meets: kills at random moments, a million steps, and very deep models.

    python scripts/soak.py kills --device cpu
    python scripts/soak.py memory --device cuda
    python scripts/soak.py compile

Each prints its figures as JSON. The first two need Linux. Their model has three stages, and streams
data, validates and writes checkpoints.
"""

import argparse
import json
import random
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import h5py
import numpy as np

import mininet
from mininet.backends.cuda import driver

# All that has state: shuffling, dropout, momentum, Adam, chains, stages and the best validation.
MODEL = """
data { name: "x" train: "x.npy" test: "x.npy" scale: 0.003921569 binarise: SAMPLE }
data { name: "y" train: "y.npy" test: "y.npy" classes: 3 }
rows { hold_out: 50 }
layer { name: "h1" input: "x" rbm { units: 16 } }
layer { name: "h2" input: "h1" rbm { units: 8 } }
layer { name: "machine" input: ["h1", "h2"] dbm { mean_field_steps: 1 } }
layer { name: "drop" input: "h1" dropout { rate: 0.2 } }
layer { name: "logits" input: "drop" dense { units: 3 } }
layer { name: "loss" input: ["logits", "y"] softmax_loss {} }
solver { steps: 1 batch_size: 8 learning_rate: 0.001 momentum: 0.9 schedule: COSINE }
stage { objective: "h1" solver { sampler { method: PCD } } }
stage { objective: "machine" }
stage { objective: "loss" solver { method: ADAM } }
"""
STAGES = 3
MOST_SECONDS_TO_A_KILL = 0.2


def command(folder: Path, out: str, device: str, steps: int, *settings: str) -> list[str]:
    draw = np.random.default_rng(0)
    np.save(folder / "x.npy", draw.integers(256, size=(1003, 32), dtype=np.uint8))
    np.save(folder / "y.npy", draw.integers(3, size=1003))
    (folder / "m.pbtxt").write_text(MODEL)
    line = [sys.executable, "-m", "mininet.train", str(folder / "m.pbtxt"), "--resume"]
    line += ["--out", str(folder / out), "--device", device, "--steps", str(steps)]
    return line + [f"--set={setting}" for setting in settings]


def results(run: Path) -> dict[str, bytes]:
    found = {"metrics": (run / "metrics.jsonl").read_bytes()}
    for path in run.glob("*.h5"):
        with h5py.File(path) as file:
            file.visit((names := list[str]()).append)
            arrays = (x for x in names if isinstance(file[x], h5py.Dataset))
            found |= {f"{path.name}/{x}": file[x][...].tobytes() for x in arrays}
    return found


def kills(folder: Path, device: str, count: int = 100, steps: int = 2000) -> dict[str, int]:
    """Kills and resumes runs. Raises AssertionError unless each ends as an unbroken run does."""
    settings = ["solver.report_every=7", "solver.validate_every=20", "checkpoint.every=50"]
    subprocess.run([*command(folder, "whole", device, steps, *settings), "--quiet"], check=True)
    wanted, draw = results(folder / "whole"), random.Random(0)
    seen = Counter(dict.fromkeys(["kills", "during a write", "runs"], 0))
    while seen["kills"] < count:
        run = folder / f"broken{seen['runs']}"
        # Timed checkpoints too, so often that much of the time goes to writing.
        line = command(folder, run.name, device, steps, *settings, "checkpoint.minutes=1e-4")
        while not _finishes(line, draw if seen["kills"] < count else None):
            seen["kills"] += 1
            seen["during a write"] += any(run.glob(".*.partial"))
            for path in run.glob("*.h5"):
                mininet.Checkpoint(path).parameters()
        assert results(run) == wanted
        assert not any(run.glob(".*"))
        seen["runs"] += 1
    return dict(seen)


def _finishes(line: list[str], draw: random.Random | None) -> bool:
    """With `draw` it is killed: mostly among its steps, and otherwise as it starts or resumes."""
    with subprocess.Popen(line, stderr=subprocess.PIPE, text=True) as process:
        assert process.stderr
        said, sign = "", "  step " if draw and draw.random() < 0.6 else "  planned"
        while sign not in said and (more := process.stderr.readline()):
            said += more
        if draw:
            time.sleep(draw.uniform(0, MOST_SECONDS_TO_A_KILL))
            process.kill()
        said += process.stderr.read()
    assert process.returncode in (0, -9) and not re.search("damaged|truncated", said), said
    return not process.returncode


def memory(folder: Path, device: str, steps: int = 1_000_002) -> dict[str, Any]:
    """Bytes in use by each tenth of a run that streams, validates and writes checkpoints."""
    settings = ["gpu_cache=8K", "solver.validate_every=1000", f"checkpoint.every={steps // 100}"]
    line = [*command(folder, "long", device, steps // STAGES, *settings), "--quiet"]
    found: dict[str, dict[int, int]] = {"host": {}, "device": {}}
    with ExitStack() as stack:
        gauge: Callable[[], int | None] = int
        if device != "cpu":
            gauge = stack.enter_context(driver.memory_gauge(driver.find_card(0)))
        process = stack.enter_context(subprocess.Popen(line))
        while process.poll() is None:
            status = Path(f"/proc/{process.pid}/status").read_text()
            resident, used = re.search(r"VmRSS:\s*(\d+)", status), gauge()
            saved = [int(path.stem[5:]) for path in folder.glob("long/step-*.h5")]
            if resident and (tenth := max(saved, default=0) * 10 // steps):
                found["host"].setdefault(tenth, int(resident[1]) << 10)
                found["device"].setdefault(tenth, used or 0)
            time.sleep(0.02)
    assert not process.returncode
    return {name: [x for tenth, x in sizes.items() if tenth < 10] for name, sizes in found.items()}


def deep_model(kind: str, layers: int) -> mininet.Model:
    """A chain of dense layers, or of residual blocks of three."""
    block = ["conv { filters: 4 kernel: 3 pad: 1 }", "batch_norm {} activation: RELU", "add {}"]
    text = 'data { name: "0" shape: [4, 4, 4] } data { name: "y" classes: 3 }'
    for n in range(layers - 2):
        settings = block[n % 3] if kind == "residual" else "dense { units: 16 } activation: RELU"
        inputs = [str(n), str(n - 2)] if settings.startswith("add") else [str(n)]
        text += f'layer {{ name: "{n + 1}" input: {inputs} {settings} }}\n'
    model = mininet.Model.from_text(f"""{text}
        layer {{ name: "logits" input: "{layers - 2}" dense {{ units: 3 }} }}
        layer {{ name: "loss" input: ["logits", "y"] softmax_loss {{}} }}
        solver {{ steps: 1 batch_size: 8 momentum: 0.9 learning_rate: 0 }}
    """)
    return model.set_data("0", np.zeros((8, 64), "f4")).set_data("y", np.arange(8) % 3)


def compile_times(folder: Path, device: str) -> dict[str, float]:
    """Seconds from the model's text to its plan, which on a GPU includes kernels and graphs."""
    deep_model("residual", 10).plan(device=device, quiet=True)  # loads the libraries
    found = {}
    for kind in ("dense", "residual"):
        for layers in (100, 1000, 10_000):
            started = time.perf_counter()
            deep_model(kind, layers).plan(device=device, quiet=True)
            found[f"{kind} {layers}"] = round(time.perf_counter() - started, 2)
    return found


def main() -> None:
    jobs: dict[str, Callable[[Path, str], object]]
    jobs = {"kills": kills, "memory": memory, "compile": compile_times}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("job", choices=jobs)
    parser.add_argument("--device", default="cpu", choices=["cpu", "cuda"])
    flags = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        print(json.dumps(jobs[flags.job](Path(folder), flags.device)))


if __name__ == "__main__":
    main()
