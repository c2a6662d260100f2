"""Joining the other ranks that a launcher has started. A single process never imports MPI."""

import time
from collections.abc import Iterator
from contextlib import closing, contextmanager

from mininet.backends.ranks.base import ALONE, Ranks
from mininet.backends.ranks.launcher import APART, Launched, launched
from mininet.errors import InputError, cause_of, install_advice

_SECONDS_TO_REPORT = 2

_joined: list[Ranks] = []


class NotJoined(InputError):
    """MPI could not start. Ranks cannot communicate, so the first on each machine reports it."""


@contextmanager
def together(wanted: bool) -> Iterator[Ranks]:
    """Join the other ranks. None leaves the block until all are done; an error ends them all."""
    if not wanted or not (job := launched()):
        yield ALONE
    elif _joined:
        yield _joined[0]
    else:
        with closing(_join(job)) as ranks, ranks.failing_together():
            _joined.append(ranks)
            try:
                yield ranks
            finally:
                _joined.clear()
            ranks.gather(None)


def _join(job: Launched) -> Ranks:
    try:
        from mininet.backends.ranks import mpi
    except (ImportError, RuntimeError) as error:  # RuntimeError means no MPI library was found
        remedy = install_advice("mpi")
        if getattr(error, "name", None) != "mpi4py":
            remedy = "Load your cluster's MPI module, or run: pip install mpich"
        problem = f"mpi4py did not load ({cause_of(error)}). {APART} {remedy}"
    else:
        if not (problem := mpi.unfit_for(job)):
            return mpi.MpiRanks()
    if job.local_rank:
        time.sleep(_SECONDS_TO_REPORT)  # a launcher may end every rank once one has exited
    raise NotJoined(f"{job}, but {problem}")
