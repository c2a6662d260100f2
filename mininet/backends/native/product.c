// Matrix products, out = a b, block by block of `a`. blocks.c chooses each block's method, and
// tables.c has the two-valued one.

enum {
  DEPTH = 256,  // the columns of a block that the dense and sparse methods take at a time
  TILE_ROWS = 6,
  FEW_ROWS = 4,
  FEW_COLUMNS = 32,  // with fewer, examining `a` takes longer than it could save
  // How many vectors of each row of `b` a method takes at a time, as registers and the L1 allow.
  DENSE_VECTORS = REGISTERS / 8,
  SPARSE_VECTORS = VECTOR_BYTES == 64 ? 4 : 8,
};

typedef struct {
  Tables tables;
  Vector panel[DEPTH * 4];
  Vector sums[HEIGHT * 8];
  real transposed[HEIGHT * (DEPTH + 16)];
  real spare[HEIGHT * (DEPTH + 16)];  // for a convolution's patches, or a piece of the result
  Block block;
} Scratch;
_Static_assert(sizeof(Scratch) <= SCRATCH_BYTES, "a thread's scratch memory is too small");

// Calls function(count, ...) with a constant count, so that its sums can live in registers.
#define WITH_CONSTANT(count, most, function, ...)                 \
  if (count > 3 * most / 4) function(most, __VA_ARGS__);          \
  else if (count > most / 2) function(3 * most / 4, __VA_ARGS__); \
  else if (count > most / 4) function(most / 2, __VA_ARGS__);     \
  else function((most + 3) / 4, __VA_ARGS__)

// Up to DEPTH columns of a block, row-major.
typedef struct {
  Matrix values;
  int rows, depth;
  Method method;
  const Marks* marks;
} Slice;

// One panel's share of a product: after = before + (the slice's columns from k on) * panel.
typedef struct {
  const Slice* a;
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
  static const Marks none;
  const unsigned* first = p.a->marks[p.k / WORD];
  const unsigned* second = p.k + WORD < p.a->depth ? p.a->marks[p.k / WORD + 1] : none;
  const Vector* panel = vectors_of(p.panel, 0);
  for (; row < end; ++row) {
    const real* values = from(p.a->values, row, p.k).at;
    Vector sums[SPARSE_VECTORS];
    UNROLLED for (int v = 0; v < vectors; ++v) sums[v] = vectors_of(p.before, row)[v];
    for (uint64 marks = first[row] | (uint64)second[row] << WORD; marks; marks &= marks - 1) {
      const uint64 n = __builtin_ctzll(marks);
      UNROLLED for (int v = 0; v < vectors; ++v)
        sums[v] += values[n] * panel[n * SPARSE_VECTORS + v];
    }
    UNROLLED for (int v = 0; v < vectors; ++v) vectors_of(p.after, row)[v] = sums[v];
  }
}

// Does a pass a few rows at a time, and meanwhile fetches the next panel's part of `b`.
static __attribute__((noinline)) void run_pass(Pass p, int vectors, Lines next) {
  const int rows = p.a->rows, step = p.a->method == DENSE ? TILE_ROWS : 16;
  const int share = divide_up(next.count, divide_up(rows, step));
  for (int row = 0; row < rows; row += step) {
    const int end = min(rows, row + step);
    prefetch(&next, share);
    if (p.a->method == DENSE) {
      WITH_CONSTANT(vectors, DENSE_VECTORS, dense, p, row, end);
    } else {
      WITH_CONSTANT(vectors, SPARSE_VECTORS, sparse, p, row, end);
    }
  }
}

