// Products of states and weights on Intel's matrix units (AMX), which multiply bytes.
//
// The states must all be 0, 1 or -1. Each weight is rounded to a whole multiple of its column's
// scale, and split into three digits of base 256. Its error is at most about 2^-23 of the column's
// largest weight. The sums of each digit are exact. Other operands take the methods of product.c.
//
// A register holds a square of 16 by 16 words. In an operand, a word is the bytes of four values
// that lie 16 apart in the inner dimension, which runs across the states and down the weights.

enum {
  SQUARE = 16,
  SPAN = 2 * SQUARE,  // the rows and columns of the sums that are made together
  STEP = 4 * SQUARE,  // the inner values in a square
  DIGITS = 3,
  SPANS = 3,  // of rows, which use a panel while it is in the cache
  AHEAD = 2,  // steps by which the operands are prefetched
  LARGEST_WEIGHT = 256,  // with a larger one, the others would be rounded too coarsely
  MOST_DEPTH = 1 << 14,  // as in amx.py
};
_Static_assert(SPANS * SPAN * MOST_DEPTH <= SCRATCH_BYTES, "a thread's scratch is too small");

typedef VECTOR_OF(float, 64) Floats;
typedef VECTOR_OF(int, 64) Words;
typedef Words Square[SQUARE];

// SPAN columns of weights, as two halves.
typedef struct {
  Floats scales[2];  // powers of two
  Words are_unusable[2];
  Square digits[][2];  // all the steps of one digit, and then of the next
} Panel;

typedef struct {
  Matrix states, weights;
  Panel* panels;
  int64 rows, columns, depth;
} Operands;

#ifndef amx_load  // the tests define these in plain C
#define AMX(instruction, ...) __asm__ volatile(instruction : : __VA_ARGS__ : "memory")
#define amx_start(shapes) AMX("ldtilecfg %0", "m"(shapes))
#define amx_end() __asm__ volatile("tilerelease")
#define amx_zero(n) __asm__ volatile("tilezero %tmm" #n)
#define amx_load(n, at) AMX("tileloadd (%0,%1), %%tmm" #n, "r"(at), "r"(64LL))
#define amx_store(n, at) AMX("tilestored %%tmm" #n ", (%0,%1)", "r"(at), "r"(64LL))
#define amx_add(n, left, right) __asm__ volatile("tdpbssd %tmm" #right ", %tmm" #left ", %tmm" #n)
#endif

#define whole(x) __builtin_convertvector(x, Words)

INLINE int any(Words x) {
  int all = 0;
  for (int lane = 0; lane < SQUARE; ++lane) all |= x[lane];
  return all;
}

INLINE Panel* panel_at(const Operands* given, int64 column) {
  const int64 bytes = sizeof(Panel) + DIGITS * divide_up(given->depth, STEP) * sizeof(Square[2]);
  return (Panel*)((char*)given->panels + column / SPAN * bytes);
}

// Packs the first square of `x`, of which `rows` by `depth` exist. Returns whether all are states.
static int pack_states(Matrix x, int64 rows, int64 depth, Square out) {
  _Alignas(64) real padded[SQUARE * STEP];
  _Alignas(64) Square turned;
  const int is_upright = x.across == 1;
  if (rows < SQUARE || depth < STEP) {
    rows = min(rows, SQUARE), depth = min(depth, STEP);
    __builtin_memset(padded, 0, sizeof padded);
    if (is_upright) copy_block(x, rows, depth, row_major(padded, STEP));
    else copy_block(transposed(x), depth, rows, row_major(padded, SQUARE));
    x = is_upright ? row_major(padded, STEP) : transposed(row_major(padded, SQUARE));
  }
  Words others = {0}, *words = is_upright ? out : turned;
  for (int n = 0; n < SQUARE; ++n) {
    Words word = {0};
    UNROLLED for (int byte = 0; byte < 4; ++byte) {
      const Floats value = *(Floats*)(x.at + n * max(x.down, x.across) + byte * SQUARE * x.across);
      others |= (Words)(value * value * value - value);
      word |= (whole(value) & 255) << 8 * byte;
    }
    words[n] = word;
  }
  if (!is_upright)
    copy_block(transposed(row_major((real*)turned, SQUARE)), SQUARE, SQUARE,
               row_major((real*)out, SQUARE));
  return !any(others);
}

