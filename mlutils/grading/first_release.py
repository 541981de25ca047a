"""A grades folder of the first release, which kept nothing but its tables and reports."""

from collections import defaultdict
from pathlib import Path

from ..exercises import EXERCISES, WEEKS
from .reports import tables
from .results import GRADED, Entry, Mark, Result, Student


def entries(grades: Path, points: Path) -> list[Entry]:
    """Raises LookupError or ValueError if these are not the tables that it wrote."""
    marks = defaultdict(list)
    for line in tables.read(points) or ():
        name = line["exercise"]
        earned, most = int(line["points"]), int(line["max_points"])
        marks[line["file"], line["week"]].append(
            Mark(name, EXERCISES[name].title, earned, most, line["status"], line["mistake"] or None)
        )
    titles = {str(week.number): week.title for week in WEEKS}
    found = []
    for line in tables.read(grades) or ():
        week, status = line["week"], line["status"]
        if status.startswith("duplicate"):
            status = status.partition("; ")[2] or GRADED
        own_marks = tuple(marks[line["file"], week])
        result = Result(status, int(week) if week else None, titles.get(week, ""), own_marks)
        student = Student(line["student"], line["id"], line["late"] == "yes")
        # It kept no digest, so the report's name has to tell the files apart.
        report = line["report"]
        found.append(Entry(student, line["file"], report, result, report, int(line["seed"]), 0))
    return found
