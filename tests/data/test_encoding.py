"""From a raw table to an answer: FILL, encode_text, --keep, --units-of and regression metrics."""

import csv
import io
import pickle
import re
from pathlib import Path

import numpy as np
import pytest
from helpers import ROOT, assert_same_run, model_of

from mininet import Checkpoint, InputError, Model, predict, train, write_report

pytestmark = pytest.mark.usefixtures("work")
TABLE = """size,kind,price,id
1.5,b,10,007
,a,-20,x1
3.5,,30,=2+2
NA,b,45,-1.5
7,a10,50,Zoë
"""
ENCODED = [[1.5, 0, 0, 1, 0], [4, 1, 0, 0, 0], [3.5, 0, 0, 0, 1], [4, 0, 0, 1, 0], [7, 0, 1, 0, 0]]
MODEL = """
precision: FLOAT64
data { name: "x" train: "t.csv" skip_columns: ["price", "id"] encode_text: true missing: FILL }
data { name: "y" train: "t.csv" columns: "price" standardise: true scale: 2 }
layer { name: "out" input: "x" dense { units: 1 } }
layer { name: "loss" input: ["out", "y"] squared_loss {} }
solver { steps: 5 batch_size: 2 learning_rate: 0.01 }
"""


def trained(table=TABLE, settings=None, text=MODEL, out="run"):
    Path("t.csv").write_text(table, "utf-8")
    return Checkpoint(model_of(text, settings).fit(out, device="cpu", quiet=True).checkpoint)


