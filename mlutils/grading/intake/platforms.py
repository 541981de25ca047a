"""The students that Canvas and Moodle name in a download. An id is given only if it is certain."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from statistics import median_low
from typing import NamedTuple

from ..results import Student
from .names import COURSE_NAMES, is_anyones

MOODLE = re.compile(r"(?P<name>.+?)(_(?P<id>\d+))?_assignsubmission_")
#: Unless the name of one of its members follows, as in older versions of Moodle.
GROUP = re.compile(
    r"(\b(group|groupe|groep|gruppe|gruppo|grupo|grupa|team|équipe|equipo|группа)(\b|\d)"
    r"|グループ|チーム|小组|小組|그룹)(?!.*-\S+ \S)",
    re.IGNORECASE,
)
ANONYMOUS = re.compile(r"(?P<late>LATE_)?(?P<name>anon_(?P<id>[^\W_]+))_(\d+_.|(link|text)\.html$)")
QUIZ = re.compile(r"(?P<name>.+?)(?P<id>\d+)_question_\d+_\d+_.")
NO_UPLOAD = re.compile(r"(?P<name>\w+?)(?P<late>_LATE)?_(?P<id>\d+)_(link|text)\.html$")
UPLOAD = re.compile(r"(?P<late>_LATE)?_(?P<id>[1-9]\d*)_(?P<attachment>[1-9]\d*)_(?P<file>.+)")

IS_GROUP = "this is a group, and the download does not give its members' ids"
UNCLEAR_ID = "the file's name does not make clear which number is the id"


class Upload(NamedTuple):
    """One way to read the name of a file from Canvas."""

    student: Student
    attachment: int


def students_in(names: Collection[str]) -> dict[str, Student]:
    """The owners of those files and folders, from one folder, that a platform has named."""
    found = _canvas_others(names) | _canvas_quiz(names) | _moodle(names)
    return found | _canvas_uploads([name for name in names if name not in found])


def _moodle(names: Collection[str]) -> dict[str, Student]:
    found = {name: match for name in names if (match := MOODLE.match(name))}
    groups = {name for name, match in found.items() if GROUP.search(match["name"])}
    # Students who are in no group make up one that has no number.
    if 2 * len(groups) > len(found) or not all(match["id"] for match in found.values()):
        groups = set(found)
    return {
        name: Student(match["name"], doubt=IS_GROUP)
        if name in groups
        else Student(match["name"], match["id"])
        for name, match in found.items()
    }


def _canvas_others(names: Collection[str]) -> dict[str, Student]:
    return {
        name: Student(match["name"], match["id"], bool(match["late"]))
        for name in names
        if (match := ANONYMOUS.match(name) or NO_UPLOAD.match(name))
    }


def _canvas_quiz(names: Collection[str]) -> dict[str, Student]:
    """Nothing parts the id from a name that ends in a digit, so the classmates' ids must agree."""
    found = {name: match for name in names if (match := QUIZ.match(name))}
    people = {(match["name"], match["id"]) for match in found.values()}
    namesakes = Counter(name for name, _ in people)
    lengths = Counter(len(number) for _, number in people)
    return {
        name: Student(match["name"], match["id"])
        if namesakes[match["name"]] == 1 and lengths[len(match["id"])] > max(1, len(people) / 2)
        else Student(match["name"] + match["id"], doubt=UNCLEAR_ID)
        for name, match in found.items()
    }


def _canvas_uploads(names: Collection[str]) -> dict[str, Student]:
    """A name may end in a number, and a file's own name may start with one."""
    readings = {name: found for name in names if (found := list(_readings(name)))}
    certain = [found[0].attachment for found in readings.values() if len(found) == 1]
    # Canvas numbers all its attachments in one series, which a loose `dave_2_2027_hw` is not of.
    is_download = len({*certain}) == len(certain) > 1 and 2 * len(readings) > len(names)
    typical = median_low(certain) if certain else 0

    students = {}
    for name, found in readings.items():
        usual = [upload for upload in found if typical / 1.5 <= upload.attachment <= typical * 1.5]
        likely = [u for u in found if _is_likely(u) or (is_download and u in usual)]
        if len(likely) > 1 and len(usual) == 1:
            likely = usual
        if len(likely) == 1 and 2 * len(readings) >= len(names):
            students[name] = likely[0].student
        elif likely:
            last = likely[-1].student
            students[name] = Student(f"{last.name}_{last.id}", late=last.late, doubt=UNCLEAR_ID)
    return students


def _readings(name: str) -> Iterator[Upload]:
    for end in (i for i, character in enumerate(name) if character == "_"):
        owner, match = name[:end], UPLOAD.match(name, end)
        # Canvas writes a name in lower case, with no spaces.
        is_name = owner == owner.lower() and not re.search(r"[ .()-]", owner)
        if match and owner and is_name and not is_anyones(owner):
            own_name = f"{match['attachment']}_{match['file']}"
            if not own_name.startswith(COURSE_NAMES):
                student = Student(owner, match["id"], bool(match["late"]))
                yield Upload(student, int(match["attachment"]))


def _is_likely(upload: Upload) -> bool:
    is_year = 1990 < upload.attachment < 2100
    return bool(upload.student.late) or (upload.attachment >= 100 and not is_year)
