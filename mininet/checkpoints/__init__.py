"""Checkpoint files, a run's folder, and the parameters that a run starts from."""
