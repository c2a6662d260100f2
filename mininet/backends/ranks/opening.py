"""Opens a device on all ranks, or on none."""

from collections.abc import Callable

from mininet.backends.ranks.base import Ranks, T
from mininet.errors import InputError, NoDevice, Unusable, cause_of


def alike_on_all(ranks: Ranks, attempt: Callable[[], T], turn: int = 0) -> T:
    """Call `attempt` on every rank. Ranks may fall back to the CPU only if it fails on all."""
    trouble = None
    with ranks.in_turn(turn):
        try:
            made = attempt()
        except (NoDevice, Unusable) as reason:
            trouble = reason
    causes = ranks.gather(trouble and cause_of(trouble))
    if trouble and all(causes):
        raise trouble
    for rank, cause in enumerate(causes):
        if cause:
            problem = f"rank {rank} cannot use a GPU, though others can: {cause}."
            raise InputError(f"{problem} Run `mininet doctor` there, or pass --device cpu.")
    return made
