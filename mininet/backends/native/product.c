// Matrix products, out = a b. Each block of `a` is multiplied by the method that suits its values:
//
// - Dense: the usual tile of sums in registers.
// - Sparse: only the nonzero values are visited. This serves one-hot states, ReLUs and dropout.
// - Two-valued: for bits or spins, the 16 possible sums of each 4 rows of `b` are tabulated, and
//   one lookup then replaces 4 multiplications (the method of the Four Russians).
//
// All three add in full precision, and in an order that depends only on the operands.

enum {
  HEIGHT = 256,  // the most rows in a block of `a`
  DEPTH = 256,   // and the most columns
  WORD = 64,     // columns of `a` that one word of marks covers
  TILE_ROWS = 6,
  // How many vectors of each row of `b` a method takes at a time, as registers and the L1 allow.
  DENSE_VECTORS = REGISTERS / 8,
  SPARSE_VECTORS = VECTOR_BYTES == 64 ? 4 : 8,
  TABLE_VECTORS = 128 / VECTOR_BYTES,
  TABLES = 8,
};

typedef enum { DENSE, SPARSE, TWO_VALUED } Method;

// A block of `a`, row-major.
typedef struct {
  Matrix values;
  int rows, depth;
  Method method;
  real low;  // 0, or -1 for spins
  uint64 marks[DEPTH / WORD][HEIGHT];  // a bit for each value that is not `low`
} Block;

typedef struct {
  Vector panel[DEPTH * 4 + WORD * 4];
  Vector tables[TABLES][16][TABLE_VECTORS];
  Vector sums[HEIGHT * 8];
  real transposed[HEIGHT * (DEPTH + 16)];
  real spare[HEIGHT * (DEPTH + 16)];  // for the caller of `multiply`
  Block block;
} Scratch;
_Static_assert(sizeof(Scratch) <= SCRATCH_BYTES, "a thread's scratch memory is too small");

// Calls function(count, ...) with a constant count, so that its sums can live in registers.
#define WITH_CONSTANT(count, most, function, ...)            \
  if (count == most) function(most, __VA_ARGS__);            \
  else if (count > 3 * most / 4) function(most, __VA_ARGS__); \
  else if (count > most / 2) function(3 * most / 4, __VA_ARGS__); \
  else if (count > most / 4) function(most / 2, __VA_ARGS__); \
  else function((most + 3) / 4, __VA_ARGS__)

INLINE unsigned mark_32(const real* x, real low, int* other) {
  typedef VECTOR_OF(Integer, VECTOR_BYTES) Mask;
  Mask marks = {0}, others = {0}, bit;
  UNROLLED for (int lane = 0; lane < LANES; ++lane) bit[lane] = 1 << lane;
  UNROLLED for (int n = 0; n < 32 / LANES; ++n) {
    const Vector value = ((const Vector*)x)[n];
    marks |= (value != low) & (bit << n * LANES);
    others |= (value != low) & (value != 1);
  }
  unsigned all = 0;
  for (int lane = 0; lane < LANES; ++lane) all |= marks[lane], *other |= others[lane];
  return all;
}

// Marks the block's values, and returns the method that should take the least time.
static Method examine(Block* a) {
  a->low = 0;
  for (int k = 0; k < min(a->depth, 32); ++k) a->low = a->values.at[k] == -1 ? -1 : a->low;
  int64 marked = 0;
  int other = 0;
  for (int row = 0; row < a->rows; ++row) {
    for (int k = 0; k < a->depth; k += WORD) {
      const real* x = from(a->values, row, k).at;
      real padded[WORD];
      if (k + WORD > a->depth) {
        for (int n = 0; n < WORD; ++n) padded[n] = a->low;
        copy_run(x, a->depth - k, padded);
        x = padded;
      }
      const uint64 word = mark_32(x, a->low, &other) | (uint64)mark_32(x + 32, a->low, &other) << 32;
      marked += __builtin_popcountll(a->marks[k / WORD][row] = word);
    }
    if (other && row >= 3 && (a->low || 4 * marked > 3 * (row + 1) * a->depth)) return DENSE;
  }
  // Times, with 1 for the dense method's.
  const float never = 2, sparse = a->low ? never : 0.15f + 1.5f * marked / (a->rows * a->depth);
  const float two_valued = other ? never : 0.33f + 9.f / a->rows;
  return two_valued < 1 && two_valued < sparse ? TWO_VALUED : sparse < 1 ? SPARSE : DENSE;
}

