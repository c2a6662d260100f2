"""The memory promise: if step 1 runs the run fits, and the budget never changes the result."""

import gc
import json
import os
import re
import shlex
import subprocess
import sys
import threading
import tracemalloc
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import h5py
import numpy as np
import pytest
from helpers import (
    DBM,
    MLP,
    ROOT,
    assert_same_bits,
    backend_for,
    checked,
    datasets,
    fit,
    metrics,
    model_of,
)

from mininet import Checkpoint, InputError, RunError, evaluate, predict, train, tune
from mininet.backends import cgroups
from mininet.backends.in_ram import BackendInRam
from mininet.checkpoints.folder import RunFolder
from mininet.data import cache
from mininet.data.readers.in_file import Contiguous

# Every way of drawing a batch, over a validation split that shares the ring with training.
EVERYTHING = {
    "data.x.shape": [3, 4],
    "data.x.crop": 3,
    "data.x.mirror": True,
    "rows.hold_out": 0.1,
    "solver.steps": 70,
    "solver.report_every": 9,
    "solver.validate_every": 31,
}
WIDE = MLP.replace("units: 9", "units: 4000").replace("batch_size: 5", "batch_size: 200")


@pytest.fixture
def many_rows(work, monkeypatch):
    """With blocks so small that a short run goes through many."""
    monkeypatch.setattr(cache, "_ENOUGH_ROWS", 170)
    draw = np.random.default_rng(1)
    np.save("x.npy", draw.integers(256, size=(5003, 12), dtype=np.uint8))
    np.save("y.npy", draw.integers(3, size=5003))


def least(text, device, settings=None):
    return model_of(text, settings).plan(device=device, quiet=True).memory["minimum"]


@pytest.mark.parametrize("micro_batch", [8, 3])
def test_a_full_a_tenth_and_the_least_cache_give_equal_bits(many_rows, device, micro_batch):
    settings = EVERYTHING | {"solver.micro_batch": micro_batch}
    full = fit(device=device, settings=settings)
    wanted, lines, memory = datasets(full.checkpoint), metrics("run"), full.memory
    predicted = Checkpoint("run").predict("logits", split="train", device=device)
    tenth = memory["planned"] - memory["cache"] * 9 // 10
    caches = []
    for budget, ram in [(tenth, "1G"), (tenth, 0), *((memory["minimum"] + n, 0) for n in (512, 0))]:
        small = fit(device=device, settings=settings | {"gpu_memory": budget, "main_memory": ram})
        assert small.memory["planned"] <= budget == small.memory["budget"]
        assert_same_bits(wanted, datasets(small.checkpoint))
        assert metrics("run") == lines
        caches.append(small.memory["cache"])
    assert caches[0] <= memory["cache"] / 10 + 1
    assert caches[0] > caches[2] > caches[3] == 512  # one batch of each input, aligned
    found = Checkpoint("run").predict("logits", split="train", device=device)
    assert found.tobytes() == predicted.tobytes()


@pytest.mark.parametrize("streamed", [False, True])
def test_graphs_of_several_steps_give_the_bits_of_single_steps(
    many_rows, device, monkeypatch, streamed
):
    with closing(backend_for(device)) as backend:
        kind, bind, started = type(backend), type(backend).bind, []
    usual = getattr(kind.capabilities, "fget", lambda _, fixed=kind.capabilities: fixed)

    def counted(self, launches, times=1):
        start = bind(self, launches, times)
        return lambda: (started.append(times), start())

    def use_graphs_of(steps):
        monkeypatch.setattr(
            kind, "capabilities", property(lambda x: replace(usual(x), steps_per_graph=steps))
        )

    monkeypatch.setattr(kind, "bind", counted)
    use_graphs_of(1)
    settings = EVERYTHING | {"solver.report_every": 23}
    if streamed:
        settings["gpu_memory"] = least(MLP, device, settings) + 2000
    wanted, lines = datasets(fit(MLP, device=device, settings=settings).checkpoint), metrics("run")
    assert set(started) == {1}
    use_graphs_of(4)
    assert_same_bits(wanted, datasets(fit(MLP, device=device, settings=settings).checkpoint))
    assert metrics("run") == lines
    assert started.count(4) > 5
    if streamed:  # a ring too short for the usual graph gets one as long as its segments
        use_graphs_of(1000)
        started.clear()
        assert_same_bits(wanted, datasets(fit(MLP, device=device, settings=settings).checkpoint))
        assert 4 < max(started) < 23


