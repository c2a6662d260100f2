"""The CPU back end: a step compiled to C, and run on every core."""
