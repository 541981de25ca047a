"""`mlutils start` keeps a workspace up to date, and never loses a learner's work."""

import codecs
import json
import os
import re
from itertools import count
from pathlib import Path

import nbformat
import pytest
from earlier_work import answered, cell, first_release, notebook
from support import handout, sources

from mlutils import notebook_files, workspace
from mlutils.authoring.build import build
from mlutils.cli import main
from mlutils.exercises import WEEKS
from mlutils.notebook_files import COURSE, serialize, source_of
from mlutils.workspace import update
from mlutils.workspace.draft import NOTE

SOLUTION = "def f():\n    ### BEGIN SOLUTION\n    return 1\n    ### END SOLUTION"
STUB = b"raise NotImplementedError  # Replace this line with your answer."


@pytest.fixture(autouse=True)
def no_servers(tmp_path, monkeypatch):
    monkeypatch.setenv("JUPYTER_RUNTIME_DIR", str(tmp_path / "runtime"))


def publish(course, text):
    """Release an edition as authors do."""
    cells = [cell("# One", "title", "markdown"), cell(text, "demo"), cell(SOLUTION, "answer-f")]
    (course.parent / "solutions").mkdir(parents=True, exist_ok=True)
    (course.parent / "solutions" / "01.ipynb").write_bytes(serialize(notebook(cells)))
    list(build(course.parent))


@pytest.fixture
def course(tmp_path):
    publish(tmp_path / "checkout" / "notebooks", "first = 1")
    return tmp_path / "checkout" / "notebooks"


@pytest.fixture
def copy(tmp_path, course):
    folder = tmp_path / "my course" / "線形 分類"
    list(workspace.refresh(folder, course))
    return folder / "01.ipynb"


@pytest.fixture
def work(course, copy):
    """What an answered copy holds, when the course has moved on."""
    copy.write_bytes(copy.read_bytes().replace(STUB, "return '答え'".encode()))
    publish(course, "second = 2")
    return copy.read_bytes()


def refresh(copy, course):
    return " ".join(workspace.refresh(copy.parent, course))


def code(copy):
    return [source.replace("\r", "") for source in sources(notebook_files.read(copy))]


def backups(copy):
    return [path.read_bytes() for path in copy.parent.glob("backups/*.bak")]


def test_start_copies_every_notebook_and_restores_a_deleted_one(tmp_path, capsys):
    folder = tmp_path / "線形 分類"
    start = ["start", str(folder), "--no-lab"]
    assert main(start) == 0
    assert {p.name for p in folder.rglob("*.ipynb")} == {p.name for p in COURSE.rglob("*.ipynb")}
    (folder / "00_start.ipynb").unlink()
    assert main(start) == main(start) == 0
    assert capsys.readouterr().out.splitlines()[-2:] == [
        f"Copied 00_start.ipynb to {folder}.",
        f"{folder} is up to date.",
    ]


def test_start_refuses_a_file_for_a_folder(tmp_path, capsys):
    (tmp_path / "notes").write_text("mine")
    assert main(["start", str(tmp_path / "notes"), "--no-lab"]) == 1
    assert "is a file" in capsys.readouterr().err


def test_notebook_that_was_only_run_and_saved_is_replaced(course, copy):
    run = notebook_files.read(copy)
    run["cells"][1].update(source="first = 1", outputs=[{"text": "shown"}], execution_count=1)
    run["cells"].append(cell([]))
    copy.write_bytes(serialize(run))
    publish(course, "second = 2")
    assert "had not changed" in refresh(copy, course)
    assert copy.read_bytes() == (course / "01.ipynb").read_bytes()


def test_answers_in_the_current_edition_are_kept_without_a_word(course, copy):
    for mark in (b'"mlutils"', b'"colab"'):
        work = copy.read_bytes().replace(STUB, b"return 2").replace(b'"mlutils"', mark)
        copy.write_bytes(work)
        assert refresh(copy, course) == ""
        assert copy.read_bytes() == work


def from_colab(saved):
    cells = [cell(c["source"], kind=c["cell_type"]) for c in json.loads(saved)["cells"]]
    return json.dumps(notebook(cells, colab={}) | {"nbformat_minor": 0}).encode()


@pytest.mark.parametrize(
    "save",
    [
        bytes,
        from_colab,
        lambda saved: codecs.BOM_UTF8 + saved.replace(b"\n", b"\r\n").replace(b"\\n", b"\\r\\n"),
        lambda saved: saved.decode().encode("utf-16"),
        lambda saved: saved.replace(b'"metadata": {},', b""),
        lambda saved: saved.replace(b"# One", b"# One \\ud83d"),
    ],
)
def test_answers_are_carried_over_with_a_backup_however_they_were_saved(course, copy, work, save):
    copy.write_bytes(save(work))
    publish(course, "third = 3")
    assert "kept your work" in refresh(copy, course)
    assert code(copy) == ["third = 3", "def f():\n    return '答え'"]
    assert backups(copy) == [save(work)]
    nbformat.validate(notebook_files.read(copy))
    assert refresh(copy, course) == ""


