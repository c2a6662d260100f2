"""Data files as people save them, and what each mistake is told."""

import gzip
import io
import pickle
import re
import struct
from pathlib import Path

import numpy as np
import pytest
from helpers import DBM, MLP, assert_same_bits

from mininet import Checkpoint, InputError, Model, train


def npy(array):
    file = io.BytesIO()
    np.save(file, array)
    return file.getvalue()


def idx(array, code=0x08):
    return struct.pack(f">xxBB{array.ndim}I", code, array.ndim, *array.shape) + array.tobytes()


def changed(array, where, value):
    array = array.astype(type(value))
    array[where] = value
    return npy(array)


SAME_VALUES = {
    **{
        name: lambda x, name=name: npy(x.astype(name))
        for name in ["float64", "float16", ">f4", ">i2", "uint32", "uint64"]
    },
    "fortran": lambda x: npy(np.asfortranarray(x)),
    "shaped": lambda x: npy(x.reshape((len(x), 3, 4) if x.ndim > 1 else (-1, 1))),
    "gzipped fortran": lambda x: gzip.compress(npy(np.asfortranarray(x))),
    "idx": lambda x: idx(x.astype("u1")),
    "gzipped idx": lambda x: gzip.compress(idx(x.astype("u1"))),
    "idx of doubles": lambda x: idx(x.astype(">f8"), 0x0E),
}


@pytest.mark.parametrize("save", SAME_VALUES.values(), ids=SAME_VALUES)
def test_the_same_values_give_the_same_result(work, device, save):
    def parameters(model):
        return Checkpoint(model.fit(device=device, quiet=True).checkpoint).parameters()

    model = Model.from_text(DBM)
    wanted = parameters(model)
    for name in "xy":
        Path(f"{name}.data").write_bytes(save(np.load(f"{name}.npy")))
        model.set_data(name, f"{name}.data")
    assert_same_bits(wanted, parameters(model))


MISTAKES = [
    ("x", lambda x: changed(x, (17, 4), np.nan), r"row 17, column 4 \(counting from 0\) is nan"),
    ("x", lambda x: changed(x, (0, 0), -np.inf), "row 0, column 0 .* is -inf"),
    ("x", lambda x: npy(x)[:-30], "declares 53 rows, but it ends in row 50"),
    ("x", lambda x: gzip.compress(idx(x)[:-30]), "it ends in row 50"),
    ("x", lambda x: gzip.compress(idx(x))[:-30], "damaged or incomplete gzip"),
    ("x", lambda x: gzip.compress(idx(x))[:-8] + bytes(8), "damaged or incomplete gzip"),
    ("x", lambda x: gzip.compress(b"\0\0\x08\x02" + b"\xff" * 8), "too small to hold them"),
    ("x", lambda x: npy(x) + npy(x), "goes on past the 53 rows"),
    ("x", lambda x: npy(x)[:40], "damaged header"),
    ("x", lambda x: idx(x)[:7], "damaged header"),
    ("x", lambda x: npy(x[:0]), "holds no rows"),
    ("x", lambda x: npy(x.astype(object)), "holds Python objects"),
    ("x", lambda x: npy(x.astype(str)), "holds text"),
    ("x", lambda x: npy(x * 1j), "holds complex128 values"),
    ("x", pickle.dumps, "is a pickle"),
    ("x", lambda x: b"", "is empty"),
    ("x", lambda x: bytes(range(1, 99)), "unknown format. Give .npy, .npz"),
    ("x", lambda x: npy(x.T), r"x.npy \(12, 53\) and y.npy \(53,\) have 12 and 53 rows"),
    ("x_test", lambda x: npy(x[:, :5]), r"rows of \[5\], but data .x. is \[12\]"),
    ("y", lambda y: npy(y + 1), r"row \d+ .* is 3, but labels start at 0.* Subtract 1"),
    ("y", lambda y: changed(y, 9, -1), "row 9 .* is -1"),
    ("y", lambda y: changed(y, 9, 1.5), "row 9 .* is 1.5, but labels are whole"),
    ("y", lambda y: npy(np.eye(3)[y]), "one-hot already"),
    ("y_test", lambda y: changed(y, 6, 7), "row 6 .* is 7"),
]


@pytest.mark.parametrize(("name", "damage", "message"), MISTAKES, ids=[x[-1] for x in MISTAKES])
def test_a_mistake_gets_one_message_before_step_one(work, capsys, name, damage, message):
    Path("m.pbtxt").write_text(MLP)
    Path(f"{name}.npy").write_bytes(damage(np.load(f"{name}.npy")))
    assert train.main(["m.pbtxt", "--quiet", "--device", "cpu"]) == 2
    (said,) = capsys.readouterr().err.splitlines()
    assert re.match(f"error: m.pbtxt:[23]: .*{message}", said), said
    assert f"{name}.npy" in said
    assert not Path("runs").exists()


def test_channels_last_rows_are_not_taken_for_channels_first(work):
    model = Model.from_text(MLP).set("data.x.shape", [3, 2, 2])
    with pytest.raises(InputError, match=r"rows of \[2, 2, 3\]"):
        model.set_data("x", np.zeros((53, 2, 2, 3))).plan(device="cpu")


def test_raw_pixels_into_an_rbm_get_advice(work, caplog):
    model = Model.from_text(DBM).set("data.x.scale", 1).set("stage.h1.data.x.binarise", "NONE")
    model.plan(device="cpu", quiet=True)
    (message,) = caplog.messages
    assert "run from 0 to 255. Set `scale: 0.003921569`" in message
