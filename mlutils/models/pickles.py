"""Brings an estimator that was pickled by version 0.1 up to date."""

from typing import Any


def upgrade(model: Any) -> None:
    state = vars(model)
    for name, default in {"cv": 5, "binarize": None, "smoothing": 0}.items():
        if name not in state and name in model._get_param_names():
            state[name] = default
    if "_offset" in state:
        offset = state.pop("_offset")
        model._anchor = model._anchor_at(*offset) if offset and "coef_" in state else None
    if "lam" in state and "coef_" in state:
        state.setdefault("lam_", model.lam)
