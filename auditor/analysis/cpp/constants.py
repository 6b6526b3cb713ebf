"""Folds integer expressions through macros, constants, `sizeof` and the project's headers, for each GPU."""

import re
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from auditor.analysis.cpp import types
from auditor.analysis.cpp.compiled import compiled_facts
from auditor.analysis.cpp.conditions import Conditions
from auditor.analysis.cpp.scopes import Declared, Scopes
from auditor.analysis.cpp.tables import Scalar, family
from auditor.analysis.cpp.unit import CppUnit
from auditor.analysis.cpp.values import INT, Origin, Value, binary, converted, literal, unary
from auditor.model import Architecture, Related
from auditor.parsers.cpp.brackets import Range
from auditor.parsers.cpp.declarations import parameter_names
from auditor.parsers.cpp.directives import Macro
from auditor.parsers.cpp.file import CppFile
from auditor.parsers.cpp.syntax import field, parse_expression, text_of
from auditor.regexes import lazy_regex

if TYPE_CHECKING:
    from tree_sitter import Node

_MAX_STEPS = 300  # for one expression; this bounds the recursion too
_MAX_DEPTH = 60
_CAST = lazy_regex(r"(?:static|reinterpret)_cast\s*<(.*)>", re.S)
_SINGLE_RETURN = lazy_regex(r"\{\s*return\b([^;]*);\s*\}")
_ACCESS = lazy_regex(r"->|\s")
_UNKNOWN = Value(None)


class _Place(NamedTuple):
    file: CppFile
    offset: int
    arguments: Mapping[str, Value]
    depth: int = 0


class Constants:
    """Get it with `cpp.fact(Constants)`."""

    def __init__(self, cpp: CppUnit) -> None:
        self._cpp = cpp
        self._folded: dict[tuple[str, int, object, str], Value] = {}

    def of(self, expression: Range, arch: Architecture, given: Mapping[str, int] | None = None) -> Value:
        """`given` fixes the value of variables or members, as they are spelled: "prop.major", or ".size()" for any."""
        value = self.of_text(self._cpp.file.code[expression.start : expression.end], expression.start, arch, given)
        facts = compiled_facts(self._cpp) if given is None and not value.by_gpu else None
        if facts and (found := facts.expressions.get(expression.start)) and self._is_whole(expression):
            number, size = max(found)
            if (number, size) != (value.number, value.size):
                origin = Origin(self._cpp.file, *expression, f"libclang makes this {number:,}")
                return Value(number, Scalar(size, "unsigned"), (origin,))
        return value

    def of_text(self, text: str, offset: int, arch: Architecture, given: Mapping[str, int] | None = None) -> Value:
        fixed = tuple(given.items()) if given else ()
        if known := self._folded.get((text, offset, fixed, "")) or self._folded.get((text, offset, fixed, arch.gfx)):
            return known
        folder = _Folder(self._cpp, arch, given or {})
        value = folder.text(text, _Place(self._cpp.file, offset, {}))._replace(by_gpu=folder.by_gpu)
        self._folded[text, offset, fixed, arch.gfx if folder.by_gpu else ""] = value
        return value

    def _is_whole(self, expression: Range) -> bool:
        """libclang's values are those of whole arguments and initialisers, not of their first operands."""
        return self._cpp.file.after(expression.end) in (",", ")", ";", ">", "}")

    def size_of(self, written: str, offset: int) -> Value:
        kind = types.scalar(self._cpp, written, offset)
        return Value(kind.size if kind else None)

    def evidence(self, *values: Value) -> list[Related]:
        """Where the names in these values are defined."""
        origins = list(dict.fromkeys(origin for value in values for origin in value.origins))
        return [self._cpp.related(start, end, message, file.source) for file, start, end, message in origins[:6]]


