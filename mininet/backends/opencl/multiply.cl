// One tile of one product. This is part of a kernel's body, and products.py fills it in.
//
// The group is SLICES slices of DOWN by ACROSS items. Each slice takes its share of every step
// along the depth, and each item sums BLOCKS_DOWN by BLOCKS_ACROSS blocks of 4 by 4 cells.
real $product[BLOCKS_DOWN * BLOCKS_ACROSS * CELLS];
{
  const Panel a = {TILE_ROWS, STEP, $a_layout}, b = {TILE_COLUMNS, STEP, $b_layout};
  local real4 *panel_a = memory, *panel_b = memory + STEP * (TILE_ROWS / 4 + 1);
  const uint across = item_number() % ACROSS, down = item_number() / ACROSS % DOWN;
  const uint slice = item_number() / ACROSS / DOWN, first = $first, end = $end;
  real4 sums[BLOCKS_DOWN * BLOCKS_ACROSS][4];
  UNROLLED for (int n = 0; n < BLOCKS_DOWN * BLOCKS_ACROSS * 4; ++n) sums[n / 4][n % 4] = 0;

  // Each turn starts to load a step, and meanwhile multiplies the one before.
  for (uint start = first; start < end + STEP; start += STEP) {
    real4 next_a[$a_loads], next_b[$b_loads];
    UNROLLED for (int n = 0; n < $a_loads; ++n) {
      const uint row = top + place_in(a, n).line, k = start + place_in(a, n).k;
      next_a[n] = fetch(a, $a, row < ROWS && k < min(end, start + STEP) ? $a_index : -1);
    }
    UNROLLED for (int n = 0; n < $b_loads; ++n) {
      const uint column = left + place_in(b, n).line, k = start + place_in(b, n).k;
      next_b[n] = fetch(b, $b, column < COLUMNS && k < min(end, start + STEP) ? $b_index : -1);
    }
    if (start > first) {
      UNROLLED for (int n = 0; n < STEP / SLICES; ++n) {
        const uint k = slice * (STEP / SLICES) + n;
        UNROLLED for (int block = 0; block < BLOCKS_DOWN * BLOCKS_ACROSS; ++block) {
          const real4 x = panel_a[k * (TILE_ROWS / 4 + 1) + block / BLOCKS_ACROSS * DOWN + down];
          const real4 y =
              panel_b[k * (TILE_COLUMNS / 4 + 1) + block % BLOCKS_ACROSS * ACROSS + across];
          sums[block][0] += x.x * y, sums[block][1] += x.y * y;
          sums[block][2] += x.z * y, sums[block][3] += x.w * y;
        }
      }
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    UNROLLED for (int n = 0; n < $a_loads; ++n) keep(a, n, next_a[n], panel_a);
    UNROLLED for (int n = 0; n < $b_loads; ++n) keep(b, n, next_b[n], panel_b);
    barrier(CLK_LOCAL_MEM_FENCE);
  }

  // Adds up the slices, and deals out each block's cells so that neighbours get neighbours.
  UNROLLED for (int block = 0; block < BLOCKS_DOWN * BLOCKS_ACROSS; ++block) {
    UNROLLED for (int row = 0; row < 4; ++row)
      memory[((slice * DOWN + down) * 4 + row) * ACROSS + across] = sums[block][row];
    barrier(CLK_LOCAL_MEM_FENCE);
    UNROLLED for (int cell = 0; cell < CELLS; ++cell) {
      real total = 0;
      UNROLLED for (int n = 0; n < SLICES; ++n)
        total += ((local real*)memory)[(n * CELLS + cell) * ITEMS + item_number()];
      $product[block * CELLS + cell] = total;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
  }
}
