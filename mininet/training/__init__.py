"""Training runs: compiling and checking them, the training loop, resuming and inference."""
