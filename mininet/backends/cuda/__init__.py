"""The CUDA back end. Only `backend`, `all_reduce`, `blas` and `fft` import CuPy or nvmath."""
