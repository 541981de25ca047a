"""The summary and the reports, in Chromium at the width of a phone."""

import shutil

import pytest
from classroom import COST, Draft, grade, hand_in, zipped
from habits import WRONG
from lab import browser_page
from support import solution

pytestmark = pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")

#: The words that run over two lines, though they would fit on one.
BROKEN_WORDS = """() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), broken = [];
    while (walker.nextNode()) {
        for (const word of walker.currentNode.data.matchAll(/[A-Za-z]{2,25}/g)) {
            const range = document.createRange();
            range.setStart(walker.currentNode, word.index);
            range.setEnd(walker.currentNode, word.index + word[0].length);
            const pieces = [...range.getClientRects()].filter(piece => piece.width);
            if (new Set(pieces.map(piece => piece.top)).size > 1) broken.push(word[0]);
        }
    }
    return broken;
}"""
WRAPPED_LINES = """() => [...document.querySelectorAll("pre")].filter(pre => {
    const lineHeight = parseFloat(getComputedStyle(pre).fontSize) * 1.6;
    return pre.scrollHeight > lineHeight * pre.textContent.split("\\n").length;
}).length"""


@pytest.fixture(scope="module")
def grades(tmp_path_factory):
    week_2 = Draft(solution(COST)).body("gradient", "return X.T @ (predict_proba(w, X) - y)")
    files = {
        "Wolfeschlegelsteinhausen Maximiliane_101_assignsubmission_file/a.ipynb": week_2.write(
            "loss_slope", "loss_slope = borrow('loss_slope')"
        ),
        "مريم حسن_102_assignsubmission_file/a.ipynb": Draft().body("center", WRONG),
        "प्रिया शर्मा_103_assignsubmission_file/a.ipynb": Draft(),
        "प्रिया शर्मा_103_assignsubmission_file/b.ipynb": Draft().body("center", WRONG),
        "Ann Lee_104_assignsubmission_file/a.ipynb": Draft(),
        "Ann Lee_104_assignsubmission_file/figure.png": b"",
        "Bo Ek_105_assignsubmission_file/essay.pdf": b"",
    }
    folder = hand_in(tmp_path_factory.mktemp("pages"), {"download.zip": zipped(files)})
    return grade(folder / "download.zip", out=folder / "out")


def test_every_page_reads_well_on_a_phone(grades):
    with browser_page(viewport={"width": 390, "height": 800}) as page:
        for path in [*(grades.out / "reports").iterdir(), grades.out / "summary.html"]:
            page.goto(path.as_uri())
            assert page.evaluate("document.documentElement.scrollWidth") == 390
            assert page.evaluate(BROKEN_WORDS) == []
            assert page.evaluate(WRAPPED_LINES) == 0
        name, number = (page.get_by_text(text).first.bounding_box() for text in ("مريم", "102"))
        assert name["x"] < number["x"]
        assert page.locator("td", has_text="duplicate").first.bounding_box()["width"] > 300


def test_a_reports_name_keeps_its_vowels(grades):
    assert grades.rows("प्रिया शर्मा")[0]["report"].startswith("reports/प्रिया-शर्मा_103")


def test_a_borrowed_derivation_does_not_show_the_courses_formula(grades):
    report = grades.report("Wolfeschlegelsteinhausen Maximiliane")
    assert "loss_slope: borrowed" in report
    assert "Your expression" not in report


def test_moodle_does_not_say_who_was_late(grades):
    assert {row["late"] for row in grades.table()} == {""}
