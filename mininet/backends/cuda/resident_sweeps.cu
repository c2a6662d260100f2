// All the sweeps of a machine in one kernel, for compute capability 9.0 and later.
//
// Rows are independent, so each cluster of blocks takes 16 of them through every sweep. The machine
// has a wide side and a narrow one. Each block keeps in shared memory the weights of a slice of the
// wide units, as float16, which has TF32's mantissa. Sums are float32.
//
// With all the narrow states at hand, a block updates its wide units by itself. What those send
// back is a part of every narrow unit's field. So each narrow unit has an owner, which collects the
// parts, updates the unit and tells all the blocks.

#if __CUDA_ARCH__ >= 900

namespace resident {

[[maybe_unused]] constexpr int TILE = 16;  // rows, and units: two strips
[[maybe_unused]] constexpr int STRIP = 8;  // units; mma gives each thread four cells of a strip

// Returns the address of the same place in another block's shared memory.
__device__ inline unsigned in_block(int block, const void* own) {
  unsigned address;
  asm("mapa.shared::cluster.u32 %0, %1, %2;"
      : "=r"(address) : "r"(shared_address(own)), "r"(block));
  return address;
}

// Counts the bytes that other blocks send. A barrier of the cluster would wait for all of memory.
struct Mailbox {
  uint64 barrier;

  __device__ void open() {
    asm volatile("mbarrier.init.shared.b64 [%0], 1; fence.mbarrier_init.release.cluster;"
                 : : "r"(shared_address(this)) : "memory");
  }

  __device__ void send(int block, Cells& place, Cells x) {
    asm volatile("st.async.shared::cluster.mbarrier::complete_tx::bytes.v4.f32 "
                 "[%0], {%2, %3, %4, %5}, [%1];"
                 : : "r"(in_block(block, &place)), "r"(in_block(block, this)),
                     "f"(x.at[0]), "f"(x.at[1]), "f"(x.at[2]), "f"(x.at[3]));
  }

  __device__ void send(int block, HalfCells& place, HalfCells x) {
    asm volatile("st.async.shared::cluster.mbarrier::complete_tx::bytes.v2.b32 "
                 "[%0], {%2, %3}, [%1];"
                 : : "r"(in_block(block, &place)), "r"(in_block(block, this)),
                     "r"(x.at[0]), "r"(x.at[1]));
  }

  // Thread 0 must be among those that call it, once in each round.
  __device__ void await(int round, unsigned bytes) {
    if (threadIdx.x == 0)
      asm volatile("mbarrier.arrive.expect_tx.shared.b64 _, [%0], %1;"
                   : : "r"(shared_address(this)), "r"(bytes) : "memory");
    for (unsigned full = 0; !full;)
      asm volatile("{ .reg .pred p; mbarrier.try_wait.parity.shared.b64 p, [%1], %2; "
                   "selp.u32 %0, 1, 0, p; }"
                   : "=r"(full) : "r"(shared_address(this)), "r"(round % 2) : "memory");
  }
};

__device__ inline void arrive() { asm volatile("barrier.cluster.arrive.relaxed;" : : : "memory"); }
__device__ inline void await_cluster() { asm volatile("barrier.cluster.wait;" : : : "memory"); }

__device__ inline float sigmoid(float x) { return quick_sigmoid(x); }

// Line i of the weights, laid out as [wide tiles, narrow tiles, strips of a tile, wide units].
template <int NARROW_TILES, typename Weight>
__device__ inline Line packed_line(unsigned i, Weight weight) {
  const int wide = i / 32 / NARROW_TILES * TILE + i % TILE;
  const int narrow = i / TILE % (2 * NARROW_TILES) * STRIP;
  Line line;
  for (int n = 0; n < 4; ++n)
    line.at[n] = two_halves(weight(wide, narrow + 2 * n), weight(wide, narrow + 2 * n + 1));
  return line;
}

// Packs the lines unscaled, which saves a launch. Each block adds its largest magnitude at the end.
template <unsigned LINES, int NARROW_TILES, typename Weight>
__device__ inline void pack(Weight weight, Line* lines) {
  ArgMax<float> largest = {};
  for_each_element(LINES, [&](unsigned i) {
    lines[i] = packed_line<NARROW_TILES>(i, [&](int wide, int narrow) {
      const float x = weight(wide, narrow);
      largest.best = fmaxf(largest.best, fabsf(x));
      return x;
    });
  });
  largest = combine_columns<1>(largest);
  if (threadIdx.x == 0) reinterpret_cast<float*>(lines + LINES)[blockIdx.x] = largest.best;
}

// A group of units, from unit FIRST of its side on. Each function takes an index into its arrays.
template <int ROWS, int FIRST, int UNITS, typename Start, typename Field, typename Update>
struct Group {
  Start start;
  Field field;
  Update update;  // (index, field, what the other side sends, sweep)
  float* result;  // or null

