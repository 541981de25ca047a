"""The checker on answers written in other ways than the reference."""

from itertools import cycle

import answers
import pytest

from mlutils.checking import Namespace, judge
from mlutils.checking.running.surroundings import rebound
from mlutils.exercises import EXERCISES, earlier_than

ANSWERS = answers.collect()


def verdict(answer, seed):
    function = answer.function
    exercise = EXERCISES[function.__name__]
    with rebound(function.__globals__, **{exercise.name: function}):
        return judge(exercise, Namespace(function.__globals__), earlier_than(exercise), seed)


class TestRightAnswers:
    @pytest.mark.parametrize("name", EXERCISES)
    def test_styles_take_turns_to_pass_on_every_seed(self, name, seeds):
        styles = [a for a in ANSWERS if a.is_right and a.function.__name__ == name]
        assert len(styles) >= 2
        for seed, answer in zip(range(max(len(seeds), 2 * len(styles))), cycle(styles)):
            feedback = verdict(answer, seed)
            assert feedback.passed, f"{answer}, seed {seed}: {feedback}"


class TestWrongAnswers:
    @pytest.mark.parametrize("answer", [a for a in ANSWERS if not a.is_right], ids=str)
    def test_fails_under_its_true_name(self, answer):
        feedback = verdict(answer, seed=0)
        assert (feedback.passed, feedback.mistake) == (False, answer.mistake), str(feedback)
