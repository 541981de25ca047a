"""An exercise as a few named steps, and a misconception as an alternative for one of them."""

import ast
import inspect
import linecache
import textwrap
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import Any

Alternative = Callable[..., Any]

#: The step that a `return` makes.
RESULT = "result"


class Mistake:
    """What a learner does in place of a step: `Mistake("elementwise", z=lambda w, X: X * w)`.

    An alternative gets the variables that it names, as they stand at that step; `right` is the
    step's own value. A tuple lists several forms. With no alternative, this only rewords an
    inherited mistake. Where the forms are past listing, `recognize(result, *arguments)` is asked
    about each wrong result, and the alternative is one example.
    """

    def __init__(
        self,
        id: str,
        recognize: Callable[..., Any] | None = None,
        **alternatives: Alternative | tuple[Alternative, ...],
    ) -> None:
        self.id = id
        self.recognize = recognize
        self.alternatives = alternatives

    def forms(self) -> Iterator[dict[str, Alternative]]:
        choices = (one if isinstance(one, tuple) else (one,) for one in self.alternatives.values())
        for form in product(*choices) if self.alternatives else ():
            yield dict(zip(self.alternatives, form, strict=True))


@dataclass(frozen=True, eq=False)
class Steps:
    """A function in which each `name = ...` is a step. A `#:` comment names it for the learner."""

    function: Callable[..., Any]
    #: Each with its message.
    mistakes: Mapping[Mistake, str]

    def __call__(self, *arguments: Any) -> Any:
        return self.function(*arguments)

    @property
    def titles(self) -> Mapping[str, str]:
        """Each step, and what the learner calls it; "" if it is not shown."""
        return _rewritten(self.function)[1]

    @property
    def hooked(self) -> Callable[..., Any]:
        """The function, with a first argument through which its steps and calls pass."""
        return _rewritten(self.function)[0]


def operation(mistakes: Mapping[Mistake, str]) -> Callable[[Callable[..., Any]], Steps]:
    """Make a function whose mistakes pass to every step that calls it, named there as `{step}`."""
    return lambda function: Steps(function, mistakes)


@cache
def _rewritten(function: Callable[..., Any]) -> tuple[Callable[..., Any], dict[str, str]]:
    code = function.__code__
    lines = linecache.getlines(code.co_filename)[code.co_firstlineno - 1 :]
    source = textwrap.dedent("".join(inspect.getblock(lines)))
    (definition,) = ast.parse(source).body
    assert isinstance(definition, ast.FunctionDef)
    definition.decorator_list = []
    definition.args.args.insert(0, ast.arg("_run"))
    hooks = _Hooks(source.splitlines())
    module = ast.fix_missing_locations(ast.Module([hooks.visit(definition)], []))
    defined: dict[str, Any] = {}
    exec(compile(module, "<steps>", "exec"), function.__globals__, defined)
    return defined[definition.name], hooks.titles


class _Hooks(ast.NodeTransformer):
    """`p = f(z)` becomes `p = _run.step("p", lambda: _run.call(f, z))`."""

    def __init__(self, lines: list[str]) -> None:
        self._lines = lines
        self.titles: dict[str, str] = {}

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        target = node.targets[0]
        self.generic_visit(node)
        return self._as_step(target.id, node) if isinstance(target, ast.Name) else node

    def visit_Return(self, node: ast.Return) -> ast.AST:
        self.generic_visit(node)
        return self._as_step(RESULT, node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.func, ast.Name) and not node.keywords:
            return _hook("call", node.func, *node.args)
        return node

    def _as_step(self, name: str, node: Any) -> ast.AST:
        title = self._lines[node.end_lineno - 1].partition("#: ")[2].strip()
        self.titles[name] = title or self.titles.get(name, "")
        later = ast.Lambda(ast.arguments([], [], None, [], [], None, []), node.value)
        node.value = _hook("step", ast.Constant(name), later)
        return node


def _hook(method: str, *arguments: ast.expr) -> ast.expr:
    return ast.Call(
        ast.Attribute(ast.Name("_run", ast.Load()), method, ast.Load()), [*arguments], []
    )
