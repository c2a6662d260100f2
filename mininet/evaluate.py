"""Prints a checkpoint's metrics on one split, counting each row exactly once.

With --json, the result has split and metrics. --likelihood adds log_z, log_z_interval,
log_likelihood, lower_bound (whether log_likelihood is only a bound), effective_sample_size (null if
log Z is exact), reliable, method and machine. --reverse adds reverse_log_z and
reverse_log_likelihood.

--samples compares a Boltzmann machine's samples with its training rows. Beside each figure it shows
what held-out rows score: those of --split, or else of the test or the validation split. The file
must be in the form that `mininet sample` writes, so `scale` is not applied to binary states. With
--json, these figures are under samples and held_out:
  rows                    how many rows were used; fewer rows give noisier, worse figures
  mean_error              the root mean square difference between the column means
  mean_correlation        the correlation between the column means
  covariance_correlation  the correlation between the covariances of all pairs of columns at
                          different sites; for sequences, the connected pair frequencies
  projection_gaps         on each of the training rows' first three principal components, the
                          largest difference between the two cumulative distributions; this is
                          large if a cluster has the wrong fraction of the samples
  nearest_distance        the median Euclidean distance to the nearest training row; a value well
                          below that of the held-out rows means that the machine copies its data
  copies                  the fraction of the rows that equal a training row
Row weights count in the means, covariances and projections. Grey values are first sampled as binary
states, and real values are divided by their column's standard deviation. Up to 20,000 rows and 2^25
values of each set are used, and up to 3,000 columns for the pairs. The last two figures search all
the training rows, for up to 1,000 rows of each set.

mininet evaluate runs/dbm/last.h5 --split test
mininet evaluate runs/dbm/stage-machine.h5 --likelihood --reverse
mininet evaluate runs/rbm --samples samples.npy
"""

import argparse
import sys
from collections.abc import Iterator, Sequence
from typing import Any

import mininet
from mininet import _cli

_LIKELIHOOD_FLAGS = ("machine", "method", "ais_runs", "ais_steps", "reverse")


class _Default(str):
    """A flag's default, which can be told from the same word typed."""


def _evaluate(flags: argparse.Namespace) -> dict[str, Any]:
    checkpoint = mininet.Checkpoint(flags.checkpoint)
    for name, path, split in _cli.data_flags(flags, flags.split, checkpoint):
        checkpoint.set_data(name, path, split)
    _cli.apply_flags(checkpoint, flags)
    shared = {"device": flags.device, "quiet": flags.quiet}
    given = {x: getattr(flags, x) for x in _LIKELIHOOD_FLAGS if getattr(flags, x) is not None}
    if flags.layer is not None and flags.samples is None:
        raise mininet.InputError(
            "--layer has an effect only with --samples. Add that, or remove it."
        )
    unused = [x for x in given if x != "machine" or flags.samples is None]
    if unused and not flags.likelihood:
        flag = unused[0].replace("_", "-")
        raise mininet.InputError(f"--{flag} is for the likelihood. Add --likelihood, or remove it.")
    if flags.likelihood:
        result = checkpoint.likelihood(flags.split, **given, **shared)
    elif flags.samples is not None:
        held_out = None if isinstance(flags.split, _Default) else flags.split
        result = checkpoint.compare_samples(
            flags.samples, held_out, layer=flags.layer, **given, **shared
        )
    else:
        result = {"metrics": checkpoint.evaluate(flags.split, **shared)}
    _cli.warn_of_unread_splits(checkpoint, flags)
    if not flags.json:
        print("\n".join(_lines(result)))
    return {"split": flags.split} | result


def _lines(result: dict[str, Any]) -> Iterator[str]:
    if "samples" in result:
        from mininet.boltzmann.comparison import lines

        yield from ("".join(f"{cell:30}" for cell in line).rstrip() for line in lines(result))
        return
    yield from (f"{name} {value:.6g}" for name, value in result["metrics"].items())
    if "log_z" not in result:
        return
    (low, high), size = result["log_z_interval"], result["effective_sample_size"]
    how = result["method"].replace("ais", "AIS")
    how += "" if size is None else f": {low:.4f} to {high:.4f}, effective runs {size:.1f}"
    kind = "  (a lower bound)" if result["lower_bound"] else ""
    yield f"log_z {result['log_z']:.4f}  ({how})"
    yield f"log_likelihood {result['log_likelihood']:.4f}{kind}"
    yield from (f"{name} {x:.4f}" for name, x in result.items() if name.startswith("reverse"))


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _cli.parser_for("evaluate", __doc__)
    _cli.add_checkpoint(parser)
    splits = "the split to read: train, validation or test (the default)"
    parser.add_argument("--split", default=_Default("test"), help=splits)
    add = parser.add_argument
    either = parser.add_mutually_exclusive_group().add_argument
    either(
        "--likelihood",
        action="store_true",
        help="also estimate a Boltzmann machine's log Z and log-likelihood",
    )
    either(
        "--samples",
        metavar="FILE",
        help="compare the samples in this file with the data, instead of printing metrics",
    )
    add(
        "--layer",
        metavar="NAME",
        help="the data block that --samples are samples of (default: the machine's first input)",
    )
    _cli.add_machine_flag(parser)
    add(
        "--method",
        metavar="auto|exact|trajectory|ais",
        help="how to find log Z (default: auto, which takes the first of the others that applies)",
    )
    add(
        "--ais-runs",
        type=int,
        metavar="N",
        help="the number of annealing runs (default: 100, or 20 along a trajectory); AIS makes "
        "--batch-size of them at once",
    )
    add(
        "--ais-steps",
        type=int,
        metavar="N",
        help="the number of Gibbs sweeps in each run (default: 20000, or 1000 along a trajectory)",
    )
    add(
        "--reverse",
        action="store_true",
        default=None,
        help="also run reverse AIS, which starts from --ais-runs rows of the split",
    )
    return _cli.run(parser, _evaluate, arguments)


if __name__ == "__main__":
    sys.exit(main())
