"""The Python API. The commands are thin users of it."""

from collections.abc import Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from mininet._binding import Arrays, PathLike, Rows, bind, check_split, drop_index, mask_of
from mininet.data.labels import clean
from mininet.errors import InputError, log, suggest
from mininet.formats import exports, recognise
from mininet.formats.translation import Translation
from mininet.schema.data_blocks import categories
from mininet.schema.overrides import set_field, set_in_every_stage
from mininet.schema.spec import Spec, parse_spec
from mininet.training import benchmark, fit, inference, likelihood, tuning
from mininet.training.checkpoint import Saved
from mininet.training.console import Console
from mininet.training.fit import Result
from mininet.training.folder import RunFolder
from mininet.training.initial import Weights, without
from mininet.training.missing import Missing, chosen_machine
from mininet.training.output import Output
from mininet.training.sampling import Sampling
from mininet.training.setup import Setup

__all__ = ["Checkpoint", "Model", "Result"]

Masks = Mapping[str, Rows | None]  # 1 at the missing cells, or None for the whole input


class _Settings:
    def __init__(self, spec: Spec) -> None:
        self._spec = spec
        self._arrays: Arrays = {}

    def set(self, field: str, value: object, *, every_stage: bool = False) -> Self:
        """Changes one field of the model. List items go by name.

        model.set("stage.h1.solver.learning_rate", 0.05)
        model.set("solver.steps", 10, every_stage=True)  # stages' own values give way too
        """
        (set_in_every_stage if every_stage else set_field)(self._spec, field, value)
        return self


