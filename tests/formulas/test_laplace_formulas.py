"""Week 12 against outside oracles."""

import numpy as np
import scipy.integrate
import scipy.special
import statsmodels.api as sm
import sympy as sp
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from scipy.stats import bernoulli, multivariate_normal, norm
from statsmodels.tools.numdiff import approx_hess

from mlutils import datasets
from mlutils.exercises.shared.draws import numbers, problem
from mlutils.formulas.arrays import add_ones
from mlutils.formulas.laplace import bic, laplace_covariance, laplace_log_evidence, log_joint
from mlutils.formulas.laplace_steps import averaged_probit_score, peak_variance
from mlutils.formulas.predictive import predictive_proba, sampled_proba, score_variance

generators = st.integers(0).map(np.random.default_rng)
precisions = st.floats(0.5, 5)


def gaussian_mean(function, mu, v):
    def integrand(u):
        return function(mu + np.sqrt(v) * u) * np.exp(-(u**2) / 2) / np.sqrt(2 * np.pi)

    return scipy.integrate.quad(integrand, -10, 10)[0]


@given(generators, precisions)
def test_log_joint_matches_scipy_distributions(rng, lam):
    w, X, y = problem(rng, 7, 3)
    log_likelihood = bernoulli.logpmf(y, scipy.special.expit(X @ w)).sum()
    log_prior = norm.logpdf(w[1:], scale=lam**-0.5).sum()
    assert_allclose(log_joint(w, X, y, lam), log_likelihood + log_prior)


@given(generators, precisions)
def test_covariance_inverts_the_curvature_of_the_log_joint(rng, lam):
    w, X, y = problem(rng, 7, 2)
    curvature = approx_hess(w, log_joint, args=(X, y, lam))
    assert_allclose(np.linalg.inv(laplace_covariance(w, X, lam)), -curvature, atol=1e-4)


def test_challenger_matches_the_published_errors_and_statsmodels():
    flights = datasets.challenger()
    X = add_ones(flights.X)
    fit = sm.Logit(flights.y, X).fit(disp=False)
    S = laplace_covariance(fit.params, X, 0)
    assert_allclose(np.sqrt(S.diagonal()), [7.3786, 0.1082], atol=5e-5)
    assert_allclose(S, fit.cov_params())
    assert_allclose(bic(fit.params, X, flights.y), fit.bic)
    assert_allclose(score_variance(S, X), fit.get_prediction(X, which="linear").var_pred)


@given(generators)
def test_log_evidence_is_exact_for_a_scaled_gaussian(rng):
    root = numbers(rng, 3, 3)
    S = root @ root.T + np.eye(3)
    log_peak = -7 + multivariate_normal(cov=S).logpdf(np.zeros(3))
    assert_allclose(laplace_log_evidence(log_peak, S), -7)


def test_peak_variance_is_the_inverse_curvature():
    a, b, q = sp.symbols("a b q", positive=True)
    log_f = a * sp.log(q) + b * sp.log(1 - q)
    (peak,) = sp.solve(log_f.diff(q), q)
    assert sp.simplify(peak_variance(a, b) * log_f.diff(q, 2).subs(q, peak)) == -1


@given(st.floats(-4, 4), st.floats(0.1, 9), st.floats(0.2, 2))
def test_averaged_probit_score_matches_quadrature(mu, v, c):
    expected = gaussian_mean(lambda z: scipy.special.ndtr(c * z), mu, v)
    assert_allclose(norm.cdf(float(averaged_probit_score(mu, v, c))), expected, atol=1e-7)


@given(generators, precisions)
def test_predictions_are_close_to_quadrature(rng, lam):
    w, X, _ = problem(rng, 4, 2)
    S = laplace_covariance(w, X, lam)
    expected = [gaussian_mean(scipy.special.expit, w @ x, x @ S @ x) for x in X]
    assert_allclose(predictive_proba(w, S, X), expected, atol=0.018)
    assert_allclose(sampled_proba(rng.multivariate_normal(w, S, 20_000), X), expected, atol=0.018)
