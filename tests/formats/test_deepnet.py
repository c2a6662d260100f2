"""deepnet's files beyond the golden cases, against its rules in plain NumPy."""

import gzip
import re
from pathlib import Path

import numpy as np
import pytest
from helpers import ROOT, checked, metrics, sigmoid

from mininet import Checkpoint, InputError, Model, convert, predict, train
from mininet.formats.deepnet.graph import opened

FILES = ("model.pbtxt", "train.pbtxt", "eval.pbtxt")
DRAW = np.random.default_rng(0)
X, T = DRAW.random((12, 16)).astype("f4"), DRAW.random((12, 3)).astype("f4")
COUNTS = DRAW.poisson(1, (12, 16)).astype("f4")


def start(name, *shape):
    """A parameter that starts from a file of that name."""
    np.save(f"{name}.npy", np.random.default_rng(list(name.encode())).normal(size=shape) / 3)
    kind = "weight" if len(shape) == 2 else "bias"
    return f'param {{ name: "{kind}" initialization: PRETRAINED pretrained_model: "{name}.npy" }}'


def layer(name, units, more=""):
    size = f"dimensions: 1 numlabels: {units}" if "SOFTMAX" in more else f"dimensions: {units}"
    return f'layer {{ name: "{name}" {size} {start(name, units)} {more} }}\n'


def edge(first, second, shape, more=""):
    weight = start(f"{first}-{second}", *shape)
    return f'edge {{ node1: "{first}" node2: "{second}" {weight} {more} }}\n'


def given(data, role="input"):
    return f'is_{role}: true data_field {{ train: "{data}" test: "{data}" }}'


def hyper(settings):
    return f"hyperparams {{ {settings} }}\n"


def written(kind, body, steps=6, optimizer="GRADIENT_DESCENT", operation=""):
    entries = ""
    for name, rows in {"x": X, "t": T, "counts": COUNTS}.items():
        np.save(f"data-{name}.npy", rows)
        sizes = f"size: 12 dimensions: {rows.shape[1]}"
        entries += f'data {{ name: "{name}" file_pattern: "data-{name}*.npy" {sizes} }}\n'
    Path("data.pbtxt").write_text(f'name: "d" gpu_memory: "1M" main_memory: "1M"\n{entries}')
    Path("model.pbtxt").write_text(f'name: "m" model_type: {kind}\n{body}')
    Path("eval.pbtxt").write_text("stopcondition { all_processed: true }")
    Path("train.pbtxt").write_text(
        f"optimizer: {optimizer} stopcondition {{ steps: {steps} }} batchsize: 4 eval_after: 3 "
        f'data_proto: "data.pbtxt" checkpoint_after: 100 checkpoint_directory: "out" {operation}'
    )


def fitted(device="cpu", files=FILES, name="m"):
    """By deepnet's names, from the checkpoint in deepnet's form."""
    Model(*files).fit("run", device=device, quiet=True)
    model = opened("Model", Path(f"out/{name}_LAST")).message
    owners = [(x.name, x) for x in model.layer] + [(f"{x.node1}-{x.node2}", x) for x in model.edge]
    params = ((name, x) for name, owner in owners for x in owner.param if x.mat)
    return {name: np.frombuffer(x.mat, "<f4").reshape(x.dimensions).squeeze() for name, x in params}


def starts(*names):
    return {name: np.load(f"{name}.npy") for name in names}


def batch(rows, step):
    return rows[step % 3 * 4 :][:4].astype(float)


def assert_close(found, wanted):
    for name, array in wanted.items():
        np.testing.assert_allclose(found[name], array, atol=1e-5, err_msg=name)


pytestmark = pytest.mark.usefixtures("work")


