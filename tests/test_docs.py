"""The manual's commands and snippets run, and its links lead somewhere."""

import re
import shlex
import shutil
from pathlib import Path

import numpy as np
import pytest
from foreign import write_safetensors
from helpers import ROOT

from mininet import Checkpoint, Model, __main__, examples

PAGES = ["README.md", "data/README.md", *sorted(f"docs/{x.name}" for x in ROOT.glob("docs/*.md"))]
COMMAND = re.compile(r"(?:mininet |python -m mininet\.)(.*)")


def text_of(page):
    return (ROOT / page).read_text("utf-8")


def snippets(page, language):
    return re.findall(f"```{language}\n(.*?)```", text_of(page), re.S)


def snippet(page, language):
    return snippets(page, language)[0]


def commands(page):
    """Those of mininet, and `cd`, in its indented lines."""
    text = re.sub("```.*?```", "", text_of(page), flags=re.S).replace("\\\n", "")
    for line in re.findall(r"^    (\S.*)", text.replace("$D", "data/mnist"), re.M):
        for part in line.split(" && "):
            if found := COMMAND.match(part) or re.match("(cd .*)", part):
                yield shlex.split(found[1], comments=True)


@pytest.fixture
def clone(work):
    examples.main(["."])


def write_family():
    draw, letters = np.random.default_rng(0), np.array(list("ACDEFGHIKL"))
    rows = np.where(draw.random((200, 10)) < 0.4, draw.choice(letters, (200, 10)), letters)
    Path("family.fasta").write_text("".join(f">s\n{''.join(row)}\n" for row in rows))


def write_users_files():
    """What the pages suppose that the reader has."""
    for case in ("caffe/sgd_step", "deepnet/rbm_cd_saturated"):
        shutil.copytree(ROOT / "tests/cases" / case, ".", dirs_exist_ok=True)
    for name in ("alexnet.prototxt", "deploy.prototxt"):
        shutil.copy("net.prototxt", name)
    shutil.copy("start.caffemodel", "lenet.caffemodel")
    rbm = (
        Path("model.pbtxt")
        .read_text()
        .replace('"h"', '"hidden1"')
        .replace("PRETRAINED", "CONSTANT")
    )
    Path("rbm1.pbtxt").write_text(rbm.replace("rbm_cd_saturated", "rbm1"))
    rbm = re.sub(r'"(train|validation|test)_v"', r'"hidden1_\1"', rbm)
    Path("rbm2.pbtxt").write_text(rbm.replace("dimensions: 6", "dimensions: 3"))
    Path("train2.pbtxt").write_text(
        Path("train.pbtxt").read_text().replace("data.pb", "reps/data.pb")
    )
    write_family()
    for name in ("variants.fasta", "wild-type.fasta"):
        Path(name).write_text("".join(Path("family.fasta").read_text().splitlines(True)[:4]))
    Path("ratings.pbtxt").write_text(snippet("docs/missing.md", "protobuf"))
    rows = "".join(f"{n % 2},{n or ''},{'ab'[n % 2]},{n * 7 % 5}\n" for n in range(20))
    for name, text in zip(
        ("titanic", "housing"), snippets("docs/tables.md", "protobuf"), strict=True
    ):
        Path(f"{name}.pbtxt").write_text(text)
        Path(f"{name}.csv").write_text(f"survived,age,alive,median_house_value\n{rows}")
    np.save("ratings.npy", np.random.default_rng(0).choice([1, 3, 5, np.nan], (20, 300)))
    np.save("holes.npy", np.arange(2000 * 784).reshape(-1, 784) % 2 == 0)
    Path("data/mnist").mkdir()
    for ours, theirs in [("train", "train"), ("test", "t10k")]:
        for kind, axes in [("images", 3), ("labels", 1)]:
            shutil.copy(f"data/{ours}-{kind}.gz", f"data/mnist/{theirs}-{kind}-idx{axes}-ubyte.gz")


