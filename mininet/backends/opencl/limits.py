"""What a device allows. Kernels and plans depend on nothing else of it."""

from dataclasses import dataclass
from typing import Any

# The multiplications that one compute unit is given in a launch. The slowest GPUs' units do 8 a
# cycle, so this takes them 0.3 s at a tenth of their peak. A display's watchdog allows about 2 s.
LONGEST_LAUNCH = 1 << 28
_BLOCK_BYTES = 16 * 8  # of local memory, for each item's sums in a product of float64


@dataclass(frozen=True)
class Limits:
    """The defaults are about a Radeon RX 580's, and no device is given larger groups."""

    items: int = 256  # in a group of any kernel; a power of two
    local_bytes: int = 32 << 10
    compute_units: int = 36
    largest_buffer: int = 2 << 30
    parameter_bytes: int = 1024  # of a kernel's arguments together
    float64: bool = True
    integrated: bool = False  # whether it uses the host's memory; such devices have few registers
    longest_launch: int = LONGEST_LAUNCH

    @property
    def most_arguments(self) -> int:
        return self.parameter_bytes // 16  # an array is a buffer and an offset


def limits_of(device: Any) -> Limits:
    local_bytes = min(Limits.local_bytes, device.local_mem_size)
    groups = (device.max_work_group_size, device.max_work_item_sizes[0])
    items = min(Limits.items, *groups, local_bytes // _BLOCK_BYTES)
    return Limits(
        items=1 << items.bit_length() - 1,
        local_bytes=local_bytes,
        compute_units=device.max_compute_units,
        # No more than 4 GiB, so that an int can index any array of floats.
        largest_buffer=min(device.max_mem_alloc_size, 4 << 30) >> 20 << 20,
        parameter_bytes=device.max_parameter_size,
        float64="cl_khr_fp64" in device.extensions.split(),
        integrated=bool(device.host_unified_memory),
    )
