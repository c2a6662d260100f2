// The products of one tile of group_update.cu, on the tensor cores.
//
// The inner dimension comes in chunks of 64, and STAGES of them are on their way through shared
// memory at once. The warps stand DOWN by BESIDE over the tile, and LAYERS of them share a chunk.

#if __CUDA_ARCH__ >= 750

namespace sweep {

template <typename Tile, int DOWN, int STAGES>
struct Products;

template <int ROWS, int UNITS, int SITE, int HEIGHT, int WIDTH, int LAYERS, int DOWN, int STAGES>
struct Products<Tile<ROWS, UNITS, SITE, HEIGHT, WIDTH, LAYERS>, DOWN, STAGES> {
  static constexpr int BESIDE = WARPS / DOWN / LAYERS;
  static constexpr int TALL = HEIGHT / DOWN / 16, WIDE = WIDTH / BESIDE / 16;  // in squares of 16
  static constexpr int LINES = 8, STEPS = LINES / 2 / LAYERS;  // in a row of a chunk; of a warp
  const Tile<ROWS, UNITS, SITE, HEIGHT, WIDTH, LAYERS> tile;
  const unsigned lane = threadIdx.x % 32, warp = threadIdx.x / 32, layer = warp / (DOWN * BESIDE);
  const unsigned first_row = warp % DOWN * TALL * 16, first_unit = warp / DOWN % BESIDE * WIDE * 16;
  Cells sums[TALL][2 * WIDE] = {};
  float scale = 1;  // what they must be multiplied by

  struct Squares {
    Line states[TALL], weights[WIDE];
  };

  // A stage has the states' rows, then the weights'. Lines are shuffled against bank conflicts.
  __device__ static unsigned place(unsigned row, unsigned line) {
    return computed_once((row * LINES + (line ^ row % LINES)) * sizeof(Line));
  }
  __device__ static Line* at(int stage, unsigned place, int rows_below) {
    char* start = reinterpret_cast<char*>(dynamic_shared_memory());
    return reinterpret_cast<Line*>(start + place) + (stage * (HEIGHT + WIDTH) + rows_below) * LINES;
  }

  static constexpr int AT_ONCE = 32 * WARPS / LINES;  // rows that the block copies
  const unsigned own_row = threadIdx.x / LINES % AT_ONCE, own_line = threadIdx.x % LINES;
  const unsigned copied_to = place(own_row, own_line);
  const int units_left = computed_once(tile.end - tile.left - own_row);

  // Rows past the edges are left out: many reads of one last row would queue up at the cache.
  template <int PITCH>
  __device__ void fetch(bool wanted, int stage, const Line* states, const Line* weights) const {
#pragma unroll
    for (int row = 0; row < HEIGHT; row += AT_ONCE)
      if (wanted && row + own_row < (ROWS < HEIGHT ? ROWS : HEIGHT))
        start_copy(at(stage, copied_to, row), states + row * PITCH);
#pragma unroll
    for (int unit = 0; unit < WIDTH; unit += AT_ONCE)
      if (wanted && unit < units_left)
        start_copy(at(stage, copied_to, HEIGHT + unit), weights + unit * PITCH);
    end_group_of_copies();
  }

  // The lanes name their lines such that mma finds its operands in neighbouring registers.
  const unsigned states_at = place(first_row + lane % 16, 2 * layer + lane / 16);
  const unsigned weights_at =
      place(first_unit + lane % 8 + lane / 16 * 8, 2 * layer + lane / 8 % 2);

  __device__ Squares read(int stage, int step) const {
    const unsigned along = 2 * step * LAYERS * sizeof(Line);
    Squares found;
    for (int n = 0; n < WIDE; ++n)
      found.weights[n] = read_squares<false>(at(stage, weights_at ^ along, HEIGHT + 16 * n));
    for (int m = 0; m < TALL; ++m)
      found.states[m] = read_squares<false>(at(stage, states_at ^ along, 16 * m));
    return found;
  }

  __device__ void multiply(const Squares& squares) {
    for (int m = 0; m < TALL; ++m)
      for (int n = 0; n < 2 * WIDE; ++n) {
        const unsigned *x = squares.states[m].at, *w = squares.weights[n / 2].at + n % 2 * 2;
        mma(sums[m][n], {x[0], x[1]}, {x[2], x[3]}, w[0], w[1]);
      }
  }

  // Adds states[ROWS, DEPTH] times the transpose of weights[UNITS, DEPTH] times `own_scale`.
  template <int DEPTH, bool FIRST>
  __device__ void add(float16* states, float16* weights, float own_scale) {
    constexpr int PITCH = DEPTH / 8, CHUNKS = PITCH / LINES;
    const Line* x = reinterpret_cast<Line*>(states) + ((tile.top + own_row) * PITCH + own_line);
    const Line* w = reinterpret_cast<Line*>(weights) + ((tile.left + own_row) * PITCH + own_line);
    const auto fetch_into = [&](int stage, int chunk) {
      fetch<PITCH>(chunk < CHUNKS, stage, x, w);
      x += LINES, w += LINES;
    };
    x = computed_once(x), w = computed_once(w);
#pragma unroll
    for (int chunk = 0; chunk < STAGES; ++chunk) fetch_into(chunk, chunk);
    if (!FIRST)
      for (auto& strips : sums)
        for (Cells& strip : strips)
          for (float& sum : strip.at) sum *= scale / own_scale;
    scale = own_scale;
    finish_copies<STAGES - 1>();
    __syncthreads();
    Squares next = read(0, 0);  // always one step ahead of the multiplications
#pragma unroll 1
    for (int first = 0; first < CHUNKS; first += STAGES)
#pragma unroll
      for (int n = 0; n < STAGES * STEPS; ++n) {
        const int stage = n / STEPS;
        if (CHUNKS % STAGES && stage == CHUNKS % STAGES && first + stage == CHUNKS) break;
        const Squares now = next;
        if ((n + 1) % STEPS == 0) {
          finish_copies<STAGES - 2>();
          __syncthreads();  // all have the next chunk, and have read this one
        }
        next = read((n + 1) / STEPS % STAGES, (n + 1) % STEPS);
        if ((n + 1) % STEPS == 0) fetch_into(stage, first + stage + STAGES);
        multiply(now);
      }
    __syncthreads();
  }

  __device__ void leave_in_tile() const {
    for (int m = 0; m < TALL; ++m)
      for (int n = 0; n < 2 * WIDE; ++n)
        for (int half = 0; half < 2; ++half) {
          const int down = first_row + 16 * m + 8 * half + lane / 4;
          const int across = first_unit + 8 * n + lane % 4 * 2;
          const float* two = sums[m][n].at + 2 * half;
          *packs<2>(&tile.at(down, across, layer)) = {two[0] * scale, two[1] * scale};
        }
    __syncthreads();
  }
};

}  // namespace sweep

#endif
