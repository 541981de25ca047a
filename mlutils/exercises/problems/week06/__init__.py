"""Problem set 6: regularized logistic regression."""

NAMES = """search_size which_remedy lost_lambda matching_lambda leave_one_out screened_loss
tuned_loss stop_early loan_chances"""
