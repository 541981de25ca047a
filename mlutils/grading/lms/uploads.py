"""The two files that go back to the platform."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from ...notebook_files import replace_file
from .roster import Member, Roster

GRADEBOOK, FEEDBACK = "gradebook.csv", "feedback.zip"


def write_gradebook(folder: Path, roster: Roster, points: Mapping[Member, float]) -> None:
    """Any other student's cell stays as it was, since Canvas takes a blank for a deletion."""
    # Both importers read a decimal point in every language.
    values = {member.row.number: f"{value:g}" for member, value in points.items()}
    replace_file(folder / GRADEBOOK, roster.sheet.filled(roster.column, values))


def write_feedback(
    folder: Path, roster: Roster, reports: Iterable[tuple[Member, str, bytes]]
) -> list[Member]:
    """Each report comes with its owner and their file. Return those that the platform refuses."""
    left_out, draft = [], folder / f".{FEEDBACK}.draft"
    with ZipFile(draft, "w", ZIP_DEFLATED) as archive:
        for member, file, report in reports:
            if entry := roster.feedback(member, file, report):
                archive.writestr(*entry)
            else:
                left_out.append(member)
    draft.replace(folder / FEEDBACK)
    return left_out
