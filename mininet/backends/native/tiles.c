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
  int64 lead;  // the parts by which a thread must be ahead for a trade to be worth while
  Tile usual, last;
} Tiling;

// The next part of a queue's jobs, and how many parts it has left.
typedef struct {
  int64 tile, job, part, left;
} Place;

// What a thread shows to the others. `offer` is one of these two, or the offering thread's Runner.
enum { CLOSED, OPEN };
typedef struct {
  int64 offer;
  int64 done;  // parts, in all the queues that it has run
  Place place;
} Runner;
_Static_assert(sizeof(Runner) <= NOTICE_BYTES, "a thread's notice is too small");

INLINE Runner* runner_of(const Thread* thread, int64 number) {
  return (Runner*)((Team*)thread->team)->notices[number];
}

INLINE Tile tile_at(const Tiling* given, int64 number) {
  return number + 1 < given->tiles ? given->usual : given->last;
}

INLINE int64 parts_of(Tile tile) {
  int64 parts = 0;
  for (int64 n = 0; n < tile.count; ++n) parts += tile.jobs[n].parts;
  return parts;
}

static void run_next_part(const Tiling* given, Runner* own, const Thread* thread) {
  Place* place = &own->place;
  const Tile tile = tile_at(given, place->tile);
  const Job* job = tile.jobs + place->job;
  const int64 count = job->argument_count, queue = place->tile % given->queues;
  const int64 *by_tile = job->arguments + count, *by_queue = by_tile + count;
  int64 moved[MOST_ARGUMENTS];
  for (int n = 0; n < count; ++n)
    moved[n] = job->arguments[n] + place->tile * by_tile[n] + queue * by_queue[n];
  const int64 first = job->items * place->part++ / job->parts;
  job->kernel(moved, first, job->items * place->part / job->parts, thread);
  if (place->part == job->parts) ++place->job, place->part = 0;
  if (place->job == tile.count) place->tile += given->queues, place->job = 0;
  STORE(place->left, place->left - 1);
  STORE(own->done, own->done + 1);
}

// Returns the slower thread whose queue is furthest behind, if any is behind by `lead` parts.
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

// Waits until the other thread ends its part. A waiting thread is closed, so no two wait in a ring.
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
      own->place.left += parts_of(tile_at(given, tile));
    STORE(own->offer, OPEN);
    do {
      accept_trade(own);
      while (own->place.left && !*thread->stopped) {
        run_next_part(given, own, thread);
        if (!own->place.left || own->done % given->lead == 0)
          offer_trade(own, laggard(own, given->lead, thread));
        accept_trade(own);
      }
    } while (!replaced(&own->offer, OPEN, CLOSED));
  }
}
