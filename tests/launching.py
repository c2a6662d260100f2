"""Starts ranks with the mpiexec that the dev extra installs."""

import os
import pickle
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

TRAIN = [sys.executable, "-m", "mininet.train"]
MPIEXEC = os.environ.get("MPIEXEC") or shutil.which(
    "mpiexec", path=os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
)
needs_mpi = pytest.mark.skipif(
    sys.platform != "linux" or not MPIEXEC, reason="needs Linux, and the dev extra's mpiexec"
)
_PATIENCE = 280  # seconds; only a job that hangs takes so long
# NCCL takes two ranks on one card if they seem to be on two machines. They talk over loopback.
NCCL_ON_ONE_CARD = """
import os
from mininet.backends.cuda import devices
os.environ.update(NCCL_HOSTID=f"host{rank}", NCCL_SOCKET_IFNAME="lo", NCCL_IB_DISABLE="1")
devices.sharing_of = lambda card, ranks: devices.CardSharing(sharers=2)
"""


def on_each(*lines):
    """mpiexec's arguments for one rank a line."""
    return [x for line in lines for x in (":", "-n", "1", *line)][1:]


@contextmanager
def started(arguments, **variables):
    line, pipe = [MPIEXEC, *map(str, arguments)], subprocess.PIPE
    streams = {"stdin": subprocess.DEVNULL, "stdout": pipe, "stderr": pipe}
    with subprocess.Popen(line, text=True, env=os.environ | variables, **streams) as process:
        try:
            yield process
        finally:
            process.kill()


def ended(process):
    out, err = process.communicate(timeout=_PATIENCE)
    return subprocess.CompletedProcess(process.args, process.returncode, out, err)


def launch(arguments, **variables):
    with started(arguments, **variables) as process:
        return ended(process)


def train(count, *flags):
    return launch(["-n", count, *TRAIN, *flags])


def script(count, code, **variables):
    """Runs it on every rank, with `rank` and the helpers' names defined."""
    start = "from helpers import *\nfrom mpi4py import MPI\nrank = MPI.COMM_WORLD.rank\n"
    Path("script.py").write_text(start + code)
    return launch(["-n", count, sys.executable, "script.py"], **variables)


def fit_each(count, jobs, before="", **variables):
    """Each job is the keywords of one `helpers.fit`. Returns rank 0's results, and the stderr."""
    Path("jobs").write_bytes(pickle.dumps(jobs))
    code = f"""{before}
import pickle
results = [fit(data_parallel=True, **job) for job in pickle.loads(Path("jobs").read_bytes())]
Path(f"results-{{rank}}").write_bytes(pickle.dumps(results))
"""
    done = script(count, code, **variables)
    assert done.returncode == 0, done.stderr + done.stdout
    first, *others = (pickle.loads(Path(f"results-{n}").read_bytes()) for n in range(count))
    assert all([x.metrics for x in own] == [x.metrics for x in first] for own in others)
    return first, done.stderr
