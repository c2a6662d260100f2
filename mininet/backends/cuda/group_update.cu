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
  int row, unit;  // to read arrays at; past the edge they stay within the arrays
  // For draws: the thread's first row, the rows below it, its pair of units, and which of the two.
  int first_row, below, pair, half;
};

// The same number as `uniform` gives, but arranged so that a thread's cells share most of the work.
__device__ inline float uniform(uint64 key, int64 step, uint64 first_row, Cell cell, uint64 units) {
  const uint64 pairs = (units + 1) / 2, first = (first_row + cell.first_row) * pairs + cell.pair;
  const uint64 state = subkey(key, step) + (first + 1) * STRIDE_OF_KEYS;
  return uniform_from(mixed(state + cell.below * (pairs * STRIDE_OF_KEYS)), cell.half);
}

// One cell of a product in float32, for the rare states that float16 cannot hold.
template <int DEPTH, int STRIDE, typename State>
__device__ inline float dot(const State* states, const float* weights) {
  float sum = 0;
#pragma unroll 1
  for (int i = 0; i < DEPTH && isfinite(sum); ++i) sum += states[i] * weights[i * STRIDE];
  return sum;
}

// A tile holds whole sites of SITE units, so its last few columns may go unused. Its sums come in
// LAYERS, from warps that share the inner dimension of a product. With cuBLAS there are none.
template <int ROWS, int UNITS, int SITE, int HEIGHT, int WIDTH, int LAYERS>
struct Tile {
  static constexpr int SITES = WIDTH / SITE, SPAN = SITES * SITE;
  static constexpr int ACROSS = (UNITS + SPAN - 1) / SPAN, PITCH = (UNITS + 63) / 64 * 64;
  // The last tile moves up to end at the last row, so rows need no checks. Some are made twice.
  static constexpr bool SHORT = ROWS < HEIGHT;
  const int top = SHORT ? 0 : min(blockIdx.x / ACROSS * HEIGHT, unsigned(ROWS - HEIGHT));
  const int left = blockIdx.x % ACROSS * SPAN, end = min(left + SPAN, UNITS);

  // A thread has two neighbouring units, since one random number serves both, in every STEP-th row.
  static constexpr int STEP = 32 * WARPS / (WIDTH / 2), TURNS = HEIGHT / STEP;
  static constexpr int TOGETHER = TURNS % 8 == 0 ? 8 : TURNS % 6 == 0 ? 6 : TURNS;
  const int down = threadIdx.x / (WIDTH / 2), pair = unsigned(left) / 2 + threadIdx.x % (WIDTH / 2);
  const int across = 2 * (threadIdx.x % (WIDTH / 2)) - (SPAN % 2 && left % 2);
  const bool has_first = across >= 0, has_second = (SPAN | UNITS) % 2 == 0 || 2 * pair + 1 < end;
  typedef float Pairs[TOGETHER][2];

  // The margin is against bank conflicts: of the products if any, or else of the sites. It also
  // has room for a pair that starts at -1.
  __device__ static float& at(int down, int across, int layer = 0) {
    constexpr int MARGIN = LAYERS ? 8 : 32 + (SPAN - WIDTH) % 32;
    float* cells = reinterpret_cast<float*>(dynamic_shared_memory());
    return cells[(layer * HEIGHT + down) * (MARGIN + WIDTH) + MARGIN + across];
  }

  __device__ static bool exists(int row) { return !SHORT || row < ROWS; }

  // Passes the thread's cells, as the sums of their first COUNT layers, through `body` to `keep`.
  // Several rows are made before any is kept, since a store would hold up the next row's loads.
  template <int COUNT, typename Body, typename Keep>
  __device__ void map(Body body, Keep keep) const {
    if (2 * pair >= end) return;
#pragma unroll 1
    for (int turn = 0; turn < TURNS; turn += TOGETHER) {
      const int first = down + turn * STEP;
      Pairs made;
#pragma unroll
      for (int n = 0; n < 2 * TOGETHER; ++n) {
        const int below = n / 2 * STEP, half = n % 2, row = top + first + below;
        float sum = COUNT ? at(first + below, across + half) : 0;
        for (int layer = 1; layer < COUNT; ++layer) sum += at(first + below, across + half, layer);
        made[n / 2][half] = body(Cell{sum, exists(row) && (half ? has_second : has_first),
                                      exists(row) ? row : 0, min(2 * pair + half, UNITS - 1),
                                      top + first, below, pair, half});
      }
      keep(first, made);
    }
  }

  template <int COUNT, typename Body>
  __device__ void update(Body body) const {
    map<COUNT>(body, [&](int first, const Pairs& made) {
      for_each_pair(top + first, made, [&](int below, float a, float b) {
        at(first + below, across) = a, at(first + below, across + 1) = b;
      });
    });
  }

  template <int COUNT, typename Body, typename... Out>
  __device__ void store(Body body, Out... out) const {
    map<COUNT>(body, [&](int first, const Pairs& made) { (write(out, top + first, made), ...); });
    (pad(out), ...);
  }

  // Calls body(rows below `row`, the pair there).
  template <typename Body>
  __device__ static void for_each_pair(int row, const Pairs& made, Body body) {
#pragma unroll
    for (int n = 0; n < TOGETHER; ++n)
      if (exists(row + n * STEP)) body(n * STEP, made[n][0], made[n][1]);
  }

  __device__ void write(float* out, int row, const Pairs& made) const {
    out += row * UNITS + 2 * pair;
    for_each_pair(row, made, [&](int below, float a, float b) {
      if (has_first) out[below * UNITS] = a;
      if (has_second) out[below * UNITS + 1] = b;
    });
  }

  __device__ void write(float16* out, int row, const Pairs& made) const {
    out += row * PITCH + 2 * pair;
    if (has_first && has_second)
      for_each_pair(row, made, [&](int below, float a, float b) {
        *reinterpret_cast<unsigned*>(out + below * PITCH) = two_halves(a, b);
      });
    else
      for_each_pair(row, made, [&](int below, float a, float b) {
        out[below * PITCH + has_second].bits = two_halves(has_second ? b : a, 0);
      });
  }

  __device__ void pad(float*) const {}
  __device__ void pad(float16* out) const {
    const int unit = PITCH - 64 + threadIdx.x % 64, first = top + threadIdx.x / 64;
    if (end < UNITS || unit < UNITS) return;
#pragma unroll
    for (int below = 0; below < HEIGHT; below += WARPS / 2)
      if (exists(first + below)) out[(first + below) * PITCH + unit].bits = 0;
  }

  template <typename Body>
  __device__ void for_each_site(Body body) const {
    __syncthreads();
    for (unsigned n = threadIdx.x; n < HEIGHT * SITES; n += 32 * WARPS)
      if (exists(n / SITES) && left + n % SITES * SITE < UNITS)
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
    for_each_site([](float* site) {
      const Pack<float, 2> terms = log_softmax_terms<SITE, float>(site);
      for (int i = 0; i < SITE; ++i) site[i] = site[i] - terms.at[0] - terms.at[1];
    });
  }
};

}  // namespace sweep

#endif
