"""Data large enough for the solver to sample rows and to skip Hessians."""

import tracemalloc

import numpy as np
import pytest
from scipy import linalg
from sklearn import linear_model, metrics

from mlutils import datasets, models
from mlutils.models import columns, hard_data, solver


def plain(X, y):
    return X, y


def sorted_rows(X, y):
    order = np.lexsort([X[:, 0], y])
    return X[order], y[order]


def rare_class(X, y):
    y[np.flatnonzero(y == y.max())[25:]] = 0
    return sorted_rows(X, y)


def rare_feature(X, y):
    X[:, 0] = 0
    for k in np.unique(y):
        X[np.flatnonzero(y == k)[: k + 1], 0] = 1
    return X, y


def heavy_tails(X, y):
    return np.exp(X), y


def independent_columns(X, y):
    return np.linalg.qr(X - X.mean(axis=0)).Q * np.sqrt(len(X)), y


def assert_optimal(X, y, lam):
    def objective(model):
        loss = metrics.log_loss(y, model.predict_proba(X), normalize=False)
        return loss + lam / 2 * np.sum(model.coef_**2)

    ours = (models.SoftmaxRegression if y.max() > 1 else models.LogisticRegression)(lam)
    C = 1 / lam if lam else np.inf
    theirs = linear_model.LogisticRegression(C=C, solver="newton-cholesky", tol=1e-12)
    assert objective(ours.fit(X, y)) <= objective(theirs.fit(X, y)) * (1 + 1e-10)


@pytest.mark.parametrize(
    "change", [plain, sorted_rows, rare_class, rare_feature, heavy_tails, independent_columns]
)
@pytest.mark.parametrize(
    ("N", "D", "K", "lam"), [(30_000, 4, 2, 0), (15_000, 3, 3, 0), (2000, 60, 2, 1)]
)
def test_shortcuts_reach_the_optimum(draw, change, N, D, K, lam):
    assert_optimal(*change(*draw(0, N, D, K)), lam)


@pytest.mark.parametrize("lam", [0, 1])
def test_spam(lam):
    spam = datasets.spam()
    assert_optimal(spam.X, spam.y, lam)


def test_peak_memory_is_at_most_twice_x(unpenalized, draw):
    X, y = draw(0, 100_000, 30)
    X[:, 0] = X[:, 1]  # takes the careful route, which needs the most
    tracemalloc.start()
    unpenalized.fit(X, y)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak <= 2 * X.nbytes


def test_uncorrelated_columns_take_the_shortcuts_sooner(draw, monkeypatch):
    monkeypatch.delattr(solver, "newton")
    monkeypatch.delattr(hard_data, "minimize")
    assert_optimal(*independent_columns(*draw(0, 4000, 50)), lam=0)


@pytest.mark.parametrize(("N", "D", "K"), [(4000, 50, 2), (6000, 70, 2), (3000, 32, 3)])
def test_shortcuts_do_not_hide_separation(draw, N, D, K):
    X, y = independent_columns(*draw(0, N, D, K))
    X[:, 0] = 0
    X[np.flatnonzero(y == 1)[:2], 0] = 1
    with pytest.raises(ValueError, match="partially separable"):
        models.SoftmaxRegression().fit(X, y)


@pytest.mark.parametrize("size", [1, 33, 150])
def test_a_triangle_is_inverted_in_any_units(size):
    rng = np.random.default_rng(size)
    R = np.linalg.qr(rng.normal(size=(2 * size, size))).R * 10 ** rng.uniform(-8, 8, size)
    expected = linalg.solve_triangular(R, np.eye(size))
    np.testing.assert_allclose(columns.invert_triangle(R), expected, rtol=1e-8)
