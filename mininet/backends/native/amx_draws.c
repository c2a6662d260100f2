// A product of bits whose cells are drawn and packed for the next product where they are made.

enum { MOST_DRAW_ARGUMENTS = 64 };  // as in amx_draws.py
enum { ROW = sizeof(Words) / sizeof(Bytes) };  // from one row of a square to the next

typedef struct {
  Operands operands;
  Square *squares, *next_squares;  // the packed states that it reads, and those that it draws
  Matrix out;  // for the drawn states as numbers, if they are needed so
  int64 band;
  Kernel* draw;  // works in place on rows of a cell, whose panel and address end its arguments
  int64 argument_count, draw_arguments[];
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

// One cell is drawn, strip by strip, while the matrix units make the sums of the next.
typedef struct {
  const Drawing* all;
  const Thread* thread;
  Cell cell;
  Floats* values;  // the cell's fields, and then its states
  int height, strips_done;
  int64 arguments[MOST_DRAW_ARGUMENTS];
} Pipeline;

static inline void draw_strip(void* state) {
  Pipeline* line = state;
  const Drawing* all = line->all;
  const Cell* cell = &line->cell;
  if (line->strips_done == cell->strips) return;
  const int first = line->strips_done * line->height;
  const int64 strip = cell->strip + line->strips_done++, row = cell->row + first;
  const int rows = min(line->height, cell->rows - first);
  Floats* values = line->values + first;
  line->arguments[all->argument_count - 2] = cell->column / SQUARE;
  line->arguments[all->argument_count - 1] = (int64)values;
  const Matrix numbers = from(all->out, row, cell->column);
  if (all->out.at) prefetch_to_write(lines_of(numbers, rows, cell->columns));
  all->draw(line->arguments, row, row + rows, line->thread);
  Bytes* out = bytes_at(all->next_squares, all->operands.columns, strip, cell->column);
  for (int n = 0; n < rows; ++n) out[n * ROW] = bytes(-whole(values[n]));
  if (all->out.at) copy_block(row_major((real*)values, SQUARE), rows, cell->columns, numbers);
}

static void finish_drawing(Pipeline* line) {
  while (line->strips_done < line->cell.strips) draw_strip(line);
}

// An item is a cell, as in amx_cells.
KERNEL(amx_draws) {
  const Drawing* all = arguments;
  const Operands* given = &all->operands;
  const Packed states = packed_at(all->squares, given->rows, BITS);
  _Alignas(64) Floats fields[2][CELL_ROWS];
  Pipeline line = {all, thread, .height = states.height};
  __builtin_memcpy(line.arguments, all->draw_arguments, all->argument_count * sizeof(int64));
  start_amx(states.height);
  for (int64 item = first; item < last && !*thread->stopped; ++item) {
    const Cell cell = cell_at(item, states, given->columns, all->band);
    Floats* own = fields[item % 2];
    if (usable_panels(given)[cell.column / SQUARE]) {
      Cell padded = cell;
      padded.columns = SQUARE;  // the fields have room for a whole panel
      make_cell(given, states, padded, row_major((real*)own, SQUARE), (Chore){draw_strip, &line});
    } else {
      multiply_unsplit(given, states, cell, own, thread->scratch);
    }
    finish_drawing(&line);
    line.cell = cell, line.values = own, line.strips_done = 0;
  }
  amx_end();
  finish_drawing(&line);
}
