"""Caffe's and Mocha's files beyond the golden cases, against the formulas in plain NumPy."""

import io
import json
import pickle
import re
from pathlib import Path

import h5py
import numpy as np
import pytest
from foreign import blob, write_caffemodel, write_lmdb, write_records
from helpers import metrics, read, sigmoid

from mininet import Checkpoint, InputError, Model, bench, convert, train
from mininet.schema.caffe_pb2 import MESSAGES

DRAW = np.random.default_rng(0)
X, Y = DRAW.normal(size=(12, 4, 3, 2)).astype("f4"), DRAW.integers(3, size=12)
W, B = DRAW.normal(size=(3, 24)) / 4, DRAW.normal(size=3)
DATA = """layer { name: "d" type: "HDF5Data" top: "data" top: "label"
  hdf5_data_param { source: "list.txt" batch_size: 4 } }
"""
INPUT = 'input: "data" input_shape { dim: [4, 4, 3, 2] }\n'
SCORE = """layer { name: "a/score" type: "InnerProduct" bottom: "data" top: "score"
  inner_product_param { num_output: 3 } }
"""
LOSS = 'layer { type: "SoftmaxWithLoss" bottom: "score" bottom: "label" top: "loss" }\n'
SOLVER = 'net: "net.prototxt"\nbase_lr: 0.1\nlr_policy: "fixed"\nmax_iter: 6\n'


@pytest.fixture(autouse=True)
def files(work):
    with h5py.File("rows.h5", "w") as file:
        file.update({"data": X, "label": Y.astype("f4")})
    Path("list.txt").write_text("rows.h5\n")
    write_caffemodel("start.caffemodel", {"a/score": [W, B], "absent": [B]})


def solver(net=DATA + SCORE + LOSS, text=SOLVER):
    Path("net.prototxt").write_text(net)
    Path("solver.prototxt").write_text(text)
    return Model("solver.prototxt")


def fitted(model, device="cpu", weights="start.caffemodel"):
    model.fit("run", device=device, weights=weights, quiet=True)
    return Checkpoint("run").parameters()


def it(kind, settings="", bottoms=("data",), tops=("it",)):
    ends = f"bottom: {json.dumps(bottoms)} top: {json.dumps(tops)}"
    return f'layer {{ name: "it" type: "{kind}" {ends} {settings} }}\n'


def softmax(x):
    return np.exp(x) / np.exp(x).sum(1, keepdims=True)


