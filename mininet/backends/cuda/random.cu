// Random draws and row order: the same functions as in compiler/random.py, bit for bit.

// Output `number` of the SplitMix64 stream `key`.
__device__ inline uint64 subkey(uint64 key, uint64 number) {
  uint64 bits = key + (number + 1) * 0x9E3779B97F4A7C15ull;
  bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9ull;
  bits = (bits ^ bits >> 27) * 0x94D049BB133111EBull;
  return bits ^ bits >> 31;
}

__device__ inline float uniform(uint64 key, int64 step, uint64 row, uint64 column, uint64 columns) {
  const uint64 pairs = (columns + 1) / 2;
  const uint64 bits = subkey(subkey(key, step), row * pairs + column / 2);
  const unsigned half = column % 2 ? bits >> 32 : bits;
  return (half >> 8 | 1) * 0x1p-24f;
}

__device__ inline uint64 shuffled(uint64 key, uint64 cell, uint64 rows, unsigned side) {
  constexpr int ROUNDS = 8;
  unsigned left = cell / side, right = cell % side;
  do {
    for (int round = 0; round < ROUNDS; ++round) {
      const uint64 noise = subkey(key, uint64(right) * ROUNDS + round);
      const unsigned sum = left + __umulhi(noise >> 32, side);
      left = right;
      right = sum < side ? sum : sum - side;
    }
    cell = uint64(left) * side + right;
  } while (cell >= rows);
  return cell;
}

// `side` is that of the Feistel grid, or 0 for no shuffling.
__device__ inline int64 row_at(uint64 position, uint64 ring, uint64 key, uint64 rows, unsigned side) {
  if (ring) return position % ring;
  if (!side) return position % rows;
  return shuffled(subkey(key, position / rows), position % rows, rows, side);
}
