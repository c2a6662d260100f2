"""Whole runs with the layers of convolutional nets: their state, metrics, mistakes and models."""

import numpy as np
import pytest
from helpers import (
    CONVNET,
    DATA,
    MLP,
    assert_same_bits,
    checked,
    compiled_run,
    datasets,
    fit,
    metrics,
    model_of,
    relative_error,
    shipped,
)

from mininet import Checkpoint, InputError, RunError
from mininet.backends.base import Options
from mininet.backends.cuda.planner import CudaPlanner

NORMALISED = f"""{DATA} precision: FLOAT64
layer {{ name: "image" input: "x" reshape {{ shape: [2, 2, 3] }} }}
layer {{ name: "norm" input: "image" batch_norm {{ average_rate: 0.25 }} }}
layer {{ name: "logits" input: "norm" dense {{ units: 3 }} }}
layer {{ name: "loss" input: ["logits", "y"] softmax_loss {{}} }}
solver {{ steps: 1 batch_size: 10 shuffle: false }}
"""


def parameters(text, **options):
    return Checkpoint(fit(text, **options).checkpoint).parameters()


def test_a_convnet_gives_equal_bits_across_a_resume_and_any_budget(work, device):
    result = fit(CONVNET, "whole", device)
    least = {"gpu_memory": result.memory["minimum"]}
    fit(CONVNET, "parts", device, least, stop_after=7)
    fit(CONVNET, "parts", device, resume=True)
    assert_same_bits(datasets("parts/last.h5"), datasets("whole/last.h5"))
    assert metrics("parts") == metrics("whole")
    saved = Checkpoint("whole").set("gpu_memory", least["gpu_memory"])
    assert saved.predict("both", device=device).shape == (7, 16, 4, 4)


@pytest.mark.gpu
@pytest.mark.parametrize("algorithm", ["AUTO", "CUDNN", "GEMM", "FFT"])
@pytest.mark.parametrize(
    ("precision", "tolerance"), [("FLOAT64", 1e-9), ("FLOAT32", 1e-4), ("BFLOAT16", 5e-2)]
)
def test_a_convnet_learns_the_same_on_a_gpu(work, algorithm, precision, tolerance):
    settings = {"precision": precision, "solver.steps": 4}
    wanted = parameters(CONVNET, settings=settings)
    settings |= {f"layer.{name}.conv.algorithm": algorithm for name in "abc"}
    found = parameters(CONVNET, device="cuda", settings=settings)
    for name in ("a/weight", "b/weight", "norm/weight", "norm/variance", "logits/weight"):
        assert found[name].dtype == wanted[name].dtype
        assert relative_error(found[name], wanted[name]) < tolerance, name


@pytest.mark.parametrize("algorithm", ["AUTO", "FFT"])
def test_a_small_budget_is_advised_a_workspace_that_fits(work, algorithm):
    def plan(settings):
        given = {"solver.batch_size": 512, "layer.b.conv.algorithm": algorithm, "gpu_memory": "2M"}
        return model_of(CONVNET, given | settings).plan(device="cuda", quiet=True)

    with pytest.raises(InputError, match="changing batch norm's statistics, with") as refusal:
        plan({})
    advised = dict(flag.strip().split("=") for flag in str(refusal.value).split("--set")[1:])
    assert plan(advised).memory["planned"] <= 2 << 20


def test_the_cpu_says_what_it_cannot_follow(work, caplog):
    wanted = parameters(CONVNET)
    settings = {"precision": "BFLOAT16", "layer.b.conv.algorithm": "FFT"}
    assert_same_bits(parameters(CONVNET, settings=settings), wanted)
    first, second = caplog.messages
    assert "BFLOAT16 needs a GPU" in first and "algorithm has no effect" in second


@pytest.mark.parametrize("precision", ["TF32", "BFLOAT16"])
def test_an_overflow_names_its_convolution(work, device, precision):
    settings = {"layer.a.conv.weight.constant": 3e38, "precision": precision}
    with pytest.raises(RunError, match=r'the value of layer "a" became NaN or infinite at step 1'):
        fit(CONVNET, device=device, settings=settings)