SLOPES, TWO = np.array([0.1, 0.2, 0.3, 0.4]), ("data", "b")
TWICE = 'layer { name: "b" type: "TanH" bottom: "data" top: "b" }\n'
FORWARD = [
    (it("ReLU", "relu_param { negative_slope: 0.2 }"), [], np.where(X > 0, X, X * 0.2)),
    (it("ELU", "elu_param { alpha: 2 }"), [], np.where(X > 0, X, 2 * np.expm1(X))),
    (it("PReLU"), [SLOPES], np.where(X > 0, X, X * SLOPES[:, None, None])),
    (it("PReLU", "prelu_param { channel_shared: true }"), [0.5], np.where(X > 0, X, X / 2)),
    (it("BNLL"), [], np.logaddexp(0, X)),
    (it("AbsVal"), [], abs(X)),
    (it("Swish", "swish_param { beta: 2 }"), [], X * sigmoid(2 * X)),
    (it("Power", "power_param { power: 2 scale: 3 shift: 1 }"), [], (3 * X + 1) ** 2),
    (it("Exp", "exp_param { base: 2 scale: 0.5 shift: 1 }"), [], 2 ** (X / 2 + 1)),
    (it("Log", "log_param { base: 10 shift: 9 }"), [], np.log10(X + 9)),
    (it("Softmax"), [], softmax(X)),
    (it("Bias"), [SLOPES], X + SLOPES[:, None, None]),
    (it("Scale"), [SLOPES], X * SLOPES[:, None, None]),
    (it("Dropout"), [], X),
    (it("Flatten"), [], X.reshape(12, -1)),
    (it("Reshape", "reshape_param { shape { dim: [0, 0, -1] } }"), [], X.reshape(12, 4, 6)),
    (it("ArgMax"), [], X.reshape(12, -1).argmax(1)),
    (it("ArgMax", "argmax_param { axis: 1 }"), [], X.argmax(1)),
    (it("Slice", tops=("first", "it")), [], X[:, 2:]),
    (
        it("Slice", "slice_param { axis: 2 slice_point: [1, 2] }", tops=("a", "it", "c")),
        [],
        X[:, :, 1:2],
    ),
    (TWICE + it("Concat", "concat_param { axis: 2 }", TWO), [], np.concatenate([X, np.tanh(X)], 2)),
    (TWICE + it("Eltwise", "eltwise_param { coeff: [1, -2] }", TWO), [], X - 2 * np.tanh(X)),
    (TWICE + it("Eltwise", "eltwise_param { operation: PROD }", TWO), [], X * np.tanh(X)),
    (TWICE + it("Eltwise", "eltwise_param { operation: MAX }", TWO), [], np.maximum(X, np.tanh(X))),
    (
        it("Pooling", "pooling_param { kernel_h: 2 kernel_w: 1 }"),  # its stride is 1
        [],
        np.maximum(X[:, :, :2], X[:, :, 1:]),
    ),
    (
        it("InnerProduct", "inner_product_param { num_output: 3 transpose: true }"),
        [W.T, B],
        X.reshape(12, -1) @ W.T + B,
    ),
    (
        it(
            "Deconvolution", "convolution_param { num_output: 4 group: 4 kernel_size: 2 stride: 2 }"
        ),
        [np.ones((4, 1, 2, 2)), SLOPES],
        X.repeat(2, 2).repeat(2, 3) + SLOPES[:, None, None],
    ),
    (
        it("BatchNorm", "batch_norm_param { eps: 0.5 }"),
        [SLOPES * 3, SLOPES * 6, [3]],
        (X - SLOPES[:, None, None]) / np.sqrt(2 * SLOPES + 0.5)[:, None, None],
    ),
    (it("BatchNorm", "batch_norm_param { eps: 4 }"), [SLOPES, SLOPES, [0]], X / 2),
]


@pytest.mark.parametrize(
    ("layers", "blobs", "wanted"),
    FORWARD,
    ids=[re.findall('type: "(\\w+)', x[0])[-1] for x in FORWARD],
)
def test_a_deploy_net_and_its_weights_become_a_checkpoint(layers, blobs, wanted, device):
    Path("deploy.prototxt").write_text(INPUT + layers)
    write_caffemodel("it.caffemodel", {"it": blobs}, ["it"] * ("transpose" in layers))
    assert (
        convert.main(["deploy.prototxt", *["it.caffemodel"] * bool(blobs), "--out", "it.h5"]) == 0
    )
    found = Checkpoint("it.h5").predict("it", {"data": X}, device=device)
    np.testing.assert_allclose(found, wanted, rtol=1e-5, atol=1e-5)


def descended(update, rate, ignored=None, divisor=None):
    """Six steps. `update` is given (r, g, state) and changes the state."""
    w, states = [W.copy(), B.copy()], [{"h": 0}, {"h": 0}]
    for step in range(6):
        x, y = (each[step % 3 * 4 :][:4] for each in (X.reshape(12, -1), Y))
        kept = (y != ignored)[:, None]
        error = (softmax(x @ w[0].T + w[1]) - np.eye(3)[y]) * kept / (divisor or max(kept.sum(), 1))
        for own, gradient, state in zip(w, [error.T @ x, error.sum(0)], states, strict=True):
            own -= update(rate(step), gradient, state, own)
    return w


def sgd(rate, gradient, state, _, momentum=0.0):
    state["h"] = momentum * state["h"] + rate * gradient
    return state["h"]


