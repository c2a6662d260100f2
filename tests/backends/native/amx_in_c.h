// Intel's matrix instructions in plain C, so that amx.c can be tested on any processor.
// A test passes this file to the compiler with -include.

#undef __AMX_INT8__
#define __AMX_INT8__ 1
#define syscall permitting_amx
__attribute__((weak)) long permitting_amx(long number, ...) { return 0; }

typedef union {
  signed char bytes[16][16][4];
  int words[16][16];
} AmxRegister;
static __thread AmxRegister amx_registers[8];
static __thread int amx_is_started;
static __thread unsigned char amx_rows[8];

// The real instructions fault before the shapes are loaded.
static inline AmxRegister* amx_register(int n) {
  if (!amx_is_started) __builtin_trap();
  return amx_registers + n;
}

// The real ones take any address, but are much slower if rows straddle lines of the cache.
static inline void* amx_aligned(const void* at) {
  if ((unsigned long long)at % 64) __builtin_trap();
  return (void*)at;
}

static __attribute__((noinline, unused)) void amx_add_masked(int n, int left, int right, int mask) {
  AmxRegister *sums = amx_register(n), *a = amx_register(left), *b = amx_register(right);
  if (amx_rows[n] != amx_rows[left] || amx_rows[right] != 16) __builtin_trap();
  for (int row = 0; row < amx_rows[n]; ++row) {
    int own[16] = {0};
    for (int k = 0; k < 16; ++k)
      for (int byte = 0; byte < 4; ++byte)
        for (int column = 0; column < 16; ++column)  // the shifts pick one signed byte
          own[column] +=
              (a->bytes[row][k][byte] & mask) * (b->words[k][column] << (24 - 8 * byte) >> 24);
    for (int column = 0; column < 16; ++column) sums->words[row][column] += own[column];
  }
}

#define amx_add(n, left, right) amx_add_masked(n, left, right, -1)
#define amx_add_unsigned(n, left, right) amx_add_masked(n, left, right, 255)
#define amx_start(shapes) \
  (__builtin_memcpy(amx_rows, shapes.rows, 8), amx_is_started = shapes.palette)
#define amx_end() (amx_is_started = 0)
#define amx_zero(n) (*amx_register(n) = (AmxRegister){0})
#define amx_load(n, at) __builtin_memcpy(amx_register(n), amx_aligned(at), 64 * amx_rows[n])
#define amx_load_once amx_load
#define amx_store(n, at) __builtin_memcpy(amx_aligned(at), amx_register(n), 64 * amx_rows[n])

// Every processor with matrix units also has these two instructions.
#ifndef __AVX512DQ__
#define __AVX512DQ__ 1
#define fractional_part(x, out) \
  for (int n = 0; n < 16; ++n) out[n] = __builtin_isinf(x[n]) ? 0 : x[n] - __builtin_floorf(x[n])
#define scale_by_whole_part(x, out) \
  for (int n = 0; n < 16; ++n) out[n] *= __builtin_exp2f(__builtin_floorf(x[n]))
#endif
