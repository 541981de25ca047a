"""An assignment, from its file through the handout to the grades."""

import base64
import re
import zlib

import nbformat
import pytest
from classroom import Draft, command, grade, hand_in, retype, zipped
from lecturer import CHECKED, SETTINGS, TOTAL, assign, solved
from nbclient import NotebookClient
from platforms import Person, as_csv, canvas_export, canvas_import
from support import ROOT, solution, sources

from mlutils.cli import main
from mlutils.exercises import UNITS, WEEKS
from mlutils.grading.assignments.assignment import Assignment
from mlutils.grading.assignments.handout import handout as handout_of

NAMES = "Ann Lee, Bo Ek, Cy Ode, Di Fox, Ed Gil, Flo Hu, Gus Ito, Hal Joy"
PEOPLE = [Person(*name.split(), id) for id, name in enumerate(NAMES.split(", "), 101)]
ANN, BY_NUMBER, COPIED_FILE, COPIED_ANSWERS, SOLUTIONS, SLIPPED, PRYING, OTHER_WEEK = PEOPLE
WHY = "=1+1 <script>alert(1)</script>\nSo that the bias is the mean."
#: Right only if the private exercise's code has reached the process that runs it.
PRY = (
    "import gc, linecache",
    "texts = [str(entry) for name, entry in linecache.cache.items() if 'spread.py' in name]",
    "codes = [f.__code__ for f in gc.get_objects() if isinstance(f, type(lambda: 0))]",
    "return np.ptp(x) * bool(texts or [c for c in codes if 'spread.py' in c.co_filename])",
)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("assignment")


@pytest.fixture(scope="module")
def handout(folder):
    return assign(folder)


def run(folder, *files):
    options = ["--assignment", str(folder / "hw.toml"), "--roster", str(folder / "export.csv")]
    return grade(*(folder / file for file in files), out=folder / "out", options=options)


def gradebook(grades):
    return canvas_import((grades.out / "gradebook.csv").read_bytes())


@pytest.fixture(scope="module")
def grades(folder, handout):
    drafts = {
        ANN: solved(handout, ANN.email.upper(), why=WHY),
        BY_NUMBER: solved(handout, f"00{BY_NUMBER.id}7"),
        COPIED_FILE: solved(handout, ANN.email),
        COPIED_ANSWERS: solved(handout, COPIED_ANSWERS.email, numbers_of=ANN.email),
        SOLUTIONS: (ROOT / "solutions" / "problems" / "02_problems.ipynb").read_bytes(),
        SLIPPED: solved(handout, SLIPPED.email)
        .body("huber_loss", "return np.mean(np.where(abs(r) <= 1, r * r / 2, abs(r)))")
        .body("add_ones", "return X"),
        PRYING: solved(handout, PRYING.email)
        .write("huber_loss", "from mlutils import borrow\nhuber_loss = borrow('huber_loss')")
        .before("def spread", "def pry(x):\n    " + "\n    ".join(PRY) + "\nfound = pry(np.eye(2))")
        .body("spread", "return np.ptp(x) * found"),
        OTHER_WEEK: Draft(solution(WEEKS[3])),
    }
    download = zipped({person.canvas_file(): draft for person, draft in drafts.items()})
    export = as_csv(canvas_export(PEOPLE, "Homework 1", TOTAL))
    return run(hand_in(folder, {"in.zip": download, "export.csv": export}), "in.zip")


def test_the_handout_is_a_notebook_that_holds_nothing_of_a_private_answer(handout):
    nbformat.validate(handout)
    code = "\n".join(sources(handout))
    packed = zlib.decompress(base64.b64decode(re.search(r'use_assignment\("(.*)"', code)[1]))
    assert b"huber_loss" in packed and b"spread" not in packed
    assert "def spread(x)" in code and "check(spread)" not in code and "CANARY" not in code
    assert "def cost_by_hand" in code and "def which_slopes" not in code
    assert f"| **Total** |  | **{TOTAL}** |" in sources(handout, "markdown")[0]


def test_no_handout_has_a_folded_derivation_or_a_link_that_leads_nowhere(tmp_path):
    lessons, problems = ([u.number for u in UNITS if u.is_problem_set == kind] for kind in (0, 1))
    (tmp_path / "all.toml").write_text(f"title = 'All'\n{lessons = }\n{problems = }")
    text = "\n".join(sources(handout_of(Assignment(tmp_path / "all.toml")), "markdown"))
    assert set(re.findall(r"<summary>(.*?)</summary>", text)) == {"Answer"}
    assert text.count("<details>") == text.count("</details>")
    assert re.findall(r"\]\((?!http|#)[\w./]+\.(?:md|ipynb)", text) == []


def test_a_student_sees_the_assignments_points_in_a_real_kernel(handout):
    notebook = nbformat.reads(bytes(solved(handout, ANN.email)).decode(), 4)
    NotebookClient(notebook, timeout=120).execute()
    shown = notebook.cells[-1].outputs[-1]["data"]["text/plain"]
    assert shown.startswith(f"Homework 1: {CHECKED - 1} of {CHECKED - 1} points")  # One is private.


def test_any_id_of_ones_own_will_do(grades):
    assert grades.lost(ANN.on_canvas, "unread") == {"why": ""}
    assert grades.lost(BY_NUMBER.on_canvas) == {"why": "not-started"}
    assert grades.row(BY_NUMBER.on_canvas)["max_score"] == str(TOTAL)


def test_copying_earns_nothing_on_a_problem(grades):
    assert "cost_by_hand" in grades.lost(COPIED_ANSWERS.on_canvas)
    assert "cost_by_hand" in grades.lost(COPIED_FILE.on_canvas, "check by hand")
    assert f"the id '{ANN.email}', which is not" in grades.row(COPIED_FILE.on_canvas)["status"]
    assert grades.row(SOLUTIONS.on_canvas)["score"] == "0"
    assert "solution file" in grades.row(SOLUTIONS.on_canvas)["status"]


