"""Checkpoints: plain HDF5 with the model's text, every saved slot and the host's record."""

import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import h5py

from mininet import __version__
from mininet.compiler.ops import Shape
from mininet.compiler.random import Array
from mininet.data.readers.request import Known
from mininet.errors import InputError, shown, unreadable
from mininet.files import atomically
from mininet.schema.spec import Spec, parse_spec

FORMAT_VERSION = 1


@dataclass
class Record:
    """All the state of a run that is not in a slot."""

    shapes: dict[str, list[int]]  # of a row of each data block
    fingerprints: dict[str, str]  # of the rows, by "stage/split/data"
    environment: dict[str, str]
    stage: int = 0
    stage_step: int = 0
    step: int = 0
    unreported: int = 0  # steps that the metric slots have added up
    best: float | None = None  # of the stage's monitored metric
    columns: dict[str, list[str]] = field(default_factory=dict)  # of the blocks read from tables
    class_names: dict[str, list[str]] = field(default_factory=dict)  # of those with text labels
    stale: int = 0  # validations since the best

    @classmethod
    def of_data(
        cls, known: Mapping[str, Known], fingerprints: dict[str, str], environment: dict[str, str]
    ) -> "Record":
        def each(fact: str) -> dict[str, list[Any]]:
            return {name: list(getattr(x, fact)) for name, x in known.items() if getattr(x, fact)}

        record = cls(each("shape"), fingerprints, environment)
        record.columns, record.class_names = each("columns"), each("class_names")
        return record

    def known(self) -> dict[str, Known]:
        return {
            name: Known(tuple(shape), self.columns.get(name, ()), self.class_names.get(name, ()))
            for name, shape in self.shapes.items()
        }


def write_checkpoint(
    path: Path, spec: Spec, record: Record, slots: Iterable[tuple[str, Array]]
) -> None:
    # Through a Python file, a full disk is an ordinary OSError and HDF5 takes no lock.
    with atomically(path) as partial, partial.open("w+b") as raw, h5py.File(raw, "w") as file:
        file.attrs["format_version"] = FORMAT_VERSION
        file.attrs["mininet_version"] = __version__
        file.attrs["model"] = spec.text()
        file.attrs["record"] = json.dumps(asdict(record))
        for name, array in slots:
            file[name] = array


class Saved:
    """A checkpoint on disk. A run's folder stands for its last.h5."""

    def __init__(self, path: Path) -> None:
        self.path = path / "last.h5" if path.is_dir() else path
        self.label = shown(self.path)
        self.shapes: dict[str, Shape] = {}
        with self._open() as file:
            version = int(file.attrs["format_version"])
            if version > FORMAT_VERSION:
                problem = (
                    f"has format version {version}, and this mininet reads up to {FORMAT_VERSION}."
                )
                raise InputError(f"{self.label} {problem} Upgrade mininet.")
            source = f"{self.label} (model)"
            self.spec = parse_spec(file.attrs["model"], source, self.path.parent, typed=False)
            self.spec.model.ClearField("cache_dir")  # a checkpoint has no say in where we write
            self.record = Record(**json.loads(file.attrs["record"]))
            file.visititems(self._note_shape)

    def read(self, wanted: Mapping[str, Shape]) -> dict[str, Array]:
        for name, shape in wanted.items():
            if name not in self.shapes:
                raise InputError(f"{self.label} has no /{name}. Use a checkpoint of this model.")
            if self.shapes[name] != shape:
                shapes = f"is {list(self.shapes[name])}, but the model's is {list(shape)}."
                remedy = "Make the sizes agree, or rename the layer to start it afresh."
                raise InputError(f"{self.label}: /{name} {shapes} {remedy}")
        with self._open() as file:
            return {name: file[name][...] for name in wanted}

    def _note_shape(self, name: str, item: Any) -> None:
        if isinstance(item, h5py.Dataset):
            self.shapes[name] = item.shape

    @contextmanager
    def _open(self) -> Iterator[Any]:
        try:
            raw = self.path.open("rb")
        except OSError as error:
            raise InputError(unreadable(self.path, error)) from None
        try:
            with raw, h5py.File(raw, "r") as file:
                yield file
        except InputError:
            raise
        except (OSError, KeyError, TypeError, ValueError, RuntimeError) as error:
            problem = "is truncated" if "truncated" in str(error) else "is not a sound checkpoint"
            remedy = "Give a whole .h5 file from a run, or make one with `mininet convert`."
            raise InputError(f"{self.label} {problem}. {remedy}") from None
