"""Warnings about networks that run, but are unlikely to compute what their author meant.

- A softmax or a sigmoid before a layer that applies its own, or raw scores where probabilities are
  expected.
- A softmax over one unit, a `threshold` that no probability can cross, or class_weights of all 0.
- A loss or a metric whose inputs are swapped, or have their axes in different orders.
- Labels for each position without `axis`, which makes the whole row one choice.
- A randomly cropped or flipped image that meets another of its size, such as a mask, without
  `paired_with`.
- Rows such as [32, 32, 3] that reach a convolution, a pool or a crop without `channels_last`.
"""

from collections.abc import Iterator

from mininet.compiler import Shape
from mininet.data.rows import squeezed
from mininet.data.sources.channels import looks_channels_last
from mininet.data.transforms import stored_shape
from mininet.errors import log
from mininet.runtime import CheckedModel
from mininet.schema import LayerGraph, is_loss, is_metric, kind_of, owner, pb
from mininet.schema.graph import class_axis

_PASS_THROUGH = ("identity", "reshape", "dropout", "scale_gradient")
_WEIGHTED = ("dense", "conv", "conv1d")
_SCORES_FIRST = (
    *("softmax_loss", "multinomial_loss", "binary_cross_entropy_loss", "hinge_loss"),
    *("accuracy", "binary_accuracy", "mean_average_precision", "mean_iou"),
)


def warn_of_doubtful_layers(model: CheckedModel) -> None:
    graph = model.graph
    drawn = _drawn_windows(model)
    for name, layer in graph.layers.items():
        shapes = [model.shape_net.values[x].shape[1:] for x in layer.input]
        doubts = [
            *_one_class(model, layer),
            *_wrong_range(model, layer),
            *_whole_row(layer, shapes),
        ]
        for doubt in [
            *doubts,
            *_compared(model, layer, shapes),
            *_drawn_apart(model, layer, drawn),
        ]:
            log.warning(f'{model.spec.place(graph.field_paths[name])}: layer "{name}" {doubt}')
    for name in model.shapes:
        if order := _channel_order(model, graph.data[name]):
            log.warning(f'{model.spec.place(graph.field_paths[name])}: data "{name}" {order}')


def source_of(graph: LayerGraph, name: str) -> str:
    """Return the value that `name` comes from, through layers that leave its numbers alone."""
    while (x := graph.layers.get(name)) and kind_of(x) in _PASS_THROUGH and not x.activation:
        name = x.input[0]
    return name


def _one_class(model: CheckedModel, layer: pb.Layer) -> Iterator[str]:
    kind, own = kind_of(layer), model.shape_net.values[layer.name].shape[1:] or (1,)
    if kind == "softmax" and layer.softmax.HasField("axis"):
        classes = (0, *own)[layer.softmax.axis]
    else:
        classes = max(own) if kind == "softmax" else own[0]
    if classes == 1 and _is_softmax(layer):
        remedy = "Give it a unit for each class, or use a sigmoid."
        yield f"takes a softmax over one unit, which is always 1. {remedy}"


def _wrong_range(model: CheckedModel, layer: pb.Layer) -> Iterator[str]:
    """Warn of probabilities where scores are expected, and of the reverse."""
    kind = kind_of(layer)
    below = model.graph.layers.get(source_of(model.graph, layer.input[0]), pb.Layer())
    bounded = _is_softmax(below) or below.activation == pb.Layer.SIGMOID
    entropy = layer.binary_cross_entropy_loss
    is_entropy = kind == "binary_cross_entropy_loss"
    if bounded and (
        kind in ("softmax", "softmax_loss")
        or (is_entropy and not entropy.HasField("probabilities"))
    ):
        own_function = "sigmoid" if is_entropy else "softmax"
        other = "softmax" if _is_softmax(below) else "sigmoid"
        remedies = {"softmax": "Keep one", "softmax_loss": "Remove that, or use multinomial_loss"}
        problem = f'applies a {own_function} itself, but "{below.name}" has a {other} already.'
        yield f"{problem} {remedies.get(kind, 'Remove that, or set `probabilities: true` here')}."
    unbounded = kind_of(below) in _WEIGHTED and below.activation in (pb.Layer.NONE, pb.Layer.RELU)
    if unbounded and (kind == "multinomial_loss" or entropy.probabilities):
        remedy = "Remove `probabilities`." if is_entropy else "Use softmax_loss."
        yield f'takes probabilities, but "{below.name}" gives unbounded scores. {remedy}'
    if kind == "multinomial_loss" and below.activation == pb.Layer.SIGMOID:
        remedy = "Remove it, and use softmax_loss."
        yield f'takes probabilities that add up to 1, but "{below.name}" has a sigmoid. {remedy}'
    if kind == "binary_accuracy" and bounded and not 0 < layer.binary_accuracy.threshold < 1:
        yield f'has a threshold that all of "{below.name}" lies on one side of. Set it to 0.5.'


