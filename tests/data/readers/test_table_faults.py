"""A table gives the right numbers and every row, or else says what is in doubt."""

import csv
import itertools
import tracemalloc
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from helpers import ROOT, fit, read

from mininet import Checkpoint, InputError, Model
from mininet.data import readers
from mininet.data.readers.host_cache import HostCache
from mininet.data.readers.request import Request
from mininet.data.readers.text import escaped, tidy, unescaped
from mininet.schema import pb
from mininet.schema.text import decode

CASES = ROOT / "tests/cases/faults"
pytestmark = pytest.mark.usefixtures("work")


def write(content, path="t.csv"):
    Path(path).write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def values(content, **fields):
    rows = read(content if isinstance(content, Path) else write(content), **fields)
    return [rows.names[n] for n in rows.whole()] if rows.names else rows.whole().tolist()


def blocks(path, *fields, room=1 << 30):
    """Reads one file for several data blocks of a model."""
    host, path = HostCache(room, "cache", print), str(Path(path).resolve())
    requests = (Request(pb.Data(name=f"b{n}", **x), host) for n, x in enumerate(fields))
    return [readers.read(request, path) for request in requests]


def test_ids_that_start_with_a_hash_are_rows(caplog):
    path = CASES / "hash-rows/orders.csv"
    assert values(path, columns=["a"]) == [1, 3, 5, 7, 9, 11]
    assert values(path, columns=["y"], classes=2) == list("pqqpqp")
    assert not caplog.text


@pytest.mark.parametrize(
    "content",
    [
        "id,a,note\n#1,1,x\n#2,2\n#3,3\n#4,4,y\n#5,5,z\n",
        "id,a,note\n# 1,1,\n# 2,2,\n# 3,3,x\n#4,4,\n# 5,5,\n",
        "id,a,note\n#ff0000,1,\n#red,2,\n##,3,\n#,4,\n#N/A,5,\n",
        "id a\n#1 1\n#x2 2\n# a remark\n#3 3\n#4 4\n#5 5\n",
        "# about\n# it\nid\ta\n#1\t1\n# so far so good\n#2\t2\n#3\t3\n#4\t4\n#5\t5\n# the end\n",
        "id,a\n#1,1\n#\n# so, well, then\n#2,2\n#3,3\n#4,4\n#5,5\n",
        "#,a\n#1,1\n#2,2\n#3,3\n#4,4\n#5,5\n",
    ],
)
def test_no_row_passes_for_a_comment(content, caplog):
    assert values(content, columns=["a"]) == [1, 2, 3, 4, 5]
    assert not caplog.text


def test_a_hash_row_needs_no_header_and_is_checked_like_any_other():
    assert values("#1,1,\n#2,2,x\n#3,3,y\n", columns=["column 2"]) == [1, 2, 3]
    assert values("id,y,z\n#1,p,\n#2,q,x\n#a,p,\n", columns=["y"], classes=2) == list("pqp")
    assert values('"# b"\n"a"\n"# b"\n', classes=2, class_names=["a", "# b"]) == ["# b", "a", "# b"]
    with pytest.raises(InputError, match="line 3 has 2 cells, not 3"):
        values("id,a,b\n#1,1,2\n#2,3\n#3,5,6\n#4,7,8\n", columns=["a"])