@pytest.mark.parametrize("save", [bytes, from_colab])
def test_updated_notebook_is_updated_again(course, copy, work, save):
    refresh(copy, course)
    copy.write_bytes(save(copy.read_bytes()))
    publish(course, "third = 3")
    refresh(copy, course)
    assert code(copy) == ["third = 3", "def f():\n    return '答え'"]
    assert len(backups(copy)) == 2


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda saved: b"", "empty"),
        (lambda saved: saved[:200], "damaged"),
        (lambda saved: b"<<<<<<< HEAD\n" + saved, "damaged"),
        (lambda saved: saved.decode().encode("shift_jis"), "damaged"),
        (lambda saved: b"[]", "not a notebook"),
        (lambda saved: saved.replace(b'"source"', b'"input"'), "not a notebook"),
        (lambda saved: saved.replace(b'"fingerprint": "', b'"fingerprint": "0'), "newer"),
        (lambda saved: serialize(notebook([cell("mine = 1")])), "no cell in common"),
    ],
)
def test_file_that_cannot_be_understood_is_left_alone_and_named(course, copy, work, damage, cause):
    copy.write_bytes(damage(work))
    assert re.search(f"Left 01.ipynb as it is: .*{cause}", refresh(copy, course))
    assert copy.read_bytes() == damage(work)


def test_linked_notebook_is_updated_where_it_lies(course, copy, work, tmp_path):
    copy.symlink_to(copy.rename(tmp_path / "synced.ipynb"))
    refresh(copy, course)
    assert copy.is_symlink()
    assert code(tmp_path / "synced.ipynb")[0] == "second = 2"


def test_notebook_saved_during_the_update_is_not_overwritten(course, copy, work, monkeypatch):
    merge, later = update.merge, work.replace(b"# One", b"# Typed just now")
    monkeypatch.setattr(update, "merge", lambda *cells: copy.write_bytes(later) and merge(*cells))
    assert "saved it just now" in refresh(copy, course)
    assert copy.read_bytes() == later


@pytest.mark.parametrize("failure", [KeyboardInterrupt(), OSError(28, "No space left on device")])
def test_update_can_be_stopped_at_any_write(course, copy, work, monkeypatch, failure):
    def failing(step, steps, last):
        def call(*arguments):
            if next(steps) >= last:
                raise failure
            return step(*arguments)

        return call

    for last in count():
        copy.write_bytes(work)
        for backup in copy.parent.glob("backups/*"):
            backup.unlink()
        steps = count()
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", failing(os.fsync, steps, last))
            patch.setattr(Path, "replace", failing(Path.replace, steps, last))
            try:
                said = refresh(copy, course)
            except KeyboardInterrupt:
                said = "Left"
        assert work in [copy.read_bytes(), *backups(copy)]
        assert not list(copy.parent.rglob("*.draft"))
        refresh(copy, course)
        assert code(copy) == ["second = 2", "def f():\n    return '答え'"]
        assert backups(copy) == [work]
        if "Left" not in said:
            break
    assert last >= 4


def test_page_that_was_written_in_is_backed_up_and_one_that_was_not_is_replaced(course, copy):
    page = copy.parent / "reference" / "solutions" / "01.md"
    generated = page.read_bytes()
    page.write_bytes(notebook_files.seal("An earlier page.\n").replace(b"\n", b"\r\n"))
    assert refresh(copy, course) == ""
    page.write_bytes(generated + b"My note.")
    assert "Your changed one is backups" in refresh(copy, course)
    assert (page.read_bytes(), backups(copy)) == (generated, [generated + b"My note."])


def test_problem_set_is_updated_like_a_lesson(course, copy):
    def publish_problems(text):
        cells = [cell("# Set", "title", "markdown"), cell(text, "demo"), cell(SOLUTION, "answer-f")]
        source = course.parent / "solutions" / "problems" / "01_problems.ipynb"
        source.parent.mkdir(exist_ok=True)
        source.write_bytes(serialize(notebook(cells)))
        list(build(course.parent))

    publish_problems("first = 1")
    assert "Copied 01_problems.ipynb" in refresh(copy, course)
    assert "(problems/01_problems.ipynb)" in copy.read_text("utf-8")
    problems = copy.parent / "problems" / "01_problems.ipynb"
    problems.write_bytes(answered := problems.read_bytes().replace(STUB, b"return 7"))
    publish_problems("second = 2")
    assert "Updated 01_problems.ipynb, and kept your work" in refresh(copy, course)
    assert code(problems) == ["second = 2", "def f():\n    return 7"]
    assert backups(copy) == [answered]


def test_start_page_says_where_to_begin_or_go_on(tmp_path):
    def advice():
        list(workspace.refresh(tmp_path))
        page = (tmp_path / "START_HERE.md").read_text("utf-8")
        assert all((tmp_path / link).exists() for link in re.findall(r"\]\((.+?)\)", page))
        return re.search(r"## (\w+).*\(([a-z/]*\d+)", page).groups()

    assert advice() == ("Begin", "00")
    week = tmp_path / f"{WEEKS[2].notebook}.ipynb"
    week.write_bytes(week.read_bytes().replace(STUB, b"return 0", 1))
    assert advice() == ("Go", "02")
    week.write_bytes(week.read_bytes().replace(STUB, b"return 0"))
    assert advice() == ("Go", "problems/02")


@pytest.mark.parametrize("save", [bytes, from_colab])
def test_first_release_becomes_this_one_with_the_answers_in_place(tmp_path, save):
    for week in WEEKS:
        assert notebook_files.fingerprint(
            untouched := first_release(week)
        ) == notebook_files.stamp_of(untouched)
        (tmp_path / f"{week.notebook}.ipynb").write_bytes(save(serialize(answered(week))))
    list(workspace.refresh(tmp_path))
    for week in WEEKS:
        answers = {c["id"]: c["source"] for c in answered(week)["cells"] if "answer-" in c["id"]}
        expected = [answers.get(c["id"], source_of(c)) for c in handout(week)["cells"]]
        found = map(source_of, notebook_files.read(tmp_path / f"{week.notebook}.ipynb")["cells"])
        assert [source for source in found if not source.startswith(NOTE)] == expected
