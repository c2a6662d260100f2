// Functions that generated elementwise kernels call.

template <typename Index, typename Body>
__device__ inline void for_each_element(Index size, Body body) {
  const Index i = Index(blockIdx.x) * blockDim.x + threadIdx.x;
  if (i < size) body(i);
}

// Propagates NaN, as NumPy does and fmax does not.
template <typename T>
__device__ inline T maximum(T a, T b) {
  return a > b || a != a ? a : b;
}

template <typename T>
__device__ inline T sigmoid(T x) {
  return 1 / (1 + exp(-x));
}

template <typename T>
__device__ inline T softplus(T x) {
  return maximum(x, T(0)) + log1p(exp(-fabs(x)));
}

template <typename T>
__device__ inline T watch(T x, int64 mark, int64* flag) {
  if (!isfinite(x)) atomicMin(flag, mark);
  return x;
}

// For sweeps, where TF32 is allowed. They have no branches, so that a thread's cells overlap.

// Accurate to 1e-6.
__device__ inline float quick_sigmoid(float x) { return __fdividef(1, 1 + __expf(-x)); }

// Accurate to 4e-7, or that share of a large result. The bound keeps it negative just below 1.
__device__ inline float quick_log(float x) { return fminf(__logf(x), x - 1); }
