"""mininet: describe a net in one text file, and train it on a GPU or a CPU.

    import mininet

    result = mininet.Model("models/mlp.pbtxt").fit()
    scores = mininet.Checkpoint(result.checkpoint).predict("logits", split="test")

The names in `__all__` are the whole public API. Subpackages are internal.
"""

from typing import TYPE_CHECKING

from mininet.errors import InputError, RunError

if TYPE_CHECKING:
    from mininet.api import Checkpoint, Model, Result

__version__ = "0.1.0"
__all__ = ["Checkpoint", "InputError", "Model", "Result", "RunError"]


def __getattr__(name: str) -> object:
    # Loaded on first use, so that `--help` does not wait for NumPy, h5py and protobuf.
    if name in __all__:
        from mininet import api

        return getattr(api, name)
    raise AttributeError(f"module 'mininet' has no attribute {name!r}")
