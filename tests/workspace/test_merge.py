"""What becomes of a learner's cells when the course changes under them."""

from contextlib import suppress
from itertools import count

import nbformat
import pytest
from earlier_work import cell, notebook
from hypothesis import example, given, settings
from hypothesis import strategies as st

from mlutils.notebook_files import source_of
from mlutils.workspace.draft import NOTE
from mlutils.workspace.merge import merge

STUB = "def double(x):\n    raise NotImplementedError"
ANSWER = "def double(x):\n    return 2 * x"
OLD = {
    "imports": "from math import sqrt",
    "text": "# One paragraph of the lesson.\n# And a second one.",
    "data": "X = [1, 2, 3]",
    "answer-double": STUB,
    "other": "X = [10, 20]",
    "demo": "total = sum(X)",
}
#: The second data set gets a name of its own, and the first is used again at the end.
RENAMED = OLD | {
    "other": "X_other = [10, 20]",
    "demo": "total = sum(X_other)",
    "last": "first_total = sum(X)",
}


def cells(sources):
    return [
        cell(text, id, "markdown" if text.startswith("#") else "code")
        for id, text in sources.items()
        if text
    ]


def inserted(sources, after, **added):
    items = list(sources.items())
    at = list(sources).index(after) + 1
    return dict([*items[:at], *added.items(), *items[at:]])


def merged(work, new):
    return merge(cells(OLD), cells(work), cells(new))


def texts(result):
    return [source_of(c) for c in result if not source_of(c).startswith(NOTE)]


def notes(result):
    return " ".join(source_of(c) for c in result if source_of(c).startswith(NOTE))


def run_all(result):
    """As Jupyter does it: an error ends the run, unless its cell is tagged to expect one."""
    variables = {}
    for each in result:
        expected = [Exception] if "raises-exception" in each["metadata"].get("tags", ()) else []
        if each["cell_type"] == "code":
            with suppress(*expected):
                exec(source_of(each), variables)
    return variables


def test_separate_changes_are_joined_without_a_note():
    work = inserted(OLD | {"answer-double": ANSWER}, "data", mine="size = len(X)")
    new = inserted(OLD | {"text": "# Better."}, "demo", more="# More.")
    result = merged(work, new)
    assert texts(result) == list((work | {"text": "# Better.", "more": "# More."}).values())
    assert not notes(result)


def test_text_changed_on_both_sides_is_kept_twice():
    result = merged(OLD | {"text": "# Mine."}, OLD | {"text": "# Theirs."})
    assert texts(result)[1:3] == ["# Theirs.", "# Mine."]
    assert "both changed" in notes(result)


def test_answer_stays_in_force_when_its_stub_changes():
    stub = STUB.replace(":\n", ':\n    """Twice x."""\n')
    result = merged(OLD | {"answer-double": ANSWER}, OLD | {"answer-double": stub})
    assert run_all(result)["double"](4) == 8
    assert stub in notes(result)


def test_stub_that_was_deleted_for_an_answer_elsewhere_does_not_come_back():
    work = OLD | {"answer-double": "", "data": f"{OLD['data']}\n{ANSWER}"}
    new = OLD | {"answer-double": f"{STUB}  # Now with a comment.", "data": "X = [1, 2, 3, 4]"}
    variables = run_all(merged(work, new))
    assert variables["double"](4) == 8


def test_import_added_to_a_cell_that_the_course_changed_still_works():
    answer = "def double(x):\n    return operator.mul(2, x)"
    work = OLD | {"imports": "from math import sqrt\nimport operator", "answer-double": answer}
    variables = run_all(merged(work, OLD | {"imports": "from math import log"}))
    assert variables["double"](4) == 8
    assert "log" in variables


def test_answer_keeps_a_name_that_the_course_has_dropped():
    work = OLD | {"answer-double": "def double(x):\n    return sqrt(4) * x"}
    result = merged(work, OLD | {"imports": "from math import log"})
    assert run_all(result)["double"](4) == 8
    assert "needs its `sqrt`" in notes(result)


def test_helper_typed_into_a_demo_that_the_course_changed_still_serves_its_answer():
    work = OLD | {
        "other": "X = [10, 20]\ntwo = len(X)",
        "answer-double": "def double(x):\n    return two * x",
    }
    assert run_all(merged(work, RENAMED))["double"](4) == 8


