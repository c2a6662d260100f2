"""Times training steps, to decide how many to launch before the host next checks on the run."""

from collections.abc import Iterable
from dataclasses import dataclass

_WARM_UP_STEPS = 2
# A stretch is the steps between two checks. So a signal, a fault or a checkpoint that is due
# waits about this long at most, or for one step.
_STRETCH_SECONDS = 0.5


@dataclass
class _Stretches:
    steps: int = 0
    seconds: float = 0


class Pace:
    """Step times by stage. A stage's first stretch is warm-up, used only if there is no other."""

    def __init__(self) -> None:
        self._first: dict[str, _Stretches] = {}
        self._later: dict[str, _Stretches] = {}
        self._next: dict[str, int] = {}

    def next_steps(self, stage: str) -> int:
        return self._next.get(stage, _WARM_UP_STEPS)

    def add(self, stage: str, steps: int, seconds: float) -> None:
        by_stage = self._later if stage in self._first else self._first
        sums = by_stage.setdefault(stage, _Stretches())
        sums.steps, sums.seconds = sums.steps + steps, sums.seconds + seconds
        self._next[stage] = max(1, int(_STRETCH_SECONDS * steps / max(seconds, 1e-6)))

    def by_stage(self) -> dict[str, float]:
        return {stage: self._mean([stage]) for stage in self._first}

    def overall(self) -> float | None:
        return self._mean(self._first) if self._first else None

    def _mean(self, stages: Iterable[str]) -> float:
        steady = [self._later.get(stage, self._first[stage]) for stage in stages]
        return sum(x.seconds for x in steady) / sum(x.steps for x in steady)
