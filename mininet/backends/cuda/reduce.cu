// Reductions. They combine in a fixed order and use no atomics, so reruns give equal bits.

[[maybe_unused]] constexpr int REDUCE_THREADS = 256;

template <typename T>
struct Sum {
  T total;
  __device__ static Sum none() { return {}; }
  template <typename Stored>
  __device__ static Sum of(Stored x, int64) {
    return {T(x)};
  }
  __device__ Sum with(Sum other) const { return {total + other.total}; }
  __device__ T result() const { return total; }
};

template <typename T>
struct ArgMax {
  T best;
  int64 index;
  __device__ static ArgMax none() { return {0, -1}; }
  __device__ static ArgMax of(T x, int64 index) { return {x, index}; }
  __device__ ArgMax with(ArgMax other) const {
    if (index < 0 || other.index < 0) return index < 0 ? other : *this;
    return other.best > best || (other.best == best && other.index < index) ? other : *this;
  }
  __device__ int64 result() const { return index; }
};

// A block is a grid of threads, WIDTH wide. Each thread gets its column's combined result.
template <int WIDTH, typename Partial>
__device__ Partial combine_columns(Partial mine) {
  __shared__ Partial partials[REDUCE_THREADS];
  partials[threadIdx.x] = mine;
  __syncthreads();
  for (int distance = REDUCE_THREADS / 2; distance >= WIDTH; distance /= 2) {
    if (threadIdx.x < distance)
      partials[threadIdx.x] = partials[threadIdx.x].with(partials[threadIdx.x + distance]);
    __syncthreads();
  }
  return partials[threadIdx.x % WIDTH];
}

// Reduces [outer, LENGTH, INNER] to [outer, parts, INNER], with a part for each blockIdx.y and PART
// of the middle axis in each. A block makes WIDTH neighbouring results.
template <typename Partial, int64 LENGTH, int64 PART, int64 INNER, int WIDTH, typename T,
          typename Result>
__device__ void reduce(const T* x, Result* out) {
  constexpr int64 BLOCKS_ACROSS = (INNER + WIDTH - 1) / WIDTH;
  const int64 outer = blockIdx.x / BLOCKS_ACROSS;
  const int64 inner = blockIdx.x % BLOCKS_ACROSS * WIDTH + threadIdx.x % WIDTH;
  const int64 start = PART < LENGTH ? blockIdx.y * PART : 0, end = min(start + PART, LENGTH);
  Partial mine = Partial::none();
  if (inner < INNER) {
#pragma unroll 8
    for (int64 i = start + threadIdx.x / WIDTH; i < end; i += REDUCE_THREADS / WIDTH)
      mine = mine.with(Partial::of(x[(outer * LENGTH + i) * INNER + inner], i));
  }
  const Partial all = combine_columns<WIDTH>(mine);
  if (threadIdx.x < WIDTH && inner < INNER)
    out[(outer * gridDim.y + blockIdx.y) * INNER + inner] = all.result();
}

// Sums terms(index, column) over [LENGTH, INNER], in blocks laid out as above. It returns one pack
// for each of several sums, and `out` is [sums, parts, INNER].
template <unsigned LENGTH, unsigned PART, unsigned INNER, int WIDTH, typename Terms, typename T>
__device__ void sum_terms(Terms terms, T* out) {
  const unsigned column = blockIdx.x * WIDTH + threadIdx.x % WIDTH;
  const unsigned start = blockIdx.y * PART, end = min(start + PART, LENGTH);
  Sum<decltype(terms(0, 0))> mine = {};
  if (column < INNER) {
#pragma unroll 4
    for (unsigned i = start + threadIdx.x / WIDTH; i < end; i += REDUCE_THREADS / WIDTH)
      mine = mine.with({terms(i * INNER + column, column)});
  }
  const auto all = combine_columns<WIDTH>(mine).total;
  if (threadIdx.x < WIDTH && column < INNER)
    for (int n = 0; n < sizeof(all) / sizeof(T); ++n)
      out[(n * gridDim.y + blockIdx.y) * INNER + column] = all.at[n];
}

// One block for each row.
template <int64 LENGTH, typename Stored, typename T>
__device__ void log_softmax(const Stored* x, T* out) {
  x += blockIdx.x * LENGTH;
  out += blockIdx.x * LENGTH;

  auto largest = ArgMax<T>::none();
  for (int64 i = threadIdx.x; i < LENGTH; i += REDUCE_THREADS) largest = largest.with({x[i], i});
  const T peak = combine_columns<1>(largest).best;

  auto sum = Sum<T>::none();
  for (int64 i = threadIdx.x; i < LENGTH; i += REDUCE_THREADS) sum.total += exp(x[i] - peak);
  const T log_total = log(combine_columns<1>(sum).total);

  for (int64 i = threadIdx.x; i < LENGTH; i += REDUCE_THREADS) out[i] = x[i] - peak - log_total;
}

// These give a thread to each short row, such as the letters at one place in a sequence.
template <int LENGTH, typename Stored>
__device__ inline int64 short_argmax(const Stored* x) {
  auto largest = ArgMax<Wide<Stored>>::none();
  for (int i = 0; i < LENGTH; ++i) largest = largest.with({x[i], i});
  return largest.index;
}

template <int LENGTH, typename Stored, typename T>
__device__ inline void short_log_softmax(const Stored* x, T* out) {
  const T peak = x[short_argmax<LENGTH>(x)];
  T total = 0;
  for (int i = 0; i < LENGTH; ++i) total += exp(x[i] - peak);
  for (int i = 0; i < LENGTH; ++i) out[i] = x[i] - peak - log(total);
}

// Returns what a log-softmax subtracts, in turn: the largest value, and the log of the total.
template <int LENGTH, typename T, typename Stored>
__device__ inline Pack<T, 2> log_softmax_terms(const Stored* x) {
  const T peak = x[short_argmax<LENGTH>(x)];
  T total = 0;
  for (int i = 0; i < LENGTH; ++i) total += exp(x[i] - peak);
  return {peak, log(total)};
}

// With many rows, scattered stores would take most of the time, so the block writes them together.
template <int64 ROWS, int LENGTH, typename Stored, typename T>
__device__ void many_short_log_softmaxes(const Stored* x, T* out) {
  __shared__ Pack<T, 2> terms[REDUCE_THREADS];
  const int64 top = int64(blockIdx.x) * REDUCE_THREADS;
  const unsigned rows = min(ROWS - top, int64(REDUCE_THREADS));
  x += top * LENGTH, out += top * LENGTH;
  if (threadIdx.x < rows)
    terms[threadIdx.x] = log_softmax_terms<LENGTH, T>(x + threadIdx.x * LENGTH);
  __syncthreads();
  Wide<Stored> own[LENGTH];  // all are read first, since a store would hold up the next load
#pragma unroll
  for (unsigned n = 0; n < LENGTH; ++n)
    own[n] = x[min(n * REDUCE_THREADS + threadIdx.x, rows * LENGTH - 1)];
#pragma unroll
  for (unsigned n = 0; n < LENGTH; ++n)
    if (const unsigned i = n * REDUCE_THREADS + threadIdx.x; i < rows * LENGTH)
      out[i] = own[n] - terms[i / LENGTH].at[0] - terms[i / LENGTH].at[1];
}
