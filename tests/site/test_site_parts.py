"""The parts of the site that need no browser."""

import os
import shutil
from pathlib import PurePosixPath

import numpy as np
import pytest
import scipy.special
from support import ROOT

from mlutils import cli, notebook_files
from mlutils.site import build, downloads, pages
from mlutils.site.assets import Assets
from mlutils.site.browser import special
from mlutils.site.lesson import Lesson

needs_npm = pytest.mark.skipif(
    not shutil.which("npm") and not os.environ.get("MLUTILS_REQUIRE_TOOLS"),
    reason="npm is not installed",
)


@pytest.mark.parametrize("function", special.FUNCTIONS, ids=lambda function: function.__name__)
def test_stand_ins_agree_with_scipy(function):
    real, rng = getattr(scipy.special, function.__name__), np.random.default_rng(0)
    wide = rng.normal(size=(40, 7)) * np.logspace(-3, 3, 7)
    for z in (wide, rng.uniform(size=9), np.linspace(-45, 45, 181), np.arange(3), 0.3, [0.1, 0.9]):
        assert function(z) == pytest.approx(real(z), rel=1e-10, abs=1e-13, nan_ok=True)
        assert np.shape(function(z)) == np.shape(real(z))
    if "axis" in function.__annotations__:
        assert function(wide, axis=1) == pytest.approx(real(wide, axis=1), rel=1e-10, abs=1e-13)


@needs_npm
def test_browser_passes_the_answers_of_every_lesson_but_two_that_need_an_optimizer(tmp_path):
    lessons = [
        Lesson(
            PurePosixPath(file.name),
            notebook_files.read(file),
            notebook_files.read(ROOT / "notebooks" / file.name),
        )
        for file in ROOT.glob("solutions/*.ipynb")
    ]
    offline = build.offline_exercises(lessons, Assets(downloads.downloads(), tmp_path))
    assert offline == dict.fromkeys(["fit_logistic", "fit_regularized"], "scipy.optimize.minimize")


def test_links_lead_to_pages_or_become_text():
    places = ["docs/notation.md", "notebooks/02_cost.md"]
    text = "[a](../02_cost.ipynb) [b](../reference/notation.md#x) [c](../../LICENSE) f[0](z)"
    assert pages.relinked(text, "notebooks/problems/02.ipynb", places) == (
        "[a](../02_cost.md) [b](../../docs/notation.md#x) c f[0](z)"
    )


def test_new_build_replaces_the_last_and_keeps_other_files(tmp_path):
    out = tmp_path / "out"
    for name in ("old.html", "new.html"):
        (tmp_path / name).mkdir()
        (tmp_path / name / name).touch()
        build.publish(tmp_path / name, out)
        (out / f"mine-{name}").touch()
    assert {file.name for file in out.glob("*.html")} == {
        "new.html",
        "mine-old.html",
        "mine-new.html",
    }


def test_folder_with_other_files_and_a_bad_address_are_refused(tmp_path, capsys):
    (tmp_path / "index.html").write_text("mine")
    assert cli.main(["site", "--out", str(tmp_path)]) == 1
    assert "holds something other than this site" in capsys.readouterr().err
    assert cli.main(["site", "--out", str(tmp_path / "new"), "--url", "example.org/a b"]) == 1
    assert "--url takes an address" in capsys.readouterr().err
    assert [file.read_text() for file in tmp_path.iterdir()] == ["mine"]


@needs_npm
def test_failed_download_is_explained_and_not_kept(tmp_path, monkeypatch):
    monkeypatch.setattr(downloads, "user_cache_path", lambda *_, **__: tmp_path / "downloads")
    (tmp_path / "downloads").mkdir()
    monkeypatch.setenv("npm_config_offline", "true")
    monkeypatch.setenv("npm_config_cache", str(tmp_path / "empty"))
    with pytest.raises(ValueError, match=r"(?s)Downloading Pyodide.* failed.*ENOTCACHED"):
        downloads.downloads()
    assert list((tmp_path / "downloads").iterdir()) == []
