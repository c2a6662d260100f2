// Multiplies a two-valued block by the method of the Four Russians: the 16 possible sums of each
// 4 rows of `b` are tabulated, and one lookup then replaces 4 multiplications.

enum {
  TABLES = WORD / 4,
  ENTRY_BITS = 7,  // an entry takes 128 bytes, so that the tables and the sums fit in the L1 cache
  ENTRY_VECTORS = (1 << ENTRY_BITS) / VECTOR_BYTES,
  ENTRY = ENTRY_VECTORS * LANES,  // columns
  LAST_WORDS = 3,  // during which the results are fetched
};

typedef Vector Entry[ENTRY_VECTORS];

typedef struct {
  Entry tables[TABLES][16], panel[WORD], sums[HEIGHT];
} Tables;

INLINE void tabulate(int count, real low, Matrix panel, Tables* own) {
  for (int table = 0; table < count; ++table)
    UNROLLED for (int v = 0; v < ENTRY_VECTORS; ++v) {
      Vector pairs[2][4];
      UNROLLED for (int half = 0; half < 2; ++half) {
        const Vector x = vectors_of(panel, 4 * table + 2 * half)[v];
        const Vector y = vectors_of(panel, 4 * table + 2 * half + 1)[v];
        pairs[half][0] = low * (x + y), pairs[half][1] = x + low * y;
        pairs[half][2] = low * x + y, pairs[half][3] = x + y;
      }
      UNROLLED for (int bits = 0; bits < 16; ++bits)
        own->tables[table][bits][v] = pairs[0][bits % 4] + pairs[1][bits / 4];
    }
}

// Adds to a row's sums the entries that its marks choose from the first `count` tables.
INLINE void look_up(int count, int vectors, unsigned marks, const Tables* own, Entry sums) {
  Entry totals;
  UNROLLED for (int v = 0; v < vectors; ++v) totals[v] = sums[v];
  UNROLLED for (int table = 0; table < TABLES; ++table) {
    if (table == count) break;
    // Rotating the table's 4 marks gives the place of their entry, in bytes.
    const int turn = (4 * table - ENTRY_BITS) & 31;
    const unsigned place = (marks >> turn | marks << (32 - turn)) & 15 << ENTRY_BITS;
    const Entry* entry = (const Entry*)((char*)own->tables + place);
#ifndef __SSE4A__  // except on AMD, an address in one register makes the loads cheaper
    __asm__("" : "+r"(entry));
#endif
    UNROLLED for (int v = 0; v < vectors; ++v) totals[v] += entry[16 * table][v];
  }
  UNROLLED for (int v = 0; v < vectors; ++v) sums[v] = totals[v];
}

// Does that for all rows. Meanwhile it fetches the next panel, and then some of the results.
INLINE void look_up_rows(int count, int vectors, const unsigned* marks, int64 rows, Lines next,
                         Lines results, Tables* own) {
  int64 row = 0;
  for (; row < min(rows, next.count); ++row, next.at += next.stride) {
    UNROLLED for (int n = 0; n <= sizeof(Entry); n += 64) __builtin_prefetch(next.at + n, 0, 2);
    look_up(count, vectors, marks[row], own, own->sums[row]);
  }
  for (; results.count > 0; --results.count, results.at += results.stride)
    for (int64 n = 0; n < results.bytes && row < rows; n += 64, ++row) {
      __builtin_prefetch(results.at + n, 1, 2);
      look_up(count, vectors, marks[row], own, own->sums[row]);
    }
  for (; row < rows; ++row) look_up(count, vectors, marks[row], own, own->sums[row]);
}

// Adds to the sums the product of one word's columns of `a` and a panel of `b`.
static __attribute__((noinline)) void add_word(const Block* a, int k, Matrix panel, int columns,
                                               Lines next, Lines results, Tables* own) {
  const int depth = min(WORD, a->depth - k), count = divide_up(depth, 4);
  const int is_ragged = columns < ENTRY || depth % 4;
  if (is_ragged) __builtin_memset(own->panel, 0, sizeof own->panel);
  if (is_ragged || panel.across != 1) {
    const Matrix copy = row_major((real*)own->panel, ENTRY);
    copy_block(panel, depth, columns, copy);
    panel = copy;
  }
  tabulate(count, a->low, panel, own);
  const unsigned* marks = a->marks[k / WORD];
  if (count < TABLES) look_up_rows(count, ENTRY_VECTORS, marks, a->rows, next, results, own);
  else if (2 * columns > ENTRY)
    look_up_rows(TABLES, ENTRY_VECTORS, marks, a->rows, next, results, own);
  else look_up_rows(TABLES, ENTRY_VECTORS / 2, marks, a->rows, next, results, own);
}

// Makes out = a b, or adds that to it. `out` may be column-major.
static void multiply_by_tables(const Block* a, Matrix b, int64 columns, Matrix out, int adds,
                               Tables* own, const Thread* thread) {
  const Matrix sums = row_major((real*)own->sums, ENTRY);
  for (int64 column = 0; column < columns && !*thread->stopped; column += ENTRY) {
    const int used = min(ENTRY, columns - column);
    const Matrix result = from(out, 0, column);
    Lines results = lines_of(result, a->rows, used);
    __builtin_memset(own->sums, 0, a->rows * sizeof(Entry));
    if (adds) copy_block(result, a->rows, used, sums);
    for (int k = 0; k < a->depth; k += WORD) {
      const int words_left = divide_up(a->depth - k, WORD);
      const Lines next = lines_after(b, a->depth, columns, k, column, WORD, ENTRY);
      Lines share = results;
      share.count = words_left <= LAST_WORDS ? divide_up(results.count, words_left) : 0;
      results.count -= share.count, results.at += share.count * results.stride;
      add_word(a, k, from(b, k, column), used, next, share, own);
    }
    copy_block(sums, a->rows, used, result);
  }
}
