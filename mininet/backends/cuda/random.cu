// Random draws and row order: the same functions as in compiler/random.py, bit for bit.

constexpr uint64 STRIDE_OF_KEYS = 0x9E3779B97F4A7C15ull;

__device__ inline uint64 mixed(uint64 bits) {
  bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9ull;
  bits = (bits ^ bits >> 27) * 0x94D049BB133111EBull;
  return bits ^ bits >> 31;
}

// Returns output `number` of the SplitMix64 stream `key`.
__device__ inline uint64 subkey(uint64 key, uint64 number) {
  return mixed(key + (number + 1) * STRIDE_OF_KEYS);
}

// 23 bits become the mantissa of a number from 1 to 2, which is cheaper than converting an integer.
__device__ inline float uniform_from(uint64 bits, bool upper_half) {
  const unsigned half = upper_half ? bits >> 32 : bits;
  return __uint_as_float(__funnelshift_r(half, 0x7F, 9)) - (1 - 0x1p-24f);
}

__device__ inline float uniform(uint64 key, int64 step, uint64 row, uint64 column, uint64 columns) {
  const uint64 pairs = (columns + 1) / 2;
  return uniform_from(subkey(subkey(key, step), row * pairs + column / 2), column % 2);
}

// One block for each row. The counts are whole numbers, so any order of additions is exact.
template <int64 COLUMNS, typename Share, typename Total, typename T>
__device__ void multinomial(const Share* shares, const Total* totals, uint64 key, int64 first_row,
                            T* counts, double* edges) {
  constexpr int THREADS = 256, MOST_DRAWS = 1 << 24;
  constexpr int64 EACH = (COLUMNS + THREADS - 1) / THREADS;
  shares += blockIdx.x * COLUMNS;
  counts += blockIdx.x * COLUMNS;
  edges += blockIdx.x * COLUMNS;

  // Cumulative sums of the probabilities: each thread adds up one stretch of the columns.
  __shared__ double stretches[THREADS];
  const int64 start = threadIdx.x * EACH, end = min(start + EACH, COLUMNS);
  double sum = 0;
  for (int64 i = start; i < end; ++i) sum += shares[i];
  stretches[threadIdx.x] = sum;
  __syncthreads();
  sum = 0;
  for (int earlier = 0; earlier < threadIdx.x; ++earlier) sum += stretches[earlier];
  for (int64 i = start; i < end; ++i) {
    edges[i] = sum += shares[i];
    counts[i] = 0;
  }
  __syncthreads();

  const uint64 stream = subkey(key, first_row + blockIdx.x);
  const double total = totals[blockIdx.x];
  for (int draw = threadIdx.x; draw + 0.5 <= total && draw < MOST_DRAWS; draw += THREADS) {
    const double place = (subkey(stream, draw) >> 11) * 0x1p-53 * edges[COLUMNS - 1];
    int64 low = 0, high = COLUMNS - 1;
    while (low < high) {
      const int64 middle = (low + high) / 2;
      if (edges[middle] > place) high = middle;
      else low = middle + 1;
    }
    atomicAdd(&counts[low], T(1));
  }
}

__device__ inline uint64 shuffled(uint64 key, uint64 cell, uint64 rows, unsigned side) {
  constexpr int ROUNDS = 8;
  unsigned left = cell / side, right = cell % side;
  do {
    for (int round = 0; round < ROUNDS; ++round) {
      const uint64 noise = subkey(key, uint64(right) * ROUNDS + round);
      const unsigned sum = left + __umulhi(noise >> 32, side);
      left = right;
      right = sum < side ? sum : sum - side;
    }
    cell = uint64(left) * side + right;
  } while (cell >= rows);
  return cell;
}

// Returns the row read at `position`. `side` is the Feistel grid's side, or 0 for no shuffling.
__device__ inline int64 row_at(uint64 position, uint64 ring, uint64 key, uint64 rows,
                               unsigned side) {
  if (ring) return position % ring;
  if (!side) return position % rows;
  return shuffled(subkey(key, position / rows), position % rows, rows, side);
}