def write_pictures_and_nets():
    image, draw = pytest.importorskip("PIL.Image"), np.random.default_rng(0)
    for n in range(5):
        for folder, top in [(f"photos/{n}-kind", 256), ("images", 256), ("masks", 3)]:
            Path(folder).mkdir(parents=True, exist_ok=True)
            image.fromarray(draw.integers(top, size=(9, 9), dtype="u1")).save(f"{folder}/a{n}.png")
    write_safetensors("model.safetensors", {"bn1.running_var": np.ones(64), "fc.bias": np.ones(9)})
    pytest.importorskip("onnx", reason="needs the onnx extra")
    net = """data { name: "input" shape: [3, 8, 8] } solver { steps: 0 }
        layer { name: "conv" input: "input" conv { filters: 2 kernel: 3 } }
        layer { name: "output" input: "conv" dense { units: 9 } }"""
    Model.from_text(net).export("net.onnx")


BRIEFLY = {
    "train": ["--steps", "2"],
    "sample": ["--sweeps", "2"],
    "tune": ["--seconds", "0.01", "--batch-sizes", "10"],
    "bench": ["--seconds", "0.01"],
}


@pytest.mark.parametrize("page", [page for page in PAGES if list(commands(page))])
def test_the_commands_of_each_page_run(clone, monkeypatch, page):
    write_users_files()
    if page in ("docs/pixels.md", "docs/pretrained.md"):
        write_pictures_and_nets()
    for name, *flags in commands(page):
        if name == "cd":
            monkeypatch.chdir(flags[0])
            continue
        for run in re.findall(r"\bruns/(\w+)", " ".join(flags)):  # which an earlier page made
            if not Path("runs", run).exists():
                __main__._COMMANDS["train"].main([f"models/{run}.pbtxt", *BRIEFLY["train"]])
        flags += ["--ais-steps", "5"] if "--likelihood" in flags else BRIEFLY.get(name, [])
        assert __main__._COMMANDS[name].main(flags) == 0, (name, flags)


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere_and_models_parse(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text_of(page)):
        path = (ROOT / page).parent / target if target else ROOT / page
        assert path.exists(), target
        headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.M) if anchor else [""]
        assert anchor in [re.sub(r"[^\w -]", "", x).lower().replace(" ", "-") for x in headings]
    for text in snippets(page, "protobuf"):
        assert str(Model.from_text(f"layer {{ {text} }}" if text.startswith("rbm") else text))


def test_no_python_snippet_is_left_untried():
    counts = {Path(x).stem: len(found) for x in PAGES if (found := snippets(x, "python"))}
    assert counts == {
        "python": 3,
        "custom": 2,
        "sampling": 1,
        "multimodal": 1,
        "onnx": 1,
        "architecture": 5,
    }


def source_file(path):
    """A path as the architecture page gives it: in the package, or else in the repository."""
    return next(filter(Path.exists, [ROOT / "mininet" / path, ROOT / path]), None)


def test_the_architecture_page_lists_a_steps_launches(clone, capsys):
    exec(snippet("docs/architecture.md", "python"), {})
    said = capsys.readouterr().out
    assert "pixels forward Gather" in said and "hidden update Fused" in said


def test_the_architecture_page_quotes_the_source():
    page = "docs/architecture.md"
    for text in snippets(page, "python")[1:] + snippets(page, "proto"):
        _, *parts = re.split(r"^(?:#|//) (\S+)\n", text, flags=re.M)
        assert parts, text
        for path, quoted in zip(parts[::2], parts[1::2], strict=True):
            for piece in quoted.split("...\n"):
                assert piece in source_file(path).read_text("utf-8"), path