@pytest.mark.parametrize("micro_batch", [10, 5, 4])
def test_batch_norm_keeps_running_means_of_each_part(work, device, micro_batch):
    found = parameters(NORMALISED, device=device, settings={"solver.micro_batch": micro_batch})
    x = np.load("x.npy")[:10].reshape(10, 2, 6) * 0.003921569
    parts = [x[first : first + micro_batch] for first in range(0, 10, micro_batch)]
    variance = sum(part.var((0, 2), ddof=1) * len(part) / 10 for part in parts)
    np.testing.assert_allclose(found["norm/mean"], 0.25 * x.mean((0, 2)), rtol=1e-12)
    np.testing.assert_allclose(found["norm/variance"], 0.75 + 0.25 * variance, rtol=1e-12)


def test_ragged_micro_batches_with_batch_norm_match_pytorch(work):
    torch = pytest.importorskip("torch", reason="needs PyTorch, from the oracle extra")
    text = NORMALISED.replace('input: "x" reshape', 'input: "first" reshape')
    text += 'layer { name: "first" input: "x" dense { units: 12 use_bias: false } }'
    start = parameters(text, settings={"solver.steps": 0})
    p = {name: torch.tensor(x, requires_grad=True) for name, x in start.items()}
    x, y = torch.tensor(np.load("x.npy") * 0.003921569), torch.tensor(np.load("y.npy"))
    for rows in (slice(0, 4), slice(4, 8), slice(8, 10)):
        images = (x[rows] @ p["first/weight"].T).reshape(-1, 2, 6)
        even = torch.nn.functional.batch_norm(
            images, None, None, p["norm/weight"], p["norm/bias"], True
        )
        logits = even.flatten(1) @ p["logits/weight"].T + p["logits/bias"]
        (torch.nn.functional.cross_entropy(logits, y[rows], reduction="sum") / 10).backward()
    found = parameters(text, settings={"solver.micro_batch": 4})
    for name in ("first/weight", "norm/weight", "norm/bias", "logits/weight"):
        np.testing.assert_allclose(found[name], start[name] - 0.01 * p[name].grad.numpy(), 1e-10)


def test_batch_norm_costs_micro_batches_no_further_pass(work):
    job = compiled_run(model_of(CONVNET, {"solver.micro_batch": 3}), CudaPlanner((9, 0), Options()))
    assert [each.times for each in job.stages[0].step.passes] == [3, 1]


def test_a_frozen_batch_norm_keeps_and_uses_its_running_means(work):
    settings = {"stage.loss.freeze": "norm", "layer.norm.batch_norm.epsilon": 1e-300}
    found = parameters(NORMALISED, settings=settings)
    assert (found["norm/mean"].tolist(), found["norm/variance"].tolist()) == ([0, 0], [1, 1])
    without = parameters(NORMALISED.replace('input: "norm"', 'input: "image"'))
    np.testing.assert_allclose(found["logits/weight"], without["logits/weight"], rtol=1e-12)


def test_an_infinite_running_variance_stops_the_run(work):
    with pytest.raises(RunError, match='the variance of layer "norm" became NaN or infinite'):
        fit(NORMALISED, settings={"precision": "FLOAT32", "data.x.scale": 1e25})


def test_batch_norm_of_a_lone_value_is_warned_of(work, caplog):
    settings = {"layer.image.reshape.shape": [12], "solver.micro_batch": 3}
    model_of(NORMALISED, settings).plan(quiet=True)
    assert 'layer "norm" will normalise one row by itself' in caplog.text


def test_sparsity_is_of_the_whole_batch_under_micro_batches(work, device):
    text = MLP.replace("RELU", "SIGMOID") + 'layer { name: "few" input: "hidden" sparsity_loss {} }'
    settings = {"precision": "FLOAT64", "solver.steps": 3}
    whole = parameters(text, device=device, settings=settings)
    parts = parameters(text, device=device, settings=settings | {"solver.micro_batch": 2})
    np.testing.assert_allclose(parts["hidden/weight"], whole["hidden/weight"], rtol=1e-10)


def test_class_weights_are_the_models_and_not_a_checkpoints(work):
    def loss(each, **options):
        settings = {"solver.steps": 0, "layer.loss.softmax_loss.class_weights": each}
        return fit(MLP, settings=settings, **options).metrics["loss"]

    plain = loss([1, 1, 1], out="old")
    assert loss([3, 3, 3], weights="old") == pytest.approx(3 * plain)
    changed = Checkpoint("old").set("layer.loss.softmax_loss.class_weights", [2, 2, 2])
    assert changed.evaluate(device="cpu")["loss"] == pytest.approx(2 * plain)


