"""The one table of layer cases. Each meets PyTorch, in value and in gradient, and the GPU."""

from collections.abc import Callable
from dataclasses import dataclass, field
from types import SimpleNamespace

import numpy as np
from helpers import in_eighths

import mininet
from mininet import Model
from mininet.compiler import ops
from mininet.compiler.batch import Batch
from mininet.layers.net import Net
from mininet.training.loading import KINDS

try:
    import torch
    from torch.nn import functional as F
except ImportError:
    torch = F = None

ROWS = 6
RBMS = """
layer { name: "a" input: "x" rbm { units: 4 } } layer { name: "b" input: "a" rbm { units: 3 } }
"""
CONTENTS = {
    "normal": lambda draw, shape: draw.normal(size=shape),
    "positive": lambda draw, shape: draw.uniform(0.5, 2, shape),
    "share": lambda draw, shape: draw.uniform(0.1, 0.9, shape),
    "bit": lambda draw, shape: draw.integers(2, size=shape),
    "class": lambda draw, shape: draw.integers(3, size=shape),
    "one-hot": lambda draw, shape: np.eye(shape[1])[draw.integers(shape[1], size=shape[0])],
}


@dataclass(frozen=True)
class Case:
    settings: str  # of the layer "it"
    reference: Callable  # of the inputs x, y and z and of the parameters, by name
    shapes: tuple = ((5,),)  # of a row of each input
    contents: tuple = ()
    training: bool = False
    random: bool = False  # then the reference holds outside training only
    inputs: str = ""
    below: str = ""
    gradient_factors: dict = field(default_factory=dict)

    def __str__(self):
        return f"{self.settings}{self.shapes}{' training' * self.training}".replace(" ", "")

    def prepare(self, dtype="float64", training=None, rows=ROWS, enter=lambda x: x):
        """The net, and arrays by slot. `enter` is applied to each input."""
        shapes = dict(zip("xyz", self.shapes, strict=False))
        blocks = "".join(f'data {{ name: "{x}" shape: {list(s)} }}' for x, s in shapes.items())
        setup = Model.from_text(f"""
            {blocks} {self.below}
            layer {{ name: "it" input: {self.inputs or list(shapes)} {self.settings} }}
            layer {{ name: "idle" input: ["x", "x"] squared_loss {{}} }} solver {{ steps: 0 }}
        """)._load()[0]
        dtype, zero = np.dtype(dtype), ops.constant(0, ops.INT)
        data = {x: ops.slot(x, (rows, *shape), dtype, rows=True) for x, shape in shapes.items()}
        batch = Batch(rows, 0, self.training if training is None else training, rows, zero, zero)
        net = Net(
            setup.graph,
            KINDS,
            ["it"],
            {name: enter(x) for name, x in data.items()},
            batch,
            dtype,
        )
        contents = dict(zip(data.values(), (*self.contents, *["normal"] * 3), strict=False))
        contents |= {x.slot: "normal" if x.trained else "positive" for x in net.parameters}
        draw = np.random.default_rng(0)
        return net, {x: in_eighths(CONTENTS[kind](draw, x.shape)) for x, kind in contents.items()}

    def in_pytorch(self, tensors):
        """`tensors` are by slot. The reference knows b/weight as b_weight, it/bias as bias."""
        names = (ops.slot_name(slot).split("/", 1)[-1] for slot in tensors)
        names = (name.removeprefix("it/").replace("/", "_") for name in names)
        return self.reference(SimpleNamespace(**dict(zip(names, tensors.values(), strict=True))))


def dense(p):
    return F.linear(p.x.flatten(1), p.weight, p.bias)


def dbm(p):
    bias = (p.a_bias + p.b_visible_bias) / 2
    second = F.linear(F.linear(2 * p.x, p.a_weight, bias).sigmoid(), p.b_weight, p.b_bias).sigmoid()
    first = (F.linear(p.x, p.a_weight, bias) + second @ p.b_weight).sigmoid()
    return F.linear(first, p.b_weight, p.b_bias).sigmoid()


def conv(settings, shape=(4, 7, 8), zeros=(0, 0, 0, 0), **options):
    def reference(p):
        x = F.pad(p.x.reshape(ROWS, -1, *shape[-2:]), zeros)
        return F.conv2d(x, p.weight, getattr(p, "bias", None), **options)

    return Case(f"conv {{ filters: 6 {settings} }}", reference, [shape])


