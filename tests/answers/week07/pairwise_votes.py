from collections import Counter

import numpy as np

from .. import right, wrong


@right
def pairwise_votes(Z, pairs, n_classes):
    winners = np.where(Z < 0, *np.transpose(pairs))
    return [np.bincount(row, minlength=n_classes) for row in winners]


@right
def pairwise_votes(Z, pairs, n_classes):
    votes = np.zeros((len(Z), n_classes))
    for n in range(len(Z)):
        for m, pair in enumerate(pairs):
            votes[n, pair[int(Z[n, m] >= 0)]] += 1
    return votes


@right
def pairwise_votes(Z, pairs, n_classes):
    out = []
    for row in Z:
        winners = [pair[int(z >= 0)] for z, pair in zip(row, pairs, strict=True)]
        out.append([winners.count(c) for c in range(n_classes)])
    return out


@right
def pairwise_votes(Z, pairs, n_classes):
    j, k = np.array(pairs).T
    return np.eye(n_classes)[np.where(Z < 0, j, k)].sum(axis=1)


@right
def pairwise_votes(scores, contests, K):
    table = []
    for row in scores:
        tally = Counter(pair[int(z >= 0)] for pair, z in zip(contests, row, strict=True))
        table.append([tally[k] for k in range(K)])
    return np.array(table)


@right
def pairwise_votes(Z, pairs, n_classes):
    first, second = np.eye(n_classes)[np.array(pairs).T]
    return np.heaviside(Z, 1) @ second + np.heaviside(-Z, 0) @ first


@wrong("loser-gets-vote")
def pairwise_votes(Z, pairs, n_classes):
    return np.eye(n_classes)[np.where(Z > 0, *np.transpose(pairs))].sum(axis=1)


@wrong("votes-not-added")
def pairwise_votes(Z, pairs, n_classes):
    """Assigns the vote instead of adding it."""
    votes = np.zeros((len(Z), n_classes))
    for m, (j, k) in enumerate(pairs):
        votes[Z[:, m] >= 0, k] = 1
        votes[Z[:, m] < 0, j] = 1
    return votes


@wrong("column-for-each-pair")
def pairwise_votes(Z, pairs, n_classes):
    """Gives the votes the shape of Z, which is right only for three classes."""
    votes = np.zeros_like(Z)
    for m, (j, k) in enumerate(pairs):
        votes[:, k] += Z[:, m] >= 0
        votes[:, j] += Z[:, m] < 0
    return votes


@wrong("votes-not-added")
def pairwise_votes(Z, pairs, n_classes):
    """Fancy-index += counts a repeated winner once."""
    votes = np.zeros((len(Z), n_classes))
    j, k = np.array(pairs).T
    for n, row in enumerate(Z):
        votes[n, np.where(row >= 0, k, j)] += 1
    return votes


@wrong("votes-not-added")
def pairwise_votes(Z, pairs, n_classes):
    """Uses += with repeated indices, so a class gets at most one vote."""
    j, k = np.array(pairs).T
    votes = np.zeros((len(Z), n_classes), dtype=int)
    votes[np.arange(len(Z))[:, None], np.where(Z >= 0, k, j)] += 1
    return votes


@wrong("examples-pooled")
def pairwise_votes(Z, pairs, n_classes):
    """Builds the table from one shared row, so all examples' votes add together."""
    votes = [[0] * n_classes] * len(Z)
    for n, row in enumerate(Z):
        for (j, k), z in zip(pairs, row, strict=True):
            votes[n][k if z >= 0 else j] += 1
    return np.array(votes)


@wrong("score-against-half")
def pairwise_votes(Z, pairs, n_classes):
    """Thresholds the scores at 0.5, as if they were probabilities."""
    votes = np.zeros((len(Z), n_classes), dtype=int)
    for m, (j, k) in enumerate(pairs):
        votes[:, k] += Z[:, m] >= 0.5
        votes[:, j] += Z[:, m] < 0.5
    return votes
