"""Model files as people write and save them, and what each mistake is told."""

import re
from pathlib import Path

import numpy as np
import pytest
from helpers import DBM, MLP

from mininet import InputError, Model, train
from mininet.schema.sizes import format_size, parse_size

# (what to replace, with what, the line to blame, the message). Layers start on line 5.
MLP_MISTAKES = [
    ("units: 9", "unit: 9", 5, 'no field "unit". Did you mean "units"'),
    ("dropout {", "droput {", 6, 'Did you mean "dropout"'),
    ("RELU", "relu", 5, "relu is not a known activation. Write one of NONE, RELU"),
    ("units: 9", "units: 0", 5, "units is 0. Give a value at least 1"),
    ("units: 9", "units: -3", 5, "-3 is not valid here. Write a whole number"),
    ("units: 9", "units: 9.5", 5, "9.5 is not valid here"),
    ("units: 9", "\u200bunits: 9", 5, r"invisible character, U\+200B"),
    ("units: 9", "units: 010", 5, "octal"),
    ("units: 9", "units = 9", 5, "Write fields as `name: value`"),
    ("units: 9", "units: 9 units: 8", 5, '"units" is given twice'),
    ("units: 9", "", 5, 'this dense block has no "units"'),
    ("rate: 0.25", "rate: 1", 6, "rate is 1.0. Give a value at least 0 and below 1"),
    ("rate: 0.25", "rate: nan", 6, "Give a finite number"),
    ("rate: 0.25", "rate: 0,25", 6, "decimal point"),
    ("rate: 0.25", 'rate: "high"', 6, "is not a number"),
    ("rate: 0.25 } }", "rate: 0.25 }", 6, "never closed"),
    ("rate: 0.25 } }", "rate: 0.25 } } }", 6, "closes no block"),
    ("dropout { rate: 0.25 }", "", 6, "has no kind"),
    ("dropout { rate: 0.25 }", "dropout {} softmax {}", 6, "exclude each other"),
    ('input: "hidden"', 'input: "hiden"', 6, 'reads "hiden", .* Did you mean "hidden"'),
    ('input: "hidden"', 'input: "hidden.x"', 6, "not an output"),
    ('input: "hidden"', "input: hidden", 6, "Put it in double quotes"),
    ('input: "hidden"', 'input: "hidden', 6, "does not end on this line"),
    ('input: "hidden"', "input: \u201chidden\u201d", 6, "typographic quote"),
    ('input: "hidden"', 'input: ["hidden", "x"]', 6, "has 2 inputs. Give a dropout layer one"),
    ('input: "x"', 'input: "logits"', 5, "cycle: hidden -> drop -> logits -> hidden"),
    ('name: "drop"', 'name: "hidden"', 6, "also used at m.pbtxt:5"),
    ('name: "drop"', 'name: "a/b"', 6, "Use 1 to 100 letters"),
    ('name: "drop"', '// name: "drop"', 6, "start comments with #"),
    ("units: 3", "units: 4", 8, r'"logits" \[4\] with "y" \[3\].* Give "logits" 3 units'),
    (" classes: 3", "", 8, "add `classes: 3`"),
    ('["logits", "y"]', '["y", "logits"]', 8, "Swap them"),
    ("softmax_loss {}", "softmax_loss {} activation: RELU", 8, "take no activation"),
    ("softmax_loss {}", "dense { units: 1 }", 9, "nothing to minimise"),
    ("steps: 20", "", 9, "has no length"),
    ('"x.npy"', r'"data\train.npy"', 2, "backslash"),
    ('"x.npy"', '"xx.npy"', 2, 'xx.npy does not exist. Did you mean "x.npy"'),
    ('train: "x.npy"', "", 2, "has no train file"),
    ("scale: 0.003921569", "shape: [5, 2]", 2, r"rows of \[12\], but data .x. is \[5, 2\]"),
    ("scale: 0.003921569", "binarise: SAMPLE", 2, "run from 0 to 255. Set `scale: 0.003921569`"),
    ("classes: 3", "classes: 3 scale: 2", 3, "does not apply to labels"),
    ("units: 9", 'units: 9 weight { file: "t.npy" }', 5, r"is \[53, 2\], but .* is \[9, 12\]"),
    ("solver {", 'gpu_memory: "lots" solver {', 9, '"lots" is not a size'),
    ("solver {", 'gpu_memory: "1K" solver {', 9, "needs at least"),
    ("solver {", 'stage { objective: "logits" } solver {', 9, "not a loss, rbm or dbm"),
    ("solver {", 'stage { freeze: "hiden" } solver {', 9, 'Did you mean "hidden"'),
    ("solver {", 'stage { freeze: ["hidden", "logits"] } solver {', 9, "nothing to train"),
    ("solver {", 'stage { monitor: "loss.acuracy" } solver {', 9, 'Did you mean "loss.accuracy"'),
    ("solver {", 'stage { data { name: "z" } } solver {', 9, 'no data "z" to override'),
    ("solver {", 'stage { name: "a" } stage { name: "a" } solver {', 9, "two stages"),
]
DBM_MISTAKES = [
    ('["h1", "h2"]', '["h1",\n"x"]', 9, 'joins "x", which is not an rbm'),
    ('["h1", "h2"]', '["h1", "h1"]', 8, 'lists "h1" twice'),
    ('input: "h1" rbm', 'input: "y" rbm', 8, "has no path"),
    ('input: "h1" rbm', 'input: ["x", "h1"] rbm', 8, "loop of odd length"),
    ('dropout { name: "h1" }', 'dropout { name: "h3" }', 9, 'has no units "h3"'),
    ('objective: "h2"', 'objective: ["h2", "loss"]', 17, "cannot share a stage"),
    ('objective: "machine"', 'objective: "machine" freeze: "h1"', 18, "Remove `centred` or"),
]
MISTAKES = [(MLP, *x) for x in MLP_MISTAKES] + [(DBM, *x) for x in DBM_MISTAKES]


