"""What the commands bench, tune, doctor and report do."""
