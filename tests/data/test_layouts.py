"""Rows that need care before layers see them: far from zero, channels last, or in doubt."""

import numpy as np
import pytest
from helpers import ROOT, assert_same_bits

from mininet import Checkpoint, InputError, Model

FAULTS = ROOT / "tests/cases/faults"
LINE = """
layer { name: "same" input: "x" identity {} }
layer { name: "h" input: "x" rbm { units: 2 visible { type: GAUSSIAN } } }
solver { steps: 2 batch_size: 4 learning_rate: 0.001 }
"""
IMAGES = np.random.default_rng(0).integers(256, size=(8, 3, 6, 5), dtype=np.uint8)
LAST = IMAGES.transpose(0, 2, 3, 1)


def trained(rows, fields, device="cpu", out="run"):
    model = Model.from_text(f'data {{ name: "x" {fields} }} {LINE}').set_data("x", rows)
    return Checkpoint(model.fit(out, device=device, quiet=True).checkpoint)


def test_time_stamps_are_standardised_and_learnt(work, device, caplog):
    model = Model(FAULTS / "standardise-large-offset/model.pbtxt")
    result = model.fit(device=device, quiet=True)
    x = Checkpoint(result.checkpoint).predict("x", device=device)
    assert (x.mean(), x.std()) == pytest.approx((0, 1), abs=1e-6)
    assert result.metrics["loss.accuracy"] == 1 and not caplog.text
    assert model.fit(device=device, resume=True, quiet=True).finished and not caplog.text


@pytest.mark.parametrize("dtype", ["float64", "int64", "uint32"])
@pytest.mark.parametrize(
    "fields", ["standardise: true", "centre: true", "mean: [1700000003.5, 3.5] scale: 0.5"]
)
def test_a_large_offset_is_subtracted_before_rounding(work, device, fields, dtype):
    steps = np.arange(8)[:, None] * [1, 1]
    rows = (steps + np.array([1_700_000_000, 0])).astype(dtype)
    factor = {"s": 1 / steps.std(), "c": 1, "m": 0.5}[fields[0]]
    found = trained(rows, fields, device).predict("same", {"x": rows}, device=device)
    assert found.dtype == np.float32
    np.testing.assert_allclose(found, (steps - 3.5) * factor, rtol=1e-6)


def test_samples_and_onnx_keep_the_digits_of_a_large_offset(work):
    rows = 1.7e9 + np.arange(8.0)[:, None]
    saved = trained(rows, "standardise: true")
    assert 1 < saved.sample(200, sweeps=2).std() < 4
    runtime = pytest.importorskip("onnxruntime", reason="needs onnxruntime")
    saved.export("m.onnx", ["h"])
    (found,) = runtime.InferenceSession("m.onnx").run(None, {"x": rows})
    np.testing.assert_allclose(found, saved.predict("h", {"x": rows}), rtol=1e-5)


def test_ordinary_data_is_still_centred_in_the_models_precision(work):
    rows = np.random.default_rng(0).normal(2000, 10, (8, 2))
    assert "centre_in_float64" not in str(trained(rows, "standardise: true"))


@pytest.mark.parametrize(
    ("rows", "fields"),
    [
        (LAST, ""),
        (LAST, "shape: [6, 5, 3]"),
        (LAST, "shape: [3, 6, 5]"),
        (LAST.reshape(8, -1), "shape: [6, 5, 3]"),
        (LAST.reshape(8, -1), "shape: [3, 6, 5]"),
        (np.moveaxis(LAST, 0, -1), "row_axis: -1"),
    ],
    ids=lambda x: x if isinstance(x, str) else "",
)
def test_channels_last_gives_the_clean_result(work, rows, fields):
    np.save("x.npy", rows), np.save("mean.npy", IMAGES[0]), np.save("last.npy", LAST[0])
    rest = "scale: 0.01 crop: 4 mirror: true"
    clean = trained(IMAGES, f'mean_file: "mean.npy" {rest}', out="clean")
    saved = trained("x.npy", f'channels_last: true mean_file: "last.npy" {rest} {fields}')
    assert_same_bits(saved.parameters(), clean.parameters())
    assert (saved.predict("same", {"x": rows}) == clean.predict("same", {"x": IMAGES})).all()


def test_masks_onnx_and_bench_follow_channels_last(work):
    clean = trained(IMAGES, "scale: 0.01", out="clean")
    saved = trained(LAST, "scale: 0.01 channels_last: true")
    wanted = clean.predict("x", {"x": IMAGES}, missing={"x": IMAGES > 99})
    assert (saved.predict("x", {"x": LAST}, missing={"x": LAST > 99}) == wanted).all()
    text = f'data {{ name: "x" shape: [6, 5, 3] channels_last: true }} {LINE}'
    assert Model.from_text(text).bench(seconds=0.01, device="cpu", quiet=True)["stages"]
    runtime = pytest.importorskip("onnxruntime", reason="needs onnxruntime")
    saved.export("m.onnx", ["h"])
    (found,) = runtime.InferenceSession("m.onnx").run(None, {"x": LAST.astype("f4")})
    np.testing.assert_allclose(found, clean.predict("h", {"x": IMAGES}), rtol=1e-5)


