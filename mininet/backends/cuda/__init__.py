"""The CUDA back end. Only `backend` and `blas` import GPU libraries."""
