"""Times the nets in models/benchmarks in mininet and in eager PyTorch, on one GPU in one run.

PyTorch's net is built from the same file, channels-last, with cuDNN free to search for its fastest
algorithms. It runs forward and backward from a ready batch. mininet's figure is a whole step of
training, so it also draws the batch, checks for NaN and updates the weights.

    python scripts/benchmark_convnets.py
"""

import argparse
import statistics
import time
from pathlib import Path
from typing import Any

import torch
from torch import nn

import mininet
from mininet.schema import mininet_pb2 as pb
from mininet.schema.graph import kind_of
from mininet.schema.spec import load_spec

MODELS = Path(__file__).resolve().parents[1] / "models/benchmarks"
NETS = ["alexnet", "overfeat", "vgg_a", "googlenet"]


def module_for(layer: pb.Layer) -> Any:
    conv, pool = layer.conv, layer.pool
    match kind_of(layer):
        case "conv":
            sizes = conv.kernel[0], max(conv.stride, default=1), max(conv.pad, default=0)
            return nn.LazyConv2d(conv.filters, *sizes, bias=conv.use_bias)
        case "pool" if pool.whole_image:
            return nn.AdaptiveAvgPool2d(1)
        case "pool":
            sizes = pool.kernel[0], (pool.stride or pool.kernel)[0], max(pool.pad, default=0)
            return nn.MaxPool2d(*sizes, ceil_mode=pool.round_up)
        case "dense":
            return nn.Sequential(nn.Flatten(), nn.LazyLinear(layer.dense.units))
        case "softmax_loss":
            return nn.CrossEntropyLoss()
    assert kind_of(layer) == "concat"
    return lambda *parts: torch.cat(parts, 1)


def time_torch(path: Path, precision: str) -> float:
    """Milliseconds. A model without a loss gets the gradient of its input too, as in `bench`."""
    model = load_spec(path).model
    with torch.device("cuda"):
        rows = model.solver.batch_size
        images = torch.rand(rows, *model.data[0].shape).to(memory_format=torch.channels_last)
        data = {"image": images.requires_grad_(len(model.data) == 1)}
        data["label"] = torch.randint(1000, (rows,))
        layers = [(x.name, list(x.input), module_for(x), x.activation) for x in model.layer]
    net = nn.ModuleList(each for _, _, each, _ in layers if isinstance(each, nn.Module))

    def forward() -> Any:
        values = dict(data)
        for name, inputs, module, relu in layers:
            value = module(*(values[x] for x in inputs))
            values[name] = value.relu_() if relu else value
        return value

    seed = torch.randn_like(forward())  # which also gives the lazy modules their sizes
    net.to(memory_format=torch.channels_last)
    rounds = []
    for _ in range(6):
        torch.cuda.synchronize()
        started = time.perf_counter()
        for _ in range(10):
            net.zero_grad()
            images.grad = None
            with torch.autocast("cuda", torch.bfloat16, enabled=precision == "BFLOAT16"):
                result = forward()
            result.backward(seed.to(result.dtype))
        torch.cuda.synchronize()
        rounds.append((time.perf_counter() - started) * 100)
    return statistics.median(rounds[1:])


def time_mininet(path: Path, precision: str, algorithm: str) -> float:
    model = mininet.Model(path).set("precision", precision)
    for layer in load_spec(path).model.layer:
        if kind_of(layer) == "conv":
            model.set(f"layer.{layer.name}.conv.algorithm", algorithm)
    (stage,) = model.bench(device="cuda", seconds=0.5, quiet=True)["stages"]
    return float(stage["step_ms"])


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    add = parser.add_argument
    add("models", nargs="*", default=NETS, help="names in models/benchmarks (default: the nets)")
    add("--precisions", nargs="+", default=["TF32", "BFLOAT16"], choices=["TF32", "BFLOAT16"])
    add("--algorithms", nargs="+", default=["AUTO"], choices=pb.Conv.Algorithm.keys())
    flags = parser.parse_args()
    torch.backends.cudnn.benchmark = torch.backends.cuda.matmul.allow_tf32 = True

    print(f"{torch.cuda.get_device_name()}, PyTorch {torch.__version__}")
    print(f"{'ms':22}{'PyTorch':>9}{''.join(f'{x:>9}' for x in flags.algorithms)}")
    for precision in flags.precisions:
        for name in flags.models:
            path = MODELS / f"{name}.pbtxt"
            figures = [time_torch(path, precision)]
            torch.cuda.empty_cache()
            figures += [time_mininet(path, precision, each) for each in flags.algorithms]
            print(f"{name:12}{precision:10}{''.join(f'{x:9.2f}' for x in figures)}", flush=True)


if __name__ == "__main__":
    main()
