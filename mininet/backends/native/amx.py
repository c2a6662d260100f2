"""A fast path: products of states and weights on Intel's matrix units (AMX).

Only the kernels can tell whether an operand holds states, so they also get the plain product's
arguments. The split weights and packed states lie in the threads' shared scratch memory, outside
the plan, so that they take nothing from a budget that was set on another processor.
"""

import ctypes
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from mininet.backends.native import products
from mininet.backends.native.amx_products import Product, Weights, product_in, split_bytes
from mininet.backends.native.jobs import ELEMENT, Job, Shared
from mininet.backends.native.kernel_cache import Code, KernelCache
from mininet.compiler import Launch, View, aligned

REQUEST = Code("request_amx", ("threads",))
MOST_SHARED_BYTES = 64 << 20  # besides the split weights of the chains
# Splitting weights for a single product pays only for a large batch.
LEAST_ROWS = 256
LEAST_WIDE_BATCH = 96  # the same for a gradient that is shared by cells
LEAST_SHARE = 6  # of rows for each thread, in a product that is shared by rows
SPEEDUP = 8  # roughly, over the plain product
# Dropping the weights' lowest digit changes a few draws in a million, which is far below the noise
# of sampling. With fewer chains, one changed draw shows in the gradient, so the digit is kept.
MANY_CHAINS = 128

FILES = ("functions", "random", *products.FILES, "digits", "amx", "amx_products", "amx_draws")
PACK = Code("pack_together", FILES)


def requested(kernels: KernelCache) -> bool:
    """Ask the system for the matrix units, and return whether this process may use them."""
    return bool(ctypes.CFUNCTYPE(ctypes.c_int)(kernels.address(REQUEST))())


def _job(
    name: str, product: Product, split: Shared, packed: list[Shared], plain: Job, items: int
) -> Job:
    """The arguments are `Product` of amx_products.c."""
    operands = product.weights.operands(split, product)
    out = products.matrix(product.out, product.reversed)
    places: Sequence[Shared | int] = packed or [0, 0]
    sharing = [product.pieces, product.band, items, plain.items]
    arguments = [*operands, *out, *places, *sharing, *plain.arguments]
    return Job(Code(name, FILES), items, arguments, plain.work // SPEEDUP)


def packing(product: Product, split: Shared, packed: list[Shared], plain: Job) -> Job:
    job = _job(PACK.name, product, split, packed, plain, product.pieces)
    return replace(job, work=4 * ELEMENT * product.states.size)


def slicing(product: Product, split: Shared, packed: list[Shared], plain: Job) -> list[Job]:
    """Return the job that makes any partial sums. Known bits are packed without their kinds."""
    if not product.partial_sums:
        return []
    squares, *kinds = packed
    places: list[Shared | int] = [squares, *kinds, product.pieces] if kinds else [squares, 0, 0]
    arguments = [*product.weights.operands(split, product), *places, product.band, product.cells]
    items = product.slices * product.cells
    return [Job(Code("amx_slices", FILES), items, arguments, plain.work // SPEEDUP)]


def _in_cells(product: Product, split: Shared, packed: list[Shared], plain: Job) -> list[Job]:
    multiplying = _job("amx_cells", product, split, packed, plain, product.cells)
    given = product, split, packed, plain
    return [packing(*given), *slicing(*given), multiplying]


class Splits:
    """Places the split weights of a list of launches, and makes the jobs that split them.

    The weights of the chains are split once in each direction, and kept for all the tiles, sweeps
    and other products until a launch changes them.
    """

    def __init__(self, of_chains: Iterable[View], chains: int) -> None:
        self.of_chains, self.chains = set(of_chains), chains
        self._kept: dict[Weights, Shared] = {}
        self._jobs: list[Job] = []

    @property
    def most_kept_bytes(self) -> int:
        return sum(split_bytes(*x.shape) + split_bytes(*x.shape[::-1]) for x in self.of_chains)

    def keep(self, weights: Weights) -> Shared:
        """Return where the split weights will lie."""
        if weights not in self._kept:
            self._kept[weights] = self._split(weights, None)
        return self._kept[weights]

    def once(self, product: Product) -> Shared | None:
        """Split weights for one product, if they fit and its states turn out to be of use."""
        fits = product.weights.split_bytes <= MOST_SHARED_BYTES
        return self._split(product.weights, product) if fits else None

    def packed(self, product: Product, split: Shared) -> list[Shared]:
        """Return where threads can pack a product's states and note their kinds, if anywhere."""
        start = max(self.used, split.end)
        middle = start + product.packed_bytes
        end = middle + product.pieces
        fits = end - self.used <= MOST_SHARED_BYTES
        return [Shared(start, middle), Shared(middle, end)] if fits else []

    def before(self, launch: Launch) -> list[Job]:
        """Return the jobs to run before a launch, and forget the weights that it overwrites."""
        jobs, self._jobs = self._jobs, []
        for weights in list(self._kept):
            if any(overlap(weights.view, out) for out in launch.outputs):
                del self._kept[weights]
        return jobs

    @property
    def used(self) -> int:
        return max((x.end for x in self._kept.values()), default=0)

    def _split(self, weights: Weights, product: Product | None) -> Shared:
        split = Shared(self.used, self.used + weights.split_bytes)
        arguments = weights.operands(split, product, self.chains >= MANY_CHAINS)
        work = 4 * ELEMENT * weights.view.size
        self._jobs.append(Job(Code("split_weights", FILES), weights.panels, arguments, work))
        return split


def overlap(a: View, b: View) -> bool:
    return a.slot == b.slot and -a.nbytes < a.offset - b.offset < b.nbytes


def use_matrix_units(jobs: list[Job], launch: Launch, splits: Splits, threads: int) -> list[Job]:
    """Return the jobs to run in place of a launch's plain ones."""
    if not (product := product_in(launch)):
        return jobs
    is_wide, plain, split = product.is_wide(threads), jobs[0], None
    if product.rows < LEAST_SHARE * threads and not is_wide:
        return jobs
    least_batch = LEAST_WIDE_BATCH if is_wide and product.reversed else LEAST_ROWS
    if product.weights.view in splits.of_chains and not product.reversed:
        product, split = product._replace(is_field=True), splits.keep(product.weights)
    elif product.rows >= LEAST_ROWS and product.states.shape[0] >= least_batch:
        split = splits.once(product)
    if not split:
        return jobs
    if is_wide and (packed := splits.packed(product, split)):
        product = product.sliced(packed[-1].end, splits.used + MOST_SHARED_BYTES)
        return _in_cells(product, split, packed, plain)
    return [_job("amx_product", product, split, [], plain, aligned(plain.items, threads))]


def use_in_tile(
    jobs: list[Job], launch: Launch, splits: Splits, sampled: Mapping[View, View], room: Shared
) -> list[Job]:
    """The same for a launch in a tile, whose queue packs its states in `room`.

    `sampled` has the places of the weights to split.
    """
    product = product_in(launch)
    if not product or product.weights.view not in sampled:
        return jobs
    split = splits.keep(product.weights.placed(sampled))
    product, (plain,) = product._replace(is_field=True), jobs
    if product.packed_bytes + product.pieces <= room.step:  # between cells, threads can trade tiles
        kinds = room._replace(start=room.start + product.packed_bytes)
        return _in_cells(product, split, [room, kinds], plain)
    return [_job("amx_product", product, split, [], plain, plain.items)]
