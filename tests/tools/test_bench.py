"""What `bench` and `tune` report. Nothing here depends on how long anything takes."""

import json
from pathlib import Path

import pytest
from helpers import CONVNET, DBM, ROOT, model_of

from mininet import InputError, Model, bench, train

PARTS = ("forward_ms", "input_gradient_ms", "weight_gradient_ms", "update_ms")


def stages(capsys, model, device, *flags):
    assert bench.main([str(model), "--json", "--seconds", "0.01", "--device", device, *flags]) == 0
    return json.loads(capsys.readouterr().out)["stages"]


def operations(figures):
    return round(figures["gflops"] * figures["total_ms"] * 1e6)


def test_bench_splits_a_step_by_layer_and_pass_without_the_data(work, capsys, device):
    text = (ROOT / "models/lenet.pbtxt").read_text()  # whose paths lead nowhere from here
    Path("lenet.pbtxt").write_text(text)
    (stage,) = stages(capsys, "lenet.pbtxt", device, "--batch-size", "4")
    layers = stage["layers"]
    assert [layers["conv2"][part] > 0 for part in PARTS] == [True] * 4
    assert [layers["pool1"][part] > 0 for part in PARTS] == [True, True, False, False]
    for part in (*PARTS, "total_ms"):
        assert stage[part] == pytest.approx(sum(each[part] for each in layers.values()))
    # The first layer needs no gradient of its input.
    assert operations(layers["conv1"]) == 2 * 2 * 4 * 24 * 24 * 20 * 25
    assert operations(layers["conv2"]) == 3 * 2 * 4 * 8 * 8 * 50 * 500
    assert operations(layers["hidden"]) == 3 * 2 * 4 * 800 * 500
    assert stage["step_ms"] > 0
    assert not Path("runs").exists()


def test_without_a_loss_bench_times_all_three_passes(capsys, device):
    model = ROOT / "models/benchmarks/layer4.pbtxt"
    (stage,) = stages(capsys, model, device, "--batch-size", "1")
    assert [stage[part] > 0 for part in PARTS] == [True, True, True, False]
    assert operations(stage) == 3 * 2 * 10 * 10 * 128 * 128 * 49
    with pytest.raises(InputError, match="the passes need"):
        model_of(model.read_text(), {"gpu_memory": "1M"}).bench(device=device, quiet=True)


def test_bench_prints_a_table_for_each_stage(work, capsys, device):
    Path("m.pbtxt").write_text(DBM + "rows { hold_out: 5 }")
    flags = ["--seconds", "0.01", "--device", device, "--set", "solver.micro_batch=3"]
    assert bench.main(["m.pbtxt", *flags]) == 0
    out = capsys.readouterr().out
    assert (out.count("weight gradient"), out.count("whole step")) == (4, 4)


@pytest.mark.gpu
def test_tune_pins_each_convolution_with_flags_that_train(work):
    Path("m.pbtxt").write_text(CONVNET)
    found = model_of(CONVNET).tune(batch_sizes=[8], seconds=0.01, device="cuda", quiet=True)
    assert found["convolutions"].keys() == {"a", "b", "c"}
    for name, times in found["convolutions"].items():
        assert times.keys() == {"AUTO", "CUDNN", "GEMM", "FFT"}
        assert f"layer.{name}.conv.algorithm={min(times, key=times.get)}" in found["flags"]
    assert train.main(["m.pbtxt", "--device", "cuda", *found["flags"]]) == 0


@pytest.mark.gpu
def test_without_data_tune_only_pins_and_passes_over_what_cannot_fit():
    model = Model(ROOT / "models/benchmarks/layer4.pbtxt").set("solver.batch_size", 2)
    found = model.set("workspace", "256K").tune(device="cuda", quiet=True)
    assert "FFT" not in found["convolutions"]["conv"]
    assert (found["device"], found["trials"], len(found["flags"])) == ("cuda:0", [], 2)