def test_the_architecture_page_names_what_exists():
    text = re.sub("```.*?```", "", text_of("docs/architecture.md"), flags=re.S)
    for path in re.findall(r"`([\w./]+/|[\w.]+/[\w/]+\.\w+)`", text):
        assert source_file(path), path
    for name, path in re.findall(r"`(?:\w+\.)?(\w+)`\s+\(`(\S+\.py)`\)", text):
        assert re.search(rf"^ *(def |class )?{name}\b", source_file(path).read_text("utf-8"), re.M)
    files = [*ROOT.glob("mininet/**/*.py"), *ROOT.glob("tests/*/*.py"), ROOT / "pyproject.toml"]
    words = {word for file in files for word in re.findall(r"\w+", file.read_text("utf-8"))}
    names = {x for found in re.findall(r"`([\w.]+)`", text) for x in re.findall(r"\w+", found)}
    assert names - words <= {"toml", "pyproject", "MPIEXEC", "memcheck"}


def test_the_python_page(clone):
    first, predictor, estimators = snippets("docs/python.md", "python")
    own_layer = snippet("docs/custom.md", "python")
    exec(first, names := {})
    assert (names["guesses"] == names["y"]).mean() > 0.98 and not names["result"].finished
    exec(predictor, names)
    assert names["scores"].shape == (1, 2)
    exec(own_layer, names)
    assert names["accuracy"] > 0.9 and len(own_layer.splitlines()) < 30
    pytest.importorskip("sklearn", reason="needs the sklearn extra")
    exec(estimators, names)
    assert names["search"].best_score_ > 0.85


def test_the_onnx_example_runs(clone):
    pytest.importorskip("onnxruntime", reason="needs onnxruntime")
    Model("models/dbm.pbtxt").export("dbm.onnx", ["logits"])
    exec(snippet("docs/onnx.md", "python"), names := {"images": np.zeros((3, 28, 28))})
    assert names["logits"].shape == (3, 10)


def test_the_readme_model_learns(clone):
    model = Model.from_text(snippet("README.md", "protobuf")).set("solver.steps", 200)
    assert model.fit(quiet=True).metrics["loss.accuracy"] > 0.8


def test_the_table_model_learns(work):
    rows = (f"{n},{n % 3 + n / 200},{-n},{'abc'[n % 3]}\n" for n in range(60))
    (work / "flowers.csv").write_text("id,length,width,species\n" + "".join(rows))
    result = Model.from_text(snippet("docs/data.md", "protobuf")).fit(quiet=True)
    assert Checkpoint(result.checkpoint).evaluate("validation")["loss.accuracy"] == 1


def test_the_sampling_example_runs(clone):
    Model("models/dbn.pbtxt").set("solver.steps", 2, every_stage=True).fit(quiet=True)
    names = {}
    exec(snippet("docs/sampling.md", "python"), names)
    assert (names["threes"].shape, names["guesses"].shape) == ((10, 28, 28), (10,))


def test_the_multimodal_model_takes_other_features_and_tags(clone):
    draw = np.random.default_rng(0)
    own = {"features": draw.normal(size=(40, 9)), "counts": draw.poisson(0.3, (40, 6))}
    exec(snippet("docs/multimodal.md", "python"), own | {"labels": draw.integers(-1, 10, 40)})
    text = (ROOT / "models/multimodal_dbm.pbtxt").read_text()
    text = snippet("docs/multimodal.md", "protobuf") + text[text.index("layer {") :]
    text = re.sub(r"\.\./data/(tagged|labelled)-rows\.np.", r"\1.npy", text)
    result = Model.from_text(text).set("solver.steps", 2, every_stage=True).fit(quiet=True)
    saved, given = Checkpoint(result.checkpoint), {"image": own["features"]}
    assert saved.predict("tags", given, missing={"tags": None}).shape == (40, 6)


def test_the_protein_model_learns(work):
    write_family()
    model = Model(ROOT / "models/protein.pbtxt").set_data("msa", "family.fasta")
    model.set("solver.steps", 50)
    saved = Checkpoint(model.fit(quiet=True).checkpoint)
    usual, reversed_ = saved.predict("h.free_energy", {"msa": ["ACDEFGHIKL", "LKIHGFEDCA"]})
    assert usual < reversed_ - 10
