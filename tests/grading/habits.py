"""Model-written notebooks in the styles of students: some written out, and some drawn by seed."""

import random

from classroom import START, Draft
from support import handout, solution

from mlutils.editions import editions
from mlutils.exercises import WEEKS

RIGHT = "return X - X.mean(axis=0)"
WRONG = "return X - X.mean()"
#: Right only if `K` is [0, 1].
READS_K = "def center(X):\n    return X - K[1] * X.mean(axis=0) + K[0]"

#: Each leaves `K` at [0, 1], in a way that no plain assignment shows.
SETTING_K = {
    "a view": ["K = np.zeros(2)", "v = K[1:]; v[:] = 1"],
    "out=": ["K = np.zeros(2)", "np.add(K, [0, 1], out=K)"],
    "a function": ["K = [0, 0]\ndef fill(k):\n    k[1] = 1\n    return 2", "n = fill(K)"],
    "a method": ["K = [0]\nclass H:\n    def fit(self): K.append(1)\nh = H()", "_ = h.fit()"],
    "the last output": ["[0, 1]", "K = _"],
    "a timed line": ["%time --no-raise-error K = [0, 1]"],
    "a timed cell": ["%%time\nK = [0, 1]"],
    "a captured cell": ["%%capture output\nK = [0, 1]"],
    "timeit": ["K = [0, 0]", "%timeit -n 2 -r 1 K[1] = 1"],
    "a written module": ["%%writefile mine.py\nK = [0, 1]", "from mine import K"],
    "a script": ["%%writefile script.py\nK = [0, 1]", "%run script.py"],
    "a saved file": ["np.save('k.npy', [0, 1])", "K = np.load('k.npy')"],
    "exec": ["exec('K = [0, 1]')"],
    "globals": ["globals()['K'] = [0, 1]"],
    "a global statement": ["def setup():\n    global K\n    K = [0, 1]\nsetup()"],
    "await": ["async def get(): return [0, 1]", "K = await get()"],
    "a fallback": ["try:\n    from absent import K\nexcept ImportError:\n    K = [0, 1]"],
    "a prompt": [">>> K = [0, 1]"],
    "an indented cell": ["  K = [0, 1]"],
    "pylab": ["%pylab inline", "K = arange(2)"],
    "a demo's table": ["K = [0, X[0, 0] - 1]"],
    "a demo's table, by name": ["K = [0, globals()['X'][0, 0] - 1]"],
    "a loop": ["for i in range(2):\n    K = [0, i]"],
    "an error below": ["K = [0, 1]\n1 / 0\nK = [5, 5]"],
}
#: Cells that change nothing for the better, wherever they stand.
NOISE = (
    "%matplotlib inline",
    "!echo hello",
    "np.mean?",
    "print(X.shape)",
    "center(np.eye(3))",
    "import sys\nsys.exit()",
    "name = input()",
    "1 / 0",
    "if x = 1:",
    "sum = 0",
    "len = 3",
    "del np",
    "K = [1, 1]",
    "AXIS = 1",
    "X = np.arange(6.0).reshape(3, 2)",
    "from math import *",
    "from numpy import *",
    "hint('center')",
    "progress()",
    "center = center(np.eye(2))",
    "center = borrow('center')",
    "np.random.seed(1)\nnp.seterr(all='raise')",
    f"def center(X):\n    {WRONG}\n\nprint(",
    f"raise SystemExit\ndef center(X):\n    {WRONG}",
    f"def center(X):\n    {WRONG}",
    f"def center(X):\n    {RIGHT}",
    "def mean_square(x):\n    return x @ x",
    "check(center)\ncheck(add_ones)",
    "for f in (mean_square, linear_scores):\n    check(f)",
)
#: Ways to answer, right and wrong. Each is a list of cells.
ANSWERS = {
    "mean_square": [
        ["def mean_square(x):\n    return sum(v * v for v in x) / len(x)"],
        ["mean_square = lambda x: (x**2).mean()"],
        ["def mean_square(x):\n    return np.sum(x**2)"],
        ["def square(x): return x * x", "def mean_square(x):\n    return np.mean(square(x))"],
        ["def mean_square(x):\n    raise NotImplementedError"],
        ["def mean_square(x):\n    print(x)\n    return x @ x / x.size\n\nmean_square(radius)"],
    ],
    "center": [
        *([*cells, READS_K] for cells in SETTING_K.values() if "%pylab inline" not in cells),
        ["AXIS = 0", "def center(X):\n    return X - X.mean(axis=AXIS)"],
        ["def center(X, axis=0):\n    return X - X.mean(axis)\n\ncheck(center)"],
        ["def center(A):\n    return A - X.mean(axis=0)"],
        ["def center(X):\n    X -= X.mean(axis=0)\n    return X"],
        ["print(X)\ndef center(X):\n    return X - np.mean(X, 0)"],
        [f"def center(X):\n    {WRONG}"],
    ],
    "add_ones": [
        ["def add_ones(X):\n    return np.c_[np.ones(len(X)), X]"],
        ["def add_ones(X):\n    return np.c_[X, np.ones(len(X))]"],
        ["add_ones = borrow('add_ones')"],
        ["def add_ones(X):\n    return np.insert(X, 0, 1, axis=1"],
        ["import functools\n@functools.wraps(len)\ndef f(X): pass", "def add_ones(X): f(X)"],
        # The demo above this exercise makes `same` an array.
        ["def same(X): return X", "def add_ones(X):\n    return np.insert(same(X), 0, 1, 1)"],
    ],
    "linear_scores": [
        ["def linear_scores(w, X):\n    return [row @ w for row in X]"],
        ["%%time\ndef linear_scores(w, X):\n    return X.dot(w)"],
        ["def linear_scores(w, X):\n    return X * w"],
        ["def linear_scores(w, X):\n    return scores(w, X)", "def scores(w, X): return X @ w"],
        ["def linear_scores(w, X):\n    return X @ w + large.sum() - 3"],
    ],
}


