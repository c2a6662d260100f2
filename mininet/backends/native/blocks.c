// Examines a block of a product's left operand, and chooses the method that suits its values:
//
// - Dense: the usual tile of sums in registers.
// - Sparse: only the nonzero values are visited. This serves one-hot states, ReLUs and dropout.
// - Two-valued: sums are looked up in tables. This serves bits and spins.
//
// All three add in full precision, and in an order that depends only on the operands.

enum {
  HEIGHT = 256,  // the most rows in a block
  LENGTH = 2048,  // and the most columns
  WORD = 32,  // columns that one word of marks covers
};

typedef enum { DENSE, SPARSE, TWO_VALUED } Method;

// One word for each row, with a bit for each value that is not `low`. The padding keeps a row's
// words from competing for the same lines of the cache.
typedef unsigned Marks[HEIGHT + 16];

typedef struct {
  Matrix values;
  int rows, depth;
  Method method;
  real low;  // 0, or -1 for spins
  int has_others;  // values that are neither `low` nor 1
  Marks marks[LENGTH / WORD];
} Block;

// Marks one row of a row-major block, and returns the number of marks.
INLINE int mark_row(Block* a, int row) {
  typedef VECTOR_OF(Integer, VECTOR_BYTES) Mask;
  const real low = a->low;
  Mask others = {0}, bit;
  UNROLLED for (int lane = 0; lane < LANES; ++lane) bit[lane] = 1 << lane;
  int count = 0;
  for (int k = 0; k < a->depth; k += WORD) {
    const real* x = a->values.at + row * a->values.down + k;
    real padded[WORD];
    if (k + WORD > a->depth) {
      for (int n = 0; n < WORD; ++n) padded[n] = low;
      copy_run(x, a->depth - k, padded);
      x = padded;
    }
    Mask marks = {0};
    UNROLLED for (int n = 0; n < WORD / LANES; ++n) {
      const Vector value = ((const Vector*)x)[n];
      marks |= (value != low) & (bit << n * LANES);
      others |= (value != low) & (value != 1);
    }
    unsigned word = 0;
    for (int lane = 0; lane < LANES; ++lane) word |= marks[lane];
    count += __builtin_popcount(a->marks[k / WORD][row] = word);
  }
  for (int lane = 0; lane < LANES; ++lane) a->has_others |= others[lane];
  return count;
}

// The same for one word of every row of a column-major block.
INLINE int mark_word(Block* a, int word) {
  const real low = a->low;
  const int rows = a->rows;
  unsigned* marks = __builtin_memset(a->marks[word], 0, rows * sizeof *marks);
  int others = 0, count = 0;
  for (int bit = 0; bit < min(WORD, a->depth - word * WORD); ++bit) {
    const real* x = from(a->values, 0, word * WORD + bit).at;
    INDEPENDENT for (int row = 0; row < rows; ++row) {
      marks[row] |= (unsigned)(x[row] != low) << bit;
      others |= (x[row] != low) & (x[row] != 1);
    }
  }
  for (int row = 0; row < rows; ++row) count += __builtin_popcount(marks[row]);
  a->has_others |= others;
  return count;
}

// Marks the block's values and chooses a method. Returns the time that it should take on a block
// of `rows` such rows, with 1 for the dense method's.
static float examine(Block* a, int rows) {
  a->method = DENSE, a->low = a->has_others = 0;
  for (int k = 0; k < min(a->depth, WORD); ++k)
    if (*from(a->values, 0, k).at == -1) a->low = -1;
  const int by_rows = a->values.across == 1, parts = by_rows ? a->rows : divide_up(a->depth, WORD);
  int marked = 0;
  for (int n = 0; n < parts; ++n) {
    marked += by_rows ? mark_row(a, n) : mark_word(a, n);
    const int seen = (n + 1) * (by_rows ? a->depth : WORD * a->rows);
    if (a->has_others && seen >= 1024 && (a->low || 4 * marked > 3 * seen)) return 1;
  }
  const float never = 2, sparse = a->low ? never : 0.25f + 1.6f * marked / (a->rows * a->depth);
  const float two_valued = a->has_others ? never : 0.33f + 9.f / rows;
  a->method = two_valued < 1 && two_valued < sparse ? TWO_VALUED : sparse < 1 ? SPARSE : DENSE;
  return (float[]){1, sparse, two_valued}[a->method];
}