  // Calls body(cell, index, whether it exists). The padding repeats the last row and the last unit,
  // which needs no branch, and has zeros for weights.
  template <typename Body>
  __device__ static void for_each_cell(int strip, int top, Body body) {
#pragma unroll
    for (int cell = 0; cell < 4; ++cell) {
      const int row = top + threadIdx.x % 32 / 4 + cell / 2 * 8;
      const int unit = strip * STRIP - FIRST + threadIdx.x % 4 * 2 + cell % 2;
      body(cell, min(row, ROWS - 1) * UNITS + min(unit, UNITS - 1), row < ROWS && unit < UNITS);
    }
  }

  template <typename Read>
  __device__ static Cells cells(Read read, int strip, int top) {
    Cells found;
    for_each_cell(strip, top, [&](int cell, unsigned i, bool) { found.at[cell] = read(i); });
    return found;
  }

  __device__ Cells updated(int strip, int top, Cells fields, Cells sent, float scale,
                           int sweep) const {
    for_each_cell(strip, top, [&](int cell, unsigned i, bool) {
      sent.at[cell] = update(i, fields.at[cell], sent.at[cell] * scale, sweep);
    });
    return sent;
  }

  __device__ void keep(int strip, int top, Cells states) const {
    for_each_cell(strip, top, [&](int cell, unsigned i, bool exists) {
      if (exists && result) result[i] = states.at[cell];
    });
  }
};

template <int ROWS, int FIRST, int UNITS, typename Start, typename Field, typename Update>
__device__ inline auto group(Start start, Field field, Update update, float* result) {
  return Group<ROWS, FIRST, UNITS, Start, Field, Update>{start, field, update, result};
}

__device__ inline HalfCells halved(Cells x) {
  return {{two_halves(x.at[0], x.at[1]), two_halves(x.at[2], x.at[3])}};
}

// A block has WIDE_TILES of the wide side, and owns OWNED strips of the narrow side's NARROW_TILES.
template <int BLOCKS, int WIDE_TILES, int NARROW_TILES, int OWNED>
struct Shared {
  Line weights[WIDE_TILES][NARROW_TILES][32];
  Cells parts[OWNED][BLOCKS][32];
  HalfCells narrow[2 * NARROW_TILES][32], wide[2 * WIDE_TILES][32];
  Mailbox parts_mail, states_mail;
};

// Calls body(turn, n) for each n below COUNT that falls to this warp.
template <int COUNT, typename Body>
__device__ inline void deal_to_warps(Body body) {
#pragma unroll
  for (int turn = 0; turn * WARPS < COUNT; ++turn) {
    const int n = turn * WARPS + threadIdx.x / 32;
    if ((turn + 1) * WARPS <= COUNT || n < COUNT) body(turn, n);
  }
}

// A side is a function (strip, body) that calls body with the group that the strip belongs to.
//
// No buffer is overwritten too soon: parts are sent only once all states have come, and states only
// once all their parts have.
template <int BLOCKS, int WIDE_TILES, int NARROW_TILES, bool WIDE_FIRST, typename Weight,
          typename Wide, typename Narrow>
__device__ inline void sweeps(int count, const Line* weights, Weight weight, Wide wide_side,
                              Narrow narrow_side) {
  constexpr int OWNED = (2 * NARROW_TILES + BLOCKS - 1) / BLOCKS;
  constexpr int LINES = WIDE_TILES * NARROW_TILES * 32;
  Line* memory = dynamic_shared_memory();
  auto& shared = *reinterpret_cast<Shared<BLOCKS, WIDE_TILES, NARROW_TILES, OWNED>*>(memory);
  const int lane = threadIdx.x % 32, block = blockIdx.x % BLOCKS, top = blockIdx.x / BLOCKS * TILE;
  const int first_wide = block * 2 * WIDE_TILES;
  const int owned = (2 * NARROW_TILES - block + BLOCKS - 1) / BLOCKS;
  float scale;  // of the weights

  struct Held {
    Cells fields, states;
  } wide[(WIDE_TILES + WARPS - 1) / WARPS][2], narrow[(OWNED + WARPS - 1) / WARPS];

  const auto for_each_wide = [&](int turn, int tile, auto body) {
    wide_side(first_wide + 2 * tile, [&](auto& group) {
      for (int half = 0; half < 2; ++half)
        body(wide[turn][half], first_wide + 2 * tile + half, group);
    });
  };
  const auto for_each_owned = [&](auto body) {
    deal_to_warps<OWNED>([&](int turn, int n) {
      const int strip = n * BLOCKS + block;
      if (n < owned) narrow_side(strip, [&](auto& group) { body(narrow[turn], strip, group); });
    });
  };

  const auto tell_narrow = [&](int round) {
    for_each_owned([&](Held& held, int strip, auto&) {
      const HalfCells states = halved(held.states);
      for (int n = 0; n < BLOCKS; ++n)
        shared.states_mail.send((block + n) % BLOCKS, shared.narrow[strip][lane], states);
    });
    shared.states_mail.await(round, sizeof(shared.narrow));
  };

  const auto update_wide = [&](int sweep) {
    deal_to_warps<WIDE_TILES>([&](int turn, int tile) {
      Cells sent[2] = {};
      // Swapping the two middle squares puts each mma's operands in neighbouring registers.
      const int line = lane % 8 + lane / 16 * 8 + lane / 8 % 2 * 16;
#pragma unroll 8
      for (int k = 0; k < NARROW_TILES; ++k) {
        const Line w = read_squares<false>(&shared.weights[tile][k][line]);
        const HalfCells left = shared.narrow[2 * k][lane], right = shared.narrow[2 * k + 1][lane];
        for (int half = 0; half < 2; ++half)
          mma(sent[half], left, right, w.at[2 * half], w.at[2 * half + 1]);
      }
      for (int half = 0; half < 2; ++half) wide[turn][half].states = sent[half];
      for_each_wide(turn, tile, [&](Held& held, int strip, auto& group) {
        held.states = group.updated(strip, top, held.fields, held.states, scale, sweep);
        shared.wide[strip - first_wide][lane] = halved(held.states);
      });
    });
    __syncthreads();
  };

  const auto update_narrow = [&](int sweep) {
    HalfCells states[2 * WIDE_TILES];
    for (int strip = 0; strip < 2 * WIDE_TILES; ++strip) states[strip] = shared.wide[strip][lane];
    deal_to_warps<NARROW_TILES>([&](int, int tile) {
      Cells part[2] = {};
#pragma unroll
      for (int k = 0; k < WIDE_TILES; ++k) {
        const Line w = read_squares<true>(&shared.weights[k][tile][lane]);
        for (int half = 0; half < 2; ++half)
          mma(part[half], states[2 * k], states[2 * k + 1], w.at[2 * half], w.at[2 * half + 1]);
      }
      for (int half = 0; half < 2; ++half) {
        const unsigned strip = 2 * tile + half;
        Cells& place = shared.parts[strip / BLOCKS][block][lane];
        shared.parts_mail.send(strip % BLOCKS, place, part[half]);
      }
    });
    __syncthreads();  // all have read the wide states, which the next sweep overwrites
    if (threadIdx.x / 32 < owned) shared.parts_mail.await(sweep, owned * sizeof(shared.parts[0]));
    for_each_owned([&](Held& held, int strip, auto& group) {
      Cells sent = {};
      for (int from = 0; from < BLOCKS; ++from)
        sent = sent + shared.parts[strip / BLOCKS][from][lane];
      held.states = group.updated(strip, top, held.fields, sent, scale, sweep);
    });
    tell_narrow(sweep + WIDE_FIRST);
  };

  if (threadIdx.x == 0) shared.parts_mail.open(), shared.states_mail.open();
  arrive();
  for (int i = threadIdx.x; i < LINES; i += 32 * WARPS)
    start_copy(memory + i, weights + block * LINES + i);
  const auto begin = [&](Held& held, int strip, auto& group) {
    held = {group.cells(group.field, strip, top), group.cells(group.start, strip, top)};
  };
  for_each_owned(begin);
  deal_to_warps<WIDE_TILES>([&](int turn, int tile) {
    for_each_wide(turn, tile, begin);
    for (int half = 0; half < 2; ++half)
      shared.wide[2 * tile + half][lane] = halved(wide[turn][half].states);
  });
  const float* magnitudes = reinterpret_cast<const float*>(weights + BLOCKS * LINES);
  scale = fmaxf(1, scale_of<(BLOCKS * LINES - 1) / (32 * WARPS) + 1>(magnitudes));
  end_group_of_copies();
  finish_copies<0>();
  if (scale > 1)  // some weight may have overflowed, so the block packs its share again
#pragma unroll 1
    for (int i = threadIdx.x; i < LINES; i += 32 * WARPS)
      memory[i] = packed_line<NARROW_TILES>(block * LINES + i, [&](int wide, int narrow) {
        return weight(wide, narrow) * __fdividef(1, scale);
      });
  __syncthreads();
  await_cluster();  // by now every block's mailboxes are open
  if (WIDE_FIRST) tell_narrow(0);

#pragma unroll 1
  for (int sweep = 0; sweep < count; ++sweep) {
    if (WIDE_FIRST) update_wide(sweep);
    update_narrow(sweep);
    if (!WIDE_FIRST) update_wide(sweep);
  }

  const auto keep = [&](Held& held, int strip, auto& group) {
    group.keep(strip, top, held.states);
  };
  for_each_owned(keep);
  deal_to_warps<WIDE_TILES>([&](int turn, int tile) { for_each_wide(turn, tile, keep); });
}

}  // namespace resident

#endif
