"""What mpiexec or srun says of this process, read without loading MPI."""

import os
from dataclasses import dataclass

APART = "For separate runs, pass --alone or data_parallel=False."

# The count, the rank and the rank on its machine. Slurm is last, since mpiexec may run inside it.
_VARIABLES = [
    ("OMPI_COMM_WORLD_SIZE", "OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_LOCAL_RANK"),
    ("PMI_SIZE", "PMI_RANK", "MPI_LOCALRANKID"),
    ("SLURM_STEP_NUM_TASKS", "SLURM_PROCID", "SLURM_LOCALID"),
]


@dataclass(frozen=True)
class Launched:
    count: int
    rank: int
    local_rank: int
    variable: str

    def __str__(self) -> str:
        return f"this is one of {self.count} ranks ({self.variable}={self.count})"


def launched() -> Launched | None:
    """Return this process's place in the launched job, or None if it is the only process."""
    for names in _VARIABLES:
        count, rank, local = (os.environ.get(name, "") for name in names)
        if count.isdecimal() and rank.isdecimal():
            local = local or os.environ.get("SLURM_LOCALID", "")
            local_rank = int(local if local.isdecimal() else rank)
            found = Launched(int(count), int(rank), local_rank, names[0])
            return found if found.count > 1 else None
    return None
