"""Labels for each pixel: masks, their crops, the means over positions, and masks as output."""

from pathlib import Path

import numpy as np
import pytest
from helpers import ROOT, assert_same_run, model_of

from mininet import Checkpoint, InputError, Model, predict

Image = pytest.importorskip("PIL.Image", reason="needs the images extra")
pytestmark = pytest.mark.usefixtures("work")
DRAW = np.random.default_rng(0)
MASKS = DRAW.integers(3, size=(11, 6, 8)).astype("u1")
IMAGES = np.moveaxis(np.eye(3, dtype="u1")[MASKS] * 200, -1, 1)  # each class has its own colour
NET = """
data {{ name: "image" scale: 0.005 {image} }} data {{ name: "mask" {mask} }}
layer {{ name: "scores" input: "image" conv {{ filters: 3 kernel: 1 }} }}
layer {{ name: "loss" input: ["scores", "mask"] softmax_loss {{ axis: 1 {ignore} }} }}
layer {{ name: "iou" input: ["scores", "mask"] mean_iou {{ {ignore} }} }}
solver {{ steps: 60 batch_size: 4 learning_rate: 2 }}
"""


def net(images=IMAGES, masks=MASKS, image="", mask="", ignore=""):
    model = model_of(NET.format(image=image, mask=mask, ignore=ignore))
    for split in ("train", "test"):
        model.set_data("image", images, split).set_data("mask", masks, split)
    return model


def write_folders(mask_name="{}.png", convert=lambda x: x):
    Path("images").mkdir(), Path("masks").mkdir()
    for number, (image, mask) in enumerate(zip(IMAGES, MASKS, strict=True)):
        Image.fromarray(np.moveaxis(image, 0, -1)).save(f"images/{number}.bmp")
        convert(Image.fromarray(mask)).save(Path("masks", mask_name.format(number)))


def with_palette(mask):
    mask.putpalette([9, 9, 9, 250, 0, 0, 0, 0, 250])
    return mask


@pytest.mark.parametrize("batch", [1, 4, 11, 16])
def test_a_splits_figures_are_over_its_labelled_pixels_at_any_batch_size(device, batch):
    masks = np.where(DRAW.random(MASKS.shape) < np.linspace(0, 1, 11)[:, None, None], 255, MASKS)
    images = DRAW.integers(200, size=IMAGES.shape)
    model = net(images, masks, ignore="ignore: 255").set("precision", "FLOAT64")
    result = model.set("solver.batch_size", batch).fit("run", device=device, quiet=True)
    scores = Checkpoint("run").predict("scores", {"image": images}, device=device)
    scores, true = np.moveaxis(scores, 1, -1)[masks != 255], masks[masks != 255]
    guessed = scores.argmax(1)
    losses = np.logaddexp.reduce(scores, 1) - scores[np.arange(len(true)), true]
    overlaps = [
        ((guessed == c) & (true == c)).sum() / ((guessed == c) | (true == c)).sum()
        for c in range(3)
    ]
    wanted = {"loss": losses.mean(), "loss.accuracy": (guessed == true).mean()}
    assert result.metrics == pytest.approx(wanted | {"iou.mean_iou": np.mean(overlaps)}, rel=1e-10)


@pytest.mark.parametrize("mask", ["", "classes: 3 shape: [6, 8]", "crop: [4, 5] mirror: true"])
def test_a_paired_mask_moves_with_its_image(device, mask, caplog):
    seen = []
    model = net(image="crop: [4, 5] mirror: true", mask=f'paired_with: "image" {mask}')
    model.set("solver.report_every", 20).set("solver.micro_batch", 3)
    result = model.fit("run", device=device, callback=seen.append, quiet=True)
    assert seen[1].metrics["loss.accuracy"] == pytest.approx(1) == result.metrics["iou.mean_iou"]
    assert not caplog.text


def test_the_budget_does_not_change_the_result():
    model = net(image="crop: 4", mask='paired_with: "image"', ignore="ignore: 1")
    least = model.fit("whole", device="cpu", quiet=True).memory["minimum"]
    model.set("gpu_memory", least).fit("least", device="cpu", quiet=True)
    assert_same_run("whole", "least")


