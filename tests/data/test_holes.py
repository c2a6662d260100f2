"""Missing cells as files and arrays have them."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import scipy.sparse
from helpers import model_of

from mininet import InputError

NAN = np.nan
HOLED = np.array([[NAN, NAN, NAN], [1, NAN, NAN], [NAN, 2, 3], [NAN, NAN, NAN], [3, 1, NAN]])


def table_of(given, data="", visible=""):
    if isinstance(given, str):
        Path("it.txt").write_text(given)
    model = model_of(f"""
        data {{ name: "x" missing: INFER {data} }}
        layer {{ name: "h" input: "x" rbm {{ units: 2 {visible} }} }} solver {{ steps: 1 }}
    """).set_data("x", "it.txt" if isinstance(given, str) else given)
    checked, found = model._load()
    return found.feed(checked.stages[0], ["x"], "train").inputs[0].table


def cells_of(*arguments, **options):
    table = table_of(*arguments, **options)
    return table.filled(np.arange(table.rows), NAN)


FRAME = pd.DataFrame(HOLED, columns=["a", "b", "c"])
SAVED_AS = {
    "array": HOLED,
    "half floats": HOLED.astype("f2"),
    "sparse": scipy.sparse.csr_array(np.nan_to_num(HOLED).astype("i1")),
    "frame": FRAME,
    "nullable frame": FRAME.astype("Int64"),
    "pandas": FRAME.to_csv(index=False),
    "no header": FRAME.to_csv(index=False, header=False),
    "R": FRAME.to_csv(index=False, na_rep="NA", float_format="%d"),
    "question marks": FRAME.to_csv(index=False, header=False, na_rep="?"),
    "tabs": FRAME.to_csv(index=False, sep="\t"),
    "semicolons": "sep=;\n" + FRAME.to_csv(index=False, sep=";", decimal=","),
    "spaces": FRAME.to_csv(index=False, header=False, sep=" ", na_rep="nan"),
    "padded": "a, b, c\n , , \n1, , \n , 2, 3\n , , \n3, 1, \n\n\n",
    "ARFF": "@relation r\n"
    + "".join(f"@attribute {x} numeric\n" for x in "abc")
    + "@data\n"
    + FRAME.to_csv(index=False, header=False, na_rep="?"),
}


@pytest.mark.parametrize("given", SAVED_AS.values(), ids=list(SAVED_AS))
@pytest.mark.parametrize("data", ["", "classes: 3 shape: 3"])
def test_holes_as_people_save_them(work, caplog, given, data):
    np.testing.assert_array_equal(cells_of(given, data), HOLED - bool(data))
    assert not caplog.messages


def test_empty_rows_at_the_end_are_read_with_a_warning(work, caplog):
    np.testing.assert_array_equal(cells_of("a,b\n1,2\n,\n,\n"), [[1, 2], [NAN, NAN], [NAN, NAN]])
    assert "from line 3 on are empty" in caplog.text


@pytest.mark.parametrize("gap", ["", '""', "NA"])
def test_a_single_column_of_text_labels(work, caplog, gap):
    text = f"kind\n{gap}\nNone\n{gap}\nash\nNone\n\n"
    np.testing.assert_array_equal(cells_of(text, "classes: 2").ravel(), [NAN, 1, NAN, 0, 1])
    assert not caplog.messages


def test_a_placeholder_that_is_listed_is_a_class(work):
    found = cells_of(
        "id,land\n1,NA\n2,\n3,DE\n", 'classes: 2 class_names: ["DE", "NA"] columns: "land"'
    )
    np.testing.assert_array_equal(found.ravel(), [1, NAN, 0])


def test_classes_that_are_numbers_are_matched_by_value(work):
    names = 'classes: 3 shape: 3 class_names: ["1.5", "1", "0.5"]'
    np.testing.assert_array_equal(cells_of(HOLED / 2, names), 3 - HOLED)


def test_a_stored_zero_of_a_sparse_matrix_is_observed(work):
    matrix = scipy.sparse.csr_array(np.nan_to_num(HOLED))
    matrix.data -= 1
    np.testing.assert_array_equal(cells_of(matrix, "classes: 3 shape: 3"), HOLED - 1)


@pytest.mark.parametrize("name", ["array", "sparse"])
def test_statistics_leave_out_the_holes(work, name):
    table = table_of(SAVED_AS[name])
    np.testing.assert_allclose(table.mean, np.nanmean(HOLED, axis=0))
    np.testing.assert_allclose(table.variance, np.nanvar(HOLED, axis=0))
    assert (table.summary.least, table.summary.greatest) == (1, 3)


def test_the_fingerprint_tells_where_the_holes_are(work):
    tables = (table_of(np.array(x)) for x in ([[1, NAN, 2]], [[NAN, 1, 2]]))
    assert len({x.summary.fingerprint for x in tables}) == 2


def test_word_counts_are_missing_by_whole_rows(work):
    words, counts = "visible { type: REPLICATED_SOFTMAX }", np.array([[0, 0], [0, 2], [1, 1]])
    found = cells_of(scipy.sparse.csr_array(counts), visible=words)
    np.testing.assert_array_equal(found, [[NAN, NAN], [0, 2], [1, 1]])
    with pytest.raises(InputError, match=r"row 1 .* lacks only some of its word counts"):
        cells_of(HOLED, visible=words)


def test_unknown_residues_are_holes(work, caplog):
    np.testing.assert_array_equal(cells_of(">a\nAN-\n", "alphabet: RNA"), [[1, NAN, 0]])
    assert not caplog.messages


@pytest.mark.parametrize(
    ("given", "told"),
    [
        ("a,b\n1,\n2,inf\n", 'line 3, column 2 \\("b"\\) is inf'),
        ("a,b\n1,\n3,4\n4,5\n2,x3\n", "not a number"),
        (np.array([[NAN, np.inf]]), r"column 1 \(counting from 0\) is inf"),
        (scipy.sparse.csr_array(np.eye(3)), "stores only the value 1"),
    ],
)
def test_what_is_no_hole_is_still_refused(work, given, told):
    with pytest.raises(InputError, match=told):
        cells_of(given)
