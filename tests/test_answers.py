"""The checker on answers written in other ways than the reference."""

from collections import Counter

import answers
import pytest

from mlutils.checking import Namespace, judge
from mlutils.exercises import EXERCISES, earlier_than

ANSWERS = answers.collect()


def verdict(answer, seed):
    function = answer.function
    exercise = EXERCISES[function.__name__]
    namespace = Namespace(function.__globals__, **{exercise.name: function})
    return judge(exercise, namespace, earlier_than(exercise), seed)


class TestRightAnswers:
    @pytest.mark.parametrize("answer", [a for a in ANSWERS if a.is_right], ids=str)
    def test_passes_on_every_seed(self, answer, seeds):
        for seed in seeds:
            feedback = verdict(answer, seed)
            assert feedback.passed, f"seed {seed}: {feedback}"

    def test_every_exercise_has_two(self):
        counts = Counter(answer.function.__name__ for answer in ANSWERS if answer.is_right)
        assert [name for name in EXERCISES if counts[name] < 2] == []


class TestWrongAnswers:
    @pytest.mark.parametrize("answer", [a for a in ANSWERS if not a.is_right], ids=str)
    def test_fails_under_its_true_name(self, answer):
        feedback = verdict(answer, seed=0)
        assert (feedback.passed, feedback.mistake) == (False, answer.mistake), str(feedback)
