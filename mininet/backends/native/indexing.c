// How generated kernels find their elements. Macros stand where a function would serve one type.

enum { BLOCK = 64, LONGEST_RUN = 1024, MOST_AXES = 64 };

// Neighbouring elements along the last axis. An expression's items are blocks of BLOCK elements.
typedef struct {
  int64 start, end;  // where the run starts, and where the last one will end
  int length;
} Run;

// `at` holds the coordinates of the run's first element.
INLINE Run first_run(int64* at, const int64* sizes, int axes, int64 first, int64 last) {
  int64 rest = first * BLOCK, size = 1;
  for (int axis = axes - 1; axis >= 0; --axis) {
    at[axis] = rest % sizes[axis];
    rest /= sizes[axis];
    size *= sizes[axis];
  }
  return (Run){first * BLOCK, min(last * BLOCK, size), 0};
}

INLINE int next_run(Run* run, int64* at, const int64* sizes, int axes) {
  run->start += run->length;
  at[axes - 1] += run->length;
  for (int axis = axes - 1; axis > 0 && at[axis] == sizes[axis]; --axis) {
    at[axis] = 0;
    ++at[axis - 1];
  }
  run->length = min(min(sizes[axes - 1] - at[axes - 1], run->end - run->start), LONGEST_RUN);
  return run->length;
}

// Views the array as vectors of `width` elements.
#define packs(array, width)                                     \
  ({                                                            \
    typedef VECTOR_OF(__typeof__(*array), width * sizeof *array) Pack; \
    (Pack*)array;                                               \
  })

// Transposes [outer, first, second] to [outer, second, first].
#define transpose(first, second, i, x, out) \
  out[i] = x[(i / ((int64)first * second) * first + i % first) * second + i / first % second]

// Copies `width` packs from each row of one matrix to the same row of another.
#define copy_columns(width, from_width, from_start, to_width, to_start, i, from, to) \
  to[i / width * to_width + to_start + i % width] =                                  \
      from[i / width * from_width + from_start + i % width]

// For element i of the windows cut from [rows, planes, height, width], returns its index in the
// images, or -1 if it lies outside them.
INLINE int64 uncropped(int planes, int height, int width, int cut_height, int cut_width, uint64 i,
                       const int64* top, const int64* left, const int64* mirror) {
  const int64 plane = i / cut_width / cut_height, row = plane / planes;
  const int down = i / cut_width % cut_height, across = i % cut_width;
  const int64 line = top[row] + down;
  const int64 column = left[row] + (mirror[row] ? cut_width - 1 - across : across);
  if (line < 0 || line >= height || column < 0 || column >= width) return -1;
  return (plane * height + line) * width + column;
}

#define cropped(planes, height, width, cut_height, cut_width, i, x, ...)                    \
  ({                                                                                        \
    const int64 at = uncropped(planes, height, width, cut_height, cut_width, i, __VA_ARGS__); \
    at < 0 ? 0 : x[at];                                                                     \
  })
