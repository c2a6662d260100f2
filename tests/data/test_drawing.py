"""What happens as a batch is drawn: transforms, the choice of rows, and their weights."""

import re
from pathlib import Path

import numpy as np
import pytest
from helpers import (
    DBM,
    MLP,
    assert_same_bits,
    backend_for,
    compute,
    datasets,
    fit,
    metrics,
    model_of,
)

from mininet import Checkpoint, InputError, evaluate
from mininet.compiler import ops
from mininet.compiler.batch import Batch
from mininet.data.rows import InMemory
from mininet.data.sources.selection import hold_out
from mininet.data.transforms import transformed
from mininet.schema import mininet_pb2 as pb

PLAIN = MLP.replace("scale: 0.003921569", "shape: [2, 2, 3]")
RBM = """
    data { name: "x" train: "x.npy" test: "x_test.npy" }
    layer { name: "h" input: "x" rbm { units: 4 } }
    solver { steps: 0 }
"""


def images(name="x.npy"):
    return np.load(name).reshape(-1, 2, 2, 3).astype(float)


TRANSFORMS = [
    ({"mean": 100, "scale": 0.5}, lambda x, _: (x - 100) * 0.5),
    ({"mean": [10, 20]}, lambda x, _: x - np.reshape([10, 20], (2, 1, 1))),
    ({"mean_file": "mean.npz"}, lambda x, _: x - np.arange(12).reshape(2, 2, 3)),
    ({"centre": True}, lambda x, train: x - train.mean(0)),
    ({"standardise": True, "scale": 2}, lambda x, train: 2 * (x - train.mean(0)) / train.std(0)),
    ({"binarise": "THRESHOLD", "scale": 0.004}, lambda x, _: x > 125),
    ({"binarise": "THRESHOLD", "threshold": 0, "centre": True}, lambda x, t: x > t.mean(0)),
    ({"crop": [2, 1], "mirror": True, "centre": True}, lambda x, t: (x - t.mean(0))[..., 1:2]),
]


@pytest.mark.parametrize(("fields", "wanted"), TRANSFORMS, ids=[str(x) for x, _ in TRANSFORMS])
def test_a_transform_is_kept_in_the_checkpoint(work, device, fields, wanted):
    np.savez("mean.npz", mean=np.arange(12), std=np.ones(12))
    settings = {f"data.x.{field}": value for field, value in fields.items()}
    settings |= {"precision": "FLOAT64", "solver.learning_rate": 1e-5}
    saved = Checkpoint(fit(PLAIN, device=device, settings=settings).checkpoint)
    rows, train = images("x_test.npy"), images()
    for path in Path().glob("*.np?"):
        path.unlink()
    found = saved.predict("x", {"x": rows}, device=device)
    np.testing.assert_allclose(found, wanted(rows, train), rtol=1e-12)


@pytest.mark.parametrize(("fields", "wanted"), TRANSFORMS[5:])
def test_an_rbms_visible_bias_starts_from_what_it_will_see(work, fields, wanted):
    settings = {f"data.x.{x}": value for x, value in fields.items()} | {"data.x.shape": [2, 2, 3]}
    bias = Checkpoint(fit(RBM, settings=settings).checkpoint).parameters()["h/visible_bias"]
    mean = np.clip(wanted(images(), images()).mean(0).ravel(), 1e-3, 1 - 1e-3)
    np.testing.assert_allclose(bias, np.log(mean / (1 - mean)), rtol=1e-5)


def test_statistics_are_of_the_training_rows_alone_and_survive_a_constant_column(work):
    x = np.random.default_rng(0).normal(1e6, 1, (200_000, 3))  # more than one piece
    x[:, 1] = 0.1
    np.save("x.npy", x)
    settings = {"data.x.standardise": True, "rows.hold_out": 0.5, "precision": "FLOAT64"}
    settings |= {"solver.batch_size": 10_000}
    saved = Checkpoint(fit(RBM.replace('test: "x_test.npy"', ""), settings=settings).checkpoint)
    seen = saved.predict("x", split="train")
    np.testing.assert_allclose(seen.mean(0), 0, atol=1e-6)
    np.testing.assert_allclose(seen.std(0), [1, 0, 1], atol=1e-9)
    assert abs(saved.predict("x", split="validation").mean(0)[0]) > 1e-5


def test_statistics_pass_from_stage_to_stage_and_through_a_resume(work):
    settings = {"data.x.centre": True, "stage.h1.data.x.binarise": "NONE"}
    settings |= {"stage.h1.data.x.train": "x_test.npy"}
    fit(settings=settings, stop_after=15)
    resumed = datasets(fit(settings=settings, resume=True).checkpoint)
    assert_same_bits(datasets(fit(out="whole", settings=settings).checkpoint), resumed)
    np.testing.assert_allclose(resumed["statistics/x/mean"], np.load("x_test.npy").mean(0), 1e-6)


