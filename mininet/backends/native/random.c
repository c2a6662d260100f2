// Random draws in runs, and multinomials.

#include "../codegen/random.c"

enum { OUTPUTS = 8 };  // are made at a time, so a buffer's length is rounded up to a multiple

// Makes the bits for `count` columns of a row, in `buffer`. One output serves two columns.
// Inlining it would only slow the compiler.
static __attribute__((noinline, unused)) const unsigned* draw(
    uint64* buffer, uint64 stream, uint64 row, uint64 column, uint64 columns, int count) {
  static const uint64 steps[OUTPUTS] = {GAMMA,     2 * GAMMA, 3 * GAMMA, 4 * GAMMA,
                                        5 * GAMMA, 6 * GAMMA, 7 * GAMMA, 8 * GAMMA};
  uint64 before = stream + (row * ((columns + 1) / 2) + column / 2) * GAMMA;
  const int64 pairs = (column % 2 + count + 1) / 2;
  // In whole blocks, so that GCC needs no multiplication for the counters and stores whole vectors.
  for (uint64* block = buffer; block < buffer + pairs; block += OUTPUTS, before += OUTPUTS * GAMMA)
    INDEPENDENT for (uint64 n = 0; n < OUTPUTS; ++n) block[n] = mixed(before + steps[n]);
  return (const unsigned*)buffer + column % 2;
}

// Returns the column that draw `number` of a multinomial falls in, given the cumulative shares.
INLINE int64 drawn_column(const double* edges, int64 columns, uint64 stream, int64 number) {
  const double place = (subkey(stream, number) >> 11) * 0x1p-53 * edges[columns - 1];
  int64 low = 0, high = columns - 1;
  while (low < high) {
    const int64 middle = (low + high) / 2;
    if (edges[middle] > place) high = middle;
    else low = middle + 1;
  }
  return low;
}
