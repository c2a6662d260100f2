// Views of matrices, and copying blocks of them.

typedef VECTOR_OF(real, VECTOR_BYTES) Vector;
typedef __typeof__(_Generic((real)0, float: 0, default: 0LL)) Integer;  // as wide as `real`
enum { LANES = VECTOR_BYTES / sizeof(real) };

// Element (r, c) lies at r * down + c * across, and one of those two strides is 1.
typedef struct {
  real* at;
  int64 down, across;
} Matrix;

INLINE Matrix row_major(real* at, int64 stride) { return (Matrix){at, stride, 1}; }
INLINE Matrix transposed(Matrix x) { return (Matrix){x.at, x.across, x.down}; }

INLINE Matrix from(Matrix x, int64 row, int64 column) {
  return (Matrix){x.at + row * x.down + column * x.across, x.down, x.across};
}

// An odd multiple of 16, so that neighbouring rows do not compete for the same lines of the cache.
INLINE int64 padded_stride(int64 columns) { return divide_up(columns, 16) * 16 | 16; }

INLINE Vector* vectors_of(Matrix x, int64 row) { return (Vector*)(x.at + row * x.down); }

// Squares are transposed in vectors of up to 8 lanes, by shuffles that keep to 16-byte halves
// where they can, since those are the cheapest.
#if VECTOR_BYTES > 16
enum { SIDE = 8 };
#define LOW 0, 8, 1, 9, 4, 12, 5, 13
#define HIGH 2, 10, 3, 11, 6, 14, 7, 15
#else
enum { SIDE = 4 };
#define LOW 0, 4, 1, 5
#define HIGH 2, 6, 3, 7
#endif
typedef VECTOR_OF(real, SIDE * sizeof(real)) Side;
typedef VECTOR_OF(Integer, sizeof(Side)) SideIndices;
#ifdef __clang__
#define shuffle __builtin_shufflevector
#else
#define shuffle(a, b, ...) __builtin_shuffle(a, b, (SideIndices){__VA_ARGS__})
#endif

INLINE void transpose_square(const real* x, int64 stride, real* out, int64 out_stride) {
  Side rows[SIDE], mixed[SIDE];
  UNROLLED for (int n = 0; n < SIDE; ++n) rows[n] = *(const Side*)(x + n * stride);
  // Interleaving rows that are two apart, twice, transposes each square of 4 by 4.
  UNROLLED for (int round = 0; round < 2; ++round) {
    UNROLLED for (int n = 0; n < SIDE; n += 2) {
      const int upper = n / 4 * 4 + n % 4 / 2;
      mixed[n] = shuffle(rows[upper], rows[upper + 2], LOW);
      mixed[n + 1] = shuffle(rows[upper], rows[upper + 2], HIGH);
    }
    UNROLLED for (int n = 0; n < SIDE; ++n) rows[n] = mixed[n];
  }
#if VECTOR_BYTES > 16
  UNROLLED for (int n = 0; n < 4; ++n) {
    rows[n] = shuffle(mixed[n], mixed[n + 4], 0, 1, 2, 3, 8, 9, 10, 11);
    rows[n + 4] = shuffle(mixed[n], mixed[n + 4], 4, 5, 6, 7, 12, 13, 14, 15);
  }
#endif
  UNROLLED for (int n = 0; n < SIDE; ++n) *(Side*)(out + n * out_stride) = rows[n];
}

// The last vector or square may overlap the one before, so that few elements move one by one.
INLINE int64 within(int64 start, int64 step, int64 length) { return min(start, length - step); }

INLINE void copy_run(const real* x, int64 count, real* out) {
  if (count < LANES) __builtin_memcpy(out, x, count * sizeof(real));
  else
    for (int64 n = 0; n < count; n += LANES)
      *(Vector*)(out + within(n, LANES, count)) = *(const Vector*)(x + within(n, LANES, count));
}

INLINE void add_run(const real* x, int64 count, real* out) {
  INDEPENDENT for (int64 n = 0; n < count; ++n) out[n] += x[n];
}

// Copies a block between matrices of any two layouts.
static __attribute__((noinline)) void copy_block(Matrix x, int64 rows, int64 columns, Matrix out) {
  if (out.across != 1) {
    copy_block(transposed(x), columns, rows, transposed(out));
  } else if (x.across == 1 && columns == LANES) {
    for (int64 r = 0; r < rows; ++r) *vectors_of(out, r) = *vectors_of(x, r);
  } else if (x.across == 1) {
    for (int64 r = 0; r < rows; ++r) copy_run(from(x, r, 0).at, columns, from(out, r, 0).at);
  } else if (rows < SIDE || columns < SIDE) {
    for (int64 r = 0; r < rows; ++r)
      for (int64 c = 0; c < columns; ++c) out.at[r * out.down + c] = x.at[r + c * x.across];
  } else {
    for (int64 column = 0; column < columns; column += SIDE)
      for (int64 row = 0; row < rows; row += SIDE) {
        const int64 r = within(row, SIDE, rows), c = within(column, SIDE, columns);
        transpose_square(x.at + r + c * x.across, x.across, out.at + r * out.down + c, out.down);
      }
  }
}

// The memory of a block: `count` stretches of `bytes`, each `stride` after the one before.
typedef struct {
  const char* at;
  int64 count, bytes, stride;
} Lines;

INLINE Lines lines_of(Matrix x, int64 rows, int64 columns) {
  const int64 size = sizeof(real);
  if (x.across != 1) return (Lines){(char*)x.at, columns, rows * size, x.across * size};
  return (Lines){(char*)x.at, columns > 0 ? rows : 0, columns * size, x.down * size};
}

// The memory of the panel that follows the one at (row, column), going down and then across x.
INLINE Lines lines_after(Matrix x, int64 rows, int64 columns, int64 row, int64 column, int height,
                         int width) {
  if ((row += height) >= rows) row = 0, column += width;
  return lines_of(from(x, row, column), min(height, rows - row), min(width, columns - column));
}

// Starts to bring the first `count` stretches into the L2 cache, and drops them from `lines`.
INLINE void prefetch(Lines* lines, int count) {
  for (; count > 0 && lines->count > 0; --count, --lines->count, lines->at += lines->stride)
    for (int64 n = lines->bytes - 1; n >= 0; n -= 64) __builtin_prefetch(lines->at + n, 0, 2);
}
