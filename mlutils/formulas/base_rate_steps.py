"""Bayes' rule with a new prior."""


def shifted_probability(p, old_rate, new_rate):
    """What the probability p of class 1 becomes when that class's base rate changes."""
    positive = p * new_rate / old_rate
    negative = (1 - p) * (1 - new_rate) / (1 - old_rate)
    return positive / (positive + negative)
