"""No command replaces a checkpoint or an input, and none moves a file of the user's."""

import json
import shutil
from pathlib import Path

import h5py
import numpy as np
import pytest
from foreign import write_safetensors
from helpers import DBM, MLP, assert_same_run, fit, model_of, read

from mininet import Checkpoint, InputError, Model, convert, evaluate, predict, sample, train
from mininet import write_report as report


def contents(folder="."):
    return {x: x.read_bytes() for x in Path(folder).rglob("*") if x.is_file()}


def write_hdf5(path):
    with h5py.File(path, "w") as file:
        file["x"] = np.ones((3, 12))


COMMANDS = {
    "predict": lambda out: predict.main(["run", "--layer", "logits", "--out", out]),
    "sample": lambda out: sample.main(["run/stage-h1.h5", "--count", "2", "--out", out]),
    "convert a run": lambda out: convert.main(["run", "--out", out]),
    "convert a model": lambda out: convert.main(["m.pbtxt", "--out", out]),
}


@pytest.mark.parametrize("command", COMMANDS)
def test_no_output_replaces_a_checkpoint(work, capsys, command):
    Path("m.pbtxt").write_text(DBM)
    fit(), fit(MLP, "other")
    Checkpoint("other").export("weights.h5")
    shutil.copy("other/last.h5", "edited.h5")
    with h5py.File("edited.h5", "r+") as file:  # which drops the checksum
        file.attrs["note"] = "mine"
    Path("link.h5").symlink_to("other/last.h5")
    Path("other/stage-loss.h5").write_bytes(Path("other/last.h5").read_bytes()[:999])
    before = contents()
    named = ["other/last.h5", "other/stage-loss.h5", "other/best.h5", "run/stage-h2.h5"]
    for out in [*named, "weights.h5", "edited.h5", "link.h5"]:
        assert COMMANDS[command](out) == 2, out
        assert "checkpoint" in capsys.readouterr().err
    assert contents() == before


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_can_be_repeated(work, command):
    Path("m.pbtxt").write_text(DBM)
    fit()
    assert [COMMANDS[command]("out.h5") for _ in range(2)] == [0, 0]


def test_a_conversion_sets_an_earlier_one_aside_and_predictions_are_refused(work):
    model_of(MLP).export("start.h5")
    model_of(MLP, {"layer.hidden.dense.units": 4}).export("start.h5")
    saved = Checkpoint("start.h5")
    assert saved.parameters()["hidden/bias"].shape == (4,)
    assert Checkpoint("start.h5.1").parameters()["hidden/bias"].shape == (9,)
    with pytest.raises(InputError, match="is a checkpoint"):
        Checkpoint(fit(MLP).checkpoint).predict_to("start.h5", "logits")


def test_the_weights_beside_a_converted_model_replace_no_checkpoint(work):
    saved = Checkpoint(fit(MLP).checkpoint)
    saved.export("m-weights.h5")
    with pytest.raises(InputError, match=r"m-weights.h5 is a checkpoint"):
        saved.export("m.pbtxt")


def test_converting_a_checkpoint_does_not_replace_its_data(work):
    with h5py.File("x.h5", "w") as file:
        file["x"] = np.load("x.npy")
    saved = Checkpoint(fit(MLP, settings={"data.x.train": "x.h5"}).checkpoint)
    with pytest.raises(InputError, match=r"x.h5 is one of the inputs"):
        saved.export("x.h5")


THEIRS = {
    "metrics.jsonl": lambda path: path.write_text('{"epoch": 1, "step": 5}\n'),
    "plan.json": lambda path: path.write_text(json.dumps({"todo": []}, indent=2)),
    "best.h5": write_hdf5,
    "stage-1.h5": write_hdf5,
    "step-0001.h5": write_hdf5,
    "last.h5": lambda path: path.write_text("notes"),
    "previous.h5": lambda path: (path.mkdir(), (path / "notes").write_text("mine")),
    ".lock": lambda path: path.write_text("another program's"),
}


@pytest.mark.parametrize("resume", [False, True])
@pytest.mark.parametrize("name", THEIRS)
def test_a_folder_with_the_users_file_under_a_runs_name_is_refused(work, name, resume):
    Path("mine").mkdir()
    THEIRS[name](Path("mine", name))
    before = contents()
    with pytest.raises(InputError, match=name):
        fit(MLP, "mine", resume=resume)
    assert contents() == before


@pytest.mark.parametrize("resume", [False, True])
def test_the_users_own_hdf5_in_a_run_is_neither_pruned_nor_renamed(work, resume):
    fit(MLP)
    write_hdf5("run/step-1.h5")
    before = contents()
    with pytest.raises(InputError, match=r"step-1.h5 is not a part of a run"):
        fit(MLP, resume=resume)
    assert contents() == before


def test_a_kept_checkpoint_does_not_make_a_folder_a_run(work):
    Path("kept").mkdir()
    shutil.copy(fit(MLP).checkpoint, "kept/best.h5")
    with pytest.raises(InputError, match=r"best.h5 is not a part of a run"):
        fit(MLP, "kept")


def test_the_users_files_stay_when_a_run_is_set_aside(work):
    Path("mine").mkdir()
    for name in ("notes.txt", "report.html", "x.npy"):
        shutil.copy("x.npy", f"mine/{name}")
    before, settings = contents("mine"), {"data.x.train": "mine/x.npy"}
    fit(MLP, "mine", settings=settings), fit(MLP, "mine", settings=settings)
    assert contents("mine").items() > before.items()
    assert not {x.name for x in Path("mine.1").iterdir()} & {x.name for x in before}
    assert_same_run("mine", "mine.1")