@pytest.mark.parametrize(
    ("content", "wanted", "said"),
    [
        ("1 2.5\n#3 4.5\n5 6.5\n7 0\n", [[1, 2.5], [5, 6.5], [7, 0]], "line 2 is taken for a comm"),
        (
            "a\n1\n# 2\n3\n# 4\n5\n",
            [1, 3, 5],
            "line 3 is taken for a comment, and is skipped, with 1",
        ),
        ('a\n1\n""\n3\n\n', [1, 3], "line 3 is empty, and is skipped."),
        ("a\n1\n\n3\n", [1, 3], "line 3 is empty"),
        ("a,b\n1,2\n,\n3,4\n", [[1, 2], [3, 4]], "line 3 is empty"),
        ("oops\n1,2,7\n4,5,6\n", [[1, 2, 7], [4, 5, 6]], 'line 1 ("oops") is skipped as a title'),
        ("9,9\na,b\n1,2\n3,4\n", None, 'line 1 ("9") is skipped as a title'),
        ("a\n1\n9007199254740993\n", [1, 2**53], 'line 3, column 1 ("a") is 9007199254740993, wh'),
        ("a;b\n1;-9.007.199.254.740.993\n", [[1, -(2**53)]], "rounds to -9007199254740992"),
        ("a\n1\n9007199254740993.0\n", [1, 2**53], "rounds to 9007199254740992"),
        ("a\n1\n2e-400\n", [1, 0], "is 2e-400, which a float rounds to 0"),
        ("1,5\n2,25\n3,75\n", [[1, 5], [2, 25], [3, 75]], 'line 1: "1,5" is read as two numbers'),
        ("1.234,5\n2.345,75\n", [[1.234, 5], [2.345, 75]], "may be one with a decimal comma"),
        ("2019,2020\n1.5,2\n", [[2019, 2020], [1.5, 2]], "line 1 may be a header"),
        ("2020\n1.5\n2\n", [2020, 1.5, 2], "line 1 may be a header"),
        ("1,2,3\n.5,.1,.7\n.2,.9,.4\n", [[1, 2, 3], [0.5, 0.1, 0.7], [0.2, 0.9, 0.4]], "a header"),
        ("202001;202004\n5;1\n2;4\n", [[202001, 202004], [5, 1], [2, 4]], "may be a header"),
    ],
)
def test_what_is_skipped_rounded_or_in_doubt_is_told(content, wanted, said, caplog):
    found = values(content, **({} if wanted else {"columns": ["a", "b"]}))
    assert found == (wanted or [[1, 2], [3, 4]])
    assert said in caplog.text


@pytest.mark.parametrize(
    ("content", "wanted"),
    [
        ("A title\n\na,b\n1,2\n\n3,4\n,\n,\n", [[1, 2], [3, 4]]),
        ("a,b\n0,0\n0,1\n1,0\n1,1\n", [[0, 0], [0, 1], [1, 0], [1, 1]]),
        ("1,2,3\n4,5,6\n7,8,9\n", [[1, 2, 3], [4, 5, 6], [7, 8, 9]]),
        ("2001,2002,2003\n2002,2003,2004\n", [[2001, 2002, 2003], [2002, 2003, 2004]]),
        (
            "a\n9007199254740992\n1.5e300\n0e-500\n1e+00005\n1E-0000002\n",
            [2**53, 1.5e300, 0, 1e5, 0.01],
        ),
        ("a\n$1e+00005\n\uff11\uff12\n\u0663\n'7\n", [1e5, 12, 3, 7]),
    ],
)
def test_a_sound_table_gets_no_warning(content, wanted, caplog):
    assert values(content) == wanted
    assert not caplog.text


def test_a_row_that_equals_a_header_of_digits_is_kept():
    assert values("0,1\n1,0\n0,1\n", table={"header": True}) == [[1, 0], [0, 1]]


@pytest.mark.parametrize(
    "cell", ["10²", "10⁻³", "5⁻", "1₂", "1½", "2①", "⒈", "1ᵉ5", "3*", "3†", "1_000", "0x10", "4[1]"]
)
def test_a_marked_number_is_refused(cell):
    with pytest.raises(InputError, match=r"line 3, column 1 .* not a number\. Fix"):
        values(f"a,b\n1,2\n{cell},3\n4,5\n")


def test_a_power_in_the_first_row_does_not_make_it_a_header():
    with pytest.raises(InputError, match='line 1, column 1 is "10²"'):
        values("10²\n5\n6\n")
    with pytest.raises(InputError, match=r'line 2, column 1 \("a"\) is "10²"'):
        values(CASES / "tables/powers.csv")


def test_a_header_of_years_is_refused_unless_it_is_named_or_stated():
    path = CASES / "tables/year_header.csv"
    with pytest.raises(InputError, match=r"line 1 may be a header or a row.*header: true"):
        values(path)
    assert values(path, columns=["2020"]) == [2.5, 5.5]
    assert len(values(path, table={"header": True})) == 2
    assert len(values(path, table={"header": False})) == 3
    assert values("land,2020,2015\nfr,1,2\nde,3,4\n", columns=["2015"]) == [2, 4]


