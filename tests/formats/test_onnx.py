"""onnxruntime reproduces `predict` from an exported file.

It covers every layer, type of unit and example model, with random weights.
"""

import json
import re
import sys
from collections import Counter
from pathlib import Path

import h5py
import numpy as np
import pytest
from helpers import CONVNET, DBM, MLP, ROOT, fit, model_of
from layer_cases import CASES, CONTENTS

from mininet import Checkpoint, InputError, Model, RunError
from mininet.checkpoints.checkpoint import Saved
from mininet.compiler import ops
from mininet.formats import onnx as exporter
from mininet.formats.onnx import plain
from mininet.schema import mininet_pb2 as pb

onnx = pytest.importorskip("onnx")
onnxruntime = pytest.importorskip("onnxruntime")

pytestmark = pytest.mark.usefixtures("work")
OUT, ROWS = Path("out.onnx"), 7
HEAD = """
layer { name: "head" input: "x" dense { units: 1 } }
layer { name: "idle" input: ["head", "head"] squared_loss {} } solver { steps: 0 batch_size: 4 }
"""
SHIPPED = {
    "autoencoder": ["restored", "loss"],
    "dbm": ["h1", "h2.free_energy", "machine", "machine.h1", "machine.free_energy"],
    "dbm_paper": ["machine", "reader", "loss"],
    "dbn": ["h1", "h2"],
    "finetune": ["layer2_0"],
    "lenet": ["conv1", "pool2"],
    "mlp": ["probabilities"],
    "multimodal_dbm": ["joint", "machine", "machine.tags1"],
    "protein": ["h.free_energy"],
    "rbm": ["hidden.free_energy"],
    "rbm_trajectory": ["hidden.free_energy"],
    "resnet": ["block3", "features"],
    "unet": ["large1", "loss"],
    "vae": ["mean", "deviation", "divergence"],
}
RANDOM = {"vae"}


def export(checkpoint, out, layers=()):
    return Checkpoint(checkpoint).export(out, layers)


def started(model, data):
    """A checkpoint in which no parameter is left at zero or one."""
    for name, rows in data.items():
        model.set_data(name, rows)
    path = Path(model.fit("run", device="cpu", quiet=True).checkpoint)
    draw = np.random.default_rng(1)
    with h5py.File(path, "r+") as file:
        for layer in file["params"].values():
            for name, x in layer.items():
                if name in ("variance", "cost"):
                    x[...] = draw.uniform(0.5, 2, x.shape)
                else:
                    fan_in = x.size // len(x) if x.ndim > 1 else 25
                    x[...] += draw.standard_normal(x.shape, "f4") * 0.7 / fan_in**0.5
    return path


def session(model=OUT):
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])


def greatest_error(checkpoint, data, layers=(), sizes=(1, 2, 3, ROWS)):
    """Against `predict`: absolute, and for values beyond 1, relative."""
    summary = export(Path(checkpoint), OUT, layers)
    onnx.checker.check_model(model := onnx.load(OUT), full_check=True)
    read = {name for node in model.graph.node for name in node.input}
    assert read >= {x.name for x in model.graph.initializer}, "onnxruntime would warn of the rest"
    runner, saved, errors = session(), Checkpoint(checkpoint), []
    feed = {
        x.name: data[x.name].reshape(-1, *x.shape[1:]).astype("i8" if "int" in x.type else "f4")
        for x in runner.get_inputs()
    }
    results = [runner.run(None, {name: x[:n] for name, x in feed.items()}) for n in sizes]
    for index, (layer, shape) in enumerate(summary["outputs"].items()):
        wanted = saved.predict(layer, data | feed, device="cpu")
        assert shape == ["batch", *wanted.shape[1:]]
        for size, result in zip(sizes, results, strict=True):
            found, own = result[index], wanted[:size]
            assert (found.shape, found.dtype) == (own.shape, own.dtype)
            errors.append((abs(found - own) / np.maximum(abs(own), 1)).max())
    return np.max(errors)