def adagrad(rate, gradient, state, w):
    gradient = gradient + 0.02 * np.sign(w)
    state["h"] = state["h"] + gradient**2
    return rate * gradient / (np.sqrt(state["h"]) + 0.01)


@pytest.mark.parametrize(
    ("settings", "update", "rate"),
    [
        (
            'lr_policy: "multistep" gamma: 0.5 stepvalue: [2, 5] momentum: 0.9',
            lambda *given: sgd(*given, momentum=0.9),
            lambda i: 0.1 * 0.5 ** ((i >= 2) + (i >= 5)),
        ),
        (
            'lr_policy: "sigmoid" gamma: -0.7 stepsize: 3',
            sgd,
            lambda i: 0.1 * sigmoid(-0.7 * (i - 3)),
        ),
        ('lr_policy: "poly" gamma: 3', sgd, lambda i: 0.1),
        (
            'lr_policy: "fixed" type: "AdaGrad" delta: 0.01 '
            'regularization_type: "L1" weight_decay: 0.02',
            adagrad,
            lambda i: 0.1,
        ),
    ],
)
def test_solvers_and_policies(settings, update, rate, device):
    found = fitted(solver(text=SOLVER.replace('lr_policy: "fixed"', settings)), device)
    for own, wanted in zip(("weight", "bias"), descended(update, rate), strict=True):
        np.testing.assert_allclose(found[f"a_score/{own}"], wanted, atol=1e-5)


@pytest.mark.parametrize(
    ("settings", "divisor"),
    [("", None), ("normalize: false", 4), ("normalization: FULL", 4), ("normalization: NONE", 1)],
)
def test_an_ignored_label_under_each_normalisation(settings, divisor):
    loss = LOSS.replace("}", f"loss_param {{ ignore_label: 1 {settings} }} }}")
    wanted, _ = descended(sgd, lambda _: 0.1, 1, divisor)
    np.testing.assert_allclose(
        fitted(solver(DATA + SCORE + loss))["a_score/weight"], wanted, atol=1e-5
    )


def test_batch_norm_adds_up_each_batch_of_a_step(device):
    norm = it("BatchNorm", "batch_norm_param { moving_average_fraction: 0.5 }", tops=("data",))
    found = fitted(solver(DATA + norm + SCORE + LOSS, SOLVER + "iter_size: 2"), device)
    sums = np.zeros((3, 4))
    for x in np.tile(X, (4, 1, 1, 1)).reshape(12, 4, 4, 3, 2):
        sums = sums / 2 + [x.mean((0, 2, 3)), x.var((0, 2, 3), ddof=1), np.ones(4)]
    np.testing.assert_allclose(found["it/count"], sums[2, :1], rtol=1e-5)
    np.testing.assert_allclose(
        [found["it/mean"], found["it/variance"]], sums[:2] / sums[2], atol=1e-5
    )


def test_what_is_held_back_does_not_learn():
    first = it("Scale", "param { lr_mult: 0 } scale_param { bias_term: true }", tops=("data",))
    norm = it("BatchNorm", "batch_norm_param { use_global_stats: true }", tops=("data",))
    norm = norm.replace('"it"', '"norm"', 1)
    write_caffemodel("start.caffemodel", {"a/score": [W, B], "norm": [SLOPES, SLOPES, [1]]})
    found = fitted(solver(DATA + first + norm + SCORE + LOSS))
    assert (found["it/weight"] == 1).all() and found["it/bias"].any()
    np.testing.assert_array_equal(found["norm/mean"], SLOPES.astype("f4"))
    held = SCORE.replace("top:", "propagate_down: false top:")
    assert not fitted(solver(DATA + first + held + LOSS))["it/bias"].any()


