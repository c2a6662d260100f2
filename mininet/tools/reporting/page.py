"""Assembles the report. A section that fails shows the reason, and the others still appear."""

import json
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from importlib import resources
from pathlib import Path
from typing import Any

from mininet.backends.devices import parse_device
from mininet.boltzmann.machine import machines_of
from mininet.checkpoints.checkpoint import Saved
from mininet.checkpoints.lock import is_held
from mininet.data.sources.binding import Arrays, Rows, bind
from mininet.errors import InputError, RunError, log, shown, unreadable
from mininet.schema.printing import as_typed
from mininet.tools.reporting.curves import History, chart
from mininet.tools.reporting.diagrams import layer_graph, memory_plan
from mininet.tools.reporting.markup import Markup, joined, table, tag
from mininet.tools.reporting.motifs import Motifs
from mininet.tools.reporting.predictions import Predictions
from mininet.tools.reporting.probes import Probe
from mininet.training.loading import load
from mininet.training.overview import layer_rows

_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"


class Page:
    def __init__(self, folder: Path, data: Mapping[str, Rows], device: str) -> None:
        parse_device(device)
        try:
            self._history = History(folder / "metrics.jsonl")
        except OSError as error:
            problem = unreadable(folder / "metrics.jsonl" if folder.is_dir() else folder, error)
            raise InputError(f"{shown(folder)} is no run's folder: {problem}") from None
        self._folder, self._data, self._running = folder, data, is_held(folder)
        self._device = "cpu" if self._running and device == "auto" else device  # its GPU is busy
        self._plan, self._told = _read_plan(folder / "plan.json"), set[str]()

    def html(self) -> str:
        name = str(self._plan.get("name", self._folder.resolve().name))
        sections = [
            self._section("Learning curves", self._stages),
            self._section("Layers", lambda: [layer_graph(self._layers())]),
            self._section("Memory", self._memory),
        ]
        if (self._folder / "last.h5").exists():
            sections += [
                self._section("First-layer filters", lambda: self._last.filters()),
                self._section("Contacts", lambda: self._motifs.contacts()),
                self._section("The data over hidden units", lambda: self._motifs.spread()),
                self._section("Hidden units as logos", lambda: self._motifs.logos()),
                self._section("Samples", lambda: self._generative.samples()),
                self._section("Samples beside the data", lambda: self._generative.comparisons()),
                self._section("Reconstructions", lambda: self._generative.reconstructions()),
                self._section("Confusion matrix", lambda: self._predictions.confusions()),
                self._section("Predicted against true", lambda: self._predictions.against_truth()),
                self._section("Worst mistakes", lambda: self._predictions.mistakes()),
                self._section("Settings", self._settings),
            ]
        else:
            note = "There is no checkpoint to make pictures from."
            sections.append(tag("p", note, class_="note"))
        head = [
            tag("meta", charset="utf-8"),
            tag("meta", name="generator", content="mininet"),  # so that it moves with its run
            tag("meta", http_equiv="Content-Security-Policy", content=_POLICY),
            tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
            tag("title", name),
            tag("style", Markup(resources.files(__package__).joinpath("style.css").read_text())),
        ]
        body = tag("body", tag("h1", name), tag("p", self._status(), class_="note"), sections)
        return f"<!doctype html>\n{tag('html', tag('head', head), body, lang='en')}\n"

    def _status(self) -> str:
        device = f" on {self._plan['device']}" if self._plan else ""
        steps = f"{sum(self._history.steps.values()):,} steps{device}"
        steps += f"; then {str(self._plan['ended']).rstrip('.')}" if "ended" in self._plan else ""
        written = time.strftime("%Y-%m-%d %H:%M %Z")
        return f"{'Still going, after ' * self._running}{steps}. This page is from {written}."

    def _stages(self) -> Iterator[Markup]:
        if not self._history.curves:
            yield tag("p", "No metrics have been reported yet.", class_="note")
        for stage, metrics in self._history.curves.items():
            done, length = self._history.steps[stage], self._plan.get("stages", {}).get(stage, 0)
            steps = f"{done:,} of {length:,} steps" if done < length else f"{done:,} steps"
            charts = tag("div", [chart(*each) for each in metrics.items()], class_="side")
            yield tag("div", tag("h3", f"{stage} ", tag("span", steps, class_="note")), charts)

    def _layers(self) -> list[dict[str, Any]]:
        return self._plan.get("layers") or layer_rows(self._last.model)

    def _memory(self) -> list[Markup]:
        if not self._plan:
            raise InputError(f"{shown(self._folder)} has no plan.json. A --resume writes one.")
        return [tag("div", memory_plan(self._plan))]

    def _settings(self) -> list[Markup]:
        saved = Saved(self._folder / "last.h5")
        facts = table(["environment", ""], sorted(saved.record.environment.items()))
        return [tag("pre", as_typed(saved.spec.model), class_="scroll"), facts]

    def _section(self, title: str, make: Callable[[], Iterable[Markup]]) -> Markup:
        figures: list[Markup] = []
        try:
            figures.extend(make())
        except (InputError, RunError) as error:
            figures.append(tag("p", f"Left out: {error}", class_="note"))
            if str(error) not in self._told:
                self._told.add(str(error))
                log.warning(f"the report lacks a part: {error}")
        return joined([tag("h2", title), tag("div", figures, class_="side")] if figures else [])

    @cached_property
    def _last(self) -> Probe:
        return self._probe(self._folder / "last.h5")

    @cached_property
    def _generative(self) -> Probe:
        """Probe a machine as of the end of its own stage, since fine-tuning harms its samples."""
        done, machines = self._last.stages_begun, machines_of(self._last.model.shape_net)
        own = [stage for stage in done if machines.keys() & set(stage.objectives)]
        if not own or own[-1] is done[-1]:
            return self._last
        ended = self._folder / f"stage-{own[-1].name}.h5"
        return self._probe(ended) if ended.exists() else self._last

    @cached_property
    def _predictions(self) -> Predictions:
        return Predictions(self._last)

    @cached_property
    def _motifs(self) -> Motifs:
        return Motifs(self._generative)

    def _probe(self, path: Path) -> Probe:
        saved, arrays = Saved(path), Arrays()
        saved.hold()
        for key, rows in self._data.items():
            name, _, split = key.partition(".")
            bind(saved.spec, arrays, name, rows, split or "test", every_stage=True)
        saved.spec.model.ClearField("gpu_memory")  # sampling may need more than training did
        return Probe(*load(saved.spec, arrays, saved.record.known()), saved, self._device)


def _read_plan(path: Path) -> dict[str, Any]:
    """Read plan.json. Return an empty dict if it is missing or cannot be drawn."""
    try:
        plan: dict[str, Any] = json.loads(path.read_bytes())
        layer_graph(plan["layers"]), memory_plan(plan)
        plan["stages"] = {stage: int(steps) for stage, steps in plan["stages"].items()}
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return {}
    return plan if "device" in plan else {}
