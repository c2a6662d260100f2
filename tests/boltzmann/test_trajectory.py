"""Training with `method: TRAJECTORY`, and sampling and log Z along its ladder."""

import itertools
import json
import math
from pathlib import Path

import h5py
import numpy as np
import pytest
from helpers import assert_same_run, backend_for, compute, datasets, fit, metrics, model_of
from scipy.special import logsumexp
from tiny_machines import MACHINES, Tiny

from mininet import Checkpoint, InputError, evaluate, sample
from mininet.boltzmann import populations
from mininet.compiler import DOUBLE, ops

SHARES, SITES = (0.6, 0.3, 0.1), 60
CLUSTERS = """
data { name: "x" train: "clusters.npy" test: "held.npy" }
layer { name: "h" input: "x" rbm { units: 12 } }
solver {
  method: ADAM learning_rate: 0.02 schedule: LINEAR steps: 1500 batch_size: 200
  sampler { method: TRAJECTORY chains: 3000 gibbs_steps: 2 centred: true rungs: 6 }
}
"""
SMALL = """
data { name: "x" train: "x.npy" test: "x_test.npy" scale: 0.003921569 }
rows { hold_out: 9 }
layer { name: "h" input: "x" rbm { units: 4 } }
solver {
  steps: 60 batch_size: 7 learning_rate: 1 report_every: 10 validate_every: 10
  sampler { method: TRAJECTORY chains: 13 gibbs_steps: 2 rungs: 4 }
}
"""
WITH_ONE_Z = [name for name in MACHINES if name not in ("words", "multimodal dbm")]


@pytest.fixture
def centres(work):
    draw = np.random.default_rng(0)
    centres = draw.random((3, SITES)) < 0.5
    for name, rows in [("clusters", 2000), ("held", 500)]:
        which = np.repeat(range(3), np.multiply(SHARES, rows).astype(int))
        np.save(f"{name}.npy", (centres[which] ^ (draw.random((rows, SITES)) < 0.05)).astype("u1"))
    return centres.astype(float)


def shares(rows, centres, weights=None):
    nearest = ((rows[:, None] - centres) ** 2).sum(2).argmin(1)
    return np.bincount(nearest, weights, 3) / (len(rows) if weights is None else 1)


def exact(saved, centres, temperature=1):
    """Log Z and the clusters' shares, by summing over the hidden states."""
    own = {name: x / np.float64(temperature) for name, x in saved.parameters().items()}
    hidden = np.array(list(itertools.product([0, 1], repeat=len(own["h/bias"]))))
    fields = hidden @ own["h/weight"] + own["h/visible_bias"]
    logs = hidden @ own["h/bias"] + np.logaddexp(0, fields).sum(1)
    return logsumexp(logs), shares(
        1 / (1 + np.exp(-fields)), centres, np.exp(logs - logsumexp(logs))
    )


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_three_far_clusters_get_their_shares(centres, device, seed):
    run = fit(CLUSTERS, device=device, settings={"seed": seed})
    saved = Checkpoint("run")
    log_z, own = exact(saved, centres)
    np.testing.assert_allclose(own, SHARES, atol=0.04)
    np.testing.assert_allclose(shares(saved.sample(5000, device=device), centres), own, atol=0.03)
    assert saved.mixed
    found = saved.likelihood(method="trajectory", device=device)
    assert found["log_z"] == pytest.approx(log_z, abs=0.1)
    assert found["log_z_interval"][0] < log_z < found["log_z_interval"][1] < log_z + 0.3
    assert found["reliable"]
    truth = found["log_likelihood"] + found["log_z"] - log_z
    assert run.metrics["h.log_likelihood"] == pytest.approx(truth, abs=0.2)
    assert datasets("run/last.h5")["state/ladder/h/spacing"] >= 2  # so it has been thinned twice


