"""The type of an expression, as far as declarations show it. Where they do not, it is empty."""

import re
from typing import TYPE_CHECKING

from auditor.analysis.cpp import types
from auditor.analysis.cpp.expansion import expand
from auditor.analysis.cpp.scopes import Declared, Scopes
from auditor.analysis.cpp.tables import Scalar, family, known_types
from auditor.analysis.cpp.unit import CppUnit
from auditor.analysis.cpp.values import COMPARISONS, literal
from auditor.catalog.tables.clashes import VECTOR_ALIASES
from auditor.kept import kept
from auditor.parsers.cpp.brackets import Range, split_arguments
from auditor.parsers.cpp.classes import class_bodies
from auditor.parsers.cpp.declarations import Declaration, declaration_at, parameter_types
from auditor.parsers.cpp.file import CppFile
from auditor.parsers.cpp.outline import Function
from auditor.parsers.cpp.signatures import scope_at, split_head
from auditor.parsers.cpp.syntax import field, parse_expression, text_of
from auditor.regexes import lazy_regex

if TYPE_CHECKING:
    from tree_sitter import Node

# By rank. The two kinds of 64-bit integers are not told apart.
ARITHMETIC = ("int", "unsigned", "long", "unsigned long", "float", "double")
NARROW = "narrow"  # an integer that is promoted to int
HALF = lazy_regex(r"_*(?:nv_|hip_)?(half2?|bfloat162?)")

_WITH_A_SYMBOL = ("unary_expression", "binary_expression", "pointer_expression")
_MAX_STEPS = 60
_MAX_MENTIONS = 100  # of a function's name in one file
CONVERSION = re.compile(r"__\w+?(?:2|_as_)(half2?|bfloat162?|float2?)(?:_r[nzud])?|make_(\w+)")
_OUTER_STAR = lazy_regex(r"\*(?=[^<>]*$)")
_INSTANCE = lazy_regex(r"(?:\w*::)*(\w+)\s*(?:<(.*)>)?", re.S)
_RANGE_LOOP = lazy_regex(r"\w+\s*:([^:;{}][^;{}()]*)\)")
_CAST = lazy_regex(r"(?:static|reinterpret|const)_cast\s*<(.*)>", re.S)
_CONTAINER = lazy_regex(r"(?:thrust::host_)?(?:vector|array|span|deque|unique_ptr|shared_ptr)\s*<([^<>,]*)[^<>]*>")
_INTEGERS = {Scalar(4, "signed"): 0, Scalar(4, "unsigned"): 1, Scalar(8, "signed"): 2, Scalar(8, "unsigned"): 3}
_VECTOR = lazy_regex(r"([a-z]+)[1-4]")


def type_of_expression(cpp: CppUnit, place: Range) -> str:
    """One of ARITHMETIC, NARROW, or another type as it is written, with a `*` for each pointer or array."""
    return _Typer(cpp).text(cpp.file, place)


def type_of_text(cpp: CppUnit, text: str, offset: int, file: CppFile) -> str:
    """As `type_of_expression`, for an expression that is read as if it stood here.

    It also follows calls. A library's overloads are not seen, so a number may be of another arithmetic type.
    """
    return _Typer(cpp, follows_calls=True)._node(parse_expression(text.strip()), file, offset)


def written_result(file: CppFile, function: Function) -> str:
    if arrow := re.search(r"->([^{]*)$", file.plain[function.parameters.end : function.body]):
        return arrow[1]
    return re.sub(r"\b__\w+__\b|\b[A-Z_]{4,}\s+(?=\w)", " ", split_head(file, function)[1])


def is_template(file: CppFile, at: int) -> bool:
    """Of the function whose name stands here."""
    return "template" in file.plain[file.statement_start(at) : at]


@kept
def declared_functions(cpp: CppUnit, name: str) -> list[Declared]:
    """The project's definitions and prototypes of this name."""
    scopes = cpp.fact(Scopes)
    return [
        Declared(file, each)
        for file in scopes.near(name)
        for each in _functions_in(file, name)
        if scopes.is_live(each.start, file)
    ]


@kept
def _functions_in(file: CppFile, name: str) -> list[Declaration]:
    return [
        each
        for at in file.offsets(name)[:_MAX_MENTIONS]
        if (function := file.function_at(at)) is None or function.name_start == at
        if file.after(at + len(name)) == "(" and not file.directive_at(at)
        if (each := declaration_at(file, at, name)) and each.kind == "function"
    ]


