"""Which module may import which. Imports inside functions and for type hints count too."""

import ast
import json
import subprocess
import sys
from functools import cache
from graphlib import TopologicalSorter

import pytest
from helpers import ROOT

from mininet import __main__
from mininet.backends import devices

# Each may import only from itself and from those before it.
ORDER = [
    *("errors", "files", "signals", "schema", "compiler", "layers", "solvers", "backends"),
    *("data", "data.readers", "data.sources", "runtime", "checkpoints", "extensions"),
    *("boltzmann", "training", "formats", "tools", "api", "sklearn", "ops"),
    *("__init__", "_cli", *__main__._COMMANDS, "__main__"),
]
BACKENDS = [".".join(x.platform.split(".")[1:3]) for x in devices.BACKENDS.values()]
# The core compiles, plans and executes a step. It is these packages, less the parts that follow.
CORE = ("errors", "schema", "compiler", "layers", "solvers", "backends", "data", "runtime")
NOT_CORE = (
    *("backends.codegen", "backends.cuda", "backends.native", "backends.opencl"),
    *("backends.devices", "backends.pci"),
    *("data.readers", "data.sources"),
    *(f"backends.ranks.{name}" for name in ("joining", "launcher", "mpi", "opening", "watchdog")),
)
MOST_CORE_LINES = 8000


def name_of(path):
    return ".".join(path.relative_to(ROOT / "mininet").with_suffix("").parts).removesuffix(
        ".__init__"
    )


MODULES = {name_of(path): path for path in sorted(ROOT.glob("mininet/**/*.py"))}


def within(module, *places):
    return any(f"{module}.".startswith(f"{place}.") for place in places)


def rank(module):
    """Its place in ORDER, by the longest entry that it lies within."""
    return ORDER.index(max((x for x in ORDER if within(module, x)), key=len))


@cache
def imports_of(module):
    """The modules that it names, and the packages that Python runs on the way to them."""
    found = set()
    for node in ast.walk(ast.parse(MODULES[module].read_text("utf-8"))):
        names = [x.name for x in node.names] if isinstance(node, ast.Import) else []
        if isinstance(node, ast.ImportFrom):
            assert not node.level, f"{module} has a relative import"
            names = [f"{node.module}.{x.name}" for x in node.names]
        for package, *parts in (name.split(".") for name in names):
            if package == "mininet" and parts != ["__version__"]:
                on_the_way = [".".join(parts[: n + 1]) for n in range(len(parts))]
                *above, named = [x for x in on_the_way if x in MODULES] or ["__init__"]
                found |= {named, *(x for x in above if not within(module, x))}
    return found


def test_no_modules_import_each_other_in_a_cycle():
    TopologicalSorter({module: imports_of(module) for module in MODULES}).prepare()


@pytest.mark.parametrize("module", MODULES)
def test_imports_follow_the_order(module):
    assert not {x for x in imports_of(module) if rank(x) > rank(module)}


@pytest.mark.parametrize("backend", BACKENDS)
def test_nothing_outside_a_back_end_imports_it(backend):
    outside = (x for x in MODULES if not within(x, backend))
    assert not [(x, y) for x in outside for y in imports_of(x) if within(y, backend)]


@pytest.mark.parametrize("module", [x for x in MODULES if not within(x, *BACKENDS)])
def test_nothing_outside_a_back_end_asks_which_one_it_has(module):
    tree = ast.parse(MODULES[module].read_text("utf-8"))
    questions = (x for x in ast.walk(tree) if isinstance(x, ast.Compare | ast.MatchValue))
    prefixes = (
        x for x in ast.walk(tree) if getattr(getattr(x, "func", 0), "attr", 0) == "startswith"
    )
    for question in [*questions, *prefixes]:
        texts = {str(x.value) for x in ast.walk(question) if isinstance(x, ast.Constant)}
        assert not {x.partition(":")[0] for x in texts} & devices.BACKENDS.keys(), question.lineno


def is_core(module):
    return within(module, *CORE) and not within(module, *NOT_CORE)


@pytest.mark.parametrize("module", list(filter(is_core, MODULES)))
def test_the_core_imports_nothing_else(module):
    assert not {x for x in imports_of(module) if not is_core(x)}


def test_the_core_alone_compiles_plans_and_trains():
    script = [sys.executable, "-m", "tests.runtime.core_alone"]
    found = json.loads(subprocess.check_output(script, cwd=ROOT))
    assert found["weight"] == pytest.approx([1, -2, 3], abs=0.01)
    assert "runtime.executor" in found["modules"]
    assert not [x for x in found["modules"] if not is_core(x)]


def test_the_core_is_small():
    written = [MODULES[x] for x in MODULES if is_core(x) and not x.endswith("_pb2")]
    assert sum(len(path.read_text("utf-8").splitlines()) for path in written) <= MOST_CORE_LINES
