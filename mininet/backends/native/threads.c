// Runs a program's jobs in order, each shared among the threads.
//
// A job is cut into parts, which are the pieces of the threads' shares, and any thread may claim
// any part. So a thread that is asleep, or has lost its core to another process, holds nobody up,
// and no result depends on who did what.

#ifdef _WIN32
int SwitchToThread(void);
#define yield_core SwitchToThread
#else
int sched_yield(void);
#define yield_core sched_yield
#endif

enum {
  MOST_THREADS = 256,
  PIECES = 32,  // more than a share has
  MOST_PARTS = MOST_THREADS * PIECES,
  NOTICE_BYTES = 128,
  SPINS = 500,    // of a waiting thread, before it offers its core to others
  YIELDS = 1000,  // of a helper between two programs, before it goes to sleep
};

typedef struct {
  int64 items, parts;
  Kernel* kernel;
  const int64* arguments;
  int64 argument_count;
} Job;

// In a cache line of its own.
typedef struct {
  _Alignas(128) int64 value;
} Counter;

// Python writes the first three fields.
typedef struct {
  int64 stopped, running;
  char awake[MOST_THREADS];
  _Alignas(128) int64 ticket;  // counts the jobs, and its remainder is the job's parts less one
  const Job* job;
  int64 threads;
  Counter done;
  Counter claims[MOST_THREADS];  // for each share: its last job, and the pieces taken from each end
  char notices[MOST_THREADS][NOTICE_BYTES];  // for a kernel whose threads talk to each other
} Team;

#define LOAD(x) __atomic_load_n(&(x), __ATOMIC_ACQUIRE)
#define STORE(x, value) __atomic_store_n(&(x), value, __ATOMIC_RELEASE)

#ifdef __x86_64__
#define pause __builtin_ia32_pause
#define float_mode __builtin_ia32_stmxcsr
#define set_float_mode __builtin_ia32_ldmxcsr
#else
#define pause() (void)0
#define float_mode() 0
#define set_float_mode(mode) (void)(mode)
#endif
// Subnormal numbers are many times slower on x86, so they count as zero, as on a GPU.
enum { FLUSH_SUBNORMALS = 0x8040 };

INLINE void wait_a_little(int64 waits) {
  if (waits < SPINS) pause();
  else yield_core();
}

INLINE int replaced(int64* x, int64 old, int64 new) {
  return __atomic_compare_exchange_n(x, &old, new, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE);
}

// Claims the first or the last free piece of a share. Returns its number, or -1 if none is left.
INLINE int64 claim_piece(int64* claims, int64 ticket, int64 pieces, int from_front) {
  const int64 untouched = ticket / MOST_PARTS * PIECES * PIECES;
  for (;;) {
    const int64 seen = LOAD(*claims), taken = max(0, seen - untouched);  // huge for an old ticket
    const int64 front = taken / PIECES, back = taken % PIECES;
    if (front + back >= pieces) return -1;
    if (replaced(claims, seen, untouched + taken + (from_front ? PIECES : 1)))
      return from_front ? front : pieces - 1 - back;
  }
}

// Each thread starts at the same share of every job, which its cache is likely to hold. It then
// helps with the others from their ends, so that most pieces stay with their owners.
static void do_parts(Team* team, int64 ticket, const Thread* thread) {
  const int64 parts = ticket % MOST_PARTS + 1, threads = LOAD(team->threads);
  const int64 shares = min(parts, threads), own = thread->number * shares / threads;
  int64 done = 0;
  for (int64 n = 0; n < shares; ++n) {
    const int64 share = (own + n) % shares, first = parts * share / shares;
    const int64 pieces = parts * (share + 1) / shares - first;
    for (int64 piece; (piece = claim_piece(&team->claims[share].value, ticket, pieces, !n)) >= 0;) {
      const Job* job = team->job;  // it cannot change until this part is counted as done
      const int64 part = first + piece, items = job->items;
      job->kernel(job->arguments, items * part / parts, items * (part + 1) / parts, thread);
      ++done;
    }
  }
  if (done) __atomic_fetch_add(&team->done.value, done, __ATOMIC_RELEASE);
}

EXPORTED void lead(Team* team, const Thread* thread, int64 threads, const Job* jobs, int64 count) {
  const unsigned mode = float_mode();
  set_float_mode(mode | FLUSH_SUBNORMALS);
  STORE(team->threads, threads);
  for (const Job* job = jobs; job < jobs + count && !*thread->stopped; ++job) {
    if (job->parts == 1) {
      job->kernel(job->arguments, 0, job->items, thread);
      continue;
    }
    const int64 ticket = (team->ticket / MOST_PARTS + 1) * MOST_PARTS + job->parts - 1;
    team->job = job;
    STORE(team->done.value, 0);
    STORE(team->ticket, ticket);
    do_parts(team, ticket, thread);
    for (int64 waits = 0; LOAD(team->done.value) < job->parts; ++waits) wait_a_little(waits);
  }
  set_float_mode(mode);
}

// Helps with jobs, and returns once no program has run for a while.
EXPORTED void help(Team* team, const Thread* thread) {
  const unsigned mode = float_mode();
  set_float_mode(mode | FLUSH_SUBNORMALS);
  for (int64 seen = 0, waits = 0; waits < SPINS + YIELDS; ++waits) {
    const int64 ticket = LOAD(team->ticket);
    if (ticket != seen) {
      do_parts(team, seen = ticket, thread);
      waits = 0;
    }
    wait_a_little(waits);
    if (waits > SPINS && LOAD(team->running)) waits = SPINS;
  }
  set_float_mode(mode);
  STORE(team->awake[thread->number], 0);
}

// Jobs that need no barrier between them. Each is followed by its arguments.
typedef struct {
  Kernel* kernel;
  int64 items, argument_count, arguments[];
} Member;

// An item is a part of a job. A thread's share has `each` parts of the first job, then of the next.
KERNEL(side_by_side) {
  const int64 count = ARGUMENT(int64, 0), shares = ARGUMENT(int64, 1), each = ARGUMENT(int64, 2);
  for (int64 item = first; item < last; ++item) {
    const Member* job = (const Member*)&ARGUMENT(int64, 3);
    for (int64 earlier = item / each % count; earlier; --earlier)
      job = (const Member*)(job->arguments + job->argument_count);
    const int64 part = item / each / count * each + item % each, parts = shares * each;
    const int64 start = job->items * part / parts, end = job->items * (part + 1) / parts;
    if (start < end) job->kernel(job->arguments, start, end, thread);
  }
}

// Linux lets a process use Intel's matrix units only once it has asked. Returns whether it may.
EXPORTED int request_amx(void) {
#if defined(__AMX_INT8__) && defined(__AVX512DQ__) && defined(__linux__)
  long syscall(long, ...);
  const long arch_prctl = 158, request_permission = 0x1023, tile_data = 18;
  return !syscall(arch_prctl, request_permission, tile_data);
#else
  return 0;
#endif
}
