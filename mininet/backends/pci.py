"""Finds this machine's GPUs without their drivers."""

from contextlib import suppress
from pathlib import Path

DEVICES = Path("/sys/bus/pci/devices")
AMD, INTEL, NVIDIA = 0x1002, 0x8086, 0x10DE
_GPU_CLASSES = ("0x03", "0x12")  # displays and accelerators


def gpu_vendors() -> set[int]:
    """Return the PCI vendor IDs of this machine's GPUs. The set is empty except on Linux."""
    vendors = set()
    for device in DEVICES.glob("*"):
        with suppress(OSError, ValueError):
            if (device / "class").read_text().startswith(_GPU_CLASSES):
                vendors.add(int((device / "vendor").read_text(), 16))
    return vendors
