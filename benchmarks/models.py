"""Time each estimator beside its fastest peer, for docs/model-performance.md.

python benchmarks/models.py [--model TEXT] [--shape 1000x10] [--columns well|badly]
python benchmarks/models.py --write

Each race is reported on stderr as it ends. The tables go to stdout, or with --write to that page.
"""

import argparse
import os
import signal
import sys
import time
import tracemalloc
import warnings
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from importlib.metadata import version
from pathlib import Path
from platform import python_version
from statistics import geometric_mean
from typing import Any

import numpy as np
from model_contests import CONTESTS, Contest, Peer
from threadpoolctl import threadpool_info

from mlutils import models

PEER_SECONDS, LONG_ROUND = 3, 0.3
SEPARATED_SHAPE = 300_000, 20
PAGE, HEADING = Path(__file__).parents[1] / "docs" / "model-performance.md", "## Summary\n"
LIBRARIES = "NumPy", "SciPy", "scikit-learn", "statsmodels", "glum"


@dataclass
class Result:
    name: str
    shape: tuple[int, int]
    columns: str
    peer: str
    fit: list[float]  # seconds: ours, then the peer's if one was accurate enough
    predict: list[float]
    memory: float  # our peak, as a multiple of X

    def cells(self) -> list[str]:
        times = [f"{1000 * t:,.{2 if t < 0.01 else 0}f}" for t in self.fit]
        ratios = [f"{t[1] / t[0]:.1f}" for t in (self.fit, self.predict) if len(t) == 2]
        shape = "{:,} × {}".format(*self.shape)
        return [f"`{self.name}`", shape, self.columns, self.peer, *times, *ratios]


@cache
def make_features(N: int, D: int, columns: str) -> tuple[np.ndarray, np.ndarray]:
    """Independent standard normal causes, and the features that the models see."""
    rng = np.random.default_rng(0)
    causes = rng.normal(size=(N, D))
    if columns == "well":
        return causes, causes
    correlation = 0.95 ** np.abs(np.subtract.outer(np.arange(D), np.arange(D)))
    X = causes @ np.linalg.cholesky(correlation).T + rng.uniform(-3, 3, D)
    return causes, X * np.logspace(-1, 2, D)


@cache
def make_data(kind: str, N: int, D: int, columns: str) -> tuple[np.ndarray, np.ndarray]:
    causes, X = make_features(N, D, columns)
    rng = np.random.default_rng(1)
    W = rng.normal(size=(D, 3))
    Z = causes @ (W / np.linalg.norm(W, axis=0))
    if kind == "numbers":
        return X, Z[:, 0] + rng.normal(size=N)
    if kind == "two classes":
        return X, (2 * Z[:, 0] - 0.5 + rng.logistic(size=N) > 0).astype(int)
    if kind == "separable":  # a gap of 0.2 standard deviations
        clear = np.abs(Z[:, 0]) > 0.1
        return X[clear], (Z[clear, 0] > 0).astype(int)
    y = (Z + rng.gumbel(size=Z.shape)).argmax(axis=1)
    return (1.0 * (X > 0) if kind == "bits" else X), y


def seconds(run: Callable[[], Any], limit: float = 0) -> float:
    start = time.perf_counter()
    signal.setitimer(signal.ITIMER_REAL, limit)
    try:
        run()
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
    return time.perf_counter() - start


def give_up(*_: Any) -> None:
    raise TimeoutError


def tuned(peer: Peer, X: np.ndarray, y: np.ndarray, good: Callable, limit: float) -> tuple | None:
    """The peer at its loosest tolerance that is accurate enough, and its time."""
    if X.size > peer.max_cells:
        return None
    for settings in [{"tol": tol} for tol in peer.tolerances] or [{}]:
        model = peer.make(**settings)
        try:
            taken = seconds(partial(model.fit, X, y), limit)
        except (TimeoutError, np.linalg.LinAlgError):
            return None
        if good(model):
            return model, taken
        if taken > 0.8 * limit:  # a tighter tolerance takes longer still
            return None
    return None


def interleaved(runs: list[Callable[[], Any]], budget: float) -> list[float]:
    """Each run's best time over two rounds in which they take turns; one, if it is long."""
    first = [turn(run, budget) for run in runs]
    if sum(first) > LONG_ROUND:
        return first
    return [min(taken, turn(run, budget)) for taken, run in zip(first, runs, strict=True)]


def turn(run: Callable[[], Any], budget: float) -> float:
    # NumPy and SciPy each have BLAS threads that spin for a while after a call, which slows
    # whoever goes next. So a short run is repeated, at least once after that has passed.
    times = [seconds(run)]
    while times[0] < LONG_ROUND and sum(times[:-1]) < budget:
        times.append(seconds(run))
    return min(times)


