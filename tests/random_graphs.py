"""Seeded random programs, with NumPy's answers."""

import numpy as np
from helpers import sigmoid

from mininet.compiler import ops

SIZES = (3, 8, 40)
SHAPES = [(m, n) for m in SIZES for n in SIZES]


def random_graph(seed, dtype="float64", count=60):
    """Updates that read and overwrite slots every which way, their start, and NumPy's answer."""
    draw = np.random.default_rng(seed)
    arrays = {f"s{i}": draw.normal(size=x).astype(dtype) for i, x in enumerate(SHAPES * 2)}
    slots = [ops.slot(name, x.shape, x.dtype) for name, x in arrays.items()]
    known = dict(zip(slots, arrays.values(), strict=True))

    def pick(wanted=lambda value: True):
        choices = [value for value in known if wanted(value)]
        return choices[int(len(choices) * draw.random() ** 0.5)]

    for _ in range(count):
        a = pick()
        rows, columns = a.shape
        match draw.integers(6):
            case 0 | 1:
                b = pick(lambda x, columns=columns: x.shape[0] == columns)
                product = ops.matmul(a, b)
                known[product] = known[a] @ known[b]
                known[ops.apply("tanh", product * 0.1)] = np.tanh(known[product] * 0.1)
            case 2:
                b = pick(lambda x, shape=a.shape: x.shape == shape)
                known[a * 0.5 - b] = known[a] * 0.5 - known[b]
            case 3:
                known[ops.apply("sigmoid", a)] = sigmoid(known[a])
            case 4:
                known[ops.reshape(a, (columns, rows))] = known[a].reshape(columns, rows)
            case 5:
                known[a - ops.reduce("sum", a, 0, 1) / rows] = known[a] - known[a].mean(0)
    updates = {slot: pick(lambda x, shape=slot.shape: x.shape == shape) for slot in slots}
    return updates, arrays, {ops.slot_name(slot): known[x] for slot, x in updates.items()}
