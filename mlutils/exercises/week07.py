"""Week 7: the geometry of linear discriminants, K classes, and least squares."""

from collections.abc import Iterator
from itertools import combinations

import numpy as np
import sympy as sp
from numpy.random import Generator

from ..checking.exercise import Arguments
from ..checking.values import unit_length
from ..formulas.arrays import add_ones
from ..formulas.discriminant_steps import boundary_step, outer_class_score, score_between
from ..formulas.discriminants import (
    least_squares_weights,
    one_hot,
    pair_weights,
    pairwise_votes,
    signed_distance,
)
from ..formulas.logistic import predict_proba
from .legacy import Exercise, Mistake
from .shared.draws import between, design, labels, numbers, probabilities, scalars, weights_and_rows
from .week import Week

Pairs = list[tuple[int, int]]


def _points_and_boundaries(rng: Generator) -> Iterator[Arguments]:
    yield np.array([-5.0, 3.0, 4.0]), add_ones(np.array([[3.0, 4.0], [-3.0, 1.0]]))
    yield from weights_and_rows(rng)


def _contests(rng: Generator) -> Iterator[Arguments]:
    three = [(0, 1), (0, 2), (1, 2)]
    yield np.array([[2.0, -1.5, -3.0], [0.3, 1.2, 2.5]]), three, 3
    yield np.array([[0.0, 2.0, -1.0], [-2.0, 0.0, 0.0]]), three, 3
    yield numbers(rng, 4, 3), three[::-1], 3
    for n, n_classes in ((3, 2), (5, 4), (3, 5)):
        pairs = list(combinations(range(n_classes), 2))
        yield (
            numbers(rng, n, len(pairs)),
            [pairs[m] for m in rng.permutation(len(pairs))],
            n_classes,
        )


def _tally(for_j: np.ndarray, for_k: np.ndarray, pairs: Pairs, n_classes: int) -> np.ndarray:
    """What each class collects, if contest m gives column m of `for_j` to j and of `for_k` to k."""
    j, k = np.transpose(pairs)
    return for_j @ one_hot(j, n_classes) + for_k @ one_hot(k, n_classes)


def _overwritten_votes(Z: np.ndarray, pairs: Pairs, n_classes: int) -> np.ndarray:
    votes = np.zeros((len(Z), n_classes))
    for z, (j, k) in zip(Z.T, pairs, strict=True):
        votes[:, j], votes[:, k] = z < 0, z >= 0
    return votes


def _with_bias(W: np.ndarray, j: int, k: int, bias: float) -> np.ndarray:
    return np.r_[bias, pair_weights(W, j, k)[1:]]


def _is_ridge(W: np.ndarray, X: np.ndarray, Y: np.ndarray) -> bool:
    """Whether some penalty, with or without the bias in it, makes W the best weights."""
    pull = X.T @ (Y - X @ W)
    for shrunk in (W, np.vstack([0 * W[0], W[1:]])):
        lam = np.sum(pull * shrunk) / np.sum(shrunk**2)
        if lam > 1e-9 and np.allclose(pull, lam * shrunk, rtol=1e-4, atol=1e-12):
            return True
    return False


def _weights_and_two_classes(rng: Generator) -> Iterator[Arguments]:
    yield np.array([[1.0, 4.0], [2.0, -3.0], [-1.0, 0.5]]), 0, 1
    for rows, n_classes, j, k in ((4, 3, 2, 0), (5, 3, 1, 2), (5, 4, 3, 1), (6, 4, 0, 2)):
        W = numbers(rng, rows, n_classes)
        W[0] = rng.choice([-2.5, -1.2, 0.4, 1.5, 2.2], n_classes, replace=False)
        yield W, j, k


def _labels_and_count(rng: Generator) -> Iterator[Arguments]:
    yield np.array([2, 0, 1, 0]), 3
    yield np.array([2, 0, 2]), 4
    for n, n_classes in ((5, 2), (6, 4), (7, 3)):
        yield labels(rng, n, n_classes), n_classes


def _well_conditioned(rng: Generator, n: int, d: int) -> np.ndarray:
    while np.linalg.cond(X := design(rng, n, d)) > 8:
        pass
    return X


def _rows_and_targets(rng: Generator) -> Iterator[Arguments]:
    for n, d, n_classes in ((4, 1, 3), (5, 2, 2), (7, 3, 3)):
        yield _well_conditioned(rng, n, d), one_hot(labels(rng, n, n_classes), n_classes)
    # A column of zeros is singular exactly, so an inverse fails in the same way on any machine.
    for n, d in ((5, 1), (3, 3)):
        X = np.column_stack([_well_conditioned(rng, n, d), np.zeros(n)])
        yield X, one_hot(labels(rng, n), 2)