def test_added_cell_keeps_a_variable_that_was_renamed():
    new = {name: source for name, source in RENAMED.items() if name != "last"}
    variables = run_all(merged(inserted(OLD, "demo", mine="largest = max(X)"), new))
    assert (variables["largest"], variables["total"]) == (20, 30)


def test_old_variable_is_not_brought_back_over_one_that_the_course_uses():
    result = merged(inserted(OLD, "demo", mine="assert max(X) == 20"), RENAMED)
    assert run_all(result)["first_total"] == 6
    assert "uses `X`, which the course has renamed" in notes(result)


def test_edited_demo_is_kept_but_cannot_spoil_the_new_one():
    result = merged(OLD | {"other": "X = [7]", "demo": "total = 1 + sum(X)"}, RENAMED)
    variables = run_all(result)
    assert (variables["total"], variables["first_total"]) == (30, 6)
    kept = [source_of(c) for c in result if c["cell_type"] == "raw"]
    assert kept == ["X = [7]", "total = 1 + sum(X)"]
    assert notes(result).count("does not run") == 2


def test_name_that_both_sides_took_is_pointed_out():
    result = merged(inserted(OLD, "other", mine="X_other = None"), RENAMED)
    assert "now uses `X_other` too" in notes(result)
    assert run_all(result)["first_total"] == 6


def test_new_cell_that_overwrites_a_learners_variable_is_pointed_out():
    work = inserted(inserted(OLD, "other", mine="X = [5]"), "demo", also="size = len(X)")
    result = merged(work, OLD | {"demo": "X = [10, 20]\ntotal = sum(X)"})
    assert "uses `X`" in notes(result)


def test_variable_with_a_new_meaning_does_not_stop_run_all():
    work = inserted(OLD, "other", mine="X.append(30)")
    result = merged(work, OLD | {"other": "X = 10, 20"})
    assert run_all(result)["total"] == 30
    assert "If one fails" in notes(result)


def test_deleted_cell_returns_only_if_changed_or_needed():
    work = OLD | {"text": "", "imports": ""}
    assert texts(merged(work, OLD | {"demo": "total = 0"}))[0] == OLD["data"]
    assert "# New." in texts(merged(work, OLD | {"text": "# New."}))
    assert run_all(merged(work, OLD | {"demo": "total = sqrt(9)"}))["total"] == 3


def test_text_that_was_only_cut_up_is_replaced_and_the_note_between_stays():
    first, second = OLD["text"].splitlines()
    work = inserted(OLD | {"text": first}, "text", mine="# Why?", rest=second)
    result = merged(work, OLD | {"text": "# New."})
    assert texts(result)[1:4] == ["# New.", "# Why?", OLD["data"]]
    assert not notes(result)


@pytest.mark.parametrize("start", ["%%time\n", "%matplotlib inline\n", "!ls\n", "print(\n"])
def test_answer_is_found_in_a_new_cell_that_is_not_plain_python(start):
    work = inserted(OLD | {"answer-double": ""}, "data", mine=start + ANSWER)
    result = merged(work, OLD | {"answer-double": f"{STUB}  # Changed."})
    assert [source_of(c) for c in result if c["id"] == "answer-double"] == [start + ANSWER]


def test_learners_outputs_and_attachments_stay_but_not_a_dead_widget():
    shown = {"output_type": "display_data", "data": {"text/plain": "1"}, "metadata": {}}
    widget = shown | {"data": {"application/vnd.jupyter.widget-view+json": {}}}
    picture = cell("", kind="markdown") | {"attachments": {"a.png": {"image/png": "AA=="}}}
    work = [*cells(OLD), cell("1") | {"outputs": [widget, shown]}, picture]
    *_, code, text = merge(cells(OLD), work, cells(OLD | {"text": "# New."}))
    assert code["outputs"] == [shown]
    assert text["attachments"] == picture["attachments"]


LESSON = [
    each
    for n in range(3)
    for each in (
        cell(
            f"Part {n} is explained.\n\nIt has a second paragraph, number {n}.", f"t{n}", "markdown"
        ),
        cell(f"data{n} = {n}\nscale = {n + 1}", f"data{n}"),
        cell(f"def f{n}():\n    raise NotImplementedError", f"answer-f{n}"),
        cell(f"shown{n} = data{n} * scale", f"demo{n}"),
    )
]
PLACES = st.integers(0, 30)
BY_AUTHORS = ["edit", "add", "delete", "move", "new id"]
BY_LEARNERS = [*BY_AUTHORS, "answer", "answer", "answer again", "duplicate", "split", "join"]


