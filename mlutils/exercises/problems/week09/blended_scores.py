"""Mend a Gaussian classifier"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import Bug, Mend
from ....formulas.generative import gaussian_log_density, shared_covariance
from ...shared.draws import numbers
from ...week09.draws import class_labels


def draw(rng):
    return {"blend": int(rng.choice(np.r_[15:45, 56:86])) / 100}


STATEMENT = """
The blend is <<blend>>. <<symptom>>

```python
<<code>>
```
"""
LISTING = """
def blended_scores(X, y, X_new):
    scores = []
    for k in range(y.max() + 1):
        rows = X[y == k]
        own = np.cov(rows.T, bias=True)
        covariance = <<blend>> * own + (1 - <<blend>>) * shared_covariance(X, y)
        d = X_new - rows.mean(axis=0)
        distances = np.sum(d @ np.linalg.inv(covariance) * d, axis=1)
        volume = np.log(np.linalg.det(2 * np.pi * covariance))
        scores.append(np.log(len(rows) / len(X)) - (distances + volume) / 2)
    return np.transpose(scores)
"""
BUGS = (
    Bug(
        "shared_covariance(X, y)",
        "np.cov(X.T, bias=True)",
        "Moving one class far away changes the scores of the others.",
    ),
    Bug(
        "2 * np.pi * covariance",
        "2 * np.pi * shared_covariance(X, y)",
        "The widest class is predicted too often, even at the center of a tight one.",
    ),
    Bug(
        "np.log(len(rows) / len(X))",
        "len(rows) / len(X)",
        "Very rare classes are predicted too often.",
    ),
    Bug(
        "np.linalg.inv(covariance)",
        "(1 / covariance)",
        "Some points get higher scores the farther they lie from a class.",
    ),
)


def cases(rng):
    for n, d, k in ((7, 2, 2), (10, 2, 3), (13, 3, 2)):
        X = rng.normal(0, 2, (n, d)).round(2)
        yield X, class_labels(rng, n, k), numbers(rng, 4, d)


def blended_scores(X, y, X_new, *, blend):
    shared = shared_covariance(X, y)  #: the shared covariance
    scores = []
    for k in range(y.max() + 1):
        own = np.cov(X[y == k].T, bias=True)  #: the class's own covariance
        covariance = blend * own + (1 - blend) * shared  #: the blended covariance
        log_prior = np.log(np.mean(y == k))  #: the logarithm of the prior
        scores.append(log_prior + gaussian_log_density(X_new, X[y == k].mean(axis=0), covariance))
    return np.transpose(scores)


MISTAKES = {
    Mistake(
        "blend-reversed", covariance=lambda blend, own, shared: blend * shared + (1 - blend) * own
    ): "The blend runs the wrong way. At 1, each class has its own covariance.",
    Mistake("own-not-maximum-likelihood", own=lambda X, y, k: np.cov(X[y == k].T)):
        "A class's own covariance is divided by one less than its size. Maximum likelihood divides "
        "by the size.",
    Mistake(
        "classes-count-alike",
        shared=lambda X, y: np.mean([np.cov(X[y == k].T, bias=True) for k in np.unique(y)], axis=0),
    ):
        "Your shared covariance is the plain mean over the classes. A larger class counts more "
        "(section 9.3).",
}  # fmt: skip
HINTS = (
    "Each score should be a log prior plus the lesson's `gaussian_log_density`. Compare them.",
    "Ask which line could cause the symptom, and which lines could not.",
)
PROBLEM = Mend(
    blended_scores,
    __doc__,
    draw,
    STATEMENT,
    MISTAKES,
    HINTS,
    points=2,
    cases=cases,
    listing=LISTING,
    bugs=BUGS,
)
