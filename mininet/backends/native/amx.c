// Sums one cell of a product on Intel's matrix units (AMX). The operands come from digits.c.

enum {
  // The strips of a cell, each with a register for its sums. On a busy host, every further
  // register in use was measured to slow the instructions down by more than it saves loads.
  STRIPS = 3,
  CELL_ROWS = STRIPS * SQUARE,  // as in amx_products.py
  MOST_STRIPS = 3 * STRIPS,  // that use a panel while it is in the cache
  AHEAD = 4,  // steps by which the weights are prefetched
  FEW_STEPS = 20,  // with no more, they are prefetched by a whole panel
};
_Static_assert(SQUARE * MOST_DEPTH <= SCRATCH_BYTES, "a thread's scratch is too small");

#ifndef amx_load  // the tests define these in plain C
#define AMX(instruction, ...) __asm__ volatile(instruction : : __VA_ARGS__ : "memory")
#define amx_start(shapes) AMX("ldtilecfg %0", "m"(shapes))
#define amx_end() __asm__ volatile("tilerelease")
#define amx_zero(n) __asm__ volatile("tilezero %tmm" #n)
#define amx_load(n, at) AMX("tileloadd (%0,%1), %%tmm" #n, "r"(at), "r"(64LL))
#define amx_load_once(n, at) AMX("tileloaddt1 (%0,%1), %%tmm" #n, "r"(at), "r"(64LL))
#define amx_store(n, at) AMX("tilestored %%tmm" #n ", (%0,%1)", "r"(at), "r"(64LL))
#define amx_add(n, left, right) __asm__ volatile("tdpbssd %tmm" #right ", %tmm" #left ", %tmm" #n)
#define amx_add_unsigned(n, left, right) \
  __asm__ volatile("tdpbusd %tmm" #right ", %tmm" #left ", %tmm" #n)
#endif

// Registers 0 to 2 hold sums, 3 holds a strip's states, and 4 and 5 hold weights.
INLINE void start_amx(int height) {
  const struct {
    unsigned char palette, unused[15];
    unsigned short widths[16];
    unsigned char rows[16];
  } shapes = {1, {}, {[0 ... 5] = sizeof(Words)}, {[0 ... 3] = height, [4 ... 5] = SQUARE}};
  amx_start(shapes);
}

// Adds a square of states times the weights in register 4, and if `paired`, those in 5 too.
#define add_strip(n, states, paired)       \
  do {                                     \
    amx_load(3, states);                   \
    amx_add(n, 3, 4);                      \
    if (paired) amx_add_unsigned(n, 3, 5); \
  } while (0)

// Fetches later weights. A short panel's are kept out of the L1 cache, which then holds the states.
INLINE void prefetch_weights(Square* weights, int64 to_next_panel) {
  const Words* next = (Words*)((char*)weights + to_next_panel);
  if (to_next_panel) UNROLLED for (int n = 0; n < SQUARE; ++n) __builtin_prefetch(next + n, 0, 2);
  else UNROLLED for (int n = 0; n < SQUARE; ++n) __builtin_prefetch(weights[AHEAD] + n);
}

#define load_weights(n, at, is_short)   \
  do {                                  \
    if (is_short) amx_load_once(n, at); \
    else amx_load(n, at);               \
  } while (0)

// Other work, of which a little is done after each step, while the matrix units add.
typedef struct {
  void (*advance)(void* state);
  void* state;
} Chore;

// Makes the sums of `strips` strips, whose squares of states lie `apart` apart. Unless `paired` is
// 0, they also take the next digit of the weights, which lies that many squares further on. That
// saves loads, which limit the speed. The weights are `cold` if no earlier cell has read them.
// `to_next_panel` is in bytes, or 0 for a long panel.
INLINE void sum_steps(Square* states, int64 apart, int strips, int height, Square* weights,
                      int64 steps, int64 paired, Words* sums, int cold, int64 to_next_panel,
                      Chore chore) {
  amx_zero(0);
  amx_zero(1);
  amx_zero(2);
  if (!paired) amx_zero(5);  // a register of zeros is not in use
  for (Square* end = states + steps; states < end; ++states, ++weights) {
    load_weights(4, weights, to_next_panel);
    if (paired) load_weights(5, weights + paired, to_next_panel);
    add_strip(0, states, paired);
    if (cold) prefetch_weights(weights, to_next_panel);
    if (strips > 1) add_strip(1, states + apart, paired);
    if (cold && paired) prefetch_weights(weights + paired, to_next_panel);
    if (strips > 2) add_strip(2, states + 2 * apart, paired);
    if (chore.advance) chore.advance(chore.state);
  }
  amx_store(0, sums);
  if (strips > 1) amx_store(1, sums + height);
  if (strips > 2) amx_store(2, sums + 2 * height);
}

// Adds up the sums of digits `lowest` to `highest`, for `rows` by `columns` of the result.
INLINE void join_digits(Words sums[DIGITS][CELL_ROWS], int lowest, int highest, Floats scales,
                        int rows, int columns, Matrix out) {
  _Alignas(64) real whole_panel[CELL_ROWS * SQUARE];
  const int is_direct = columns == SQUARE && out.across == 1;
  const Matrix to = is_direct ? out : row_major(whole_panel, SQUARE);
  for (int row = 0; row < rows; ++row) {
    Floats total = floats(sums[MIDDLE_DIGIT][row]);  // the signs suit negated states
    if (highest == HIGH_DIGIT) total -= 255 * floats(sums[HIGH_DIGIT][row]);
    total *= 256;
    if (lowest == LOW_DIGIT) total -= floats(sums[LOW_DIGIT][row]);
    *(Floats*)from(to, row, 0).at = total * scales;
  }
  if (!is_direct) copy_block(to, rows, columns, out);
}

// A cell of the result is one panel's columns, for up to STRIPS strips.
typedef struct {
  int64 strip, row, column;  // where it begins
  int strips, rows, columns;
} Cell;

// Cells are numbered across a `band` of panels and down it, and then through the next band. They
// share the strips evenly, since a cell of one strip would need the most loads.
INLINE Cell cell_at(int64 number, Packed states, int64 columns, int64 band) {
  const int64 strips = divide_up(states.rows, SQUARE), down = divide_up(strips, STRIPS);
  const int64 panel = number / (band * down) * band, own = number - panel * down;
  const int64 width = min(band, divide_up(columns, SQUARE) - panel), above = own / width;
  const int64 strip = strips * above / down, end = strips * (above + 1) / down;
  const int64 row = strip * states.height, column = (panel + own % width) * SQUARE;
  const int rows = min(end * states.height, states.rows) - row;
  return (Cell){strip, row, column, end - strip, rows, min(SQUARE, columns - column)};
}

// Sums a cell over one of `slices` slices of the depth. Probabilities are never sliced.
INLINE void sum_cell(const Operands* given, Packed states, Cell cell, int slice, int slices,
                     Matrix out, Chore chore) {
  Panel* panel = panel_at(given, cell.column);
  const int height = states.height, strips = cell.strips;
  const int64 steps = divide_up(given->depth, STEP);
  const int64 digits = digits_of(states), apart = digits * steps;
  const int lowest = panel->lowest_digit, highest = states.kind == BITS ? MIDDLE_DIGIT : HIGH_DIGIT;
  _Alignas(64) Words sums[DIGITS][CELL_ROWS];
  const int64 to_next = steps <= FEW_STEPS ? panel_bytes(steps) : 0;
  const int first = (int)steps * slice / slices, count = (int)steps * (slice + 1) / slices - first;
  Square* own = states.squares + cell.strip * apart + first;
  const int is_fine = digits > 1 && lowest == LOW_DIGIT;
  // The digits of probabilities fall while those of weights rise, so one longer run of steps adds
  // all the pairs of digits that are worth the same. Pairs worth less than any sum are left out.
  for (int digit = lowest; digit <= highest; ++digit) {
    const int64 pairs = is_fine && digit == MIDDLE_DIGIT ? 1 : min(digits, DIGITS - digit);
    const int64 paired = states.kind == BITS && digit == MIDDLE_DIGIT ? steps : 0;
    sum_steps(own, apart, strips, height, panel->digits + digit * steps + first, pairs * count,
              paired, sums[digit], !cell.row, to_next, chore);
  }
  // A probability's middle digit times a weight's high one is worth 256 - 1 times the low sum's
  // pairs. So where there is a low sum, this pair is summed alone, and then added to both.
  if (is_fine) {
    _Alignas(64) Words pair[CELL_ROWS];
    sum_steps(own + steps, apart, strips, height, panel->digits + HIGH_DIGIT * steps, steps, 0,
              pair, 0, to_next, chore);
    for (int n = 0; n < cell.rows; ++n)
      sums[MIDDLE_DIGIT][n] += pair[n], sums[LOW_DIGIT][n] += pair[n];
  }
  const float unit = digits == 1 ? 1 : -256.f * 256 / CERTAINTY;  // of their highest digit
  join_digits(sums, lowest, highest, panel->scales * unit, cell.rows, cell.columns, out);
}
