"""Lists of "path label", from a model of ours and from Caffe's ImageData."""

import shutil
from pathlib import Path

import numpy as np
import pytest
from helpers import ROOT, read
from numpy.testing import assert_array_equal
from PIL import Image

from mininet import Checkpoint, InputError, Model
from mininet.data.readers import files_behind

PIXELS = np.random.default_rng(0).integers(256, size=(3, 3, 4, 6), dtype="u1")
NAMES, LABELS = ["b 2.png", "in/a.PNG", "#1.png"], [1, 0, 1]
CLEAN = "".join(f"pics/{name} {label}\n" for name, label in zip(NAMES, LABELS, strict=True))
NET = """layer { name: "d" type: "ImageData" top: "data" top: "label" TRANSFORM
  image_data_param { source: "set/list.txt" batch_size: 3 SETTINGS } }
layer { name: "ip" type: "InnerProduct" bottom: "data" top: "ip"
  inner_product_param { num_output: 2 } }
layer { name: "loss" type: "SoftmaxWithLoss" bottom: "ip" bottom: "label" top: "loss" }
"""


@pytest.fixture(autouse=True)
def files(work):
    Path("set/pics/in").mkdir(parents=True)
    for name, pixels in zip(NAMES, PIXELS, strict=True):
        Image.fromarray(pixels.transpose(1, 2, 0)).save(f"set/pics/{name}")
    Path("set/list.txt").write_text(CLEAN)


def caffe(settings="", transform="", net=NET):
    Path("net.prototxt").write_text(
        net.replace("SETTINGS", settings).replace("TRANSFORM", transform)
    )
    Path("solver.prototxt").write_text(
        'net: "net.prototxt" base_lr: 0 lr_policy: "fixed" max_iter: 1'
    )
    return Model("solver.prototxt")


def seen(model, layer="data", **options):
    saved = Checkpoint(model.fit("run", device="cpu", quiet=True).checkpoint)
    return saved.predict(layer, split="train", device="cpu", **options)


@pytest.mark.parametrize("name", ["model.pbtxt", "solver.prototxt"])
def test_the_reported_list_trains(name):
    shutil.copytree(ROOT / "tests/cases/faults/caffe-image-list", "case")
    assert seen(
        Model(f"case/{name}"), "y" if "model" in name else "label", labels=True
    ).tolist() == [0, 1, 0, 1]


SAVED_AS = {
    "clean": CLEAN,
    "windows": "\ufeff" + CLEAN.replace("/", "\\").replace("\n", " \r\n\r\n"),
    "tabs": CLEAN.replace("G ", "G\t").replace("g ", "g\t"),
    "commas": CLEAN.replace("G ", "G,").replace("g ", "g,"),
    "quoted": CLEAN.replace("pics", '"pics').replace("G ", 'G" ').replace("g ", 'g" '),
    "comments": "# path label\n" + CLEAN + "# the end",
    "from the working directory": CLEAN.replace("pics", "set/pics"),
}


@pytest.mark.parametrize("content", SAVED_AS.values(), ids=SAVED_AS)
def test_a_list_as_people_save_it(content):
    Path("set/list.txt").write_bytes(content.encode())
    assert_array_equal(read("set/list.txt").whole(), PIXELS)
    assert read("set/list.txt::/label").whole().tolist() == LABELS
    rows = read("set/list.txt", classes=2)
    assert [int(rows.names[x]) for x in rows.whole()] == LABELS


def test_labels_may_be_text_or_absent():
    Path("set/list.txt").write_text("pics/b 2.png big cat\npics/in/a.PNG dog")
    assert read("set/list.txt", classes=2).names == ["big cat", "dog"]
    Path("set/list.txt").write_text("pics/b 2.png\npics/in/a.PNG")
    assert_array_equal(read("set/list.txt").whole(), PIXELS[:2])


