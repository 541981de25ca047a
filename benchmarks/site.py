"""How soon the site can be read and used, on localhost: python benchmarks/site.py BUILT_SITE"""

import sys
from pathlib import Path
from statistics import median
from time import perf_counter

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
sys.path.insert(0, str(Path(__file__).parents[1] / "tests" / "site"))

from lab import browser_page
from visit import exercise, served, write

VISITS = 5
PAGE = "notebooks/01_classification.html"
CHECKS = {
    "First check, which loads Python": ("sigmoid", "def sigmoid(z): return 1 / (1 + np.exp(z))"),
    "Later check, right": ("sigmoid", "def sigmoid(z): return 1 / (1 + np.exp(-z))"),
    "Later check, wrong": ("predict_proba", "def predict_proba(w, X): return X @ w"),
    "First derivation, which loads SymPy": ("log_odds", "def log_odds(p): return sp.log(p)"),
    "Later derivation": ("log_odds", "def log_odds(p): return sp.log(p / (1 - p))"),
}
#: Timed in the page, from the click to the verdict.
TIMED_CLICK = """group => new Promise(resolve => {
    const start = performance.now(), feedback = group.querySelector(".feedback");
    const stop = () => feedback.querySelector("strong") && resolve(performance.now() - start);
    new MutationObserver(stop).observe(feedback, { childList: true });
    group.querySelector(".check").click();
})"""
PAINTED = """() => new Promise(resolve => new PerformanceObserver(
    list => resolve(list.getEntries()[0].startTime)).observe({ type: "paint", buffered: true }))"""


def visit(folder: Path) -> dict[str, tuple[float, float]]:
    """For each step of a first visit, its seconds and the megabytes downloaded so far."""
    with served(folder) as server, browser_page() as page:

        def megabytes() -> float:
            sent = (folder / path[1:] for path, status in server.requests if status == 200)
            return sum(file.stat().st_size for file in sent) / 1e6

        page.goto(f"{server.address}/{PAGE}")
        steps = {"Text on the screen": (page.evaluate(PAINTED) / 1000, megabytes())}
        for step, (name, code) in CHECKS.items():
            start = perf_counter()
            write(page, name, code)
            # Python starts to load at the first click in an editor, so that counts too.
            typing = perf_counter() - start if len(steps) == 1 else 0
            steps[step] = typing + exercise(page, name).evaluate(TIMED_CLICK) / 1000, megabytes()
        return steps


if __name__ == "__main__":
    visits = [visit(Path(sys.argv[1])) for _ in range(VISITS)]
    print("| Step | Seconds | Downloaded so far, MB |\n|---|--:|--:|")
    for step in visits[0]:
        seconds, megabytes = map(median, zip(*(steps[step] for steps in visits), strict=True))
        print(f"| {step} | {seconds:.2f} | {megabytes:.1f} |")
