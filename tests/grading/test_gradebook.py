"""What `mlutils grade` keeps, repeats and refuses."""

import os
import signal
import subprocess
import sys
import time

import msgspec
import numpy as np
import pytest
from classroom import Draft, Grades, command, grade, hand_in, zipped

from mlutils.checking.answers import Outcome
from mlutils.cli import main
from mlutils.grading.protocol import Array, PlainOutcome, encode

#: Wrong only past the first case, which is fixed, so that its report shows drawn numbers.
SEED_SHOWS = Draft().body("center", "return X - X.mean(0) * (X[0, 0] == 2)")


def contents(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def test_a_seed_repeats_a_run_and_earlier_grades_are_kept(tmp_path):
    files = {"ann_LATE_123_456_work.ipynb": SEED_SHOWS}
    download = hand_in(tmp_path, {"canvas.zip": zipped(files)}) / "canvas.zip"
    grades = grade(download, out=tmp_path / "out")
    row, first, report = grades.row("ann"), contents(grades.out), grades.report("ann")
    assert (row["id"], row["late"], row["score"]) == ("123", "yes", "3")

    grade(download, out=grades.out, options=["--seed", row["seed"], "--jobs", "1"])
    assert contents(grades.out / "earlier-1") == first
    assert contents(grades.out).items() >= first.items()

    grade(download, out=grades.out)
    assert contents(grades.out / "earlier-2") == first
    assert grades.row("ann")["seed"] != row["seed"]
    assert grades.report("ann") != report


@pytest.mark.skipif(os.name == "nt", reason="sends POSIX signals")
@pytest.mark.parametrize("ending", ["SIGINT", "SIGKILL"])
def test_an_interrupted_run_keeps_its_results_and_goes_on(tmp_path, ending, capsys):
    slow = Draft().body("center", "import time", "time.sleep(60)")
    folder = hand_in(tmp_path / "in", {"ann/a.ipynb": Draft(), "bo/a.ipynb": slow})
    grades = Grades(tmp_path / "out")
    run = subprocess.Popen(
        [sys.executable, "-m", "mlutils", *command(folder, out=grades.out), "--jobs", "1"],
        stderr=subprocess.PIPE,
        # A shell starts a background job with this signal ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    while run.poll() is None and not ((grades.out / "grades.csv").exists() and grades.table()):
        time.sleep(0.02)
    run.send_signal(getattr(signal, ending))
    # The pipe closes only when the judges, which share it, have ended too.
    assert b"Traceback" not in run.communicate(timeout=60)[1]
    (kept,) = grades.table()
    assert (kept["student"], kept["score"]) == ("ann", "4")

    hand_in(folder, {"bo/a.ipynb": b""})
    grade(folder, out=grades.out)
    assert "interrupted run, which had finished 1" in capsys.readouterr().out
    assert grades.row("ann") == kept
    assert grades.row("bo")["seed"] == kept["seed"]


@pytest.mark.parametrize(
    ("path", "out", "cause"),
    [
        ("absent", "out", "no file or folder"),
        ("empty", "out", "no notebooks"),
        ("in", "in/ann/a.ipynb", "is a file"),
        ("in", "in", "holds the submissions"),
    ],
)
def test_bad_arguments_name_their_cause(tmp_path, capsys, path, out, cause):
    hand_in(tmp_path, {"in/ann/a.ipynb": b"", "empty/notes.txt": b""})
    assert main(["grade", str(tmp_path / path), "--out", str(tmp_path / out)]) == 1
    assert cause in capsys.readouterr().err


def sent(plain):
    return msgspec.json.decode(encode(1, plain), type=tuple[int, PlainOutcome])[1].restore()


@pytest.mark.parametrize(
    "value",
    [
        None,
        np.array(0.1),
        np.array([np.nan, -np.inf, -0.0, 5e-324]),
        np.arange(6.0).reshape(2, 3).T,
        np.empty((0, 3)),
        (np.array(1.0),),
        (np.array(1.0), np.ones(2)),
    ],
)
def test_a_value_crosses_exactly(value):
    assert repr(sent(PlainOutcome.of(Outcome(value, printed="é\n")))) == repr(
        Outcome(value, printed="é\n")
    )


@pytest.mark.parametrize(
    "array", [Array((2,), bytes(8)), Array((-1,), bytes(8)), Array((0, 10**12), b"")]
)
def test_an_impossible_array_is_not_believed(array):
    with pytest.raises(ValueError):
        sent(PlainOutcome(PlainOutcome.of(Outcome()).observed, array, ()))
