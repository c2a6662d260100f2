"""The Python API. The commands are thin wrappers around it."""
