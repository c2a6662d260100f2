"""Every format gives the rows that were saved in it, whether they fit main_memory or not."""

import gzip
import os
import shutil
import sys
from pathlib import Path

import h5py
import numpy as np
import pytest
import scipy.io
import scipy.sparse
from helpers import DBM, MLP, assert_same_bits, datasets, fit, model_of, read

from mininet import Checkpoint, InputError, predict, train
from mininet.data.rows import InMemory

ROWS = np.random.default_rng(0).integers(9, size=(23, 12)) * (np.arange(12) % 3 > 0) / 4
NAMES = ["caf\u00e9", "dog", "caf\u00e9", "big cat"]


def hdf5(path="f", name="x", **options):
    def save(x):
        with h5py.File(path, "a") as file:
            file.create_dataset(name, data=x, **options)

    return save


def matlab_73(x, kind="double"):
    """As MATLAB writes it: HDF5 after a block of text, with the axes in reverse."""
    with h5py.File("f", "w", userblock_size=512) as file:
        if scipy.sparse.issparse(x):
            x, item = x.tocsc(), file.create_group("x")
            item.update(data=x.data, ir=x.indices.astype("u8"), jc=x.indptr.astype("u8"))
            item.attrs["MATLAB_sparse"] = np.uint64(x.shape[0])
        elif kind == "cell":
            cells = [
                file.create_dataset(f"#refs#/{n}", data=characters([t])) for n, t in enumerate(x)
            ]
            for cell in cells:
                cell.attrs["MATLAB_class"] = np.bytes_("char")
            item = file.create_dataset("x", data=[[c.ref for c in cells]], dtype=h5py.ref_dtype)
        else:
            item = file.create_dataset("x", data=characters(x) if kind == "char" else x.T)
        item.attrs["MATLAB_class"] = np.bytes_(kind)
    with Path("f").open("r+b") as file:
        file.write(b"MATLAB 7.3 MAT-file")


def characters(texts):
    return np.array([[ord(c) for c in t.ljust(max(map(len, texts)))] for t in texts], "u2").T


def into(save, *given, **options):
    def write(x):
        with Path("f").open("wb") as file:
            save(file, *(each(x) for each in given or [np.asarray]), **options)

    return write


def gzipped(save):
    def write(x):
        save(x)
        Path("f").write_bytes(gzip.compress(Path("f").read_bytes()))

    return write


def deepnet_sparse(file, x):
    x = scipy.sparse.csr_matrix(x)
    np.savez(file, data=x.data, indices=x.indices, indptr=x.indptr, shape=np.array(x.shape))


def unsorted_and_repeated(x):
    columns = np.tile(np.arange(12)[::-1], 2 * len(x))
    values = np.tile(x[:, ::-1] / 2, 2).ravel()
    return scipy.sparse.csr_matrix((values, columns, np.arange(len(x) + 1) * 24), x.shape)


def listed(x):
    Path("in here").mkdir()
    hdf5("in here/a.h5")(x[:9])
    hdf5("b.h5")(x[9:])
    hdf5("b.h5", "label")(x[9:, 0])
    Path("f").write_bytes(b"\xef\xbb\xbfin here/a.h5\r\n\r\n b.h5 \r\n")


def linked(x):
    hdf5("far.h5", "deep/y")(x)
    with h5py.File("f", "w") as file:
        file["x"] = h5py.ExternalLink("far.h5", "deep/y")


def virtual(x):
    hdf5("far.h5")(x)
    layout = h5py.VirtualLayout(x.shape, x.dtype)
    layout[:] = h5py.VirtualSource("far.h5", "x", x.shape)
    with h5py.File("f", "w") as file:
        file.create_virtual_dataset("x", layout)


