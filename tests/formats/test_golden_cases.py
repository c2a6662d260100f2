"""Small runs whose answers come from deepnet and Caffe themselves."""

import json
import shutil

import numpy as np
import pytest
from helpers import ROOT, checked, metrics

from mininet import Checkpoint, Model
from mininet.formats.deepnet.graph import opened

CASES = ROOT / "tests/cases"
DEEPNET_FILES = ("model.pbtxt", "train.pbtxt", "eval.pbtxt")


def every_case(tool):
    names = sorted(path.name for path in (CASES / tool).iterdir() if path.is_dir())
    return pytest.mark.parametrize("case", [CASES / tool / name for name in names], ids=names)


@pytest.fixture
def expected(case, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(case, tmp_path / "case"))
    return json.loads((case / "expected.json").read_text()), dict(np.load("expected.npz"))


def fitted(model, device, **options):
    return model.fit("run", device=device, quiet=True, **options)


def caffe_blobs(parameters, model):
    """Ours, by Caffe's names and in its form."""
    blobs = {}
    for name, scope in checked(model).shape_net.scopes.items():
        own = [parameters[key.removeprefix("params/")] for key in scope.used]
        if scope.layer.HasField("batch_norm"):
            own = [own[0] * own[2], own[1] * own[2], own[2]]
        blobs |= {f"{name}.{index}": x for index, x in enumerate(own)}
    return blobs


@every_case("caffe")
@pytest.mark.parametrize("field_path", ["direct", "converted"])
def test_caffe_cases(expected, device, field_path):
    (figures, arrays), weights = expected, "start.caffemodel"
    model = Model("solver.prototxt")
    if field_path == "converted":
        model.export("ours.pbtxt", weights=weights)
        model, weights = Model("ours.pbtxt"), None
    result = fitted(model.set("solver.report_every", 1), device, weights=weights)
    close = {"rtol": 1e-4, "atol": 5e-5}

    blobs = caffe_blobs(Checkpoint("run").parameters(), model)
    assert blobs.keys() == arrays.keys()
    for name, wanted in arrays.items():
        np.testing.assert_allclose(blobs[name], wanted.reshape(blobs[name].shape), **close)
    weight = {layer.name: layer.loss_weight for layer in model._spec.model.layer}
    steps = [line["metrics"] for line in metrics("run") if line["split"] == "train"]
    losses = [sum(x * weight.get(name, 0) for name, x in step.items()) for step in steps]
    np.testing.assert_allclose(losses, figures["train_loss"], **close)
    for name, wanted in figures["test_outputs"].items():
        found = result.metrics.get(name, result.metrics.get(f"{name}.accuracy"))
        np.testing.assert_allclose(found, wanted, **close)


def deepnet_arrays(path):
    model = opened("Model", path).message
    owners = [(x.name, x) for x in model.layer] + [(f"{x.node1}-{x.node2}", x) for x in model.edge]
    return {
        f"{name}.{param.name}": np.frombuffer(param.mat, "<f4").reshape(param.dimensions)
        for name, owner in owners
        for param in owner.param
    }


def as_deepnet_sums(ours, entry, units):
    """Ours are means a row, and a squared loss is halved."""
    count = entry["count"]
    sums = {
        "error": ours.get("machine.reconstruction_error", 2 * ours.get("y-loss", np.nan)),
        "cross_entropy": ours.get("y-loss"),
        "correct_preds": ours.get("y-loss.accuracy", ours.get("y-right.accuracy", 0) * units),
        "sparsity": ours.get("h.activity", ours.get("h-sparsity.activity")),
    }
    return {name: sums[name] * count for name in entry.keys() - {"count"}}


@every_case("deepnet")
def test_deepnet_cases(expected, device, case):
    figures, arrays = expected
    model = Model(*DEEPNET_FILES)
    assert fitted(model, device).steps == figures["steps"]

    found, saved = deepnet_arrays(case.cwd() / f"out/{case.name}_LAST"), Checkpoint("run")
    if "h-y.weight" not in found and "h-y.weight" in arrays:  # it is tied
        found["h-y.weight"] = found["x-h.weight"].T
    for name, wanted in arrays.items():
        if name not in found:
            found[name] = saved.predict(name.removesuffix(".state"), device=device)
        np.testing.assert_allclose(found[name].reshape(wanted.shape), wanted, rtol=0, atol=1e-5)

    units = checked(model).shape_net.values.get("y", np.ones(1)).size
    for split in ("train", "validation", "test"):
        reports = [line["metrics"] for line in metrics("run") if line["split"] == split]
        if split == "validation" and not figures["steps"]:
            reports = [saved.evaluate(split, device=device)]
        entries = figures[f"{split}_stats"]
        assert bool(entries) == bool(reports)
        for number, entry in enumerate(entries):
            ours = reports[number * len(reports) // len(entries)]
            for name, total in as_deepnet_sums(ours, entry, units).items():
                assert total == pytest.approx(entry[name], rel=1e-5), (split, number, name)


@every_case("deepnet")
def test_a_converted_deepnet_case_gives_the_same_bits(expected):
    Model(*DEEPNET_FILES).fit("direct", device="cpu", quiet=True)
    Model(*DEEPNET_FILES).export("ours.pbtxt")
    Model("ours.pbtxt").fit("converted", device="cpu", quiet=True)
    first, second = (Checkpoint(run).parameters() for run in ("direct", "converted"))
    assert first.keys() == second.keys()
    assert all(first[name].tobytes() == second[name].tobytes() for name in first)
    assert metrics("direct") == metrics("converted")
