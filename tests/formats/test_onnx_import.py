"""Imported ONNX graphs compute what onnxruntime does."""

import pickle
from pathlib import Path

import numpy as np
import pytest
from helpers import ROOT, relative_error
from layer_cases import torch

from mininet import Checkpoint, InputError, Model, convert, predict, train
from mininet.schema import kind_of

onnx = pytest.importorskip("onnx")
onnxruntime = pytest.importorskip("onnxruntime")
pytestmark = pytest.mark.usefixtures("work")
DRAW = np.random.default_rng(0)
IMAGE, FLAT, LINE = (4, 7, 8), (6,), (4, 9)


def write(body, shape=IMAGE, opset=18, batch="N", outputs=("y",), **constants):
    """Write a graph from ONNX's own text. A tuple stands for a random constant of its shape."""
    sizes = ",".join(map(str, (batch, *shape)))
    graph = f"net (float[{sizes}] x) => ({', '.join(f'float {y}' for y in outputs)}) {{ {body} }}"
    model = onnx.parser.parse_model(f'<ir_version: 9, opset_import: ["" : {opset}]> {graph}')
    for name, x in constants.items():
        array = DRAW.uniform(0.5, 1.5, x) if isinstance(x, tuple) else np.array(x)
        array = array * DRAW.choice([-1, 1], array.shape) if name == "w" else array
        array = array.astype("f4") if array.dtype.kind == "f" else array
        model.graph.initializer.append(onnx.numpy_helper.from_array(array, name))
    for output in model.graph.output:
        output.ClearField("type")
    onnx.save(model, "net.onnx")
    return model


def assert_same(shape, rows=3, model=None, names=("x", "y"), tolerance=1e-5):
    x = DRAW.normal(size=(rows, *shape)).astype("f4") * 3
    (model or Model("net.onnx")).export("net.h5")
    found = Checkpoint("net.h5").predict(names[1], {names[0]: x}, device="cpu")
    (wanted,) = onnxruntime.InferenceSession("net.onnx").run([names[1]], {names[0]: x})
    assert found.shape == wanted.shape and relative_error(found, wanted) < tolerance


def case(body, shape=IMAGE, opset=18, **constants):
    return pytest.param(body, shape, opset, constants, id=f"{body[:70]} {opset}")


def resize(settings, **sizes):
    inputs = "x, , s" if "s" in sizes else "x, , , n"
    return case(f"y = Resize<{settings}>({inputs})", **sizes)


