// How generated kernels find their elements.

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

#include "../codegen/copies.c"