# How to save, and whether the result reads badly at random.
FORMATS = {
    "npy": (into(np.save), False),
    "npy gzipped": (gzipped(into(np.save)), True),
    "npy column-major": (into(np.save, np.asfortranarray), True),
    "npy column-major gzipped": (gzipped(into(np.save, np.asfortranarray)), True),
    "npz": (into(np.savez, other=[1], x=ROWS), False),
    "npz compressed": (into(np.savez_compressed), True),
    "npz gzipped": (gzipped(into(np.savez)), True),
    "hdf5": (hdf5(), False),
    "hdf5 big-endian": (hdf5(dtype=">f4"), False),
    "hdf5 chunked by row": (hdf5(chunks=(1, 6)), False),
    "hdf5 chunked across rows": (hdf5(chunks=(10, 2)), True),
    "hdf5 compressed": (hdf5(chunks=(1, 12), compression="gzip"), True),
    "hdf5 list": (listed, False),
    "hdf5 link": (linked, False),
    "hdf5 virtual": (virtual, False),
    "csv": (into(np.savetxt, delimiter=","), True),
    "tsv gzipped": (gzipped(into(np.savetxt, delimiter="\t")), True),
    "spaces": (into(np.savetxt), True),
    "mat": (into(scipy.io.savemat, lambda x: {"x": x, "y": 1}), True),
    "mat compressed": (into(scipy.io.savemat, lambda x: {"a": x}, do_compression=True), True),
    "mat gzipped": (gzipped(into(scipy.io.savemat, lambda x: {"x": x})), True),
    "mat 7.3": (matlab_73, True),
    "sparse": (into(scipy.sparse.save_npz, scipy.sparse.csr_array), True),
    "sparse unsorted": (into(scipy.sparse.save_npz, unsorted_and_repeated), True),
    "sparse of deepnet": (into(deepnet_sparse), False),
}
CONVERTED = {
    "csc": into(scipy.sparse.save_npz, scipy.sparse.csc_array),
    "coo": into(scipy.sparse.save_npz, scipy.sparse.coo_array),
    "mat": into(scipy.io.savemat, lambda x: {"x": scipy.sparse.csc_array(x)}),
    "mat 7.3": lambda x: matlab_73(scipy.sparse.csc_array(x)),
}


def copies():
    return sorted(Path("cache/mininet").glob("*"))


@pytest.mark.parametrize("room", [0, 1 << 20])
@pytest.mark.parametrize(("save", "unpacked"), FORMATS.values(), ids=FORMATS)
def test_a_format_gives_its_rows_in_any_order(work, save, unpacked, room):
    save(ROWS)
    rows, order = read("f", room, name="x"), np.array([22, 3, 4, 5, 3, 0, 9, 8])
    assert rows.shape == ROWS.shape
    assert (rows.take(order) == ROWS[order]).all()
    assert (rows.whole() == ROWS).all()
    assert bool(copies()) == (unpacked and not room)


@pytest.mark.parametrize("save", CONVERTED.values(), ids=CONVERTED)
def test_other_sparse_layouts_are_converted_within_main_memory(work, save):
    save(ROWS)
    assert read("f").most_entries
    assert (read("f").whole() == ROWS).all()
    with pytest.raises(InputError, match=r"main_memory lacks.*tocsr"):
        read("f", room=10)


@pytest.mark.parametrize("room", [0, 1 << 20])
@pytest.mark.parametrize("name", ["npy", "npy column-major gzipped", "hdf5", "mat", "mat 7.3"])
@pytest.mark.parametrize("axis", [1, -1])
def test_row_axis_moves_the_rows_first(work, name, axis, room):
    wanted = ROWS.reshape(23, 3, 4)
    FORMATS[name][0](np.moveaxis(wanted, 0, axis))
    assert (read("f", room, name="x", row_axis=axis).whole() == wanted).all()


TEXT_LABELS = {
    "npy": into(np.save),
    "npy of bytes": into(np.save, lambda x: np.char.encode(x, "utf-8")),
    "hdf5": lambda x: hdf5()(np.array(x, h5py.string_dtype())),
    "csv": lambda x: Path("f").write_text("\n".join(["kind", *x]), "utf-8"),
    "csv without a header": lambda x: Path("f").write_text("\n".join(x), "cp1252"),
    "mat char": into(scipy.io.savemat, lambda x: {"x": x}),
    "mat cell": into(scipy.io.savemat, lambda x: {"x": np.array(x, object)}),
    "mat 7.3 char": lambda x: matlab_73(x, "char"),
    "mat 7.3 cell": lambda x: matlab_73(x, "cell"),
}


@pytest.mark.parametrize("room", [0, 1 << 20])
@pytest.mark.parametrize("save", TEXT_LABELS.values(), ids=TEXT_LABELS)
def test_labels_may_be_text(work, save, room):
    save(NAMES)
    for _ in range(2):  # the second finds any copy that the first made
        rows = read("f", room, classes=3)
        assert [rows.names[number] for number in rows.whole()] == NAMES


def test_matlab_labels_may_be_a_row_and_arrays_may_be_in_a_struct(work):
    scipy.io.savemat("f.mat", {"train": {"x": ROWS, "y": np.arange(23) % 3}})
    assert (read("f.mat::/train/x").whole() == ROWS).all()
    model = model_of(MLP).set_data("x", "f.mat::/train/x").set_data("y", "f.mat::train/y")
    found = Checkpoint(model.fit(quiet=True).checkpoint).predict("y", split="train", labels=True)
    assert found.tolist() == (np.arange(23) % 3).tolist()
    with pytest.raises(InputError, match=r"struct.* f\.mat::/train/x"):
        read("f.mat")