def rows_of(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


@pytest.mark.parametrize(
    "table",
    [
        TABLE,
        TABLE.replace(",", ";").replace(".", ","),
        TABLE.replace("NA", "?").replace(",b,", ", b ,").replace(",,30", ",NA,30") + ",,,\n\n",
    ],
)
def test_cells_are_filled_and_made_one_hot(table, caplog):
    np.testing.assert_array_equal(trained(table).predict("x", split="train"), ENCODED)
    assert not caplog.text


def test_frames_shards_and_arff_give_the_same():
    frame = pytest.importorskip("pandas").read_csv(io.StringIO(TABLE))
    lines = TABLE.splitlines(True)
    Path("p1.csv").write_text("".join(lines[:3]), "utf-8")
    Path("p2.csv").write_text("".join([lines[0], *lines[3:]]), "utf-8")
    head = "@relation r\n@attribute size real\n@attribute kind {a,b,a10}\n@attribute price real\n"
    body = "@attribute id string\n@data\n1.5,b,1,i\n?,a,2,i\n3.5,?,3,i\n?,b,4,i\n7,a10,5,i\n"
    Path("t.arff").write_text(head + body)
    pytest.importorskip("arff")
    for rows in (frame, frame.convert_dtypes(), "p*.csv", "t.arff"):
        model_of(MODEL).set_data("x", rows).set_data("y", rows).fit("run", quiet=True)
        np.testing.assert_array_equal(Checkpoint("run").predict("x", rows), ENCODED)


def test_only_training_rows_teach_and_new_files_follow_them(caplog):
    Path("index.csv").write_text("0\n1\n2\n")
    saved = pickle.loads(pickle.dumps(trained(settings={"rows.train": "index.csv"})))
    assert '"kind" has "a10", which no training row had' in caplog.text
    Path("t.csv").unlink()
    Path("new.csv").write_text("note,kind,size\nhi,new,\nho,a,2\nha,,9\n")
    wanted = [[2.5, 0, 0, 0], [2, 1, 0, 0], [9, 0, 0, 1]]
    np.testing.assert_array_equal(saved.predict("x", "new.csv"), wanted)
    assert '"kind" has "new"' in caplog.text
    with saved.predictor("x", 2) as run:
        np.testing.assert_array_equal(run("new.csv"), wanted)


def test_held_out_rows_teach_nothing():
    table = "size,price\n" + "".join(f"{2**n},1\n" for n in range(10))
    saved = trained(table, {"rows.hold_out": 0.3, "data.x.skip_columns": "price"})
    filled = saved.predict("x", {"x": [[np.nan]]}).item()
    assert filled == pytest.approx(saved.predict("x", split="train").mean()) != 102.3


def test_fill_takes_arrays_and_feeds_a_machine():
    text = """data { name: "x" missing: FILL } solver { steps: 2 batch_size: 2 }
        layer { name: "h" input: "x" rbm { units: 2 } }"""
    rows = np.array([[[0, np.nan]], [[1, 1]], [[np.nan, 0]]], "f4")
    model_of(text).set_data("x", rows).fit("run", quiet=True)
    np.testing.assert_array_equal(
        Checkpoint("run").predict("x", {"x": rows}), np.nan_to_num(rows, nan=0.5)
    )


def test_the_budgets_and_a_resume_change_nothing():
    trained(out="whole")
    model = model_of(MODEL, {"main_memory": "1", "gpu_memory": "64K"})
    model.fit("parts", stop_after=2, device="cpu", quiet=True)
    model.fit("parts", resume=True, device="cpu", quiet=True)
    assert_same_run("whole", "parts")


def many_problems():
    rows = (
        f"p{n},{n * 1.5 if n % 7 else ''},{'ab'[n % 2]},{n if n != 5 else 'oops'},{n % 3}\n"
        for n in range(30)
    )
    Path("t.csv").write_text("name,size,kind,count,price\n" + "".join(rows))
    return re.sub(r"skip_columns: .*FILL", "", MODEL)


def test_one_message_lists_every_problem_with_a_block_that_works(caplog):
    text = many_problems()
    with pytest.raises(InputError) as refusal:
        model_of(text).fit(quiet=True)
    said = str(refusal.value)
    for part in [
        'Text: "kind"',
        'distinct: "name"',
        'cells: "size"',
        '"count" has "oops"',
        'reads: "price"',
        "line 2",
    ]:
        assert part in said
    mended = re.sub(r'data \{ name: "x".*', said[said.rindex("data {") :], text)
    assert Checkpoint(model_of(mended).fit(quiet=True).checkpoint).predict("x", "t.csv").shape == (
        30,
        3,
    )
    assert not caplog.text


def test_names_and_a_leaked_target_are_told(caplog):
    settings = {
        "data.x.encode_text": True,
        "data.x.missing": "FILL",
        "data.x.skip_columns": "count",
    }
    model_of(many_problems(), settings).fit(quiet=True)
    assert '"name" has 30 different texts in 30 rows' in caplog.text
    assert 'reads "price", which is to be predicted' in caplog.text


@pytest.mark.parametrize("other", ["B", "b.", "\uff42"])
def test_categories_that_look_alike_are_told(other, caplog):
    trained(TABLE.replace("a10", other))
    assert "count as two categories" in caplog.text


def test_numbers_with_a_word_among_their_few_values_are_categories(caplog):
    table = "size,price\n" + "".join(f"{x},1\n" for x in ["0", "1", "2", "3+"] * 2)
    assert trained(table, {"data.x.skip_columns": "price"}).predict("x", "t.csv").shape == (8, 4)
    assert 'is read as text, since it has "3+"' in caplog.text


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"data.x.missing": "REFUSE"}, "missing: FILL"),
        ({"data.x.encode_text": False}, "encode_text: true"),
        ({"data.x.shape": 5}, "shape and encode_text"),
        (
            {
                "data.y.classes": 2,
                "data.y.missing": "FILL",
                "data.y.standardise": False,
                "data.y.scale": 1,
            },
            "cannot make up labels",
        ),
    ],
)
def test_refusals(settings, message):
    with pytest.raises(InputError, match=message):
        trained(settings=settings)


def test_new_rows_that_cannot_be_encoded_are_refused():
    saved = trained()
    Path("new.csv").write_text("size,kind\n1,a\nbig,b\n2,a\n")
    for rows, message in [("new.csv", 'line 3.*"big"'), (np.zeros((2, 2)), "has no text columns")]:
        with pytest.raises(InputError, match=message):
            saved.predict("out", {"x": rows})


def test_a_column_of_endless_texts_is_refused_quickly():
    with pytest.raises(InputError, match="over 10,000 different texts"):
        trained("size,kind,price,id\n" + "".join(f"1,k{n},1,1\n" for n in range(10_001)))