def _declared_types(_: CppUnit) -> dict[tuple[CppFile, int, bool], tuple[str, int]]:
    """Each with the steps that it took, so that where typing gives up does not depend on what was typed before."""
    return {}


def canonical(cpp: CppUnit, written: str, offset: int, file: CppFile | None = None) -> str:
    name = types.resolve(cpp, _OUTER_STAR.sub(" ", written) if "*" in written else written, offset, file)
    stars = "*" * written.rpartition(">")[2].count("*")
    if name.endswith("*"):  # an alias of a pointer
        name, stars = types.bare(name.rstrip("* ")), stars + "*" * name.rpartition(">")[2].count("*")
        name = types.resolve(cpp, name, offset, file)
    kind = types.scalar(cpp, name, offset, file) if name and "*" not in name else None
    if kind and kind.kind != "other":
        name = ARITHMETIC[_INTEGERS[kind]] if kind in _INTEGERS else NARROW
    return name and name + stars


def is_class(cpp: CppUnit, name: str, offset: int, file: CppFile | None = None) -> bool:
    """Whether a canonical type surely is a struct, and no number or template parameter."""
    vector = _VECTOR.fullmatch(name)
    if vector and vector[1] in cpp.project.fact(known_types):
        return True
    declared = cpp.fact(Scopes).declarations(name, offset, file) if name.isidentifier() else []
    return bool(declared) and all(
        each.kind == "type" and holder.before(each.start) in ("struct", "class") and each.type == name
        for holder, each in declared
    )