def kinds():
    return Counter(node.op_type for node in onnx.load(OUT).graph.node)


def stored():
    return {name: np.load(f"{name}_test.npy") for name in "xy"}


def with_made_up_data(name):
    """A shipped model with stages of no steps, and rows for it."""
    text = (ROOT / f"models/{name}.pbtxt").read_text()
    text = re.sub(r'rows \{.*?\}|(train|test): ".*?"', "", text)
    if "_loss" not in text and "rbm" not in text:  # a bare layer has nothing to train
        text += 'layer { name: "loss" input: ["conv", "conv"] squared_loss {} }'
    model = Model.from_text(text).set("solver.steps", 0, every_stage=True)
    draw, data = np.random.default_rng(0), {}
    for block in model._spec.model.data:
        shape = block.shape or ([] if block.classes else [28, 28])
        data[block.name] = draw.integers(block.classes or 256, size=(ROWS, *shape))
        if block.HasField("alphabet"):
            data[block.name] = draw.integers(21, size=(ROWS, 9))
        elif name == "unet":
            data[block.name] = draw.integers(
                11, size=(ROWS, *[1] * (block.name == "image"), 56, 56)
            )
        elif block.name == "tags":
            data[block.name] = draw.poisson(0.2, (ROWS, 30))
        elif not (block.classes or block.standardise or block.HasField("scale")):
            data[block.name] = draw.random((ROWS, *shape), "f4")
    return model.set("solver.batch_size", ROWS, every_stage=True), data


def test_every_shipped_model_is_listed():
    assert {path.stem for path in ROOT.glob("models/*.pbtxt")} == SHIPPED.keys()


@pytest.mark.parametrize("name", SHIPPED)
def test_shipped_models(name):
    model, data = with_made_up_data(name)
    checkpoint = started(model, data)
    assert greatest_error(checkpoint, data, SHIPPED[name]) < 1e-4
    if name in RANDOM:
        with pytest.raises(InputError, match=r'"code": it draws random numbers.*--layer'):
            export(checkpoint, OUT)
    else:
        assert greatest_error(checkpoint, data) < 1e-4


@pytest.mark.parametrize("name", ["googlenet", "resnet18", "layer4", "layer5"])
def test_the_lighter_benchmark_models(name):
    model, data = with_made_up_data(f"benchmarks/{name}")
    assert greatest_error(started(model, data), data, sizes=(1, 3)) < 1e-4


def layer_case(case, precision="FLOAT32"):
    shapes, draw = dict(zip("xyz", case.shapes, strict=False)), np.random.default_rng(0)
    contents = dict(zip(shapes, (*case.contents, *["normal"] * 3), strict=False))
    data = {x: CONTENTS[contents[x]](draw, (ROWS, *shapes[x])).astype("f4") for x in shapes}
    blocks = "".join(f'data {{ name: "{x}" shape: {list(s)} }}' for x, s in shapes.items())
    layer = f'layer {{ name: "it" input: {case.inputs or list(shapes)} {case.settings} }}'
    model = Model.from_text(f"precision: {precision} {blocks} {case.below} {layer} {HEAD}")
    return started(model, data), data


@pytest.mark.parametrize("case", CASES, ids=str)
def test_layers(case):
    checkpoint, data = layer_case(case)
    if case.settings.startswith("sparsity_loss") or "labelled_only" in case.settings:
        with pytest.raises(InputError, match=r'"it": .* depends on the other rows'):
            export(checkpoint, OUT, ["it"])
    else:
        assert greatest_error(checkpoint, data, ["it"]) < 1e-5


