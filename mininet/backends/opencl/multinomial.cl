// Multinomial draws, one group for each row. They fall where the other back ends' do, since the
// cumulative shares are in float64, whether or not the device has it.

INLINE Soft widened(real x) {
  return sizeof(real) == 4 ? soft_from_float(x) : (union { real x; Soft bits; }){x}.bits;
}

// The counts are whole numbers, so any order of additions is exact.
INLINE void multinomial(uint columns, global const real* shares, global const real* totals,
                        ulong key, long first_row, global real* out, global Soft* edges,
                        global int* counts, local Soft* stretches) {
  enum { MOST_DRAWS = 1 << 24 };
  const uint row = group_number(), item = item_number(), each = divide_up(columns, ITEMS);
  shares += row * columns, out += row * columns, edges += row * columns, counts += row * columns;

  // Each item adds up one stretch of the columns.
  const uint start = item * each, end = min(start + each, columns);
  Soft sum = 0;
  for (uint c = start; c < end; ++c) sum = soft_add(sum, widened(shares[c]));
  stretches[item] = sum;
  barrier(CLK_LOCAL_MEM_FENCE);
  sum = 0;
  for (uint n = 0; n < item && start < end; ++n) sum = soft_add(sum, stretches[n]);
  for (uint c = start; c < end; ++c) {
    edges[c] = sum = soft_add(sum, widened(shares[c]));
    counts[c] = 0;
  }
  barrier(CLK_GLOBAL_MEM_FENCE);

  const ulong stream = subkey(key, first_row + row);
  for (int n = item; totals[row] - n >= 0.5f && n < MOST_DRAWS; n += ITEMS) {
    const Soft place = soft_multiply(rounded(0, subkey(stream, n) >> 11, -53), edges[columns - 1]);
    uint low = 0;
    for (uint high = columns - 1; low < high;) {
      if (soft_less(place, edges[(low + high) / 2])) high = (low + high) / 2;
      else low = (low + high) / 2 + 1;
    }
    atomic_inc(counts + low);
  }
  barrier(CLK_GLOBAL_MEM_FENCE);
  for (uint c = item; c < columns; c += ITEMS) out[c] = atomic_add(counts + c, 0);
}