def transposed(settings, **options):
    def reference(p):
        return F.conv_transpose2d(p.x, p.weight, p.bias, **options)

    return Case(f"conv {{ transposed: true {settings} }}", reference, [(4, 3, 5)])


def pools(settings, *sizes, shape=(4, 10, 9), **options):
    yield Case(f"pool {{ {settings} }}", lambda p: F.max_pool2d(p.x, *sizes, **options), [shape])
    settings = f"pool {{ method: AVERAGE {settings} }}"
    yield Case(settings, lambda p: F.avg_pool2d(p.x, *sizes, **options), [shape])


def resized(settings, *shapes, **options):
    return Case(
        f"upsample {{ {settings} }}", lambda p: F.interpolate(p.x, **options), [IMAGE, *shapes]
    )


def by_pixel(settings, reference, labels=(3, 5), kind="class", training=False):
    shapes, contents = [(3, 3, 5), labels], ["normal", kind]
    return Case(f"softmax_loss {{ {settings} }}", reference, shapes, contents, training)


def pixel_losses(p, **options):
    return each_row(F.cross_entropy, p.x, p.y.reshape(ROWS, 3, 5).long(), **options)


def class_overlaps(p):
    guessed, true = (F.one_hot(x, 3).flatten(1, 2) for x in (p.x.argmax(1), p.y.long()))
    return (guessed & true).sum(1).double() / (guessed | true).sum(1).clamp(1)


def along_channels(pool, x):
    return pool(x.flatten(2).mT).mT.unflatten(2, x.shape[2:])


def batch_norm(settings, shape, training):
    def reference(p):
        affine = (getattr(p, name, None) for name in ("weight", "bias"))
        running = (x.detach().clone() for x in (p.mean, p.variance))
        return F.batch_norm(p.x, *running, *affine, training=training, eps=0.01)

    return Case(f"batch_norm {{ epsilon: 0.01 {settings} }}", reference, [shape], training=training)


def each_row(function, *arguments, **options):
    return function(*arguments, reduction="none", **options).reshape(ROWS, -1).sum(1)


def contrastive(p):
    distance, alike = F.pairwise_distance(p.x, p.y, eps=0), p.z[:, 0]
    return (alike * distance**2 + (1 - alike) * F.relu(3.5 - distance) ** 2) / 2


def contrastive_of_square(p):
    square, alike = ((p.x - p.y) ** 2).sum(1), p.z[:, 0]
    return (alike * square + (1 - alike) * F.relu(9.1 - square)) / 2


def ignoring_ones(scores, labels):
    return each_row(F.cross_entropy, scores, labels, ignore_index=1) * ROWS / (labels != 1).sum()


def gaussian_kl(p):
    normal = torch.distributions.Normal
    return torch.distributions.kl_divergence(normal(p.x, p.y), normal(0, 1)).sum(1)


def sinkhorn(p):
    """In logarithms, and on the transport itself."""
    supply, demand = ((x / x.sum(1, keepdim=True)).log() for x in (p.x, p.y))
    transport = (-p.cost / 0.5).expand(ROWS, -1, -1)
    for _ in range(4):
        transport = transport.log_softmax(1) + demand[:, None, :]
        transport = transport.log_softmax(2) + supply[:, :, None]
    return (transport.exp() * p.cost).sum((1, 2))


def sparsity(p):
    bits = torch.distributions.Bernoulli
    target = bits(torch.tensor(0.25, dtype=p.x.dtype))
    return torch.distributions.kl_divergence(target, bits(p.x.mean(0))).sum().expand(ROWS)


def top_two(p):
    best = p.x.sort(dim=1, descending=True, stable=True).indices[:, :2]
    return p.y.detach().gather(1, best).sum(1)


@mininet.ops.layer
def bent(layer, x, *, slope):
    return mininet.ops.tanh(x * slope + layer.parameter("shift", x.shape[-1:]))


@mininet.ops.layer
def overlap(layer, x, y):
    return mininet.ops.sum(x * y)