BOUNDARY_STEP = Exercise(
    boundary_step,
    title="Derive: the step to the boundary",
    points=1,
    symbolic=True,
    cases=lambda rng: scalars(rng, 5),
    hints=(
        "A point is on the boundary when its score is 0.",
        "Write out w0 + w1·(x1 - s·w1) + w2·(x2 - s·w2), and collect the terms with s.",
        "The terms without s are the score of (x1, x2). Set the whole to 0, and solve for s.",
    ),
    terms={
        "the term with `w0`": lambda w0, w1, w2, x1, x2: boundary_step(w0, w1, w2, 0, 0),
        "the term with `x1`": lambda w0, w1, w2, x1, x2: boundary_step(0, w1, w2, x1, 0),
        "the term with `x2`": lambda w0, w1, w2, x1, x2: boundary_step(0, w1, w2, 0, x2),
    },
    mistakes=(
        Mistake(
            "distance-for-step",
            "This is the signed distance, which comes next. s counts steps of the whole vector "
            "(w1, w2), whose length need not be 1, so no square root appears.",
            lambda w0, w1, w2, x1, x2: boundary_step(w0, w1, w2, x1, x2) * sp.sqrt(w1**2 + w2**2),
        ),
        Mistake(
            "step-added",
            "The sign is reversed. The step is subtracted from the point, so a point with a "
            "positive score needs a positive s.",
            lambda *arguments: -boundary_step(*arguments),
        ),
        Mistake(
            "bias-left-out",
            "This reaches the parallel line through the origin. The score also contains the bias.",
            lambda w0, w1, w2, x1, x2: boundary_step(0, w1, w2, x1, x2),
        ),
        Mistake(
            "bias-sign",
            "The bias has the wrong sign. The boundary is where the whole score, with w0 added, "
            "equals 0.",
            lambda w0, w1, w2, x1, x2: boundary_step(-w0, w1, w2, x1, x2),
        ),
        Mistake(
            "bias-in-denominator",
            "The bias has got into the denominator. The step changes x1 and x2 only, so s never "
            "multiplies w0.",
            lambda w0, w1, w2, x1, x2: (w0 + w1 * x1 + w2 * x2) / (w0**2 + w1**2 + w2**2),
        ),
        Mistake(
            "weights-not-squared",
            "The denominator has each weight only once. The step in x1 is s·w1, and the score "
            "multiplies that by w1 again.",
            lambda w0, w1, w2, x1, x2: (w0 + w1 * x1 + w2 * x2) / np.float64(w1 + w2),
        ),
        Mistake(
            "score-only",
            "This is the score of the point. Find how much one whole step lowers the score, and "
            "from that how many steps it takes.",
            lambda w0, w1, w2, x1, x2: w0 + w1 * x1 + w2 * x2,
        ),
        Mistake(
            "sum-squared",
            "You square the sum of the weights. Each weight is squared on its own, and then they "
            "are added.",
            lambda w0, w1, w2, x1, x2: (w0 + w1 * x1 + w2 * x2) / np.float64(w1 + w2) ** 2,
        ),
        Mistake(
            "upside-down",
            "The fraction is upside down. A point with a larger score needs a longer step.",
            lambda w0, w1, w2, x1, x2: (w1**2 + w2**2) / np.float64(w0 + w1 * x1 + w2 * x2),
        ),
        Mistake(
            "bias-not-divided",
            "The bias stands outside the fraction. It is part of the score, and the whole score "
            "is divided.",
            lambda w0, w1, w2, x1, x2: w0 + boundary_step(0, w1, w2, x1, x2),
        ),
    ),
)

