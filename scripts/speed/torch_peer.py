"""PyTorch at its best: compiled and in a CUDA graph on a GPU, and eager on the CPU."""

import gc
from collections.abc import Callable, Iterator
from typing import Any

import torch
from torch.nn import functional

from speed import maths
from speed.maths import Arrays, Uniform
from speed.works import AIS_RUNS, AIS_SWEEPS, Given, Trial, timer

_LAYOUTS = {"channels-last": torch.channels_last, "channels-first": torch.contiguous_format}


class Torch:
    sigmoid, softplus = staticmethod(torch.sigmoid), staticmethod(functional.softplus)
    relu, dense = staticmethod(torch.relu_), staticmethod(functional.linear)
    conv, cross_entropy = staticmethod(functional.conv2d), staticmethod(functional.cross_entropy)
    log, sent = staticmethod(torch.log), staticmethod(torch.matmul)
    loop = staticmethod(maths.plain_loop)

    def narrowed(self, x: Any) -> Any:
        return x

    def batch_norm(self, x: Any, weight: Any, bias: Any) -> Any:
        return functional.batch_norm(x, None, None, weight, bias, training=True)

    def number(self, truth: Any) -> Any:
        return truth.float()

    def softmax(self, x: Any) -> Any:
        return x.softmax(-1)

    def one_hot(self, numbers: Any, classes: int) -> Any:
        return functional.one_hot(numbers, classes).float()

    def max_pool(self, x: Any, kernel: int, stride: int, pad: int, round_up: bool) -> Any:
        return functional.max_pool2d(x, kernel, stride, pad, ceil_mode=round_up)

    def concat(self, parts: list[Any]) -> Any:
        return torch.cat(parts, 1)


def trials(given: Given, device: str) -> Iterator[Trial]:
    torch.backends.cudnn.benchmark = True
    torch.backends.cuda.matmul.allow_tf32 = given.kind != "annealing"
    if given.kind == "annealing":
        yield _annealing(given, device)
    elif given.kind == "convnet":
        yield from (_convnet(given, device, compiled) for compiled in (False, True))
    elif given.kind == "layer":
        yield from (_layer(given, device, layout) for layout in _LAYOUTS)
    elif device != "cpu" and given.model.solver.sampler.gibbs_steps > maths.MOST_UNROLLED:
        print("Skipped PyTorch, which would have to compile every sweep.")
    else:
        images = any(x.ndim == 4 for x in given.parameters.values())
        yield from (_steps(given, device, layout) for layout in (_LAYOUTS if images else [""]))


def _tensor(array: Any, device: str, layout: str = "channels-last") -> Any:
    x = torch.tensor(array, device=device)
    return x.contiguous(memory_format=_LAYOUTS[layout]) if x.ndim == 4 else x


def _tensors(arrays: Arrays, device: str, layout: str = "channels-last") -> Arrays:
    return {name: _tensor(x, device, layout) for name, x in arrays.items()}


def _on_host(tensors: Arrays) -> Arrays:
    return {name: x.detach().float().cpu().numpy().copy() for name, x in tensors.items()}


def _waiter(device: str) -> Callable[[], object]:
    return (lambda: None) if device == "cpu" else torch.cuda.synchronize


def _fastest(step: Callable[[], None], device: str) -> tuple[str, Callable[[], None]]:
    if device == "cpu":
        return "PyTorch", step
    compiled, graph = torch.compile(step, dynamic=False), torch.cuda.CUDAGraph()
    torch.cuda.synchronize()
    with torch.cuda.stream(torch.cuda.Stream()):  # capture wants its warm-up on a side stream
        timer(compiled, torch.cuda.synchronize)
    # Freeing an earlier trial's kernels or memory, here or in JAX's threads, would break a capture.
    gc.collect()
    with torch.cuda.graph(graph, capture_error_mode="thread_local"):
        compiled()

    def replay(held: object = step) -> None:  # a graph does not keep its tensors alive
        graph.replay()

    return "torch.compile, CUDA graph", replay