def test_one_column_of_decimal_commas_can_be_stated():
    assert values(CASES / "tables/onecol_dc.csv", table={"decimal_comma": True}) == [
        1.5,
        2.25,
        3.75,
    ]
    assert values("1.234,5\n7,25 €\n", table={"decimal_comma": True}) == [1234.5, 7.25]


def test_the_decimal_mark_comes_from_the_whole_file(caplog):
    assert values(CASES / "thousands/de.tsv", columns=["price"]) == [950, 1200, 12500]
    assert 'line 2, column 1 ("a") is "0,5", so a point groups thousands' in caplog.text
    assert values("a;b\n0.5;1,200\n", columns=["b"]) == [1200]
    assert values("a|b\n1.000.000|1.200\n", columns=["b"]) == [1200]
    assert values('a,b\n"0,125",1.200\n', columns=["b"]) == [1200]
    assert set(values("a\tb\n" + "1\t1.200\n" * 40_000 + "0,5\t1.200\n", columns=["b"])) == {1200}
    assert values("a\tb\nsee 1,5\t1.200\n1,5\t2.400\nx\t1.100\n", columns=["b"]) == [1.2, 2.4, 1.1]


def test_a_file_with_two_decimal_marks_is_told(caplog):
    content = "a;b;c\n0,5;2.5;1.200\n"
    assert values(content, columns=["b"]) == [2.5]
    assert '"0,5", but in other columns the decimal mark is a point' in caplog.text
    with pytest.raises(InputError, match=r"may be 1\.2 or 1200"):
        values(content, columns=["c"])


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    ("content", "table", "aspect"),
    [
        ("1\t1.200\n3\t2.400\n", {"decimal_comma": True}, "decimal mark"),
        ("5\t1\n3\t2\n", {"header": True}, "first row"),
    ],
)
def test_two_blocks_cannot_read_one_file_in_two_ways(content, table, aspect, order):
    with pytest.raises(InputError, match=f'has one {aspect}: .*"b0".*"b1".* same `table`'):
        blocks(write(content), *[{"table": table}, {}][::order])


BODY = "s1,1,20.5\ns2,3,4\ns3,1,11\ns4,8,2\n"


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (CASES / "tables/blank_total.csv", "line 5 looks like the sum"),
        (CASES / "tables/mean_footer.csv", 'line 4 ("Average") looks like the mean'),
        (f"id,a,b\n{BODY}Yhteensä,13,37.5\n", 'line 6 ("Yhteensä") looks like the sum'),
        (f"id,a,b\n{BODY}x,3.3,9.4\n", "looks like the mean"),
        (f"id,a,b\n{BODY}5,13,37.5\n", "looks like the sum"),
        (f"id,a,b\nWorld,13,37.5\n{BODY}", 'line 2 ("World") looks like the sum'),
        (f"id,a,b\n{BODY}Subtotal,13,37.5\n{BODY}Subtotal,13,37.5\n{BODY * 2}", "So does line 11"),
        (f"id,a,b\n{BODY}Σ,13,37.5\nØ,3.25,9.375\n", "the sum of other rows. So does line 7"),
        (f"id,a,b\n{BODY}Median,2,7.5\n", "looks like a summary"),
        (f"id,a,b\n{BODY * 20_000}All,260000,750000\n", "line 80002"),
    ],
    ids=lambda x: str(x)[-30:],
)
def test_a_row_that_sums_up_others_is_told(content, said, caplog):
    values(content, columns=["a", "b"])
    assert said in caplog.text


def test_a_total_is_told_in_one_column_and_a_label_is_no_total(caplog):
    assert values("y,a\nsum,1\nmean,5\nsum,2\nmean,7\nsum,4\n", columns=["a"]) == [1, 5, 2, 7, 4]
    assert not caplog.text
    values("a\n5\n7\n9\n21\n")
    assert 'line 5 ("21") looks like the sum' in caplog.text


def test_random_tables_are_seldom_suspected(caplog):
    rng = np.random.default_rng(0)
    for rows, columns, digits in itertools.product([10, 40, 150], [1, 3, 4, 12], [0, 1, 3] * 3):
        table = rng.normal(5, 2, (rows, columns)).round(digits)
        np.savetxt("t.csv", table, "%g", "\t")
        assert read("t.csv").whole().ravel().tolist() == table.ravel().tolist()
    assert not caplog.text


