"""Boltzmann machines: the rbm and dbm layers, their training, sampling and likelihood."""
