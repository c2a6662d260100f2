"""Small models, and a way to run bare ops, that several test files share."""

import bisect
import json
import re
from contextlib import closing
from dataclasses import is_dataclass
from pathlib import Path

import h5py
import numpy as np
import pytest

from mininet import Model
from mininet.backends.base import Options
from mininet.backends.cuda.fused_sums import FusedSums
from mininet.backends.cuda.launches import OPTIONS, generate, module_source
from mininet.backends.cuda.planner import CudaPlanner
from mininet.backends.cuda.steps import KernelOp
from mininet.backends.devices import open_backend
from mininet.backends.native.reductions import OneHotArgmax
from mininet.backends.native.tiles import Tiled
from mininet.backends.ranks.base import ALONE
from mininet.backends.reference.backend import ReferenceBackend
from mininet.compiler import ops
from mininet.compiler.memory import aligned
from mininet.compiler.program import View, compile_program
from mininet.data import readers
from mininet.data.readers.host_cache import HostCache
from mininet.data.readers.request import Request
from mininet.runtime.plan import lay_out_slots
from mininet.schema import mininet_pb2 as pb
from mininet.training.compile import compile_run

ROOT = Path(__file__).resolve().parents[1]
GUARD = 256
ADDED_BY_CUPY = ("-ftz=true", "--device-as-default-execution-space")  # to every compilation
FAST_PATH_OPS = (KernelOp, FusedSums, Tiled, OneHotArgmax)
OWN_ALLOCATIONS = False  # conftest.py sets it


def on_compiled_back_ends(precisions, only_on_a_gpu):
    """Gives a test each `device` whose kernels are compared with NumPy's, and each `precision`."""
    on_gpu = [pytest.param("cuda", x, marks=pytest.mark.gpu) for x in [*precisions, only_on_a_gpu]]
    # Building a program takes PoCL a while, so backends/opencl/ has the op table in fewer.
    marks = [pytest.mark.opencl, pytest.mark.only_if_all_on_opencl]
    on_opencl = [pytest.param("opencl", x, marks=marks) for x in precisions]
    return pytest.mark.parametrize(
        ("device", "precision"), [*(("cpu", x) for x in precisions), *on_gpu, *on_opencl]
    )


