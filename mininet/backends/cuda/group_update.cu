// One group's update in a sweep: its products, its new states and their conversion, in one kernel.
//
// A block makes one tile of rows and units. It multiplies float16 states and weights on the tensor
// cores, leaves the float32 sums in shared memory, and turns them into states there.

#if __CUDA_ARCH__ >= 750

namespace sweep {

// A tile holds whole sites of SITE units, so its last few columns may go unused. Its sums come in
// LAYERS, from warps that share the inner dimension of a product.
template <int ROWS, int UNITS, int SITE, int HEIGHT, int WIDTH, int LAYERS>
struct Tile {
  static constexpr int SITES = WIDTH / SITE, SPAN = SITES * SITE;
  static constexpr int MARGIN = 8;  // against bank conflicts, and for a pair that starts at -1
  static constexpr unsigned ACROSS = (UNITS + SPAN - 1) / SPAN;
  const unsigned top = blockIdx.x / ACROSS * HEIGHT, left = blockIdx.x % ACROSS * SPAN;

  __device__ static float& cell(int down, int across, int layer = 0) {
    float* cells = reinterpret_cast<float*>(dynamic_shared_memory());
    return cells[(layer * HEIGHT + down) * (MARGIN + WIDTH) + MARGIN + across];
  }

  // A thread always has the same two neighbouring units, since one random number serves both.
  __device__ unsigned pair() const { return left / 2 + threadIdx.x % (WIDTH / 2); }
  __device__ unsigned end() const { return min(left + SPAN, unsigned(UNITS)); }

  template <typename Body>
  __device__ void for_each_row(Body body) const {
    constexpr int STEP = 32 * WARPS / (WIDTH / 2);
    if (2 * pair() >= end()) return;
#pragma unroll 4
    for (int turn = 0; turn < HEIGHT / STEP; ++turn) body(turn * STEP + threadIdx.x / (WIDTH / 2));
  }

  // Sets each cell to body(row, unit, unit to read, the sum of its first COUNT layers). Cells past
  // the edges read the last row or unit, which needs no branch.
  template <int COUNT, typename Body>
  __device__ void update(Body body) const {
    for_each_row([&](int down) {
#pragma unroll
      for (unsigned half = 0; half < 2; ++half) {
        const unsigned unit = 2 * pair() + half, row = min(top + down, ROWS - 1u);
        float sum = COUNT ? cell(down, unit - left) : 0;
        for (int layer = 1; layer < COUNT; ++layer) sum += cell(down, unit - left, layer);
        cell(down, unit - left) = body(row, unit, min(unit, UNITS - 1u), sum);
      }
    });
  }

  template <typename Body>
  __device__ void for_each_site(Body body) const {
    __syncthreads();
    for (int n = threadIdx.x; n < HEIGHT * SITES; n += 32 * WARPS)
      if (left + n % SITES * SITE < UNITS) body(&cell(n / SITES, n % SITES * SITE));
    __syncthreads();
  }

  __device__ static int first_largest(const float* site) {
    float best = site[0];
    int chosen = 0;
    for (int i = 1; i < SITE; ++i)
      if (site[i] > best) best = site[i], chosen = i;
    return chosen;
  }

  __device__ void one_hot_argmax() const {
    for_each_site([](float* site) {
      const int chosen = first_largest(site);
      for (int i = 0; i < SITE; ++i) site[i] = 0;
      site[chosen] = 1;
    });
  }

  __device__ void log_softmax() const {
    for_each_site([](float* site) { short_log_softmax<SITE>(site, site); });
  }

  // Calls body(row, first unit, its state, the next one's, whether each is this tile's).
  template <typename Body>
  __device__ void for_each_pair(Body body) const {
    const unsigned unit = 2 * pair();
    for_each_row([&](int down) {
      const float* states = &cell(down, unit - left);
      if (top + down < ROWS)
        body(top + down, unit, states[0], states[1], unit >= left, unit + 1 < end());
    });
  }

  __device__ void store(float* out) const {
    for_each_pair([&](unsigned row, unsigned unit, float a, float b, bool has_a, bool has_b) {
      if (has_a) out[row * UNITS + unit] = a;
      if (has_b) out[row * UNITS + unit + 1] = b;
    });
  }

