// Kernels that read a whole axis. Each adds in an order that only the shape decides.

enum { SUMS = 16, STRIP = 256, STRETCH = 64, TOGETHER = 64 };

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

// Short rows are transposed, to compare many in each vector.
static void find_greatest(Reduction given, int64 first, int64 last, const Thread* thread) {
  enum { SHORT = 1024 };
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

// An item is one of the outer rows.
KERNEL(argmax) { find_greatest(*(const Reduction*)arguments, first, last, thread); }

// An item is a site, whose greatest unit becomes 1 and the others 0.
KERNEL(one_hot_argmax) {
  const Reduction given = *(const Reduction*)arguments;
  for (int64 i = first; i < last; i += STRIP) {
    const int64 sites = min(STRIP, last - i);
    int64 chosen[STRIP];
    const Reduction strip = {given.x + i * given.length, chosen, given.length, 1};
    find_greatest(strip, 0, sites, thread);
    real* out = (real*)given.out + i * given.length;
    __builtin_memset(out, 0, sites * given.length * sizeof(real));
    for (int64 site = 0; site < sites; ++site) out[site * given.length + chosen[site]] = 1;
  }
}

// Works down the columns of x[length, TOGETHER], in place.
INLINE void log_softmax_in_columns(real* x, int64 length) {
  real most[TOGETHER], totals[TOGETHER] = {0};
  copy_run(x, TOGETHER, most);
  for (real* own = x; own < x + length * TOGETHER; own += TOGETHER)
    INDEPENDENT for (int c = 0; c < TOGETHER; ++c) most[c] = own[c] > most[c] ? own[c] : most[c];
  for (real* own = x; own < x + length * TOGETHER; own += TOGETHER)
    INDEPENDENT for (int c = 0; c < TOGETHER; ++c) totals[c] += exp(own[c] -= most[c]);
  INDEPENDENT for (int c = 0; c < TOGETHER; ++c) totals[c] = log(totals[c]);
  for (real* own = x; own < x + length * TOGETHER; own += TOGETHER)
    INDEPENDENT for (int c = 0; c < TOGETHER; ++c) own[c] -= totals[c];
}

INLINE void log_softmax_of(const real* x, int64 length, real* out) {
  real most = x[0];
  for (int64 c = 1; c < length; ++c) most = x[c] > most ? x[c] : most;
  INDEPENDENT for (int64 c = 0; c < length; ++c) out[c] = exp(x[c] - most);
  const real total = log(sum_of(out, length));
  INDEPENDENT for (int64 c = 0; c < length; ++c) out[c] = x[c] - most - total;
}

// An item is a row. Short rows are transposed, so that exp and log get whole vectors.
KERNEL(log_softmax) {
  const Reduction given = *(const Reduction*)arguments;
  const int64 length = given.length, transposes = length <= 128;
  const Matrix x = row_major((real*)given.x, length), out = row_major(given.out, length);
  const Matrix turned = row_major(thread->scratch, TOGETHER);
  for (int64 i = first; i < last; i += transposes ? TOGETHER : 1) {
    const int rows = min(TOGETHER, last - i);
    if (transposes) {
      if (rows < TOGETHER) __builtin_memset(turned.at, 0, length * TOGETHER * sizeof(real));
      copy_block(transposed(from(x, i, 0)), length, rows, turned);
      log_softmax_in_columns(turned.at, length);
      copy_block(transposed(turned), rows, length, from(out, i, 0));
    } else {
      log_softmax_of(from(x, i, 0).at, length, from(out, i, 0).at);
    }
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