def test_a_runs_report_moves_with_it(work):
    fit(MLP), report("run"), fit(MLP)
    assert Path("run.1/report.html").exists() and not Path("run/report.html").exists()


def test_resuming_from_weights_alone_names_the_flag(work):
    Path("slim").mkdir(), Path("plain").mkdir()
    Checkpoint(fit(MLP).checkpoint).export("slim/last.h5")
    model_of(MLP).export("start.h5")
    write_hdf5("plain/last.h5")
    for out, problem in [("slim", "weights alone"), ("start.h5", "is a file"), ("plain", "HDF5")]:
        with pytest.raises(InputError, match=f"{problem}.*--weights"):
            fit(MLP, out, resume=True)


@pytest.mark.parametrize(
    ("name", "kind"), [("w.onnx", "ONNX"), ("w.safetensors", "safetensors"), ("w.npz", ".npz")]
)
def test_a_sound_file_of_another_format_is_named(work, capsys, name, kind):
    Path("m.pbtxt").write_text(MLP)
    if kind == "ONNX":
        pytest.importorskip("onnx", reason="needs the onnx extra")
        Model("m.pbtxt").export(name)
    write_safetensors("w.safetensors", {"w": np.ones(1)}), np.savez("w.npz", w=[1])
    for command, flags in [
        *([(train, [name])] * (kind != "ONNX")),
        (evaluate, [name]),
        (train, ["m.pbtxt", "--set", f"layer.hidden.dense.weight.checkpoint={name}"]),
    ]:
        assert command.main(flags) == 2
        said = capsys.readouterr().err.splitlines()[-1]
        assert kind in said.replace(name, "") and "damaged" not in said and "sound" not in said
        assert "not a valid" not in said


@pytest.mark.parametrize("name", ["plan.json", "metrics.jsonl"])
def test_resuming_from_a_copied_checkpoint_spares_the_users_logs(work, name):
    Path("mine").mkdir()
    shutil.copy(fit(MLP, stop_after=5).checkpoint, "mine")
    Path("mine", name).write_text("my own\nnotes\n")
    with pytest.raises(InputError, match=f"{name} is not a part of a run"):
        fit(MLP, "mine", resume=True)
    Path("mine", name).unlink()
    assert fit(MLP, "mine", resume=True).finished


def test_a_file_that_the_user_did_not_name_is_not_replaced(work):
    saved = Checkpoint(fit(MLP).checkpoint)
    saved.export("m.pbtxt"), saved.export("m.pbtxt")
    write_hdf5("u-weights.h5")
    with pytest.raises(InputError, match=r"u-weights.h5 exists"):
        saved.export("u.pbtxt")


def test_other_rows_do_not_expose_the_models_own_data(work):
    with pytest.raises(InputError, match=r"x_test.npy is one of the inputs"):
        Checkpoint(fit(MLP).checkpoint).predict_to("x_test.npy", "logits", {"x": np.ones((2, 12))})


@pytest.mark.parametrize("out", ["loop.npy", "n" * 300 + ".npy"], ids=["cycle", "long"])
def test_an_impossible_output_is_refused(work, out):
    Path("loop.npy").symlink_to("loop.npy")
    with pytest.raises(InputError, match="cannot write"):
        Checkpoint(fit(MLP).checkpoint).predict_to(out, "logits")


@pytest.mark.parametrize("command", ["predict", "convert a run", "convert a model"])
@pytest.mark.parametrize("edited", [False, True])
def test_no_output_replaces_a_model_that_the_user_wrote(work, capsys, command, edited):
    Path("m.pbtxt").write_text(DBM)
    fit(MLP)
    mine = Path("mine.pbtxt")
    if edited:
        Checkpoint("run").export(mine)
    mine.write_text((mine.read_text() if edited else MLP).replace("units: 9", "units: 8"))
    before = contents()
    assert COMMANDS[command]("mine.pbtxt") == 2 and contents() == before
    said = (
        "mine.pbtxt seems to be written or edited by hand"
        if "convert" in command
        else "mine.pbtxt:"
    )
    assert said in capsys.readouterr().err


def test_a_converted_model_is_replaced_until_it_is_edited(work):
    Path("m.pbtxt").touch()
    model_of(MLP).export("m.pbtxt")
    model_of(MLP, {"layer.hidden.dense.units": 4}).export("m.pbtxt")
    text = Path("m.pbtxt").read_text()
    assert "units: 4" in text
    Path("m.pbtxt").write_text(f"{text}# my note\n")
    with pytest.raises(InputError, match="edited by hand"):
        model_of(MLP).export("m.pbtxt")


@pytest.mark.parametrize(
    ("start", "kind"),
    [(b"\x80\x04", "a pickle"), (b"(dp0\n", "a pickle"), (b"version https://git-lfs", "a Git LFS")],
)
def test_a_stand_in_is_named_alike_as_data_and_as_a_checkpoint(work, start, kind):
    Path("f").write_bytes(start + b"." * 99)
    for opening in (read, Checkpoint):
        with pytest.raises(InputError, match=f"f is {kind}"):
            opening("f")
