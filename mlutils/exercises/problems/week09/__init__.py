"""Problem set 9: generative models."""

NAMES = """which_gaussians two_gaussians_by_hand prior_after_census tied_variance fool_naive_bayes
category_weights blended_scores posterior_with_gaps digits_from_few"""