def test_a_mask_that_is_cropped_apart_is_warned_of(caplog):
    net(image="crop: 4", mask="crop: 4").plan(device="cpu", quiet=True)
    assert "flipped separately" in caplog.text and "paired_with" in caplog.text


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"mask": 'paired_with: "imge"'}, 'no data "imge".*"image"'),
        ({"mask": 'paired_with: "mask"'}, 'no data "mask" without'),
        ({"mask": 'paired_with: "image" crop: 3', "image": "crop: 4"}, "crop is taken from"),
        ({"mask": 'paired_with: "image" classes: 3'}, "also needs `shape"),
        ({"mask": 'paired_with: "image"', "image": "crop: 4", "masks": MASKS[:, :5]}, "alike"),
        ({"masks": MASKS[:, :5]}, "cannot compare"),
        ({"masks": MASKS * 127}, "whole numbers from 0 to 2, or the one in its `ignore`"),
        ({"masks": MASKS / 2}, "whole numbers from 0 to 2"),
    ],
)
def test_refusals(options, message):
    with pytest.raises(InputError, match=message):
        net(**options).plan(device="cpu", quiet=True)


def test_ignore_needs_an_axis():
    text = NET.format(image="shape: [3, 2, 2]", mask="shape: [3, 2, 2]", ignore="ignore: 1")
    with pytest.raises(InputError, match="`ignore`, which needs `axis`"):
        model_of(text.replace("axis: 1", "")).export("it.h5")


@pytest.mark.parametrize("settings", ["", "classes: 3 shape: [6, 8]"])
@pytest.mark.parametrize(
    "convert",
    [lambda x: x, with_palette, lambda x: x.convert("RGB"), lambda x: x.convert("I;16")],
    ids=["grey", "palette", "grey as RGB", "16 bits"],
)
def test_mask_files_give_what_the_array_gives(convert, settings, caplog):
    write_folders("mask_{:03}.png", convert)
    model = net("images", "masks", mask=f'paired_with: "image" {settings}')
    found, wanted = (x.fit(device="cpu", quiet=True).metrics for x in (model, net()))
    assert found == wanted and not caplog.text


def test_resizing_a_mask_makes_no_class_between_two_others():
    write_folders(convert=lambda x: x.point(lambda n: 2 * (n > 0)))
    model = net("images", "masks", image="shape: [3, 9, 11]", mask="shape: [9, 11]")
    model.fit("run", device="cpu", quiet=True)
    assert set(Checkpoint("run").predict("mask").ravel()) == {0, 2}


@pytest.mark.parametrize("mode", ["1", "L", "P"])
def test_a_scale_reads_white_as_class_one(mode):
    write_folders(convert=lambda x: x.point(lambda n: 255 * (n > 0)).convert(mode))
    result = net("images", "masks", mask="scale: 0.00392").fit(device="cpu", quiet=True)
    assert result.metrics["loss.accuracy"] == 1
    labels = Checkpoint(result.checkpoint).predict("scores", labels=True)
    np.testing.assert_array_equal(labels, MASKS > 0)


def test_masks_in_colour_or_out_of_step_are_refused():
    write_folders(convert=lambda x: with_palette(x).convert("RGB"))
    with pytest.raises(InputError, match=r"0\.png is a mask in colour"):
        net("images", "masks").plan(device="cpu", quiet=True)
    for number, mask in enumerate(MASKS):
        Image.fromarray(mask).save(f"masks/{number}.png")
    Path("masks/3.png").rename("masks/30.png")
    with pytest.raises(InputError, match=r"4\.png of masks would be paired with 3\.bmp of images"):
        net("images", "masks", mask='paired_with: "image"').plan(device="cpu", quiet=True)


def test_predict_writes_masks_that_training_reads(capsys):
    write_folders()
    net("images", "masks").fit("run", device="cpu", quiet=True)
    flags = ["run", "--layer", "scores", "--data", "image=images", "--out"]
    assert predict.main([*flags, "found"]) == predict.main([*flags, "all.png", "--labels"]) == 0
    for number, mask in enumerate(MASKS):
        np.testing.assert_array_equal(Image.open(f"found/{number}.png"), mask)
    np.testing.assert_array_equal(np.asarray(Image.open("all.png"))[7:13, :8], MASKS[4])
    assert predict.main([*flags, "masks"]) == 2 and "not an empty folder" in capsys.readouterr().err
    Checkpoint("run").predict_to("numbered", "scores", {"image": IMAGES})
    np.testing.assert_array_equal(Image.open("numbered/07.png"), MASKS[7])


def test_a_png_of_feature_maps_is_refused_without_labels():
    model = model_of(NET.replace("filters: 3", "filters: 4").format(image="", mask="", ignore=""))
    model.set_data("image", IMAGES).set_data("mask", MASKS).fit("run", device="cpu", quiet=True)
    with pytest.raises(InputError, match="which is not an image"):
        Checkpoint("run").predict_to("maps.png", "scores", {"image": IMAGES})
    assert not Path("maps.png").exists()


def test_the_shipped_unet_learns(device):
    model = Model(ROOT / "models/unet.pbtxt").set("solver.steps", 250)
    assert model.fit(device=device, quiet=True).metrics["overlap.mean_iou"] > 0.4