def test_a_streamed_run_resumes_under_another_budget(many_rows, device):
    wanted = datasets(fit(out="whole", device=device, settings=EVERYTHING).checkpoint)
    minimum = least(DBM, device, EVERYTHING)
    for stop, spare in [(5, 0), (83, 3000), (150, 1 << 20), (None, 9000)]:
        settings = EVERYTHING | {"gpu_memory": minimum + spare}
        fit(device=device, settings=settings, resume=True, stop_after=stop)
    assert_same_bits(wanted, datasets("run/last.h5"))


def test_a_budget_above_what_is_free_is_lowered_once(work, monkeypatch, caplog):
    monkeypatch.setattr(BackendInRam, "free_memory", lambda _: 3 << 30)
    assert fit(settings={"gpu_memory": "4G"}).memory["budget"] == 3 << 30
    assert caplog.messages == ["gpu_memory=4G: gpu_memory is 4G; using the 3.0G that is free."]
    assert fit(settings={"gpu_memory": "50%"}).memory["budget"] == 3 << 29


def refusal(capsys, main, *flags):
    """What a command says to a budget that is too small, and the flags that it advises."""
    assert main([*flags, "--quiet"]) == 2
    (said,) = capsys.readouterr().err.splitlines()
    return said, shlex.split(said.partition(", with ")[2].rstrip("."))


def test_a_budget_too_small_is_refused_with_two_ways_out(work, device, capsys):
    Path("m.pbtxt").write_text(WIDE)
    minimum = least(WIDE, device)
    flags = ["m.pbtxt", "--device", device, "--gpu-memory", str(minimum - 1)]
    said, advice = refusal(capsys, train.main, *flags)
    assert re.search(f"{minimum} bytes: parameters .*, temporaries .*, data cache", said)
    assert re.fullmatch(r"--set solver\.micro_batch=(100|67)", " ".join(advice))  # in even parts
    assert not Path("runs").exists()
    assert train.main([*flags, *advice]) == 0
    assert train.main([*flags, *re.search(r"--gpu-memory [\w.]*\w", said)[0].split()]) == 0


@pytest.mark.parametrize("planned_for", ["cpu", "cuda"])
@pytest.mark.parametrize(
    "text",  # in float32 the small products of the first would need no workspace
    [f"precision: FLOAT64 {WIDE}", DBM.replace("8 learn", "900 learn")],
    ids=["mlp", "dbm"],
)
def test_whatever_is_advised_fits(work, capsys, planned_for, text):
    Path("m.pbtxt").write_text(text.replace("{ method: ADAM", "{ micro_batch: 800 method: ADAM"))
    flags, fields = ["m.pbtxt", "--dry-run", "--device", planned_for], set()
    for budget in np.geomspace(least(text, planned_for) * 0.7, 4000, 6, dtype=int):
        said, advice = refusal(capsys, train.main, *flags, "--gpu-memory", str(budget))
        assert advice or "only a smaller model" in said
        assert not advice or train.main([*flags, "--gpu-memory", str(budget), *advice]) == 0
        fields |= {setting.partition("=")[0] for setting in advice[1::2]}
        capsys.readouterr()
    assert "solver.micro_batch" in fields
    assert ("workspace" in fields) == (planned_for == "cuda")
    assert not advice


def test_too_little_free_memory_is_refused_with_a_setting(work, monkeypatch):
    monkeypatch.setattr(BackendInRam, "free_memory", lambda _: 4 << 20)
    with pytest.raises(InputError, match=r"Free some memory, or .*--set solver\.micro_batch"):
        fit(WIDE)


