"""A course on linear classification, with checks that name the mistake."""

# Nothing is imported here, not even `typing`: under `python -m mlutils` this file runs while the
# current folder, which may hold students' files, is still first on the path.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from .learner import borrow, check, given, hint, needs, progress, use_variant

__all__ = ["borrow", "check", "given", "hint", "needs", "progress", "use_variant"]


def __getattr__(name: str) -> object:
    # On demand, so that the command line and the models start without loading every exercise.
    if name in __all__:
        from . import learner

        return getattr(learner, name)
    raise AttributeError(f"module 'mlutils' has no attribute {name!r}")
