"""Training, tempering, sampling and AIS all take the fused sweeps, and stay right on them."""

import numpy as np
import pytest
from helpers import assert_same_bits, compiled_run, model_of, relative_error

from mininet import Checkpoint
from mininet.backends.cuda import float16_products
from mininet.backends.cuda.group_update import GroupUpdate
from mininet.boltzmann import likelihood

# Sites keep it off the resident kernel, and 9 hidden units can be enumerated.
LETTERS = """
data { name: "x" }
layer {
  name: "h" input: "x"
  rbm { units: 9 visible { type: CATEGORICAL categories: 5 } weight { gaussian: 0.4 } }
}
solver { steps: 1 batch_size: 301 learning_rate: 0.1 sampler { method: PCD gibbs_steps: 3 } }
"""
ROWS = np.eye(5)[np.random.default_rng(0).integers(4, size=(2000, 13))]
every_method = pytest.mark.parametrize("method", ["CD", "PCD", "PT", "TRAJECTORY"])


def machine(settings):
    return model_of(LETTERS, settings).set_data("x", ROWS)


@pytest.fixture
def updates(monkeypatch):
    """The updates whose kernels have been written. Every product is in float16."""
    seen, call = [], GroupUpdate.call
    monkeypatch.setattr(GroupUpdate, "call", lambda op, *rest: seen.append(op) or call(op, *rest))
    monkeypatch.setattr(float16_products, "WORTH_CONVERTING", 0)
    return seen


@every_method
@pytest.mark.parametrize("precision", ["TF32", "FLOAT32"])
def test_each_sampler_is_planned_with_fused_sweeps_if_the_precision_allows(method, precision):
    model = machine({"solver.sampler.method": method, "precision": precision})
    (stage,) = compiled_run(model, capability=(7, 5)).stages
    launches = [x for each in stage.step.passes for x in each.program.launches]
    assert any(isinstance(x.op, GroupUpdate) for x in launches) == (precision == "TF32")


@pytest.mark.gpu
@every_method
def test_a_step_follows_the_cpus_gradient(work, updates, method):
    def weights(device, steps):
        model = machine({"solver.sampler.method": method, "solver.steps": steps})
        return Checkpoint(model.fit(device=device, quiet=True).checkpoint).parameters()["h/weight"]

    start = weights("cpu", 0)
    # Rounding flips a few draws.
    assert relative_error(weights("cuda", 1) - start, weights("cpu", 1) - start) < 0.05
    assert updates


@pytest.mark.gpu
def test_the_budget_and_a_resume_change_no_bit(work, updates):
    model = machine({"solver.steps": 12})
    model.fit("whole", device="cuda", quiet=True)
    model.set("gpu_memory", model.plan(device="cuda", quiet=True).memory["minimum"])
    model.set("solver.steps", 5).fit("parts", device="cuda", quiet=True)
    model.set("solver.steps", 12).fit("parts", resume=True, device="cuda", quiet=True)
    first, second = (Checkpoint(f"{x}/last.h5").parameters() for x in ("whole", "parts"))
    assert_same_bits(first, second)
    assert updates


@pytest.mark.gpu
def test_samples_have_the_machines_exact_means(work, updates):
    saved = Checkpoint(machine({}).fit(device="cpu", quiet=True).checkpoint)
    own = {name: x.astype(float) for name, x in saved.parameters().items()}
    hidden = np.arange(512)[:, None] >> np.arange(9) & 1
    odds = np.exp(hidden @ own["h/weight"] + own["h/visible_bias"]).reshape(512, 13, 5)
    shares = np.exp(hidden @ own["h/bias"]) * odds.sum(2).prod(1)
    wanted = np.average(odds / odds.sum(2, keepdims=True), 0, shares)
    found = saved.sample(9030, sweeps=50, device="cuda").reshape(-1, 13, 5).mean(0)
    assert abs(found - wanted).max() < 4.5 * 0.5 / 9030**0.5
    assert updates


@pytest.mark.gpu
def test_ais_takes_them_only_when_tf32_is_asked_for(work, updates):
    saved = Checkpoint(machine({}).fit(device="cpu", quiet=True).checkpoint)
    exact = saved.set_data("x", ROWS[:50]).likelihood(device="cpu")["log_z"]
    for asked in (False, True):
        if asked:
            saved.set("precision", "TF32")
        low, high = saved.likelihood(ais_runs=301, ais_steps=300, device="cuda")["log_z_interval"]
        assert low < exact < high < low + 0.2
        assert bool(updates) == asked


@pytest.mark.parametrize(
    ("trained", "asked", "used"),
    [
        ("TF32", None, "FLOAT32"),
        ("BFLOAT16", None, "FLOAT32"),
        ("FLOAT64", None, "FLOAT64"),
        ("TF32", "TF32", "TF32"),
        ("TF32", "BFLOAT16", "FLOAT32"),
    ],
)
def test_the_precision_of_a_likelihood(work, monkeypatch, caplog, trained, asked, used):
    saved = Checkpoint(machine({"precision": trained}).fit(device="cpu", quiet=True).checkpoint)
    if asked:
        saved.set("precision", asked)
    saved.set_data("x", ROWS[:50])
    monkeypatch.setattr(likelihood, "likelihood", lambda model, *_: model.options.precision)
    assert saved.likelihood() == used
    assert ("too coarse" in caplog.text) == (asked == "BFLOAT16")
