"""The quadratic form xᵀA x of each row x: a squared distance, or a score's variance."""

from ...checking import Mistake, operation
from .draws import Array

MISTAKES = {
    Mistake("every-pair-of-rows", result=(lambda XA, X: XA @ X.T, lambda XA, X: XA @ X.sum(0))):
        "In {step} each row meets every other. Of such a product you need only the diagonal.",
    Mistake("rows-added", result=lambda right: right.sum()):
        "In {step} the rows are added into one number. Each needs its own: sum along `axis=1`.",
    Mistake("wrong-axis", result=lambda products: products.sum(axis=0)):
        "In {step} you add down the columns. Add along each row.",
    Mistake("matrix-left-out", products=lambda X: X * X):
        "In {step} the matrix is missing. It stands between the two copies of the vector.",
    Mistake("matrix-twice", products=lambda XA: XA * XA):
        "In {step} the matrix acts on both copies of the vector. It stands between them, once.",
    Mistake("squared-first", products=lambda X, A: X**2 @ A):
        "In {step} each feature meets only itself. Entry (i, j) goes with features i and j.",
    Mistake("vector-once", products=lambda XA: XA):
        "In {step} the vector is on only one side of the matrix. It belongs on both.",
}  # fmt: skip


@operation(MISTAKES)
def quadratic_forms(X: Array, A: Array) -> Array:
    XA = X @ A  #: the first matrix product
    products = XA * X
    return products.sum(axis=1)