W, ALIGNED = (6, 4, 3, 3), 'coordinate_transformation_mode = "align_corners"'
CASES = [
    *(case(f"y = {x}(x)") for x in ["Relu", "Sigmoid", "Tanh", "Softplus", "Exp", "Abs", "Neg"]),
    *(case(f"y = {x}(x)") for x in ["HardSwish", "HardSigmoid", "LeakyRelu", "Elu", "Selu"]),
    *(case(f"y = {x}(x)") for x in ["Identity", "Dropout", "Flatten", "Softmax", "LogSoftmax"]),
    *(case(f"y = {x}(x)") for x in ["GlobalAveragePool", "GlobalMaxPool"]),
    *(case(f"a = Exp(x) y = {x}(a)") for x in ["Log", "Sqrt", "Reciprocal", "Relu"]),
    case("y = Gelu(x)", opset=20),
    case(
        "a = Div(x, r) e = Erf(a) b = Add(e, i) c = Mul(x, b) y = Mul(c, h)", r=2**0.5, i=1.0, h=0.5
    ),
    case("a = Sigmoid(x) b = Mul(x, a) y = Add(a, b)"),
    case("a = Relu(x) b = HardSigmoid<alpha = 0.1666667>(a) y = Mul(b, a)"),
    case("y = Softmax(x)", opset=11),
    case("y = Softmax<axis = 1>(x)"),
    case("a = Mul(x, c) y = LogSoftmax(a)", FLAT, c=100.0),
    case("y = Clip(x, a, b)", a=0.0, b=6.0),
    case("y = Clip(x, , b)", b=0.3),
    case("y = Clip<min = -1.0, max = 2.0>(x)", opset=9),
    case("y = Pow(x, c)", c=3.0),
    *(case(f"a = Tanh(x) y = {x}(x, a)") for x in ["Add", "Sub", "Mul", "Max", "Min", "Sum"]),
    case("a = GlobalMaxPool(x) y = Div(x, a)"),
    *(
        case(f"y = {kind}({order})", c=shape)
        for kind in ["Add", "Sub", "Mul", "Div"]
        for order in ["x, c", "c, x"]
        for shape in [(), (4, 1, 1), (8,), (1, 4, 7, 1)]
    ),
    case("a = Max(x, c) y = Min(d, a)", c=-1.0, d=2.0),
    case("y = PRelu(x, c)", c=(4, 1, 1)),
    case("y = Conv(x, w)", w=W),
    case(
        "y = Conv<strides = [2, 1], pads = [1, 2, 1, 2], dilations = [1, 2]>(x, w, b)", w=W, b=(6,)
    ),
    case("y = Conv<group = 4, pads = [0, 0, 1, 1], strides = [2, 2]>(x, w)", w=(4, 1, 3, 3)),
    *(
        case(f'y = Conv<auto_pad = "{x}", strides = [2, 2]>(x, w)', w=W)
        for x in ["SAME_UPPER", "SAME_LOWER", "VALID"]
    ),
    case("y = Conv<pads = [1, 1], strides = [2]>(x, w)", LINE, w=(6, 4, 3)),
    case("a = Conv(x, w) y = Add(a, b)", w=W, b=(6, 1, 1)),
    case("a = Conv(x, w) c = Add(a, b) y = Mul(a, c)", w=W, b=(6, 1, 1)),
    *(
        case(f"y = ConvTranspose<strides = [2, 2]{x}>(x, w, b)", w=(4, 5, 3, 3), b=(5,))
        for x in [
            "",
            ", pads = [1, 1, 1, 1], output_padding = [1, 1]",
            ", pads = [0, 1, 2, 0]",
            ', auto_pad = "SAME_UPPER"',
        ]
    ),
    *(
        case(f"y = {kind}kernel_shape = [3, 3], strides = [2, 2]{more}>(x)")
        for kind in ["MaxPool<", "AveragePool<", "AveragePool<count_include_pad = 1, "]
        for more in [
            "",
            ", pads = [1, 1, 1, 1]",
            ", pads = [1, 1, 1, 1], ceil_mode = 1",
            ', auto_pad = "SAME_UPPER"',
        ]
    ),
    case("y = MaxPool<kernel_shape = [2]>(x)", LINE),
    *(case("y = ReduceMean<keepdims = 0>(x, a)", a=x) for x in ([2, 3], [-1], [1, 2])),
    case("y = ReduceMax<axes = [1]>(x)", opset=13),
    case("y = ReduceSum(x, a)", LINE, a=[2]),
    case("y = Gemm<alpha = 0.5, beta = 2.0>(x, w, b)", FLAT, w=(6, 6), b=(1, 6)),
    case("y = Gemm<transB = 1>(x, w, b)", FLAT, w=(3, 6), b=()),
    case("a = MatMul(x, w) y = Add(b, a)", w=(8, 4), b=(4,)),
    case("t = Transpose(w) y = MatMul(x, t)", FLAT, 11, w=(3, 6)),
    case("y = BatchNormalization<epsilon = 0.1>(x, a, b, c, d)", a=(4,), b=(4,), c=(4,), d=(4,)),
    case("y = InstanceNormalization(x, a, b)", a=(4,), b=(4,)),
    case("y = LayerNormalization<axis = 2>(x, a)", a=(7, 8)),
    case("y = LRN<size = 3, alpha = 0.5>(x)"),
    case("y = Transpose<perm = [0, 3, 1, 2]>(x)"),
    case("a = Relu(x) y = Concat<axis = -1>(x, a, x)"),
    case("a, b = Split<axis = 1>(x, s) y = Mul(a, b)", s=[1, 3]),
    case("y = Slice(x, a, b, c)", a=[1, -3], b=[99, -1], c=[1, 3]),
    case("y = Gather<axis = 2>(x, i)", i=-1),
    case("a = Unsqueeze(x, i) b = Squeeze(a, i) y = Reshape(b, s)", i=[2], s=[0, -1, 4]),
    case(
        "s = Shape(x) n = Gather(s, z) u = Unsqueeze<axes = [0]>(n) "
        "t = Concat<axis = 0>(u, r) y = Reshape(x, t)",
        opset=11,
        z=0,
        r=[-1],
    ),
    *(
        case(f'y = Pad<mode = "{x}">(x, p)', p=[0, 0, 1, 2, 0, 0, 3, 0])
        for x in ["constant", "edge", "reflect"]
    ),
    case("y = Pad(x, p)", p=[0, 0, -1, 2, 0, 0, 0, -2]),
    case("y = Upsample(x, s)", opset=9, s=[1.0, 1, 2, 3]),
    resize('mode = "nearest"', s=[1.0, 1, 2, 2]),
    resize('coordinate_transformation_mode = "asymmetric", nearest_mode = "floor"', n=[3, 4, 9, 5]),
    resize('mode = "linear"', s=[1.0, 1, 2, 4]),
    resize(f'mode = "linear", {ALIGNED}', s=[1.0, 1, 1.5, 2]),
]


