"""Imports of packages that need a ROCm build, or have none."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from auditor.analysis.project import Project
from auditor.analysis.python.fallbacks import unguarded_uses
from auditor.analysis.python.modules import Modules
from auditor.catalog.tables.packages import package_index
from auditor.checks.packages.verdict import imported
from auditor.engine.python import PythonContext, python_check
from auditor.parsers.python import alternatives, span, string
from auditor.parsers.python.control import is_caught
from auditor.regexes import lazy_regex

if TYPE_CHECKING:
    from tree_sitter import Node

_LOADERS = ("import_module", "__import__", "importorskip")
_FIRST_DEFINITION = lazy_regex(r"\n(?:def |class |@)")


@python_check()
def check_imports(py: PythonContext) -> None:
    text = py.file.text
    candidates = [module for module in _named_modules(py) if not is_own(py, module)]
    if not candidates:
        return
    tops = "|".join(sorted({re.escape(module.partition(".")[0]) for module in candidates}))
    statement = re.compile(rf"(?:from|import)[ \t]+(?:[\w.]{{1,80}}(?: as \w{{1,80}})?,[ \\\n]*){{0,20}}(?:{tops})\b")
    last = max((each.end() for each in statement.finditer(text)), default=None)
    if last is not None:
        head = _head(py, last)
        for each in head.file.imports:
            _report(head, each.path, each.node if each.member is None else each.statement, py)
    for module, node in (*_loaded(py, tops), *_reached_by_attribute(py, candidates)):
        _report(py, module, node)


def is_own(py: PythonContext, module: str) -> bool:
    """Also true of a compiled module that belongs to a package whose source this project is."""
    index, modules = package_index(py.catalog), py.project.fact(Modules)
    found = index.by_import(module)
    siblings = index.packages[found[0]].imports[:1] if found else []
    return any(modules.is_own(py.file.source.path, each) for each in (module, *siblings))


def is_optional(py: PythonContext, node: Node, *errors: str) -> bool:
    """It has a fallback, or runs only where a test has found the package."""
    return is_caught(py.file, node, *errors) or not py.archs_at(node, lacks_packages=True)


def _named_modules(py: PythonContext) -> list[str]:
    by_top, words = py.project.fact(_modules_by_top), py.file.words
    return [
        module for top in sorted(words & by_top.keys()) for module in by_top[top] if words.issuperset(module.split("."))
    ]


def _modules_by_top(project: Project) -> dict[str, list[str]]:
    """Those whose import can be a finding."""
    index = package_index(project.catalog)
    found: dict[str, list[str]] = {}
    for module, key in index.imports.items():
        package = index.packages[key]
        gpu_limits = any(not (limit.since or limit.before or limit.beside) for limit in package.limits)
        if not package.gpu_mode and (package.status != "same" or package.severity or package.gpus or gpu_limits):
            found.setdefault(module.partition(".")[0], []).append(module)
    return found


def _head(py: PythonContext, last: int) -> PythonContext:
    """Where the imports come before every function and class, the rest of the file need not be parsed."""
    source = py.ctx.source
    definition = _FIRST_DEFINITION.search(source.text)
    if definition is None or definition.start() < last:
        return py
    return PythonContext(py.ctx.within(source.embedded("python", [(0, source.text[: definition.start() + 1])])))


def _loaded(py: PythonContext, tops: str) -> Iterator[tuple[str, Node]]:
    file = py.file
    if file.words.isdisjoint(_LOADERS) or not re.search(rf"""["'](?:{tops})["'.]""", file.text):
        return
    for call in (call for loader in _LOADERS for call in file.calls(loader)):
        for value in alternatives(file, call.argument(0, "name")):
            if name := string(file, value):
                yield name.value, call.node


def _reached_by_attribute(py: PythonContext, candidates: list[str]) -> Iterator[tuple[str, Node]]:
    """`numba.cuda.jit` after a plain `import numba`."""
    index = package_index(py.catalog)
    for module in candidates:
        top, _, rest = module.partition(".")
        if (
            rest
            and f"import {module}" not in py.file.text
            and re.search(rf"import {re.escape(top)}(?![\w.])", py.file.text)
        ):
            node = next((each for each in py.file.uses_of(module) if each.type == "attribute"), None)
            if node and index.by_import(module) != index.by_import(top):
                yield module, node


def _report(py: PythonContext, module: str, node: Node, whole: PythonContext | None = None) -> None:
    """`whole` is the file of which `py` may be only the head."""
    if module.partition(".")[0] not in py.project.fact(_modules_by_top) or is_own(py, module):
        return
    skips = "importorskip" in py.file.text_of(node) or _is_skipped_without(py, module, node)
    if not skips and whole and (use := _use_despite_fallback(py, node, whole)):
        remark = f"Its fallback is None, which line {whole.ctx.source.span(*span(use)).line} calls."
        imported(py.guarded(node), module, *span(node), remark=remark)
    elif skips or is_optional(py, node, "ImportError", "ModuleNotFoundError"):
        imported(py.ctx, module, *span(node), optional=True)
    else:
        imported(py.guarded(node), module, *span(node))


def _use_despite_fallback(py: PythonContext, node: Node, whole: PythonContext) -> Node | None:
    attempt = py.file.enclosing(node, "try_statement")
    if "= None" not in py.file.text_of(attempt) or not is_caught(py.file, node, "ImportError", "ModuleNotFoundError"):
        return None
    uses = unguarded_uses(whole.file, whole.file.node_at(*span(node)))
    return next((use for use in uses if whole.archs_at(use, lacks_packages=True)), None)


def _is_skipped_without(py: PythonContext, module: str, node: Node) -> bool:
    """After `pytest.importorskip` of the same package."""
    file, top = py.file, module.partition(".")[0]
    return any(
        call.node.end_byte <= node.start_byte
        and file.scopes(call.node)[0] in file.scopes(node)
        and (name := string(file, call.argument(0, "modname"))) is not None
        and name.value.partition(".")[0] == top
        for call in file.calls("importorskip")
    )
