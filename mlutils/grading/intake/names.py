"""The words of a file's name that tell whose it is."""

import re
import unicodedata
from itertools import permutations

from ...notebook_files import COURSE

SUFFIX = re.compile(r"(\.ipynb)?\.[a-z0-9]{1,5}$", re.IGNORECASE)
COURSE_NAMES = tuple(path.stem for path in COURSE.glob("*.ipynb"))
#: A word that anyone's file might have, with its number.
COMMON = re.compile(
    rf"(?<![^\W\d_])({'|'.join(COURSE_NAMES)}"
    r"|answers?|assignment|class|copy of|copy|draft|exercises?|final|fixed|homework|hw|lab|notebook"
    r"|project|resubmission|resubmitted|solutions?|solved|submissions?|untitled|v(?=\d)|week|work"
    r")(?![^\W\d_])([ _]?\d\d?(?!\d))?",
    re.IGNORECASE,
)
MOST_WORDS = 5


def stem(file_name: str) -> str:
    return SUFFIX.sub("", file_name) or file_name


def is_anyones(name: str) -> bool:
    """Whether it is like `Week 2 (1)` or `02_cost_derivation`, and not like `ann` or `48219`."""
    rest, found = COMMON.subn("", name)
    return bool(found) and not re.search(r"[^\W\d_]|\d{5}", rest)


def spellings(name: str) -> set[str]:
    """The ways to run a name's words together, so that `Ann Smith (hw2)` meets `smithann`."""
    plain = unicodedata.normalize("NFKD", COMMON.sub(" ", name).casefold())
    words = re.sub(r"[\s_\-,.()]+", " ", re.sub(r"[\u0300-\u036f'’]|\(\d\)", "", plain)).split()
    orders = permutations(words) if len(words) <= MOST_WORDS else [words]
    return {name.casefold(), *map("".join, orders)} - {""}
