"""The Python API, as a notebook uses it."""

import copy
import pickle
import re
import shutil
from pathlib import Path

import numpy as np
import pytest
from helpers import DBM, MLP, ROOT, assert_same_bits, assert_same_run, datasets, fit, metrics

import mininet.__main__
from mininet import Checkpoint, InputError, Model


def built():
    model = Model().add("data", name="x", scale=0.003921569).add("data", name="y", classes=3)
    model.add("layer", name="hidden", input="x", dense={"units": 9}, activation="RELU")
    model.add("layer", name="drop", input="hidden", dropout={"rate": 0.25})
    model.add("layer", name="logits", input="drop", dense={"units": 3})
    model.add("layer", name="loss", input=["logits", "y"], softmax_loss={})
    return model.add("solver", steps=20, batch_size=5, learning_rate=0.1, momentum=0.9)


def test_a_built_model_on_arrays_is_the_typed_one_on_files(work, device):
    arrays = pytest.importorskip("cupy") if device == "cuda" else np
    model = Model.from_text(str(built()))
    for name in "xy":
        model.set_data(name, arrays.asarray(np.load(f"{name}.npy")))
    found, wanted = model.fit(device=device, quiet=True), fit(MLP, device=device)
    assert_same_bits(datasets(found.checkpoint), datasets(wanted.checkpoint))
    saved, rows = Checkpoint(found.checkpoint), np.load("x_test.npy")
    saved.set_parameters({"logits/bias": arrays.asarray(saved.parameters()["logits/bias"])})
    scores = saved.predict("logits", {"x": arrays.asarray(rows)}, device=device)
    assert (scores == Checkpoint("run").predict("logits", device=device)).all()


@pytest.mark.parametrize(
    ("block", "fields", "message"),
    [
        ("layers", {}, 'no field "layers" here. Did you mean "layer"'),
        ("layer", {"name": "a", "dense": {"unit": 3}}, "name='a'.*Did you mean \"units\""),
        ("layer", {"dense": 3}, '"dense" is a block. Give a dict'),
        ("layer", {"name": {}}, '"name" is no block'),
        ("layer", {"dense": {}, "rbm": {}}, '"dense" and "rbm" exclude each other'),
        ("layer", {"activation": "MISH"}, "MISH is not a known activation"),
        ("solver", {"steps": 1.5}, "whole number"),
    ],
)
def test_a_wrong_block_is_named_and_changes_nothing(block, fields, message):
    model = built()
    with pytest.raises(InputError, match=message):
        model.add(block, **fields)
    assert str(model) == str(built())


def test_a_later_mistake_points_at_the_call_that_added_it(work):
    model = built().add("layer", name="more", input="hiden", identity={})
    with pytest.raises(InputError, match=r"^add\('layer', name='more'\): .*\"hidden\""):
        model.plan()


def test_a_callback_gets_each_line_of_the_metrics(work, device):
    seen = []
    fit(device=device, settings={"rows.hold_out": 5}, callback=seen.append)
    fields = ("step", "stage", "split", "stage_step", "metrics")
    assert [{name: getattr(x, name) for name in fields} for x in seen] == metrics("run")
    with pytest.raises(InputError, match="inside the callback"):
        seen[0].parameters()
    fit(out="plain", device=device, settings={"rows.hold_out": 5})
    assert_same_run("run", "plain")


def test_a_callback_reads_and_sets_weights_and_stops(work, device):
    def callback(progress):
        if progress.step == 14:
            seen.update(progress.parameters())
            progress.set_parameters({"h2/bias": np.arange(5)})
            progress.stop()

    seen = {}
    result = fit(device=device, callback=callback)
    assert (result.steps, result.finished) == (14, False)
    assert_same_bits(
        seen, Checkpoint(fit(out="a", device=device, stop_after=14).checkpoint).parameters()
    )
    assert list(Checkpoint("run").parameters()["h2/bias"]) == [0, 1, 2, 3, 4]
    assert fit(device=device, resume=True).finished


def test_weights_from_arrays(work):
    given = {"logits/weight": np.ones((3, 9))}
    start = Checkpoint(fit(MLP, weights=given, stop_after=0).checkpoint).parameters()
    usual = Checkpoint(fit(MLP, stop_after=0).checkpoint).parameters()
    assert_same_bits(start, usual | {"logits/weight": np.ones((3, 9), "f4")})


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"logits/weights": 0}, 'Did you mean "logits/weight"'),
        ({"logits/weight": np.ones((9, 3))}, r"\[9, 3\], but is \[3, 9\]. Transpose"),
        ({"logits/bias": [1, 2, np.nan]}, "not all finite"),
        ({"logits/bias": [1, [2]]}, "do not make an array"),
    ],
)
def test_wrong_weights_are_named(work, given, message):
    with pytest.raises(InputError, match=message):
        Checkpoint(fit(MLP).checkpoint).set_parameters(given)
    with pytest.raises(InputError, match=message):
        fit(MLP, weights=given)


