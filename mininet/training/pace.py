"""Times training steps, to decide how many to launch before the host next checks on the run."""

_WARM_UP_STEPS = 2
# A stretch is the steps between two checks. So a signal, a fault or a checkpoint that is due
# waits about this long at most, or for one step.
_STRETCH_SECONDS = 0.5


class Pace:
    """Step times by stage. A stage's first stretch is warm-up, used only if there is no other."""

    def __init__(self) -> None:
        self._timed: dict[str, tuple[int, float]] = {}  # steps, and their seconds
        self._warm: set[str] = set()  # the stages whose times no longer include the warm-up
        self._next: dict[str, int] = {}

    def next_steps(self, stage: str) -> int:
        return self._next.get(stage, _WARM_UP_STEPS)

    def add(self, stage: str, steps: int, seconds: float) -> None:
        done, spent = self._timed[stage] if stage in self._warm else (0, 0)
        if stage in self._timed:
            self._warm.add(stage)
        self._timed[stage] = done + steps, spent + seconds
        self._next[stage] = max(1, int(_STRETCH_SECONDS * steps / max(seconds, 1e-6)))

    def by_stage(self) -> dict[str, float]:
        return {stage: seconds / steps for stage, (steps, seconds) in self._timed.items()}

    def overall(self) -> float | None:
        timed = self._timed.values()
        return sum(seconds for _, seconds in timed) / sum(n for n, _ in timed) if timed else None
