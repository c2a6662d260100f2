"""Which module may import which. Imports inside functions and for type hints count too."""

import ast
from functools import cache
from graphlib import TopologicalSorter

import pytest
from helpers import ROOT

from mininet import __main__

# Each may import only from itself and from those before it.
ORDER = [
    *("errors", "files", "signals", "schema", "compiler", "layers", "solvers", "backends"),
    *("data", "data.readers", "data.sources", "runtime", "checkpoints", "boltzmann", "training"),
    *("formats", "tools", "api", "sklearn", "ops"),
    *("__init__", "_cli", *__main__._COMMANDS, "__main__"),
]
BACKENDS = ("backends.reference", "backends.cuda")
# The core compiles, plans and executes a step. It is these packages, less the parts that follow.
CORE = ("errors", "schema", "compiler", "layers", "solvers", "backends", "data", "runtime")
NOT_CORE = (
    *("backends.cuda", "backends.devices", "data.readers", "data.sources"),
    *(f"backends.ranks.{name}" for name in ("joining", "launcher", "mpi", "watchdog")),
)
MOST_CORE_LINES = 8000
# Imports that break a rule below, and are yet to be cut: from the first place, of the second.
TO_CUT = [
    ("tools.checkup", "backends.cuda"),
]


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
    return {x for x in found if not any(within(module, a) and within(x, b) for a, b in TO_CUT)}


def test_no_modules_import_each_other_in_a_cycle():
    TopologicalSorter({module: imports_of(module) for module in MODULES}).prepare()


@pytest.mark.parametrize("module", MODULES)
def test_imports_follow_the_order(module):
    assert not {x for x in imports_of(module) if rank(x) > rank(module)}


@pytest.mark.parametrize("backend", BACKENDS)
def test_nothing_outside_a_back_end_imports_it(backend):
    outside = (x for x in MODULES if not within(x, backend) and x != "backends.devices")
    assert not [(x, y) for x in outside for y in imports_of(x) if within(y, backend)]


def is_core(module):
    return within(module, *CORE) and not within(module, *NOT_CORE)


@pytest.mark.parametrize("module", list(filter(is_core, MODULES)))
def test_the_core_imports_nothing_else(module):
    assert not {x for x in imports_of(module) if not is_core(x)}


def test_the_core_is_small():
    written = [MODULES[x] for x in MODULES if is_core(x) and not x.endswith("_pb2")]
    assert sum(len(path.read_text("utf-8").splitlines()) for path in written) <= MOST_CORE_LINES