def race(contest: Contest, shape: tuple[int, int], columns: str) -> Result:
    X, y = make_data(contest.data, *shape, columns)
    tracemalloc.start()
    ours = contest.ours.fit(X, y)
    memory = tracemalloc.get_traced_memory()[1] / X.nbytes
    tracemalloc.stop()
    good = contest.judge(X, y)

    # A peer is stopped once it is clearly slower than another. Close ones are all timed.
    peers, best = {}, PEER_SECONDS
    likely = "lbfgs" if columns == "well" else "cholesky"  # an early leader cuts the rest short
    for peer in sorted(contest.peers, key=lambda peer: likely not in peer.name):
        if found := tuned(peer, X, y, good, limit=1.1 * best + 0.05):
            peers[peer.name], best = found, min(best, found[1])
    close = {name: model for name, (model, taken) in peers.items() if taken < 1.15 * best + 0.001}
    again = list(close.values()) if best < LONG_ROUND else []  # else the time just taken stands
    our_time, *times = interleaved([partial(m.fit, X, y) for m in [ours, *again]], 0.12)
    times = times or [peers[name][1] for name in close]
    if not close:
        return Result(contest.name, shape, columns, "none", [our_time], [], memory)
    peer_time, name = min(zip(times, close, strict=True))
    predict = interleaved([partial(m.predict, X) for m in (ours, close[name])], 0.02)
    return Result(contest.name, shape, columns, name, [our_time, peer_time], predict, memory)


def refusal_seconds() -> float:
    """How long it takes to find that a feature occurs in only two rows, both of one class."""
    X, y = make_data("two classes", *SEPARATED_SHAPE, "well")
    X = X.copy()
    X[:, 0] = 0
    X[np.flatnonzero(y)[:2], 0] = 1

    def refuse() -> None:
        with suppress(ValueError):
            raise SystemExit(f"{models.LogisticRegression().fit(X, y)} fitted separable classes.")

    return min(seconds(refuse) for _ in range(3))


def table(header: list[str], rows: list[list[str]]) -> str:
    return "".join(f"| {' | '.join(cells)} |\n" for cells in [header, ["---"] * len(header), *rows])


def setting() -> str:
    threads = max(pool["num_threads"] for pool in threadpool_info() if pool["user_api"] == "blas")
    versions = ", ".join(f"{name} {version(name)}" for name in LIBRARIES)
    return (
        f"Timed by the clock. Cores: {os.cpu_count()}. BLAS threads: {threads}.\n"
        f"Python {python_version()}, {versions}.\n"
    )


def summary_row(results: list[Result]) -> list[str]:
    cells = [f"`{results[0].name}`"]
    for pairs in ([row.fit for row in results], [row.predict for row in results]):
        ratios = [pair[1] / pair[0] for pair in pairs if len(pair) == 2] or [np.nan]
        cells += [f"{geometric_mean(ratios):.1f}", f"{min(ratios):.1f}"]
    memory = [row.memory for row in results if np.prod(row.shape) >= 1e6]
    return [*cells, f"{max(memory):.1f}" if memory else "-"]


def report(contests: list[list[Result]]) -> str:
    summary = table(
        ["Estimator", "Fit speedup", "Lowest", "Predict speedup", "Lowest", "Memory / X"],
        [summary_row(results) for results in contests],
    )
    refusal = "Refusing partly separable classes at {:,} × {} takes {:.1f} s.\n"
    refusal = refusal.format(*SEPARATED_SHAPE, refusal_seconds())
    raced = [row for results in contests for row in results if row.predict]
    lost = [row.cells()[:-1] for row in raced if round(row.fit[1] / row.fit[0], 1) < 1]
    header = ["Estimator", "N × D", "Conditioned", "Peer", "Fit, ms", "Peer, ms", "Speedup"]
    losses = table(header, lost) if lost else "In none of these races.\n"
    return "\n".join([HEADING, setting(), summary, refusal, "## Where the peers win\n", losses])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="", help="only estimators whose name has this text")
    parser.add_argument("--shape", action="append", help="such as 1000x10; may be repeated")
    parser.add_argument("--columns", choices=["well", "badly"], help="how they are conditioned")
    parser.add_argument("--write", action="store_true", help=f"replace the tables of {PAGE.name}")
    args = parser.parse_args()
    if args.write and (args.model or args.shape or args.columns):
        parser.error("--write needs every race, so it takes no other option")
    warnings.simplefilter("ignore")  # peers warn at the loose tolerances that are tried first
    signal.signal(signal.SIGALRM, give_up)

    shapes = [tuple(map(int, shape.split("x"))) for shape in args.shape or ()]
    contests: list[list[Result]] = []
    for contest in (contest for contest in CONTESTS if args.model in contest.name):
        conditions = ["well"] if contest.data == "bits" else ["well", "badly"]
        contests.append([])
        for shape in shapes or contest.shapes:
            for columns in [args.columns] if args.columns else conditions:
                contests[-1].append(race(contest, shape, columns))
                print(*contests[-1][-1].cells(), sep=" | ", file=sys.stderr)
    if args.write:
        method = PAGE.read_text("utf-8").partition(HEADING)[0]
        PAGE.write_text(method + report(contests), "utf-8")
    else:
        print(report(contests))


if __name__ == "__main__":
    main()
