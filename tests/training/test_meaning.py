"""Values that a layer cannot mean, doubtful nets and idle settings are told before any step."""

import re
import signal
import time
from pathlib import Path

import numpy as np
import pytest
from helpers import DBM, MLP, ROOT, assert_same_bits, fit, model_of

from mininet import Checkpoint, InputError, Model, convert, evaluate, predict, sample, signals

FAULTS = ROOT / "tests/cases/faults"
SOLVER = "solver { steps: 2 batch_size: 4 }"


def case(name):
    return Model(FAULTS / name / "model.pbtxt")


def net(layers, x=(3,), y=None, x_fields="", y_fields=""):
    """A model of the blocks x, of random rows in that shape, and y."""
    text = f'data {{ name: "x" {x_fields} }} data {{ name: "y" {y_fields} }} {layers} {SOLVER}'
    model = Model.from_text(text).set_data("x", np.random.default_rng(0).random((len(y), *x)))
    return model.set_data("y", np.asarray(y))


def layer(name, inputs, settings):
    return f'layer {{ name: "{name}" input: {inputs.split()} {settings} }}'


def scored(loss, units=1, more=""):
    return layer("s", "x", f"dense {{ units: {units} }} {more}") + layer("loss", "s y", loss)


def plan(model):
    model.plan(device="cpu", quiet=True)


@pytest.mark.parametrize(
    ("name", "told"),
    [
        ("softmax-twice", '"loss" applies a softmax itself, but "score" has a softmax'),
        ("pixel-softmax", "one softmax over the whole image"),
        ("empty-groups", "row 0, columns 3 to 5 (counting from 0) have no unit on"),
        ("channels-last", "set `channels_last: true`"),
    ],
)
def test_a_reported_fault_gets_a_warning(caplog, name, told):
    plan(case(name))
    assert told in caplog.text


def test_targets_of_one_and_two_are_refused_before_a_folder_is_made(work):
    with pytest.raises(InputError, match=r'pbtxt:4: .*"loss" needs values from 0 to 1.*csv.* is 2'):
        case("bce-targets-out-of-range").fit("run", quiet=True)
    assert not Path("run").exists()


BCE = "binary_cross_entropy_loss {}"


@pytest.mark.parametrize(
    ("layers", "y", "fields", "cell"),
    [
        (scored(BCE), [1, 1, -1, 1], "", "row 2 .* is -1"),
        (scored(BCE), [0, 1, 1, 0], "scale: 255", "row 1 .* is 1 before"),
        (scored(BCE), [0, 1, 1, 0], "standardise: true", "`standardise` moves"),
        (scored(BCE).replace("'y'", "'t'") + layer("t", "y", "identity {}"), [0, 3], "", "is 3"),
        (scored(BCE, 2), [[1, 0]], "row_sum: 4", "`row_sum` takes"),
        (scored("softmax_loss {}", 2), [[1, -1], [-1, 1]], "", "row 0, column 1"),
        (scored("wasserstein_loss {}", 2), [[1, 1], [-2, 1]], "", "row 1, column 0"),
        (scored("contrastive_loss {}").replace("'s',", "'s', 's',"), [1, -1], "", "is -1"),
    ],
)
def test_a_target_that_the_loss_cannot_mean_is_refused(layers, y, fields, cell):
    with pytest.raises(InputError, match=f'layer "loss" needs .*{cell}'):
        plan(net(layers, y=y, y_fields=fields))


def test_targets_are_checked_in_every_split_and_by_evaluate(work):
    model = net(scored(BCE), y=[0, 255, 255, 0], y_fields="scale: 0.003921569")
    saved = Checkpoint(model.fit(quiet=True).checkpoint)
    for each in (model, saved):
        each.set_data("x", np.ones((2, 3)), "test").set_data("y", [0, 300], "test")
    for action in (lambda: plan(model), saved.evaluate):
        with pytest.raises(InputError, match=r"row 1 .* is 300"):
            action()
    assert saved.predict("s").shape == (2, 1)


MASKS = np.zeros((4, 1, 6, 6))
PIXELS = layer("s", "x", "conv { filters: 1 kernel: 1 }") + layer("loss", "s y", BCE)
MOVED = PIXELS.replace("['x']", "['c']") + layer("c", "x", "crop { size: 6 pad: 1 random: true }")
ONE_HOT = scored("softmax_loss {}", 3).replace("'y'", "'t'") + layer("t", "y", "one_hot { %s }")
THROUGH_DROPOUT = scored("softmax_loss {}", 2, "activation: SOFTMAX").replace("'s',", "'d',")
EYE = np.eye(2)


