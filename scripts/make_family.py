"""Writes data/made-up-family.fasta.gz: random aligned sequences with a few planted contacts."""

import gzip
from pathlib import Path

import numpy as np

LETTERS = np.array(list("ACDEFGHIKLMNPQRSTVWY"))
ROWS, SITES = 2000, 24
CONTACTS = [(2, 21), (4, 19), (6, 17), (9, 15)]  # positions count from 1
MOTIF = [11, 12, 23]  # the positions that tell two subfamilies apart


def sequences() -> list[str]:
    draw = np.random.default_rng(0)
    profiles = draw.dirichlet(np.full(len(LETTERS), 0.15), SITES)
    rows = np.stack([draw.choice(LETTERS, ROWS, p=profile) for profile in profiles], axis=1)
    for sites in [*CONTACTS, MOTIF]:
        forms = np.stack([draw.choice(LETTERS, 2 if sites is MOTIF else 4, False) for _ in sites])
        obeys = np.flatnonzero(draw.random(ROWS) < 0.9)
        chosen = draw.integers(forms.shape[1], size=len(obeys))
        rows[obeys[:, None], np.array(sites) - 1] = forms.T[chosen]
    rows[draw.random(rows.shape) < 0.02] = "-"
    return ["".join(row) for row in rows]


if __name__ == "__main__":
    text = "".join(f">made-up-{n}\n{x}\n" for n, x in enumerate(sequences(), 1))
    path = Path(__file__).resolve().parents[1] / "data/made-up-family.fasta.gz"
    path.write_bytes(gzip.compress(text.encode(), mtime=0))
