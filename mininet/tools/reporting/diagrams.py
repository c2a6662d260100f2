"""The layer graph, the memory plan, the confusion matrix and scatter plots."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from mininet.compiler import Array
from mininet.schema import owner
from mininet.schema.sizes import format_size
from mininet.tools.reporting.markup import Markup, figure, joined, table, tag

_BOX_WIDTH, _BOX_HEIGHT, _COLUMN, _ROW = 170, 38, 200, 62
_LONGEST_LABEL = 22
_SIDE, _MOST_DOTS = 300, 500  # of a scatter plot
_MOST_CLASSES = 30  # a larger confusion matrix would be too fine to read


def layer_graph(layers: Sequence[Mapping[str, Any]]) -> Markup:
    """Draw the layers from the top down, with each data block just above its first reader."""
    inputs = {x["name"]: [owner(name) for name in x["inputs"]] for x in layers}
    depth: dict[str, int] = {}
    for name, read in inputs.items():
        depth[name] = max((depth[x] + 1 for x in read), default=0)
    for name in (name for name, read in inputs.items() if not read):
        depth[name] = min((depth[x] - 1 for x, read in inputs.items() if name in read), default=0)
    taken: Counter[int] = Counter()
    places = {}
    for name in sorted(inputs, key=lambda name: not inputs[name]):
        places[name] = (40 + taken[depth[name]] * _COLUMN, 4 + depth[name] * _ROW)
        taken[depth[name]] += 1

    edges = (_edge(places[x], places[name]) for name, read in inputs.items() for x in read)
    parts = [tag("path", d=edge, class_="edge") for edge in edges]
    for layer in layers:
        (x, y), count = places[layer["name"]], layer["parameters"]
        about = f"{layer['kind']} {layer['shape']}"
        whole = f"{layer['name']}: {about}, {count:,} parameters"
        box = tag("rect", x=x, y=y, width=_BOX_WIDTH, height=_BOX_HEIGHT, rx=5)
        lines = [
            tag("text", _cut(text), x=x + _BOX_WIDTH / 2, y=y + down, class_=f"middle {style}")
            for text, down, style in [(layer["name"], 16, "name"), (about, 31, "")]
        ]
        kind = "layer" if layer["inputs"] else "data"
        parts.append(tag("g", tag("title", whole), box, lines, class_=kind))
    size = {"width": 40 + max(taken.values()) * _COLUMN, "height": (max(taken) + 1) * _ROW - 16}
    rows = ([x["name"], x["kind"], x["shape"], f"{x['parameters']:,}"] for x in layers)
    listing = table(["layer", "kind", "shape", "parameters"], rows)
    drawing = tag("svg", parts, role="img", aria_label="the layer graph", **size)
    return tag("div", drawing, listing, class_="side scroll")


def _edge(start: tuple[int, int], end: tuple[int, int]) -> str:
    (x, y), (to_x, to_y) = start, end
    if to_y - y > _ROW:  # curve around the boxes in between
        y, to_y, bulge = y + _BOX_HEIGHT // 2, to_y + _BOX_HEIGHT // 2, min(x, to_x) - 38
        return f"M{x} {y}C{bulge} {y} {bulge} {to_y} {to_x} {to_y}"
    middle = _BOX_WIDTH // 2
    return f"M{x + middle} {y + _BOX_HEIGHT}L{to_x + middle} {to_y}"


def _cut(text: str) -> str:
    return text if len(text) <= _LONGEST_LABEL else text[: _LONGEST_LABEL - 1] + "\u2026"


def memory_plan(plan: Mapping[str, Any]) -> Markup:
    parts, memory = plan["parts"], plan["memory"]

    def bar(size: int) -> Markup:
        return tag("meter", value=size, max=memory["planned"])

    rows = [[name, format_size(size), bar(size)] for name, size in parts.items()]
    sizes = {name: format_size(size) for name, size in memory.items()}
    stays = "the rest streams" if plan["streams"] else "all of it stays"
    notes = f"{sizes['planned']} is planned, of a budget of {sizes['budget']}. "
    notes += f"The least that works is {sizes['minimum']}. The data is {sizes['data']}; {stays}."
    notes += f" The driver takes {sizes['driver']} more." * bool(memory["driver"])
    return joined([table(["part", "size", ""], rows), tag("p", notes)])


def confusion_matrix(pairs: Counter[tuple[int, int]], classes: int, names: Sequence[str]) -> Markup:
    """Draw the confusion matrix of `pairs`, which counts rows by true and predicted class."""

    def name(number: int) -> str:
        return names[number] if number < len(names) else str(number)

    if classes > _MOST_CLASSES:
        wrong = [(pair, count) for pair, count in pairs.most_common() if pair[0] != pair[1]]
        rows = ([name(true), name(guess), f"{n:,}"] for (true, guess), n in wrong[:_MOST_CLASSES])
        return table(["commonest mistakes: true", "predicted", "rows"], rows)
    heading = [tag("th", name(n)) for n in range(classes)]
    lines = [tag("tr", tag("th", "true \\ predicted"), heading)]
    for true in range(classes):
        counts = [pairs[true, guess] for guess in range(classes)]
        shades = (f"--share: {(count / (sum(counts) or 1)) ** 0.5:.2f}" for count in counts)
        cells = [tag("td", n or "", style=shade) for n, shade in zip(counts, shades, strict=True)]
        lines.append(tag("tr", tag("th", name(true)), cells))
    return tag("div", tag("table", lines, class_="matrix"), class_="scroll")


def class_scores(pairs: Counter[tuple[int, int]], names: Sequence[str]) -> Markup:
    """List each class's precision and recall. Of many classes, list those with the least recall."""
    rows, guesses = Counter[int](), Counter[int]()
    for (true, guess), count in pairs.items():
        rows[true] += count
        guesses[guess] += count
    classes = sorted(rows.keys() | guesses.keys())
    if many := len(classes) > _MOST_CLASSES:
        classes = sorted(rows, key=lambda n: pairs[n, n] / rows[n])[:_MOST_CLASSES]

    def line(n: int) -> list[str]:
        shares = (f"{pairs[n, n] / x[n]:.1%}" if x[n] else "none" for x in (guesses, rows))
        return [names[n] if n < len(names) else str(n), *shares, f"{rows[n]:,}"]

    return table(
        ["least recalled class" if many else "class", "precision", "recall", "rows"],
        list(map(line, classes)),
    )