def test_a_decoder_shares_its_encoders_weight_transposed():
    decode = it(
        "InnerProduct",
        'param { name: "w" } inner_product_param { num_output: 24 transpose: true }',
        ["score"],
    )
    loss = 'layer { type: "EuclideanLoss" bottom: ["it", "data"] top: "loss" }'
    net = DATA + SCORE.replace("top:", 'param { name: "w" } top:') + decode + loss
    with h5py.File("snapshot.h5", "w") as file:  # which has only the blobs that a layer owns
        file.update({"data/a/score/0": W, "data/a/score/1": B, "data/it/1": np.ones(24)})
    for weights, bias in [("start.caffemodel", 0), ("snapshot.h5", 1)]:
        solver(net).export("tied.h5", weights=weights)
        found = Checkpoint("tied.h5").predict("it", {"data": X}, device="cpu")
        np.testing.assert_allclose(found, (X.reshape(12, -1) @ W.T + B) @ W + bias, atol=1e-5)


def test_the_net_says_whether_a_snapshots_weight_is_transposed():
    with h5py.File("snapshot.h5", "w") as file:
        file.update({"data/a/score/0": W.T, "data/a/score/1": B})
    wanted = fitted(solver())
    model = solver(DATA + SCORE.replace("3 }", "3 transpose: true }") + LOSS)
    np.testing.assert_equal(fitted(model, weights="snapshot.h5"), wanted)


@pytest.mark.parametrize(
    ("filler", "mean", "deviation"),
    [
        ("", 0, 0),
        ("value: 2", 2, 0),
        ('type: "positive_unitball"', 1 / 24, 1 / 24 / 3**0.5),
        ('type: "uniform" min: 1 max: 4', 2.5, 3 / 12**0.5),
        ('type: "gaussian" mean: 3 std: 2', 3, 2),
        ('type: "gaussian" sparse: 100', 0, 0.5),
        ('type: "xavier" std: 9', 0, 24**-0.5),
        ('type: "xavier" variance_norm: FAN_OUT', 0, 400**-0.5),
        ('type: "msra" variance_norm: AVERAGE', 0, (2 / 212) ** 0.5),
    ],
)
def test_fillers(filler, mean, deviation):
    wide = it(
        "InnerProduct", f"inner_product_param {{ num_output: 400 weight_filler {{ {filler} }} }}"
    )
    Path("net.prototxt").write_text(INPUT + wide)
    Model("net.prototxt").export("start.h5")
    weight = Checkpoint("start.h5").parameters()["it/weight"]
    assert abs(weight.mean() - mean) <= deviation / 25
    assert weight.std() == pytest.approx(deviation, rel=0.05)


def test_a_bilinear_deconvolution_interpolates():
    sizes = "num_output: 4 group: 4 kernel_size: 4 stride: 2 pad: 1 bias_term: false"
    up = it(
        "Deconvolution", f'convolution_param {{ {sizes} weight_filler {{ type: "bilinear" }} }}'
    )
    Path("net.prototxt").write_text(INPUT + up)
    Model("net.prototxt").export("up.h5")
    ramp = np.broadcast_to(np.arange(3.0)[:, None], (1, 4, 3, 2))
    found = Checkpoint("up.h5").predict("it", {"data": ramp}, device="cpu")
    np.testing.assert_allclose(found[0, 0, 1:-1, 1], [0.25, 0.75, 1.25, 1.75])


def test_a_layer_that_gets_no_gradient_still_decays():
    first, held = it("Scale", tops=("data",)), SCORE.replace("top:", "propagate_down: false top:")
    found = fitted(solver(DATA + first + held + LOSS, SOLVER + "weight_decay: 1"))
    np.testing.assert_allclose(found["it/weight"], 0.9**6, rtol=1e-5)


def test_a_layer_with_the_name_of_a_top_gets_its_weights():
    write_caffemodel("clash.caffemodel", {"label": [W, B]})
    wanted = fitted(solver())["a_score/weight"]
    model = solver(DATA + SCORE.replace("a/score", "label") + LOSS)
    np.testing.assert_equal(fitted(model, weights="clash.caffemodel")["label-2/weight"], wanted)


