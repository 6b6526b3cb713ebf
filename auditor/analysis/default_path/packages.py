"""Whether the default path does without a package that the project requires."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from auditor.analysis.default_path.code import CannotTell, Code
from auditor.analysis.default_path.installed import spellings
from auditor.analysis.default_path.layout import has_default_path
from auditor.analysis.default_path.reach import Reach
from auditor.analysis.dependencies.usage import files_with, project_uses
from auditor.analysis.project import Project
from auditor.analysis.python.fallbacks import demands_of, insisting_on
from auditor.analysis.stack.declared import declared
from auditor.catalog.tables.packages import Package
from auditor.errors import Unreadable
from auditor.parsers.python import PythonFile, span
from auditor.regexes import lazy_regex

if TYPE_CHECKING:
    from tree_sitter import Node

_FRAMEWORK = lazy_regex(r"\b(?:import|from) (?:torch|jax)\b")
_INSTALL_LINE = lazy_regex(r"(?m)^.*\b(?:install|git clone|uv add)\b.*")


def does_without(project: Project, package: Package, *, in_extra: bool = False) -> bool:
    """It is imported only with a fallback, only in opt-in code, or never.

    One that the project never imports may serve code that is not here, unless the project itself made it an extra.
    """
    if in_extra and not any(project_uses(project, module) for module in package.imports):
        return True
    known, key = project.fact(_answers), tuple(package.imports)
    if key not in known:
        try:
            known[key] = bool(key) and _does_without(project, package)
        except (CannotTell, Unreadable, RecursionError):
            known[key] = False
    return known[key]


def _answers(project: Project) -> dict[tuple[str, ...], bool]:
    return {}


def _does_without(project: Project, package: Package) -> bool:
    tops = {module.partition(".")[0] for module in package.imports}
    reach = Reach(project)  # one of its own, since a search has a limit that earlier ones must not use up
    layout, is_imported = reach.code.layout, False
    if not project.fact(has_default_path):
        return False
    for top in sorted(tops):
        for path, text in files_with(project, top):
            if re.search(rf"""(?:import_module|__import__)\(\s*["']{re.escape(top)}\b""", text):
                return False
            if not re.search(rf"\b(?:import|from)\b.*\b{re.escape(top)}\b", text):
                continue
            if project.tree.files[path] == "notebook":
                if not layout.aside(path):
                    return False
            elif imports := _optional_imports(reach, reach.code.file(path), top):
                if not all(imports):
                    return False
                is_imported = is_imported or not layout.is_sample(path)
    return is_imported or _is_unused(project, reach.code, package)


def _is_unused(project: Project, code: Code, package: Package) -> bool:
    """The code that uses the other requirements is here, and nothing starts or selects this one."""
    pins, layout, named = project.fact(declared).pins, code.layout, spellings(package.imports[0], package)
    if (project.tree.root / ".gitmodules").exists() or any(pin.url and not named.search(pin.url) for pin in pins):
        return False
    texts = [layout.text(path) for path in layout.python if not (layout.aside(path) or path.endswith("setup.py"))]
    if not any(map(_FRAMEWORK.search, texts)):
        return False
    commands = _INSTALL_LINE.sub("", layout.commands.replace("\\\n", " "))
    selected = re.compile(rf"""(?i)[:=] *["']?(?:{named.pattern})[\w.]*["']?,? *$""", re.M)
    return not (named.search(commands) or selected.search(layout.configs) or any(map(named.search, texts)))


def _optional_imports(reach: Reach, file: PythonFile, top: str) -> list[bool]:
    def is_opt_in(file: PythonFile, node: Node) -> bool:
        at = file.source.span(*span(node))
        return reach.of_place(at.path, at.line, at.column) is not None

    def is_demanded(flag: str) -> bool:
        users = reach.code.files_with(flag)
        return not all(is_opt_in(user, node) for user in users for node in insisting_on(user, flag))

    imports = (each for each in file.imports if each.path.partition(".")[0] == top)
    return [all(is_opt_in(file, node) for node in demands_of(file, each, is_demanded)) for each in imports]
