import json
import re
import subprocess
import sys
from pathlib import Path

import h5py
import numpy as np
import pytest
from helpers import DBM, MLP, ROOT, datasets

from mininet import evaluate, predict, train


def command(name, *arguments):
    line = [sys.executable, "-m", *name.split(), *map(str, arguments)]
    return subprocess.run(line, capture_output=True, text=True)


@pytest.fixture
def trained(work, capsys):
    Path("m.pbtxt").write_text(MLP)
    assert train.main(["m.pbtxt", "--quiet", "--device", "cpu"]) == 0
    assert capsys.readouterr() == ("", "")


def test_train_then_evaluate_then_predict(work, device):
    Path("m.pbtxt").write_text(DBM)
    done = command("mininet.train", "m.pbtxt", "--json", "--device", device, "--steps", 30)
    result = json.loads(done.stdout)
    assert (done.returncode, result["steps"]) == (0, 120)
    assert result["device"].startswith(device)
    assert result["seconds_per_step"] > 0
    memory = result["memory"]
    assert memory["cache"] < memory["minimum"] <= memory["planned"] <= memory["budget"]
    told = [
        f"m on {device}",
        r"h1 +rbm +x +7 +103",
        "data cache",
        "machine  step 30/30",
        "test  loss",
    ]
    assert re.search(".*".join([*told, "runs/m"]), done.stderr, re.S), done.stderr
    assert "\r" not in done.stderr
    assert "warning" not in done.stderr

    done = command("mininet evaluate", "runs/m/last.h5", "--json", "--device", device)
    assert json.loads(done.stdout)["metrics"] == result["metrics"]
    flags = ["--layer", "logits", "--labels", "--out", "labels.npy", "--device", device]
    assert command("mininet.predict", "runs/m/last.h5", *flags).returncode == 0
    accuracy = (np.load("labels.npy") == np.load("y_test.npy")).mean()
    assert accuracy == result["metrics"]["loss.accuracy"]


def test_a_mistake_exits_2_without_a_traceback(work):
    done = command("mininet.train", "nothing.pbtxt")
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr == "error: nothing.pbtxt does not exist. Check the path.\n"


@pytest.mark.parametrize(
    "name", ["mlp", "rbm", "dbm", "dbn", "multimodal_dbm", "lenet", "autoencoder", "vae"]
)
@pytest.mark.parametrize("planned_for", ["cpu", "cuda"])
def test_a_dry_run_needs_no_gpu_and_writes_nothing(work, capsys, name, planned_for):
    flags = ["--dry-run", "--json", "--device", planned_for, "--gpu-memory", "256M"]
    assert train.main([str(ROOT / f"models/{name}.pbtxt"), *flags]) == 0
    out, err = capsys.readouterr()
    assert json.loads(out)["memory"]["budget"] == 256 << 20
    assert "warning" not in err
    assert not Path("runs").exists()


def test_flags_reach_every_stage_and_set_refines_them(work, capsys):
    Path("m.pbtxt").write_text(
        DBM.replace("{ method: ADAM", "{ batch_size: 2 steps: 9 method: ADAM")
    )
    flags = "--steps 2 --batch-size 3 --set stage.h1.solver.steps=5 --precision float64 --json"
    assert train.main(["m.pbtxt", *flags.split()]) == 0
    assert json.loads(capsys.readouterr().out)["steps"] == 11
    chains = datasets("runs/m/stage-machine.h5")["state/chains/x"]
    assert (chains.shape, chains.dtype) == ((3, 12), np.float64)


def test_predictions_are_the_same_in_each_format(trained):
    for out in ("p.npy", "p.h5", "p.csv"):
        assert predict.main(["runs/m", "--layer", "logits", "--data", "x=x.npy", "--out", out]) == 0
    wanted = np.load("p.npy")
    assert wanted.shape == (53, 3)
    assert (datasets("p.h5")["logits"] == wanted).all()
    assert (np.loadtxt("p.csv", np.float32, delimiter=",") == wanted).all()


def test_evaluate_reads_other_rows(trained, capsys):
    assert evaluate.main(["runs/m", "--data", "x=x.npy", "--data", "y=y.npy"]) == 0
    other = capsys.readouterr().out
    assert evaluate.main(["runs/m", "--split", "train"]) == 0
    assert capsys.readouterr().out == other
    assert other.startswith("loss ")


@pytest.mark.parametrize(
    ("main", "line", "message"),
    [
        (train.main, "m.pbtxt --device gpu", "Choose auto, cpu, cuda"),
        (train.main, "m.pbtxt --device cuda:99", "cannot use cuda:99"),
        (train.main, "m.pbtxt --set seed", 'there is no "="'),
        (train.main, "m.pbtxt --data z=x.npy", 'no data "z"'),
        (train.main, "m.pbtxt --data x.tset=x.npy", 'Did you mean "test"'),
        (train.main, "m.pbtxt --batch-size 0", "batch_size is 0"),
        (train.main, "m.pbtxt --out x.npy/run", "cannot write to x.npy/run"),
        (train.main, "m.pbtxt --weights m.pbtxt", "not a valid checkpoint"),
        (evaluate.main, "cut.h5", "cut.h5 is truncated"),
        (evaluate.main, "newer.h5", "format version 2"),
        (evaluate.main, "runs/m --split validation", "has no validation file"),
        (predict.main, "runs/m --layer logit --out p.npy", 'Did you mean "logits"'),
        (predict.main, "runs/m --layer loss --data x=x.npy --out p.npy", 'also reads "y"'),
        (predict.main, "runs/m --layer logits --data x=t.npy --out p.npy", "has rows of"),
        (predict.main, "runs/m --layer logits --data x=x.npy --out x.npy", "one of the inputs"),
        (predict.main, "runs/m --layer logits --out x_test.npy", "one of the inputs"),
        (predict.main, "runs/m --layer logits --out p.txt", "one of .npy, .h5, .csv"),
    ],
)
def test_a_wrong_command_line_exits_2(trained, capsys, main, line, message):
    saved = Path("runs/m/last.h5").read_bytes()
    Path("cut.h5").write_bytes(saved[: len(saved) // 2])
    Path("newer.h5").write_bytes(saved)
    with h5py.File("newer.h5", "r+") as file:
        file.attrs["format_version"] = 2
    assert main([*line.split(), "--quiet"]) == 2
    (said,) = capsys.readouterr().err.splitlines()
    assert message in said
    assert Path("runs/m/last.h5").read_bytes() == saved


def test_a_run_that_fails_exits_1(trained, capsys):
    assert train.main(["m.pbtxt", "--set", "solver.learning_rate=1e30"]) == 1
    assert "became NaN or infinite" in capsys.readouterr().err
