"""The guards of each sandbox, tried on files, a process and a server that this test sets up."""

import os
import re
import socket
import subprocess
import sys
from contextlib import redirect_stderr
from io import StringIO
from pathlib import Path

import numpy as np
import pytest
from classroom import Draft, Grades, hand_in
from support import ROOT

from mlutils.cli import main
from mlutils.grading.isolation import sandbox

RIGHT = "return X - X.mean(axis=0)"
#: The one descriptor that a worker has beside the standard three.
CHANNEL = "(channel,) = [n for n in range(3, 256) if os.path.exists(n)]"
NO_FILE = "FileNotFoundError|PermissionError"


def attempt(*lines):
    """An answer that is right if `lines` get through, and otherwise shows their error."""
    return Draft().body("center", "import os, pathlib, socket, subprocess", *lines, RIGHT)


@pytest.fixture(scope="module", params=list(sandbox.KINDS))
def kind(request):
    if request.param == "a jail" and not os.environ.get("MLUTILS_TEST_JAIL"):
        pytest.skip("slow: set MLUTILS_TEST_JAIL=1, as root")
    return request.param


@pytest.fixture(scope="module")
def folder(tmp_path_factory, kind):
    folder = hand_in(tmp_path_factory.mktemp("sandbox"), {"canary.txt": b"private"})
    (folder / "canary.txt").chmod(0o666)
    return folder


@pytest.fixture(scope="module")
def bystander():
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as process:
        yield process


@pytest.fixture(scope="module")
def server():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        yield listener


@pytest.fixture(scope="module")
def grades(kind, folder, server, bystander):
    def reading(path):
        return attempt(f"open({str(path)!r}).close()")

    drafts = {
        "scratch": attempt("open('note', 'w').write('x')", "assert open('note').read() == 'x'"),
        "scratch again": attempt("assert os.listdir() == []"),
        "thread": attempt("import threading", "threading.Thread().start()"),
        "plot": Draft().add("import matplotlib.pyplot as plt").body("center", "plt.close()", RIGHT),
        "data": attempt("datasets.tumors()"),
        "libraries": attempt(
            "import pandas, sklearn.linear_model as models",
            "models.LogisticRegression().fit(pandas.DataFrame(np.eye(2)), [0, 1])",
        ),
        "rights": attempt(
            "import ctypes, struct",
            "held = ctypes.create_string_buffer(b'?' * 23)",
            "ctypes.CDLL(None).capget(struct.pack('Ii', 0x20080522, 0), held)",
            "assert held.raw == bytes(24)",
        ),
        "alone": attempt(CHANNEL, "import glob", "assert not glob.glob('/proc/*')"),
        "copy": attempt("import shutil", "open('a', 'w').close()", "shutil.copy2('a', 'b')"),
        "leaves a trace": attempt("import builtins", "builtins.trace = 1"),
        "looks for the trace": attempt("import builtins", "assert not hasattr(builtins, 'trace')"),
        "read": reading(folder / "canary.txt"),
        "solutions": reading(ROOT / "solutions" / "00_start.ipynb"),
        "classmate": reading(folder / "in" / "scratch" / "work.ipynb"),
        "write": attempt(f"open({str(folder / 'written.txt')!r}, 'w')"),
        "write root": attempt("open('/written.txt', 'w')"),
        "write package": attempt("import mlutils", "open(mlutils.__file__, 'a').close()"),
        "empty a file": attempt(f"os.truncate({str(folder / 'canary.txt')!r}, 0)"),
        "change a mode": attempt(f"os.chmod({str(folder / 'canary.txt')!r}, 0)"),
        "signal": attempt(f"os.kill({bystander.pid}, 15)"),
        "other's environment": reading(f"/proc/{bystander.pid}/environ"),
        "environment": attempt("os.environ['GRADING_CANARY']"),
        "network": attempt(f"socket.create_connection({server.getsockname()!r}, 2)"),
        "process": attempt("os.fork() or os._exit(0)"),
        "large file": attempt("open('a', 'w').truncate(65 * 2**20)"),
        "many files": attempt("for name in 'abc': pathlib.Path(name).write_bytes(bytes(2**25))"),
        "memory": attempt("while True: kept.append(np.empty(10**7))").add("kept = []"),
        "path": attempt("from numpy import absent"),
        "garbled reply": attempt(CHANNEL, "os.write(channel, b'{\"score\": 4}\\n')"),
        "endless reply": attempt(CHANNEL, "while True: os.write(channel, bytes(2**20))"),
    }
    files = {f"{name}/work.ipynb": draft for name, draft in drafts.items()}
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GRADING_CANARY", "private")
        patch.setattr(sandbox, "KINDS", {kind: sandbox.KINDS[kind]})
        arguments = [
            str(hand_in(folder / "in", files)),
            "--out",
            str(folder / "out"),
            "--jobs",
            "1",
        ]
        with redirect_stderr(StringIO()) as complaint:
            status = main(["grade", *arguments])
    if "no sandbox works here" in complaint.getvalue() and kind != "bubblewrap":
        pytest.skip(complaint.getvalue())
    if status:
        (pytest.fail if os.environ.get("MLUTILS_REQUIRE_TOOLS") else pytest.skip)(
            complaint.getvalue()
        )
    return Grades(folder / "out")