def test_names_that_a_converted_model_cannot_tell_apart_are_refused():
    write_caffemodel("clash.caffemodel", {"a/score": [W, B], "a.score": [W, B]})
    solver().export("ours.pbtxt")
    with pytest.raises(InputError, match='would both be "a_score"'):
        fitted(Model("ours.pbtxt"), weights="clash.caffemodel")


def test_any_label_but_zero_makes_a_pair_alike():
    loss = it("ContrastiveLoss", "contrastive_loss_param { margin: 3 }", ("data", "b", "label"))
    solver(DATA + TWICE + loss).export("pairs.h5")
    apart = np.linalg.norm((X - np.tanh(X)).reshape(12, -1), axis=1)
    found = Checkpoint("pairs.h5").predict("it", split="train", device="cpu")
    np.testing.assert_allclose(
        found, np.where(Y, apart, np.maximum(3 - apart, 0)) ** 2 / 2, atol=1e-5
    )


def test_convert_never_writes_over_listed_data():
    with pytest.raises(InputError, match=r"rows.h5 is one of the inputs"):
        solver().export("rows.h5")


def in_phase(layer, rule):
    return layer.replace("type:", f"{rule} type:")


def test_phases_stages_and_levels_choose_the_layers(caplog):
    for name, rows in [("one", slice(4)), ("two", slice(4, 9))]:
        with h5py.File(f"{name}.h5", "w") as file:
            file.update({"data": X[rows], "label": Y[rows]})
        Path(f"{name}.txt").write_text(f"{name}.h5")
    net = in_phase(DATA, 'exclude { phase: TEST not_stage: "same" }')
    for name in ("one", "two"):
        net += in_phase(DATA.replace("list", name), f'include {{ phase: TEST stage: "{name}" }}')
    net += in_phase(it("Dropout", tops=("data",)), "include { phase: TRAIN }") + SCORE + LOSS
    for phase, keeps in [("TRAIN", 0.5), ("TEST", 0.9)]:  # no loss reads it
        norm = it("BatchNorm", f"batch_norm_param {{ moving_average_fraction: {keeps} }}")
        net += in_phase(norm.replace('"it"', '"norm"'), f"include {{ phase: {phase} }}")
    net += in_phase(it("Python"), "include { min_level: 1 }")
    tests = "".join(f'test_iter: 1 test_state {{ stage: "{x}" }}' for x in ("one", "same", "two"))
    found = fitted(solver(net, f"{SOLVER} test_interval: 2 {tests}"))
    assert "evaluate --split train" in caplog.text
    for split, rows in [("validation", slice(4)), ("test", slice(4, 9))]:
        lines = [x for x in metrics("run") if x["split"] == split]
        scores = X[rows].reshape(-1, 24) @ found["a_score/weight"].T + found["a_score/bias"]
        assert [x["step"] for x in lines] == [2, 4, 6]
        wanted = -np.log(softmax(scores)[np.arange(len(scores)), Y[rows]]).mean()
        assert lines[-1]["metrics"]["loss"] == pytest.approx(wanted, rel=1e-5)


LMDB = """layer { name: "d" type: "Data" top: "data" top: "label"
  transform_param { scale: 0.5 mean_file: "/their/mean.binaryproto" crop_size: 2 }
  data_param { source: "/their/db" backend: LMDB batch_size: 4 } }
"""


@pytest.mark.parametrize("kind", ["u1", "f4"])
def test_lmdb_with_a_mean_file_and_remapped_paths(kind, capsys):
    images, mean = (abs(X) * 50).astype(kind), DRAW.random((4, 3, 2))
    write_lmdb("db", images, Y)
    Path("mean.binaryproto").write_bytes(blob(mean, old=kind == "u1").SerializeToString())
    solver(LMDB + SCORE + LOSS)
    assert train.main(["solver.prototxt", "--device", "cpu"]) == 2
    assert re.search("net.prototxt:3: /their/db does not.*--remap", capsys.readouterr().err)
    flags = [
        "--remap",
        "/their=.",
        "--remap",
        "/th=x",
        "--out",
        "run",
        "--set",
        "solver.learning_rate=0",
    ]
    assert train.main(["solver.prototxt", "--device", "cpu", *flags]) == 0
    assert "--remap /th has no effect" in capsys.readouterr().err
    saved = Checkpoint("run")
    wanted = ((images - mean) / 2)[:, :, :2]
    np.testing.assert_allclose(
        saved.predict("data", split="train", device="cpu"), wanted, atol=1e-4
    )
    np.testing.assert_array_equal(
        saved.predict("label", split="train", labels=True, device="cpu"), Y
    )


