"""Who calls a function, and whether those are all."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from auditor.analysis.default_path.code import CannotTell, Code
from auditor.parsers.python import Call, PythonFile, children, field
from auditor.regexes import lazy_regex

if TYPE_CHECKING:
    from tree_sitter import Node

_CALLED_UNSEEN = lazy_regex(r"forward|backward|__\w+__|on_\w+|\w+_step")
_PLAIN_DECORATOR = lazy_regex(
    r"@(?:\w+\.)*(?:staticmethod|classmethod|dataclass|\w*cache|no_grad|inference_mode|jit|autotune|heuristics)\b"
)
_REGISTERS = lazy_regex(r"(?i)@(?:\w+\.|\w*(?:regist|hook|command|task|route|entry))")
_ONLY_NAMES = ("type", "import_from_statement", "import_statement")


def is_called_unseen(name: str) -> bool:
    """By Python or a framework, in places that do not name it."""
    return bool(_CALLED_UNSEEN.fullmatch(name))


def _own_decorators(file: PythonFile, definition: Node) -> list[str]:
    outer = file.parent(definition)
    decorators = children(outer)[:-1] if outer and outer.type == "decorated_definition" else []
    return [text for text in map(file.text_of, decorators) if not _PLAIN_DECORATOR.match(text)]


def has_own_decorator(file: PythonFile, definition: Node) -> bool:
    """One that may register it, and so call it."""
    return bool(_own_decorators(file, definition))


def is_registered(file: PythonFile, definition: Node) -> bool:
    """By a decorator that is called so, rather than one that only wraps it."""
    return any(map(_REGISTERS.match, _own_decorators(file, definition)))


def is_its_own(file: PythonFile, node: Node) -> bool:
    """Another thing of the same name."""
    bindings = file.bindings(node) if node.type == "identifier" else []
    return bool(bindings) and not any(each.imported for each in bindings)


def _selects(file: PythonFile, literal: Node, name: str) -> bool:
    """It ends with the class's name, as a registry's key or an import path does."""
    outer = file.parent(literal)
    is_compared = outer is not None and outer.type == "comparison_operator"
    return not is_compared and re.split(r"[.:]", file.text_of(literal).strip("\"'"))[-1] == name


def calls_of(code: Code, home: PythonFile, name: str) -> Iterator[tuple[PythonFile, Call]]:
    """Of a function or class, outside idle files. Raises `CannotTell` where there may be others."""
    for file in code.setters_of(name):
        literals = code.literals(file, name) if name[0].isupper() and "__all__" not in file.words else ()
        if any(_selects(file, each, name) for each in literals):
            raise CannotTell  # a registry makes it, with arguments from elsewhere
        for node in file.references(name):
            outer = file.parent(node)
            if file is not home and is_its_own(file, node):
                continue
            if call := file.call_of(node):
                yield file, call
            elif outer and (heir := file.parent(outer)) and field(heir, "superclasses") == outer:
                inits = [each for each in file.calls("__init__") if heir in file.scopes(each.node)]
                if not (inits or file.bound_in(heir, "__init__")):
                    raise CannotTell
                if any(not file.text_of(each.function).startswith("super(") for each in inits):
                    raise CannotTell
                yield from ((file, each) for each in inits)
            elif not (file.enclosing(node, *_ONLY_NAMES) or field(outer, "object") == node):
                is_listed = outer is not None and outer.type == "pair"  # as in `Fire({"run": main})`
                around = file.call(file.enclosing(node, "call") if is_listed else outer and file.parent(outer))
                if not around or file.last_name(around.function) not in ("isinstance", "super", "Fire"):
                    raise CannotTell
