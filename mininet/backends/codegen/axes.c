// A window sliding on one axis.

#ifndef AXES
#define AXES

// The same as Axis in compiler/windows.py.
typedef struct {
  int pixels, results, taps, stride, pad, dilation;
} Axis;

// Returns the pixel that a result's tap reads, or -1 in the padding.
INLINE int pixel_of(Axis axis, int result, int tap) {
  const int at = result * axis.stride + tap * axis.dilation - axis.pad;
  return at >= 0 && at < axis.pixels ? at : -1;
}

#endif
