"""What to say when a call to CUDA or to one of its libraries fails."""

import os
import re

from mininet.backends.cuda.cudnn import CudnnCall
from mininet.backends.cuda.launches import Step
from mininet.backends.cuda.steps import AllReduceCall, Call, Fft, Gemm
from mininet.compiler.ops import Origin

OUT_OF_MEMORY = re.compile("out.of.memory|ALLOC(ATION)?_FAILED", re.IGNORECASE)
_IN_A_KERNEL = re.compile("illegal|misaligned|launch.?fail|assert", re.IGNORECASE)
_ADVICE = {
    OUT_OF_MEMORY: "Another program may have taken the card's memory. Lower gpu_memory.",
    re.compile("timed out|timeout", re.IGNORECASE): (
        "A display's watchdog stopped it. Set solver.micro_batch, or use a card without a display."
    ),
    re.compile("ECC|uncorrectable|nvlink", re.IGNORECASE): (
        "The card has a hardware fault. Check it with `nvidia-smi -q`, and use another."
    ),
    re.compile("nccl", re.IGNORECASE): "To see NCCL's own account, run again with NCCL_DEBUG=WARN.",
    re.compile("cudnn|cufft", re.IGNORECASE): (
        "Set `algorithm: GEMM` in that conv layer, and check the libraries with `mininet doctor`."
    ),
    re.compile("cublas", re.IGNORECASE): (
        "Check the libraries with `mininet doctor`, or try `--precision FLOAT32` or --device cpu."
    ),
}


def launches_block() -> bool:
    """Return whether CUDA_LAUNCH_BLOCKING is on. Graphs would keep it from locating a fault."""
    return os.environ.get("CUDA_LAUNCH_BLOCKING") == "1"


def called(step: Step) -> str:
    match step:
        case Call():
            return f"kernel {step.name.rpartition('_')[0]}"
        case Gemm():
            name = "cublasGemmStridedBatchedEx" if step.batches > 1 else "cublasGemmEx"
            return f"{name} of {' x '.join(map(str, step.sizes))}"
        case Fft():
            return f"cufftExec of {step.transform.height} x {step.transform.width}"
        case AllReduceCall():
            return f"an all-reduce of {sum(x.nbytes for x, _ in step.pairs):,} bytes"
        case CudnnCall():
            return f"cuDNN's convolution to {step.op.makes}"


def serving(origin: Origin) -> str:
    phase = "update" if origin.phase == "update" else f"{origin.phase} pass"
    return f' for the {phase} of layer "{origin.layer}"' if origin.layer else ""


def advice(task: str, cause: str) -> str:
    if _IN_A_KERNEL.search(cause) and not launches_block():
        # The device reports a kernel's fault late, at whichever call comes next.
        return "To see the layer and the call at fault, run again with CUDA_LAUNCH_BLOCKING=1."
    # Leave out the layer's name, which could match a pattern by chance.
    text = f"{cause} {task.partition(' of layer ')[0]}"
    found = (remedy for pattern, remedy in _ADVICE.items() if pattern.search(text))
    return next(found, "Check the card with `mininet doctor`, or try --device cpu.")
