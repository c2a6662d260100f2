// What every kernel needs. ITEMS, the size of a group, and HAS_FLOAT64 are defined before it.

typedef long int64;
typedef ulong uint64;

#if HAS_FLOAT64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
typedef double float64;
#else
typedef ulong float64;  // its bits, for the functions in soft_float.cl
#endif

#define GLOBAL global
#define INLINE static inline __attribute__((always_inline))
#define UNROLLED _Pragma("unroll")
#define uniform uniform_draw  // later versions of the language reserve the word

// Propagates NaN, as NumPy does and fmax does not.
#define maximum(a, b) ((a) > (b) || (a) != (a) ? (a) : (b))
#define divide_up(a, b) (((a) + (b) - 1) / (b))

#include "../codegen/random.c"
#include "../codegen/special.c"
#include "../codegen/copies.c"

// A long launch is cut into several by an offset, which get_group_id would leave out.
INLINE uint group_number(void) { return get_global_offset(0) / ITEMS + get_group_id(0); }
INLINE uint item_number(void) { return get_local_id(0); }

// Lowers the flag to `mark` if `faulty`, one 32-bit half at a time. That is enough, since the flag
// starts with all of its lower half set, and the upper half of the marks never falls.
INLINE void report(int faulty, long mark, global long* flag) {
  volatile global uint* halves = (volatile global uint*)flag;
  const uint upper = mark >> 32;
  if (faulty && upper <= atomic_min(halves + 1, upper)) atomic_min(halves, (uint)mark);
}