DATA = """
data { name: "x" train: "x.npy" test: "x_test.npy" scale: 0.003921569 }
data { name: "y" train: "y.npy" test: "y_test.npy" classes: 3 }
"""
MLP = f"""{DATA}
layer {{ name: "hidden" input: "x" dense {{ units: 9 }} activation: RELU }}
layer {{ name: "drop" input: "hidden" dropout {{ rate: 0.25 }} }}
layer {{ name: "logits" input: "drop" dense {{ units: 3 }} }}
layer {{ name: "loss" input: ["logits", "y"] softmax_loss {{}} }}
solver {{ steps: 20 batch_size: 5 learning_rate: 0.1 momentum: 0.9 }}
"""
# Everything that has state: shuffling, dropout, momentum, Adam, chains, offsets and stages.
DBM = f"""{DATA}
layer {{ name: "h1" input: "x" rbm {{ units: 7 up_factor: 2 }} }}
layer {{ name: "h2" input: "h1" rbm {{ units: 5 down_factor: 2 }} }}
layer {{
  name: "machine" input: ["h1", "h2"]
  dbm {{ mean_field_steps: 2 dropout {{ name: "x" rate: 0.2 }} dropout {{ name: "h1" }} }}
}}
layer {{ name: "logits" input: "machine" dense {{ units: 3 }} }}
layer {{ name: "loss" input: ["logits", "y"] softmax_loss {{}} }}
solver {{
  steps: 10 batch_size: 8 learning_rate: 0.05 momentum: 0.9 schedule: COSINE report_every: 4
}}
stage {{ objective: "h1" data {{ name: "x" binarise: SAMPLE }} }}
stage {{ objective: "h2" solver {{ sampler {{ method: PCD sample_inputs: true }} }} }}
stage {{ objective: "machine"
        solver {{ method: ADAM sampler {{ gibbs_steps: 2 centred: true }} }} }}
stage {{ objective: "loss" solver {{ weight_decay: 0.01 }} }}
"""
# Random crops, branches, tied filters, batch norm's state and a schedule, on 3 x 4 images.
CONVNET = f"""{DATA}
layer {{ name: "image" input: "x" reshape {{ shape: [1, 3, 4] }} }}
layer {{ name: "moved" input: "image" crop {{ size: 5 pad: 1 random: true }} }}
layer {{ name: "a" input: "moved" conv {{ filters: 8 kernel: 2 }} activation: RELU }}
layer {{ name: "b" input: "a" conv {{ filters: 8 kernel: 3 padding: SAME use_bias: false }} }}
layer {{ name: "norm" input: "b" batch_norm {{}} activation: LEAKY_RELU }}
layer {{
  name: "c" input: "norm" conv {{ filters: 8 kernel: 3 pad: 1 weight {{ shared_with: "b" }} }}
}}
layer {{ name: "both" input: ["a", "c"] concat {{}} }}
layer {{ name: "small" input: "both" pool {{ kernel: 3 stride: 2 round_up: true }} }}
layer {{ name: "logits" input: "small" dense {{ units: 3 }} }}
layer {{ name: "loss" input: ["logits", "y"] softmax_loss {{}} }}
layer {{ name: "top2" input: ["logits", "y"] accuracy {{ top_k: 2 }} }}
solver {{
  steps: 20 batch_size: 8 method: NESTEROV learning_rate: 0.03 warmup_steps: 3 clip_norm: 2
}}
"""
# Every type of unit, and every kind of state that a sampler has.
# Lookups, resizing, a mean over the labelled positions, and a target in its own units.
BY_POSITION = """
data { name: "x" train: "x.npy" test: "x_test.npy" shape: [3, 4] }
data { name: "t" train: "t.npy" test: "t_test.npy" standardise: true }
layer { name: "mask" input: "x" clip { max: 3 } }
layer { name: "words" input: "x" embedding { count: 256 units: 4 } }
layer { name: "image" input: "words" permute { order: [3, 1, 2] } }
layer { name: "small" input: "image" conv { filters: 4 kernel: 2 } activation: GELU }
layer { name: "scores" input: ["small", "x"] upsample { method: BILINEAR } }
layer { name: "loss" input: ["scores", "mask"] softmax_loss { axis: 1 ignore: 3 } }
layer { name: "iou" input: ["scores", "mask"] mean_iou {} }
layer { name: "guess" input: "small" dense { units: 2 } }
layer { name: "error" input: ["guess", "t"] squared_loss {} }
solver { steps: 8 batch_size: 7 learning_rate: 0.03 }
"""
MIXED = """
data { name: "x" train: "x.npy" test: "x_test.npy" standardise: true }
data { name: "y" train: "y.npy" test: "y_test.npy" classes: 3 }
data { name: "words" train: "words.npy" test: "words_test.npy" }
data { name: "w" train: "w.npy" }
layer {
  name: "a" input: "x"
  rbm { units: 7 visible { type: GAUSSIAN learn_deviation: true } hidden { type: SPIN } }
}
layer {
  name: "b" input: "words"
  rbm { units: 6 visible { type: REPLICATED_SOFTMAX } hidden { type: CATEGORICAL categories: 3 } }
}
layer { name: "c" input: ["a", "b", "y"] rbm { units: 5 hidden { type: RECTIFIED } } }
layer { name: "m" input: ["a", "b", "c"] dbm { mean_field_steps: 2 } }
layer { name: "reader" input: ["a", "b", "c"] dbm { mean_field_steps: 2 infer: "y" } }
layer { name: "loss" input: ["reader.y", "y"] multinomial_loss {} }
rows { weight: "w" }
solver { steps: 6 batch_size: 8 learning_rate: 0.01 momentum: 0.5 report_every: 4 }
stage { objective: "a" solver { sampler { final_gibbs_steps: 3 sparsity { target: -0.5 } } } }
stage { objective: "b" solver { sampler { method: PCD chains: 13 centred: true } } }
stage { objective: "c" solver { sampler { method: PCD sample_inputs: true } } }
stage { objective: "m" solver { sampler { method: PT chains: 5 temperatures: 3 centred: true } } }
stage { objective: "loss" }
"""


def model_of(text, settings=None):
    model = Model.from_text(text)
    for field, value in (settings or {}).items():
        model.set(field, value)
    return model


def fit(text=DBM, out="run", device="cpu", settings=None, **options):
    return model_of(text, settings).fit(out, device=device, quiet=True, **options)


def checked(model):
    return model._load()[0]


def compiled_run(model, planner=None, capability=(9, 0), ranks=ALONE):
    """By default, for a GPU that need not be there."""
    model, data = model._load(ranks=ranks)
    return compile_run(model, data, planner or CudaPlanner(capability, model.options, ranks))


