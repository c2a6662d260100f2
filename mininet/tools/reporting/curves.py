"""Learning curves, from metrics.jsonl to SVG."""

import json
import math
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from mininet.layers.metrics import PERCENTAGES
from mininet.schema import SPLITS
from mininet.tools.reporting.markup import Markup, figure, tag

_MOST_POINTS = 400
_WIDTH, _HEIGHT, _LEFT, _RIGHT, _TOP, _BOTTOM = 360, 210, 56, 18, 24, 24


@dataclass
class Curve:
    """One metric's values, averaged into at most `_MOST_POINTS` points however long the run is."""

    last: float = math.nan
    _sums: list[list[float]] = field(default_factory=list)  # of steps, of values, and their count
    _per_point: int = 1

    def add(self, step: int, value: float) -> None:
        self.last = value
        if not math.isfinite(value):
            return
        if len(self._sums) == _MOST_POINTS and self._sums[-1][2] == self._per_point:
            pairs = zip(self._sums[::2], self._sums[1::2], strict=True)
            self._sums = [[a + b for a, b in zip(*pair, strict=True)] for pair in pairs]
            self._per_point *= 2
        if not self._sums or self._sums[-1][2] == self._per_point:
            self._sums.append([0, 0, 0])
        self._sums[-1] = [a + b for a, b in zip(self._sums[-1], (step, value, 1), strict=True)]

    @property
    def points(self) -> list[tuple[float, float]]:
        means = ((steps / count, values / count) for steps, values, count in self._sums)
        return [point for point in means if abs(point[1]) < 1e300]


class History:
    def __init__(self, path: Path) -> None:
        self.curves: dict[str, dict[str, dict[str, Curve]]] = {}  # by stage, metric and split
        self.steps: dict[str, int] = {}  # done in each stage
        with path.open("rb") as file:
            for line in file:
                with suppress(ValueError, LookupError, TypeError, AttributeError):  # a partial line
                    self._add(json.loads(line))

    def _add(self, entry: Mapping[str, Any]) -> None:
        stage, step = str(entry["stage"]), int(entry["stage_step"])
        split, metrics = str(entry["split"]), entry["metrics"]
        self.steps[stage] = step
        for name, value in metrics.items():
            own = self.curves.setdefault(stage, {}).setdefault(name, {})
            own.setdefault(split, Curve()).add(step, math.nan if value is None else float(value))


def shown_value(metric: str, value: float) -> str:
    return f"{value * 100:.4g}%" if metric.endswith(PERCENTAGES) else f"{value:.4g}"


def chart(metric: str, curves: Mapping[str, Curve]) -> Markup:
    lines = {split: curves[split].points for split in SPLITS if split in curves}
    every = [point for points in lines.values() for point in points]
    if not every:
        return figure(tag("p", "No value was finite."), metric)
    values = [value for _, value in every]
    logarithmic = min(values) > 0 and max(values) > 100 * min(values)
    across, x_of = _axis(0, max(step for step, _ in every), _LEFT, _WIDTH - _RIGHT, whole=True)
    up, y_of = _axis(min(values), max(values), _HEIGHT - _BOTTOM, _TOP, logarithmic)

    parts = []
    for tick in up:
        y = y_of(tick)
        parts.append(tag("path", d=f"M{_LEFT} {y:.1f}H{_WIDTH - _RIGHT}", class_="grid"))
        parts.append(tag("text", shown_value(metric, tick), x=_LEFT - 6, y=y + 4, class_="end"))
    for tick in across:
        label = f"{tick:,.0f}" if across[-1] < 1e6 else f"{tick / 1e6:g}M"
        parts.append(tag("text", label, x=x_of(tick), y=_HEIGHT - 6, class_="middle"))
    for place, (split, points) in enumerate(lines.items()):
        spots = [(x_of(step), y_of(value)) for step, value in points]
        path = " ".join(f"{x:.1f},{y:.1f}" for x, y in spots)
        dots = [tag("circle", cx=x, cy=y, r=3) for x, y in (spots if len(spots) < 4 else ())]
        key = f"{split} {shown_value(metric, curves[split].last)}"
        legend = tag("text", key, x=4 + place * 116, y=12)
        parts.append(tag("g", tag("polyline", points=path), dots, legend, class_=split))
    box = f"0 0 {_WIDTH} {_HEIGHT}"
    drawing = tag("svg", parts, viewBox=box, width=_WIDTH, role="img", aria_label=metric)
    return figure(drawing, f"{metric} by step" + ", on a logarithmic scale" * logarithmic)


def _axis(
    low: float, high: float, start: int, end: int, logarithmic: bool = False, whole: bool = False
) -> tuple[list[float], Callable[[float], float]]:
    """Return round ticks that span the values, and a function that maps a value to a position."""
    if logarithmic:
        powers, place = _axis(math.log10(low), math.log10(high), start, end, whole=True)
        return [10.0 ** max(-300, min(x, 300)) for x in powers], lambda x: place(math.log10(x))
    span = max(high - low, abs(high) * 1e-3, 1e-300 if high else 1, 4 * whole)
    unit = 10.0 ** math.floor(math.log10(span / 5))
    gap = next(unit * n for n in (1, 2, 5, 10, 20) if unit * n * 5 >= span)
    first = math.floor(low / gap)
    ticks = [n * gap for n in range(first, max(math.ceil(high / gap - 1e-9), first + 1) + 1)]
    return ticks, lambda x: start + (x - ticks[0]) / (ticks[-1] - ticks[0]) * (end - start)