@pytest.mark.parametrize(
    ("model", "old", "new", "line", "message"), MISTAKES, ids=[x[-1] for x in MISTAKES]
)
def test_a_mistake_gets_one_message_with_its_line(work, capsys, model, old, new, line, message):
    assert old in model
    Path("m.pbtxt").write_text(model.replace(old, new, 1), "utf-8")
    assert train.main(["m.pbtxt", "--quiet", "--device", "cpu"]) == 2
    (said,) = capsys.readouterr().err.splitlines()
    assert re.match(f"error: m.pbtxt:{line}: .*{message}", said), said
    assert not Path("runs").exists()


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("cp1252"),
        lambda text: text.replace("  ", "\u00a0\t").encode(),
    ],
    ids=["windows", "old mac", "utf-16", "windows-1252", "no-break spaces"],
)
def test_a_model_loads_however_it_was_saved(work, saved):
    text = f"# caf\u00e9 {{ 'it's' \\\nname: 'caf\u00e9'{DBM}"
    Path("m.pbtxt").write_bytes(saved(text))
    assert Model("m.pbtxt")._spec.text() == Model.from_text(text)._spec.text()


@pytest.mark.parametrize(
    ("content", "message"),
    [(b"", "has no data block"), (b"\x89HDF\0\0", "not a text file"), (b" " * 5_000_000, "4M at")],
    ids=["empty", "binary", "huge"],
)
def test_what_is_not_a_model_is_refused(work, content, message):
    Path("m.pbtxt").write_bytes(content)
    with pytest.raises(InputError, match=message):
        Model("m.pbtxt").plan(device="cpu")


def test_damage_anywhere_gives_a_message_and_never_a_traceback(work):
    draw, refused = np.random.default_rng(0), 0
    words = re.findall(r'\s+|"[^"]*"|[\w.]+|.', DBM)
    odd = [
        *words,
        "<",
        ">",
        ";",
        "[]",
        "-1",
        "1e999",
        "4294967295",
        '""',
        "\\",
        "\0",
        "\u00e9",
        "]",
    ]
    for _ in range(300):
        damaged = list(words)
        damaged[draw.integers(len(words))] = draw.choice(odd) if draw.random() < 0.7 else ""
        try:
            Model.from_text("".join(damaged)).plan(device="cpu", quiet=True)
        except InputError as error:
            assert re.match(r"<text>(:\d+)?: ", str(error))
            refused += 1
    assert refused > 150


def test_paths_are_relative_to_the_model_and_overrides_to_the_working_directory(work):
    Path("deep").mkdir()
    Path("deep/m.pbtxt").write_text(re.sub(r'"(\w+\.npy)"', r'"../\1"', MLP))
    model = Model("deep/m.pbtxt").set("data.x.train", "x.npy")
    assert model.fit(device="cpu", quiet=True).checkpoint == work / "runs/m/last.h5"


