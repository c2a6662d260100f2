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
  FEW_ROWS = 4,
  FEW_COLUMNS = 32,  // with fewer, examining `a` takes longer than it could save
  // How many vectors of each row of `b` a method takes at a time, as registers and the L1 allow.
  DENSE_VECTORS = REGISTERS / 8,
  SPARSE_VECTORS = VECTOR_BYTES == 64 ? 4 : 8,
  TABLE_BYTES = 128,
  TABLE_VECTORS = TABLE_BYTES / VECTOR_BYTES,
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
#define WITH_CONSTANT(count, most, function, ...)                 \
  if (count > 3 * most / 4) function(most, __VA_ARGS__);          \
  else if (count > most / 2) function(3 * most / 4, __VA_ARGS__); \
  else if (count > most / 4) function(most / 2, __VA_ARGS__);     \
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

// Marks the block's values and chooses a method. Returns the time that it should take on a block
// of `rows` such rows, with 1 for the dense method's.
static float examine(Block* a, int rows) {
  a->method = DENSE;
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
      const uint64 first = mark_32(x, a->low, &other), second = mark_32(x + 32, a->low, &other);
      marked += __builtin_popcountll(a->marks[k / WORD][row] = first | second << 32);
    }
    if (other && row >= 3 && (a->low || 4 * marked > 3 * (row + 1) * a->depth)) return 1;
  }
  const float never = 2, sparse = a->low ? never : 0.25f + 1.6f * marked / (a->rows * a->depth);
  const float two_valued = other ? never : 0.33f + 9.f / rows;
  a->method = two_valued < 1 && two_valued < sparse ? TWO_VALUED : sparse < 1 ? SPARSE : DENSE;
  return (float[]){1, sparse, two_valued}[a->method];
}

INLINE void tabulate(int vectors, int count, real low, Matrix panel, Scratch* scratch) {
  for (int table = 0; table < count; ++table)
    for (int v = 0; v < vectors; ++v) {
      Vector pairs[2][4];
      UNROLLED for (int half = 0; half < 2; ++half) {
        const Vector x = vectors_of(panel, 4 * table + 2 * half)[v];
        const Vector y = vectors_of(panel, 4 * table + 2 * half + 1)[v];
        pairs[half][0] = low * (x + y), pairs[half][1] = x + low * y;
        pairs[half][2] = low * x + y, pairs[half][3] = x + y;
      }
      UNROLLED for (int bits = 0; bits < 16; ++bits)
        scratch->tables[table][bits][v] = pairs[0][bits % 4] + pairs[1][bits / 4];
    }
}

// One panel's share of a product: after = before + (the block's columns from k on) * panel.
typedef struct {
  const Block* a;
  int k;
  Matrix panel, before, after;
} Pass;

INLINE void dense_tile(int vectors, int rows, Pass p, int row) {
  const Matrix a = from(p.a->values, row, 0);
  Vector sums[TILE_ROWS][DENSE_VECTORS] = {0};
  UNROLLED for (int r = 0; r < rows; ++r) __builtin_prefetch(vectors_of(p.after, row + r), 1);
  _Pragma("GCC unroll 2") for (int64 k = 0; k < p.a->depth; ++k)
    UNROLLED for (int r = 0; r < rows; ++r)
      UNROLLED for (int v = 0; v < vectors; ++v)
        sums[r][v] += a.at[r * a.down + k] * vectors_of(p.panel, k)[v];
  UNROLLED for (int r = 0; r < rows; ++r)
    UNROLLED for (int v = 0; v < vectors; ++v)
      vectors_of(p.after, row + r)[v] = vectors_of(p.before, row + r)[v] + sums[r][v];
}

INLINE void dense(int vectors, Pass p, int row, int end) {
  for (; row + TILE_ROWS <= end; row += TILE_ROWS) dense_tile(vectors, TILE_ROWS, p, row);
  for (; row + 2 <= end; row += 2) dense_tile(vectors, 2, p, row);
  if (row < end) dense_tile(vectors, 1, p, row);
}

INLINE void sparse(int vectors, Pass p, int row, int end) {
  const Vector* panel = vectors_of(p.panel, 0);
  for (; row < end; ++row) {
    const real* values = from(p.a->values, row, p.k).at;
    Vector sums[SPARSE_VECTORS];
    UNROLLED for (int v = 0; v < vectors; ++v) sums[v] = vectors_of(p.before, row)[v];
    for (uint64 marks = p.a->marks[p.k / WORD][row]; marks; marks &= marks - 1) {
      const uint64 n = __builtin_ctzll(marks);
      UNROLLED for (int v = 0; v < vectors; ++v)
        sums[v] += values[n] * panel[n * SPARSE_VECTORS + v];
    }
    UNROLLED for (int v = 0; v < vectors; ++v) vectors_of(p.after, row)[v] = sums[v];
  }
}

