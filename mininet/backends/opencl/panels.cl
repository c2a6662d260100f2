// What products need: moving panels of their operands to local memory, and finding the elements of
// the matrices that a convolution stands for. multiply.cl has the product itself.

#define VECTOR(type) VECTOR_OF_4(type)
#define VECTOR_OF_4(type) type##4
typedef VECTOR(REAL) real4;

// A panel is `step` places along the depth, for each of a tile's rows or columns: its lines.
typedef struct {
  uint lines, step;
  uint width;       // 1 or 4 elements are loaded at once
  int along_depth;  // whether neighbours in global memory are in one line
} Panel;

typedef struct {
  uint line, k;
} Place;

// Returns where this item's load n belongs. A load beyond the panel has k >= step.
INLINE Place place_in(Panel panel, uint n) {
  const uint load = n * ITEMS + item_number();
  if (!panel.along_depth)
    return (Place){load * panel.width % panel.lines, load * panel.width / panel.lines};
  // Runs of 16 fill a line of the cache. Longer ones would clash in the banks of local memory.
  const uint run = load * panel.width / 16;
  return (Place){run % panel.lines, run / panel.lines * 16 + load * panel.width % 16};
}

// An index of -1 stands for zeros.
INLINE real4 fetch(Panel panel, global const real* x, int index) {
  if (index < 0) return 0;
  return panel.width == 4 ? *(global const real4*)(x + index) : (real4)(x[index], 0, 0, 0);
}

// In local memory a panel is [step, lines + 4]. The padding spreads it over the banks.
INLINE void keep(Panel panel, uint n, real4 value, local real4* memory) {
  const Place at = place_in(panel, n);
  const uint stride = panel.lines + 4;
  local real* to = (local real*)memory + at.k * stride + at.line;
  if (at.k >= panel.step) return;
  if (panel.width == 1) *to = value.x;
  else if (!panel.along_depth) *(local real4*)to = value;
  else to[0] = value.x, to[stride] = value.y, to[2 * stride] = value.z, to[3 * stride] = value.w;
}

#include "../codegen/axes.c"

// The sizes are those of one group. Each function returns an index, or -1 for a zero.
typedef struct {
  Axis down, across;
  uint groups, channels, filters;
} Convolution;

// In the images: element k of the patch that the window covers at a place of the maps.
INLINE int in_patch(Convolution c, uint group, uint place, uint k) {
  const uint tap = k / c.channels, row = place / c.across.results / c.down.results;
  const int y = pixel_of(c.down, place / c.across.results % c.down.results, tap / c.across.taps);
  const int x = pixel_of(c.across, place % c.across.results, tap % c.across.taps);
  const uint pixel = (row * c.down.pixels + y) * c.across.pixels + x;
  return y < 0 || x < 0 ? -1 : (pixel * c.groups + group) * c.channels + k % c.channels;
}

// Returns the result that reads the pixel with this tap, or -1.
INLINE int reader_of(Axis axis, int pixel, int tap) {
  const int start = pixel + axis.pad - tap * axis.dilation;
  const uint result = (uint)start / axis.stride;
  return start < 0 || (uint)start % axis.stride || result >= axis.results ? -1 : result;
}

// In the maps: what read the pixel with the tap and filter that k numbers.
INLINE int in_readers(Convolution c, uint group, uint pixel, uint k) {
  const uint tap = k / c.filters, row = pixel / c.across.pixels / c.down.pixels;
  const int y = reader_of(c.down, pixel / c.across.pixels % c.down.pixels, tap / c.across.taps);
  const int x = reader_of(c.across, pixel % c.across.pixels, tap % c.across.taps);
  const uint place = (row * c.down.results + y) * c.across.results + x;
  return y < 0 || x < 0 ? -1 : (place * c.groups + group) * c.filters + k % c.filters;
}

// In the filters: a channel's weight at the tap and filter that k numbers.
INLINE int in_filters(Convolution c, uint group, uint channel, uint k) {
  const uint filter = group * c.filters + k % c.filters;
  return (filter * c.down.taps * c.across.taps + k / c.filters) * c.channels + channel;
}
