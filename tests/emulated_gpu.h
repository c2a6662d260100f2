// Just enough of CUDA to run our kernels on one core. Each thread of a block is a coroutine.
//
// A warp runs as far ahead of the others as barriers allow, shared memory starts as NaN, and a copy
// arrives only when it is waited for. So a missing barrier or wait gives a wrong result.

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <ucontext.h>

#include <functional>
#include <vector>

#define __CUDA_ARCH__ 800
#define __device__
#define __global__
#define __shared__ static
#define __launch_bounds__(...)

namespace emulated {

constexpr int THREADS = 256, GUARD = 4096;
enum State { RUNNING, AT_BARRIER, ENDED };
struct Copy {
  void* to;
  const void* from;
  int group;
};
struct Thread {
  ucontext_t context;
  State state;
  int groups, exchanges;
  std::vector<Copy> copies;
  char stack[1 << 16];
} threads[THREADS];
ucontext_t scheduler;
std::function<void()> kernel;
alignas(16) unsigned char shared[256 << 10];

}  // namespace emulated

struct {
  unsigned x, y, z;
} threadIdx, blockIdx, gridDim, blockDim = {emulated::THREADS, 1};

namespace emulated {

void pause(State state) {
  threads[threadIdx.x].state = state;
  swapcontext(&threads[threadIdx.x].context, &scheduler);
}

// Returns what each lane of the warp gave.
template <typename T>
const T* exchange(T own) {
  static T given[2][32];
  T* all = given[threads[threadIdx.x].exchanges++ % 2];
  all[threadIdx.x % 32] = own;
  pause(RUNNING);
  return all;
}

void run_block() {
  for (Thread& thread : threads) {
    getcontext(&thread.context);
    thread.context.uc_stack = {thread.stack, 0, sizeof thread.stack};
    makecontext(&thread.context, [] { kernel(), pause(ENDED); }, 0);
    thread.state = AT_BARRIER, thread.groups = thread.exchanges = 0, thread.copies.clear();
  }
  for (bool any = true; any;) {
    any = false;
    for (Thread& thread : threads)
      if (thread.state == AT_BARRIER) thread.state = RUNNING, any = true;
    for (unsigned first = 0; first < THREADS; first += 32)
      while (threads[first].state == RUNNING)
        for (threadIdx.x = first; threadIdx.x < first + 32; ++threadIdx.x)
          if (threads[threadIdx.x].state == RUNNING)
            swapcontext(&scheduler, &threads[threadIdx.x].context);
  }
}

// Returns whether the kernel kept within its bytes of shared memory.
template <typename... Arguments>
bool launch(void (*function)(Arguments...), void** arguments, const unsigned* grid, int bytes) {
  kernel = [&] {
    void** next = arguments;
    std::apply(function, std::tuple<Arguments...>{*static_cast<Arguments*>(*next++)...});
  };
  gridDim = {grid[0], grid[1], grid[2]};
  for (unsigned n = 0; n < grid[0] * grid[1] * grid[2]; ++n) {
    blockIdx = {n % grid[0], n / grid[0] % grid[1], n / grid[0] / grid[1]};
    memset(shared, 0xFF, bytes + GUARD);
    run_block();
    for (int i = 0; i < GUARD; ++i)
      if (shared[bytes + i] != 0xFF) return false;
  }
  return true;
}

template <typename To, typename From>
To same_bits(From from) {
  To to;
  memcpy(&to, &from, sizeof to);
  return to;
}

float half(unsigned both, int which) { return same_bits<_Float16>(both >> 16 * which); }

unsigned short bfloat16_bits(float x) {
  const unsigned bits = same_bits<unsigned>(x);
  return x != x ? 0x7FFF : (bits + 0x7FFF + (bits >> 16 & 1)) >> 16;
}

}  // namespace emulated

#define asm(...) bits = emulated::bfloat16_bits(x)  // types.cu has one instruction
#define __uint_as_float emulated::same_bits<float, unsigned>
#define __float_as_uint emulated::same_bits<unsigned, float>
#define __expf expf
#define __logf logf
#define __cosf cosf
#define __fdividef(a, b) ((a) / (b))
#define __funnelshift_r(low, high, by) unsigned((uint64(high) << 32 | (low)) >> (by))
#define __umulhi(a, b) unsigned(uint64(unsigned(a)) * (b) >> 32)
#define __syncthreads() emulated::pause(emulated::AT_BARRIER)
#define __shfl_xor_sync(mask, own, distance) emulated::exchange(own)[threadIdx.x % 32 ^ (distance)]
#define atomicAdd(place, x) (*(place) += (x))
#define atomicMin(place, x) (*(place) = min(*(place), x))

template <typename A, typename B>
auto min(A a, B b) {
  return a < b ? a : b;
}

float erfcx(float x) { return x > 20 ? 1 / (x * sqrt(M_PI)) : exp(1. * x * x) * erfc(1. * x); }

float normcdfinv(float share) {
  double x = 0;
  for (double step = 8; step > 1e-8; step /= 2) x += erfc(-x / sqrt(2)) < 2. * share ? step : -step;
  return x;
}

// TYPES: types.cu goes here, and what follows stands in for instructions.cu.

unsigned two_halves(float first, float second) {
  const _Float16 both[2] = {_Float16(first), _Float16(second)};
  return *reinterpret_cast<const unsigned*>(both);
}

void mma(Cells& sums, HalfCells left, HalfCells right, unsigned b0, unsigned b1) {
  struct Operands {
    unsigned a[2][2], b[2];
  } own = {{{left.at[0], left.at[1]}, {right.at[0], right.at[1]}}, {b0, b1}};
  const Operands* lanes = emulated::exchange(own);
  for (int cell = 0, lane = threadIdx.x % 32; cell < 4; ++cell)
    for (int k = 0; k < 16; ++k) {
      const unsigned a = lanes[lane / 4 * 4 + k % 8 / 2].a[k / 8][cell / 2];
      const unsigned b = lanes[(lane % 4 * 2 + cell % 2) * 4 + k % 8 / 2].b[k / 8];
      sums.at[cell] += emulated::half(a, k % 2) * emulated::half(b, k % 2);
    }
}

Line* dynamic_shared_memory() { return reinterpret_cast<Line*>(emulated::shared); }

template <bool TRANSPOSED>
Line read_squares(const Line* line) {
  static_assert(!TRANSPOSED);
  const Line* lines = emulated::exchange(*line);
  Line squares;
  for (int n = 0; n < 4; ++n) squares.at[n] = lines[8 * n + threadIdx.x % 32 / 4].at[threadIdx.x % 4];
  return squares;
}

unsigned computed_once(unsigned x) { return x; }
const Line* computed_once(const Line* x) { return x; }
void await_earlier_kernels() {}
float quick_sqrt(float x) { return sqrtf(x); }

void start_copy(Line* to, const Line* from) {
  emulated::Thread& own = emulated::threads[threadIdx.x];
  memset(to, 0xFF, sizeof *to);
  own.copies.push_back({to, from, own.groups});
}

void end_group_of_copies() { ++emulated::threads[threadIdx.x].groups; }

template <int EXCEPT>
void finish_copies() {
  emulated::Thread& own = emulated::threads[threadIdx.x];
  for (; own.copies.size() && own.copies[0].group < own.groups - EXCEPT;
       own.copies.erase(own.copies.begin()))
    memcpy(own.copies[0].to, own.copies[0].from, sizeof(Line));
}
