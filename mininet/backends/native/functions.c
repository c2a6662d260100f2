// The elementwise functions. Those for float32 have no branches or calls, so that loops over them
// become vector instructions. Each is a polynomial on a small range, good to about 2e-7.

double exp(double), log(double), log1p(double), cos(double), tanh(double), erfc(double);

INLINE int bits_of(float x) { return (union { float x; int bits; }){.x = x}.bits; }
INLINE float from_bits(int bits) { return (union { int bits; float x; }){.bits = bits}.x; }

#define LN2_HIGH 0x1.62ep-1f  // has few bits, so its product with an exponent is exact
#define LN2_LOW 3.19461833e-5f

typedef struct {
  float excess, half_scale;  // half, so that 2^128 can be reached
} Exponential;

// Splits exp(x) into (1 + excess) * 2^n.
INLINE Exponential exponential(float x) {
  x = x > 89 ? 89 : x;
  x = x < -87.3f ? -87.3f : x;
  const float shifted = x * 1.44269504f + 0x1.8p23f, n = shifted - 0x1.8p23f;  // rounds
  const float r = x - n * LN2_HIGH - n * LN2_LOW;
  const float tail = 1 / 24.f + r * (1 / 120.f + r * (1 / 720.f + r * (1 / 5040.f)));
  const float excess = r + r * r * (1 / 2.f + r * (1 / 6.f + r * tail));
  return (Exponential){excess, from_bits(((unsigned)bits_of(shifted) + 126) << 23)};
}

INLINE float exp32(float x) {
  const Exponential e = exponential(x);
  return (2 + 2 * e.excess) * e.half_scale;
}

INLINE float tanh32(float x) {
  const Exponential e = exponential(-2 * __builtin_fabsf(x));
  const float scale = 2 * e.half_scale, less_one = e.excess * scale + (scale - 1);
  return __builtin_copysignf(less_one / (2 + less_one), x);
}

// For x from 1 / sqrt(2) - 1 to sqrt(2) - 1, or if `wide`, up to 1.
INLINE float log1p_near(float x, int wide) {
  const float s = x / (2 + x), z = s * s;
  const float tail = wide ? 2 / 9.f + z * (2 / 11.f + z * (2 / 13.f + z * (2 / 15.f))) : 2 / 9.f;
  return s * (2 + z * (2 / 3.f + z * (2 / 5.f + z * (2 / 7.f + z * tail))));
}

// For a finite x of at least 2^-126.
INLINE float unchecked_log32(float x) {
  const int exponent = (int)((unsigned)bits_of(x) - bits_of(0.70710678f)) >> 23;
  const float near_one = from_bits(bits_of(x) - ((unsigned)exponent << 23)), n = exponent;
  return n * LN2_HIGH + (log1p_near(near_one - 1, 0) + n * LN2_LOW);
}

INLINE float log32(float x) {
  const float usual = unchecked_log32(x);
  const float low = x < 0 ? __builtin_nanf("") : -__builtin_inff();
  const float high = x < __builtin_inff() ? usual : x;
  return x < 0x1p-126f ? low : high;
}

INLINE float cos32(float x) {
  const double n = (x * 0.3183098861837907 + 0x1.8p52) - 0x1.8p52;
  const double even = (n * 0.5 + 0x1.8p52) - 0x1.8p52;
  const float r = x - n * 3.141592653589793, z = r * r, odd = n - 2 * even;
  const float tail = 1 / 40320.f + z * (-1 / 3628800.f + z * (1 / 479001600.f));
  return (1 - 2 * odd * odd) * (1 + z * (-1 / 2.f + z * (1 / 24.f + z * (-1 / 720.f + z * tail))));
}

// Propagates NaN, as NumPy does.
#define LARGER(a, b) ((((a) > (b)) | ((a) != (a))) ? (a) : (b))

// With several `?:` in one loop, GCC moves work into their branches, and then cannot vectorise it.
INLINE float maximum32(float a, float b) {
  const int first = -((a > b) | (a != a));
  return from_bits((bits_of(a) & first) | (bits_of(b) & ~first));
}

INLINE float softplus32(float x) {
  return LARGER(x, 0) + log1p_near(exp32(-__builtin_fabsf(x)), 1);
}

INLINE double softplus64(double x) { return LARGER(x, 0) + log1p(exp(-__builtin_fabs(x))); }

#define BY_TYPE(x, for_float, for_double) _Generic(x, float: for_float, default: for_double)
#define maximum(a, b) BY_TYPE(a, maximum32(a, b), LARGER(a, b))
#define exp(x) BY_TYPE(x, exp32(x), exp(x))
#define log(x) BY_TYPE(x, log32(x), log(x))
#define unchecked_log(x) BY_TYPE(x, unchecked_log32(x), (log)(x))
#define cos(x) BY_TYPE(x, cos32(x), cos(x))
#define tanh(x) BY_TYPE(x, tanh32(x), tanh(x))
#define softplus(x) BY_TYPE(x, softplus32(x), softplus64(x))
#define sqrt(x) BY_TYPE(x, __builtin_sqrtf(x), __builtin_sqrt(x))
#define pow(x, y) BY_TYPE(x, __builtin_powf(x, y), __builtin_pow(x, y))
#define fabs(x) BY_TYPE(x, __builtin_fabsf(x), __builtin_fabs(x))
#define erfcx(x) BY_TYPE(x, erfcx32(x), erfcx64(x))
#define probit(p) BY_TYPE(p, probit32(p), probit64(p))
#define sigmoid(x) (1 / (1 + exp(-(x))))
#define fault_in(x) bits_of((x) - (x))  // is 0 only if x is finite

#define HAS_FLOAT64 1
#include "../codegen/special.c"

// Lowers the flag to `mark` if `faulty`.
INLINE void report(int faulty, int64 mark, int64* flag) {
  int64 seen = __atomic_load_n(flag, __ATOMIC_RELAXED);
  while (faulty && mark < seen)
    if (__atomic_compare_exchange_n(flag, &seen, mark, 0, __ATOMIC_RELAXED, __ATOMIC_RELAXED))
      break;
}