def changes(kinds):
    return st.lists(st.tuples(st.sampled_from(kinds), PLACES, PLACES), max_size=8)


def changed(original, steps, who):
    result, numbers = [dict(each) for each in original], count(100)
    for kind, at, to in steps:
        at, to, n = at % len(result), to % len(result), next(numbers)
        here, is_stub = result[at], "NotImplementedError" in result[at]["source"]
        if kind == "edit":
            here["source"] += f"\n# {who} {n}"
        elif kind == "add":
            result.insert(at, cell(f"{who}{n} = {n}", f"{who}{n}"))
        elif kind == "delete" and not (is_stub and who == "author"):
            del result[at]
        elif kind == "move":
            result.insert(to, result.pop(at))
        elif kind == "new id" and not (is_stub and who == "author"):
            here["id"] = f"{who}{n}"
        elif kind == "answer":
            for each in result[at:]:
                each["source"] = each["source"].replace("raise NotImplementedError", f"return {n}")
        elif kind == "answer again":
            result.insert(at, cell(f"def f{to % 3}():\n    return {n}"))
        elif kind == "duplicate":
            result.insert(to, dict(here))
        elif kind == "split" and "\n" in here["source"] and "def " not in here["source"]:
            first, rest = here["source"].split("\n", 1)
            result[at : at + 1] = [here | {"source": first}, here | {"source": rest, "id": "x"}]
        elif kind == "join" and at and result[at - 1]["cell_type"] == here["cell_type"]:
            result[at - 1]["source"] += "\n\n" + result.pop(at)["source"]
    return result


def as_saved(work, elsewhere):
    """With no ids and with Windows line ends, if it was saved `elsewhere`."""
    return [
        cell(c["source"].replace("\n", "\r\n"), kind=c["cell_type"]) if elsewhere else c
        for c in work
    ]


def lines(result):
    return [line for c in result for line in source_of(c).splitlines() if line]


def answers(result):
    """What each answer returns at the end, when every cell is run whatever the others do."""
    variables = run_all([c | {"metadata": {"tags": ["raises-exception"]}} for c in result])
    found = {}
    for name in ("f0", "f1", "f2"):
        with suppress(KeyError, NotImplementedError):
            found[name] = variables[name]()
    return found


@settings(max_examples=300)
@given(changes(BY_LEARNERS), changes(BY_AUTHORS), st.booleans())
@example(
    [("delete", 4, 0), ("delete", 4, 0), ("answer again", 4, 0), ("join", 15, 0)],
    [("move", 26, 0), ("delete", 3, 0)],
    False,
)
def test_nothing_of_either_side_is_lost_and_the_same_answers_count(mine, theirs, elsewhere):
    work = as_saved(changed(LESSON, mine, "learner"), elsewhere)
    new = changed(LESSON, theirs, "author")
    result = merge(LESSON, work, new)
    assert nbformat.validator.isvalid(nbformat.from_dict(notebook(result)))
    assert len({c["id"] for c in result}) == len(result)
    assert set(lines(work)) - set(lines(LESSON)) <= set(lines(result))
    assert answers(result) == answers(work)
    # The exception: a stub cannot return if the learner has taken it out and answered elsewhere.
    news = [c for c in new if not c["id"].startswith("answer-")]
    assert set(lines(news)) - set(lines(LESSON)) <= set(lines(result))


@settings(max_examples=100)
@given(changes(BY_LEARNERS), st.booleans())
def test_work_is_as_it_was_if_the_course_is(mine, elsewhere):
    work = as_saved(changed(LESSON, mine, "learner"), elsewhere)
    assert lines(merge(LESSON, work, LESSON)) == lines(work)


@settings(max_examples=100)
@given(changes(BY_AUTHORS), st.booleans())
def test_untouched_work_becomes_the_new_edition(theirs, elsewhere):
    new = changed(LESSON, theirs, "author")
    assert merge(LESSON, as_saved(LESSON, elsewhere), new) == new
