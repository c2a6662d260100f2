"""Files that hold several arrays: the right one is read, and only values that were stored."""

import io
import json
import struct
from pathlib import Path

import h5py
import numpy as np
import onnx
import pytest
import scipy.io
from helpers import ROOT, read
from numpy.testing import assert_array_equal

from mininet import InputError
from mininet.data import readers
from mininet.data.readers.host_cache import HostCache
from mininet.data.readers.request import Request
from mininet.schema import pb

X = np.arange(1.0, 13).reshape(4, 3)
pytestmark = pytest.mark.usefixtures("work")


def save(path, **items):
    with h5py.File(path, "w") as file:
        file.update(items)


def virtual(*maps, path="f.h5", shape=X.shape):
    """Each map is the rows that it fills, and its source's file."""
    layout = h5py.VirtualLayout(shape, X.dtype)
    for rows, file in maps:
        layout[rows] = h5py.VirtualSource(file, "x", X.shape)[rows]
    with h5py.File(path, "w") as file:
        file.create_virtual_dataset("x", layout)


def created(path="f.h5", shape=X.shape, **options):
    with h5py.File(path, "w") as file:
        file.create_dataset("x", shape, "f8", **options)


WHOLE = np.s_[:4]
LOSSES = {
    "far.h5, which is missing": lambda: None,
    "far.h5, which is not HDF5": lambda: Path("far.h5").write_text("text"),
    'far.h5, which has no array "x"': lambda: save("far.h5", y=X),
    "more rows from far.h5::/x than it has": lambda: save("far.h5", x=X[:3]),
    "far.h5::/x, which was created but never written": lambda: created("far.h5"),
    "lost.h5, which is missing": lambda: virtual((WHOLE, "lost.h5"), path="far.h5"),
    "its rows from itself": lambda: virtual((WHOLE, "f.h5"), path="far.h5"),
}


@pytest.mark.parametrize("message", LOSSES)
def test_a_virtual_dataset_whose_source_is_lost_is_refused(message):
    virtual((WHOLE, "far.h5"))
    LOSSES[message]()
    with pytest.raises(InputError, match=f"f.h5::/x takes .*{message}"):
        read("f.h5")


def test_a_source_in_the_same_file_is_checked_too():
    with h5py.File("f.h5", "w") as file:
        layout = h5py.VirtualLayout(X.shape, X.dtype)
        layout[...] = h5py.VirtualSource(file.create_dataset("y", data=X))
        file.create_virtual_dataset("x", layout)
    assert_array_equal(read("f.h5::x").whole(), X)
    with h5py.File("f.h5", "a") as file:
        del file["y"]
    with pytest.raises(InputError, match='has no array "y"'):
        read("f.h5::x")


def test_sources_are_found_where_hdf5_finds_them(caplog):
    Path("in").mkdir()
    save("in/a.h5", x=X)
    save("b.h5", x=X)
    virtual((np.s_[:3], "/moved/away/a.h5"), (np.s_[2:4], "b.h5"), path="in/f.h5")
    assert_array_equal(read("in/f.h5").whole(), X)
    assert not caplog.messages
    assert {Path("in/a.h5").resolve(), Path("b.h5").resolve()} < readers.files_behind(
        Path("in/f.h5")
    )


def test_a_virtual_dataset_may_grow_with_its_source(caplog):
    save("far.h5", x=X)
    layout, every = h5py.VirtualLayout((1, 3), "f8", (None, 3)), np.s_[: h5py.h5s.UNLIMITED]
    layout[every] = h5py.VirtualSource("far.h5", "x", (1, 3), maxshape=(None, 3))[every]
    with h5py.File("f.h5", "w") as file:
        file.create_virtual_dataset("x", layout)
    assert_array_equal(read("f.h5").whole(), X)
    assert not caplog.messages


def test_gaps_are_told(caplog):
    save("far.h5", x=X)
    virtual((np.s_[:2], "far.h5"), (np.s_[1:3], "far.h5"))
    assert_array_equal(read("f.h5").whole()[:3], X[:3])
    assert "f.h5::/x has no source for 3 of its values, and those read as 0" in caplog.text
    with h5py.File("f.h5", "w") as file:
        file.create_dataset("x", X.shape, "f8", chunks=(1, 3), fillvalue=7)[:3] = X[:3]
    assert_array_equal(read("f.h5").whole()[3], 7)
    assert "f.h5::/x has 1 of its 4 chunks unwritten, and those read as 7" in caplog.text


