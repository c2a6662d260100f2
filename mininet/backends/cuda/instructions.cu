// The instructions that products in float16 need, for compute capability 7.5 and later.

#if __CUDA_ARCH__ >= 750

__device__ inline unsigned two_halves(float first, float second) {
  unsigned bits;
#if __CUDA_ARCH__ >= 800
  asm("cvt.rn.f16x2.f32 %0, %1, %2;" : "=r"(bits) : "f"(second), "f"(first));
#else
  asm("{ .reg .f16 a, b; cvt.rn.f16.f32 a, %1; cvt.rn.f16.f32 b, %2; mov.b32 %0, {a, b}; }"
      : "=r"(bits) : "f"(first), "f"(second));
#endif
  return bits;
}

// sums[16 x 8] += a[16 x 16] b[16 x 8]. `left` and `right` are the halves of a.
__device__ inline void mma(Cells& sums, HalfCells left, HalfCells right, unsigned b0, unsigned b1) {
#if __CUDA_ARCH__ >= 800
  asm("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 "
      "{%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
      : "+f"(sums.at[0]), "+f"(sums.at[1]), "+f"(sums.at[2]), "+f"(sums.at[3])
      : "r"(left.at[0]), "r"(left.at[1]), "r"(right.at[0]), "r"(right.at[1]), "r"(b0), "r"(b1));
#else
  const auto add = [&](HalfCells a, unsigned b) {
    asm("mma.sync.aligned.m16n8k8.row.col.f32.f16.f16.f32 "
        "{%0, %1, %2, %3}, {%4, %5}, {%6}, {%0, %1, %2, %3};"
        : "+f"(sums.at[0]), "+f"(sums.at[1]), "+f"(sums.at[2]), "+f"(sums.at[3])
        : "r"(a.at[0]), "r"(a.at[1]), "r"(b));
  };
  add(left, b0), add(right, b1);
#endif
}

__device__ inline Line* dynamic_shared_memory() {
  extern __shared__ Line memory[];
  return memory;
}

__device__ inline unsigned shared_address(const void* pointer) {
  return __cvta_generic_to_shared(pointer);
}

// The warp reads four squares of 8 lines from shared memory. Each thread names one line.
template <bool TRANSPOSED>
__device__ inline Line read_squares(const Line* line) {
  Line squares;
  unsigned* q = squares.at;
  if (TRANSPOSED)
    asm volatile("ldmatrix.sync.aligned.m8n8.x4.trans.shared.b16 {%0, %1, %2, %3}, [%4];"
                 : "=r"(q[0]), "=r"(q[1]), "=r"(q[2]), "=r"(q[3]) : "r"(shared_address(line)));
  else
    asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0, %1, %2, %3}, [%4];"
                 : "=r"(q[0]), "=r"(q[1]), "=r"(q[2]), "=r"(q[3]) : "r"(shared_address(line)));
  return squares;
}

__device__ inline float quick_sqrt(float x) {
  asm("sqrt.approx.ftz.f32 %0, %0;" : "+f"(x));
  return x;
}

// Hides where x came from. Otherwise the compiler works it out again in every turn of a loop.
__device__ inline unsigned computed_once(unsigned x) {
  asm volatile("" : "+r"(x));
  return x;
}

__device__ inline const Line* computed_once(const Line* x) {
  asm volatile("" : "+l"(x));
  return x;
}

// From compute capability 9.0, a kernel that begins with this may start as the one before it ends.
__device__ inline void await_earlier_kernels() {
#if __CUDA_ARCH__ >= 900
  asm volatile("griddepcontrol.wait;" : : : "memory");
#endif
}

// Copies to shared memory. Before compute capability 8.0, a copy is over when it has been started.
__device__ inline void start_copy(Line* to, const Line* from) {
#if __CUDA_ARCH__ >= 800
  asm volatile("cp.async.cg.shared.global [%0], [%1], 16;"
               : : "r"(shared_address(to)), "l"(__cvta_generic_to_global(from)) : "memory");
#else
  *to = *from;
#endif
}

__device__ inline void end_group_of_copies() {
#if __CUDA_ARCH__ >= 800
  asm volatile("cp.async.commit_group;" : : : "memory");
#endif
}

// Waits for this thread's groups of copies, except the latest few.
template <int EXCEPT>
__device__ inline void finish_copies() {
#if __CUDA_ARCH__ >= 800
  asm volatile("cp.async.wait_group %0;" : : "n"(EXCEPT) : "memory");
#endif
}

#endif