@pytest.mark.parametrize(("body", "shape", "opset", "constants"), CASES)
def test_ops(body, shape, opset, constants):
    write(body, shape, opset, 3 if "n" in constants else "N", **constants)
    assert_same(shape)


def test_numbers_are_looked_up_and_chosen():
    write("i = Cast<to = 7>(x) e = Gather(w, i) y = ArgMax<axis = 1>(e)", FLAT, w=(9, 4))
    with pytest.raises(InputError, match=r"Cast .*: only a cast to floating point"):
        Model("net.onnx")
    model = write("e = Gather(w, x) y = ArgMax<axis = 1>(e)", FLAT, w=(9, 4))
    model.graph.input[0].type.tensor_type.elem_type = onnx.TensorProto.INT64
    onnx.save(model, "net.onnx")
    Model("net.onnx").export("net.h5")
    data = {"x": DRAW.integers(9, size=(3, 6))}
    wanted = onnxruntime.InferenceSession("net.onnx").run(None, data)[0]
    np.testing.assert_array_equal(Checkpoint("net.h5").predict("y", data), wanted)


def test_outputs_keep_their_names_even_if_others_read_them():
    body = "a = Conv(x, w) b = Relu(a) c = Identity(b) d = Sigmoid(b)"
    write(body, outputs="abcd", w=W)
    for name in "abcd":
        assert_same(IMAGE, names=("x", name))


def test_a_fixed_batch_becomes_any_batch():
    write("a = Reshape(x, s) y = MatMul(a, w)", batch=1, s=[1, -1], w=(224, 2))
    Model("net.onnx").export("net.h5")
    x = DRAW.normal(size=(5, *IMAGE)).astype("f4")
    runner = onnxruntime.InferenceSession("net.onnx")
    wanted = np.concatenate([runner.run(None, {"x": row[None]})[0] for row in x])
    assert relative_error(Checkpoint("net.h5").predict("y", {"x": x}), wanted) < 1e-5


@pytest.mark.parametrize("shape", [(4, 12, 8), (4, 7, 9)])
def test_free_sides_are_set_by_the_user(shape, caplog):
    body = 'a = Conv<strides = [2, 2]>(x, w) s = Shape(x) y = Resize<mode = "linear">(a, , , s)'
    write(body, (4, "H", "W"), w=(4, 4, 3, 3))
    assert_same(shape, model=Model("net.onnx").set("data.x.shape", shape))
    assert "--set data.x.shape=[4,256,256]" in caplog.text


def test_a_net_that_computes_with_its_batch_size_is_refused():
    write("s = Shape<end = 1>(x) n = Cast<to = 1>(s) y = Div(x, n)")
    with pytest.raises(InputError, match="depends on a size that the file leaves free"):
        Model("net.onnx")


def test_one_message_lists_every_op_at_fault():
    body = """a = Sin(x) b = Relu(a) c = Sin(b) d = NonZero(c) e = Cast<to = 1>(d) f = Cos(e)
        g = Resize<mode = "cubic">(x, , s) h = my.Own(g)
        i = Softmax<axis = 0>(x) y = Sum(f, h, i)"""
    write(body, s=[1.0, 1, 2, 2])
    with pytest.raises(InputError) as refusal:
        Model("net.onnx")
    for part in [
        'Sin ("a" and 1 more)',
        "NonZero",
        "Cos",
        "my.Own",
        "mode=cubic",
        "along the batch",
    ]:
        assert part in str(refusal.value)
    assert "Relu" not in str(refusal.value)


@pytest.mark.parametrize(
    ("body", "constants", "message"),
    [
        ("y = Reshape(x, s)", {"s": [-1, 8]}, "between the rows"),
        ("y = Erf(x)", {}, "only as a part of GELU"),
        ("y = Pad(x, p, v)", {"p": [0, 0, 1, 1] * 2, "v": 1.0}, "only with zeros"),
        ("y = MaxPool<kernel_shape = [2, 2], dilations = [2, 2]>(x)", {}, "dilations"),
        ("a, y = MaxPool<kernel_shape = [2, 2]>(x)", {}, "first output"),
        ('y = Resize<mode = "linear">(x, , s)', {"s": [1.0, 1, 1.5, 1.5]}, "at these sizes"),
        ("y = MatMul(x, w)", {"w": (5, 5)}, "not valid"),
        ("y = Add(x, lost)", {}, "nothing before it makes"),
        ("c = ConstantOfShape(s) y = Add(x, c)", {"s": [10**6, 10**6]}, "too large"),
        ("y = Div(x, z)", {"z": 0.0}, "divides by zero"),
    ],
)
def test_what_would_differ_is_refused(body, constants, message):
    write(body, **constants)
    with pytest.raises(InputError, match=message):
        Model("net.onnx")


