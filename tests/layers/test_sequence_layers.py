"""The manual's attention and GRU against PyTorch, and the ops and layers that they need."""

import re

import numpy as np
import pytest
from helpers import ROOT, compiled_run, model_of, relative_error
from layer_cases import torch

from mininet import Checkpoint, InputError, ops
from mininet.extensions.custom import FUNCTIONS

pytestmark = pytest.mark.usefixtures("work")
needs_torch = pytest.mark.skipif(not torch, reason="needs PyTorch, from the oracle extra")
DRAW = np.random.default_rng(0)


@pytest.fixture(autouse=True)
def defined():
    before = dict(FUNCTIONS)
    exec(re.findall("```python\n(.*?)```", (ROOT / "docs/custom.md").read_text(), re.S)[0], {})
    yield
    FUNCTIONS.clear()
    FUNCTIONS.update(before)


def sequence_model(kind, setting, value, length=7, solver=""):
    model = model_of(f"""
        precision: FLOAT64 data {{ name: "tokens" }} data {{ name: "target" }}
        layer {{ name: "words" input: "tokens" embedding {{ count: 11 units: 6 }} }}
        layer {{ name: "norm" input: "words" layer_norm {{}} }}
        layer {{
          name: "mix" input: "norm"
          custom {{ kind: "{kind}" setting {{ name: "{setting}" value: {value} }} }}
        }}
        layer {{ name: "out" input: "mix" dense {{ units: 11 last_axis: true }} }}
        layer {{ name: "loss" input: ["out", "target"] softmax_loss {{ axis: -1 ignore: 0 }} }}
        solver {{ steps: 3 batch_size: 5 learning_rate: 0.5 {solver} }}
    """)
    tokens, target = DRAW.integers(11, size=(2, 5, length))
    return model.set_data("tokens", tokens).set_data("target", target), tokens, target


@needs_torch
@pytest.mark.parametrize("solver", ["", "micro_batch: 2"])
@pytest.mark.parametrize("layer", [("attention", "heads", 2), ("gru", "units", 4)])
def test_training_matches_pytorch(device, layer, solver):
    nn, is_gru = torch.nn, layer[0] == "gru"
    torch.manual_seed(0)
    mix = (
        nn.GRU(6, 4, batch_first=True) if is_gru else nn.MultiheadAttention(6, 2, batch_first=True)
    )
    parts = {"words": nn.Embedding(11, 6), "norm": nn.LayerNorm(6), "mix": mix}
    net = nn.ModuleDict(parts | {"out": nn.Linear(4 if is_gru else 6, 11)}).double()
    model, tokens, target = sequence_model(*layer, solver=solver)
    model.fit("run", device=device, weights=net.state_dict(), quiet=True)

    def scores():
        x = net.norm(net.words(torch.tensor(tokens)))
        return net.out(mix(*[x] * (1 if is_gru else 3))[0])

    descent = torch.optim.SGD(net.parameters(), 0.5)
    for _ in range(3):
        descent.zero_grad()
        nn.functional.cross_entropy(scores().mT, torch.tensor(target), ignore_index=0).backward()
        descent.step()
    saved = Checkpoint("run")
    found = {name.replace("/", "_"): x for name, x in saved.parameters().items()}
    for name, x in net.state_dict().items():
        np.testing.assert_allclose(found[name.replace(".", "_")], x, atol=1e-10)
    made = saved.predict("out", {"tokens": tokens}, device=device)
    assert relative_error(made, scores().detach().numpy()) < 1e-10


@pytest.mark.parametrize("layer", [("attention", "heads", 2), ("gru", "units", 4)])
def test_they_export_to_onnx(layer):
    runtime = pytest.importorskip("onnxruntime")
    model, tokens, _ = sequence_model(*layer)
    model.set("precision", "FLOAT32").fit("run", device="cpu", quiet=True)
    Checkpoint("run").export("out.onnx")
    (found,) = runtime.InferenceSession("out.onnx").run(None, {"tokens": tokens.astype("f4")})
    assert relative_error(found, Checkpoint("run").predict("out", {"tokens": tokens})) < 1e-5


def test_an_unrolled_net_moves_bytes_in_proportion_to_its_length():
    def moved(length):
        run = compiled_run(sequence_model("gru", "units", 4, length)[0])
        launches = run.stages[0].step.passes[0].program.launches
        return sum(x.nbytes for launch in launches for x in launch.outputs)

    assert moved(64) < 4.2 * moved(16)


def test_a_number_that_is_no_word_is_refused_in_training_and_nan_in_prediction():
    model, tokens, _ = sequence_model("gru", "units", 4)
    model.fit("run", quiet=True)
    found = Checkpoint("run").predict("words", {"tokens": [[0, 10, 11, -1, 0.5, 1e30, 3]]})
    assert np.isnan(found[0]).all(1).tolist() == [False, False, True, True, True, True, False]
    tokens[3, 2] = 11
    with pytest.raises(InputError, match=r"needs whole numbers from 0 to 10, but .*row 3"):
        model.set_data("tokens", tokens).fit("run", quiet=True)


def test_an_embedding_reads_letters_as_it_reads_their_numbers():
    def embedded(settings, rows):
        text = f"""data {{ name: "x" {settings} }} solver {{ steps: 0 }}
            layer {{ name: "words" input: "x" embedding {{ count: 5 units: 3 }} }}"""
        model_of(text).set_data("x", rows).export(out := f"{len(settings)}.h5")
        return Checkpoint(out).predict("words", {"x": rows}, device="cpu")

    np.testing.assert_allclose(embedded("alphabet: DNA", ["AC-T"]), embedded("", [[1, 2, 0, 4]]))


@pytest.mark.parametrize(
    ("shapes", "weight"),
    [([(2, 1, 3, 4), (1, 5, 4, 2)], None), ([(3, 4)], (4, 2)), ([(5, 3, 4)], (5, 4, 2))],
)
def test_matmul_broadcasts_as_numpy_does(shapes, weight):
    @ops.layer
    def product(layer, x, y=None):
        return ops.matmul(x, layer.parameter("w", weight) if weight else y)

    data = {name: DRAW.normal(size=(3, *shape)) for name, shape in zip("xy", shapes, strict=False)}
    blocks = "".join(f'data {{ name: "{x}" shape: {list(y.shape[1:])} }}' for x, y in data.items())
    layer = f'layer {{ name: "it" input: {list(data)} custom {{ kind: "product" }} }}'
    model_of(f"{blocks} {layer} precision: FLOAT64 solver {{ steps: 0 }}").export("it.h5")
    saved = Checkpoint("it.h5")
    wanted = data["x"] @ (saved.parameters()["it/w"] if weight else data["y"])
    np.testing.assert_allclose(saved.predict("it", data), wanted, atol=1e-12)


@pytest.mark.parametrize(
    ("function", "message"),
    [
        (lambda layer, x: ops.matmul(layer.parameter("w", (2, 1)), x), "would mix rows"),
        (lambda layer, x: ops.matmul(x, layer.parameter("w", (2, 2))), "cannot multiply"),
        (lambda layer, x: ops.permute(x, (1, 0)), "the rows first"),
        (lambda layer, x: ops.gather(x, x), "cannot be a table"),
        (lambda layer, x: ops.log_softmax(x, 0), "runs over the rows"),
    ],
)
def test_no_op_mixes_rows(function, message):
    FUNCTIONS["wrong"] = function
    text = 'data { name: "x" shape: 3 } layer { name: "it" input: "x" custom { kind: "wrong" } }'
    with pytest.raises(InputError, match=message):
        model_of(text + "solver { steps: 0 }").export("it.h5")
