// The functions that C lacks. They call exp, log, sqrt and fabs on either type of float.

// The polynomial interpolates erfcx(|x|) / t at Chebyshev's points.
INLINE float erfcx32(float x) {
  const float t = 2 / (2 + fabs(x)), u = 2 * t - 1;
  float y = 4.42884145e-5f * u - 3.67643617e-5f;
  y = ((y * u - 3.04719086e-4f) * u + 4.31040022e-4f) * u + 1.53384704e-3f;
  y = ((y * u - 3.24373307e-3f) * u - 1.07533109e-2f) * u + 1.82217491e-2f;
  y = ((y * u + 0.139735946f) * u + 0.343580313f) * u + 0.510791353f;
  const float mirrored = 2 * exp(x * x) - y * t;
  return x < 0 ? mirrored : y * t;
}

// Starts from Hastings's approximation, which is good to 0.003. Halley's method cubes the error.
INLINE float probit32(float p) {
  const float tail = p < 0.5f ? p : 1 - p, t = sqrt(-2 * log(tail));
  const float start = (2.30753f + 0.27061f * t) / (1 + t * (0.99229f + 0.04481f * t)) - t;
  const float error = erfcx32(start * -0.70710678f) / 2 - tail * exp(start * start / 2);
  const float change = error * 2.50662827f, better = start - change / (1 + start * change / 2);
  const float x = tail < 0x1p-126f ? -t : better;
  return p < 0.5f ? x : -x;
}

#if HAS_FLOAT64
INLINE double erfcx64(double x) {
  if (x < 25) return exp(x * x) * erfc(x);
  double series = 1;  // asymptotic
  for (int n = 7; n > 0; --n) series = 1 - series * (n - 0.5) / (x * x);
  return series / (x * 1.772453850905516);
}

INLINE double probit64(double p) {
  const double tail = p < 0.5 ? p : 1 - p, t = sqrt(-2 * log(tail));
  double x = tail > 0 ? (2.30753 + 0.27061 * t) / (1 + t * (0.99229 + 0.04481 * t)) - t : -t;
  for (int step = 0; step < 2 && tail > 0; ++step) {
    const double error = erfc(x * -0.7071067811865476) / 2 - tail;
    const double change = error * 2.5066282746310002 * exp(x * x / 2);
    x -= change / (1 + x * change / 2);
  }
  return p < 0.5 ? x : -x;
}
#endif
