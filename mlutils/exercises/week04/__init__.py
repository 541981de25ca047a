"""Week 4: one-vs-all, held-out data, and the measures of a classifier."""

from ..week import Week, listed

NAMES = """train_one_vs_all predict_one_vs_all train_test_split confusion_matrix precision recall
    roc_point area_under_roc cost_threshold"""
WEEK = Week("04_multiclass", "Many classes, and how to judge a classifier", listed(__name__, NAMES))
