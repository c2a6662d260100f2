"""A model after it is trained."""

import copy
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from mininet.api.predictor import Predictor
from mininet.api.settings import Settings
from mininet.boltzmann import comparison, likelihood
from mininet.boltzmann.checks import machine_inputs
from mininet.boltzmann.couplings import Analysis
from mininet.boltzmann.missing import Missing, chosen_machine
from mininet.boltzmann.ordered import value_named
from mininet.boltzmann.sampling import Request, Sampling
from mininet.checkpoints.checkpoint import Saved
from mininet.checkpoints.running import class_names
from mininet.checkpoints.weights import PARAMS, by_slot
from mininet.data.readers.labels import clean
from mininet.data.sources import binding
from mininet.data.sources.binding import Arrays, Inputs, PathLike, Rows, check_kinds, check_split
from mininet.data.sources.datasets import Datasets
from mininet.errors import InputError, log, suggest
from mininet.formats import exports
from mininet.runtime import CheckedModel
from mininet.schema import Spec
from mininet.schema.data_blocks import categories
from mininet.training import inference
from mininet.training.console import Console
from mininet.training.idle import warn_of_idle_settings
from mininet.training.loading import load
from mininet.training.mask_files import wants_masks
from mininet.training.output import Output
from mininet.training.overrides import Use, refuse_idle_overrides

Masks = Mapping[str, Rows | None]  # 1 at the missing cells, or None for the whole input