def test_a_reused_copy_gives_its_warnings_again(caplog):
    write(f"id,a,b\n{BODY},13,37.5\n")
    for _ in range(2):
        blocks("t.csv", {"columns": ["a", "b"]}, room=0)
    assert caplog.text.count("looks like the sum") == 2


def test_a_frame_loses_no_digits_in_silence(caplog):
    request = Request(pb.Data(), HostCache(1 << 30, "", print))
    readers.given(request, "it", pd.DataFrame({"a": [1, 2**53 + 1], "b": [0.5, 1e300]}))
    assert caplog.text.count("rounds") == 1
    assert 'row 1, column "a" is 9007199254740993' in caplog.text
    with pytest.raises(InputError, match="not all numbers"):
        readers.given(request, "it", pd.DataFrame({"a": ["1_0", "2"]}))


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("label", ["é", "Größe", "€5", "ça", "µ"])
def test_even_a_tiny_file_is_decoded(encoding, label, caplog):
    assert values(f"{label}\nb\n".encode(encoding), classes=2) == [label, "b"]
    assert ("on a guess that the file is in cp1252" in caplog.text) == (encoding == "cp1252")
    assert values("1\n".encode(encoding)) == [1]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("start", [4094, 4095, 4096, 8191, 100_001])
def test_the_first_accent_may_come_late(encoding, start):
    content = "y\n" + "a\n" * (start // 2 - 1) + "x" * (start % 2) + "é\n"
    assert values(content.encode(encoding), columns=["y"], classes=2)[-1][-1] == "é"


def test_an_encoding_is_stated_or_its_guess_is_told(caplog):
    path, fields = CASES / "tables/cp1251.csv", {"columns": ["y"], "classes": 2}
    assert values(path, **fields, table={"encoding": "cp1251"}) == ["да", "нет"]
    assert values("\ufeffy\né\n", **fields, table={"encoding": "UTF8"}) == ["é"]
    assert values("高さ,、\n1,2\n".encode("shift_jis")) == [[1, 2]]
    assert not caplog.text
    values(path, **fields)
    assert 'line 2, column 2 ("y") is read as "äà", on a guess' in caplog.text


@pytest.mark.parametrize(
    ("content", "encoding", "message"),
    [
        (b"y\na\n", "cp9999", 'cannot be read as "cp9999"'),
        (b"y\na\n", "base64", 'cannot be read as "base64"'),
        (b"y\na\n", "", 'cannot be read as ""'),
        (b"y\na\n\xe9\n", "utf-8", "line 3 has bytes that are not utf-8. Name the right encoding"),
        (b"y\na\n", "utf-16", "line 1 has bytes that are not utf-16"),
        (b"y\na\n\x81\xe9\n", None, "line 3, column 1 .* has bytes that are not cp1252"),
        ("y\né\n".encode() + b"a\n" * 9000 + b"\xe9\n", None, "line 9003, .* not utf-8"),
    ],
    ids=lambda x: str(x)[:20],
)
def test_a_wrong_encoding_is_refused(content, encoding, message):
    with pytest.raises(InputError, match=f"^t.csv.*{message}"):
        values(content, columns=["y"], classes=3, table={"encoding": encoding})


def test_labels_from_elsewhere_are_not_garbled_in_silence(caplog):
    np.save("y.npy", ["да".encode(), "да".encode("cp1251")])
    with pytest.raises(InputError, match=r"row 1 .* is not UTF-8"):
        read("y.npy", classes=2)
    decode("# é\nname: 'a'".encode("cp1252"), "m")
    assert not caplog.text
    decode("#\nname: 'да'".encode("cp1251"), "m")
    assert "m:2: 'äà' is read on a guess" in caplog.text


def test_escaping_a_label_can_be_undone_and_leaves_no_formula():
    for label in ("".join(x) for n in range(1, 6) for x in itertools.product("'=-1a\"", repeat=n)):
        cell = escaped(label)
        assert unescaped(tidy(cell)) == label
        assert cell[0] not in "=-" or cell[1:].isdigit()


def test_labels_come_back_as_they_went_in():
    cells = ["'90s", "90s", "'007", "'-5", "'=1+1", "''=x", "'+1'", "'tis"]
    write("a,y\n" + "".join(f"{n},{cell}\n" for n, cell in enumerate(cells)))
    model = """
        data { name: "x" train: "t.csv" columns: "a" }
        data { name: "y" train: "t.csv" columns: "y" classes: 8 }
        layer { name: "scores" input: "x" dense { units: 8 } }
        layer { name: "loss" input: ["scores", "y"] softmax_loss {} }
        solver { steps: 1 batch_size: 2 }
    """
    Checkpoint(fit(model).checkpoint).predict_to("p.csv", "y", split="train", labels=True)
    assert [x for (x,) in csv.reader(Path("p.csv").read_text().splitlines())] == cells
    assert values(Path("p.csv"), classes=8) == values(Path("t.csv"), columns=["y"], classes=8)


def test_pixels_in_one_cell_train():
    folder = CASES / "pixels-in-one-cell"
    saved = Checkpoint(Model(folder / "model.pbtxt").fit(out="run", quiet=True).checkpoint)
    pixels = saved.predict("x", split="train")
    assert pixels.shape == (8, 1, 4, 4)
    assert pixels[0, 0, :2].tolist() == [[68, 87, 246, 138], [223, 50, 193, 254]]


@pytest.mark.parametrize(
    "cell",
    [
        "1 234 255 100",
        "[1, 234, 255, 100]",
        "1,234,255,100",
        "[[1.0, 234.0], [255.0, 100.0]]",
        "[[  1. 234.]\n [255. 100.]]",
        "(1;234;255;1e2)",
        "{1,234,255,100}",
        "1|234|255|100",
        "1,0 234,0 255,0 100,0",
    ],
)
def test_a_cell_may_hold_a_list(cell):
    content = f'y,x\n0,"{cell}"\n1,"{cell}"\n'
    assert values(content, columns=["x"], shape=[2, 2]) == [[1, 234, 255, 100]] * 2


def test_lists_may_be_long_or_several_and_must_fit():
    assert values(f"y,x\n0,{'255 ' * 50_000}\n", columns=["x"], shape=[50_000]) == [[255] * 50_000]
    assert values("x\n1 2 3\n4 5 6\n", columns=["x"], shape=[3]) == [[1, 2, 3], [4, 5, 6]]
    assert values("a,b,c\n1 2,0.5,[4 5]\n", shape=[5], table={"header": True}) == [
        [1, 2, 0.5, 4, 5]
    ]
    with pytest.raises(InputError, match=r'line 3, column 2 \("x"\) has 2 values, but `shape`'):
        values("y,x\n0,1 2 3\n1,4 5\n", columns=["x"], shape=[3])
    with pytest.raises(InputError, match=r"line 2, .* is a list\. .* give their `shape`"):
        values("y,x\n0,1 2 3\n", columns=["x"])


@pytest.mark.parametrize(
    ("content", "room", "message"),
    [
        (lambda: "1," * 3_000_000, 1 << 32, "line 1 has over 2,097,152 cells. Save it as .npy."),
        (lambda: "a b\n" + "1 " * 300_000, 1 << 20, "line 2 has over .* cells.*--main-memory"),
        (lambda: "a\n" + "1" * 9_000_000, 1 << 20, "has a row of 4.0M or more at line 2"),
    ],
)
def test_a_huge_row_is_refused_before_it_is_split(content, room, message):
    write(content())
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match=message):
            read("t.csv", room)
        assert tracemalloc.get_traced_memory()[1] < 24 << 20
    finally:
        tracemalloc.stop()


