"""The downloader, against a server on the loopback interface and against folders."""

import gzip
import hashlib
import io
import subprocess
import sys
import tarfile
import threading
from dataclasses import replace
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path

import download
import numpy as np
import pytest
from helpers import ROOT

CONTENT = bytes(range(256)) * 999


@pytest.fixture
def server(work, monkeypatch):
    """Serves the folder "served"."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    Path("served").mkdir()
    handler = partial(SimpleHTTPRequestHandler, directory=work / "served")
    with HTTPServer(("127.0.0.1", 0), handler) as running:
        threading.Thread(target=running.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{running.server_port}"
        running.shutdown()


@pytest.fixture
def tiny(server, monkeypatch):
    """A data set of one file, whose first mirror lacks it."""
    checksums = {"rows.gz": hashlib.md5(CONTENT).hexdigest()}
    data_set = download.DataSet("made-up rows", [f"{server}/gone", server], checksums)
    monkeypatch.setattr(download, "DATA_SETS", {"tiny": data_set})


def test_tries_each_mirror_and_fetches_only_once(tiny, capsys):
    Path("served/rows.gz").write_bytes(gzip.compress(CONTENT))
    assert download.main(["tiny", "--out", "got"]) == 0
    assert gzip.decompress(Path("got/rows.gz").read_bytes()) == CONTENT
    assert "404" in capsys.readouterr().err
    Path("served/rows.gz").unlink()
    assert download.main(["tiny", "--out", "got"]) == 0


@pytest.mark.parametrize(
    "content",
    [gzip.compress(CONTENT[1:]), gzip.compress(CONTENT)[:-20], b"<html>"],
    ids=["other", "cut", "page"],
)
def test_keeps_nothing_with_a_wrong_checksum(tiny, capsys, content):
    Path("served/rows.gz").write_bytes(content)
    assert download.main(["tiny", "--out", "got"]) == 1
    assert "the checksum is wrong" in capsys.readouterr().err
    assert not list(Path("got").iterdir())


@pytest.mark.parametrize(("name", "pack"), [("rows.gz", gzip.compress), ("rows", bytes)])
def test_takes_a_local_folder(tiny, name, pack):
    Path(name).write_bytes(pack(CONTENT))
    assert download.main(["tiny", "--source", ".", "--out", "got"]) == 0
    assert gzip.decompress(Path("got/rows.gz").read_bytes()) == CONTENT


def test_cifar_becomes_npy(server, monkeypatch):
    records = np.random.default_rng(0).integers(256, size=(6, 2, 3073), dtype=np.uint8)
    path = Path("served/cifar-10-binary.tar.gz")
    with tarfile.open(path, "w:gz") as archive:
        names = [*(f"data_batch_{n}" for n in range(1, 6)), "test_batch"]
        for name, batch in zip(names, records, strict=True):
            member = tarfile.TarInfo(f"cifar-10-batches-bin/{name}.bin")
            member.size = batch.nbytes
            archive.addfile(member, io.BytesIO(batch.tobytes()))
    checksums = {path.name: hashlib.md5(path.read_bytes()).hexdigest()}
    made_up = replace(download.DATA_SETS["cifar-10"], checksums=checksums)
    monkeypatch.setitem(download.DATA_SETS, "cifar-10", made_up)
    assert download.main(["cifar-10", "--source", server, "--out", "got"]) == 0
    assert (np.load("got/train-labels.npy") == records[:5, :, 0].ravel()).all()
    assert (np.load("got/test-images.npy") == records[5, :, 1:].reshape(2, 3, 32, 32)).all()


def test_the_shipped_digits_are_cut_from_real_mnist(work):
    folders = [x for x in (ROOT / "data/mnist", ROOT.parent / "shared/mnist") if x.is_dir()]
    if not folders:
        pytest.skip("needs full MNIST: run data/download.py mnist")
    assert download.main(["mnist", "--source", str(folders[0]), "--out", "full"]) == 0
    subprocess.run(
        [sys.executable, ROOT / "scripts/cut_mnist.py", "full", "--out", "."], check=True
    )
    shipped = list(ROOT.glob("data/*s.gz"))
    assert len(shipped) == 4
    for path in shipped:
        assert gzip.decompress(path.read_bytes()) == gzip.decompress(Path(path.name).read_bytes())
