"""Word probabilities"""

import numpy as np

from ...checking import Exercise, Mistake
from ...formulas.generative import word_probabilities
from ..shared.draws import Cases, Rng
from ..shared.operations import classes
from .draws import SHAPES, class_labels, emails


def cases(rng: Rng) -> Cases:
    for (n, d, k), smoothing in zip((*SHAPES, SHAPES[2]), (1, 3, 0.5, 4, 2, 0), strict=True):
        yield emails(rng, n, d), class_labels(rng, n, k), smoothing


def steps(X, y, smoothing):
    a = smoothing
    counted = classes(y.max() + 1)
    counts = np.array([X[y == k].sum(axis=0) for k in counted])  #: the counts of the words
    sizes = np.array([[np.sum(y == k)] for k in counted])  #: the sizes of the classes
    outcomes = 2
    extra = outcomes * a  #: the imaginary emails in the denominator
    added = a  #: the imaginary emails in the numerator
    top = counts + added  #: the numerator
    bottom = sizes + extra  #: the denominator
    return top / bottom


MISTAKES = {
    Mistake("no-smoothing", a=lambda: 0):
        "You do not use `smoothing`, so a word that a class has never shown gets probability 0. "
        "That one word then rules the class out, whatever the others say.",
    Mistake("always-add-one", a=lambda: 1): "You always smooth by 1. Use the argument `smoothing`.",
    Mistake("numerator-only", extra=lambda: 0):
        "The imaginary emails are missing from the class's size, so a probability can exceed 1.",
    Mistake("denominator-only", added=lambda: 0):
        "The imaginary emails are missing from the count, so an unseen word still gets 0.",
    Mistake("smoothing-once", extra=lambda a: a):
        "The denominator has the imaginary emails with the word, but not those without it.",
    Mistake("two-not-scaled", extra=lambda: 2): "The denominator adds 2, whatever `smoothing` is.",
    Mistake("outcomes-miscounted", outcomes=(lambda y: y.max() + 1, lambda X: X.shape[1])):
        "The denominator adds `smoothing` for each class, or for each word. Every word is a coin "
        "of its own, with two outcomes: present and absent.",
    Mistake("smoothing-repeated", added=(lambda a: 2 * a, lambda a, sizes: a * sizes)):
        "The count gains `smoothing` more than once. Only that many imaginary emails have the "
        "word.",
    Mistake("fraction-for-count", counts=lambda y, right: right / np.bincount(y)[:, None]):
        "The numerator has the fraction of emails with the word. It needs their number.",
    Mistake("smoothing-after-dividing", result=lambda counts, sizes, a: counts / sizes + a):
        "You add `smoothing` to the finished fraction. It joins the counts, before the division.",
    Mistake("multinomial", sizes=lambda counts: counts.sum(axis=1, keepdims=True)):
        "You divide by a count of words, as if they competed for one place in the email. Here each "
        "is present or absent on its own: divide by a number of emails.",
    Mistake(
        "not-the-class-size",
        sizes=(lambda X: len(X), lambda X, counts: len(X) / len(counts), lambda X: X.shape[1]),
    ): "Your denominator is the same for every class. Each needs its own number of emails.",
    Mistake("classes-pooled", counts=lambda right: 0 * right + right.sum(axis=0)):
        "You count the word in the emails of all classes. Row k needs only those of class k.",
    Mistake("class-given-word", sizes=lambda X: X.sum(axis=0)):
        "You divide by the emails with the word. That gives P(class | word); you want the reverse.",
}  # fmt: skip

HINTS = (
    "For each class, count the emails that contain each word, and count all its emails.",
    "`X[y == k].sum(axis=0)` is the first count, for every word at once.",
    "The imaginary emails add `smoothing` to that count. How many do they add to the class?",
)
EXERCISE = Exercise(word_probabilities, __doc__, cases, steps, MISTAKES, HINTS, points=2)
