import math

import numpy as np
import pandas as pd
import scipy.stats
import sympy as sp

from . import right, wrong


@right
def posterior_score(f0, f1, prior):
    p = prior * f1 / (prior * f1 + (1 - prior) * f0)
    return -sp.log(1 / p - 1)


@right
def posterior_score(a, b, pi1):
    return sp.ln(b) - sp.ln(a) - sp.ln(1 / pi1 - 1)


@wrong("log-posterior")
def posterior_score(f0, f1, prior):
    """Gives the logarithm of the posterior instead of its log-odds."""
    return sp.log(prior * f1 / (prior * f1 + (1 - prior) * f0))


@wrong("parentheses-slip")
def posterior_score(f0, f1, prior):
    """Has no brackets around the denominator, so f0 multiplies."""
    return sp.log(prior * f1 / (1 - prior) * f0)


@wrong("ratio-of-logs")
def posterior_score(f0, f1, prior):
    """Divides the two logarithms instead of subtracting them."""
    return sp.log(prior * f1) / sp.log((1 - prior) * f0)


@right
def gaussian_log_density(X, mu, sigma):
    values, vectors = np.linalg.eigh(sigma)
    return scipy.stats.norm.logpdf((X - mu) @ vectors, scale=np.sqrt(values)).sum(axis=1)


@right
def gaussian_log_density(X, mean, covariance):
    C, out = np.matrix(covariance), []
    for x in X:
        d = np.matrix(x - mean)
        out.append(-((d * C.I * d.T).item() + math.log(np.linalg.det(2 * math.pi * C))) / 2)
    return out


@wrong("rows-for-features")
def gaussian_log_density(X, mean, covariance):
    """Takes D to be len(X), the number of rows."""
    d = X - mean
    square = np.sum(d @ np.linalg.inv(covariance) * d, axis=1)
    return -(square + np.log(np.linalg.det(covariance)) + len(X) * np.log(2 * np.pi)) / 2


@wrong("two-outside-log")
def gaussian_log_density(X, mean, covariance):
    """Writes ln(2) times pi for ln(2 pi)."""
    d = X - mean
    square = np.sum(d @ np.linalg.inv(covariance) * d, axis=1)
    return -(square + np.log(np.linalg.det(covariance)) + len(mean) * np.log(2) * np.pi) / 2


@wrong("wrong-term")
def gaussian_log_density(X, mean, covariance):
    """Reuses the name of the covariance for its inverse, and takes that determinant."""
    d, covariance = X - mean, np.linalg.inv(covariance)
    square = np.sum(d @ covariance * d, axis=1)
    return -(square + np.log(np.linalg.det(covariance)) + len(mean) * np.log(2 * np.pi)) / 2


@right
def shared_covariance(X, y):
    table = pd.DataFrame(X)
    d = table - table.groupby(y).transform("mean")
    return d.T.dot(d) / len(table)


@right
def shared_covariance(data, labels):
    total = np.einsum("ni,nj->ij", data, data).astype(float)
    for k in set(labels):
        s = data[labels == k].sum(axis=0)
        total -= np.outer(s, s) / np.sum(labels == k)
    return total / len(labels)


@wrong("class-size-minus-1")
def shared_covariance(X, y):
    """Weights np.cov by the class shares but leaves its division by N_k - 1."""
    return sum(np.mean(y == k) * np.atleast_2d(np.cov(X[y == k].T)) for k in np.unique(y))


@wrong("last-class-skipped")
def shared_covariance(X, y):
    """Loops over range(y.max()), which skips the last class."""
    parts = [X[y == k] - X[y == k].mean(axis=0) for k in range(y.max())]
    return sum(d.T @ d for d in parts) / len(y)


@wrong("axis-slip")
def shared_covariance(X, y):
    """Takes each class's mean with no axis, so one number serves all the features."""
    d = np.vstack([X[y == k] - X[y == k].mean() for k in np.unique(y)])
    return d.T @ d / len(y)


@right
def gaussian_bias(mu0, mu1, v, prior):
    slope, middle = (mu1 - mu0) / v, 0.5 * (mu0 + mu1)
    return -slope * middle - sp.log(1 / prior - 1)


@right
def gaussian_bias(mu0, mu1, v, prior):
    f0, f1 = (sp.exp(-(mu**2) / (2 * v)) / sp.sqrt(2 * sp.pi * v) for mu in (mu0, mu1))
    return sp.log(prior * f1 / ((1 - prior) * f0))


@wrong("square-of-difference-added")
def gaussian_bias(mu0, mu1, v, prior):
    """Squares the difference of the means instead of subtracting their squares."""
    return (mu0 - mu1) ** 2 / (2 * v) + sp.log(prior / (1 - prior))


@wrong("wrong-term")
def gaussian_bias(mu0, mu1, v, prior):
    """Writes / 2 * v, which multiplies by the variance."""
    return (mu0**2 - mu1**2) / 2 * v + sp.log(prior / (1 - prior))


@wrong("class-1-only")
def gaussian_bias(mu0, mu1, v, prior):
    """Gives class 1's own bias and does not subtract class 0's."""
    return -(mu1**2) / (2 * v) + sp.log(prior)


@right
def gaussian_weights(priors, means, covariance):
    columns = []
    for prior, mu in zip(priors, means, strict=True):
        v = np.linalg.lstsq(covariance, mu, rcond=None)[0]
        columns.append([math.log(prior) - np.dot(mu, v) / 2, *v])
    return [list(row) for row in zip(*columns, strict=True)]