INLINE void two_valued(int vectors, int count, Pass p, int row, int end, const char* tables) {
  for (; row < end; ++row) {
    // Each 4 marks choose an entry of one table. Multiplying them gives its place in bytes.
    const uint64 places = (p.a->marks[p.k / WORD][row] >> p.k % WORD) * TABLE_BYTES;
    Vector sums[TABLE_VECTORS];
    UNROLLED for (int v = 0; v < vectors; ++v) sums[v] = vectors_of(p.before, row)[v];
    UNROLLED for (int table = 0; table < TABLES; ++table) {
      if (table == count) break;
      const Vector* entry = (const Vector*)(tables + (places >> 4 * table & 15 * TABLE_BYTES));
      __asm__("" : "+r"(entry));  // an address in one register makes the loads cheaper
      UNROLLED for (int v = 0; v < vectors; ++v) sums[v] += entry[16 * TABLE_VECTORS * table + v];
    }
    UNROLLED for (int v = 0; v < vectors; ++v) vectors_of(p.after, row)[v] = sums[v];
  }
}

// Does a pass a few rows at a time, and meanwhile fetches the next panel's part of `b`.
static __attribute__((noinline)) void run_pass(Pass p, int vectors, Lines next, Scratch* scratch) {
  const int rows = p.a->rows, step = p.a->method == DENSE ? TILE_ROWS : 16;
  const int share = divide_up(next.count, divide_up(rows, step));
  const int count = min(TABLES, divide_up(p.a->depth - p.k, 4));  // of tables, fewer at the end
  const char* tables = (char*)scratch->tables;
  if (p.a->method == TWO_VALUED) tabulate(vectors, count, p.a->low, p.panel, scratch);
  for (int row = 0; row < rows; row += step) {
    const int end = min(rows, row + step);
    prefetch(&next, share);
    if (p.a->method == DENSE) {
      WITH_CONSTANT(vectors, DENSE_VECTORS, dense, p, row, end);
    } else if (p.a->method == SPARSE) {
      WITH_CONSTANT(vectors, SPARSE_VECTORS, sparse, p, row, end);
    } else if (count == TABLES) {
      WITH_CONSTANT(vectors, TABLE_VECTORS, two_valued, TABLES, p, row, end, tables);
    } else {
      two_valued(TABLE_VECTORS, count, p, row, end, tables);
    }
  }
}

// Multiplies the block by `columns` columns of `b`, one panel of `b` at a time.
static void multiply_block(const Block* a, Matrix b, int64 columns, Matrix out, int adds,
                           const Thread* thread) {
  static Vector zeros[8];
  Scratch* scratch = thread->scratch;
  const int width = LANES * (int[]){DENSE_VECTORS, SPARSE_VECTORS, TABLE_VECTORS}[a->method];
  const int height = (int[]){a->depth, WORD, 4 * TABLES}[a->method];
  // Sums that are ragged or will be revisited are kept close together.
  const Matrix kept = row_major((real*)scratch->sums, width);
  for (int64 column = 0; column < columns && !*thread->stopped; column += width) {
    const int used = min(width, columns - column), is_ragged = used < width;
    Pass p = {a, .before = adds ? from(out, 0, column) : row_major((real*)zeros, 0)};
    if (adds && is_ragged) copy_block(from(out, 0, column), a->rows, used, p.before = kept);
    for (; p.k < a->depth; p.k += height, p.before = kept) {
      const int rows = min(height, a->depth - p.k), is_last = p.k + rows == a->depth;
      p.panel = from(b, p.k, column);
      p.after = is_last && !is_ragged ? from(out, 0, column) : kept;
      const int is_read_once = a->method == TWO_VALUED || (a->method == DENSE && a->rows <= 2);
      if (!is_read_once || b.across != 1 || is_ragged || rows < height) {
        p.panel = row_major((real*)scratch->panel, width);
        if (rows < height || (is_ragged && !p.k))
          __builtin_memset(p.panel.at, 0, height * width * sizeof(real));
        copy_block(from(b, p.k, column), rows, used, p.panel);
      }
      const int64 next_k = is_last ? 0 : p.k + height, next_column = column + is_last * width;
      const Lines next = lines_of(from(b, next_k, next_column), min(height, a->depth - next_k),
                                  min(width, columns - next_column));
      run_pass(p, divide_up(used, LANES), next, scratch);
    }
    if (is_ragged) copy_block(kept, a->rows, used, from(out, 0, column));
  }
}

