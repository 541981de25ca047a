from .. import right, wrong


@right
def softmax_slope(p_k, p_j, I_kj):
    return I_kj * p_k * (1 - p_k) - (1 - I_kj) * p_k * p_j


@right
def softmax_slope(p_k, p_j, I_kj):
    return p_j - p_j**2 if I_kj == 1 else -p_j * p_k


@right
def softmax_slope(p_k, p_j, I_kj):
    if I_kj == 1:
        return p_k * (1 - p_k)
    return -p_k * p_j


@right
def softmax_slope(p_k, p_j, I_kj):
    return p_j * (I_kj - p_k)


@wrong("slope-of-logarithm")
def softmax_slope(p_k, p_j, I_kj):
    """Stops at the derivative of ln p_k."""
    return I_kj - p_j


@wrong("divided-for-multiplied")
def softmax_slope(p_k, p_j, I_kj):
    """Divides by p_k to undo the logarithm, instead of multiplying."""
    return (I_kj - p_j) / p_k


@wrong("classes-independent")
def softmax_slope(p_k, p_j, I_kj):
    """Thinks that a probability depends only on its own score."""
    return I_kj * p_k * (1 - p_j)


@wrong("coupling-sign")
def softmax_slope(p_k, p_j, I_kj):
    """Has the wrong sign in the case where k and j differ."""
    return I_kj * p_k * (1 - p_k) + (1 - I_kj) * p_k * p_j


@wrong("factor-on-one-term")
def softmax_slope(p_k, p_j, I_kj):
    """Leaves out the brackets, so I_kj is not multiplied by p_k."""
    return I_kj - p_k * p_j