def test_each_part_learns_by_its_own_hyperparameters(device):
    own = "base_epsilon: 0.3 epsilon_decay: NONE initial_momentum: 0.2 final_momentum: 0.2"
    limits = (
        "apply_weight_norm: true weight_norm: 0.5 apply_l2_decay: false start_learning_after: 2"
    )
    written(
        "FEED_FORWARD_NET",
        hyper("""base_epsilon: 0.1 epsilon_decay: INVERSE_T epsilon_decay_half_life: 4
            final_momentum: 0.8 momentum_change_steps: 3 apply_l2_decay: true l2_decay: 0.1
            activation: TANH""")
        + layer("x", 16, given("x"))
        + layer("a b", 5, hyper(own))
        + layer("y", 3, given("t", "output") + hyper("activation: LINEAR"))
        + edge("x", "a b", (16, 5), hyper(limits))
        + edge("a b", "y", (5, 3), "up_factor: 2")
        + edge("x", "y", (16, 3), hyper(own)),
    )
    p = starts("a b", "y", "x-a b", "a b-y", "x-y")
    speeds = dict.fromkeys(p, 0)
    for step in range(6):
        x = batch(X, step)
        h = np.tanh(x @ p["x-a b"] + p["a b"])
        error = (2 * h @ p["a b-y"] + x @ p["x-y"] + p["y"] - batch(T, step)) / 4
        back = error @ p["a b-y"].T * (1 - h * h)  # without the factor, but with the true slope
        found = {"y": error.sum(0), "a b": back.sum(0), "x-a b": x.T @ back}
        found |= {name: x.T @ error + 0.1 * p[name] for name, x in [("a b-y", h), ("x-y", x)]}
        for name, gradient in found.items():
            usual = 0.1 / (1 + step / 4), 0.8 - 0.8 * np.exp(-step / 3)
            rate, momentum = (0.3, 0.2) if name in ("a b", "x-y") else usual
            speeds[name] = momentum * speeds[name] + gradient
            p[name] -= rate * speeds[name] * (name != "x-a b" or step >= 2)
        p["x-a b"] *= np.minimum(1, 0.5 / np.linalg.norm(p["x-a b"], axis=0))
    assert_close(fitted(device), p)
    assert Checkpoint("run").predict("a b", device=device).shape == (12, 5)


def test_a_convolution_pools_before_its_bias_and_evaluation_scales_for_dropout(device):
    window = "size: 2 stride: 1 padding: 1 num_filters: 2 num_colors: 1"
    pool = "max_pool: true pool_size: 3 pool_stride: 2"
    conv = edge("x", "h", (2, 4)).replace(
        "PRETRAINED", f"PRETRAINED conv: true conv_params {{ {window} {pool} }}"
    )
    written(
        "FEED_FORWARD_NET",
        hyper("activation: RECTIFIED_LINEAR dropout: true")
        + layer("x", 16, given("x") + hyper("dropout_prob: 0.2"))
        + layer("h", 8)
        + layer(
            "y",
            3,
            given("t", "output") + hyper("activation: LOGISTIC") + "loss_function: CROSS_ENTROPY",
        )
        + conv
        + edge("h", "y", (8, 3)),
    )
    p, before = fitted(device), starts("x-h", "y")
    assert all(abs(p[name] - x).max() > 1e-4 for name, x in before.items())
    padded = np.pad(0.8 * X.reshape(12, 4, 4), [(0, 0), (1, 1), (1, 1)])
    windows = np.lib.stride_tricks.sliding_window_view
    maps = np.einsum("nhwij,fij->nfhw", windows(padded, (2, 2), (1, 2)), p["x-h"].reshape(2, 2, 2))
    pooled = windows(maps, (3, 3), (2, 3))[:, :, ::2, ::2].max((4, 5)).reshape(12, 8)
    h = np.maximum(pooled + p["h"], 0) / 2
    y = sigmoid(h @ p["h-y"] + p["y"]) / 2
    saved = Checkpoint("run")
    assert_close({name: saved.predict(name, device=device) for name in "hy"}, {"h": h, "y": y})
    wanted = -(T * np.log(y) + (1 - T) * np.log(1 - y)).sum(1).mean()
    assert metrics("run")[-1]["metrics"]["y-loss"] == pytest.approx(wanted, rel=1e-5)


