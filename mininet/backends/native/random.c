// Random draws and row order: the same functions as in compiler/random.py, bit for bit.

#define GAMMA 0x9E3779B97F4A7C15ull

INLINE uint64 mix(uint64 bits) {
  bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9ull;
  bits = (bits ^ bits >> 27) * 0x94D049BB133111EBull;
  return bits ^ bits >> 31;
}

// Returns output `number` of the SplitMix64 stream `key`.
INLINE uint64 subkey(uint64 key, uint64 number) { return mix(key + (number + 1) * GAMMA); }

// Makes the bits for `count` columns of a row, in `buffer`. One output serves two columns.
static __attribute__((noinline, unused)) const unsigned* draw(
    uint64* buffer, uint64 stream, uint64 row, uint64 column, uint64 columns, int count) {
  uint64 counter = stream + (row * ((columns + 1) / 2) + column / 2) * GAMMA;
  for (int pair = 0; pair <= count / 2; ++pair) buffer[pair] = mix(counter += GAMMA);
  return (const unsigned*)buffer + column % 2;
}

INLINE float fraction(unsigned bits) { return (int)(bits >> 8 | 1) * 0x1p-24f; }

INLINE float uniform(uint64 key, int64 step, uint64 row, uint64 column, uint64 columns) {
  uint64 buffer;
  return fraction(*draw(&buffer, subkey(key, step), row, column, columns, 1));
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

// Returns the row read at `position`. `side` is the Feistel grid's side, or 0 for no shuffling.
INLINE int64 row_at(uint64 position, uint64 ring, uint64 key, uint64 rows, unsigned side) {
  enum { ROUNDS = 8 };
  if (ring) return position % ring;
  if (!side) return position % rows;
  uint64 stream = subkey(key, position / rows), cell = position % rows;
  uint64 left = cell / side, right = cell % side;
  do {
    for (int round = 0; round < ROUNDS; ++round) {
      const uint64 sum = left + ((subkey(stream, right * ROUNDS + round) >> 32) * side >> 32);
      left = right;
      right = sum < side ? sum : sum - side;
    }
    cell = left * side + right;
  } while (cell >= rows);
  return cell;
}
