"""--weights with .safetensors, .npz and .onnx files, and with dicts."""

import json
import pickle
import zipfile
from pathlib import Path

import numpy as np
import pytest
from foreign import write_safetensors
from helpers import DATA, assert_same_bits, fit

from mininet import Checkpoint, InputError, Model, convert, train

NET = f"""{DATA}
layer {{ name: "body_0" input: "x" dense {{ units: 4 }} }}
layer {{ name: "body_1" input: "body_0" batch_norm {{}} }}
layer {{ name: "fc" input: "body_1" dense {{ units: 3 }} }}
layer {{ name: "loss" input: ["fc", "y"] softmax_loss {{}} }} solver {{ steps: 0 }}
"""
SHAPES = {"body.0.weight": (4, 12), "body.0.bias": (4,), "fc.weight": (3, 4), "fc.bias": (3,)}
SHAPES |= {f"body.1.{x}": (4,) for x in ("weight", "bias", "running_mean", "running_var")}
DRAW = np.random.default_rng(0)
STATE = {name: (DRAW.integers(1, 99, shape) / 8).astype("f4") for name, shape in SHAPES.items()}
OURS = {
    "/".join(name.rsplit(".", 1))
    .replace(".", "_")
    .replace("running_", "")
    .replace("var", "variance"): x
    for name, x in STATE.items()
}


@pytest.fixture(autouse=True)
def model_file(work):
    Path("m.pbtxt").write_text(NET)


def started(weights, **options):
    return Checkpoint(fit(NET, weights=weights, **options).checkpoint).parameters()


@pytest.mark.parametrize("kind", ["F64", "F32", "F16", "BF16", "npz", "dict"])
@pytest.mark.parametrize("prefix", ["", "module."])
def test_pytorchs_names_match(kind, prefix, caplog):
    state = {prefix + name: x for name, x in STATE.items()}
    state[f"{prefix}body.1.num_batches_tracked"] = np.array(7)
    if kind == "npz":
        np.savez_compressed(weights := "w.npz", **state)
    elif kind == "dict":
        weights = state
    else:
        write_safetensors(weights := "w.safetensors", state, kind)
    assert_same_bits(started(weights), OURS)
    assert not caplog.text


def test_it_says_what_was_loaded_skipped_lacking_and_unused(capsys):
    state = {name: x for name, x in STATE.items() if "body.1" not in name}
    write_safetensors("w.safetensors", state | {"fc.bias": np.zeros(9), "aux.weight": np.zeros(2)})
    assert train.main(["m.pbtxt", "--weights", "w.safetensors"]) == 2
    assert '"fc.bias" is [9], but layer "fc" needs [3]' in capsys.readouterr().err
    assert convert.main(["m.pbtxt", "w.safetensors", "--skip-layer", "fc", "--out", "m.h5"]) == 0
    said = capsys.readouterr().err
    assert 'into 1 of the 3 layers that have any ("body_0"). Skipped: "fc".' in said
    assert "lacks parameters of body_1" in said and 'left unused: "aux.weight"' in said


@pytest.mark.parametrize("given", [OURS | {"fc/bias": [1]}, STATE | {"fc.bias": [1]}])
def test_a_dict_can_skip_a_layer_of_another_size(given):
    found = started(given, skip_layers=["fc"])
    assert not found["fc/bias"].any() and np.array_equal(found["body_0/bias"], OURS["body_0/bias"])


def test_onnx_weights_are_put_in_our_layout():
    onnx = pytest.importorskip("onnx")
    graph = """g (float[N, 12] x) => (float[N, 3] y) {
        a = MatMul(x, w) b = Sin(a) y = Gemm<transB = 1>(b, v) }"""
    model = onnx.parser.parse_model(f'<ir_version: 9, opset_import: ["" : 17]> {graph}')
    arrays = {"body.0.weight": STATE["body.0.weight"].T, "fc.weight": STATE["fc.weight"]}
    for node, (name, x) in zip(model.graph.node[::2], arrays.items(), strict=True):
        model.graph.initializer.append(onnx.numpy_helper.from_array(x, name))
        node.input[1] = name
    onnx.save(model, "w.onnx")
    found = started("w.onnx")
    assert all(np.array_equal(found[name], OURS[name]) for name in ("body_0/weight", "fc/weight"))


def test_our_own_onnx_export_gives_its_weights():
    pytest.importorskip("onnx")
    Model("m.pbtxt").export("w.onnx", weights=OURS)
    assert_same_bits(started("w.onnx"), OURS)


@pytest.mark.parametrize(
    ("state", "message"),
    [
        ({"other.weight": np.zeros(3)}, 'has "other.weight", but the model has "body_0/weight"'),
        ({"fc.weight": np.zeros((4, 3))}, "Transpose it"),
        ({"fc.bias": np.full(3, np.nan)}, "not all finite"),
        ({"fc.bias": np.zeros(3), "fc_bias": np.ones(3)}, "cannot be told apart"),
    ],
)
def test_refusals(state, message):
    write_safetensors("w.safetensors", state)
    with pytest.raises(InputError, match=message):
        started("w.safetensors")


class Bomb:
    def __reduce__(self):
        return Path("unpickled").touch, ()


def test_nothing_is_unpickled():
    with zipfile.ZipFile("w.pt", "w") as archive:
        archive.writestr("archive/data.pkl", pickle.dumps(Bomb()))
    Path("w.pth").write_bytes(pickle.dumps(Bomb(), 2))
    np.savez("w.npz", **{"fc.bias": np.array([Bomb()] * 3)})
    for name in ("w.pt", "w.pth", "w.npz"):
        with pytest.raises(InputError, match=r"pickle|Python objects"):
            started(name)
    assert not Path("unpickled").exists()


@pytest.mark.parametrize(
    "change",
    [{"data_offsets": [0, 10**12]}, {"data_offsets": [-8, 4]}, {"shape": [10**9]}, {"shape": 3}],
)
def test_a_damaged_header_is_refused(change):
    entry = {"dtype": "F32", "shape": [3], "data_offsets": [0, 12]} | change
    header = json.dumps({"fc.bias": entry}).encode()
    Path("w.safetensors").write_bytes(len(header).to_bytes(8, "little") + header + bytes(12))
    with pytest.raises(InputError, match="cut short or damaged"):
        started("w.safetensors")
