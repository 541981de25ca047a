"""From a platform's download and roster to the two files that its importers take."""

import json
import re

import nbformat
import pytest
from classroom import Draft, command, grade, hand_in, retype, zipped
from habits import WRONG
from platforms import (
    Person,
    as_csv,
    canvas_export,
    canvas_import,
    canvas_reupload,
    cells,
    moodle_feedback,
    moodle_import,
    moodle_worksheet,
)
from support import ROOT, solution

from mlutils.cli import main
from mlutils.exercises import WEEKS

NAMES = "Ann Lee, Bo Ek, Cy Ode, Di Fox, Ed Gil, Flo Hu, Gus Ito, Hal Joy, Ida Ko, Jo Ma, Kai Ng"
PEOPLE = [Person(*name.split(), id) for id, name in enumerate(NAMES.split(", "), 101)]
ANN, BO, ABSENT, WRONG_WEEK, TWICE, COPIER, PDF, EXCUSED, IN_GROUP, BY_EMAIL, ZIPPED = PEOPLE
STRANGER = Person("Zed", "Quill", 999)
SLIPPED = Draft().body("center", WRONG)
DOWNLOAD = {
    ANN.canvas_file(): Draft(),
    BO.canvas_file(late=True): SLIPPED,
    WRONG_WEEK.canvas_file(): Draft(solution(WEEKS[1])),
    TWICE.canvas_file("a.ipynb"): Draft(),
    TWICE.canvas_file("b.ipynb", attachment=50): SLIPPED,
    COPIER.canvas_file(): (ROOT / "solutions" / "00_start.ipynb").read_bytes(),
    PDF.canvas_file("work.pdf"): b"%PDF",
    EXCUSED.canvas_file(): SLIPPED,
    Person("owls", "the", IN_GROUP.id).canvas_file(): Draft(),
    ZIPPED.canvas_file("work.zip"): zipped({"work.ipynb": Draft()}),
    STRANGER.canvas_file(): Draft(),
}
EXPORT = canvas_export(PEOPLE, out_of=10, grades={EXCUSED: "EX", PDF: "1.00"})
SURE = {ANN.id: "10", BO.id: "7.5", PDF.id: "1.00", EXCUSED.id: "EX"}
SURE |= {BY_EMAIL.id: "10", ZIPPED.id: "10"}


def run(folder, *paths, options=()):
    options = ["--roster", str(folder / "export.csv"), *options]
    return grade(*(folder / path for path in paths), out=folder / "out", options=options)


@pytest.fixture(scope="module")
def canvas(tmp_path_factory):
    files = {"in.zip": zipped(DOWNLOAD), "export.csv": as_csv(EXPORT), "Jo Ma.ipynb": Draft()}
    folder = hand_in(tmp_path_factory.mktemp("canvas"), files)
    return run(folder, "in.zip", "Jo Ma.ipynb", options=["--week", "0"])


def test_canvas_gets_the_sure_scores_on_its_scale_and_nothing_else_changes(canvas):
    gradebook = (canvas.out / "gradebook.csv").read_bytes()
    assert canvas_import(gradebook) == SURE
    assert [row[:6] + row[7:] for row in cells(gradebook)] == [row[:6] + row[7:] for row in EXPORT]


@pytest.mark.parametrize(
    ("student", "flag"),
    [
        ("Ode, Cy", "missing"),
        (WRONG_WEEK.on_canvas, "other week"),
        (TWICE.on_canvas, "duplicate"),
        (COPIER.on_canvas, "check by hand: this is the course's own solution file"),
        (PDF.on_canvas, "no notebook"),
        ("theowls", "check the name: this id is Ko, Ida's"),
        (STRANGER.on_canvas, "not on the roster"),
    ],
)
def test_whoever_gets_no_score_has_a_row_that_says_why(canvas, student, flag):
    assert canvas.rows(student)[0]["status"].startswith(flag)


def test_canvas_shows_each_report_as_a_file_of_the_type_that_it_is_named(canvas):
    comments = canvas_reupload(canvas.out / "feedback.zip", DOWNLOAD)
    assert comments.keys() == {ANN.id, BO.id, ZIPPED.id}
    assert comments[ZIPPED.id][0] == "work.zip" and comments[ZIPPED.id][1].startswith(b"PK")
    name, content = comments[BO.id]
    nbformat.validate(json.loads(content))
    assert name == "work.ipynb"
    assert all(
        text in content.decode() for text in ("3 of 4 points", "7.5 of 10", "center: not yet")
    )


