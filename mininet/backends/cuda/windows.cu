// Pooling, and the patches that make a convolution a product. Arrays are [rows, height, width,
// PACKS], with the channels in packs. Each thread gathers what one pack of its result needs, so
// there are no atomics and reruns give equal bits.

// The same as Axis in compiler/windows.py.
template <int PIXELS, int RESULTS, int TAPS, int STRIDE, int PAD, int DILATION>
struct Axis {
  static constexpr int pixels = PIXELS, results = RESULTS, taps = TAPS;
  static constexpr int span = (TAPS - 1) * DILATION + 1;
  static constexpr int most_readers =
      span / STRIDE < RESULTS ? (span + STRIDE - 1) / STRIDE : RESULTS;

  // Returns the pixel that a result's tap reads, or -1 in the padding.
  __device__ static int pixel(int result, int tap) {
    const int at = result * STRIDE + tap * DILATION - PAD;
    return at >= 0 && at < PIXELS ? at : -1;
  }

  __device__ static int last_reader(int pixel) { return min((pixel + PAD) / STRIDE, RESULTS - 1); }

  // Returns the tap with which the result reads the pixel, or -1 if it does not.
  __device__ static int tap(int result, int pixel) {
    const int offset = pixel + PAD - result * STRIDE;
    return result >= 0 && offset < span && offset % DILATION == 0 ? offset / DILATION : -1;
  }

  __device__ static int covered(int result) {
    return min(TAPS, PIXELS + 2 * PAD - result * STRIDE);
  }
};

// The coordinates of a pixel or a result, converted to and from its index over all rows.
template <int HEIGHT, int WIDTH, typename Index>
struct Place {
  Index row;
  int y, x;

  __device__ static Place number(Index n) {
    return {n / (HEIGHT * WIDTH), int(n / WIDTH % HEIGHT), int(n % WIDTH)};
  }
  __device__ Index number() const { return (row * HEIGHT + y) * WIDTH + x; }
};

template <typename Down, typename Across, typename Index>
struct Window {
  typedef Place<Down::pixels, Across::pixels, Index> Pixel;
  typedef Place<Down::results, Across::results, Index> Result;
  static constexpr int taps = Down::taps * Across::taps;
  static constexpr Index pixels = Index(Down::pixels) * Across::pixels;

  // Calls body(the pixel's number) unless the tap falls in the padding.
  template <typename Body>
  __device__ static void read(Result result, int tap, Body body) {
    const int y = Down::pixel(result.y, tap / Across::taps);
    const int x = Across::pixel(result.x, tap % Across::taps);
    if (y >= 0 && x >= 0) body(Pixel{result.row, y, x}.number());
  }

  // Calls body(result, tap) for each time that the pixel is read.
  template <typename Body>
  __device__ static void for_each_reader(Pixel pixel, Body body) {
    for (int up = 0; up < Down::most_readers; ++up)
      for (int back = 0; back < Across::most_readers; ++back) {
        const int y = Down::last_reader(pixel.y) - up, x = Across::last_reader(pixel.x) - back;
        const int line = Down::tap(y, pixel.y), column = Across::tap(x, pixel.x);
        if (line >= 0 && column >= 0) body(Result{pixel.row, y, x}, line * Across::taps + column);
      }
  }

  __device__ static int area(Result result) {
    return Down::covered(result.y) * Across::covered(result.x);
  }
};

template <typename Window, int PACKS, typename Index, typename T, int N, typename Tap = int>
__device__ inline void max_pool(Index i, const Pack<T, N>* x, Pack<T, N>* out,
                                Pack<Tap, N>* indices = nullptr) {
  Pack<Wide<T>, N> best = {};
  Pack<int, N> best_tap = {};
  bool first = true;
  for (int tap = 0; tap < Window::taps; ++tap)
    Window::read(Window::Result::number(i / PACKS), tap, [&](Index pixel) {
      const auto seen = load(x, pixel * PACKS + i % PACKS);
      for (int lane = 0; lane < N; ++lane)
        if (first || seen.at[lane] > best.at[lane] || seen.at[lane] != seen.at[lane]) {
          best.at[lane] = seen.at[lane];
          best_tap.at[lane] = tap;
        }
      first = false;
    });
  store(out, i, best);
  if (indices) store(indices, i, best_tap);
}

