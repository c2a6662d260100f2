// Products of states and weights on Intel's matrix units (AMX), which multiply bytes.
//
// Each weight is rounded to a whole multiple of its column's scale, and split into three digits of
// base 256. Its error is at most about 2^-23 of the column's largest weight. If the caller allows,
// small weights do without the lowest digit, and their error is 2^-15 of the largest.
//
// States that are all 0, 1 or -1 take one digit, and their sums are exact. Probabilities, if the
// caller allows them, are split like weights. Other operands take the methods of product.c.
//
// A register holds a square of up to 16 by 16 words. In an operand, a word is the bytes of four
// values that lie 16 apart in the inner dimension, across the states and down the weights.

enum {
  SQUARE = 16,
  STEP = 4 * SQUARE,  // the inner values in a square
  DIGITS = 3,
  MOST_ROWS = 6 * SQUARE,  // that use a panel while it is in the cache
  AHEAD = 4,  // steps by which the weights are prefetched
  LARGEST_WEIGHT = 256,  // with a larger one, the others would be rounded too coarsely
  SMALL_WEIGHT = 4,  // below it, two digits err no more than float16 does on a weight of 1/8
  CERTAINTY = 1 << 22,  // a probability of 1
  MOST_DEPTH = 1 << 14,  // times the digits of a state, as in amx.py
};
_Static_assert(MOST_ROWS * MOST_DEPTH <= SCRATCH_BYTES, "a thread's scratch is too small");

typedef VECTOR_OF(float, 64) Floats;
typedef VECTOR_OF(int, 64) Words;
typedef Words Square[SQUARE];

// 16 columns of weights.
typedef struct {
  Floats scales;  // powers of two
  int is_usable, lowest_digit;
  Square digits[];  // all the steps of the lowest digit, and then of the next
} Panel;

typedef struct {
  Matrix states, weights;
  Panel* panels;
  int64 rows, columns, depth;
  int64 may_drop_digit, takes_probabilities;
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
  const int64 bytes = sizeof(Panel) + DIGITS * divide_up(given->depth, STEP) * sizeof(Square);
  return (Panel*)((char*)given->panels + column / SQUARE * bytes);
}

// Rounds `x`, and puts each of its digits into the given byte of that digit's word.
INLINE void place_digits(Floats x, int byte, Words words[DIGITS]) {
  const Floats to_round = (Floats)(((Words)x & 1 << 31) | (Words)((Floats){0} + 0.5f));
  const Words digits = (whole(x + to_round) + 0x8080) ^ 0x8080;  // each from -128 to 127
  UNROLLED for (int digit = 0; digit < DIGITS; ++digit)
    words[digit] |= (digits >> 8 * digit & 255) << 8 * byte;
}

// Returns the first square of `x`, of which `rows` by `depth` exist, padded as far as it is read.
INLINE Matrix readable(Matrix x, int rows, int64 depth, real padded[SQUARE * STEP]) {
  if (depth >= STEP && (x.across == 1 || rows >= SQUARE)) return x;
  rows = min(rows, SQUARE), depth = min(depth, STEP);
  __builtin_memset(padded, 0, SQUARE * STEP * sizeof *padded);
  const Matrix copy = x.across == 1 ? row_major(padded, STEP) : transposed(row_major(padded, SQUARE));
  copy_block(x, rows, depth, copy);
  return copy;
}

// Packs `rows` rows of a square, and returns whether all their values are states.
INLINE int pack_states(Matrix x, int rows, Square out) {
  _Alignas(64) Square turned;
  Words others = {0}, *words = x.across == 1 ? out : turned;
  for (int n = 0; n < (x.across == 1 ? rows : SQUARE); ++n) {
    Words word = {0};
    UNROLLED for (int byte = 0; byte < 4; ++byte) {
      const Floats value = *(Floats*)(x.at + n * max(x.down, x.across) + byte * SQUARE * x.across);
      others |= (Words)(value * value * value - value);
      word |= (whole(value) & 255) << 8 * byte;
    }
    words[n] = word;
  }
  if (x.across != 1)
    copy_block(transposed(row_major((real*)turned, SQUARE)), SQUARE, SQUARE,
               row_major((real*)out, SQUARE));
  return !any(others);
}

