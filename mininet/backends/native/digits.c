// Turns states and weights into the bytes that Intel's matrix units (AMX) multiply.
//
// Each weight is rounded to a whole multiple of its column's scale, and split into three signed
// digits, as 256 (255 high - middle) + low. Its error is at most about 2^-23 of the column's
// largest weight. If the caller allows, small weights do without the low digit, and their error is
// 2^-15 of the largest.
//
// States that are all 0, 1 or -1 take one digit, and their sums are exact. They are stored negated,
// so the byte of a 1 reads as 255 without a sign and as -1 with one. Those are the factors of the
// high and middle digits, so if no state is negative, these two digits can share one sum.
//
// Probabilities, if the caller allows them, are split as 256 (256 high - middle) + low. Other
// operands take the methods of product.c.
//
// A register holds a square of up to 16 by 16 words. In an operand, a word is the bytes of four
// neighbours in the inner dimension, across the states and down the weights.

enum { LOW_DIGIT, MIDDLE_DIGIT, HIGH_DIGIT, DIGITS };
enum {
  SQUARE = 16,
  STEP = 4 * SQUARE,  // the inner values in a square
  LARGEST_WEIGHT = 256,  // with a larger one, the others would be rounded too coarsely
  SMALL_WEIGHT = 4,  // below it, two digits err no more than float16 does on a weight of 1/8
  CERTAINTY = 1 << 22,  // a probability of 1
  MOST_DEPTH = 1 << 16,  // as in amx_products.py
  STAGED_ROWS = SCRATCH_BYTES / (SQUARE * sizeof(float)),  // of a panel's weights
};

typedef VECTOR_OF(float, 64) Floats;
typedef VECTOR_OF(int, 64) Words;
typedef VECTOR_OF(signed char, SQUARE) Bytes;
typedef VECTOR_OF(short, 64) Halves;
typedef Words Square[SQUARE];

// What a left operand holds. A mixture counts as the first of its kinds.
typedef enum { UNSUITABLE, PROBABILITIES, SPINS_OR_BITS, BITS } Kind;

// 16 columns of weights.
typedef struct {
  Floats scales;  // powers of two
  int lowest_digit;
  // All the steps of the lowest digit, and then of the next. They load far more slowly unaligned.
  _Alignas(64) Square digits[];
} Panel;
_Static_assert(sizeof(Panel) == 128, "amx_products.py counts on this size");

typedef struct {
  Matrix states, weights;
  Panel* panels;  // followed by a byte for each, which says whether it is usable
  int64 rows, columns, depth;
  int64 may_drop_digit, takes_probabilities;
  // A very deep product is first made in slices of the depth. Otherwise there are none.
  int64 slices;
  Floats* partial_sums;  // by slice, panel and row
} Operands;

#define whole(x) __builtin_convertvector(x, Words)
#define bytes(x) __builtin_convertvector(x, Bytes)
#define floats(x) __builtin_convertvector(x, Floats)

INLINE int any(Words x) {
  int all = 0;
  for (int lane = 0; lane < SQUARE; ++lane) all |= x[lane];
  return all;
}

INLINE Words larger(Words a, Words b) {
  INDEPENDENT for (int n = 0; n < SQUARE; ++n) a[n] = a[n] > b[n] ? a[n] : b[n];
  return a;
}

INLINE int64 panel_bytes(int64 steps) { return sizeof(Panel) + DIGITS * steps * sizeof(Square); }

INLINE Panel* panel_at(const Operands* given, int64 column) {
  const int64 bytes = panel_bytes(divide_up(given->depth, STEP));
  return (Panel*)((char*)given->panels + column / SQUARE * bytes);
}

INLINE char* usable_panels(const Operands* given) {
  return (char*)panel_at(given, given->columns + SQUARE - 1);
}

// Threads note their findings in neighbouring bytes, and a needless write would slow the others.
INLINE void note(char* place, char finding) {
  if (*place != finding) *place = finding;
}

INLINE char least(const char* findings, int64 count) {
  char found = findings[0];
  for (int64 n = 1; n < count; ++n) found = findings[n] < found ? findings[n] : found;
  return found;
}

INLINE int has_usable_weights(const Operands* given) {
  return least(usable_panels(given), divide_up(given->columns, SQUARE));
}

INLINE Words rounded(Floats x) {
  return whole(x + (Floats)(((Words)x & 1 << 31) | (Words)((Floats){0} + 0.5f)));
}

INLINE Halves halves(Words lower, Words upper) {
  return (Halves)((lower & 0xFFFF) | (upper & ~0xFFFF));
}

