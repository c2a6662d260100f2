// Pooling, on arrays of [rows, height, width, channels]. Item i is `width` neighbouring channels
// of one place of the result. The sizes are constants in the kernel that calls it.

#include "../codegen/axes.c"

INLINE int covered(Axis axis, int result) {
  return min(axis.taps, axis.pixels + 2 * axis.pad - result * axis.stride);
}

// The results from first_reader to last_reader are those whose windows span the pixel.
INLINE int first_reader(Axis axis, int pixel) {
  return max(0, divide_up(pixel + axis.pad - (axis.taps - 1) * axis.dilation, axis.stride));
}

INLINE int last_reader(Axis axis, int pixel) {
  return min((pixel + axis.pad) / axis.stride, axis.results - 1);
}

// Returns the tap with which the result reads a pixel that it spans, or -1 if it skips it.
INLINE int tap_of(Axis axis, int result, int pixel) {
  const int offset = pixel + axis.pad - result * axis.stride;
  return offset % axis.dilation ? -1 : offset / axis.dilation;
}

// A tap's number takes a byte, unless there are too many.
INLINE int is_large(Axis down, Axis across) { return down.taps * across.taps > 256; }

enum { MOST_CHANNELS = 256 };  // at a time

INLINE void pool(int is_max, Axis down, Axis across, int channels, int width, uint64 i,
                 GLOBAL const real* images, GLOBAL real* out, GLOBAL void* indices) {
  const uint64 place = i / (channels / width), row = place / across.results / down.results;
  const int y = place / across.results % down.results, x = place % across.results;
  images += i % (channels / width) * width;
  for (int start = 0; start < width; start += MOST_CHANNELS) {
    const int count = width < MOST_CHANNELS ? width : min(width - start, (int)MOST_CHANNELS);
    real made[MOST_CHANNELS];
    int chosen[MOST_CHANNELS];
    for (int c = 0; c < count; ++c) made[c] = is_max ? -INFINITY : 0, chosen[c] = 0;
    for (int tap = 0; tap < down.taps * across.taps; ++tap) {
      const int line = pixel_of(down, y, tap / across.taps);
      const int column = pixel_of(across, x, tap % across.taps);
      if (line < 0 || column < 0) continue;
      const int64 pixel = (row * down.pixels + line) * across.pixels + column;
      for (int c = 0; c < count; ++c) {
        const real value = images[pixel * channels + start + c];
        const int wins = (value > made[c]) | (value != value);
        chosen[c] = wins ? tap : chosen[c];
        made[c] = !is_max ? made[c] + value : wins ? value : made[c];
      }
    }
    const int64 at = i * width + start;
    const real area = is_max ? 1 : covered(down, y) * covered(across, x);
    for (int c = 0; c < count; ++c) out[at + c] = made[c] / area;
    for (int c = 0; indices && c < count; ++c)
      if (is_large(down, across)) ((GLOBAL int*)indices)[at + c] = chosen[c];
      else ((GLOBAL unsigned char*)indices)[at + c] = chosen[c];
  }
}

// Each pixel gathers its gradient from the results that read it, so no two threads write it.
INLINE void unpool(int is_max, Axis down, Axis across, int channels, int width, uint64 i,
                   GLOBAL const real* gradient, GLOBAL real* out, GLOBAL const void* indices) {
  const uint64 place = i / (channels / width), row = place / across.pixels / down.pixels;
  const int line = place / across.pixels % down.pixels, column = place % across.pixels;
  const int first = i % (channels / width) * width;
  GLOBAL real* sums = out + i * width;
  for (int c = 0; c < width; ++c) sums[c] = 0;
  for (int y = first_reader(down, line); y <= last_reader(down, line); ++y)
    for (int x = first_reader(across, column); x <= last_reader(across, column); ++x) {
      const int tap_down = tap_of(down, y, line), tap_across = tap_of(across, x, column);
      if (tap_down < 0 || tap_across < 0) continue;
      const int64 at = ((row * down.results + y) * across.results + x) * channels + first;
      const int tap = tap_down * across.taps + tap_across;
      const real area = covered(down, y) * covered(across, x);
      INDEPENDENT for (int c = 0; c < width; ++c) {
        const real share = gradient[at + c];
        if (!is_max) sums[c] += share / area;
        else if (is_large(down, across))
          sums[c] += ((GLOBAL int*)indices)[at + c] == tap ? share : 0;
        else sums[c] += ((GLOBAL unsigned char*)indices)[at + c] == tap ? share : 0;
      }
    }
}