// The same for row-major probabilities. Their digits lie `apart` squares apart, the highest first.
INLINE int pack_probabilities(Matrix x, int rows, Square* out, int64 apart) {
  Words others = {0};
  for (int n = 0; n < rows; ++n) {
    Words words[DIGITS] = {0};
    UNROLLED for (int byte = 0; byte < 4; ++byte) {
      const Floats value = *(Floats*)from(x, n, byte * SQUARE).at;
      others |= ~((value >= 0.f) & (value <= 1.f));
      place_digits(value * (float)CERTAINTY, byte, words);
    }
    UNROLLED for (int digit = 0; digit < DIGITS; ++digit)
      out[(DIGITS - 1 - digit) * apart][n] = words[digit];
  }
  return !any(others);
}

// Packs `x` in strips of `height` rows. Returns the digits of each value, or 0 if any does not fit.
static int pack(Matrix x, int rows, int height, int64 depth, int takes_probabilities, Square* out) {
  _Alignas(64) real padded[SQUARE * STEP];
  const int64 steps = divide_up(depth, STEP);
  for (int digits = 1; digits <= (takes_probabilities ? DIGITS : 1); digits += DIGITS - 1) {
    int fits = 1;
    for (int row = 0; row < rows; row += height)
      for (int64 k = 0; k < depth && fits; k += STEP) {
        const Matrix square = readable(from(x, row, k), rows - row, depth - k, padded);
        const int count = min(height, rows - row);
        Square* own = out + row / height * digits * steps + k / STEP;
        fits = digits == 1 ? pack_states(square, count, *own)
                           : pack_probabilities(square, count, own, steps);
      }
    if (fits) return digits;
  }
  return 0;
}

// Looks at one square of the states. The edges of images are often all zeros, so it is the middle.
INLINE int seem_to_fit(const Operands* given, const Thread* thread) {
  const int64 row = given->rows / 2, k = max(0, given->depth - STEP) / 2;
  return pack(from(given->states, row, k), min(SQUARE, given->rows - row), SQUARE,
              min(STEP, given->depth), given->takes_probabilities, thread->scratch);
}

// Fills a panel from the rows of its weights, which are padded to whole steps.
static void split_panel(const Floats* weights, int64 steps, int may_drop_digit, Panel* panel) {
  // Bits keep the order of positive floats. The start, 2^-95, keeps the scale a normal number.
  Words largest = (Words){0} + (32 << 23);
  for (int64 k = 0; k < steps * STEP; ++k) {
    const Words size = (Words)weights[k] & 0x7FFFFFFF, is_larger = size > largest;
    largest = (size & is_larger) | (largest & ~is_larger);
  }
  panel->is_usable = !any(~((Floats)largest < (float)LARGEST_WEIGHT));
  const int lowest = may_drop_digit && !any((Floats)largest >= (float)SMALL_WEIGHT);
  panel->lowest_digit = lowest;
  // Three signed digits reach a little less than 2^23.
  const Words exponent = ((Words)((Floats)largest * 1.01f) >> 23) - 22;
  const Floats inverse = (Floats)((254 - exponent) << 23);
  panel->scales = (Floats)(exponent << 23);
  for (int64 step = 0; step < steps; ++step)
    for (int n = 0; n < SQUARE; ++n) {
      Words words[DIGITS] = {0};
      UNROLLED for (int byte = 0; byte < 4; ++byte)
        place_digits(weights[step * STEP + byte * SQUARE + n] * inverse, byte, words);
      UNROLLED for (int digit = 0; digit < DIGITS; ++digit) {
        if (digit < lowest) continue;
        Square* square = panel->digits + digit * steps + step;
        __builtin_prefetch(square[1] + n, 1);
        square[0][n] = words[digit];
      }
    }
}

