"""A model that comes from deepnet's files can be cloned and pickled, as a grid search does."""

import pickle
import shutil

import numpy as np
import pytest
from helpers import ROOT
from sklearn.base import clone

from mininet import Checkpoint, Model
from mininet.sklearn import Classifier


@pytest.fixture
def model(work, monkeypatch):
    monkeypatch.chdir(shutil.copytree(ROOT / "tests/cases/deepnet/logistic_softmax", work / "case"))
    return Model("model.pbtxt", "train.pbtxt", "eval.pbtxt")


def trained(model):
    return Checkpoint(model.fit("run", device="cpu", quiet=True).checkpoint).parameters()


def test_a_copy_starts_from_the_same_weights(model, work, monkeypatch):
    copies = [clone(Classifier(model)).model, pickle.loads(pickle.dumps(model))]
    wanted = trained(model)
    monkeypatch.chdir(work)
    for each in copies:
        np.testing.assert_equal(trained(each), wanted)


def test_a_fitted_estimator_needs_the_files_no_more(model, work, monkeypatch):
    x, y = np.load("train_x.npy"), np.load("train_y.npy").ravel()
    fitted = clone(Classifier(model, device="cpu")).fit(x, y)
    saved = pickle.dumps(fitted)
    monkeypatch.chdir(work)
    shutil.rmtree("case")
    np.testing.assert_equal(pickle.loads(saved).predict_proba(x), fitted.predict_proba(x))