  __device__ void store(float16* out) const {
    constexpr unsigned PITCH = (UNITS + 63) / 64 * 64;
    for_each_pair([&](unsigned row, unsigned unit, float a, float b, bool has_a, bool has_b) {
      const unsigned both = two_halves(a, b);
      float16* place = out + row * PITCH + unit;
      if (has_a && has_b) *reinterpret_cast<unsigned*>(place) = both;
      else if (has_a) place[0].bits = both;
      else place[1].bits = both >> 16;
    });
    if (end() < UNITS) return;
    const unsigned bottom = min(top + HEIGHT, unsigned(ROWS));
    for (unsigned row = top + threadIdx.x / 32; row < bottom; row += WARPS)
      for (unsigned unit = UNITS + threadIdx.x % 32; unit < PITCH; unit += 32)
        out[row * PITCH + unit].bits = 0;
  }

  // The sums of this tile's products, in registers. The warps stand DOWN by BESIDE by LAYERS, and
  // STAGES chunks of the inner dimension are on their way through shared memory at once.
  template <int DOWN, int STAGES>
  struct Products {
    static constexpr int BESIDE = WARPS / DOWN / LAYERS;
    static constexpr int TALL = HEIGHT / DOWN / 16, WIDE = WIDTH / BESIDE / 16;  // in squares of 16
    static constexpr int LINES = 8;  // in one row of a chunk
    const unsigned top = Tile().top, left = Tile().left;
    const int lane = threadIdx.x % 32, warp = threadIdx.x / 32, layer = warp / (DOWN * BESIDE);
    const int first_row = warp % DOWN * TALL * 16, first_unit = warp / DOWN % BESIDE * WIDE * 16;
    Cells sums[TALL][2 * WIDE] = {};
    float scale = 1;  // what they must be multiplied by

    // A stage has the states' rows, then the weights'. Lines are shuffled against bank conflicts.
    __device__ static Line* place(int chunk, int row, int line) {
      return dynamic_shared_memory() + (chunk % STAGES * (HEIGHT + WIDTH) + row) * LINES +
             (line ^ row % LINES);
    }

    template <int CHUNKS>
    __device__ void fetch(int chunk, const Line* states, const Line* weights) const {
      const unsigned line = threadIdx.x % LINES, own = threadIdx.x / LINES;
      const auto copy = [&](int to, const Line* matrix, unsigned row) {
        const Line* from = matrix + row * (CHUNKS * LINES) + line;
        start_copy(place(chunk, to + own, line), from + chunk * LINES);
      };
      if (chunk < CHUNKS) {
#pragma unroll
        for (int row = 0; row < HEIGHT; row += 32 * WARPS / LINES)
          copy(row, states, min(top + row + own, ROWS - 1u));
#pragma unroll
        for (int unit = 0; unit < WIDTH; unit += 32 * WARPS / LINES)
          copy(HEIGHT + unit, weights, min(left + unit + own, UNITS - 1u));
      }
      end_group_of_copies();
    }

    __device__ void multiply(int chunk) {
#pragma unroll
      for (int step = 0; step < LINES / 2; step += LAYERS) {
        const auto read = [&](int row) {
          return read_squares<false>(place(chunk, row + lane % 16, 2 * (step + layer) + lane / 16));
        };
        Line w[WIDE];
        for (int n = 0; n < WIDE; ++n) w[n] = read(HEIGHT + first_unit + 16 * n);
        for (int m = 0; m < TALL; ++m) {
          const Line x = read(first_row + 16 * m);
          for (int n = 0; n < 2 * WIDE; ++n)
            mma(sums[m][n], {x.at[0], x.at[1]}, {x.at[2], x.at[3]}, w[n / 2].at[n % 2],
                w[n / 2].at[n % 2 + 2]);
        }
      }
    }

    // Adds states[ROWS, DEPTH] times the transpose of weights[UNITS, DEPTH].
    template <int DEPTH, bool FIRST>
    __device__ void add(float16* states, float16* weights, float* magnitudes) {
      constexpr int CHUNKS = DEPTH / (8 * LINES);
      const auto *x = reinterpret_cast<Line*>(states), *w = reinterpret_cast<Line*>(weights);
      for (int chunk = 0; chunk < STAGES - 1; ++chunk) fetch<CHUNKS>(chunk, x, w);
      const float own_scale = scale_of(magnitudes), change = scale / own_scale;
      if (!FIRST)
        for (auto& strips : sums)
          for (Cells& strip : strips)
            for (float& sum : strip.at) sum *= change;
      scale = own_scale;
#pragma unroll 1
      for (int chunk = 0; chunk < CHUNKS; ++chunk) {
        finish_copies<STAGES - 2>();
        __syncthreads();  // all have this chunk, and are done with the stage that is filled next
        fetch<CHUNKS>(chunk + STAGES - 1, x, w);
        multiply(chunk);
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
            *packs<2>(&cell(down, across, layer)) = {two[0] * scale, two[1] * scale};
          }
      __syncthreads();
    }
  };
};

}  // namespace sweep

#endif
