"""Types of unit for Boltzmann machines."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np

from mininet.compiler.ops import Value, apply
from mininet.compiler.random import Array
from mininet.compiler.sweeps import Sampled


class Units(Sampled, Protocol):
    def energy(self, state: Value, bias: Value) -> Value:
        """Each unit's own term of the energy."""

    def log_partition(self, field: Value) -> Value:
        """What summing each unit out leaves."""

    def bias_for(self, mean: Array) -> Array:
        """The bias at which a unit without neighbours has this mean."""


@dataclass(frozen=True)
class Binary:
    def mean(self, field: Value) -> Value:
        return apply("sigmoid", field)

    def sample(self, mean: Value, uniform: Value) -> Value:
        return apply("less", uniform, mean)

    def energy(self, state: Value, bias: Value) -> Value:
        return -(state * bias)

    def log_partition(self, field: Value) -> Value:
        return apply("softplus", field)

    def bias_for(self, mean: Array) -> Array:
        mean = np.clip(mean, 1e-3, 1 - 1e-3)  # a constant column would give infinity
        logit: Array = np.log(mean / (1 - mean))
        return logit
