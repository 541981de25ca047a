"""Reading what Canvas and Moodle export, however it was saved."""

from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st
from platforms import LANGUAGES, Person, as_csv, canvas_export, cells, moodle_worksheet

from mlutils.grading.lms import read_roster
from mlutils.grading.results import Student

ANN, JOSE, BO = (
    Person("Ann", "Lee", 101),
    Person("José", "Müller-Díaz", 102),
    Person("Bo", "Ek", 103),
)
PEOPLE = (ANN, JOSE, BO)
EXPORTS = {"Canvas": canvas_export(PEOPLE), "Moodle": moodle_worksheet(PEOPLE, "de")}
SAVED = {
    "as downloaded": as_csv,
    "CSV UTF-8": lambda rows: as_csv(rows, ",", "utf-8-sig", "\r\n"),
    "CSV in Germany": lambda rows: as_csv(rows, ";", "cp1252", "\r\n"),
    "Unicode text": lambda rows: as_csv(rows, "\t", "utf-16", "\r\n"),
    "on an old Mac": lambda rows: as_csv(rows, line_end="\r"),
    "with a title": lambda rows: as_csv([["sep=,"], ["Spring 2027", ""], [], *rows, [""] * 8]),
}


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("rosters") / "export.csv"

    def read(content, title="Week 0", encoding=None):
        path.write_bytes(content if isinstance(content, bytes) else as_csv(content))
        roster = read_roster(path, encoding)
        roster.choose_column(title)
        return roster

    return read


@pytest.mark.parametrize("platform", EXPORTS)
@pytest.mark.parametrize("saved", SAVED)
def test_only_the_grade_changes_however_the_table_was_saved(read, platform, saved):
    roster = read(SAVED[saved](EXPORTS[platform]))
    name = JOSE.on_canvas if platform == "Canvas" else JOSE.name
    match = roster.match(Student(name, "102"))
    assert (match.doubt, roster.out_of) == ("", 4)
    expected = [list(row) for row in EXPORTS[platform]]
    expected[-2][6 if platform == "Canvas" else 4] = "3.5"
    assert cells(roster.sheet.filled(roster.column, {match.member.row.number: "3.5"})) == expected


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0")))
def test_any_comment_comes_back_as_it_was(read, comment):
    rows = moodle_worksheet(PEOPLE)
    rows[1][-1] = comment
    roster = read(as_csv(rows, line_end="\r\n"))
    assert cells(roster.sheet.filled(roster.column, {})) == rows


@pytest.mark.parametrize(
    ("language", "time"),
    [
        ("en", "Saturday, 2 January 2027, 1:05 PM"),
        ("de", "Samstag, 2. Januar 2027, 13:05"),
        ("ja", "2027年 01月 2日(土曜日) 13:05"),
    ],
)
def test_a_worksheet_is_read_in_any_language(read, language, time):
    roster = read(moodle_worksheet(PEOPLE, language, 100, {ANN: time, BO: "-"}))
    ann, _, bo = roster.members
    assert (roster.column, roster.out_of) == (4, 100)
    assert roster.handed_in(ann, ANN.moodle_file()) == datetime(2027, 1, 2, 13, 5)
    assert roster.handed_in(bo, BO.moodle_file()) is None
    assert roster.handed_in(ann, "by email/Ann Lee.ipynb") is None


def test_a_time_that_reads_two_ways_is_not_guessed(read):
    roster = read(moodle_worksheet(PEOPLE, times={ANN: "02/01/2027 13:05"}))
    assert roster.handed_in(roster.members[0], ANN.moodle_file()) is None


def test_another_code_page_can_be_named(read):
    rows = moodle_worksheet([Person("花子", "山田", 7)], "ja")
    assert read(as_csv(rows, encoding="cp932"), encoding="cp932").members[0].name == "花子 山田"


def test_optional_columns_of_a_worksheet_do_not_mislead(read):
    header, *rows = moodle_worksheet(PEOPLE)
    header = [
        *header[:2],
        "Year",
        "Room",
        *header[2:6],
        "Workflow",
        *header[6:8],
        "Text",
        *header[8:],
    ]
    rows = [[*r[:2], "2", "12", *r[2:6], "In marking", *r[6:8], "At 9:30", *r[8:]] for r in rows]
    roster = read([header, *rows])
    assert header[roster.column] == "Grade"
    assert roster.handed_in(roster.members[0], ANN.moodle_file()) == datetime(2027, 1, 15, 23, 59)


def test_blind_marking_goes_by_the_number(read):
    roster = read([[row[0], *row[3:]] for row in moodle_worksheet(PEOPLE, "de")])
    assert roster.match(Student(LANGUAGES["de"][1].replace("/", ""), "103")).member.id == "103"


def test_canvas_with_split_names_and_translated_headers(read):
    rows = [
        ["Nachname", "Vorname", "ID", "Abschnitt", "Woche 0 (71)"],
        ["Mögliche Punkte", "", "", "", "4,00"],
        ["Lee", "Ann", "101", "A", ""],
    ]
    roster = read(rows)
    assert (roster.column, roster.out_of) == (4, 4)
    assert not roster.match(Student("leeann", "101")).doubt


@pytest.mark.parametrize(
    ("student", "id", "doubt"),
    [
        (Student("Group A-Ann Lee", "101"), "101", ""),
        (Student("jose muller diaz (hw0)"), "102", ""),
        (Student("S103@example.edu"), "103", ""),
        (Student("The Owls", "101"), None, "may be a group's"),
        (Student("Ann Lee", "999"), None, "nobody there has the id 999"),
        (Student("Cy Ode"), None, "nobody there has this name"),
    ],
)
def test_a_file_is_a_students_only_if_that_is_certain(read, student, id, doubt):
    match = read(moodle_worksheet(PEOPLE)).match(student)
    assert (match.member and match.member.id) == id
    assert doubt in match.doubt and bool(doubt) == bool(match.doubt)


def test_namesakes_need_an_id(read):
    roster = read(canvas_export([ANN, Person("Ann", "Lee", 104)]))
    assert "2 students" in roster.match(Student("Ann Lee")).doubt


@pytest.mark.parametrize(
    ("titles", "column"),
    [(["Week 20", "week 02: cost"], 6), (["Week 2 problems", "Week 2"], 6), (["Week 2", "Q"], 5)],
)
def test_the_column_is_found_by_its_title(read, titles, column):
    rows = canvas_export(PEOPLE)
    rows[0][5:7] = [f"{title} ({n})" for n, title in enumerate(titles)]
    assert read(rows, "Week 2").column == column


def changed(rows, row, column, value):
    rows = [list(cells) for cells in rows]
    rows[row][column] = value
    return rows


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "neither Canvas's"),
        (b"name,score\nAnn,3\n", "neither Canvas's"),
        (b"PK\3\4", "CSV UTF-8"),
        (canvas_export(PEOPLE, "Week 1"), r"--column: 'Quiz \(70\)', 'Week 1 \(71\)'"),
        (changed(EXPORTS["Canvas"], 4, 1, "1.02E+14"), "row 5: the ID '1.02E"),
        (changed(EXPORTS["Canvas"], 4, 1, "101"), "row 5: row 4 has this id too"),
        (changed(EXPORTS["Moodle"], 2, 5, "Fail,Pass"), "grade type Point"),
        ([*EXPORTS["Moodle"], ["Mean"]], "row 5: 'Mean' is not an identifier"),
    ],
)
def test_what_cannot_be_read_is_refused_with_the_cause(read, content, cause):
    with pytest.raises(ValueError, match=cause):
        read(content)
