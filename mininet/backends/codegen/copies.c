// Each call makes element or pack i of a copy. Macros stand where a function would serve one type.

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
                       GLOBAL const int64* top, GLOBAL const int64* left,
                       GLOBAL const int64* mirror) {
  const int64 plane = i / cut_width / cut_height, row = plane / planes;
  const int down = i / cut_width % cut_height, across = i % cut_width;
  const int64 line = top[row] + down;
  const int64 column = left[row] + (mirror[row] ? cut_width - 1 - across : across);
  if (line < 0 || line >= height || column < 0 || column >= width) return -1;
  return (plane * height + line) * width + column;
}

#define cropped(planes, height, width, cut_height, cut_width, i, x, top, left, mirror) \
  or_zero(x, uncropped(planes, height, width, cut_height, cut_width, i, top, left, mirror))
#define or_zero(x, at) (at < 0 ? 0 : x[at])