def test_clamps_and_temperatures_hold_across_clusters(centres, device):
    fit(CLUSTERS, device=device)
    saved = Checkpoint("run")
    warm = shares(saved.sample(5000, temperature=1.3, device=device), centres)
    np.testing.assert_allclose(warm, exact(saved, centres, 1.3)[1], atol=0.04)

    # Four cells that rule out the first cluster, and ten that allow only it.
    against = np.flatnonzero((centres[1] == centres[2]) & (centres[0] != centres[1]))[:10]
    rows = np.full((2, SITES), np.nan)
    rows[0, against[:4]], rows[1, against] = centres[1, against[:4]], centres[0, against]
    drawn = saved.sample(4001, {"x": rows}, missing={"x": "nan"}, device=device)
    assert len(drawn) == 4001
    assert (drawn[1::2, against] == centres[0, against]).all()
    np.testing.assert_allclose(shares(drawn[::2], centres), [0, 0.75, 0.25], atol=0.06)
    np.testing.assert_allclose(shares(drawn[1::2], centres), [1, 0, 0], atol=0.01)
    assert saved.mixed


def test_a_ladder_that_is_climbed_too_fast_is_doubted(centres, caplog):
    fit(CLUSTERS, settings={"solver.steps": 600})
    saved = Checkpoint("run")
    saved.sample(10, sweeps=5, device="cpu")
    assert saved.mixed is False
    assert "independent populations" in caplog.text
    assert not saved.likelihood(method="trajectory", ais_steps=5, device="cpu")["reliable"]


def trained(name, steps, device, rate=0.05):
    """A tiny machine after some steps, and its checkpoint."""
    start = MACHINES[name]
    model = start.model(64, steps, rate, "method: TRAJECTORY gibbs_steps: 2")
    run = model.set("solver.report_every", 1).fit("run", device=device, quiet=True)
    tiny = Tiny(**start.layers)
    changes = start.changes(run.checkpoint)
    tiny.parameters = {key: x + changes[key] for key, x in start.parameters.items()}
    saved = Checkpoint("run")
    for block, x in tiny.data.items():
        saved.set_data(block, x)
    return tiny, saved


@pytest.mark.parametrize("name", WITH_ONE_Z)
def test_every_unit_type_with_an_energy_follows_its_trajectory(work, device, name):
    tiny, saved = trained(name, 100, device)
    assert tiny.log_likelihood() > MACHINES[name].log_likelihood() + 0.05
    last = metrics("run")[-1]["metrics"][f"{tiny.top}.log_likelihood"]
    assert last == pytest.approx(tiny.log_likelihood(), abs=0.15)
    found = saved.likelihood(method="trajectory", ais_steps=100, device=device)
    assert found["log_z"] == pytest.approx(tiny.log_z(), abs=0.03)
    drawn = saved.sample(4000, sweeps=200, device=device)
    tiny.assert_follows({"v": drawn / tiny.deviation("v")})


def test_a_dbms_label_is_clamped_along_the_ladder(work, device):
    tiny, saved = trained("labelled dbm", 60, device)
    label = tiny.data["label"][:1]
    drawn = saved.sample(4000, {"label": label}, sweeps=200, device=device)
    tiny.assert_follows({"v": drawn}, label=(label, np.zeros(1)))


def test_many_given_rows_each_get_their_own_sample(work):
    fit(SMALL)
    rows = (np.random.default_rng(0).random((70, 12)) < 0.5) * 255.0
    holes = np.arange(12) < 3
    drawn = Checkpoint("run").sample(75, {"x": rows}, missing={"x": holes}, sweeps=20, device="cpu")
    np.testing.assert_allclose(drawn[:, 3:], np.resize(rows[:, 3:], (75, 9)) / 255, rtol=1e-6)