def test_matlabs_images_are_told_and_then_read(work, caplog):
    io = pytest.importorskip("scipy.io", reason="needs the scipy extra")
    path = FAULTS / "channels-last/digits.mat"
    name = next(name for name, shape, _ in io.whosmat(path) if len(shape) == 4)
    model = Model(FAULTS / "channels-last/model.pbtxt").set_data("x", f"{path}::{name}")
    with pytest.raises(InputError, match=r"row_axis: -1.*channels_last: true"):
        model.plan(quiet=True)
    model.set("data.x.row_axis", -1).plan(quiet=True)
    assert "channels_last: true" in caplog.text
    caplog.clear()
    saved = Checkpoint(model.set("data.x.channels_last", True).fit(quiet=True).checkpoint)
    wanted = io.loadmat(path)[name].transpose(3, 2, 0, 1) * 0.004
    np.testing.assert_allclose(saved.predict("x", split="train"), wanted, rtol=1e-6)
    assert not caplog.text


@pytest.mark.parametrize(
    ("rows", "fields", "told"),
    [
        (LAST, "shape: [3, 6, 5]", "set `channels_last: true`"),
        (LAST, "crop: 4", "set `channels_last: true`"),
        (IMAGES, "shape: [3, 6, 5] channels_last: true", r"channels_last needs \[6, 5, 3\]"),
        (LAST.reshape(8, -1), "channels_last: true", "set `shape`"),
    ],
    ids=lambda x: x if isinstance(x, str) else "",
)
def test_a_layout_that_does_not_fit_is_refused(work, rows, fields, told):
    with pytest.raises(InputError, match=told):
        trained(rows, fields)


def test_nanosecond_stamps_are_scaled_and_constant_columns_are_not(work):
    rows = np.c_[1_700_000_000 * 10**9 + np.arange(100) * 10**6, np.full(100, 1_700_000_000.1)]
    found = trained(rows, "standardise: true").predict("same", {"x": rows})
    np.testing.assert_allclose(found.std(axis=0), [1, 0], atol=1e-3)
    assert abs(found.mean(axis=0)).max() < 1e-3


def test_a_deviation_that_overflows_is_refused(work):
    with pytest.raises(InputError, match="too large"):
        trained(np.arange(6.0)[:, None] * 1e200, "standardise: true")


def test_a_blocks_files_share_what_is_known_of_the_decimal_mark(work):
    for name, rows in {"de-1": "0,5\t1.200", "de-2": "1\t1.200", "en": "0.5\t1.200"}.items():
        (work / f"{name}.tsv").write_text(f"a\tb\n{rows}\n{rows}\n")
    saved = trained("de-1.tsv", "scale: 0.5")
    assert saved.predict("x", {"x": "en.tsv"})[0] == pytest.approx([0.25, 0.6])
    for action in (lambda: saved.predict("x", {"x": "de-2.tsv"}), lambda: trained("de-*.tsv", "")):
        with pytest.raises(InputError, match=r"de-2.tsv .* 1200 or 1.2.*decimal_comma"):
            action()
    found = saved.set("data.x.table.decimal_comma", True).predict("x", {"x": "de-2.tsv"})
    assert found[0] == pytest.approx([0.5, 600])


@pytest.mark.parametrize("text", ["age,income\n31,2000\n45,52000\n4\n", "a b\n1 200\n3 500\n7\n"])
def test_a_tiny_table_that_is_cut_short_is_not_read_as_one_column(work, text):
    (work / "t.csv").write_text(text)
    with pytest.raises(InputError, match="line 4"):
        trained("t.csv", "")


def test_a_sparse_arff_of_too_many_cells_is_refused(work):
    pytest.importorskip("arff", reason="needs the arff extra")
    header = "".join(f"@attribute a{n} numeric\n" for n in range(5000))
    (work / "t.arff").write_text(f"@relation r\n{header}@data\n" + "{1 1}\n" * 30_000)
    with pytest.raises(InputError, match="150,000,000 cells"):
        trained("t.arff", "")


def test_a_broken_link_among_images_is_named(work):
    image = pytest.importorskip("PIL.Image", reason="needs the images extra")
    (work / "img").mkdir()
    image.new("L", (2, 2)).save("img/1.png")
    (work / "img/2.png").symlink_to("gone.png")
    with pytest.raises(InputError, match=r"2.png links to gone.png"):
        trained("img", "")
