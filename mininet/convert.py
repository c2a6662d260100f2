"""Converts ONNX, Caffe, deepnet and Mocha files to mininet's, or exports to ONNX.

The suffix of --out chooses the result:
  .pbtxt  a model file; any weights go to NAME-weights.h5 beside it
  .h5     from a model, a checkpoint at step 0, for predict, evaluate and --weights; from a
          checkpoint, a copy without the state of training
  .onnx   the forward pass
Data files are opened only if a shape must come from them. A deepnet checkpoint counts as a model
with its weights. If it uses `normalize`, also give its train file, which leads to the statistics.

You can repeat a conversion. A checkpoint that convert made from a model's files is then kept as
NAME.h5.1, if it differs. NAME.pbtxt is replaced only if the checksum in its last line shows that
convert wrote it and that nobody has edited it. NAME-weights.h5 is replaced only together with the
NAME.pbtxt that names it.

With --json, the result has out and any weights, and for ONNX also bytes, opset, inputs and outputs.

mininet convert resnet18.onnx --out resnet18.pbtxt
mininet convert solver.prototxt --out lenet.pbtxt
mininet convert deploy.prototxt lenet.caffemodel --out lenet.h5
mininet convert runs/dbm --out dbm.onnx --layer machine
"""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import mininet
from mininet import _cli
from mininet.errors import InputError


def _convert(flags: argparse.Namespace) -> dict[str, Any]:
    from mininet.formats.recognise import CHECKPOINT, DEEPNET, ONNX, WEIGHTS, kind_of_file

    kinds = {name: kind_of_file(Path(name)) for name in flags.model}
    if list(kinds.values()) == [CHECKPOINT] and not flags.weights:
        if flags.skip_layer:
            raise InputError("a checkpoint alone is converted whole. Remove --skip-layer.")
        if flags.data or flags.remap:
            raise InputError("a checkpoint is converted without data. Remove --data and --remap.")
        saved = mininet.Checkpoint(flags.model[0])
        _cli.apply_flags(saved, flags)
        found = saved.export(flags.out, flags.layer)
        if flags.out.endswith(".onnx"):  # the other formats keep the paths
            _cli.warn_of_unread_splits(saved, flags)
    else:
        weights = [name for name, kind in kinds.items() if kind in WEIGHTS]
        weights += [name for name, kind in kinds.items() if kind == DEEPNET][1:]
        weights += [name for name, kind in list(kinds.items())[1:] if kind == ONNX]
        flags.model = [name for name in flags.model if name not in weights]
        weights += [flags.weights] if flags.weights else []
        if len(weights) > 1 or not flags.model:
            example = "as in: mininet convert deploy.prototxt net.caffemodel --out net.h5"
            raise InputError(f"give a model, and one file of weights at most, {example}")
        model = _cli.model_from(flags)
        given = weights[0] if weights else None
        options = {"weights": given, "skip_layers": flags.skip_layer, "quiet": flags.quiet}
        found = model.export(flags.out, flags.layer, **options)
    if not flags.quiet:
        ends = [f" Its {x}: {', '.join(found[x])}." for x in ("inputs", "outputs") if x in found]
        beside = f", with its weights in {found['weights']}" if "weights" in found else ""
        print(f"Wrote {flags.out}{beside}.{''.join(ends)}", file=sys.stderr)
    return found


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _cli.parser_for("convert", __doc__, device=False)
    _cli.add_model_files(parser, "a model's files and any weights, or a checkpoint")
    add = parser.add_argument
    add("--out", required=True, metavar="FILE", help="a .pbtxt, .h5 or .onnx file")
    add("--weights", metavar="FILE", help="a file of weights; you can also list it after the model")
    _cli.add_skip_flag(parser)
    add(
        "--layer",
        action="append",
        default=[],
        metavar="NAME",
        help="a layer to make an output of the .onnx file; may be repeated",
    )
    return _cli.run(parser, _convert, arguments)


if __name__ == "__main__":
    sys.exit(main())
