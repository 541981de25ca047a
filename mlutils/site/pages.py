"""The checkout's Markdown as Sphinx's sources. A page keeps its path, so links carry over."""

import posixpath
import re
from collections.abc import Collection
from pathlib import Path

from ..authoring.reference import COPIES

HOME = "index.md"
#: The files of the checkout that have another path on the site.
MOVED = {"README.md": HOME, "data/README.md": "data/index.md"}
MOVED |= {f"notebooks/{copy}": MOVED.get(page, page) for page, copy in COPIES.items()}
LINK = re.compile(r"(?<![\w\])!])\[((?:[^][]|\[[^][]*\])+)\]\(([\w./-]+)(#[^)\s]*)?\)")
SOLUTIONS = re.compile(r"^(notebooks/reference/)?solutions/")
WORKED = re.compile(r"\[worked solutions\]\([^)]*\)( · )?")
INVITATION = """```{{tip}}
Nothing needs installing to take the course here: your answers are checked in your browser.
**[Begin with the first lesson]({first}).**
```"""


def documents(root: Path) -> dict[str, str]:
    """The pages that are not notebooks, by their path in the checkout."""
    files = [root / "README.md", *sorted(root.glob("docs/*.md")), root / "data" / "README.md"]
    return {file.relative_to(root).as_posix(): file.read_text("utf-8") for file in files}


def place_of(path: str) -> str:
    """The source of the page that shows this file of the checkout."""
    return MOVED.get(path) or SOLUTIONS.sub("notebooks/", path).replace(".ipynb", ".md")


def relinked(text: str, path: str, places: Collection[str], base: str | None = None) -> str:
    """Point a file's links at the site's pages, under `base` if given. Any other becomes text."""
    folder = posixpath.dirname(path)

    def mend(link: re.Match[str]) -> str:
        label, target, anchor = link[1], link[2], (link[3] or "").lower()
        place = place_of(posixpath.normpath(posixpath.join(folder, target)))
        if place not in places:
            return label
        if base:
            return f"[{label}]({base}{place.removesuffix('.md')}.html{anchor})"
        return f"[{label}]({posixpath.relpath(place, folder or '.')}{anchor})"

    # A page has its worked solutions in place.
    return LINK.sub(mend, WORKED.sub("", text))


def home(readme: str, places: Collection[str]) -> str:
    """The README, with a way in and the site's navigation."""
    problems = [place for place in places if place.startswith("notebooks/problems/")]
    lessons = [place for place in places if posixpath.dirname(place) == "notebooks"]
    others = [place for place in places if place not in (HOME, *lessons, *problems)]
    sections = {"Lessons": lessons, "Problem sets": problems, "Reference": others}
    contents = [
        "\n".join(["```{toctree}", ":hidden:", f":caption: {caption}", "", *pages, "```"])
        for caption, pages in sections.items()
        if pages
    ]
    title, summary, rest = readme.split("\n\n", maxsplit=2)
    return "\n\n".join([title, summary, INVITATION.format(first=lessons[0]), rest, *contents])
