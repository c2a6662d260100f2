"""NVIDIA's libraries: loading each when it is first needed, and what to say when that fails."""

from functools import cached_property
from typing import TYPE_CHECKING

from mininet.backends.base import Options
from mininet.backends.cuda.cudnn import MAJOR_VERSION, Cudnn, CudnnConvolution, load
from mininet.backends.cuda.driver import Unavailable
from mininet.backends.cuda.packages import builds, install_advice
from mininet.backends.cuda.steps import uses_tf32
from mininet.errors import cause_of, log

if TYPE_CHECKING:
    from mininet.backends.cuda.blas import Blas
    from mininet.backends.cuda.fft import CuFft

_INSTEAD = {"cuDNN": "Convolutions will be slower", "cuFFT": "No convolution will use FFT"}
_told: set[str] = set()  # warnings already given, since `tune` opens many back ends


def warn_once(message: str) -> None:
    if message not in _told:
        _told.add(message)
        log.warning(message)


class Libraries:
    """The NVIDIA libraries of one back end. cuBLAS is required; cuDNN and cuFFT are optional."""

    def __init__(self, cuda_major: int, capability: tuple[int, int], options: Options) -> None:
        self.complaints: dict[str, str] = {}
        self.extra = f"cuda{cuda_major}"  # the one in use, though the card may suit both
        self._cuda_major, self._capability, self._options = cuda_major, capability, options
        try:
            self.cublas = self._open_cublas()
        except Unavailable as cause:
            raise Unavailable(self._complaint("cuBLAS", cause)) from None

    @cached_property
    def cudnn(self) -> Cudnn:
        return Cudnn(load(self._cuda_major), self._capability, self._options)

    @cached_property
    def cufft(self) -> "CuFft":
        try:
            from mininet.backends.cuda.fft import CuFft

            return CuFft()
        except Exception as error:  # nvmath and the library loader each have their own types
            raise Unavailable(f"it did not load: {cause_of(error)}") from None

    def has(self, name: str, quiet: bool = False) -> bool:
        try:
            if name not in self.complaints:
                getattr(self, name.lower())
        except Unavailable as cause:
            self._do_without(name, cause, quiet)
        return name not in self.complaints

    def cudnn_workspace(self, op: CudnnConvolution) -> int | None:
        try:
            return self.cudnn.workspace(op)
        except Unavailable as cause:
            self._do_without("cuDNN", cause)
            return None

    def versions(self) -> dict[str, str]:
        """Return the versions of the libraries that have been loaded."""
        return {name: str(getattr(self, name).version) for name in self._loaded()}

    def close(self) -> None:
        for name in self._loaded():
            getattr(self, name).close()

    def _do_without(self, name: str, cause: Unavailable, quiet: bool = False) -> None:
        self.complaints[name] = f"{self._complaint(name, cause)}. {install_advice(self.extra)}"
        if not quiet:
            warn_once(f"{_INSTEAD[name]}: {self.complaints[name]}")

    def _loaded(self) -> list[str]:
        return [name for name in ("cublas", "cudnn", "cufft") if name in vars(self)]

    def _open_cublas(self) -> "Blas":
        try:
            from mininet.backends.cuda.blas import Blas

            blas = Blas(uses_tf32(self._options))
        except Exception as error:
            raise Unavailable(f"it did not load: {cause_of(error)}") from None
        if (major := blas.version // 10000) != self._cuda_major:
            blas.close()
            raise Unavailable(f"version {major}.{blas.version // 100 % 100} was found")
        return blas

    def _complaint(self, name: str, cause: Unavailable) -> str:
        prefix = f"nvidia-{name.lower()}"
        found = [" ".join(each) for each in builds(name.lower()).items()]
        version = f" {MAJOR_VERSION}" if name == "cuDNN" else ""
        needed = f"{name}{version} for CUDA {self._cuda_major} is needed, but {cause}"
        return f"{needed}; pip has {' and '.join(found) or f'no {prefix} package'}"
