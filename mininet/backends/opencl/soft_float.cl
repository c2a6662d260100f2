// float64 on integers, for devices that lack it. Every model needs a little: for learning rates,
// sums of metrics and log weights. Arithmetic rounds as IEEE 754 does. exp, log, cos, sqrt and
// powers are good to about 1e-15 of a result of ordinary size.

typedef ulong Soft;

#define SOFT static __attribute__((noinline, unused))
#define SIGN 0x8000000000000000UL
#define SOFT_INFINITY 0x7FF0000000000000UL
#define SOFT_NAN 0x7FF8000000000000UL
#define SOFT_ONE 0x3FF0000000000000UL
#define SOFT_HALF 0x3FE0000000000000UL
#define SOFT_PI 0x400921FB54442D18UL
#define LN2_HIGH 0x3FE62E42FEE00000UL  // has few bits, so its product with an exponent is exact
#define LN2_LOW 0x3DEA39EF35793C76UL

// A finite x is its sign, and digits_of(x) * 2 ^ exponent_of(x).
INLINE Soft magnitude(Soft x) { return x & ~SIGN; }
INLINE int exponent_of(Soft x) { return max((int)(magnitude(x) >> 52), 1) - 1075; }
INLINE ulong digits_of(Soft x) { return magnitude(x) - ((ulong)(exponent_of(x) + 1074) << 52); }
INLINE int soft_is_finite(Soft x) { return magnitude(x) < SOFT_INFINITY; }
INLINE int is_nan(Soft x) { return magnitude(x) > SOFT_INFINITY; }
INLINE int is_ordinary(Soft x) { return soft_is_finite(x) && magnitude(x); }

// The last bit tells whether any were lost, which decides a tie in rounding.
INLINE ulong shifted_down(ulong digits, int places) {
  return places > 63 ? digits != 0 : digits >> places | (digits >> places << places != digits);
}

SOFT Soft rounded(ulong sign, ulong digits, int exponent) {
  if (!digits) return sign;
  const int spare = clz(digits), biased = exponent - spare + 63 + 1023;
  if (biased > 2046) return sign | SOFT_INFINITY;
  digits = shifted_down(digits << spare, max(0, 1 - biased));
  const ulong kept = digits >> 11, rounds_up = (digits & 0x7FF) + (kept & 1) > 0x400;
  return sign | (((ulong)max(0, biased - 1) << 52) + kept + rounds_up);
}

INLINE Soft soft_from_long(long n) { return rounded(n & SIGN, abs(n), 0); }

INLINE Soft soft_from_float(float x) {
  const ulong sign = (ulong)(as_uint(x) >> 31) << 63;
  const int bits = as_uint(x) & 0x7FFFFFFF, biased = max(bits >> 23, 1);
  if (!isfinite(x)) return isnan(x) ? SOFT_NAN : sign | SOFT_INFINITY;
  return rounded(sign, bits - ((biased - 1) << 23), biased - 150);
}

INLINE long soft_to_long(Soft x) {
  const int places = clamp(exponent_of(x), -63, 11);
  const long whole = places < 0 ? digits_of(x) >> -places : digits_of(x) << places;
  return x & SIGN ? -whole : whole;
}

INLINE float soft_to_float(Soft x) {
  const float size = is_nan(x) ? NAN : ldexp((float)digits_of(x), exponent_of(x));
  return x & SIGN ? -size : size;
}

// Where an operand is 0, infinite or NaN, the result is that of float with 1 for any other number.
INLINE float stand_in(Soft x) { return soft_to_float(is_ordinary(x) ? (x & SIGN) | SOFT_ONE : x); }

INLINE long rank_of(Soft x) { return x & SIGN ? -magnitude(x) : x; }
INLINE int soft_less(Soft a, Soft b) { return !is_nan(a) && !is_nan(b) && rank_of(a) < rank_of(b); }
INLINE int soft_equal(Soft a, Soft b) { return !is_nan(a) && rank_of(a) == rank_of(b); }
INLINE Soft soft_maximum(Soft a, Soft b) { return soft_less(b, a) || is_nan(a) ? a : b; }
INLINE Soft soft_negative(Soft x) { return x ^ SIGN; }

SOFT Soft soft_add(Soft a, Soft b) {
  const Soft large = magnitude(a) < magnitude(b) ? b : a, small = a ^ b ^ large;
  if (!soft_is_finite(large)) return small == soft_negative(large) ? SOFT_NAN : large;
  const ulong whole = digits_of(large) << 10;
  const ulong part = shifted_down(digits_of(small) << 10, exponent_of(large) - exponent_of(small));
  const ulong digits = (a ^ b) & SIGN ? whole - part : whole + part;
  return rounded((digits ? large : a & b) & SIGN, digits, exponent_of(large) - 10);
}

