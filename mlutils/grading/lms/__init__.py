"""The way back into Canvas and Moodle.

sheet           a table as a platform or a spreadsheet saved it
roster          the students in such a table, and whose a file is
canvas, moodle  what each platform exports, and what its importers take
uploads         writes gradebook.csv and feedback.zip
"""

from pathlib import Path

from . import sheet
from .canvas import Canvas
from .moodle import Moodle
from .roster import Roster


def read_roster(path: Path, encoding: str | None = None) -> Roster:
    """Raises ValueError, naming the row where it can."""
    for reading in sheet.readings(path, encoding):
        for platform in (Canvas, Moodle):
            if (header := platform.header_of(reading.rows)) is not None:
                return platform(reading.from_row(header))
    raise ValueError(
        f"{path} is neither Canvas's gradebook export (Grades, Export) nor Moodle's grading "
        "worksheet (in the assignment: Download grading worksheet), with its columns in their "
        "order and a row for each student below the header."
    )
