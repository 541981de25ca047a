"""Problem set 7: discriminant functions."""

NAMES = """nearest_border which_maps hull_witness hull_gap kept_constraint missing_scores
too_right penalized_scores soft_votes unmask_vowels"""
