import numpy as np
import pandas as pd

from .. import right, wrong


@right
def center(X):
    return np.array([column - column.mean() for column in X.T]).T


@right
def center(X):
    return np.matrix(X) - np.matrix(X).mean(0)


@right
def center(X):
    table = pd.DataFrame(X)
    return table - table.mean()


@right
def center(X):
    n = len(X)
    return (np.eye(n) - np.ones((n, n)) / n) @ X


@right
def center(X):
    return pd.DataFrame(X).apply(lambda column: column - column.mean())


@right
def center(table):
    n = len(table)
    return (np.eye(n) - np.ones((n, n)) / n) @ table


@wrong("changes-arguments")
def center(X):
    X -= X.mean(axis=0)
    return X


@wrong("row-means")
def center(X):
    """Subtracts each row's mean instead of each column's."""
    return X - X.mean(axis=1, keepdims=True)


@wrong("variable-slip")
def center(X):
    """Recomputes the column mean inside the loop, after earlier entries have been changed."""
    out = X.astype(float)
    for i in range(out.shape[0]):
        for j in range(out.shape[1]):
            out[i, j] -= out[:, j].mean()
    return out


@wrong("changes-arguments")
def center(X):
    """Takes out = X for a copy, and so overwrites the caller's X."""
    out = X
    for j in range(X.shape[1]):
        out[:, j] = X[:, j] - X[:, j].mean()
    return out


@wrong("variable-slip")
def center(X):
    """Recomputes the column's mean while the column of the copy is being changed."""
    out = np.array(X, dtype=float)
    for j in range(out.shape[1]):
        for n in range(out.shape[0]):
            out[n, j] -= out[:, j].mean()
    return out


@wrong("divided-by-columns")
def center(X):
    """Divides the column sums by the number of columns instead of rows."""
    return X - X.sum(axis=0) / X.shape[1]


@wrong("changes-arguments")
def center(X):
    """Takes the slice X[:] for a copy, and so overwrites the caller's X."""
    out = X[:]
    for j in range(X.shape[1]):
        out[:, j] = out[:, j] - out[:, j].mean()
    return out
