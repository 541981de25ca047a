"""What a grades folder keeps, updates and refuses."""

import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest
from classroom import Draft, Grades, command, grade, hand_in, zipped

from mlutils.cli import main
from mlutils.grading.intake.submissions import Intake
from mlutils.grading.record import open_record
from mlutils.grading.results import GRADED, Mark, Result

WRONG = Draft().body("center", "return X - X.mean()")
posix_only = pytest.mark.skipif(os.name == "nt", reason="sends POSIX signals")


def recorded(out, files, name="download.zip"):
    """A run with no marking in it: a file holds its week and score, or else is unreadable."""
    contents = {file: text.encode() for file, text in files.items()}
    path = hand_in(out.parent, {name: zipped(contents)}) / name
    with open_record(out, seed=None) as record:
        for submission in Intake([path]).submissions():
            result = Result(submission.problem or "unreadable: the file is empty")
            if submission.content and not submission.problem:
                week, score = map(int, submission.content.split()[:2])
                result = Result(GRADED, week, "A week", (Mark("f", "F", score, 9, "passed"),))
            record.add(submission, result)
        record.close(record.rows(), is_complete=True)
    return Grades(out)


def briefly(grades, *columns, table="grades.csv"):
    return [" ".join(row[column] for column in columns) for row in grades.table(table)]


CANVAS = {
    "smithann_101_9001_hw.ipynb": "2 5",
    "leebo_LATE_102_9002_hw.ipynb": "2 6",
    "diazcy_103_9003_hw.ipynb": "2 7",
}


@pytest.fixture
def out(tmp_path):
    return recorded(tmp_path / "out", CANVAS).out


@pytest.mark.parametrize(
    "name", ["smithann_101_9050_hw-1.ipynb", "smithann.ipynb", "Ann Smith - week 2.ipynb"]
)
def test_a_resubmission_updates_its_row_and_keeps_the_rest(out, name):
    before = Grades(out).table()
    old_report = Grades(out).row("smithann")["report"]
    grades = recorded(out, {name: "2 9"}, "email.zip")
    assert grades.table()[:2] == before[:2]
    assert briefly(grades, "student", "id", "score", "status")[2:] == ["smithann 101 9 graded"]
    assert briefly(grades, "student", "before", "after", table="changes.csv") == ["smithann 5 9"]
    assert Grades(out / "earlier-1").table() == before
    assert (out / "earlier-1" / old_report).exists()
    assert {f"reports/{path.name}" for path in (out / "reports").iterdir()} == {
        row["report"] for row in grades.table()
    }


def test_an_emailed_file_beside_the_download_is_a_duplicate(tmp_path):
    grades = recorded(tmp_path / "out", CANVAS | {"Ann_Smith.ipynb": "2 9"})
    assert [row["status"][:9] for row in grades.rows("smithann")] == ["duplicate"] * 2


def test_a_new_download_does_not_undo_a_resubmission_but_naming_the_file_does(out):
    recorded(out, {"smithann.ipynb": "2 9"}, "email.zip")
    grades = recorded(out, CANVAS)
    assert sorted((row["score"], row["status"][:9]) for row in grades.rows("smithann")) == [
        ("5", "duplicate"),
        ("9", "duplicate"),
    ]
    assert recorded(out, {"smithann.ipynb": "2 9"}, "email.zip").row("smithann")["score"] == "9"


def test_a_name_that_two_students_share_gets_no_id(out):
    grades = recorded(out, {"smithann_104_9004_hw.ipynb": "2 1"})
    rows = recorded(out, {"Ann Smith.ipynb": "2 9"}).rows("Ann Smith")
    assert [(row["id"], row["status"][:14]) for row in rows] == [("", "check the name")]
    assert [row["score"] for row in grades.rows("smithann")] == ["5", "1"]


def test_an_unreadable_file_replaces_no_grade_and_gives_way_to_the_next(out):
    grades = recorded(out, {"smithann.ipynb": ""})
    assert [row["status"][:10] for row in grades.rows("smithann")] == ["unreadable", "graded"]
    assert recorded(out, {"smithann.ipynb": "2 8"}).row("smithann")["score"] == "8"


def test_the_next_week_adds_rows_and_the_odd_one_out_is_flagged(out):
    files = dict(zip(CANVAS, ("2 5 again", "3 1", "3 2"), strict=True))
    assert briefly(recorded(out, files), "student", "week", "status") == [
        "diazcy 2 graded",
        "diazcy 3 graded",
        "leebo 2 graded",
        "leebo 3 graded",
        "smithann 2 other week: most of the class sent week 3",
    ]


def test_a_late_file_of_another_week_is_compared_with_the_class(out):
    assert recorded(out, {"dee.ipynb": "1 9"}).row("dee")["status"].startswith("other week")


def test_a_score_and_a_column_typed_into_the_table_stay(out):
    lines = (out / "grades.csv").read_text("utf-8-sig").replace(",", ";").splitlines()
    lines[0] += ";note"
    lines[1] = lines[1].replace(";7;9;", ";8,5;9;") + ";oral exam"
    (out / "grades.csv").write_text("\n".join(lines))
    for files in ({"leebo.ipynb": "2 9"}, CANVAS):
        row = recorded(out, files).row("diazcy")
        assert (row["score"], row["note"]) == ("8,5", "oral exam")