@pytest.mark.parametrize(
    "settings",
    [
        "softmax { axis: 1 }",
        "softmax {}",
        "argmax {}",
        "slice { axis: 2 start: 1 }",
        "crop { size: [7, 2] pad: 2 }",
        "reshape { shape: [5, -1] }",
        "one_hot { classes: 2 }",
        "lrn { alpha: 2 }",
        "batch_norm {}",
        "pool { method: AVERAGE whole_image: true }",
        "conv { filters: 1 kernel: 1 stride: 3 }",
    ],
)
def test_layers_after_a_convolution(settings):
    """There their input lies in another order than its shape says."""
    data = {"x": np.random.default_rng(0).normal(size=(ROWS, 2, 5, 6))}
    model = Model.from_text(f"""data {{ name: "x" }} {HEAD}
        layer {{ name: "conv" input: "x" conv {{ filters: 3 kernel: 2 }} activation: RELU }}
        layer {{ name: "it" input: "conv" {settings} }}""")
    assert greatest_error(started(model, data), data, ["it", "conv"]) < 1e-5


@pytest.mark.parametrize(("precision", "limit"), [("FLOAT32", 1e-4), ("FLOAT64", 1e-12)])
@pytest.mark.parametrize("kind", [x for x, _ in pb.Units.Type.items() if x != "DRELU"])
def test_unit_types(kind, precision, limit):
    visible = f"type: {kind}" + " categories: 3" * (kind == "CATEGORICAL")
    hidden = "" if kind == "REPLICATED_SOFTMAX" else visible
    visible += " deviation: 2 learn_deviation: true" * (kind in ("GAUSSIAN", "RECTIFIED"))
    draw = np.random.default_rng(0)
    x = np.eye(3)[draw.integers(3, size=(ROWS, 4))].reshape(ROWS, 12)
    data = {"x": x * 2 - 1 if kind == "SPIN" else x, "y": draw.integers(3, size=ROWS)}
    model = Model.from_text(f"""
        precision: {precision} data {{ name: "x" }} data {{ name: "y" classes: 3 }}
        layer {{
          name: "a" input: "x" rbm {{ units: 6 visible {{ {visible} }} hidden {{ {hidden} }} }}
        }}
        layer {{ name: "b" input: ["a", "y"] rbm {{ units: 9 hidden {{ {hidden} }} }} }}
        layer {{ name: "m" input: ["a", "b"] dbm {{ mean_field_steps: 3 }} }}
        layer {{ name: "back" input: ["a", "b"] dbm {{ mean_field_steps: 2 infer: "x" }} }}
        stage {{ objective: "m" solver {{ steps: 0 batch_size: 4 }} }}""")
    layers = ["a", "a.free_energy", "m", "m.free_energy", "back.x"]
    assert greatest_error(started(model, data), data, layers) < limit


@pytest.mark.parametrize(("precision", "limit"), [("FLOAT32", 1e-4), ("FLOAT64", 1e-12)])
def test_drelu_units_which_no_dbm_has(precision, limit):
    data = {"x": np.random.default_rng(0).integers(2, size=(ROWS, 12))}
    model = Model.from_text(f"""
        precision: {precision} data {{ name: "x" }} solver {{ steps: 0 batch_size: 4 }}
        layer {{ name: "a" input: "x" rbm {{ units: 6 hidden {{ type: DRELU }} }} }}""")
    assert greatest_error(started(model, data), data, ["a", "a.free_energy"]) < limit


@pytest.mark.parametrize(("dtype", "limit"), [("f4", 1e-6), ("f8", 1e-14)])
def test_erfcx_over_all_the_fields_of_rectified_units(dtype, limit):
    from scipy.special import erfcx

    x = np.concatenate([np.linspace(-6, 30, 2000), np.geomspace(30, 1e30, 100)]).astype(dtype)
    found = run_bare(lambda x: ops.apply("erfcx", x), x)
    # exp(x * x) magnifies the rounding of the square.
    assert (abs(found / erfcx(x.astype(float)) - 1) < limit * (1 + np.minimum(x, 0) ** 2)).all()


@pytest.mark.parametrize(("dtype", "limit"), [("f4", 1e-5), ("f8", 1e-13)])
@pytest.mark.parametrize("function", ["sigmoid", "softplus"])
def test_the_logarithm_of_a_saturated_activation(function, dtype, limit):
    x = np.linspace(-60, 60, 241)
    wanted = -np.logaddexp(0, -x) if function == "sigmoid" else np.log(np.logaddexp(0, x))
    found = run_bare(lambda x: ops.apply("log", ops.apply(function, x)), x.astype(dtype))
    assert abs(found - wanted).max() < limit


