"""What users have stored, or written programs against. Files in released/ are never remade.

surface.txt may only gain lines. `python tests/test_released.py` prints the present ones.

The release's models are trained briefly under both versions, because results are identical only on
the same computer. They must be identical on a GPU and with NumPy, with a memory plan at most 4K
larger. Fused sweeps round differently from that release, so they are off. The release comes from
git's history, or from the folder that --release=FOLDER names. Without the `=`, pytest would load
that folder's tests.
"""

import dataclasses
import importlib.util
import inspect
import json
import os
import pickle
import shutil
import subprocess
import sys
import warnings
from pathlib import Path
from unittest import mock

import numpy as np
import pytest
from helpers import ROOT, datasets, metrics

import mininet
from mininet import __main__, _cli
from mininet.schema import mininet_pb2 as pb
from mininet.schema.fields import is_repeated, rule_of

RELEASED = ROOT / "tests/released"
RELEASE = "e606777"
# That fast path rounds differently by design, and its own tests compare it with the plain ops.
WITHOUT_FUSED_SWEEPS = """
import runpy, sys
from mininet.backends.cuda import planner, resident_sweeps
planner.fuse_sweeps = lambda results, chip: results
resident_sweeps.blocks_at_once = lambda *_: 512  # as in the release; fused sweeps took the rest
del sys.argv[0]
runpy.run_path(sys.argv[0], run_name="__main__")
"""
# Of a GPU's plan, in bytes: the magnitudes that keep resident weights within float16's range.
LARGEST_GROWTH = 4096
needs_sklearn = pytest.mark.skipif(
    not importlib.util.find_spec("sklearn"), reason="needs the sklearn extra"
)


@pytest.fixture
def format_1(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(RELEASED / "format-1", tmp_path / "it"))


def test_a_checkpoint_of_format_1_opens_and_predicts(format_1, device):
    saved, wanted = mininet.Checkpoint("finished.h5"), np.loadtxt("logits.csv", delimiter=",")
    found = saved.predict("logits", split="validation", device=device)
    np.testing.assert_allclose(found, wanted, rtol=1e-9)
    labels = saved.predict("logits", split="validation", labels=True, device=device)
    assert list(labels) == [["ash", "elm", "oak"][i] for i in wanted.argmax(1)]


@pytest.mark.parametrize("name", ["step-7.h5", "step-18-no-checksum.h5", None])
def test_a_run_of_format_1_resumes_to_the_same_end(format_1, device, name):
    Path("run").mkdir()
    if name:
        shutil.copy(name, "run/last.h5")
        shutil.copy("metrics.jsonl", "run")
    mininet.Model("model.pbtxt").fit("run", resume=True, device=device, quiet=True)
    found = datasets("run/last.h5")
    for slot, wanted in datasets("finished.h5").items():
        np.testing.assert_allclose(found[slot], wanted, rtol=1e-7, atol=1e-10, err_msg=slot)
    for line, wanted in zip(metrics("run"), metrics("."), strict=True):
        assert line == wanted | {"metrics": pytest.approx(wanted["metrics"], rel=1e-7)}


@pytest.fixture
def release(request, tmp_path):
    """The released source, from the folder that --release names or else from git's history."""
    if folder := request.config.getoption("--release"):
        return (request.config.invocation_params.dir / folder).resolve()
    in_history = ["git", "-C", ROOT, "cat-file", "-e", RELEASE]
    if not shutil.which("git") or subprocess.run(in_history, capture_output=True).returncode:
        pytest.skip(f"needs a full git clone, or --release with a checkout of {RELEASE}")
    archive = tmp_path / "release.zip"
    subprocess.run(["git", "-C", ROOT, "archive", "-o", archive, RELEASE], check=True)
    shutil.unpack_archive(archive, tmp_path / "release")
    return tmp_path / "release"


def test_the_shipped_models_have_the_bits_and_plans_of_the_release(release, tmp_path, device):
    """Equal bits are promised only on one machine, so the release is run here too.

    Its CPU was NumPy, so on one thread that has its bits. Compiled C must fit its budgets.
    """

    def results_of(tree, device):
        (folder := tmp_path / f"{tree.name}-{device}").mkdir()
        line = [sys.executable, ROOT / "tests/baseline.py", release / "models", device]
        line[1:1] = ["-c", WITHOUT_FUSED_SWEEPS] if tree == ROOT else []
        path = os.pathsep.join(filter(None, [str(tree), os.getenv("PYTHONPATH")]))
        environment = os.environ | {"PYTHONPATH": path, "OPENBLAS_NUM_THREADS": "1"}
        found = json.loads(subprocess.check_output(line, cwd=folder, env=environment))
        assert Path(found["package"]).parents[1] == tree
        return found["results"]

    wanted, found = results_of(release, device), results_of(ROOT, device.replace("cpu", "numpy"))
    if device == "cpu":
        compiled = results_of(ROOT, device)
        for name in (name for name in wanted if "parts" in wanted[name]):
            then, *now = (sum(x[name].pop("parts").values()) for x in (wanted, found, compiled))
            assert max(now) <= then, name
    assert found.keys() == wanted.keys() > {"dbm", "lenet", "format 1"}
    for name in wanted:
        for kind in wanted[name].keys() & {"on a GPU", "parts"}:
            then, now = (x[name].pop(kind) for x in (wanted, found))
            pairs = zip(
                *([*x.values()] if kind == "parts" else x for x in (then, now)), strict=True
            )
            assert all(b <= a + LARGEST_GROWTH for a, b in pairs), name
        assert found[name] == wanted[name], name