def test_data_rebinds_a_database_that_is_not_there():
    np.save("images.npy", X)
    np.save("labels.npy", Y)
    wanted = fitted(solver())
    net = DATA.replace("HDF5Data", "Data").replace("hdf5_data_param", "data_param") + SCORE + LOSS
    model = solver(net.replace("list.txt", "absent")).set_data("data", "images.npy")
    np.testing.assert_equal(fitted(model.set_data("label", "labels.npy")), wanted)


def test_encoded_images_come_in_blue_green_red_order():
    image = pytest.importorskip("PIL.Image")
    pixels, file = DRAW.integers(256, size=(5, 4, 3), dtype="u1"), io.BytesIO()
    image.fromarray(pixels).save(file, "PNG")
    write_records("db", [MESSAGES["Datum"](data=file.getvalue(), encoded=True).SerializeToString()])
    np.testing.assert_array_equal(read("db").whole()[0], pixels[..., ::-1].transpose(2, 0, 1))


def test_bad_databases_are_refused():
    write_lmdb("uneven", [X[0], X[1, :2]], Y)
    write_records("junk", [b"\xff" * 9])
    write_records("empty", [])
    write_lmdb("cut", np.zeros((300, 3, 20, 20), "u1"), range(300))
    Path("cut/data.mdb").write_bytes(Path("cut/data.mdb").read_bytes()[:100_000])
    Path("level").mkdir()
    for name in ("CURRENT", "MANIFEST-000002"):
        Path("level", name).touch()
    for name, message in {
        "uneven": "record 1 is float32 .* one size",
        "junk": "record 0 is not a valid Caffe Datum",
        "empty": "holds no records",
        "cut": "is cut short",
        "level": "is a LevelDB database",
        "uneven::/labels": 'Did you mean "label"',
    }.items():
        with pytest.raises(InputError, match=message):
            read(name)


def test_caffes_hdf5_snapshots_and_a_solvers_own_weights():
    with h5py.File("snapshot.caffemodel.h5", "w") as file:
        file.update({"data/a/score/0": W, "data/a/score/1": B})
    wanted = fitted(solver())
    np.testing.assert_allclose(
        fitted(solver(), weights="snapshot.caffemodel.h5")["a_score/weight"],
        wanted["a_score/weight"],
    )
    write_caffemodel("other.caffemodel", {"a/score": [W * 0, B]})
    named = solver(text=SOLVER + 'weights: "other.caffemodel, start.caffemodel"')
    np.testing.assert_equal(fitted(named, weights=None), wanted)


def test_a_file_of_weights_that_a_later_one_covers_is_no_mistake():
    write_caffemodel("other.caffemodel", {"a/score": [W * 0, B]})
    net = DATA + it("Scale", tops=("data",)) + SCORE + LOSS
    named = solver(net, SOLVER + 'weights: "other.caffemodel, start.caffemodel"')
    np.testing.assert_equal(fitted(named, weights=None), fitted(solver(net)))


MOCHA = """
data { name: "data" train: "list.txt" } data { name: "label" train: "list.txt" classes: 3 }
layer { name: "conv" input: "data" conv { filters: 5 kernel: [3, 2] bias { constant: 7 } } }
layer { name: "ip" input: "conv" dense { units: 3 } }
layer { name: "loss" input: ["ip", "label"] softmax_loss {} } solver { steps: 0 }
"""