def metrics(folder):
    return [json.loads(line) for line in Path(folder, "metrics.jsonl").read_text().splitlines()]


def read(location, room=1 << 30, **fields):
    """What the readers make of a path, for a data block with these fields."""
    host = HostCache(room, "", announce=print)
    return readers.read(Request(pb.Data(**fields), host), str(Path.cwd() / location))


def options_for(tf32=False, bfloat16=False, **options):
    return Options("BFLOAT16" if bfloat16 else "TF32" if tf32 else "FLOAT32", **options)


def backend_for(device, tf32=False, workspace=1 << 20, **options):
    return open_backend(device, options_for(tf32, workspace=workspace, **options))


def execute(updates, arrays, backend, reuse=True, repeat=1, reorder=list):
    """Runs a program on slots that start as `arrays`, and returns every slot.

    All other memory starts as NaN, and the bytes between slots must stay so.
    """
    if OWN_ALLOCATIONS and isinstance(backend, CudaPlanner):
        return _execute_apart(updates, arrays, backend, repeat)
    with closing(backend):
        program = compile_program(updates, backend, reuse)
        assert_options_followed(program, backend.options)
        views, end = {}, GUARD
        for name, slot in program.slots.items():
            views[name] = View(end, slot.shape, slot.dtype)
            end += aligned(slot.nbytes, GUARD) + GUARD
        whole = View(0, (end + program.temporary_bytes + GUARD,), np.dtype(np.uint8))
        backend.allocate(whole.nbytes)
        backend.write(whole, np.full(whole.shape, 0xFF, np.uint8))
        for name in views.keys() & arrays.keys():
            backend.write(views[name], np.asarray(arrays[name]))
        run = backend.bind(reorder(program.placed(views, end)))
        for _ in range(repeat):
            run()
        memory = backend.read(whole)
        results = {name: backend.read(view) for name, view in views.items()}
    for view in [*views.values(), View(end, (program.temporary_bytes,), whole.dtype)]:
        memory[view.offset : view.offset + view.nbytes] = 0xFF
    assert (memory == 0xFF).all(), "a kernel wrote outside its output"
    return results


def assert_options_followed(program, options):
    """Otherwise a test could compare a fast path with itself, or one stream with one stream."""
    if options.fast_paths == ():
        assert not [x.op for x in program.launches if isinstance(x.op, FAST_PATH_OPS)]
    if options.streams:
        assert all(x.stream < options.streams for x in program.launches)


def _execute_apart(updates, arrays, backend, repeat):
    """With each array and each part of a workspace in its own allocation, for memcheck to guard."""
    from cupy.cuda import runtime

    program = compile_program(updates, backend, reuse=False)
    views, _ = lay_out_slots(program.slots.values(), program.temporary_bytes + GUARD, GUARD)
    launches = program.placed(views, 0)
    sizes = {view.offset: view.nbytes for view in views.values()}
    for launch in launches:
        start, room = launch.workspace.offset, launch.workspace.nbytes
        parts = [x for x in _views_in(generate(launch)) if start <= x.offset < start + room]
        for view in [*launch.outputs, *parts]:
            sizes[view.offset] = max(view.nbytes, sizes.get(view.offset, 0))
    starts = sorted(offset for offset, size in sizes.items() if size)
    memory = {start: runtime.malloc(sizes[start]) for start in starts}

    def address(view):
        start = starts[bisect.bisect_right(starts, view.offset) - 1]
        return memory[start] + view.offset - start

    with closing(backend):
        backend._address = address
        for name in views.keys() & arrays.keys():
            backend.write(views[name], np.asarray(arrays[name]))
        run = backend.bind(launches)
        for _ in range(repeat):
            run()
        results = {name: backend.read(view) for name, view in views.items()}
    for pointer in memory.values():
        runtime.free(pointer)
    return results


def _views_in(thing):
    if isinstance(thing, View):
        yield thing
    elif isinstance(thing, list | tuple) or is_dataclass(thing):
        for part in vars(thing).values() if is_dataclass(thing) else thing:
            yield from _views_in(part)