def _steps(given: Given, device: str, layout: str) -> Trial:
    p, chains = (_tensors(x, device, layout) for x in (given.parameters, given.others))
    tables = [_tensor(x, device, layout) for x in given.tables]
    speeds = {name: torch.zeros_like(x) for name, x in p.items()}
    decays, solver = {name: maths.decay_of(given, name) for name in p}, given.model.solver
    rate, momentum, size = solver.learning_rate, solver.momentum, solver.batch_size
    machine, net = maths.Machine(given, Torch()), maths.Net(given, Torch())
    is_machine = given.kind == "machine"

    def gradients(rows: Any, uniform: Uniform, compared: bool = False) -> tuple[Arrays, Arrays]:
        batch = [table[rows] for table in tables]
        if is_machine:
            found, advanced = machine.gradients(p, chains, batch[0].flatten(1), uniform, compared)
        elif device == "cpu":
            free = {name: x.detach().requires_grad_() for name, x in p.items()}
            each = torch.autograd.grad(net(free, batch, uniform), list(free.values()))
            found, advanced = dict(zip(free, each, strict=True)), {}
        else:  # which compiles into the same graph as the rest
            found, advanced = torch.func.grad(lambda free: net(free, batch, uniform))(p), {}
        return {x: found[x].add_(p[x], alpha=decays[x]) for x in found}, advanced

    def fresh(layer: str, role: str, sweep: int | None, shape: tuple[int, ...]) -> Any:
        return (torch.randn if role == maths.NORMAL else torch.rand)(shape, device=device)

    def step() -> None:
        found, advanced = gradients(torch.randint(len(tables[0]), (size,), device=device), fresh)
        for name, x in advanced.items():
            chains[name].copy_(x)
        for name, x in found.items():
            p[name].sub_(speeds[name].mul_(momentum).add_(x), alpha=rate)

    ours, rows = maths.first_draws(given), _tensor(given.first_batch, device)
    outputs = _on_host(gradients(rows, lambda *place: _tensor(ours(*place), device), True)[0])
    name, run = _fastest(step, device)
    return Trial(f"{name}{layout and ', '}{layout}", outputs, timer(run, _waiter(device)))


def _annealing(given: Given, device: str) -> Trial:
    p, base, library = _tensors(given.parameters, device), _tensors(given.others, device), Torch()
    start, state = (_tensors(maths.annealing_start(given, AIS_RUNS), device) for _ in range(2))

    def sweep() -> None:
        new = maths.annealing_sweep(library, p, base, state, lambda x: torch.rand(x, device=device))
        for name, x in new.items():
            state[name].copy_(x)

    name, run = _fastest(sweep, device)

    def anneal() -> None:
        for name, x in start.items():
            state[name].copy_(x)
        for _ in range(AIS_SWEEPS):
            run()

    seconds = timer(anneal, _waiter(device), AIS_SWEEPS)
    return Trial(name, _on_host({"gain": state["logs"].mean()}), seconds)


def _convnet(given: Given, device: str, compiled: bool) -> Trial:
    held = 0 if device == "cpu" else torch.cuda.memory_allocated()
    p = {name: torch.nn.Parameter(x) for name, x in _tensors(given.parameters, device).items()}
    batch = [_tensor(table[given.first_batch], device) for table in given.tables]
    net, no_draws = maths.Net(given, Torch()), maths.first_draws(given)

    def loss() -> Any:
        return net(p, batch, no_draws)

    forward = torch.compile(loss, mode="reduce-overhead", dynamic=False) if compiled else loss

    def step() -> None:
        for x in p.values():
            x.grad = None
        with torch.autocast(device, torch.bfloat16):
            value = forward()
        value.backward()

    seconds, peak = timer(step, _waiter(device)), 0
    if device != "cpu" and not compiled:
        torch.cuda.reset_peak_memory_stats()  # cuDNN's search took more
        step()
        peak = torch.cuda.max_memory_allocated() - held
    outputs = _on_host({name: x.grad for name, x in p.items() if x.grad is not None})
    return Trial("torch.compile" if compiled else "PyTorch", outputs, seconds, peak)


def _layer(given: Given, device: str, layout: str) -> Trial:
    images, seed = (
        _tensor(given.others[name], device, "channels-first")
        .permute(0, 3, 1, 2)
        .contiguous(memory_format=_LAYOUTS[layout])
        for name in ("data/image", "seed/conv")
    )
    wrt = [images, _tensor(given.parameters["conv/weight"], device, layout)]

    def passes() -> list[Any]:
        maps = functional.conv2d(*(x.requires_grad_() for x in wrt))
        return [maps, *torch.autograd.grad(maps, wrt, seed)]

    maps, images, filters = passes()
    last = {"maps": maps[-1].permute(1, 2, 0), "images": images[-1].permute(1, 2, 0)}
    outputs = _on_host(last | {"filters": filters})
    return Trial(f"PyTorch, {layout}", outputs, timer(passes, _waiter(device)))
