// `one_hot_argmax` for small alphabets, such as DNA's, whose sites are slow to transpose. A kernel
// is compiled for each length, so that its shuffles are constant.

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

// Does as many sites as a vector has lanes. They fill `length` vectors.
INLINE void one_hot_of_a_few(const Integers* x, int length, Integers* out) {
  Integers lane, most = {0}, best = {0};
  UNROLLED for (int n = 0; n < LANES; ++n) lane[n] = n;
  UNROLLED for (int letter = 0; letter < length; ++letter) {
    const Integers place = lane * length + letter;
    Integers own = picked(x[0], place);
    UNROLLED for (int n = 1; n < length; ++n)
      own = chosen(place >= n * LANES, picked(x[n], place), own);
    const Integers wins = (Integers)beats((Vector)own, (Vector)most) | -(letter == 0);
    most = chosen(wins, own, most), best = chosen(wins, (Integers){0} + letter, best);
  }
  UNROLLED for (int n = 0; n < length; ++n) {
    const Integers place = lane + n * LANES;
    out[n] = (picked(best, place / length) == place % length) & (Integers)((Vector){0} + 1);
  }
}

INLINE void one_hot_of_short_sites(const void* arguments, int64 first, int64 last, int length,
                                   const Thread* thread) {
  const Reduction given = *(const Reduction*)arguments;
  for (; first + LANES <= last; first += LANES)
    one_hot_of_a_few((const Integers*)(given.x + first * length), length,
                     (Integers*)((real*)given.out + first * length));
  mark_greatest(given, first, last, thread);
}