FLAT, IMAGE = [(5,)] * 2, (4, 3, 5)
ACTIVATIONS = {
    "RELU": lambda x: F.relu(x),
    "LEAKY_RELU": lambda x: F.leaky_relu(x),
    "LEAKY_RELU leak: 0.25": lambda x: F.leaky_relu(x, 0.25),
    "SIGMOID": lambda x: x.sigmoid(),
    "TANH": lambda x: x.tanh(),
    "SOFTPLUS": lambda x: F.softplus(x),
    "EXP": lambda x: x.exp(),
    "SOFTMAX": lambda x: x.softmax(1),
    "ABS": lambda x: x.abs(),
    "ELU": lambda x: F.elu(x),
    "SILU": lambda x: F.silu(x),
    "RELU6": lambda x: F.relu6(x),
    "HARD_SIGMOID": lambda x: F.relu6(x + 3) / 6,  # F.hardsigmoid's gradient is rounded to float32
    "HARD_SWISH": lambda x: x * F.relu6(x + 3) / 6,
    "GELU": lambda x: F.gelu(x),
    "ELU leak: 0.5": lambda x: F.elu(x, 0.5),
}

CASES = [
    Case("dense { units: 3 }", dense, [IMAGE]),
    Case("dense { units: 3 last_axis: true }", lambda p: F.linear(p.x, p.weight, p.bias), [IMAGE]),
    Case("softmax { axis: 1 log: true }", lambda p: p.x.log_softmax(1), [IMAGE]),
    Case("dense { units: 3 use_bias: false }", lambda p: p.x @ p.weight.T),
    *(
        Case(f"identity {{}} activation: {name}", lambda p, f=f: f(p.x), [IMAGE])
        for name, f in ACTIVATIONS.items()
    ),
    Case("identity {} activation: LOG", lambda p: p.x.log(), [IMAGE], ["positive"]),
    Case("identity {} drop: 0.25", lambda p: p.x * 0.75, [IMAGE], random=True),
    Case(
        "add {}",
        lambda p: (lambda x: x + x.tanh())(F.linear(p.x, p.a_weight, p.a_bias)),
        inputs='["a", "a.linear"]',
        below='layer { name: "a" input: "x" dense { units: 3 } activation: TANH }',
    ),
    conv("kernel: 3"),
    conv("kernel: 3 use_bias: false", shape=(5, 6)),
    conv("kernel: 1 padding: VALID"),
    conv("kernel: [3, 2] stride: [2, 3] pad: [1, 2]", stride=(2, 3), padding=(1, 2)),
    conv("kernel: 3 dilation: [2, 3] groups: 2", dilation=(2, 3), groups=2),
    conv("kernel: 3 groups: 6", shape=(6, 4, 4), groups=6),
    conv("kernel: [3, 4] padding: SAME", zeros=(1, 2, 1, 1)),
    conv("kernel: 3 stride: 2 padding: SAME", zeros=(0, 1, 1, 1), stride=2),
    conv("kernel: [2, 3] dilation: 2 padding: FULL", padding=(2, 4), dilation=2),
    transposed("filters: 3 kernel: 4 stride: 2 pad: 1", stride=2, padding=1),
    transposed("filters: 6 kernel: 2 stride: 3 groups: 2", stride=3, groups=2),
    transposed("filters: 8 kernel: [3, 2] dilation: [2, 1]", dilation=(2, 1)),
    transposed(
        "filters: 3 kernel: 3 stride: 2 pad: 1 output_pad: 1", stride=2, padding=1, output_padding=1
    ),
    transposed(
        "filters: 3 kernel: 2 stride: 3 output_pad: [2, 0]", stride=3, output_padding=(2, 0)
    ),
    Case(
        "conv1d { filters: 6 kernel: 3 stride: 2 pad: 1 dilation: 2 groups: 2 }",
        lambda p: F.conv1d(p.x, p.weight, p.bias, 2, 1, 2, 2),
        [(4, 11)],
    ),
    Case(
        "conv1d { filters: 2 kernel: 3 padding: SAME }",
        lambda p: F.conv1d(p.x[:, None], p.weight, p.bias, padding=1),
    ),
    Case(
        "conv1d { filters: 2 kernel: 3 stride: 2 transposed: true }",
        lambda p: F.conv_transpose1d(p.x, p.weight, p.bias, 2),
        [(4, 5)],
    ),
    Case("pool1d { kernel: 2 }", lambda p: F.max_pool1d(p.x, 2), [(4, 11)]),
    Case("pool1d { method: AVERAGE whole_image: true }", lambda p: p.x.mean(2, True), [(4, 11)]),
    Case(
        "pool { method: AVERAGE kernel: 3 stride: 2 pad: 1 round_up: true count_padding: false }",
        lambda p: F.avg_pool2d(p.x, 3, 2, 1, True, False),
        [(4, 10, 9)],
    ),
    Case("embedding { count: 3 units: 4 }", lambda p: p.weight[p.x.long()], [(5,)], ["class"]),
    Case("layer_norm {}", lambda p: F.layer_norm(p.x, (5,), p.weight, p.bias), [(3, 5)]),
    Case("layer_norm { axis: 1 }", lambda p: F.layer_norm(p.x, IMAGE, p.weight, p.bias), [IMAGE]),
    Case("layer_norm { affine: false epsilon: 0.5 }", lambda p: F.layer_norm(p.x, (5,), eps=0.5)),
    Case("clip { min: -0.3 max: 0.7 }", lambda p: p.x.clamp(-0.3, 0.7), [IMAGE]),
    Case("clip { max: 0.7 }", lambda p: p.x.clamp(max=0.7)),
    Case("permute { order: [2, 1, 3] }", lambda p: p.x.transpose(1, 2), [IMAGE]),
    resized("factor: 2", scale_factor=2),
    resized("size: [7, 4]", size=(7, 4)),
    resized("factor: [1, 3] method: BILINEAR", scale_factor=(1, 3), mode="bilinear"),
    resized("method: BILINEAR", (1, 8, 3), size=(8, 3), mode="bilinear"),
    resized(
        "factor: 2 method: BILINEAR align_corners: true",
        scale_factor=2,
        mode="bilinear",
        align_corners=True,
    ),
    Case("pad { before: [0, 1] after: [2, 0] }", lambda p: F.pad(p.x, (1, 0, 0, 2)), [IMAGE]),
    Case("pad { before: 2 mode: REFLECT }", lambda p: F.pad(p.x, [2] * 4, "reflect"), [IMAGE]),
    Case("pad { after: 4 mode: EDGE }", lambda p: F.pad(p.x, [0, 4] * 2, "replicate"), [IMAGE]),
    Case("crop { offset: [1, 2] }", lambda p: p.x[..., 1:, 2:4], [IMAGE, (1, 2, 2)]),
    Case("crop {}", lambda p: p.x[..., 1:2, 1:4], [IMAGE, (1, 3)]),
    *(by_pixel("axis: 1", lambda p: pixel_losses(p) / 15, x) for x in [(3, 5), (1, 3, 5), (15,)]),
    by_pixel("axis: 1", lambda p: each_row(F.cross_entropy, p.x, p.y) / 15, (3, 3, 5), "share"),
    by_pixel("axis: 2", lambda p: each_row(F.cross_entropy, p.x.transpose(1, 2), p.y.long()) / 15),
    by_pixel("axis: 1 ignore: 2 reduction: SUM", lambda p: pixel_losses(p, ignore_index=2)),
    by_pixel(
        "axis: 1 ignore: 0 reduction: MEAN_OF_ALL", lambda p: pixel_losses(p, ignore_index=0) / 15
    ),
    by_pixel(
        "axis: 1 ignore: 1",
        lambda p: pixel_losses(p, ignore_index=1) * ROWS / (p.y != 1).sum(),
        training=True,
    ),
    Case(
        "accuracy { axis: 1 }",
        lambda p: (p.x.argmax(1) == p.y).double().mean((1, 2)),
        [(3, 3, 5), (3, 5)],
        ["normal", "class"],
    ),
    Case("mean_iou {}", class_overlaps, [(3, 3, 5), (3, 5)], ["normal", "class"]),
    *pools("kernel: 2", 2),
    *pools("kernel: 3 stride: 2", 3, 2),
    *pools("kernel: 3 stride: 2 round_up: true", 3, 2, ceil_mode=True),
    *pools(
        "kernel: [3, 2] stride: [3, 2] pad: 1 round_up: true", (3, 2), (3, 2), 1, ceil_mode=True
    ),
    *pools("kernel: 3 stride: 2 round_up: true", 3, 2, shape=(1, 2, 2), ceil_mode=True),
    *pools("whole_image: true", (10, 9)),
    Case(
        "channel_pool { kernel: 3 stride: 2 round_up: true }",
        lambda p: along_channels(lambda x: F.max_pool1d(x, 3, 2, ceil_mode=True), p.x),
        [(6, 3, 2)],
    ),
    Case("channel_pool { method: AVERAGE kernel: 2 pad: 1 }", lambda p: F.avg_pool1d(p.x, 2, 2, 1)),
    Case("lrn { alpha: 2 }", lambda p: F.local_response_norm(p.x, 5, 2), [(7, 3, 2)]),
    Case(
        "lrn { size: 3 alpha: 2 beta: 0.5 k: 3 within_channel: true }",
        lambda p: p.x / (3 + 2 * F.avg_pool2d(p.x**2, 3, 1, 1)).sqrt(),
        [IMAGE],
    ),
    *(batch_norm("", shape, training) for shape in [IMAGE, (5,)] for training in (False, True)),
    batch_norm("affine: false", (4, 3), training=True),
    Case("scale {}", lambda p: p.x * p.weight[:, None, None] + p.bias[:, None, None], [IMAGE]),
    Case("bias {}", lambda p: p.x + p.bias[:, None, None], [IMAGE]),
    *(Case(f"prelu {{ shared: {x} }}", lambda p: F.prelu(p.x, p.weight), [IMAGE]) for x in "tf"),
    Case("scale_gradient {}", lambda p: p.x.detach() + 0 * p.x),
    Case("scale_gradient { factor: 3 }", lambda p: 3 * p.x - 2 * p.x.detach()),
    Case("maximum {}", lambda p: p.x.where(p.x > p.y, p.y), [IMAGE] * 2),
    Case("slice { parts: 2 start: 1 }", lambda p: p.x[:, 2:], [IMAGE]),
    Case("reshape { shape: [0, -1] }", lambda p: p.x.flatten(2), [IMAGE]),
    Case("softmax {}", lambda p: p.x.softmax(-1), [IMAGE]),
    Case("softmax {}", lambda p: p.x.softmax(1), [(4, 1, 1)]),
    Case("softmax { axis: 1 }", lambda p: p.x.softmax(1), [IMAGE]),
    Case("rbm { units: 3 }", lambda p: dense(p).sigmoid()),
    Case(
        'dbm { mean_field_steps: 1 dropout { name: "a" } }',
        dbm,
        random=True,
        inputs='["a", "b"]',
        below=RBMS,
        # Each of a shared group's two biases takes the gradient of their mean.
        gradient_factors={"params/a/bias": 2, "params/b/visible_bias": 2},
    ),
    Case("dropout { rate: 0.4 }", lambda p: p.x, [IMAGE], random=True),
    Case("random_mask { rate: 0.4 }", lambda p: p.x, random=True),
    Case("gaussian_noise {}", lambda p: p.x, [IMAGE] * 2, random=True),
    Case("add {}", lambda p: p.x + p.y + p.z.reshape(p.x.shape), [IMAGE, IMAGE, (60,)]),
    Case("subtract {}", lambda p: p.x - p.y[..., None, None], [IMAGE, (1,)]),
    Case("multiply {}", lambda p: p.x * p.y * p.z[..., None, None], [(1, 3, 5), IMAGE, (4,)]),
    Case("divide {}", lambda p: p.x / p.y, [IMAGE, (4, 1, 1)], ["normal", "positive"]),
    Case("power { exponent: 3 scale: 2 shift: -1 }", lambda p: (2 * p.x - 1) ** 3),
    Case("power { exponent: 0 }", lambda p: p.x.detach() ** 0),
    Case("gaussian_noise { deviation: 2 }", lambda p: p.x, [(60,), IMAGE], random=True),
    Case("power { exponent: -0.5 }", lambda p: p.x**-0.5, [IMAGE], ["positive"]),
    Case("concat {}", lambda p: torch.cat([p.x, p.y, p.z], 1), [IMAGE, (1, 3, 5), IMAGE]),
    Case("concat { axis: -1 }", lambda p: torch.cat([p.x, p.y], -1), [IMAGE, (4, 3, 2)]),
    Case("slice { start: 1 stop: -1 }", lambda p: p.x[:, 1:-1], [IMAGE]),
    Case("slice { axis: 2 start: -2 }", lambda p: p.x[:, :, -2:], [IMAGE]),
    Case("crop { size: [1, 3] }", lambda p: p.x[..., 1:2, 1:4], [IMAGE], training=True),
    Case(
        "crop { size: 5 pad: 2 random: true mirror: true }",
        lambda p: F.pad(p.x, (0, 0, 1, 1)),
        [IMAGE],
        random=True,
    ),
    Case("reshape { shape: [2, -1, 3] }", lambda p: p.x.reshape(ROWS, 2, -1, 3), [IMAGE]),
    *(Case("argmax {}", lambda p: p.x.argmax(1), [shape]) for shape in [IMAGE, (5,)]),
    Case("one_hot { classes: 3 }", lambda p: F.one_hot(p.x[:, 0].long(), 3), [(1,)], ["class"]),
    Case(
        "one_hot { classes: 3 }",
        lambda p: F.one_hot(p.x.long(), 3).movedim(-1, 1),
        [(2, 4)],
        ["class"],
    ),
    *(
        Case("softmax_loss {}", lambda p: each_row(F.cross_entropy, p.x, p.y), FLAT, ["normal", x])
        for x in ("one-hot", "share")
    ),
    Case(
        "softmax_loss { class_weights: [1, 1, 1, 1, 1] }",  # the test replaces them
        lambda p: each_row(F.cross_entropy, p.x, p.y, weight=p.class_weights.detach()),
        FLAT,
        ["normal", "one-hot"],
    ),
    Case(
        "softmax_loss { labelled_only: true }",
        lambda p: ignoring_ones(p.x, p.y[:, 0].long()),
        [(3,), (1,)],
        ["normal", "class"],
        inputs='["x", "labels"]',
        below='layer { name: "labels" input: "y" one_hot { classes: 3 ignore: 1 } }',
    ),
    Case(
        "binary_cross_entropy_loss { mean: true }",
        lambda p: each_row(F.binary_cross_entropy_with_logits, p.x, p.y) / 5,
        FLAT,
        ["normal", "share"],
    ),
    Case(
        "contrastive_loss { margin: 9.1 margin_of_square: true }",
        contrastive_of_square,
        [*FLAT, (1,)],
        ["normal"] * 2 + ["bit"],
    ),
    Case("multinomial_loss {}", lambda p: -p.y.xlogy(p.x).sum(1), FLAT, ["share", "share"]),
    Case("squared_loss {}", lambda p: each_row(F.mse_loss, p.x, p.y) / 2, [IMAGE] * 2),
    Case(
        "binary_cross_entropy_loss {}",
        lambda p: each_row(F.binary_cross_entropy_with_logits, p.x, p.y),
        FLAT,
        ["normal", "share"],
    ),
    Case(
        "binary_cross_entropy_loss { probabilities: true }",
        lambda p: each_row(F.binary_cross_entropy, p.x, p.y),
        FLAT,
        ["share", "bit"],
    ),
    *(
        Case(
            f"hinge_loss {{ margin: 0.7 squared: {power == 2} }}",
            lambda p, n=power: (F.relu(0.7 - (2 * p.y.detach() - 1) * p.x) ** n).sum(1),
            FLAT,
            ["normal", "one-hot"],
        )
        for power in (1, 2)
    ),
    Case("contrastive_loss { margin: 3.5 }", contrastive, [*FLAT, (1,)], ["normal"] * 2 + ["bit"]),
    Case(
        'custom { kind: "bent" setting { name: "slope" value: 0.5 } }',
        lambda p: torch.tanh(p.x / 2 + p.shift),
    ),
    Case('custom_loss { kind: "overlap" }', lambda p: (p.x * p.y).sum(1), FLAT),
    Case("gaussian_kl_loss {}", gaussian_kl, FLAT, ["normal", "positive"]),
    Case(
        "wasserstein_loss { smoothing: 0.5 iterations: 4 }", sinkhorn, [(5,), (4,)], ["share"] * 2
    ),
    Case("sparsity_loss { target: 0.25 }", sparsity, contents=["share"]),
    Case("accuracy { top_k: 2 }", top_two, FLAT, ["class", "one-hot"]),
    Case(
        "binary_accuracy { threshold: 0 }",
        lambda p: ((p.x > 0) == (p.y == 1)).double().mean(1),
        FLAT,
        ["normal", "bit"],
    ),
    Case("mean_average_precision {}", lambda p: p.x, FLAT),
]
