"""check, hint, borrow, needs and progress, called as from a notebook."""

import sys
from types import SimpleNamespace

import matplotlib.pyplot as plt
import numpy as np
import pytest
from support import run_cell

from mlutils.checking.running import watch
from mlutils.scoring import record_of

RIGHT_SIGMOID = "def sigmoid(z):\n    return 1 / (1 + np.exp(-z))"
WRONG_SIGMOID = "def sigmoid(z):\n    return 1 / (1 + np.exp(z))"
STUB_SIGMOID = "def sigmoid(z):\n    raise NotImplementedError"
PREDICT_PROBA = "def predict_proba(w, X):\n    return sigmoid(X @ w)"


@pytest.fixture
def run():
    variables = {}

    def run(*cells):
        return [run_cell(cell, variables) for cell in cells][-1]

    run("import numpy as np\nfrom mlutils import borrow, check, hint, needs, progress")
    return run


def test_feedback_has_a_verdict_a_name_and_a_case(run):
    feedback = run(WRONG_SIGMOID, "check(sigmoid)")
    assert (feedback.passed, feedback.mistake) == (False, "exponent-sign")
    assert "z = 2\n     yours: 0.1192\n  expected: 0.8808" in str(feedback)
    assert str(run("check(sigmoid)")) == str(feedback)
    feedback = run(RIGHT_SIGMOID, "check(sigmoid)")
    assert (feedback.passed, feedback.mistake, feedback.points) == (True, None, 1)


@pytest.mark.parametrize("earlier", [WRONG_SIGMOID, STUB_SIGMOID, "pass"])
def test_one_bug_costs_one_exercise_and_is_pointed_out(run, earlier):
    before = run(earlier, PREDICT_PROBA, "globals().get('sigmoid')")
    feedback = run("check(predict_proba)")
    assert feedback.passed
    assert "calls `sigmoid`" in str(feedback)
    assert run("globals().get('sigmoid')") is before


def test_helper_that_shares_an_exercises_name_may_mean_something_else(run):
    feedback = run(
        "def predict(X, w):\n    return 1 / (1 + np.exp(-X @ w))",
        "def gradient(w, X, y):\n    return X.T @ (predict(X, w) - y) / len(y)",
        "check(gradient)",
    )
    assert (feedback.passed, feedback.notes) == (True, ())


@pytest.mark.parametrize(
    "definition",
    [
        "sigmoid = lambda z: 1 / (1 + np.exp(-z))",
        "from scipy.special import expit as sigmoid",
        "import math\n@np.vectorize\ndef sigmoid(z):\n    return 1 / (1 + math.exp(-z))",
        "def sigmoid(t, scale=1):\n    return 1 / (1 + np.exp(-scale * t))",
    ],
)
def test_answer_need_not_be_a_plain_def(run, definition):
    assert run(definition, "check(sigmoid)").passed


@pytest.mark.parametrize(
    ("call", "mistake", "words"),
    [
        ("check('sigmoid')", "not-a-function", "without quotes"),
        ("check(np.ones(3))", "not-a-function", "itself"),
        ("def sigmod(z): pass\ncheck(sigmod)", "unknown-exercise", "`sigmoid`?"),
    ],
)
def test_misuse_of_check_is_explained(run, call, mistake, words):
    feedback = run(call)
    assert (feedback.passed, feedback.mistake) == (False, mistake)
    assert words in str(feedback)


@pytest.mark.parametrize("body", ["raise ValueError('<b>$x$</b>', z)", "print('<b>$x$</b>', z)"])
def test_learners_text_stays_text(run, body):
    html = run(f"def sigmoid(z):\n    {body}", "check(sigmoid)")._repr_html_()
    assert "<b>" not in html
    assert "&lt;b&gt;$x$&lt;/b&gt;" in html.partition("<pre")[2]


def test_derivation_is_typeset(run):
    html = run("def sigmoid_slope(p):\n    return p - p**2", "check(sigmoid_slope)")._repr_html_()
    assert r"$\displaystyle - p^{2} + p$" in html


def test_check_raises_only_for_nbgrader(run, monkeypatch):
    monkeypatch.setenv("NBGRADER_EXECUTION", "autograde")
    assert run(RIGHT_SIGMOID, "check(sigmoid)").passed
    with pytest.raises(AssertionError, match="mirror image"):
        run(WRONG_SIGMOID, "check(sigmoid)")


def test_hints_come_in_order_and_then_again(run):
    texts = [str(run(STUB_SIGMOID, "hint(sigmoid)")) for _ in range(4)]
    assert [text[:11] for text in texts] == [f"Hint {n} of 3" for n in (1, 2, 3, 1)]
    assert len(set(texts)) == 3


def test_borrowed_answer_works_says_so_and_earns_nothing(run, capsys):
    assert run("sigmoid = borrow('sigmoid')", "sigmoid(0)") == 0.5
    assert "no points" in capsys.readouterr().out
    assert run("check(sigmoid)").status == "borrowed"
    assert run(PREDICT_PROBA, "progress()").score == 1
    wrapped = "theirs = sigmoid\ndef sigmoid(z):\n    return theirs(z) + 0"
    assert run(wrapped, "check(sigmoid)").status == "borrowed"
    with pytest.raises(ValueError, match="`sigmoid`"):
        run("borrow('sigmod')")


