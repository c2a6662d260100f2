"""Seeded chains of layers, in which each meets layouts and shapes that its own case does not."""

import random

import numpy as np
import pytest
from helpers import fit, model_of

from mininet import Checkpoint, InputError

OF_ONE = [
    "conv { filters: A kernel: [B, 2] padding: SAME }",
    "conv { filters: A kernel: B stride: 2 pad: 1 }",
    "pool { kernel: B stride: 2 round_up: true }",
    "pool { method: AVERAGE whole_image: true }",
    "channel_pool { kernel: B }",
    "lrn { size: 3 alpha: 1 }",
    "scale {}",
    "softmax { axis: B }",
    "dropout {}",
    "slice { axis: B start: 1 }",
    "crop { size: A pad: 1 random: true mirror: true }",
    "reshape { shape: [1, -1, 1] }",
    "dense { units: A }",
]
OF_TWO = ["add {}", "multiply {}", "concat {}", "concat { axis: -1 }", "gaussian_noise {}"]


def random_net(seed):
    draw = random.Random(seed)
    shape = [draw.choice(sizes) for sizes in [(1, 2, 8), (1, 4, 5), (3, 6)]]
    np.save("images.npy", np.random.default_rng(seed).normal(size=(53, *shape)))
    layers = ['layer { name: "0" input: "x" conv { filters: 3 kernel: 1 } }']

    def text(layers):
        return f"""precision: FLOAT64
            data {{ name: "x" train: "images.npy" }} data {{ name: "y" train: "y.npy" classes: 3 }}
            layer {{ name: "logits" input: "{len(layers) - 1}" dense {{ units: 3 }} }}
            layer {{ name: "loss" input: ["logits", "y"] softmax_loss {{}} }}
            solver {{ steps: 2 batch_size: 5 learning_rate: 0.05 }} {" ".join(layers)}"""

    while (count := len(layers)) < 7:
        kind = draw.choice(OF_ONE + OF_TWO)
        inputs = [str(count - 1), str(draw.randrange(count))][: 1 + (kind in OF_TWO)]
        kind = kind.replace(": A ", f": {draw.randint(1, 4)} ").replace("B", draw.choice("123"))
        activation = draw.choice(["NONE", "TANH", "RELU"])
        layer = f'layer {{ name: "{count}" input: {inputs} {kind} activation: {activation} }}'
        try:
            model_of(text([*layers, layer]))._load()[0]
        except InputError:
            continue
        layers.append(layer)
    return text(layers)


@pytest.mark.parametrize("seed", range(12))
def test_micro_batches_equal_the_whole_batch_and_any_layer_can_be_predicted(work, device, seed):
    text = random_net(seed)
    wanted = Checkpoint(fit(text, "whole").checkpoint).parameters()
    result = fit(text, "parts", device, {"solver.micro_batch": 2})
    saved = Checkpoint(result.checkpoint).set("gpu_memory", result.memory["minimum"])
    for name, array in saved.parameters().items():
        np.testing.assert_allclose(array, wanted[name], rtol=1e-9, atol=1e-12)
    assert len(saved.predict(str(seed % 7), split="train", device=device)) == 53
