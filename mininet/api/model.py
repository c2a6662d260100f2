"""A model before it is trained."""

import os
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager, closing
from pathlib import Path
from typing import Any, Self

from numpy.typing import ArrayLike

from mininet.api.settings import Settings
from mininet.backends.ranks.base import ALONE, Ranks
from mininet.backends.ranks.joining import together
from mininet.backends.ranks.launcher import launched
from mininet.checkpoints.folder import ElsewhereFolder, RunFolder
from mininet.checkpoints.named import named_weights
from mininet.checkpoints.weights import Weights, array_weights, without
from mininet.data.sources.binding import PathLike, Rows, bind, check_kinds
from mininet.data.sources.datasets import Datasets
from mininet.errors import InputError, Say, log, silently
from mininet.formats import exports, recognise
from mininet.formats.translation import Translation
from mininet.runtime import CheckedModel
from mininet.schema import Spec, add_block, parse_spec, pb
from mininet.tools import benchmark, tuning
from mininet.training import fit
from mininet.training.agreement import check_same_request
from mininet.training.console import Console
from mininet.training.fit import Fitted, Result
from mininet.training.loading import load
from mininet.training.progress import Callback

# Starting weights: a file of parameters, or arrays by "layer/name".
Start = PathLike | Mapping[str, ArrayLike] | None