// For a few rows, transposing `b` would take longer than the product, so it is read in place.
static void dot_products(Matrix a, Matrix b, Matrix out, int64 rows, int64 columns, int64 depth) {
  enum { TOGETHER = 4 };
  for (int64 column = 0; column < columns; column += TOGETHER)
    for (int64 row = 0; row < rows; ++row) {
      const real *x = from(a, row, 0).at, *y[TOGETHER];
      UNROLLED for (int n = 0; n < TOGETHER; ++n)
        y[n] = from(b, 0, min(column + n, columns - 1)).at;
      Vector sums[TOGETHER] = {0};
      for (int64 k = 0; k + LANES <= depth; k += LANES)
        UNROLLED for (int n = 0; n < TOGETHER; ++n)
          sums[n] += *(const Vector*)(x + k) * *(const Vector*)(y[n] + k);
      for (int n = 0; n < min(TOGETHER, columns - column); ++n) {
        real total = 0;
        for (int lane = 0; lane < LANES; ++lane) total += sums[n][lane];
        for (int64 k = depth / LANES * LANES; k < depth; ++k) total += x[k] * y[n][k];
        *from(out, row, column + n).at = total;
      }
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
        block->values = row_major(scratch->transposed, padded_stride(block->depth));
        copy_block(from(a, row, k), block->rows, block->depth, block->values);
      }
      if (columns < FEW_COLUMNS) block->method = DENSE;
      else examine(block, block->rows);
      multiply_block(block, from(b, k, 0), columns, from(out, row, 0), adds || k, thread);
    }
}

// Guesses, from a few rows, the time of a product whose left operand is the transpose of x.
static float time_with(Matrix x, int64 rows, int64 columns, Block* block) {
  block->rows = min(rows, 16), block->depth = min(columns, DEPTH);
  block->values = from(x, 0, (columns - block->depth) / 2);
  block->values.down *= rows / block->rows;
  return examine(block, block->depth);
}

// In a weight's gradient, `b` is the layer's input, which is often sparse or two-valued where `a`
// is not. If so, this makes the transpose of the result, b' a', and returns true.
static int multiplied_in_reverse(Matrix a, Matrix b, Matrix out, int64 rows, int64 columns,
                                 int64 depth, const Thread* thread) {
  Scratch* scratch = thread->scratch;
  if (a.down != 1 || b.across != 1 || min(rows, columns) < FEW_COLUMNS) return 0;
  const float transposing = 0.1f + 12.f / depth;
  if (time_with(b, depth, columns, &scratch->block) + transposing >=
      time_with(transposed(a), depth, rows, &scratch->block))
    return 0;
  const int64 height = divide_up(columns, divide_up(columns, HEIGHT));
  for (int64 column = 0; column < columns; column += height)
    for (int64 row = 0; row < rows; row += DEPTH) {
      const int64 down = min(height, columns - column), across = min(DEPTH, rows - row);
      const Matrix turned = row_major(scratch->spare, padded_stride(across));
      multiply(transposed(from(b, 0, column)), transposed(from(a, row, 0)), turned, down, across,
               depth, 0, thread);
      copy_block(transposed(turned), across, down, from(out, row, column));
    }
  return 1;
}

static void multiply_cell(Matrix a, Matrix b, Matrix out, int64 rows, int64 columns, int64 depth,
                          const Thread* thread) {
  if (rows <= FEW_ROWS && a.across == 1 && b.down == 1)
    dot_products(a, b, out, rows, columns, depth);
  else if (!multiplied_in_reverse(a, b, out, rows, columns, depth, thread))
    multiply(a, b, out, rows, columns, depth, 0, thread);
}

// Each matrix of the result is cut into a grid of cells, and each item is a cell.
static void multiply_cells(const void* arguments, int64 first, int64 last, const Thread* thread) {
  const struct {
    Matrix a, b;
    real* out;
    int64 rows, columns, depth, cell_rows, cell_columns;
  }* given = arguments;
  const int64 across = divide_up(given->columns, given->cell_columns);
  const int64 down = divide_up(given->rows, given->cell_rows);
  for (int64 cell = first; cell < last; ++cell) {
    const int64 pair = cell / across / down, row = cell / across % down * given->cell_rows;
    const int64 column = cell % across * given->cell_columns;
    const Matrix out =
        from(row_major(given->out, given->columns), pair * given->rows + row, column);
    Matrix a = from(given->a, row, 0), b = from(given->b, 0, column);
    a.at += pair * given->rows * given->depth, b.at += pair * given->depth * given->columns;
    const int64 rows = min(given->cell_rows, given->rows - row);
    const int64 columns = min(given->cell_columns, given->columns - column);
    multiply_cell(a, b, out, rows, columns, given->depth, thread);
  }
}

KERNEL(product) { multiply_cells(arguments, first, last, thread); }
