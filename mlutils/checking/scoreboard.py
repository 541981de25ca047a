"""A week's verdicts as a table."""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape

from .exercise import Exercise
from .feedback import ACCENTS, NEUTRAL, Feedback, panel


@dataclass(frozen=True, repr=False)
class Scoreboard:
    title: str
    results: Sequence[tuple[Exercise, Feedback]]

    @property
    def score(self) -> int:
        return sum(feedback.points for _, feedback in self.results)

    @property
    def max_score(self) -> int:
        return sum(exercise.points for exercise, _ in self.results)

    def _heading(self) -> str:
        return f"{self.title}: {self.score} of {self.max_score} points"

    def _rows(self) -> list[tuple[str, str, str, str]]:
        return [
            (exercise.name, exercise.title, feedback.status, f"{feedback.points}/{exercise.points}")
            for exercise, feedback in self.results
        ]

    def __repr__(self) -> str:
        width = max(len(exercise.name) for exercise, _ in self.results)
        rows = (
            f"  {name:{width}}  {status:11}  {points}" for name, _, status, points in self._rows()
        )
        return "\n".join([self._heading(), *rows])

    def _repr_html_(self) -> str:
        cell = '<td style="text-align: left">{}</td>'.format
        rows = "".join(
            f'<tr style="background: none">{cell(f"<code>{name}</code>")}{cell(escape(title))}'
            + cell(f'<span style="color: {ACCENTS.get(status, NEUTRAL)}">●</span> {status}')
            + f"{cell(points)}</tr>"
            for name, title, status, points in self._rows()
        )
        return panel(
            f"<strong>{escape(self._heading())}</strong>"
            f'<table style="margin: 0.4em 0">{rows}</table>',
            ACCENTS["passed"] if self.score == self.max_score else NEUTRAL,
        )


class Scoreboards(list[Scoreboard]):
    """One for each week in a notebook."""

    @property
    def score(self) -> int:
        return sum(board.score for board in self)

    @property
    def max_score(self) -> int:
        return sum(board.max_score for board in self)

    def __repr__(self) -> str:
        return "\n".join(map(repr, self))

    def _repr_html_(self) -> str:
        return "".join(board._repr_html_() for board in self)
