"""Stand-ins for Canvas and Moodle: what they export, and what their importers would take.

The importers follow the rules in the platforms' own source: Canvas's `gradebook_importer.rb` and
`infer_comment_context_from_filename`; Moodle's `importgradeslib.php` and `importziplib.php`.
"""

import csv
import re
from dataclasses import dataclass
from io import StringIO
from zipfile import ZipFile

#: Moodle's headers, its word for a participant, a status, "yes", and the decimal separator.
LANGUAGES = {
    "en": (
        "Identifier|Full name|Email address|Status|Grade|Maximum grade|Grade can be changed"
        "|Last modified (submission)|Last modified (grade)|Feedback comments",
        *("Participant ", "Submitted for grading", "Yes", "."),
    ),
    "de": (
        "ID|Vollständiger Name|E-Mail-Adresse|Status|Bewertung|Bestwertung"
        "|Bewertung kann geändert werden|Zuletzt geändert (Abgabe)|Zuletzt geändert (Bewertung)"
        "|Feedback als Kommentar",
        *("Teilnehmer/in", "Zur Bewertung abgegeben", "Ja", ","),
    ),
    "ja": (
        "ID|フルネーム|メールアドレス|ステータス|評点|最大評点|評点は変更可能です。"
        "|最終更新日時 (提出)|最終更新日時 (評定)|フィードバックコメント",
        *("参加者", "評定のために提出済み", "Yes", "."),
    ),
}
ON_TIME = "Friday, 15 January 2027, 11:59 PM"


@dataclass(frozen=True)
class Person:
    first: str
    last: str
    id: int

    @property
    def name(self):
        return f"{self.first} {self.last}"

    @property
    def email(self):
        return f"s{self.id}@example.edu"

    @property
    def on_canvas(self):
        return re.sub(r"\W", "", f"{self.last}{self.first}".lower())

    def canvas_file(self, file="work.ipynb", late=False, attachment=0):
        return f"{self.on_canvas}{'_LATE' * late}_{self.id}_{880000 + self.id + attachment}_{file}"

    def moodle_file(self, file="work.ipynb"):
        return f"{self.name}_{self.id}_assignsubmission_file/{file}"


def as_csv(rows, separator=",", encoding="utf-8", line_end="\n"):
    text = StringIO()
    csv.writer(text, delimiter=separator, lineterminator=line_end).writerows(rows)
    return text.getvalue().encode(encoding)


def cells(content):
    return list(csv.reader(StringIO(content.decode("utf-8-sig"), newline="")))


def canvas_export(people, title="Week 0", out_of=4, grades=None):
    header = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Quiz (70)"]
    return [
        [*header, f"{title} (71)", "Current Score"],
        ["", "", "", "", "", "", "Manual Posting", ""],
        ["    Points Possible", "", "", "", "", "10.00", f"{out_of:.2f}", "(read only)"],
        *(
            [f"{p.last}, {p.first}", str(p.id), f"00{p.id}7", p.email, "A", "7.50", grade, "75.00"]
            for p in people
            for grade in [(grades or {}).get(p, "")]
        ),
    ]


def canvas_import(content):
    """The cell of assignment 71, by user id."""
    header, *rows = cells(content)
    assert "Student" in header[0] and "ID" in header[1] and "Section" in header[4]
    (column,) = [n for n, title in enumerate(header) if title.endswith("(71)")]
    notes = ("", "Muted", "Manual Posting")
    rows = [r for r in rows if "Points Possible" not in r[0] and any(c not in notes for c in r)]
    return {int(row[1]): row[column] for row in rows if row[column]}


def canvas_reupload(path, download):
    """By user id: the name under which the student is shown the file, and its content."""
    attachments = {}
    for name in download:
        if match := re.fullmatch(r"\w+?(?:_LATE)?_(\d+)_(\d+)_(.+)", name):
            attachments[match[1], match[2]] = match[3]
    comments = {}
    with ZipFile(path) as archive:
        for name in archive.namelist():
            pieces = [piece for piece in name.rpartition("/")[2].split("_") if piece != "LATE"]
            user, attachment, *_ = filter(str.isdecimal, pieces)
            assert not name.startswith("._") and not pieces[-1].startswith("link")
            comments[int(user)] = attachments[user, attachment], archive.read(name)
    return comments


def moodle_worksheet(people, language="en", out_of=4, times=None):
    header, word, status, yes, point = LANGUAGES[language]
    most = f"{out_of}{point}00"
    return [
        header.split("|"),
        *(
            [f"{word}{p.id}", p.name, p.email, status, "", most, yes, time, "-", ""]
            for p in people
            for time in [(times or {}).get(p, ON_TIME)]
        ),
    ]


def moodle_import(content, language="en", out_of=4):
    """The grades that it would set, by participant id."""
    titles, word, _, _, point = LANGUAGES[language]
    header, *rows = cells(content)
    identifier, grade, _ = (header.index(titles.split("|")[n]) for n in (0, 4, 8))
    assert all(len(row) == len(header) for row in rows)
    grades = {
        int(row[identifier].encode()[len(word.encode()) :]): float(row[grade].replace(point, "."))
        for row in rows
        if row[grade]
    }
    return {participant: value for participant, value in grades.items() if 0 <= value <= out_of}


def moodle_feedback(path):
    """The text of each participant's feedback file."""
    files = {}
    with ZipFile(path) as archive:
        for name in archive.namelist():
            folder, file = name.split("/")
            _, participant, *plugin = folder.split("_", 4)
            assert plugin == ["assignsubmission", "file"] and file[0] not in ".~"
            files[int(participant)] = archive.read(name).decode()
    return files
