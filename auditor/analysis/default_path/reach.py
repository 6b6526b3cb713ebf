"""Searches backwards from a place, through callers and importers, for something that a user starts."""

from __future__ import annotations

import posixpath
import re
from collections import deque
from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from auditor.analysis.default_path.calls import has_own_decorator, is_called_unseen, is_its_own, is_registered
from auditor.analysis.default_path.code import CannotTell, Code, OverLimit, Place
from auditor.analysis.default_path.switches import Switches
from auditor.analysis.project import Project
from auditor.analysis.python.fallbacks import unguarded_uses
from auditor.analysis.python.modules import Modules
from auditor.errors import Unreadable
from auditor.model import OptIn
from auditor.parsers.python import PythonFile, field
from auditor.parsers.python.control import conditions
from auditor.parsers.python.imports import STATEMENTS
from auditor.regexes import lazy_regex

if TYPE_CHECKING:
    from tree_sitter import Node

Step = str | Place  # a module by its path, or a function or class
Way = Step | OptIn | None  # what leads to a step; why it does not; or None for the user

_DEFINITIONS = ("function_definition", "class_definition")
_IS_SCRIPT = lazy_regex(r"""__name__ *== *["']__main__""")
_LISTS_FILES = lazy_regex(r"iter_modules|walk_packages|listdir|scandir|glob\(|iterdir|walk\(")
_LOADERS = ("import_module", "__import__", "spec_from_file_location")
_SWITCH = lazy_regex(r"""(?:getenv|get)\(\s*["'](\w+)|["'](\w+)["'] (?:not )?in os\.|getattr\([\w.]+, *["'](\w+)""")
_CHOOSES = r"""(?i:plugins?|integrations?)["']?\s*[:=][^:=]{0,200}"""  # what stands before a list of add-ons
_OF_THE_MACHINE = lazy_regex(r"(?i)__name__|cuda|gpu|device|rank|platform|is (?:not )?None")
_MAX_STEPS = 400


