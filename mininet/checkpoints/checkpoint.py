"""Checkpoints: plain HDF5 with the model's text, every saved slot and the host's record.

docs/checkpoints.md describes the other attributes, /params, and the data's /statistics, which are
float64 with `centre_in_float64`. /statistics also has LAYER/class_weights, a copy of that field,
and RBM/words.INPUT, the mean length of the training rows that have words.

Random values and the row order are functions of the seed and the step, so they have no state.
/state is that of the current stage, and `convert` keeps only its ladder:

    step, stage_step        the steps done in the run and in the stage
    solver/LAYER/NAME/...   those of momentum, mean, square and change_square that the method has
    plateaus                how often PLATEAU has lowered the learning rate
    chains/UNITS            persistent chains, [chains, units]; if they are tempered, [chains,
                            temperatures, units] with the model's own temperature first
    witnesses/UNITS         along a trajectory, the second population of chains
    log_weights/...         the log weights of both populations
    anchor/N                the trajectory's anchor; N counts through the machine's weights, and
                            then through its groups' biases
    ladder/MACHINE/N        the rungs, [rungs, ...]; the first `count` entries of `order` are the
                            rows in use, which lie `spacing` apart along a path of `length`
    offsets/UNITS           running means, for centring
    activity/UNITS          running means, for sparsity
    excess/UNITS            for a dbm with an `order`, sparsity's running mean minus its target
    metrics/NAME            sums over the rows since the last report
    weight_seen             the sum of those rows' weights, if they have any

The attribute `record` is a `Record` as JSON: the position in the run, the best validation, the
data's shapes, columns, classes, encodings and hashes, and the hardware and libraries. In it, stages
count from 0, shapes are those before any crop, fingerprints are SHA-256, and `stale` is 0 if it is
absent.
"""

import json
import math
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import h5py
import numpy as np

from mininet import __version__
from mininet.checkpoints.checksum import append_checksum, damage, has_checksum
from mininet.checkpoints.foreign import foreign_kind
from mininet.compiler import Array, Shape
from mininet.data.readers.hdf5 import walk
from mininet.data.readers.in_file import MAX_DEFLATE_RATIO, Stamp, stamp_of
from mininet.data.readers.request import Encoding, Known
from mininet.errors import InputError, shown, unreadable
from mininet.schema import MAX_MODEL_BYTES, Spec, parse_spec, validate_fields
from mininet.schema.stages import stage_names

FORMAT_VERSION = 1
LADDERS = "state/ladder/"  # the state that sampling needs; a machine's name follows
_MOST_TEXT = 16 * MAX_MODEL_BYTES  # protobuf writes a model out at greater length
_GIVE_ONE = "Give a whole .h5 file from a run, or make one with `mininet convert`."
_IF_WEIGHTS = f"{_GIVE_ONE} To train from another tool's weights, pass --weights."
_UNSOUND = (
    OSError,
    LookupError,
    TypeError,
    ValueError,
    RuntimeError,
    AttributeError,
    OverflowError,
)


class Damaged(InputError):
    """The error for a damaged checkpoint. Resuming may fall back to an older one."""

    def __init__(self, problem: str, remedy: str = _GIVE_ONE) -> None:
        super().__init__(f"{problem} {remedy}")
        self.problem = problem


