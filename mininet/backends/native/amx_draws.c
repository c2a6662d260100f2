// A product of bits whose cells are drawn and packed for the next product where they are made.

enum { ROW = sizeof(Words) / sizeof(Bytes) };  // from one row of a square to the next

typedef VECTOR_OF(uint64, 64) Longs;
typedef VECTOR_OF(unsigned, 64) Unsigned;

// A unit is 1 if its uniform draw is less than sigmoid(bias + beta * factor * product).
typedef struct {
  Operands operands;
  Square *squares, *next_squares;  // the packed states that it reads, and those that it draws
  Matrix out;  // for the drawn states as numbers, if they are needed so
  int64 band;
  uint64 key;
  const int64 *step, *first_row;
  const float *biases, *beta;  // either may be left out
  float factor;
} Drawing;

// Returns the bytes of a strip's first row for the 16 inner values from `k` on.
INLINE Bytes* bytes_at(Square* squares, int64 depth, int64 strip, int64 k) {
  return (Bytes*)squares[strip * divide_up(depth, STEP) + k / STEP] + k % STEP / SQUARE;
}

// Makes a cell from weights that could not be split. The states may exist only as bytes.
static void multiply_unsplit(const Operands* given, Packed states, Cell cell, Floats* out,
                             Floats* weights) {
  __builtin_memset(out, 0, cell.rows * sizeof *out);
  for (int64 start = 0; start < given->depth; start += STAGED_ROWS) {
    const int64 count = stage_rows(given, start, cell.column, weights);
    for (int n = 0; n < cell.rows; ++n)
      for (int64 k = 0; k < count; k += SQUARE) {
        const int64 strip = cell.strip + n / states.height, row = n % states.height;
        const Bytes own = bytes_at(states.squares, given->depth, strip, start + k)[row * ROW];
        for (int lane = 0; lane < SQUARE; ++lane) out[n] -= (float)own[lane] * weights[k + lane];
      }
  }
}

#ifndef fractional_part  // the tests define these in plain C
#define fractional_part(x, out) __asm__("vreduceps $9, %1, %0" : "=v"(out) : "v"(x))
#define scale_by_whole_part(x, out) __asm__("vscalefps %1, %0, %0" : "+v"(out) : "v"(x))
#endif

// Returns 2^x to about 2e-7. These two instructions need no clamp, even for an infinite x.
INLINE Floats power_of_two(Floats x) {
  Floats r;
  fractional_part(x, r);
  const Floats tail = 0.0558263175f + r * (0.00898934063f + r * 0.00187757669f);
  Floats power = 0.99999994f + r * (0.693153083f + r * (0.240153611f + r * tail));
  scale_by_whole_part(x, power);
  return power;
}

// Returns -1 for each unit that is drawn as 1. The counters give the same draws as `uniform` does,
// here in units of 2^-24.
INLINE Words drawn(Floats fields, Longs counters) {
  INDEPENDENT for (int n = 0; n < SQUARE / 2; ++n) counters[n] = mixed(counters[n]);
  const Floats draws = floats((Words)((Unsigned)counters >> 8 | 1));
  return draws + draws * power_of_two(fields * -1.44269504f) < 0x1p24f;
}

// A cell that is drawn row by row. The pointers and counters are those of its next row.
typedef struct {
  Floats biases;
  Longs counters;
  Floats* products;
  Bytes* packed;
  Matrix numbers;
  int rows, rows_in_strip;  // that are left
} Waiting;

// One cell is drawn, a few rows after each step, while the matrix units sum the next.
typedef struct {
  Longs between_counters;
  Floats factor;
  int64 height, between_strips;
  Waiting cell;
  Fetching next;  // the next cell's numbers, of which as many rows are fetched as are drawn
} Pipeline;

INLINE void draw_rows(Pipeline* line, int count) {
  Waiting* cell = &line->cell;
  count = min(count, cell->rows), cell->rows -= count;
  while (count--) {
    const Words own = drawn(*cell->products++ * line->factor + cell->biases, cell->counters);
    *cell->packed = bytes(own), *(Words*)cell->numbers.at = own & bits_of(1);
    cell->packed += ROW, cell->numbers.at += cell->numbers.down;
    cell->counters += line->between_counters;
    if (!--cell->rows_in_strip)
      cell->rows_in_strip = line->height, cell->packed += line->between_strips;
  }
}

static inline void draw_some(void* state) {
  Pipeline* line = state;
  fetch_some(&line->next);
  draw_rows(line, line->next.each);
}

// Numbers that are not needed, or are narrower than a panel, overwrite their products.
INLINE Waiting waiting(const Drawing* all, Cell cell, int height, Floats* products) {
  const uint64 row = *all->first_row + cell.row, columns = all->operands.columns;
  const uint64 before = row * ((columns + 1) / 2) + cell.column / 2;
  Waiting own = {.products = products, .rows = cell.rows, .rows_in_strip = height};
  own.counters = subkey(all->key, *all->step) + (before + (Longs){1, 2, 3, 4, 5, 6, 7, 8}) * GAMMA;
  own.packed = bytes_at(all->next_squares, columns, cell.strip, cell.column);
  const int is_direct = all->out.at && cell.columns == SQUARE;
  own.numbers =
      is_direct ? from(all->out, cell.row, cell.column) : row_major((real*)products, SQUARE);
  Floats biases = {0};
  if (all->biases) copy_run(all->biases + cell.column, cell.columns, (real*)&biases);
  own.biases = biases;
  return own;
}

INLINE void finish_drawing(const Drawing* all, Pipeline* line, Cell cell) {
  draw_rows(line, CELL_ROWS);
  if (all->out.at && cell.columns < SQUARE)
    copy_block(from(line->cell.numbers, -cell.rows, 0), cell.rows, cell.columns,
               from(all->out, cell.row, cell.column));
}

// An item is a cell, as in amx_cells.
KERNEL(amx_draws) {
  const Drawing* all = arguments;
  const Operands* given = &all->operands;
  const Packed states = packed_at(all->squares, given->rows, BITS);
  const int64 strip_rows = divide_up(given->columns, STEP) * SQUARE;
  const float factor = all->factor * (all->beta ? *all->beta : 1);
  Pipeline line = {(Longs){0} + divide_up(given->columns, 2) * GAMMA, (Floats){0} + factor,
                   states.height, (strip_rows - states.height) * ROW};
  _Alignas(64) Floats products[2][CELL_ROWS];
  Cell before = {.columns = SQUARE};
  start_amx(states.height);
  for (int64 item = first; item < last && !*thread->stopped; ++item) {
    const Cell cell = cell_at(item, states, given->columns, all->band);
    Floats* own = products[item % 2];
    line.next.each = divide_up(cell.rows, divide_up(given->depth, STEP));
    if (all->out.at)
      line.next.left = lines_of(from(all->out, cell.row, cell.column), cell.rows, cell.columns);
    if (usable_panels(given)[cell.column / SQUARE]) {
      Cell padded = cell;
      padded.columns = SQUARE;  // the products have room for a whole panel
      make_cell(given, states, padded, row_major((real*)own, SQUARE), (Chore){draw_some, &line});
    } else {
      multiply_unsplit(given, states, cell, own, thread->scratch);
    }
    finish_drawing(all, &line, before);
    line.cell = waiting(all, cell, states.height, own), before = cell;
  }
  amx_end();
  finish_drawing(all, &line, before);
}