@pytest.mark.parametrize(
    ("model", "told"),
    [
        (net(scored("hinge_loss {}"), y=[1, 2]), "needs 0 and 1, or -1 and 1"),
        (net(scored("softmax_loss {}", 2), y=EYE * 255), "one-hot rows or probabilities"),
        (net(scored("softmax_loss {}", 2), y=[[0, 1], [0, 0]]), "no label for .*, row 1"),
        (net(ONE_HOT % "classes: 3", y=[0, 3]), "whole numbers from 0 to 2.* is 3"),
        (net(ONE_HOT % "classes: 3", y=[0, 2, 0.5]), "whole numbers from 0 to 2.* is 0.5"),
        (net(THROUGH_DROPOUT + layer("d", "s", "dropout {}"), y=EYE), "has a softmax already"),
        (net(scored("softmax_loss {}", 2, "activation: SIGMOID"), y=EYE), "has a sigmoid already"),
        (net(scored(BCE, 2, "activation: SOFTMAX"), y=EYE), "applies a sigmoid itself"),
        (net(scored("multinomial_loss {}", 2), y=EYE), "unbounded scores"),
        (net(scored("squared_loss {}", 1, "activation: SOFTMAX"), y=[0]), "softmax over one unit"),
        (net(scored("squared_loss {}") + layer("p", "s", "softmax {}"), y=[0]), "over one unit"),
        (net(PIXELS, (2, 6, 6), MASKS, "mirror: true"), "flipped separately"),
        (net(PIXELS, (2, 8, 8), np.zeros((4, 8, 8)), "crop: 6", "crop: 6"), "flipped separately"),
        (net(MOVED, (2, 6, 6), MASKS), "flipped separately"),
        (net(PIXELS.replace("s: 1", "s: 2"), (2, 5, 6), np.zeros((4, 5, 6, 2))), "another order"),
        (net(scored("squared_loss {}"), y=[1.7e9, 1.7e9 + 9]), "float32 can hardly tell"),
        (net(scored("squared_loss {}", 2), y=[[0, 1.7e9], [9, 1.7e9 + 9]]), "column 1.* hardly"),
        (net(scored(BCE).replace("'s', 'y'", "'y', 's'"), y=[0, 1]), "Swap its inputs"),
        (net(scored("multinomial_loss {}", 2, "activation: SIGMOID"), y=EYE), "add up to 1"),
        (net(scored("softmax_loss {}", 2), y=[[0, 1], [1, 1]]), "add up to 2.*row 1"),
        (net(scored("wasserstein_loss {}", 2), y=[[3, 1], [0, 0]]), "row 1.* all is 0"),
        (net(scored("softmax_loss { class_weights: [0, 0] }", 2), y=EYE), "all 0"),
        (net(scored(BCE) + "checkpoint { keep: 2 }", y=[0, 1]), "keep has no effect"),
        (net(scored(BCE) + "rows { validation_count: 2 }", y=[0, 1]), "count has no effect"),
        (net(scored("squared_loss {}"), y=[1, 1e39]), "infinite in float32"),
    ],
    ids=lambda x: x if isinstance(x, str) else "",
)
def test_a_doubtful_net_gets_a_warning(caplog, model, told):
    plan(model)
    assert re.search(told, caplog.text)


@pytest.mark.parametrize(
    "model",
    [
        net(scored("hinge_loss {}"), y=[1, -1]),
        net(scored(BCE), y=[0.2, 1]),
        net(ONE_HOT % "classes: 3 ignore: -1", y=[0, -1, 2]),
        net(scored("multinomial_loss {}", 2, "activation: SOFTMAX"), y=EYE),
        net(PIXELS, (2, 6, 6), MASKS),
        net(
            PIXELS.replace("'y'", "'x'") + layer("z", "y", "identity {}"),
            (1, 6, 6),
            MASKS,
            "mirror: true",
        ),
        net(scored("softmax_loss {}", 2), (2, 6, 6), EYE, "mirror: true crop: 4"),
    ],
)
def test_a_sound_net_gets_none(caplog, model):
    plan(model)
    assert not caplog.text


@pytest.mark.parametrize(
    ("rows", "visible", "told"),
    [
        ([[1, -1], [-1, 1]], "", "type: SPIN"),
        ([[1, 0, 0, 1], [1, 0, 1, 1]], "type: CATEGORICAL categories: 2", "row 1, columns 2 to 3"),
    ],
)
def test_data_that_suits_other_units_is_told(caplog, rows, visible, told):
    rbm = layer("h", "x", f"rbm {{ units: 2 visible {{ {visible} }} }}")
    plan(Model.from_text(f'data {{ name: "x" }} {rbm} {SOLVER}').set_data("x", rows))
    assert told in caplog.text


