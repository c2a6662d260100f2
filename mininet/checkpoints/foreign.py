"""Names the sound files of other tools that may be mistaken for checkpoints."""

import re
from contextlib import suppress
from pathlib import Path

from mininet.data.readers import MODEL_FORMATS, NEVER_READ

SAFETENSORS, ONNX = MODEL_FORMATS.values()
ARCHIVE = "a zip archive, such as an .npz, .pt or .keras file"
# By a pattern of the first bytes.
_KINDS = {
    **MODEL_FORMATS,
    rb"PK\x03\x04": ARCHIVE,
    rb"\x93NUMPY": "a .npy array",
    rb"GGUF": "a GGUF file",
    **{re.escape(sign): kind for signs, kind in NEVER_READ.items() for sign in signs},
}


def foreign_kind(path: Path) -> str | None:
    """Return what the file is, if it is of such a kind."""
    with suppress(OSError, ValueError):
        if path.is_file():
            with path.open("rb") as file:
                start = file.read(64)
            return next((kind for sign, kind in _KINDS.items() if re.match(sign, start)), None)
    return None
