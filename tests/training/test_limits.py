"""Stated limits, the growth of work below them, and files from strangers."""

import gzip
import io
import itertools
import pickle
import sys
from pathlib import Path

import h5py
import numpy as np
import pytest
import soak
from helpers import DATA, MLP, compiled_run, fit, model_of, read

from mininet import Checkpoint, InputError, train
from mininet.backends.cuda.launches import generate, module_source
from mininet.backends.devices import open_planner
from mininet.compiler import memory
from mininet.runtime import tasks
from mininet.training.compile import compile_run


def rbms(count):
    names = ["x", *(f"h{n}" for n in range(count))]
    lines = (
        f'layer {{ name: "{y}" input: "{x}" rbm {{ units: 2 }} }}'
        for x, y in itertools.pairwise(names)
    )
    return DATA + "\n".join(lines) + "solver { steps: 100 }", names[1:]


def joined(count, dbm="", stages=""):
    text, names = rbms(count)
    return f'{text} layer {{ name: "m" input: {names} dbm {{ {dbm} }} }} {stages or STAGE % ""}'


STAGE = 'stage { objective: "m" solver { %s } }'
RISING = "sampler { gibbs_steps: 900 final_gibbs_steps: 1000 }"
WASSERSTEIN = 'layer { name: "w%d" input: ["x", "x"] wasserstein_loss { iterations: 1000 } }'


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (MLP + "layer {}\n" * 10_000, ":10006: the model has 10,004 layer blocks, and 10,000 is"),
        (MLP + "data {}" * 999, "1,001 data blocks"),
        (MLP + "stage {}" * 201, "201 stage blocks"),
        (MLP + " " * (4 << 20), "4M at most"),
        (joined(101), '"m" has 101 connections, and 100 is the most'),
        (joined(100, "mean_field_steps: 1000"), "unrolls to 100,300 connections"),
        (joined(5, stages=STAGE % RISING), "unrolls to"),
        (joined(5, stages=STAGE % f"epochs: 99 {RISING}"), "unrolls to"),
        (joined(2, "mean_field_steps: 1000", STAGE % "" * 50), "unrolls to"),
        (MLP + "".join(WASSERSTEIN % n for n in range(50)), "unrolls to"),
        (MLP + 'stage { name: "%s" }' % ("\u5c64" * 100), "too long for a file"),
    ],
    ids=lambda x: x if len(x) < 70 else "",
)
def test_a_model_past_a_limit_is_refused_uncompiled(work, monkeypatch, capsys, text, message):
    monkeypatch.delattr(tasks, "compiled")
    Path("m.pbtxt").write_text(text, "utf-8")
    assert train.main(["m.pbtxt"]) == 2
    assert message in capsys.readouterr().err


def test_a_stack_too_tall_to_sample_is_refused(work):
    model_of(rbms(101)[0] + 'stage { objective: "h100" }').export("tall.h5")
    with pytest.raises(InputError, match='"h100" stands on 100 rbms or more'):
        Checkpoint("tall.h5").sample(1)


def calls_made(action):
    count = [0]
    sys.setprofile(lambda *_: count.__setitem__(0, count[0] + 1))
    try:
        action()
    finally:
        sys.setprofile(None)
    return count[0]


def test_the_work_of_compiling_grows_about_linearly(monkeypatch):
    """Counted in calls, not timed. Lanes that never meet are what leaves the planner most gaps."""
    monkeypatch.setattr(memory, "_MOST_GAPS", 32)  # so that small nets reach it
    loaded = [soak.deep_model("residual", layers)._load() for layers in (40, 160)]
    planner = open_planner("cuda:99", loaded[0][0].options)
    few, many = (calls_made(lambda x=x: compile_run(*x, planner)) for x in loaded)
    assert many < 4.5 * few


def test_a_thousand_layers_train(work):
    assert soak.deep_model("dense", 1000).fit(device="cpu", quiet=True).steps == 1


def packed(start, filler, times):
    """Gzip members may follow one another, so this takes no time to make."""
    return gzip.compress(start) + gzip.compress(filler * (1 << 24)) * times


