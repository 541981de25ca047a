import math

import numpy as np
import pandas as pd
import sympy as sp
from scipy import stats

from . import right, wrong


@right
def posterior_score(f0, f1, prior):
    p = prior * f1 / (prior * f1 + (1 - prior) * f0)
    return -sp.log(1 / p - 1)


@right
def posterior_score(a, b, pi1):
    return sp.log(b) - sp.log(a) + sp.log(pi1) - sp.log(1 - pi1)


@wrong("posterior")
def posterior_score(f0, f1, prior):
    """Returns the posterior, not its score."""
    return prior * f1 / (prior * f1 + (1 - prior) * f0)


@wrong("one-prior-only")
def posterior_score(f0, f1, prior):
    """Gives class 0 no prior."""
    return sp.log(prior * f1 / f0)


@wrong("parentheses-slip")
def posterior_score(f0, f1, prior):
    """Missing parentheses put f0 on top."""
    return sp.log(prior * f1 / (1 - prior) * f0)


@right
def gaussian_log_density(X, mean, covariance):
    return [stats.multivariate_normal(mean, covariance).logpdf(row) for row in X]


@right
def gaussian_log_density(data, mu, S):
    L = np.linalg.cholesky(S)
    white = np.linalg.solve(L, (data - mu).T)
    constant = np.log(np.diag(L)).sum() + len(mu) * math.log(math.tau) / 2
    return -np.einsum("dn,dn->n", white, white) / 2 - constant


@wrong("entrywise-inverse")
def gaussian_log_density(X, mean, covariance):
    """Inverts the covariance entry by entry."""
    d = X - mean
    q = np.sum(d @ (1 / covariance) * d, axis=1)
    return -0.5 * (q + np.log(np.linalg.det(covariance)) + len(mean) * np.log(2 * np.pi))


@wrong("rows-for-features")
def gaussian_log_density(X, mean, covariance):
    """Takes D to be the number of rows."""
    d = X - mean
    q = np.sum(d @ np.linalg.inv(covariance) * d, axis=1)
    return -0.5 * (q + np.log(np.linalg.det(covariance)) + len(X) * np.log(2 * np.pi))


@wrong("pairs-of-rows-added")
def gaussian_log_density(X, mean, covariance):
    """Sums the rows of the N by N product, where its diagonal is wanted."""
    d = X - mean
    q = np.sum(d @ np.linalg.inv(covariance) @ d.T, axis=1)
    return -0.5 * (q + np.log(np.linalg.det(covariance)) + len(mean) * np.log(2 * np.pi))


@right
def shared_covariance(X, y):
    frame = pd.DataFrame(X)
    centered = frame - frame.groupby(y).transform("mean")
    return centered.T @ centered / len(frame)


@right
def shared_covariance(X, y):
    total = 0
    for row, label in zip(X, y, strict=True):
        d = np.matrix(row - X[y == label].mean(axis=0))
        total = total + d.T * d
    return total / len(y)


@wrong("unweighted-mean")
def shared_covariance(X, y):
    """Averages the classes' covariances without weights."""
    return np.mean([np.cov(X[y == k].T, bias=True) for k in np.unique(y)], axis=0)


@wrong("class-size-minus-1")
def shared_covariance(X, y):
    """Weights np.cov, which divides by N_k - 1, by N_k / N."""
    return sum(np.mean(y == k) * np.cov(X[y == k].T) for k in np.unique(y))


@wrong("axis-slip")
def shared_covariance(X, y):
    """Subtracts one number per class: the mean has no axis."""
    d = np.vstack([X[y == k] - X[y == k].mean() for k in np.unique(y)])
    return d.T @ d / len(y)


@right
def gaussian_bias(mu0, mu1, v, prior):
    x = sp.Symbol("x")
    z = ((x - mu0) ** 2 - (x - mu1) ** 2) / (2 * v) + sp.log(prior / (1 - prior))
    return z.subs(x, 0)


@right
def gaussian_bias(mu0, mu1, v, prior):
    slope = (mu1 - mu0) / v
    return -0.5 * slope * (mu0 + mu1) - sp.log(1 / prior - 1)


@wrong("variance-squared")
def gaussian_bias(mu0, mu1, v, prior):
    """Squares the variance, as though it were a standard deviation."""
    return (mu0**2 - mu1**2) / (2 * v**2) + sp.log(prior / (1 - prior))


@wrong("square-of-difference-added")
def gaussian_bias(mu0, mu1, v, prior):
    """Squares the difference of the means."""
    return (mu0 - mu1) ** 2 / (2 * v) + sp.log(prior / (1 - prior))


@wrong("wrong-term")
def gaussian_bias(mu0, mu1, v, prior):
    """Missing parentheses multiply by v."""
    return (mu0**2 - mu1**2) / 2 * v + sp.log(prior / (1 - prior))


@right
def gaussian_weights(priors, means, covariance):
    columns = []
    for prior, mu in zip(priors, means, strict=True):
        v = np.linalg.solve(covariance, mu)
        columns.append([math.log(prior) - np.dot(mu, v) / 2, *v])
    return list(zip(*columns, strict=True))


@right
def gaussian_weights(priors, means, covariance):
    V = np.matrix(covariance).I * np.matrix(means).T
    return np.vstack([np.log(priors) - np.diag(means * V) / 2, V])


