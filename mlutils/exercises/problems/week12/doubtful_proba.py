"""Mend a Bayesian prediction"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import Bug, Mend
from ....formulas.logistic import predict_proba, sigmoid
from ...shared.draws import design, weights_and_rows


def draw(rng):
    return {"spread": int(rng.choice(np.r_[3:10, 12:26])) / 10}


STATEMENT = """
The prior gives each feature weight the standard deviation <<spread>>, and is flat on the bias.
<<symptom>>

```python
<<code>>
```
"""
LISTING = """
def doubtful_proba(w, X, X_new):
    p = predict_proba(w, X)
    from_data = (X.T * (p * (1 - p))) @ X
    from_prior = np.diag(np.arange(len(w)) > 0) / <<spread>>**2
    S = np.linalg.inv(from_data + from_prior)
    v = np.sum((X_new @ S) * X_new, axis=1)
    return sigmoid(X_new @ w / np.sqrt(1 + np.pi * v / 8))
"""
BUGS = (
    Bug(
        "(X.T * (p * (1 - p))) @ X",
        "(X.T * (p * (1 - p))) @ X / len(X)",
        "The doubt does not fade, however many examples there are.",
    ),
    Bug(
        "/ <<spread>>**2",
        "* <<spread>>**2",
        "When the prior is made wider, the predictions grow more sure.",
    ),
    Bug(
        "(X_new @ S) * X_new",
        "np.diag(S) * X_new**2",
        "Adding 10 to a feature and fitting again changes the predictions.",
    ),
    Bug(
        "(p * (1 - p))",
        "p",
        "Swapping the names of the two classes changes how much doubt there is.",
    ),
)


def cases(rng):
    for w, X in weights_and_rows(rng):
        yield w, X, design(rng, 4, len(w) - 1)


def doubtful_proba(w, X, X_new, *, spread):
    p = predict_proba(w, X)  #: the probabilities
    from_data = (X.T * (p * (1 - p))) @ X  #: the precision from the data
    from_prior = np.diag(np.arange(len(w)) > 0) / spread**2  #: the precision from the prior
    S = np.linalg.inv(from_data + from_prior)  #: the covariance
    v = np.sum((X_new @ S) * X_new, axis=1)  #: the variances of the scores
    return sigmoid(X_new @ w / np.sqrt(1 + np.pi * v / 8))


MISTAKES = {
    Mistake("variance-for-precision", from_prior=lambda right, spread: right * spread**4):
        "You add the prior's variance to a precision. It is precisions that add.",
    Mistake("prior-on-bias", from_prior=lambda w, spread: np.eye(len(w)) / spread**2):
        "Your prior now covers the bias too. It should be flat there.",
    Mistake("deviation-for-variance", from_prior=lambda right, spread: right * spread):
        "A precision is the reciprocal of a variance, and you were given a standard deviation.",
}  # fmt: skip

HINTS = (
    "Turn the symptom into an experiment. Which line could make the result depend on that?",
    "Compare each step with the lesson's `laplace_covariance` and `score_variance`.",
)
PROBLEM = Mend(
    doubtful_proba,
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
