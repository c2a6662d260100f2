"""Estimators that were pickled by a release name these classes here."""

from mininet.checkpoints.checkpoint import Record, Saved

__all__ = ["Record", "Saved"]
