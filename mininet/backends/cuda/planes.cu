// Copies between an array of a convolution and the planes that cuFFT transforms.
//
// Planes are [GROUPS, COUNT, DEPTH, plane height, plane width]. They hold a chunk of the array: up
// to COUNT of its images or filters, and up to DEPTH of each group's channels.

// Each block moves one tile of a matrix, such that neighbouring threads read along a row and write
// along a column.
template <int64 ROWS, int64 COLUMNS, typename T, typename Read, typename Write>
__device__ inline void turn(Read read, Write write) {
  constexpr int SIDE = 32, LINES_AT_ONCE = 256 / SIDE;
  constexpr unsigned TILES_ACROSS = (COLUMNS + SIDE - 1) / SIDE;
  __shared__ T tile[SIDE][SIDE + 1];  // padded against bank conflicts
  const int top = blockIdx.x / TILES_ACROSS * SIDE, left = blockIdx.x % TILES_ACROSS * SIDE;
  const int fast = threadIdx.x % SIDE;
#pragma unroll
  for (int first = 0; first < SIDE; first += LINES_AT_ONCE) {
    const int slow = first + threadIdx.x / SIDE;
    if (top + slow < ROWS && left + fast < COLUMNS)
      tile[slow][fast] = read(top + slow, left + fast);
  }
  __syncthreads();
#pragma unroll
  for (int first = 0; first < SIDE; first += LINES_AT_ONCE) {
    const int slow = first + threadIdx.x / SIDE;
    if (top + fast < ROWS && left + slow < COLUMNS)
      write(top + fast, left + slow, tile[fast][slow]);
  }
}

template <int64 ROWS, int64 COLUMNS, typename T>
__device__ inline void turn_matrix(const T* x, T* out) {
  turn<ROWS, COLUMNS, T>([&](int row, int column) { return x[row * COLUMNS + column]; },
                         [&](int row, int column, T value) { out[column * ROWS + row] = value; });
}

// One axis of the array. Its element n lies at FIRST + n * STEP on the plane's SIDE.
template <int SIZE, int64 STRIDE, int FIRST, int STEP, int SIDE>
struct Spread {
  static constexpr int size = SIZE, side = SIDE;
  static constexpr int64 stride = STRIDE;

  __device__ static int on_plane(int n) { return FIRST + n * STEP; }

  // Returns the array's index at this place, or -1 where the plane has a zero.
  __device__ static int in_array(int at) {
    const int n = (at - FIRST) / STEP;
    return at >= FIRST && on_plane(n) == at && n < SIZE ? n : -1;
  }
};

// `count` and `depth` are those of this chunk, since the last may be short.
template <typename Down, typename Across, int GROUPS, int COUNT, int DEPTH, int64 GROUP_STRIDE,
          int64 ITEM_STRIDE>
struct Planes {
  static constexpr int planes = GROUPS * COUNT * DEPTH;
  static constexpr int64 area = int64(Down::side) * Across::side;

  // Returns an element's offset in the array, or -1 if there is no such element.
  __device__ static int64 offset(int plane, int y, int x, int count, int depth) {
    const int group = plane / (COUNT * DEPTH), item = plane / DEPTH % COUNT;
    const int channel = plane % DEPTH;
    if (item >= count || channel >= depth || y < 0 || x < 0) return -1;
    const int64 pixel = y * Down::stride + x * Across::stride;
    return group * GROUP_STRIDE + item * ITEM_STRIDE + pixel + channel;
  }

  template <typename T, typename Real>
  __device__ static void spread(const T* array, int count, int depth, Real* out) {
    const auto read = [&](int place, int plane) -> Real {
      const int y = Down::in_array(place / Across::side);
      const int x = Across::in_array(place % Across::side);
      const int64 at = offset(plane, y, x, count, depth);
      return at < 0 ? Real(0) : Real(array[at]);
    };
    turn<area, planes, Real>(read, [&](int place, int plane, Real x) {
      out[plane * area + place] = x;
    });
  }

  // Pixels that no window reached are zero. cuFFT leaves the division by the area to us.
  template <typename T, typename Real>
  __device__ static void collect(const Real* from, int count, int depth, T* array) {
    const auto read = [&](int plane, int pixel) -> Real {
      const int y = Down::on_plane(pixel / Across::size);
      const int x = Across::on_plane(pixel % Across::size);
      if (y >= Down::side || x >= Across::side) return 0;
      return from[plane * area + y * Across::side + x] * (Real(1) / area);
    };
    turn<planes, int64(Down::size) * Across::size, Real>(read, [&](int plane, int pixel, Real x) {
      const int64 at = offset(plane, pixel / Across::size, pixel % Across::size, count, depth);
      if (at >= 0) array[at] = x;
    });
  }
};