class Model(Settings):
    """A model file, or with no path an empty model, to change in memory, plan and train.

    result = Model("models/mlp.pbtxt").set("solver.steps", 500).fit("runs/short")

    The file may be ONNX, a Caffe solver or net, or a deepnet model followed by its train and eval
    files. `remap` replaces prefixes of the paths in those files: {"/home/them": "data"}.
    """

    def __init__(
        self,
        path: PathLike | None = None,
        *more: PathLike,
        remap: Mapping[str, PathLike] | None = None,
    ) -> None:
        check_kinds(path=path)
        if isinstance(path, str) and "{" in path and " " in path and not os.path.lexists(path):
            raise InputError("this is not a file's path. For a model's text, use Model.from_text.")
        self._files = [Path(each) for each in (path, *more) if each is not None]
        prefixes = {old: str(new) for old, new in (remap or {}).items()}
        self._origin = Translation(Spec(pb.Model(name="model"), "<model>", {}))
        if self._files:
            self._origin = recognise.model_in(self._files, prefixes)
        super().__init__(self._origin.spec)

    @classmethod
    def from_text(cls, text: str) -> Self:
        """Parse a model's text. Paths in it are relative to the working directory."""
        model, spec = cls(), parse_spec(text, "<text>", Path.cwd())
        model._origin, model._open_spec = Translation(spec), spec
        return model if spec.model.HasField("name") else model.set("name", "model")

    def add(self, block: str, /, **fields: object) -> Self:
        """Add a "data", "layer" or "stage" block, or fill in "solver", "rows" or "checkpoint".

        model.add("layer", name="hidden", input="pixels", dense={"units": 500}, activation="RELU")
        """
        add_block(self._spec, block, fields)
        return self

    def set_data(self, name: str, rows: Rows, split: str = "train") -> Self:
        """Point one split of a data block at a file, or at an array with one row per example."""
        bind(self._spec, self._arrays, name, rows, split)
        if self._origin.counts_rows:
            self._spec.model.rows.ClearField(f"{split}_count")
        return self

    def plan(
        self,
        *,
        device: str = "auto",
        weights: Start = None,
        skip_layers: Sequence[str] = (),
        data_parallel: bool | None = None,
        quiet: bool = False,
    ) -> Result:
        """Check the model and its data, and plan its memory. Even "cuda" needs no GPU."""
        with _ranks(data_parallel) as ranks:
            console = Console(quiet or ranks.rank > 0)
            sources = self._weights(weights, skip_layers, console.say)
            if self._origin.net_only:
                made_up = "so this is the plan of a step on made-up rows"
                console.say(f"These files do not say how to train, {made_up}.")
                model, datasets, _ = benchmark.prepare(self._spec, self._arrays, console, ranks)
                sources = sources[: bool(weights)]
            else:
                model, datasets = self._load(console.say, ranks)
            check_same_request(model.spec, ranks, device, {"--dry-run": True})
            return fit.plan(model, datasets, device, ranks, sources, console)

    def fit(
        self,
        out: PathLike | None = None,
        *,
        device: str = "auto",
        resume: bool = False,
        stop_after: int | None = None,
        weights: Start = None,
        skip_layers: Sequence[str] = (),
        callback: Callback | None = None,
        data_parallel: bool | None = None,
        quiet: bool = False,
    ) -> Fitted:
        """Train every stage, into the folder `out` (by default runs/<name>).

        `resume` goes on from the folder's last checkpoint, if it has one. `stop_after` ends the run
        early, at that many steps in all. `weights` are parameters to start from, in a file, by
        "layer/name" or as PyTorch's state_dict; the layers in `skip_layers` ignore them. `callback`
        gets a `Progress` at each report.
        In the main thread, Ctrl-C, a notebook's interrupt, SIGTERM, SIGUSR1 and SIGHUP write a
        checkpoint and raise KeyboardInterrupt, unless your program handles that signal itself.

        With `data_parallel`, all the ranks of mpiexec or srun call this and train one model. Only
        rank 0 writes, prints and calls the callback, whose changes apply to all. Without
        `data_parallel`, each rank trains by itself, with a warning that False silences.
        """
        with _ranks(data_parallel) as ranks:
            check_kinds(out=out, stop_after=stop_after, callback=callback)
            if stop_after is not None and stop_after < 0:
                raise InputError(f"cannot stop after {stop_after} steps. Give 0 or more.")
            solver = self._spec.model.solver
            if self._origin.net_only and not (solver.steps or solver.epochs):
                remedy = "Give Caffe's solver or deepnet's train and eval files, or convert it"
                remedy += " to a .pbtxt file and add a loss and a solver there."
                raise InputError(f"{self._spec.source} does not say how to train the net. {remedy}")
            console = Console(quiet or ranks.rank > 0)
            model, datasets = self._load(console.say, ranks)
            sources = self._weights(weights, skip_layers, console.say)
            path = Path(out or Path("runs", model.spec.model.name))
            asked = {"--out": path, "--resume": resume, "--stop-after": stop_after}
            asked["--weights"] = "given" if weights else None
            check_same_request(model.spec, ranks, device, asked)
            with closing((ElsewhereFolder if ranks.rank else RunFolder)(path)) as folder:
                result = fit.fit(
                    model,
                    datasets,
                    device,
                    ranks,
                    folder,
                    resume,
                    stop_after,
                    sources,
                    console,
                    callback,
                )
                if self._origin.after_run and not ranks.rank:
                    self._origin.after_run(folder.path, console.say)
            return result

    def export(
        self,
        out: PathLike,
        layers: Sequence[str] = (),
        *,
        weights: Start = None,
        skip_layers: Sequence[str] = (),
        quiet: bool = True,
    ) -> dict[str, Any]:
        """Write the model and its starting weights as a .pbtxt model, an .h5 checkpoint or .onnx.

        `layers` are the ONNX graph's outputs. Returns what `mininet convert --json` prints.
        """
        inputs = [*self._files, *self._origin.files]
        inputs += [Path(weights)] if weights and not isinstance(weights, Mapping) else []
        if self._arrays and Path(out).suffix == ".pbtxt":
            raise InputError("a model file cannot name arrays. Give set_data their paths instead.")
        sources = self._weights(weights, skip_layers, Console(quiet).say)
        return exports.of_model(self._spec, self._load, sources, inputs, Path(out), layers)

    def tune(
        self,
        *,
        batch_sizes: Sequence[int] = (),
        budgets: Sequence[str] = (),
        seconds: float = 1,
        device: str = "auto",
        quiet: bool = False,
    ) -> dict[str, Any]:
        """Time real steps for `seconds` at each batch size and budget, without writing files.

        On a GPU it first times each convolution's algorithms. Returns the `device`, the `trials`,
        the `convolutions`, and the `flags` that it recommends.
        """
        spec, console = self._spec.copy(), Console(quiet)
        return tuning.tune(spec, self._arrays, device, batch_sizes, budgets, seconds, console)

    def bench(
        self, *, seconds: float = 1, device: str = "auto", quiet: bool = False
    ) -> dict[str, Any]:
        """Time each stage on made-up data: whole steps for `seconds`, and layer by layer.

        Returns the `device` and the `stages`, as `mininet bench --json` prints them.
        """
        return benchmark.bench(self._spec, self._arrays, device, seconds, Console(quiet))

    def _weights(self, given: Start, skipped: Sequence[str], say: Say) -> list[Weights]:
        check_kinds(weights=given)
        sources, skipped = (
            list(self._origin.weights),
            [skipped] if isinstance(skipped, str) else skipped,
        )
        if (
            isinstance(given, Mapping)
            and given
            and all("." in x and "/" not in x for x in map(str, given))
        ):
            sources.insert(0, named_weights("the dict of weights", given))
        elif isinstance(given, Mapping):
            sources.insert(0, array_weights(given, skipped))
        elif given:
            sources.insert(0, recognise.weights_in(Path(given), self._origin.holders))
        return without(skipped, sources, say)

    def _load(self, say: Say = silently, ranks: Ranks = ALONE) -> tuple[CheckedModel, Datasets]:
        return load(self._spec.copy(), self._arrays, {}, say, ranks)


def _ranks(data_parallel: bool | None) -> AbstractContextManager[Ranks]:
    """Join the other ranks only if asked to, since a program may use its ranks for anything."""
    check_kinds(data_parallel=data_parallel)
    if data_parallel is None and (launch := launched()):
        remedy = "Pass data_parallel=True to train one model on them all, or False to silence this."
        log.warning(f"{launch}, and it trains by itself. {remedy}")
    return together(bool(data_parallel))