SIGNED_DISTANCE = Exercise(
    signed_distance,
    title="The signed distance",
    points=2,
    cases=_points_and_boundaries,
    hints=(
        "The distance is the score, divided by the length of the normal.",
        "The score uses every weight. The normal leaves one of them out.",
        "The normal is `w[1:]`, and `np.linalg.norm` gives its length.",
    ),
    mistakes=(
        Mistake(
            "bias-in-length",
            "You divide by the length of all of `w`, bias included. The bias moves the boundary "
            "but is no part of its normal (section 7.2).",
            lambda w, X: X @ w / np.linalg.norm(w),
        ),
        Mistake(
            "squared-length",
            "You divide by the squared length of the normal, which gives the number of steps s. "
            "Each step is as long as the normal.",
            lambda w, X: X @ w / (w[1:] @ w[1:]),
        ),
        Mistake(
            "sign-lost",
            "Your distances are never negative. Keep the sign, which tells the side.",
            lambda w, X: abs(signed_distance(w, X)),
        ),
        Mistake(
            "score-only",
            "These are the scores. They double when the weights double, though the boundary "
            "stays where it is, so they are not yet distances.",
            lambda w, X: X @ w,
        ),
        Mistake(
            "bias-left-out",
            "You measure from a boundary through the origin. The bias stays out of the length, "
            "but it belongs in the score.",
            lambda w, X: signed_distance(np.r_[0, w[1:]], X),
        ),
        Mistake(
            "last-weight-left-out",
            "Your length leaves out the last weight. The one to leave out is the bias, `w[0]`.",
            lambda w, X: X @ w / np.linalg.norm(w[:-1]),
        ),
        Mistake(
            "absolute-values-for-length",
            "You divide by the sum of the weights' absolute values. A length is the square root "
            "of a sum of squares.",
            lambda w, X: X @ w / abs(w[1:]).sum(),
        ),
        Mistake(
            "two-features-only",
            "Your length uses only `w[1]` and `w[2]`. There may be any number of features.",
            lambda w, X: X @ w / np.hypot(w[1], w[2]),
        ),
        Mistake(
            "probability-for-score",
            "You divide the probability by the length. It is the score that grows in step with "
            "the distance.",
            lambda w, X: predict_proba(w, X) / np.linalg.norm(w[1:]),
        ),
        Mistake(
            "bias-twice",
            "The bias is in your score twice. The column of ones in `X` already brings it in.",
            lambda w, X: signed_distance(np.r_[2 * w[0], w[1:]], X),
        ),
        Mistake(
            "bias-not-divided",
            "The bias is added after the division. It is part of the score, and the whole score "
            "is divided.",
            lambda w, X: w[0] + signed_distance(np.r_[0, w[1:]], X),
        ),
        Mistake(
            "bias-subtracted",
            "The bias has the wrong sign. The score adds it.",
            lambda w, X: signed_distance(np.r_[-w[0], w[1:]], X),
        ),
        Mistake(
            "normal-times-ones",
            "`X` has one more column than the weights you multiply it by. It has its ones "
            "already, so it goes with all of `w`; only the length leaves out the bias.",
            lambda w, X: X @ w[1:],
        ),
        Mistake(
            "ones-added-again",
            "Your matrix has one more column than there are weights. `X` already has its column "
            "of ones.",
            lambda w, X: add_ones(X) @ w,
        ),
        Mistake(
            "times-length",
            "You multiply the score by the length of the normal. It is the step s that is "
            "multiplied by it, and s is the score over the squared length.",
            lambda w, X: X @ w * np.linalg.norm(w[1:]),
        ),
        Mistake(
            "length-of-example",
            "You divide by the length of each example. The divisor is the length of the normal, "
            "the same for every row.",
            lambda w, X: X @ w / np.linalg.norm(X, axis=1),
            recognize=lambda result, w, X: any(
                np.allclose(result * np.linalg.norm(rows, axis=1), X @ w) for rows in (X, X[:, 1:])
            ),
        ),
        Mistake(
            "length-of-scores",
            "You divide by the length of the vector of scores, so each distance depends on the "
            "other rows. Divide by the length of the normal.",
            lambda w, X: unit_length(X @ w),
        ),
        Mistake(
            "length-of-matrix",
            "You divide by the length of `X`, so each distance depends on the other rows. Divide "
            "by the length of the normal.",
            lambda w, X: X @ w / np.linalg.norm(X),
        ),
        Mistake(
            "one-weight-for-length",
            "You divide by the size of `w[1]` alone. The normal has every weight but the bias.",
            lambda w, X: X @ w / abs(w[1]),
        ),
        Mistake(
            "side-only",
            "This is only the side of the boundary, +1 or -1. Say how far from it each row lies, "
            "too.",
            lambda w, X: np.sign(X @ w),
        ),
        Mistake(
            "origin-only",
            "This is the signed distance of the origin, whose score is the bias. Each row has a "
            "score of its own.",
            lambda w, X: w[0] / np.linalg.norm(w[1:]),
        ),
    ),
)