template <typename Window, int PACKS, typename Index, typename T, int N>
__device__ inline void average_pool(Index i, const Pack<T, N>* x, Pack<T, N>* out) {
  const auto result = Window::Result::number(i / PACKS);
  Pack<Wide<T>, N> sum = {};
  for (int tap = 0; tap < Window::taps; ++tap)
    Window::read(result, tap, [&](Index pixel) { sum = sum + load(x, pixel * PACKS + i % PACKS); });
  for (int lane = 0; lane < N; ++lane) sum.at[lane] /= Window::area(result);
  store(out, i, sum);
}

template <typename Window, int PACKS, typename Index, typename T, int N, typename Tap>
__device__ inline void max_unpool(Index i, const Pack<T, N>* gradient, const Pack<Tap, N>* indices,
                                  Pack<T, N>* out) {
  Pack<Wide<T>, N> sum = {};
  Window::for_each_reader(Window::Pixel::number(i / PACKS), [&](auto result, int tap) {
    const Index at = result.number() * PACKS + i % PACKS;
    const auto best_tap = load(indices, at);
    const auto share = load(gradient, at);
    for (int lane = 0; lane < N; ++lane)
      sum.at[lane] += best_tap.at[lane] == tap ? share.at[lane] : 0;
  });
  store(out, i, sum);
}

template <typename Window, int PACKS, typename Index, typename T, int N>
__device__ inline void average_unpool(Index i, const Pack<T, N>* gradient, Pack<T, N>* out) {
  Pack<Wide<T>, N> sum = {};
  Window::for_each_reader(Window::Pixel::number(i / PACKS), [&](auto result, int) {
    const auto share = load(gradient, result.number() * PACKS + i % PACKS);
    for (int lane = 0; lane < N; ++lane) sum.at[lane] += share.at[lane] / Window::area(result);
  });
  store(out, i, sum);
}

// Patches are [results, GROUPS, taps, PACKS], and here PACKS are those of one group.
template <typename Window, int GROUPS, int PACKS, typename Index, typename T, int N>
__device__ inline void unfold(Index i, const Pack<T, N>* images, Pack<T, N>* patches) {
  const Index patch = i / PACKS / Window::taps;
  Pack<T, N> seen = {};
  Window::read(Window::Result::number(patch / GROUPS), i / PACKS % Window::taps, [&](Index pixel) {
    seen = images[(pixel * GROUPS + patch % GROUPS) * PACKS + i % PACKS];
  });
  patches[i] = seen;
}

template <typename Window, int GROUPS, int PACKS, typename Index, typename T, int N>
__device__ inline void fold(Index i, const Pack<T, N>* patches, Pack<T, N>* images) {
  Pack<Wide<T>, N> sum = {};
  Window::for_each_reader(Window::Pixel::number(i / PACKS / GROUPS), [&](auto result, int tap) {
    const Index patch = result.number() * GROUPS + i / PACKS % GROUPS;
    sum = sum + load(patches, (patch * Window::taps + tap) * PACKS + i % PACKS);
  });
  store(images, i, sum);
}

// Writes each window position as a pixel of DEPTH channels: its taps' CHANNELS, then zeros. With
// PLANAR, the shallow array is [rows, CHANNELS, height, width].
template <typename Window, int CHANNELS, int DEPTH, bool PLANAR, typename Index, typename Stored,
          typename T, int N>
__device__ inline void space_to_depth(Index i, const Stored* shallow, Pack<T, N>* deep) {
  const auto result = Window::Result::number(i / (DEPTH / N));
  Pack<Wide<T>, N> seen = {};
#pragma unroll
  for (int lane = 0; lane < N; ++lane) {
    const unsigned place = i % (DEPTH / N) * N + lane, channel = place % CHANNELS;
    if (place < Window::taps * CHANNELS)
      Window::read(result, place / CHANNELS, [&](Index pixel) {
        const Index planes_before = result.row * (CHANNELS - 1) + channel;
        const Index at =
            PLANAR ? planes_before * Window::pixels + pixel : pixel * CHANNELS + channel;
        seen.at[lane] = shallow[at];
      });
  }
  store(deep, i, seen);
}

template <typename Window, int CHANNELS, int DEPTH, typename Index, typename T>
__device__ inline void depth_to_space(Index i, const T* deep, T* shallow) {
  Wide<T> sum = 0;
  Window::for_each_reader(Window::Pixel::number(i / CHANNELS), [&](auto result, int tap) {
    sum += deep[result.number() * DEPTH + tap * CHANNELS + i % CHANNELS];
  });
  shallow[i] = sum;
}
