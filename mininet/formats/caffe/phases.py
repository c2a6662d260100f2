"""Merges Caffe's training net and test nets into one model, whose data has splits."""

import copy
from collections import Counter
from typing import Any

from mininet.errors import InputError, log
from mininet.formats.blocks import Block
from mininet.formats.caffe.source import Net
from mininet.formats.draft import Draft
from mininet.schema import is_loss, is_metric, kind_of, pb
from mininet.schema.caffe_pb2 import MESSAGES
from mininet.schema.graph import parameter_fields

_TRAINING_ONLY = ("dropout", "scale_gradient")


def state(net: Block, phase: str, from_solver: Block | None = None) -> Any:
    found = MESSAGES["NetState"](phase=phase)
    for block in filter(None, [net.state, from_solver]):
        found.MergeFrom(block.message)
        block.skip()
    return found


def merged(train: Net, tests: list[Net]) -> Draft:
    draft, distinct = train.draft, []
    for test in tests:
        _add_layers(draft, test.draft)
        sources = [(x.train, draft.data.get(name)) for name, x in test.draft.data.items()]
        if len(tests) == 1 or any(x and not (own and own.train == x) for x, own in sources):
            distinct.append(test.draft)
        elif test.draft.data:
            place = test.draft.places[next(iter(test.draft.data))]
            log.warning(f"{place}: to test on the training rows, run evaluate --split train.")
    if len(distinct) > 2:
        place = distinct[2].places[next(iter(distinct[2].data))]
        raise InputError(f"{place}: this is a third set of test data. Keep two at most.")
    for split, test_draft in zip(("test", "validation"), reversed(distinct), strict=False):
        _add_data(draft, test_draft, split)
    _fold_labels(draft)
    _fold_activations(draft, train.in_place)
    draft.model.solver.MergeFrom(train.solver)
    if train.frozen:
        draft.model.stage.add(freeze=train.frozen)
    return draft


def _add_layers(draft: Draft, test: Draft) -> None:
    for name, layer in test.layers.items():
        if name not in draft.places:
            draft.places[name], draft.layers[name] = test.places[name], layer
            if is_loss(layer):
                layer.loss_weight = 0
        elif name not in draft.layers or _in_test(draft, name) != _in_test(test, name):
            problem = f'layer "{name}" differs from the one for training at {draft.places[name]}.'
            remedy = "One net serves both, so make them alike."
            raise InputError(f"{test.places[name]}: {problem} {remedy}")


def _in_test(draft: Draft, name: str) -> pb.Layer:
    """Copy a layer without its training-only settings, bypassing any dropout before it."""
    layer = copy.deepcopy(draft.layers[name])
    for index, source in enumerate(layer.input):
        while (before := draft.layers.get(source)) and kind_of(before) in _TRAINING_ONLY:
            source = layer.input[index] = before.input[0]
    for field in parameter_fields(layer):
        getattr(layer, kind_of(layer)).ClearField(field)
    for kind, field in [("batch_norm", "average_rate"), ("dropout", "rate")]:
        if layer.HasField(kind):
            getattr(layer, kind).ClearField(field)
    layer.ClearField("loss_weight")
    return layer


def _add_data(draft: Draft, test: Draft, split: str) -> None:
    for name, data in test.data.items():
        place, source = test.places[name], data.train
        data.ClearField("train")
        draft.places.setdefault(name, place)
        own = draft.data.setdefault(name, data)
        for field in ("scale", "mean", "mean_file", "crop", "shape", "colours"):
            # Only ImageData states its colours, so other layers' rows may be in any.
            stated = field != "colours" or (own.HasField(field) and data.HasField(field))
            if stated and getattr(own, field) != getattr(data, field):
                setting = "is_color" if field == "colours" else field
                problem = f'the {setting} of "{name}" differs from that at {draft.places[name]}.'
                remedy = "Training and testing share it; make them alike."
                raise InputError(f"{place}: {problem} {remedy}")
        if data.HasField("colours"):
            own.colours = data.colours
        if data.mirror and data is not own:
            log.warning(f"{place}: mirror acts only in training, so that tests repeat.")
        if source:
            setattr(own, split, source)


def _fold_labels(draft: Draft) -> None:
    """Set `classes` on data that only one_hot layers read, so that its labels are checked."""
    for name, data in draft.data.items():
        readers = [layer for layer in draft.layers.values() if name in layer.input]
        if len({str(layer.one_hot) for layer in readers}) != 1:
            continue
        one_hot = readers[0].one_hot
        if one_hot.classes > 1 and not one_hot.HasField("ignore") and set(data.shape) <= {1}:
            data.classes = one_hot.classes
            data.ClearField("shape")
            _replace(draft, {layer.name: name for layer in readers})


def _fold_activations(draft: Draft, in_place: set[str]) -> None:
    """Merge in-place activations into the layer before, so its value is its top's final one."""
    readers = Counter(name for layer in draft.layers.values() for name in layer.input)
    folded = {}
    for name, layer in draft.layers.items():
        source = draft.layers.get(layer.input[0])
        if name not in in_place or kind_of(layer) != "identity" or not source:
            continue
        free = not (source.activation or is_loss(source) or is_metric(source))
        if free and kind_of(source) != "identity" and readers[source.name] == 1:
            source.activation, folded[name] = layer.activation, source.name
            if layer.HasField("leak"):
                source.leak = layer.leak
    _replace(draft, folded)
    for layer in draft.layers.values():
        source = draft.layers.get(layer.input[0], layer)
        if kind_of(layer) == "binary_cross_entropy_loss" and source.activation == layer.SIGMOID:
            layer.binary_cross_entropy_loss.probabilities = False  # Caffe's has two sigmoids too


def _replace(draft: Draft, by: dict[str, str]) -> None:
    draft.layers = {name: layer for name, layer in draft.layers.items() if name not in by}
    for layer in draft.layers.values():
        layer.input[:] = [by.get(name, name) for name in layer.input]
