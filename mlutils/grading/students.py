"""Whose file it is, from the names that Canvas, Moodle or a plain folder give it."""

import re
from collections.abc import Sequence
from functools import cache

from ..notebook_files import COURSE
from .results import Student

MOODLE = re.compile(r"(?P<name>.+?)_(?P<id>\d+)_assignsubmission_")
CANVAS_ANONYMOUS = re.compile(r"(?P<late>LATE_)?(?P<name>anon_(?P<id>[^\W_]+))_\d+_.")
#: In the order to try them. The name and the file's own name may both hold numbers.
CANVAS = (
    re.compile(r"(?P<name>.+?)(?P<late>_LATE)_(?P<id>\d+)_\d+_."),
    re.compile(r"(?P<name>.+?)_(?P<id>[1-9]\d{2,})_[1-9]\d{2,}_."),
    re.compile(r"(?P<name>.+?)_(?P<id>[1-9]\d*)_[1-9]\d*_."),
)
#: Names that anyone's file might have.
GENERIC = re.compile(r"week[\W_]*\d|untitled|copy of ", re.IGNORECASE)


def on_platform(parts: Sequence[str]) -> Student | None:
    """The student that a bulk download names in this path, if it is from one."""
    if not parts:
        return None
    # Canvas is flat. Deeper down, a name like `hw_1_2_final.ipynb` is the student's own.
    is_flat = len(parts) == 1 or parts[0].lower().endswith(".zip")
    patterns = (MOODLE, CANVAS_ANONYMOUS, *CANVAS) if is_flat else (MOODLE,)
    matches = [*(pattern.match(parts[0]) for pattern in patterns), *map(MOODLE.match, parts[1:])]
    match = next(filter(None, matches), None)
    return match and Student(match["name"], match["id"], bool(match.groupdict().get("late")))


def identify(parts: Sequence[str], container: str) -> Student:
    """The owner of the file at `parts` in a folder or zip that is called `container`."""
    if student := on_platform(parts):
        return student
    name = re.sub(r"\.(ipynb|zip)$", "", parts[0], flags=re.IGNORECASE)
    is_file = name != parts[0]
    if is_file and (GENERIC.match(name) or name.startswith(_course_names())):
        return on_platform([container]) or Student(container)
    return Student(name)


def is_class(paths: Sequence[Sequence[str]]) -> bool:
    """Whether these paths in one folder are the work of a class, rather than of one student."""
    if all(map(on_platform, paths)):
        return bool(paths)
    folders = {parts[0] for parts in paths if len(parts) > 1}
    return len(folders) > 1 and not any(map(GENERIC.match, folders))


@cache
def _course_names() -> tuple[str, ...]:
    return tuple(path.stem for path in COURSE.glob("*.ipynb"))
