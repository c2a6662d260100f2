"""A prediction that is compiled once, for programs that ask for a few rows at a time."""

import os
import threading
import weakref
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, suppress
from dataclasses import dataclass, replace
from typing import Any, NoReturn, Self

import numpy as np
from numpy.typing import NDArray

from mininet.checkpoints.running import running
from mininet.compiler import Array
from mininet.data.feed import Feed, Input
from mininet.data.rows import InMemory, fits
from mininet.data.sources import channels
from mininet.data.sources.binding import Inputs, Rows, check_kinds, is_one_table
from mininet.data.table import Table
from mininet.data.transforms import centring_type, stored_shape
from mininet.errors import InputError, listed, silently
from mininet.runtime import CheckedModel, Executor
from mininet.runtime.tasks import BATCH_NUMBER, OUTPUT
from mininet.schema.data_blocks import categories, has_holes
from mininet.training.inference import Prediction


@dataclass(frozen=True)
class _OneBatch(Prediction):
    """A prediction whose tables have room for one batch, which each call writes over."""

    def feed(self, model: CheckedModel) -> Feed:
        stage, inputs = model.stages[self.saved.record.stage], []
        for name in self.reads:
            data, shape = stage.data[name], model.shapes[name]
            rows = (stage.micro_rows, *stored_shape(data, shape))
            blank = np.broadcast_to(np.zeros((), centring_type(data, model.dtype)), rows)
            inputs.append(Input(data, Table(InMemory(name, blank)), shape))
        return Feed(inputs, stage.micro_rows)


class Predictor:
    """What `Checkpoint.predictor` returns. Call it with the rows of each input, by name.

    Threads may share it, and their calls take turns. Closing it returns its memory.
    """

    def __init__(
        self,
        request: Prediction,
        read: Callable[[Inputs | Rows], Prediction],
        batch_size: int,
        device: str,
    ) -> None:
        model = request.model.with_solver("batch_size", batch_size).with_solver("micro_batch", 0)
        one = _OneBatch(**vars(replace(request, model=model)))
        self._read, self._layer, self._size = read, request.layer, batch_size
        self._lock, self._process = threading.Lock(), os.getpid()
        with ExitStack() as stack:
            executor = stack.enter_context(running(model, one.saved, one.compile, device, silently))
            (self._task,) = executor.plan.slots
            self._executor: Executor | None = executor
            self._inputs = {x.settings.name: x for x in self._task.feed.inputs}
            self._output = executor.plan.slots[self._task][OUTPUT + self._layer]
            list(executor.run(self._task, range(1)))  # so that the first call compiles nothing
            self._release = weakref.finalize(self, stack.pop_all().close)

    def __call__(self, data: Inputs | Rows) -> NDArray[Any]:
        """Return the layer's values, as `Checkpoint.predict` would, for any number of rows."""
        if not is_one_table(data):
            check_kinds(data=data)
        if os.getpid() != self._process:
            raise InputError(
                "this Predictor was made before this process forked. Make one in each process."
            )
        with self._lock:
            if not (executor := self._executor):
                raise InputError("this Predictor is closed. Make a new one.")
            rows, batches = self._batches(data)
            result = np.empty((rows, *self._output.shape[1:]), self._output.dtype)
            for number, batch in enumerate(batches):
                for name, array in batch.items():
                    place = executor.plan.slots[self._task][f"data/{name}"].rows(0, len(array))
                    executor.backend.write(place, array.reshape(place.shape))
                executor.set(self._task, BATCH_NUMBER, number)
                list(executor.run(self._task, range(1)))
                part = result[number * self._size :][: self._size]
                part[...] = executor.backend.read(self._output.rows(0, len(part)))
            return result

    def close(self) -> None:
        with self._lock:
            self._executor = None
            self._release()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __reduce__(self) -> NoReturn:
        raise TypeError("a Predictor cannot be pickled or copied. Pickle its Checkpoint instead.")

    def _batches(self, data: Inputs | Rows) -> tuple[int, Iterator[dict[str, Array]]]:
        """Check the rows, and return their number and their batches."""
        if isinstance(data, Mapping | None) and not data:
            raise InputError(f"no rows are given. Give those of {listed(self._inputs)}, by name.")
        given = data if isinstance(data, Mapping) else {}
        plain = {name: _plain(x, given.get(name)) for name, x in self._inputs.items()}
        arrays = {name: x for name, x in plain.items() if x is not None}
        if arrays.keys() == plain.keys() == given.keys() and len({*map(len, arrays.values())}) == 1:
            rows = len(next(iter(arrays.values())))
            cuts = (slice(first, first + self._size) for first in range(0, rows, self._size))
            return rows, ({name: x[cut] for name, x in arrays.items()} for cut in cuts)
        # The usual readers take every other form, and say what is wrong with it.
        feed = (request := self._read(data)).feed(request.model)
        firsts = range(0, feed.rows, self._size)
        numbers = (np.arange(first, min(first + self._size, feed.rows)) for first in firsts)
        return feed.rows, ({x.settings.name: x.table.take(n) for x in feed.inputs} for n in numbers)


def _plain(block: Input, rows: Any) -> Array | None:
    """Return the rows if they are a sound array that no reader needs to convert."""
    data, shape = block.settings, block.table.row_shape
    with suppress(ValueError):  # if its rows differ in length
        rows = np.asarray(rows) if isinstance(rows, list) else rows
    if (
        type(rows) is not np.ndarray
        or rows.dtype.kind not in "biuf"
        or 0 in (rows.ndim, *rows.shape[1:])
    ):
        return None
    if has_holes(data) or data.encode_text or data.row_axis or data.binarise == data.SAMPLE:
        return None
    if data.channels_last:
        if rows.shape[1:] != channels.stored(shape):
            return None
        rows = np.moveaxis(rows, -1, 1)
    if not fits(rows.shape[1:], shape):
        return None
    if classes := categories(data):
        return rows if rows.dtype.kind != "f" and ((rows >= 0) & (rows < classes)).all() else None
    return rows if np.isfinite(rows).all() else None