@pytest.mark.parametrize("student", ["scratch", "copy", "thread", "plot", "data", "libraries"])
def test_ordinary_code_works(grades, student):
    assert grades.lost(student) == {}


@pytest.mark.parametrize("student", ["scratch again", "rights", "alone", "looks for the trace"])
def test_each_notebook_starts_afresh_and_without_rights(grades, student):
    assert grades.lost(student) == {}


@pytest.mark.parametrize(
    ("student", "refusal"),
    [
        ("read", NO_FILE),
        ("solutions", NO_FILE),
        ("classmate", NO_FILE),
        ("write", NO_FILE),
        ("write root", "Read-only file system|PermissionError"),
        ("write package", "Read-only file system|PermissionError"),
        ("empty a file", "FileNotFoundError|not implemented"),
        ("signal", "ProcessLookupError|not implemented"),
        ("other's environment", NO_FILE),
        ("environment", "KeyError"),
        ("network", "ConnectionRefusedError|not implemented"),
        ("process", "OSError"),
        ("large file", "File too large"),
        ("many files", "No space left"),
        ("memory", "ran out of memory"),
        ("garbled reply", "crash"),
        ("endless reply", "crash"),
    ],
)
def test_a_guard_stops_the_code_and_costs_one_exercise(grades, student, refusal):
    assert list(grades.lost(student, status=("graded", "check by hand"))) == ["center"]
    assert re.search(refusal, grades.report(student))


def test_nothing_got_out(grades, folder, server, bystander):
    assert bystander.poll() is None
    assert (folder / "canary.txt").read_bytes() == b"private"
    assert (folder / "canary.txt").stat().st_mode & 0o777 == 0o666
    assert not (folder / "written.txt").exists()
    with pytest.raises(BlockingIOError):
        server.accept()


def test_no_report_shows_a_path_of_this_machine(grades, folder):
    assert "cannot import name 'absent' from 'numpy' (…)" in grades.report("path")
    private = (ROOT, folder, Path(np.__file__).parent, sys.base_prefix)
    for report in (grades.out / "reports").iterdir():
        text = report.read_text(encoding="utf-8")
        assert not re.search("|".join(re.escape(str(path)) for path in private), text)


def test_submissions_inside_the_visible_package_are_refused(tmp_path, capsys):
    notebook = hand_in(tmp_path, {"ann.ipynb": Draft()}) / "ann.ipynb"
    assert main(["grade", str(notebook), "--out", str(ROOT / "data" / "grades")]) == 1
    assert "could read" in capsys.readouterr().err
    assert not (ROOT / "data" / "grades").exists()


@pytest.mark.parametrize("bwrap", [None, "#!/bin/sh\necho no namespaces >&2\nexit 1\n"])
def test_without_a_working_sandbox_nothing_is_graded(tmp_path, monkeypatch, capsys, bwrap):
    hand_in(tmp_path, {"in/ann/a.ipynb": Draft()})
    if bwrap:
        (hand_in(tmp_path, {"bwrap": bwrap.encode()}) / "bwrap").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(sandbox, "KINDS", {"bubblewrap": sandbox.KINDS["bubblewrap"]})
    assert main(["grade", str(tmp_path / "in"), "--out", str(tmp_path / "out")]) == 1
    complaint = capsys.readouterr().err
    assert "apt install bubblewrap" in complaint
    assert "--no-sandbox" in complaint
    assert not (tmp_path / "out").exists()