INLINE Soft soft_subtract(Soft a, Soft b) { return soft_add(a, soft_negative(b)); }

SOFT Soft soft_multiply(Soft a, Soft b) {
  if (!is_ordinary(a) || !is_ordinary(b)) return soft_from_float(stand_in(a) * stand_in(b));
  const int up_a = clz(digits_of(a)), up_b = clz(digits_of(b));
  const ulong x = digits_of(a) << up_a, y = digits_of(b) << up_b;
  const int exponent = exponent_of(a) - up_a + exponent_of(b) - up_b + 64;
  return rounded((a ^ b) & SIGN, mul_hi(x, y) | (x * y != 0), exponent);
}

SOFT Soft soft_divide(Soft a, Soft b) {
  if (!is_ordinary(a) || !is_ordinary(b)) return soft_from_float(stand_in(a) / stand_in(b));
  const int up_a = clz(digits_of(a)) - 2, up_b = clz(digits_of(b)) - 2;
  ulong rest = digits_of(a) << up_a, divisor = digits_of(b) << up_b, digits = 0;
  for (int place = 0; place < 58; ++place) {
    digits = digits << 1 | (rest >= divisor);
    rest = (rest >= divisor ? rest - divisor : rest) << 1;
  }
  const int exponent = exponent_of(a) - up_a - exponent_of(b) + up_b - 57;
  return rounded((a ^ b) & SIGN, digits | (rest != 0), exponent);
}

INLINE Soft over(Soft x, int n) { return soft_multiply(x, rounded(0, SIGN / n, -63)); }
INLINE Soft times(Soft x, long n) { return soft_multiply(x, soft_from_long(n)); }

SOFT Soft soft_exp(Soft x) {
  const float rough = soft_to_float(x);
  if (!(fabs(rough) < 800)) return is_nan(x) ? x : x & SIGN ? 0 : SOFT_INFINITY;
  const int n = rint(rough * M_LOG2E_F);
  const Soft rest = soft_subtract(soft_subtract(x, times(LN2_HIGH, n)), times(LN2_LOW, n));
  Soft sum = SOFT_ONE;
  for (int k = 13; k > 0; --k) sum = soft_add(SOFT_ONE, over(soft_multiply(sum, rest), k));
  return rounded(0, digits_of(sum), exponent_of(sum) + n);
}

// With x = near_one * 2 ^ n, sums the series of 2 atanh((near_one - 1) / (near_one + 1)).
SOFT Soft soft_log(Soft x) {
  if (!is_ordinary(x) || x & SIGN) return soft_from_float(log(stand_in(x)));
  const int n = exponent_of(x) + (int)rint(log2((float)digits_of(x)));
  const Soft near_one = rounded(0, digits_of(x), exponent_of(x) - n);
  const Soft s = soft_divide(soft_subtract(near_one, SOFT_ONE), soft_add(near_one, SOFT_ONE));
  Soft square = soft_multiply(s, s), sum = 0;
  for (int k = 21; k > 0; k -= 2) sum = soft_add(over(SOFT_ONE, k), soft_multiply(sum, square));
  return soft_add(times(LN2_HIGH, n), soft_add(times(LN2_LOW, n), soft_multiply(times(s, 2), sum)));
}

// Only for angles of a few turns.
SOFT Soft soft_cos(Soft x) {
  if (!soft_is_finite(x)) return SOFT_NAN;
  const long n = rint(soft_to_float(x) * M_1_PI_F);
  const Soft rest = soft_subtract(x, times(SOFT_PI, n));
  Soft square = soft_multiply(rest, rest), sum = SOFT_ONE;
  for (int k = 22; k > 0; k -= 2)
    sum = soft_subtract(SOFT_ONE, over(soft_multiply(sum, square), k * (k - 1)));
  return n % 2 ? soft_negative(sum) : sum;
}

// A negative x gives NaN, even to a whole power.
INLINE Soft soft_power(Soft x, Soft y) {
  return magnitude(y) ? soft_exp(soft_multiply(y, soft_log(x))) : SOFT_ONE;
}

INLINE Soft soft_sqrt(Soft x) {
  const Soft root = soft_power(x, SOFT_HALF);
  return is_ordinary(root) ? soft_multiply(soft_add(root, soft_divide(x, root)), SOFT_HALF) : root;
}

INLINE Soft soft_sigmoid(Soft x) {
  return soft_divide(SOFT_ONE, soft_add(SOFT_ONE, soft_exp(soft_negative(x))));
}
