"""The manual's snippets run."""

import re
import shutil

import numpy as np
import pytest
from helpers import ROOT

from mininet import Checkpoint, Model


def snippet(page, language):
    return re.search(f"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.S)[1]


@pytest.fixture
def clone(work):
    shutil.copytree(ROOT / "models", "models")
    shutil.copytree(ROOT / "data", "data", ignore=shutil.ignore_patterns("*mnist", "cifar-10"))


def test_the_readme_model_learns(clone):
    model = Model.from_text(snippet("README.md", "protobuf")).set("solver.steps", 200)
    assert model.fit(quiet=True).metrics["loss.accuracy"] > 0.8


def test_the_python_example_runs(clone):
    names = {}
    exec(snippet("docs/commands.md", "python"), names)
    assert (names["digits"].shape, names["weight"].shape) == ((3,), (500, 784))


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
    draw, letters = np.random.default_rng(0), np.array(list("ACDEFGHIKL"))
    rows = np.where(draw.random((200, 10)) < 0.4, draw.choice(letters, (200, 10)), letters)
    (work / "family.fasta").write_text("".join(f">s\n{''.join(row)}\n" for row in rows))
    model = Model.from_text(snippet("docs/sequences.md", "protobuf")).set("solver.steps", 50)
    saved = Checkpoint(model.fit(quiet=True).checkpoint)
    usual, reversed_ = saved.predict("h.free_energy", {"msa": ["ACDEFGHIKL", "LKIHGFEDCA"]})
    assert usual < reversed_ - 10
