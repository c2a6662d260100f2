"""The NumPy back end: the readable reference."""
