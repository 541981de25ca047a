"""What every entry in mlutils/exercises/ must satisfy."""

import inspect
import pickle
import re
from itertools import chain

import numpy as np
import pytest
from support import committing, model_of

from mlutils.checking import Namespace, judge
from mlutils.checking.attempt import evaluate
from mlutils.checking.model import parameters
from mlutils.checking.values import close, parts_of
from mlutils.exercises import EXERCISES, WEEKS, earlier_than

each_exercise = pytest.mark.parametrize("exercise", EXERCISES.values(), ids=list(EXERCISES))


def verdict(exercise, function, seed):
    def answer(*arguments):
        return function(*arguments)

    return judge(exercise, Namespace({}, **{exercise.name: answer}), earlier_than(exercise), seed)


def every_case(exercise, seeds):
    for rng in map(np.random.default_rng, seeds):
        yield from chain(exercise.cases(rng), exercise.edge_cases(rng))


def test_names_are_unique_in_the_course():
    assert len(EXERCISES) == sum(len(week.exercises) for week in WEEKS)


@each_exercise
def test_entry_is_complete(exercise):
    inherited = {fault.id for fault in model_of(exercise).faults}
    assert exercise.reference.__module__.startswith("mlutils.formulas.")
    assert exercise.points > 0
    assert len(exercise.hints) in (2, 3)
    assert len(inherited) >= 3
    assert {m.id for m in exercise.mistakes} <= inherited, (
        "rewords a mistake that it does not inherit"
    )
    assert all(re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", name) for name in inherited)
    assert {*exercise.symbols, *exercise.switches} <= set(exercise.parameters)


@each_exercise
def test_alternatives_name_real_steps_and_variables(exercise):
    steps = exercise.whole
    code = steps.function.__code__
    variables = {*code.co_varnames, *code.co_cellvars, "right", "given"}
    assert tuple(inspect.signature(steps.function).parameters) == exercise.parameters
    calls = [(path, name) for path, called in model_of(exercise).called for name in called.titles]
    assert len(calls) == len(set(calls)), "two calls in one step; give each its own"
    for mistake in exercise.mistakes:
        for form in mistake.forms():
            assert form.keys() <= steps.titles.keys(), mistake.id
            assert set(chain(*map(parameters, form.values()))) <= variables, mistake.id


@each_exercise
def test_steps_equal_the_formula_on_cases_that_can_be_sent_to_a_sandbox(exercise, seeds):
    model = model_of(exercise)
    for arguments in every_case(exercise, seeds):
        result = evaluate(exercise.reference, pickle.loads(pickle.dumps(arguments)))
        assert all(np.isfinite(part).all() for part in parts_of(result))
        with np.errstate(all="ignore"):
            assert close(model.run(arguments).result, result, exercise.tolerance), arguments


@each_exercise
def test_reference_is_right_but_earns_nothing(exercise, seeds):
    for seed in seeds:
        feedback = verdict(exercise, exercise.reference, seed)
        assert (feedback.status, feedback.points) == ("borrowed", 0), f"seed {seed}: {feedback}"


class TestKnownMistakes:
    @each_exercise
    def test_each_fails_under_its_own_name(self, exercise, seeds):
        model = model_of(exercise)
        for fault in (fault for fault in model.faults if not fault.depth):
            for seed in seeds[: max(2, len(seeds) // 3)]:
                feedback = verdict(exercise, committing(model, fault), seed)
                assert feedback.mistake == fault.id, f"{fault.id}, seed {seed}: {feedback}"
