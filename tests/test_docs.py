"""The manual's snippets run."""

import re
import shutil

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
