"""What a learner and a grader see of a problem, in the self-study variant and in a student's."""

import pickle

import pytest
from support import run_cell, solution

from mlutils import notebook_files
from mlutils.checking.problems import variant_of
from mlutils.exercises import PROBLEMS, UNIT_OF
from mlutils.grading.isolation.nursery import open_nursery
from mlutils.grading.marking import mark

SET = UNIT_OF["cost_by_hand"]
SETUP = "import numpy as np\nfrom mlutils import *"


def last_value(*cells):
    variables = {}
    return [run_cell(cell, variables) for cell in (SETUP, *cells)][-1]


def by_hand(line, *before):
    return last_value(*before, f"def cost_by_hand():\n    {line}", "check(cost_by_hand)")


@pytest.mark.parametrize(
    ("line", "mistake", "said"),
    [
        ("return 0.868, 0.667", None, "2 points"),
        ("return [0.87, 2 / 3]", None, "2 points"),
        ("return 2.61, 2.0", "sum-for-mean", "is a mean"),
        ("return 2.61, -2.0", "sum-for-mean", "Second: Your slope points downhill"),
        ("return 0.868, 0.3", "wrong-entries", "the second of your numbers"),
        ("return 0.868", "wrong-shape", "should return 2 numbers"),
        ("return '0.868, 0.667'", "not-numbers", "no quotes"),
        ("return ln(2), 1", "raises", "NameError"),
        ("print(1, 2)", "prints-answer", "`return`"),
        ("return np.nan, 1", "not-finite", "nan"),
        ("return 5, 5", None, "do not recognize"),
    ],
)
def test_number_by_hand_is_told_its_mistake_but_not_the_answer(line, mistake, said):
    feedback = by_hand(line)
    assert feedback.mistake == mistake
    assert said in str(feedback)
    assert "0.66" not in str(feedback) + feedback.html(typeset=True)


def test_answer_for_other_numbers_is_told_so():
    def best_bias(times, variant):
        answer = f"def best_bias(f): return np.log({times} * f / (1 - f))"
        return last_value(f"use_variant({variant!r})", answer, "check(best_bias)")

    assert "had 3 in place of 17" in best_bias(3, "").message
    assert best_bias(17, "other").mistake == "worked-variant"
    assert by_hand("return 0.868, 0.667", "use_variant('other')").mistake == "worked-variant"


def test_borrowed_problem_earns_nothing():
    assert last_value("best_bias = borrow('best_bias')", "check(best_bias)").status == "borrowed"


def test_unmended_code_gets_a_case_but_not_the_place_of_its_bug():
    code = PROBLEMS["weighted_gradient"].values()["code"]
    imports = "from mlutils.formulas.logistic import predict_proba"
    feedback = last_value(imports, code, "check(weighted_gradient)")
    assert feedback.mistake == "unmended"
    assert feedback.evidence.startswith("Smallest failing case")


def test_data_task_allows_the_estimators_and_keeps_its_labels_back():
    answer = """def spam_chances(X, y, X_new):
    from mlutils.models import LogisticRegression
    return LogisticRegression(lam=1).fit(X, y).predict_proba(X_new)[:, 1]"""
    assert last_value(answer, "check(spam_chances)").passed
    assert not hasattr(last_value("given('spam_chances')"), "y_new")
    assert b"y_new" not in pickle.dumps(PROBLEMS["spam_chances"].posed().reference)


def test_changing_what_is_handed_out_changes_no_check():
    assert last_value("given('spam_chances').X[:] = 0", "given('spam_chances').X.any()")


def test_id_is_needed_and_read_in_any_case():
    variables = {}
    for cell in (f"{SETUP}\nuse_variant('key', student=' ')", "given('best_bias')"):
        with pytest.raises(ValueError, match="Write your id"):
            run_cell(cell, variables)
    shown = last_value("use_variant('key', student=' Ann 7 ')", "given('cost_by_hand')")
    assert repr(shown) == repr(PROBLEMS["cost_by_hand"].given(variant_of("key", "ann7")))
    assert repr(shown) != repr(PROBLEMS["cost_by_hand"].given(variant_of("other key", "ann7")))


def test_pass_in_one_variant_does_not_count_in_another():
    cells = ["def cost_by_hand(): return 0.868, 0.667", "check(cost_by_hand)"]
    assert last_value(*cells, "progress()").score == 2
    assert last_value(*cells, "use_variant('other')", "progress()").score == 0


def test_grader_goes_by_its_own_variant_whatever_the_notebook_chooses():
    ann, bob = variant_of("key", "ann"), variant_of("key", "bob")
    numbers = tuple(map(float, PROBLEMS["cost_by_hand"].posed(ann).reference()))
    cells = [f"{SETUP}\nuse_variant('key', student='ann')", f"def cost_by_hand(): return {numbers}"]
    anns = {"cells": [{"cell_type": "code", "source": cell} for cell in cells]}
    with open_nursery(sandboxed=False) as nursery:

        def marked(notebook, variant):
            (result,) = mark(notebook_files.serialize(notebook), nursery, 1, {}, variant)
            return result

        assert (marked(anns, ann).score, marked(anns, bob).score) == (2, 0)
        public = marked(solution(SET), "")
        assert (public.label, public.score) == ("2 problems", SET.points)
        passed = [m.exercise for m in marked(solution(SET), ann).marks if m.points]
        assert passed == ["spam_chances"]