def test_a_resume_notices_another_mean_file(work):
    settings = {"data.x.mean_file": "mean.npy"}
    np.save("mean.npy", np.full(12, 0.1))
    fit(MLP, settings=settings, stop_after=2)
    fit(MLP, settings=settings, stop_after=4, resume=True)
    np.save("mean.npy", np.full(12, 0.2))
    with pytest.raises(InputError, match="mean_file"):
        fit(MLP, settings=settings, resume=True)


def test_training_crops_and_mirrors_each_row_at_random(device):
    image, rows = np.arange(40.0).reshape(2, 4, 5), 1200
    x, step = ops.slot("x", (rows, 2, 4, 5), ops.DOUBLE, rows=True), ops.slot("step", (), ops.INT)
    data = pb.Data(name="x", crop=[3], mirror=True)
    drawn = transformed(data, x, Batch.for_training(rows, 0, step), ops.DOUBLE)
    first, second, on_cpu = (
        compute([drawn], {"x": np.tile(image, (rows, 1, 1, 1)), "step": n}, backend_for(where))[0]
        for n, where in [(0, device), (1, device), (0, "cpu")]
    )
    windows = [image[:, y : y + 3, z : z + 3] for y in range(2) for z in range(3)]
    counts = [(first == w[..., ::s]).all((1, 2, 3)).sum() for w in windows for s in (1, -1)]
    assert sum(counts) == rows
    assert 65 < min(counts) <= max(counts) < 135  # 100 each, with a deviation of 10
    assert (first != second).any()
    assert (first == on_cpu).all()


@pytest.mark.parametrize("total", [2, 7, 100, 101])
def test_a_hold_out_parts_the_rows_and_keeps_their_order(total):
    rows = InMemory("rows", np.arange(total))
    for count in range(1, total):
        held, kept = (hold_out(rows, count, each).whole().tolist() for each in (True, False))
        assert len(held) == count
        assert (held, kept) == (sorted(held), sorted(kept))
        assert sorted(held + kept) == list(range(total))


