"""Which of a solver's fields each method and schedule reads, and each method's defaults."""

from collections.abc import Iterator

from mininet.schema import mininet_pb2 as pb
from mininet.schema.fields import FieldPath

_DEFAULTS: dict[int, dict[str, float]] = {
    pb.Solver.NESTEROV: {"momentum": 0.9},
    pb.Solver.RMSPROP: {"beta2": 0.99},
    pb.Solver.ADADELTA: {"learning_rate": 1, "beta2": 0.9, "epsilon": 1e-6},
    pb.Solver.ADAM: {"momentum": 0.9},
    pb.Solver.ADAMW: {"momentum": 0.9},
}
_READ_BY = {
    "method": {
        "momentum": ("SGD", "NESTEROV", "RMSPROP", "ADAM", "ADAMW"),
        "momentum_schedule": ("SGD", "NESTEROV", "RMSPROP"),
        "beta2": ("ADAM", "ADAMW", "RMSPROP", "ADADELTA"),
        "epsilon": ("ADAM", "ADAMW", "RMSPROP", "ADADELTA", "ADAGRAD"),
        "formulas": ("SGD", "NESTEROV", "ADAM", "ADAMW"),
    },
    "schedule": {
        "gamma": ("STEP", "MULTISTEP", "EXPONENTIAL", "INVERSE", "PLATEAU", "SIGMOID"),
        "power": ("POLYNOMIAL", "INVERSE"),
        "step_size": ("STEP", "SIGMOID"),
        "milestones": ("MULTISTEP",),
        "plateau_patience": ("PLATEAU",),
    },
}
_NEEDED = {
    "STEP": ("step_size", "1000"),
    "MULTISTEP": ("milestones", "[1000, 2000]"),
    "EXPONENTIAL": ("gamma", "0.999"),
    "INVERSE": ("gamma", "0.0001"),
    "SIGMOID": ("step_size", "1000"),
}
# The fields that a parameter's own solver block may set.
OWN_FIELDS = (
    *("learning_rate", "schedule", "final_learning_rate", "gamma", "power", "step_size"),
    *("milestones", "warmup_steps", "learn_from", "momentum", "momentum_schedule"),
    *("weight_decay", "l1_decay", "l1_from", "l1_squared_decay", "max_norm"),
)
_MOST_MILESTONES = 100
_MOST_RISES = 100


def setting(solver: pb.Solver, field: str) -> float:
    """Return a solver field's value if it is set, or else the default for the solver's method."""
    value: float = getattr(solver, field)
    return value if solver.HasField(field) else _DEFAULTS.get(solver.method, {}).get(field, value)


def solver_problems(solver: pb.Solver) -> Iterator[tuple[str, str]]:
    schedule = pb.Solver.Schedule.Name(solver.schedule)
    field, example = _NEEDED.get(schedule, ("", ""))
    if field and field not in {given.name for given, _ in solver.ListFields()}:
        yield "schedule", f"schedule {schedule} needs {field}. Add it, as in `{field}: {example}`."
    if len(solver.milestones) > _MOST_MILESTONES:
        yield "milestones", f"give {_MOST_MILESTONES} milestones at most, or use `schedule: STEP`."
    if (sampler := solver.sampler).rise_every:
        if sampler.final_gibbs_steps:
            yield "sampler", "rise_every and final_gibbs_steps exclude each other. Keep one."
        if (rises := (solver.steps - sampler.rise_after) // sampler.rise_every) > _MOST_RISES:
            problem = f"the sweeps would rise {rises:,} times, and {_MOST_RISES} is the most."
            yield "sampler", f"{problem} Make them rise more slowly, or take fewer steps."
    for field in ("final", "steps") if solver.HasField("momentum_schedule") else ():
        if not solver.momentum_schedule.HasField(field):
            yield "momentum_schedule", f'this momentum_schedule has no "{field}". Add one.'


def idle_solver_fields(solver: pb.Solver) -> dict[FieldPath, str]:
    """Return the fields that would have no effect in this solver, each with the reason."""
    chosen = {
        "method": pb.Solver.Method.Name(solver.method),
        "schedule": pb.Solver.Schedule.Name(solver.schedule),
    }
    idle: dict[FieldPath, str] = {
        (field,): f"it is for `{choice}: {' or '.join(readers)}`"
        for choice, fields in _READ_BY.items()
        for field, readers in fields.items()
        if chosen[choice] not in readers
    }
    if reason := idle.get(("momentum_schedule",)):
        for inner in pb.MomentumSchedule.DESCRIPTOR.fields:
            idle["momentum_schedule", inner.name] = reason
    for length, other in [("steps", "epochs"), ("epochs", "steps")]:
        idle |= {(length,): f"`{other}` takes its place"} if solver.HasField(other) else {}
    if not solver.l1_decay:
        idle["l1_from",] = "it needs `l1_decay`"
    if solver.micro_batch > solver.batch_size:
        idle["micro_batch",] = "it is above batch_size"
    if solver.schedule == pb.Solver.CONSTANT:
        idle["final_learning_rate",] = "it needs a `schedule`"
    return idle