// Multiplies the slice by `columns` columns of `b`, one panel of `b` at a time.
static void multiply_slice(const Slice* a, Matrix b, int64 columns, Matrix out, int adds,
                           const Thread* thread) {
  static Vector zeros[8];
  Scratch* scratch = thread->scratch;
  const int width = LANES * (a->method == DENSE ? DENSE_VECTORS : SPARSE_VECTORS);
  const int height = a->method == DENSE ? a->depth : 2 * WORD;
  const Matrix panel = row_major((real*)scratch->panel, width);
  // Sums that are ragged or will be revisited are kept close together.
  const Matrix kept = row_major((real*)scratch->sums, width);
  for (int64 column = 0; column < columns && !*thread->stopped; column += width) {
    const int used = min(width, columns - column), is_ragged = used < width;
    Pass p = {a, 0, panel, .before = adds ? from(out, 0, column) : row_major((real*)zeros, 0)};
    if (is_ragged) __builtin_memset(panel.at, 0, height * width * sizeof(real));
    if (adds && is_ragged) copy_block(from(out, 0, column), a->rows, used, p.before = kept);
    for (; p.k < a->depth; p.k += height, p.before = kept) {
      const int rows = min(height, a->depth - p.k), is_last = p.k + rows == a->depth;
      p.after = is_last && !is_ragged ? from(out, 0, column) : kept;
      copy_block(from(b, p.k, column), rows, used, panel);
      const Lines next = lines_after(b, a->depth, columns, p.k, column, height, width);
      run_pass(p, divide_up(used, LANES), next);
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

INLINE void add_rows(int depth, Matrix a, Matrix b, Matrix out, int64 rows, int64 columns) {
  for (int64 row = 0; row < rows; ++row)
    INDEPENDENT for (int64 column = 0; column < columns; ++column) {
      real sum = 0;
      UNROLLED for (int k = 0; k < depth; ++k)
        sum += a.at[row * a.down + k * a.across] * b.at[k * b.down + column];
      out.at[row * out.down + column] += sum;
    }
}

// A row-major `b` is read in place too, a few whole rows at a time.
static void sums_of_rows(Matrix a, Matrix b, Matrix out, int64 rows, int64 columns, int64 depth) {
  enum { TOGETHER = 8 };
  for (int64 row = 0; row < rows; ++row)
    __builtin_memset(from(out, row, 0).at, 0, columns * sizeof(real));
  int64 k = 0;
  for (; k + TOGETHER <= depth; k += TOGETHER)
    add_rows(TOGETHER, from(a, 0, k), from(b, k, 0), out, rows, columns);
  for (; k < depth; ++k) add_rows(1, from(a, 0, k), from(b, k, 0), out, rows, columns);
}

// Makes out = a b, or adds that to it, by the dense or the sparse method.
static void multiply_in_slices(const Block* a, Matrix b, int64 columns, Matrix out, int adds,
                               const Thread* thread) {
  static real ones[DEPTH] = {[0 ... DEPTH - 1] = 1};
  for (int k = 0; k < a->depth && !*thread->stopped; k += DEPTH) {
    Slice slice = {from(a->values, 0, k), a->rows, min(DEPTH, a->depth - k), a->method,
                   a->marks + k / WORD};
    if (a->method == SPARSE && !a->has_others) {
      slice.values = row_major(ones, 0);  // the marks say all, so the values are not read again
    } else if (a->values.across != 1) {
      slice.values = row_major(((Scratch*)thread->scratch)->transposed, padded_stride(slice.depth));
      copy_block(from(a->values, 0, k), slice.rows, slice.depth, slice.values);
    }
    multiply_slice(&slice, from(b, k, 0), columns, out, adds || k, thread);
  }
}

// The same for a column-major result, which is made in pieces and then transposed.
static void multiply_and_transpose(const Block* a, Matrix b, int64 columns, Matrix out, int adds,
                                   const Thread* thread) {
  for (int64 column = 0; column < columns; column += DEPTH) {
    const int width = min(DEPTH, columns - column);
    const Matrix piece = row_major(((Scratch*)thread->scratch)->spare, padded_stride(width));
    if (adds) copy_block(from(out, 0, column), a->rows, width, piece);
    multiply_in_slices(a, from(b, 0, column), width, piece, adds, thread);
    copy_block(piece, a->rows, width, from(out, 0, column));
  }
}

// Makes out[rows, columns] = a b, or adds that to it.
static void multiply(Matrix a, Matrix b, Matrix out, int64 rows, int64 columns, int64 depth,
                     int adds, const Thread* thread) {
  Scratch* scratch = thread->scratch;
  Block* block = &scratch->block;
  const int64 height = divide_up(rows, divide_up(rows, HEIGHT));
  for (int64 row = 0; row < rows; row += height)
    for (int64 k = 0; k < depth && !*thread->stopped; k += LENGTH) {
      block->values = from(a, row, k);
      block->rows = min(height, rows - row), block->depth = min(LENGTH, depth - k);
      if (columns < FEW_COLUMNS) block->method = DENSE;
      else examine(block, block->rows);
      const Matrix right = from(b, k, 0), result = from(out, row, 0);
      if (block->method == TWO_VALUED)
        multiply_by_tables(block, right, columns, result, adds || k, &scratch->tables, thread);
      else if (out.across == 1)
        multiply_in_slices(block, right, columns, result, adds || k, thread);
      else multiply_and_transpose(block, right, columns, result, adds || k, thread);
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
// is not. Then it is quicker to make the transpose of the result, b' a'.
static int is_quicker_in_reverse(Matrix a, Matrix b, int64 rows, int64 columns, int64 depth,
                                 Block* block) {
  if (a.down != 1 || b.across != 1 || min(rows, columns) < FEW_COLUMNS) return 0;
  const float transposing = 0.1f + 12.f / depth;
  return time_with(b, depth, columns, block) + transposing <
         time_with(transposed(a), depth, rows, block);
}

static void multiply_cell(Matrix a, Matrix b, Matrix out, int64 rows, int64 columns, int64 depth,
                          const Thread* thread) {
  if (rows <= FEW_ROWS && a.across == 1 && b.down == 1)
    dot_products(a, b, out, rows, columns, depth);
  else if (rows <= FEW_ROWS && b.across == 1 && columns >= FEW_COLUMNS)
    sums_of_rows(a, b, out, rows, columns, depth);
  else if (is_quicker_in_reverse(a, b, rows, columns, depth, &((Scratch*)thread->scratch)->block))
    multiply(transposed(b), transposed(a), transposed(out), columns, rows, depth, 0, thread);
  else multiply(a, b, out, rows, columns, depth, 0, thread);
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
