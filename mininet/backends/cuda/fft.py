"""Transforms by cuFFT, with scratch memory from the arena."""

import math
from collections.abc import Callable

from nvmath.bindings import cufft

from mininet.backends.cuda.steps import Fft, Transform
from mininet.compiler import View

# By the real type and whether the transform is the inverse.
_KINDS = {("f", False): "r2c", ("f", True): "c2r", ("d", False): "d2z", ("d", True): "z2d"}


class CuFft:
    def __init__(self) -> None:
        number = cufft.get_version()
        self.version = f"{number // 1000}.{number // 100 % 10}.{number % 100}"
        self._plans: dict[Transform, tuple[int, int]] = {}

    def close(self) -> None:
        while self._plans:
            cufft.destroy(self._plans.popitem()[1][0])

    def scratch_bytes(self, transform: Transform) -> int:
        return self._plan(transform)[1]

    def bind(self, step: Fft, address: Callable[[View], int], stream: int) -> Callable[[], None]:
        plan, _ = self._plan(step.transform)
        kind = _KINDS[step.transform.dtype.char, step.transform.inverse]
        execute = getattr(cufft, f"exec_{kind}")

        def start() -> None:
            cufft.set_stream(plan, stream)
            if step.scratch.size:
                cufft.set_work_area(plan, address(step.scratch))
            execute(plan, address(step.source), address(step.target))

        return start

    def _plan(self, it: Transform) -> tuple[int, int]:
        if it not in self._plans:
            plan, kind = cufft.create(), cufft.Type[_KINDS[it.dtype.char, it.inverse].upper()]
            cufft.set_auto_allocation(plan, 0)
            sides, halved = [it.height, it.width], [it.height, it.width // 2 + 1]
            # A data layout is the plane's sides, the element stride and the plane stride.
            real, spectrum = ((each, 1, math.prod(each)) for each in (sides, halved))
            source, target = (spectrum, real) if it.inverse else (real, spectrum)
            size = cufft.make_plan_many64(plan, 2, sides, *source, *target, kind, it.count)
            self._plans[it] = plan, size
        return self._plans[it]
