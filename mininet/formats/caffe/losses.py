"""Translates Caffe's losses and accuracy, named after their tops as Caffe reports them."""

from collections.abc import Callable
from typing import Any

from mininet.formats.blocks import Block
from mininet.formats.caffe.source import Source
from mininet.schema import kind_of, pb

_SETS_SIDES = ("conv", "pool", "dense", "reshape")


def _emit(it: Source, inputs: list[str], factor: float = 1, **kind: Any) -> str:
    it.is_loss, weight = True, (it.block.loss_weight or [1])[0] * factor
    name = "".join(it.block.top[:1])
    return it.emit(inputs, name, loss_weight=None if weight == 1 else weight, **kind)


def _with_classes(it: Source, ignoring: Block | None = None) -> list[str]:
    """Return the scores and the one-hot labels."""
    scores, labels = it.takes(2)
    if not (classes := it.net.channels.get(scores)):
        problem = f'the net does not say how many classes "{it.block.bottom[0]}" has.'
        raise it.block.refusal("bottom", f"{problem} Make it with InnerProduct or Convolution.")
    ignore = ignoring.ignore_label if ignoring and ignoring.has("ignore_label") else None
    return [scores, it.part("labels", [labels], one_hot=pb.OneHot(classes=classes, ignore=ignore))]


def _normalisation(it: Source, default: str) -> tuple[str, float]:
    """Return the normalisation mode, and for NONE the factor that undoes our mean over rows."""
    given = it.block.loss_param
    mode = ("VALID" if given.normalize else "BATCH_SIZE") if given.has("normalize") else default
    mode = given.normalization if given.has("normalization") else mode
    if mode == "NONE":
        given.remark("normalization", "the loss is trained as a sum, but reported as a mean a row.")
    return mode, it.net.solver.batch_size if mode == "NONE" else 1


def _by_pixel(it: Source, ignoring: Block) -> dict[str, Any]:
    """Return the settings for a label at each pixel, if the scores come from a convolution."""
    value, labels = it.takes(2)
    while (layer := it.net.draft.layers.get(value)) and kind_of(layer) not in _SETS_SIDES:
        value = layer.input[0]
    if not (layer and layer.HasField("conv")) or labels in it.net.single_labels:
        return {}
    return {"axis": 1, "ignore": ignoring.ignore_label if ignoring.has("ignore_label") else None}


def _softmax(it: Source) -> str:
    given, (mode, factor) = it.block.loss_param, _normalisation(it, "VALID")
    if settings := _by_pixel(it, given):
        settings["reduction"] = {"VALID": None, "FULL": "MEAN_OF_ALL"}.get(mode, "SUM")
        return _emit(it, it.bottoms, factor, softmax_loss=pb.SoftmaxLoss(**settings))
    only = (mode == "VALID" and given.has("ignore_label")) or None
    loss = pb.SoftmaxLoss(labelled_only=only)
    return _emit(it, _with_classes(it, given), factor, softmax_loss=loss)


def _sigmoid(it: Source) -> str:
    mode, factor = _normalisation(it, "BATCH_SIZE")
    loss = pb.BinaryCrossEntropyLoss(mean=mode in ("VALID", "FULL") or None)
    return _emit(it, it.takes(2), factor, binary_cross_entropy_loss=loss)


def _hinge(it: Source) -> str:
    squared = it.block.hinge_loss_param.norm == "L2"
    return _emit(it, _with_classes(it), hinge_loss=pb.HingeLoss(squared=squared or None))


def _contrastive(it: Source) -> str:
    given = it.block.contrastive_loss_param
    loss = pb.ContrastiveLoss(margin=given.margin, margin_of_square=given.legacy_version or None)
    *pair, labels = it.takes(3)
    unlike = it.part("unlike", [labels], one_hot=pb.OneHot(classes=1))  # any label but 0 is alike
    alike = it.part("alike", [unlike], power=pb.Power(scale=-1, shift=1))
    return _emit(it, [*pair, alike], contrastive_loss=loss)


def _accuracy(it: Source) -> str:
    given = it.block.accuracy_param
    if settings := _by_pixel(it, given):
        accuracy = pb.Accuracy(top_k=given.top_k, **settings)
        return it.emit(it.bottoms, "".join(it.block.top[:1]), accuracy=accuracy)
    accuracy = pb.Accuracy(top_k=given.top_k, labelled_only=given.has("ignore_label") or None)
    return it.emit(_with_classes(it, given), "".join(it.block.top[:1]), accuracy=accuracy)


LAYERS: dict[str, Callable[[Source], str | list[str]]] = {
    "SoftmaxWithLoss": _softmax,
    "MultinomialLogisticLoss": lambda it: _emit(it, _with_classes(it), multinomial_loss={}),
    "SigmoidCrossEntropyLoss": _sigmoid,
    "EuclideanLoss": lambda it: _emit(it, it.takes(2), squared_loss={}),
    "HingeLoss": _hinge,
    "ContrastiveLoss": _contrastive,
    "Accuracy": _accuracy,
}
