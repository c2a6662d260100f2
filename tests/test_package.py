"""The package as a whole: its layering, its help, and what it ships. .ci/install tries a wheel."""

import ast
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from helpers import ROOT

from mininet import __main__, examples

# Each may import only from those before it.
LAYOUT = [
    *("errors", "files", "signals", "ranks", "schema", "compiler", "backends", "solvers"),
    *(
        "layers",
        "data",
        "training",
        "formats",
        "api",
        "ops",
        "reporting",
        "sklearn",
        "__init__",
        "_cli",
    ),
    *__main__._COMMANDS,
    "__main__",
]


def imported_by(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        names = [x.name for x in node.names] if isinstance(node, ast.Import) else []
        if isinstance(node, ast.ImportFrom):
            assert not node.level, path
            names = [f"{node.module}.{x.name}" for x in node.names]
        for package, part, *_ in ([*name.split("."), "__init__"] for name in names):
            if package == "mininet" and part != "__version__":
                yield part if part in LAYOUT else "__init__"


def test_imports_point_only_down_the_layout():
    for path in (ROOT / "mininet").rglob("*.py"):
        own = path.relative_to(ROOT / "mininet").parts[0].removesuffix(".py")
        allowed = set(LAYOUT[: LAYOUT.index(own) + 1])
        allowed -= {"backends"} if own in ("layers", "solvers") else set()
        assert set(imported_by(path)) <= allowed, path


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
