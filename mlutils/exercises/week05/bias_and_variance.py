"""Bias and variance"""

import numpy as np

from ...checking import Exercise, Mistake
from ...formulas.ridge import bias_and_variance
from ..shared.draws import Cases, Rng, numbers
from ..shared.operations import average, square


def cases(rng: Rng) -> Cases:
    for m, n in ((2, 3), (3, 2), (4, 3), (3, 5), (6, 4)):
        yield numbers(rng, m, n, high=4), numbers(rng, n, high=4)


def steps(predictions, truth):
    fits = predictions
    center = average(fits)  #: the average fit
    biases = center - truth  #: the bias at each point
    squares = square(biases)  #: the squared bias at each point
    bias = squares.mean()  #: the squared bias
    deviations = fits - center  #: the deviations from the average fit
    spread = square(deviations)  #: the squared deviations
    variances = spread.mean(axis=0)  #: the variance at each point
    variance = variances.mean()  #: the variance
    return bias, variance


MISTAKES = {
    Mistake("whole-error-for-bias", bias=lambda fits, truth: np.mean((fits - truth) ** 2)):
        "Your first number is the whole squared error, variance included. Average the fits first.",
    Mistake("squared-after-averaging", bias=lambda biases: biases.mean() ** 2):
        "You average the bias and then square it, so opposite signs cancel. Square at each point.",
    Mistake("bias-of-each-fit", biases=lambda fits, truth: (fits - truth).mean(axis=1)):
        "Your bias averages over the points. Average over the fits, which are along axis 0.",
    Mistake(
        "variance-across-points",
        variances=(lambda fits: fits.var(axis=1), lambda fits, truth: (fits - truth).var(axis=1)),
    ): "Your variance compares different points. Compare the fits at one point: use axis 0.",
    Mistake(
        "variance-of-everything",
        variance=(lambda fits: fits.var(), lambda fits, truth: (fits - truth).var()),
    ):
        "Your variance is about one overall mean, so it includes the differences between the "
        "points. Each point has its own mean.",
    Mistake("variance-of-average", variance=lambda center: center.var()):
        "You take the variance of the average fit. Measure how the fits differ at each point.",
    Mistake("variance-about-truth", deviations=lambda fits, truth: fits - truth):
        "Your variance measures distance from the truth. It is distance from the average fit.",
    Mistake("divided-by-m-minus-one", variances=lambda fits: fits.var(axis=0, ddof=1)):
        "Your variance divides by M - 1. Divide by M, so that the two parts add up to the error.",
    Mistake(
        "deviation-for-variance",
        variances=lambda right: np.sqrt(right),
        variance=(lambda right: right, lambda right: right**2),
    ): "You average standard deviations. Average the variances themselves, with no square root.",
    Mistake("mean-along-wrong-axis", center=lambda fits: fits.mean(axis=1)):
        "You have a mean for each fit. The average fit has one for each point: use axis 0.",
    Mistake("points-not-averaged", result=lambda squares, variances: (squares, variances)):
        "You have the two quantities at each point. Average each over the N points.",
    Mistake("bias-summed", bias=lambda squares: squares.sum()):
        "Your squared bias is added up over the points. Average it.",
    Mistake(
        "variance-summed",
        variance=(lambda variances: variances.sum(), lambda spread: spread.sum(axis=0).mean()),
    ): "Your variance is added up over the points or the fits. It is a mean over both.",
    Mistake("parts-added", result=lambda right: sum(right)):
        "This is the sum of the two parts. Return them separately, as a pair.",
}  # fmt: skip

HINTS = (
    "Both numbers need the average fit, which has one value for each of the N points.",
    "The fits are the rows, so the average fit is a mean along axis 0.",
    "Take the mean square of the average fit minus `truth`. Then take the mean square of "
    "`predictions` minus the average fit.",
)
EXERCISE = Exercise(bias_and_variance, __doc__, cases, steps, MISTAKES, HINTS, points=2)
