"""The limits that a container or a scheduler sets through Linux's control groups, v1 or v2."""

import math
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

PROCESS = Path("/proc/self")

# The limit's file, the usage's file, and the prefix of memory.stat keys that include child groups.
_MEMORY_FILES = [
    ("memory.max", "memory.current", ""),
    ("memory.high", "memory.current", ""),
    ("memory.limit_in_bytes", "memory.usage_in_bytes", "total_"),
]


def free_memory() -> int | None:
    """Return the bytes left under the tightest limit. The file cache can be dropped, so is free."""
    rooms = []
    for folder in _groups("memory"):
        for limit, used, prefix in _MEMORY_FILES:
            with suppress(OSError, ValueError):  # no such file, or the limit is "max"
                room = int((folder / limit).read_text()) - int((folder / used).read_text())
                counts = dict(map(str.split, _lines(folder / "memory.stat")))
                cached = (counts.get(f"{prefix}{kind}_file", 0) for kind in ("active", "inactive"))
                rooms.append(max(0, room + sum(map(int, cached))))
    return min(rooms, default=None)


def cores() -> int | None:
    """Return the tightest CPU quota, rounded up to whole cores, or None if there is none."""
    quotas = []
    for folder in _groups("cpu"):
        for names in (["cpu.max"], ["cpu.cfs_quota_us", "cpu.cfs_period_us"]):
            with suppress(ValueError):
                quota, period = (
                    int(x) for name in names for x in " ".join(_lines(folder / name)).split()
                )
                quotas += [math.ceil(quota / period)] if quota > 0 else []
    return min(quotas, default=None)


def _groups(controller: str) -> Iterator[Path]:
    """Yield the folders of this process's control group and of its ancestors."""
    memberships = [line.split(":", 2) for line in _lines(PROCESS / "cgroup")]
    for mount in _lines(PROCESS / "mountinfo"):
        fields = mount.split()
        root, top, kind, options = fields[3], Path(fields[4]), fields[-3], fields[-1].split(",")
        for _, controllers, group in memberships:
            first_version = controller in options and controller in controllers.split(",")
            if (kind == "cgroup" and first_version) or (kind == "cgroup2" and not controllers):
                # A container sees only its own part of the tree.
                own = Path(group).relative_to(root) if Path(group).is_relative_to(root) else Path()
                yield from (top / each for each in [own, *own.parents])


def _lines(path: Path) -> list[str]:
    try:
        return path.read_text("utf-8", "replace").splitlines()
    except OSError:
        return []
