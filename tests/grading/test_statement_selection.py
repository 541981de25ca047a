"""Running only the chosen statements must give what Run All gives."""

import ast

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import handout, solution, sources

from mlutils.exercises import WEEKS
from mlutils.grading.cells import Statement, Unparsed, read_cell
from mlutils.grading.statements import select


def chosen(cells, names):
    pieces = [piece for cell in cells for piece in read_cell(cell, "<test>")]
    nodes = [piece.node for piece in pieces if isinstance(piece, Statement)]
    return [ast.unparse(nodes[position]) for position in select(nodes, names)]


def answer_after(statements):
    variables = {}
    for statement in statements:
        exec(statement, variables)
    return variables["answer"]()


@pytest.mark.parametrize(
    "cell",
    [
        "K = 7",
        "a = 3\nb, K = 1, a + 4",
        "K = 3\nK += 4",
        "K: int = 7",
        "(K := 7)",
        "for K in range(8): pass",
        "try:\n    import absent\nexcept ImportError:\n    K = 7",
        "if __name__ == '__main__':\n    K = 7",
        "with needs(answer):\n    plt.plot()\n    K = 7",
        "from math import *\nK = floor(7.5)",
        "import os.path, absent\nK = len(os.path.basename('seven!!'))",
        "table = []\ntable.append(7)\nK = table[0]",
        "table = {}\ntable['k'] = 7\nK = table['k']",
        "import numpy as np\nM = np.eye(1)\nnp.fill_diagonal(M, 7)\nK = M.sum()",
        "def fill(t): t.append(7)\ntable = []\nfill(table)\nK = table[0]",
        "table = []\ndef fill(): table.append(7)\nfill()\nK = table[0]",
        "def inner():\n    global K\n    K = 7\ndef outer(): inner()\nouter()",
        "seven = 7\nclass Settings:\n    k = seven\nK = Settings.k",
        "seven = 7\ndef f(k=seven): return k\nK = f()",
        "seven = 7\ndef always(f): return lambda: seven\n@always\ndef f(): pass\nK = f()",
        "seven = 7\nK = [seven for _ in range(1)][0]",
        "import sympy as sp\nsp.var('x, z')\nK = (x + z).subs({x: 3, z: 4})",
        "exec('K = 7')",
        "globals()['K'] = 7",
        "%%time\nK = 7",
        "%%capture output\n%time K = 7",
        "K = %time 3 + 4",
        ">>> K = 7",
        "  K = 7",
        "K = 7\nprint(K",
        "def broken(:\n    pass\nK = 7",
        "def f():\n    return 7\n)))\n@f\ndef g(:\n    pass\ndef h(): return f()\nK = h()",
        "K = 7\ndef empty():\nJ = 1\n'''never closed",
    ],
)
def test_what_an_answer_reads_is_there(cell):
    assert answer_after(chosen(["def answer(): return K", cell], ["answer"])) == 7


names = st.sampled_from("abcd")
statements = st.builds(
    str.format,
    st.sampled_from(
        [
            "{0} = [sum({1}) + 1]",
            "{0} = {1} + {2}",
            "{0}.append(len({1}))",
            "{0}[0] = sum({1}) * 2",
            "for i in list({1}): {0} = [i, 3]",
            "if len({1}) > 1: {0} = [5]",
            "def answer(): return {0} + {1}",
        ]
    ),
    names,
    names,
    names,
)


@given(st.lists(statements, max_size=12))
def test_any_program_gives_what_running_all_of_it_gives(program):
    cells = ["a = [1]", "b = [2]", "c = [3]", "d = [4]", "def answer(): return a", *program]
    assert answer_after(chosen(cells, ["answer"])) == answer_after(cells)


def test_a_broken_statement_is_reported_with_its_line():
    (broken,) = (
        p for p in read_cell("a = 1\ndef f(x):\n    x +\n", "<test>") if isinstance(p, Unparsed)
    )
    assert (broken.error.kind, broken.error.line) == ("SyntaxError", "x +")
    assert broken.text.startswith("def f(x):")


@pytest.mark.parametrize("week", WEEKS, ids=lambda week: week.notebook)
@pytest.mark.parametrize("version", [solution, handout])
def test_none_of_the_courses_demos_is_run(week, version):
    run = chosen(sources(version(week)), [exercise.name for exercise in week.exercises])
    assert all(statement.startswith(("def ", "import ", "from ")) for statement in run)
    assert not any("matplotlib" in statement or "plots" in statement for statement in run)