@pytest.mark.parametrize(
    ("line", "fields", "message"),
    [
        ("pics/lost.png 0", {}, "pics/lost.png does not exist"),
        ("pics/notes.txt 0", {}, "it names no image"),
        ("pics/in/a.PNG", {"classes": 2}, "pics/in/a.PNG has no label"),
        ("pics/in/a.PNG 1 0", {"classes": 2}, "pics/in/a.PNG has 2 labels"),
        ("pics/in/a.PNG cat", {"name": "label"}, 'the label "cat" is not a number'),
    ],
)
def test_a_bad_line_is_named(line, fields, message):
    Path("set/list.txt").write_text(CLEAN + line)
    with pytest.raises(InputError, match=f"set/list.txt, line 4: {message}"):
        read("set/list.txt", **fields)


def test_a_block_that_picks_columns_reads_a_table():
    Path("t.csv").write_text("a.png,1,2\nb.png,3,4\n")
    assert read("t.csv", skip_columns=["column 1"]).whole().tolist() == [[1, 2], [3, 4]]


def test_the_files_behind_lists_and_folders_are_inputs():
    pictures = {Path("set/pics", name).resolve() for name in NAMES}
    Path("set/list.txt").write_text(CLEAN + "pics/lost.png 0\nnonsense")
    Path("bare.txt").write_text(CLEAN.replace("pics/", ""))
    for location in ("set/list.txt", "set/pics", "bare.txt::/data/set/pics"):
        assert pictures < files_behind(Path(location))


def test_caffe_sees_blue_green_and_red_whatever_gives_the_images():
    model = caffe(transform="transform_param { mean_value: [1, 2, 3] scale: 0.5 crop_size: 2 }")
    wanted = ((PIXELS[:, ::-1] - np.array([1, 2, 3])[:, None, None]) / 2)[..., 1:3, 2:4]
    assert_array_equal(seen(model), wanted)
    np.save("rows.npy", PIXELS[:, ::-1])
    for rows, count in [("set/list.txt", 3), ("set/pics/b 2.png", 1), ("rows.npy", 3)]:
        found = Checkpoint("run").predict("data", {"data": rows}, device="cpu")
        assert_array_equal(found, wanted[:count])
    model.export("converted.pbtxt")
    assert_array_equal(seen(Model("converted.pbtxt")), wanted)


def test_caffes_size_colour_and_shuffle_act():
    grey = [Image.fromarray(x.transpose(1, 2, 0)).convert("L") for x in PIXELS]
    assert_array_equal(seen(caffe("is_color: false"))[:, 0], grey)
    assert seen(caffe("is_color: false new_height: 2 new_width: 5")).shape == (3, 1, 2, 5)
    for name, image in zip(NAMES, grey, strict=True):
        image.save(f"set/pics/{name}")
    assert_array_equal(seen(caffe()), np.stack([grey] * 3, 1))
    assert "shuffle: true" in str(caffe("shuffle: true"))
    assert "shuffle: false" in str(caffe())


@pytest.mark.parametrize(("root", "start"), [("pics/", ""), ("pics", "/"), ("pi", "cs/")])
def test_caffes_root_folder_goes_before_each_name(root, start):
    Path("set/pics").rename("pics")
    Path("set/list.txt").write_text(CLEAN.replace("pics/", start))
    assert_array_equal(seen(caffe(f'root_folder: "{root}"')), PIXELS[:, ::-1])
    with pytest.raises(InputError, match=r"line 1: .* does not exist in elsewhere"):
        seen(caffe('root_folder: "elsewhere/"'))


def test_caffes_labels_may_be_targets():
    net = NET.replace("SoftmaxWithLoss", "EuclideanLoss").replace("output: 2", "output: 1")
    assert seen(caffe(net=net), "label").ravel().tolist() == LABELS


@pytest.mark.parametrize(
    ("settings", "transform", "message"),
    [
        ("new_height: 2", "", "2: new_height and new_width go together"),
        ("new_width: 2", "", "2: new_height and new_width go together"),
        ("rand_skip: 2", "", "2: `rand_skip: 2` is not supported"),
        ("", "transform_param { force_gray: true }", "1: `force_gray: true` is not supported"),
    ],
)
def test_caffes_other_settings_are_refused(settings, transform, message):
    with pytest.raises(InputError, match=f"net.prototxt:{message}"):
        caffe(settings, transform)