def test_mochas_lists_and_weights(caplog):
    filters, weight = DRAW.normal(size=(5, 4, 3, 2)), DRAW.normal(size=(3, 5))
    with h5py.File("rows.h5", "w") as file:
        file.update({"data": X, "label": Y.astype("f4")[:, None]})
    with h5py.File("mocha.hdf5", "w") as file:
        file.update({"conv___filter": filters, "ip___weight": weight, "ip___bias": B[None]})
    Path("list.txt").write_text("\nrows.h5\n\nrows.h5\n")
    fitted(Model.from_text(MOCHA), weights="mocha.hdf5")
    assert "lacks parameters of conv" in caplog.text
    wanted = (np.einsum("nchw,fchw->nf", X, filters) + 7) @ weight.T + B
    found = Checkpoint("run").predict("ip", split="train", device="cpu")
    np.testing.assert_allclose(found, np.tile(wanted, (2, 1)), atol=1e-4)
    with h5py.File("snapshot-000100.jld", "w", userblock_size=512) as file:
        file["params_all"] = 0
    with pytest.raises(InputError, match=r"is a Mocha snapshot.*___weight"):
        fitted(Model.from_text(MOCHA), weights="snapshot-000100.jld")


@pytest.mark.parametrize(
    ("blobs", "message"),
    [
        ({"a/score": [W]}, 'layer "a/score" has 1 blobs, not 2'),
        ({"a/score": [W.T, B]}, r"has blob 0 as \[24, 3\], not \[3, 24\]"),
        ({"a/score": [W, B * np.nan]}, "NaN or infinity in blob 1"),
        ({"other": [W, B]}, "no layer in common"),
    ],
)
def test_weights_that_do_not_fit_are_refused(blobs, message):
    write_caffemodel("start.caffemodel", blobs)
    with pytest.raises(InputError, match=message):
        fitted(solver())
    assert not Path("run").exists()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("InnerProduct", "Embed", "net.prototxt:3: `type: Embed` is not supported"),
        ("num_output: 3", "num_output: 3 axis: 2", "net.prototxt:4: `axis: 2` is not supported"),
        (
            "num_output: 3",
            "num_output: 3 bias_filler { type: 'gaussian' std: -1 }",
            "3: gaussian is -1",
        ),
        ("inner_product_param", "embed_param", 'net.prototxt:4: "embed_param" is not a field'),
        ('top: "score"', 'top: "score" loss_weight: 2', "net.prototxt:3: `loss_weight` is not"),
        ('top: "score"', 'top: "label"', 'net.prototxt:3: two layers have the top "label"'),
        ('bottom: "data"', 'bottom: "dta"', 'net.prototxt:3: .*Did you mean "data"'),
        ("3 }", '3 weight_filler { type: "other" } }', "net.prototxt:4: `type: other`"),
        ("4 } }", "4 } transform_param { scale: 2 } }", "net.prototxt:2: `scale: 2.0` is not"),
        ('top: "loss"', 'top: "loss" softmax_param { axis: 2 }', "net.prototxt:5: `axis: 2`"),
        ('top: "loss"', 'top: "loss" include {} exclude {}', "net.prototxt:5: .*not both"),
        ('layer { type: "SoftmaxWithLoss"', "layers { type: SOFTMAX_LOSS", "5: .*Use one syntax"),
        ('"fixed"', '"fixd"', 'solver.prototxt:3: lr_policy is "fixd". Did you mean "fixed"'),
        ("max_iter: 6", 'max_iter: 6 type: "AdaGrad" momentum: 0.5', "4: `momentum: 0.5` is not"),
        ('"net.prototxt"', r'"a\net.prototxt" snapshot_format: HDF5', ":1: the backslash"),
        ("max_iter: 6", "max_iter: -6", "solver.prototxt:4: .*range"),
        ("base_lr: 0.1", "base_lr: -1", "solver.prototxt:2: learning_rate is -1"),
        ('"net.prototxt"', '"nt.prototxt"', "solver.prototxt:1: nt.prototxt does not.*--remap"),
    ],
)
def test_refusals_name_the_setting_and_its_line(old, new, message):
    with pytest.raises(InputError, match=message):
        fitted(solver((DATA + SCORE + LOSS).replace(old, new), SOLVER.replace(old, new)))


