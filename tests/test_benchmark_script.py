"""That the peers in scripts/benchmark.py do mininet's work. Nothing here is about speed."""

import benchmark
import pytest
from speed import ours
from speed.works import WORKS

pytest.importorskip("torch", reason="needs the oracle extra")


@pytest.mark.parametrize("name", ["dbm", "cd-1", "mlp", "lenet"])
def test_pytorch_takes_the_same_first_step(name):
    with ours.entered(WORKS[name].kind, WORKS[name].model(), "cpu") as (given, own):
        trials = list(benchmark.peers_at(given, "cpu", ["torch"]))
    assert trials
    assert all(benchmark.distance(own, trial) < WORKS[name].tolerance / 10 for trial in trials)


def test_a_contender_that_does_other_work_is_not_timed(monkeypatch, capsys):
    monkeypatch.setattr(benchmark.os, "environ", dict(benchmark.os.environ))
    flags = ["cd-25", "--device", "cpu", "--peers", "--set", "solver.sampler.gibbs_steps=24"]
    with pytest.raises(SystemExit, match=r"in cd-25, mininet, with --set is .* from mininet's"):
        benchmark.main(flags)
    assert "cd-25" not in capsys.readouterr().out
