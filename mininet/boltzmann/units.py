"""Types of unit for Boltzmann machines.

Given its `field` f, which is its bias plus what its neighbours send, a unit takes the state x with
probability exp(f x - energy(x) - log_partition(f)). States and fields are [rows, units].
"""

import math
from abc import ABC, abstractmethod
from dataclasses import KW_ONLY, dataclass, replace
from typing import ClassVar, Self

import numpy as np

from mininet.compiler import Array, DType, Noise, Value, apply, ops
from mininet.compiler.random import subkey

_MARGIN = 1e-3  # keeps a mean off its bounds, or a constant column would give an infinite bias


@dataclass(frozen=True)
class Units(ABC):
    bounds: ClassVar[tuple[float, float]] = (0, 1)
    _: KW_ONLY
    operands: tuple[Value, ...] = ()  # what the distribution depends on, besides the field

    @property
    def parameters(self) -> tuple[Value, ...]:
        """The operands, if they are learnt."""
        return ()

    @abstractmethod
    def mean(self, field: Value) -> Value: ...

    @abstractmethod
    def sample(self, field: Value, noise: Noise) -> Value: ...

    @abstractmethod
    def log_partition(self, field: Value) -> Value:
        """Return terms whose sum over a row is the log partition function of these units."""

    @abstractmethod
    def bias_for(self, mean: Array) -> Array:
        """Return the bias at which units without neighbours have this mean."""

    def energy(self, state: Value) -> Value:
        """Return each unit's own energy, without the bias term."""
        return ops.constant(0, state.dtype)

    def rounded(self, mean: Value, noise: Noise) -> Value:
        """Round values that lie between states to a random state. Leave states unchanged."""
        return mean

    def drawn_at(self, mean: Value, noise: Noise) -> Value:
        """Return a sample, given only the mean."""
        return self.rounded(mean, noise)

    def with_operands(self, *operands: Value) -> Self:
        return replace(self, operands=operands)


class Discrete(Units):
    """Units that form sites of `width` units. Each site takes one of `choices` states."""

    @property
    def width(self) -> int:
        return 1

    @property
    def choices(self) -> int:
        return 2

    @abstractmethod
    def states(self, numbers: Value, dtype: DType) -> Value:
        """Return the units' states, given the number of each site's choice."""

    def sample(self, field: Value, noise: Noise) -> Value:
        return self.rounded(self.mean(field), noise)


class Binary(Discrete):
    def mean(self, field: Value) -> Value:
        return apply("sigmoid", field)

    def rounded(self, mean: Value, noise: Noise) -> Value:
        return apply("less", noise.uniform(mean), mean)

    def log_partition(self, field: Value) -> Value:
        return apply("softplus", field)

    def bias_for(self, mean: Array) -> Array:
        mean = np.clip(mean, _MARGIN, 1 - _MARGIN)
        logit: Array = np.log(mean / (1 - mean))
        return logit

    def states(self, numbers: Value, dtype: DType) -> Value:
        return ops.cast(numbers, dtype)


class Spin(Discrete):
    bounds = (-1, 1)

    def mean(self, field: Value) -> Value:
        return apply("tanh", field)

    def rounded(self, mean: Value, noise: Noise) -> Value:
        return apply("less", noise.uniform(mean) * 2 - 1, mean) * 2 - 1

    def log_partition(self, field: Value) -> Value:
        return apply("softplus", field * 2) - field

    def bias_for(self, mean: Array) -> Array:
        return Binary().bias_for((mean + 1) / 2) / 2

    def states(self, numbers: Value, dtype: DType) -> Value:
        return ops.cast(numbers, dtype) * 2 - 1


