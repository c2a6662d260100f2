"""An rbm of sequences: its contact map, and each hidden unit's logo beside the data's spread."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from mininet.boltzmann.couplings import Analysis, in_zero_sum_gauge, unfit_for_analysis
from mininet.boltzmann.machine import machines_of
from mininet.boltzmann.units import Categorical
from mininet.compiler import Array, Value, ops
from mininet.errors import silently
from mininet.layers.net import Net
from mininet.schema import letters, pb
from mininet.tools.reporting.diagrams import scatter
from mininet.tools.reporting.markup import Markup, figure, image, tag
from mininet.tools.reporting.probes import Probe
from mininet.training.pictures import png_grid

_ROWS, _BINS = 2000, 30
_SHOWN, _MOST_UNITS = 12, 1000  # the others are folded away
_MOST_LETTERS = 48  # in a logo
_COLUMN, _HEIGHT, _MARGIN, _SPREAD_WIDTH = 12, 90, 28, 120
_CAPITAL = 7.3  # the height of a capital in a font of size 10
_KINDS = {"acid": "DE", "base": "KRH", "polar": "STNQG", "ring": "FWY", "special": "CP"}
_AMINO_ACIDS = {letter: kind for kind, members in _KINDS.items() for letter in members}
_BASES = {"A": "polar", "C": "base", "G": "ring", "T": "acid", "U": "acid"}


class Motifs:
    """Its methods yield nothing unless the last machine trained is an rbm of one alignment."""

    def __init__(self, probe: Probe) -> None:
        self._probe, self._data = probe, pb.Data()
        self._name, inputs = probe.machine()
        rbm = machines_of(probe.model.shape_net).get(self._name)
        fits = rbm and inputs and not unfit_for_analysis(probe.model, rbm)
        if rbm and fits and isinstance(rbm.groups[0].units, Categorical):
            self._data = probe.model.graph.data[inputs[0]]

    def contacts(self) -> Iterator[Markup]:
        if not letters(self._data):
            return
        probe = self._probe
        known = probe.model, probe.datasets, probe.saved
        scores = Analysis(*known, self._name, [], probe.device, silently).contacts()
        distant = np.sort(scores[np.triu_indices(len(scores), min(5, len(scores) - 1))])
        black = max(distant[-1 - min(len(scores) // 2, len(distant) - 1)], 1e-30)
        shades = 1 - (scores / black).clip(0, 1) ** 2
        caption = f"Positions 1 to {len(scores):,}, from the top left. Darker pairs are likelier"
        yield image(png_grid(shades[None, None]), f"{caption} to be in contact.")

    def spread(self) -> Iterator[Markup]:
        if letters(self._data):
            split, means, _ = self._found
            for first in range(0, min(len(self._order) - 1, 6), 2):
                a, b = pair = self._order[first : first + 2]
                axes = f"{self._name}.{a}, to the right, and {self._name}.{b}, downwards"
                yield scatter({split: means[:, pair]}, f"The means of {axes}")

    def logos(self) -> Iterator[Markup]:
        if not letters(self._data):
            return
        split, means, weights = self._found
        alphabet = letters(self._data)
        kinds = {pb.Data.PROTEIN: _AMINO_ACIDS}.get(self._data.alphabet, _BASES)
        kinds = {} if self._data.letters else kinds
        units = [
            figure(
                tag(
                    "div",
                    _histogram(means[:, n]),
                    _logo(weights[n], alphabet, kinds),
                    class_="unit",
                ),
                f"{self._name}.{n}",
            )
            for n in self._order[:_MOST_UNITS]
        ]
        note = f"The units that vary most come first. Each has a histogram of its mean over {split}"
        note += f" rows, and a logo of its largest weights, {_MOST_LETTERS} at most. Letters above"
        note += " the line raise the unit, and those below lower it."
        rest = tag("details", tag("summary", f"{len(units) - _SHOWN:,} more"), units[_SHOWN:])
        shown = [*units[:_SHOWN], *[rest] * (len(units) > _SHOWN)]
        yield tag("div", tag("p", note, class_="note"), shown, class_="wide")

    @cached_property
    def _found(self) -> tuple[str, Array, Array]:
        """The split, its rows' hidden means, and the weights as [unit, position, letter]."""

        def make(net: Net) -> list[Value]:
            return [net.values[self._name]]

        split, (means,) = self._probe.on_rows(self._name, [], make, _ROWS)
        units = Categorical(len(letters(self._data)))
        weight = machines_of(self._probe.model.shape_net)[self._name].weights[0]
        slot = weight.inputs[0] if weight.inputs else weight  # a tied weight may be transposed
        (stored,) = self._probe.saved.read({ops.slot_name(slot): slot.shape}).values()
        return split, means, in_zero_sum_gauge(stored.T if weight.inputs else stored, units)

    @cached_property
    def _order(self) -> Array:
        return np.argsort(-self._found[1].std(axis=0), kind="stable")


def _logo(weights: Array, alphabet: str, kinds: dict[str, str]) -> Markup:
    """Stack each position's letters on either side of a line, with the largest outermost."""
    largest = np.argsort(-abs(weights), axis=None)[:_MOST_LETTERS]
    drawn = np.zeros_like(weights)
    drawn.flat[largest] = weights.flat[largest]
    reach = max(np.maximum(x, 0).sum(axis=1).max() for x in (drawn, -drawn))
    ends, parts, middle = dict[tuple[int, bool], float](), [], _HEIGHT / 2
    for site, letter in (divmod(int(x), len(alphabet)) for x in largest[::-1]):
        size = float(drawn[site, letter] / (reach or 1) * middle)
        start = ends.get((site, size > 0), middle)
        ends[site, size > 0] = start - size
        if abs(size) >= 1:
            left, bottom = _MARGIN + site * _COLUMN, max(start, start - size)
            place = f"matrix(2 0 0 {abs(size) / _CAPITAL:.2f} {left} {bottom:.1f})"
            parts.append(
                tag(
                    "text",
                    alphabet[letter],
                    transform=place,
                    class_=kinds.get(alphabet[letter], ""),
                )
            )
    width = _MARGIN + len(weights) * _COLUMN
    ticks = [
        tag("text", n, x=_MARGIN + (n - 0.5) * _COLUMN, y=_HEIGHT + 10, class_="middle")
        for n in (1, *range(5, len(weights) + 1, 5 if len(weights) < 60 else 10))
    ]
    line = tag("path", d=f"M{_MARGIN} {middle}H{width}", class_="grid")
    scale = tag("text", f"{reach:.2g}", x=_MARGIN - 3, y=9, class_="end")
    return tag(
        "svg",
        line,
        scale,
        ticks,
        tag("g", parts, class_="logo"),
        width=width + 8,
        height=_HEIGHT + 12,
    )


def _histogram(values: Array) -> Markup:
    counts, edges = np.histogram(values.astype(float), _BINS)
    step = _SPREAD_WIDTH // _BINS
    outline = "".join(f"V{_HEIGHT * (1 - x / counts.max()):.0f}h{step}" for x in counts)
    ends = [
        tag("text", f"{edges[0]:.2g}", x=0, y=_HEIGHT + 10),
        tag("text", f"{edges[-1]:.2g}", x=_SPREAD_WIDTH, y=_HEIGHT + 10, class_="end"),
    ]
    bars = tag("path", d=f"M0 {_HEIGHT}{outline}V{_HEIGHT}z", class_="train")
    return tag("svg", bars, ends, width=_SPREAD_WIDTH, height=_HEIGHT + 12)
