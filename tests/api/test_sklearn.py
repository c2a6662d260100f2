"""The estimators, under scikit-learn's own checks and beside its BernoulliRBM."""

import pickle

import numpy as np
import pytest
from helpers import ROOT

from mininet import InputError, Model, ops

pytest.importorskip("sklearn", reason="needs the sklearn extra")
from sklearn.datasets import load_digits
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.neural_network import BernoulliRBM
from sklearn.pipeline import make_pipeline
from sklearn.utils.estimator_checks import parametrize_with_checks

from mininet.data.readers import read_array
from mininet.sklearn import RBM, Classifier, Regressor


@parametrize_with_checks(
    [RBM(5, n_iter=2, device="cpu"), Classifier(device="cpu"), Regressor(device="cpu")]
)
def test_scikit_learns_checks(estimator, check):
    check(estimator)


@pytest.fixture(scope="module")
def digits():
    x, y = load_digits(return_X_y=True)
    return (x > 7).astype(np.float32), y


def test_it_takes_the_arguments_of_bernoulli_rbm():
    theirs = BernoulliRBM().get_params()
    assert RBM().get_params() == theirs | {"settings": None, "device": "auto"}


def test_it_learns_as_well_as_bernoulli_rbm_and_computes_the_same(digits, device):
    (x, _), settings = digits, {"n_components": 32, "learning_rate": 0.05, "random_state": 0}
    ours, theirs = RBM(**settings, device=device).fit(x), BernoulliRBM(**settings).fit(x)
    learnt = theirs.score_samples(np.tile(x, (10, 1))).mean()
    for name in ("components_", "intercept_hidden_", "intercept_visible_"):
        setattr(theirs, name, getattr(ours, name))
    score = theirs.score_samples(np.tile(x, (10, 1))).mean()
    assert score > learnt - 1
    assert ours.score_samples(x).mean() == pytest.approx(score, abs=2.5)  # 1,797 draws of one bit
    np.testing.assert_allclose(ours.transform(x), theirs.transform(x), atol=1e-6)
    np.testing.assert_allclose(ours.gibbs(x).mean(0), theirs.gibbs(x).mean(0), atol=0.06)
    assert ours.gibbs(x[0]).shape == (64,)


def test_partial_fit_goes_on_learning(digits):
    rbm, x, scores = RBM(16, learning_rate=0.5, random_state=0, device="cpu"), digits[0], []
    for _ in range(2):
        for part in np.array_split(x, 25):
            rbm.partial_fit(part)
        scores.append(rbm.score_samples(x).mean())
    assert scores[1] > scores[0]


def test_a_grid_search_over_a_pipeline_in_two_processes(digits, work):
    pipeline = make_pipeline(RBM(random_state=0, device="cpu"), LogisticRegression(max_iter=500))
    search = GridSearchCV(pipeline, {"rbm__n_components": [1, 40]}, cv=2, n_jobs=2).fit(*digits)
    theirs = make_pipeline(BernoulliRBM(40, random_state=0), LogisticRegression(max_iter=500))
    assert search.best_params_ == {"rbm__n_components": 40}
    assert search.best_score_ > cross_val_score(theirs, *digits, cv=2).mean() - 0.03
    assert not list(work.glob("runs"))


def test_a_grid_search_over_a_model(digits):
    x, y = digits[0], np.array(list("abcdefghij"))[digits[1]]
    model = Model().add("data", name="x").add("data", name="y", classes=2)
    model.add("layer", name="scores", input="x", dense={"units": 2})
    model.add("layer", name="loss", input=["scores", "y"], hinge_loss={}).add("solver", epochs=50)
    before, grid = str(model), {"learning_rate": [0, 0.1]}
    search = GridSearchCV(Classifier(model, device="cpu"), grid, cv=2).fit(x, y)
    assert search.best_params_ == {"learning_rate": 0.1} and search.best_score_ > 0.8
    assert (pickle.loads(pickle.dumps(search)).predict(x) == search.predict(x)).all()
    assert str(model) == before


@pytest.mark.parametrize("name", ["lenet", "dbm", "dbn"])
def test_a_shipped_model_takes_other_classes(name, device):
    x, y = (read_array(ROOT / f"data/test-{part}.gz") for part in ("images", "labels"))
    x, y = x[y < 2].reshape(-1, 784)[:300], y[y < 2][:300] == 1
    options = {"batch_size": 20, "epochs": 30 if name == "dbn" else 3, "device": device}
    found = Classifier(ROOT / f"models/{name}.pbtxt", **options).fit(x[:200], y[:200])
    assert found.score(x[200:], y[200:]) > 0.9


def test_columns_go_to_the_inputs_in_turn(digits):
    text = """
        data { name: "top" shape: 24 } data { name: "rest" } data { name: "y" classes: 10 }
        layer { name: "both" input: ["top", "rest"] concat {} }
        layer { name: "out" input: "both" dense { units: 10 } activation: SOFTMAX }
        layer { name: "loss" input: ["out", "y"] multinomial_loss {} }
        solver { epochs: 5 learning_rate: 0.5 }
    """
    (x, y), model = digits, Model.from_text(text)
    found = Classifier(model, device="cpu").fit(x, y)
    weights = found.checkpoint_.parameters()
    assert (found.predict(x) == (x @ weights["out/weight"].T + weights["out/bias"]).argmax(1)).all()
    with pytest.raises(InputError, match="X has 20 columns, which do not fill"):
        Classifier(model).fit(x[:, :20], y)
    with pytest.raises(InputError, match="one data block with `classes`"):
        Classifier(ROOT / "models/rbm.pbtxt").fit(x, y)


HEADS = """
    data { name: "x" } data { name: "y" classes: 2 }
    layer { name: "out" input: "x" dense { units: 2 } activation: SOFTMAX }
    layer { name: "loss" input: ["y", "out"] custom_loss { kind: "surprise" } }
    layer { name: "aux" input: "x" dense { units: 2 } }
    layer { name: "other" input: ["aux", "y"] softmax_loss {} loss_weight: 1e-6 }
    solver { epochs: 20 learning_rate: 0.3 }
"""


def test_it_predicts_from_the_weightiest_loss_with_a_custom_one_in_other_processes(digits):
    @ops.layer
    def surprise(layer, labels, shares):
        return -ops.sum(labels * ops.log(shares))

    (x, y), estimator = digits, Classifier(Model.from_text(HEADS), device="cpu")
    assert cross_val_score(estimator, x, y, cv=2, n_jobs=2).min() > 0.8
    own = estimator.fit(x, y).checkpoint_.predict("out", {"x": x}, device="cpu")
    np.testing.assert_allclose(estimator.predict_proba(x), own, atol=1e-6)


def test_a_regressor_predicts_in_the_targets_own_units():
    x = np.random.default_rng(0).normal(size=(400, 3))
    y = np.stack([x[:, 0] * x[:, 1] * 1e4 + 1e6, abs(x[:, 2])], axis=1)
    regressor = Regressor(random_state=0, device="cpu").fit(x[:300], y[:300])
    assert regressor.score(x[300:], y[300:]) > 0.95
    with pytest.raises(InputError, match="or use Classifier"):
        Regressor(ROOT / "models/mlp.pbtxt").fit(x, y)
