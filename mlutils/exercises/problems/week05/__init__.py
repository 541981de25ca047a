"""Problem set 5: overfitting and regularization."""

NAMES = """ridge_by_hand which_ridge_curves best_shrinkage weight_that_grows validated_ridge
anchored_ridge lasso_by_hand lasso_sweeps prices_from_few_sales"""