def run_bare(function, x):
    from mininet.formats.onnx.graph import translate

    (y,) = plain.in_plain_ops([function(ops.slot("x", (2, *x.shape[1:]), x.dtype, rows=True))])
    opsets = [onnx.helper.make_opsetid("", exporter.OPSET)]
    model = onnx.helper.make_model(
        translate("bare", {"y": y}), opset_imports=opsets, ir_version=exporter.IR_VERSION
    )
    return session(model.SerializeToString()).run(None, {"x": x})[0]


def test_an_op_without_a_translation_is_refused():
    x = np.ones(3, "f4")
    with ops.made_in(ops.Origin("odd")):
        with pytest.raises(InputError, match='"odd": its function probit has no ONNX form'):
            run_bare(lambda x: ops.apply("probit", x), x)
        with pytest.raises(InputError, match='"odd": its op RowOrder has no ONNX form'):
            run_bare(
                lambda x: (
                    x
                    + ops.cast(ops.row_order(None, 2, 2, *[ops.constant(0, ops.INT)] * 2), x.dtype)
                ),
                x,
            )


@pytest.mark.parametrize(
    "settings",
    [
        "mean: [100, 120] scale: 0.01",
        "centre: true crop: [2, 3] mirror: true",
        "standardise: true crop: 3",
        "scale: 0.003921569 binarise: THRESHOLD threshold: 0.3",
        "scale: 0.003921569 binarise: SAMPLE",
    ],
)
def test_preprocessing_is_in_the_graph(settings):
    data = {"x": np.random.default_rng(0).integers(256, size=(ROWS, 2, 5, 6), dtype="u1")}
    seen = 'layer { name: "seen" input: "x" identity {} }'
    model = Model.from_text(f'data {{ name: "x" {settings} }} {seen} {HEAD}')
    assert greatest_error(started(model, data), data, ["seen"]) < 1e-6
    assert session().get_inputs()[0].shape == ["batch", 2, 5, 6]


def test_a_stages_checkpoint_has_that_stages_outputs_and_preprocessing():
    fit(DBM.replace("binarise: SAMPLE", "binarise: THRESHOLD"))
    for file, layer in [("stage-h1.h5", "h1"), ("stage-machine.h5", "machine"), ("", "logits")]:
        summary = export(Path("run", file), OUT)
        assert (list(summary["inputs"]), list(summary["outputs"])) == (["x"], [layer])
        assert "--layer" in summary["note"]
        assert bool(kinds()["Less"]) == (layer == "h1")
        assert greatest_error(Path("run", file), stored()) < 1e-5


def test_the_summary_and_the_names():
    fit(MLP)
    summary = export(Path("run"), OUT, ["loss", "hidden", "drop", "hidden"])
    assert json.loads(json.dumps(summary)) == {
        "out": "out.onnx",
        "bytes": OUT.stat().st_size,
        "opset": 17,
        "inputs": {"x": ["batch", 12], "y": ["batch"]},
        "outputs": {"loss": ["batch"], "hidden": ["batch", 9], "drop": ["batch", 9]},
    }
    assert [x.type for x in session().get_inputs()] == ["tensor(float)", "tensor(int64)"]
    found = {x.name: onnx.numpy_helper.to_array(x) for x in onnx.load(OUT).graph.initializer}
    for name, weight in Checkpoint("run").parameters().items():
        np.testing.assert_array_equal(found[f"params/{name}"], weight)


def test_the_checkpoint_is_all_that_it_needs_and_reruns_give_the_same_bytes():
    fit(MLP, settings={"data.x.standardise": True})
    export(Path("run"), OUT)
    for path in Path().glob("*.npy"):
        path.unlink()
    export(Path("run"), Path("again.onnx"))
    assert Path("again.onnx").read_bytes() == OUT.read_bytes()


