"""What the learner reads, as plain text or HTML."""

import re
from dataclasses import dataclass
from html import escape
from typing import Literal

Status = Literal["passed", "not yet", "not started", "borrowed"]

# Text takes the theme's color, and these accents show on light and dark alike.
ACCENTS = {"passed": "#009e73", "not yet": "#e69f00"}
NEUTRAL = "#8a94a0"


def markup(text: str) -> str:
    """Escape `text`, and set what stands between backticks as code."""
    return re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(text))


def panel(body: str, accent: str = NEUTRAL) -> str:
    return (
        f'<div style="border-left: 4px solid {accent}; background: {accent}1a; '
        f'padding: 0.5em 1em; max-width: 56em; line-height: 1.5">{body}</div>'
    )


def _paragraph(html: str) -> str:
    return f'<div style="margin: 0.3em 0">{html}</div>'


@dataclass(frozen=True, repr=False)
class Message:
    """A short remark, such as a hint."""

    heading: str
    text: str

    def __repr__(self) -> str:
        return f"{self.heading} {self.text}"

    def _repr_html_(self) -> str:
        return panel(f"<strong>{escape(self.heading)}</strong> {markup(self.text)}")

    def show(self) -> None:
        from IPython.display import display  # Slow to import; outside a notebook it prints.

        display(self)


@dataclass(frozen=True, repr=False)
class Feedback:
    """The verdict on one answer. `mistake` is the id of the named mistake, if there is one."""

    name: str
    status: Status
    message: str
    mistake: str | None = None
    points: int = 0
    #: Inputs, results and anything the learner wrote. Shown verbatim.
    evidence: str = ""
    notes: tuple[str, ...] = ()
    formula: str = ""
    latex: str = ""

    @property
    def passed(self) -> bool:
        return self.status == "passed"

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        lines = [
            f"{self.name}: {self.status}. {self.message}",
            self.formula and f"Your expression: {self.formula}",
            self.evidence,
            *self.notes,
        ]
        return "\n".join(line for line in lines if line)

    def _repr_html_(self) -> str:
        return self.html(typeset=True)

    def html(self, typeset: bool) -> str:
        """Pass `typeset=False` for a page without MathJax."""
        heading = f"<strong>{escape(self.name)}: {self.status}.</strong>"
        blocks = [_paragraph(f"{heading} {markup(self.message)}")]
        if typeset and self.latex:
            blocks.append(_paragraph(f"Your expression: $\\displaystyle {escape(self.latex)}$"))
        elif self.formula:
            blocks.append(_paragraph(f"Your expression: <code>{escape(self.formula)}</code>"))
        if self.evidence:
            style = "margin: 0.6em 0; background: none; white-space: pre-wrap"
            blocks.append(f'<pre style="{style}">{escape(self.evidence)}</pre>')
        blocks += [_paragraph(markup(note)) for note in self.notes]
        return panel("".join(blocks), ACCENTS.get(self.status, NEUTRAL))