INLINE void dense_tile(int vectors, int rows, Matrix a, int depth, const Vector* panel, Matrix out,
                       int adds) {
  Vector sums[TILE_ROWS][DENSE_VECTORS] = {0};
  UNROLLED for (int r = 0; r < rows; ++r) __builtin_prefetch(vectors_of(out, r), 1);
  _Pragma("GCC unroll 2") for (int k = 0; k < depth; ++k)
    UNROLLED for (int r = 0; r < rows; ++r)
      UNROLLED for (int v = 0; v < vectors; ++v)
        sums[r][v] += a.at[r * a.down + k] * panel[k * DENSE_VECTORS + v];
  UNROLLED for (int r = 0; r < rows; ++r)
    UNROLLED for (int v = 0; v < vectors; ++v)
      vectors_of(out, r)[v] = adds ? vectors_of(out, r)[v] + sums[r][v] : sums[r][v];
}

INLINE void dense(int vectors, const Block* a, const Vector* panel, Matrix out, int adds) {
  int r = 0;
  for (; r + TILE_ROWS <= a->rows; r += TILE_ROWS)
    dense_tile(vectors, TILE_ROWS, from(a->values, r, 0), a->depth, panel, from(out, r, 0), adds);
  for (; r + 2 <= a->rows; r += 2)
    dense_tile(vectors, 2, from(a->values, r, 0), a->depth, panel, from(out, r, 0), adds);
  if (r < a->rows)
    dense_tile(vectors, 1, from(a->values, r, 0), a->depth, panel, from(out, r, 0), adds);
}

// Takes the columns of `a` from k to k + WORD - 1.
INLINE void sparse(int vectors, const Block* a, int k, const Vector* panel, Matrix out, int adds) {
  for (int r = 0; r < a->rows; ++r) {
    const real* values = from(a->values, r, k).at;
    Vector sums[SPARSE_VECTORS];
    UNROLLED for (int v = 0; v < vectors; ++v) sums[v] = adds ? vectors_of(out, r)[v] : (Vector){0};
    for (uint64 marks = a->marks[k / WORD][r]; marks; marks &= marks - 1) {
      const uint64 n = __builtin_ctzll(marks);
      UNROLLED for (int v = 0; v < vectors; ++v)
        sums[v] += values[n] * panel[n * SPARSE_VECTORS + v];
    }
    UNROLLED for (int v = 0; v < vectors; ++v) vectors_of(out, r)[v] = sums[v];
  }
}

// Takes the columns of `a` from k to k + 4 * TABLES - 1.
INLINE void two_valued(int vectors, const Block* a, int k, Scratch* scratch, Matrix out, int adds) {
  const real low = a->low;
  for (int table = 0; table < TABLES; ++table)
    for (int v = 0; v < vectors; ++v) {
      Vector b[4], pairs[2][4];
      UNROLLED for (int n = 0; n < 4; ++n) b[n] = scratch->panel[(4 * table + n) * TABLE_VECTORS + v];
      UNROLLED for (int half = 0; half < 2; ++half) {
        const Vector x = b[2 * half], y = b[2 * half + 1];
        pairs[half][0] = low * (x + y), pairs[half][1] = x + low * y;
        pairs[half][2] = low * x + y, pairs[half][3] = x + y;
      }
      UNROLLED for (int bits = 0; bits < 16; ++bits)
        scratch->tables[table][bits][v] = pairs[0][bits % 4] + pairs[1][bits / 4];
    }
  for (int r = 0; r < a->rows; ++r) {
    const unsigned marks = a->marks[k / WORD][r] >> k % WORD;
    Vector sums[TABLE_VECTORS];
    UNROLLED for (int v = 0; v < vectors; ++v) sums[v] = adds ? vectors_of(out, r)[v] : (Vector){0};
    UNROLLED for (int table = 0; table < TABLES; ++table)
      UNROLLED for (int v = 0; v < vectors; ++v)
        sums[v] += scratch->tables[table][marks >> 4 * table & 15][v];
    UNROLLED for (int v = 0; v < vectors; ++v) vectors_of(out, r)[v] = sums[v];
  }
}