PAIRWISE_VOTES = Exercise(
    pairwise_votes,
    title="Count the votes",
    points=2,
    cases=_contests,
    hints=(
        "Start from a table of zeros, with a row for each example and a column for each class.",
        "`for m, (j, k) in enumerate(pairs)` goes through the classifiers. Classifier m has the "
        "scores `Z[:, m]`, and adds to columns j and k.",
        "A comparison gives an array of True and False, which `+=` adds to a column as 1 and 0.",
    ),
    mistakes=(
        Mistake(
            "loser-gets-vote",
            "The votes go to the losers. A positive score is a win for k, the second of the pair.",
            lambda Z, pairs, K: _tally(Z >= 0, Z < 0, pairs, K),
            recognize=lambda result, Z, pairs, K: any(
                np.array_equal(result, _tally(for_j, ~for_j, pairs, K)) for for_j in (Z >= 0, Z > 0)
            ),
        ),
        Mistake(
            "tie-to-first",
            "A score of exactly 0 votes for j in your count. It should vote for k, as a tie went "
            "to class 1 in week 1.",
            lambda Z, pairs, K: _tally(Z <= 0, Z > 0, pairs, K),
        ),
        Mistake(
            "tie-abstains",
            "A score of exactly 0 votes for neither class in your count. It should vote for k.",
            lambda Z, pairs, K: _tally(Z < 0, Z > 0, pairs, K),
        ),
        Mistake(
            "tie-votes-twice",
            "A score of exactly 0 votes for both classes in your count. It should vote for k only.",
            lambda Z, pairs, K: _tally(Z <= 0, Z >= 0, pairs, K),
        ),
        Mistake(
            "only-second-class",
            "Only wins for k are counted. A negative score is a vote too, for j.",
            lambda Z, pairs, K: _tally(0 * Z, Z >= 0, pairs, K),
        ),
        Mistake(
            "threshold-half",
            "You compare with 0.5. `Z` holds scores, not probabilities, so the boundary is at 0.",
            lambda Z, pairs, K: _tally(Z < 0.5, Z >= 0.5, pairs, K),
            recognize=lambda result, Z, pairs, K: any(
                np.array_equal(result, _tally(~for_k, for_k, pairs, K))
                for for_k in (Z >= 0.5, Z > 0.5)
            ),
        ),
        Mistake(
            "votes-not-added",
            "No class gets more than one vote, however many contests it wins. Add each vote to "
            "those already there.",
            lambda Z, pairs, K: np.minimum(pairwise_votes(Z, pairs, K), 1),
        ),
        Mistake(
            "last-contest-only",
            "Each class keeps only the result of its last contest. Add to its column instead of "
            "overwriting it.",
            _overwritten_votes,
        ),
        Mistake(
            "pairs-assumed-sorted",
            "You assume the order (0, 1), (0, 2), and so on. Read from `pairs` which two classes "
            "each column of `Z` is about.",
            lambda Z, pairs, K: pairwise_votes(Z, sorted(pairs), K),
        ),
        Mistake(
            "winner-returned",
            "This is the class with the most votes. Return the counts themselves, so that a tie "
            "can be seen.",
            lambda Z, pairs, K: pairwise_votes(Z, pairs, K).argmax(axis=1),
        ),
        Mistake(
            "column-for-each-pair",
            "Your table has a column for each pair, like `Z`. It needs one for each class; the "
            "two counts agree only for three classes.",
            lambda Z, pairs, K: pairwise_votes(Z, pairs, len(pairs)),
        ),
        Mistake(
            "three-classes-only",
            "Your table always has three columns. There are `n_classes` classes.",
            lambda Z, pairs, K: pairwise_votes(Z, pairs, 3),
        ),
        Mistake(
            "only-first-class",
            "Only wins for j are counted. A score of 0 or more is a vote too, for k.",
            lambda Z, pairs, K: _tally(Z < 0, 0 * Z, pairs, K),
        ),
        Mistake(
            "scores-for-votes",
            "You add up the scores themselves. A win is one vote, however large its score.",
            lambda Z, pairs, K: _tally(np.maximum(-Z, 0), np.maximum(Z, 0), pairs, K),
            recognize=lambda result, Z, pairs, K: any(
                np.allclose(result, _tally(for_j, for_k, pairs, K))
                for for_j, for_k in (
                    (-Z, Z),
                    (-Z * (Z < 0), Z * (Z > 0)),
                    (Z * (Z < 0), Z * (Z > 0)),
                )
            ),
        ),
        Mistake(
            "loser-loses-vote",
            "The loser of a contest has a vote taken away. It should just get none.",
            lambda Z, pairs, K: _tally(np.where(Z < 0, 1, -1), np.where(Z < 0, -1, 1), pairs, K),
        ),
        Mistake(
            "negative-is-minus-one",
            "A negative score takes a vote from k in your count. It should give one to j.",
            lambda Z, pairs, K: _tally(0 * Z, np.where(Z < 0, -1, 1), pairs, K),
        ),
        Mistake(
            "first-class-always-votes",
            "Class j gets a vote whether it wins or not. Only one of the pair gets the vote.",
            lambda Z, pairs, K: _tally(np.ones_like(Z), Z >= 0, pairs, K),
        ),
        Mistake(
            "examples-pooled",
            "You add the votes of all the examples together. Each example needs its own row of "
            "counts.",
            lambda Z, pairs, K: pairwise_votes(Z, pairs, K).sum(axis=0),
        ),
        Mistake(
            "examples-pooled-in-every-row",
            "Every row holds the votes of all the examples. A vote goes to its own example's row, "
            "not to a whole column.",
            lambda Z, pairs, K: np.tile(pairwise_votes(Z, pairs, K).sum(axis=0), (len(Z), 1)),
        ),
        Mistake(
            "counts-carried-over",
            "Each row also holds the votes of the rows before it. Start every example from zero.",
            lambda Z, pairs, K: pairwise_votes(Z, pairs, K).cumsum(axis=0),
        ),
        Mistake(
            "side-for-class",
            "All your votes go to classes 0 and 1. The sign picks the first or second of a pair, "
            "and `pairs` says which class that is.",
            lambda Z, pairs, K: pairwise_votes(Z, [(0, 1)] * len(pairs), K),
        ),
        Mistake(
            "class-indexes-scores",
            "You take a pair's scores from column k of `Z`. Its columns belong to the pairs, so "
            "use the pair's position in `pairs`.",
            lambda Z, pairs, K: pairwise_votes(Z[:, [k for _, k in pairs]], pairs, K),
        ),
        Mistake(
            "winner-marked",
            "You mark only the class with the most votes. Return every class's count.",
            lambda Z, pairs, K: one_hot(pairwise_votes(Z, pairs, K).argmax(axis=1), K),
        ),
    ),
)

