// Number types, and packs of neighbouring numbers that move in one load or store.

typedef long long int64;
typedef unsigned long long uint64;

// For storage only. Arithmetic is in float.
struct bfloat16 {
  unsigned short bits;

  __device__ operator float() const { return __uint_as_float(unsigned(bits) << 16); }
#if __CUDA_ARCH__ >= 800
  __device__ void operator=(float x) { asm("cvt.rn.bf16.f32 %0, %1;" : "=h"(bits) : "f"(x)); }
#endif
};

template <typename T>
struct Arithmetic {
  typedef T type;
};
template <>
struct Arithmetic<bfloat16> {
  typedef float type;
};
template <typename T>
using Wide = typename Arithmetic<T>::type;

constexpr __device__ int alignment_for(int bytes) { return bytes % 16 ? bytes & -bytes : 16; }

template <typename T, int N>
struct alignas(alignment_for(sizeof(T) * N)) Pack {
  T at[N];

  template <typename U>
  __device__ explicit operator Pack<U, N>() const {
    Pack<U, N> converted;
    for (int lane = 0; lane < N; ++lane) converted.at[lane] = at[lane];
    return converted;
  }

  __device__ Pack operator+(Pack other) const {
    for (int lane = 0; lane < N; ++lane) other.at[lane] = other.at[lane] + at[lane];
    return other;
  }
};

// Views the array as packs of N. It must be aligned for them.
template <int N, typename T>
__device__ inline Pack<T, N>* packs(T* array) {
  return reinterpret_cast<Pack<T, N>*>(array);
}

template <typename T, int N, typename Index>
__device__ inline Pack<Wide<T>, N> load(const Pack<T, N>* array, Index i) {
  const Pack<T, N> stored = array[i];
  return Pack<Wide<T>, N>(stored);
}

template <typename T, typename U, int N, typename Index>
__device__ inline void store(Pack<T, N>* array, Index i, Pack<U, N> value) {
  array[i] = Pack<T, N>(value);
}

// For storage only. Tensor cores read it, and two_halves makes it.
struct float16 {
  unsigned short bits;
};

typedef Pack<float, 4> Cells;         // a thread's part of 16 rows by 8 units, as mma deals it out
typedef Pack<unsigned, 2> HalfCells;  // the same in float16
typedef Pack<unsigned, 4> Line;       // 8 neighbours in float16

[[maybe_unused]] constexpr int WARPS = 8;  // in a block of any kernel
