"""Compiles a model's steps and passes, plans their memory, and executes them on a back end."""

from mininet.runtime.budget import available, within_budget
from mininet.runtime.executor import Executor
from mininet.runtime.model import CheckedModel
from mininet.runtime.plan import MemoryPlan
from mininet.runtime.step import FAULT, NO_FAULT, CompiledStage, compile_stage
from mininet.runtime.tasks import Pass, Task, without_inputs
