// Kernels for small alphabets, such as DNA's, whose sites are slow to transpose. Each is compiled
// for one length, so that its shuffles are constant. It takes as many sites at a time as a vector
// has lanes, and those fill `length` vectors.

enum { FEW_LETTERS = 6 };  // as in reductions.py

typedef VECTOR_OF(Integer, VECTOR_BYTES) Integers;

// Lane n of the result is lane `indices[n]` of x, modulo the number of lanes.
INLINE Integers picked(Integers x, Integers indices) {
#ifdef __clang__
  Integers out;
  UNROLLED for (int lane = 0; lane < LANES; ++lane) out[lane] = x[indices[lane] % LANES];
  return out;
#else
  return __builtin_shuffle(x, indices);
#endif
}

INLINE Integers chosen(Integers mask, Integers a, Integers b) { return (mask & a) | (~mask & b); }

INLINE Integers lanes(void) {
  Integers numbers;
  UNROLLED for (int lane = 0; lane < LANES; ++lane) numbers[lane] = lane;
  return numbers;
}

// Returns one letter of each site.
INLINE Vector letter_of(const Vector* x, int length, int letter) {
  const Integers place = lanes() * length + letter;
  Integers own = picked((Integers)x[0], place);
  UNROLLED for (int n = 1; n < length; ++n)
    own = chosen(place >= n * LANES, picked((Integers)x[n], place), own);
  return (Vector)own;
}

// Returns the n-th vector of an array in which each site's value is repeated for all its letters.
INLINE Integers spread(Integers of_sites, int length, int n) {
  return picked(of_sites, (lanes() + n * LANES) / length);
}

INLINE void one_hot_argmax_of_a_few(const Vector* x, int length, Vector* out) {
  Integers most = {0}, best = {0};
  UNROLLED for (int letter = 0; letter < length; ++letter) {
    const Vector own = letter_of(x, length, letter);
    const Integers wins = (Integers)beats(own, (Vector)most) | -(letter == 0);
    most = chosen(wins, (Integers)own, most), best = chosen(wins, (Integers){0} + letter, best);
  }
  UNROLLED for (int n = 0; n < length; ++n) {
    const Integers is_best = spread(best, length, n) == (lanes() + n * LANES) % length;
    out[n] = (Vector)(is_best & (Integers)((Vector){0} + 1));
  }
}

INLINE void log_softmax_of_a_few(const Vector* x, int length, Vector* out) {
  Vector letters[FEW_LETTERS], most, total = {0};
  UNROLLED for (int n = 0; n < length; ++n) {
    letters[n] = letter_of(x, length, n);
    most = n ? (Vector)chosen(letters[n] > most, (Integers)letters[n], (Integers)most) : letters[n];
  }
  UNROLLED for (int n = 0; n < length; ++n) letters[n] -= most;
  real *each = (real*)letters, *totals = (real*)&total;
  INDEPENDENT for (int n = 0; n < length * LANES; ++n) each[n] = exp(each[n]);
  UNROLLED for (int n = 0; n < length; ++n) total += letters[n];
  INDEPENDENT for (int n = 0; n < LANES; ++n) totals[n] = log(totals[n]);
  UNROLLED for (int n = 0; n < length; ++n)
    out[n] = x[n] - (Vector)spread((Integers)most, length, n) -
             (Vector)spread((Integers)total, length, n);
}

typedef void Few(const Vector* x, int length, Vector* out);

// The last few sites are padded.
INLINE void for_sites(Few* of_a_few, int length, const void* arguments, int64 first, int64 last) {
  const Reduction given = *(const Reduction*)arguments;
  Vector padded[FEW_LETTERS] = {0}, spare[FEW_LETTERS];
  for (; first < last; first += LANES) {
    real *x = (real*)given.x + first * length, *out = (real*)given.out + first * length;
    const int is_whole = first + LANES <= last;
    if (!is_whole) copy_run(x, (last - first) * length, (real*)padded);
    of_a_few(is_whole ? (Vector*)x : padded, length, is_whole ? (Vector*)out : spare);
    if (!is_whole) copy_run((real*)spare, (last - first) * length, out);
  }
}