class Reach:
    def __init__(self, project: Project) -> None:
        self.code = Code(project)
        self.cut_short = 0  # how many searches a limit has ended
        self._layout = self.code.layout
        self._switches = Switches(project, self.code)
        self._modules = project.fact(Modules)
        self._answers: dict[Step, OptIn | None] = {}
        self._closed: dict[str, bool] = {}

    def of_module(self, path: str) -> OptIn | None:
        return self._search(path)

    def of_place(self, path: str, line: int, column: int) -> OptIn | None:
        """Why nothing gets there by default."""
        if self._layout.aside(path) and not self._layout.is_add_on(path) and (why := self._search(path)):
            return why
        try:
            file = self.code.file(path)
            offset = file.source.offset_of(line, column)
            node = file.node_at(offset, offset + 1)
            # An import with a fallback fails only where it is used.
            reasons = [self._of_node(file, each) for each in unguarded_uses(file, node) or [node]]
        except (CannotTell, Unreadable, RecursionError) as error:
            self.cut_short += isinstance(error, OverLimit)
            return None
        return reasons[0] if all(reasons) else self._search(path)

    def _closed_by(self, file: PythonFile, node: Node) -> Node | None:
        return self._switches.closed_by(file, node)

    def _by_the_user(self, path: str) -> Way:
        """The way to a module that a user may start or import."""
        return None

    def _from_outside(self, path: str, owner: Step) -> Way:
        """The way to a function or class that the project itself does not call."""
        return owner

    def _of_node(self, file: PythonFile, node: Node) -> OptIn | None:
        if test := self._closed_by(file, node):
            return _behind(file, test)
        for scope in (each for each in file.scopes(node) if each.type in _DEFINITIONS):
            why = self._search(Place(file, scope))
            if why or _is_static(file, scope):
                return why
        return None

    def _search(self, start: Step) -> OptIn | None:
        if start not in self._answers:
            try:
                apart = self._apart(start if isinstance(start, str) else start.file.source.path)
                self._answers[start] = apart or self._explore(start) or self._explore(start, by_module=True)
            except (CannotTell, Unreadable, RecursionError) as error:
                self.cut_short += isinstance(error, OverLimit)
                self._answers[start] = None
        return self._answers[start]

    def _apart(self, path: str) -> OptIn | None:
        """Its whole folder lies aside and nothing outside leads in, so the ways within need no search."""
        why = self._layout.aside(path)
        if not why or not why.feature.endswith("/") or not path.startswith(why.feature):
            return None
        if why.feature not in self._closed:
            self._closed[why.feature] = self._is_closed(why.feature)
        return why if self._closed[why.feature] else None

    def _is_closed(self, folder: str) -> bool:
        layout, name = self._layout, posixpath.basename(folder[:-1])
        inside = [path for path in layout.python if path.startswith(folder)]
        if not all(map(layout.aside, inside)) or re.search(rf"\b{re.escape(name)}\b", layout.configs_outside(folder)):
            return False
        loaders = [(each, whole) for each, whole in self._loaders.items() if not each.startswith(folder)]
        if any(self._may_load(loader, path, whole) for loader, whole in loaders for path in inside):
            return False
        outside = {path for path in layout.python if not (path.startswith(folder) or layout.is_test(path))}
        if layout.mentions(name) or not outside.isdisjoint(self.code.holders(name)):
            return False
        if f"{folder}__init__.py" in inside:
            return True
        # It is no package, so once it is installed its parts are imported without its name.
        parts = {part.removesuffix(".py") for path in inside for part in path.removeprefix(folder).split("/")}
        imported = re.compile(rf"(?m)^[ \t]*(?:from|import) +(?:[\w., ]*, *)?(?:{'|'.join(map(re.escape, parts))})\b")
        return not any(imported.search(layout.text(each)) for each in outside)

    def _explore(self, start: Step, *, by_module: bool = False) -> OptIn | None:
        """`by_module`: what lies aside is not called unless its module is imported, whatever shares its name."""
        why = self._layout.aside(start if isinstance(start, str) else start.file.source.path)
        if why and why.feature == "tests":
            return why
        if by_module and not (why and isinstance(start, str) and not self._layout.is_add_on(start)):
            return None
        waiting, seen = deque([start]), {start}
        while waiting:
            step = waiting.popleft()
            for way in self._importers(step) if isinstance(step, str) else self._callers(*step):
                if by_module and isinstance(way, Place) and self._layout.aside(way.file.source.path):
                    way = way.file.source.path
                if isinstance(way, OptIn):
                    why = why or way
                elif way is None or self._answers.get(way, True) is None:
                    return None
                elif len(seen) > _MAX_STEPS:
                    raise OverLimit
                elif way in self._answers:
                    why = why or self._answers[way]
                elif way not in seen:
                    seen.add(way)
                    waiting.append(way)
        return why

    def _way_to(self, file: PythonFile, node: Node) -> Way:
        if test := self._closed_by(file, node):
            return _behind(file, test)
        scope = next((each for each in file.scopes(node) if each.type in _DEFINITIONS), None)
        # A class's own statements run when its module is imported.
        return Place(file, scope) if scope and scope.type == "function_definition" else file.source.path

    def _importers(self, path: str) -> Iterator[Way]:
        layout, (folder, name) = self._layout, posixpath.split(path)
        aside, is_package = layout.aside(path), name == "__init__.py"
        stem = posixpath.basename(folder) if is_package else name.removesuffix(".py")
        is_top = is_package and not self._modules.find(path, "..")
        if not aside and (layout.is_named(path) or is_top or _IS_SCRIPT.search(layout.text(path))):
            yield None if is_top else self._by_the_user(path)
        dotted = f"{posixpath.basename(posixpath.dirname(folder) if is_package else folder)}.{stem}"
        if re.search(rf"{re.escape(dotted)}\b", layout.configs):
            yield None
        if layout.is_add_on(path) and re.search(rf"{_CHOOSES}\b{re.escape(stem)}\b", layout.configs):
            yield None
        if is_package:
            yield from (each for each in layout.python if each.startswith(f"{folder}/"))
        yield from (each for each, everything in self._loaders.items() if self._may_load(each, path, everything))
        is_imported = False
        for file in self.code.files_with(stem, _may_name(*map(re.escape, (dotted.partition(".")[0], stem)))):
            if file.source.path != path:
                imports = [each.node for each in file.imports if self._imports(file, each.path, path, stem)]
                is_inside = is_package and file.source.path.startswith(f"{folder}/")
                imports = [each for each in imports if not _is_for_types(file, each)]
                is_imported = is_imported or (bool(imports) and not is_inside and not layout.aside(file.source.path))
                named = [each for each in self.code.literals(file, stem) if _names_module(file, each, path, stem)]
                yield from (self._way_to(file, node) for node in (*imports, *named))
        if not (aside or is_imported):
            yield self._by_the_user(path)  # a script, or a library's module

    def _imports(self, file: PythonFile, dotted: str, path: str, stem: str) -> bool:
        parts = dotted.split(".")
        if stem not in parts:
            return False
        module = ".".join(parts[: len(parts) - parts[::-1].index(stem)])
        found = self._modules.find(file.source.path, module)
        # What is not found may be reached through `sys.path`, or be installed from its own folder.
        tail = "/" + module.replace(".", "/")
        return found == path if found else f"/{path}".endswith((f"{tail}.py", f"{tail}/__init__.py"))

    @cached_property
    def _loaders(self) -> dict[str, bool]:
        """The files that import by a computed name, each with whether it may take a whole folder."""
        paths = dict.fromkeys(path for word in _LOADERS for path in self.code.holders(word))
        return {path: bool(_LISTS_FILES.search(self._layout.text(path))) for path in paths}

    def _may_load(self, loader: str, path: str, everything: bool) -> bool:
        """An add-on is loaded by name only when the user names it."""
        layout, folder = self._layout, posixpath.dirname(loader)
        if not everything and (not layout.given or layout.is_add_on(path)):
            return False
        named = re.compile(
            rf"""["'][\w./{{}}]{{0,80}}\b{re.escape(posixpath.basename(posixpath.dirname(path)))}[./"']"""
        )
        return (path.startswith(f"{folder}/") or bool(named.search(layout.text(loader)))) and not layout.is_sample(path)

    def _callers(self, file: PythonFile, definition: Node) -> Iterator[Way]:
        layout, path, name = self._layout, file.source.path, file.text_of(field(definition, "name"))
        owner, aside = file.scopes(definition)[0], layout.aside(path)
        is_method = owner.type == "class_definition"
        outside: Step = path if owner == file.root else Place(file, owner)
        if (is_method and ((aside and not _is_static(file, definition)) or is_called_unseen(name))) or name.startswith(
            "__"
        ):
            yield outside
            return
        if layout.mentions(name) or f".{name}" in layout.configs:
            yield outside
        if is_registered(file, definition):
            yield self._from_outside(path, outside)
        is_used = False
        is_local = owner.type == "function_definition"
        for other in [file] if is_local else self.code.files_with(name):
            is_product = not layout.aside(other.source.path)
            if not aside and self.code.is_idle(other.source.path):
                continue
            for node in (*other.references(name), *self.code.literals(other, name)):
                if other.enclosing(node, *STATEMENTS, "type") or definition in other.scopes(node):
                    continue
                is_elsewhere = other.enclosing(node, "function_definition") if is_method else other is not file
                is_another = is_elsewhere and is_its_own(other, node)
                if is_another or (aside and _borrows_a_helper(other, node, Place(file, definition))):
                    continue
                if not (aside and "__all__" in other.text_of(field(other.enclosing(node, "assignment"), "left"))):
                    is_used = is_used or is_product
                    yield self._way_to(other, node)
            exports = other.source.name == "__init__.py" and other is not file and is_product and not aside
            if exports and any(each.imported for each in other.bound_in(other.root, name)):
                yield other.source.path
        may_be_called = not aside or (layout.given and not layout.is_add_on(path))
        if not is_used and (may_be_called or has_own_decorator(file, definition)):
            yield self._from_outside(path, outside)  # a library's user or a framework may call it