class Checkpoint(Settings):
    """A saved model: an .h5 file, or a run's folder for its last.h5.

    The parameters are held in memory, so a run may go on replacing the file.

    digits = Checkpoint("runs/dbm").predict("logits", {"pixels": images}, labels=True)
    """

    mixed: bool | None = None  # whether the latest samples passed the mixing check
    _splits_read: Collection[str] = ()  # by the latest call

    def __init__(self, path: PathLike) -> None:
        check_kinds(path=path)
        self._saved = Saved(Path(path))
        self._saved.hold()
        super().__init__(self._saved.spec)

    def close(self) -> None:
        """Release the parameters, and any arrays given to `set_data`."""
        self._saved.held = {}
        super().close()

    def set_data(self, name: str, rows: Rows, split: str = "test") -> Self:
        """Point one split of a data block at a file or an array, overriding every stage."""
        binding.bind(self._spec, self._arrays, name, rows, split, every_stage=True)
        if binding.drop_index(self._spec, split):
            remedy = f"To use one, pass --set rows.{split}=PATH."
            log.warning(f"the {split} index file was for other files, so it is not used. {remedy}")
        return self

    def parameters(self) -> dict[str, NDArray[Any]]:
        """Return copies of the weights and biases, by "layer/name"."""
        held = self._source.held.items()
        return {name.removeprefix(PARAMS): x.copy() for name, x in held if name.startswith(PARAMS)}

    def set_parameters(self, arrays: Mapping[str, ArrayLike]) -> Self:
        """Replace some parameters in memory. `export` writes them to a new file."""
        check_kinds(arrays=arrays)
        self._source.held |= by_slot(arrays, self._source.held)
        return self

    def export(self, out: PathLike, layers: Sequence[str] = ()) -> dict[str, Any]:
        """Write the forward pass to `layers` as .onnx, or the model as .pbtxt or as .h5.

        The .h5 file has no training state, so it is smaller and cannot be resumed.
        """
        if (suffix := Path(out).suffix) != ".pbtxt":
            refuse_idle_overrides(self._spec, "copy" if suffix == ".h5" else "predict")
        return exports.of_checkpoint(self._source, Path(out), layers)

    def evaluate(
        self, split: str = "test", *, device: str = "auto", quiet: bool = True
    ) -> dict[str, float]:
        """Return the metrics of the checkpoint's stage, as means over exactly the split's rows."""
        check_split(split)
        model, datasets = self._load(self._spec, self._arrays, quiet)
        return inference.evaluate(model, datasets, self._saved, split, device, Console(quiet).say)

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
        """Return `log_z`, `log_likelihood` and the rest, as `mininet evaluate --likelihood` does.

        The machine is by default the last that was trained. `method` is "exact", "trajectory" or
        "ais". "auto" takes the first that suits, and never "exact" if an AIS setting is given. By
        default AIS makes 100 runs of 20,000 steps, and "trajectory" 20 runs of 1,000.
        """
        check_split(split)
        given = {"runs": ais_runs, "steps": ais_steps, "reverse": reverse or None}
        asked = {name: value for name, value in given.items() if value is not None}
        model, datasets = self._load(self._unrounded(), self._arrays, quiet)
        return likelihood.likelihood(
            model, datasets, self._saved, split, machine, method, asked, device, Console(quiet).say
        )

    def predict(
        self,
        layer: str,
        data: Inputs | Rows | None = None,
        *,
        split: str | None = None,
        units_of: str | None = None,
        labels: bool = False,
        missing: Masks | None = None,
        machine: str | None = None,
        device: str = "auto",
        quiet: bool = True,
    ) -> NDArray[Any]:
        """Return a layer's values, one row out for each row in, in order.

        The rows are `data`, which gives the inputs that the layer reads, by name or as one table.
        Otherwise they are those of `split`, by default "test". `units_of` names a data block whose
        scaling and standardising to undo.
        With `labels`, each row is the class with the highest value: its
        name, if the model's labels are text. A Boltzmann machine first infers what is `missing`:

        tags = saved.predict("text", {"image": features}, missing={"text": None})
        """
        request = self._prediction(layer, data, split, labels, missing, machine, units_of, quiet)
        return np.concatenate(list(request.batches(labels, device, Console(quiet).say)))

    def predictor(
        self, layer: str, batch_size: int = 1, *, units_of: str | None = None, device: str = "auto"
    ) -> Predictor:
        """Compile `predict` once, for the model as it is now, to run `batch_size` rows at a time.

        with saved.predictor("logits") as predict:
            scores = predict({"pixels": rows})
        """
        return self._predictor(layer, batch_size, None, units_of, device)

    def _predictor(
        self,
        layer: str,
        batch_size: int | None,
        missing: Masks | None,
        units_of: str | None,
        device: str,
    ) -> Predictor:
        check_kinds(layer=layer, batch_size=batch_size)
        if batch_size is not None and not 0 < batch_size < 2**31:
            raise InputError(f"batch_size is {batch_size}. Give a number of rows from 1 up.")
        reader = copy.copy(self)  # which keeps today's settings, but no parameters
        reader._open_spec, reader._arrays = self._spec.copy(), {}
        reader._saved = copy.copy(self._saved)
        reader._saved.held = {}

        def read(data: Inputs | Rows) -> inference.Prediction:
            return reader._prediction(layer, data, None, False, missing, None, units_of, True)

        request = replace(read({}), saved=self._saved)
        rows = batch_size or request.model.stages[self._saved.record.stage].micro_rows
        return Predictor(request, read, int(rows), device)

    def predict_to(
        self,
        out: PathLike,
        layer: str,
        data: Inputs | Rows | None = None,
        *,
        split: str | None = None,
        units_of: str | None = None,
        labels: bool = False,
        missing: Masks | None = None,
        machine: str | None = None,
        keep: Sequence[str] = (),
        device: str = "auto",
        quiet: bool = True,
    ) -> int:
        """Write predictions to a .npy, .h5, .csv, .png or .fasta file. Return the number of rows.

        The arguments are as for `predict`. A .pbtxt file is a deepnet data set, which by default
        gets every split. Scores for each pixel are written as masks to a folder, or with `labels`
        to a .png file. `keep` lists columns of the table to copy, or "name" for the rows' names.
        """
        request = self._prediction(layer, data, split, labels, missing, machine, units_of, quiet)
        say = Console(quiet).say
        if Path(out).suffix == ".pbtxt" and not keep:
            one_split = bool(data or split)
            return exports.data_set(request, Path(out), layer, one_split, labels, device, say)
        if not keep and wants_masks(Path(out), request.model, request.layer, labels):
            masks = request.mask_files(Path(out))
            return masks.write(request.batches(False, device, say))
        output = request.output(Path(out), [keep] if isinstance(keep, str) else keep)
        names = class_names(request.model, request.datasets, request.layer) if labels else ()
        output.write(request.batches(labels and not output.is_fasta, device, say), names)
        return output.rows

    def sample(
        self,
        count: int,
        data: Inputs | None = None,
        *,
        missing: Masks | None = None,
        layer: str | None = None,
        machine: str | None = None,
        sweeps: int = 1000,
        means: bool = False,
        temperature: float = 1,
        device: str = "auto",
        quiet: bool = True,
    ) -> NDArray[Any]:
        """Sample one input of a Boltzmann machine, along its trajectory if it has one.

        `data` clamps inputs to its rows, which the samples take in turn, except for the cells that
        `missing` marks. `layer` is by default the first input that is left to draw. If the chains
        have not mixed, there is a warning, and `mixed` becomes False. A name such as "h.12" in
        `data` clamps that hidden unit to one number.

        threes = saved.sample(100, {"digit": [3]})
        """
        check_kinds(count=count, sweeps=sweeps, temperature=temperature, data=data, missing=missing)
        chains = self._sampling(data or {}, missing or {}, layer, machine, quiet)
        asked = Request(count, sweeps, means, temperature)
        samples = np.concatenate(list(chains.draw(asked, device, Console(quiet).say)))
        self._note_mixing(chains)
        return samples

    def sample_to(
        self,
        out: PathLike,
        count: int,
        data: Inputs | None = None,
        *,
        missing: Masks | None = None,
        layer: str | None = None,
        machine: str | None = None,
        sweeps: int = 1000,
        means: bool = False,
        temperature: float = 1,
        device: str = "auto",
        quiet: bool = True,
    ) -> str:
        """Run `sample` into a .npy, .h5, .csv, .png or .fasta file. Return the input's name."""
        check_kinds(count=count, sweeps=sweeps, temperature=temperature, data=data, missing=missing)
        chains = self._sampling(data or {}, missing or {}, layer, machine, quiet)
        inputs = [*self._saved.files, *chains.datasets.mask_files()]
        output = Output(Path(out), chains.model, inputs, chains.layer, count)
        asked = Request(count, sweeps, means or output.is_picture, temperature)
        names = () if means else class_names(chains.model, chains.datasets, chains.layer)
        output.write(chains.draw(asked, device, Console(quiet).say), names)
        self._note_mixing(chains)
        return chains.layer

    def compare_samples(
        self,
        samples: Rows,
        split: str | None = None,
        *,
        layer: str | None = None,
        machine: str | None = None,
        device: str = "auto",
        quiet: bool = True,
    ) -> dict[str, Any]:
        """Compare samples with the training rows, as `mininet evaluate --samples` does.

        `split` has the held-out rows that they are set beside: by default "test", or else
        "validation". `layer` is by default the machine's first input.
        """
        if split is not None:
            check_split(split)
        model, datasets = self._load(self._spec, self._arrays, quiet)
        given, say = binding.rows_of("samples", samples), Console(quiet).say
        return comparison.compare(
            model, datasets, self._saved, given, layer, machine, split, device, say
        ).result

    def analyse(
        self,
        data: Inputs | None = None,
        *,
        machine: str | None = None,
        device: str = "auto",
        quiet: bool = True,
    ) -> Analysis:
        """Return an rbm's `contacts()`, `couplings()` and `mutations()`, which are found on demand.

        `data` has the sequences to mutate. By default that is the first in the training file.

        effects = saved.analyse({"msa": "wild-type.fasta"}).mutations()
        """
        check_kinds(data=data)
        spec = self._unrounded()
        model, datasets, _ = self._load_with(spec, data or {}, {}, "test", quiet, "predict")
        given, say = list(data or ()), Console(quiet).say
        return Analysis(model, datasets, self._saved, machine, given, device, say)

    def _unrounded(self) -> Spec:
        """Rounding the weights changes the machine, so that is done only if TF32 was set here."""
        model = (spec := self._spec.copy()).model
        asked = spec.is_changed(("precision", 0))
        if asked and model.precision == model.BFLOAT16:
            log.warning("BFLOAT16 is too coarse for this computation, so FLOAT32 is used.")
        if model.precision == model.BFLOAT16 or (model.precision == model.TF32 and not asked):
            model.precision = model.FLOAT32
        return spec

    def _note_mixing(self, chains: Sampling) -> None:
        self.mixed, self._splits_read = not chains.doubt, chains.datasets.splits_read & {"train"}
        if chains.doubt:
            log.warning(chains.warning)

    @property
    def _source(self) -> Saved:
        self._saved.spec = self._spec  # _spec raises once the checkpoint is closed
        return self._saved

    def _load(
        self, spec: Spec, arrays: Arrays, quiet: bool, use: Use = "evaluate"
    ) -> tuple[CheckedModel, Datasets]:
        refuse_idle_overrides(spec, use)
        model, datasets = load(spec, arrays, self._saved.record.known(), Console(quiet).say)
        warn_of_idle_settings(model.graph, model.stages, only_changed=True)
        self._splits_read = () if use == "given rows" else datasets.splits_read
        return model, datasets

    def _load_with(
        self, spec: Spec, data: Inputs, missing: Masks, split: str, quiet: bool, use: Use
    ) -> tuple[CheckedModel, Datasets, dict[str, Any]]:
        """Load with `data` in place of the split. Also return the masks, as paths or arrays."""
        spec, arrays = spec.copy(), dict(self._arrays)
        for name, rows in data.items():
            if name in missing and missing[name] is None:
                remedy = f"For a part of it, give a mask: --missing {name}=MASK."
                raise InputError(f'"{name}" is both given and missing. {remedy}')
            binding.bind(spec, arrays, name, rows, split, every_stage=True)
            binding.drop_index(spec, split)
        model, datasets = self._load(spec, arrays, quiet, use)
        masks = {name: binding.mask_of(name, mask) for name, mask in missing.items()}
        datasets.masks = {name: mask for name, mask in masks.items() if mask is not None}
        return model, datasets, masks

    def _prediction(
        self,
        layer: str,
        data: Inputs | Rows | None,
        split: str | None,
        labels: bool,
        missing: Masks | None,
        machine: str | None,
        units_of: str | None,
        quiet: bool,
    ) -> inference.Prediction:
        if binding.is_one_table(data):
            data = self._for_each_input(layer, data, missing, machine)
        check_kinds(layer=layer, data=data, missing=missing, split=split, units_of=units_of)
        assert isinstance(data, Mapping | None)
        if labels and units_of:
            raise InputError("--labels and --units-of cannot be combined. Leave one out.")
        if data and split:
            raise InputError("the rows come from a split or from the given data. Name only one.")
        if machine and not missing:
            raise InputError("--machine has an effect only with --missing. Add that, or remove it.")
        check_split(split := split or "test")
        use: Use = "given rows" if data else "predict"
        model, datasets, masks = self._load_with(
            self._spec, data or {}, missing or {}, split, quiet, use
        )
        values, layer = model.shape_net.values, value_named(model.graph, layer)
        if layer not in values:
            raise InputError(f'there is no layer "{layer}". {suggest(layer, values)}')
        if labels and values[layer].size < 2:
            raise InputError(f'"{layer}" has one value a row. For labels, name the class scores.')
        lacking = None
        if masks:
            lacking = Missing(chosen_machine(model, self._saved, machine, masks)[0], masks)
        request = inference.Prediction(
            model, datasets, self._saved, layer, split, lacking, units_of
        )
        if units_of is not None:
            request.check_units()
        if not request.reads:
            remedy = "Give one, or draw from the machine with `mininet sample`."
            raise InputError(f"every input is missing. {remedy}")
        for name in (name for name in data or () if name not in request.reads):
            log.warning(f'"{layer}" does not read "{name}", so the rows given for it are not used.')
        for name in (name for name in request.reads if data and name not in data):
            reader, remedy = lacking.machine if lacking else layer, f"Add --data {name}=PATH"
            if name in dict(machine_inputs(model)):
                remedy += f", or infer it with --missing {name}"
            raise InputError(f'layer "{reader}" also reads "{name}". {remedy}.')
        return request

    def _for_each_input(
        self, layer: str, table: Any, missing: Masks | None, machine: str | None
    ) -> dict[str, Rows]:
        """Give one table to every data block that the layer reads."""
        reads = self._prediction(layer, None, None, False, missing, machine, None, True).reads
        return dict.fromkeys(reads, table)

    def _sampling(
        self, data: Inputs, missing: Masks, layer: str | None, machine: str | None, quiet: bool
    ) -> Sampling:
        layers = {layer.name for layer in self._spec.model.layer}
        hidden = {name: x for name, x in data.items() if str(name).partition(".")[0] in layers}
        data = {name: self._as_labels(name, x) for name, x in data.items() if name not in hidden}
        model, datasets, masks = self._load_with(
            self._spec, data, missing, "test", quiet, "given rows"
        )
        return Sampling(model, datasets, self._saved, machine, layer, list(data), masks, hidden)

    def _as_labels(self, name: str, rows: Rows) -> Rows:
        """Convert labels typed as text, such as "3" or "cat", to class numbers."""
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
