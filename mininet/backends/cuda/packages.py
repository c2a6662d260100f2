"""Which of pip's packages belong to which CUDA, and how to change from one to the other."""

from contextlib import suppress
from importlib import metadata

from mininet import errors

# These names have no suffix for CUDA 13. NVIDIA's loader prefers them to CUDA 12's.
_TOOLKIT = ("cublas", "cufft", "cuda-nvrtc", "cuda-runtime", "nvjitlink")


def builds(library: str) -> dict[str, str]:
    """Return the version of each installed package that holds CuPy or one of NVIDIA's libraries."""
    found = {}
    for major in (None, 11, 12, 13):
        with suppress(metadata.PackageNotFoundError):
            found[_package(library, major)] = metadata.version(_package(library, major))
    return found


def install_advice(extra: str) -> str:
    """Return the pip commands that leave this CUDA extra installed, and nothing in its way."""
    major, remove = int(extra.removeprefix("cuda")), list[str]()
    # The builds of each write the same files, so removing one breaks the rest. All must go.
    for library in ("cupy", "cudnn", "nccl"):
        if builds(library).keys() - {_package(library, major)}:
            remove += builds(library)
    if major == 12:
        remove += [_package(x) for x in _TOOLKIT if _package(x) in builds(x)]
    first = f"First remove what is in the way, with `pip uninstall -y {' '.join(remove)}`. "
    return first * bool(remove) + errors.install_advice(extra)


def clashes(extra: str) -> list[str]:
    """Return what to tell an environment that has several builds of CuPy."""
    if len(found := builds("cupy")) < 2:
        return []
    return [f"{' and '.join(found)} overwrite each other's files. {install_advice(extra)}"]


def _package(library: str, major: int | None = None) -> str:
    if library == "cupy":
        return f"cupy-cuda{major}x" if major else "cupy"
    return f"nvidia-{library}-cu{major}" if major else f"nvidia-{library}"
