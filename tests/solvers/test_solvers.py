"""Solver steps against closed forms and PyTorch, and what ends or slows a stage."""

import math

import numpy as np
import pytest
from helpers import MLP, assert_same_bits, datasets, fit, metrics, model_of

from mininet import Checkpoint, InputError
from mininet.schema import mininet_pb2 as pb

STEPS = 7
LINEAR = f"""
precision: FLOAT64
data {{ name: "x" train: "x.npy" scale: {1 / 256} }} data {{ name: "t" train: "t.npy" }}
layer {{
  name: "out" input: "x" dense {{ units: 2 weight {{ file: "w.npy" }} bias {{ constant: 0.5 }} }}
}}
layer {{ name: "loss" input: ["out", "t"] squared_loss {{}} }}
"""
WEIGHT = np.random.default_rng(0).normal(size=(2, 12))

RATES = {
    "": lambda t: 0.1,
    "schedule: LINEAR": lambda t: 0.1 * (1 - t / 7),
    "schedule: LINEAR final_learning_rate: 0.02": lambda t: 0.1 - 0.08 * t / 7,
    "schedule: COSINE": lambda t: 0.05 * (1 + math.cos(math.pi * t / 7)),
    "schedule: POLYNOMIAL power: 0.5": lambda t: 0.1 * (1 - t / 7) ** 0.5,
    "schedule: STEP step_size: 3": lambda t: 0.1 * 0.1 ** (t // 3),
    "schedule: MULTISTEP milestones: [5, 2] gamma: 0.5": lambda t: 0.1 / 2 ** ((t > 1) + (t > 4)),
    "schedule: EXPONENTIAL gamma: 0.6 final_learning_rate: 0.01": lambda t: max(0.1 * 0.6**t, 0.01),
    "schedule: INVERSE gamma: 0.3 power: 0.75": lambda t: 0.1 * (1 + 0.3 * t) ** -0.75,
    "schedule: SIGMOID gamma: 0.5 step_size: 3": lambda t: 0.1 / (1 + 0.5 ** (3 - t)),
    "schedule: LINEAR learn_from: 2": lambda t: 0.1 * (1 - t / 7) * (t >= 2),
    "schedule: LINEAR warmup_steps: 3": lambda t: 0.1 * (1 - t / 7) * min(1, (t + 1) / 3),
}
MOMENTA = {
    "LINEAR": lambda t: 0.5 + 0.1 * min(t, 4),
    "STEP": lambda t: 0.5 if t < 4 else 0.9,
    "EXPONENTIAL": lambda t: 0.9 - 0.4 * math.exp(-t / 4),
}


def running(state, name, keeps, x, adds=None):
    state[name] = keeps * state.get(name, 0) + (1 - keeps if adds is None else adds) * x
    return state[name]


def sgd(momentum):
    return lambda state, g, t: running(state, "m", momentum(t), g, 1)


def adam(beta1=0.9, beta2=0.999, epsilon=1e-8):
    def direction(state, g, t):
        mean = running(state, "m", beta1, g) / (1 - beta1 ** (t + 1))
        return mean / (np.sqrt(running(state, "v", beta2, g**2) / (1 - beta2 ** (t + 1))) + epsilon)

    return direction


def adadelta(state, g, t):
    change = g * np.sqrt((state.get("u", 0) + 1e-6) / (running(state, "v", 0.9, g**2) + 1e-6))
    running(state, "u", 0.9, change**2)
    return change


def rmsprop(state, g, t):
    return running(state, "m", 0.5, g / (np.sqrt(running(state, "v", 0.99, g**2)) + 1e-8), 1)


# Settings, the closed form, and the same in PyTorch.
METHODS = [
    ("method: SGD momentum: 0.9", sgd(lambda t: 0.9), ("SGD", {"momentum": 0.9})),
    (
        "method: NESTEROV",
        lambda state, g, t: g + 0.9 * running(state, "m", 0.9, g, 1),
        ("SGD", {"momentum": 0.9, "nesterov": True}),
    ),
    (
        "method: ADAGRAD",
        lambda state, g, t: g / (np.sqrt(running(state, "v", 1, g**2, 1)) + 1e-8),
        ("Adagrad", {"eps": 1e-8}),
    ),
    ("method: RMSPROP momentum: 0.5", rmsprop, ("RMSprop", {"momentum": 0.5})),
    ("method: ADADELTA", adadelta, ("Adadelta", {})),
    ("method: ADAM", adam(), ("Adam", {})),
    (
        "method: ADAM momentum: 0 beta2: 0.9 epsilon: 0.1",
        adam(0, 0.9, 0.1),
        ("Adam", {"betas": (0.0, 0.9), "eps": 0.1}),
    ),
    ("method: ADAMW", adam(), ("AdamW", {})),
]


def trained(solver, device="cpu", settings=None, length=f"steps: {STEPS} batch_size: 10"):
    np.save("w.npy", WEIGHT)
    text = f"{LINEAR} solver {{ {length} shuffle: false learning_rate: 0.1 {solver} }}"
    found = Checkpoint(fit(text, device=device, settings=settings).checkpoint).parameters()
    return np.c_[found["out/weight"], found["out/bias"]]


def batches():
    """Seven of 10 from 53 rows, so the sixth runs on into the next epoch. The bias is a column."""
    x, t = np.c_[np.load("x.npy") / 256, np.ones(53)], np.load("t.npy")
    return [(x[rows % 53], t[rows % 53]) for rows in np.arange(10 * STEPS).reshape(STEPS, 10)]


def by_hand(change):
    """`change` takes the parameters, their gradient and the step."""
    w = np.c_[WEIGHT, [0.5, 0.5]]
    for step, (x, t) in enumerate(batches()):
        w = w - change(w, (x @ w.T - t).T @ x / 10, step)
    return w


IS_WEIGHT = np.arange(13) < 12


def test_every_method_and_schedule_has_a_case():
    assert {settings.split()[1] for settings, *_ in METHODS} == set(pb.Solver.Method.keys())
    schedules = {settings.split()[1] for settings in RATES if settings} | {"CONSTANT", "PLATEAU"}
    assert schedules == set(pb.Solver.Schedule.keys())


@pytest.mark.parametrize(("settings", "direction"), [case[:2] for case in METHODS])
def test_methods_match_closed_forms(work, device, settings, direction):
    def change(w, gradient, step):
        decay, decoupled = 0.05 * w * IS_WEIGHT, "ADAMW" in settings
        return 0.1 * (
            direction(state, gradient + decay * (not decoupled), step) + decay * decoupled
        )

    state = {}
    found = trained(f"{settings} weight_decay: 0.05", device)
    np.testing.assert_allclose(found, by_hand(change), rtol=1e-10)


@pytest.mark.parametrize(("settings", "optimiser"), [case[::2] for case in METHODS])
def test_methods_match_pytorch(work, settings, optimiser):
    torch = pytest.importorskip("torch", reason="needs PyTorch, from the oracle extra")
    w = torch.tensor(np.c_[WEIGHT, [0.5, 0.5]], requires_grad=True)
    solver = getattr(torch.optim, optimiser[0])([w], lr=0.1, weight_decay=0.05, **optimiser[1])
    for x, t in batches():
        solver.zero_grad()
        ((torch.tensor(x) @ w.T - torch.tensor(t)).square().sum() / 20).backward()
        solver.step()
    found = trained(
        f"{settings} weight_decay: 0.05", settings={"layer.out.dense.bias.decay_factor": 1}
    )
    np.testing.assert_allclose(found, w.detach().numpy(), rtol=1e-9)


@pytest.mark.parametrize("schedule", RATES)
def test_rates(work, device, schedule):
    wanted = by_hand(lambda w, gradient, step: RATES[schedule](step) * gradient)
    np.testing.assert_allclose(trained(schedule, device), wanted, rtol=1e-10)


@pytest.mark.parametrize("curve", MOMENTA)
def test_momentum_schedules(work, device, curve):
    state, direction = {}, sgd(MOMENTA[curve])
    wanted = by_hand(lambda w, gradient, step: 0.1 * direction(state, gradient, step))
    settings = f"momentum: 0.5 momentum_schedule {{ curve: {curve} final: 0.9 steps: 4 }}"
    np.testing.assert_allclose(trained(settings, device), wanted, rtol=1e-10)


def with_max_norm(w, gradient, step):
    moved = w - 0.1 * gradient
    lengths = np.linalg.norm(moved[:, :12], axis=1, keepdims=True)
    return w - moved * np.where(IS_WEIGHT, np.minimum(1, 2.5 / lengths), 1)


def with_both_clips(w, gradient, step):
    clipped = gradient.clip(-0.3, 0.3)
    return 0.1 * (clipped * min(1, 1.0 / np.linalg.norm(clipped)) + 0.1 * w * IS_WEIGHT)


@pytest.mark.parametrize(
    ("solver", "settings", "change"),
    [
        ("l1_decay: 0.2", {}, lambda w, g, t: 0.1 * (g + 0.2 * np.sign(w) * IS_WEIGHT)),
        ("max_norm: 2.5", {}, with_max_norm),
        ("clip_value: 0.3 clip_norm: 1 weight_decay: 0.1", {}, with_both_clips),
        ("", {"layer.loss.loss_weight": 0.25}, lambda w, g, t: 0.025 * g),
        ("", {"layer.out.dense.bias.frozen": True}, lambda w, g, t: 0.1 * g * IS_WEIGHT),
        (
            "weight_decay: 0.1",
            {"layer.out.dense.bias.rate_factor": 2, "layer.out.dense.weight.decay_factor": 3},
            lambda w, g, t: 0.1 * np.where(IS_WEIGHT, g + 0.3 * w, 2 * g),
        ),
    ],
)
def test_limits_and_factors(work, device, solver, settings, change):
    wanted = by_hand(change)
    assert abs(wanted - by_hand(lambda w, g, t: 0.1 * g)).max() > 0.01
    np.testing.assert_allclose(trained(solver, device, settings), wanted, rtol=1e-10)


def test_accumulated_batches_make_one_step(work, device):
    found = trained(
        "clip_norm: 1 momentum: 0.5", device, length="steps: 7 batch_size: 2 accumulate: 5"
    )
    np.testing.assert_allclose(found, trained("clip_norm: 1 momentum: 0.5"), rtol=1e-10)


def test_epochs_round_up_to_steps_and_shape_the_schedule(work):
    found = trained("schedule: LINEAR", length="epochs: 1.25 batch_size: 10")
    np.testing.assert_array_equal(found, trained("schedule: LINEAR"))


def test_a_length_replaces_one_of_the_other_kind(work, caplog):
    text = MLP + "stage { solver { epochs: 2 } } stage {}"
    assert fit(text).steps == 22 + 20
    assert model_of(text).set("solver.steps", 3, every_stage=True).fit(quiet=True).steps == 6
    assert not caplog.messages


# With this rate the validation loss soon rises and falls.
STALLING = {
    "rows.hold_out": 20,
    "solver.steps": 60,
    "solver.validate_every": 2,
    "solver.learning_rate": 0.4,
    "seed": 2,
}


def validations_since_the_best(folder):
    best, counts = math.inf, []
    for line in metrics(folder):
        if line["split"] == "validation":
            counts.append(0 if line["metrics"]["loss"] < best else counts[-1] + 1)
            best = min(best, line["metrics"]["loss"])
    return counts


def test_the_rate_falls_on_each_plateau(work, device):
    np.save("w.npy", WEIGHT)
    solver = "steps: 7 batch_size: 10 shuffle: false learning_rate: 0.1 validate_every: 1"
    text = f"{LINEAR} solver {{ {solver} schedule: PLATEAU plateau_patience: 2 gamma: 0.5 }}"
    # Targets that the first weights fit exactly, so that training only makes them worse.
    np.save("v.npy", np.load("x.npy") / 256 @ WEIGHT.T + 0.5)
    settings = {"data.x.validation": "x.npy", "data.t.validation": "v.npy"}
    found = Checkpoint(fit(text, device=device, settings=settings).checkpoint).parameters()
    assert validations_since_the_best("run") == list(range(7))
    wanted = by_hand(lambda w, gradient, step: 0.1 * 0.5 ** (max(step - 1, 0) // 2) * gradient)
    np.testing.assert_allclose(found["out/weight"], wanted[:, :12], rtol=1e-10)


def test_a_stage_stops_early_and_the_next_begins(work):
    text = MLP + 'stage { name: "first" solver { stop_patience: 3 } } stage { solver { steps: 1 } }'
    result = fit(text, settings=STALLING)
    counts = validations_since_the_best("run")[:-1]
    assert (counts[-1], counts.count(3)) == (3, 1)
    assert result.finished and result.steps == 2 * len(counts) + 1 < 60
    assert datasets("run/stage-first.h5")["state/step"] == result.steps - 1
    assert [line["step"] for line in metrics("run") if line["split"] == "train"] == [
        result.steps - 1,
        result.steps,
    ]


def test_plateaus_and_early_stopping_survive_a_resume(work):
    settings = STALLING | {"solver.schedule": "PLATEAU", "solver.plateau_patience": 2}
    settings |= {"solver.gamma": 0.9, "solver.stop_patience": 5}
    steps = fit(MLP, "whole", settings=settings).steps
    assert steps < 60 and datasets("whole/last.h5")["state/plateaus"] >= 2
    assert datasets("whole/best.h5")["state/step"] == steps - 10
    for stop in (steps - 7, steps - 2, None, None):
        result = fit(MLP, "parts", settings=settings, resume=True, stop_after=stop)
        assert result.finished == (stop is None)
    assert_same_bits(datasets("parts/last.h5"), datasets("whole/last.h5"))
    assert metrics("parts") == metrics("whole")
    assert (
        fit(MLP, "parts", settings=settings | {"solver.stop_patience": 6}, resume=True).steps
        > steps
    )


@pytest.mark.parametrize(
    ("field", "value", "message"),
    [
        ("schedule", "PLATEAU", "PLATEAU needs a validation split.*hold_out"),
        ("stop_patience", 2, "stop_patience needs a validation split"),
        ("schedule", "STEP", "STEP needs step_size"),
        ("schedule", "EXPONENTIAL", "EXPONENTIAL needs gamma"),
        ("momentum_schedule.final", 0.99, 'momentum_schedule has no "steps"'),
    ],
)
def test_incomplete_solvers_are_refused(work, field, value, message):
    with pytest.raises(InputError, match=message):
        fit(MLP, settings={f"solver.{field}": value})


@pytest.mark.parametrize(
    "settings",
    [
        {"gamma": 0.5},
        {"milestones": [1, 2]},
        {"method": "ADAGRAD", "momentum": 0.5},
        {"method": "ADAM", "momentum_schedule.steps": 3, "momentum_schedule.final": 0.5},
    ],
)
def test_idle_fields_are_named_once(work, caplog, settings):
    model_of(MLP, {f"solver.{name}": x for name, x in settings.items()}).plan(quiet=True)
    assert caplog.text.count(f"{list(settings)[-1].split('.')[-1]} has no effect: it is for") == 1
