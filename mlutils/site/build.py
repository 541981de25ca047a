"""solutions/ and docs/ -> a folder that any web server can serve."""

import os
import re
import shutil
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from .. import notebook_files
from ..authoring.build import stale_notebooks
from . import hosted, pages
from .assets import Assets
from .downloads import downloads, run
from .lesson import Lesson, Page
from .running import executed

#: Lists what a build wrote, which is all that the next one may remove.
MANIFEST = ".mlutils-site"
ADDRESS = re.compile(r"https?://[\w.-]+(:\d+)?(/[\w./~%-]*)?")


def build_site(root: Path, out: Path, url: str | None = None) -> Iterator[str]:
    if url is not None and not ADDRESS.fullmatch(url):
        raise ValueError(f"--url takes an address such as https://example.org/course/, not {url}.")
    if out.is_file() or (any(out.glob("[!.]*")) and not (out / MANIFEST).exists()):
        raise ValueError(f"{out} holds something other than this site. Choose a new folder.")
    if stale_notebooks(root):
        raise ValueError("notebooks/ is behind solutions/. Run `mlutils build` first.")

    with TemporaryDirectory() as temporary:
        scratch = Path(temporary)
        yield "Getting Pyodide, KaTeX and CodeMirror."
        assets = Assets(downloads(), scratch)
        yield "Running the notebooks."
        lessons = _lessons(root)
        yield "Checking the course's answers as a browser would."
        offline = offline_exercises(lessons, assets)
        for name, lack in offline.items():
            yield f"The page of `{name}` will lead to the notebook, since it needs {lack}."
        yield "Writing the pages."
        assets.write(scratch / "static")
        _write_sources(root, scratch, lessons, offline, url and url.rstrip("/") + "/")
        shutil.copy(Path(__file__).with_name("conf.py"), scratch)
        sphinx = ["sphinx", "-q", "-c", ".", "-d", "doctrees", "-w", "warnings", "source", "html"]
        run("Sphinx", [sys.executable, "-m", *sphinx], scratch)
        yield from (scratch / "warnings").read_text("utf-8").splitlines()
        publish(scratch / "html", out)
    yield f"The site is in {out}. To see it, run: python -m http.server --directory {out}"


def _lessons(root: Path) -> list[Lesson]:
    def lesson(file: Path) -> Lesson:
        path = PurePosixPath("notebooks", file.relative_to(root / "solutions").as_posix())
        return Lesson(path, executed(file), notebook_files.read(root / path))

    files = notebook_files.notebooks_in(root / "solutions").values()
    with ThreadPoolExecutor(min(os.cpu_count() or 1, 4)) as pool:
        return list(pool.map(lesson, files))


def offline_exercises(lessons: Sequence[Lesson], assets: Assets) -> dict[str, str]:
    """Those that the browser cannot check, with what it lacks.

    If only the course's answer needs a library, the learner may still find one that does not.
    """
    requests = [request for lesson in lessons for request in lesson.requests()]
    replies = zip(requests, assets.rehearse(requests), strict=True)
    return {
        request["name"]: reply.get("missed") or "an installed Python"
        for request, reply in replies
        if not reply["passed"] and reply.get("mistake") != "answer-needs-notebook"
    }


def _write_sources(
    root: Path, scratch: Path, lessons: Sequence[Lesson], offline: dict[str, str], url: str | None
) -> None:
    """Sphinx makes pages of source/, and copies files/ beside them."""
    texts = pages.documents(root)
    places = [pages.place_of(str(path)) for path in (*texts, *(lesson.path for lesson in lessons))]
    sources = {pages.place_of(path): pages.relinked(texts[path], path, places) for path in texts}
    sources[pages.HOME] = pages.home(sources[pages.HOME], places)
    files = {f"source/docs/{image.name}": image.read_bytes() for image in root.glob("docs/*.png")}
    files["files/.nojekyll"] = b""  # Or GitHub Pages would drop _static/.
    if url:
        wheel = hosted.wheel(root, scratch)
        files[f"files/{wheel.name}"] = wheel.read_bytes()
        installation = hosted.installation(root, url + wheel.name)
    for lesson in lessons:
        path, folder = str(lesson.path), f"files/{lesson.path.parent}"
        relink = partial(pages.relinked, path=path, places=places)
        page = Page(lesson, offline, relink, url and f"colab/{lesson.path.name}")
        sources[pages.place_of(path)] = page.markdown()
        files |= {f"{folder}/{name}": picture for name, picture in page.figures.items()}
        files[f"files/{path}"] = notebook_files.serialize(lesson.handout)
        if url:
            notebook = hosted.installing(lesson.handout, installation, partial(relink, base=url))
            files[f"{folder}/colab/{lesson.path.name}"] = notebook_files.serialize(notebook)
    files |= {f"source/{place}": text.encode() for place, text in sources.items()}
    for name, content in files.items():
        (scratch / name).parent.mkdir(parents=True, exist_ok=True)
        (scratch / name).write_bytes(content)


def publish(site: Path, out: Path) -> None:
    """Replace the last build, and keep whatever else is there, such as a CNAME file."""

    def listing(folder: Path) -> set[str]:
        return {file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file()}

    manifest, new = out / MANIFEST, listing(site)
    old = set(manifest.read_text("utf-8").splitlines()) if manifest.exists() else set()
    out.mkdir(parents=True, exist_ok=True)
    for name in listing(out) & old - new:
        (out / name).unlink()
    manifest.write_text("\n".join(sorted(new)), "utf-8")
    shutil.copytree(site, out, dirs_exist_ok=True)
