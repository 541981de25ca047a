"""Every problem is well posed in every variant. `--seeds 100` tries more of them."""

import inspect
import pickle
import re
from itertools import pairwise

import numpy as np
import pytest
from support import committing

from mlutils.checking import Namespace, judge
from mlutils.checking.answers import Error
from mlutils.checking.attempt import evaluate
from mlutils.checking.judge import try_answer
from mlutils.checking.model import Model
from mlutils.checking.problems import SELF_STUDY, ByHand, DataTask, Mend
from mlutils.checking.problems.open_ended import OpenEnded
from mlutils.checking.problems.variants import ask, filled
from mlutils.checking.values import flat
from mlutils.exercises import EXERCISES, PROBLEM_SETS, PROBLEMS, UNIT_OF, earlier_than

#: Of pairs of students, at most this share may be able to hand in each other's answer.
MOST_SHARED = 0.25


def each(kind=object, but=()):
    chosen = [p for p in PROBLEMS.values() if isinstance(p, kind) and not isinstance(p, but)]
    ids = [f"{UNIT_OF[p.name].number:02}_problems-{p.name}" for p in chosen]
    return pytest.mark.parametrize("problem", chosen, ids=ids)


def variants(count):
    return [SELF_STUDY, *(f"test/{n}" for n in range(1, count))]


def answering(exercise, function):
    return Namespace({}, **{exercise.name: lambda *arguments: function(*arguments)})


def verdict(exercise, function):
    return judge(exercise, answering(exercise, function), earlier_than(exercise))


def is_right(exercise, function, seed=0):
    return try_answer(exercise, answering(exercise, function), (), seed).passed


def test_names_are_unique_in_the_course():
    assert len(UNIT_OF) == len(EXERCISES) + sum(len(one.problems) for one in PROBLEM_SETS)


@pytest.mark.parametrize("problem_set", PROBLEM_SETS, ids=lambda one: one.notebook)
def test_most_points_of_a_set_depend_on_the_variant(problem_set):
    personal = sum(p.points for p in problem_set.problems if p.is_personal)
    assert problem_set.number == 13 or personal > problem_set.points / 2


@each()
def test_entry_is_complete(problem):
    assert problem.reference.__module__.endswith(f".{problem.name}")
    assert problem.points > 0
    assert len(problem.hints) in (2, 3)
    assert len(problem.mistakes) >= 2
    assert all(re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", m.id) for m in problem.mistakes)
    # Hints are the same in every variant, and so cannot hold its answer.
    assert "<<" not in "".join(problem.hints)
    fills_messages = isinstance(problem, ByHand | OpenEnded)
    assert fills_messages or "<<" not in "".join(problem.mistakes.values())


@each()
def test_reference_is_right_in_every_variant_even_in_a_sandbox(problem, seeds):
    for seed, variant in enumerate(variants(len(seeds))):
        exercise = problem.posed(variant)
        assert "<<" not in repr(problem.given(variant))
        reference = pickle.loads(pickle.dumps(exercise.reference))
        pickle.dumps(list(exercise.cases(np.random.default_rng(seed))))
        assert is_right(exercise, reference, seed), variant
    assert verdict(exercise, reference).status == "borrowed"


@each(but=DataTask)
def test_answer_of_another_variant_fails(problem, seeds):
    if problem.is_personal:
        pairs = list(pairwise(map(problem.posed, variants(max(17, len(seeds))))))
        shared = [is_right(mine, theirs.reference) for mine, theirs in pairs]
        assert np.mean(shared) <= MOST_SHARED, "draw from more values"
    else:
        assert inspect.signature(problem.reference).parameters, "a fixed answer needs variants"


@each(but=OpenEnded)
def test_each_mistake_fails_under_its_own_name(problem, seeds):
    for variant in variants(max(2, len(seeds) // 3)):
        exercise = problem.posed(variant)
        *_, example = exercise.cases(np.random.default_rng(0))
        model = Model(exercise, earlier_than(exercise), example)
        for fault in (fault for fault in model.faults if not fault.depth):
            feedback = verdict(exercise, committing(model, fault))
            # A mistake may give the same results as this variant's planted bug.
            named = feedback.mistake in (fault.id, "unmended")
            assert named, f"{fault.id}, variant {variant!r}: {feedback}"


@each(OpenEnded)
def test_each_flaw_is_named_for_its_example(problem, seeds):
    for variant in variants(max(2, len(seeds) // 2)):
        for flaw in problem.mistakes:

            def example(*arguments, flaw=flaw, variant=variant):
                return ask(flaw.example, problem.named(arguments, problem.values(variant)))

            feedback = verdict(problem.posed(variant), example)
            assert feedback.mistake == flaw.id, f"{flaw.id}, variant {variant!r}: {feedback}"


@each(Mend)
def test_listing_is_right_and_each_bug_breaks_it(problem, seeds):
    for variant in variants(max(2, len(seeds) // 3)):
        exercise, values = problem.posed(variant), problem.values(variant)
        assert is_right(exercise, problem.compiled(filled(problem.listing, values)))
        assert verdict(exercise, values["faulty"]).mistake == "unmended"
        for bug in problem.bugs:
            assert problem.listing.count(bug.right) == 1, bug
            faulty = problem.compiled(filled(problem.listing.replace(bug.right, bug.wrong), values))
            assert not is_right(exercise, faulty), bug
            results = (evaluate(faulty, case) for case in exercise.cases(np.random.default_rng(0)))
            assert not all(isinstance(result, Error) for result in results), bug


@each(ByHand)
def test_three_digits_pass_and_a_failed_check_keeps_the_answer_back(problem, seeds):
    for variant in variants(len(seeds)):
        exercise = problem.posed(variant)
        right = flat(evaluate(exercise.reference, ()))
        shape = np.shape(exercise.reference())
        rounded = np.reshape([float(f"{number:.3g}") for number in right], shape)
        assert is_right(exercise, lambda rounded=rounded: rounded)
        feedback = verdict(exercise, lambda shape=shape: np.full(shape, 7777.0))
        assert feedback.status == "not yet"
        assert not re.search(r"\d", str(feedback).replace("7777", "").replace(problem.name, ""))
