"""Names the sound files that are mistaken for checkpoints or weights, so none is called damaged."""

import re
from contextlib import suppress
from pathlib import Path

from mininet.data.readers import MODEL_FORMATS, NEVER_READ

# By a pattern of the first bytes.
_KINDS = {
    **MODEL_FORMATS,
    rb"PK\x03\x04": "a zip archive, such as an .npz, .pt or .keras file",
    rb"\x93NUMPY": "a .npy array",
    rb"GGUF": "a GGUF file",
    **{re.escape(sign): kind for signs, kind in NEVER_READ.items() for sign in signs},
}


def foreign_kind(path: Path) -> str | None:
    """Return what the file is, if mininet can take neither a model nor weights from it."""
    with suppress(OSError, ValueError):
        if path.is_file():
            with path.open("rb") as file:
                start = file.read(64)
            return next((kind for sign, kind in _KINDS.items() if re.match(sign, start)), None)
    return None