PAIR_WEIGHTS = Exercise(
    pair_weights,
    title="The boundary between two of K classes",
    points=1,
    cases=_weights_and_two_classes,
    canonical=unit_length,
    hints=(
        "Class k beats class j where z_k > z_j. Bring both scores to one side.",
        "Both scores are weights times the same x, so x can be taken out as a common factor.",
        "The weights of class k are the column `W[:, k]`, with its bias on top.",
    ),
    mistakes=(
        Mistake(
            "classes-swapped",
            "The boundary is right, but your score is positive where j beats k.",
            lambda W, j, k: pair_weights(W, k, j),
        ),
        Mistake(
            "rows-for-columns",
            "You took rows of `W`. A row belongs to a feature; a class has a column.",
            lambda W, j, k: pair_weights(W.T, j, k),
        ),
        Mistake(
            "one-score-only",
            "This is the line z_k = 0. The two classes meet where their scores are equal, and "
            "neither score need be 0 there (section 7.4).",
            lambda W, j, k: W[:, k],
        ),
        Mistake(
            "weights-added",
            "This is the line z_k = -z_j. The two classes meet where their scores are equal.",
            lambda W, j, k: W[:, k] + W[:, j],
        ),
        Mistake(
            "bias-dropped",
            "This is the normal alone. The boundary also needs its bias, which places it.",
            lambda W, j, k: pair_weights(W, j, k)[1:],
        ),
        Mistake(
            "bias-sign",
            "The bias has the wrong sign. It is the weight of the constant feature, and is "
            "treated like every other weight.",
            lambda W, j, k: pair_weights(np.vstack([-W[0], W[1:]]), j, k),
        ),
        Mistake(
            "classes-from-one",
            "You took the columns before j and k. Classes are numbered from 0.",
            lambda W, j, k: pair_weights(W, j - 1, k - 1),
        ),
        Mistake(
            "rival-score-only",
            "This is the line z_j = 0, in which class k plays no part. The two classes meet where "
            "their scores are equal.",
            lambda W, j, k: -W[:, j],
            recognize=lambda result, W, j, k: np.isclose(
                abs(unit_length(result) @ unit_length(W[:, j])), 1
            ),
        ),
        Mistake(
            "bias-zero",
            "Your bias is 0, so the boundary passes through the origin. The two classes have "
            "different biases, which do not cancel.",
            lambda W, j, k: _with_bias(W, j, k, 0),
        ),
        Mistake(
            "one-bias-only",
            "Your bias is that of class k alone. The biases are compared like all the other "
            "weights.",
            lambda W, j, k: _with_bias(W, j, k, W[0, k]),
        ),
        Mistake(
            "biases-added",
            "The two biases are added. They are compared like all the other weights.",
            lambda W, j, k: _with_bias(W, j, k, W[0, k] + W[0, j]),
        ),
        Mistake(
            "bias-last",
            "The bias has moved to the end. It comes first, as it does in each column of `W`.",
            lambda W, j, k: np.roll(pair_weights(W, j, k), -1),
        ),
        Mistake(
            "bias-added-again",
            "You put an extra entry in front. The first row of `W` holds the biases already.",
            lambda W, j, k: np.r_[1, pair_weights(W, j, k)],
        ),
        Mistake(
            "columns-scaled-first",
            "You scale each class's weights to length 1 before comparing them. That changes the "
            "two scores by different factors, and so moves the boundary.",
            lambda W, j, k: unit_length(W[:, k]) - unit_length(W[:, j]),
        ),
        Mistake(
            "weights-divided",
            "You divide one class's weights by the other's. A ratio of weights does not give the "
            "ratio of the scores; bring both scores to one side of z_k > z_j.",
            lambda W, j, k: W[:, k] / W[:, j],
        ),
        Mistake(
            "weights-compared",
            "You compare the weights one by one. It is the whole scores that are compared, and "
            "the answer is a vector of weights.",
            lambda W, j, k: 1.0 * (W[:, k] > W[:, j]),
        ),
        Mistake(
            "against-all-others",
            "You set class k against all the other classes. Only class j matters for this "
            "boundary.",
            lambda W, j, k: W[:, k] - np.delete(W, k, axis=1).mean(axis=1),
            recognize=lambda result, W, j, k: any(
                np.allclose(
                    unit_length(result),
                    unit_length(W[:, k] - pool(np.delete(W, k, axis=1), axis=1)),
                )
                for pool in (np.mean, np.sum)
            ),
        ),
    ),
)

