"""Prints a checkpoint's metrics over exactly the rows of a split.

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
        raise mininet.InputError("--layer says what --samples are of. Add those, or remove it.")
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
    parser.add_argument("checkpoint", metavar="CKPT", help="an .h5 file, or a run's folder")
    splits = "train, validation or test (the default)"
    parser.add_argument("--split", default=_Default("test"), help=splits)
    add = parser.add_argument
    either = parser.add_mutually_exclusive_group().add_argument
    either("--likelihood", action="store_true", help="also log Z and a machine's log-likelihood")
    either("--samples", metavar="FILE", help="instead, compare a machine's samples with the data")
    add("--layer", metavar="NAME", help="the input that they are of (default: the first)")
    _cli.add_machine_flag(parser)
    add("--method", metavar="auto|exact|trajectory|ais", help="default: the first that suits")
    add("--ais-runs", type=int, metavar="N", help="default: 100, or 20 along a trajectory")
    add("--ais-steps", type=int, metavar="N", help="sweeps in a run (default: 20000, or 1000)")
    add("--reverse", action="store_true", default=None, help="also anneal back from the rows")
    return _cli.run(parser, _evaluate, arguments)


if __name__ == "__main__":
    sys.exit(main())