def unpickled(name):
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Trying to unpickle estimator")  # of an older sklearn
        return pickle.loads((RELEASED / f"pickles-1/{name}.pickle").read_bytes())


@needs_sklearn
@pytest.mark.parametrize(
    ("name", "method"),
    [
        ("classifier", "predict_proba"),
        ("classifier-of-model", "predict_proba"),
        ("rbm", "transform"),
    ],
)
def test_a_pickled_estimator_predicts_as_it_did_and_fits_again(name, method):
    estimator, arrays = unpickled(name), np.load(RELEASED / "pickles-1/arrays.npz")
    for each in (estimator, pickle.loads(pickle.dumps(estimator))):
        np.testing.assert_allclose(getattr(each, method)(arrays["x"]), arrays[name], rtol=1e-9)
    again = getattr(estimator.fit(arrays["x"], arrays["y"]), method)(arrays["x"])
    np.testing.assert_allclose(again, arrays[name], rtol=1e-7)


def test_a_pickled_checkpoint_and_result_load():
    (result, saved), arrays = unpickled("checkpoint"), np.load(RELEASED / "pickles-1/arrays.npz")
    assert isinstance(result, mininet.Result) and result.steps == 20
    found = saved.predict("logits", {"x": arrays["x"]}, device="cpu")
    np.testing.assert_allclose(found, arrays["checkpoint"], rtol=1e-9)


def python_surface(name, thing):
    yield f"python {name}"
    if inspect.ismodule(thing):
        for part in thing.__all__:
            yield from python_surface(f"{name}.{part}", getattr(thing, part))
    elif inspect.isclass(thing) and issubclass(thing, Exception):
        yield f"python {name} is a {thing.__base__.__name__}"
    elif callable(thing):
        made_by_us = dataclasses.is_dataclass(thing) or name in (
            "ops.Layer",
            "ops.Value",
            "Predictor",
        )
        for x in dataclasses.fields(thing) if dataclasses.is_dataclass(thing) else ():
            yield from [f"python {name}.{x.name}"] * (not x.name.startswith("_"))
        for place, x in enumerate(
            () if made_by_us else inspect.signature(thing).parameters.values()
        ):
            how = x.kind.description if x.kind != x.POSITIONAL_OR_KEYWORD else f"number {place}"
            default = "" if x.default is x.empty else f" = {x.default!r}"
            yield f"python {name}({x.name}{default}) {how}"
        for part in dir(thing) if inspect.isclass(thing) else ():
            owner = next(x for x in thing.__mro__ if part in vars(x))
            # scikit-learn adds the set_..._request methods.
            ours = not (part.startswith("_") or part.endswith("_request"))
            if ours and owner.__module__.startswith("mininet"):
                yield from python_surface(f"{name}.{part}", getattr(thing, part))


def flag_surface():
    for name, module in __main__._COMMANDS.items():
        with mock.patch.object(_cli, "run") as run:
            module.main([])
        for action in run.call_args.args[0]._actions:
            flag = action.option_strings[-1] if action.option_strings else action.dest
            yield f"command {name} {flag}" + (
                " required" if action.required else f" = {action.default!r}"
            )


def schema_surface(kind):
    for field in kind.fields:
        inner = field.message_type or field.enum_type
        scalar = next(
            x[5:].lower()
            for x in dir(field)
            if x[:5] == "TYPE_" and getattr(field, x) == field.type
        )
        about = [
            f"list of {inner.name if inner else scalar}"
            if is_repeated(field)
            else inner.name
            if inner
            else scalar
        ]
        about += [f"= {json.dumps(field.default_value)}"] * field.has_default_value
        about += str(rule_of(field)).split()
        yield f"field {kind.name}.{field.name} {' '.join(about)}"
        if field.message_type:
            yield from schema_surface(inner)
        elif inner:
            yield from (f"value {inner.full_name[8:]}.{x.name} = {x.number}" for x in inner.values)


def surface():
    names = (line for x in mininet.__all__ for line in python_surface(x, getattr(mininet, x)))
    return list(dict.fromkeys([*names, *flag_surface(), *schema_surface(pb.Model.DESCRIPTOR)]))


def estimator_surface():
    return list(python_surface("sklearn", importlib.import_module("mininet.sklearn")))


@pytest.mark.parametrize("part", [surface, pytest.param(estimator_surface, marks=needs_sklearn)])
def test_the_public_surface_is_the_pinned_one(part):
    lines, present = (RELEASED / "surface.txt").read_text().splitlines(), set(part())
    pinned = {x for x in lines if x.startswith("python sklearn") == (part is estimator_surface)}
    assert not pinned - present, "users' programs and models rely on these"
    assert not present - pinned, "these will have to be kept; if they are meant, pin them"


if __name__ == "__main__":
    print("\n".join([*surface(), *estimator_surface()]))