@pytest.mark.parametrize("count", [1, 2, 7, 64, 100])
def test_resampling_is_systematic(device, count):
    draw = np.random.default_rng(count)
    logs, uniform = draw.normal(size=(3, count)) * [[4], [2], [0.1]] + 700, draw.random((3, 1))
    slots = [ops.slot("logs", logs.shape, DOUBLE), ops.slot("uniform", (3, 1), DOUBLE)]
    values = list(populations.resampled(*slots, 0.9))
    parents, after = compute(values, {"logs": logs, "uniform": uniform}, backend_for(device))
    for n, own in enumerate(logs):
        weights = np.exp(own - logsumexp(own))
        wanted, evened = np.arange(count), own
        if 1 / (weights @ weights) < 0.9 * count:
            wanted = np.searchsorted(weights.cumsum(), (wanted + uniform[n]) / count)
            evened = logsumexp(own) - math.log(count)
        np.testing.assert_array_equal(parents.reshape(3, -1)[n], wanted + n * count)
        np.testing.assert_allclose(after[n], evened, rtol=1e-14)


@pytest.mark.parametrize("rungs", [4, 5])
def test_a_full_ladder_keeps_every_other_rung(centres, rungs):
    """A ladder with room for all the rungs shows which the small one should have."""
    ladders = []
    for room in (rungs, 200):
        fit(CLUSTERS, f"run{room}", settings={"solver.sampler.rungs": room, "solver.steps": 500})
        own = datasets(f"run{room}/last.h5")
        order, count, spacing = (own[f"state/ladder/h/{x}"] for x in ("order", "count", "spacing"))
        assert own["state/ladder/h/0"].shape == (room, 12, SITES)
        ladders.append((own["state/ladder/h/0"][order[:count]], spacing))
    (few, wide), (every, narrow) = ladders
    assert wide >= 4 * narrow
    assert not few[0].any()
    np.testing.assert_array_equal(few, every[:: int(wide / narrow)])


@pytest.mark.parametrize("stop", [1, 13, 35])
def test_a_resumed_run_has_the_same_bits(work, device, stop):
    settings = {"solver.sampler.final_gibbs_steps": 4}
    fit(SMALL, "whole", device, settings)
    fit(SMALL, "parts", device, settings, stop_after=stop)
    fit(SMALL, "parts", device, settings, resume=True)
    assert_same_run("whole", "parts")


def test_micro_batches_and_back_ends_change_only_the_rounding(work, device):
    exact = {"precision": "FLOAT64", "solver.sampler.centred": True, "solver.steps": 30}
    fit(SMALL, "whole", "numpy", exact)
    fit(SMALL, "parts", device, exact | {"solver.micro_batch": 3})
    parts = datasets("parts/last.h5")
    for name, wanted in datasets("whole/last.h5").items():
        np.testing.assert_allclose(parts[name], wanted, 1e-8, 1e-10, err_msg=name)


def test_a_huge_learning_rate_takes_only_short_steps(work):
    fit(SMALL, settings={"solver.learning_rate": 1e4, "solver.sampler.chains": 2000})
    saved = Checkpoint("run")
    exact, ladder = (saved.likelihood(method=x, device="cpu") for x in ("exact", "trajectory"))
    assert ladder["log_z"] == pytest.approx(exact["log_z"], abs=0.05)


def test_the_likelihood_is_the_default_monitor_and_higher_is_better(work):
    fit(SMALL)
    logged = [(x["split"], x["step"], x["metrics"]["h.log_likelihood"]) for x in metrics("run")]
    assert {split for split, _, _ in logged} == {"train", "validation", "test"}
    best = max((value, step) for split, step, value in logged if split == "validation")
    assert datasets("run/best.h5")["state/step"] == best[1]
    assert "h.log_likelihood" not in Checkpoint("run").evaluate(device="cpu")


def test_the_ladder_outlasts_its_file_and_goes_into_an_export(work):
    fit(SMALL)
    saved = Checkpoint("run")
    Path("run/last.h5").unlink()
    saved.export("small.h5")
    first = saved.sample(5, sweeps=20, device="cpu")
    np.testing.assert_array_equal(Checkpoint("small.h5").sample(5, sweeps=20, device="cpu"), first)
    assert Checkpoint("small.h5").likelihood(ais_runs=2, device="cpu")["method"] == "trajectory"
    assert "state/chains/x" not in datasets("small.h5")