class _Folder:
    def __init__(self, cpp: CppUnit, arch: Architecture, given: Mapping[str, int]) -> None:
        self._cpp = cpp
        self._scopes = cpp.fact(Scopes)
        self._arch = arch
        self._given = given
        self._steps = 0
        self.by_gpu = False

    def text(self, text: str, place: _Place) -> Value:
        text, place = text.replace("\\\n", " ").strip(), place._replace(depth=place.depth + 1)
        if text.isidentifier():
            return self._name(text, place)
        if text[:1].isdigit() and text.isalnum():
            return literal(text)
        return self._node(parse_expression(text), place)

    def _node(self, node: "Node | None", place: _Place) -> Value:
        self._steps += 1
        if node is None or self._steps > _MAX_STEPS or place.depth > _MAX_DEPTH:
            return _UNKNOWN
        kind, place = node.type, place._replace(depth=place.depth + 1)

        def part(name: str) -> Value:
            return self._node(node.child_by_field_name(name), place)

        if kind == "number_literal":
            return literal(text_of(node))
        if kind in ("identifier", "true", "false") or (kind == "qualified_identifier" and text_of(node) in self._given):
            return self._name(text_of(node), place)
        if kind == "qualified_identifier":
            return self._qualified(text_of(node), place)
        if kind == "parenthesized_expression":
            return self._node(node.named_children[0], place)
        if kind == "unary_expression":
            return unary(field(node, "operator"), part("argument"))
        if kind == "binary_expression":
            symbol, left = field(node, "operator"), part("left")
            if left.number is None and symbol in ("*", "/", "%", "+"):
                return _UNKNOWN  # spares a search of the headers
            return binary(symbol, left, part("right"))
        if kind == "conditional_expression":
            test = part("condition").number
            return _UNKNOWN if test is None else part("consequence" if test else "alternative")
        if kind == "cast_expression":
            return converted(part("value"), self._scalar(field(node, "type"), place))
        if kind == "sizeof_expression":
            return self._size_of(field(node, "type") or field(node, "value").strip("() "), place)
        if kind == "call_expression" and (method := f".{text_of(node).rpartition('.')[2]}") in self._given:
            return Value(self._given[method], INT)
        if kind == "call_expression" and (arguments := node.child_by_field_name("arguments")):
            return self._call(
                field(node, "function"), [self._node(each, place) for each in arguments.named_children], place
            )
        if kind == "field_expression":
            spelled = _ACCESS.sub(lambda mark: "." * (mark[0] == "->"), text_of(node))
            return Value(self._given[spelled], INT) if spelled in self._given else _UNKNOWN
        return _UNKNOWN

    def _name(self, name: str, place: _Place) -> Value:
        self._steps += 1
        if name in place.arguments:
            return place.arguments[name]
        if name in self._given:
            return Value(self._given[name], INT)
        if name in ("true", "false"):
            return Value(int(name == "true"), INT)
        if self._steps > _MAX_STEPS or place.depth > _MAX_DEPTH:
            return _UNKNOWN
        if macros := self._macros(name):
            values = [self._macro(file, macro, place) for file, macro in macros if macro.parameters is None]
            return _agreed(values)
        if declared := self._scopes.declarations(name, place.offset, place.file):
            return self._declared(name, declared, place)
        if name in family(self._cpp, "warp-size"):
            self.by_gpu = True
            return Value(self._arch.wave, INT, at_run_time=name == "warpSize")
        return _LIMITS.get(name, _UNKNOWN)

    def _macros(self, name: str) -> list[tuple[CppFile, Macro]]:
        found = self._scopes.macros(name)
        return [(file, macro) for file, macro in found if self._compiled(file, macro.start)]

    def _macro(self, file: CppFile, macro: Macro, place: _Place) -> Value:
        value = self.text(file.body_of(macro), place)
        return value.named(macro.name, file, macro.start)

    def _compiled(self, file: CppFile, offset: int) -> bool:
        conditions = Conditions.of(file, self._cpp.index)
        archs = conditions.archs_at(offset)
        self.by_gpu |= archs != conditions.all_archs
        return self._arch.gfx in archs

    def _declared(self, name: str, declared: Sequence[Declared], place: _Place) -> Value:
        values = []
        for file, declaration in declared:
            if not self._compiled(file, declaration.start):
                continue
            kind = self._scalar(declaration.type, place._replace(file=file, offset=declaration.start))
            expression, value = declaration.value, _UNKNOWN
            if "const" not in declaration.type:
                local = file is self._cpp.file and self._scopes.around(declaration.start) is not None
                if not local or self._scopes.writes(name, declaration.start):
                    expression = None
            if expression and not declaration.bounds:
                value = self.text(
                    file.code[expression.start : expression.end], _Place(file, declaration.start - 1, {}, place.depth)
                )
                if file is self._cpp.file and not self.by_gpu and not self._given:
                    value = self._as_compiled(expression, value, alone=place.depth == 1)
            if types.bare(declaration.type) != "auto":
                value = converted(value, kind)
            values.append(value.named(name, file, declaration.start))
        return _agreed(values)

    def _as_compiled(self, expression: Range, value: Value, alone: bool) -> Value:
        """Where instances of a template differ, the largest counts, but only alone: not in a sum with another's."""
        facts = compiled_facts(self._cpp)
        found = facts.expressions.get(expression.start, ()) if facts else ()
        if not found or (len(found) > 1 and not alone) or max(found)[0] == value.number:
            return value
        return Value(max(found)[0], Scalar(max(found)[1], "unsigned"))

    def _qualified(self, text: str, place: _Place) -> Value:
        """A member of a namespace or a struct that is no template."""
        *owners, name = (part.strip() for part in text.split("::"))
        if not name.isidentifier() or not owners[-1].isidentifier():
            return _UNKNOWN
        for file in self._scopes.near(name):
            places = file.offsets(owners[-1])[:20]
            if any(file.before(at) in ("namespace", "struct") for at in places):
                declared = [each for each in self._scopes.outer(name, file) if each.file is file]
                if declared:
                    return self._declared(name, declared, place)
        return _UNKNOWN

    def _call(self, callee: str, arguments: list[Value], place: _Place) -> Value:
        name = callee.partition("<")[0].rpartition("::")[2].strip()
        cast = _CAST.fullmatch(callee)
        if len(arguments) == 1 and (kind := self._scalar(cast[1] if cast else callee.strip("()"), place)):
            return converted(arguments[0], kind)
        if name in ("min", "max", "MIN", "MAX") and len(arguments) == 2:
            smaller = binary("<", *arguments).number
            return _UNKNOWN if smaller is None else arguments[smaller == (name.lower() == "max")]
        if not name.isidentifier() or "<" in callee or any(each.number is None for each in arguments):
            return _UNKNOWN
        values = [
            self._macro(file, macro, place._replace(arguments=dict(zip(macro.parameters, arguments, strict=False))))
            for file, macro in self._macros(name)
            if macro.parameters is not None
        ]
        for file, function in () if values else self._scopes.functions(name):
            if not self._compiled(file, function.name_start):
                continue
            body = _SINGLE_RETURN.fullmatch(file.code, function.body, function.end)
            bound = dict(zip(parameter_names(file, function.parameters), arguments, strict=False))
            values.append(self.text(body[1], _Place(file, function.body, bound, place.depth)) if body else _UNKNOWN)
        return _agreed(values)

    def _scalar(self, written: str, place: _Place) -> Scalar | None:
        return types.scalar(self._cpp, written, place.offset, place.file)

    def _size_of(self, written: str, place: _Place) -> Value:
        kind = self._scalar(written, place)
        return Value(kind.size if kind else None, Scalar(8, "unsigned"))


def _agreed(values: Sequence[Value]) -> Value:
    if not values:
        return _UNKNOWN
    if len({(value.number, value.type) for value in values}) == 1:
        return values[0]
    numbers, sizes = {value.number for value in values}, {value.size for value in values}
    return Value(numbers.pop() if len(numbers) == 1 else None, values[0].type if len(sizes) == 1 else None)


_LIMITS = {
    **dict.fromkeys(("INT_MAX", "INT32_MAX"), Value(2**31 - 1, INT)),
    **dict.fromkeys(("UINT_MAX", "UINT32_MAX"), Value(2**32 - 1, Scalar(4, "unsigned"))),
    **dict.fromkeys(("ULONG_MAX", "ULLONG_MAX", "UINT64_MAX"), Value(2**64 - 1, Scalar(8, "unsigned"))),
}
