"""Temperatures, the mixing check, and the comparison of samples with the data."""

import json
from pathlib import Path

import h5py
import numpy as np
import pytest
from helpers import datasets, fit, model_of
from tiny_machines import MACHINES, Tiny

from mininet import Checkpoint, InputError, evaluate, sample, write_report

RBM = """
data { name: "x" train: "rows.npy" test: "held.npy" }
layer { name: "h" input: "x" rbm { units: 6 } }
solver { steps: 1 batch_size: 50 learning_rate: 0 }
"""


@pytest.mark.parametrize("name", ["binary", "gaussian, learnt", "rectified hidden", "labelled dbm"])
def test_a_temperature_divides_the_whole_energy(work, device, name):
    tiny = MACHINES[name]
    drawn = tiny.saved(4000).sample(8000, sweeps=50, temperature=2, device=device)
    warm = Tiny(**tiny.layers)
    warm.parameters = {key: x / 2 for key, x in tiny.parameters.items()}
    halved = {key: (x.support[0], x.support[1] / 2) for key, x in tiny.layers.items()}
    warm.assert_follows({"v": drawn / tiny.deviation("v")}, **halved)


@pytest.mark.parametrize("temperature", [0, -1, float("nan"), 1e9, "1"])
def test_a_temperature_out_of_range_is_refused(work, temperature):
    with pytest.raises(InputError, match="temperature"):
        MACHINES["binary"].saved().sample(1, temperature=temperature, device="cpu")


def two_wells(depth, lean, method="CD"):
    """All units on, or all off. With a lean, chains from noise all fall into the second."""
    rows = np.repeat([[0], [1]], 100, axis=0) * np.ones(30)
    np.save("rows.npy", rows)
    np.save("held.npy", rows)
    fit(RBM, settings={"solver.sampler.method": method})
    arrays = {
        "h/weight": np.full((6, 30), depth),
        "h/bias": np.full(6, -(15 + lean) * depth),
        "h/visible_bias": np.full(30, -3 * depth),
    }
    return Checkpoint("run").set_parameters(arrays)


@pytest.mark.parametrize("lean", [0, 9])
def test_chains_that_stay_in_a_well_are_flagged(work, device, caplog, lean):
    saved = two_wells(1.5, lean)
    drawn = saved.sample(50, sweeps=200, device=device)
    assert (drawn.mean() < 0.05) == bool(lean)
    assert saved.mixed is False
    assert "Raise --sweeps, or train with `sampler { method: TRAJECTORY }`" in caplog.text


@pytest.mark.parametrize("seed", range(4))
def test_chains_that_mix_pass_with_and_without_clamps(work, device, caplog, seed):
    saved = two_wells(0.2, 0).set("seed", seed)
    saved.sample(1, sweeps=100, device=device)
    assert saved.mixed is True
    # What is given makes the chains differ, but that is no failure to mix.
    given, holes = {"x": np.load("rows.npy")[::20]}, {"x": np.arange(30) < 10}
    saved.sample(10, given, missing=holes, sweeps=100, device=device)
    assert saved.mixed is True
    assert "mixed" not in caplog.text


@pytest.mark.parametrize("method", ["PCD", "PT"])
def test_without_the_training_rows_the_saved_chains_serve(work, method):
    two_wells(1.5, 9, method).export("wells.h5")
    saved = Checkpoint("wells.h5")
    Path("rows.npy").unlink()
    saved.sample(1, sweeps=100, device="cpu")
    assert saved.mixed is True  # noise alone never finds the other well
    with h5py.File("chains.h5", "w") as file, h5py.File("wells.h5") as source:
        file.attrs.update(source.attrs)
        file.update(datasets("wells.h5"))
        file["state/chains/x"] = np.ones_like(datasets("run/last.h5")["state/chains/x"])
    saved = Checkpoint("chains.h5")
    saved.sample(1, sweeps=100, device="cpu")
    assert saved.mixed is False


def test_with_neither_the_check_starts_from_noise(work, capsys):
    two_wells(1.5, 0).export("wells.h5")
    Path("rows.npy").unlink()
    assert (
        sample.main(["wells.h5", "--count", "2", "--out", "s.npy", "--json", "--device", "cpu"])
        == 0
    )
    out, err = capsys.readouterr()
    assert json.loads(out)["mixed"] is False
    assert "only from noise" in err


@pytest.fixture
def drawn(work):
    """Draws rows from two clusters, and leaves a run on them."""
    random = np.random.default_rng(0)
    chances = random.beta(0.7, 0.7, (2, 60)).clip(0.2, 0.8)

    def draw(rows, share=0.3):
        return (random.random((rows, 60)) < chances[(random.random(rows) < share) * 1]) * 1

    np.save("rows.npy", draw(1500))
    np.save("held.npy", draw(700))
    fit(RBM)
    return draw


