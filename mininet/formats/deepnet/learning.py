"""Translates deepnet's hyperparameters, which each layer and edge may override, to solvers."""

import math
from typing import Any

from mininet.errors import InputError
from mininet.formats.blocks import Block
from mininet.schema import OWN_FIELDS, pb

# These are read wherever they have an effect. Others are refused, unless at their defaults.
_SUPPORTED = (
    *("base_epsilon", "epsilon_decay", "epsilon_decay_half_life", "start_learning_after"),
    *("initial_momentum", "final_momentum", "momentum_change_steps"),
    *("apply_l2_decay", "l2_decay", "apply_l1_decay", "l1_decay", "apply_l1decay_after"),
    *("apply_weight_norm", "weight_norm", "dropout", "dropout_prob", "stop_dropout_for_last"),
    *("sparsity", "sparsity_target", "sparsity_cost", "sparsity_damping", "activation"),
    *("mf_steps", "gibbs_steps", "step_up_cd_after", "start_step_up_cd_after"),
    *("sample_input", "sample_input_after", "normalize", "normalize_error", "adaptive_prior"),
    *("select_model_using_error", "select_model_using_acc", "select_model_using_map"),
)
_FOR_WEIGHTS = ("weight_decay", "l1_decay", "l1_from", "max_norm")


class Hyper:
    """A layer's or an edge's hyperparameters, as attributes that fall back on the model's."""

    def __init__(self, owner: Block, model: Block) -> None:
        self._own: Block = owner.hyperparams
        self._model: Block = model.hyperparams
        self._own.skip(*_SUPPORTED)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.source(name), name)

    def source(self, name: str) -> Block:
        return self._own if self._own.has(name) else self._model

    def unsupported(self, name: str, remedy: str) -> InputError:
        return self.source(name).unsupported(name, remedy)

    def positive(self, name: str) -> Any:
        if not (value := getattr(self, name)) > 0:
            raise self.source(name).refusal(name, f"{name} is {value}. Give a value above 0.")
        return value

    def fraction(self, name: str) -> float:
        value: float = getattr(self, name)
        if not 0 <= value < 1:
            remedy = "Give 0 or more, and below 1."
            raise self.source(name).refusal(name, f"{name} is {value}. {remedy}")
        return value


def solver_of(hyper: Hyper, done: int) -> pb.Solver:
    """Build a solver. Our steps count from 0, so schedules are advanced by the steps `done`."""
    solver = pb.Solver(learning_rate=hyper.base_epsilon)
    if hyper.epsilon_decay != "NONE":
        half_life = hyper.positive("epsilon_decay_half_life")
        if hyper.epsilon_decay == "INVERSE_T":
            solver.schedule, solver.gamma = pb.Solver.INVERSE, 1 / (half_life + done)
            solver.learning_rate /= 1 + done / half_life
        else:
            solver.schedule, solver.gamma = pb.Solver.EXPONENTIAL, 0.5 ** (1 / half_life)
            solver.learning_rate *= 0.5 ** (done / half_life)
    if hyper.start_learning_after > done:
        solver.learn_from = hyper.start_learning_after - done

    first, final = hyper.fraction("initial_momentum"), hyper.fraction("final_momentum")
    solver.momentum = first
    if first != final:
        steps = hyper.positive("momentum_change_steps")
        solver.momentum += (final - first) * -math.expm1(-done / steps)
        schedule = pb.MomentumSchedule(curve="EXPONENTIAL", final=final, steps=steps)
        solver.momentum_schedule.MergeFrom(schedule)

    if hyper.apply_l2_decay:
        solver.weight_decay = hyper.l2_decay
    if hyper.apply_l1_decay and hyper.l1_decay:
        solver.l1_decay = hyper.l1_decay
        solver.l1_from = max(hyper.apply_l1decay_after + 1 - done, 0)
    if hyper.apply_weight_norm:
        solver.max_norm = hyper.positive("weight_norm")
    return solver


def differences(model: pb.Solver, own: pb.Solver, factor: float, decays: bool) -> pb.Parameter:
    """Return the settings that give a parameter its `own` solver, at `factor` times the rate."""
    found = pb.Parameter()
    for name in (x for x in OWN_FIELDS if decays or x not in _FOR_WEIGHTS):
        value = getattr(own, name)
        if value == getattr(model, name):
            continue
        if name == "learning_rate" and model.learning_rate:  # so that it follows --set
            factor *= value / model.learning_rate
        elif name == "momentum_schedule" and not own.HasField(name):
            found.solver.momentum_schedule.final = own.momentum
        else:
            found.solver.MergeFrom(pb.Solver(**{name: value}))
    if factor != 1:
        found.rate_factor = factor
    return found