// Splits two rows of scaled weights at once. Each digit is the lower byte of its row's half words.
INLINE void split_pair(Floats first, Floats second, Halves digits[DIGITS]) {
  const Words a = rounded(first), b = rounded(second);
  const Halves upper = halves((a + 128) >> 8, (b + 128) << 8);
  const Halves high = (upper + 128 + (upper >> 8)) >> 8;  // the nearest to upper / 255
  digits[LOW_DIGIT] = halves(a, b << 16);
  digits[MIDDLE_DIGIT] = -high - upper, digits[HIGH_DIGIT] = high;
}

// Returns the first square of `x`, of which `rows` by `depth` exist, padded as far as it is read.
INLINE Matrix readable(Matrix x, int rows, int64 depth, real padded[SQUARE * STEP]) {
  if (depth >= STEP && (x.across == 1 || rows >= SQUARE)) return x;
  rows = min(rows, SQUARE), depth = min(depth, STEP);
  __builtin_memset(padded, 0, SQUARE * STEP * sizeof *padded);
  const Matrix copy =
      x.across == 1 ? row_major(padded, STEP) : transposed(row_major(padded, SQUARE));
  copy_block(x, rows, depth, copy);
  return copy;
}

// Returns the first 16 states in memory, negated. Marks any other values, and collects the signs.
INLINE Words negated(Matrix x, Words* others, Words* signs) {
  const Floats value = *(Floats*)x.at;
  *others |= (Words)(value * value * value - value), *signs |= (Words)value;
  return -whole(value);
}

// Packs `rows` rows of a square, and returns their kind.
INLINE Kind pack_states(Matrix x, int rows, Square out) {
  Words others = {0}, signs = {0};
  if (x.across == 1) {
    for (int n = 0; n < rows; ++n)
      UNROLLED for (int part = 0; part < 4; ++part)
        ((Bytes*)(out + n))[part] = bytes(negated(from(x, n, part * SQUARE), &others, &signs));
  } else {
    _Alignas(64) Square turned;
    for (int n = 0; n < SQUARE; ++n) {
      Words word = {0};
      UNROLLED for (int byte = 0; byte < 4; ++byte) {
        const Matrix own = from(x, 0, 4 * n + byte);
        __builtin_prefetch(own.at + 3 * SQUARE, 0, 2);  // the processor cannot follow 64 streams
        word |= (negated(own, &others, &signs) & 255) << 8 * byte;
      }
      turned[n] = word;
    }
    copy_block(transposed(row_major((real*)turned, SQUARE)), SQUARE, SQUARE,
               row_major((real*)out, SQUARE));
  }
  if (!any(others | (signs >> 31))) return BITS;
  return any(others) ? UNSUITABLE : SPINS_OR_BITS;
}

// The same for row-major probabilities. Their digits lie `apart` squares apart, the highest first.
INLINE Kind pack_probabilities(Matrix x, int rows, Square* out, int64 apart) {
  Words others = {0};
  for (int n = 0; n < rows; ++n)
    UNROLLED for (int part = 0; part < 4; ++part) {
      const Floats value = *(Floats*)from(x, n, part * SQUARE).at;
      others |= ~((value >= 0.f) & (value <= 1.f));
      const Words all = whole(value * (float)CERTAINTY + 0.5f), upper = (all + 128) >> 8;
      const Words digits[DIGITS] = {all, -upper, (upper + 127) >> 8};
      UNROLLED for (int digit = 0; digit < DIGITS; ++digit)
        ((Bytes*)(out[(HIGH_DIGIT - digit) * apart] + n))[part] = bytes(digits[digit]);
    }
  return any(others) ? UNSUITABLE : PROBABILITIES;
}

// States as the matrix units read them: in strips of `height` rows, and then digit by digit.
typedef struct {
  Square* squares;
  int rows, height;
  Kind kind;
} Packed;

INLINE int digits_of(Packed states) { return states.kind == PROBABILITIES ? DIGITS : 1; }

// An instruction takes less time on fewer rows, so the strips are made equally short.
INLINE Packed packed_at(void* squares, int rows, Kind kind) {
  return (Packed){squares, rows, divide_up(rows, divide_up(rows, SQUARE)), kind};
}

// Packs rows `row` to `end - 1` of `x`, for the steps that begin from `start` to `stop - 1`, and
// returns the kind that they turn out to be. If `x` is column-major, the rows must be whole strips.
static Kind pack(Matrix x, int64 depth, int row, int end, int64 start, int64 stop, Packed out) {
  _Alignas(64) real padded[SQUARE * STEP];
  const int64 steps = divide_up(depth, STEP);
  Kind kind = BITS;
  for (int count; row < end; row += count) {
    count = min(out.height - row % out.height, end - row);
    Square* strip = out.squares + row / out.height * digits_of(out) * steps;
    for (int64 k = start; k < stop && kind; k += STEP) {
      const Matrix square = readable(from(x, row, k), end - row, depth - k, padded);
      Square* own = (Square*)(strip[k / STEP] + row % out.height);
      kind = min(kind, digits_of(out) == 1 ? pack_states(square, count, *own)
                                           : pack_probabilities(square, count, own, steps));
    }
  }
  return kind;
}

