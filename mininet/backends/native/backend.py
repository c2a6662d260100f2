"""Runs a program as one call into compiled C, or as a few where ranks must exchange sums.

The .c files use plain loops and the vector types of GCC and Clang, without intrinsics or headers;
only the AMX files have assembly. No name from a model reaches the source. On x86, subnormal numbers
count as zero, as on a GPU.
"""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import chain, groupby

from mininet.backends.base import Binding, Options
from mininet.backends.in_ram import BackendInRam, Calls, committed, repeated
from mininet.backends.native import amx, amx_draws, sweeps, tiles
from mininet.backends.native import launches as plain
from mininet.backends.native.jobs import Job
from mininet.backends.native.kernel_cache import Code, KernelCache
from mininet.backends.native.reductions import fuse_one_hot_argmax
from mininet.backends.native.threads import MOST_THREADS, JobTable, Team, side_by_side
from mininet.backends.native.tiling import fill_tiles
from mininet.backends.native.toolchain import CompilerError
from mininet.backends.ranks.base import ALONE, Ranks
from mininet.compiler import AllReduce, Capabilities, Kernel, Launch, Value
from mininet.compiler.pooling import gate_before_unpooling, pool_before_activating
from mininet.compiler.scaling import scale_after_summing
from mininet.errors import RunError

_REWRITES = (
    scale_after_summing,
    gate_before_unpooling,
    pool_before_activating,
    fuse_one_hot_argmax,
)


class NativeBackend(BackendInRam):
    kind = "native"
    capabilities = Capabilities()

    def __init__(
        self, kernels: KernelCache, options: Options, note: str = "", ranks: Ranks = ALONE
    ) -> None:
        super().__init__(options, ranks, [sweeps.sweep_in_tiles, *_REWRITES, amx.use_matrix_units])
        may_round = options.precision in ("TF32", "BFLOAT16")
        wants_amx = may_round and amx.use_matrix_units in self.fast_paths
        self._has_amx = all(ranks.gather(wants_amx and amx.requested(kernels)))  # to round alike
        self._vectors = kernels.compiler.instructions + " and AMX" * self._has_amx
        self.threads, self._kernels = min(self.threads, MOST_THREADS), kernels
        facts = f"compiled C, {self._vectors}, threads: {self.threads}"
        self.description = f"cpu ({facts}{note and '; '}{note})"
        self._team = Team(self.threads, kernels)
        self._pending: list[Code] = []  # bound, but not yet loaded
        self._shared, self._shared_bytes = committed(0, 1), 0  # held, and needed

    def take_whole(self, results: list[Value]) -> list[Value]:
        return self.apply(sweeps.sweep_in_tiles, results, self.threads, self._has_amx)

    def prepare(self, results: list[Value]) -> list[Value]:
        for rewrite in _REWRITES:
            results = self.apply(rewrite, results)
        return fill_tiles(results, self.threads)

    def rewrite(self, kernels: list[Kernel], results: list[Value]) -> list[Kernel]:
        return [tiles.in_place(kernel, results) for kernel in kernels]

    def workspace(self, kernel: Kernel) -> int:
        if isinstance(kernel.op, tiles.Tiled):
            return tiles.workspace(kernel.op)
        return super().workspace(kernel) + plain.workspace(kernel, self.threads)

    def measure_overhead(self, size: int, programs: Iterable[Binding]) -> int:
        """There is no driver, but the split weights of the chains need room outside the arena."""
        splits = (tiles.splits_for(launches) for launches, _ in programs if self._has_amx)
        self._reserved = max((x.most_kept_bytes for x in splits), default=0)
        return 0

    def environment(self) -> dict[str, str]:
        own = {"compiler": self._kernels.compiler.version, "vectors": self._vectors}
        return super().environment() | own

    def close(self) -> None:
        self._team.close()
        self._shared = committed(0, 1)
        super().close()

    def bind(self, launches: list[Launch], times: int = 1) -> Callable[[], None]:
        calls: Calls = []
        for on_network, group in groupby(launches, lambda x: isinstance(x.op, AllReduce)):
            if on_network:
                calls += [call for launch in group for call in self._all_reduce(launch)]
            else:
                calls.append(self._bind_jobs(self._jobs(list(group))))
        return repeated(calls, times)

    def _jobs(self, launches: list[Launch]) -> list[Job]:
        splits, jobs = tiles.splits_for(launches if self._has_amx else []), []
        launches = list(chain.from_iterable(map(tiles.unfolded, launches)))
        chains = amx_draws.Chains({x: x for x in splits.of_chains}, splits.chains)
        for run in amx_draws.grouped(launches, chains, self.threads):
            launch = launches[run.start]
            if len(run) > 1:
                own = amx_draws.jobs(launches, run, chains, splits)
            elif isinstance(launch.op, tiles.Tiled):
                own = tiles.jobs(launch.op, launch, splits)
            else:
                own = plain.generate(launch, self.threads)
                if self._has_amx:
                    own = amx.use_matrix_units(own, launch, splits, self.threads)
            first = [job for n in run for job in splits.before(launches[n])]
            if first and own[0].code == amx.PACK:  # states can be packed while weights are split
                first.append(own.pop(0))
            jobs += side_by_side(first, self.threads) + own
        return jobs

    def _bind_jobs(self, jobs: list[Job]) -> Callable[[], None]:
        """Compiling waits for the first run of any program, so that all share the compiler."""
        self._pending += [code for job in jobs for code in job.codes()]
        self._shared_bytes = max([self._shared_bytes, *(job.shared_bytes for job in jobs)])
        arena, bound = self._arena, list[Callable[[], None]]()

        def run() -> None:
            if not bound:
                self._load_pending()
                table = JobTable(jobs, self._kernels, arena.ctypes.data, self._shared, self.threads)
                bound.append(partial(self._team.run, table))
            bound[0]()

        return run

    def _load_pending(self) -> None:
        try:
            self._kernels.load(self._pending, self.threads)
        except CompilerError as error:
            problem = f"{self._kernels.compiler.name} could not compile a kernel ({error})."
            remedy = "Set CC to another C compiler, or pass --device numpy."
            raise RunError(f"{problem} {remedy}") from None
        self._pending.clear()
        if self._shared.size < self._shared_bytes:
            self._shared = committed(self._shared_bytes, 4096)
