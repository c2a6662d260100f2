"""What is timed, and the form in which each contender offers itself."""

import math
import re
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, Literal

import numpy as np

from mininet import Model
from mininet.compiler.ops import Array

ROOT = Path(__file__).resolve().parents[2]
AIS_RUNS, AIS_SWEEPS = 100, 500

# "net" and "machine" are whole steps. In a "convnet" the peers only go forward and backward.
Kind = Literal["machine", "annealing", "net", "convnet", "layer"]

_LOWER = f"""
data {{ name: "pixels" scale: {1 / 255} }}
layer {{ name: "h1" input: "pixels" rbm {{ units: 500 }} }}
"""
_SOLVER = "steps: 1 batch_size: 100 learning_rate: 1e-3 momentum: 0.9 weight_decay: 2e-4"
RBM = f"{_LOWER} solver {{ {_SOLVER} sampler {{ method: CD }} }}"
DBM = f"""{_LOWER}
layer {{ name: "h2" input: "h1" rbm {{ units: 1000 }} }}
layer {{ name: "machine" input: ["h1", "h2"] dbm {{ mean_field_steps: 10 }} }}
stage {{ objective: "machine" }}
solver {{ {_SOLVER} sampler {{ method: PCD gibbs_steps: 5 }} }}
"""


@dataclass(frozen=True)
class Work:
    kind: Kind
    model: Callable[[], Model]
    tolerance: float  # of the distance between outputs, over their length


@dataclass(frozen=True)
class Given:
    """What mininet started from, and so what the peers start from."""

    kind: Kind
    model: Any  # the parsed file
    parameters: dict[str, Array]
    others: dict[str, Array] = field(default_factory=dict)  # chains, base biases or a gradient
    tables: list[Array] = field(default_factory=list)  # the scaled rows, and any labels
    first_batch: Array | None = None


@dataclass(frozen=True)
class Trial:
    name: str
    outputs: dict[str, Array]
    seconds: Callable[[float], float]  # of a step, from a round of about that length
    memory: int = 0
    multiplications: int = 0  # in a step's products and convolutions


def timer(
    run: Callable[[], object], wait: Callable[[], object], steps: int = 1
) -> Callable[[float], float]:
    """`run` starts that many steps."""

    def once(calls: int) -> float:
        started = time.perf_counter()
        for _ in range(calls):
            run()
        wait()
        return (time.perf_counter() - started) / calls

    once(3)  # warms up
    guess = once(3)
    return lambda length: once(math.ceil(length / guess)) / steps


def _machine(text: str, settings: dict[str, Any]) -> Model:
    model = Model.from_text(text).set_data("pixels", ROOT / "data/train-images.gz")
    for name, value in settings.items():
        model.set(name, value)
    return model


def _research_rbm(
    real: bool, sites: int, letters: int, hidden: int, batch: int, sweeps: int
) -> Model:
    """An RBM with persistent chains, on random rows of bits, letters or real numbers."""
    visible = f"visible {{ type: CATEGORICAL categories: {letters} }}" if letters else ""
    visible = "visible { type: GAUSSIAN }" if real else visible
    model = Model.from_text(f"""
        data {{ name: "pixels" }}
        layer {{ name: "h1" input: "pixels" rbm {{ units: {hidden} {visible} }} }}
        solver {{
          steps: 1 batch_size: {batch} learning_rate: 1e-4 momentum: 0.9
          sampler {{ method: PCD gibbs_steps: {sweeps} }}
        }}
    """)
    draw = np.random.default_rng(0)
    if real:
        return model.set_data("pixels", draw.standard_normal((10_000, sites), np.float32))
    rows = draw.integers(letters or 2, size=(10_000, sites), dtype=np.uint8)
    return model.set_data("pixels", np.eye(letters, dtype=np.uint8)[rows] if letters else rows)


def _shipped(name: str) -> Model:
    return Model(ROOT / f"models/{name}.pbtxt")


def made_up_images(side: int, rows: int) -> dict[str, Array]:
    draw = np.random.default_rng(0)
    images = draw.integers(256, size=(rows, 3, side, side), dtype=np.uint8)
    return {"image": images, "label": draw.integers(1000, size=rows)}


def _convnet(name: str, side: int, rows: int) -> Model:
    model = _shipped(f"benchmarks/{name}").set("precision", "BFLOAT16")
    for block, array in made_up_images(side, rows).items():
        model.set_data(block, array)
    return model


NETS = {"alexnet": (224, 128), "overfeat": (231, 128), "vgg_a": (224, 64), "googlenet": (224, 128)}
LAYERS = [f"layer{n}" for n in range(1, 6)]
# The precision is that of `evaluate --likelihood`, and the weights have a trained machine's spread.
_ANNEALED = {"precision": "FLOAT32", "layer.h1.rbm.weight.gaussian": 0.05}

# Rounding flips a few draws or ReLUs, and chains spread such a flip. Other work would be off by 1.
WORKS = {
    "dbm": Work("machine", partial(_machine, DBM, {}), 0.05),
    "dbm-1000": Work("machine", partial(_machine, DBM, {"solver.batch_size": 1000}), 0.05),
    "cd-1": Work("machine", partial(_machine, RBM, {}), 0.05),
    "cd-25": Work("machine", partial(_machine, RBM, {"solver.sampler.gibbs_steps": 25}), 0.05),
    "ais": Work("annealing", partial(_machine, RBM, _ANNEALED), 0.01),
    "mlp": Work("net", partial(_shipped, "mlp"), 0.05),
    "lenet": Work("net", partial(_shipped, "lenet"), 0.05),
    **{name: Work("convnet", partial(_convnet, name, *sizes), 0.2) for name, sizes in NETS.items()},
    # Under batch norm, PyTorch's own gradients in bfloat16 are 0.4 from those in float32.
    "resnet18": Work("convnet", partial(_convnet, "resnet18", 224, 128), 0.7),
    **{name: Work("layer", partial(_shipped, f"benchmarks/{name}"), 0.003) for name in LAYERS},
}
ANY_RBM = "rbm-SITES[xLETTERS|g]-HIDDEN-BATCH-SWEEPS"  # g is for Gaussian units
RESEARCH_RBMS = [
    *("rbm-805-200-2000-100", "rbm-53x21-200-2000-100", "rbm-10000-1000-500-10"),
    *("rbm-300x21-500-1000-10", "rbm-1237-333-1501-50", "rbm-4099-611-777-20"),
    *("rbm-136x5-151-3001-30", "rbm-113x21-307-999-25"),
    *("rbm-31x21-100-100-10", "rbm-3072g-1024-100-10"),
]


def work_named(name: str) -> Work | None:
    if sizes := re.fullmatch(r"rbm-(\d+)(?:x(\d+)|g)?-(\d+)-(\d+)-(\d+)", name):
        return Work(
            "machine", partial(_research_rbm, "g" in name, *map(int, sizes.groups(0))), 0.05
        )
    return WORKS.get(name)
