"""`mlutils start` never loses a learner's work."""

import codecs
import json

import pytest

from mlutils import notebook_files, workspace
from mlutils.cli import main
from mlutils.exercises import WEEKS


def publish(course, text):
    notebook = {"cells": [{"cell_type": "code", "source": [text]}], "metadata": {}}
    notebook_files.stamp(notebook)
    (course / "01.ipynb").write_bytes(notebook_files.serialize(notebook))


@pytest.fixture
def course(tmp_path):
    (tmp_path / "course").mkdir()
    publish(tmp_path / "course", "first version")
    return tmp_path / "course"


@pytest.fixture
def copy(tmp_path, course):
    folder = tmp_path / "my course" / "線形 分類"
    list(workspace.refresh(folder, course))
    return folder / "01.ipynb"


def test_start_copies_every_week_and_restores_a_deleted_one(tmp_path, capsys):
    folder = tmp_path / "線形 分類"
    start = ["start", str(folder), "--no-lab"]
    assert main(start) == 0
    assert sorted(path.stem for path in folder.iterdir()) == [week.notebook for week in WEEKS]
    (folder / "00_start.ipynb").unlink()
    assert main(start) == main(start) == 0
    assert capsys.readouterr().out.splitlines()[1:] == [
        f"Copied 00_start.ipynb to {folder}.",
        f"{folder} is up to date.",
    ]


def test_start_refuses_a_file_for_a_folder(tmp_path, capsys):
    (tmp_path / "notes").write_text("mine")
    assert main(["start", str(tmp_path / "notes"), "--no-lab"]) == 1
    assert "is a file" in capsys.readouterr().err


def test_notebook_that_was_only_run_and_saved_is_updated(course, copy):
    notebook = notebook_files.read(copy)
    notebook["cells"][0].update(source="first version", outputs=["shown"], execution_count=1)
    notebook["cells"].append({"cell_type": "code", "source": []})
    copy.write_bytes(
        codecs.BOM_UTF8 + json.dumps(notebook, indent=2).replace("\n", "\r\n").encode()
    )
    publish(course, "second version")
    assert "Updated" in " ".join(workspace.refresh(copy.parent, course))
    assert copy.read_bytes() == (course / "01.ipynb").read_bytes()


@pytest.mark.parametrize(
    "edit",
    [
        lambda saved: saved.replace(b"first version", "答え".encode()),
        lambda saved: saved.replace(b'"code"', b'"markdown"'),
        lambda saved: saved.replace(b'"mlutils"', b'"colab"'),
        lambda saved: saved[:40],
        lambda saved: b"[]",
        lambda saved: b"",
    ],
)
def test_changed_file_is_kept_and_the_newer_version_is_announced(course, copy, edit):
    work = edit(copy.read_bytes())
    copy.write_bytes(work)
    publish(course, "second version")
    (message,) = workspace.refresh(copy.parent, course)
    assert copy.read_bytes() == work
    assert "newer version" in message
    assert "rename your file" in message


def test_answers_in_the_current_version_are_kept_without_a_word(course, copy):
    work = copy.read_bytes().replace(b"first version", b"my answer")
    copy.write_bytes(work)
    assert list(workspace.refresh(copy.parent, course)) == []
    assert copy.read_bytes() == work