def _whole_row(layer: pb.Layer, shapes: list[Shape]) -> Iterator[str]:
    """Warn of labels with more than an axis of classes, which these layers take as one choice."""
    kind = kind_of(layer) * (class_axis(layer) is None)
    if kind in ("softmax_loss", "accuracy") and len(squeezed(shape := shapes[1])) > 1:
        how = "one softmax" if kind == "softmax_loss" else "one highest score"
        problem = f"takes {how} over the whole image or row of {list(shape)}"
        remedy = "Set its `axis` to that of the classes, or flatten both with `reshape`."
        yield f"{problem}, and not one at each position. {remedy}"


def _is_softmax(layer: pb.Layer) -> bool:
    plain = kind_of(layer) == "softmax" and not (layer.activation or layer.softmax.log)
    return plain or layer.activation == pb.Layer.SOFTMAX


def _compared(model: CheckedModel, layer: pb.Layer, shapes: list[Shape]) -> Iterator[str]:
    is_data = [source_of(model.graph, x) in model.graph.data for x in layer.input[:2]]
    if kind_of(layer) in _SCORES_FIRST and is_data == [True, False]:
        reader = model.graph.ancestors(layer.input[1:])
        if any(x.trained and x.layer in reader for x in model.shape_net.parameters):
            yield f'takes the scores first, but "{layer.input[0]}" is data. Swap its inputs.'
    weights = layer.softmax_loss.class_weights or layer.multinomial_loss.class_weights
    if weights and not any(weights):
        yield "has class_weights that are all 0, so it learns nothing. Raise some."
    if (
        kind_of(layer) == "custom_loss"
        or class_axis(layer) is not None
        or not (is_loss(layer) or is_metric(layer))
        or not shapes[1:]
    ):
        return
    first, second = map(squeezed, shapes[:2])
    if first != second and sorted(first) == sorted(second):
        problem = f"compares {list(shapes[0])} with {list(shapes[1])} value by value"
        remedy = "If one is [height, width, channels], set `channels_last: true` for its data."
        yield f"{problem}, though their axes are in another order. {remedy}"


def _drawn_windows(model: CheckedModel) -> dict[str, dict[str, set[Shape]]]:
    """Map each value's owner to the random crops and flips under it, with their images' sides."""
    graph, values = model.graph, model.shape_net.values
    drawn: dict[str, dict[str, set[Shape]]] = {}
    for name, shape in model.shapes.items():
        random = any(x.data[name].mirror for x in model.stages) or shape != values[name].shape[1:]
        data = graph.data[name]
        sides = {stored_shape(data, x)[-2:] for x in (shape, values[name].shape)}
        drawn[name] = {data.paired_with or name: sides} if random else {}
    for name, layer in graph.layers.items():
        drawn[name] = {k: v for x in layer.input for k, v in drawn[owner(x)].items()}
        if layer.crop.random or layer.crop.mirror:
            drawn[name] = {name: {values[x].shape[-2:] for x in (name, layer.input[0])}}
    return drawn


def _drawn_apart(
    model: CheckedModel, layer: pb.Layer, drawn: dict[str, dict[str, set[Shape]]]
) -> Iterator[str]:
    """Warn where two images meet, of which only one was moved by a random crop or flip."""
    values = model.shape_net.values
    images = [x for x in layer.input if len(values[x].shape) > 2 and min(values[x].shape[-2:]) > 1]
    for still in images[:2]:
        for moved in layer.input[:2] if is_loss(layer) else images[:2]:
            own = drawn[owner(still)]
            for site, sides in drawn[owner(moved)].items():
                data = model.graph.data.get(still, pb.Data())
                if site not in own and stored_shape(data, values[still].shape)[-2:] in sides:
                    problem = (
                        f'reads "{moved}" and "{still}", which are cropped or flipped separately'
                    )
                    cause = f'the random crops and flips of "{site}" do not move "{still}"'
                    remedy = "Set `paired_with` in one data block, or `concat` before a `crop`."
                    yield f"{problem}: {cause}. {remedy}"
                    return


def _channel_order(model: CheckedModel, data: pb.Data) -> str | None:
    shape, values = model.shapes[data.name], model.shape_net.values
    rows_are_last = len(shape) == 3 and shape[1] == 3 and shape[0] > 4 and not data.row_axis
    is_told = data.HasField("channels_last") or data.classes
    if is_told or not (looks_channels_last(shape) or rows_are_last):
        return None
    sliding = (x for x in model.graph.layers.values() if kind_of(x) in ("conv", "pool", "crop"))
    reading = (x.input[0] for x in sliding if values[x.input[0]].shape == values[data.name].shape)
    if not (data.crop or data.mirror or data.name in model.graph.data_read_by(reading)):
        return None
    problem = f"is {list(shape)}, so it is taken as images of {shape[0]} channels."
    remedy = (
        "If its rows are [height, width, channels], set `channels_last: true`, and if not, false."
    )
    if not looks_channels_last(shape):
        remedy += " For MATLAB's [height, width, channels, rows], also set `row_axis: -1`."
    return f"{problem} {remedy}"