def test_a_trained_convnet_has_no_transposes():
    fit(CONVNET)
    assert greatest_error("run", stored()) < 1e-5
    assert (kinds()["Conv"], kinds()["Transpose"]) == (3, 0)


def test_class_names_are_in_the_metadata():
    labels = np.array(["chat", "émeu", "ours"])[np.load("y.npy")]
    model_of(MLP).set_data("y", labels).set_data("y", labels[:7], "test").fit("run", quiet=True)
    export(Path("run"), OUT, ["logits", "loss"])
    found = {k: json.loads(x) for k, x in session().get_modelmeta().custom_metadata_map.items()}
    assert found == dict.fromkeys(["y/class_names", "logits/class_names"], sorted(set(labels)))


def test_sequences_are_the_numbers_of_their_letters():
    data = {"dna": np.random.default_rng(0).integers(5, size=(ROWS, 6))}
    model = Model.from_text("""data { name: "dna" alphabet: DNA }
        layer { name: "h" input: "dna" rbm { units: 4 } } solver { steps: 0 batch_size: 4 }""")
    assert greatest_error(started(model, data), data, ["h", "h.free_energy"]) < 1e-5
    assert session().get_modelmeta().custom_metadata_map == {"dna/alphabet": "-ACGT"}


def test_float64_convolutions_are_refused_and_the_remedy_works():
    fit(CONVNET, "double", settings={"precision": "FLOAT64"})
    with pytest.raises(InputError, match=r'"a": onnxruntime has no Conv in float64.*FLOAT32'):
        export(Path("double"), OUT)
    fit(CONVNET, settings={"precision": "FLOAT32", "solver.steps": 0}, weights="double")
    assert greatest_error("run", stored()) < 1e-5


def test_in_float64_a_maximum_pools_but_an_average_does_not():
    maximum, average = [case for case in CASES if case.settings.endswith("kernel: 2 }")][1:3]
    assert greatest_error(*layer_case(maximum, "FLOAT64"), ["it"]) == 0
    with pytest.raises(InputError, match='"it": onnxruntime has no AveragePool in float64'):
        export(layer_case(average, "FLOAT64")[0], OUT, ["it"])


@pytest.mark.parametrize(
    ("out", "layers", "message"),
    [
        ("out.onnx", ["logit"], 'no layer "logit". Did you mean "logits"'),
        ("out.onnx", ["x"], '"x" is data'),
        ("nowhere/out.onnx", [], "the folder nowhere does not exist"),
        ("folder.onnx", [], "folder.onnx is a folder"),
        ("link.onnx", [], "is one of the inputs"),
        ("model.txt", [], "end the output's name with one of .onnx"),
    ],
)
def test_bad_requests(out, layers, message):
    fit(MLP)
    Path("folder.onnx").mkdir()
    Path("link.onnx").hardlink_to("run/last.h5")
    with pytest.raises(InputError, match=message):
        export(Path("run"), Path(out), layers)
    assert not OUT.exists()


def test_a_model_too_large_is_refused(monkeypatch):
    fit(MLP)
    monkeypatch.setattr(exporter, "MOST_BYTES", export(Path("run"), OUT)["bytes"] - 1)
    with pytest.raises(InputError, match=r'"hidden": it has the most weights.*2G.*--layer'):
        export(Path("run"), OUT)
    monkeypatch.delattr(Saved, "read")  # the exporter refuses before it asks for any weights
    with pytest.raises(InputError, match=r'"hidden": it has the most weights.*2G.*--layer'):
        exporter.export(Saved(Path("run")), OUT)


def test_without_the_package(monkeypatch):
    fit(MLP)
    monkeypatch.setitem(sys.modules, "onnx", None)
    with pytest.raises(InputError, match=re.escape('pip install "mininet-dl[onnx]"')):
        export(Path("run"), OUT)


def test_a_failed_write_leaves_the_old_file(monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    fit(MLP)
    OUT.write_text("old")
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(RunError, match="No space left"):
        export(Path("run"), OUT)
    assert (OUT.read_text(), list(Path().glob(".*partial"))) == ("old", [])