// An item is a panel. If the states are known, and are of no use, nothing is split.
KERNEL(split_weights) {
  const Operands* given = arguments;
  if (given->rows && !seem_to_fit(given, thread)) return;
  const int64 steps = divide_up(given->depth, STEP);
  Floats* rows = thread->scratch;
  for (int64 column = first * SQUARE; column < last * SQUARE; column += SQUARE) {
    const int64 used = min(SQUARE, given->columns - column);
    const int64 filled = used < SQUARE ? 0 : given->depth;
    __builtin_memset(rows + filled, 0, (steps * STEP - filled) * sizeof *rows);
    copy_block(from(given->weights, 0, column), given->depth, used, row_major((real*)rows, SQUARE));
    split_panel(rows, steps, given->may_drop_digit, panel_at(given, column));
  }
}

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

// Makes `rows` rows of the result from `row` on, or returns false if they cannot be packed.
static int multiplied_by_amx(const Operands* given, Matrix out, int64 row, int rows,
                             const Thread* thread) {
  // An instruction takes less time on fewer rows, so the strips are made equally short.
  const int strips = divide_up(rows, SQUARE), height = divide_up(rows, strips);
  const struct {
    unsigned char palette, unused[15];
    unsigned short bytes[16];
    unsigned char rows[16];
  } shapes = {1, .bytes = {[0 ... 7] = sizeof(Words)}, .rows = {[0 ... 6] = height, [7] = SQUARE}};
  Square* states = thread->scratch;
  const int digits = pack(from(given->states, row, 0), rows, height, given->depth,
                          given->takes_probabilities, states);
  if (!digits) return 0;
  const int64 steps = divide_up(given->depth, STEP), apart = digits * steps;
  const float unit = digits == 1 ? 1 : 256.f * 256 / CERTAINTY;  // of a state's highest digit
  amx_start(shapes);
  for (int64 column = 0; column < given->columns && !*thread->stopped; column += SQUARE) {
    Panel* panel = panel_at(given, column);
    const int columns = min(SQUARE, given->columns - column);
    Lines results = lines_of(from(out, row, column), rows, columns);
    prefetch(&results, results.count);
    _Alignas(64) Words sums[DIGITS][MOST_ROWS];
    // The digits of probabilities fall while those of weights rise, so one longer run of steps adds
    // all the pairs of digits that are worth the same. Pairs worth less than any sum are left out.
    for (int digit = panel->lowest_digit; digit < DIGITS; ++digit)
      for (int strip = 0; strip < strips; strip += 3)
        sum_steps(states + strip * apart, apart, panel->digits + digit * steps,
                  min(digits, DIGITS - digit) * steps, strips - strip, height,
                  sums[digit] + strip * height);
    join_digits(sums, panel->lowest_digit, panel->scales * unit, rows, columns,
                from(out, row, column));
  }
  amx_end();
  return 1;
}

// The items stand for equal shares of the states' rows, or, if the operands do not suit the matrix
// units, of the items of `plain`. `out` is transposed if the states are on the right.
KERNEL(amx_product) {
  const struct {
    Operands operands;
    Matrix out;
    int64 items, plain_items, plain[];
  }* all = arguments;
  const Operands* given = &all->operands;
  int suits = seem_to_fit(given, thread);
  for (int64 column = 0; column < given->columns && suits; column += SQUARE)
    suits = panel_at(given, column)->is_usable;
  if (!suits)
    return multiply_cells(all->plain, all->plain_items * first / all->items,
                          all->plain_items * last / all->items, thread);
  const int64 end = given->rows * last / all->items;
  int64 row = given->rows * first / all->items;
  while (row < end && multiplied_by_amx(given, all->out, row, min(MOST_ROWS, end - row), thread))
    row += MOST_ROWS;
  if (row >= end) return;
  const Matrix a = from(given->states, row, 0), b = given->weights, out = from(all->out, row, 0);
  const int64 rows = end - row, columns = given->columns, depth = given->depth;
  if (out.across == 1) multiply_cell(a, b, out, rows, columns, depth, thread);
  else multiply_cell(transposed(b), transposed(a), transposed(out), columns, rows, depth, thread);
}