class Model(_Settings):
    """A model file, which can be changed in memory, planned and trained.

    result = Model("models/mlp.pbtxt").set("solver.steps", 500).fit("runs/short")

    It may be a Caffe solver or net, or a deepnet model followed by its train and eval files.
    `remap` replaces the starts of the paths in those: {"/home/them": "data"}.
    """

    def __init__(
        self, path: PathLike, *more: PathLike, remap: Mapping[str, PathLike] | None = None
    ) -> None:
        self._files = [Path(each) for each in (path, *more)]
        starts = {old: str(new) for old, new in (remap or {}).items()}
        self._origin = recognise.model_in(self._files, starts)
        super().__init__(self._origin.spec)

    @classmethod
    def from_text(cls, text: str) -> Self:
        """Paths in the text are relative to the working directory."""
        model = cls.__new__(cls)
        _Settings.__init__(model, parse_spec(text, "<text>", Path.cwd()))
        model._files, model._origin = [], Translation(model._spec)
        return model if model._spec.model.HasField("name") else model.set("name", "model")

    def set_data(self, name: str, rows: Rows, split: str = "train") -> Self:
        """Points one split of a data block at a file, or at an array with one row per example."""
        bind(self._spec, self._arrays, name, rows, split)
        if self._origin.counts_rows:
            self._spec.model.rows.ClearField(f"{split}_count")
        return self

    def plan(
        self,
        *,
        device: str = "auto",
        weights: PathLike | None = None,
        skip_layers: Sequence[str] = (),
        quiet: bool = False,
    ) -> Result:
        """Checks the model and its data, and plans its memory. Even "cuda" needs no GPU."""
        console, sources = Console(quiet), self._weights(weights, skip_layers)
        if not self._origin.net_only:
            return fit.plan(self._setup(quiet), device, sources, console)
        console.say("These files name no training, so this is the plan of a step on made-up rows.")
        setup, _ = benchmark.prepare(self._spec, self._arrays, console)
        return fit.plan(setup, device, sources[: bool(weights)], console)

    def fit(
        self,
        out: PathLike | None = None,
        *,
        device: str = "auto",
        resume: bool = False,
        stop_after: int | None = None,
        weights: PathLike | None = None,
        skip_layers: Sequence[str] = (),
        quiet: bool = False,
    ) -> Result:
        """Trains every stage, into the folder `out` (by default runs/<name>).

        `resume` goes on from the folder's last checkpoint, if it has one. `stop_after` ends the run
        early, at that many steps in all. `weights` is a file of parameters to start from, but for
        the layers in `skip_layers`. Ctrl-C, SIGTERM and SIGUSR1 write a checkpoint, and then raise
        KeyboardInterrupt.
        """
        if stop_after is not None and stop_after < 0:
            raise InputError(f"cannot stop after {stop_after} steps. Give 0 or more.")
        solver = self._spec.model.solver
        if self._origin.net_only and not (solver.steps or solver.epochs):
            remedy = "Give the Caffe solver, or add deepnet's train and eval files."
            raise InputError(f"{self._spec.source} does not say how to train the net. {remedy}")
        setup, console = self._setup(quiet), Console(quiet)
        sources = self._weights(weights, skip_layers)
        with closing(RunFolder(Path(out or Path("runs", setup.spec.model.name)))) as folder:
            result = fit.fit(setup, device, folder, resume, stop_after, sources, console)
            self._origin.after_run(folder.path, console.say)
        return result

    def export(
        self,
        out: PathLike,
        layers: Sequence[str] = (),
        *,
        weights: PathLike | None = None,
        skip_layers: Sequence[str] = (),
    ) -> dict[str, Any]:
        """Writes it, with its starting weights, as a .pbtxt model, an .h5 checkpoint or .onnx.

        `layers` are the outputs of the last. Returns what `mininet convert --json` prints.
        """
        inputs = [*self._files, *self._origin.files, *([Path(weights)] if weights else [])]
        if self._arrays and Path(out).suffix == ".pbtxt":
            raise InputError("a model file cannot name arrays. Give set_data their paths instead.")
        sources = self._weights(weights, skip_layers)
        return exports.of_model(self._spec, self._setup, sources, inputs, Path(out), layers)

    def tune(
        self,
        *,
        batch_sizes: Sequence[int] = (),
        budgets: Sequence[str] = (),
        seconds: float = 1,
        device: str = "auto",
        quiet: bool = False,
    ) -> dict[str, Any]:
        """Times real steps for `seconds` at each batch size and budget. It writes nothing.

        On a GPU it first times each convolution's algorithms. Returns the `device`, the `trials`,
        the `convolutions`, and the `flags` that it recommends.
        """
        spec, console = self._spec.copy(), Console(quiet)
        return tuning.tune(spec, self._arrays, device, batch_sizes, budgets, seconds, console)

    def bench(
        self, *, seconds: float = 1, device: str = "auto", quiet: bool = False
    ) -> dict[str, Any]:
        """Times a step of each stage on made-up data: whole for `seconds`, and layer by layer.

        Returns the `device` and the `stages`, as `mininet bench --json` prints them.
        """
        return benchmark.bench(self._spec, self._arrays, device, seconds, Console(quiet))

    def _weights(self, given: PathLike | None, skipped: Sequence[str]) -> list[Weights]:
        first = [recognise.weights_in(Path(given), self._origin.holders)] if given else []
        return without(skipped, [*first, *self._origin.weights])

    def _setup(self, quiet: bool = True) -> Setup:
        return Setup.check(self._spec.copy(), self._arrays, {}, Console(quiet).say)