def test_shards_come_in_natural_order_whatever_their_format(work):
    folder = Path("set [1]")
    folder.mkdir()
    for number, part in zip([1, 2, 10], np.split(ROWS, [4, 15]), strict=True):
        FORMATS[{1: "hdf5", 2: "csv", 10: "npy gzipped"}[number]][0](part)
        Path("f").rename(folder / f"part{number}")
    (folder / ".DS_Store").write_bytes(b"\0\0\0\1Bud1")
    rows, order = read(folder / "*"), np.array([22, 3, 4, 15, 14, 0])
    assert (rows.take(order) == ROWS[order]).all()
    assert rows.place(16) == "set [1]/part10, row 1"


def test_a_copy_is_reused_until_its_source_changes(work, capsys):
    save = FORMATS["npy gzipped"][0]
    save(ROWS)
    read("f", room=0)
    assert "unpacking it to cache/mininet/" in capsys.readouterr().out
    (copy,) = copies()
    assert (read("f", room=0).whole() == ROWS).all()
    assert not capsys.readouterr().out

    copy.write_bytes(copy.read_bytes()[8:])
    assert (read("f", room=0).whole() == ROWS).all()
    times = Path("f").stat()
    save(ROWS[::-1])
    os.utime("f", ns=(times.st_atime_ns, times.st_mtime_ns))
    assert (read("f", room=0).whole() == ROWS[::-1]).all()
    assert len(copies()) == 1
    assert not copy.exists()


def test_a_failed_unpacking_leaves_nothing(work):
    Path("f").write_text("1,2\n" * 70_000 + "1,x\n")
    with pytest.raises(InputError, match="line 70001, column 2"):
        read("f", room=1000)
    assert not copies()


def test_main_memory_and_the_cache_folder_do_not_change_the_result(work, device, capsys):
    Path("m.pbtxt").write_text(DBM)
    wanted = datasets(fit(device=device).checkpoint)
    Path("x.gz").write_bytes(gzip.compress(Path("x.npy").read_bytes()))
    flags = ["m.pbtxt", "--device", device, "--data", "x=x.gz", "--main-memory", "100"]
    assert train.main([*flags, "--cache-dir", "x.npy/in"]) == 2
    assert "Choose another --cache-dir" in capsys.readouterr().err
    assert train.main([*flags, "--cache-dir", "elsewhere"]) == 0
    assert_same_bits(wanted, datasets("runs/m/last.h5"))
    shutil.rmtree("elsewhere")
    Checkpoint("runs/m").evaluate("train", device=device)
    assert copies()
    assert not Path("elsewhere").exists()


def test_rows_are_read_where_the_system_has_no_pread(work, monkeypatch):
    monkeypatch.delattr(os, "pread", raising=False)
    assert (read("x.npy").take(np.array([5, 6, 1])) == np.load("x.npy")[[5, 6, 1]]).all()


def test_a_gzipped_file_that_fits_stays_in_ram(work):
    FORMATS["npy gzipped"][0](ROWS)
    assert isinstance(read("f", room=ROWS.nbytes), InMemory)
    assert not isinstance(read("f", room=ROWS.nbytes - 1), InMemory)


def test_sparse_rows_give_the_dense_result(work, device):
    dense = np.load("x.npy") * (np.load("x.npy") > 100)
    settings = {"data.x.standardise": True, "data.x.binarise": "THRESHOLD", "data.x.scale": 1}
    settings |= {"rows.hold_out": 0.2, "stage.h1.data.x.binarise": "THRESHOLD"}
    for number, part in enumerate(np.split(dense, [20])):
        scipy.sparse.save_npz(f"part{number}.npz", scipy.sparse.csr_array(part))
    wanted, *others = (
        datasets(model_of(DBM, settings).set_data("x", x).fit(device=device, quiet=True).checkpoint)
        for x in (dense, scipy.sparse.coo_array(dense), "part*.npz")
    )
    for found in others:
        assert_same_bits(wanted, found)


def test_a_sparse_matrix_is_never_dense_as_a_whole(work):
    rows, columns = 200_000, 50_000  # 80 GB if it were
    places = np.arange(rows), np.arange(rows) * 7 % columns
    scipy.sparse.save_npz("words.npz", scipy.sparse.csr_array((np.ones(rows), places)))
    result = fit("""
        data { name: "x" train: "words.npz" }
        layer { name: "h" input: "x" rbm { units: 2 } }
        solver { steps: 3 batch_size: 4 }
    """)
    assert result.memory["planned"] < 64 << 20


def bad_indices(x):
    with Path("f").open("wb") as file:
        np.savez(file, data=[1.0], indices=[12], indptr=[0, 1], shape=[1, 12])


def cut(name):
    def save(x):
        FORMATS[name][0](x)
        Path("f").write_bytes(Path("f").read_bytes()[:-300])

    return save