RANKED = """
data { name: "x" train: "s.npy" validation: "s.npy" }
data { name: "t" train: "r.npy" validation: "r.npy" }
layer { name: "scaled" input: "x" scale {} }
layer { name: "loss" input: ["scaled", "t"] binary_cross_entropy_loss {} }
layer { name: "ranks" input: ["x", "t"] mean_average_precision {} }
layer { name: "right" input: ["x", "t"] binary_accuracy { threshold: 2.5 } }
stage { monitor: "ranks.mean_average_precision" solver { steps: 1 } }
"""


@pytest.mark.parametrize("batch_size", [1, 3, 7])
def test_mean_average_precision_is_of_the_whole_split(work, device, batch_size):
    np.save("s.npy", np.array([[5, 4, 3, 2, 1], [2, 2, 9, 2, 0], [1, 2, 3, 4, 5]], float).T)
    np.save("r.npy", np.array([[1, 0, 1, 0, 0], [1, 0, 0, 1, 0], [0, 0, 0, 0, 0]]).T)
    fit(RANKED, device=device, settings={"solver.batch_size": batch_size})
    train, validation = (line["metrics"] for line in metrics("run"))
    # The second class has a tie of three below one negative, and the third has no positive.
    assert validation["ranks.mean_average_precision"] == pytest.approx(
        ((1 + 2 / 3) / 2 + 2 / 4) / 2
    )
    assert validation["right.accuracy"] == pytest.approx(8 / 15)
    assert train.keys() == {"loss", "right.accuracy"}


def test_mean_average_precision_weights_its_rows(work):
    np.save("s.npy", np.array([[3.0], [2], [1]]))
    np.save("r.npy", np.array([[1], [0], [1]]))
    np.save("w.npy", np.array([[1.0], [4], [3]]))
    weights = 'data { name: "w" train: "w.npy" validation: "w.npy" } rows { weight: "w" }'
    fit(RANKED + weights)
    found = metrics("run")[-1]["metrics"]["ranks.mean_average_precision"]
    assert found == pytest.approx((1 * 1 + 3 * 4 / 8) / 4)


def test_a_stage_reports_the_metrics_of_what_it_trains(work, caplog):
    text = f"""{DATA}
        layer {{ name: "h" input: "x" rbm {{ units: 3 }} }}
        layer {{ name: "logits" input: "h" dense {{ units: 3 }} }}
        layer {{ name: "p" input: "logits" softmax {{}} }}
        layer {{ name: "loss" input: ["logits", "y"] softmax_loss {{}} }}
        layer {{ name: "top1" input: ["p", "y"] accuracy {{}} }}
        solver {{ steps: 2 }} stage {{ objective: "h" }}
    """
    assert {name.partition(".")[0] for name in fit(text).metrics} == {"h"}
    assert 'layer "top1" has no effect' in caplog.text
    found = fit(text + 'stage { objective: "loss" }').metrics
    assert found["top1.accuracy"] == found["loss.accuracy"]


def shape_net(settings, shape=(4, 10, 10)):
    return (
        model_of(f"""
        data {{ name: "x" shape: {list(shape)} }} data {{ name: "z" shape: [4, 9, 10] }}
        layer {{ name: "it" {"" if "input" in settings else 'input: "x"'} {settings} }}
        layer {{ name: "sigmoid" input: "x" identity {{}} activation: SIGMOID }}
        layer {{ name: "loss" input: ["x", "x"] squared_loss {{}} }} solver {{ steps: 0 }}
    """)
        ._load()[0]
        .shape_net
    )


