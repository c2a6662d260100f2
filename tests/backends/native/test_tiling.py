"""Ops that share the tiles of sweeps, against the plain op list on NumPy."""

import numpy as np
import pytest
from helpers import as_outputs, assert_same_bits, backend_for, execute, plain
from sweep_cases import SINGLE, Case

from mininet.backends import host
from mininet.backends.native import threads
from mininet.backends.native.tiles import Tiled
from mininet.compiler import Fused, ops
from mininet.compiler.program import compile_program


@pytest.fixture(autouse=True)
def three_threads(monkeypatch):
    monkeypatch.setattr(host, "threads", lambda ranks: 3)
    monkeypatch.setattr(threads, "_LEAST_PART", 1)


def launches_of(updates):
    return compile_program(updates, backend_for("cpu")).launches


def check(updates, arrays, repeat=1):
    found, wanted = (
        execute(updates, arrays, x, repeat=repeat) for x in (backend_for("cpu"), plain())
    )
    for name in map(ops.slot_name, updates):
        np.testing.assert_allclose(found[name], wanted[name], rtol=1e-4, atol=1e-4, err_msg=name)
    return found


def machine(rows=101, sizes=(13, 7)):
    """Return the chains' last and first states, the weight, a batch of data, and the arrays."""
    states, arrays = Case(rows, sizes).build(sampling=True)
    whole = states[0].inputs[0]
    given = whole.op.named(whole.inputs)
    arrays["data"] = np.random.default_rng(1).integers(2, size=(rows, sizes[0]))
    data = ops.slot("data", (rows, sizes[0]), SINGLE, rows=True)
    return states, [own.state for own in given.groups], given.weights[0], data, arrays


def random_program(seed):
    """The weight has as many rows as the batch in some, and there are more tiles than threads."""
    draw = np.random.default_rng(seed)
    rows, hidden = [(101, 7), (73, 73), (800, 7)][seed % 3]
    states, starts, weight, data, arrays = machine(rows, (12, hidden))
    clock = [ops.slot(name, (), ops.INT) for name in ("step", "first_row")]
    known = [*starts, weight, data, *states]

    def pick(wanted=lambda x: True):
        choices = [x for x in known if wanted(x)]
        return choices[int(len(choices) * draw.random() ** 0.6)]

    for _ in range(30):
        a = pick()
        b = pick(lambda x, shape=a.shape: x.shape == shape)
        right = pick(lambda x: x.shape == weight.shape) if draw.random() < 0.3 else weight
        sums = ops.reshape(ops.sum_each_row(a), (a.shape[0], 1))
        options = [
            a * 0.5 - b,
            ops.log_softmax(a),
            a - sums * 0.1,
            a - ops.reduce("sum", a, 0, 1) / a.shape[0],
            a + ops.cast(ops.position("row", a.shape, a.rows), SINGLE) * 0.01,
            a + ops.cast(ops.position("column", a.shape, a.rows), SINGLE) * 0.1,
            a + ops.uniform(3, *clock, a),
            ops.flatten(ops.log_softmax(ops.reshape(a, (a.shape[0], 1, a.shape[1])))),
        ]
        if a.shape[1] in weight.shape:
            options += [ops.matmul(a, right, transpose_b=a.shape[1] == 12)] * 3
        if a.rows:
            options.append(ops.matmul(a, pick(lambda x: x.rows), transpose_a=True) / rows)
        known.append(ops.apply("tanh", options[draw.integers(len(options))]))
    slots = [*starts, weight, data]
    updates = {slot: pick(lambda x, shape=slot.shape: x.shape == shape) for slot in slots}
    return updates | as_outputs([states[0], *known[-4:]]), arrays


@pytest.mark.parametrize("seed", range(12))
def test_random_programs_around_sweeps_equal_numpy_and_their_reruns(seed):
    updates, arrays = random_program(seed)
    assert any(isinstance(x.op, Tiled) for x in launches_of(updates))
    found = check(updates, arrays)
    assert_same_bits(found, execute(updates, arrays, backend_for("cpu"), reuse=False))


def test_means_errors_and_sums_share_the_tiles_and_the_chains_need_no_copy():
    states, starts, weight, data, arrays = machine()
    means = ops.apply("sigmoid", ops.matmul(data, weight, transpose_b=True))
    error = ops.sum_each_row(ops.apply("sigmoid", ops.matmul(means, weight)) - data)
    sums = [ops.reduce("sum", x, 0, 1) for x in (error, means, states[1])]
    updates = as_outputs([*sums, ops.matmul(means, data, transpose_a=True)]) | {
        starts[0]: states[0]
    }
    kinds = [type(x.op) for x in launches_of(updates) if x.outputs[0].dtype == SINGLE]
    assert kinds[0] is Tiled
    assert sorted(x.__name__ for x in kinds[1:]) == ["Matmul", "Reduce", "Reduce", "Reduce"]
    check(updates, arrays, repeat=3)


def test_chains_do_not_overwrite_rows_that_their_tile_reads_later():
    states, starts, _, _, arrays = machine()
    updates = as_outputs([ops.log_softmax(starts[0] - states[0])]) | {starts[0]: states[0]}
    assert [type(x.op) for x in launches_of(updates)][-2:] == [Tiled, Fused]
    check(updates, arrays, repeat=3)


def test_products_with_other_weights_and_other_batches_stay_outside():
    states, _, weight, data, arrays = machine()
    arrays |= {"other": np.ones((13, 5)), "few": np.ones((50, 13))}
    other, few = (ops.slot(x, arrays[x].shape, SINGLE, x == "few") for x in ("other", "few"))
    products = [ops.matmul(data, other), ops.matmul(few, weight, transpose_b=True)]
    updates = as_outputs([*states, *products])
    assert sum(isinstance(x.op, ops.Matmul) for x in launches_of(updates)) == 2
    check(updates, arrays)


def test_tiles_count_the_same_multiplications_as_the_plain_list():
    states, _, weight, data, _ = machine()
    updates = as_outputs([*states, ops.matmul(data, weight, transpose_b=True)])
    counts = [
        sum(
            x.op.multiplications([y.shape for y in x.inputs], x.outputs[0].shape)
            for x in compile_program(updates, backend).launches
        )
        for backend in (backend_for("cpu"), plain())
    ]
    assert counts[0] == counts[1] == 7 * 101 * weight.size
