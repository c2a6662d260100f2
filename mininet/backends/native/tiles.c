// Takes tiles of rows through their jobs, with no barrier between the jobs.
//
// The tiles are dealt into queues. A queue has temporaries of its own, and one thread runs it at
// a time. Cores differ in speed, by design or because they are shared, so a thread that gets ahead
// trades its queue for the one that is furthest behind. Who runs a job never changes its result.

enum { MOST_ARGUMENTS = 256 };

// The jobs for one tile. Their arguments are followed by how far each one moves from one tile to
// the next, and then from one queue to the next.
typedef struct {
  const Job* jobs;
  int64 count;
} Tile;

typedef struct {
  int64 tiles, queues;
  int64 lead;  // the jobs by which a thread must be ahead for a trade to be worth while
  Tile usual, last;
} Tiling;

// The next job of a queue, and how many it has left.
typedef struct {
  int64 tile, job, left;
} Place;

// What a thread shows to the others. `offer` is one of these two, or the offering thread's Runner.
enum { CLOSED, OPEN };
typedef struct {
  int64 offer;
  int64 done;  // jobs, in all the queues that it has run
  Place place;
} Runner;
_Static_assert(sizeof(Runner) <= NOTICE_BYTES, "a thread's notice is too small");

INLINE Runner* runner_of(const Thread* thread, int64 number) {
  return (Runner*)((Team*)thread->team)->notices[number];
}

static void run_next_job(const Tiling* given, Runner* own, const Thread* thread) {
  Place* place = &own->place;
  const Tile tile = place->tile + 1 < given->tiles ? given->usual : given->last;
  const Job* job = tile.jobs + place->job;
  const int64 count = job->argument_count, queue = place->tile % given->queues;
  const int64 *by_tile = job->arguments + count, *by_queue = by_tile + count;
  int64 moved[MOST_ARGUMENTS];
  for (int n = 0; n < count; ++n)
    moved[n] = job->arguments[n] + place->tile * by_tile[n] + queue * by_queue[n];
  job->kernel(moved, 0, job->items, thread);
  if (++place->job == tile.count) place->tile += given->queues, place->job = 0;
  STORE(place->left, place->left - 1);
  STORE(own->done, own->done + 1);
}

// Returns the slower thread whose queue is furthest behind, if any is behind by `lead` jobs.
static Runner* laggard(const Runner* own, int64 lead, const Thread* thread) {
  Runner* found = 0;
  int64 most = own->place.left + lead - 1;
  for (int64 number = LOAD(((Team*)thread->team)->threads); number--;) {
    Runner* other = runner_of(thread, number);
    const int64 left = LOAD(other->place.left);
    if (left > most && LOAD(other->offer) == OPEN && LOAD(other->done) + lead <= own->done)
      found = other, most = left;
  }
  return found;
}

// Waits until the other thread ends its job. A waiting thread is closed, so no two wait in a ring.
static void offer_trade(Runner* own, Runner* other) {
  if (!other || !replaced(&own->offer, OPEN, CLOSED)) return;
  if (!replaced(&other->offer, OPEN, (int64)own)) STORE(own->offer, OPEN);
  for (int64 waits = 0; LOAD(own->offer) == CLOSED; ++waits) wait_a_little(waits);
}

static void accept_trade(Runner* own) {
  if (LOAD(own->offer) == OPEN) return;
  Runner* other = (Runner*)own->offer;
  const Place given_up = own->place;
  own->place = other->place, other->place = given_up;
  STORE(own->offer, OPEN);
  STORE(other->offer, OPEN);
}

// An item is a queue.
KERNEL(run_tiles) {
  const Tiling* given = arguments;
  Runner* own = runner_of(thread, thread->number);
  for (int64 queue = first; queue < last; ++queue) {
    own->done = 0, own->place = (Place){.tile = queue};
    for (int64 tile = queue; tile < given->tiles; tile += given->queues)
      own->place.left += tile + 1 < given->tiles ? given->usual.count : given->last.count;
    STORE(own->offer, OPEN);
    do {
      accept_trade(own);
      while (own->place.left && !*thread->stopped) {
        run_next_job(given, own, thread);
        if (!own->place.left || own->done % given->lead == 0)
          offer_trade(own, laggard(own, given->lead, thread));
        accept_trade(own);
      }
    } while (!replaced(&own->offer, OPEN, CLOSED));
  }
}
