// Products of states and weights on Intel's matrix units (AMX). The operands come from digits.c.

enum {
  MOST_STRIPS = 6,  // that use a panel while it is in the cache
  MOST_ROWS = MOST_STRIPS * SQUARE,
  AHEAD = 4,  // steps by which the weights are prefetched
};
_Static_assert(SQUARE * MOST_DEPTH <= SCRATCH_BYTES, "a thread's scratch is too small");

#ifndef amx_load  // the tests define these in plain C
#define AMX(instruction, ...) __asm__ volatile(instruction : : __VA_ARGS__ : "memory")
#define amx_start(shapes) AMX("ldtilecfg %0", "m"(shapes))
#define amx_end() __asm__ volatile("tilerelease")
#define amx_zero(n) __asm__ volatile("tilezero %tmm" #n)
#define amx_load(n, at) AMX("tileloadd (%0,%1), %%tmm" #n, "r"(at), "r"(64LL))
#define amx_store(n, at) AMX("tilestored %%tmm" #n ", (%0,%1)", "r"(at), "r"(64LL))
#define amx_add(n, left, right) __asm__ volatile("tdpbssd %tmm" #right ", %tmm" #left ", %tmm" #n)
#endif

// Makes the sums of the first three `strips`, whose squares of states lie `apart` apart. On a core
// with two busy threads, each further register in use slows every instruction, so this takes five.
INLINE void sum_steps(Square* states, int64 apart, Square* weights, int64 steps, int strips,
                      int height, Words* sums) {
  amx_zero(0);
  amx_zero(1);
  amx_zero(2);
  for (int64 step = 0; step < steps; ++step) {
    amx_load(7, weights[step]);
    amx_load(6, states[step]);
    amx_add(0, 6, 7);
    UNROLLED for (int n = 0; n < SQUARE; ++n) __builtin_prefetch(weights[step + AHEAD] + n);
    if (strips > 1) {
      amx_load(6, states[apart + step]);
      amx_add(1, 6, 7);
    }
    if (strips > 2) {
      amx_load(6, states[2 * apart + step]);
      amx_add(2, 6, 7);
    }
  }
  amx_store(0, sums);
  if (strips > 1) amx_store(1, sums + height);
  if (strips > 2) amx_store(2, sums + 2 * height);
}

// Adds up the digits' sums, for `rows` by `columns` of the result.
INLINE void join_digits(Words sums[DIGITS][MOST_ROWS], int lowest, Floats scales, int rows,
                        int columns, Matrix out) {
  _Alignas(64) real whole_panel[MOST_ROWS * SQUARE];
  const int is_direct = columns == SQUARE && out.across == 1;
  const Matrix to = is_direct ? out : row_major(whole_panel, SQUARE);
  for (int row = 0; row < rows; ++row) {
    Floats total = {0};
    UNROLLED for (int digit = DIGITS - 1; digit >= 0; --digit) {
      total *= 256;
      if (digit >= lowest) total += __builtin_convertvector(sums[digit][row], Floats);
    }
    *(Floats*)from(to, row, 0).at = total * scales;
  }
  if (!is_direct) copy_block(to, rows, columns, out);
}

// Makes a cell of the result: one panel's columns, for up to MOST_STRIPS strips from `row` on.
INLINE void multiply_strips(Packed states, int row, Panel* panel, int64 steps, int columns,
                            Matrix out) {
  const int height = states.height, rows = min(MOST_STRIPS * height, states.rows - row);
  const int64 strips = divide_up(rows, height), apart = states.digits * steps;
  Square* first = states.squares + row / height * apart;
  Lines results = lines_of(out, rows, columns);
  prefetch(&results, results.count);
  _Alignas(64) Words sums[DIGITS][MOST_ROWS];
  // The digits of probabilities fall while those of weights rise, so one longer run of steps adds
  // all the pairs of digits that are worth the same. Pairs worth less than any sum are left out.
  for (int digit = panel->lowest_digit; digit < DIGITS; ++digit)
    for (int strip = 0; strip < strips; strip += 3)
      sum_steps(first + strip * apart, apart, panel->digits + digit * steps,
                min(states.digits, DIGITS - digit) * steps, strips - strip, height,
                sums[digit] + strip * height);
  const float unit = states.digits == 1 ? 1 : 256.f * 256 / CERTAINTY;  // of their highest digit
  join_digits(sums, panel->lowest_digit, panel->scales * unit, rows, columns, out);
}