// Fills half of a panel from the rows of its weights, which are padded to whole steps.
static void split_half(const Floats* weights, int64 steps, Panel* panel, int half) {
  // Bits keep the order of positive floats. The start, 2^-95, keeps the scale a normal number.
  Words largest = (Words){0} + (32 << 23);
  for (int64 k = 0; k < steps * STEP; ++k) {
    const Words size = (Words)weights[k] & 0x7FFFFFFF, is_larger = size > largest;
    largest = (size & is_larger) | (largest & ~is_larger);
  }
  panel->are_unusable[half] = ~((Floats)largest < (float)LARGEST_WEIGHT);
  // Three signed digits reach a little less than 2^23.
  const Words exponent = ((Words)((Floats)largest * 1.01f) >> 23) - 22;
  const Floats inverse = (Floats)((254 - exponent) << 23);
  panel->scales[half] = (Floats)(exponent << 23);
  for (int64 step = 0; step < steps; ++step)
    for (int n = 0; n < SQUARE; ++n) {
      Words words[DIGITS] = {0};
      UNROLLED for (int byte = 0; byte < 4; ++byte) {
        const Floats x = weights[step * STEP + byte * SQUARE + n] * inverse;
        const Floats to_round = (Floats)(((Words)x & 1 << 31) | (Words)((Floats){0} + 0.5f));
        const Words digits = (whole(x + to_round) + 0x8080) ^ 0x8080;  // each from -128 to 127
        UNROLLED for (int digit = 0; digit < DIGITS; ++digit)
          words[digit] |= (digits >> 8 * digit & 255) << 8 * byte;
      }
      UNROLLED for (int digit = 0; digit < DIGITS; ++digit)
        panel->digits[digit * steps + step][half][n] = words[digit];
    }
}

// An item is half of a panel. If the states are known, and are of no use, nothing is split.
KERNEL(split_weights) {
  const Operands* given = arguments;
  const int64 steps = divide_up(given->depth, STEP);
  Floats* rows = thread->scratch;
  // The edges of images are often all zeros, so the states are sampled in the middle.
  const int64 row = given->rows / 2, k = max(0, given->depth - STEP) / 2;
  const int is_useful = !given->rows || pack_states(from(given->states, row, k), given->rows - row,
                                                    given->depth - k, thread->scratch);
  for (int64 column = first * SQUARE; column < last * SQUARE; column += SQUARE) {
    Panel* panel = panel_at(given, column);
    const int half = column / SQUARE % 2, used = max(0, min(SQUARE, given->columns - column));
    if (!is_useful) {
      panel->are_unusable[half][0] = 1;
      continue;
    }
    const int64 filled = used < SQUARE ? 0 : given->depth;
    __builtin_memset(rows + filled, 0, (steps * STEP - filled) * sizeof *rows);
    copy_block(from(given->weights, 0, column), given->depth, used, row_major((real*)rows, SQUARE));
    split_half(rows, steps, panel, half);
  }
}

INLINE void prefetch_square(const Square x) {
  UNROLLED for (int n = 0; n < SQUARE; ++n) __builtin_prefetch(x + n);
}

// Makes 2 by 2 squares of one digit's sums, but leaves out any beyond `rows` or `columns`.
INLINE void sum_steps(Square states[][2], Square digits[][2], int64 steps, int rows, int columns,
                      Square sums[2][2]) {
  amx_zero(0);
  amx_zero(1);
  amx_zero(2);
  amx_zero(3);
  for (int64 step = 0; step < steps; ++step) {
    const int64 later = step + AHEAD < steps ? step + AHEAD : step + AHEAD - steps;
    amx_load(4, states[step][0]);
    amx_load(6, digits[step][0]);
    amx_add(0, 4, 6);
    prefetch_square(digits[step + AHEAD][0]);
    if (rows > SQUARE) {
      amx_load(5, states[step][1]);
      amx_add(2, 5, 6);
    }
    prefetch_square(states[later][0]);
    if (columns > SQUARE) {
      amx_load(7, digits[step][1]);
      amx_add(1, 4, 7);
      prefetch_square(digits[step + AHEAD][1]);
      if (rows > SQUARE) amx_add(3, 5, 7);
    }
    prefetch_square(states[later][1]);
  }
  amx_store(0, sums[0][0]);
  amx_store(2, sums[1][0]);
  amx_store(1, sums[0][1]);
  amx_store(3, sums[1][1]);
}