@pytest.mark.parametrize("main", [evaluate.main, predict.main])
def test_a_checkpoint_under_a_smaller_budget_gets_advice_too(work, device, capsys, main):
    fit(WIDE, device=device, settings={"solver.steps": 0, "workspace": "128K"})
    flags = ["run", "--device", device, "--gpu-memory", "2M"]
    flags += ["--layer", "hidden", "--out", "p.npy"] if main is predict.main else []
    assert main([*flags, *refusal(capsys, main, *flags)[1]]) == 0


SIDE_HEAD = f"""{MLP}
    layer {{ name: "wide" input: "hidden" dense {{ units: 3000 }} }}
    layer {{ name: "chances" input: "wide" softmax {{}} }}
    layer {{ name: "narrow" input: "chances" dense {{ units: 1 }} }}
"""


@pytest.mark.parametrize("text", [MLP, DBM, WIDE, SIDE_HEAD], ids=["mlp", "dbm", "wide", "side"])
def test_under_the_least_budget_every_stage_evaluates_and_predicts_any_layer(work, device, text):
    settings = {"solver.steps": 2, "rows.hold_out": 5}
    model = model_of(text, settings | {"gpu_memory": least(text, device, settings)})
    model.fit("run", device=device, quiet=True)
    rows = {"x": np.zeros((999, 12)), "y": np.zeros(999)}  # in a wider type than training had
    for path in Path("run").glob("stage-*.h5"):
        saved = Checkpoint(path)
        assert saved.evaluate(device=device)
        for layer in checked(model).shape_net.values:
            assert len(saved.predict(layer, rows, device=device)) == 999


@pytest.mark.parametrize("micro_batch", [1, 3, 4])
def test_micro_batches_change_only_the_rounding(work, device, micro_batch):
    text = DBM + 'data { name: "w" train: "w.npy" } rows { weight: "w" }'
    np.save("w.npy", np.arange(53) % 4)
    settings = EVERYTHING | {"precision": "FLOAT64", "solver.steps": 6}
    whole = fit(text, "whole", device, settings)
    parts = fit(text, "parts", device, settings | {"solver.micro_batch": micro_batch})
    assert parts.metrics == pytest.approx(whole.metrics, rel=1e-10)
    for stage in ("h1", "h2", "machine", "loss"):
        wanted, found = (datasets(f"{run}/stage-{stage}.h5") for run in ("whole", "parts"))
        assert wanted.keys() == found.keys()
        for name in wanted:
            np.testing.assert_allclose(found[name], wanted[name], 1e-9, 1e-12, err_msg=name)
    for line, wanted in zip(metrics("parts"), metrics("whole"), strict=True):
        assert line["metrics"] == pytest.approx(wanted["metrics"], rel=1e-10)


@pytest.mark.parametrize("planned_for", ["cpu", "cuda"])
def test_micro_batches_save_memory_even_where_a_weight_is_used_often(planned_for):
    def minimum(micro_batch):
        model = model_of((ROOT / "models/dbm.pbtxt").read_text().replace("..", str(ROOT)))
        model.set("solver.batch_size", 4000).set("solver.micro_batch", micro_batch)
        model.set("layer.machine.dbm.mean_field_steps", 30).set("workspace", "128K")
        return model.plan(device=planned_for, quiet=True).memory["minimum"]

    assert minimum(100) < minimum(4000) / 8


def test_a_resume_may_take_up_micro_batches(work, caplog):
    settings = {"precision": "FLOAT64"}
    wanted = datasets(fit(out="whole", settings=settings).checkpoint)
    fit(settings=settings, stop_after=25)
    found = datasets(fit(settings=settings | {"solver.micro_batch": 3}, resume=True).checkpoint)
    assert "last bits may differ" in caplog.text
    np.testing.assert_allclose(found["params/h2/weight"], wanted["params/h2/weight"], rtol=1e-9)