def test_predict_keeps_columns_and_restores_units(capsys):
    saved, price = trained(), np.array([10, -20, 30, 45, 50])
    wanted = saved.predict("out", "t.csv")[:, 0] / 2 * price.std() + price.mean()
    flags = ["run", "--layer", "out", "--data", "t.csv", "--out", "p.csv"]
    assert predict.main([*flags, "--keep", "ID", "--keep", "size", "--units-of", "y"]) == 0
    header, *rows = rows_of("p.csv")
    assert header == ["id", "size", "out"]
    assert [x[0] for x in rows] == ["007", "x1", "'=2+2", "-1.5", "Zoë"] and rows[3][1] == "NA"
    np.testing.assert_allclose([float(x[2]) for x in rows], wanted)
    assert predict.main(flags) == 0 and np.shape(rows_of("p.csv")) == (5, 1)
    for more, message in [
        (["--keep", "sise"], '"size"'),
        (["--units-of", "x"], "1 values a row"),
        (["--units-of", "z"], "no data"),
    ]:
        assert predict.main([*flags, *more]) == 2 and message in capsys.readouterr().err


def test_kept_columns_follow_a_splits_rows():
    saved = trained(settings={"rows.hold_out": 2})
    saved.predict_to("p.csv", "y", split="validation", keep=["price"], units_of="y")
    found = np.array(rows_of("p.csv")[1:], float)
    assert len(found) == 2 and found[:, 0] == pytest.approx(found[:, 1])


def test_a_file_alone_is_for_every_block():
    trained()
    Path("m.pbtxt").write_text(MODEL.replace('train: "t.csv"', ""))
    assert train.main(["m.pbtxt", "--data", "t.csv", "--out", "again", "--device", "cpu"]) == 0
    assert Checkpoint("again").evaluate("train") == Checkpoint("run").evaluate("train")


@pytest.mark.parametrize("targets", [1, 3])
def test_regression_metrics_are_scikit_learns(device, targets):
    reference, draw = pytest.importorskip("sklearn.metrics"), np.random.default_rng(0)
    x, weights = draw.normal(size=(23, 4)), draw.random(23)
    y = (x[:, :targets] + draw.normal(size=(23, targets))) * [1000, 5, 1][:targets] + 1e6
    text = re.sub(r'train: "t.csv" (columns: "price"|skip.*FILL)', "", MODEL)
    model = model_of(
        text + 'data { name: "w" } rows { weight: "w" }', {"layer.out.dense.units": targets}
    )
    for split in ("train", "test"):
        model.set_data("x", x, split).set_data("y", y, split).set_data("w", weights, split)
    found = model.set("precision", "FLOAT32").fit("run", device=device, quiet=True).metrics
    made, options = (
        Checkpoint("run").predict("out", {"x": x}, units_of="y"),
        {"sample_weight": weights},
    )
    assert found["loss.rmse"] == pytest.approx(
        reference.mean_squared_error(y, made, **options) ** 0.5, rel=1e-3
    )
    assert found["loss.mae"] == pytest.approx(
        reference.mean_absolute_error(y, made, **options), rel=1e-3
    )
    assert found["loss.r2"] == pytest.approx(reference.r2_score(y, made, **options), abs=1e-2)


def test_the_report_shows_the_worst_rows_as_the_file_has_them(caplog):
    saved = trained(TABLE.replace("a10", "<b>"))
    errors = abs(saved.predict("out", "t.csv", units_of="y")[:, 0] - [10, -20, 30, 45, 50])
    page = write_report("run").read_text()
    assert re.findall(r"<td>line (\d)", page) == [str(n + 2) for n in np.argsort(-errors)]
    assert "Predicted against true" in page and "encode_text: true" in page
    assert "<td>&lt;b&gt;</td>" in page and "<b>" not in page and not caplog.text


REAL = ROOT.parent / "shared/real"


@pytest.mark.skipif(not REAL.exists(), reason="needs the real tables")
@pytest.mark.parametrize("name", ["titanic", "housing"])
def test_the_manuals_models_beat_scikit_learns_mlp(name):
    pandas = pytest.importorskip("pandas")
    texts = re.findall("```protobuf\n(.*?)```", (ROOT / "docs/recipe-table.md").read_text(), re.S)
    frame = pandas.read_csv(next(REAL.glob(f"{name}.csv*")))
    model, held = Model.from_text(texts[name == "housing"]), frame.index % 5 == 4
    for block in "xy":
        model.set_data(block, frame[~held]).set_data(block, frame[held], "test")
    found = model.set("rows.hold_out", 0).fit(device="cpu", quiet=True).metrics
    assert found["loss.accuracy"] >= 0.787 if name == "titanic" else found["loss.rmse"] < 52_571
