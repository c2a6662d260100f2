// Random draws and row order: the same functions as in compiler/random.py, bit for bit.

#define GAMMA 0x9E3779B97F4A7C15u

INLINE uint64 mixed(uint64 bits) {
  bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9u;
  bits = (bits ^ bits >> 27) * 0x94D049BB133111EBu;
  return bits ^ bits >> 31;
}

// Returns output `number` of the SplitMix64 stream `key`.
INLINE uint64 subkey(uint64 key, uint64 number) { return mixed(key + (number + 1) * GAMMA); }

INLINE float fraction(unsigned bits) { return (int)(bits >> 8 | 1) * 0x1p-24f; }

// One output serves two columns.
INLINE float uniform(uint64 key, int64 step, uint64 row, uint64 column, uint64 columns) {
  const uint64 bits = subkey(subkey(key, step), row * ((columns + 1) / 2) + column / 2);
  return fraction(column % 2 ? bits >> 32 : bits);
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
