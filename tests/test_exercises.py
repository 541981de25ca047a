"""What every entry in mlutils/exercises/ must satisfy."""

import pickle
import re

import numpy as np
import pytest

from mlutils.checking import Namespace, judge
from mlutils.checking.attempt import evaluate
from mlutils.checking.values import parts_of
from mlutils.exercises import EXERCISES, WEEKS

each_exercise = pytest.mark.parametrize("exercise", EXERCISES.values(), ids=list(EXERCISES))


def verdict(exercise, function, seed):
    def answer(*arguments):
        return function(*arguments)

    return judge(exercise, Namespace({}, **{exercise.name: answer}), seed=seed)


def test_names_are_unique_in_the_course():
    assert len(EXERCISES) == sum(len(week.exercises) for week in WEEKS)


@each_exercise
def test_entry_is_complete(exercise):
    ids = [mistake.id for mistake in exercise.mistakes]
    assert exercise.reference.__module__.startswith("mlutils.formulas.")
    assert exercise.points > 0
    assert len(exercise.hints) in (2, 3)
    assert len(set(ids)) == len(ids) >= 3
    assert all(re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", name) for name in ids)


@each_exercise
def test_cases_can_be_sent_to_a_sandbox_and_have_finite_results(exercise, seeds):
    for seed in seeds:
        for arguments in exercise.cases(np.random.default_rng(seed)):
            result = evaluate(exercise.reference, pickle.loads(pickle.dumps(arguments)))
            assert all(np.isfinite(part).all() for part in parts_of(result))


@each_exercise
def test_reference_is_right_but_earns_nothing(exercise, seeds):
    for seed in seeds:
        feedback = verdict(exercise, exercise.reference, seed)
        assert (feedback.status, feedback.points) == ("borrowed", 0), f"seed {seed}: {feedback}"


class TestKnownMistakes:
    @each_exercise
    def test_each_fails_under_its_own_name(self, exercise, seeds):
        for mistake in exercise.mistakes:
            for seed in seeds:
                feedback = verdict(exercise, mistake.commit, seed)
                assert feedback.message == mistake.message, f"{mistake.id}, seed {seed}: {feedback}"
