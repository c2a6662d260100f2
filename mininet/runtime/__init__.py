"""Compiles a model's steps and passes, plans their memory, and executes them on a back end."""