def test_a_wide_table_is_read_and_long_cells_are_shortened():
    table = np.random.default_rng(0).integers(256, size=(5, 40_000))
    np.savetxt("t.csv", table, "%d", ",", header=",".join(f"p{n}" for n in range(40_000)))
    assert (read("t.csv").whole() == table).all()
    with pytest.raises(InputError) as caught:
        values(f"a,{'n' * 4_000_000}\n1,{'x' * 4_000_000}\n")
    assert len(str(caught.value)) < 400


@pytest.mark.parametrize("room", [0, 1 << 30])
def test_blocks_never_share_what_differs(room):
    write("a,b,c,d\n1,2,3,4\n5,6,7,9\n")
    wanted = [{"columns": list(x), "row_axis": -1} for x in ("ab", "cd")]
    found = [x.whole().tolist() for x in blocks("t.csv", *wanted, room=room)]
    assert found == [[[1, 5], [2, 6]], [[3, 7], [4, 9]]]

    write(b"y\n\xe4\n")
    wanted = [{"columns": ["y"], "classes": 2, "table": {"encoding": x}} for x in ("cp1251", "l1")]
    assert [x.names for x in blocks("t.csv", *wanted, room=room)] == [["д"], ["ä"]]

    for save in (np.savez, np.savez_compressed):
        arrays = np.arange(12).reshape(2, 2, 3)
        save("a.npz", b0=np.asfortranarray(arrays[0]), b1=np.asfortranarray(arrays[1]))
        assert [x.whole().tolist() for x in blocks("a.npz", {}, {}, room=room)] == arrays.tolist()
        save("b.npz", b0=["p", "q"], b1=["r", "s"])
        found = blocks("b.npz", {"classes": 2}, {"classes": 2}, room=room)
        assert [x.names for x in found] == [["p", "q"], ["r", "s"]]


