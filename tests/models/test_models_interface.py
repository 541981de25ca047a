"""What every estimator accepts and refuses, and how it behaves inside scikit-learn."""

import pickle
import subprocess
import sys
from enum import Enum
from unittest.mock import Mock

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from scipy import sparse
from sklearn.base import clone, is_classifier
from sklearn.exceptions import DataConversionWarning
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MinMaxScaler

from mlutils import datasets, models

NAMES = ["a", "b", "c"]


def with_entry(values, place, entry):
    values = np.array(values, dtype=object)
    values[place] = entry
    return values.tolist()


def test_containers_and_types(model, bits):
    X, y = bits
    expected = clone(model).fit(X, y).predict(X)
    mixed = pd.DataFrame(X, columns=NAMES).astype({"a": "Int64", "b": "boolean", "c": "Float32"})
    typed = [X.astype(kind) for kind in (np.float32, np.uint8, bool)]
    for features in X.tolist(), np.asfortranarray(X), mixed, sparse.csr_matrix(X), *typed:
        assert_allclose(model.fit(features, y).predict(features), expected)
    for labels in y.tolist(), pd.Series(y, dtype="Int64"):
        assert_allclose(model.fit(X, labels).predict(X), expected)
    for column in y[:, None], pd.DataFrame({"y": y}):
        with pytest.warns(DataConversionWarning):
            assert_allclose(model.fit(X, column).predict(X), expected)


@pytest.mark.parametrize("classes", [(-1, 1), ("ham", "spam"), (False, True), (0.5, 2.5)])
def test_labels_of_any_type(classifier, bits, classes):
    X, y = bits
    expected = np.take(classes, clone(classifier).fit(X, y).predict(X))
    labels = np.take(classes, y)
    for given in labels, labels.tolist(), pd.Series(labels), pd.Series(labels, dtype="category"):
        assert np.array_equal(classifier.fit(X, given).predict(X), expected)
        assert classifier.score(X, given) == np.mean(expected == labels)


@pytest.mark.parametrize("classes", [list(Enum("Color", "RED BLUE")), [(0, "a"), (1, "b")]])
def test_labels_that_are_objects(bits, classes):
    X, y = bits
    labels = pd.Series([classes[k] for k in y])
    plain, model = models.LogisticRegression().fit(X, y), models.LogisticRegression().fit(X, labels)
    assert model.score(X, labels) == plain.score(X, y)
    assert_allclose(model.log_likelihood(X, labels), plain.log_likelihood(X, y))
    with pytest.raises(ValueError, match="label 7, not one of"):
        plain.log_likelihood(X, 7 * y)


def test_inputs_are_neither_changed_nor_kept(model, bits):
    X, y = bits
    new = X.copy()
    X.flags.writeable = y.flags.writeable = False
    expected = model.fit(X, y).predict(X)
    X.flags.writeable = y.flags.writeable = True
    X[:], y[:] = 7, 7
    assert np.array_equal(model.predict(new), expected)


def test_dataframe_columns_are_matched_by_name(model, bits):
    X = pd.DataFrame(bits[0], columns=NAMES)
    model.fit(X, bits[1])
    assert_allclose(model.predict(X[["c", "a", "b"]]), model.predict(X))
    with pytest.raises(ValueError, match=r"'z'.*was fitted on"):
        model.predict(X.rename(columns={"c": "z"}))


def test_bad_features(model, bits):
    X, y = bits
    nullable = pd.DataFrame(with_entry(X, (2, 1), None), columns=NAMES).astype({"b": "Int64"})
    with pytest.raises(ValueError, match="not fitted"):
        model.predict(X)
    for features, message in [
        (with_entry(X, (2, 1), np.nan), "missing value .* row 2, column 1"),
        (with_entry(X, (2, 1), np.inf), "inf in row 2, column 1"),
        (with_entry(X, (2, 1), "red"), "'red' in row 2, column 1"),
        (nullable, "missing value .* row 2, column 'b'"),
        (np.ma.masked_equal(X, 1), "masked"),
        (X[:, 0], "Expected 2D array"),
        (X[:0], "0 sample"),
        (X + 1j, "real numbers"),
        ([[1, 0], [1]], "differ in length"),
        (X.astype("datetime64[s]"), "real numbers"),
        (sparse.coo_array((10**6, 10**6)), "at most 100,000,000 entries"),
    ]:
        with pytest.raises(ValueError, match=message):
            model.fit(X, y).predict(features)
        with pytest.raises(ValueError, match=message):
            model.fit(features, y)
    with pytest.raises(ValueError, match=r"2 features.*expecting 3"):
        model.fit(X, y).predict(X[:, :2])


def test_bad_targets(model, bits):
    X, y = bits
    for targets, message in [
        (y[1:], r"120 rows of X, but has shape \(119,\)"),
        (np.eye(2)[y], "a value for each"),
        (with_entry(y, 5, np.nan), "missing .* row 5"),
        (with_entry(y, 5, None), "missing .* row 5"),
        (pd.array(with_entry(y, 5, None), dtype="boolean"), "missing .* row 5"),
    ]:
        with pytest.raises(ValueError, match=message):
            model.fit(X, targets)