// Multiplies the block by `columns` columns of `b`, one panel of `b` at a time.
static void multiply_block(const Block* a, Matrix b, int64 columns, Matrix out, int adds,
                           const Thread* thread) {
  Scratch* scratch = thread->scratch;
  const int width = LANES * (int[]){DENSE_VECTORS, SPARSE_VECTORS, TABLE_VECTORS}[a->method];
  const int height = (int[]){a->depth, WORD, 4 * TABLES}[a->method];
  const Matrix panel = row_major((real*)scratch->panel, width);
  for (int64 column = 0; column < columns && !*thread->stopped; column += width) {
    const int used = min(width, columns - column), vectors = divide_up(used, LANES);
    // Sums that are ragged or often revisited are kept close together, and copied at the end.
    const int is_direct = a->method == DENSE && used == width;
    const Matrix sums = is_direct ? from(out, 0, column) : row_major((real*)scratch->sums, width);
    if (adds && !is_direct) copy_block(from(out, 0, column), a->rows, used, sums);
    for (int k = 0; k < a->depth; k += height) {
      const int rows = min(height, a->depth - k), goes_on = adds || k;
      if (rows < height || (used < width && !k))
        __builtin_memset(panel.at, 0, height * width * sizeof(real));
      copy_block(from(b, k, column), rows, used, panel);
      if (a->method == DENSE) {
        WITH_CONSTANT(vectors, DENSE_VECTORS, dense, a, scratch->panel, sums, goes_on);
      } else if (a->method == SPARSE) {
        WITH_CONSTANT(vectors, SPARSE_VECTORS, sparse, a, k, scratch->panel, sums, goes_on);
      } else {
        WITH_CONSTANT(vectors, TABLE_VECTORS, two_valued, a, k, scratch, sums, goes_on);
      }
    }
    if (!is_direct) copy_block(sums, a->rows, used, from(out, 0, column));
  }
}

// Makes out[rows, columns] = a b, or adds that to it.
static void multiply(Matrix a, Matrix b, Matrix out, int64 rows, int64 columns, int64 depth,
                     int adds, const Thread* thread) {
  Scratch* scratch = thread->scratch;
  Block* block = &scratch->block;
  const int64 height = divide_up(rows, divide_up(rows, HEIGHT));
  for (int64 row = 0; row < rows; row += height)
    for (int64 k = 0; k < depth && !*thread->stopped; k += DEPTH) {
      block->values = from(a, row, k);
      block->rows = min(height, rows - row), block->depth = min(DEPTH, depth - k);
      if (a.across != 1) {
        block->values = row_major(scratch->transposed, divide_up(block->depth, 16) * 16 | 16);
        copy_block(from(a, row, k), block->rows, block->depth, block->values);
      }
      block->method = columns < 32 ? DENSE : examine(block);
      multiply_block(block, from(b, k, 0), columns, from(out, row, 0), adds || k, thread);
    }
}

// The result is cut into a grid of cells, and each item is a cell.
KERNEL(product) {
  const struct {
    Matrix a, b;
    real* out;
    int64 rows, columns, depth, cell_rows, cell_columns;
  }* given = arguments;
  const int64 across = divide_up(given->columns, given->cell_columns);
  for (int64 cell = first; cell < last; ++cell) {
    const int64 row = cell / across * given->cell_rows;
    const int64 column = cell % across * given->cell_columns;
    const Matrix out = from(row_major(given->out, given->columns), row, column);
    multiply(from(given->a, row, 0), from(given->b, 0, column), out,
             min(given->cell_rows, given->rows - row),
             min(given->cell_columns, given->columns - column), given->depth, 0, thread);
  }
}
