"""Which of a notebook's statements its answers depend on. The rest need not run.

It errs toward running a statement: any that may bind or change a name that an answer reads.
"""

import ast
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from symtable import SymbolTable, symtable

#: Stands for every name, after `import *` or `exec`.
ANYTHING = "*"
FUNCTIONS = ast.FunctionDef | ast.AsyncFunctionDef
#: They take a variable or an answer as an argument, and leave it as it is.
ONLOOKERS = {"check", "display", "hint", "needs", "print"}


def select(nodes: Sequence[ast.stmt], names: Collection[str]) -> dict[int, set[str]]:
    """The positions of the statements that `names` depend on, each with the names it sets."""
    effects = _Effects(nodes)
    writes = [set(effects.of(node)) for node in nodes]
    writers = defaultdict(list)
    for position, written in enumerate(writes):
        for name in written:
            writers[name].append(position)

    chosen: dict[int, set[str]] = {}
    pending = [*names, ANYTHING]
    while pending:
        for position in writers.pop(pending.pop(), ()):
            if position not in chosen:
                chosen[position] = writes[position]
                pending += _reads(nodes[position])
    return dict(sorted(chosen.items()))


class _Effects:
    """The names that running a statement may bind, or whose values it may change."""

    def __init__(self, nodes: Sequence[ast.stmt]) -> None:
        top = [part for node in nodes for part in _executed(node)]
        self._imported = {
            name for part in top if isinstance(part, ast.alias) for name in _bound(part)
        }
        self._functions = defaultdict(list)
        for part in top:
            if isinstance(part, FUNCTIONS):
                self._functions[part.name].append(part)
        self._of_calling: dict[str, set[str]] = {}

    def of(self, node: ast.stmt) -> Iterator[str]:
        for part in _executed(node):
            yield from _bound(part)
            yield from self._changed(part)

    def _changed(self, node: ast.AST) -> Iterable[str]:
        match node:
            case ast.Attribute(ctx=ast.Store()) | ast.Subscript(ctx=ast.Store() | ast.Del()):
                return _root(node)
            case ast.Call(func=ast.Name("exec" | "globals")):
                return {ANYTHING}
            case ast.Expr(ast.Call(func=ast.Attribute(attr="var"), args=[ast.Constant(str(text))])):
                return text.replace(",", " ").split()  # SymPy binds these names.
            case ast.Call(func=ast.Name(name)) if name in self._functions:
                return self._calling(name)
            case ast.Expr(ast.Call(func=function, args=arguments)):
                # A call whose result is dropped is there for its effect: `table.append(x)`,
                # `np.fill_diagonal(M, 0)`. A plot's only effect is on its own axes.
                touched = _root(function) if isinstance(function, ast.Attribute) else set()
                if touched == {"np"} or not (touched or _root(function) & ONLOOKERS):
                    touched = touched.union(*map(_root, arguments))
                return touched - self._imported - self._functions.keys()
        return ()

    def _calling(self, name: str) -> set[str]:
        if name not in self._of_calling:
            changed = self._of_calling[name] = set()  # Set first, for a function that calls itself.
            for function in self._functions[name]:
                parts = list(ast.walk(function))
                local = {p.arg for p in parts if isinstance(p, ast.arg)}
                local.update(name for part in parts for name in _bound(part))
                changed.update({n for part in parts for n in self._changed(part)} - local)
                changed.update(n for p in parts if isinstance(p, ast.Global) for n in p.names)
        return self._of_calling[name]


def _executed(node: ast.AST) -> Iterator[ast.AST]:
    """The parts of a statement that act on the notebook's namespace when it runs."""
    pending = [node]
    while pending:
        part = pending.pop()
        yield part
        if isinstance(part, ast.comprehension):
            pending += [part.iter, *part.ifs]
        elif not isinstance(part, FUNCTIONS | ast.ClassDef | ast.Lambda):
            pending += ast.iter_child_nodes(part)


def _bound(node: ast.AST) -> Iterable[str]:
    match node:
        case ast.Name(name, ast.Store()) | ast.FunctionDef(name) | ast.ClassDef(name):
            return [name]
        case ast.alias(name, alias):
            return [alias or name.partition(".")[0]]
    return ()


def _root(node: ast.AST) -> set[str]:
    """The `a` of `a.b[0].c`, if there is one."""
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return {node.id} if isinstance(node, ast.Name) else set()


def _reads(node: ast.stmt) -> set[str]:
    def outer_names(table: SymbolTable) -> set[str]:
        own = {s.get_name() for s in table.get_symbols() if s.is_global() and s.is_referenced()}
        return own.union(*map(outer_names, table.get_children()))

    try:
        return outer_names(symtable(ast.unparse(node), "<cell>", "exec"))
    except (SyntaxError, RecursionError):
        return set()  # It will not compile either, which is reported when it runs.
