"""One program on a back end by itself, without data, stages or a cache."""

from collections.abc import Callable

from mininet.backends.base import Backend
from mininet.compiler import ops
from mininet.compiler.ops import Updates, Value
from mininet.compiler.program import compile_program
from mininet.compiler.random import Array
from mininet.runtime.plan import lay_out_slots


class Bare:
    def __init__(self, backend: Backend, updates: Updates) -> None:
        self._backend = backend
        program = compile_program(updates, backend)
        self._read = program.slots.keys() - map(ops.slot_name, updates)
        self._slots = program.slots
        self._views, end = lay_out_slots(program.slots.values(), 0)
        self.size = end + program.temporary_bytes
        self.launches = program.placed(self._views, end)

    def load(self, content: Callable[[Value], Array]) -> None:
        """Takes the memory, and fills the slots that the program does not write."""
        self._backend.allocate(self.size)
        for name in sorted(self._read):
            self._backend.write(self._views[name], content(self._slots[name]))

    def get(self, slot: Value) -> Array:
        return self._backend.read(self._views[ops.slot_name(slot)])
