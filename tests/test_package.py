"""The package as a whole: its help, and what it ships. .ci/install tries a wheel."""

import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from helpers import ROOT

from mininet import __main__, examples


def test_every_package_is_listed_for_the_wheel():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["setuptools"]["packages"]
    found = {".".join(x.parent.relative_to(ROOT).parts) for x in ROOT.glob("mininet/**/*.py")}
    assert found == {name for name in listed if ".bundled." not in name}


def test_help_loads_no_large_library(work):
    """Which is what keeps it quick."""
    line = [sys.executable, "-X", "importtime", "-m", "mininet", "--help"]
    done = subprocess.run(line, capture_output=True, text=True, check=True)
    assert all(name in done.stdout for name in __main__._COMMANDS)
    assert not any(name in done.stderr for name in ("numpy", "h5py", "protobuf", "tqdm", "cupy"))


@pytest.mark.parametrize("name", __main__._COMMANDS)
def test_each_commands_help_has_an_example(capsys, name):
    with pytest.raises(SystemExit):
        __main__._COMMANDS[name].main(["--help"])
    assert f"example:\n  mininet {name}" in capsys.readouterr().out


def test_examples_never_replaces_a_file(work, capsys):
    assert examples.main(["new/folder"]) == 0
    assert (
        Path("new/folder/data/test-images.gz").read_bytes()
        == (ROOT / "data/test-images.gz").read_bytes()
    )
    Path("new/folder/models/dbm.pbtxt").write_text("mine")
    Path("new/folder/models/benchmarks/alexnet.pbtxt").unlink()
    assert examples.main(["new/folder"]) == 0
    assert 'kept your own "new/folder/models/dbm.pbtxt"' in capsys.readouterr().err
    assert Path("new/folder/models/dbm.pbtxt").read_text() == "mine"
    assert Path("new/folder/models/benchmarks/alexnet.pbtxt").exists()
    assert examples.main(["x.npy"]) == 2