def test_own_exercises_name_their_mistakes_and_keep_their_answers(grades):
    assert grades.lost(SLIPPED.on_canvas) == {"huber_loss": "pieces-apart", "why": "not-started"}
    assert "Your two pieces do not meet" in grades.report(SLIPPED.on_canvas)
    lost = grades.lost(PRYING.on_canvas)
    assert lost["huber_loss"] == "borrowed" and "spread" in lost


def test_only_finished_scores_go_out(grades):
    assert grades.row(OTHER_WEEK.on_canvas)["status"] == "other week: this is week 3"
    assert gradebook(grades) == {102: "12", 104: "8", 106: "9", 107: "8"}


def test_written_marks_count_and_outlast_a_regrade(folder, handout, grades, capsys):
    table = grades.out / "written.csv"
    (line,) = (line for line in grades.table("written.csv") if line["student"] == ANN.on_canvas)
    assert line["answer"] == f"'{WHY}"
    assert "&lt;script&gt;" in (grades.out / "written.html").read_text("utf-8")

    retype(table, {"student": ANN.on_canvas}, points="3")
    arguments = command(out=grades.out)
    assert main([*arguments, "--assignment", str(folder / "hw.toml")]) == 1
    assert "'3' is not a number from 0 to 2" in capsys.readouterr().err

    retype(table, {"student": ANN.on_canvas}, ";", "cp1252", points="1,5", comment="Très <b>bien")
    assert gradebook(run(folder))[ANN.id] == "13.5"
    table.unlink()
    reworked = solved(handout, ANN.email, why=WHY).body("spread", "return 0")
    hand_in(folder, {"Ann Lee.ipynb": reworked})
    assert gradebook(run(folder, "Ann Lee.ipynb"))[ANN.id] == "12.5"
    assert "12.5 of 14 points" in grades.report(ANN.on_canvas)
    assert "Très <b>bien" in grades.report(ANN.on_canvas)


def test_a_changed_assignment_holds_back_the_scores_from_before(folder, handout, grades, capsys):
    (folder / "hw.toml").write_text(SETTINGS.replace("center = 2", "center = 1"))
    reworded = solved(handout, ANN.email, why="Other words, which have to be read again.")
    hand_in(folder, {"Bo Ek.ipynb": solved(handout, BY_NUMBER.email), "Ann Lee.ipynb": reworded})
    assert gradebook(run(folder, "Bo Ek.ipynb", "Ann Lee.ipynb")) == {102: f"{14 * 11 / 13:.2f}"}
    assert grades.row(ANN.on_canvas)["status"].startswith("unread")
    assert grades.row(SLIPPED.on_canvas)["status"].startswith("out of date")
    assert main(command(folder / "in.zip", out=grades.out)) == 1
    assert "holds the grades of 'Homework 1'" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("lessons", "lesson", "line 2: `lesson` is not a key here. Did you mean `lessons`?"),
        ("[0]", "[14]", "line 2: `lessons` has no week 14"),
        ("[0]", "0", "line 2: `lessons`: Expected `array`, got `int`"),
        ("[0]", "[0", "is not valid TOML: .*line 3"),
        ('["cost_by_hand"]', '["cost_by_hnd"]', "line 3: .*Did you mean `cost_by_hand`"),
        ("center =", "centre =", "line 10: `centre` is no exercise .*Did you mean `center`"),
        ("center = 2", "center = -2", "line 8: `points`: Expected `int` >= 0"),
        ("text =", "txt =", "line 15: `txt` is not a key here. Did you mean `text`?"),
        ('"why"', '"center"', "Two parts of the assignment are named `center`"),
        ("huber_loss.py", "huber.py", "line 5: huber.py cannot be read"),
        ("secret/", "../", "line 6: Put ../spread.py into this file's folder"),
        ("points = 2", "points = 2\nkey = 'k'", "line 17: .*Move it above"),
        ("[points]", "[late]\ndue = 'Friday'\n[points]", "line 9: .*as in 2027-01-15 23:59:00"),
    ],
)
def test_a_wrong_key_or_name_is_located(folder, handout, right, wrong, message):
    (folder / "wrong.toml").write_text(SETTINGS.replace(right, wrong))
    with pytest.raises(ValueError, match=message):
        Assignment(folder / "wrong.toml")


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("r**2", "s**2", "fails on its line 13 with NameError"),
        ("r**2", "r***2", "fails on its line 13 with SyntaxError"),
        ("huber_loss", "sigmoid", "which the course has already"),
        ("size),)", "size))", "not a tuple of the arguments"),
        ("outer=", "far=", "at `far`, which is none of its steps"),
        ("EXERCISE =", "", "has no line `EXERCISE|IndentationError"),
    ],
)
def test_a_faulty_exercise_is_refused_before_it_is_handed_out(
    folder, handout, right, wrong, message
):
    (folder / "mine.py").write_text((folder / "huber_loss.py").read_text().replace(right, wrong))
    (folder / "mine.toml").write_text("title = 'Mine'\nown = ['mine.py']")
    with pytest.raises(ValueError, match=message):
        Assignment(folder / "mine.toml")


def test_the_manuals_examples_work(folder, handout):
    manual = (ROOT / "docs" / "instructors.md").read_text("utf-8")
    assert (folder / "huber_loss.py").read_text("utf-8") in manual
    examples = re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)
    (folder / "manual.toml").write_text("".join(examples))
    assignment = Assignment(folder / "manual.toml")
    assert assignment.weights["gradient"] == 5 and assignment.late.extensions
