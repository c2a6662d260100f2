"""Tables as spreadsheets and programs save them."""

import csv
import re
from pathlib import Path

import h5py
import numpy as np
import pytest
from helpers import assert_same_bits, datasets, fit, model_of, read

from mininet import Checkpoint, InputError, predict

CLEAN = """\
id,length,Größe,species
1,5.1,1234.5,café
2,-0.25,3,big cat
3,7,0.125,dog
4,2.5,-1000,café
"""
NUMBERS = [[5.1, 1234.5], [-0.25, 3], [7, 0.125], [2.5, -1000]]
SEMICOLONS = CLEAN.replace(",", ";").replace(".", ",")


def each_line(change, text=CLEAN):
    return "".join(f"{change(line)}\n" for line in text.splitlines())


def quoted(line):
    return ",".join(f'"{cell}"' for cell in line.split(","))


SAVED_AS = {
    "clean": CLEAN,
    "semicolons and decimal commas": SEMICOLONS,
    "thousands after points": SEMICOLONS.replace("1234", "1.234").replace("1000", "1.000"),
    "thousands after commas": CLEAN.replace("1234.5", '"1,234.5"').replace("-1000", '"(1,000)"'),
    "thousands after spaces": SEMICOLONS.replace("1234", "1\u202f234").replace("-", "\u2212"),
    "quoted decimal commas": each_line(quoted).replace(".", ","),
    "percent and money": CLEAN.replace("0.125", "12.5%").replace(",7,", ",$7.00,"),
    "tabs": CLEAN.replace(",", "\t"),
    "bars": CLEAN.replace(",", "|"),
    "padding": CLEAN.replace(",", " , "),
    "quotes": each_line(quoted),
    "trailing separators": each_line(lambda line: f"{line},,"),
    "starts in column B": each_line(lambda line: f",{line}"),
    "a title": f"Survey of 2024, by species\n\n{CLEAN}",
    "a padded title": f"species;;;\n;;;\nRows:;4;;\n{SEMICOLONS}",
    "Excel's hint": f"sep=;\n{SEMICOLONS}",
    "blank rows": each_line(lambda line: f"{line}\n,,,\n"),
    "a footer": f"{CLEAN}Total,14.35,237.625,\n\nSource: us\n",
    "comments": "# made by hand\n# " + CLEAN.replace("\n3", "\n# checked\n3"),
    "two files joined": CLEAN.replace("\n3", f"\n\ufeff{CLEAN.splitlines()[0]}\n3"),
    "another case": CLEAN.replace("id,length,Größe,species", "ID,Length ,GRÖSSE,Species"),
    "R's row names": each_line(lambda line: f'"r{line[0]}",{line}').replace('"ri",', ""),
    "pandas' index": each_line(lambda line: f"{line[0].strip('i')},{line}"),
    "accents apart": CLEAN.replace("é", "e\u0301"),
    "Windows line ends": CLEAN.replace("\n", "\r\n") + "\x1a",
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    **{name: SEMICOLONS.encode(name) for name in ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"]},
}


def write(content, path="t.csv"):
    Path(path).write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


@pytest.mark.parametrize("content", SAVED_AS.values(), ids=SAVED_AS)
def test_a_table_gives_the_clean_files_result(work, content):
    path = write(content)
    assert read(path, skip_columns=["id", "species"]).whole().tolist() == NUMBERS
    assert read(path, columns=["größe", "length"]).whole()[:, ::-1].tolist() == NUMBERS
    labels = read(path, columns=["species"], classes=3)
    assert [labels.names[n] for n in labels.whole()] == ["café", "big cat", "dog", "café"]


@pytest.mark.parametrize(
    ("content", "fields", "wanted"),
    [
        ("1,2\n3,4\n", {}, [[1, 2], [3, 4]]),
        ("A title\n\n1,2,3\n4,5,6\n", {}, [[1, 2, 3], [4, 5, 6]]),
        ("a,b\n1,2\n", {}, [[1, 2]]),
        ("1.5,2.5\n", {}, [[1.5, 2.5]]),
        ("# a b\n  1.5  2\n -3e0  4\n", {}, [[1.5, 2], [-3, 4]]),
        (",0,1\n0,5,6\n1,7,8\n", {}, [[5, 6], [7, 8]]),
        ("0,1,2\n3,4,5\n", {"table": {"header": False}}, [[0, 1, 2], [3, 4, 5]]),
        ("0,1,2\n3,4,5\n", {"table": {"header": True}}, [[3, 4, 5]]),
        ("0,1,2\n3,4,5\n", {"columns": ["2"]}, [5]),
        ("id,2023,2024\n1,2,3\n4,5,6\n", {"skip_columns": ["id"]}, [[2, 3], [5, 6]]),
        ("1,2,a\n3,4,b\n", {"skip_columns": ["column 3"]}, [[1, 2], [3, 4]]),
        ('a,b,note\n1,2\n3,4,"x,\ny"\n5,6\n', {"columns": ["a"]}, [1, 3, 5]),
        ("size\n1,5\n2\n", {}, [1.5, 2]),
        ("1,5\n2,25\n", {"table": {"decimal_comma": True}}, [1.5, 2.25]),
        ("a;b\n1,234;2\n0,5;3\n", {}, [[1.234, 2], [0.5, 3]]),
        ("a;b\n1.234;2\n", {"table": {"decimal_comma": True}}, [[1234, 2]]),
        ("a,b\n1.234,TRUE\n2,false\n", {}, [[1.234, 1], [2, 0]]),
    ],
)
def test_headers_and_numbers_are_told_apart(work, content, fields, wanted):
    assert read(write(content), **fields).whole().tolist() == wanted


def test_a_decimal_mark_is_found_however_far_down(work):
    path = write("a;b\n" + "1,234;1\n" * 50_000 + "0,5;1\n")
    assert read(path).take(np.array([0, 50_000]))[:, 0].tolist() == [1.234, 0.5]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("a,b\n1,2\n\n3,\n", r'line 4, column 2 \("b"\) is empty'),
        ("1,,\n1,2,3\n4,5,6\n", "line 1, column 2 is empty"),
        ("a,b\n1,NaN\n3,4\n", r'line 2, column 2 \("b"\) is NaN'),
        ("a,b\n1,2\n3,1e999\n", "line 3, column 2 .* is inf"),
        ("a,b\n1,2\n3,1_0\n5,6\n7,8\n", '"1_0", which is not a number'),
        ("a,b\n1,cat\n2,dog\n", 'Add "b" to `skip_columns`'),
        ("a,b\n1,2\n3,4,5\n6,7\n", "line 3 has 3 cells, not 2"),
        ("a,b,c\n1,2,3\n4,5,6\n7,8", "line 4 has 2 cells, not 3"),
        ('a,b\n1,"2\n3,4\n5,6\n', "line 2: a quote is not closed"),
        ("a;b\n1.234;2\n5;6\n", r"1\.234 or 1234.* decimal_comma"),
        ("a;b\n1,5;2\n1.5;6\n", "line 3, .* the decimal mark here is a comma"),
        ("size\n1,5\n2,5\n", "may be one number or two"),
        ("0,1,2\n3,4,5\n", "line 1 may be a header or a row"),
        ("1,2,x\n3,4,5\n6,7,8\n", "line 1 may be a header or a row"),
        ("a,b\n", "a header and no rows"),
        ("1,,2\n" * 20_000 + "1,5,2\n", "line 20001, column 2 is filled"),
    ],
    ids=lambda text: text[:30],
)
def test_a_doubtful_table_gets_the_place_and_the_cause(work, content, message):
    with pytest.raises(InputError, match=f"^t.csv.*{message}"):
        read(write(content))


