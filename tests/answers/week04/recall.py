import numpy as np
import pandas as pd

from mlutils.formulas.evaluation import confusion_matrix, precision

from .. import right, wrong


@right
def recall(y, predicted):
    return [y @ predicted / sum(y)]


@right
def recall(y, predicted):
    return precision(predicted, y)


@right
def recall(y, predicted):
    return pd.Series(predicted).groupby(y).mean()[1]


@right
def recall(actual, guessed):
    return np.average(guessed, weights=actual)


@right
def recall(truth, guess):
    frame = pd.DataFrame({"truth": truth, "guess": guess}).astype(int)
    return frame.groupby("truth")["guess"].mean().loc[1]


@wrong("wrong-numerator")
def recall(y, predicted):
    """Divides all the alarms, true or false, by the number of positives."""
    return np.sum(predicted) / np.sum(y)


@wrong("precision-for-recall")
def recall(y, predicted):
    """Reads a false negative as a negative example that was misjudged."""
    tp, fn = np.sum((y == 1) & (predicted == 1)), np.sum((y == 0) & (predicted != y))
    return tp / (tp + fn)


@wrong("labels-as-positions")
def recall(y, predicted):
    """Indexes with the integer labels as though they were a mask."""
    return np.mean(predicted[y])


@wrong("wrong-numerator")
def recall(y, predicted):
    """Divides all the alarms, true or false, by the number of positives."""
    return predicted.sum() / y.sum()


@wrong("divided-by-all")
def recall(y, predicted):
    """Takes len of a mask, and so divides by N and not by the positives."""
    return np.sum((y == 1) & (predicted == 1)) / len(y == 1)


@wrong("class-zero-as-positive")
def recall(y, predicted):
    """Reads TP from the top left of the confusion matrix, which gives the recall of class 0."""
    (tp, fn), _ = confusion_matrix(y, predicted, 2)
    return tp / (tp + fn)
