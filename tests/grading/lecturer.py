"""One assignment with every kind of part, and students' answers to it."""

import json
import re
from pathlib import Path

import numpy as np
from classroom import Draft, hand_in
from support import solution, sources

from mlutils.checking.problems import variant_of
from mlutils.cli import main
from mlutils.exercises import WEEKS, exercise_named
from mlutils.grading.assignments.handout import PLACEHOLDER
from mlutils.notebook_files import source_of

KEY = "spring"
SETTINGS = f"""title = "Homework 1"
lessons = [0]
exercises = ["cost_by_hand"]
key = "{KEY}"
own = ["huber_loss.py"]
private = ["secret/spread.py"]

[points]
add_ones = 0
center = 2
cost_by_hand = 4

[[questions]]
name = "why"
text = "Why do we center the features?"
points = 2
"""
PRIVATE = '''"""The spread"""
from mlutils.checking import Exercise
def spread(x):
    """The largest entry of x (N,) less the smallest."""
    return x.max() - x.min()  # CANARY
EXERCISE = Exercise(spread, __doc__, lambda rng: [(rng.normal(size=n),) for n in (3, 6)])
'''
HUBER = "return np.mean(np.where(abs(r) <= 1, r * r / 2, abs(r) - 0.5))"
#: All that the checker gives, and the total with the written answer.
CHECKED, TOTAL = 12, 14


def assign(folder, settings=SETTINGS):
    """Return the handout."""
    files = {"hw.toml": settings.encode(), "secret/spread.py": PRIVATE.encode()}
    hand_in(
        folder, files | {"huber_loss.py": Path(__file__).with_name("huber_loss.py").read_bytes()}
    )
    assert main(["assign", str(folder / "hw.toml"), "--out", str(folder / "hw")]) == 0
    return json.loads((folder / "hw" / "hw.ipynb").read_bytes())


def solved(handout, typed_id, numbers_of=None, why=""):
    draft = Draft(handout)
    opening = draft.cells[1]
    opening["source"] = source_of(opening).replace('student=""', f'student="{typed_id}"')
    for source in sources(Draft(solution(WEEKS[0])).notebook):
        if name := re.match(r"def (\w+)", source):
            draft.write(name[1], source)
    numbers = exercise_named("cost_by_hand", variant_of(KEY, numbers_of or typed_id)).reference()
    draft.body("cost_by_hand", f"return {tuple(np.round(numbers, 4).tolist())}")
    draft.body("huber_loss", HUBER).body("spread", "return np.ptp(x)")
    (answer,) = (cell for cell in draft.cells if source_of(cell) == PLACEHOLDER)
    answer["source"] = why or PLACEHOLDER
    return draft
