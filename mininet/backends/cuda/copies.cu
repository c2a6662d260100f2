// Kernels that only move values. Each makes element or pack i of its result.

// Transposes [outer, FIRST, SECOND] to [outer, SECOND, FIRST].
template <int64 FIRST, int64 SECOND, typename Index, typename T, typename Result>
__device__ inline void transpose(Index i, const T* x, Result* out) {
  const Index first = i % Index(FIRST), second = i / Index(FIRST) % Index(SECOND);
  out[i] = x[(i / Index(FIRST * SECOND) * FIRST + first) * SECOND + second];
}

// Copies WIDTH packs from each row of one matrix to the same row of another.
template <int64 WIDTH, int64 FROM_WIDTH, int64 FROM_START, int64 TO_WIDTH, int64 TO_START,
          typename Index, typename From, typename To>
__device__ inline void copy_columns(Index i, const From* from, To* to) {
  const Index row = i / Index(WIDTH), column = i % Index(WIDTH);
  store(to, row * TO_WIDTH + TO_START + column, from[row * FROM_WIDTH + FROM_START + column]);
}

// Returns element i of the windows cut from [rows, PLANES, HEIGHT, WIDTH], one offset for each row.
template <int PLANES, int HEIGHT, int WIDTH, int CUT_HEIGHT, int CUT_WIDTH, typename Index,
          typename T>
__device__ inline Wide<T> cropped(Index i, const T* x, const int64* top, const int64* left,
                                  const int64* mirror) {
  const int64 plane = i / (CUT_HEIGHT * CUT_WIDTH), row = plane / PLANES;
  const int down = i / CUT_WIDTH % CUT_HEIGHT, across = i % CUT_WIDTH;
  const int line = top[row] + down;
  const int column = left[row] + (mirror[row] ? CUT_WIDTH - 1 - across : across);
  if (line < 0 || line >= HEIGHT || column < 0 || column >= WIDTH) return 0;
  return x[(plane * HEIGHT + line) * WIDTH + column];
}
