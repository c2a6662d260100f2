// Convolutions, as products with patches of the images. Only a block of patches exists at a time.
// A place is one position of the window in one image, and has a row of the patches and of the maps.

// The same as Axis in compiler/windows.py.
typedef struct {
  int64 pixels, results, taps, stride, pad, dilation;
} Axis;

typedef struct {
  real *images, *filters, *maps;
  Axis down, across;
  int64 rows, groups, channels, filter_count;  // the last two are those of one group
  int64 slices, strip;  // how `make_filters` cuts the places, and the most columns that it takes
} Convolution;

INLINE int64 patch_size(const Convolution* c) {
  return c->down.taps * c->across.taps * c->channels;
}
INLINE int64 places_in_image(const Convolution* c) { return c->down.results * c->across.results; }

INLINE Matrix maps_of(const Convolution* c, int64 group, int64 place) {
  return from(row_major(c->maps, c->groups * c->filter_count), place, group * c->filter_count);
}

INLINE Matrix filters_of(const Convolution* c, int64 group, int64 column) {
  return from(row_major(c->filters, patch_size(c)), group * c->filter_count, column);
}

// Some rows and columns of one group's patches, in the thread's scratch memory.
typedef struct {
  int64 group, place, places, column, columns;
  Matrix values;
} Patches;

INLINE Patches patches_of(int64 group, int64 place, int64 last_place, int64 column,
                          int64 last_column, const Thread* thread) {
  const int64 columns = min(DEPTH, last_column - column);
  const Matrix values = row_major(((Scratch*)thread->scratch)->spare, padded_stride(columns));
  return (Patches){group, place, min(HEIGHT, last_place - place), column, columns, values};
}

// Copies pixels into the patches, or if `folds`, adds the patches to the pixels.
INLINE void move_patches(const Convolution* given, Patches p, int folds) {
  const Convolution c = *given;
  const int64 pixel = c.groups * c.channels, line = c.across.pixels * pixel;
  // A run is the part of a patch that lies together in the image.
  const int64 run = c.channels * (c.groups == 1 && c.across.dilation == 1 ? c.across.taps : 1);
  for (int64 done = 0, length; done < p.columns; done += length) {
    const int64 column = p.column + done, tap = column / c.channels;
    const int64 top = tap / c.across.taps * c.down.dilation - c.down.pad;
    const int64 left = (tap % c.across.taps * c.across.dilation - c.across.pad) * pixel +
                       p.group * c.channels + column % c.channels;
    length = min(run - column % run, p.columns - done);
    int64 row = p.place / places_in_image(&c), y = p.place / c.across.results % c.down.results;
    int64 x = p.place % c.across.results;
    for (int64 n = 0; n < p.places; ++n) {
      const int64 down = top + y * c.down.stride, start = left + x * c.across.stride * pixel;
      const int64 skipped = max(0, -start);
      const int is_padding = down < 0 || down >= c.down.pixels;
      const int64 inside = is_padding ? 0 : min(length, line - start) - skipped;
      real* patch = from(p.values, n, done).at;
      if (!folds && inside < length) __builtin_memset(patch, 0, length * sizeof(real));
      if (inside > 0) {
        real* pixels = c.images + (row * c.down.pixels + down) * line + start + skipped;
        if (folds) add_run(patch + skipped, inside, pixels);
        else copy_run(pixels, inside, patch + skipped);
      }
      if (++x == c.across.results) x = 0, ++y;
      if (y == c.down.results) y = 0, ++row;
    }
  }
}

static void unfold(const Convolution* c, Patches p) { move_patches(c, p, 0); }

// An item is a place.
KERNEL(make_maps) {
  const Convolution* c = arguments;
  for (int64 place = first; place < last && !*thread->stopped; place += HEIGHT)
    for (int64 group = 0; group < c->groups; ++group)
      for (int64 column = 0; column < patch_size(c); column += DEPTH) {
        const Patches p = patches_of(group, place, last, column, patch_size(c), thread);
        unfold(c, p);
        multiply(p.values, transposed(filters_of(c, group, column)), maps_of(c, group, place),
                 p.places, c->filter_count, p.columns, column > 0, thread);
      }
}

// An item is an image, since its patches overlap.
KERNEL(make_images) {
  const Convolution* c = arguments;
  const int64 image = c->down.pixels * c->across.pixels * c->groups * c->channels;
  const int64 end = last * places_in_image(c);
  __builtin_memset(c->images + first * image, 0, (last - first) * image * sizeof(real));
  for (int64 place = first * places_in_image(c); place < end && !*thread->stopped; place += HEIGHT)
    for (int64 group = 0; group < c->groups; ++group)
      for (int64 column = 0; column < patch_size(c); column += DEPTH) {
        const Patches p = patches_of(group, place, end, column, patch_size(c), thread);
        multiply(maps_of(c, group, place), filters_of(c, group, column), p.values, p.places,
                 p.columns, c->filter_count, 0, thread);
        move_patches(c, p, 1);
      }
}

// An item is a strip of one group's filters, summed over one slice of the places. Each slice has
// its own copy of the filters.
KERNEL(make_filters) {
  const Convolution* c = arguments;
  const int64 places = c->rows * places_in_image(c), strips = divide_up(patch_size(c), c->strip);
  for (int64 item = first; item < last; ++item) {
    const int64 slice = item / strips / c->groups, group = item / strips % c->groups;
    const int64 start = places * slice / c->slices, end = places * (slice + 1) / c->slices;
    const int64 column = item % strips * c->strip;
    const int64 last_column = min(column + c->strip, patch_size(c));
    const Matrix out = filters_of(c, slice * c->groups + group, column);
    for (int64 place = start; place < end && !*thread->stopped; place += HEIGHT) {
      const Patches p = patches_of(group, place, end, column, last_column, thread);
      unfold(c, p);
      multiply(transposed(maps_of(c, group, place)), p.values, out, c->filter_count, p.columns,
               p.places, place > start, thread);
    }
  }
}
