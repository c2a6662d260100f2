"""mininet: describe a net in one text file, and train it on a GPU or a CPU.

    import mininet

    result = mininet.Model("models/mlp.pbtxt").fit()
    scores = mininet.Checkpoint(result.checkpoint).predict("logits", split="test")

The names in `__all__`, and those of `mininet.sklearn`, are the whole public API.
"""

import importlib
from typing import TYPE_CHECKING

from mininet.errors import InputError, RunError

__version__ = "0.1.0"
__all__ = [
    "Analysis", "Checkpoint", "InputError", "Model", "Predictor", "Progress", "Result", "RunError",
    "ops", "write_report",
]  # fmt: skip

if TYPE_CHECKING:
    from mininet import ops
    from mininet.api.checkpoint import Checkpoint
    from mininet.api.model import Model
    from mininet.api.predictor import Predictor
    from mininet.boltzmann.couplings import Analysis
    from mininet.tools.reporting import write_report
    from mininet.training.fit import Result
    from mininet.training.progress import Progress
else:
    _HOMES = {
        "Analysis": "boltzmann.couplings",
        "Checkpoint": "api.checkpoint",
        "Model": "api.model",
        "Predictor": "api.predictor",
        "write_report": "tools.reporting",
        "Result": "training.fit",
        "Progress": "training.progress",
    }

    def __getattr__(name: str) -> object:
        # Loaded on first use, so that `--help` does not wait for NumPy, h5py and protobuf.
        if name not in __all__:
            raise AttributeError(f"module 'mininet' has no attribute {name!r}")
        module = importlib.import_module(f"mininet.{_HOMES.get(name, name)}")
        return getattr(module, name) if name in _HOMES else module

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
