"""Lists the OpenCL devices as JSON, or with a device's number, runs one kernel on it.

It runs as a process of its own, since a broken driver may crash or hang whatever loads it.
"""

import json
import sys
from contextlib import suppress
from typing import Any


def devices() -> list[Any]:
    """Return the devices in the order of their numbers: GPUs first, and cards before built-in."""
    import pyopencl as cl

    found = []
    with suppress(cl.Error):  # having no platform or no device is an error in OpenCL
        for platform in cl.get_platforms():
            with suppress(cl.Error):
                found += platform.get_devices()
    return sorted(found, key=lambda x: (not is_gpu(x), x.host_unified_memory, x.platform.name))


def is_gpu(device: Any) -> bool:
    return bool(device.type & 6 == 4)  # a simulator claims to be a CPU as well


def _facts(device: Any) -> dict[str, Any]:
    return {
        "name": device.name.strip(),
        "platform": device.platform.name,
        "vendor": device.vendor_id,
        "gpu": is_gpu(device),
        "language": device.opencl_c_version.split()[2],
        "float64": "cl_khr_fp64" in device.extensions.split(),
        "memory": device.global_mem_size,
        "largest_buffer": device.max_mem_alloc_size,
    }


def _try(device: Any) -> None:
    import pyopencl as cl

    queue, answer = cl.CommandQueue(cl.Context([device])), bytearray(1)
    buffer = cl.Buffer(queue.context, cl.mem_flags.READ_WRITE, 1)
    source = "kernel void answer(global char* out) { *out = 42; }"
    kernel = cl.Kernel(cl.Program(queue.context, source).build("-cl-std=CL1.2"), "answer")
    kernel.set_arg(0, buffer)
    cl.enqueue_nd_range_kernel(queue, kernel, (1,), None)
    cl.enqueue_copy(queue, answer, buffer)
    if answer[0] != 42:
        sys.exit("a kernel gave a wrong result")


if __name__ == "__main__":
    if sys.argv[1:]:
        _try(devices()[int(sys.argv[1])])
    else:
        print(f"\n{json.dumps(list(map(_facts, devices())))}")  # a driver may have printed too