def test_columns_are_matched_or_named(work):
    with pytest.raises(InputError, match=r'no column "lenght"\. Did you mean "length"'):
        read(write(CLEAN), skip_columns=["lenght"])
    with pytest.raises(InputError, match='has "a" over columns 1 and 2'):
        read(write("A,A,b\n1,2,3\n"), columns=["a"])
    with pytest.raises(InputError, match=r"x\.npy is not a CSV table, so `columns` cannot apply"):
        read("x.npy", columns=["a"])


def test_what_is_skipped_or_suspect_is_said(work, caplog):
    read(write(SAVED_AS["a footer"]), skip_columns=["species"])
    assert re.search('"id" is read as data.*line 6 .* is a footer', caplog.text, re.S)


FLOWERS = """
    data { name: "x" train: "t.csv" skip_columns: ["id", "species"] standardise: true }
    data { name: "y" train: "t.csv" columns: "species" classes: 3 }
    layer { name: "scores" input: "x" dense { units: 3 } }
    layer { name: "chances" input: "scores" softmax {} }
    layer { name: "loss" input: ["scores", "y"] softmax_loss {} }
    solver { steps: 60 batch_size: 10 learning_rate: 0.5 }
"""


def flowers(names):
    """Returns the text of a table, and its labels."""
    kinds = np.arange(30) % 3
    sizes = np.eye(3)[kinds] * 500 + np.random.default_rng(0).integers(100, size=(30, 3)) + 0.5
    rows = (f'f{n},{x},{y},{z},"{names[kinds[n]]}"\n' for n, (x, y, z) in enumerate(sizes))
    return "id,a,b,c,species\n" + "".join(rows), [names[kind] for kind in kinds]