SCORE_BETWEEN = Exercise(
    score_between,
    title="Derive: the score between two points",
    points=1,
    symbolic=True,
    cases=lambda rng: [
        (*ends, s) for ends, s in zip(scalars(rng, 2), probabilities(rng), strict=True)
    ],
    hints=(
        "The score of any point is wᵀ times that point. Put in a + s (b - a).",
        "Multiply out. The number s can be moved in front of a product.",
        "wᵀa is z_a and wᵀb is z_b. Test your result at s = 0 and at s = 1.",
    ),
    terms={
        "the part with `z_a`": lambda z_a, z_b, s: (1 - s) * z_a,
        "the part with `z_b`": lambda z_a, z_b, s: s * z_b,
    },
    mistakes=(
        Mistake(
            "ends-swapped",
            "Your path runs from b to a. At s = 0 the point is a, so the score should be z_a.",
            lambda z_a, z_b, s: score_between(z_b, z_a, s),
        ),
        Mistake(
            "direction-is-b",
            "This is the score at a + s·b. The path heads along b - a, so that it ends at b.",
            lambda z_a, z_b, s: z_a + s * z_b,
        ),
        Mistake(
            "change-only",
            "This is how much the score has changed since a. Add the score that it started from.",
            lambda z_a, z_b, s: s * (z_b - z_a),
        ),
        Mistake(
            "walks-away",
            "Your path leaves a in the direction away from b. At s = 1 the score should be z_b.",
            lambda z_a, z_b, s: score_between(z_a, z_b, -s),
        ),
        Mistake(
            "start-cancels",
            "`z_a` has dropped out, as when the parentheses in s·(b - a) are lost. At s = 0 the "
            "score should be z_a.",
            lambda z_a, z_b, s: s * z_b,
        ),
        Mistake(
            "midpoint-only",
            "This is the score halfway along. The fraction of the way is s.",
            lambda z_a, z_b, s: (z_a + z_b) / 2,
        ),
        Mistake(
            "starts-at-b",
            "You head in the right direction, but start from b. At s = 0 the score should be z_a.",
            lambda z_a, z_b, s: z_b + s * (z_b - z_a),
        ),
        Mistake(
            "ends-added",
            "You head along a + b. The way from a to b is their difference.",
            lambda z_a, z_b, s: z_a + s * (z_a + z_b),
        ),
        Mistake(
            "same-share-for-both",
            "Both ends have the factor s. As the share of b grows, that of a must shrink.",
            lambda z_a, z_b, s: s * (z_a + z_b),
        ),
    ),
)

ONE_HOT = Exercise(
    one_hot,
    title="One-hot targets",
    points=1,
    cases=_labels_and_count,
    hints=(
        "Row n is all zeros, except for a 1 in column `y[n]`.",
        "Make the zeros first, then set one entry in each row. Or notice that every row you need "
        "is a row of the K × K identity matrix.",
        "`np.eye(K)` is that matrix, and indexing it with an array of labels picks a row for each.",
    ),
    mistakes=(
        Mistake(
            "columns-from-largest-label",
            "Your columns stop at the largest label in `y`. A class may be absent from a sample, "
            "and still needs its column: use `n_classes`.",
            lambda y, K: one_hot(y, y.max() + 1),
        ),
        Mistake(
            "columns-for-labels-present",
            "You make a column only for each label that occurs in `y`. Class k must always be "
            "column k, of `n_classes` in all.",
            lambda y, K: y[:, None] == np.unique(y),
        ),
        Mistake(
            "labels-from-one",
            "Each 1 is a column too far left, and class 0 wraps around to the end. Labels start "
            "at 0, as columns do.",
            lambda y, K: one_hot(y - 1, K),
        ),
        Mistake(
            "columns-from-one",
            "Your columns stand for the labels 1 to K, so class 0 has none. Labels start at 0.",
            lambda y, K: y[:, None] == np.arange(1, K + 1),
        ),
        Mistake(
            "whole-columns-set",
            "Every row has a 1 for every label in `y`. That happens when an index such as "
            "`[:, y]` takes whole columns, or when all the rows are one and the same list.",
            lambda y, K: np.tile(np.isin(np.arange(K), y), (len(y), 1)),
        ),
        Mistake(
            "label-for-one",
            "The marked entry holds the label itself. It should be 1: the column tells the class.",
            lambda y, K: one_hot(y, K) * y[:, None],
        ),
        Mistake(
            "minus-one-for-zero",
            "The other classes are marked with -1. In one-hot coding they get 0.",
            lambda y, K: 2 * one_hot(y, K) - 1,
        ),
        Mistake(
            "column-for-each-example",
            "Your table has as many columns as there are examples. It needs `n_classes` of them.",
            lambda y, K: np.eye(len(y))[y],
        ),
        Mistake(
            "one-column-too-many",
            "You have a column too many. The labels run from 0 to K - 1, which makes K columns.",
            lambda y, K: one_hot(y, K + 1),
        ),
        Mistake(
            "zeros-and-ones-swapped",
            "The label's column has the 0, and the others have 1. It should be the other way "
            "around.",
            lambda y, K: 1 - one_hot(y, K),
        ),
        Mistake(
            "ones-carried-over",
            "Each row keeps the ones of the rows before it. Start every row from fresh zeros.",
            lambda y, K: np.maximum.accumulate(one_hot(y, K)),
        ),
        Mistake(
            "whole-rows-set",
            "You fill whole rows with ones, as `Y[y] = 1` does. The label picks the column, and "
            "the example's position picks the row.",
            lambda y, K: np.tile(np.isin(np.arange(len(y)), y)[:, None], K),
        ),
        Mistake(
            "label-picks-row",
            "The label picks the row as well as the column. The row is the example's position in "
            "`y`.",
            lambda y, K: np.eye(len(y), K) * np.isin(np.arange(K), y),
        ),
        Mistake(
            "filled-up-to-label",
            "Your rows have ones in every column up to the label. Only the label's own column "
            "gets one.",
            lambda y, K: y[:, None] >= np.arange(K),
        ),
        Mistake(
            "columns-reversed",
            "Your columns run backward. Class 0 is the first column.",
            lambda y, K: one_hot(y, K)[:, ::-1],
        ),
        Mistake(
            "rows-sorted",
            "Your rows are sorted by class. Row n must belong to `y[n]`.",
            lambda y, K: one_hot(np.sort(y), K),
        ),
        Mistake(
            "identity-only",
            "This is the identity matrix, with a row for each class. Pick one of its rows for "
            "each label in `y`.",
            lambda y, K: np.eye(K),
        ),
        Mistake(
            "present-classes-renumbered",
            "The classes that occur are numbered afresh, so a missing one shifts the later ones "
            "to the left. A label is its own column number.",
            lambda y, n_classes: one_hot(np.unique(y, return_inverse=True)[1], n_classes),
        ),
    ),
)