@pytest.mark.parametrize("fault", ["vanishes", "changes", "raises"])
def test_a_fault_while_streaming_ends_the_run_with_its_cause(many_rows, device, monkeypatch, fault):
    take, calls = Contiguous.take_into, []

    def faulty(*arguments):
        if threading.current_thread() is not threading.main_thread():
            calls.append(arguments)
        if len(calls) == 9:
            {"vanishes": Path("x.npy").unlink, "changes": lambda: np.save("x.npy", [1])}[fault]()
        return take(*arguments)

    settings = {"gpu_memory": least(MLP, device), "main_memory": 0, "solver.steps": 999}
    monkeypatch.setattr(Contiguous, "take_into", faulty)
    cause = {"vanishes": "x.npy does not exist", "changes": "x.npy changed", "raises": "KeyError"}
    with pytest.raises(RunError, match=cause[fault]):
        fit(MLP, device=device, settings=settings)
    assert not [x for x in threading.enumerate() if x.name.startswith(("mininet r", "mininet o"))]


def test_rows_that_stream_are_held_in_ram_if_they_fit(many_rows, monkeypatch):
    # The file goes at the first report.
    monkeypatch.setattr(RunFolder, "log", lambda *_: Path("x.npy").unlink(missing_ok=True))
    assert fit(MLP, settings={"gpu_memory": least(MLP, "cpu"), "solver.steps": 999}).finished


def test_fifty_models_leave_nothing_behind(many_rows, device):
    def run(number):
        settings = {"layer.hidden.dense.units": 2000 + number % 2, "solver.steps": 2}
        spare = 10_000 if number % 2 else 1 << 20
        fit(MLP, device=device, settings=settings | {"gpu_memory": minimum + spare})

    def taken():
        gc.collect()
        open_files = len(list(Path("/proc/self/fd").glob("*")))
        # pathlib interns names, and so now and then renews the interpreter's table of them.
        ours = tracemalloc.take_snapshot().filter_traces([tracemalloc.Filter(False, "*pathlib*")])
        return sum(trace.size for trace in ours.traces), threading.active_count(), open_files

    minimum = least(MLP, device, {"layer.hidden.dense.units": 2001})
    tracemalloc.start()
    try:
        list(map(run, range(2)))
        before = taken()
        list(map(run, range(50)))
        after = taken()
    finally:
        tracemalloc.stop()
    assert after[0] - before[0] < minimum / 2  # less than half of one model
    assert after[1:] == before[1:]


