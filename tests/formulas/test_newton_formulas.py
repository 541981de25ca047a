"""Week 10's formulas against SymPy, scikit-learn and statsmodels."""

import numpy as np
import pytest
import sympy as sp
from sklearn.metrics.pairwise import rbf_kernel
from statsmodels.discrete.discrete_model import Logit
from statsmodels.regression.linear_model import WLS

from mlutils import datasets
from mlutils.formulas.arrays import add_ones
from mlutils.formulas.basis import gaussian_basis
from mlutils.formulas.cross_entropy import stable_cost
from mlutils.formulas.logistic import sigmoid
from mlutils.formulas.newton import (
    halve_until_no_worse,
    hessian,
    newton_step,
    weighted_least_squares,
)
from mlutils.formulas.newton_steps import (
    gaussian_parameter_count,
    hessian_entry,
    newton_error,
    working_response,
)


@pytest.fixture(params=range(5))
def problem(request):
    rng = np.random.default_rng(request.param)
    return rng.normal(size=4) / 2, add_ones(rng.normal(size=(40, 3))), rng.integers(2, size=40)


def test_basis_matches_scikit_learn(problem):
    _, X, _ = problem
    assert gaussian_basis(X, X[:5], 2) == pytest.approx(rbf_kernel(X, X[:5], gamma=1 / 8))


def test_hessian_matches_statsmodels(problem):
    w, X, y = problem
    assert hessian(w, X) == pytest.approx(-Logit(y, X).hessian(w) / len(y))


def test_weighted_least_squares_matches_statsmodels(problem):
    w, X, y = problem
    r = np.exp(X @ w)
    assert weighted_least_squares(X, y, r) == pytest.approx(WLS(y, X, r).fit().params)


def test_newton_step_is_a_weighted_fit_to_the_working_responses(problem):
    w, X, y = problem
    p = sigmoid(X @ w)
    expected = WLS(working_response(X @ w, p, y), X, p * (1 - p)).fit().params
    assert newton_step(w, X, y) == pytest.approx(expected)


def test_halved_newton_steps_reach_statsmodels_fit_from_a_bad_start():
    tumors = datasets.tumors("radius")
    X, y, w = add_ones(tumors.X), tumors.y, np.array([-14, 1.15])
    assert stable_cost(newton_step(w, X, y), X, y) > stable_cost(w, X, y)
    for _ in range(12):
        w = halve_until_no_worse(lambda v: stable_cost(v, X, y), w, newton_step(w, X, y) - w)
    assert w == pytest.approx(Logit(y, X).fit(disp=False).params)


@pytest.mark.parametrize("d", [1, 2, 7, 54])
def test_parameter_count_matches_an_enumeration(d):
    assert gaussian_parameter_count(d) == 2 * d + len(np.triu_indices(d)[0]) + 1


def test_steps_match_sympy():
    e, w_j, w_k, x_j, x_k, y = sp.symbols("e w_j w_k x_j x_k y")
    J = 1 + e - sp.log(1 + e)
    assert sp.cancel(e - J.diff(e) / J.diff(e, 2) - newton_error(e)) == 0

    z = w_j * x_j + w_k * x_k
    loss = sp.log(1 + sp.exp(z)) - y * z
    assert sp.simplify(loss.diff(w_j, w_k) - hessian_entry(1 / (1 + sp.exp(-z)), x_j, x_k)) == 0