@dataclass
class Record:
    """All the state of a run that is not in a slot."""

    shapes: dict[str, list[int]]  # the shape of a row, by data block
    fingerprints: dict[str, str]  # hashes of the rows, by "stage/split/data"
    environment: dict[str, str]
    stage: int = 0
    stage_step: int = 0
    step: int = 0
    unreported: int = 0  # steps that the metric slots have added up
    best: float | None = None  # the best value of the stage's monitored metric
    columns: dict[str, list[str]] = field(default_factory=dict)  # for blocks read from tables
    class_names: dict[str, list[str]] = field(default_factory=dict)  # for blocks with text labels
    stale: int = 0  # validations since the best
    decimal_commas: list[str] = field(default_factory=list)  # the blocks whose tables had them
    encodings: dict[str, Encoding] = field(default_factory=dict)  # for FILL and `encode_text`

    @classmethod
    def of_data(
        cls, known: Mapping[str, Known], fingerprints: dict[str, str], environment: dict[str, str]
    ) -> "Record":
        shapes = {name: list(x.shape) for name, x in known.items() if x.shape}
        columns = {name: list(x.columns) for name, x in known.items() if x.columns}
        class_names = {name: list(x.class_names) for name, x in known.items() if x.class_names}
        record = cls(shapes, fingerprints, environment, columns=columns, class_names=class_names)
        record.decimal_commas = [name for name, x in known.items() if "," in x.decimal_marks]
        record.encodings = {name: x.encoding for name, x in known.items() if x.encoding}
        return record

    @classmethod
    def from_json(cls, text: str, stages: int) -> "Record":
        """Parse a record. Raise ValueError or TypeError if no run could have written it."""

        def whole(x: Any, least: int = 0) -> bool:
            return type(x) is int and least <= x < 2**62

        record = cls(**json.loads(text))
        names = [*record.columns.values(), *record.class_names.values(), record.decimal_commas]
        learnt = [x for encoding in record.encodings.values() for x in encoding]
        names += [x for x in learnt if isinstance(x, list)]
        texts = [record.fingerprints.values(), record.environment.values(), *names]
        counts = [record.stage, record.stage_step, record.step, record.unreported, record.stale]
        if not (
            all(map(whole, counts))
            and record.stage < stages
            and all(x if isinstance(x, list) else math.isfinite(x) for x in learnt)
            and isinstance(record.best, float | None)
            and all(x and all(whole(side, 1) for side in x) for x in record.shapes.values())
            and all(isinstance(x, str) for each in texts for x in each)
            and all(key.count("/") == 2 for key in record.fingerprints)
        ):
            raise ValueError(text)
        return record

    def known(self) -> dict[str, Known]:
        found = {
            name: Known(tuple(shape), self.columns.get(name, ()), self.class_names.get(name, ()))
            for name, shape in self.shapes.items()
        }
        for name in found.keys() & vars(self).get("decimal_commas", []):  # older pickles lack it
            found[name].decimal_marks.add(",")
        for name in found.keys() & vars(self).get("encodings", {}):
            found[name].encoding = self.encodings[name]
            kinds = enumerate(self.encodings[name])
            found[name].codes = {n: {} if isinstance(x, list) else None for n, x in kinds}
        return found


def write_checkpoint(
    path: Path, spec: Spec, record: Record, slots: Iterable[tuple[str, Array]]
) -> None:
    later = ("decimal_commas", "encodings")  # without them, the first release can read the record
    fields = {name: x for name, x in vars(record).items() if x or name not in later}
    # Through a Python file, a full disk is an ordinary OSError and HDF5 takes no lock.
    with path.open("w+b") as raw:
        with h5py.File(raw, "w") as file:
            file.attrs["format_version"] = FORMAT_VERSION
            file.attrs["mininet_version"] = __version__
            file.attrs["model"] = spec.text()
            file.attrs["record"] = json.dumps(fields)
            for name, array in slots:
                file[name] = array
        append_checksum(raw)


def is_usable(name: str, array: Array) -> bool:
    """Return whether a run could resume from this slot. A metric may overflow harmlessly."""
    return name.startswith("state/metrics/") or bool(np.isfinite(array).all())


def is_checkpoint(path: Path) -> bool | None:
    """Return whether mininet wrote this file as a checkpoint, or None if it is past telling."""
    if not path.is_file() or foreign_kind(path):
        return False
    with suppress(*_UNSOUND), path.open("rb") as raw:
        if has_checksum(path):
            return True
        if not damage(raw):
            with h5py.File(raw, "r") as file:
                return "format_version" in file.attrs and "record" in file.attrs
    return None


