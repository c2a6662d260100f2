"""Trains a model, and writes its checkpoints and metrics to the run's folder.

--data replaces the train split unless it names another. A stage that names its own file keeps it.

With --json, the result has device, backend, ranks, steps, finished, seconds_per_step,
seconds_per_step_by_stage, the test metrics, checkpoint, and memory (budget, minimum, planned, cache
and driver, in bytes). Step times leave out validation, checkpoints and each stage's first two
steps. backend is the name of the back end, which is cuda, opencl, native or numpy.

mininet train models/dbm.pbtxt --batch-size 200 --gpu-memory 512M
mpiexec -n 4 mininet train models/dbm.pbtxt
"""

import argparse
import shlex
import sys
from collections.abc import Sequence
from dataclasses import asdict
from functools import partial
from typing import Any

from mininet import _cli
from mininet.backends.ranks.launcher import launched
from mininet.errors import shown
from mininet.signals import Interrupted


def _train(arguments: Sequence[str], flags: argparse.Namespace) -> dict[str, Any]:
    model = _cli.model_from(flags)
    shared = {"device": flags.device, "weights": flags.weights, "quiet": flags.quiet}
    shared |= {"skip_layers": flags.skip_layer, "data_parallel": flags.data_parallel}
    if flags.dry_run:
        return asdict(model.plan(**shared))
    try:
        result = model.fit(flags.out, resume=flags.resume, stop_after=flags.stop_after, **shared)
    except Interrupted as stop:
        if stop.kept:
            again = [*arguments] if flags.resume else [*arguments, "--resume"]
            line = shlex.join([shown(sys.executable), "-m", "mininet.train", *again])
            joined = flags.data_parallel and launched()
            stop.add_note(f"To go on{', under the launcher' if joined else ''}: {line}")
        raise
    return asdict(result)


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _cli.parser_for("train", __doc__)
    _cli.add_model_files(parser)
    add = parser.add_argument
    add("--out", metavar="DIR", help="the run's folder (default: runs/<name>)")
    add(
        "--steps",
        type=int,
        metavar="N",
        help="the number of steps in every stage; 0 writes only the initial checkpoint",
    )
    add(
        "--stop-after",
        type=int,
        metavar="N",
        help="write a checkpoint and exit with status 0 after N steps in total, without changing "
        "any schedule",
    )
    why = (
        "load the initial weights, by layer name, from a checkpoint or from a .safetensors, "
        ".npz, .onnx or .caffemodel file"
    )
    add("--weights", metavar="FILE", help=why)
    _cli.add_skip_flag(parser)
    add(
        "--resume",
        action="store_true",
        help="continue from the run's last checkpoint, or start afresh if there is none",
    )
    add(
        "--dry-run",
        action="store_true",
        help="check the model and its data, but not the run's folder, and print the shapes and the "
        "memory plan; this needs no GPU, even with --device cuda",
    )
    why = "under mpiexec or srun, train separately from the other processes"
    add("--alone", dest="data_parallel", action="store_false", help=why)
    arguments = sys.argv[1:] if arguments is None else arguments
    return _cli.run(parser, partial(_train, arguments), arguments)


if __name__ == "__main__":
    sys.exit(main())
