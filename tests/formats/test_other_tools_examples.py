"""The files that deepnet, Caffe and convnet-benchmarks ship, which have licences of their own."""

import shutil
from pathlib import Path

import h5py
import numpy as np
import pytest
from foreign import blob, write_lmdb
from helpers import ROOT

from mininet import Checkpoint, Model
from mininet.formats import recognise

EXAMPLES = ROOT.parent / "shared/examples"
pytestmark = pytest.mark.skipif(not EXAMPLES.is_dir(), reason="needs those tools' own examples")
DRAW = np.random.default_rng(0)


def of_kind(*kinds):
    found = [x for x in sorted(EXAMPLES.glob("**/*.p*txt")) if recognise.kind_of_file(x) in kinds]
    return pytest.mark.parametrize("path", found, ids=[str(x.relative_to(EXAMPLES)) for x in found])


def trains(model, name, steps=2):
    model.set("solver.steps", steps).set("solver.batch_size", 4)
    assert model.fit(f"runs/{name}", device="cpu", quiet=True).steps == steps
    assert all(np.isfinite(x).all() for x in Checkpoint(f"runs/{name}").parameters().values())
    return Checkpoint(f"runs/{name}")


@pytest.fixture
def caffe_root(work):
    """Laid out as Caffe's own folder is, with a few made-up rows."""
    shutil.copytree(EXAMPLES / "caffe", "examples", copy_function=shutil.copyfile)
    for folder in Path("examples").glob("**"):
        folder.chmod(0o755)
    for name, shape in [("mnist", (1, 28, 28)), ("cifar10", (3, 32, 32))]:
        for split in ("train", "test"):
            images = DRAW.integers(256, size=(8, *shape), dtype="u1")
            write_lmdb(f"examples/{name}/{name}_{split}_lmdb", images, range(8))
    Path("examples/cifar10/mean.binaryproto").write_bytes(
        blob(np.full((1, 3, 32, 32), 128.0), old=True).SerializeToString()
    )
    (folder := Path("examples/hdf5_classification/data")).mkdir()
    with h5py.File(folder / "rows.h5", "w") as file:
        file.update({"data": DRAW.normal(size=(8, 4)), "label": np.arange(8.0) % 2})
    for split in ("train", "test"):
        (folder / f"{split}.txt").write_text(f"{folder}/rows.h5\n")
    Path("mnist").mkdir()
    for split in ("train", "test"):  # Caffe writes these two from a notebook
        shutil.copyfile(
            "examples/mnist/lenet_train_test.prototxt", f"mnist/lenet_auto_{split}.prototxt"
        )


@of_kind(recognise.NET, recognise.DEEPNET)
def test_every_model_compiles(path, caffe_root):
    assert Model(path).plan(device="cpu", quiet=True).memory["planned"] > 0


@of_kind(recognise.SOLVER)
def test_every_caffe_solver_runs(path, caffe_root):
    trains(Model(path), "it")


def their_folder(file, field):
    """The author's own, which --remap replaces."""
    line = next(x for x in file.read_text().splitlines() if field in x)
    return line.split('"')[1]


@pytest.mark.parametrize(
    ("folder", "runs"),
    [
        ("ff", ["model", "model_dropout"]),
        ("rbm", ["model"]),
        ("dbm", ["model"]),
        ("convnet", ["model_conv"]),
        ("ae", ["model_layer1", "model_layer2", "classifier"]),
        ("dbn", ["mnist_rbm1", "mnist_rbm2", "mnist_rbm3", "mnist_classifier"]),
    ],
)
def test_deepnets_mnist_chains_run(work, folder, runs):
    here = EXAMPLES / "deepnet" / folder
    shutil.copyfile(here.parent / "mnist.pbtxt", "mnist.pbtxt")
    for split in ("train", "train_full", "validation", "test"):
        np.save(f"{split}.npy", DRAW.random((8, 784), "f4"))
        np.save(f"{split}_labels.npy", np.arange(8))
    remap = {str(Path(their_folder(here / "train.pbtxt", "data_proto")).parent): "."}
    for run in runs:
        train = "train_classifier" if run == "mnist_classifier" else "train"
        trains(Model(*(here / f"{x}.pbtxt" for x in (run, train, "eval")), remap=remap), run)
    assert len(list(Path("models").glob("*_LAST"))) == 2 * len(runs)


def write_data_set(path, widths):
    """Of made-up rows, by the name of the data."""
    Path(path).parent.mkdir(exist_ok=True)
    entries = []
    for name, width in widths.items():
        np.save(f"{name}.npy", (DRAW.random((8, width)) < 0.3).astype("f4"))
        np.savez(f"{width}.npz", mean=np.full(width, 0.3), std=np.full(width, 0.5))
        files = f'file_pattern: "{name}.npy" stats_file: "{width}.npz"'
        entries.append(f'data {{ name: "{name}" {files} size: 8 dimensions: {width} }}')
    Path(path).write_text("\n".join(entries))


def test_deepnets_multimodal_chain_runs_on_its_own_representations(work):
    here = EXAMPLES / "deepnet/multimodal_dbn"
    first = here / "trainers/dbn/train_CD_text_layer1.pbtxt"
    remap = {their_folder(first, "data_proto_prefix"): "."}
    widths = {"image": 3857, "text": 2000}
    data = {f"{x}_{part}": n for x, n in widths.items() for part in ("unlabelled", "labelled")}
    for name in ("flickr", "flickr_nnz"):
        write_data_set(f"{name}.pbtxt", data)

    def run(model, trainer):
        files = (f"models/{model}", f"trainers/dbn/train_CD_{trainer}", "eval")
        return trains(Model(*(here / f"{x}.pbtxt" for x in files), remap=remap), model, 1)

    for x in widths:
        outs = [f"dbn_reps/{x}_rbm1_LAST/data.pbtxt", "dbn_reps/joint_rbm_LAST/input_data.pbtxt"]
        for n, out in enumerate(outs, 1):
            run(f"{x}_rbm{n}", f"{x}_layer{n}").predict_to(out, f"{x}_hidden{n}", device="cpu")
    run("joint_rbm", "joint_layer")

    whole = Model(here / "models/multimodal_dbn.pbtxt", first, remap=remap)
    whole.export("whole.h5")
    np.testing.assert_allclose(
        Checkpoint("whole.h5").predict("image_hidden2", split="train", device="cpu"),
        np.load("dbn_reps/joint_rbm_LAST/train/image_hidden2-00001-of-00001.npy"),
        atol=1e-5,
    )


@pytest.mark.parametrize(
    "path",
    sorted(EXAMPLES.glob("deepnet/multimodal_dbn/models/classifiers/*")),
    ids=lambda x: x.stem,
)
def test_deepnets_multimodal_classifiers_run(work, path):
    here, name = path.parents[2], path.stem.removesuffix("_classifier")
    width = Model(path)._spec.model.data[0].shape[0]
    widths = [("labels", 38), (name, width)]
    data = {f"{split}_{x}": n for split in ("train", "valid", "test") for x, n in widths}
    write_data_set("split_1/data.pbtxt", data)
    trains(
        Model(path, here / "trainers/classifiers/baseclassifier.pbtxt", here / "eval.pbtxt"), name
    )
    assert Path(f"classifiers/split_1/{path.stem}_BEST").exists()