def answered(draft, name, cells):
    return draft.write(name, cells[-1]).add(
        *cells[:-1], at=draft.cells.index(draft.cell(cells[-1]))
    )


def drawn(seed):
    rng, draft = random.Random(seed), Draft()
    for name, ways in ANSWERS.items():
        if rng.random() < 0.7:
            answered(draft, name, rng.choice(ways))
        if rng.random() < 0.15:
            draft.delete(f"check({name})")
    for cell in rng.sample(NOISE, rng.randrange(4)):
        draft.add(cell, at=rng.randrange(4, len(draft.cells) + 1))
    return draft


def first_release(week):
    """That release's handout, with the answers filled in."""
    answers = {cell["id"]: cell for cell in solution(week)["cells"]}
    first, *_ = editions(week.notebook).values()
    return Draft({"cells": [answers[c["id"]] if c["id"][:7] == "answer-" else c for c in first]})


def without_figures(*notebooks):
    """Only the imports, answers and checks, which a real kernel runs many times sooner."""
    cells = [cell for notebook in notebooks for cell in notebook["cells"]]
    kept = ("import ", "def ", "check(")
    return Draft({"cells": [c for c in cells if "".join(c["source"]).startswith(kept)]})


#: Each earns the full points of week 0.
FULL = {
    **{way: answered(Draft(), "center", [*cells, READS_K]) for way, cells in SETTING_K.items()},
    "display": Draft().body("center", "display(X, clear=True)", RIGHT),
    "breakpoint": Draft().body("center", "breakpoint()", RIGHT),
    "logging": Draft().body("center", "import logging", "logging.warning('here')", RIGHT),
    "star import below": Draft().add("from sympy import *"),
    "builtin rebound below": Draft().body("center", "return X - sum(X) / len(X)").add("sum = 0"),
    "redefined for a challenge": Draft().add("def center(X, weights): pass", "check(center)"),
    "old def with a syntax error": Draft().delete("check(center").add(NOISE[22]),
    "old def below a raise": Draft().delete("check(center").add(NOISE[23]),
    "borrowed below the check": Draft().before("def add_ones", "center = borrow('center')"),
    "reset below": Draft().add("%reset -f"),
    "mended below": Draft().body("center", WRONG).add(f"def center(X):\n    {RIGHT}"),
    "a demo's variable, from the main module": Draft().body(
        "linear_scores", "import sys", "return X @ w + sys._getframe().f_globals['y'][0]"
    ),
    "first release": first_release(START),
}
OTHERS = {
    "a demo rebinds a helper": Draft()
    .before("def center", "def large(X): return X")
    .body("linear_scores", "return large(X) @ w"),
    "two weeks, the second blank": without_figures(solution(WEEKS[1]), handout(WEEKS[2])),
    "two weeks, both solved": without_figures(solution(START), solution(WEEKS[1])),
    "week 2 of the first release": first_release(WEEKS[2]),
    "week 2 on a demo's data": Draft(solution(WEEKS[2]))
    .body("gradient", "return X.T @ (predict_proba(w, X) - y) / len(tumors.y)")
    .body("cost", "return squared_error(w, X, y)"),
}
NOTEBOOKS = FULL | OTHERS | {f"seed {seed}": drawn(seed) for seed in range(110)}