def test_what_would_unpack_to_too_much_is_refused_unread(work):
    header = io.BytesIO()
    np.lib.format.write_array_header_1_0(
        header, {"shape": (65, 1 << 24), "descr": "|u1", "fortran_order": False}
    )
    Path("x.npy.gz").write_bytes(packed(header.getvalue(), b"\0", 65))
    Path("x.csv.gz").write_bytes(packed(b"1,2\n", b"\n", 70))
    with h5py.File("x.h5", "w") as file:
        file.create_dataset("x", (10**12, 12), "f4", chunks=(1, 12))
    for name in ("x.npy.gz", "x.csv.gz", "x.h5"):
        with pytest.raises(InputError, match=rf"{name}.* would unpack from .* 500 times at most"):
            read(name)


@pytest.mark.parametrize(("start", "fields"), [(b"1,", {}), (b">a\nA", {"alphabet": "DNA"})])
def test_an_endless_line_is_refused(work, start, fields):
    Path("long.gz").write_bytes(packed(start, start[-1:], 5))
    with pytest.raises(InputError, match=r"long\.gz has a row of 64\.0M or more"):
        read("long.gz", **fields)


NAMES = ['a"); system("x', "../../b", "c*/\n#include", "/d", "e.h5\0", ".."]


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("field", ["name", "stage.loss.name", "layer.loss.name", "data.x.name"])
def test_a_name_that_could_leave_its_place_is_refused(work, field, name):
    with pytest.raises(InputError, match="Use 1 to 100 letters"):
        model_of(MLP, {field: name}).fit()
    assert not Path("runs").exists()


def test_no_name_reaches_a_kernel(work):
    def source(text):
        job = compiled_run(model_of(text))
        launches = (
            x for task in job.plan.slots for each in task.passes for x in each.program.launches
        )
        return module_source(each for x in launches for each in generate(x))

    renamed = MLP
    for name in ("x", "y", "hidden", "drop", "logits", "loss"):
        renamed = renamed.replace(f'"{name}"', f'"-{name} \u00e9 int"')
    assert source(renamed) == source(MLP)


def test_a_terminal_is_sent_no_control_codes(work, capsys):
    Path("m.pbtxt").write_text(MLP.replace('input: "x"', 'input: "\x1b]0;owned\x07"'))
    assert train.main(["m.pbtxt"]) == 2
    said = capsys.readouterr().err
    assert r"\x1b]0;owned\x07" in said and said.rstrip("\n").isprintable()


class Trap:
    def __reduce__(self):
        return Path("sprung").touch, ()


def test_a_strangers_checkpoint_runs_nothing_and_reads_no_other_file(work):
    bias, trap = "params/logits/bias", pickle.dumps(Trap())
    Path("secret").write_bytes(np.ones(3, "f4").tobytes())
    with h5py.File("secret.h5", "w") as file:
        file["x"] = np.ones(3, "f4")
    layout = h5py.VirtualLayout((3,), "f4")
    layout[:] = h5py.VirtualSource("secret.h5", "x", (3,))
    tricks = [
        lambda file: file.create_dataset(bias, (3,), "f4", external=[("secret", 0, 12)]),
        lambda file: file.create_virtual_dataset(bias, layout),
        lambda file: file.update({bias: h5py.ExternalLink("secret.h5", "x")}),
        lambda file: file.update({bias: np.array([np.void(trap)] * 3)}),
        lambda file: file.attrs.update(record=np.void(trap)),
    ]
    for trick in tricks:
        with h5py.File(fit(MLP, stop_after=0).checkpoint, "r+") as file:
            del file[bias]
            trick(file)
        with pytest.raises(InputError, match=r"run/last\.h5"):
            Checkpoint("run").predict("logits", device="cpu")
    with h5py.File(fit(MLP, stop_after=0).checkpoint, "r+") as file:
        file.create_dataset("params/huge/weight", (10**12,), "f4")
    with pytest.raises(InputError, match="not an array of numbers in the file itself"):
        Checkpoint("run").parameters()
    np.save("trap.npy", np.array([Trap()] * 3))
    with pytest.raises(InputError, match="Python objects, which are never loaded"):
        fit(MLP, settings={"layer.logits.dense.bias.file": "trap.npy"})
    assert not Path("sprung").exists()