@right
def gaussian_weights(pi, mu, sigma):
    V = np.matrix(sigma).I * np.matrix(mu).T
    return np.insert(V, 0, np.log(pi) - np.diag(np.matrix(mu) * V) / 2, axis=0)


@wrong("pairs-of-means-added")
def gaussian_weights(priors, means, covariance):
    """Sums the rows of the (K, K) product instead of taking its diagonal."""
    V = np.linalg.solve(covariance, means.T)
    return np.vstack([np.log(priors) - (means @ V).sum(axis=1) / 2, V])


@wrong("prior-log-odds")
def gaussian_weights(priors, means, covariance):
    """Uses the priors' log-odds, as in exercise 4, in each class's bias."""
    V = np.linalg.solve(covariance, means.T)
    return np.vstack([np.log(priors / (1 - priors)) - np.diag(means @ V) / 2, V])


@wrong("inverse-twice")
def gaussian_weights(priors, means, covariance):
    """Uses v.v for the quadratic term, which applies the inverse twice."""
    V = np.linalg.solve(covariance, means.T)
    return np.vstack([np.log(priors) - (V**2).sum(axis=0) / 2, V])


@right
def word_probabilities(X, y, a):
    groups = pd.DataFrame(X).groupby(y)
    return (groups.sum() + a) / (groups.count() + 2 * a)


@right
def word_probabilities(X, y, smoothing):
    counts = np.full((2, max(y) + 1, X.shape[1]), float(smoothing))
    for n, j in np.ndindex(X.shape):
        counts[int(X[n, j]), y[n], j] += 1
    return counts[1] / counts.sum(axis=0)


@wrong("multinomial")
def word_probabilities(X, y, smoothing):
    """Normalizes over the words, as multinomial naive Bayes does."""
    counts = np.array([X[y == k].sum(axis=0) + smoothing for k in np.unique(y)])
    return counts / counts.sum(axis=1, keepdims=True)


@wrong("classes-for-outcomes")
def word_probabilities(X, y, smoothing):
    """Adds K times the smoothing to the denominator instead of twice."""
    K = y.max() + 1
    rows = [(X[y == k].sum(axis=0) + smoothing) / (sum(y == k) + K * smoothing) for k in range(K)]
    return np.array(rows)


@wrong("divided-by-all")
def word_probabilities(X, y, smoothing):
    """Takes len(y == k), which is N, for the size of the class."""
    a = smoothing
    return np.array([(X[y == k].sum(axis=0) + a) / (len(y == k) + 2 * a) for k in np.unique(y)])


@right
def naive_bayes_scores(X, priors, M):
    return scipy.stats.bernoulli.logpmf(X[:, None, :], M).sum(axis=-1) + np.log(priors)


@right
def naive_bayes_scores(emails, priors, probs):
    return [
        [
            math.log(prior) + sum(map(math.log, np.where(email == 1, m, 1 - m)))
            for prior, m in zip(priors, probs, strict=True)
        ]
        for email in emails
    ]


@wrong("prior-for-every-word")
def naive_bayes_scores(X, priors, M):
    """Adds the log prior inside the sum, once for each word."""
    terms = X[:, None] * np.log(M) + (1 - X[:, None]) * np.log(1 - M)
    return (np.log(priors)[:, None] + terms).sum(axis=2)


@wrong("log-of-sum")
def naive_bayes_scores(X, priors, M):
    """Takes the logarithm after summing over the words."""
    return np.log(priors) + np.log(X @ M.T + (1 - X) @ (1 - M).T)


@wrong("missing-sign")
def naive_bayes_scores(X, priors, M):
    """Writes log1p(M) for ln(1 - M)."""
    return np.log(priors) + X @ np.log(M).T + (1 - X) @ np.log1p(M).T


@right
def word_weight(m0, m1):
    return sp.log((1 / m0 - 1) / (1 / m1 - 1))


@right
def word_weight(ham, spam):
    x = sp.Symbol("x")
    z0, z1 = (x * sp.log(m) + (1 - x) * sp.log(1 - m) for m in (ham, spam))
    return sp.diff(z1 - z0, x)


@wrong("absence-sign")
def word_weight(m0, m1):
    """Adds the absent-word term instead of subtracting it."""
    return sp.log(m1 / m0) + sp.log((1 - m1) / (1 - m0))


@wrong("odds-ratio")
def word_weight(m0, m1):
    """Gives the odds ratio with no logarithm."""
    return m1 * (1 - m0) / (m0 * (1 - m1))


@wrong("one-class-only")
def word_weight(m0, m1):
    """Gives class 1's log-odds alone."""
    return sp.log(m1 / (1 - m1))


@right
def poisson_score(x, r0, r1):
    f0, f1 = (r**x * sp.exp(-r) / sp.factorial(x) for r in (r0, r1))
    return sp.log(f1) - sp.log(f0)


@right
def poisson_score(count, a, b):
    return a - b - count * (sp.ln(a) - sp.ln(b))


@wrong("bracket-lost")
def poisson_score(x, r0, r1):
    """Does not carry the minus sign through to r0."""
    return x * sp.log(r1) - r1 - x * sp.log(r0) - r0


@wrong("base-and-exponent-swapped")
def poisson_score(x, r0, r1):
    """Takes ln(r ** x) to be r ln x."""
    return (r1 - r0) * sp.log(x) - r1 + r0


@wrong("log-of-difference")
def poisson_score(x, r0, r1):
    """Takes a difference of logarithms to be the logarithm of the difference."""
    return x * sp.log(r1 - r0) - (r1 - r0)