@pytest.mark.parametrize(
    ("save", "location", "message"),
    [
        (into(np.savez, a=[1], b=[2]), "f", r'holds the arrays "a", "b", .* "f::/a"'),
        (hdf5(name="train/x"), "f::/trian/x", 'Did you mean "train/x"'),
        (into(np.save), "f::/x", "does not hold arrays by name"),
        (into(np.savez, lambda x: x.astype(object)), "f", "Python objects, which are never loaded"),
        (lambda x: hdf5()(x * 1j), "f", "holds complex128 values"),
        (gzipped(hdf5()), "f", "gzipped HDF5.* Gunzip it"),
        (cut("npz"), "f", "damaged or incomplete archive"),
        (cut("hdf5"), "f", "HDF5 cannot read f: .*truncated"),
        (cut("mat"), "f::x", "not a valid MATLAB file"),
        (bad_indices, "f", "entries outside its 12 columns"),
        (lambda x: (virtual(x), Path("far.h5").unlink()), "f", "far.h5, which is missing"),
        (lambda x: (listed(x), Path("b.h5").unlink()), "f", "f, line 3: b.h5 does not exist"),
        (lambda x: None, "part*.npy", r"no file matches part\*\.npy"),
        (lambda x: None, "[xt].npy", r"x.npy is \(53, 12\), but t.npy is \(53, 2\)"),
        (lambda x: None, ".", "folder with no images.* glob"),
    ],
)
def test_a_file_that_cannot_be_read_says_why(work, save, location, message):
    save(ROWS)
    with pytest.raises(InputError, match=message):
        read(location)


# HDF5 and MATLAB files are parsed by their libraries' compiled code.
@pytest.mark.parametrize("name", [x for x in FORMATS if not x.startswith(("hdf5", "mat"))])
def test_damage_gives_rows_or_a_message_and_never_a_traceback(work, name):
    FORMATS[name][0](ROWS)
    sound, draw, refused = Path("f").read_bytes(), np.random.default_rng(0), 0
    for _ in range(40):
        place = draw.integers(len(sound)) if draw.random() < 0.5 else draw.integers(-150, 150)
        Path("f").write_bytes(sound[:place] + draw.bytes(2) + sound[place:][2:])
        try:
            read("f", name="x").whole()
        except InputError:
            refused += 1
    assert refused


def test_a_missing_extra_gives_the_install_command(work, monkeypatch):
    FORMATS["mat"][0](ROWS)
    monkeypatch.setitem(sys.modules, "scipy.io", None)
    with pytest.raises(InputError, match=r'pip install "mininet-dl\[scipy\]"'):
        read("f")


@pytest.mark.parametrize("shapes", [[(3, 5), (5,)], [(4, 3, 1, 7), (1, 7)]], ids=str)
def test_examples_on_the_last_axis_get_both_shapes_and_the_option(work, shapes):
    hdf5("d.h5", "data")(np.random.default_rng(0).random(shapes[0]))
    hdf5("d.h5", "label")(np.arange(shapes[1][-1]).reshape(shapes[1]) % 2.0)
    model = model_of("""
        data { name: "data" train: "d.h5" } data { name: "label" train: "d.h5" classes: 2 }
        layer { name: "out" input: "data" dense { units: 2 } }
        layer { name: "loss" input: ["out", "label"] softmax_loss {} }
        solver { steps: 2 }
    """)
    with pytest.raises(InputError, match="`row_axis: -1`") as refusal:
        model.plan(device="cpu")
    assert all(str(shape) in str(refusal.value) for shape in shapes)
    model.set("data.data.row_axis", -1).set("data.label.row_axis", -1)
    saved = Checkpoint(model.fit(device="cpu", quiet=True).checkpoint)
    assert saved.predict("out", split="train", device="cpu").shape == (shapes[1][-1], 2)


def test_a_nan_is_placed_in_its_own_shard(work):
    x = np.load("x.npy").astype(float)
    x[45, 4] = np.nan
    np.save("part1.npy", x[:40])
    scipy.sparse.save_npz("part2.npz", scipy.sparse.csr_array(x[40:]))
    for rows, message in [("part*", "part2.npz, row 5"), (scipy.sparse.csr_array(x), "row 45")]:
        with pytest.raises(InputError, match=rf"{message}, column 4 \(counting from 0\) is nan"):
            model_of(MLP).set_data("x", rows).plan(device="cpu")


@pytest.mark.parametrize("location", ["b.h5::/x", "*.h5", "f"])
def test_predict_never_writes_over_a_file_that_it_reads(work, capsys, location):
    fit(MLP)
    listed(ROWS)
    assert (
        predict.main(["run", "--layer", "logits", "--data", f"x={location}", "--out", "b.h5"]) == 2
    )
    assert "one of the inputs" in capsys.readouterr().err