LEAST_SQUARES_WEIGHTS = Exercise(
    least_squares_weights,
    title="Least squares for K classes",
    points=2,
    cases=_rows_and_targets,
    hints=(
        "All K columns of weights come from one matrix product.",
        "The pseudo-inverse of `X` has shape (D+1, N), and `Y` has shape (N, K).",
        "`np.linalg.pinv` takes `X` itself, and already includes the factor Xᵀ.",
    ),
    mistakes=(
        Mistake(
            "inverse-for-pseudo-inverse",
            "This is right as long as XᵀX has an inverse. Here one feature is always 0, like a "
            "blank pixel, so it has none. The pseudo-inverse exists even then (section 7.5).",
            lambda X, Y: np.linalg.solve(X.T @ X, X.T @ Y),
        ),
        Mistake(
            "inverse-of-x",
            "`inv` and `solve` need a square matrix, and `X` is N by D+1. It has a pseudo-inverse "
            "instead.",
            lambda X, Y: np.linalg.inv(X) @ Y,
        ),
        Mistake(
            "right-side-only",
            "This is XᵀY, the right side of the normal equation. It has yet to be solved for W.",
            lambda X, Y: X.T @ Y,
        ),
        Mistake(
            "not-inverted",
            "You multiply by XᵀX. To solve the normal equation, that factor must be undone.",
            lambda X, Y: X.T @ X @ X.T @ Y,
        ),
        Mistake(
            "scores-returned",
            "These are the fitted scores, XW. Return the weights W.",
            lambda X, Y: X @ least_squares_weights(X, Y),
        ),
        Mistake(
            "targets-unused",
            "This is the pseudo-inverse alone. It gives weights once it is applied to the targets.",
            lambda X, Y: np.linalg.pinv(X),
        ),
        Mistake(
            "ones-added-again",
            "You added a column of ones, so there are two biases. `X` already has that column.",
            lambda X, Y: least_squares_weights(add_ones(X), Y),
        ),
        Mistake(
            "labels-for-targets",
            "You fit a single score to the class numbers. Each column of `Y` needs its own score.",
            lambda X, Y: least_squares_weights(X, Y.argmax(axis=1)),
        ),
        Mistake(
            "all-of-lstsq",
            "`lstsq` returns four things, and the weights are only the first of them.",
            lambda X, Y: np.linalg.lstsq(X, Y, rcond=None),
        ),
        Mistake(
            "penalty-added",
            "These are ridge weights. A penalty does make the matrix invertible, but it also "
            "shrinks the weights away from the least squared error. The pseudo-inverse needs "
            "none.",
            lambda X, Y: np.linalg.solve(X.T @ X + 0.1 * np.eye(X.shape[1]), X.T @ Y),
            recognize=_is_ridge,
        ),
        Mistake(
            "not-the-shortest",
            "These weights have the least squared error, but so do many others here, and yours "
            "are not the shortest. The pseudo-inverse picks those.",
            lambda X, Y: least_squares_weights(X, Y) + ~X.any(axis=0)[:, None],
            recognize=lambda W, X, Y: np.allclose(
                X @ W, X @ least_squares_weights(X, Y), rtol=0, atol=1e-10
            ),
        ),
        Mistake(
            "blank-features-dropped",
            "You drop the features that are always 0, so `W` no longer has a row for each column "
            "of `X`. Keep them: the pseudo-inverse gives them the weight 0.",
            lambda X, Y: least_squares_weights(X[:, X.any(axis=0)], Y),
        ),
        Mistake(
            "ones-dropped",
            "You fit without the column of ones, so there is no bias. Use all of `X`.",
            lambda X, Y: least_squares_weights(X[:, 1:], Y),
        ),
        Mistake(
            "reciprocal-for-inverse",
            "You took the reciprocal of each entry of XᵀX, as `** -1` and `1 /` do. That is not "
            "the inverse of the matrix.",
            lambda X, Y: (1 / (X.T @ X)) @ X.T @ Y,
        ),
        Mistake(
            "inverted-twice",
            "You apply both the inverse of XᵀX and the pseudo-inverse. The pseudo-inverse of `X` "
            "stands for the whole of (XᵀX)⁻¹Xᵀ.",
            lambda X, Y: np.linalg.pinv(X.T @ X) @ least_squares_weights(X, Y),
        ),
        Mistake(
            "signed-targets",
            "You fit targets of -1 and +1. Use `Y` as it is given.",
            lambda X, Y: least_squares_weights(X, 2 * Y - 1),
        ),
    ),
)