def test_pooling_rounds_down_unless_told_to_round_up():
    assert shape_net("pool { kernel: 3 stride: 2 }").values["it"].shape == (1, 4, 4, 4)
    assert shape_net("pool { kernel: 3 stride: 2 round_up: true }").values["it"].shape == (
        1,
        4,
        5,
        5,
    )


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ("conv { filters: 2 kernel: 11 }", 'window of 11, but that side of "x" is 10'),
        ("conv { filters: 2 kernel: 6 dilation: 2 }", "window of 11"),
        ("conv { filters: 2 kernel: [1, 2, 3] }", "one number, or the height and the width"),
        ("conv { filters: 6 kernel: 1 groups: 3 }", "cannot split 4 channels and 6 filters into 3"),
        ("conv { filters: 2 kernel: 3 pad: 1 padding: SAME }", "both `pad` and `padding`"),
        ("conv { filters: 2 }", 'has no "kernel"'),
        ("conv { filters: 2 kernel: 3 stride: 0 }", "stride is 0"),
        ("conv { filters: 2 kernel: 1 pad: 60000 }", r"over 2\*\*31 - 1 values a row"),
        ("pool {}", "no `kernel`. Add one, or `whole_image: true`"),
        ("pool { kernel: 2 whole_image: true }", "both `kernel` and `whole_image`"),
        ("pool { kernel: 2 pad: 2 }", "a window would be empty"),
        (
            "pool { kernel: 13 stride: 2 round_up: true }",
            'window of 13, but that side of "x" is 10',
        ),
        ("lrn { size: 4 }", "Give an odd one"),
        ('input: ["x", "z"] concat {}', r'"x" \[4, 10, 10\] and "z" \[4, 9, 10\] along axis 1'),
        ("concat { axis: 0 }", "Give 1 to 3: axis 0 is the rows"),
        ('input: ["x", "z"] add {}', "cannot combine"),
        ("add {}", "has 1 input. Give an add layer 2 or more"),
        ("slice { stop: 5 }", "takes 0 to 5 of axis 1, which has 4"),
        ("slice { start: 2 stop: 2 }", "not empty"),
        ("crop { size: 11 }", r"cannot cut \[11, 11\]"),
        ("reshape { shape: [3, -1] }", "whose product is 400"),
        ("reshape { shape: [7, -1] }", "whose product is 400"),
        ("identity {} leak: 0.1", "leak needs `activation: LEAKY_RELU`"),
        ("identity {} loss_weight: 2", "loss_weight is for losses"),
        ('input: ["sigmoid", "x"] binary_cross_entropy_loss {}', '"sigmoid" has one too'),
        ('input: ["x", "x", "z"] contrastive_loss {}', "Give 1 or 0 for each pair"),
        ('input: ["x", "x"] softmax_loss { class_weights: 1 }', "1 class_weights for 400 classes"),
        ('input: ["x", "x"] accuracy { top_k: 401 }', "Give 400 at most"),
    ],
)
def test_mistakes_name_their_line_and_remedy(settings, message):
    with pytest.raises(InputError, match=f"<text>:3: .*{message}"):
        shape_net(settings)


def test_flat_rows_are_told_their_likely_shape():
    with pytest.raises(InputError, match=r'Set `shape: \[1, 28, 28\]` for data "x"'):
        shape_net("conv { filters: 2 kernel: 3 }", [784])


@pytest.mark.parametrize("name", ["autoencoder", "vae"])
def test_the_autoencoders_learn(work, device, name):
    losses = [
        sum(shipped(name).set("solver.steps", n).fit(device=device, quiet=True).metrics.values())
        for n in (0, 60)
    ]
    assert losses[1] < 0.5 * losses[0]


def test_the_residual_net_fits_a_few_rows(work, device):
    model = shipped("resnet").set("solver.steps", 12).set("solver.batch_size", 8)
    model.set("solver.report_every", 2).set("solver.warmup_steps", 6)
    model.set("layer.shifted.crop.size", 16).set("layer.shifted.crop.random", False)
    model.fit("run", device=device, quiet=True)
    losses = [line["metrics"]["loss"] for line in metrics("run") if line["split"] == "train"]
    assert losses[-1] < 0.7 * losses[0]


@pytest.mark.parametrize(
    ("name", "count"),
    [
        ("alexnet", 61_100_840),
        ("overfeat", 145_920_872),
        ("vgg_a", 132_863_336),
        ("googlenet", 6_998_552),
        ("resnet18", 11_689_512 + 2 * 4800),  # with batch norm's running means and variances
    ],
)
def test_the_benchmark_nets_have_their_published_sizes(name, count):
    found = checked(shipped(f"benchmarks/{name}")).shape_net.parameters
    assert sum(each.slot.size for each in found) == count
