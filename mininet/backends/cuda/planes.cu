// Between an array of a convolution and the planes that cuFFT transforms.
//
// Planes are [plane height, plane width, GROUPS, COUNT, DEPTH], with the frequencies outermost so
// that each is a batch of matrices for cuBLAS. They hold a chunk of the array: up to COUNT of its
// images or filters, and up to DEPTH of each group's channels.

// One axis of the array. Its element n lies at FIRST + n * STEP on the plane's SIDE.
template <int SIZE, int64 STRIDE, int FIRST, int STEP, int SIDE>
struct Spread {
  static constexpr int size = SIZE, side = SIDE;
  static constexpr int64 stride = STRIDE;

  __device__ static int on_plane(int n) { return FIRST + n * STEP; }

  // -1 where the plane has a zero.
  __device__ static int in_array(int at) {
    const int n = (at - FIRST) / STEP;
    return at >= FIRST && on_plane(n) == at && n < SIZE ? n : -1;
  }
};

template <typename Down, typename Across, int GROUPS, int COUNT, int DEPTH, int64 GROUP_STRIDE,
          int64 ITEM_STRIDE>
struct Planes {
  static constexpr int planes = GROUPS * COUNT * DEPTH;

  // Calls body(offset in the array), unless this plane lies past the end of a short chunk.
  template <typename Body>
  __device__ static void locate(int plane, int y, int x, int count, int depth, Body body) {
    const int group = plane / (COUNT * DEPTH), item = plane / DEPTH % COUNT, channel = plane % DEPTH;
    if (item < count && channel < depth)
      body(group * GROUP_STRIDE + item * ITEM_STRIDE + y * Down::stride + x * Across::stride + channel);
  }

  template <typename Index, typename T, typename Real>
  __device__ static void spread(Index i, const T* array, int count, int depth, Real* out) {
    const int y = Down::in_array(i / planes / Across::side);
    const int x = Across::in_array(i / planes % Across::side);
    Real value = 0;
    if (y >= 0 && x >= 0) locate(i % planes, y, x, count, depth, [&](int64 at) { value = array[at]; });
    out[i] = value;
  }

  // Here i runs over [array height, array width, planes]. Pixels that no window reached are zero.
  template <typename Index, typename T, typename Real>
  __device__ static void collect(Index i, const Real* from, int count, int depth, T* array) {
    const int y = i / planes / Across::size, x = i / planes % Across::size;
    const int64 down = Down::on_plane(y), across = Across::on_plane(x);
    const bool reached = down < Down::side && across < Across::side;
    const Real scale = Real(1) / (int64(Down::side) * Across::side);  // which cuFFT leaves out
    locate(i % planes, y, x, count, depth, [&](int64 at) {
      array[at] = reached ? from[(down * Across::side + across) * planes + i % planes] * scale : 0;
    });
  }
};
