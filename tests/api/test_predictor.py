import gc
import os
import pickle
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor
from unittest import mock

import numpy as np
import pytest
from helpers import CONVNET, DBM, MLP, fit

from mininet import Checkpoint, InputError
from mininet.runtime import tasks

pytestmark = pytest.mark.usefixtures("work")
ROWS = np.random.default_rng(0).integers(256, size=(23, 12), dtype="u1")


def saved(text=MLP, **settings):
    return Checkpoint(fit(text, settings=settings | {"precision": "FLOAT32"}).checkpoint)


@pytest.mark.parametrize("batch_size", [1, 5, 64])
@pytest.mark.parametrize("text", [MLP, CONVNET, DBM], ids=["mlp", "convnet", "dbm"])
def test_it_gives_what_predict_gives_for_any_number_of_rows(device, text, batch_size):
    checkpoint = saved(text)
    layer = next(x.input[0] for x in checkpoint._spec.model.layer if x.HasField("softmax_loss"))
    wanted = checkpoint.predict(layer, {"x": ROWS}, device=device)
    with checkpoint.predictor(layer, batch_size, device=device) as predict:
        for count in (23, 1, 0, 7):
            np.testing.assert_allclose(predict({"x": ROWS[:count]}), wanted[:count], atol=1e-5)


def test_rows_come_in_every_form_and_nothing_is_compiled_again():
    sparse = pytest.importorskip("scipy.sparse")
    np.save("rows.npy", ROWS)
    with saved(**{"data.x.standardise": True}).predictor("logits", 4) as predict:
        wanted = predict({"x": ROWS})
        with mock.patch.object(tasks, "compile_program", side_effect=AssertionError):
            for rows in [ROWS.tolist(), ROWS.astype(">f8"), "rows.npy", sparse.csr_matrix(ROWS)]:
                np.testing.assert_array_equal(predict({"x": rows}), wanted)


def test_random_draws_and_labels_are_those_of_predict():
    text = MLP.replace("dropout { rate: 0.25 }", "gaussian_noise { always: true }")
    checkpoint, data = saved(text), {"x": ROWS, "y": np.arange(23) % 3}
    with checkpoint.predictor("loss", 3) as predict:
        np.testing.assert_allclose(predict(data), checkpoint.predict("loss", data), atol=1e-5)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({"x": ROWS[:, :5], "y": [0] * 23}, r"has rows of \[5\]"),
        ({"x": ROWS * np.nan, "y": [0] * 23}, "finite"),
        ({"x": ROWS, "y": [3] * 23}, "allows 0 to 2"),
        ({"x": ROWS, "y": [0]}, "23 and 1 rows"),
        ({"x": ROWS}, 'also reads "y"'),
        ({"z": ROWS}, 'no data "z"'),
        ({}, "no rows are given"),
        (ROWS, "Give a dict"),
    ],
)
def test_bad_rows_are_refused_and_leave_it_usable(data, message):
    with saved().predictor("loss") as predict:
        with pytest.raises(InputError, match=message):
            predict(data)
        assert predict({"x": ROWS, "y": [1] * 23}).shape == (23,)


@pytest.mark.parametrize(
    ("layer", "size", "message"), [("logit", 1, "no layer"), ("logits", 0, "from 1")]
)
def test_bad_requests_are_refused(layer, size, message):
    with pytest.raises(InputError, match=message):
        saved().predictor(layer, size)


def test_threads_share_it(device):
    with saved().predictor("logits", 2, device=device) as predict, ThreadPoolExecutor(8) as pool:
        wanted = predict({"x": ROWS})
        starts = [n % 20 for n in range(400)]
        for start, found in zip(
            starts, pool.map(lambda n: predict({"x": ROWS[n:]}), starts), strict=True
        ):
            np.testing.assert_allclose(found, wanted[start:], atol=1e-6)


@pytest.mark.parametrize("ending", ["close", "drop"])
def test_its_memory_and_threads_go_with_it(ending):
    checkpoint, threads = saved(), threading.active_count()
    predict = checkpoint.predictor("logits", device="cpu")
    arena = weakref.ref(predict._executor.backend._arena.base)
    wanted = predict({"x": ROWS})
    checkpoint.set_parameters({"logits/bias": [1, 2, 3]}).close()
    np.testing.assert_array_equal(predict({"x": ROWS.astype(object).tolist()}), wanted)
    if ending == "close":
        predict.close(), predict.close()
        with pytest.raises(InputError, match="is closed"):
            predict({"x": ROWS})
    else:
        del predict
    gc.collect()
    assert arena() is None and threading.active_count() <= threads


def test_it_stays_in_its_process():
    with saved().predictor("logits") as predict:
        with pytest.raises(TypeError, match="Pickle its Checkpoint"):
            pickle.dumps(predict)
        with (
            mock.patch.object(os, "getpid", return_value=-1),
            pytest.raises(InputError, match="fork"),
        ):
            predict({"x": ROWS})


def test_a_classifier_compiles_once_and_follows_its_checkpoint():
    estimators = pytest.importorskip("mininet.sklearn", exc_type=ImportError)
    classifier = estimators.Classifier(epochs=1).fit(ROWS, np.arange(23) % 2)
    wanted = classifier.predict_proba(ROWS)
    with mock.patch.object(tasks, "compile_program", side_effect=AssertionError):
        np.testing.assert_array_equal(classifier.predict_proba(ROWS), wanted)
    np.testing.assert_array_equal(
        pickle.loads(pickle.dumps(classifier)).predict_proba(ROWS), wanted
    )
    classifier.checkpoint_.set_parameters({"logits/bias": [0, 100]})
    assert classifier.predict(ROWS).all()