class FirstRun(Reach):
    """For a package that the default install lacks: only what a new user cannot avoid is on the path."""

    def _closed_by(self, file: PythonFile, node: Node) -> Node | None:
        choices = (test for test, _ in conditions(file, node) if not _OF_THE_MACHINE.search(file.text_of(test)))
        return next(choices, None) or _registration(file, node) or super()._closed_by(file, node)

    def _by_the_user(self, path: str) -> Way:
        return None if self._layout.is_first(path) else OptIn(path, "the README does not start it")

    def _from_outside(self, path: str, owner: Step) -> Way:
        return OptIn(path, "nothing in the project calls it") if isinstance(owner, str) else owner


def _registration(file: PythonFile, node: Node) -> Node | None:
    """The key under which a function is one choice of several: `{"fast": load}` or `register("fast", load)`."""
    outer = file.parent(node)
    call = file.call(file.parent(outer)) if outer and outer.type == "argument_list" else None
    is_entry = call and "regist" in file.last_name(call.function).lower()
    key = call.argument(0, "") if call and is_entry else field(outer, "key")
    return key if key and key != node and key.type == "string" else None


def _may_name(parent: str, stem: str) -> str:
    """A pattern for the ways to spell a module: below its folder, by itself, or relative to another."""
    listed = rf"from +(?:[\w.]*{parent}|\.+) +import +(?:\([^)]{{0,9000}}|(?:\\\n|[^\n(]){{0,2000}})\b{stem}\b"
    imported = rf"from +\.*{stem}\b|import +(?:[^\n]{{0,200}}, *)?{stem}\b"
    return "|".join([rf"{parent}[./]{stem}\b", listed, imported, rf"""["'}}][./]*{stem}[.:"']|/{stem}\.py"""])