class Checkpoint(_Settings):
    """A saved model: an .h5 file, or a run's folder for its last.h5.

    digits = Checkpoint("runs/dbm").predict("logits", {"pixels": images}, labels=True)
    """

    def __init__(self, path: PathLike) -> None:
        self._saved = Saved(Path(path))
        super().__init__(self._saved.spec)

    def set_data(self, name: str, rows: Rows, split: str = "test") -> Self:
        """Points one split of a data block at a file or an array, whatever any stage said."""
        bind(self._spec, self._arrays, name, rows, split, every_stage=True)
        if drop_index(self._spec, split):
            remedy = f"To use one, pass --set rows.{split}=PATH."
            log.warning(f"the {split} index file was for other files, so it is not used. {remedy}")
        return self

    def parameters(self) -> dict[str, NDArray[Any]]:
        """The weights and biases, by "layer/name"."""
        shapes = {name: s for name, s in self._saved.shapes.items() if name.startswith("params/")}
        return {name.removeprefix("params/"): x for name, x in self._saved.read(shapes).items()}

    def export(self, out: PathLike, layers: Sequence[str] = ()) -> dict[str, Any]:
        """Writes the forward pass to `layers` as an .onnx file, or the model as a .pbtxt file."""
        return exports.of_checkpoint(self._saved, Path(out), layers)

    def evaluate(
        self, split: str = "test", *, device: str = "auto", quiet: bool = True
    ) -> dict[str, float]:
        """The metrics of the checkpoint's stage, as means over exactly the split's rows."""
        check_split(split)
        setup = self._setup(self._spec, self._arrays, quiet)
        return inference.evaluate(setup, self._saved, split, device, quiet)

    def likelihood(
        self,
        split: str = "test",
        *,
        machine: str | None = None,
        method: str = "auto",
        ais_runs: int | None = None,
        ais_steps: int | None = None,
        reverse: bool = False,
        device: str = "auto",
        quiet: bool = True,
    ) -> dict[str, Any]:
        """`log_z`, `log_likelihood` and the rest, as `mininet evaluate --likelihood` gives them.

        The machine is by default the last that was trained. `method` is "exact" or "ais", and
        "auto" takes the first for a small machine, unless a setting of AIS is given. That makes
        100 runs of 20,000 steps by default.
        """
        check_split(split)
        spec = self._spec.copy()
        if spec.model.precision != spec.model.FLOAT64:
            spec.model.precision = spec.model.FLOAT32  # rounded weights are another machine
        given = {"runs": ais_runs, "steps": ais_steps, "reverse": reverse or None}
        asked = {name: value for name, value in given.items() if value is not None}
        setup = self._setup(spec, self._arrays, quiet)
        return likelihood.likelihood(
            setup, self._saved, split, machine, method, asked, device, quiet
        )

    def predict(
        self,
        layer: str,
        data: Mapping[str, Rows] | None = None,
        *,
        split: str | None = None,
        labels: bool = False,
        missing: Masks | None = None,
        machine: str | None = None,
        device: str = "auto",
        quiet: bool = True,
    ) -> NDArray[Any]:
        """A layer's values, one row out for each row in, in order.

        The rows are `data`, which gives the inputs that the layer reads, or else those of `split`
        (by default "test"). With `labels`, each row is the class with the highest value: its
        name, if the model's labels are text. A Boltzmann machine first infers what is `missing`:

        tags = saved.predict("text", {"image": features}, missing={"text": None})
        """
        job = self._prediction(layer, data, split, labels, missing, machine, quiet)
        return np.concatenate(list(job.batches(labels, device, quiet)))

    def predict_to(
        self,
        out: PathLike,
        layer: str,
        data: Mapping[str, Rows] | None = None,
        *,
        split: str | None = None,
        labels: bool = False,
        missing: Masks | None = None,
        machine: str | None = None,
        device: str = "auto",
        quiet: bool = True,
    ) -> int:
        """Like `predict`, to a .npy, .h5, .csv, .png or .fasta file. Returns the number of rows.

        A .pbtxt file is a deepnet data set, which by default gets every split.
        """
        job = self._prediction(layer, data, split, labels, missing, machine, quiet)
        if Path(out).suffix == ".pbtxt":
            return exports.data_set(
                job, Path(out), layer, bool(data or split), labels, device, quiet
            )
        rows = job.feed(job.setup).rows
        output = Output(Path(out), job.setup, self._saved.path, job.layer, rows)
        if labels and output.is_picture:
            raise InputError("labels make no picture. Write .csv, or leave out --labels.")
        names = inference.class_names(job.setup, job.layer) if labels else ()
        output.write(job.batches(labels and not output.is_fasta, device, quiet), names)
        return rows

    def sample(
        self,
        count: int,
        data: Mapping[str, Rows] | None = None,
        *,
        missing: Masks | None = None,
        layer: str | None = None,
        machine: str | None = None,
        sweeps: int = 1000,
        means: bool = False,
        device: str = "auto",
        quiet: bool = True,
    ) -> NDArray[Any]:
        """Draws one input of a Boltzmann machine, from `count` chains of their own.

        `data` clamps inputs to its rows, in turn, but for the cells that `missing` marks. `layer`
        is by default the first input that is left to draw.

        threes = saved.sample(100, {"digit": [3]})
        """
        job = self._sampling(data, missing, layer, machine, quiet)
        return np.concatenate(list(job.draw(count, sweeps, means, device, quiet)))

    def sample_to(
        self,
        out: PathLike,
        count: int,
        data: Mapping[str, Rows] | None = None,
        *,
        missing: Masks | None = None,
        layer: str | None = None,
        machine: str | None = None,
        sweeps: int = 1000,
        means: bool = False,
        device: str = "auto",
        quiet: bool = True,
    ) -> str:
        """Like `sample`, to a .npy, .h5, .csv, .png or .fasta file. Returns the input's name."""
        job = self._sampling(data, missing, layer, machine, quiet)
        output = Output(Path(out), job.setup, self._saved.path, job.layer, count)
        batches = job.draw(count, sweeps, means or output.is_picture, device, quiet)
        output.write(batches, () if means else inference.class_names(job.setup, job.layer))
        return job.layer

    def _setup(self, spec: Spec, arrays: Arrays, quiet: bool) -> Setup:
        return Setup.check(spec, arrays, self._saved.record.known(), Console(quiet).say)

    def _setup_with(
        self, data: Mapping[str, Rows], missing: Masks, split: str, quiet: bool
    ) -> tuple[Setup, dict[str, Any]]:
        """Given data stands in for the split. Also returns the masks, as paths or arrays."""
        spec, arrays = self._spec.copy(), dict(self._arrays)
        for name, rows in data.items():
            if name in missing and missing[name] is None:
                remedy = f"For a part of it, give a mask: --missing {name}=MASK."
                raise InputError(f'"{name}" is both given and missing. {remedy}')
            bind(spec, arrays, name, rows, split, every_stage=True)
            drop_index(spec, split)
        setup = self._setup(spec, arrays, quiet)
        masks = {name: mask_of(name, mask) for name, mask in missing.items()}
        setup.catalogue.masks = {name: mask for name, mask in masks.items() if mask is not None}
        return setup, masks

    def _prediction(
        self,
        layer: str,
        data: Mapping[str, Rows] | None,
        split: str | None,
        labels: bool,
        missing: Masks | None,
        machine: str | None,
        quiet: bool,
    ) -> inference.Prediction:
        if data and split:
            raise InputError("the rows come from a split or from the given data. Name only one.")
        if machine and not missing:
            raise InputError("a machine is named only to infer with. Add --missing, or remove it.")
        check_split(split := split or "test")
        setup, masks = self._setup_with(data or {}, missing or {}, split, quiet)
        values, layer = setup.outline.values, setup.graph.value_named(layer)
        if layer not in values:
            raise InputError(f'there is no layer "{layer}". {suggest(layer, values)}')
        if labels and values[layer].size < 2:
            raise InputError(f'"{layer}" has one value a row. For labels, name the class scores.')
        lacking = None
        if masks:
            lacking = Missing(chosen_machine(setup, self._saved, machine, masks)[0], masks)
        job = inference.Prediction(setup, self._saved, layer, split, lacking)
        if not job.reads:
            remedy = "Give one, or draw from the machine with `mininet sample`."
            raise InputError(f"every input is missing. {remedy}")
        for name in (name for name in job.reads if data and name not in data):
            reader, remedy = lacking.machine if lacking else layer, f"Add --data {name}=PATH"
            if name in dict(setup.machine_inputs()):
                remedy += f", or infer it with --missing {name}"
            raise InputError(f'layer "{reader}" also reads "{name}". {remedy}.')
        return job

    def _sampling(
        self,
        data: Mapping[str, Rows] | None,
        missing: Masks | None,
        layer: str | None,
        machine: str | None,
        quiet: bool,
    ) -> Sampling:
        data = {name: self._as_labels(name, rows) for name, rows in (data or {}).items()}
        setup, masks = self._setup_with(data, missing or {}, "test", quiet)
        return Sampling.of(setup, self._saved, machine, layer, list(data), masks)

    def _as_labels(self, name: str, rows: Rows) -> Rows:
        """Typed labels, such as "3" or "cat", as the numbers of their classes."""
        block = next((data for data in self._spec.model.data if data.name == name), None)
        if not (block and isinstance(rows, list) and all(isinstance(x, str) for x in rows)):
            return rows
        if not categories(block):
            raise InputError(f'"{name}" has no classes to clamp. Give its rows with --data.')
        if not block.classes:
            return rows
        names = [*block.class_names] or self._saved.record.class_names.get(name, [])
        numbers = {str(number): number for number in range(len(names), block.classes)}
        numbers |= {clean(label): number for number, label in enumerate(names)}
        for label in (x for x in map(clean, rows) if x not in numbers):
            raise InputError(f'"{label}" is no class of "{name}". {suggest(label, numbers)}')
        return [numbers[clean(label)] for label in rows]
