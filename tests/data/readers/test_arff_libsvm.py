"""Weka's ARFF files, and LIBSVM's."""

import gzip
import sys
from pathlib import Path

import numpy as np
import pytest
from helpers import ROOT, fit, read
from sklearn.datasets import dump_svmlight_file

from mininet import Checkpoint, InputError, Model

CASES = ROOT / "tests/cases/faults"
pytestmark = pytest.mark.usefixtures("work")

HEADER = """\
% A remark, with a comma
@RELATION my plants
@ATTRIBUTE\t'leaf size'\tREAL [0, 9]
@attribute count integer % a remark
@attribute note string
@attribute seen date "yyyy-MM-dd"
@attribute class{p,'q r'}
@DATA
"""
ROWS = "1.200,2.5,'a, 5%',2020-01-01,'q r'\n% more\n\n0, 3, ?, ?, p % last\n"
SPARSE = "{0 1.200, 1 2.5, 2 'a, 1 b', 4 'q r'}\n{1 3}\n"


def values(content, **fields):
    Path("t").write_bytes(content if isinstance(content, bytes) else content.encode())
    rows = read("t", **fields)
    return [rows.names[n] for n in rows.whole()] if rows.names else rows.whole().tolist()


@pytest.mark.parametrize(
    "content",
    [
        HEADER + ROWS,
        HEADER + SPARSE,
        (HEADER + ROWS).replace("\n", "\r\n").encode("utf-16"),
        gzip.compress((HEADER + ROWS).encode(), mtime=0),
    ],
    ids=["dense", "sparse", "windows", "gzip"],
)
def test_arff_columns_answer_to_names_and_numbers(content):
    assert values(content, columns=["Leaf_Size", "column 2"]) == [[1.2, 2.5], [0, 3]]
    assert values(content, skip_columns=["note", "seen", "class"]) == [[1.2, 2.5], [0, 3]]
    assert values(content, columns=["class"], classes=2) == ["q r", "p"]


@pytest.mark.parametrize(
    ("rows", "fields", "message"),
    [
        ("?,1,a,b,p\n", {}, r'line 9, column 1 \("leaf size"\) is \?'),
        ("1,1,a,b,?\n", {"columns": ["class"], "classes": 2}, "line 9, column 5 .* Fill it in"),
        ("1_0,1,a,b,p\n", {}, "line 9, .* not a number"),
        ("1,1,a,b,p\n1,1,a,p\n", {}, "line 10 .* one value for each attribute"),
        ("1,1,a,b,z\n", {}, "line 9 .* does not list"),
        ("{0 1, 0 2}\n", {}, "line 9 .* repeats an index"),
        ("1,1,a,b,p,{2}\n", {}, "line 9 "),
        ("", {}, "has no rows"),
        (ROWS, {"table": {"header": True}}, "is ARFF, so `table { header }` cannot apply"),
    ],
)
def test_a_faulty_arff_file_gets_the_place_and_the_cause(rows, fields, message):
    with pytest.raises(InputError, match=f"^t.*{message}"):
        values(HEADER + rows, **{"columns": ["leaf size"]} | fields)


def test_an_arff_file_trains():
    saved = Checkpoint(Model(CASES / "arff/model.pbtxt").fit(out="run", quiet=True).checkpoint)
    assert saved.predict("x", split="train")[0].tolist() == pytest.approx([6.9, 5.3, 2.5, 4.5])
    assert saved.predict("y", split="train", labels=True).tolist() == list("ppppqqqqrrrr")


@pytest.mark.parametrize(
    "content",
    [
        "+1 1:0.5 3:2\n-1\n-1 2:1e1 \n",
        "# about\n1 qid:3 1:.5 3:2 # a, b\n\n-1 qid:3\n-1.0\tqid:4\t2:10\r\n",
        "1 0:0.5 2:2\n-1\n-1 1:10\n",
        gzip.compress(b"1 1:0.5 3:2\n-1\n-1 2:10", mtime=0),
    ],
)
def test_libsvm_gives_features_or_targets(content):
    assert values(content) == [[0.5, 0, 2], [0, 0, 0], [0, 10, 0]]
    assert values(content, shape=[4])[0] == [0.5, 0, 2, 0]
    assert values(content, columns=["label"]) == [1, -1, -1]
    assert values(content, classes=2) == ["1", "-1", "-1"]
    assert values(content, classes=2, class_names=["-1", "+1"]) == ["+1", "-1", "-1"]


