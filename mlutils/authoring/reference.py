"""The pages that a notebook leads to: its worked solutions, the glossary, and its data.

They are generated into notebooks/reference/, so that one link works in a checkout, in a wheel and
in a workspace. Being Markdown, the solutions cannot be taken for a learner's own notebook.
"""

import posixpath
import re
from collections.abc import Iterator
from pathlib import Path

from ..notebook_files import PROBLEMS, Cell, Notebook, source_of

GLOSSARY, DATA = "reference/notation.md", "reference/data.md"
#: Where in notebooks/ each page of the checkout is copied to.
COPIES = {"docs/notation.md": GLOSSARY, "data/README.md": DATA}
LOCAL_LINK = re.compile(r"\[([^][]+)\]\(([\w./-]*[./][\w./-]*)(#[^)]*)?\)")
CHALLENGES = "Answers to the challenges"
MARKER = re.compile(r"^ *### (BEGIN|END) SOLUTION\n?", re.MULTILINE)
DERIVATION = re.compile(r"<details>\s*<summary>[^<]*derivation[^<]*</summary>(.*?)</details>", re.S)


def copied_pages(root: Path) -> dict[str, str]:
    return {
        copy: _moved((root / page).read_text("utf-8"), page, copy)
        for page, copy in COPIES.items()
        if (root / page).exists()
    }


def worked_page(name: str, solution: Notebook) -> dict[str, str]:
    """The page of a notebook's worked solutions under its path, unless there are no exercises."""
    parts = list(_worked_parts(solution))
    if not parts:
        return {}
    title = re.search(r"^# (.+)", source_of(solution["cells"][0]))
    file = f"{posixpath.basename(name)}.ipynb"
    top = f"# Worked solutions\n\nThey belong to [{title[1] if title else name}]({file})."
    advice = "Each shows one right answer; `check` accepts any other that gives the same results."
    text = "\n\n".join([f"{top} {advice}", *(part.strip() for part in parts)]) + "\n"
    return {_worked_path(name): _moved(text, f"notebooks/{name}.ipynb", _worked_path(name))}


def links(name: str, notebook: Notebook, pages: dict[str, str]) -> str:
    """A line that leads to those of the `pages` that concern this notebook."""
    code = "\n".join(map(source_of, notebook["cells"]))
    # A problem gets its data through `given`, so its code does not tell which.
    is_lesson = not name.startswith(PROBLEMS)
    used = dict.fromkeys(re.findall(r"\bdatasets\.(\w+)\(", code) if is_lesson else ())
    described = [data for data in used if f"\n### {data}\n" in pages.get(DATA, "")]
    found = [f"[worked solutions]({_worked_path(name)})"] if _worked_path(name) in pages else []
    if GLOSSARY in pages:
        found.append(f"[notation and glossary]({GLOSSARY})")
    if DATA in pages:
        found += [f"[`{data}` data]({DATA}#{data})" for data in described] or [f"[data]({DATA})"]
    line = f"**Look up:** {' · '.join(found)}" if found else ""
    problems = f"{PROBLEMS}/{name[:2]}_problems"
    if worked := pages.get(_worked_path(problems)):
        line += f"\n\n**Afterward:** [problem set {int(name[:2])}]({problems}.ipynb)"
        if f"\n## {CHALLENGES}\n" in worked:
            anchor = CHALLENGES.replace(" ", "-")
            line += f" · [{CHALLENGES.lower()}]({_worked_path(problems)}#{anchor})"
    return line.replace("](", f"]({'../' * name.count('/')}")


def _worked_path(name: str) -> str:
    return f"reference/solutions/{name}.md"


def _worked_parts(solution: Notebook) -> Iterator[str]:
    """Each exercise's text and answer, then what the notebook folds away or leaves out."""
    task = ""
    for cell in solution["cells"]:
        source, is_code = source_of(cell), cell["cell_type"] == "code"
        if is_code and MARKER.search(source):
            yield task.removeprefix("#")
            yield f"```python\n{MARKER.sub('', source).rstrip()}\n```"
            task = ""
        elif "answer" in cell["metadata"].get("tags", ()):
            yield f"```python\n{source}\n```{_shown_by(cell)}" if is_code else source
        elif is_code:
            task += _shown_by(cell) if task and re.search(r"\bgiven\(", source) else ""
        else:
            mark = "### Problem" if "### Problem" in source else "### Exercise"
            before, heading, after = source.rpartition(mark)
            yield from DERIVATION.findall(before if heading else source)
            task = heading + after if heading else task and f"{task}\n\n{source}"


def _shown_by(cell: Cell) -> str:
    """The text that the cell printed, and a problem's statement."""
    texts = []
    for output in cell.get("outputs", ()):
        if statement := output.get("data", {}).get("text/markdown"):
            texts.append("".join(statement))
        elif printed := output.get("text"):
            texts.append(f"```text\n{''.join(printed).rstrip()}\n```")
    return "".join(f"\n\n{text}" for text in texts)


def _moved(text: str, source: str, copy: str) -> str:
    """Mend the links of a text that moves. One to something outside notebooks/ becomes text."""

    def mend(link: re.Match[str]) -> str:
        label, target, anchor = link.groups("")
        target = posixpath.normpath(posixpath.join(posixpath.dirname(source), target))
        if target not in COPIES and not target.startswith("notebooks/"):
            return label
        inside = COPIES.get(target, target.removeprefix("notebooks/"))
        return f"[{label}]({'../' * copy.count('/')}{inside}{anchor})"

    return LOCAL_LINK.sub(mend, text)
