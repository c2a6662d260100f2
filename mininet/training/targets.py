"""Checks, before any step, that each data block holds values which suit the layers that read it.

A layer may read the block directly, or through `identity`, `reshape` or `dropout`. Every value of
every split is checked, after `mean` and `scale`. It is an error unless:

- the targets of binary_cross_entropy_loss, the labels of contrastive_loss and any probabilities
  lie from 0 to 1;
- the labels of softmax_loss and multinomial_loss, histograms and standard deviations are 0 or more;
- labels for each position, and the input of `embedding`, are class numbers or the `ignore`.

There is a warning unless:

- the labels of those two losses are at most 1, with a row's sum above 0 and at most 1;
- the labels of hinge_loss, binary_accuracy and mean_average_precision lie from -1 to 1;
- the input of one_hot is a class number or its `ignore`;
- data that is not centred lies within float32's range, and float32 rounds no column of it to nearly
  constant. This is not checked if the precision is FLOAT64.

boltzmann/checks.py checks that an rbm's input suits its type of unit.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

import numpy as np

from mininet.compiler import DOUBLE, Array
from mininet.data.feed import Feed, Input
from mininet.data.rows import squeezed
from mininet.data.table import Table
from mininet.data.transforms import deviation
from mininet.errors import log
from mininet.runtime import CheckedModel
from mininet.schema import Stage, kind_of, pb
from mininet.schema.data_blocks import categories, centring, is_standardised
from mininet.schema.graph import class_axis
from mininet.training.doubts import source_of

_SLACK = 1e-3  # 1/255 is usually written rounded
_ALIKE = 2.0**-15  # a range so small, beside the values, keeps only 8 bits in float32


class Rule(NamedTuple):
    is_wrong: Callable[[Array], Array]
    needs: str
    refuses: bool = True  # false where the layer still computes something that may be meant
    is_range: bool = True  # whether a table's least and greatest values settle it


def _outside(low: float, high: float) -> Callable[[Array], Array]:
    return lambda x: (x < low - _SLACK) | (x > high + _SLACK)


_SHARES = Rule(_outside(0, 1), "values from 0 to 1")
_AMOUNTS = Rule(_outside(0, np.inf), "values of 0 or more")
_SIGNS = Rule(_outside(-1, 1), "0 and 1, or -1 and 1", refuses=False)
_LABELS = [_AMOUNTS, Rule(_outside(0, 1), "one-hot rows or probabilities", refuses=False)]
# By the kind of layer and the position of the input.
_RULES = {
    ("binary_cross_entropy_loss", 1): [_SHARES],
    ("softmax_loss", 1): _LABELS,
    ("multinomial_loss", 0): [_SHARES],
    ("multinomial_loss", 1): _LABELS,
    ("hinge_loss", 1): [_SIGNS],
    ("contrastive_loss", 2): [_SHARES],
    ("gaussian_kl_loss", 1): [_AMOUNTS],
    ("wasserstein_loss", 0): [_AMOUNTS],
    ("wasserstein_loss", 1): [_AMOUNTS],
    ("sparsity_loss", 0): [_SHARES],
    ("binary_accuracy", 1): [_SIGNS],
    ("mean_average_precision", 1): [_SIGNS],
}


def check_values(model: CheckedModel, feeds: Iterable[tuple[Stage, Feed]]) -> None:
    """Refuse or warn of the first value in each table that a layer of its stage cannot mean."""
    graph, checked = model.graph, set[tuple[str, Table, str]]()
    for stage, feed in feeds:
        given = {x.settings.name: x for x in feed.inputs if not categories(x.settings)}
        used = graph.ancestors([*stage.objectives, *stage.metrics])
        for layer in (x for x in graph.layers.values() if x.name in used):
            for position, name in enumerate(layer.input):
                each = given.get(source_of(graph, name))
                if each and (key := (layer.name, each.table, str(each.settings))) not in checked:
                    checked.add(key)
                    _check_input(model, layer, position, each)
        for name, each in given.items():
            if (key := ("", each.table, name)) not in checked and (lost := _lost(model, each)):
                checked.add(key)
                log.warning(f"{model.spec.place(graph.field_paths[name])}: {lost}")


def _check_input(model: CheckedModel, layer: pb.Layer, position: int, given: Input) -> None:
    data, place = given.settings, (*model.graph.field_paths[layer.name], "input", position)
    for rule in _rules(model, layer, position):
        if not (found := _first_wrong(given, rule)):
            continue
        problem = f'{kind_of(layer)} layer "{layer.name}" needs {rule.needs}, but {found}.'
        remedy = f'Fix the values, or change `mean`, `scale` or `classes` for data "{data.name}".'
        if rule.refuses:
            raise model.spec.error(place, f"{problem} {remedy}")
        log.warning(f"{model.spec.place(place)}: {problem} {remedy}")
    if position and class_axis(layer) is None and (found := _first_wrong_sum(layer, given)):
        problem = f'layer "{layer.name}" has {found}. Fix the row, or remove it.'
        log.warning(f"{model.spec.place(place)}: {problem}")


def _first_wrong_sum(layer: pb.Layer, given: Input) -> str | None:
    """Describe the first row that has no label or mass, or that has several labels."""
    kind, data = kind_of(layer), given.settings
    labels = kind in ("softmax_loss", "multinomial_loss", "accuracy")
    may_be_empty = layer.softmax_loss.labelled_only or layer.accuracy.labelled_only
    if not (labels or kind == "wasserstein_loss") or centring(data) or data.binarise:
        return None
    for first, rows in given.table.pieces():
        sums = rows.sum(axis=1, dtype=float) * data.scale
        several = (sums > 1.02) & (labels and not data.row_sum and len(squeezed(given.shape)) < 2)
        for row in np.flatnonzero(several | ((sums == 0) & (not may_be_empty)))[:1]:
            place = f"{given.table.source.place(first + int(row))} (counting from 0)"
            if sums[row]:
                return f"labels that add up to {sums[row]:g}, and not to 1, for {place}"
            return f"no label for {place}: all is 0"
    return None


def _rules(model: CheckedModel, layer: pb.Layer, position: int) -> Iterator[Rule]:
    if position and (classes := _numbered_classes(model, layer)):
        yield _class_numbers(getattr(layer, kind_of(layer)), classes, slack=0.01)
        return
    yield from _RULES.get((kind_of(layer), position), [])
    if layer.binary_cross_entropy_loss.probabilities and not position:
        yield _SHARES
    if layer.HasField("one_hot") and (classes := layer.one_hot.classes) > 1:
        yield _class_numbers(layer.one_hot, classes)._replace(refuses=False)
    if count := layer.embedding.count:
        needs = f"whole numbers from 0 to {count - 1}"
        yield _class_numbers(pb.OneHot(), count)._replace(needs=needs)


def _numbered_classes(model: CheckedModel, layer: pb.Layer) -> int:
    """Return the number of classes if the layer reads a class number at each position, or 0."""
    if (axis := class_axis(layer)) is None:
        return 0
    scores, labels = (model.shape_net.values[name] for name in layer.input)
    return scores.shape[axis] * (labels.size < scores.size)


def _class_numbers(settings: Any, classes: int, slack: float = 0) -> Rule:
    ignored = settings.ignore if settings.HasField("ignore") else np.nan

    def is_no_class(x: Array) -> Array:
        whole = np.round(x)
        wrong: Array = ((whole < 0) | (whole >= classes)) & (whole != ignored)
        return wrong | (abs(x - whole) > slack)

    needs = f"whole numbers from 0 to {classes - 1}, or the one in its `ignore`"
    return Rule(is_no_class, needs, is_range=False)


def _first_wrong(given: Input, rule: Rule) -> str | None:
    """Describe the first cell that breaks the rule, once it is centred and scaled."""
    data, table, fields = given.settings, given.table, centring(given.settings)
    if data.binarise:
        return None
    for first, rows in table.pieces() if data.row_sum else ():
        sums = rows.sum(axis=1, dtype=float, keepdims=True)
        for row, _ in np.argwhere(rule.is_wrong(rows * data.row_sum / (sums + (sums == 0))))[:1]:
            return f"`row_sum` takes {table.source.place(first + int(row))} (from 0) outside that"
    if data.row_sum:
        return None
    if data.centre or data.standardise:
        return f'`{fields[0]}` moves "{data.name}" to both sides of 0' if rule.refuses else None
    if data.mean_file or is_standardised(data) or len(data.mean) > 1:
        return None

    def is_wrong(x: Array) -> Array:
        # In the layers' own type, where a scale such as 0.1 gives whole numbers exactly.
        return rule.is_wrong(((x - np.float64(sum(data.mean))) * data.scale).astype(np.float32))

    ends = np.array([table.summary.least, table.summary.greatest])
    if rule.is_range and not is_wrong(ends).any():
        return None  # so a sound table is not read again
    found = table.first_cell(is_wrong)
    return found and found + " before `mean` and `scale`" * bool(fields or data.scale != 1)


def _lost(model: CheckedModel, given: Input) -> str | None:
    """Describe values that the model's precision cannot hold, or cannot tell apart."""
    data, stored, limits = given.settings, given.table.summary, np.finfo(np.float32)
    size, span = max(-stored.least, stored.greatest), stored.greatest - stored.least
    if data.centre_in_float64 or model.dtype == np.float64:
        return None
    remedy = f'Set `standardise: true` for data "{data.name}", or `precision: FLOAT64`.'
    values = f"the values of {given.table.label}"
    if size > float(limits.max):
        return f"{values} reach {size:g}, which is infinite in float32. {remedy}"
    if given.table.dtype == np.float32 or not (size > 2**24 or 0 < span < size * _ALIKE):
        return None
    mean, spread = given.table.mean, deviation(given.table, DOUBLE, constant=0)
    for column in np.flatnonzero((spread > 0) & (spread < abs(mean) * _ALIKE / 4))[:1]:
        problem = (
            f"{values}, column {column}, are {mean[column]:.12g} give or take {spread[column]:g}"
        )
        return f"{problem}, so float32 can hardly tell them apart. {remedy}"
    return None
