// A product of bits whose cells are drawn and packed for the next product where they are made.

enum { MOST_DRAW_ARGUMENTS = 64 };  // as in amx_draws.py

typedef struct {
  Operands operands;
  Square *squares, *next_squares;  // the packed states that it reads, and those that it draws
  Matrix out;  // for the drawn states as numbers, if they are needed so
  Kernel* draw;  // works in place on a cell, whose panel and address are its last two arguments
  const int64* draw_arguments;
  int64 argument_count, band;
} Drawing;

// Returns a row's bytes for the 16 inner values from `k` on.
INLINE Bytes* bytes_at(Packed states, int64 depth, int row, int64 k) {
  Square* strip = states.squares + row / states.height * divide_up(depth, STEP);
  return (Bytes*)(strip[k / STEP] + row % states.height) + k % STEP / SQUARE;
}

// Makes a cell from weights that could not be split. The states may exist only as bytes.
static void multiply_unsplit(const Operands* given, Packed states, int row, int rows, int64 column,
                             Floats* cell, Floats* weights) {
  __builtin_memset(cell, 0, rows * sizeof *cell);
  for (int64 start = 0; start < given->depth; start += STAGED_ROWS) {
    const int64 count = stage_rows(given, start, column, weights);
    for (int n = 0; n < rows; ++n)
      for (int64 k = 0; k < count; k += SQUARE) {
        const Bytes own = *bytes_at(states, given->depth, row + n, start + k);
        for (int lane = 0; lane < SQUARE; ++lane) cell[n] -= (float)own[lane] * weights[k + lane];
      }
  }
}

// An item is a cell, as in amx_cells.
KERNEL(amx_draws) {
  const Drawing* all = arguments;
  const Operands* given = &all->operands;
  const Packed states = packed_at(all->squares, given->rows, BITS);
  const Packed drawn = packed_at(all->next_squares, given->rows, BITS);
  const int height = states.height;
  _Alignas(64) Floats cell[CELL_ROWS];
  int64 own[MOST_DRAW_ARGUMENTS], count = all->argument_count;
  __builtin_memcpy(own, all->draw_arguments, count * sizeof *own);
  own[count - 1] = (int64)cell;
  start_amx(height);
  for (int64 item = first; item < last && !*thread->stopped; ++item) {
    const Cell at = cell_at(item, states, given->columns, all->band);
    const int64 row = at.row, column = at.column, panel = column / SQUARE;
    const int rows = min(STRIPS * height, states.rows - row);
    const int columns = min(SQUARE, given->columns - column);
    if (all->out.at) prefetch_to_write(lines_of(from(all->out, row, column), rows, columns));
    const Matrix fields = row_major((real*)cell, SQUARE);
    Bytes* places[CELL_ROWS];  // other cores give up these lines while the sums are made
    for (int n = 0; n < rows; n += height) {
      Bytes* strip = bytes_at(drawn, given->columns, row + n, column);
      for (int r = 0; r < height; ++r) __builtin_prefetch(places[n + r] = strip + 4 * r, 1);
    }
    if (usable_panels(given)[panel])
      multiply_cell_of_states(states, row, panel_at(given, column), divide_up(given->depth, STEP),
                              SQUARE, fields);
    else multiply_unsplit(given, states, row, rows, column, cell, thread->scratch);
    own[count - 2] = panel;
    all->draw(own, row, row + rows, thread);
    for (int n = 0; n < rows; ++n) *places[n] = bytes(-whole(cell[n]));
    if (all->out.at) copy_block(fields, rows, columns, from(all->out, row, column));
  }
  amx_end();
}
