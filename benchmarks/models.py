"""Time each estimator beside its fastest peer, and print the tables of docs/model-performance.md.

python benchmarks/models.py [--model TEXT] [--shape 1000x10] [--columns well|badly]
"""

import argparse
import signal
import time
import tracemalloc
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from statistics import geometric_mean, median
from typing import Any

import numpy as np
from model_contests import CONTESTS, Contest, Peer

SHAPES = [(100, 2), (10_000, 50), (1_000_000, 20), (20_000, 500)]
MORE_SHAPES = [(1_000, 10), (100_000, 20), (100_000, 100)]
ACCURACY = 1e-8


@dataclass
class Result:
    shape: tuple[int, int]
    columns: str
    peer: str
    fit: list[float]  # seconds: ours, then the peer's if one was accurate enough
    predict: list[float]
    memory: float  # our peak, as a multiple of X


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
    """Each run's median time over three rounds in which they take turns; one, if it is long."""
    rounds: list[list[float]] = []
    while len(rounds) < 3 and not (rounds and sum(rounds[0]) > 1.5):
        rounds.append([turn(run, budget) for run in runs])
    return [median(times) for times in zip(*rounds, strict=True)]


def turn(run: Callable[[], Any], budget: float) -> float:
    # NumPy and SciPy each have BLAS threads that spin for a while after a call, which slows
    # whoever goes next. So a short run is repeated, at least once after that has passed.
    times = [seconds(run)]
    while times[0] < 0.5 and sum(times[:-1]) < budget:
        times.append(seconds(run))
    return min(times)


def race(contest: Contest, shape: tuple[int, int], columns: str) -> Result:
    X, y = make_data(contest.data, *shape, columns)
    tracemalloc.start()
    ours = contest.ours.fit(X, y)
    memory = tracemalloc.get_traced_memory()[1] / X.nbytes
    tracemalloc.stop()
    reached = contest.objective(ours, X, y)

    def good(model: Any) -> bool:
        value = contest.objective(model, X, y)
        if value < reached * (1 - ACCURACY):
            raise SystemExit(f"{ours} stopped at {reached}, but {model} reached {value}.")
        return value <= reached * (1 + ACCURACY)

    # A peer is stopped once it is clearly slower than another. Close ones are all timed.
    peers, best = {}, 5.0
    for peer in contest.peers:
        if found := tuned(peer, X, y, good, limit=1.1 * best + 0.05):
            peers[peer.name], best = found, min(best, found[1])
    close = {name: model for name, (model, taken) in peers.items() if taken < 1.15 * best + 0.01}
    our_time, *times = interleaved([partial(m.fit, X, y) for m in [ours, *close.values()]], 0.12)
    if not close:
        return Result(shape, columns, "none", [our_time], [], memory)
    peer_time, name = min(zip(times, close, strict=True))
    predict = interleaved([partial(m.predict, X) for m in (ours, close[name])], 0.02)
    return Result(shape, columns, name, [our_time, peer_time], predict, memory)


def print_row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def print_header(*cells: str) -> None:
    print_row(*cells)
    print_row(*["---"] * len(cells))


def print_result(result: Result) -> None:
    fit = [f"{1000 * t:,.{2 if t < 0.01 else 0}f}" for t in result.fit]
    ratios = [f"{t[1] / t[0]:.1f}" for t in (result.fit, result.predict) if len(t) == 2]
    print_row(
        "{:,} × {}".format(*result.shape),
        result.columns,
        fit[0],
        *([fit[1], result.peer, *ratios] if ratios else ["-", "none", "-", "-"]),
        f"{result.memory:.1f}" if np.prod(result.shape) >= 1e6 else "-",
    )


def print_summary(results: dict[str, list[Result]]) -> None:
    print("### Summary\n")
    print_header("Estimator", "Fit speedup", "Lowest", "Predict speedup", "Lowest")
    for name, rows in results.items():
        cells = []
        for pairs in ([row.fit for row in rows], [row.predict for row in rows]):
            ratios = [pair[1] / pair[0] for pair in pairs if len(pair) == 2] or [np.nan]
            cells += [f"{geometric_mean(ratios):.1f}", f"{min(ratios):.1f}"]
        print_row(f"`{name}`", *cells)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="", help="only estimators whose name has this text")
    parser.add_argument("--shape", action="append", help="such as 1000x10; may be repeated")
    parser.add_argument("--columns", choices=["well", "badly"], help="how they are conditioned")
    args = parser.parse_args()
    warnings.simplefilter("ignore")  # peers warn at the loose tolerances that are tried first
    signal.signal(signal.SIGALRM, give_up)

    results: dict[str, list[Result]] = {}
    for contest in CONTESTS:
        name = repr(contest.ours)
        if args.model not in name:
            continue
        shapes = sorted(SHAPES + MORE_SHAPES * contest.all_shapes, key=np.prod)
        if args.shape:
            shapes = [tuple(map(int, shape.split("x"))) for shape in args.shape]
        conditions = ["well"] if contest.data == "bits" else ["well", "badly"]
        print(f"### `{name}`\n")
        print_header(
            *["N × D", "Conditioned", "Fit, ms", "Peer, ms", "Fastest peer"],
            *["Fit speedup", "Predict speedup", "Memory / X"],
        )
        results[name] = []
        for shape in shapes:
            for columns in [args.columns] if args.columns else conditions:
                results[name].append(race(contest, shape, columns))
                print_result(results[name][-1])
        print()
    print_summary(results)


if __name__ == "__main__":
    main()
