// What every kernel needs. No header is included, since compiling them takes time.

typedef long long int64;
typedef unsigned long long uint64;

// The same as Thread in threads.py.
typedef struct {
  int64 number;
  void* scratch;  // SCRATCH_BYTES of its own
  const volatile int64* stopped;  // a long kernel returns early once this is set
  void* team;
} Thread;

enum { SCRATCH_BYTES = 3 << 19 };

// A kernel does items `first` to `last - 1` of a job. Each argument takes 8 bytes.
typedef void Kernel(const void* arguments, int64 first, int64 last, const Thread* thread);

#ifdef _WIN32
#define EXPORTED __declspec(dllexport)
#else
#define EXPORTED
#endif
#define KERNEL(name) \
  EXPORTED void name(const void* arguments, int64 first, int64 last, const Thread* thread)
#define ARGUMENT(type, n) (*(type const*)((const int64*)arguments + n))
#define GLOBAL  // marks a pointer into the arena, in the files that OpenCL shares
#define INLINE static inline __attribute__((always_inline))

// INDEPENDENT promises that no pass of the next loop reads what another writes.
#ifdef __clang__
#define INDEPENDENT _Pragma("clang loop vectorize(assume_safety) interleave_count(1)")
#define UNROLLED _Pragma("clang loop unroll(full)")
#else
#define INDEPENDENT _Pragma("omp simd")  // GCC 12 loses its own `ivdep` on the way
#define UNROLLED _Pragma("GCC unroll 16")
#endif

#ifndef VECTOR_BYTES
#if defined(__AVX512F__)
#define VECTOR_BYTES 64
#elif defined(__AVX__)
#define VECTOR_BYTES 32
#else
#define VECTOR_BYTES 16
#endif
#endif
#if VECTOR_BYTES == 64 || defined(__aarch64__)
#define REGISTERS 32
#else
#define REGISTERS 16
#endif

// A vector that may lie at any address.
#define VECTOR_OF(type, bytes) type __attribute__((vector_size(bytes), aligned(1)))

INLINE int64 min(int64 a, int64 b) { return a < b ? a : b; }
INLINE int64 max(int64 a, int64 b) { return a > b ? a : b; }
INLINE int64 divide_up(int64 a, int64 b) { return (a + b - 1) / b; }