@pytest.mark.parametrize("chunks", [None, (2, 3)])
def test_a_dataset_that_was_never_written_is_refused(chunks):
    created(chunks=chunks)
    with pytest.raises(InputError, match=r"f\.h5::/x was created but never written"):
        read("f.h5")


def test_external_storage_must_be_whole():
    created(external=[("a.raw", 8, 48), ("b.raw", 0, h5py.h5f.UNLIMITED)])
    Path("a.raw").write_bytes(bytes(8) + X[:2].tobytes())
    with pytest.raises(InputError, match=r"stored in b\.raw, which is missing"):
        read("f.h5")
    X[2:3].tofile("b.raw")
    with pytest.raises(InputError, match=r"stored in b\.raw, which is cut short"):
        read("f.h5")
    X[2:].tofile("b.raw")
    assert_array_equal(read("f.h5").whole(), X)


@pytest.mark.parametrize(
    "link", [h5py.ExternalLink("far.h5", "x"), h5py.SoftLink("/lost"), h5py.SoftLink("/x")]
)
def test_another_array_is_not_read_in_place_of_a_broken_link(link, caplog):
    save("f.h5", x=link, y=X)
    for location in ("f.h5", "f.h5::/x", "f.h5::/x/inner"):
        with pytest.raises(InputError, match=r"f\.h5::/x is a link to .*, which is missing"):
            read(location, name="x")
    assert_array_equal(read("f.h5", name="y").whole(), X)
    assert not caplog.messages
    assert_array_equal(read("f.h5", name="other").whole(), X)
    assert 'reading "y", since "x" is a link' in caplog.text


@pytest.mark.parametrize("size", [512, 4096, 1 << 17])
@pytest.mark.parametrize("start", [b"", b"1,2\n3,4\n" * 64], ids=["zeros", "text"])
def test_a_user_block_may_have_any_size(size, start):
    with h5py.File("f.h5", "w", userblock_size=size) as file:
        file["x"] = X
    with Path("f.h5").open("r+b") as file:
        file.write(start)
    assert_array_equal(read("f.h5").whole(), X)


def test_the_reported_user_block():
    found = read(ROOT / "tests/cases/faults/odd-files/userblock4096.h5")
    assert_array_equal(found.whole(), X - 1)


def test_a_small_file_that_claims_much_is_refused():
    save("far.h5", x=X)
    virtual(path="virtual.h5", shape=(27 << 20, 128))
    for name, shape in [("rows.h5", (27 << 20, 128)), ("row.h5", (1, 3 << 27))]:
        with h5py.File(name, "w") as file:
            file.create_dataset("x", shape, "f8", chunks=(1, 128))[0, 0] = 1
    for name in ("virtual.h5", "rows.h5", "row.h5"):
        with pytest.raises(InputError, match=rf"{name}::/x would unpack from .* to (27|3)\.0G"):
            read(name)


def test_groups_may_be_in_cycles_but_not_endlessly_deep():
    with h5py.File("f.h5", "w") as file:
        file["a/b/x"] = X
        file["a/b"].update(up=file["a"], top=h5py.SoftLink("/"), y=file["a/b/x"])
    assert_array_equal(read("f.h5").whole(), X)
    with h5py.File("f.h5", "a") as file:
        group = file
        for _ in range(1100):
            group = group.create_group("g")
    with pytest.raises(InputError, match=r"f\.h5 has groups over 1,000 deep"):
        read("f.h5")
    assert_array_equal(read("f.h5::/a/b/x").whole(), X)


def two_links():
    save("far.h5", a=X.T, b=-X.T)
    for name in "ab":
        save(f"{name}.h5", x=h5py.ExternalLink("far.h5", name))


PAIRS = {
    "npz": (lambda: np.savez("f.npz", a=X.T.copy(), b=-X.T.copy()), "f.npz"),
    "npz compressed": (lambda: np.savez_compressed("f.npz", a=X.T.copy(), b=-X.T.copy()), "f.npz"),
    "hdf5": (lambda: save("f.h5", a=X.T, b=-X.T), "f.h5"),
    "hdf5 links": (two_links, "{}.h5"),
    "mat": (lambda: scipy.io.savemat("f.mat", {"a": X.T, "b": -X.T}), "f.mat"),
}


def together(location, room, **fields):
    host = HostCache(room, "", print)
    requests = [Request(pb.Data(name=name, **fields), host) for name in "ab"]
    return [
        readers.read(x, str(Path(location.format(x.settings.name)).absolute())) for x in requests
    ]


