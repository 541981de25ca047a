"""The bundle's two scripts, run in a mock of Gradescope's folders.

`uv` is a stand-in that lends this environment's libraries. With MLUTILS_TEST_INSTALL=1, setup.sh
installs the real one, and everything else.
"""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
from contextlib import suppress
from zipfile import ZipFile

import psutil
import pytest
from classroom import hand_in, need_sandbox
from lecturer import CHECKED, SETTINGS, assign, solved

LATE = "[late]\ndue = 2027-01-15 23:59:00\npercent_per_day = 25\n"
LATE += "extensions = { 'ann@example.edu' = 2027-01-16 23:59:00 }"
UV = f"""#!/bin/sh
[ "$1" = pip ] || {sys.executable} -m venv --without-pip environment
echo {sysconfig.get_path("purelib")} > "$(echo environment/lib/*/site-packages)/lent.pth"
"""
MOST_MEGABYTES = 768


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    need_sandbox()
    return tmp_path_factory.mktemp("gradescope")


@pytest.fixture(scope="module")
def handout(folder):
    return assign(folder, SETTINGS + LATE)


@pytest.fixture(scope="module")
def root(folder, handout):
    root, path = folder / "autograder", os.environ["PATH"]
    with ZipFile(folder / "hw" / "gradescope.zip") as bundle:
        assert bundle.getinfo("run_autograder").external_attr >> 16 & 0o111
        assert not [name for name in bundle.namelist() if "notebooks/reference/" in name]
        bundle.extractall(root / "source")
    shutil.copy(root / "source" / "run_autograder", root)
    (root / "run_autograder").chmod(0o755)
    (root / "results").mkdir()
    if not os.environ.get("MLUTILS_TEST_INSTALL"):
        (hand_in(folder / "bin", {"uv": UV.encode()}) / "uv").chmod(0o755)
        path = f"{folder / 'bin'}{os.pathsep}{path}"
    variables = os.environ | {"AUTOGRADER": str(root), "PATH": path}
    subprocess.run(["bash", root / "source" / "setup.sh"], env=variables, check=True)
    return root


def submit(root, files):
    """The results, and the most memory that all processes held together, in megabytes."""
    shutil.rmtree(root / "submission", ignore_errors=True)
    about = {
        "created_at": "2027-01-17T09:00:00.123-08:00",
        "assignment": {"due_date": "2027-01-15T20:59:00.000-08:00"},
        "users": [{"id": 7, "name": "Ann Lee", "email": "ann@example.edu"}],
    }
    hand_in(root, {"submission_metadata.json": json.dumps(about).encode()})
    hand_in(root / "submission", files)
    # Gradescope has no bubblewrap, so it is kept off the PATH.
    (root / "bin").mkdir(exist_ok=True)
    with suppress(FileExistsError):
        (root / "bin" / "bash").symlink_to(shutil.which("bash"))
    variables = {"AUTOGRADER": str(root), "PATH": str(root / "bin"), "HOME": os.environ["HOME"]}
    process, peak = psutil.Popen([root / "run_autograder"], cwd=root, env=variables), 0
    while process.poll() is None:
        with suppress(psutil.Error):
            everyone = [process, *process.children(recursive=True)]
            peak = max(peak, sum(one.memory_info().rss for one in everyone))
            process.wait(0.1)
    return json.loads((root / "results" / "results.json").read_bytes()), peak / 2**20


def test_a_submission_gets_its_score_and_its_diagnoses(root, handout):
    secret = root / "source" / "assignment" / "secret" / "spread.py"
    draft = solved(handout, "ann@example.edu", why="Because.")
    draft.body("huber_loss", "return np.mean(np.where(abs(r) <= 1, r * r / 2, abs(r)))")
    draft.body("spread", f"open({str(secret)!r}).close()", "return np.ptp(x)")
    results, megabytes = submit(root, {"hw.ipynb": draft})
    tests = {test["name"].partition(":")[0]: test for test in results["tests"]}
    assert results["score"] == 0.75 * (CHECKED - 4)
    assert sum(test["max_score"] for test in tests.values()) == CHECKED
    assert "Your two pieces do not meet" in tests["huber_loss"]["output"]
    assert (tests["spread"]["score"], tests["spread"]["visibility"]) == (0, "after_published")
    assert "1 day late" in results["output"] and "spread" not in results["output"]
    assert tests["flag"]["visibility"] == "after_published"
    assert 0 < megabytes < MOST_MEGABYTES


def test_a_file_that_is_no_notebook_is_told_so(root):
    results, _ = submit(root, {"hw.ipynb": b"%PDF"})
    assert results["score"] == 0 and "this is a PDF" in results["output"]
