"""The manual's commands and snippets run, and its links lead somewhere."""

import csv
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from helpers import ROOT

from mininet import Checkpoint, InputError, Model, __main__, examples

PAGES = ["README.md", "data/README.md", *sorted(f"docs/{x.name}" for x in ROOT.glob("docs/*.md"))]
RECIPES = [page for page in PAGES if page.startswith("docs/recipe-")]
COMMAND = re.compile(r"(?:mininet |python -m mininet\.)(.*)")


def text_of(page):
    return (ROOT / page).read_text("utf-8")


def snippets(page, language):
    return re.findall(f"```{language}\n(.*?)```", text_of(page), re.S)


def snippet(page, language):
    return snippets(page, language)[0]


def command_lines(page):
    """The commands in its indented lines."""
    text = re.sub("```.*?```", "", text_of(page), flags=re.S).replace("\\\n", "")
    for line in re.findall(r"^    (\S.*)", text.replace("$D", "data/mnist"), re.M):
        yield from line.split(" && ")


def commands(page):
    """Those of mininet, and `cd`."""
    for line in command_lines(page):
        if found := COMMAND.match(line) or re.match("(cd .*)", line):
            yield shlex.split(found[1], comments=True)


def save_files(page):
    """Save each snippet whose first line names a file, as the reader is told to."""
    for text in snippets(page, "(?:protobuf|python)"):
        if found := re.match(r"# (\w+\.\w+)\n", text):
            Path(found[1]).write_text(text)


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
    np.save("ratings.npy", np.random.default_rng(0).choice([1, 3, 5, np.nan], (20, 300)))
    np.save("holes.npy", np.arange(2000 * 784).reshape(-1, 784) % 2 == 0)
    Path("data/mnist").mkdir()
    for ours, theirs in [("train", "train"), ("test", "t10k")]:
        for kind, axes in [("images", 3), ("labels", 1)]:
            shutil.copy(f"data/{ours}-{kind}.gz", f"data/mnist/{theirs}-{kind}-idx{axes}-ubyte.gz")


def write_pictures_and_masks():
    image, draw = pytest.importorskip("PIL.Image"), np.random.default_rng(0)
    for folder, top in [("images", 256), ("masks", 3)]:
        Path(folder).mkdir()
        for n in range(5):
            image.fromarray(draw.integers(top, size=(9, 9), dtype="u1")).save(f"{folder}/a{n}.png")


BRIEFLY = {
    "train": ["--steps", "2"],
    "sample": ["--sweeps", "2"],
    "tune": ["--seconds", "0.01", "--batch-sizes", "10"],
    "bench": ["--seconds", "0.01"],
}


@pytest.mark.parametrize("page", [x for x in PAGES if x not in RECIPES and list(commands(x))])
def test_the_commands_of_each_page_run(clone, monkeypatch, page):
    write_users_files()
    save_files(page)
    if page == "docs/pixels.md":
        write_pictures_and_masks()
    for name, *flags in commands(page):
        if name == "cd":
            monkeypatch.chdir(flags[0])
            continue
        for run in re.findall(r"\bruns/(\w+)", " ".join(flags)):  # which an earlier page made
            if not Path("runs", run).exists():
                __main__._COMMANDS["train"].main([f"models/{run}.pbtxt", *BRIEFLY["train"]])
        flags += ["--ais-steps", "5"] if "--likelihood" in flags else BRIEFLY.get(name, [])
        assert __main__._COMMANDS[name].main(flags) == 0, (name, flags)


def download(words):
    if not shutil.which("curl"):
        pytest.skip("needs curl")
    done = subprocess.run(words, capture_output=True, text=True)
    if done.returncode in (6, 7):  # the host has no address, or takes no connection
        pytest.skip(f"needs a network to download {words[-1]}")
    assert done.returncode == 0, done.stderr


def follow(recipe, **more_flags):
    """Run every command of a recipe, in order. `more_flags` shorten the commands that they name."""
    save_files(page := f"docs/recipe-{recipe}.md")
    for line in command_lines(page):
        program, name, *flags = words = shlex.split(line, comments=True)
        if program == "curl":
            download(words)
        elif program == "python":
            subprocess.run([sys.executable, name, *flags], check=True)
        else:
            assert program == "mininet", line
            status = __main__._COMMANDS[name].main(flags + more_flags.get(name, "").split())
            assert status == (2 if line.endswith("# refused") else 0), line


def rows_of(name):
    return list(csv.reader(Path(name).read_text().splitlines()))