def test_external_data_is_read_from_the_models_folder_only():
    model = write("y = Conv(x, w)", w=W)
    Path("inner").mkdir()
    onnx.save(model, "net.onnx", save_as_external_data=True, location="net.data", size_threshold=0)
    assert_same(IMAGE, model=pickle.loads(pickle.dumps(Model("net.onnx"))))
    model = onnx.load("net.onnx", load_external_data=False)
    for location in ("net.data", "../net.data", str(Path("net.data").resolve())):
        model.graph.initializer[0].external_data[0].value = location
        Path("inner/net.onnx").write_bytes(model.SerializeToString())
        with pytest.raises(InputError, match="cannot read the external data"):
            Model("inner/net.onnx")


def test_damage_gives_a_clear_error_or_a_net():
    body = "a = Conv<pads = [1, 1, 1, 1]>(x, w) "
    body += "b = MaxPool<kernel_shape = [2, 2]>(a) y = Reshape(b, s)"
    sound = write(body, w=(2, 4, 1, 1), s=[0, -1]).SerializeToString()
    for place in range(3, len(sound)):
        for damaged in (
            sound[:place],
            sound[:place] + bytes([sound[place] ^ 0x81]) + sound[place + 1 :],
        ):
            Path("net.onnx").write_bytes(damaged)
            try:
                Model("net.onnx")._load()
            except InputError as error:
                assert "net.onnx" in str(error)


def test_a_net_without_a_loss_is_converted_run_and_exported(capsys):
    write("a = Conv(x, w, b) c = Relu(a) f = Flatten(c) y = Gemm(f, v)", w=W, b=(6,), v=(180, 3))
    np.save("rows.npy", rows := DRAW.normal(size=(5, *IMAGE)).astype("f4"))
    for source, out in [("net.onnx", "n.pbtxt"), ("n.pbtxt", "n.h5"), ("n.h5", "again.onnx")]:
        assert convert.main([source, "--out", out]) == 0
    assert [kind_of(x) for x in Model("n.pbtxt")._spec.model.layer] == ["conv", "dense"]
    assert predict.main(["n.h5", "--layer", "y", "--data", "x=rows.npy", "--out", "y.npy"]) == 0
    for name in ("net.onnx", "again.onnx"):
        (wanted,) = onnxruntime.InferenceSession(name).run(["y"], {"x": rows})
        assert relative_error(np.load("y.npy"), wanted) < 1e-5
    assert train.main(["net.onnx"]) == 2 and "add a loss" in capsys.readouterr().err


def test_our_own_exports_come_back():
    Model(ROOT / "models/lenet.pbtxt").export("net.onnx")
    graph = onnx.load("net.onnx").graph
    shape = [x.dim_value for x in graph.input[0].type.tensor_type.shape.dim[1:]]
    assert_same(shape, names=("pixels", "logits"))


@pytest.mark.skipif(not torch, reason="needs PyTorch, from the oracle extra")
@pytest.mark.filterwarnings("ignore")
def test_a_net_from_pytorch_is_named_after_its_modules_and_fine_tunes():
    nn = torch.nn
    stem = nn.Sequential(nn.Conv2d(3, 4, 3, padding=1), nn.BatchNorm2d(4), nn.SiLU())
    head = [nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(4, 7)]
    net = nn.Sequential(stem, nn.Upsample(scale_factor=2), nn.Conv2d(4, 4, 1), *head).eval()
    names = {"input_names": ["x"], "output_names": ["y"], "dynamic_axes": {"x": {0: "batch"}}}
    torch.onnx.export(net, (torch.zeros(1, 3, 2, 2),), "net.onnx", dynamo=False, **names)
    assert_same((3, 2, 2))
    before = Checkpoint("net.h5").parameters()
    model = Model("net.onnx").set("layer.y.dense.units", 3).set_data("x", "x.npy")
    model.add("data", name="label", classes=3, train="y.npy").add("stage", freeze=["0_*"])
    model.add("layer", name="loss", input=["y", "label"], softmax_loss={})
    model.add("solver", steps=3, learning_rate=1e-4).fit("run", skip_layers=["y"], quiet=True)
    after = Checkpoint("run").parameters()
    assert np.array_equal(after["0_0/weight"], before["0_0/weight"])
    assert 0 < abs(after["2/weight"] - before["2/weight"]).max() < 0.1