def peak_memory(*flags):
    """Of `mininet train`, in a process of its own."""
    code = "import sys; from mininet import train; status = train.main(sys.argv[1:]);"
    code += "print(open('/proc/self/status').read()); sys.exit(status)"
    done = subprocess.run([sys.executable, "-c", code, *flags], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return int(re.search(r"VmHWM:\s*(\d+)", done.stdout)[1]) * 1024


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize("chunks", [None, (1, 32768)], ids=["contiguous", "chunked"])
def test_an_array_of_over_two_billion_elements_runs_in_bounded_memory(work, chunks):
    rows = 2**16 + 2
    with h5py.File("big.h5", "w") as file:  # what is not written takes no room on disk
        file.create_dataset("x", (rows, 32768), np.uint8, chunks=chunks)[-1] = 1
    np.save("index.npy", [0, rows - 1])
    Path("m.pbtxt").write_text("""
        data { name: "x" train: "big.h5" test: "big.h5" } rows { test: "index.npy" }
        layer { name: "h" input: "x" rbm { units: 2 visible_bias { constant: 0 } } }
        solver { steps: 20 batch_size: 16 }
    """)
    flags = ["--device", "cpu", "--gpu-memory", "32M", "--main-memory", "32M"]
    assert peak_memory("m.pbtxt", *flags) < 256 << 20
    assert Checkpoint("runs/m").predict("x", device="cpu").sum(1).tolist() == [0, 32768]


def test_an_rbm_on_a_ragged_last_batch_keeps_the_datas_mean(work, device):
    bits = np.random.default_rng(0).permutation(np.arange(101 * 20) < 606).reshape(101, 20)
    model = model_of("""
        data { name: "x" }
        layer { name: "h" input: "x" rbm { units: 5 visible_bias { constant: 0 } } }
        solver { steps: 300 batch_size: 100 learning_rate: 0.1 sampler { method: PCD } }
    """)
    saved = datasets(model.set_data("x", bits).fit(device=device, quiet=True).checkpoint)
    weight, hidden_bias = saved["params/h/weight"], saved["params/h/bias"]
    # The exact mean of the machine's samples, by enumerating its hidden states.
    states = (np.arange(32)[:, None] >> np.arange(5)) & 1
    fields = states @ weight + saved["params/h/visible_bias"]
    chances = np.exp(states @ hidden_bias + np.logaddexp(0, fields).sum(1))
    assert np.average((1 / (1 + np.exp(-fields))).mean(1), weights=chances) == pytest.approx(
        0.3, abs=0.05
    )
    assert saved["state/chains/x"].mean() == pytest.approx(0.3, abs=0.05)


CGROUPS = {
    "v2": (
        "0::/job/step",
        "1 2 0:3 / {} rw - cgroup2 cgroup2 rw",
        {
            "job/step/memory.max": "max",
            "job/step/cpu.max": "max 100000",
            "job/memory.max": 3 << 30,
            "job/memory.current": 2 << 30,
            "job/memory.stat": f"anon 5\nactive_file {1 << 28}\ninactive_file {3 << 28}",
            "job/cpu.max": "50000 100000",
        },
    ),
    "v1 in a container": (
        "4:cpu,cpuacct,memory:/docker/abc\n3:pids:/",
        "1 2 0:3 /docker/abc {} rw shared:1 - cgroup cgroup rw,cpu,cpuacct,memory",
        {
            "memory.limit_in_bytes": 3 << 30,
            "memory.usage_in_bytes": 2 << 30,
            "memory.stat": f"inactive_file 0\ntotal_inactive_file {1 << 30}",
            "cpu.cfs_quota_us": 100000,
            "cpu.cfs_period_us": 100000,
        },
    ),
}


@pytest.mark.parametrize(("groups", "mount", "files"), CGROUPS.values(), ids=CGROUPS)
def test_default_memory_and_threads_respect_cgroup_limits(work, monkeypatch, groups, mount, files):
    from threadpoolctl import threadpool_info

    files = {f"tree/{name}": text for name, text in files.items()}
    for name, text in (
        files | {"cgroup": groups, "mountinfo": mount.format(work / "tree")}
    ).items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(f"{text}\n")
    monkeypatch.setattr(cgroups, "PROCESS", work)
    monkeypatch.setattr("psutil.virtual_memory", lambda: SimpleNamespace(available=100 << 30))
    for name in [name for name in os.environ if name.endswith("_NUM_THREADS")]:
        monkeypatch.delenv(name)
    assert (cgroups.free_memory(), cgroups.cores()) == (2 << 30, 1)
    assert 7 << 28 < fit().memory["budget"] < 2 << 30
    assert 7 << 27 < model_of(MLP)._load()[1].host.room < 1 << 30

    def blas_threads():
        return {each["num_threads"] for each in threadpool_info() if each["user_api"] == "blas"}

    before, backend = blas_threads(), backend_for("numpy")
    assert blas_threads() <= {1}
    backend.close()
    assert blas_threads() == before


def test_tune_times_what_fits_and_recommends_flags_that_work(many_rows, device, capsys):
    Path("m.pbtxt").write_text(DBM)
    budget = least(DBM, device, {"solver.batch_size": 32}) + 100_000
    flags = ["m.pbtxt", "--device", device, "--gpu-memory", str(budget), "--seconds", "0.02"]
    before = set(Path().rglob("*"))
    assert tune.main([*flags, "--batch-sizes", "8,32,50000", "--json"]) == 0
    assert set(Path().rglob("*")) == before
    out, err = capsys.readouterr()
    found = json.loads(out)
    *timed, refused = found["trials"]
    assert [trial["batch_size"] for trial in timed] == [8] * 3 + [32] * 3
    assert all(x["rows_per_second"] > 0 and x["memory"]["planned"] <= budget for x in timed)
    assert len({trial["memory"]["cache"] for trial in timed[:3]}) == 3
    assert refused["rows_per_second"] is None
    assert re.search(r"rows a second.*50000 .* needs", err, re.S)
    assert train.main(["m.pbtxt", "--device", device, *found["flags"]]) == 0

    assert tune.main([*flags, "--budgets", "1K,2K"]) == 2
    assert "no trial fits" in capsys.readouterr().err
