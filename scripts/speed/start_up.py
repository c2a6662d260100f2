"""The time from the command to the end of its first step."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from speed.works import NETS, ROOT, made_up_images

_WARM_RUNS = 2


def lines(device: str) -> Iterator[str]:
    """The whole command is timed, so its checkpoint and its exit count too."""
    with tempfile.TemporaryDirectory() as folder:
        convnet = ["models/benchmarks/googlenet.pbtxt", "--set", "precision=BFLOAT16"]
        for block, array in made_up_images(*NETS["googlenet"]).items():
            np.save(path := Path(folder, f"{block}.npy"), array)
            convnet += ["--data", f"{block}={path}"]
        for name, flags in {"dbm": ["models/dbm.pbtxt"], "googlenet": convnet}.items():
            own = Path(folder, name)
            cold, *warm = (
                _seconds([*flags, "--device", device], own) for _ in range(1 + _WARM_RUNS)
            )
            yield f"start-up of {name}: {cold:.1f} s cold, {min(warm):.1f} s with warm caches"


def _seconds(flags: list[str], folder: Path) -> float:
    caches = ("CUPY_CACHE_DIR", "CUDA_CACHE_PATH", "XDG_CACHE_HOME")
    environment = os.environ | {name: str(folder / name) for name in caches}
    command = [sys.executable, "-m", "mininet.train", *flags, "--stop-after", "1"]
    command += ["--out", str(folder / "run")]
    started = time.perf_counter()
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr)
    return time.perf_counter() - started
