"""Sphinx's settings."""

from typing import Any

project = html_title = "Linear Classification"
root_doc = "index"
extensions = ["myst_parser"]
myst_enable_extensions = ["dollarmath"]
myst_dmath_double_inline = True
myst_heading_anchors = 4
smartquotes = False
suppress_warnings = ["myst.header"]  # A problem set has problems directly under its title.

html_theme = "furo"
html_theme_options: dict[str, object] = {"top_of_page_buttons": []}
html_static_path = ["static"]
html_extra_path = ["files"]
html_favicon = "static/icon.svg"
html_css_files = ["katex.min.css", "site.css"]
html_js_files = [("page.js", {"type": "module"})]
html_copy_source = html_show_copyright = html_use_index = False
html_show_search_summary = False  # An excerpt could quote a folded answer.

# Sphinx only marks the formulas, and page.js typesets them. By default it would load MathJax
# from another host.
myst_update_mathjax = False


def setup(app: Any) -> None:
    def without_mathjax(_app: Any, _page: str, _template: str, context: Any, _tree: Any) -> None:
        context["has_maths_elements"] = False

    app.connect("html-page-context", without_mathjax, priority=100)