def against_truth(true: Array, predicted: Array, caption: str) -> Markup:
    """Plot predicted values upwards against true ones, with the diagonal where they agree."""
    points = np.nan_to_num(np.stack([true, predicted], axis=1)[: 4 * _MOST_DOTS])
    low, high, margin = points.min(), points.max(), 70
    spots = (points - low) / ((high - low) or 1) * _SIDE * [1, -1] + [margin, _SIDE + 10]
    dots = tag("g", [tag("circle", cx=x, cy=y, r=1.6) for x, y in spots.tolist()], class_="cloud")
    right, bottom, least, most = margin + _SIDE, _SIDE + 10, f"{low:,.6g}", f"{high:,.6g}"
    texts = [
        *((least, margin - 6, bottom, "end"), (most, margin - 6, 18, "end")),
        *((least, margin, bottom + 16, ""), (most, right, bottom + 16, "end")),
        *(
            ("predicted", margin - 6, bottom // 2, "end"),
            ("true", right - _SIDE // 2, bottom + 16, "middle"),
        ),
    ]
    parts = [tag("text", text, x=x, y=y, class_=style) for text, x, y, style in texts]
    parts += [
        tag("path", d=f"M{margin} 10V{bottom}H{right}M{margin} {bottom}L{right} 10", class_="edge")
    ]
    size = {"width": right + 10, "height": bottom + 24}
    return figure(
        tag("svg", parts, tag("g", dots, class_="train"), role="img", aria_label=caption, **size),
        caption,
    )


def scatter(sets: Mapping[str, Array], caption: str) -> Markup:
    """Draw the first two columns of some rows of each set, in the colour of its name."""
    sets = {name: x[:_MOST_DOTS, [0, min(1, x.shape[1] - 1)]] for name, x in sets.items()}
    every, parts = np.vstack(list(sets.values())), []
    for place, (name, x) in enumerate(sets.items()):
        spots = (x - every.min(axis=0)) / (np.ptp(every, axis=0) + 1e-30) * (_SIDE - 24) + 20
        dots = tag("g", [tag("circle", cx=a, cy=b, r=2) for a, b in spots.tolist()], class_="cloud")
        parts.append(tag("g", dots, tag("text", name, x=4 + place * 60, y=12), class_=name))
    box = f"0 0 {_SIDE} {_SIDE}"
    drawing = tag("svg", parts, viewBox=box, width=_SIDE, role="img", aria_label=caption)
    return figure(drawing, caption)
