"""Problem set 12: Bayesian logistic regression."""

NAMES = """rate_evidence log_occam_factor occam_changes score_moments matching_stretches
completed_square ranks_reversed doubtful_proba reweighted_proba few_loans"""