def compile_kernels(programs, architecture):
    nvrtc = pytest.importorskip("cuda.bindings.nvrtc", reason="needs the nvrtc extra")
    if architecture < 75 and nvrtc.nvrtcVersion()[1] > 12:
        pytest.skip(f"only the cuda12 extra compiles for sm_{architecture}")
    calls = [step for each in programs for x in each.launches for step in generate(x)]
    options = [x.encode() for x in (*OPTIONS, *ADDED_BY_CUPY, f"-arch=sm_{architecture}")]
    _, program = nvrtc.nvrtcCreateProgram(module_source(calls).encode(), b"k.cu", 0, [], [])
    (status,) = nvrtc.nvrtcCompileProgram(program, len(options), options)
    log = bytes(nvrtc.nvrtcGetProgramLogSize(program)[1])
    nvrtc.nvrtcGetProgramLog(program, log)
    said = log.decode().strip("\0")
    said = re.sub("nvrtc: warning: Architectures prior to .* are deprecated.*\n?", "", said)
    assert (int(status), said) == (0, ""), said
    assert nvrtc.nvrtcGetCUBINSize(program)[1] > 0


def as_outputs(values):
    return {ops.slot(f"out{i}", x.shape, x.dtype): x for i, x in enumerate(values)}


def plain(device=None, **options):
    """A back end without its fast paths. The default is the reference, whatever "cpu" opens."""
    if device is None:
        return ReferenceBackend(options_for(fast_paths=(), **options))
    return backend_for(device, fast_paths=(), **options)


def compute(values, arrays, backend=None):
    results = execute(as_outputs(values), arrays, backend or plain())
    return [results[f"out{i}"] for i in range(len(values))]


def datasets(path):
    found = {}

    def note(name, item):
        if isinstance(item, h5py.Dataset):
            found[name] = item[...]

    with h5py.File(path) as file:
        file.visititems(note)
    return found


def assert_same_bits(first, second):
    assert first.keys() == second.keys()
    assert first
    for name in first:
        assert first[name].tobytes() == second[name].tobytes(), name


def assert_same_run(first, second):
    assert_same_bits(datasets(f"{first}/last.h5"), datasets(f"{second}/last.h5"))
    assert metrics(first) == metrics(second)


def relative_error(found, wanted):
    return np.linalg.norm((found - wanted).ravel()) / max(np.linalg.norm(wanted.ravel()), 1e-30)


def sigmoid(x):
    return np.exp(-np.logaddexp(0, -x))


def convolved(images, filters, window, gradient=None):
    """Channels-last, in float64: the maps, and from their gradient, those of the two operands."""
    down, across = window
    rows, channels = len(images), filters.shape[3]
    groups = images.shape[3] // channels
    zeros = [(axis.pad, max(0, axis.reach - axis.pixels - axis.pad)) for axis in window]
    x = np.pad(images.astype(float), [(0, 0), *zeros, (0, 0)])
    w = filters.astype(float).reshape(groups, -1, down.taps, across.taps, channels)
    x = x.reshape(*x.shape[:3], groups, channels).transpose(3, 0, 1, 2, 4)
    shape = (rows, down.results, across.results, groups, w.shape[1])
    g = np.zeros(shape) if gradient is None else gradient.astype(float).reshape(shape)
    g = np.moveaxis(g, 3, 0).reshape(groups, -1, w.shape[1])
    y, dx, dw = np.zeros_like(g), np.zeros_like(x), np.zeros_like(w)
    for r, s in np.ndindex(down.taps, across.taps):
        lines, columns = (
            slice(tap * it.dilation, tap * it.dilation + it.results * it.stride, it.stride)
            for it, tap in [(down, r), (across, s)]
        )
        seen = x[:, :, lines, columns]
        flat = seen.reshape(groups, -1, channels)
        y += flat @ w[:, :, r, s].swapaxes(1, 2)
        dx[:, :, lines, columns] += (g @ w[:, :, r, s]).reshape(seen.shape)
        dw[:, :, r, s] = g.swapaxes(1, 2) @ flat
    dx = np.moveaxis(dx, 0, 3)[:, down.pad :, across.pad :][:, : down.pixels, : across.pixels]
    maps = y.swapaxes(0, 1).reshape(*shape[:3], -1)
    return maps, dx.reshape(images.shape), dw.reshape(filters.shape)


def in_eighths(array):
    """Values that bfloat16 holds exactly."""
    return np.round(array * 8) / 8


def shipped(name):
    """A model from models/, with a few made-up rows where its data is not shipped."""
    model = Model(ROOT / f"models/{name}.pbtxt")
    for data in model._spec.model.data:
        if name.startswith(("resnet", "finetune", "dbm_paper", "benchmarks")):
            draw, shape = np.random.default_rng(0), (16, *data.shape)
            for split in ("train", "test"):
                model.set_data(
                    data.name,
                    draw.integers(data.classes or 256, size=shape).astype(
                        "u2" if data.classes else "u1"
                    ),
                    split,
                )
    return model
