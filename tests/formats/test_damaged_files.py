"""Whatever is done to another tool's file, it is read or refused, and never a crash."""

import gzip
import random
import re
import shutil
import struct
from pathlib import Path

import numpy as np
import pytest
from foreign import blob, write_records
from helpers import ROOT, read

from mininet import InputError, Model
from mininet.schema.caffe_pb2 import MESSAGES

DEEPNET = ("model.pbtxt", "train.pbtxt", "eval.pbtxt")
NUMBERS = ["0", "-1", "1", "2", "0.5", "1e30", "nan", "2147483647", "99999999999"]
TOKEN = re.compile(r'"[^"]*"|[\w.+-]+|\s+|.')


@pytest.fixture
def inside(tmp_path, monkeypatch):
    return lambda case: monkeypatch.chdir(
        shutil.copytree(ROOT / "tests/cases" / case, tmp_path / "it")
    )


def outcome(files, weights=None):
    try:
        Model(*files).set("gpu_memory", "64M").plan(device="cpu", weights=weights, quiet=True)
    except InputError as error:
        assert len(str(error)) < 1000
        return "refused"
    return "read"


def mistyped(text, draw):
    """One token is dropped, doubled or replaced, or the text ends there."""
    tokens = TOKEN.findall(re.sub("#.*", "", text))
    place = draw.choice([n for n, x in enumerate(tokens) if x.strip(" \n:")])
    old = tokens[place]
    alike = [x for x in tokens if x[0] == old[0] == '"' or (x.isupper() and old.isupper())]
    if re.fullmatch(r"[\d.]+", old) or alike:
        tokens[place] = draw.choice([*alike, '""'] if alike else NUMBERS)
    elif draw.random() < 0.5:  # the whole field
        tokens[place : place + 4] = []
    else:
        tokens[place:] = draw.choice([[], tokens[place + 1 :], [old, " ", *tokens[place:]]])
    return "".join(tokens)


def damaged(content, draw):
    place = draw.randrange(len(content))
    changed = content[:place] + draw.randbytes(draw.randint(1, 3)) + content[place + 1 :]
    return draw.choice([content[:place], changed, changed[: len(content)]])


def outcomes(name, change, check, trials=60):
    draw, path, found = random.Random(name), Path(name), set()
    original = path.read_bytes()
    for _ in range(trials):
        path.write_bytes(change(original, draw))
        found.add(check())
    return found


@pytest.mark.parametrize(
    ("case", "name"),
    [
        *(("caffe/" + x, "net.prototxt") for x in ("siamese", "residual_batchnorm", "v1_layers")),
        ("caffe/rmsprop_pooling", "solver.prototxt"),
        *(("deepnet/" + x, "model.pbtxt") for x in ("dbm_mean_field", "tied_autoencoder")),
        ("deepnet/rbm_cd_saturated", "model.pbtxt"),
        *(("deepnet/normalize", x) for x in ("train.pbtxt", "data.pbtxt")),
    ],
)
def test_mistyped_text(inside, case, name):
    inside(case)
    files = DEEPNET if case.startswith("deepnet") else ["solver.prototxt"]

    def change(content, draw):
        return mistyped(content.decode(), draw).encode()

    assert outcomes(name, change, lambda: outcome(files)) == {"read", "refused"}


@pytest.mark.parametrize("case", ["v1_layers", "residual_batchnorm"])
def test_damaged_caffe_weights(inside, case):
    inside(f"caffe/{case}")
    found = outcomes(
        "start.caffemodel", damaged, lambda: outcome(["solver.prototxt"], "start.caffemodel")
    )
    assert "refused" in found


@pytest.mark.parametrize("files", [DEEPNET, ["start_LAST", "train.pbtxt"]])
@pytest.mark.parametrize("within_the_gzip", [False, True])
def test_damaged_deepnet_checkpoints(inside, files, within_the_gzip):
    inside("deepnet/rbm_gaussian")

    def change(content, draw):
        if within_the_gzip:
            return gzip.compress(damaged(gzip.decompress(content), draw))
        return damaged(content, draw)

    assert "refused" in outcomes("start_LAST", change, lambda: outcome(files))


def read_or_refused(location):
    try:
        return "read" if read(location).whole().size else "empty"
    except InputError:
        return "refused"


def test_damaged_means_and_records(work):
    Path("mean").write_bytes(blob(np.ones((1, 2, 3, 3)), old=True).SerializeToString())
    assert outcomes("mean", damaged, lambda: read_or_refused("mean")) == {"read", "refused"}
    record = MESSAGES["Datum"](channels=1, height=2, width=2, data=b"abcd", label=3)
    draw, found = random.Random(0), set()
    for number in range(20):
        write_records(f"db{number}", [damaged(record.SerializeToString(), draw)])
        found.add(read_or_refused(f"db{number}"))
    assert found == {"read", "refused"}


def test_damaged_pages_of_a_database(work):
    record = MESSAGES["Datum"](channels=1, height=8, width=8, data=bytes(64), label=3)
    write_records("db", [record.SerializeToString()] * 200)

    def change(content, draw):
        place = draw.randrange(0, len(content), 4096) + draw.randrange(draw.choice([20, 160]))
        return content[:place] + draw.randbytes(2) + content[place + 2 :]

    assert outcomes("db/data.mdb", change, lambda: read_or_refused("db"), 25) == {"read", "refused"}


def test_every_cut_of_a_gzipped_checkpoint_is_refused(inside):
    inside("deepnet/normalize")
    whole = Path("final_LAST").read_bytes()
    for length in range(2, len(whole), 7):
        Path("cut_LAST").write_bytes(whole[:length])
        with pytest.raises(InputError, match="cut_LAST is cut short"):
            Model("cut_LAST")


def test_files_past_the_limits_are_refused_unread(inside):
    inside("caffe/sgd_step")
    with Path("huge.caffemodel").open("wb") as file:
        file.truncate(3 << 30)  # which takes no room
    with pytest.raises(InputError, match=r"huge.caffemodel .* over 2G"):
        Model("solver.prototxt").plan(weights="huge.caffemodel", quiet=True)
    Path("bomb_LAST").write_bytes(gzip.compress(b"\n" * (1 << 25))[:-4] + struct.pack("<I", 9))
    Path("long.prototxt").write_text('layer { top: "x" }' + " " * (5 << 20))
    Path("many.prototxt").write_text('layer { top: "x" }' * 5001)
    Path("deep.prototxt").write_text(
        "base_lr: 1 " + "net_param { layer { " * 50_000 + "}}" * 50_000
    )
    Path("deep_LAST").write_bytes(gzip.compress(b"\n\x01m" + b"\x9b\x06" * 100_000))
    for name, message in {
        "bomb_LAST": "is cut short, damaged",
        "long.prototxt": "4M at most",
        "many.prototxt": "5,000 layers at most",
        "deep.prototxt": ':1: "net_param" is not a field of LayerParameter',
        "deep_LAST": "is cut short, damaged",
    }.items():
        with pytest.raises(InputError, match=f"{name}.*{message}"):
            Model(name)