def test_a_failed_fit_leaves_nothing_learned(model, bits):
    X, y = bits
    model.fit(pd.DataFrame(X, columns=NAMES), y)
    model._fit = Mock(side_effect=KeyboardInterrupt)
    with pytest.raises(KeyboardInterrupt):
        model.fit(X, y)
    for name in "classes_", "coef_", "lam_", "feature_names_in_":
        assert not hasattr(model, name)
    with pytest.raises(ValueError, match="not fitted"):
        model.predict(X)


@pytest.mark.parametrize("offset", [0, 1.7e9])
@pytest.mark.parametrize(
    "make", [models.LogisticRegression, models.GaussianClassifier, models.Ridge]
)
def test_changed_weights_are_used(make, offset, bits):
    X, model = bits[0] + offset, make()
    scores = getattr(model.fit(X, bits[1]), "decision_function", model.predict)
    before = scores(X)
    model.intercept_ += 2
    assert_allclose(scores(X), before + 2, atol=1e-5)
    model.coef_[..., 0] += 1
    assert_allclose(scores(X), before + 2 + X[:, 0], rtol=0, atol=1e-5)


def test_one_vs_all_refuses_a_change_that_it_would_lose(bits):
    with pytest.raises(ValueError, match="read-only"):
        models.OneVsAll(models.LogisticRegression()).fit(*bits).intercept_[0] += 1


def test_a_setting_changed_after_the_fit_waits_for_the_next(bits):
    model = models.LogisticRegression(lam=5).fit(*bits)
    before = model.standard_errors(*bits), repr(model.summary(*bits))
    model.set_params(lam=0)
    assert_allclose(model.standard_errors(*bits), before[0])
    assert repr(model.summary(*bits)) == before[1]


def test_bad_labels(classifier, bits):
    X, y = bits
    words = np.take(["ham", "spam"], y)
    for labels, message in [
        (0 * y, "only one class"),
        (np.linspace(0, 1, len(y)), "continuous"),
        (1000 * np.arange(len(y)), "continuous"),
        (with_entry(words, 5, np.nan), "missing .* row 5"),
        (with_entry(words, 5, 1), "mixes text"),
    ]:
        with pytest.raises(ValueError, match=message):
            classifier.fit(X, labels)
    with pytest.raises(ValueError, match=r"labels like '(ham|spam)'"):
        classifier.fit(X, y).score(X, words)


@pytest.mark.parametrize("value", [-1, np.nan, np.inf, None, "1"])
@pytest.mark.parametrize(
    "name",
    [
        "LogisticRegression",
        "ProbitRegression",
        "SoftmaxRegression",
        "BayesianLogisticRegression",
        "Ridge",
        "BernoulliNaiveBayes",
        "Perceptron",
    ],
)
def test_bad_settings(name, value, bits):
    with pytest.raises(ValueError, match="0 or more"):
        getattr(models, name)(value).fit(*bits)


@pytest.mark.parametrize(
    ("model", "message"),
    [
        (models.LogisticRegression(), "takes two classes, but y has 3"),
        (models.Perceptron(), "takes two classes, but y has 3"),
        (models.BernoulliNaiveBayes(), "-2.0 in row 2, column 0.*0 or 1"),
        (models.PoissonNaiveBayes(), "-2.0 in row 2, column 0.*counts"),
        (models.OneVsAll(models.LogisticRegression), "needs a classifier"),
    ],
)
def test_data_that_a_model_cannot_take(model, message):
    with pytest.raises(ValueError, match=message):
        model.fit([[0], [1], [-2]], [0, 1, 2])


def test_pickling(model, bits):
    X, y = bits
    assert np.array_equal(pickle.loads(pickle.dumps(model.fit(X, y))).predict(X), model.predict(X))


def test_pipelines_and_cross_validation(model, bits):
    X, y = bits
    halves = [(np.arange(90), np.arange(90, 120))]
    scores = cross_val_score(make_pipeline(MinMaxScaler(), model), 5 * X, y, cv=halves)
    assert_allclose(scores, model.fit(X[:90], y[:90]).score(X[90:], y[90:]))
    assert is_classifier(model) != isinstance(model, models.Ridge)


def test_grid_search_reaches_through_one_vs_all():
    iris = datasets.iris()
    inner = models.LogisticRegression(lam=5)
    pipeline = make_pipeline(models.FisherDiscriminant(), models.OneVsAll(inner))
    grid = {"onevsall__estimator__lam": [1e6, 0.1]}
    search = GridSearchCV(pipeline, grid, scoring="neg_log_loss", error_score="raise")
    assert search.fit(iris.X, iris.y).best_estimator_[-1].estimators_[0].lam == 0.1
    assert inner.lam == 5
    assert not hasattr(models.OneVsAll(models.Perceptron()), "predict_proba")
    with pytest.raises(ValueError, match="Invalid parameter 'C'"):
        inner.set_params(C=1)


def test_importing_the_package_loads_nothing_heavy():
    code = "import sys; from mlutils import models; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "mlutils.models" in loaded
    assert not {"scipy", "pandas", "sklearn"} & set(loaded)
