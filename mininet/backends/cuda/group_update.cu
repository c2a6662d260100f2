// One group's update in a sweep: its products, its new states and their conversion, in one kernel.
//
// A block makes one tile of rows and units. It multiplies float16 states and weights on the tensor
// cores, leaves the float32 sums in shared memory, and turns them into states from there.

#if __CUDA_ARCH__ >= 750

namespace sweep {

// One unit in one row. A cell past the tile's edge holds any number, and is never stored.
struct Cell {
  float value;
  bool exists;
  unsigned row, unit;  // to read arrays at; past the edge they stay within the arrays
  // For draws: the thread's first row, the rows below it, its pair of units, and which of the two.
  unsigned first_row, below, pair, half;
};

// The same number as `uniform` gives, but arranged so that a thread's cells share most of the work.
__device__ inline float uniform(uint64 key, int64 step, uint64 first_row, Cell cell, uint64 units) {
  const uint64 pairs = (units + 1) / 2, first = (first_row + cell.first_row) * pairs + cell.pair;
  const uint64 state = subkey(key, step) + (first + 1) * STRIDE_OF_KEYS;
  return uniform_from(mixed(state + cell.below * (pairs * STRIDE_OF_KEYS)), cell.half);
}

// One cell of a product in float32, for the rare states that float16 cannot hold.
template <int DEPTH, int STRIDE>
__device__ inline float dot(const float* states, const float* weights) {
  float sum = 0;
#pragma unroll 1
  for (int i = 0; i < DEPTH && isfinite(sum); ++i) sum += states[i] * weights[i * STRIDE];
  return sum;
}

// A tile holds whole sites of SITE units, so its last few columns may go unused. Its sums come in
// LAYERS, from warps that share the inner dimension of a product.
template <int ROWS, int UNITS, int SITE, int HEIGHT, int WIDTH, int LAYERS>
struct Tile {
  static constexpr int SITES = WIDTH / SITE, SPAN = SITES * SITE;
  static constexpr int MARGIN = 8;  // against bank conflicts, and for a pair that starts at -1
  static constexpr unsigned ACROSS = (UNITS + SPAN - 1) / SPAN, PITCH = (UNITS + 63) / 64 * 64;
  const unsigned top = blockIdx.x / ACROSS * HEIGHT, left = blockIdx.x % ACROSS * SPAN;
  const unsigned end = min(left + SPAN, unsigned(UNITS));

  // A thread has two neighbouring units, since one random number serves both, in every STEP-th row.
  static constexpr int STEP = 32 * WARPS / (WIDTH / 2), TURNS = HEIGHT / STEP;
  const unsigned down = threadIdx.x / (WIDTH / 2), pair = left / 2 + threadIdx.x % (WIDTH / 2);
  const int across = 2 * (threadIdx.x % (WIDTH / 2)) - left % 2;

  __device__ static float& at(int down, int across, int layer = 0) {
    float* cells = reinterpret_cast<float*>(dynamic_shared_memory());
    return cells[(layer * HEIGHT + down) * (MARGIN + WIDTH) + MARGIN + across];
  }

  __device__ bool has(unsigned below, unsigned half) const {
    const unsigned unit = 2 * pair + half;
    return top + down + below < ROWS && unit >= left && unit < end;
  }

  // Passes each pair of cells, as the sums of their first COUNT layers, through `body` to `keep`.
  // Several rows are made before any is kept, since a store would hold up the next row's loads.
  template <int COUNT, typename Body, typename Keep>
  __device__ void map(Body body, Keep keep) const {
    constexpr int TOGETHER = TURNS < 8 ? TURNS : 8;
    if (2 * pair >= end) return;
#pragma unroll 1
    for (unsigned first = 0; first < HEIGHT && top + first < ROWS; first += TOGETHER * STEP) {
      float made[TOGETHER][2];
#pragma unroll
      for (unsigned n = 0; n < 2 * TOGETHER; ++n) {
        const unsigned below = n / 2 * STEP, half = n % 2, own = down + first + below;
        float sum = COUNT ? at(own, across + half) : 0;
        for (int layer = 1; layer < COUNT; ++layer) sum += at(own, across + half, layer);
        const unsigned row = min(top + own, ROWS - 1u), unit = min(2 * pair + half, UNITS - 1u);
        const bool exists = has(first + below, half);
        made[n / 2][half] = body(Cell{sum, exists, row, unit, top + down + first, below, pair, half});
      }
#pragma unroll
      for (int n = 0; n < TOGETHER; ++n) keep(first + n * STEP, made[n][0], made[n][1]);
    }
  }

  template <int COUNT, typename Body>
  __device__ void update(Body body) const {
    map<COUNT>(body, [&](unsigned below, float a, float b) {
      at(down + below, across) = a, at(down + below, across + 1) = b;
    });
  }

  template <int COUNT, typename Body, typename... Out>
  __device__ void store(Body body, Out... out) const {
    map<COUNT>(body, [&](unsigned below, float a, float b) { (store_pair(out, below, a, b), ...); });
    (pad(out), ...);
  }

  __device__ void store_pair(float* out, unsigned below, float a, float b) const {
    out += (top + down + below) * UNITS + 2 * pair;
    if (has(below, 0)) out[0] = a;
    if (has(below, 1)) out[1] = b;
  }

  __device__ void store_pair(float16* out, unsigned below, float a, float b) const {
    const unsigned both = two_halves(a, b);
    const bool first = has(below, 0), second = has(below, 1);
    out += (top + down + below) * PITCH + 2 * pair;
    if (SPAN % 2 == 0 && UNITS % 2 == 0 ? first : first && second)
      *reinterpret_cast<unsigned*>(out) = both;
    if ((SPAN % 2 || UNITS % 2) && first != second) out[second].bits = both >> 16 * second;
  }

  __device__ void pad(float*) const {}
  __device__ void pad(float16* out) const {
    if (end < UNITS || UNITS == PITCH) return;
#pragma unroll 4
    for (unsigned n = threadIdx.x; n < HEIGHT * 64; n += 32 * WARPS) {
      const unsigned row = top + n / 64, unit = PITCH - 64 + n % 64;
      if (row < ROWS && unit >= UNITS) out[row * PITCH + unit].bits = 0;
    }
  }

  template <typename Body>
  __device__ void for_each_site(Body body) const {
    __syncthreads();
    for (int n = threadIdx.x; n < HEIGHT * SITES; n += 32 * WARPS)
      if (top + n / SITES < ROWS && left + n % SITES * SITE < UNITS)
        body(&at(n / SITES, n % SITES * SITE));
    __syncthreads();
  }

  __device__ void one_hot_argmax() const {
    for_each_site([](float* site) {
      float best = site[0];
      int chosen = 0;
      for (int i = 1; i < SITE; ++i)
        if (site[i] > best) best = site[i], chosen = i;
      for (int i = 0; i < SITE; ++i) site[i] = 0;
      site[chosen] = 1;
    });
  }

  __device__ void log_softmax() const {
    for_each_site([](float* site) { short_log_softmax<SITE>(site, site); });
  }
};

}  // namespace sweep

#endif