def test_a_folder_of_the_first_release_opens_whole(tmp_path):
    grades = (
        "\ufeffstudent,id,late,week,score,max_score,status,file,report,seed\r\n"
        "'=x,,no,,0,0,unreadable: the file is empty,in/=x.ipynb,reports/x_1.html,77\r\n"
        "ann,101,yes,0,1,4,graded,in/ann_LATE_101_901_a.ipynb,reports/ann_2.html,77\r\n"
        "bo,,no,0,1,4,graded,in/bo.ipynb,reports/bo_3.html,77\r\n"
    )
    points = "\ufeffstudent,id,week,exercise,points,max_points,status,mistake,file\r\n" + "".join(
        f"{who},0,{what},in/{file}.ipynb\r\n"
        for who, file in (("ann,101", "ann_LATE_101_901_a"), ("bo,", "bo"))
        for what in (
            "mean_square,1,1,passed,",
            "center,0,1,not yet,grand-mean",
            "add_ones,0,1,borrowed,borrowed",
            "linear_scores,0,1,not started,not-started",
        )
    )
    files = {"grades.csv": grades, "exercises.csv": points, "reports/ann_2.html": "hers"}
    old = Grades(hand_in(tmp_path / "out", {name: text.encode() for name, text in files.items()}))
    rows, exercises = old.table(), old.table("exercises.csv")

    new = grade(hand_in(tmp_path, {"bo.ipynb": Draft()}) / "bo.ipynb", out=old.out)
    assert new.table()[:2] == rows[:2]
    assert new.table("exercises.csv")[:4] == exercises[:4]
    assert (new.page("ann"), new.row("bo")["score"]) == ("hers", "4")
    assert briefly(new, "student", "before", "after", table="changes.csv") == ["bo 1 4"]


@contextmanager
def held_run(tmp_path):
    """A run in another process, which has graded ann and waits on bo."""
    slow = Draft().before("def center", "import time", *["time.sleep(5)"] * 20)
    folder = hand_in(tmp_path / "in", {"ann/a.ipynb": Draft(), "bo/a.ipynb": slow})
    grades = Grades(tmp_path / "out")
    with subprocess.Popen(
        [sys.executable, "-m", "mlutils", *command(folder, out=grades.out), "--jobs", "1"],
        stderr=subprocess.PIPE,
        # A shell starts a background job with this signal ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as run:
        while run.poll() is None and not (grades.out / "grades.csv").exists():
            time.sleep(0.05)
        while run.poll() is None and not grades.rows("ann"):
            time.sleep(0.05)
        try:
            yield run, folder, grades
        finally:
            run.kill()


@posix_only
@pytest.mark.parametrize("ending", ["SIGINT", "SIGKILL"])
def test_a_run_has_its_folder_to_itself_and_goes_on_after_an_interruption(tmp_path, ending, capsys):
    with held_run(tmp_path) as (run, folder, grades):
        assert main(command(folder, out=grades.out)) == 1
        assert "Another run" in capsys.readouterr().err
        run.send_signal(getattr(signal, ending))
        # The pipe closes only when the judges and the nursery, which share it, have ended too.
        assert b"Traceback" not in run.communicate(timeout=60)[1]
    warning, kept = grades.table()
    assert warning["status"].startswith("partial")
    assert (kept["student"], kept["score"]) == ("ann", "4")

    hand_in(folder, {"bo/a.ipynb": b""})
    grade(folder, out=grades.out)
    assert "interrupted run, which had finished 1" in capsys.readouterr().out
    assert grades.table()[0] == kept
    assert grades.row("bo")["seed"] == kept["seed"]


@pytest.mark.parametrize(
    ("path", "out", "cause"),
    [
        ("absent", "out", "no file or folder"),
        ("empty", "out", "no notebooks"),
        ("in", "in/ann/a.ipynb", "is a file"),
        ("in", "in", "holds the submissions"),
        ("in", "teaching", "has its own reports"),
        ("in", "exam", "has its own grades.csv"),
    ],
)
def test_bad_arguments_name_their_cause_and_change_nothing(tmp_path, capsys, path, out, cause):
    names = ("in/ann/a.ipynb", "empty/notes.txt", "teaching/reports/2026.pdf", "exam/grades.csv")
    before = sorted(hand_in(tmp_path, dict.fromkeys(names, b"")).rglob("*"))
    assert main(["grade", str(tmp_path / path), "--out", str(tmp_path / out)]) == 1
    assert cause in capsys.readouterr().err
    assert sorted(tmp_path.rglob("*")) == before


def test_no_loose_file_is_imported_and_an_ascii_locale_does_no_harm(tmp_path):
    modules = ("signal", "random", "typing", "argparse", "numpy", "socket", "sitecustomize")
    trap = f"open({str(tmp_path / 'ran')!r}, 'w')".encode()
    files = {f"{name}.py": trap for name in modules} | {"山田/a.ipynb": WRONG}
    folder = hand_in(tmp_path / "in", files)
    ascii_only = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    run = subprocess.run(
        [sys.executable, "-m", "mlutils", *command(".", out="成績")],
        cwd=folder,
        env=os.environ | ascii_only,
    )
    assert run.returncode == 0
    assert not (tmp_path / "ran").exists()
    assert "whole table" in Grades(folder / "成績").report("山田")