@pytest.mark.parametrize("room", [0, 1 << 20])
@pytest.mark.parametrize(("write", "location"), PAIRS.values(), ids=PAIRS)
def test_two_blocks_get_their_own_arrays(write, location, room):
    write()
    assert_array_equal([x.whole() for x in together(location, room, row_axis=1)], [X, -X])


@pytest.mark.parametrize("room", [0, 1 << 20])
def test_two_blocks_get_their_own_column_major_arrays_and_labels(room):
    np.savez("f.npz", a=np.asfortranarray(X), b=np.asfortranarray(-X))
    assert_array_equal([x.whole() for x in together("f.npz", room)], [X, -X])
    np.savez("f.npz", a=["cat", "dog"], b=["emu", "ant"])
    assert [x.names for x in together("f.npz", room, classes=2)] == [["cat", "dog"], ["emu", "ant"]]


def test_a_copy_of_a_virtual_dataset_follows_its_source():
    virtual((WHOLE, "far.h5"))
    for values in (X, np.tile(-X, (2, 1))):
        save("far.h5", x=values)
        assert_array_equal(read("f.h5", room=0, row_axis=1).whole(), values[:4].T)


def element(kind, content):
    """A data element of a version 5 MAT-file."""
    return struct.pack("<II", kind, len(content)) + content + bytes(-len(content) % 8)


def matrix(kind, *parts):
    return element(14, element(6, struct.pack("<II", kind, 0)) + b"".join(parts))


def matlab_5(kind):
    """X, after a variable s of this class, and before the nameless store of objects' content."""
    sides, name = element(5, struct.pack("<ii", 1, 1)), element(1, b"s")
    inner = matrix(13, sides, element(1, b""), element(6, bytes(4)))
    plain = {"cell": np.array(["a", "bc"], object), "char": "a note"}
    scipy.io.savemat(file := io.BytesIO(), {"X": X} | ({"s": plain[kind]} if kind in plain else {}))
    other = matrix(17, name, element(1, b"MCOS"), element(1, kind.encode()), inner)
    other = {"function": matrix(16, sides, name, inner)}.get(kind, other) * (kind not in plain)
    Path("f.mat").write_bytes(file.getvalue()[:128] + other + file.getvalue()[128:] + inner)


def matlab_73(kind):
    with h5py.File("f.mat", "w", userblock_size=512) as file:
        file.update({"X": X.T, "#subsystem#/MCOS": [1], "#refs#/a": [1]})
        file["s/inner" if kind == "function" else "s"] = np.ones((6, 1), "u4")
        file["s"].attrs["MATLAB_class"] = np.bytes_(kind.replace("function", "function_handle"))
    with Path("f.mat").open("r+b") as file:
        file.write(b"MATLAB 7.3 MAT-file")


@pytest.mark.parametrize("write", [matlab_5, matlab_73])
@pytest.mark.parametrize("kind", ["string", "table", "datetime", "function", "cell", "char"])
def test_a_matrix_is_read_beside_matlabs_objects(write, kind, caplog):
    write(kind)
    for location, name in [("f.mat::X", "s"), ("f.mat", "X")]:
        assert_array_equal(read(location, name=name).whole(), X)
    assert not caplog.messages
    assert_array_equal(read("f.mat", name="x").whole(), X)
    assert f'f.mat: reading "X", since "s" is a MATLAB {kind}' in caplog.text
    for location in ("f.mat", "f.mat::s") if kind not in ("cell", "char") else ():
        with pytest.raises(InputError, match=rf"f\.mat::/s is a MATLAB {kind}.* cellstr"):
            read(location, name="s", classes=2)


@pytest.mark.parametrize("length", [64, 640])  # the second starts as a pickle does
def test_safetensors_are_named(length):
    header = json.dumps({"w": {"dtype": "F32", "shape": [1], "data_offsets": [0, 4]}})
    Path("f").write_bytes(struct.pack("<Q", length) + header.ljust(length).encode() + bytes(4))
    with pytest.raises(InputError, match=r"f is a \.safetensors file of weights, and not data"):
        read("f")


@pytest.mark.parametrize("fields", [{}, {"producer_name": "pytorch"}, {"doc_string": "a net"}])
def test_onnx_is_named(fields):
    onnx.save(onnx.helper.make_model(onnx.helper.make_graph([], "g", [], []), **fields), "f")
    with pytest.raises(InputError, match="f is an ONNX model, and not data"):
        read("f")
