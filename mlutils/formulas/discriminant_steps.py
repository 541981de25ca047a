"""Derivation steps for discriminant functions, Fisher and the perceptron (weeks 7 and 8)."""


def boundary_step(w0, w1, w2, x1, x2):
    """The number s for which the point (x1 - s w1, x2 - s w2) lies on the decision boundary."""
    return (w0 + w1 * x1 + w2 * x2) / (w1**2 + w2**2)


def score_between(z_a, z_b, s):
    """The score at the point a + s (b - a), from the scores z_a at a and z_b at b."""
    return (1 - s) * z_a + s * z_b


def outer_class_score(x, a, q):
    """The least-squares score at x of the class at +a, if the middle class has the share q."""
    return (1 - q) / 2 + x / (2 * a)


def criterion_slope(gap, scatter, d_j, u_j):
    """The derivative of Fisher's criterion, gap² / scatter, with respect to v_j."""
    return 2 * gap * d_j / scatter - 2 * gap**2 * u_j / scatter**2


def agreement_after_update(z, t, length):
    """t times an example's score after its own update; z is the old score, length is ‖x‖."""
    return t * z + length**2
