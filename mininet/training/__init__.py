"""Runs: their programs, memory, stages, checkpoints and reports."""
