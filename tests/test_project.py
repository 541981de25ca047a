"""The files that describe the project agree with it, and it installs."""

import posixpath
import re
import shutil
import subprocess
import sys
import tomllib

import pytest
import yaml
from support import ROOT, solution, sources

from mlutils.exercises import EXERCISES, UNIT_OF, WEEKS
from mlutils.notebook_files import COURSE, read

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
PAGES = [*sorted(ROOT.glob("*.md")), ROOT / "data" / "README.md", *sorted(ROOT.glob("docs/*.md"))]
PAGES += sorted(COURSE.rglob("*.md"))


def files_in(folder):
    files = [path for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc"]
    return {path.relative_to(folder) for path in files}


def test_conda_environment_is_in_step_with_pyproject():
    project = PROJECT["project"]
    listed = yaml.safe_load((ROOT / "environment.yml").read_bytes())["dependencies"]
    packages = {entry for entry in listed if isinstance(entry, str)}
    required = {*project["dependencies"], f"python{project['requires-python']}", "pip"}
    assert required <= packages
    assert packages - required <= set(project["optional-dependencies"]["test"])


def test_readme_lists_each_week_with_its_exercises_and_points():
    readme = (ROOT / "README.md").read_text("utf-8")
    rows = re.findall(
        r"^\| (\d+) \| \[(.+)\]\(notebooks/(\w+)\.ipynb\) .*\| (\d+) \| (\d+) \|$", readme, re.M
    )
    assert rows == [
        (str(w.number), w.title, w.notebook, str(len(w.exercises)), str(w.points)) for w in WEEKS
    ]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_in_the_docs_lead_somewhere(page):
    targets = re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("path", sorted(COURSE.rglob("*.ipynb")), ids=lambda path: path.stem)
def test_notebooks_link_only_to_what_a_workspace_has(path):
    text = "\n".join(sources(read(path), "markdown"))
    links = re.findall(r"\]\((?!http|#)([\w./]+\.\w+)", text)
    targets = {posixpath.normpath((path.parent.relative_to(COURSE) / x).as_posix()) for x in links}
    assert {"reference/notation.md", "reference/data.md"} <= targets
    assert targets <= {file.as_posix() for file in files_in(COURSE)}


def test_command_line_and_check_stay_clear_of_slow_imports():
    def loaded(code):
        script = f"{code}; import sys; print(*sys.modules)"
        return set(subprocess.check_output([sys.executable, "-c", script], text=True).split())

    assert "numpy" not in loaded("import mlutils.cli")
    assert not loaded("from mlutils import check") & {"nbformat", "matplotlib", "scipy.stats"}


def test_wheel_works_outside_the_checkout(tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(".*", "*.egg-info", "workspace"))

    def python(*arguments, cwd=tmp_path):
        return subprocess.check_output([sys.executable, *arguments], cwd=cwd, text=True)

    python("-m", "build", "--no-isolation", "--outdir", "dist", source)
    shutil.unpack_archive(next(tmp_path.glob("dist/*.whl")), site, "zip")
    assert files_in(source / "mlutils") <= files_in(site / "mlutils")
    assert files_in(source / "notebooks") == files_in(site / "mlutils" / "notebooks")
    script = """
import mlutils.data, mlutils.notebooks
from mlutils import cli, datasets, exercises, plots
plots.use_style()
cli.main(["start", "../work", "--no-lab"])
print(len(datasets.tumors().y), len(exercises.EXERCISES))
print(mlutils.data.__file__, mlutils.notebooks.__file__, sep="\\n")
"""
    *_, counts, data, notebooks = python("-c", script, cwd=site).splitlines()
    assert counts == f"569 {len(EXERCISES)}"
    assert data.startswith(str(site))
    assert notebooks.startswith(str(site))
    assert len(list(tmp_path.glob("work/*.ipynb"))) == len(list(COURSE.glob("*.ipynb")))


def test_coverage_table_has_every_prml_section_and_cites_what_exists():
    page = (ROOT / "docs" / "coverage.md").read_text("utf-8")
    page = page.partition("\n## ")[0]
    counts = {"4.1": 7, "4.2": 4, "4.3": 6, "4.4": 1, "4.5": 2}
    sections = {f"{part}.{n + 1}" for part, count in counts.items() for n in range(count)}
    assert set(re.findall(r"PRML (4\.\d\.\d)", page)) == sections
    weeks = {week.notebook: week for week in WEEKS}
    for numbers, name, exercises in re.findall(r"\[(.+)\]\(.*/(\w+)\.ipynb\) \| (.+) \|", page):
        headings = "\n".join(sources(solution(weeks[name]), "markdown"))
        assert all(f"## {number} " in headings for number in re.findall(r"\d+\.\d+", numbers))
        assert set(re.findall(r"\w+", exercises)) <= {e.name for e in weeks[name].exercises}


def test_coverage_maps_every_prml_exercise_to_something_that_is_checked():
    page = (ROOT / "docs" / "coverage.md").read_text("utf-8")
    rows = re.findall(r"^\| 4\.(\d+) \|.*notebooks/(.+)\.ipynb\) \| (.+) \|$", page, re.M)
    assert [int(number) for number, _, _ in rows] == list(range(1, 27))
    for _, notebook, names in rows:
        assert {UNIT_OF[name].notebook for name in re.findall(r"\w+", names)} == {notebook}