def share_of_digits_read():
    header, *rows = rows_of("classes.csv")
    assert header[0] == "name" and len(rows) == 100
    return np.mean([name.endswith(f"-{label}.png") for name, label in rows])


def test_each_recipe_has_a_test_and_is_in_the_readme():
    followed = re.findall(r'follow\(\s*"([\w-]+)"', Path(__file__).read_text("utf-8"))
    assert sorted(f"docs/recipe-{name}.md" for name in followed) == RECIPES
    assert all(f"({page})" in text_of("README.md") for page in PAGES if page.startswith("docs/"))


def test_the_recipe_for_a_table(clone):
    rows = "".join(f"{n % 2},{n % 7 or ''},{'ab'[n % 2]},{'ny'[n % 2]}\n" for n in range(200))
    Path("titanic.csv").write_text(f"survived,age,sex,alive\n{rows}")
    prices = [100_000 + 20_000 * (n % 7) for n in range(200)]
    rows = "".join(f"{n % 7},{'ab'[n % 2]},{price}\n" for n, price in enumerate(prices))
    Path("housing.csv").write_text(f"rooms,place,median_house_value\n{rows}")
    follow("table")
    assert rows_of("survived.csv")[:3] == [["age", "out"], ["", "0"], ["1", "1"]]
    assert np.loadtxt("prices.csv") == pytest.approx(prices, rel=0.05)
    with pytest.raises(InputError, match=r"no test file.* pass --split validation"):
        Checkpoint("runs/titanic").evaluate()


def test_the_recipe_for_a_folder_of_images(clone):
    pytest.importorskip("PIL", reason="needs the images extra")
    follow("images")
    assert share_of_digits_read() > 0.8
    again = subprocess.run([sys.executable, "data/make_photos.py"], capture_output=True, text=True)
    assert again.returncode == 1 and "photos/ exists already" in again.stderr


def test_the_recipe_for_fine_tuning(clone):
    pytest.importorskip("PIL", reason="needs the images extra")
    pytest.importorskip("onnx", reason="needs the onnx extra")
    subprocess.run([sys.executable, "data/make_photos.py"], check=True)
    net = """data { name: "input" shape: [3, 8, 8] } solver { steps: 0 }
        layer { name: "conv" input: "input" conv { filters: 2 kernel: 3 } }
        layer { name: "output" input: "conv" dense { units: 9 } }"""
    Model.from_text(net).export("net.onnx")
    smaller = "--set data.image.shape=[3,72,72] --set data.image.crop=64"
    follow("fine-tuning", train=f"--steps 50 {smaller}")
    assert share_of_digits_read() > 0.7
    assert np.load("scores.npy").shape == (100, 9)


def test_the_recipe_for_a_dbm(clone):
    follow("dbm", train="--steps 20", sample="--sweeps 2", evaluate="--ais-steps 5")
    assert np.load("features.npy").shape == (2000, 128) and Path("samples.png").exists()


def test_the_recipe_for_a_small_gpu(clone, capsys):
    follow("small-gpu", train="--steps 1", tune="--seconds 0.01 --batch-sizes 10")
    said = capsys.readouterr().err
    assert "--set solver.micro_batch=" in said and "Results are in runs/lenet" in said


def test_the_recipe_for_a_protein_family(clone):
    write_family()
    Path("variants.fasta").write_text(">usual\nACDEFGHIKL\n>reversed\nLKIHGFEDCA\n")
    follow("protein", train="--steps 50", sample="--sweeps 2")
    scores = dict(rows_of("scores.csv")[1:])
    assert float(scores["usual"]) < float(scores["reversed"]) - 10
    assert len(rows_of("contacts.csv")) == 1 + 10 * 9 // 2
    assert Path("designed.fasta").read_text().count(">") == 100


def test_the_recipe_for_a_layer_of_ones_own(clone, monkeypatch):
    monkeypatch.setattr(sys, "path", [*sys.path])  # to which --plugin adds
    follow("own-layer")
    assert Checkpoint("runs/gated").evaluate()["loss.accuracy"] > 0.9
    assert sum(len(Path(x).read_text().splitlines()) for x in ("gated.py", "gated.pbtxt")) < 30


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
        "custom": 1,
        "recipe-own-layer": 1,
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


def test_the_pages_on_internals_name_what_exists():
    text = text_of("docs/architecture.md") + text_of("docs/backends.md")
    text = re.sub("```.*?```", "", text, flags=re.S)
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
    exec(first, names := {})
    assert (names["guesses"] == names["y"]).mean() > 0.98 and not names["result"].finished
    exec(predictor, names)
    assert names["scores"].shape == (1, 2)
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
