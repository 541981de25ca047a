"""Count the votes"""

from itertools import combinations

import numpy as np

from ...checking import Exercise, Mistake
from ...formulas.discriminants import one_hot, pairwise_votes
from ..shared.draws import Cases, Rng, numbers


def cases(rng: Rng) -> Cases:
    three = [(0, 1), (0, 2), (1, 2)]
    yield np.array([[2.0, -1.5, -3.0], [0.3, 1.2, 2.5]]), three, 3
    yield np.array([[0.0, 2.0, -1.0], [-2.0, 0.0, 0.0]]), three, 3
    yield numbers(rng, 4, 3), three[::-1], 3
    for n, n_classes in ((3, 2), (5, 4), (3, 5)):
        pairs = list(combinations(range(n_classes), 2))
        shuffled = [pairs[m] for m in rng.permutation(len(pairs))]
        yield numbers(rng, n, len(pairs)), shuffled, n_classes


def steps(Z, pairs, n_classes):
    K = n_classes
    votes = np.zeros((len(Z), K))
    contests = pairs
    for m, (j, k) in enumerate(contests):
        z = Z[:, m]  #: each pair's scores
        wins = z >= 0
        worth = 1
        cast = worth * ~wins, worth * wins
        before = votes[:, [j, k]]
        votes[:, [j, k]] = before + np.column_stack(cast)
    return votes


MISTAKES = {
    Mistake("loser-gets-vote", wins=(lambda z: z < 0, lambda z: z <= 0)):
        "The votes go to the losers. A positive score is a win for k, the second of the pair.",
    Mistake("tie-to-class-0", wins=lambda z: z > 0):
        "A score of exactly 0 votes for j in your count. It should vote for k, as in week 1.",
    Mistake("tie-miscounted", cast=(lambda z: (z < 0, z > 0), lambda z: (z <= 0, z >= 0))):
        "A score of exactly 0 votes for both classes, or for neither. It should vote for k only.",
    Mistake("only-second-class", cast=lambda z: (0 * z, z >= 0)): "Only wins for k are counted.",
    Mistake("only-first-class", cast=lambda z: (z < 0, 0 * z)): "Only wins for j are counted.",
    Mistake("first-class-always-votes", cast=lambda z: (z**0, z >= 0)):
        "Class j gets a vote even when it loses the contest.",
    Mistake("score-against-half", wins=(lambda z: z >= 0.5, lambda z: z > 0.5)):
        "You compare with 0.5. `Z` holds scores, not probabilities, so the boundary is at 0.",
    Mistake("last-contest-only", before=lambda: 0):
        "Each class keeps only the result of its last contest. Add to the votes already there.",
    Mistake("votes-not-added", result=lambda right: right > 0):
        "No class gets more than one vote, however often it wins. Add to the votes already there.",
    Mistake(
        "pairs-unread", contests=(lambda pairs: sorted(pairs), lambda pairs: [(0, 1)] * len(pairs))
    ): "You assume which two classes each column of `Z` is about. Read that from `pairs`.",
    Mistake(
        "winner-returned",
        result=(lambda votes: votes.argmax(1), lambda K, votes: one_hot(votes.argmax(1), K)),
    ): "This tells only which class has the most votes. Return every class's count.",
    Mistake("column-for-each-pair", K=lambda pairs: len(pairs)):
        "Your table has a column for each pair, like `Z`. It needs one for each class.",
    Mistake("three-classes-only", K=lambda: 3): "You assume three classes. There are `n_classes`.",
    Mistake("scores-for-votes", worth=(lambda z: z, lambda z: abs(z))):
        "You add up the scores themselves. A win is one vote, however large its score.",
    Mistake(
        "loser-loses-vote",
        cast=(lambda right: np.subtract(right, right[::-1]), lambda wins: (0 * wins, 2 * wins - 1)),
    ): "A class that loses has a vote taken away. The winner gets one, and the loser none.",
    Mistake(
        "examples-pooled",
        result=(
            lambda votes: votes.sum(axis=0),
            lambda votes: 0 * votes + votes.sum(axis=0),
            lambda votes: votes.cumsum(axis=0),
        ),
    ): "Votes of different examples are added together. Each has its own row of counts, from zero.",
    Mistake("class-indexes-scores", z=lambda Z, k: Z[:, k]):
        "You take the scores from column k of `Z`. Use the pair's position in `pairs`.",
}  # fmt: skip

HINTS = (
    "Start from a table of zeros, with a row for each example and a column for each class.",
    "`for m, (j, k) in enumerate(pairs)` goes through the classifiers. Classifier m has the "
    "scores `Z[:, m]`, and adds to columns j and k.",
    "A comparison gives an array of True and False, which `+=` adds to a column as 1 and 0.",
)
EXERCISE = Exercise(pairwise_votes, __doc__, cases, steps, MISTAKES, HINTS, points=2)
