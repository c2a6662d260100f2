"""Writes the kernels that all back ends share, in any dialect of C."""