def test_the_instructors_decisions_go_out_and_last(canvas):
    retype(canvas.out / "grades.csv", {"student": "Ode, Cy"}, score="0")
    retype(canvas.out / "grades.csv", {"student": "theowls"}, status="OK")
    retype(canvas.out / "grades.csv", {"student": TWICE.on_canvas, "score": "3"}, status="ok")
    retype(canvas.out / "grades.csv", {"student": ANN.on_canvas}, score="3,5")
    retype(canvas.out / "grades.csv", {"student": BO.on_canvas}, score="03. Mai")
    decided = SURE | {ABSENT.id: "0", IN_GROUP.id: "10", TWICE.id: "7.5", ANN.id: "8.75"}
    del decided[BO.id]
    for _ in range(2):
        run(canvas.out.parent)
        assert canvas_import((canvas.out / "gradebook.csv").read_bytes()) == decided
    assert "3,5 of 4 points" in canvas.report(ANN.on_canvas)
    assert canvas.row(BO.on_canvas)["status"].startswith("check the score")

    hand_in(canvas.out.parent, {"Cy Ode.ipynb": Draft()})
    run(canvas.out.parent, "Cy Ode.ipynb")
    assert canvas_import((canvas.out / "gradebook.csv").read_bytes())[ABSENT.id] == "10"
    assert not canvas.rows("Ode, Cy")

    grade(out=canvas.out)
    assert not (canvas.out / "gradebook.csv").exists()  # It would be out of date.


def test_moodle_in_german_after_excel_with_late_work(tmp_path):
    settings = f"""title = "Woche 0"\nlessons = [0]\n[points]\ncenter = 5
        [late]\ndue = 2027-01-15 23:59:00\npercent_per_day = 10
        extensions = {{ "{PEOPLE[2].email}" = 2027-01-18 12:00:00 }}"""
    people = PEOPLE[:5]
    times = ["Freitag, 15. Januar 2027, 23:59", *["Sonntag, 17. Januar 2027, 00:05"] * 2, "-", "-"]
    worksheet = moodle_worksheet(people, "de", 100, dict(zip(people, times, strict=True)))
    download = {person.moodle_file(): Draft() for person in people[1:4]}
    download |= {ANN.moodle_file(): SLIPPED}
    files = {"in.zip": zipped(download), "export.csv": as_csv(worksheet, ";", "cp1252", "\r\n")}
    hand_in(tmp_path, files | {"a.toml": settings.encode()})
    grades = run(tmp_path, "in.zip", options=["--assignment", str(tmp_path / "a.toml")])

    imported = moodle_import((grades.out / "gradebook.csv").read_bytes(), "de", 100)
    assert imported == {101: 37.5, 102: 80, 103: 100}
    feedback = moodle_feedback(grades.out / "feedback.zip")
    assert feedback.keys() == imported.keys()
    assert re.search(r"6\.4 of 8 points.*2 days late, which costs 20%", feedback[102], re.DOTALL)
    assert [grades.row(person.name)["score"] for person in people] == ["3", "6.4", "8", "8", ""]
    assert grades.row(BO.name)["late"] == "yes"
    assert grades.row(people[3].name)["status"].startswith("check the time")

    retype(grades.out / "grades.csv", {"student": people[3].name}, status="ok")
    retype(grades.out / "grades.csv", {"student": ANN.name}, score="9")
    run(tmp_path, options=["--assignment", str(tmp_path / "a.toml")])
    imported = moodle_import((grades.out / "gradebook.csv").read_bytes(), "de", 100)
    assert imported == {102: 80, 103: 100, 104: 100}
    assert "over the maximum" in grades.row(ANN.name)["status"]


def test_another_assignments_worksheet_is_refused_before_anything_is_graded(tmp_path, capsys):
    files = {"in.zip": zipped({STRANGER.moodle_file(): Draft()})}
    hand_in(tmp_path, files | {"export.csv": as_csv(moodle_worksheet(PEOPLE))})
    arguments = command(tmp_path / "in.zip", out=tmp_path / "out")
    assert main([*arguments, "--roster", str(tmp_path / "export.csv")]) == 1
    assert "Nobody in" in capsys.readouterr().err
    assert not (tmp_path / "out").exists()