@wrong("raw-prior")
def gaussian_weights(priors, means, covariance):
    """Adds the prior without its logarithm."""
    V = np.linalg.solve(covariance, means.T)
    return np.vstack([priors - np.sum(means.T * V, axis=0) / 2, V])


@wrong("pairs-of-means-added")
def gaussian_weights(priors, means, covariance):
    """Sums the K by K product, where its diagonal is wanted."""
    V = np.linalg.solve(covariance, means.T)
    return np.vstack([np.log(priors) - np.sum(means @ V, axis=0) / 2, V])


@wrong("inverse-twice")
def gaussian_weights(priors, means, covariance):
    """Uses the squared length of v in the bias, so the inverse acts twice."""
    V = np.linalg.solve(covariance, means.T)
    return np.vstack([np.log(priors) - np.sum(V * V, axis=0) / 2, V])


@right
def word_probabilities(X, y, a):
    groups = pd.DataFrame(X).groupby(y)
    return (groups.sum() + a) / (groups.count() + 2 * a)


@right
def word_probabilities(X, y, smoothing):
    table = []
    for k in sorted(set(y)):
        rows = [x for x, label in zip(X, y, strict=True) if label == k]
        counts = [sum(column) for column in zip(*rows, strict=True)]
        table.append([(c + smoothing) / (len(rows) + 2 * smoothing) for c in counts])
    return table


@wrong("smoothing-once")
def word_probabilities(X, y, smoothing):
    """Adds the imaginary emails without the word to nothing."""
    rows = [X[y == k] for k in np.unique(y)]
    return np.array([(r.sum(axis=0) + smoothing) / (len(r) + smoothing) for r in rows])


@wrong("multinomial")
def word_probabilities(X, y, smoothing):
    """Divides by the number of words in the class, as multinomial naive Bayes does."""
    counts = np.array([X[y == k].sum(axis=0) for k in np.unique(y)]) + smoothing
    return counts / counts.sum(axis=1, keepdims=True)


@wrong("classes-for-outcomes")
def word_probabilities(X, y, smoothing):
    """Adds K times the smoothing below, which is right for two classes only."""
    rows = [X[y == k] for k in np.unique(y)]
    extra = len(rows) * smoothing
    return np.array([(r.sum(axis=0) + smoothing) / (len(r) + extra) for r in rows])


@right
def naive_bayes_scores(X, priors, M):
    return stats.bernoulli.logpmf(X[:, None, :], M).sum(axis=2) + np.log(priors)


@right
def naive_bayes_scores(X, priors, M):
    Z = np.zeros((len(X), len(priors)))
    for n, k in np.ndindex(Z.shape):
        Z[n, k] = math.log(priors[k])
        for x, m in zip(X[n], M[k], strict=True):
            Z[n, k] += math.log(m if x else 1 - m)
    return Z


@wrong("absent-words-ignored")
def naive_bayes_scores(X, priors, M):
    """Ignores the absent words."""
    return np.log(priors) + X @ np.log(M).T


@wrong("prior-for-every-word")
def naive_bayes_scores(X, priors, M):
    """Adds the log prior once for every word."""
    terms = X[:, None] * np.log(M) + (1 - X[:, None]) * np.log(1 - M)
    return np.sum(terms + np.log(priors)[:, None], axis=2)


@wrong("one-minus-log")
def naive_bayes_scores(X, priors, M):
    """Writes 1 - ln m for ln(1 - m)."""
    return np.log(priors) + X @ np.log(M).T + (1 - X) @ (1 - np.log(M)).T


@right
def word_weight(m0, m1):
    def z(x, m):
        return x * sp.log(m) + (1 - x) * sp.log(1 - m)

    return z(1, m1) - z(1, m0) - (z(0, m1) - z(0, m0))


@right
def word_weight(m0, m1):
    return sp.ln((1 / m0 - 1) / (1 / m1 - 1))


@wrong("absence-left-out")
def word_weight(m0, m1):
    """Leaves out the x inside the absent-word term."""
    return sp.log(m1 / m0)


@wrong("absence-sign")
def word_weight(m0, m1):
    """Adds the absent-word term where it should subtract it."""
    return sp.log(m1 / m0) + sp.log((1 - m1) / (1 - m0))


@wrong("ratio-of-log-odds")
def word_weight(m0, m1):
    """Divides the log-odds where it should subtract them."""
    return sp.log(m1 / (1 - m1)) / sp.log(m0 / (1 - m0))


@right
def poisson_score(x, r0, r1):
    def f(r):
        return r**x * sp.exp(-r) / sp.factorial(x)

    return sp.log(f(r1)) - sp.log(f(r0))


@right
def poisson_score(count, a, b):
    return sp.log((b / a) ** count) + a - b


@wrong("bracket-lost")
def poisson_score(x, r0, r1):
    """Drops the parentheses around class 0's terms."""
    return x * sp.log(r1) - r1 - x * sp.log(r0) - r0


@wrong("exponential-dropped")
def poisson_score(x, r0, r1):
    """Keeps only the term with x in it."""
    return x * sp.log(r1 / r0)


@wrong("base-and-exponent-swapped")
def poisson_score(x, r0, r1):
    """Takes ln(r^x) to be r ln x."""
    return (r1 - r0) * sp.log(x) - (r1 - r0)