@dataclass(frozen=True)
class Categorical(Discrete):
    categories: int

    @property
    def width(self) -> int:
        return self.categories

    @property
    def choices(self) -> int:
        return self.categories

    def mean(self, field: Value) -> Value:
        return apply("exp", self._logs(field))

    def sample(self, field: Value, noise: Noise) -> Value:
        gumbel = -apply("log", -apply("log", noise.uniform(field)))
        return self.states(ops.reduce("argmax", self._sites(field + gumbel), 2, 3), field.dtype)

    def rounded(self, mean: Value, noise: Noise) -> Value:
        return self.sample(apply("log", apply("maximum", mean, 1e-30)), noise)

    def log_partition(self, field: Value) -> Value:
        return (field - self._logs(field)) * (1 / self.categories)

    def bias_for(self, mean: Array) -> Array:
        logs = np.log(np.maximum(mean, _MARGIN / self.categories)).reshape(-1, self.categories)
        centred: Array = logs - logs.mean(axis=1, keepdims=True)
        return centred.ravel()

    def states(self, numbers: Value, dtype: DType) -> Value:
        return ops.flatten(ops.one_hot(numbers, self.categories, dtype))

    def _sites(self, x: Value) -> Value:
        return ops.reshape(x, (x.shape[0], x.shape[1] // self.categories, self.categories))

    def _logs(self, field: Value) -> Value:
        return ops.flatten(ops.log_softmax(self._sites(field)))


class ReplicatedSoftmax(Units):
    """Counts of a row's words, each of which is one draw from the same softmax.

    The operand is each row's number of words, as [rows, 1].
    """

    bounds = (0, math.inf)

    def mean(self, field: Value) -> Value:
        return apply("exp", ops.log_softmax(field)) * self._words

    def sample(self, field: Value, noise: Noise) -> Value:
        return noise.multinomial(apply("exp", ops.log_softmax(field)), self._words)

    def log_partition(self, field: Value) -> Value:
        return (field - ops.log_softmax(field)) * (self._words * (1 / field.shape[1]))

    def bias_for(self, mean: Array) -> Array:
        return Categorical(len(mean)).bias_for(mean / (mean.sum() or 1))

    @property
    def _words(self) -> Value:
        return self.operands[0]


class Real(Units):
    """Real-valued units, whose states are measured in standard deviations."""

    def energy(self, state: Value) -> Value:
        return state * state * 0.5


class Gaussian(Real):
    bounds = (-math.inf, math.inf)

    def mean(self, field: Value) -> Value:
        return field

    def sample(self, field: Value, noise: Noise) -> Value:
        return field + noise.gaussian(field)

    def log_partition(self, field: Value) -> Value:
        return (field * field + math.log(2 * math.pi)) * 0.5

    def bias_for(self, mean: Array) -> Array:
        return mean


class Rectified(Real):
    """A Gaussian cut off below zero. Unlike max(0, field + noise), it has an exact energy."""

    bounds = (0, math.inf)
    _FAR = 8  # the cut is lost in rounding above this field; below its negative, float32 underflows

    def mean(self, field: Value) -> Value:
        return apply("maximum", field + 1 / self._mass(field), 0)

    def sample(self, field: Value, noise: Noise) -> Value:
        near = apply("maximum", field, -self._FAR)
        within = ops.minimum(near, self._FAR)
        density = apply("exp", within * within * -0.5) * (2 * math.pi) ** -0.5
        kept = ops.minimum(self._mass(near) * density, 1)
        state = apply("maximum", near - apply("probit", noise.uniform(field) * kept), 0)
        # Further down the shape stays exponential, and only the scale changes.
        return state * (self.mean(field) / self.mean(near))

    def log_partition(self, field: Value) -> Value:
        beyond = apply("maximum", field, self._FAR)
        return apply("log", self._mass(field)) + (beyond * beyond - self._FAR**2) * 0.5

    def bias_for(self, mean: Array) -> Array:
        fields = np.linspace(-2 * self._FAR, self._FAR, 1000)
        masses = [math.erfc(-f / 2**0.5) * math.exp(f * f / 2) for f in fields]
        means = fields + (2 / math.pi) ** 0.5 / np.array(masses)
        return np.where(mean < self._FAR, np.interp(mean, means, fields), mean)

    def _mass(self, field: Value) -> Value:
        """Return the integral of exp(field * x - x * x / 2) over x from 0 to infinity."""
        capped = ops.minimum(field, self._FAR)
        return apply("erfcx", capped * -math.sqrt(0.5)) * math.sqrt(math.pi / 2)


class DoubleRectified(Real):
    """On each side of zero, a rectified unit with a scale of its own.

    The operands are the scale above zero, the scale below, and the `gap`. A state x with the size
    y = |x| / scale has the energy y * y / 2 - gap * y, so a large gap makes two wells.
    """

    bounds = (-math.inf, math.inf)
    _HALF = Rectified()

    @property
    def parameters(self) -> tuple[Value, ...]:
        return self.operands

    def mean(self, field: Value) -> Value:
        (up, down, _), positive = self.operands, self._positive(field)
        above, below = map(self._HALF.mean, self._fields(field))
        return above * up * positive - below * down * (1 - positive)

    def mean_square(self, field: Value) -> Value:
        (up, down, _), positive = self.operands, self._positive(field)
        above, below = (x * self._HALF.mean(x) + 1 for x in self._fields(field))
        return above * (up * up) * positive + below * (down * down) * (1 - positive)

    def sample(self, field: Value, noise: Noise) -> Value:
        up, down, gap = self.operands
        side = replace(noise, key=subkey(~noise.key % 2**64, 0)).uniform(field)
        positive = apply("less", side, self._positive(field))
        scale = (up + down) * positive - down
        return self._HALF.sample(gap + field * scale, noise) * scale

    def log_partition(self, field: Value) -> Value:
        above, below = self._log_masses(field)
        larger = apply("maximum", above, below)
        return larger + apply("softplus", above + below - larger * 2)

    def energy(self, state: Value) -> Value:
        up, down, gap = self.operands
        size = apply("maximum", state / up, -state / down)
        return size * (size * 0.5 - gap)

    def bias_for(self, mean: Array) -> Array:
        return mean  # roughly, since the shape is not known here

    def _fields(self, field: Value) -> tuple[Value, Value]:
        up, down, gap = self.operands
        return gap + field * up, gap - field * down

    def _log_masses(self, field: Value) -> list[Value]:
        sides = zip(self._fields(field), self.operands, strict=False)
        return [self._HALF.log_partition(x) + apply("log", scale) for x, scale in sides]

    def _positive(self, field: Value) -> Value:
        above, below = self._log_masses(field)
        return apply("sigmoid", above - below)


class NoisyRelu(Real):
    """Noisy ReLUs. They have no energy, so `log_partition` is just the integral of their mean."""

    bounds = (0, math.inf)

    def mean(self, field: Value) -> Value:
        return apply("maximum", field, 0)

    def sample(self, field: Value, noise: Noise) -> Value:
        return self.drawn_at(self.mean(field), noise)

    def drawn_at(self, mean: Value, noise: Noise) -> Value:
        return apply("maximum", mean + noise.gaussian(mean), 0)

    def log_partition(self, field: Value) -> Value:
        return self.mean(field) * self.mean(field) * 0.5

    def bias_for(self, mean: Array) -> Array:
        return mean


def words_in(counts: Value) -> Value:
    return ops.reshape(ops.sum_each_row(counts), (counts.shape[0], 1))