@pytest.mark.parametrize(
    ("kind", "settings"),
    [
        *((x, "") for x in ("LSTM", "RNN", "Tile", "ReLU6", "Unpooling", "ROIPooling")),
        ("Embed", "embed_param { num_output: 3 }"),
        ("Python", 'python_param { module: "m" }'),
    ],
)
def test_an_unsupported_layer_is_named_as_such(kind, settings):
    message = f'net.prototxt:3: `type: {kind}` is not supported, so layer "it" cannot run. Remove'
    with pytest.raises(InputError, match=message):
        solver(DATA + it(kind, settings))


def test_an_unsupported_old_layer_is_named_as_such():
    with pytest.raises(InputError, match=r"net\.prototxt:2: `type: MVN` is not supported"):
        solver(INPUT + 'layers { type: MVN bottom: "data" top: "x" mvn_param { eps: 1 } }')


@pytest.mark.parametrize(("typed", "meant"), [("Relu", "ReLU"), ("Convolutoin", "Convolution")])
def test_a_misspelt_layer_gets_its_name(typed, meant):
    with pytest.raises(InputError, match=f'Did you mean "{meant}"'):
        solver(DATA + it(typed))


def test_hdf5_weights_that_are_not_there_are_refused():
    def deep(file):
        file.create_group("data/" + "g/" * 1100)

    losses = {
        "never written": lambda file: file.create_dataset("data/a/score/1", B.shape, "f4"),
        "a link to lost.h5": lambda file: file.update(
            {"data/a/score/1": h5py.ExternalLink("lost.h5", "x")}
        ),
        "groups over 1,000 deep": deep,
    }
    for message, lose in losses.items():
        with h5py.File("w.h5", "w") as file:
            file["data/a/score/0"] = W
            lose(file)
        with pytest.raises(InputError, match=f"w.h5.* {message}"):
            fitted(solver(), weights="w.h5")


def test_a_model_with_starting_weights_can_be_pickled():
    model = solver(text=SOLVER + 'weights: "start.caffemodel"')
    np.testing.assert_equal(
        fitted(pickle.loads(pickle.dumps(model)), weights=None), fitted(solver())
    )


def test_a_test_net_that_differs_is_refused():
    other = in_phase(SCORE.replace("3 }", "3 bias_term: false }"), "include { phase: TEST }")
    net = DATA + in_phase(SCORE, "include { phase: TRAIN }") + other + LOSS
    with pytest.raises(InputError, match=r"net.prototxt:5: .* differs .* at net.prototxt:3"):
        solver(net, SOLVER + "test_iter: 1")


def test_settings_without_effect_pass_with_a_note(caplog):
    solver(text=SOLVER + 'solver_mode: CPU snapshot_prefix: "x"')
    assert re.search(
        "solver.prototxt:5: these settings are ignored.*snapshot_prefix, solver_mode", caplog.text
    )


def test_a_net_alone_is_planned_and_timed_but_not_trained(capsys, device):
    Path("net.prototxt").write_text(INPUT + SCORE)
    assert train.main(["net.prototxt", "--dry-run", "--json", "--device", "cuda"]) == 0
    assert json.loads(capsys.readouterr().out)["memory"]["minimum"] > W.size * 4
    assert bench.main(["net.prototxt", "--seconds", "0.01", "--json", "--device", device]) == 0
    (stage,) = json.loads(capsys.readouterr().out)["stages"]
    assert stage["rows"] == 4 and stage["layers"]["a_score"]["weight_gradient_ms"] > 0
    assert train.main(["net.prototxt", "--device", "cpu"]) == 2
    assert "does not say how to train" in capsys.readouterr().err
