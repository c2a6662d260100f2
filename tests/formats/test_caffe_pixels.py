"""Caffe nets with a label at each pixel, built as the fully convolutional nets are."""

from pathlib import Path

import numpy as np
import pytest
from layer_cases import F, torch

from mininet import Checkpoint, InputError, Model, convert

DRAW = np.random.default_rng(0)
X = DRAW.normal(size=(2, 3, 9, 11)).astype("f4")
Y = DRAW.choice([0, 1, 2, 255], size=(2, 1, 9, 11)).astype("u1")
NET = r"""
layer { name: "data" type: "Python" top: "data" top: "label" top: "depth"
  python_param { module: "layers" layer: "Pairs" param_str: "{\'mean\': (104.0, 116.7, 122.7)}" } }
layer { name: "coarse" type: "Convolution" bottom: "data" top: "coarse" convolution_param {
  num_output: 3 kernel_size: 3 stride: 2 pad: 4 weight_filler { type: "gaussian" } } }
layer { name: "up" type: "Deconvolution" bottom: "coarse" top: "up" param { lr_mult: 0 }
  convolution_param { num_output: 3 bias_term: false kernel_size: 4 stride: 2 } }
layer { name: "score" type: "Crop" bottom: "up" bottom: "data" top: "score"
  crop_param { axis: 2 offset: 4 offset: 3 } }
layer { name: "loss" type: "SoftmaxWithLoss" bottom: "score" bottom: "label" top: "loss"
  loss_param { ignore_label: 255 NORMALISE } }
layer { name: "right" type: "Accuracy" bottom: "score" bottom: "label" top: "right"
  accuracy_param { ignore_label: 255 } }
"""
SOLVER = 'train_net: "n.prototxt" test_net: "n.prototxt" test_iter: 2 lr_policy: "fixed"'
pytestmark = pytest.mark.usefixtures("work")


def fcn(normalise="", net=NET):
    Path("n.prototxt").write_text(net.replace("NORMALISE", normalise))
    Path("s.prototxt").write_text(f"{SOLVER} base_lr: 0.01 max_iter: 1")
    model = Model("s.prototxt")
    for split in ("train", "test"):
        model.set_data("data", X, split).set_data("label", Y, split)
    return model


@pytest.mark.skipif(not torch, reason="needs PyTorch, from the oracle extra")
@pytest.mark.parametrize(
    ("normalise", "divisor"),
    [("", (Y != 255).sum()), ("normalize: false", 2), ("normalization: FULL", Y.size)],
)
def test_a_step_matches_pytorch(device, normalise, divisor):
    model = fcn(normalise).set("solver.batch_size", 2)
    model.export("start.h5")
    metrics = model.fit("run", device=device, quiet=True).metrics
    start = Checkpoint("start.h5").parameters()
    weight, bias = (
        torch.tensor(start[f"coarse/{x}"], requires_grad=True) for x in ("weight", "bias")
    )
    tent, labels = torch.tensor([1, 3, 3, 1]) / 4, torch.tensor(Y[:, 0]).long()

    def scores():
        coarse = F.conv2d(torch.tensor(X), weight, bias, 2, 4)
        kernels = tent.outer(tent).expand(3, 1, 4, 4)
        return F.conv_transpose2d(coarse, kernels, stride=2, groups=3)[..., 4:13, 3:14]

    def loss():
        return F.cross_entropy(scores(), labels, ignore_index=255, reduction="sum") / divisor

    loss().backward()
    torch.optim.SGD([weight, bias], 0.01).step()
    found = Checkpoint("run").parameters()["coarse/weight"]
    np.testing.assert_allclose(found, weight.detach(), atol=1e-5)
    right = (scores().argmax(1) == labels)[labels != 255].double().mean()
    assert metrics["loss"] == pytest.approx(loss().item(), rel=1e-5)
    assert metrics["right.accuracy"] == pytest.approx(right.item())


def test_a_net_alone_is_planned_on_made_up_masks():
    fcn()
    model = Model("n.prototxt").set_data("data", X).set_data("label", Y)
    assert model.plan(device="cpu", quiet=True).memory["minimum"] > 0


def test_it_converts_without_data_and_says_how_to_give_it(capsys):
    fcn()
    assert convert.main(["s.prototxt", "--out", "fcn.pbtxt"]) == 0
    said = capsys.readouterr().err
    assert "--data data=PATH --data label=PATH" in said and "mean=[104.0,116.7,122.7]" in said
    assert "softmax_loss { axis: 1 ignore: 255 }" in Path("fcn.pbtxt").read_text()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("axis: 2", "axis: 1", "`axis: 1` is not supported"),
        ("offset: 4", "offset: 40", "cannot cut"),
    ],
)
def test_refusals(old, new, message):
    with pytest.raises(InputError, match=rf"n\.prototxt:\d+: .*{message}"):
        fcn(net=NET.replace(old, new)).fit(quiet=True)
