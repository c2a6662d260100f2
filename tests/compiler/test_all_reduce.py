"""How all-reduces are bucketed, scheduled and planned, and how ranks are dealt out. No MPI."""

from contextlib import closing
from unittest import mock

import numpy as np
import pytest
from helpers import (
    CONVNET,
    MIXED,
    backend_for,
    checked,
    compile_kernels,
    compiled_run,
    model_of,
    shipped,
)

from mininet.backends import cgroups, host
from mininet.backends.base import Options
from mininet.backends.cuda import devices, driver
from mininet.backends.cuda.devices import sharing_of
from mininet.backends.cuda.driver import Card, CardSharing
from mininet.backends.cuda.planner import CudaPlanner
from mininet.backends.devices import open_backend
from mininet.backends.ranks.base import Ranks
from mininet.compiler.all_reduce import BUCKET_BYTES, AllReduce
from mininet.compiler.shard import BatchShard


def one_of(count, rank=0, **facts):
    ranks = Ranks()
    vars(ranks).update(joined=True, count=count, rank=rank, **facts)
    return ranks


def job_of(model, ranks, planner=None):
    return compiled_run(model, planner, ranks=ranks)


def step_of(job, stage=-1):
    return job.stages[stage].step.passes[-1].program.launches


def all_reduces(launches):
    return [n for n, x in enumerate(launches) if isinstance(x.op, AllReduce)]


def predecessors(launches):
    """For each launch, all that must be over before it starts."""
    before, last = [], {}
    for n, launch in enumerate(launches):
        direct = {*launch.waits, *last.get(launch.stream, ())}
        before.append(direct.union(*(before[x] for x in direct)))
        last[launch.stream] = [n]
    return before


def bytes_sent(launches):
    return [
        sum(x.nbytes for x in launches[n].inputs[: launches[n].op.count])
        for n in all_reduces(launches)
    ]


@pytest.mark.parametrize("seed", range(30))
def test_the_ranks_shards_make_up_the_batch(seed):
    draw = np.random.default_rng(seed)
    count, ranks = draw.integers(1, 40), draw.integers(1, 9)
    span, batch = draw.integers(1, count + 1), draw.normal(size=(count, 2))
    shards = [BatchShard(rank, ranks, count, span) for rank in range(ranks)]
    held = [batch[shard.places()] for shard in shards]
    assert {len(x) for x in held} == {shards[0].local_rows}
    assert (shards[-1].joined(held) == batch).all()


@pytest.mark.parametrize("name", ["alexnet", "vgg_a"])
def test_buckets_travel_during_the_backward_pass_and_never_hold_it_up(name):
    model = shipped(f"benchmarks/{name}")
    launches = step_of(job_of(model, one_of(4)))
    before, exchanges = predecessors(launches), all_reduces(launches)
    trained = sum(x.slot.nbytes for x in checked(model).shape_net.parameters)
    assert trained <= sum(bytes_sent(launches)) < trained + 100  # and the metrics
    assert len(exchanges) > 3 and min(bytes_sent(launches)[:-1]) >= BUCKET_BYTES
    convolutions = {
        n
        for n, x in enumerate(launches)
        if x.origin.phase == "backward" and "Conv" in str(type(x.op))
    }
    assert convolutions and not any(before[n] & set(exchanges) for n in convolutions)
    assert not before[exchanges[0]] & convolutions  # the dense layers' go first
    assert convolutions - before[exchanges[-2]]


@pytest.mark.parametrize("streams", [1, 4, 8])
def test_all_reduces_have_one_order_on_every_rank_and_back_end(mixed, streams):
    for text in (CONVNET, MIXED):
        with closing(backend_for("numpy", streams=streams)) as backend:
            jobs = [
                job_of(model_of(text), one_of(3, 2), backend),
                job_of(model_of(text), one_of(3)),
            ]
        for stage in range(len(jobs[0].stages)):
            here, there = (step_of(job, stage) for job in jobs)
            assert bytes_sent(here) == bytes_sent(there)
            assert {here[n].stream for n in all_reduces(here)} == {streams - 1}
            before, exchanges = predecessors(here), all_reduces(here)
            assert all(set(exchanges[:n]) <= before[x] for n, x in enumerate(exchanges))


def test_a_machine_sends_each_gradient_once(work):
    """Though it has two phases, chains apart from its rows, and micro-batches."""
    settings = {"solver.micro_batch": 25, "stage.machine.solver.sampler.chains": 33}
    model = shipped("dbm")
    for field, value in settings.items():
        model.set(field, value)
    job = job_of(model, one_of(2))
    trained = sum(
        x.slot.nbytes for x in checked(model).shape_net.parameters if x.layer in ("h1", "h2")
    )
    assert 0.99 < sum(bytes_sent(step_of(job, 2))) / trained < 1.01
    chains = job.stages[2].step.slots["state/chains/pixels"]
    assert chains.shape[0] == 17


def test_a_rank_needs_less_memory_and_one_process_has_no_all_reduce():
    model = shipped("benchmarks/googlenet")
    one, four = job_of(model, Ranks()), job_of(model, one_of(4))
    assert not all_reduces(step_of(one))
    assert four.plan.minimum < one.plan.minimum / 2


@pytest.mark.parametrize("text", [CONVNET, MIXED], ids=["convnet", "machines"])
def test_a_ranks_kernels_compile(mixed, text):
    ranks = one_of(3, 1)
    planner = CudaPlanner((9, 0), Options("BFLOAT16"), ranks)
    job = job_of(model_of(text, {"solver.micro_batch": 5}), ranks, planner)
    programs = [each.program for x in job.stages for each in x.step.passes]
    compile_kernels(programs, 90)


@pytest.mark.parametrize(
    ("cards", "seat"),
    [
        ([(0, b"a"), (0, b"b"), (2, b"a")], CardSharing(1, 0, False)),
        ([(0, b"a"), (0, b"b"), (0, b"a")], CardSharing(2, 1, True)),
        ([(0, b"a"), (0, b"a"), (2, b"a")], CardSharing(1, 0, True)),
    ],
)
def test_ranks_share_a_card_by_machine_and_address(cards, seat):
    ranks = one_of(3, 2, gather=lambda own: [*cards[:2], own], machine=cards[2][0])
    assert sharing_of(Card(0, "", (9, 0), 13000, cards[2][1]), ranks) == seat


@pytest.mark.parametrize(("device", "index"), [("auto", 1), ("cuda", 1), ("cuda:2", 2)])
def test_a_rank_takes_the_card_of_its_local_rank(monkeypatch, device, index):
    class FourCards:
        def __getattr__(self, name):
            def call(answer, *given):
                if name == "cuDeviceGetCount":
                    answer._obj.value = 4
                return 0

            return call

    monkeypatch.setattr(driver, "_library", FourCards)
    monkeypatch.setattr(devices, "_open_cuda", lambda card, *_: mock.Mock(card=card))
    ranks = one_of(1, local_rank=5)
    assert open_backend(device, Options(), ranks).card.index == index


@pytest.mark.parametrize(
    ("cores", "sharing", "quota", "threads"),
    [(16, 4, None, 4), (4, 1, None, 4), (16, 4, 8, 2), (2, 4, None, 1)],
)
def test_ranks_divide_the_cores_unless_each_has_its_own(
    monkeypatch, cores, sharing, quota, threads
):
    for name in ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "OMP_NUM_THREADS"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(host, "_cores", lambda: cores)
    monkeypatch.setattr(cgroups, "cores", lambda: quota)
    assert host.threads(one_of(4, local_count=4, on_these_cores=sharing)) == threads
