"""Builds kernels, once for each process. The driver or pyopencl also keeps them on disk."""

import warnings
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from typing import Any

import pyopencl as cl

from mininet.backends.codegen.library import source_of
from mininet.backends.opencl.calls import Call
from mininet.backends.opencl.limits import Limits


def program_source(calls: list[Call], limits: Limits) -> str:
    """Return the source of calls that share one `real`."""
    real, soft = calls[0].real, not limits.float64
    macros = {
        "ITEMS": limits.items,
        "HAS_FLOAT64": int(limits.float64),
        "REAL": "double" if real == "float64" and not soft else real,
        "REAL_IS_FLOAT": int(real.startswith("float")),
        "REAL_IS_SOFT": int(real == "float64" and soft),
    }
    common, *files = (
        source_of(__package__, f"{name}.cl")
        for name in ["common", "soft_float", *sorted({x.file for x in calls if x.file})]
    )
    lines = [f"#define {name} {value}" for name, value in macros.items()]
    kernels = dict.fromkeys(x.source for x in calls)
    return "\n".join([*lines, common, "typedef REAL real;", *files, *kernels])


class Programs:
    def __init__(self, device: Any, limits: Limits) -> None:
        self.context, self._limits = context_of(device), limits
        self._options = ["-cl-std=CL1.2", "-w"]
        if device.single_fp_config & cl.device_fp_config.CORRECTLY_ROUNDED_DIVIDE_SQRT:
            self._options.append("-cl-fp32-correctly-rounded-divide-sqrt")
        self._built: dict[str, Any] = {}  # by the name of a kernel in it

    def build(self, calls: Iterable[Call]) -> None:
        missing = defaultdict(list)
        for each in calls:
            if each.name not in self._built:
                missing[each.real].append(each)
        for own in missing.values():
            program = cl.Program(self.context, program_source(own, self._limits))
            with warnings.catch_warnings():  # some drivers remark on every kernel
                warnings.simplefilter("ignore", cl.CompilerWarning)
                program.build(self._options)
            self._built |= {x.name: program for x in own}

    def kernel(self, call: Call) -> Any:
        """Return a new kernel object, which can keep arguments of its own."""
        return cl.Kernel(self._built[call.name], call.name)


@cache
def context_of(device: Any) -> Any:
    return cl.Context([device])


programs_of = cache(Programs)
