// Kernels that read a whole axis. Each adds in an order that only the shape decides.

enum { SUMS = 16, STRIP = 256, STRETCH = 64 };

// The array is [outer, length, inner].
typedef struct {
  const real* x;
  void* out;
  int64 length, inner, slices;
} Reduction;

INLINE real sum_of(const real* x, int64 length) {
  real total = 0;
  int64 done = 0;
  while (done + SUMS <= length) {  // in stretches, so that rounding errors do not pile up
    real sums[SUMS] = {0};
    for (int n = 0; n < STRETCH && done + SUMS <= length; ++n, done += SUMS)
      for (int lane = 0; lane < SUMS; ++lane) sums[lane] += x[done + lane];
    for (int lane = 0; lane < SUMS / 2; ++lane) total += sums[lane] + sums[lane + SUMS / 2];
  }
  for (; done < length; ++done) total += x[done];
  return total;
}

INLINE void sum_columns(const real* x, int64 length, int64 stride, int width, real* out) {
  for (int c = 0; c < width; ++c) out[c] = 0;
  for (int64 done = 0; done < length;) {
    real sums[STRIP];
    for (int c = 0; c < width; ++c) sums[c] = 0;
    for (int n = 0; n < STRETCH && done < length; ++n, ++done)
      for (int c = 0; c < width; ++c) sums[c] += x[done * stride + c];
    for (int c = 0; c < width; ++c) out[c] += sums[c];
  }
}

// The result is [outer, slices, inner], with the sum of each slice of the length. An item is a
// strip of one row of that.
KERNEL(sum) {
  const Reduction given = *(const Reduction*)arguments;
  real* out = given.out;
  if (given.inner == 1 && given.slices == 1) {
    for (int64 i = first; i < last; ++i) out[i] = sum_of(given.x + i * given.length, given.length);
    return;
  }
  const int64 strips = divide_up(given.inner, STRIP);
  for (int64 i = first; i < last; ++i) {
    const int64 row = i / strips, column = i % strips * STRIP;
    const int64 start = given.length * row / given.slices;
    const int64 length = given.length * (row + 1) / given.slices - start;
    const real* x = given.x + start * given.inner + column;
    const int width = min(STRIP, given.inner - column);
    if (given.inner == 1) out[row] = sum_of(x, length);
    else sum_columns(x, length, given.inner, width, out + row * given.inner + column);
  }
}

// The first NaN counts as the greatest, as in NumPy.
#define beats(value, most) (((value) > (most)) | (((value) != (value)) & ((most) == (most))))

INLINE void greatest_in_columns(Matrix x, int64 length, int width, int64* out) {
  real most[STRIP];
  Integer best[STRIP];
  for (int c = 0; c < width; ++c) most[c] = x.at[c], best[c] = 0;
  for (Integer n = 1; n < length; ++n)
    INDEPENDENT for (int c = 0; c < width; ++c) {
      const real value = x.at[n * x.down + c];
      const int wins = beats(value, most[c]);
      best[c] = wins ? n : best[c], most[c] = wins ? value : most[c];
    }
  for (int c = 0; c < width; ++c) out[c] = best[c];
}

// An item is one of the outer rows. Short rows are transposed, to compare many in each vector.
KERNEL(argmax) {
  enum { SHORT = 1024, TOGETHER = 64 };
  const Reduction given = *(const Reduction*)arguments;
  const int64 length = given.length, inner = given.inner;
  const int transposes = inner == 1 && length <= SHORT;
  int64* out = given.out;
  for (int64 i = first; i < last; i += transposes ? TOGETHER : 1) {
    const Matrix x = row_major((real*)given.x + i * length * inner, inner);
    if (transposes) {
      const Matrix turned = row_major(thread->scratch, TOGETHER);
      const int rows = min(TOGETHER, last - i);
      copy_block(transposed(row_major(x.at, length)), length, rows, turned);
      greatest_in_columns(turned, length, rows, out + i);
    } else if (inner == 1) {
      int64 best = 0;
      for (int64 n = 1; n < length; ++n) best = beats(x.at[n], x.at[best]) ? n : best;
      out[i] = best;
    } else {
      for (int64 c = 0; c < inner; c += STRIP)
        greatest_in_columns(from(x, 0, c), length, min(STRIP, inner - c), out + i * inner + c);
    }
  }
}

// Takes several short rows at a time, so that exp and log get whole vectors.
KERNEL(log_softmax) {
  const Reduction given = *(const Reduction*)arguments;
  const int64 length = given.length, together = max(1, min(STRIP, 4096 / length));
  for (int64 start = first; start < last; start += together) {
    const int64 rows = min(together, last - start);
    const real* x = given.x + start * length;
    real *out = (real*)given.out + start * length, most[STRIP], logs[STRIP];
    for (int64 row = 0; row < rows; ++row) {
      const real* own = x + row * length;
      most[row] = own[0];
      for (int64 c = 1; c < length; ++c) most[row] = own[c] > most[row] ? own[c] : most[row];
      INDEPENDENT for (int64 c = 0; c < length; ++c) out[row * length + c] = own[c] - most[row];
    }
    for (int64 i = 0; i < rows * length; ++i) out[i] = exp(out[i]);
    for (int64 row = 0; row < rows; ++row) logs[row] = sum_of(out + row * length, length);
    for (int64 row = 0; row < rows; ++row) logs[row] = log(logs[row]);
    for (int64 row = 0; row < rows; ++row)
      INDEPENDENT for (int64 i = row * length; i < (row + 1) * length; ++i)
        out[i] = x[i] - most[row] - logs[row];
  }
}

KERNEL(multinomial) {
  enum { MOST_DRAWS = 1 << 24 };
  const struct {
    const real *shares, *totals;
    const int64 *step, *first_row;
    real* counts;
    double* edges;
    int64 columns;
    uint64 key;
  }* given = arguments;
  const int64 columns = given->columns;
  for (int64 row = first; row < last && !*thread->stopped; ++row) {
    real* counts = given->counts + row * columns;
    double *edges = given->edges + row * columns, total = 0;
    for (int64 c = 0; c < columns; ++c) edges[c] = total += given->shares[row * columns + c];
    for (int64 c = 0; c < columns; ++c) counts[c] = 0;
    const uint64 stream = subkey(subkey(given->key, *given->step), *given->first_row + row);
    for (int64 n = 0; n + 0.5 <= given->totals[row] && n < MOST_DRAWS; ++n)
      counts[drawn_column(edges, columns, stream, n)] += 1;
  }
}