def test_the_figures_are_those_of_their_definitions(drawn, device):
    train, samples = np.load("rows.npy"), drawn(400, share=0.8)
    found = Checkpoint("run").compare_samples(samples, device=device)
    pairs = np.triu_indices(60, 1)
    axis = np.linalg.svd(train - train.mean(0), full_matrices=False)[2][0]
    for key, rows in [("samples", samples), ("held_out", np.load("held.npy"))]:
        nearest = np.sqrt(abs(rows[:, None] - train).sum(2).min(1))
        marks = np.concatenate([rows, train]) @ axis
        below = [(x @ axis <= marks[:, None]).mean(1) for x in (rows, train)]
        assert found[key].pop("projection_gaps")[0] == pytest.approx(
            abs(below[0] - below[1]).max(), abs=0.003
        )
        covariances = [np.cov(x.T)[pairs] for x in (rows, train)]
        assert found[key] == {
            "rows": len(rows),
            "mean_error": pytest.approx(np.linalg.norm(rows.mean(0) - train.mean(0)) / 60**0.5),
            "mean_correlation": pytest.approx(np.corrcoef(rows.mean(0), train.mean(0))[0, 1]),
            "covariance_correlation": pytest.approx(np.corrcoef(*covariances)[0, 1], abs=1e-5),
            "nearest_distance": pytest.approx(np.median(nearest)),
            "copies": 0,
        }


def test_a_split_that_is_asked_for_is_not_replaced(drawn, capsys):
    fit(RBM.replace("test:", "validation:"))
    np.save("s.npy", drawn(50))
    flags = ["run", "--samples", "s.npy", "--json", "--device", "cpu"]
    assert evaluate.main(flags) == 0
    assert json.loads(capsys.readouterr().out)["split"] == "validation"
    assert evaluate.main([*flags, "--split", "test"]) == 2
    assert "test" in capsys.readouterr().err


def test_copies_of_training_rows_show(drawn, capsys):
    np.savetxt("s.csv", np.vstack([np.load("rows.npy")[-300:], drawn(100)]), "%d", ",")
    assert evaluate.main(["run", "--samples", "s.csv", "--json", "--device", "cpu"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert (found["samples"]["copies"], found["samples"]["nearest_distance"]) == (0.75, 0)
    assert found["held_out"]["nearest_distance"] > 3
    assert evaluate.main(["run", "--samples", "s.csv", "--device", "cpu"]) == 0
    assert capsys.readouterr().out.splitlines()[-1].split() == ["copies", "0.75", "0"]


@pytest.mark.parametrize(
    ("data", "units", "out"),
    [
        ('train: "x.npy" scale: 0.003921569', "", "s.csv"),
        ('train: "x.npy" standardise: true', "visible { type: GAUSSIAN }", "s.h5"),
        ('train: "family.fasta" alphabet: DNA', "", "s.fasta"),
        ('train: "family.fasta" alphabet: DNA', "", "s.npy"),
    ],
)
def test_what_sample_writes_is_read_in_the_datas_terms(work, data, units, out):
    letters = np.array(list("ACGT"))[np.random.default_rng(0).binomial(3, 0.3, (50, 9))]
    Path("family.fasta").write_text("".join(f">s\n{''.join(x)}\n" for x in letters))
    text = f"""data {{ name: "x" {data} }} solver {{ steps: 0 }}
    layer {{ name: "h" input: "x" rbm {{ units: 2 {units} }} }}"""
    fit(text)
    saved = Checkpoint("run")
    saved.sample_to(out, 2000, sweeps=5, device="cpu")
    found = saved.compare_samples(out, device="cpu")
    assert found["samples"]["mean_correlation"] > 0.98
    assert found["samples"]["mean_error"] < 0.05
    assert (found["split"], found["held_out"]) == (None, None)


def test_row_weights_count(drawn):
    first, second = drawn(500, share=0), drawn(500, share=1)
    model = model_of(f'{RBM} data {{ name: "w" }} rows {{ weight: "w" }}')
    rows, weights = np.vstack([first, second]), np.repeat([9.0, 1], 500)
    model.set_data("x", rows).set_data("w", weights).fit("weighted", device="cpu", quiet=True)
    saved = Checkpoint("weighted").set_data("x", rows, "train").set_data("w", weights, "train")
    right, wrong = (saved.compare_samples(drawn(900, x), device="cpu") for x in (0.1, 0.5))
    assert right["samples"]["projection_gaps"][0] < 0.08
    assert wrong["samples"]["projection_gaps"][0] > 0.35


@pytest.mark.parametrize(
    ("rows", "problem"),
    [
        (np.zeros((5, 59)), "5 rows of 59 values. Give 2 or more rows of .x., of 60 each"),
        (np.zeros((1, 60)), "Give 2 or more"),
        (np.full((5, 60), 255), "Give states from 0 to 1"),
        (np.full((5, 60), np.nan), "(?i)nan"),
        ("absent.npy", "absent.npy"),
    ],
)
def test_unsuitable_samples_are_refused(drawn, rows, problem):
    with pytest.raises(InputError, match=problem):
        Checkpoint("run").compare_samples(rows, device="cpu")


def test_samples_that_are_all_alike_have_no_correlation(drawn):
    found = Checkpoint("run").compare_samples(np.zeros((5, 60)), device="cpu")["samples"]
    assert (found["mean_correlation"], found["covariance_correlation"]) == (None, None)


def test_the_report_has_the_likelihood_and_the_comparison(drawn):
    settings = {"solver.sampler.method": "TRAJECTORY", "solver.steps": 20}
    fit(RBM, "ladder", settings=settings | {"solver.learning_rate": 0.1})
    page = write_report("ladder", device="cpu").read_text()
    for text in ("h.log_likelihood by step", "along its trajectory", "covariance_correlation"):
        assert text in page
    assert "the chains pass the mixing check" in page
    assert page.count("<circle") >= 1000
