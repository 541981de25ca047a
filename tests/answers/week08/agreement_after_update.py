from .. import right, wrong


@right
def agreement_after_update(z, t, length):
    return t * (z + t * length**2)


@right
def agreement_after_update(z, t, length):
    return length * length + z / t


@right
def agreement_after_update(z, t, length):
    return t * (z + t * length * length)


@right
def agreement_after_update(z, t, length):
    return length**2 - abs(z)


@right
def agreement_after_update(score, label, norm):
    new_score = score + label * norm * norm
    return label * new_score


@right
def agreement_after_update(z, t, length):
    return (z + t * length**2) / t


@wrong("score-only")
def agreement_after_update(z, t, length):
    """Returns the new score."""
    return z + t * length**2


@wrong("label-once")
def agreement_after_update(z, t, length):
    """Forgets the t in the update."""
    return t * (z + length**2)


@wrong("length-not-squared")
def agreement_after_update(z, t, length):
    """Takes x times x to be the length."""
    return t * z + length


@wrong("old-score-without-label")
def agreement_after_update(z, t, length):
    """Treats z as if it were already the agreement."""
    return z + length**2


@wrong("label-once")
def agreement_after_update(z, t, length):
    """Takes t squared to be t."""
    return t * z + t * length**2


@wrong("wrong-sign")
def agreement_after_update(z, t, length):
    """Steps along the gradient, so the squared length is subtracted."""
    return t * (z - t * length**2)
