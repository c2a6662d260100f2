"""Finds the nets that a Caffe solver names, and translates its settings."""

import math
from collections.abc import Callable, Collection

from mininet.errors import suggest
from mininet.formats.blocks import Block
from mininet.formats.draft import Draft
from mininet.schema import pb

# A net, and the state that the solver gives it.
Use = tuple[Block, Block | None]

# For each method, which has the same name here, a map from our fields to Caffe's.
_METHODS = {
    "SGD": {"momentum": "momentum"},
    "Nesterov": {"momentum": "momentum"},
    "AdaGrad": {"epsilon": "delta"},
    "RMSProp": {"epsilon": "delta", "beta2": "rms_decay"},
    "AdaDelta": {"epsilon": "delta", "beta2": "momentum"},
    "Adam": {"epsilon": "delta", "momentum": "momentum", "beta2": "momentum2"},
}
_POLICIES = {
    "fixed": (pb.Solver.CONSTANT, {}),
    "step": (pb.Solver.STEP, {"gamma": "gamma", "step_size": "stepsize"}),
    "multistep": (pb.Solver.MULTISTEP, {"gamma": "gamma", "milestones": "stepvalue"}),
    "exp": (pb.Solver.EXPONENTIAL, {"gamma": "gamma"}),
    "inv": (pb.Solver.INVERSE, {"gamma": "gamma", "power": "power"}),
    "poly": (pb.Solver.POLYNOMIAL, {"power": "power"}),
    "sigmoid": (pb.Solver.SIGMOID, {"gamma": "gamma", "step_size": "stepsize"}),
}
_DECAYS = {"L2": "weight_decay", "L1": "l1_decay"}


def nets(root: Block, read: Callable[[str], Block]) -> tuple[Use, list[Use]]:
    """Return the net to train and the nets to test."""
    given = [x for x in ("net", "net_param", "train_net", "train_net_param") if root.has(x)]
    if len(given) != 1:
        problem = f"the solver has {' and '.join(given) or 'no net'}."
        raise root.refusal("".join(given[1:2]), f'{problem} Give one, as in `net: "net.prototxt"`.')

    def load(field: str, source: str | Block) -> Block:
        if isinstance(source, Block):
            return source
        with root.blaming(field, "If it has moved, pass --remap OLD=NEW."):
            return read(source)

    net = load(given[0], getattr(root, given[0]))
    tests = [*root.test_net_param, *(load("test_net", each) for each in root.test_net)]
    count, states = len(root.test_iter), root.test_state
    tests += [] if given[0].startswith("train") else [net] * (count - len(tests))
    if len(tests) != count or len(states) not in (0, count):
        remedy = "give one test_iter, and one test_state or none, a test net."
        raise root.refusal("test_iter", remedy)
    return (net, root.train_state), list(zip(tests, states or [None] * count, strict=True))


def translate(root: Block, draft: Draft) -> None:
    model, solver = draft.model, draft.model.solver
    method, schedule = _method(root), _choice(root, "lr_policy", _POLICIES)
    solver.method = getattr(pb.Solver, method.upper())
    fields = {"steps": "max_iter", "learning_rate": "base_lr"} | _METHODS[method]
    if method in ("SGD", "Nesterov", "Adam"):
        solver.formulas = pb.Solver.CAFFE
    kind, curve = _POLICIES[schedule]
    flat = ("power" in curve and not root.power) or (schedule == "inv" and not root.gamma)
    if curve and not flat:
        solver.schedule, fields = kind, fields | curve
    decay = _DECAYS[_choice(root, "regularization_type", _DECAYS)]
    optional = {decay: "weight_decay", "report_every": "display"}
    fields |= {ours: theirs for ours, theirs in optional.items() if getattr(root, theirs)}
    fields |= {"accumulate": "iter_size"} if root.iter_size != 1 else {}
    for split, ours in [("validation", "validate_every"), ("test", "test_every")]:
        if root.test_interval and any(getattr(data, split) for data in draft.data.values()):
            fields[ours] = "test_interval"
    root.skip("gamma", "power", "stepsize", "stepvalue", "delta", "momentum2", "rms_decay")

    for ours, theirs in fields.items():
        with root.blaming(theirs):
            solver.MergeFrom(pb.Solver(**{ours: getattr(root, theirs)}))
        draft.settings["solver", ours] = root.where(theirs)
    if schedule == "sigmoid":
        solver.gamma = math.exp(min(solver.gamma, 700))
    if not root.clip_gradients:
        raise root.unsupported("clip_gradients", "It would stop all learning; -1 turns it off.")
    if root.clip_gradients > 0:  # Caffe clips the sum of a step's batches, and we their mean
        solver.clip_norm = root.clip_gradients / max(root.iter_size, 1)
    if root.snapshot > 0:
        model.checkpoint.every = root.snapshot
    if root.random_seed >= 0:
        model.seed = root.random_seed


def _method(root: Block) -> str:
    if not root.has("solver_type"):
        return _choice(root, "type", _METHODS)
    if root.has("type"):
        raise root.refusal("type", "type and solver_type exclude each other. Keep one.")
    return next(name for name in _METHODS if name.upper() == root.solver_type)


def _choice(root: Block, field: str, choices: Collection[str]) -> str:
    chosen: str = getattr(root, field)
    if chosen not in choices:
        raise root.refusal(field, f'{field} is "{chosen}". {suggest(chosen, choices)}')
    return chosen