// Packs `x` into the thread's scratch memory with as few digits as it needs.
static Packed packed_alone(Matrix x, int rows, int64 depth, int takes_probabilities,
                           const Thread* thread) {
  Packed out = packed_at(thread->scratch, rows, BITS);
  out.kind = pack(x, depth, 0, rows, 0, depth, out);
  if (!out.kind && takes_probabilities)
    out.kind = pack(x, depth, 0, rows, 0, depth, packed_at(out.squares, rows, PROBABILITIES));
  return out;
}

// Looks at one square of the states. The edges of images are often all zeros, so it is the middle.
INLINE Kind likely_kind(const Operands* given, const Thread* thread) {
  const int64 row = given->rows / 2, k = max(0, given->depth - STEP) / 2;
  const Matrix x = from(given->states, row, k);
  const int rows = min(SQUARE, given->rows - row), depth = min(STEP, given->depth);
  return packed_alone(x, rows, depth, given->takes_probabilities, thread).kind;
}

// Copies a panel's weights from row `k` on into `rows`, pads them, and returns how many they take.
static int64 stage_rows(const Operands* given, int64 k, int64 column, Floats* rows) {
  const int64 count = min(STAGED_ROWS, given->depth - k), padded = divide_up(count, STEP) * STEP;
  const int64 used = min(SQUARE, given->columns - column), filled = used < SQUARE ? 0 : count;
  __builtin_memset(rows + filled, 0, (padded - filled) * sizeof *rows);
  copy_block(from(given->weights, k, column), count, used, row_major((real*)rows, SQUARE));
  return padded;
}

// Sets a panel's scales from its columns' largest weights, and returns the scales' inverses.
static Floats scale_panel(const Operands* given, int64 column, Floats* rows) {
  // Bits keep the order of positive floats. The start, 2^-95, keeps the scale a normal number.
  Words largest = (Words){0} + (32 << 23);
  for (int64 k = 0; k < given->depth; k += STAGED_ROWS)
    for (int64 n = 0, count = stage_rows(given, k, column, rows); n < count; ++n)
      largest = larger(largest, (Words)rows[n] & 0x7FFFFFFF);
  Panel* panel = panel_at(given, column);
  note(usable_panels(given) + column / SQUARE, !any(~((Floats)largest < (float)LARGEST_WEIGHT)));
  panel->lowest_digit = given->may_drop_digit && !any((Floats)largest >= (float)SMALL_WEIGHT);
  // Three signed digits reach a little less than 2^23.
  const Words exponent = ((Words)((Floats)largest * 1.01f) >> 23) - 22;
  panel->scales = (Floats)(exponent << 23);
  return (Floats)((254 - exponent) << 23);
}

// Fills a panel, with `rows` as scratch memory.
static void split_panel(const Operands* given, int64 column, Floats* rows) {
  const Floats inverse = scale_panel(given, column, rows);
  Panel* panel = panel_at(given, column);
  const int64 steps = divide_up(given->depth, STEP);
  const int lowest = panel->lowest_digit;
  for (int64 step = 0; step < steps; ++step) {
    const int64 k = step * STEP % STAGED_ROWS;
    // Weights that fit all at once are still there from the scaling.
    if (!k && given->depth > STAGED_ROWS) stage_rows(given, step * STEP, column, rows);
    for (int n = 0; n < SQUARE; ++n) {
      const Floats* x = rows + k + 4 * n;
      Halves even[DIGITS], odd[DIGITS];
      split_pair(x[0] * inverse, x[2] * inverse, even);
      split_pair(x[1] * inverse, x[3] * inverse, odd);
      UNROLLED for (int digit = 0; digit < DIGITS; ++digit) {
        if (digit < lowest) continue;
        Square* square = panel->digits + digit * steps + step;
        __builtin_prefetch(square[1] + n, 1);
        square[0][n] = (Words)((even[digit] & 255) | odd[digit] << 8);
      }
    }
  }
}

// An item is a panel. If the states are known, and are of no use, nothing is split.
KERNEL(split_weights) {
  const Operands* given = arguments;
  if (given->rows && !likely_kind(given, thread)) return;
  for (int64 panel = first; panel < last; ++panel)
    split_panel(given, panel * SQUARE, thread->scratch);
}