@pytest.mark.parametrize(
    "content", ["<0.5\n1\n2\n", "> 90,ND\n1,5\n2,7\n", "≤0.5;~2\n1;5\n2;7\n", "<LOD\n1\n2\n"]
)
def test_a_row_of_bounds_does_not_pass_for_a_header_in_silence(content, caplog):
    assert len(values(content)) == 2
    assert "line 1 is taken for the header, but may be a row" in caplog.text


def test_bounds_may_be_headings(caplog):
    content = "<18,>65\n1,2\n4,3\n"
    assert values(content, table={"header": True}) == [[1, 2], [4, 3]]
    assert values(content, columns=[">65"]) == [2, 3]
    assert values("<a>,b<1\n1,2\n4,3\n") == [[1, 2], [4, 3]] and not caplog.text
    with pytest.raises(InputError, match='line 1, column 1 is "<18", which is not a number'):
        values(content, table={"header": False})


@pytest.mark.parametrize("order", [1, -1])
def test_a_copy_on_disk_passes_on_its_decimal_mark(order):
    paths = [write("a\tb\n0,5\t1\n2,5\t7\n", "1.csv"), write("a\tb\n1.200\t1\n3\t7\n", "2.csv")]
    first, second = (str(Path(x).resolve()) for x in paths[::order])
    for _ in range(2):  # the second time, the copies are reused
        request = Request(pb.Data(name="x"), HostCache(0, "cache", print))
        readers.read(request, first)
        with pytest.raises(InputError, match="one has decimal commas"):
            readers.read(request, second)


def test_a_copy_on_disk_still_has_one_decimal_mark():
    path = write("1\t1.200\n3\t2.400\n")
    for _ in range(2):
        with pytest.raises(InputError, match="has one decimal mark"):
            blocks(path, {}, {"table": {"decimal_comma": True}}, room=0)


@pytest.mark.parametrize("room", ["1", "1G"])
@pytest.mark.parametrize(
    ("content", "column", "line"),
    [
        ('# note\nid,y\n"a\nb",0\n\n# more\nc,1\nd,7\ne,0\n', "y", 8),
        ("@relation r\n@attribute y numeric\n@data\n0\n% note\n1\n7\n", "y", 7),
        ("# note\n0 1:2\n\n1 1:3\n7 2:1\n", "label", 5),
        ("# note\na.png 0\n\nb.png 1\nc.png 7\n", None, 5),
    ],
    ids=["CSV", "ARFF", "LIBSVM", "list"],
)
def test_a_wrong_value_is_told_with_its_line(content, column, line, room):
    fields = f'columns: "{column}"' if column else ""
    model = Model.from_text(f"""
        data {{ name: "label" train: "{write(content)}" {fields} }}
        layer {{ name: "s" input: "label" dense {{ units: 1 }} }}
        layer {{ name: "loss" input: ["s", "label"] binary_cross_entropy_loss {{}} }}
        solver {{ steps: 1 }} main_memory: "{room}" cache_dir: "cache"
    """)
    for _ in range(2):
        with pytest.raises(InputError, match=rf"line {line} of t.csv, row 2 \(counting .* is 7"):
            model.plan(device="cpu", quiet=True)