def test_a_hold_out_is_fair_to_sorted_and_to_cycling_labels():
    held = hold_out(InMemory("rows", np.arange(10_000)), 0.1, True).whole()
    assert (np.bincount(held // 1000) == 100).all()
    assert np.bincount(held % 10).min() > 65


def test_held_out_rows_validate_and_are_not_trained_on(work, device):
    held = fit(device=device, settings={"rows.hold_out": 0.25})
    for name in "xy":
        rows = InMemory(name, np.load(f"{name}.npy"))
        np.save(f"{name}_validation.npy", hold_out(rows, 13, True).whole())
        np.save(f"{name}_train.npy", hold_out(rows, 13, False).whole())
    files = {f"data.{x}.{s}": f"{x}_{s}.npy" for x in "xy" for s in ("train", "validation")}
    apart = fit(out="apart", device=device, settings=files)
    assert_same_bits(datasets(apart.checkpoint), datasets(held.checkpoint))
    assert metrics("run") == metrics("apart")
    assert Path("run/best.h5").exists()


@pytest.mark.parametrize("index", ["index.npy", "index.txt", "mask.npy"])
def test_an_index_file_chooses_rows(work, index):
    chosen = np.array([3, 4, 9, 20, 52] if index == "mask.npy" else [52, 3, 3, 20, 9])
    np.save("index.npy", chosen)
    np.savetxt("index.txt", chosen)
    np.save("mask.npy", np.isin(np.arange(53), chosen))
    x, y = np.load("x.npy"), np.load("y.npy")
    wanted = model_of(MLP).set_data("x", x[chosen]).set_data("y", y[chosen]).fit(quiet=True)
    y[0] = -1  # rows that are left out need not be sound
    np.save("y.npy", y)
    found = model_of(MLP, {"stage.loss.rows.train": index}).fit("found", quiet=True)
    assert_same_bits(datasets(wanted.checkpoint), datasets(found.checkpoint))


def test_one_archive_can_index_each_split_of_one_file(work):
    np.savez("splits.npz", train=np.arange(40), test=np.arange(40, 53))
    settings = {"data.x.test": "x.npy", "data.y.test": "y.npy"}
    result = fit(MLP, settings=settings | {"rows.train": "splits.npz", "rows.test": "splits.npz"})
    saved = Checkpoint(result.checkpoint)
    assert result.metrics == saved.evaluate("test") != saved.evaluate("train")


def test_an_index_does_not_apply_to_other_files(work, caplog, capsys):
    np.save("index.npy", [1, 0])
    saved = Checkpoint(fit(MLP, settings={"rows.test": "index.npy"}).checkpoint)
    assert len(saved.predict("logits")) == 2
    assert len(saved.predict("logits", {"x": "x.npy"})) == 53
    other = ["run", "--data", "x=x.npy", "--data", "y=y.npy"]
    for flags, rows in [([], 53), (["--set", "rows.test=index.npy"], 2)]:
        assert evaluate.main(other + flags) == 0
        assert f"{rows} rows" in capsys.readouterr().err
    assert "index file was for other files" in caplog.text


@pytest.mark.parametrize("objective", ["loss", "machine"])
def test_a_weight_counts_as_so_many_copies_of_the_row(work, device, objective):
    text = re.sub(r"dropout \{.*?\}", "", DBM.partition("solver")[0])
    text += f'data {{ name: "w" }} solver {{ steps: 3 }} stage {{ objective: "{objective}" }}'
    x, y, copies = np.load("x_test.npy"), np.load("y_test.npy"), np.array([1, 0, 3, 2, 1, 0, 5])
    runs = []
    for rows, weights in [(np.arange(7), copies * 0.3), (np.repeat(range(7), copies), np.ones(12))]:
        settings = {"precision": "FLOAT64", "rows.weight": "w", "solver.batch_size": len(rows)}
        model = model_of(text, settings | {"layer.h1.rbm.visible_bias.constant": 0})
        model.set("solver.steps", 3 if objective == "loss" else 0)
        for split in ("train", "test"):
            model.set_data("x", x[rows], split).set_data("y", y[rows], split)
            model.set_data("w", weights, split)
        runs.append(model.fit(f"run{len(rows)}", device=device, quiet=True))
    weighted, copied = (Checkpoint(run.checkpoint).parameters() for run in runs)
    for name in copied:
        np.testing.assert_allclose(weighted[name], copied[name], atol=1e-14)
    assert runs[0].metrics == pytest.approx(runs[1].metrics, rel=1e-12)


def test_training_metrics_are_weighted_means_of_the_rows_seen(work):
    np.save("y.npy", np.zeros(53))
    np.save("w.npy", np.arange(53) ** 3)
    settings = {"layer.logits.dense.weight.constant": 0, "solver.learning_rate": 0}
    text = MLP + 'data { name: "w" train: "w.npy" } rows { weight: "w" }'
    fit(text, settings=settings | {"solver.report_every": 3, "solver.micro_batch": 2})
    reports = [line["metrics"] for line in metrics("run") if line["split"] == "train"]
    assert reports == [pytest.approx({"loss": np.log(3), "loss.accuracy": 1})] * 7


def test_an_rbm_learns_nothing_from_rows_of_no_weight(work, device):
    def weights(x):
        model = model_of(RBM + 'data { name: "w" } rows { weight: "w" }')
        model.set("layer.h.rbm.visible_bias.constant", 0).set("solver.steps", 5)
        model.set("data.x.scale", 1 / 255).set_data("x", x).set_data("w", np.arange(53) % 2)
        return Checkpoint(model.fit(device=device, quiet=True).checkpoint).parameters()

    x, even, odd = (np.load("x.npy") for _ in range(3))
    even[::2], odd[1::2] = 0, 0
    assert_same_bits(weights(x), weights(even))
    assert (weights(x)["h/weight"] != weights(odd)["h/weight"]).all()


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"data.x.crop": 2}, r'crop needs images, but data "x" is \[12\]'),
        ({"data.x.shape": [3, 4], "data.x.crop": 4}, r"crop is \[4\], but the rows are \[3, 4\]"),
        ({"stage.loss.data.x.mirror": True}, "mirror needs images"),
        ({"data.x.mean": [1, 2]}, r"mean is \[2\], but the rows are \[12\]"),
        ({"data.x.mean": 1, "data.x.standardise": True}, "mean and standardise exclude"),
        ({"stage.loss.data.x.centre": True}, "centre cannot differ by stage"),
        ({"data.y.standardise": True}, "standardise does not apply to labels"),
        ({"data.y.class_names": ["a", "b"]}, "Set `classes: 2`"),
        ({"data.x.centre": True, "data.x.binarise": "SAMPLE"}, "`centre` takes values .* below 0"),
        ({"data.x.row_axis": 2}, "has no axis 2"),
        ({"rows.hold_out": 53}, "takes 53 of the 53 rows"),
        ({"rows.hold_out": 1.5}, "a share below 1, or a whole number"),
        ({"rows.hold_out": 0.1, "data.x.validation": "x.npy"}, "both hold_out and validation"),
        ({"rows.train": "from1.npy"}, r"row 1 .* is 53, but .* 0 to 52\. Subtract 1"),
        ({"rows.train": "bits.npy"}, "Save a mask as booleans"),
        ({"rows.weight": "v"}, 'no data "v"'),
        ({"rows.weight": "w"}, r"signed.npy, row 0 .* is -1\. Give weights of 0 or more"),
        ({"rows.weight": "w", "data.w.train": "t.npy"}, "Give one weight a row"),
    ],
)
def test_a_setting_that_cannot_work_is_refused(work, settings, message):
    np.save("from1.npy", [1, 53])
    np.save("bits.npy", np.arange(53) % 2)
    np.save("signed.npy", np.arange(53) - 1)
    with pytest.raises(InputError, match=message):
        fit(MLP + 'data { name: "w" train: "signed.npy" }', settings=settings)


def test_idle_data_settings_get_a_warning(work, caplog):
    settings = {"data.x.threshold": 0.3, "stage.loss.data.x.train": "x_test.npy"}
    settings |= {"stage.loss.data.y.train": "y_test.npy", "solver.micro_batch": 6}
    fit(MLP, settings=settings)
    for field in ("threshold", "train", "micro_batch"):
        assert f"{field} has no effect" in caplog.text