def test_a_later_stage_may_have_more_chains_than_rows(work, device):
    model = case("more-chains-than-rows")
    whole = model.fit("whole", device=device, quiet=True)
    model.fit("halves", device=device, stop_after=3, quiet=True)
    halves = model.fit("halves", device=device, resume=True, quiet=True)
    assert whole.finished
    assert_same_bits(*(Checkpoint(x.checkpoint).parameters() for x in (whole, halves)))


@pytest.mark.parametrize(
    "setting",
    [
        "solver.sampler.method=PT",
        "stage.h1.solver.sampler.gibbs_steps=9",
        "solver.sampler.mean_field_steps=9",
        "solver.learning_rate=1",
        "layer.h1.rbm.weight.constant=0",
        "data.x.mirror=true",
        "data.x.mean=3",
        "checkpoint.every=3",
    ],
)
def test_a_setting_that_sampling_would_ignore_is_refused(work, capsys, setting):
    fit(DBM, settings={"solver.steps": 0})
    assert sample.main(["run", "--count", "2", "--out", "s.npy", "--set", setting]) == 2
    said = capsys.readouterr().err
    assert setting in said and "acts only in training" in said and not Path("s.npy").exists()


def test_predicting_and_converting_tell_of_what_they_would_ignore(work, caplog, capsys):
    fit(DBM, settings={"solver.steps": 0})
    start = ["run", "--layer", "logits", "--out", "o.npy", "--data", "x=x.npy"]
    for command, flags, told in [
        (predict, [*start, "--data", "x=x_test.npy"], "twice"),
        (predict, [*start, "--set", "rows.test_count=3"], "only to a split"),
        (convert, ["run", "--out", "o.h5", "--set", "data.x.mean=1"], "only in training"),
        (convert, ["run", "--out", "o.h5", "--set", "layer.h1.rbm.bias.constant=1"], "only in"),
        (convert, ["run", "--out", "o.onnx", "--set", "solver.momentum=0"], "only in training"),
    ]:
        assert command.main(flags) == 2 and told in capsys.readouterr().err
    Checkpoint("run").predict("logits", {"x": np.full((2, 12), 999), "y": [0, 1]})
    assert 'does not read "y"' in caplog.text and "should lie from 0 to 1" in caplog.text


@pytest.mark.parametrize(
    "flags",
    [
        "--set data.x.threshold=0.1",
        "--set rows.identity=0.5",
        "--set solver.sampler.mean_field_steps=3",
        "--data x.validation=x.npy",
    ],
)
def test_evaluate_warns_of_a_flag_that_has_no_effect_on_this_model(work, capsys, flags):
    fit(MLP, settings={"solver.gamma": 0.5})  # of which training has warned
    assert evaluate.main(["run", "--quiet", *flags.split()]) == 0
    assert capsys.readouterr().err.count("has no effect") == 1


def test_a_parameters_own_solver_is_checked_for_idle_fields(work, caplog):
    fit(MLP, settings={"layer.hidden.dense.weight.solver.gamma": 0.5})
    assert "gamma has no effect" in caplog.text


def test_the_settings_that_act_on_a_checkpoint_are_kept(work):
    fit(DBM)
    saved = Checkpoint("run/stage-machine.h5")
    before = saved.evaluate()
    assert saved.set("solver.batch_size", 3, every_stage=True).evaluate() == pytest.approx(before)
    assert saved.set("solver.sampler.mean_field_steps", 0).evaluate() != pytest.approx(before)
    saved.set("solver.learning_rate", 0.75).export("again.pbtxt")
    assert "learning_rate: 0.75" in Path("again.pbtxt").read_text()


def test_a_step_of_millions_of_micro_batches_is_refused(work):
    with pytest.raises(InputError, match=r"16,000,000 micro-batches.*Raise micro_batch to 245"):
        fit(MLP, settings={"solver.batch_size": 16_000_000, "solver.micro_batch": 1})


def test_a_second_sigterm_stops_at_once(monkeypatch):
    handler, now = signals.DeferredSignal(), time.monotonic()
    handler(signal.SIGTERM, None), handler(signal.SIGTERM, None)
    monkeypatch.setattr(time, "monotonic", lambda: now + 60)
    with pytest.raises(signals.Interrupted):
        handler(signal.SIGTERM, None)


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("units: 9", "units: 2000000000", ':5: units is 2000000000.* layer "hidden"'),
        ("units: 9", "units: 99999999999", ':5: .* the field units of layer "hidden"'),
        ("units: 3", "units: -3", ':7: -3 .* the field units of layer "logits"'),
        ("batch_size: 5", "batch_size: -5", r":9: -5 .* the field batch_size\."),
        ("rate: 0.25", "rate: half", ':6: half .* the field rate of layer "drop"'),
        ('name: "y"', 'shape: [1, -2] name: "y"', ':3: -2 .* the field shape of data "y"'),
        ("units: 9", "unit: 9", ':5: Dense has no field "unit".* layer "hidden"'),
    ],
)
def test_a_wrong_value_is_named_with_its_field_and_layer(work, old, new, told):
    with pytest.raises(InputError, match=told):
        fit(MLP.replace(old, new))


