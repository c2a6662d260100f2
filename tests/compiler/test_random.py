import numpy as np
import pytest

from mininet.compiler import random

KEY = random.site_key(1, "layer", "role")


def test_generator_is_splitmix64():
    published = [6457827717110365317, 3203168211198807973, 9817491932198370423]
    assert [random.subkey(1234567, n) for n in range(3)] == published
    halves = [half for bits in published for half in (bits & 0xFFFFFFFF, bits >> 32)]
    wanted = [(half >> 8 | 1) / 2**24 for half in halves]
    assert random.uniform_array(1234567, (1, 6))[0].tolist() == wanted


def test_draws_are_uniform_and_unrelated():
    draws = random.uniform_array(KEY, (1000, 501))
    counts = np.histogram(draws, bins=100, range=(0, 1))[0]
    assert ((counts - 5010) ** 2 / 5010).sum() < 150  # chi-squared with 99 degrees of freedom
    next_step = random.uniform_array(random.subkey(KEY, 1), draws.shape)
    for other in (np.roll(draws, 1, 0), np.roll(draws, 1, 1), next_step):
        assert abs(np.corrcoef(draws.ravel(), other.ravel())[0, 1]) < 0.005


def test_gaussian_moments():
    draws = random.gaussian_array(KEY, (500, 400))
    assert [draws.mean(), draws.std(), (draws**4).mean() / 3] == pytest.approx([0, 1, 1], abs=0.02)


@pytest.mark.parametrize("rows", [1, 2, 3, 5, 16, 17, 1000, 10007])
def test_each_epoch_is_a_permutation(rows):
    epochs = random.row_order(KEY, rows, 0, 3 * rows).reshape(3, rows)
    assert (np.sort(epochs) == np.arange(rows)).all()
    assert rows < 16 or len({epoch.tobytes() for epoch in epochs}) == 3
    assert (random.row_order(KEY, rows, rows + 1, rows) == epochs.ravel()[rows + 1 :][:rows]).all()


def test_any_row_is_as_likely_at_any_position():
    rows, epochs = 11, 11000
    order = random.row_order(KEY, rows, 0, rows * epochs).reshape(epochs, rows)
    counts = np.array([np.bincount(column) for column in order.T])
    assert ((counts - 1000) ** 2 / 1000).sum() < 170  # about 110 is expected