def test_a_table_with_an_id_and_text_labels_trains_and_predicts_those_labels(work, device):
    text, labels = flowers(["virginica", "setosa", "Übel, the 3rd"])
    write(text)
    fit(FLOWERS, device=device)
    # New rows: no label, other columns, another order and case; and the training file is gone.
    rows = list(csv.reader(text.splitlines()[1:]))
    write("C;extra;A;B\n" + "".join(f"{c};?;{a};{b}\n" for _, a, b, c, _ in rows), "new.csv")
    Path("t.csv").unlink()
    for out in ("p.npy", "p.h5", "p.csv"):
        flags = ["--layer", "chances", "--labels", "--data", "x=new.csv", "--device", device]
        assert predict.main(["run", *flags, "--out", out]) == 0
    assert np.load("p.npy").tolist() == labels
    with h5py.File("p.h5") as file:
        assert file["chances"].asstr()[...].tolist() == labels
    assert [
        cell for (cell,) in csv.reader(Path("p.csv").read_text("utf-8-sig").splitlines())
    ] == labels
    assert Path("p.csv").read_bytes().startswith(b"\xef\xbb\xbf")  # or Excel would garble the Ü
    array = np.array([row[1:4] for row in rows], float)
    assert Checkpoint("run").predict("scores", {"x": array}, labels=True).tolist() == labels


def test_a_spreadsheets_file_trains_to_the_same_bits(work):
    text, _ = flowers(["é", "b", "c"])
    write(text)
    wanted = datasets(fit(FLOWERS).checkpoint)
    write(("Flowers\r\n\r\n" + text.replace(",", ";").replace(".", ",")).encode("utf-16"))
    assert_same_bits(wanted, datasets(fit(FLOWERS).checkpoint))


def test_labels_stay_text_in_a_spreadsheet_and_can_be_read_back(work):
    text, labels = flowers(["=1+1", "@SUM(A1)", "-1"])
    write(text)
    Checkpoint(fit(FLOWERS).checkpoint).predict_to("p.csv", "scores", split="train", labels=True)
    assert Path("p.csv").read_text().split()[:3] == ['"\'=1+1"', '"\'@SUM(A1)"', '"-1"']
    again = read("p.csv", classes=3)
    assert [again.names[n] for n in again.whole()] == labels


def test_class_names_set_the_order_and_can_name_numbers(work):
    write(flowers(["1", "2", "3"])[0])
    with pytest.raises(InputError, match=r"t.csv, row 2 .* is 3, but labels start at 0"):
        fit(FLOWERS)
    saved = Checkpoint(fit(FLOWERS, settings={"data.y.class_names": ["3", "1", "2"]}).checkpoint)
    assert saved.predict("y", split="train")[:3].argmax(1).tolist() == [1, 2, 0]
    assert saved.predict("scores", split="train", labels=True)[:3].tolist() == ["1", "2", "3"]

    write(flowers(["0", "1.0", "2"])[0])
    saved = Checkpoint(fit(FLOWERS).checkpoint)
    assert saved.predict("scores", split="train", labels=True)[:3].tolist() == [0, 1, 2]
    saved = Checkpoint(fit(FLOWERS, settings={"data.y.class_names": list("xyz")}).checkpoint)
    assert saved.predict("scores", split="train", labels=True)[:3].tolist() == list("xyz")


def test_too_many_labels_are_listed(work):
    write(flowers(["a", "b", "c"])[0].replace('"a"', '"A"', 1))
    with pytest.raises(InputError, match=r'4 different labels \("A", "a", "b", "c"\)'):
        fit(FLOWERS)


def test_shards_may_order_their_columns_and_labels_differently(work):
    write("id,a,b,species\n1,1,2,dog\n2,3,4,cat\n", "t1.csv")
    write("Species,B,A\nant,6,5\ndog,8,7\n", "t2.csv")
    model = model_of(FLOWERS, {"data.x.standardise": False}).set_data("x", "t?.csv")
    saved = Checkpoint(model.set_data("y", "t?.csv").fit(quiet=True).checkpoint)
    assert saved.predict("x", split="train").ravel().tolist() == list(range(1, 9))
    assert saved.predict("y", split="train", labels=True).tolist() == ["dog", "cat", "ant", "dog"]
