// Converts matrices to float16, which has TF32's mantissa but ends at 65,504. A matrix is divided
// by a power of two that brings it into range, and its products are multiplied by that again.

#if __CUDA_ARCH__ >= 750

[[maybe_unused]] constexpr int MAGNITUDES = 512;  // as in float16.py

__device__ inline float largest_in_warp(float x) {
  for (int distance = 16; distance; distance /= 2) x = fmaxf(x, __shfl_xor_sync(~0u, x, distance));
  return x;
}

// Each of MAGNITUDES blocks finds the largest magnitude in its share of the packs.
template <unsigned PACKS, int N>
__device__ inline void find_magnitudes(const Pack<float, N>* x, float* magnitudes) {
  constexpr int THREADS = 32 * WARPS;
  ArgMax<float> largest = {};
#pragma unroll 8
  for (unsigned i = blockIdx.x * THREADS + threadIdx.x; i < PACKS; i += MAGNITUDES * THREADS) {
    const Pack<float, N> seen = x[i];
    for (int lane = 0; lane < N; ++lane) largest.best = fmaxf(largest.best, fabsf(seen.at[lane]));
  }
  largest = combine_columns<1>(largest);
  if (threadIdx.x == 0) magnitudes[blockIdx.x] = largest.best;
}

// Returns the power of two that puts the largest magnitude between 2^14 and 2^15, which leaves the
// most room for small numbers. The whole warp must call it.
template <unsigned COUNT = MAGNITUDES>
__device__ inline float scale_of(const float* magnitudes) {
  float largest = 0x1p-24f;
#pragma unroll 16
  for (unsigned first = 0; first < COUNT; first += 32)
    largest = fmaxf(largest, magnitudes[min(first + threadIdx.x % 32, COUNT - 1)]);
  return __uint_as_float(__float_as_uint(largest_in_warp(largest)) & 0x7F800000) * 0x1p-14f;
}

// Makes out[OUT_ROWS, PITCH] from x[ROWS, COLUMNS] or its transpose, padded with zeros. A block
// makes one square, which it turns in shared memory so that reads and writes are both contiguous.
template <int ROWS, int COLUMNS, bool TRANSPOSED, int OUT_ROWS, int PITCH, typename T>
__device__ inline void to_float16(const T* x, float scale, float16* out) {
  constexpr int SIDE = 64;
  __shared__ float square[SIDE][SIDE + 1];
  const int top = blockIdx.x / (PITCH / SIDE) * SIDE, left = blockIdx.x % (PITCH / SIDE) * SIDE;
  const int warp = threadIdx.x / 32, lane = threadIdx.x % 32;
#pragma unroll
  for (int turn = 0; turn < 2 * SIDE / WARPS; ++turn) {
    const int down = turn / 2 * WARPS + warp, across = turn % 2 * 32 + lane;
    const int row = (TRANSPOSED ? left : top) + down, column = (TRANSPOSED ? top : left) + across;
    const float seen = row < ROWS && column < COLUMNS ? float(x[row * COLUMNS + column]) : 0;
    (TRANSPOSED ? square[across][down] : square[down][across]) = seen;
  }
  __syncthreads();
  const float factor = 1 / scale;
  for (int down = warp; down < SIDE && top + down < OUT_ROWS; down += WARPS)
    reinterpret_cast<unsigned*>(out + (top + down) * PITCH + left)[lane] =
        two_halves(square[down][2 * lane] * factor, square[down][2 * lane + 1] * factor);
}

#endif
