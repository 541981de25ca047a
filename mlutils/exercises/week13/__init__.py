"""Week 13: one problem from the split to the report."""

from ..week import Week, listed

NAMES = """already_seen paired_difference reliability_curve cheapest_action shifted_probability
    bootstrap_interval"""
WEEK = Week("13_project", "Project: a spam filter, end to end", listed(__name__, NAMES))