// Makes cells `first` to `last - 1` of the result. They go down one panel, and then down the next.
static void multiply_packed(const Operands* given, Packed states, Matrix out, int64 first,
                            int64 last, const Thread* thread) {
  const int height = states.height, down = divide_up(states.rows, MOST_ROWS);
  const struct {
    unsigned char palette, unused[15];
    unsigned short bytes[16];
    unsigned char rows[16];
  } shapes = {1, .bytes = {[0 ... 7] = sizeof(Words)}, .rows = {[0 ... 6] = height, [7] = SQUARE}};
  amx_start(shapes);
  for (int64 cell = first; cell < last && !*thread->stopped; ++cell) {
    const int64 row = cell % down * MOST_STRIPS * height, column = cell / down * SQUARE;
    multiply_strips(states, row, panel_at(given, column), divide_up(given->depth, STEP),
                    min(SQUARE, given->columns - column), from(out, row, column));
  }
  amx_end();
}

typedef struct {
  Operands operands;
  Matrix out;  // transposed if the states are on the right
  Square* squares;  // where the threads pack the states together, if they do
  char* digits;  // of each row that is packed there, or 0 if it did not fit
  int64 items, plain_items, plain[];
} Product;

// If the operands do not suit the matrix units, does the items' share of the plain product instead.
static int fell_back(const Product* all, int digits, int64 first, int64 last,
                     const Thread* thread) {
  int suits = digits;
  for (int64 column = 0; column < all->operands.columns && suits; column += SQUARE)
    suits = panel_at(&all->operands, column)->is_usable;
  if (!suits)
    multiply_cells(all->plain, all->plain_items * first / all->items,
                   all->plain_items * last / all->items, thread);
  return !suits;
}

// The items are equal shares of the rows. Each thread packs its own, and reads all the weights.
KERNEL(amx_product) {
  const Product* all = arguments;
  const Operands* given = &all->operands;
  if (fell_back(all, likely_digits(given, thread), first, last, thread)) return;
  const int64 end = given->rows * last / all->items;
  const int64 strips = SCRATCH_BYTES / sizeof(Square) / divide_up(given->depth, STEP);
  const int64 together = min(MOST_STRIPS, strips) * SQUARE;
  for (int64 row = given->rows * first / all->items; row < end; row += together) {
    const Matrix x = from(given->states, row, 0), out = from(all->out, row, 0);
    const Packed states = packed_alone(x, min(together, end - row), given->depth,
                                       given->takes_probabilities, thread);
    if (!states.digits)
      return multiply(x, given->weights, out, end - row, given->columns, given->depth, 0, thread);
    multiply_packed(given, states, out, 0, divide_up(given->columns, SQUARE), thread);
  }
}

// Packs the states for amx_panels. An item is a row, so that a thread packs the states it drew.
KERNEL(pack_rows) {
  const Product* all = arguments;
  const Operands* given = &all->operands;
  const Packed states = packed_at(all->squares, given->rows, likely_digits(given, thread));
  const int unit = given->states.across == 1 ? 1 : states.height;
  const int row = min(given->rows, divide_up(first, unit) * unit);
  const int end = min(given->rows, divide_up(last, unit) * unit);
  const int fits = states.digits && pack(given->states, row, end, given->depth, states);
  __builtin_memset(all->digits + row, fits ? states.digits : 0, end - row);
}

// An item is a cell. Each thread reads all the states, and its own weights stay in its cache.
KERNEL(amx_panels) {
  const Product* all = arguments;
  const Operands* given = &all->operands;
  Packed states = packed_at(all->squares, given->rows, DIGITS);
  for (int row = 0; row < given->rows; ++row) states.digits = min(states.digits, all->digits[row]);
  if (fell_back(all, states.digits, first, last, thread)) return;
  multiply_packed(given, states, all->out, first, last, thread);
}