// Adds up the digits' sums, for `rows` by `columns` of the result.
INLINE void join_digits(Square sums[DIGITS][2][2], const Panel* panel, int rows, int columns,
                        Matrix out) {
  _Alignas(64) real whole_span[SPAN * SPAN];
  const int is_direct = columns == SPAN && out.across == 1;
  const Matrix to = is_direct ? out : row_major(whole_span, SPAN);
  const Floats scales[] = {panel->scales[0], panel->scales[1]};
  for (unsigned row = 0; row < rows; ++row)
    UNROLLED for (int half = 0; half < 2; ++half) {
      Floats total = {0};
      UNROLLED for (int digit = DIGITS - 1; digit >= 0; --digit) {
        const Words sum = sums[digit][row / SQUARE][half][row % SQUARE];
        total = total * 256 + __builtin_convertvector(sum, Floats);
      }
      *(Floats*)from(to, row, half * SQUARE).at = total * scales[half];
    }
  if (out.across != 1) copy_block(transposed(to), columns, rows, transposed(out));
  else if (!is_direct) copy_block(to, rows, columns, out);
}

// Makes `rows` rows of the result from `row` on, or returns false if they are not all states.
static int multiplied_by_amx(const Operands* given, Matrix out, int64 row, int rows,
                             const Thread* thread) {
  static const struct {
    unsigned char palette, unused[15];
    unsigned short bytes[16];
    unsigned char rows[16];
  } shapes = {1, .bytes = {[0 ... 7] = sizeof(Words)}, .rows = {[0 ... 7] = SQUARE}};
  const int64 steps = divide_up(given->depth, STEP);
  Square(*states)[steps][2] = thread->scratch;
  for (int r = 0; r < rows; r += SQUARE)
    for (int64 k = 0; k < given->depth; k += STEP)
      if (!pack_states(from(given->states, row + r, k), rows - r, given->depth - k,
                       states[r / SPAN][k / STEP][r / SQUARE % 2]))
        return 0;
  amx_start(shapes);
  for (int64 column = 0; column < given->columns && !*thread->stopped; column += SPAN) {
    Panel* panel = panel_at(given, column);
    const int columns = min(SPAN, given->columns - column);
    _Alignas(64) Square sums[SPANS][DIGITS][2][2];
    for (int digit = 0; digit < DIGITS; ++digit)
      for (int r = 0; r < rows; r += SPAN)
        sum_steps(states[r / SPAN], panel->digits + digit * steps, steps, rows - r, columns,
                  sums[r / SPAN][digit]);
    for (int r = 0; r < rows; r += SPAN)
      join_digits(sums[r / SPAN], panel, min(SPAN, rows - r), columns, from(out, row + r, column));
  }
  amx_end();
  return 1;
}

// The items are those of `plain`, which does them if the weights were not split. Otherwise they
// stand for equal shares of the states' rows. `out` is transposed if the states are on the right.
KERNEL(amx_product) {
  const struct {
    Operands operands;
    Matrix out;
    int64 items, plain[];
  }* all = arguments;
  const Operands* given = &all->operands;
  for (int64 column = 0; column < given->columns; column += SPAN) {
    const Words* flags = panel_at(given, column)->are_unusable;
    if (any(flags[0] | flags[1])) return multiply_cells(all->plain, first, last, thread);
  }
  const int64 spans = divide_up(given->rows, SPAN), most = SPANS * SPAN;
  const int64 end = min(given->rows, spans * last / all->items * SPAN);
  int64 row = spans * first / all->items * SPAN;
  while (row < end && multiplied_by_amx(given, all->out, row, min(most, end - row), thread))
    row += most;
  if (row >= end) return;
  const Matrix a = from(given->states, row, 0), b = given->weights, out = from(all->out, row, 0);
  const int64 rows = end - row, columns = given->columns, depth = given->depth;
  if (out.across == 1) multiply_cell(a, b, out, rows, columns, depth, thread);
  else multiply_cell(transposed(b), transposed(a), transposed(out), columns, rows, depth, thread);
}