def test_a_checkpoint_keeps_its_weights_while_its_file_changes(work):
    saved = Checkpoint(fit(MLP).checkpoint)
    wanted = saved.predict("logits", device="cpu")
    saved.parameters()["logits/bias"] += 1  # a copy
    fit(MLP, settings={"seed": 5})
    shutil.rmtree("run.1")
    for each in (saved, copy.deepcopy(saved), pickle.loads(pickle.dumps(saved))):
        assert (each.predict("logits", device="cpu") == wanted).all()


def test_changed_weights_can_be_saved(work):
    with Checkpoint(fit(DBM).checkpoint) as saved:
        saved.set_parameters({"logits/weight": np.zeros((3, 5)), "logits/bias": [0, 9, 0]})
        saved.export("changed.h5")
    assert (Checkpoint("changed.h5").predict("logits", labels=True) == 1).all()
    assert Checkpoint("changed.h5").sample(2, sweeps=1).shape == (2, 12)


def test_a_frames_columns_go_by_name(work):
    pandas = pytest.importorskip("pandas", reason="needs pandas")
    frame = pandas.DataFrame(np.load("x.npy"), columns=list("abcdefghijkl")).convert_dtypes()
    frame["a"], frame["kind"] = frame["a"] > 99, np.array(["u", "v", "w"])[np.load("y.npy")]
    model = built().set_data("x", frame).set_data("y", frame).set("data.y.columns", "kind")
    with pytest.raises(InputError, match='column "kind" is not all numbers'):
        model.fit()
    saved = Checkpoint(model.set("data.x.skip_columns", "kind").fit(quiet=True).checkpoint)
    wanted = saved.predict("logits", {"x": frame.iloc[:, :12].to_numpy(float)})
    assert (saved.predict("logits", {"x": frame.iloc[:, ::-1]}) == wanted).all()
    assert (saved.predict("logits", {"x": frame}, labels=True) == frame["kind"]).mean() > 0.9
    with pytest.raises(InputError, match='has no column "c"'):
        saved.predict("logits", {"x": frame.drop(columns="c")})


def test_an_argument_of_the_wrong_kind_is_named(work):
    result, x, model = fit(DBM), np.load("x.npy"), Model.from_text(MLP)
    saved = Checkpoint(result.checkpoint)
    for message, slip in {
        "`data` is of type ndarray. Give a dict": lambda: saved.predict("logits", x),
        "`layer`": lambda: saved.predict(x),
        "`split`": lambda: saved.evaluate(x),
        "`count`": lambda: saved.sample(2.0),
        "`arrays`": lambda: saved.set_parameters([x]),
        "`path`": lambda: Checkpoint(result),
        "`run`": lambda: mininet.write_report(result),
        "`out`": lambda: model.fit(x),
        "`weights`": lambda: model.fit(weights=saved),
        "`callback`": lambda: model.fit(callback=[print]),
        "not a device": lambda: model.fit(device=None),
        "Model.from_text": lambda: Model(MLP),
        "that name is taken": lambda: model.add("layer", name="x"),
        "saved already": lambda: fit(MLP, callback=lambda it: it.set_parameters({})),
    }.items():
        with pytest.raises(InputError, match=message):
            slip()


def test_what_is_closed_says_so(work):
    with built() as model, Checkpoint(fit(MLP).checkpoint) as saved:
        pass
    saved.close()
    for use in (model.fit, saved.parameters, saved.evaluate, lambda: saved.predict("logits")):
        with pytest.raises(InputError, match="is closed"):
            use()


def test_the_library_never_exits_and_all_that_is_public_is_documented():
    own_processes = ["__main__", "lmdb_records", "probe"]
    commands = {f"{name}.py" for name in [*mininet.__main__._COMMANDS, *own_processes]}
    for path in (ROOT / "mininet").rglob("*.py"):
        assert path.name in commands or not re.search(r"\b_?exit\(|SystemExit", path.read_text())
    page = "".join(Path(ROOT, f"docs/{x}.md").read_text("utf-8") for x in ("python", "custom"))
    for line in (ROOT / "tests/released/surface.txt").read_text().splitlines():
        if found := re.fullmatch(r"python (?:\w+\.)*(\w+)", line):
            assert re.search(rf"`[\w.@]*\b{found[1]}\b", page), line
