"""Compiles pure ops into a program: gradients, fusion, scheduling and memory for temporaries."""

from mininet.compiler.all_reduce import AllReduce
from mininet.compiler.batch import Batch
from mininet.compiler.draws import Multinomial, Noise
from mininet.compiler.fusion import Fused, Kernel, storage
from mininet.compiler.memory import aligned
from mininet.compiler.ops import DOUBLE, INT, Array, DType, Op, Shape, Updates, Value, apply
from mininet.compiler.program import Argument, Capabilities, Launch, Target, View
from mininet.compiler.rewrite import ancestors, substitute
from mininet.compiler.shard import BatchShard
from mininet.compiler.sweeps import Edge