OUTER_CLASS_SCORE = Exercise(
    outer_class_score,
    title="Derive: the score of an outer class",
    points=2,
    symbolic=True,
    cases=lambda rng: [
        (float(numbers(rng, high=3)), between(rng, 1.3, 3), q) for q in probabilities(rng)
    ],
    hints=(
        "Each mean is a sum over the three positions, each weighted by its share of the examples.",
        "The target is 1 at +a and 0 at the other two. So the mean of the target is the share at "
        "+a, and the mean of x times the target is a times that share.",
        "x² is a² for both outer classes, which together have the share 1 - q. In the slope, "
        "1 - q cancels.",
    ),
    terms={
        "the bias": lambda x, a, q: (1 - q) / 2,
        "the term with `x`": lambda x, a, q: x / (2 * a),
    },
    mistakes=(
        Mistake(
            "other-outer-class",
            "This score falls as x rises, so it belongs to the class at -a.",
            lambda x, a, q: outer_class_score(-x, a, q),
        ),
        Mistake(
            "equal-shares",
            "This is right only for three equal classes. The share at +a depends on q.",
            lambda x, a, q: outer_class_score(x, a, 1 / 3),
        ),
        Mistake(
            "share-not-halved",
            "Your score is twice too large. The share 1 - q is split between two outer classes, "
            "and only one of them has the target 1.",
            lambda x, a, q: 2 * outer_class_score(x, a, q),
        ),
        Mistake(
            "slope-not-divided",
            "Your slope is the mean of x times the target. It must still be divided by the mean "
            "of x².",
            lambda x, a, q: (1 - q) / 2 * (1 + a * x),
        ),
        Mistake(
            "middle-class-ignored",
            "You took the mean of x² to be a². The middle class, at 0, is part of that mean too.",
            lambda x, a, q: (1 - q) / 2 * (1 + x / a),
        ),
        Mistake(
            "one-outer-class-in-mean-square",
            "The slope is twice too large, as when the mean of x² counts only one outer class. "
            "x² is a² at both ends.",
            lambda x, a, q: outer_class_score(2 * x, a, q),
        ),
        Mistake(
            "middle-class-score",
            "This is the flat score of the middle class. For the class at +a, the mean of x times "
            "the target is not 0.",
            lambda x, a, q: q,
        ),
        Mistake(
            "middle-share-used",
            "You gave this class the share q. That is the middle class's; the outer two split "
            "what is left.",
            lambda x, a, q: q + q * x / ((1 - q) * a),
        ),
        Mistake(
            "middle-share-as-bias",
            "The slope is right, but q is the bias of the middle class. A class's bias is its own "
            "share of the examples.",
            lambda x, a, q: q + x / (2 * a),
        ),
        Mistake(
            "shares-reversed",
            "You treat q as the share of the two outer classes together. It is the share of the "
            "middle one.",
            lambda x, a, q: outer_class_score(x, a, 1 - q),
        ),
        Mistake(
            "mean-within-class",
            "You took the mean of x times the target to be a. That is its value in this class "
            "only; the mean runs over all the examples, and the others add 0.",
            lambda x, a, q: (1 - q) / 2 + x / ((1 - q) * a),
        ),
        Mistake(
            "slope-upside-down",
            "The slope is upside down. The mean of x² is the divisor.",
            lambda x, a, q: (1 - q) / 2 + 2 * a * x,
        ),
        Mistake(
            "x-left-out",
            "You add the bias and the slope. The slope must multiply `x`.",
            lambda x, a, q: outer_class_score(1, a, q),
        ),
        Mistake(
            "slope-only",
            "This is the slope alone. Return the whole score: the bias, plus the slope times `x`.",
            lambda x, a, q: 1 / (2 * a),
        ),
    ),
)

WEEK = Week(
    "07_discriminant_functions",
    "Discriminant functions",
    (
        BOUNDARY_STEP,
        SIGNED_DISTANCE,
        PAIRWISE_VOTES,
        PAIR_WEIGHTS,
        SCORE_BETWEEN,
        ONE_HOT,
        LEAST_SQUARES_WEIGHTS,
        OUTER_CLASS_SCORE,
    ),
)