def _is_for_types(file: PythonFile, node: Node) -> bool:
    return any(needed and file.last_name(test) == "TYPE_CHECKING" for test, needed in conditions(file, node))


def _is_static(file: PythonFile, definition: Node) -> bool:
    outer = file.parent(definition)
    return outer is not None and file.text.startswith("@staticmethod", outer.start_byte) and outer.type != "block"


def _borrows_a_helper(user: PythonFile, node: Node, owner: Place) -> bool:
    """`Class.static_method`, which makes no instance of the class."""
    file, outer = owner.file, user.parent(node)
    if field(outer, "object") != node or owner.node.type != "class_definition":
        return False
    methods = [each.statement for each in file.bound_in(owner.node, user.last_name(outer))]
    makes_one = f"{file.text_of(field(owner.node, 'name'))}("
    return bool(methods) and all(_is_static(file, each) and makes_one not in file.text_of(each) for each in methods)


def _names_module(file: PythonFile, literal: Node, path: str, stem: str) -> bool:
    """A bare name counts beside a loader, and a dotted name or path where it agrees with the file's."""
    words = re.split(r"[./:{}]", file.text_of(literal).lstrip("frb").strip("\"'"))
    if stem not in words:
        return False
    before = words[words.index(stem) - 1] if words.index(stem) else ""
    if before:
        return before in path.split("/") or "{" in file.text_of(literal)
    if re.search(rf"{_CHOOSES}$", file.text[max(literal.start_byte - 300, 0) : literal.start_byte]):
        return True
    is_above = path.startswith(posixpath.dirname(file.source.path))
    return "py" in words or (is_above and (file.source.name == "__init__.py" or not file.words.isdisjoint(_LOADERS)))


def _behind(file: PythonFile, test: Node) -> OptIn:
    text = " ".join(file.text_of(test).split())[:100]
    found = _SWITCH.search(text)
    names = re.findall(r"[\w.]+", re.sub(r"^not\b", "", text)) or [text]
    feature = "".join(found.groups("")) if found else names[0].rpartition(".")[2]
    return OptIn(feature, f"`{text}` in {file.source.path} keeps the default path away from it")
