import numpy as np

from mlutils.formulas.evaluation import confusion_matrix

from .. import right, wrong


@right
def precision(y, predicted):
    return y[predicted == 1].mean(keepdims=True)


@right
def precision(y, predicted):
    (_, fp), (_, tp) = confusion_matrix(y, predicted, 2)
    return tp / (tp + fp) if tp + fp else 0


@right
def precision(y_true, y_pred):
    alarms = set(np.flatnonzero(y_pred))
    return len(alarms & set(np.flatnonzero(y_true))) / len(alarms)


@right
def precision(y, predicted):
    (_, fp), (_, tp) = confusion_matrix(y, predicted, 2)
    return 1 - fp / (fp + tp)


@right
def precision(y, predicted):
    flagged = [truth for truth, said in zip(y, predicted, strict=True) if said]
    return flagged.count(1) / len(flagged)


@right
def precision(y_true, y_pred):
    return np.average(y_true, weights=y_pred)


@wrong("wrong-numerator")
def precision(y, predicted):
    """Counts every agreement as a true positive."""
    tp, fp = np.sum(y == predicted), np.sum((predicted == 1) & (y == 0))
    return tp / (tp + fp)


@wrong("class-zero-as-positive")
def precision(y, predicted):
    """Takes the top left cell of the confusion matrix for the true positives."""
    counts = confusion_matrix(y, predicted, 2)
    return counts[0, 0] / (counts[0, 0] + counts[1, 0])


@wrong("missing-parentheses")
def precision(y, predicted):
    """Leaves out the brackets around the denominator."""
    tp, fp = np.sum(y * predicted), np.sum((1 - y) * predicted)
    return tp / tp + fp


@wrong("labels-as-positions")
def precision(y, predicted):
    """Indexes with the 0/1 predictions as positions, not as a mask."""
    return y[predicted].mean()


@wrong("wrong-numerator")
def precision(y, predicted):
    """Counts every right answer as a true positive."""
    tp, fp = np.sum(y == predicted), np.sum((y == 0) & (predicted == 1))
    return tp / (tp + fp)


@wrong("wrong-denominator")
def precision(y, predicted):
    """Counts every error as a false positive."""
    tp, fp = np.sum(y * predicted), np.sum(y != predicted)
    return tp / (tp + fp)
