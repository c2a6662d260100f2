"""Translates deepnet's models and operations to mininet models."""

from collections.abc import Mapping, Sequence
from contextlib import chdir, nullcontext
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, Self

from mininet.checkpoints.weights import Weights, check_coverage
from mininet.compiler import Array
from mininet.errors import Say, shown
from mininet.formats.blocks import Block
from mininet.formats.deepnet import checkpoints, data_sets, forward, machines
from mininet.formats.deepnet.graph import Graph, opened
from mininet.formats.translation import Paths, Translation
from mininet.layers.parameters import Parameter
from mininet.runtime import CheckedModel
from mininet.schema import pb, safe_name

# Fields that change only what deepnet displays, or nothing at all.
_HARMLESS = {
    *("shape", "receptive_field_width", "display_rows", "display_cols", "enable_display"),
    *("show_after", "verbose", "compute_prec50", "skip_last_piece"),
}
_HISTORY = ("train_stats", "validation_stats", "test_stats", "best_valid_stat")
_KINDS = {"FEED_FORWARD_NET": forward.build, "DBM": machines.build, "DBN": machines.build}


class _Origin:
    """What a translation does with deepnet's messages later on.

    Those cannot be pickled, so an unpickled model reads the files again once it needs them.
    """

    def __init__(self, model: Path, operations: Sequence[Path], paths: Paths) -> None:
        self._files, self._folder = (model, operations, paths), Path.cwd()
        self._translation: Translation | None = None

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_translation": None}

    def __deepcopy__(self, _: object) -> Self:
        return self  # nothing changes it

    def translation(self) -> Translation:
        if not self._translation:
            moved = self._folder != Path.cwd() and self._folder.is_dir()
            with chdir(self._folder) if moved else nullcontext():  # paths count from there
                self._translation = _translate(*self._files)
        return self._translation

    def weights(self, model: CheckedModel, wanted: Mapping[str, Parameter]) -> dict[str, Array]:
        sources = self.translation().weights
        return {slot: x for each in sources for slot, x in each(model, wanted).items()}

    def after_run(self, run: Path, say: Say) -> None:
        if write := self.translation().after_run:
            write(run, say)


def translate(model: Path, operations: Sequence[Path], paths: Paths) -> Translation:
    """Translate a model. `operations` are its train file and then its eval file, if given."""
    origin = _Origin(model, operations, paths)
    found = origin.translation()
    weights = [origin.weights] if found.weights else []
    return replace(found, weights=weights, after_run=found.after_run and origin.after_run)


def _translate(model: Path, operations: Sequence[Path], paths: Paths) -> Translation:
    root, ops = opened("Model", model), [opened("Operation", path) for path in operations]
    if root.model_type not in _KINDS:
        raise root.unsupported("model_type", f"Choose from {', '.join(_KINDS)}.")
    train = ops[0] if ops else None
    graph = Graph(root, train, paths)
    data_set = data_sets.of_operation(train, graph) if train else None
    with root.blaming():
        graph.draft.model.name = safe_name(root.name or model.stem)
        graph.draft.model.seed = root.seed % 2**64
        _schedule(graph, train)
        _KINDS[root.model_type](graph, data_set)
    for evaluation in ops[1:]:
        if not evaluation.stopcondition.all_processed:
            evaluation.remark("stopcondition", "metrics are always of a whole split.")
        evaluation.skip()  # deepnet too takes nothing else from it
    after_run = None
    if train:
        _evaluations(graph, train)
        folder = paths.place(data_sets.joined(train.checkpoint_prefix, train.checkpoint_directory))
        after_run = partial(checkpoints.write, graph, train, folder)
    weights = checkpoints.starting_weights(graph)

    root.skip(*_HISTORY, "train_stat_es", "test_stat_es")
    for file in filter(None, [root, *ops, data_set]):
        file.refuse_unread(_HARMLESS)
    translation = Translation(graph.draft.spec(shown(model)), weights, net_only=not train)
    translation.counts_rows = bool(graph.draft.model.rows.ByteSize())
    translation.files = [data_set.file_path] if data_set else []
    translation.after_run = after_run
    return translation


def weights_in(checkpoint: Path) -> Weights:
    """Return a checkpoint's weights, for any model with the layer names of its translation."""

    def load(model: CheckedModel, wanted: Mapping[str, Parameter]) -> dict[str, Array]:
        found = _Origin(checkpoint, [], Paths({})).weights(model, wanted)
        check_coverage(shown(checkpoint), wanted, found)
        return found

    return load


def _schedule(graph: Graph, train: Block | None) -> None:
    solver, places = graph.draft.model.solver, graph.draft.settings
    solver.steps = 0
    if not train:
        return
    with train.blaming():
        solver.batch_size, solver.shuffle = train.batchsize, train.randomize
        solver.steps = max(train.stopcondition.steps - train.current_step, 0)
        if train.stopcondition.all_processed:
            solver.epochs = 1
        if not (train.get_last_piece or train.randomize):
            solver.whole_batches = True
        if train.eval_after:
            solver.report_every = train.eval_after
        if train.checkpoint_after:
            graph.draft.model.checkpoint.every = train.checkpoint_after
    if train.optimizer == "LBFGS":
        raise train.unsupported("optimizer", "deepnet ran it as GRADIENT_DESCENT, so write that.")
    train.skip("train")
    places |= {("solver",): train.where(), ("solver", "batch_size"): train.where("batchsize")}


def _evaluations(graph: Graph, train: Block) -> None:
    model, data = graph.draft.model, graph.draft.data.values()
    for split, field in [("validation", "validate_every"), ("test", "test_every")]:
        if train.eval_after and all(getattr(each, split) for each in data):
            model.solver.MergeFrom(pb.Solver(**{field: train.eval_after}))
