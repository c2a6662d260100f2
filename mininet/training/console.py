"""A run's progress and summaries for the user, all written to stderr."""

import sys
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress

from tqdm import tqdm

from mininet.layers.metrics import PERCENTAGES
from mininet.runtime import CheckedModel, MemoryPlan
from mininet.schema.sizes import format_size
from mininet.training.overview import layer_rows

_LINES_PER_STAGE = 10
_SECONDS_BETWEEN_LINES = 60


def format_metrics(metrics: Mapping[str, float]) -> str:
    def shown(name: str, value: float) -> str:
        if name.endswith(PERCENTAGES):
            return f"{value:.2%}"
        return f"{value:.0f}" if 1e4 <= abs(value) < 1e9 else f"{value:.4g}"

    return "  ".join(f"{name} {shown(name, value)}" for name, value in metrics.items())


def format_table(rows: Sequence[Sequence[str]], text_columns: int) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  ".join(
            cell.ljust(width) if index < text_columns else cell.rjust(width)
            for index, (cell, width) in enumerate(zip(row, widths, strict=True))
        ).rstrip()
        for row in rows
    )


class Console:
    def __init__(self, quiet: bool) -> None:
        self.quiet = quiet

    def say(self, text: str = "") -> None:
        if not self.quiet:
            with suppress(OSError):  # a log that is full, or a closed pipe, must not end the run
                print(text, file=sys.stderr, flush=True)

    def describe(self, model: CheckedModel, plan: MemoryPlan, several_ranks: bool) -> None:
        layers, rows = layer_rows(model), [["layer", "kind", "input", "shape", "parameters"]]
        for x in layers:
            count = f"{x['parameters']:,}" if x["parameters"] else ""
            rows.append([x["name"], x["kind"], ", ".join(x["inputs"]), x["shape"], count])
        rows.append(["total", "", "", "", f"{sum(x['parameters'] for x in layers):,}"])
        self.say("\n" + format_table(rows, text_columns=3))

        stays = "the rest streams" if plan.cache.rings else "all of it stays"
        notes = {"data cache": f"  (the data is {format_size(plan.cache.data_bytes)}; {stays})"}
        budget, least = format_size(plan.budget), format_size(plan.minimum)
        notes["planned"] = f"  (budget {budget}, least {least})"
        notes["driver"] = "  (measured; outside the budget)"
        sizes = plan.parts | {"planned": plan.planned}
        self.say("\nmemory of each rank" if several_ranks else "\nmemory")
        for name, size in (sizes | {"driver": plan.driver} if plan.driver else sizes).items():
            self.say(f"  {name:28}{format_size(size):>8}{notes.get(name, '')}")
        self.say()


class StageProgress:
    """Shows a stage's progress: as a bar on a terminal, and elsewhere as a few plain lines."""

    def __init__(self, console: Console, title: str, done: int, steps: int) -> None:
        self._console, self._title, self._steps = console, title, steps
        self._last_step, self._last_time = done, time.monotonic()
        self._notes: dict[str, str] = {}  # by split
        self._bar = tqdm(
            desc=title,
            initial=done,
            total=steps,
            unit="step",
            dynamic_ncols=True,
            file=sys.stderr,
            disable=console.quiet or not sys.stderr.isatty(),
            bar_format="{l_bar}{bar}| {n_fmt}/{total_fmt} [{elapsed}<{remaining}{postfix}]",
        )

    def advance(self) -> None:
        self._bar.update()

    def report(self, step: int, metrics: Mapping[str, float]) -> None:
        if step == self._steps:  # the last test is yet to come
            self._notes.pop("test", None)
        text = format_metrics(metrics) + "".join(self._notes.values())
        due = (step - self._last_step) * _LINES_PER_STAGE >= self._steps or step == self._steps
        if not self._bar.disable:
            self._bar.set_postfix_str(text, refresh=False)
        elif due or time.monotonic() - self._last_time > _SECONDS_BETWEEN_LINES:
            self._console.say(f"{self._title}  step {step}/{self._steps}  {text}")
            self._last_step, self._last_time = step, time.monotonic()

    def note(self, split: str, metric: str, value: float) -> None:
        self._notes[split] = f"  {split} {format_metrics({metric: value})}"

    def close(self) -> None:
        self._bar.close()