def test_response_normalisation_adds_up_a_square_within_each_map():
    window = "size: 1 stride: 1 num_filters: 2 num_colors: 1"
    norm = "rnorm: true norm_size: 3 add_scale: 2 pow_scale: 0.5"
    settings = f"PRETRAINED conv: true conv_params {{ {window} {norm} }}"
    body = layer("x", 16, given("x")) + layer("h", 32)
    written("FEED_FORWARD_NET", body + edge("x", "h", (2, 1)).replace("PRETRAINED", settings))
    Model("model.pbtxt").export("net.h5")
    maps = X.reshape(12, 1, 4, 4) * np.load("x-h.npy")[..., None]
    squares = np.pad(maps**2, [(0, 0), (0, 0), (1, 1), (1, 1)])
    near = np.lib.stride_tricks.sliding_window_view(squares, (3, 3), (2, 3)).sum((4, 5))
    wanted = (maps / np.sqrt(1 + 2 * near)).reshape(12, 32) + np.load("h.npy")
    found = Checkpoint("net.h5").predict("h", {"x": X}, device="cpu")
    np.testing.assert_allclose(found, wanted, atol=1e-5)


def test_an_output_takes_no_gradient_from_the_layers_after_it():
    first = (
        layer("x", 16, given("x")) + layer("y", 3, given("t", "output")) + edge("x", "y", (16, 3))
    )
    written("FEED_FORWARD_NET", first)
    wanted = fitted()
    written(
        "FEED_FORWARD_NET", first + layer("z", 3, given("t", "output")) + edge("y", "z", (3, 3))
    )
    assert_close(fitted(), wanted)


def test_a_softmax_with_a_squared_loss_sends_back_its_error_alone():
    output = given("t", "output") + hyper("activation: SOFTMAX base_epsilon: 1")
    written(
        "FEED_FORWARD_NET",
        layer("x", 16, given("x")) + layer("y", 3, output) + edge("x", "y", (16, 3)),
        1,
    )
    p = starts("y", "x-y")
    y = np.exp(X[:4] @ p["x-y"] + p["y"])
    error = y / y.sum(1, keepdims=True) - T[:4]
    assert_close(fitted(), {"y": p["y"] - error.mean(0)})
    assert metrics("run")[0]["metrics"]["y-loss"] == pytest.approx((error**2).sum() / 8, rel=1e-5)


