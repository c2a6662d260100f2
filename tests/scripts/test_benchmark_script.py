"""That the peers in scripts/benchmark.py do mininet's work. Nothing here is about speed."""

import benchmark
import pytest
from speed import ours
from speed.works import work_named

pytest.importorskip("torch", reason="needs the oracle extra")


@pytest.mark.parametrize(
    "name", ["dbm", "cd-1", "mlp", "lenet", "rbm-83-31-57-3", "rbm-13x5-31-57-3"]
)
def test_pytorch_takes_the_same_first_step(name):
    work = work_named(name)
    with ours.entered(work.kind, work.model(), "cpu") as (given, own):
        trials = list(benchmark.peers_at(given, "cpu", ["torch"]))
    assert trials
    assert all(benchmark.distance(own, trial) < work.tolerance / 10 for trial in trials)


def test_a_contender_that_does_other_work_is_not_timed_and_the_next_work_is(monkeypatch, capfd):
    monkeypatch.setattr(benchmark.os, "environ", dict(benchmark.os.environ))
    flags = ["cd-25", "cd-1", "--device", "cpu", "--rounds", "1", "--peers"]
    flags += ["--set", "solver.sampler.gibbs_steps=1"]
    with pytest.raises(SystemExit, match=r"in cd-25, mininet, with --set is .* from mininet's"):
        benchmark.main(flags)
    timed = [line.split()[0] for line in capfd.readouterr().out.splitlines()[1:]]
    assert timed == ["cd-1", "cd-1"]
