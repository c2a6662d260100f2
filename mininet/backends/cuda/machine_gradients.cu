// The two products of a large machine's weight gradient, from few rows, in TF32.
//
// Each warp makes a square of the result in its registers, and the weight's update reads it from
// there. As in small_products.cu, rows and columns are dealt out so that loads are 4 neighbours.

#if __CUDA_ARCH__ >= 800

template <int M, int N>
struct GradientSquare {
  static constexpr int SIDE = 32, DOWN = 2, BESIDE = WARPS / DOWN;  // as in machine_gradients.py
  static constexpr int ACROSS = (N + BESIDE * SIDE - 1) / (BESIDE * SIDE);
  const int warp = threadIdx.x / 32, line = threadIdx.x % 32 / 4, part = threadIdx.x % 4;
  const int top = (blockIdx.x / ACROSS * DOWN + warp % DOWN) * SIDE;
  const int left = (blockIdx.x % ACROSS * BESIDE + warp / DOWN) * SIDE;

  // A thread has 4 rows, and in each, 2 runs of 4 columns.
  struct Sums {
    float at[2][4][4];  // by pair of rows, by column of a run, and as mma orders them
    __device__ Pack<float, 4> run(int row, int which) const {
      Pack<float, 4> found;
      for (int n = 0; n < 4; ++n) found.at[n] = at[row / 2][n][row % 2 * 2 + which];
      return found;
    }
  };

  // Starts to bring the square of `array` into the L2 cache, so that it arrives during the products.
  __device__ void prefetch(const float* array) const {
    if (const int row = top + threadIdx.x % 32; row < M && left < N)
      asm volatile("prefetch.global.L2 [%0];" : : "l"(array + row * N + left));
  }

  // Reads 4 neighbours in a row. Past its end they are any numbers, since no sum of theirs is used.
  template <int LENGTH>
  __device__ static Pack<unsigned, 4> read(const float* row, int start) {
    Pack<float, 4> x;
    if (LENGTH % 4 == 0) x = packs<4>(const_cast<float*>(row))[min(start, LENGTH - 4) / 4];
    else
      for (int n = 0; n < 4; ++n) x.at[n] = row[min(start + n, LENGTH - 1)];
    // The tensor cores truncate. Adding about half of TF32's last place rounds in one instruction.
    Pack<unsigned, 4> bits;
    for (int n = 0; n < 4; ++n) bits.at[n] = __float_as_uint(x.at[n] * (1 + 0x1.7p-12f));
    return bits;
  }

  // Returns the square of the transpose of a[K, M] times b[K, N].
  template <int K>
  __device__ Sums product(const float* a, const float* b) const {
    const int row = top + 4 * line, column = left + 4 * (line / 2) + 16 * (line % 2);
    Sums sums = {};
#pragma unroll
    for (int start = 0; start < K; start += 8) {
      Pack<unsigned, 4> x[2] = {}, y[2] = {};
      for (int half = 0; half < 2; ++half)
        if (const int k = start + 4 * half + part; start + 4 * half + 4 <= K || k < K)
          x[half] = read<M>(a + k * M, row), y[half] = read<N>(b + k * N, column);
      for (int r = 0; r < 4; r += 2)
        for (int n = 0; n < 4; ++n)
          mma(sums.at[r / 2][n], {x[0].at[r], x[0].at[r + 1], x[1].at[r], x[1].at[r + 1]},
              {y[0].at[n], y[1].at[n]});
    }
    return sums;
  }

  // Calls body(the run's number in the result, its cells in each product).
  template <typename Body>
  __device__ void for_each_run(const Sums& first, const Sums& second, Body body) const {
#pragma unroll
    for (int n = 0; n < 8; ++n) {
      const int row = top + 4 * line + n / 2, column = left + 4 * part + 16 * (n % 2);
      if (row < M && column < N)
        body((row * N + column) / 4, first.run(n / 2, n % 2), second.run(n / 2, n % 2));
    }
  }
};

#endif