@pytest.mark.parametrize("optimizer", ["CD", "PCD"])
def test_a_machine_takes_its_turns_in_order(optimizer, device):
    """Linear units are never sampled, so no seed matters."""
    orders = {"positive": ["b", "a"], "negative": ["a", "v", "t", "b"]}
    written(
        "DBM",
        hyper("base_epsilon: 0.01 mf_steps: 2 start_step_up_cd_after: 1 step_up_cd_after: 3")
        + "".join(f'{phase}_phase_order: "{x}"\n' for phase, names in orders.items() for x in names)
        + layer("v", 16, given("x"))
        + layer("t", 3, given("t") + hyper("base_epsilon: 0.02"))
        + layer("a", 5)
        + layer("b", 4)
        + edge("v", "a", (16, 5), "directed: false up_factor: 0.5 down_factor: 0.25")
        + edge("b", "a", (4, 5), "directed: false up_factor: 0.25")
        + edge("t", "b", (3, 4), "directed: false down_factor: 0.5 " + hyper("base_epsilon: 0.03")),
        optimizer=optimizer,
    )
    p = starts("v", "t", "a", "b", "v-a", "b-a", "t-b")
    factors = {"v-a": (0.5, 0.25), "b-a": (0.25, 1), "t-b": (1, 0.5)}

    def mean(name, states):
        up = (states[e[0]] @ p[e] * factors[e][0] for e in factors if e[2] == name)
        down = (states[e[2]] @ p[e].T * factors[e][1] for e in factors if e[0] == name)
        return p[name] + sum(up) + sum(down)

    for step in range(6):
        data = {
            "v": batch(X, step),
            "t": batch(T, step),
            "a": np.zeros((4, 5)),
            "b": np.zeros((4, 4)),
        }
        for name in orders["positive"] * 2:
            data[name] = mean(name, data)
        if optimizer == "CD" or not step:
            chains = data | {x: mean(x, data) for x in "vt" if optimizer == "PCD"}
        for name in orders["negative"] * (1 + (step > 1) * (1 + (step - 1) // 3)):
            chains[name] = mean(name, chains)
        for name in p:
            first, second = (
                (x[name[0]].T @ x[name[2]] if "-" in name else x[name].sum(0)) / 4
                for x in (data, chains)
            )
            p[name] += {"t": 0.02, "t-b": 0.03}.get(name, 0.01) * (first - second)
    assert_close(fitted(device), p)


@pytest.mark.parametrize("prior", [0, 7])
def test_word_counts_scale_the_hidden_bias_and_are_divided_out_of_the_statistics(prior, device):
    words = hyper(f"activation: REPLICATED_SOFTMAX normalize_error: true adaptive_prior: {prior}")
    body = layer("v", 16, given("counts") + words) + layer("h", 3)
    written(
        "DBM", body + edge("v", "h", (16, 3), "directed: false up_factor: 0.25"), optimizer="CD"
    )
    p = starts("v", "h", "v-h")
    for step in range(6):
        counts = batch(COUNTS, step)
        shares, words = counts / counts.sum(1, keepdims=True), prior or counts.sum(1, keepdims=True)
        h = words * (shares @ p["v-h"] / 4 + p["h"])
        again = np.exp(h @ p["v-h"].T + p["v"])
        again /= again.sum(1, keepdims=True)
        later = words * (again @ p["v-h"] / 4 + p["h"])
        p["v-h"] += 0.01 * (shares.T @ h - again.T @ later) / 4
        p["v"] += 0.01 * (shares - again).mean(0)
        p["h"] += 0.01 * (h - later).mean(0)
    assert_close(fitted(device), p)


@pytest.mark.parametrize("optimizer", ["CD", "PCD"])
@pytest.mark.parametrize(
    ("visible", "hidden"),
    [
        ("activation: LOGISTIC sample_input: true sample_input_after: 50", "activation: LOGISTIC"),
        ("activation: LOGISTIC", "activation: TANH dropout: true dropout_prob: 0.1"),
        ("activation: LOGISTIC", "activation: RECTIFIED_LINEAR"),
    ],
)
def test_a_sampled_machine_learns_and_resumes_to_the_bit(optimizer, visible, hidden, device):
    body = layer("v", 16, given("x") + hyper(visible)) + layer("h", 9, hyper(hidden))
    body += edge("v", "h", (16, 9), "directed: false") + hyper("base_epsilon: 0.05")
    written("DBM", body, 600, optimizer, "randomize: true eval_after: 300")
    np.save("data-x.npy", np.repeat(X[:2] > 0.5, 6, axis=0))
    wanted = fitted(device)
    assert metrics("run")[-1]["metrics"]["v.reconstruction_error"] < 1  # the mean row's is about 2
    Model(*FILES).fit("twice", device=device, quiet=True, stop_after=300)
    Model(*FILES).fit("twice", device=device, quiet=True, resume=True)
    np.testing.assert_array_equal(Checkpoint("twice").parameters()["h/weight"].T, wanted["v-h"])
    assert metrics("twice") == metrics("run")


RBM = hyper("activation: LOGISTIC")


def pretrained(kind, source, more=""):
    return (
        f'param {{ name: "{kind}" initialization: PRETRAINED pretrained_model: {source} {more} }}'
    )


def test_a_chain_of_runs_finds_what_the_earlier_ones_wrote():
    first = (
        RBM
        + layer("v", 16, given("x"))
        + layer("h", 5)
        + edge("v", "h", (16, 5), "directed: false")
    )
    written("DBM", first, optimizer="CD")
    rbm = fitted()
    Path("out/m_LAST").rename("out/first_LAST")

    source = '"first_LAST"'
    written(
        "DBN",
        f"""{RBM} prefix: "out"
        layer {{ name: "v" dimensions: 16 {given("x")} {pretrained("bias_generative", source)} }}
        layer {{ name: "h" dimensions: 5 {pretrained("bias", source)}
                param {{ name: "bias_generative" }} }}
        layer {{ name: "top" dimensions: 3 param {{ name: "bias" }} }}
        edge {{ node1: "h" node2: "v"
               {pretrained("weight", source, "transpose_pretrained: true")} }}
        edge {{ node1: "h" node2: "top" directed: false
               param {{ name: "weight" constant: 0.1 }} }}""",
        optimizer="CD",
    )
    top = fitted(name="m_rbm")
    assert top.keys() == {"h", "top", "h-top"} and top["h"].any()
    h = sigmoid(X @ rbm["v-h"] + rbm["h"])
    found = Checkpoint("run").predict("top", device="cpu")
    np.testing.assert_allclose(found, sigmoid(h @ top["h-top"] + top["top"]), atol=1e-6)

    np.save("other.npy", np.ones((5, 3)))
    both, renamed = (
        '["out/m_rbm_LAST", "other.npy"]',
        'pretrained_model_node2: "top" mult_factor: 3',
    )
    written(
        "FEED_FORWARD_NET",
        f"""{RBM} layer {{ name: "h" dimensions: 5 {given("h_train")} }}
        layer {{ name: "y" dimensions: 3 {given("t", "output")} param {{ name: "bias" }} }}
        edge {{ node1: "h" node2: "y" {pretrained("weight", both, renamed)} }}""",
        steps=0,
    )
    assert predict.main(["run", "--layer", "h", "--out", "data.pbtxt", "--device", "cpu"]) == 0
    np.testing.assert_allclose(np.load("test/h-00001-of-00001.npy"), h, atol=1e-6)
    assert_close(fitted(), {"h-y": (3 * top["h-top"] + 1) / 2})


def net(more="", **options):
    body = hyper(f"base_epsilon: 0.1 {more}") + layer("x", 16, given("x"))
    written(
        "FEED_FORWARD_NET",
        body + layer("y", 3, given("t", "output")) + edge("x", "y", (16, 3)),
        **options,
    )


@pytest.mark.parametrize("decay", ["INVERSE_T", "EXPONENTIAL"])
def test_deepnets_own_way_to_go_on_keeps_the_schedule(decay):
    l1 = "apply_l1_decay: true apply_l1decay_after: 4"
    net(f"epsilon_decay: {decay} epsilon_decay_half_life: 2 {l1}")
    wanted = fitted()
    Model(*FILES).fit("half", device="cpu", quiet=True, stop_after=3)
    assert_close(fitted(files=["out/m_LAST", "out/m_train_op_LAST", "eval.pbtxt"]), wanted)


def test_a_checkpoint_that_deepnet_wrote_is_never_overwritten(caplog):
    net()
    Path("out").mkdir()
    Path("out/m_LAST").write_bytes(theirs := gzip.compress(b"\n\x01m"))
    fitted(), fitted()
    assert [x.read_bytes() for x in Path("out").glob("m_LAST.*")] == [theirs]
    assert "is kept as m_LAST.1" in caplog.text


def test_an_authors_folder_is_not_made_and_the_run_still_ends_well(work, monkeypatch, caplog):
    net(operation=f'checkpoint_prefix: "{work}/their/home"')
    Path("here").mkdir()
    monkeypatch.chdir("here")
    assert train.main([*(f"../{x}" for x in FILES), "--device", "cpu"]) == 0
    assert "cannot write m_LAST" in caplog.text and not (work / "their").exists()
    remap = ["--remap", f"{work}/their=ours", "--resume"]
    assert train.main([*(f"../{x}" for x in FILES), "--device", "cpu", *remap]) == 0
    assert Path("ours/home/out/m_LAST").exists()


def test_gpu_memory_is_the_cache_alone():
    net()
    np.save("data-x.npy", np.zeros((100_000, 16), "f4"))
    np.save("data-t.npy", np.zeros((100_000, 3), "f4"))
    data = Path("data.pbtxt")
    data.write_text(data.read_text().replace("size: 12", "size: 100000"))
    memory = Model(*FILES).plan(device="cpu", quiet=True).memory
    assert memory["budget"] - (memory["planned"] - memory["cache"]) == 2**20
    assert 2**19 < memory["cache"] <= 2**20
    assert Model(*FILES).set("gpu_memory", "3M").plan(quiet=True).memory["budget"] == 3 * 2**20


def test_size_is_trusted_and_shards_are_joined(caplog):
    net()
    wanted = fitted()
    Path("data-x.npy").unlink()
    np.save("data-x1.npy", X[:5])
    np.save("data-x2.npy", np.concatenate([X[5:], X]))
    np.testing.assert_equal(fitted(), wanted)
    assert len(Checkpoint("run").predict("y", {"x": np.tile(X, (3, 1))}, device="cpu")) == 36
    assert "the rest of the 24 rows are not used" in caplog.text
    model = Model(*FILES).set_data("x", np.tile(X, (3, 1))).set_data("y-target", np.tile(T, (3, 1)))
    assert model._load()[1].training_feed(checked(model).stages[0]).rows == 36


def test_a_checkpoint_keeps_the_models_name_and_opens_again():
    net("stop_dropout_for_last: 2")
    text = Path("model.pbtxt").read_text().replace('name: "m"', 'name: "m0.1"')
    Path("model.pbtxt").write_text(text.replace("is_input", hyper("dropout: true") + "is_input"))
    wanted = fitted(name="m0.1")
    Model("out/m0.1_LAST").export("again.h5")
    np.testing.assert_array_equal(Checkpoint("again.h5").parameters()["y/bias"], wanted["y"])


def test_representations_never_replace_another_data_sets():
    net(), fitted()
    for _ in range(2):
        assert Checkpoint("run").predict_to("reps/a.pbtxt", "y", device="cpu") == 24
    assert len(opened("Dataset", Path("reps/a.pbtxt")).data) == 2
    with pytest.raises(InputError, match="belongs to no entry of reps/b"):
        Checkpoint("run").predict_to("reps/b.pbtxt", "y", device="cpu")


def test_a_deepnet_checkpoint_converts_and_serves_as_weights(monkeypatch, work):
    case = ROOT / "tests/cases/deepnet/dbm_mean_field"
    wanted, rows = np.load(case / "expected.npz"), {"v": case / "test_v.npy"}
    assert convert.main([str(case / "final_LAST"), "--out", "dbm.h5"]) == 0
    assert convert.main([str(case / "final_LAST"), "--out", "dbm.pbtxt"]) == 0
    assert (
        convert.main(["dbm.pbtxt", "--weights", str(case / "start_LAST"), "--out", "again.h5"]) == 0
    )
    for name in ("dbm.h5", "again.h5"):
        found = Checkpoint(name).predict("h2", rows, device="cpu")
        np.testing.assert_allclose(found, wanted["h2.state"], atol=1e-5)
    runtime = pytest.importorskip("onnxruntime")
    layers = ["--layer", "h2", "--layer", "v.reconstruction"]
    assert convert.main([str(case / "final_LAST"), "--out", "dbm.onnx", *layers]) == 0
    found = runtime.InferenceSession("dbm.onnx").run(None, {"v": np.load(rows["v"])})
    assert_close(dict(enumerate(found)), {0: wanted["h2.state"], 1: wanted["v.reconstruction"]})


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("model", "0.1", "0.1 adapt: ADAGRAD", "model.pbtxt:2: `adapt: ADAGRAD` is not supported"),
        ("model", "0.1", "0.1 add_noise: true", "model.pbtxt:2: `add_noise: true` is not"),
        ("model", "0.1", "0.1 activation: SIN", "model.pbtxt:2: `activation: SIN` is not"),
        ("model", "0.1", "0.1 final_momentum: 1", "model.pbtxt:2: final_momentum is 1.0"),
        ("model", "FEED_FORWARD_NET", "SPARSE_CODER", "model.pbtxt:1: `model_type: SPARSE_CODER`"),
        ("model", "FEED_FORWARD_NET", "DBM", "model.pbtxt:5: a DBM's edges have no direction"),
        ("model", "is_output", "loss_function: HINGE_LOSS is_output", ":4: `loss_function: HINGE"),
        ("model", "is_output", "loss_weight: 2 is_output", ":4: `loss_weight: 2.0` is not"),
        ("model", '"weight"', '"weight" local: true', "model.pbtxt:5: `local: true` is not"),
        ("model", 'node2: "y"', 'node2: "z"', 'model.pbtxt:5: there is no layer "z"'),
        ("model", 'train: "t"', 'train: "tt"', ':4: data.pbtxt has no data "tt". Did you mean "t"'),
        ("model", "x-y.npy", "gone_LAST", "model.pbtxt:5: gone_LAST does not exist.*--remap"),
        (
            "model",
            "x-y.npy",
            "y.npy",
            r"model.pbtxt:5: y.npy is \[3\], but the weight is \[16, 3\]",
        ),
        ("model", "0.1", "0.1 normalize: true", "data.pbtxt:2: .* needs a stats_file"),
        ("data", "dimensions: 3", "dimensions: 3 seq: true", "data.pbtxt:3: `seq: true` is not"),
        ("data", "data-t*", "gone*", "data.pbtxt:3: no file matches gone.*--remap"),
        ("data", '"1M"', '"lots"', 'data.pbtxt:1: .*"lots" is not a size'),
        ("train", "GRADIENT_DESCENT", "LBFGS", "train.pbtxt:1: `optimizer: LBFGS` is not"),
        ("train", "batchsize: 4", "batchsize: 5 get_last_piece: true", "`get_last_piece: true`"),
        (
            "train",
            "batchsize: 4",
            "batchsize: 50",
            "train.pbtxt:1: the 12 training rows do not fill",
        ),
    ],
)
def test_refusals_name_the_setting_and_its_line(file, old, new, message):
    net()
    path = Path(f"{file}.pbtxt")
    path.write_text(path.read_text().replace(old, new, 1))
    with pytest.raises(InputError, match=message):
        fitted()
    assert not Path("run").exists()


def test_display_settings_pass_with_a_note_and_defaults_without_one(caplog):
    net("enable_display: true add_noise: false adapt: NO_ADAPT sparsity_target: 0.3")
    fitted()
    (note,) = caplog.messages
    assert re.fullmatch("model.pbtxt:2: these settings are ignored.*: enable_display.", note)


@pytest.mark.parametrize("out", ["model.pbtxt", "data.pbtxt"])
def test_convert_never_writes_over_what_it_read(out, capsys):
    net()
    before = Path(out).read_text()
    assert convert.main([*FILES, "--out", out]) == 2
    assert "is one of the inputs" in capsys.readouterr().err and Path(out).read_text() == before


def test_files_are_told_apart_by_content():
    net()
    wanted = fitted()
    for name, other in zip(FILES, "abc", strict=True):
        Path(name).rename(other)
    np.testing.assert_equal(fitted(files="bac"), wanted)
    with pytest.raises(InputError, match=r"b is a deepnet operation, data.pbtxt is a deepnet data"):
        Model("b", "data.pbtxt")
    with pytest.raises(InputError, match="does not say how to train"):
        Model("a").fit()