class _Typer:
    """Only places that `carriers.py` lets through are typed, and it mirrors this class.

    A new way to pass a type on needs its counterpart there, in `takes_type_from` for a part of an expression and in
    `_counts` for a name after `.` or `::`, and a row in `test_carriers.py`.
    """

    def __init__(self, cpp: CppUnit, *, follows_calls: bool = False) -> None:
        self._cpp = cpp
        self._follows_calls = follows_calls
        self._scopes = cpp.fact(Scopes)
        self._steps = 0

    def text(self, file: CppFile, place: Range, used_at: int | None = None) -> str:
        node = parse_expression(file.code[place.start : place.end].replace("\\\n", " ").strip())
        return self._node(node, file, place.start if used_at is None else used_at)

    def _node(self, node: "Node | None", file: CppFile, at: int) -> str:
        self._steps += 1
        if node is None or self._steps > _MAX_STEPS:
            return ""

        def part(name: str) -> str:
            return self._node(node.child_by_field_name(name), file, at)

        kind = node.type
        symbol = field(node, "operator") if kind in _WITH_A_SYMBOL else ""
        match kind:
            case "number_literal":
                return _number(text_of(node))
            case "identifier":
                return self._name(text_of(node), file, at)
            case "parenthesized_expression":
                return self._node(node.named_children[0], file, at)
            case "unary_expression" if symbol == "!":
                return NARROW
            case "unary_expression":
                return found if HALF.fullmatch(found := part("argument")) else _common(found, "int")
            case "update_expression":
                return part("argument")
            case "assignment_expression":
                return part("left")
            case "comma_expression":
                return part("right")
            case "binary_expression" if symbol in (*COMPARISONS, "&&", "||"):
                return NARROW
            case "binary_expression":
                return _arithmetic(part("left"), symbol, "int" if symbol in ("<<", ">>") else part("right"))
            case "pointer_expression" if symbol == "&":
                return (found := part("argument")) and found + "*"
            case "compound_literal_expression" if self._follows_calls:
                return self._made(field(node, "type"), file, at)
            case "qualified_identifier" if self._follows_calls and field(node, "name").isidentifier():
                return self._member_of(field(node, "scope"), field(node, "name"), file, at)
            case "this":
                function = file.function_at(at)
                scope = scope_at(file, function.start) if function else None
                return f"{scope.path[-1]}*" if scope and scope.is_class else ""
            case "conditional_expression":
                one, other = part("consequence"), part("alternative")
                return one if one == other else _common(one, other)
            case "cast_expression":
                return canonical(self._cpp, field(node, "type"), at, file)
            case "sizeof_expression":
                return "unsigned long"
            case "pointer_expression" | "subscript_expression":
                return self._element(part("argument"), file, at)
            case "field_expression":
                return self._member(node, file, at)
            case "call_expression":
                return self._result(node, file, at)
        return ""

    def _name(self, name: str, file: CppFile, at: int) -> str:
        if macros := self._scopes.macros(name):
            if any(macro.parameters is not None for _, macro in macros):
                return ""
            return _agreed({self.text(holder, Range(macro.body, macro.end)) for holder, macro in macros})
        declared = [Declared(file, each) for each in self._scopes.local(name, at, file)]
        if not declared and not file.directive_at(at):  # a macro's names mean what they do where it is used
            # A member from a header may hide this file's global, so all must agree.
            declared = self._scopes.all_outer(name)
        return _agreed({self._declared(each) for each in declared})

    def _declared(self, declared: Declared) -> str:
        file, each = declared
        if each.kind not in ("variable", "parameter"):
            return ""
        known, key, before = self._cpp.fact(_declared_types), (file, each.start, self._follows_calls), self._steps
        if key in known and before + known[key][1] <= _MAX_STEPS:
            self._steps += known[key][1]
            return known[key][0]
        found = self._deduced(file, each)
        if self._steps <= _MAX_STEPS:
            known[key] = found, self._steps - before
        return found

    def _deduced(self, file: CppFile, each: Declaration) -> str:
        if types.bare(each.type).strip("* ") == "auto":
            if not each.value and (loop := _RANGE_LOOP.match(file.code, each.start)):
                return self._element(self.text(file, Range(*loop.span(1)), each.start - 1), file, each.start)
            return self.text(file, each.value, each.start - 1) if each.value else ""
        found = canonical(self._cpp, each.type, each.start, file)
        return found and found + "*" * len(each.bounds)

    def _element(self, holder: str, file: CppFile, at: int) -> str:
        if container := _CONTAINER.fullmatch(holder):
            return canonical(self._cpp, container[1], at, file)
        return holder[:-1] if holder.endswith("*") else ""

    def _member(self, node: "Node", file: CppFile, at: int) -> str:
        name = field(node, "field")
        if field(node, "argument") in family(self._cpp, "thread-indices"):
            return "unsigned"
        owner = self._node(node.child_by_field_name("argument"), file, at)
        owner = self._element(owner, file, at) if field(node, "operator") == "->" else owner
        if vector := _VECTOR.fullmatch("uint3" if owner == "dim3" else owner):
            return canonical(self._cpp, vector[1], at, file) if is_class(self._cpp, vector[0], at, file) else ""
        if (pair := HALF.fullmatch(owner)) and pair[1].endswith("2") and name in ("x", "y"):
            return owner[:-1]
        return self._member_of(owner, name, file, at)

    def _member_of(self, owner: str, name: str, file: CppFile, at: int) -> str:
        return _agreed({_with(self._declared(each), given) for each, given in self._members(owner, name, file, at)})

    def _members(
        self, owner: str, name: str, file: CppFile, at: int, *, is_call: bool = False
    ) -> list[tuple[Declared, dict[str, str]]]:
        """Those of a class or else of its bases, each with what the class's template is given."""
        self._steps += 1
        if not (instance := _INSTANCE.fullmatch(owner)) or self._steps > _MAX_STEPS:
            return []
        listed, found = instance[2] or "", []
        arguments = [canonical(self._cpp, listed[a:b], at, file) for a, b in split_arguments(listed, 0, len(listed))]
        for holder in self._scopes.near(instance[1]):
            for body in holder.source.parsed(class_bodies).get(instance[1], ()):
                if not self._scopes.is_live(body.opening, holder):
                    continue
                given = dict(zip(body.generics, [*arguments, *[""] * len(body.generics)], strict=False))
                named = declared_functions(self._cpp, name) if is_call else self._scopes.outer(name, holder)
                own = [each for each in named if each.file is holder and body.holds(holder, each.declaration.start)]
                found += [(each, given) for each in own]
                for base in () if own else body.bases:
                    inherited = _with(canonical(self._cpp, base, body.opening, holder), given)
                    found += self._members(inherited, name, holder, body.opening, is_call=is_call)
        return found

    def _result(self, node: "Node", file: CppFile, at: int) -> str:
        callee, arguments = field(node, "function"), node.child_by_field_name("arguments")
        if cast := _CAST.fullmatch(callee):
            return canonical(self._cpp, cast[1], at, file)
        if callee in ("min", "max") and arguments and arguments.named_child_count == 2 and not self._cpp.is_own(callee):
            return _common(*(self._node(each, file, at) for each in arguments.named_children))
        if callee.rpartition("::")[2] in family(self._cpp, "properties"):
            return "cudaDeviceProp*"
        if self._follows_calls and arguments and (function := node.child_by_field_name("function")):
            return self._call(function, arguments.named_children, file, at)
        converted = canonical(self._cpp, callee, at, file) if callee.isidentifier() else ""
        return converted if converted in ARITHMETIC else ""

    def _call(self, function: "Node", arguments: list["Node"], file: CppFile, at: int) -> str:
        if function.type == "field_expression":
            return self._method(function, file, at)
        name = text_of(function).rpartition("::")[2]
        if not name.isidentifier():
            return ""
        if declared := declared_functions(self._cpp, name):
            if len(results := {self._returned(each) for each in declared}) == 1:
                return results.pop()
            given = [self._node(each, file, at) for each in arguments]
            return _agreed({self._returned(each) for each in declared if all(given) and self._takes(each) == given})
        if name in family(self._cpp, "float-functions"):
            return "float"
        if name in family(self._cpp, "loads") and arguments:
            return self._element(self._node(arguments[0], file, at), file, at)
        for position, label in enumerate(("half-functions", "half-shuffles")):
            if name in family(self._cpp, label) and position < len(arguments):
                return found if HALF.fullmatch(found := self._node(arguments[position], file, at)) else ""
        made = CONVERSION.fullmatch(name)
        return self._made((made[1] or made[2]) if made else name, file, at)

    def _method(self, function: "Node", file: CppFile, at: int) -> str:
        name, owner = field(function, "field"), self._node(function.child_by_field_name("argument"), file, at)
        owner = self._element(owner, file, at) if field(function, "operator") == "->" else owner
        if _CONTAINER.fullmatch(owner) and name in ("at", "front", "back", "data", "get"):
            return (found := self._element(owner, file, at)) and found + "*" * (name in ("data", "get"))
        methods = self._members(owner, name, file, at, is_call=True)
        return _agreed({_with(self._returned(each), given) for each, given in methods})

    def _returned(self, declared: Declared) -> str:
        """Empty for a function template, whose arguments decide."""
        file, each = declared
        if is_template(file, each.start):
            return ""
        function = file.function_at(each.start)
        written = written_result(file, function) if function else re.sub(r"\b[A-Z_]{4,}\s+(?=\w)", " ", each.type)
        found = canonical(self._cpp, expand(self._cpp, written) if "(" in written else written, each.start, file)
        return "" if found.startswith("auto") else found

    def _takes(self, declared: Declared) -> list[str]:
        file, each = declared
        return [canonical(self._cpp, written, each.start, file) for written in parameter_types(file, each.start)]

    def _made(self, written: str, file: CppFile, at: int) -> str:
        """A number, half or vector, where this names its type."""
        name = canonical(self._cpp, written, at, file)
        is_vector = _VECTOR.fullmatch(name) and is_class(self._cpp, name, at, file)
        is_known = name in (*ARITHMETIC, NARROW) or name in self._cpp.project.catalog[VECTOR_ALIASES]
        return name if is_vector or is_known or HALF.fullmatch(name) else ""


def _with(name: str, given: dict[str, str]) -> str:
    """With a template's arguments for its parameters; empty where one is not known."""
    if any(given.get(word) == "" for word in re.findall(r"\w+", name)):
        return ""
    return re.sub(r"\w+", lambda word: given.get(word[0], word[0]), name)


def _arithmetic(left: str, symbol: str, right: str) -> str:
    if left.endswith("*") and (symbol == "+" or (symbol == "-" and right in (*ARITHMETIC, NARROW))):
        return left
    if right.endswith("*") and symbol == "+":
        return right
    one, other = HALF.fullmatch(left), HALF.fullmatch(right)
    return left if one and other and one[1] == other[1] else _common(left, right)


def _number(text: str) -> str:
    if kind := literal(text).type:
        return ARITHMETIC[_INTEGERS[kind]]
    return "float" if text[-1] in "fF" else "double" if text[-1] in ".0123456789" else ""


def _common(one: str, other: str) -> str:
    """C's usual arithmetic conversions."""
    promoted = ["int" if each == NARROW else each for each in (one, other)]
    return max(promoted, key=ARITHMETIC.index) if all(each in ARITHMETIC for each in promoted) else ""


def _agreed(found: set[str]) -> str:
    return found.pop() if len(found) == 1 else ""