def test_bytes_that_are_not_utf_8_are_refused_by_name(work):
    for field in ("data.x.train", "name"):
        with pytest.raises(InputError, match="bytes that are not UTF-8"):
            Model.from_text(MLP).set(field, "caf\udce9")


def test_a_stage_can_override_with_zero(work):
    stages = Model.from_text(DBM).set("stage.h2.solver.momentum", 0)._load()[0].stages
    assert [stage.solver.momentum for stage in stages] == [0.9, 0, 0.9, 0.9]


@pytest.mark.parametrize(
    ("field", "value", "message"),
    [
        ("solver.momentun", 0, 'Did you mean "momentum"'),
        ("solver.momentum", "high", "not a number"),
        ("solver.momentum", 2, "solver.momentum=2: momentum is 2.0"),
        ("solver.steps", "1 shuffle: false", "not one value"),
        ("solver", 1, "is a block"),
        ("stage.h3.solver.steps", 1, 'no stage called "h3"'),
        ("layer.h1.dense.units", 1, "kind is rbm"),
        ("precision", "HALF", "Write one of TF32, FLOAT32, FLOAT64"),
    ],
)
def test_a_wrong_override_is_named(work, field, value, message):
    with pytest.raises(InputError, match=message):
        Model.from_text(DBM).set(field, value).plan(device="cpu")


@pytest.mark.parametrize(
    ("field", "value", "warning"),
    [
        ("solver.beta2", 0.5, "beta2 has no effect"),
        ("solver.sampler.gibbs_steps", 2, "gibbs_steps has no effect"),
        ("solver.final_learning_rate", 0, "it needs a `schedule`"),
        ("stage.loss.solver.momentum", 0, "<text>:9: momentum has no effect: every stage sets"),
        ("stage.loss.monitor", "loss", "no validation split"),
        ("data.x.validation", "x.npy", 'data "y" has no validation file'),
    ],
)
def test_an_idle_setting_is_not_passed_over_in_silence(work, caplog, field, value, warning):
    Model.from_text(MLP).set(field, value).plan(device="cpu", quiet=True)
    (message,) = caplog.messages
    assert warning in message


def test_data_that_nothing_reads_is_named(work, caplog):
    model = Model.from_text(DBM + 'data { name: "spare" }').set("stage.h1.data.y.train", "y.npy")
    model.plan(device="cpu", quiet=True)
    assert [message.partition(": ")[2] for message in caplog.messages] == [
        'data "spare" has no effect: no layer reads it.',
        'data "y" has no effect: the stage does not read it.',
    ]


def test_sizes():
    for text in ["2G", "2 GB", "2GiB", "2g", "2048M", "2147483648", " 2.0g "]:
        assert parse_size(text) == 2 << 30
    assert parse_size("2.5G") == 5 << 29
    assert parse_size("80%", free=1000) == 800
    for text in ["", "G", "-1G", "2X", "1,5G", "101%"]:
        with pytest.raises(ValueError, match="not a size"):
            parse_size(text, free=1000)
    for size in [0, 1, 1023, 1024, 1025, 10**6, 10**9 + 1, 10**15]:
        assert size <= parse_size(format_size(size)) <= size * 1.1


@pytest.mark.parametrize(
    ("old", "new", "field", "advice"),
    [
        ("batch_size: 5", "batch_size: -5", "solver.batch_size", " from 1 to 16777216,"),
        ("steps: 20", "micro_batch: -5", "solver.micro_batch", ", 1 or more,"),
        ("classes: 3", "classes: -5", "data.y.classes", " from 2 to 16777216,"),
        ("steps: 20", "stop_patience: -5", "solver.stop_patience", ", 0 or more,"),
        ("classes: 3", "row_axis: 1.5", "data.y.row_axis", " from -32 to 31,"),
    ],
)
def test_a_wrong_whole_number_is_told_the_range_of_its_field(work, old, new, field, advice):
    told = f"is not valid here. Write a whole number{advice} in plain digits"
    with pytest.raises(InputError, match=told):
        Model.from_text(MLP.replace(old, new))
    with pytest.raises(InputError, match=told):
        Model.from_text(MLP).set(field, new.split()[1])
