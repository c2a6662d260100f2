"""The shipped belief net and multimodal machine, on short runs."""

import sys

import benchmark_boltzmann
import make_tags
import numpy as np
import pytest
from helpers import ROOT

from mininet import Checkpoint, Model
from mininet.data.readers import read_array


def short_run(name, steps, device):
    model = Model(ROOT / f"models/{name}.pbtxt").set("solver.steps", steps, every_stage=True)
    return model.fit(device=device, quiet=True)


def test_the_belief_net_reads_digits_with_its_label_units(work, device):
    result = short_run("dbn", 350, device)
    saved, digits = Checkpoint(result.checkpoint), read_array(ROOT / "data/test-labels.gz")
    found = saved.predict("digit", missing={"digit": None}, labels=True, device=device)
    assert (found == digits).mean() == pytest.approx(result.metrics["top.digit.accuracy"], abs=1e-3)
    assert (found == digits).mean() > 0.7


def test_the_trajectory_model_draws_samples_like_its_data(work, device):
    saved = Checkpoint(short_run("rbm_trajectory", 300, device).checkpoint)
    found = saved.compare_samples(saved.sample(2000, sweeps=300, device=device), device=device)
    assert found["samples"]["covariance_correlation"] > 0.9
    assert saved.mixed
    digits = read_array(ROOT / "data/test-labels.gz")
    assert found["held_out"]["rows"] == (digits < 2).sum()


def test_the_multimodal_machine_infers_tags_far_better_than_their_frequencies(work, device):
    saved = Checkpoint(short_run("multimodal_dbm", 400, device).checkpoint)
    found = benchmark_boltzmann.inferred_modalities(saved, device, rows=300)
    assert found["tags_perplexity"] < 0.6 * found["frequency_perplexity"]
    assert found["tags_top_3"] > 1.5 * found["frequency_top_3"]


@pytest.mark.parametrize("planned_for", ["cpu", "cuda"])
def test_at_flickrs_sizes_every_stage_and_prediction_fits_one_gigabyte(work, planned_for):
    memory = benchmark_boltzmann.flickr_model(work, 300).plan(device=planned_for, quiet=True).memory
    assert 100 << 20 < memory["minimum"] < memory["budget"] == 1 << 30


def test_the_shipped_tags_are_what_their_script_makes(work, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["make_tags.py", "--out", str(work)])
    make_tags.main()
    names = ["train-tags.csv.gz", "test-tags.csv.gz", "tagged-rows.npz::train", "labelled-rows.npy"]
    for name in names:
        np.testing.assert_array_equal(read_array(work / name), read_array(ROOT / "data" / name))
    assert read_array(work / names[2]).mean() == pytest.approx(0.75, abs=0.02)
