"""The Python API. The commands are thin users of it."""
