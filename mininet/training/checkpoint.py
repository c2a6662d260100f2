"""Re-exports the classes that estimators pickled by earlier releases look for in this module."""

from mininet.checkpoints.checkpoint import Record, Saved

__all__ = ["Record", "Saved"]
