// Kernels that read a whole axis. A team of items makes each result, and adds in an order that
// only the shape and the device's limits decide.

#if REAL_IS_SOFT
#define plus soft_add
#define minus soft_subtract
#define is_less soft_less
#define is_equal soft_equal
#define real_exp soft_exp
#define real_log soft_log
#else
#define plus(a, b) ((a) + (b))
#define minus(a, b) ((a) - (b))
#define is_less(a, b) ((a) < (b))
#define is_equal(a, b) ((a) == (b))
#define real_exp exp
#define real_log log
#endif

typedef struct {
  uint size, member;
  uint spacing;  // of its members among the group's items
  uint result;
} Team;

// Neighbouring items must read neighbouring elements: those of one result if `inner` is 1, and
// otherwise those of different results.
INLINE Team team_of(uint size, uint inner) {
  const uint teams = ITEMS / size, item = item_number(), first = group_number() * teams;
  if (inner == 1) return (Team){size, item % size, 1, first + item / size};
  return (Team){size, item / teams, teams, first + item % teams};
}

// Gives every member the sum of all members' values.
INLINE real team_sum(Team team, real own, local real* values) {
  for (uint apart = team.size / 2; apart; apart /= 2) {
    values[item_number()] = own;
    barrier(CLK_LOCAL_MEM_FENCE);
    own = plus(own, values[item_number() ^ apart * team.spacing]);
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  return own;
}

// Sums x of [outer, length, inner] to [outer, parts, inner], each part over a stretch of the length.
INLINE void sum(uint size, uint outer, uint length, uint inner, uint parts, global const real* x,
                global real* out, local real* values) {
  const Team team = team_of(size, inner);
  const uint stretch = divide_up(length, parts), start = team.result / inner % parts * stretch;
  const uint end = team.result < outer * parts * inner ? min(length, start + stretch) : 0;
  const uint first = team.result / inner / parts * length * inner + team.result % inner;
  real total = 0;
  for (uint n = start + team.member; n < end; n += size) total = plus(total, x[first + n * inner]);
  total = team_sum(team, total, values);
  if (end && !team.member) out[team.result] = total;
}

typedef struct {
  real value;
  uint place;
} Entry;

// The first of equal values wins, and NaN counts as the greatest, as in NumPy.
INLINE Entry greater(Entry a, Entry b) {
  const Entry early = a.place < b.place ? a : b, late = a.place < b.place ? b : a;
  const int late_is_nan = !is_equal(late.value, late.value) && is_equal(early.value, early.value);
  return is_less(early.value, late.value) || late_is_nan ? late : early;
}

INLINE Entry greatest(Team team, uint length, uint stride, global const real* x,
                      local Entry* entries) {
  Entry best = {x[0], 0};
  for (uint n = team.member; n < length; n += team.size)
    best = greater(best, (Entry){x[n * stride], n});
  for (uint apart = team.size / 2; apart; apart /= 2) {
    entries[item_number()] = best;
    barrier(CLK_LOCAL_MEM_FENCE);
    best = greater(best, entries[item_number() ^ apart * team.spacing]);
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  return best;
}

// A team past the last result repeats its work, since all items must reach each barrier.
INLINE void argmax(uint size, uint outer, uint length, uint inner, global const real* x,
                   global long* out, local Entry* entries) {
  const Team team = team_of(size, inner);
  const uint result = min(team.result, outer * inner - 1);
  x += result / inner * length * inner + result % inner;
  const Entry best = greatest(team, length, inner, x, entries);
  if (result == team.result && !team.member) out[result] = best.place;
}

#if REAL_IS_FLOAT
INLINE void log_softmax(uint size, uint rows, uint length, global const real* x, global real* out,
                        local Entry* entries, local real* values) {
  const Team team = team_of(size, 1);
  x += min(team.result, rows - 1) * length;
  const real most = greatest(team, length, 1, x, entries).value;
  real total = 0;
  for (uint n = team.member; n < length; n += size)
    total = plus(total, real_exp(minus(x[n], most)));
  const real excess = real_log(team_sum(team, total, values));
  for (uint n = team.member; n < length && team.result < rows; n += size)
    out[team.result * length + n] = minus(minus(x[n], most), excess);
}
#endif