@pytest.mark.parametrize("name", ["n" * 1_000_000, "a name " * 150_000], ids=["word", "words"])
@pytest.mark.parametrize("old", ['name: "hidden"', 'input: "x"', 'train: "x.npy"'])
def test_a_huge_name_is_shortened(work, old, name):
    with pytest.raises(InputError) as error:
        model_of(MLP.replace(old, f'{old.split()[0]} "{name}"')).plan(quiet=True)
    assert len(str(error.value)) < 1600 and str(error.value).startswith("<text>:")


DECAY = "layer.hidden.dense.bias"


@pytest.mark.parametrize(
    ("settings", "told"),
    [
        ({}, "it needs `weight_decay` or `l1_decay`"),
        ({"solver.weight_decay": 0.1, f"{DECAY}.solver.weight_decay": 0}, "it needs `weight_"),
        ({"solver.weight_decay": 0.1, f"{DECAY}.frozen": True}, "the parameter is frozen"),
        ({"solver.weight_decay": 0.1}, None),
        ({f"{DECAY}.solver.l1_decay": 0.1}, None),
    ],
)
def test_a_decay_factor_needs_a_decay(work, caplog, settings, told):
    plan(model_of(MLP, {f"{DECAY}.decay_factor": 2} | settings))
    assert f"decay_factor has no effect: {told}" in caplog.text if told else not caplog.text


def test_an_idle_decay_factor_is_told_in_a_file_and_in_an_added_layer(work, caplog):
    model = model_of(MLP.replace("units: 9", "units: 9 bias { decay_factor: 1 }"))
    dense = {"units": 2, "weight": {"decay_factor": 3}}
    plan(model.add("layer", name="more", input="x", dense=dense))
    assert caplog.text.count("decay_factor has no effect") == 2


def test_gpu_cache_gives_way_to_gpu_memory(work, caplog):
    plan(model_of(MLP, {"gpu_cache": "1M"}))
    assert not caplog.text
    plan(model_of(MLP, {"gpu_cache": "1M", "gpu_memory": "9M"}))
    assert "gpu_cache has no effect: the whole budget, `gpu_memory`, is set to 9M" in caplog.text


@pytest.mark.parametrize(
    ("command", "flags", "told"),
    [
        (evaluate, "--set data.x.validation=x.npy", "--set data.x.validation"),
        (evaluate, "--set data.x.train=x.npy", "--set data.x.train"),
        (evaluate, "--set stage.loss.data.x.train=x.npy", "--set stage.loss.data.x.train"),
        (evaluate, "--set rows.train_count=5", "--set rows.train_count"),
        (evaluate, "--set data.x.test=x_test.npy", None),
        (evaluate, "--set data.x.train=x.npy --split validation", None),  # which is held out
        (evaluate, "--data x.train=x.npy --split validation", None),
        (predict, "--set data.x.train=x.npy", "--set data.x.train"),
        (predict, "--set data.x.test=x.npy --data x=x.npy", "--set data.x.test"),
        (predict, "--set data.x.test=x.npy", None),
        (evaluate, "--set data.x.table.header=true", "not a CSV table, so `table { header }`"),
        (predict, "--set data.x.columns=a --data x=x.npy", "not a CSV table, so `columns`"),
        (predict, "--set data.x.table.header=false --data x=x.csv", None),
    ],
)
def test_a_setting_for_files_that_are_not_read_is_told(work, capsys, command, flags, told):
    np.savetxt("x.csv", np.load("x.npy"), "%d", ",")
    fit(MLP, settings={"rows.hold_out": 0.2})
    output = ["--layer", "logits", "--out", "o.npy"] * (command is predict)
    assert command.main(["run", "--quiet", *output, *flags.split()]) == 0
    said = capsys.readouterr().err
    assert f"{told} has no effect" in said if told else not said


def test_the_table_settings_of_training_do_not_trouble_other_files(work, caplog):
    np.savetxt("x.csv", np.load("x.npy"), "%d", ",")
    fit(MLP, settings={"data.x.train": "x.csv", "data.x.table.header": False})
    Checkpoint("run").evaluate()
    assert not caplog.text
