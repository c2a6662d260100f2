"""`missing: FILL` and `encode_text`: what they learn from the training rows, and its use."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from mininet.compiler import Array
from mininet.data.readers import labels
from mininet.data.readers.coded import Coded
from mininet.data.readers.records import folded
from mininet.data.readers.request import Encoding, Known
from mininet.data.readers.survey import is_nearly_distinct
from mininet.data.readers.text import shortened
from mininet.data.rows import Rows, Shards
from mininet.errors import InputError, Say, listed
from mininet.schema import pb


def learnt(rows: Rows, data: pb.Data, known: Known, names: Sequence[str], warn: Say) -> Encoding:
    """Return the mean of each numeric column of the training rows, and each text's categories."""
    texts = {n: list(codes) for n, codes in known.codes.items() if codes is not None}
    seen = {position: Counter[int]() for position in texts}
    totals, counts = np.zeros(rows.row_size), np.zeros(rows.row_size)
    for numbers in rows.numbered_pieces():
        piece = rows.take(numbers).reshape(len(numbers), -1).astype(np.float64)
        finite = np.isfinite(piece)
        totals, counts = totals + piece.sum(axis=0, where=finite), counts + finite.sum(axis=0)
        for position, codes in seen.items():
            codes.update(np.nan_to_num(piece[:, position], nan=-1).astype(int).tolist())
    encoding: Encoding = (totals / np.maximum(counts, 1)).tolist()
    for position, codes in seen.items():
        found = sorted((texts[position][code] for code in codes if code >= 0), key=labels.natural)
        has_own_missing = -1 in codes and data.missing == pb.Data.FILL
        encoding[position] = [*found, *[labels.MISSING] * (has_own_missing or not found)]
        if is_nearly_distinct(len(found), int(counts[position])):
            problem = f"has {len(found):,} different texts in {int(counts[position]):,} rows"
            remedy = "A net learns little from names or ids, so add it to `skip_columns`."
            warn(f"{rows.label}: column {_named(names, position)} {problem}. {remedy}")
        elif alike := _alike(found):
            problem = f"column {_named(names, position)} has both {listed(map(shortened, alike))}"
            remedy = "Spell them alike if they are one."
            warn(f"{rows.label}: {problem}, which count as two categories. {remedy}")
    for position in np.flatnonzero(counts == 0)[:1] if data.missing == pb.Data.FILL else ():
        problem = f"column {_named(names, position)} is missing in every training row"
        warn(f"{rows.label}: {problem}, so nothing is learnt from it. Skip it.")
    return encoding


def _alike(categories: Sequence[str]) -> Sequence[str]:
    """Return two categories that differ only in case, spacing or a full stop, if there are any."""
    first: dict[str, str] = {}
    for text in categories:
        if (other := first.setdefault(folded(text).rstrip("."), text)) != text:
            return other, text
    return ()


def tell_of_unseen(rows: Rows, known: Known, told: set[tuple[int, str]], warn: Say) -> None:
    """Warn once of each category that some file has, and the training rows do not."""
    for position, categories in enumerate(known.encoding):
        texts = known.codes.get(position) or ()
        if isinstance(categories, list):
            new = {(position, x) for x in set(texts).difference(categories)} - told
            told |= new
            if new:
                unseen = listed(sorted((shortened(x) for _, x in new), key=labels.natural), 4)
                problem = f"has {unseen}, which no training row had"
                effect = "Such a cell counts as none of the categories."
                warn(f"{rows.label}: column {_named(rows.columns, position)} {problem}. {effect}")


def column_names(known: Known) -> list[str]:
    """Name each value of an encoded row, as "age" or "sex=male"."""
    names = known.columns or [f"column {n + 1}" for n in range(len(known.encoding))]
    pairs = zip(names, known.encoding, strict=True)
    return [
        y
        for name, x in pairs
        for y in ([f"{name}={c}" for c in x] if isinstance(x, list) else [name])
    ]


class Encoded(Rows):
    """A view of the rows with their missing numbers filled, and each text column one-hot."""

    def __init__(self, base: Rows, data: pb.Data, known: Known) -> None:
        encoding = known.encoding
        files = base.parts if isinstance(base, Shards) else [base]
        has_text = any(isinstance(x, list) for x in encoding)
        if has_text and not all(isinstance(x, Coded) for x in files):
            problem = f'{base.label} has no text columns, which data "{data.name}" encodes.'
            raise InputError(f"{problem} Give a CSV or ARFF file, or a data frame.")
        if base.row_size != len(encoding):
            problem = f"{base.label} has {base.row_size:,} values a row, but the training rows had"
            raise InputError(f"{problem} {len(encoding):,}. Give it the same columns.")
        widths = [len(x) if isinstance(x, list) else 1 for x in encoding]
        starts, self._texts = np.cumsum([0, *widths]), dict[int, tuple[slice, Array]]()
        for position, categories in enumerate(encoding):
            if isinstance(categories, list):
                places = {text: n for n, text in enumerate(categories)}
                texts = [*(known.codes[position] or ()), labels.MISSING]  # so that -1 is missing
                columns = slice(starts[position], starts[position + 1])
                self._texts[position] = columns, np.array([places.get(x, -1) for x in texts])
        shape = (len(base), int(starts[-1])) if self._texts else base.shape
        super().__init__(base.label, shape, np.result_type(base.dtype, np.float32))
        self._base, self.parts, self.columns = base, [base], base.columns
        self._numeric = [n for n in range(len(encoding)) if n not in self._texts]
        self._starts, self._fills = starts[self._numeric], data.missing == pb.Data.FILL
        self._means = np.array([encoding[n] for n in self._numeric])

    def take(self, rows: Array) -> Array:
        given = self._base.take(rows).reshape(len(rows), -1)
        found, numbers = np.zeros((len(rows), self.row_size), self.dtype), given[:, self._numeric]
        found[:, self._starts] = np.where(np.isnan(numbers) & self._fills, self._means, numbers)
        for position, (columns, places) in self._texts.items():
            chosen = places[np.nan_to_num(given[:, position], nan=-1).astype(int)]
            found[chosen >= 0, columns.start + chosen[chosen >= 0]] = 1
            if not self._fills:
                found[np.isnan(given[:, position]), columns] = np.nan
        return found.reshape(len(rows), *self.shape[1:])

    def place(self, row: int) -> str:
        return self._base.place(row)

    def name(self, row: int) -> str:
        return self._base.name(row)


def _named(names: Sequence[str], position: int) -> str:
    return f'"{shortened(names[position])}"' if names else str(position + 1)
