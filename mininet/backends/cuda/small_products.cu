// A product of few rows on the tensor cores, for compute capability 8.0 and later.
//
// A block makes one small tile of the result, so that even 100 rows fill the chip. Its warps split
// the inner dimension, load their operands straight into registers, and leave partial sums in
// shared memory. The generated epilogue adds those in a fixed order.

#if __CUDA_ARCH__ >= 800

constexpr int TILE_ROWS = 16, TILE_COLUMNS = 32;

struct PartialSums {
  float of_warp[WARPS][TILE_ROWS][TILE_COLUMNS + 1];  // padded against bank conflicts

  __device__ float total(int row, int column) const {
    float sum = 0;
    for (int warp = 0; warp < WARPS; ++warp) sum += of_warp[warp][row][column];
    return sum;
  }
};

// Rounds to nearest, since the tensor cores would truncate.
__device__ inline unsigned rounded_to_tf32(float x) {
  unsigned bits;
  asm("cvt.rna.tf32.f32 %0, %1;" : "=r"(bits) : "f"(x));
  return bits;
}

// Four neighbours in a row of a matrix: each rounded to TF32, and what that rounding lost.
enum Term { HIGH, LOW };
struct Quad {
  unsigned at[2][4];
};

// Reads zeros outside the matrix. With TURNED, it is stored as [COLUMNS, ROWS].
template <int ROWS, int COLUMNS, bool TURNED = false>
__device__ inline Quad load_quad(const float* matrix, int row, int column) {
  float4 x = {0, 0, 0, 0};
  constexpr int STEP = TURNED ? ROWS : 1;
  const float* start = matrix + row * (TURNED ? 1 : COLUMNS) + column * STEP;
  if (COLUMNS % 4 == 0 && !TURNED) {
    if (row < ROWS && column < COLUMNS) x = __ldg(reinterpret_cast<const float4*>(start));
  } else if (row < ROWS) {
    if (column + 0 < COLUMNS) x.x = __ldg(start + 0 * STEP);
    if (column + 1 < COLUMNS) x.y = __ldg(start + 1 * STEP);
    if (column + 2 < COLUMNS) x.z = __ldg(start + 2 * STEP);
    if (column + 3 < COLUMNS) x.w = __ldg(start + 3 * STEP);
  }
  const float values[4] = {x.x, x.y, x.z, x.w};
  Quad quad;
  for (int i = 0; i < 4; ++i) {
    quad.at[HIGH][i] = rounded_to_tf32(values[i]);
    quad.at[LOW][i] = rounded_to_tf32(values[i] - __uint_as_float(quad.at[HIGH][i]));
  }
  return quad;
}

// sums[16 x 8] += a[16 x 8] b[8 x 8], with each operand spread over the warp.
__device__ inline void mma(float (&sums)[4], const unsigned (&a)[4], const unsigned (&b)[2]) {
  asm("mma.sync.aligned.m16n8k8.row.col.f32.tf32.tf32.f32 "
      "{%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
      : "+f"(sums[0]), "+f"(sums[1]), "+f"(sums[2]), "+f"(sums[3])
      : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "r"(b[0]), "r"(b[1]));
}

// Computes this block's tile of a[M, K] b[K, N]. Either may be stored transposed. With SPLIT, two
// more products make up for the rounding of a and of b, which gives the precision of float32.
//
// The mma instruction gives each thread a `line` (a row of a, a column of b) and a `part` of the
// inner dimension. Neither the inner index nor the columns need keep their order, so both are dealt
// out such that every load is four neighbours: column 4 * line + strip goes to mma number `strip`.
template <int M, int N, int K, bool TURNED_A, bool TURNED_B, bool SPLIT>
__device__ inline void multiply_tile(const float* a, const float* b, PartialSums& partial) {
  constexpr int SLICE = 16;  // of the inner dimension, that a warp takes at a time
  const int warp = threadIdx.x / 32, line = threadIdx.x % 32 / 4, part = threadIdx.x % 4;
  const int row = blockIdx.y * TILE_ROWS + line, column = blockIdx.x * TILE_COLUMNS + 4 * line;
  float sums[4][4] = {}, corrections[4][4] = {};

#pragma unroll 4
  for (int start = 0; start < K; start += WARPS * SLICE) {
    const int k = start + warp * SLICE + 4 * part;
    const Quad top = load_quad<M, K, TURNED_A>(a, row, k);
    const Quad bottom = load_quad<M, K, TURNED_A>(a, row + 8, k);
    Quad block[4];
    for (int i = 0; i < 4; ++i)
      block[i] = TURNED_B ? load_quad<N, K>(b, column + i, k) : load_quad<K, N>(b, k + i, column);
    const auto multiply = [&](Term of_a, Term of_b, float (&into)[4][4]) {
      const unsigned *upper = top.at[of_a], *lower = bottom.at[of_a];
      const auto b_at = [&](int i, int strip) {
        return TURNED_B ? block[strip].at[of_b][i] : block[i].at[of_b][strip];
      };
      for (int i = 0; i < 4; i += 2)
        for (int strip = 0; strip < 4; ++strip)
          mma(into[strip], {upper[i], lower[i], upper[i + 1], lower[i + 1]},
              {b_at(i, strip), b_at(i + 1, strip)});
    };
    multiply(HIGH, HIGH, sums);
    if (SPLIT) {
      multiply(HIGH, LOW, corrections);
      multiply(LOW, HIGH, corrections);
    }
  }

  for (int strip = 0; strip < 4; ++strip)
    for (int i = 0; i < 4; ++i)
      partial.of_warp[warp][line + 8 * (i / 2)][4 * (2 * part + i % 2) + strip] =
          SPLIT ? sums[strip][i] + corrections[strip][i] : sums[strip][i];
}

// Calls body(index in the result, row in the tile, column in the tile) once all warps are done.
template <int M, int N, typename Body>
__device__ inline void for_each_in_tile(Body body) {
  __syncthreads();
#pragma unroll
  for (int first = 0; first < TILE_ROWS; first += WARPS) {
    const int tile_row = first + threadIdx.x / 32, tile_column = threadIdx.x % 32;
    const unsigned row = blockIdx.y * TILE_ROWS + tile_row;
    const unsigned column = blockIdx.x * TILE_COLUMNS + tile_column;
    if (row < M && column < N) body(row * N + column, tile_row, tile_column);
  }
}

#endif