class Saved:
    """A checkpoint on disk. A run's folder stands for its last.h5."""

    _named: Sequence[Path] = ()  # older pickles lack it

    def __init__(self, path: Path) -> None:
        # Path.is_dir would raise for a name that is too long.
        self.path = path / "last.h5" if os.path.isdir(path) else path  # noqa: PTH112
        self.label = shown(self.path)
        self.shapes: dict[str, Shape] = {}
        self.held: dict[str, Array] = {}
        self._verified: Stamp | None = None
        if kind := foreign_kind(self.path):
            raise InputError(f"{self.label} is {kind}, and not a checkpoint. {_GIVE_ONE}")
        with self._open() as file:
            if not {"format_version", "record"} & set(file.attrs):
                raise Damaged(f"{self.label} is an HDF5 file, but not a checkpoint.", _IF_WEIGHTS)
            version = int(file.attrs["format_version"])
            if version > FORMAT_VERSION:
                limit = f"this mininet reads up to {FORMAT_VERSION}"
                problem = f"has format version {version}, and {limit}."
                raise InputError(f"{self.label} {problem} Upgrade mininet.")
            if len(text := file.attrs["model"]) > _MOST_TEXT:
                raise ValueError("too long")
            source = f"{self.label} (model)"
            self.spec = parse_spec(text, source, self.path.parent, typed=False)
            self.spec.if_missing = "If the data has moved, pass --data NAME=PATH."
            self.spec.model.ClearField("cache_dir")  # a checkpoint has no say in where we write
            validate_fields(self.spec)
            self._named = self.spec.files()
            self.record = Record.from_json(file.attrs["record"], len(stage_names(self.spec.model)))
            for name, item in walk(file, label=self.label):
                in_file = isinstance(file.get(name, getlink=True), h5py.HardLink)
                if in_file and isinstance(item, h5py.Dataset):
                    self.shapes[name] = tuple(item.shape)

    @property
    def files(self) -> list[Path]:
        """The checkpoint, and the files that its model named when it was saved."""
        return [self.path, *self._named]

    def hold(self) -> None:
        """Read parameters, statistics and ladders into RAM, so that the file may change or go."""
        lasting = ("params/", "statistics/", LADDERS)
        wanted = {name: shape for name, shape in self.shapes.items() if name.startswith(lasting)}
        self.held = self.read(wanted)

    def read(self, wanted: Mapping[str, Shape], remedy: str = "") -> dict[str, Array]:
        """Read slots and check their shapes. `remedy` extends the advice if a shape differs."""
        for name, shape in wanted.items():
            if name not in self.shapes:
                raise InputError(f"{self.label} has no /{name}. Use a checkpoint of this model.")
            if self.shapes[name] != shape:
                shapes = f"is {list(self.shapes[name])}, but the model's is {list(shape)}."
                raise InputError(f"{self.label}: /{name} {shapes} Make the sizes agree{remedy}.")
        if wanted.keys() <= self.held.keys():
            return {name: self.held[name] for name in wanted}
        with self._open() as file:
            return {name: self._array(name, file[name]) for name in wanted}

    def _array(self, name: str, item: Any) -> Array:
        stored = item.nbytes <= item.id.get_storage_size() * MAX_DEFLATE_RATIO  # may be compressed
        if item.dtype.kind not in "fiu" or item.external or item.is_virtual or not stored:
            raise Damaged(f"{self.label}: /{name} is not an array of numbers in the file itself.")
        if not is_usable(name, array := np.asarray(item[...])):
            raise InputError(f"{self.label}: /{name} has NaN or infinity. Take an earlier one.")
        return array

    @contextmanager
    def _open(self) -> Iterator[Any]:
        try:
            raw = self.path.open("rb")
        except OSError as error:
            raise InputError(unreadable(self.path, error)) from None
        try:
            with raw:
                stamp = stamp_of(os.fstat(raw.fileno()))
                if stamp != self._verified and (problem := damage(raw)):
                    raise Damaged(f"{self.label} {problem}.")
                self._verified = stamp
                with h5py.File(raw, "r") as file:
                    yield file
        except InputError:
            raise
        except _UNSOUND:
            raise Damaged(f"{self.label} is not a valid checkpoint.") from None
