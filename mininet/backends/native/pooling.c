// Pooling, on arrays of [rows, height, width, channels]. Each call makes all channels of place i of
// its result. The sizes are constants in the kernel that calls it.

// The same as Axis in compiler/windows.py.
typedef struct {
  int pixels, results, taps, stride, pad, dilation;
} Axis;

// Returns the pixel that a result's tap reads, or -1 in the padding.
INLINE int pixel_of(Axis axis, int result, int tap) {
  const int at = result * axis.stride + tap * axis.dilation - axis.pad;
  return at >= 0 && at < axis.pixels ? at : -1;
}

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

INLINE void pool(int is_max, Axis down, Axis across, int channels, uint64 i, const real* images,
                 real* out, void* indices) {
  const int64 row = i / across.results / down.results;
  const int y = i / across.results % down.results, x = i % across.results;
  for (int start = 0; start < channels; start += MOST_CHANNELS) {
    const int count = channels < MOST_CHANNELS ? channels : min(channels - start, MOST_CHANNELS);
    real made[MOST_CHANNELS];
    int chosen[MOST_CHANNELS];
    for (int c = 0; c < count; ++c) made[c] = is_max ? -__builtin_inff() : 0, chosen[c] = 0;
    for (int tap = 0; tap < down.taps * across.taps; ++tap) {
      const int line = pixel_of(down, y, tap / across.taps);
      const int column = pixel_of(across, x, tap % across.taps);
      if (line < 0 || column < 0) continue;
      const real* seen = images + ((row * down.pixels + line) * across.pixels + column) * channels;
      for (int c = 0; c < count; ++c) {
        const real value = seen[start + c];
        const int wins = (value > made[c]) | (value != value);
        chosen[c] = wins ? tap : chosen[c];
        made[c] = !is_max ? made[c] + value : wins ? value : made[c];
      }
    }
    const int64 at = i * channels + start;
    const real area = is_max ? 1 : covered(down, y) * covered(across, x);
    for (int c = 0; c < count; ++c) out[at + c] = made[c] / area;
    for (int c = 0; indices && c < count; ++c)
      if (is_large(down, across)) ((int*)indices)[at + c] = chosen[c];
      else ((unsigned char*)indices)[at + c] = chosen[c];
  }
}

// Each pixel gathers its gradient from the results that read it, so no two threads write it.
INLINE void unpool(int is_max, Axis down, Axis across, int channels, uint64 i,
                   const real* gradient, real* out, const void* indices) {
  const int64 row = i / across.pixels / down.pixels;
  const int line = i / across.pixels % down.pixels, column = i % across.pixels;
  real* sums = out + i * channels;
  for (int c = 0; c < channels; ++c) sums[c] = 0;
  for (int y = first_reader(down, line); y <= last_reader(down, line); ++y)
    for (int x = first_reader(across, column); x <= last_reader(across, column); ++x) {
      const int tap_down = tap_of(down, y, line), tap_across = tap_of(across, x, column);
      if (tap_down < 0 || tap_across < 0) continue;
      const int64 at = ((row * down.results + y) * across.results + x) * channels;
      const int tap = tap_down * across.taps + tap_across;
      const real area = covered(down, y) * covered(across, x);
      INDEPENDENT for (int c = 0; c < channels; ++c) {
        const real share = gradient[at + c];
        if (!is_max) sums[c] += share / area;
        else if (is_large(down, across)) sums[c] += ((int*)indices)[at + c] == tap ? share : 0;
        else sums[c] += ((unsigned char*)indices)[at + c] == tap ? share : 0;
      }
    }
}
