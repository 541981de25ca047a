"""A solution that has been run, and its handout, as one page of Markdown."""

import ast
import re
from base64 import b64decode
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from io import BytesIO
from itertools import groupby
from pathlib import PurePosixPath
from typing import Any

import PIL.Image
from jinja2 import Environment, PackageLoader

from ..authoring.reference import MARKER
from ..checking.feedback import Message
from ..exercises import UNIT_OF, exercise_named
from ..notebook_files import Cell, Notebook, source_of

FENCE = "`" * 8
_environment = Environment(loader=PackageLoader(__package__, "web"), autoescape=True)
HTML: Any = _environment.get_template("parts.html").module


@dataclass
class Lesson:
    #: The handout's, in the checkout and on the site.
    path: PurePosixPath
    solution: Notebook
    handout: Notebook

    @cached_property
    def answers(self) -> dict[str, str]:
        return _answers(self.solution)

    @cached_property
    def setup(self) -> str:
        """The imports and helper functions that an answer may use. The rest needs the data."""
        cells = [c for c in self.handout["cells"] if c["cell_type"] == "code" and not _answered(c)]
        statements = [statement for c in cells for statement in ast.parse(source_of(c)).body]
        kinds = (ast.Import, ast.ImportFrom, ast.FunctionDef)
        return "\n".join(ast.unparse(s) for s in statements if isinstance(s, kinds))

    def requests(self) -> Iterator[dict[str, Any]]:
        """What the page would send to the checker for each of the course's answers."""
        for position, (name, code) in enumerate(self.answers.items()):
            earlier = list(self.answers.values())[:position]
            yield {"name": name, "setup": self.setup, "earlier": earlier, "code": code}


class Page:
    def __init__(
        self,
        lesson: Lesson,
        offline: dict[str, str],
        relink: Callable[[str], str],
        hosted: str | None,
    ) -> None:
        """`offline` has what each exercise lacks that the browser cannot check."""
        self._lesson, self._offline, self._relink = lesson, offline, relink
        self._links = {"notebook": lesson.path.name, "hosted": hosted}
        self._stubs = _answers(lesson.handout)
        #: The pictures, by their path from the page.
        self.figures: dict[str, bytes] = {}

    def markdown(self) -> str:
        lesson = self._lesson
        title, rest = lesson.handout["cells"][0], lesson.solution["cells"][1:]
        # The handout's first cell also has the links to the glossary and the data.
        parts = self._cell(title)
        parts.append(_raw(HTML.introduction(lesson.setup, bool(lesson.answers), **self._links)))
        name = ""
        for is_worked, group in groupby(rest, _is_worked):
            if is_worked:
                parts += self._worked(list(group), name)
                continue
            for cell in group:
                name = _answered(cell) or name
                parts += self._cell(cell)
        return "\n\n".join(parts) + "\n"

    def _worked(self, cells: list[Cell], exercise: str) -> list[str]:
        """What the handout leaves out: more on the last exercise, or a section of its own."""
        first, *rest = (part for cell in cells for part in self._cell(cell))
        if not first.startswith("## "):
            return _folded("More on the answer", [exercise], first, *rest)
        heading, _, text = first.partition("\n")
        return [heading, *_folded("Show them", [], text, *rest)]

    def _cell(self, cell: Cell) -> list[str]:
        source = source_of(cell).strip()
        if cell["cell_type"] != "code":
            return [self._relink(source)]
        if source == "progress()":
            return [_raw(HTML.total(**self._links))]
        if re.fullmatch(r'given\("\w+"\)', source):
            return [output["data"]["text/markdown"] for output in cell["outputs"]]
        if name := _answered(cell):
            answer = _code(self._lesson.answers[name])
            return [self._editor(name), *_folded("The course's answer", [name], answer)]
        if cell["id"].startswith("check-"):
            return []  # The editor has a button for it.
        pictures = [self._picture(cell, o["data"]) for o in cell["outputs"] if _is_picture(o)]
        printed = [_printed(output) for output in cell["outputs"] if not _is_picture(output)]
        needs = [n for found in re.findall(r"\bneeds\(([^)]*)\)", source) for n in _names(found)]
        if printed and needs:
            printed = _folded("What this prints, once your answers pass", needs, *printed)
        code = _folded("The code of the figure", [], _code(source)) if pictures else [_code(source)]
        return [*code, *pictures, *printed]

    def _editor(self, name: str) -> str:
        exercise = exercise_named(name)
        hints = [
            Message(f"Hint {number} of {len(exercise.hints)}.", hint)._repr_html_()
            for number, hint in enumerate(exercise.hints, start=1)
        ]
        return _raw(HTML.exercise(exercise, self._stubs[name], hints, self._offline.get(name)))

    def _picture(self, cell: Cell, data: dict[str, str]) -> str:
        if "text/html" in data:  # A slider.
            return _raw(data["text/html"])
        name = f"{self._lesson.path.stem}/{cell['id']}-{len(self.figures)}.png"
        self.figures[name] = b64decode(data["image/png"])
        size = PIL.Image.open(BytesIO(self.figures[name])).size
        return _raw(HTML.figure(name, data["text/plain"], *size))


def _answered(cell: Cell) -> str:
    """The exercise whose answer goes in this cell, if any."""
    return cell["id"].removeprefix("answer-") if cell["id"].startswith("answer-") else ""


def _is_worked(cell: Cell) -> bool:
    return "answer" in cell["metadata"].get("tags", ())


def _answers(notebook: Notebook) -> dict[str, str]:
    cells = filter(_answered, notebook["cells"])
    return {_answered(cell): MARKER.sub("", source_of(cell)).rstrip() for cell in cells}


def _names(code: str) -> list[str]:
    return [name for name in re.findall(r"\w+", code) if name in UNIT_OF]


def _is_picture(output: dict[str, Any]) -> bool:
    return "image/png" in output.get("data", {})


def _printed(output: dict[str, Any]) -> str:
    data = output.get("data") or {"text/plain": output["text"]}
    if "text/markdown" in data:
        return data["text/markdown"]
    if "text/latex" in data:
        return f"$${data['text/latex'].strip('$')}$$"
    if "text/html" in data:
        return _raw(HTML.output(data["text/html"]))
    return _raw(HTML.printed(data["text/plain"].rstrip()))


def _folded(summary: str, until_passed: list[str], *parts: str) -> list[str]:
    return [_raw(HTML.fold(summary, until_passed)), *parts, _raw("</details>")]


def _code(source: str) -> str:
    return f"{FENCE}python\n{source}\n{FENCE}"


def _raw(html: str) -> str:
    return f"{FENCE}{{raw}} html\n{html.strip()}\n{FENCE}"
