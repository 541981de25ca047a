"""The gradient"""

from ...checking import Exercise, Mistake
from ...formulas.cross_entropy import gradient
from ...formulas.logistic import predict_proba, sigmoid
from ..shared.draws import problems
from ..shared.gradients import mean_error_times_feature


def steps(w, X, y):
    p = predict_proba(w, X)  #: the probabilities
    errors = p - y  #: the errors
    slopes = mean_error_times_feature(errors, X, w)  #: the gradient
    return slopes


MISTAKES = {
    Mistake("extra-sigmoid-slope", errors=lambda p, right: right * p * (1 - p)):
        "Your gradient has a factor p(1 - p) too many. It canceled against the logarithm's slope "
        "in section 2.4; it stays only for the squared error.",
    Mistake("label-inside-sigmoid", errors=lambda w, X, y: sigmoid(X @ w - y)):
        "The label is subtracted inside the sigmoid. Close that parenthesis first.",
    Mistake("plus-minus-form", errors=lambda y, right: y * right):
        "This is the gradient for labels -1 and +1. With ours, class 0 then counts for nothing.",
    Mistake("update-returned", result=lambda w, right: w - right):
        "This is `w` minus the gradient: a step downhill. Return the slopes themselves.",
}  # fmt: skip

HINTS = (
    "Entry j is the mean, over the examples, of the error p - y times feature j.",
    "The errors have shape (N,). Entry j is column j of `X` times the errors, added up, "
    "and divided by N.",
    "The columns of `X` are the rows of `X.T`, so one matrix product does all of them.",
)
EXERCISE = Exercise(gradient, __doc__, problems, steps, MISTAKES, HINTS, points=3)
