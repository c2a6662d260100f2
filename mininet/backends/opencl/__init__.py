"""The OpenCL back end: generated kernels in OpenCL C 1.2, for the GPUs of any maker."""
