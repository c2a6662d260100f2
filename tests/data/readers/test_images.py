"""Folders of images."""

import shutil
import sys
from pathlib import Path

import numpy as np
import pytest
from helpers import fit, read
from PIL import Image

from mininet import Checkpoint, InputError

MODEL = """
    data { name: "x" train: "train" test: "test" scale: 0.004 }
    data { name: "y" train: "train" test: "test" classes: 2 }
    layer { name: "scores" input: "x" dense { units: 2 } }
    layer { name: "loss" input: ["scores", "y"] softmax_loss {} }
    solver { steps: 30 batch_size: 4 }
"""


def save(path, pixels, **options):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(pixels).save(path, **options)


@pytest.fixture
def pictures(work):
    """Returns the training images in order, as [rows, channels, height, width]."""
    images = np.random.default_rng(0).integers(56, size=(6, 4, 5, 3), dtype=np.uint8)
    images[:3, ..., 0] += 200
    images[3:, ..., 2] += 200
    for index, image in enumerate(images):
        save(f"train/{['9', '10'][index // 3]}/img{[1, 2, 10][index % 3]}.PNG", image)
    shutil.copytree("train", "test")
    return images.transpose(0, 3, 1, 2)


def test_a_folder_gives_pixels_and_labels_and_skips_litter(pictures, device, caplog):
    for litter in (".DS_Store", "9/.DS_Store", "9/._img1.PNG", "10/Thumbs.db", ".git/a.png"):
        Path("train", litter).parent.mkdir(exist_ok=True)
        Path("train", litter).write_bytes(b"\0\0\0\1Bud1")
    assert (read("train").whole() == pictures).all()
    assert (read("train/*/*", room=0).whole() == pictures).all()
    for location in ("train", "train/*", "train/*/*"):
        labels = read(location, classes=2)
        assert [labels.names[n] for n in labels.whole()] == ["9"] * 3 + ["10"] * 3
    assert not caplog.messages

    Path("train/9/notes.txt").touch()
    saved = Checkpoint(fit(MODEL, device=device).checkpoint)
    assert caplog.messages == ['train: skipped 1 file not named as images: "9/notes.txt".']
    assert saved.predict("scores", labels=True).tolist() == ["9"] * 3 + ["10"] * 3
    for rows in ("test/10", "test/10/img2.PNG"):
        assert set(saved.predict("scores", {"x": rows}, labels=True)) == {"10"}


def test_a_class_that_only_the_test_split_has_is_named(pictures):
    shutil.copytree("test/9", "test/zebra")
    with pytest.raises(InputError, match='test has labels "zebra", but the classes are "9", "10"'):
        fit(MODEL)
    assert not Path("run").exists()
    settings = {"data.y.class_names": ["9", "10", "zebra"], "data.y.classes": 3}
    assert fit(MODEL, settings=settings | {"layer.scores.dense.units": 3}).finished


def test_a_class_that_the_test_split_lacks_keeps_its_number(pictures):
    shutil.rmtree("test/9")
    assert fit(MODEL).metrics["loss.accuracy"] == 1


def test_other_sizes_are_refused_unless_the_model_gives_a_shape(pictures):
    save("train/9/img3.png", np.full((8, 9), 77, np.uint8))
    with pytest.raises(InputError, match=r"img3.png is \[3, 8, 9\], but .* \[3, 4, 5\].* `shape"):
        read("train")
    rows = read("train", shape=[3, 4, 5]).whole()
    assert (rows[2] == 77).all()
    assert (np.delete(rows, 2, 0) == pictures).all()
    assert read("train", shape=[2, 2]).shape == (7, 1, 2, 2)


def test_a_changed_image_is_unpacked_again(pictures):
    read("train", room=0)
    save("train/9/img1.PNG", np.zeros((4, 5, 3), np.uint8))
    assert not read("train", room=0).whole()[0].any()


def test_images_look_as_a_viewer_shows_them(work):
    ramp = np.arange(6, dtype=np.uint8).reshape(2, 3)
    turned = Image.Exif()
    turned[0x0112] = 6  # the camera was on its side
    save("turned/a.png", ramp, exif=turned)
    assert (read("turned").whole() == np.rot90(ramp, -1)).all()
    save("deep/a.png", ramp * np.uint16(10_000))
    assert (read("deep").whole() == ramp * np.uint16(10_000)).all()
    save("ink/a.png", np.dstack([0 * ramp] * 3 + [(ramp > 2) * np.uint8(255)]))
    assert (read("ink").whole() == (ramp <= 2) * 255).all()


def test_mistakes_in_a_folder_are_named(pictures, monkeypatch):
    shutil.copy("train/9/img1.PNG", "train/loose.png")
    with pytest.raises(InputError, match=r"train/loose\.png has no class"):
        read("train", classes=2)
    Path("train/loose.png").write_bytes(Path("train/loose.png").read_bytes()[:60])
    with pytest.raises(InputError, match=r"train/loose\.png is not a valid image"):
        read("train")
    monkeypatch.setitem(sys.modules, "PIL.Image", None)
    with pytest.raises(InputError, match=r'pip install "mininet-dl\[images\]"'):
        read("train")
