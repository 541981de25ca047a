"""Week 1 as a learner meets it."""

import os
import shutil

import lab
import pytest
from playwright.sync_api import expect

expect.set_options(timeout=lab.PATIENCE * 1000)


@pytest.mark.skipif(
    not shutil.which("chromium") and not os.environ.get("MLUTILS_REQUIRE_TOOLS"),
    reason="Chromium is not installed",
)
def test_wrong_answer_is_diagnosed_then_fixed_and_the_slider_moves(tmp_path):
    with lab.started_course(tmp_path) as address, lab.browser_page() as page:
        lab.open_notebook(page, address, "01_classification")
        lab.command(page, "notebook:run-all-cells")
        expect(lab.go_to(page, "progress()")).to_contain_text("Week 1: 0 of")

        feedback = lab.answer(page, "sigmoid", "return 1 / 1 + np.exp(-z)")
        expect(feedback).to_contain_text("The whole denominator needs parentheses")
        feedback = lab.answer(page, "sigmoid", "return 1 / (1 + np.exp(-z))")
        expect(feedback).to_contain_text("sigmoid: passed")

        expect(lab.go_to(page, "plots.slider(")).to_contain_text("Waiting")
        expect(lab.answer(page, "predict_proba", "return sigmoid(X @ w)")).to_contain_text("passed")
        cell = lab.go_to(page, "plots.slider(")
        lab.command(page, "notebook:run-cell")
        picture = cell.locator(".jp-OutputArea img")
        before = picture.get_attribute("src")
        cell.locator(".noUi-handle").press("ArrowRight")
        expect(cell.locator(".widget-readout")).to_have_text("0.6")
        expect(picture).not_to_have_attribute("src", before)