def test_progress_shows_this_week_and_not_the_imported_one(run):
    assert "No exercises" in str(run("progress()"))
    board = run(
        "from mlutils.formulas.logistic import accuracy, predict, predict_proba, sigmoid",
        "def sigmoid_slope(p):\n    return p * (1 - p)",
        "progress()",
    )
    assert str(board).startswith("Week 2: 2 of 17 points")


def test_demo_waits_with_one_line_and_no_figure(run, capsys):
    demo = "with needs(sigmoid):\n    plt.figure()\n    print(sigmoid(0))"
    run("import matplotlib.pyplot as plt", STUB_SIGMOID, demo)
    assert capsys.readouterr().out.splitlines() == [
        "Waiting. This cell needs `sigmoid`. Solve or borrow, then run it again."
    ]
    assert plt.get_fignums() == []


def test_demo_on_a_wrong_answer_is_marked(run, capsys):
    run(WRONG_SIGMOID, "with needs(sigmoid):\n    print(sigmoid(0))")
    assert capsys.readouterr().out.startswith("0.5\nCareful.")


def test_demo_does_not_hang_on_an_endless_answer(run, capsys, monkeypatch):
    monkeypatch.setattr(watch, "ANSWER", watch.EXPERIMENT)
    run("def sigmoid(z):\n    while True:\n        z += 0", "with needs(sigmoid):\n    sigmoid(0)")
    assert capsys.readouterr().out.startswith("Waiting.")


def test_demo_hides_no_error_of_its_own(run):
    with pytest.raises(ZeroDivisionError):
        run(RIGHT_SIGMOID, "with needs(sigmoid):\n    1 / 0")


def test_demo_gets_flat_arrays_from_a_right_answer_that_returns_columns(run):
    column = "def predict_proba(w, X):\n    return sigmoid(X @ w)[:, None]"
    demo = "with needs(predict_proba):\n    p = predict_proba(np.zeros(2), np.ones((3, 2)))"
    own = run(STUB_SIGMOID, column, "predict_proba")
    np.testing.assert_array_equal(run(demo, "p"), np.full(3, 0.5), strict=True)
    assert run("predict_proba") is own


def test_demo_can_index_with_labels_that_came_as_floats(run):
    floats = "def predict(w, X):\n    return np.where(X @ w >= 0, 1.0, 0.0)"
    demo = (
        "with needs(predict):\n    name = np.array(['no', 'yes'])[predict(np.ones(1), np.eye(1))]"
    )
    assert run(floats, demo, "name").tolist() == ["yes"]


def test_right_answer_that_fails_on_a_demos_data_does_not_stop_run_all(run, capsys):
    fragile = "import math\ndef accuracy(y, p):\n    return math.fsum(y == p) / len(y)"
    run(fragile, "with needs(accuracy):\n    accuracy(np.ones(0), np.ones(0))")
    assert "raised `ZeroDivisionError" in capsys.readouterr().out


def test_progress_after_only_the_imports_names_no_week(run):
    run("from mlutils.formulas.logistic import accuracy, predict, predict_proba, sigmoid")
    assert "No exercises" in str(run("progress()"))
    assert str(run("cost = borrow('cost')", "progress()")).startswith("Week 2: 0 of 17")


def test_progress_keeps_a_pass_whatever_comes_below_it(run):
    run(RIGHT_SIGMOID, "check(sigmoid)", "sigmoid = borrow('sigmoid')", "check(sigmoid)")
    assert run("progress()").score == 1


def test_a_pass_is_void_once_its_cell_is_edited_and_run_again(run):
    record = record_of(run("globals()"))

    def run_as(cell_id, source):
        record.start_cell(SimpleNamespace(cell_id=cell_id, raw_cell=source))
        run(source)
        return run("progress()").score

    cells = {"answer": RIGHT_SIGMOID, "check": "check(sigmoid)", "challenge": WRONG_SIGMOID}
    assert [run_as(*cell) for cell in [*cells.items(), *cells.items()]] == [1] * 6
    assert run_as("answer", WRONG_SIGMOID) == 0


def test_a_hint_and_a_check_in_one_cell_are_both_shown(run, capsys):
    run(WRONG_SIGMOID, "hint(sigmoid)\ncheck(sigmoid)\nkept = check(sigmoid)")
    shown = capsys.readouterr().out
    assert shown.startswith("Hint")
    assert shown.count("sigmoid: not yet") == 1


def test_borrowing_without_an_assignment_says_that_nothing_changed(run, capsys):
    run("borrow('sigmoid')\npass")
    assert capsys.readouterr().out.startswith("Nothing has changed.")


def test_nbgrader_gets_no_value_to_take_for_partial_credit(run, monkeypatch, capsys):
    monkeypatch.setenv("NBGRADER_EXECUTION", "autograde")
    variables = run(RIGHT_SIGMOID, "globals()")
    values = []
    monkeypatch.setattr(sys, "displayhook", values.append)
    exec(compile("check(sigmoid)", "<cell>", "single"), variables)
    assert values == [None]
    assert "sigmoid: passed" in capsys.readouterr().out