def test_the_commands_follow_the_trajectory(work, capsys):
    fit(SMALL)
    flags = ["run", "--device", "cpu"]
    assert sample.main([*flags, "--count", "3", "--out", "s.npy", "--json"]) == 0
    out, err = capsys.readouterr()
    assert json.loads(out)["mixed"] is True
    assert "4 populations of 500 chains" in err
    assert evaluate.main([*flags, "--likelihood", "--method", "trajectory"]) == 0
    assert "(trajectory: " in capsys.readouterr().out


def test_a_batch_size_is_said_to_have_no_effect_on_a_ladder(work, caplog):
    fit(SMALL)
    wanted = Checkpoint("run").sample(3, device="cpu")
    assert "batch size" not in caplog.text
    assert (Checkpoint("run").set("solver.batch_size", 2).sample(3, device="cpu") == wanted).all()
    assert "the batch size has no effect" in caplog.text


def test_a_machine_too_large_to_enumerate_takes_its_ladder(centres):
    fit(CLUSTERS, settings={"layer.h.rbm.units": 21, "solver.steps": 20})
    saved = Checkpoint("run")
    assert saved.likelihood(device="cpu")["method"] == "trajectory"
    assert saved.likelihood(reverse=True, ais_steps=5, device="cpu")["method"] == "ais"
    with pytest.raises(InputError, match="--reverse is for --method ais"):
        saved.likelihood(method="trajectory", reverse=True, device="cpu")


def test_a_later_stage_names_the_checkpoint_with_the_ladder(work, caplog):
    upper = 'layer { name: "g" input: "h" rbm { units: 3 } }'
    fit(f'{SMALL} {upper} stage {{ objective: "h" }} stage {{ objective: "g" }}')
    saved = Checkpoint("run")
    assert saved.likelihood(method="trajectory", ais_steps=50, device="cpu")["lower_bound"]
    assert saved.sample(3, sweeps=20, device="cpu").shape == (3, 12)
    with pytest.raises(InputError, match='has no trajectory of "h"'):
        saved.likelihood(machine="h", method="trajectory", device="cpu")
    assert "use stage-h.h5" in caplog.text


def test_a_ladder_that_was_edited_is_refused(work):
    fit(SMALL)
    Checkpoint("run").export("small.h5")
    with h5py.File("small.h5") as source, h5py.File("edited.h5", "w") as file:
        file.attrs.update(source.attrs)
        for name, x in datasets("small.h5").items():
            file[name] = x + 9 if name.endswith("order") else x
    with pytest.raises(InputError, match="is damaged"):
        Checkpoint("edited.h5").sample(1, device="cpu")


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ("units: 4 up_factor: 2", "has an up_factor"),
        ("units: 4 hidden { type: NOISY_RELU }", "has no energy"),
        ("units: 4 visible { type: REPLICATED_SOFTMAX }", "each length has its own Z"),
    ],
)
def test_a_machine_without_one_distribution_is_refused(work, change, problem):
    model = model_of(SMALL.replace("units: 4", change).replace("scale: 0.003921569", ""))
    with pytest.raises(InputError, match=f"TRAJECTORY` follows one .*{problem}.*Choose PCD or PT"):
        model.fit("run", device="cpu", quiet=True)


def test_a_start_from_trained_weights_gets_a_warning(work, caplog):
    fit(SMALL, "first")
    assert "straight line" not in caplog.text
    fit(f'{SMALL} stage {{ name: "a" objective: "h" }} stage {{ name: "b" objective: "h" }}')
    assert caplog.text.count("straight line") == 1
    fit(SMALL, "again", weights="first/last.h5")
    assert caplog.text.count("straight line") == 2
