// Whole products on the matrix units, made of the cells of amx.c.

INLINE Floats* partial_sums_at(const Operands* given, Cell cell, int64 slice) {
  const int64 panel = slice * divide_up(given->columns, SQUARE) + cell.column / SQUARE;
  return given->partial_sums + panel * given->rows + cell.row;
}

static void add_slices(const Operands* given, Cell cell, Matrix out) {
  _Alignas(64) Floats total[CELL_ROWS] = {0};
  for (int64 slice = 0; slice < given->slices; ++slice)
    add_run((real*)partial_sums_at(given, cell, slice), cell.rows * SQUARE, (real*)total);
  copy_block(row_major((real*)total, SQUARE), cell.rows, cell.columns, out);
}

INLINE void make_cell(const Operands* given, Packed states, Cell cell, Matrix out, Chore chore) {
  if (given->slices) add_slices(given, cell, out);
  else sum_cell(given, states, cell, 0, 1, out, chore);
}

// The lines of a cell of the result, which other cores can give up while the sums are made. They
// are asked for `each` stretches after each step, since all at once would hold up the operands.
typedef struct {
  Lines left;
  int64 each;
} Fetching;

static inline void fetch_some(void* state) {
  Fetching* own = state;
  Lines* x = &own->left;
  for (int64 count = min(x->count, own->each); count--; --x->count, x->at += x->stride) {
    for (int64 n = 0; n < x->bytes; n += 64) __builtin_prefetch(x->at + n, 1);
    __builtin_prefetch(x->at + x->bytes - 1, 1);
  }
}

// Makes cells `first` to `last - 1` of the result.
static void multiply_packed(const Operands* given, Packed states, Matrix out, int64 first,
                            int64 last, int64 band, const Thread* thread) {
  start_amx(states.height);
  for (int64 number = first; number < last && !*thread->stopped; ++number) {
    const Cell cell = cell_at(number, states, given->columns, band);
    const Matrix own = from(out, cell.row, cell.column);
    const Lines lines = lines_of(own, cell.rows, cell.columns);
    Fetching fetching = {lines, divide_up(lines.count, divide_up(given->depth, STEP))};
    make_cell(given, states, cell, own, (Chore){fetch_some, &fetching});
  }
  amx_end();
}

typedef struct {
  Operands operands;
  Matrix out;  // transposed if the states are on the right
  Square* squares;  // where the threads pack the states together, if they do
  char* kinds;  // of each piece that is packed there
  int64 pieces, band, items, plain_items, plain[];
} Product;

// If the operands do not suit the matrix units, does the items' share of the plain product instead.
static int fell_back(const Product* all, Kind kind, int64 first, int64 last, const Thread* thread) {
  const int suits = kind != UNSUITABLE && has_usable_weights(&all->operands);
  if (!suits)
    multiply_cells(all->plain, all->plain_items * first / all->items,
                   all->plain_items * last / all->items, thread);
  return !suits;
}

// The items are equal shares of the rows. Each thread packs its own, and reads all the weights.
KERNEL(amx_product) {
  const Product* all = arguments;
  const Operands* given = &all->operands;
  if (fell_back(all, likely_kind(given, thread), first, last, thread)) return;
  const int64 end = given->rows * last / all->items, across = divide_up(given->columns, SQUARE);
  const int64 squares = divide_up(given->depth, STEP) * (given->takes_probabilities ? DIGITS : 1);
  const int64 together = min(MOST_STRIPS, SCRATCH_BYTES / sizeof(Square) / squares) * SQUARE;
  for (int64 row = given->rows * first / all->items; row < end; row += together) {
    const Matrix x = from(given->states, row, 0), out = from(all->out, row, 0);
    const Packed states = packed_alone(x, min(together, end - row), given->depth,
                                       given->takes_probabilities, thread);
    if (!states.kind)
      return multiply(x, given->weights, out, end - row, given->columns, given->depth, 0, thread);
    multiply_packed(given, states, out, 0, divide_up(states.rows, CELL_ROWS) * across, 1, thread);
  }
}

// Packs the states for amx_cells. An item is a row, or if they are column-major, a square. Either
// way the items follow the order in memory, so that a thread packs the states that it drew.
KERNEL(pack_together) {
  const Product* all = arguments;
  const Operands* given = &all->operands;
  const Packed out = packed_at(all->squares, given->rows, likely_kind(given, thread));
  const int64 depth = given->depth, strips = divide_up(out.rows, out.height);
  Kind kind = out.kind;
  if (given->states.across == 1) {
    if (kind) kind = pack(given->states, depth, first, last, 0, depth, out);
  } else {
    for (int64 square = first; square < last && kind; ++square) {
      const int64 row = square % strips * out.height, k = square / strips * STEP;
      const int64 end = min(row + out.height, out.rows);
      kind = min(kind, pack(given->states, depth, row, end, k, k + 1, out));
    }
  }
  for (int64 n = first; n < last; ++n) note(all->kinds + n, kind);
}

// A core's cache holds a slice of a deep product's operands, but not one cell's whole depth.
typedef struct {
  Operands operands;
  Square* squares;
  char* kinds;  // as in Product, unless there are no pieces, and the states are known to be bits
  int64 pieces, band, cells;
} Slicing;

// An item is a cell of a slice.
KERNEL(amx_slices) {
  const Slicing* all = arguments;
  const Operands* given = &all->operands;
  const Kind kind = all->pieces ? least(all->kinds, all->pieces) : BITS;
  if (!kind) return;
  const Packed states = packed_at(all->squares, given->rows, kind == BITS ? BITS : SPINS_OR_BITS);
  start_amx(states.height);
  for (int64 item = first; item < last && !*thread->stopped; ++item) {
    const int slice = item / all->cells;
    Cell cell = cell_at(item % all->cells, states, given->columns, all->band);
    cell.columns = SQUARE;  // the partial sums have room for a whole panel
    const Matrix out = row_major((real*)partial_sums_at(given, cell, slice), SQUARE);
    fetch_some(&(Fetching){lines_of(out, cell.rows, SQUARE), cell.rows});
    sum_cell(given, states, cell, slice, given->slices, out, (Chore){0});
  }
  amx_end();
}

// An item is a cell.
KERNEL(amx_cells) {
  const Product* all = arguments;
  const Operands* given = &all->operands;
  const Packed states = packed_at(all->squares, given->rows, least(all->kinds, all->pieces));
  if (fell_back(all, states.kind, first, last, thread)) return;
  multiply_packed(given, states, all->out, first, last, all->band, thread);
}
