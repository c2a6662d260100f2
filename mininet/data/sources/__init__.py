"""Connects a model's data blocks to files and arrays, and gives the feeds that programs read."""
