"""Problem set 4: how to judge a classifier."""

NAMES = """screening_by_hand cheapest_roc_point worst_ranking loan_threshold weighted_threshold
screened_chances patient_split recall_at_precision emails_to_block"""