@pytest.mark.parametrize("zero_based", [True, False])
def test_libsvm_is_read_as_scikit_learn_writes_it(zero_based):
    x = np.random.default_rng(0).integers(3, size=(30_000, 20)) * (np.arange(20) > 0)
    dump_svmlight_file(x, x[:, 1], "t", zero_based=zero_based, comment="ours")
    assert read("t").most_entries
    assert (read("t").whole() == x).all()
    with pytest.raises(InputError, match="does not fit in main_memory"):
        read("t", room=1 << 20)


@pytest.mark.parametrize(
    ("content", "fields", "message"),
    [
        ((CASES / "libsvm/rows.svm").read_text(), {}, "line 3 repeats the index 3"),
        ("1 1:1\n#\n1 3:1 2:1\n", {}, "line 3 is not a LIBSVM row .* rising indices"),
        ("1 1:1\n1 2:1_0\n", {}, "line 2 is not a LIBSVM row"),
        ("1 1:1\n1 2:\n", {}, "line 2 is not a LIBSVM row"),
        ("1 1:1\n1 99999999999:1\n", {}, "line 2 is not a LIBSVM row"),
        ("1 1:1\n1 5:1\n", {"shape": [4]}, "line 2 has the index 5, .* 1 to 4.* `shape`"),
        ("1,2 1:1\n", {"classes": 3}, "line 1 has the labels"),
        ("1 1:1\n", {"columns": ["y"]}, 'no column "y". Name "label"'),
    ],
)
def test_a_faulty_libsvm_file_gets_the_place_and_the_cause(content, fields, message):
    with pytest.raises(InputError, match=f"^t.*{message}"):
        values(content, **fields)


def test_times_of_day_are_not_libsvm():
    assert values("1 12:30\n2 13:45\n", skip_columns=["column 2"]) == [1, 2]
    assert values("1,2020-01-01 12:30\n2,2020-01-01 13:45\n", columns=["column 1"]) == [1, 2]


@pytest.mark.parametrize(("first", "labels"), [(0, ["-1", "1"]), (1, ["1", "2"]), (1, [0, 1])])
def test_the_first_libsvm_file_fixes_the_columns_and_classes(first, labels):
    Path("a").write_text(f"{labels[0]} {first}:1\n{labels[1]} {first + 2}:2\n")
    Path("b").write_text(f"{labels[1]} {first + 1}:3\n")
    model = """
        data { name: "x" train: "a" test: "b" }
        data { name: "y" train: "a" test: "b" classes: 2 }
        layer { name: "scores" input: "x" dense { units: 2 } }
        layer { name: "loss" input: ["scores", "y"] softmax_loss {} }
        solver { steps: 1 batch_size: 2 }
    """
    saved = Checkpoint(fit(model).checkpoint)
    assert saved.predict("x", split="test").tolist() == [[0, 3, 0]]
    assert saved.predict("y", split="test", labels=True).tolist() == labels[1:]
    assert read("[ab]").whole().tolist() == [[1, 0, 0], [0, 0, 2], [0, 3, 0]]
    Path("c").write_text("u,v,w\n4,5,6\n")
    assert saved.predict("x", {"x": "c"}).tolist() == [[4, 5, 6]]
    Path("c").write_text(f"1 {first + 3}:3\n")
    with pytest.raises(InputError, match=f"line 1 has the index {first + 3}"):
        saved.predict("x", {"x": "c"})


@pytest.mark.parametrize(
    ("content", "module", "extra"),
    [(HEADER + ROWS, "arff", "arff"), ("1 1:1\n", "sklearn.datasets", "libsvm")],
)
def test_a_missing_library_names_its_extra(content, module, extra, monkeypatch):
    monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(InputError, match=rf"mininet-dl\[{extra}\]"):
        values(content)
