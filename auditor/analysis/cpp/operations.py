"""Operators and casts with their operands' types, also where a template or a macro stands between."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from auditor.analysis.cpp.carriers import is_among, of_halves, of_halves_and_vectors, takes_type_from
from auditor.analysis.cpp.doubles import is_double, is_near_tie
from auditor.analysis.cpp.expansion import expand
from auditor.analysis.cpp.expressions import declared_functions, written_result
from auditor.analysis.cpp.instances import Instance, Template, substituted
from auditor.analysis.cpp.scopes import MAX_SCOPE, NAME, Scopes
from auditor.analysis.cpp.shapes import HALVES, Shapes
from auditor.analysis.cpp.tables import family
from auditor.analysis.cpp.types import bare
from auditor.analysis.cpp.unit import CppUnit
from auditor.kept import kept
from auditor.parsers.cpp.brackets import Range
from auditor.parsers.cpp.declarations import declaration_at, parameter_types
from auditor.parsers.cpp.file import CppFile
from auditor.parsers.cpp.syntax import ancestry, field, parse_text, text_of
from auditor.regexes import lazy_regex
from auditor.sources import Source

if TYPE_CHECKING:
    from tree_sitter import Node

_OPERATORS = ("binary_expression", "assignment_expression", "unary_expression")
_CASTS = ("cast_expression", "compound_literal_expression", "call_expression")
_DECLARATORS = ("init_declarator", "function_declarator")  # `T a(b);` is read as the second
_KINDS = frozenset([*_OPERATORS, *_CASTS, *_DECLARATORS, "field_initializer", "return_statement"])
_UNREAD_CALLEE = lazy_regex(r"(?!static_cast)[\w\s:\[\]]*(?:[<.]|->)")
_OPERATOR = lazy_regex(r"[-+*/<>=]")
_IS_NO_PARAMETER = lazy_regex(r"\w+(?:\[\w+\])*")
_UNPRINTABLE = lazy_regex(r"[^ -~\n]")
_PAIR_MAKERS = ("bfloat162", "make_bfloat162", "__halves2bfloat162")
_MAX_MAKER = 200  # characters of a macro


class Operation(NamedTuple):
    name: str  # "operator+" or "cast to int"
    types: tuple[str, ...]
    site: Range  # in the audited file
    file: CppFile
    at: int
    value: Range | None = None  # what is converted, where it stands in the audited file


# By its name, its file and its offset: whether an operation is worth typing its operands.
Wanted = Callable[[CppUnit, str, CppFile, int], bool]


def is_vector_operator(cpp: CppUnit, name: str, file: CppFile, at: int) -> bool:
    return name.removeprefix("operator") in family(cpp, "vector-operators")


def indirect_operations(cpp: CppUnit, wanted: Wanted, among: Iterable[Instance]) -> list[Operation]:
    """Within these instances, and the macros that this file gives a vector or half.

    Answers about other files are kept, so `wanted` must give the same for all who include them.
    """
    found: list[Operation] = []
    for site, template, given in among:
        if len(given) > 1 and template.whole.end - template.body <= MAX_SCOPE:
            found += (
                each._replace(
                    name=_with(each.name, given),
                    types=tuple(substituted(kind, given) for kind in each.types),
                    site=site,
                    value=None,
                )
                for each in _generic_operations(cpp.within(template.file), template, wanted)
                if each.value is None or not given.keys().isdisjoint((each.name.rpartition(" ")[2], *each.types))
            )
    return found + list(_in_macros(cpp, wanted))


@kept
def _generic_operations(cpp: CppUnit, template: Template, wanted: Wanted) -> list[Operation]:
    """In terms of the template's parameters, so that one reading serves every instance."""

    def may_be_wanted(_: CppUnit, name: str, file: CppFile, at: int) -> bool:
        return name.removeprefix("cast to ").rstrip("*") in template.generics or wanted(cpp, name, file, at)

    text = template.file.plain[template.body : template.whole.end]
    return list(operations(cpp, template.file, text, template.body, may_be_wanted))


def _with(name: str, given: dict[str, str]) -> str:
    target = name.removeprefix("cast to ")
    return name if target == name else f"cast to {substituted(target, given)}"


def operations(
    cpp: CppUnit,
    file: CppFile,
    text: str,
    start: int,
    wanted: Wanted,
    *,
    is_expanded: bool = False,
    only: list[int] | None = None,
) -> Iterator[Operation]:
    """Those in a text that stands at `start`. `only` has offsets of the file."""
    root = parse_text(_UNPRINTABLE.sub(" ", text))
    return operations_in(
        cpp, file, root, start, wanted, is_expanded=is_expanded, only=only and [at - start for at in only]
    )


def operations_in(
    cpp: CppUnit,
    file: CppFile,
    root: "Node",
    start: int,
    wanted: Wanted,
    *,
    is_expanded: bool = False,
    only: list[int] | None = None,
) -> Iterator[Operation]:
    """Those in a syntax tree whose offsets count from `start`. Implicit conversions are named as casts.

    With `only`, just those that may take a type from the carriers at these offsets, which are in order.
    """

    def counts(part: "Node | None") -> bool:
        return only is None or takes_type_from(cpp, part, only)

    def type_of(part: "Node") -> str:
        return shapes.of_value(text_of(part), at, file)

    shapes, scopes, pending = cpp.fact(Shapes), cpp.fact(Scopes), [root]
    while pending:
        node = pending.pop()
        children = node.named_children
        pending += children if only is None else [each for each in children if is_among(only, *each.byte_range)]
        if node.type not in _KINDS:
            continue
        at = start if is_expanded else start + node.start_byte
        end = at + node.end_byte - node.start_byte
        if node.type in _OPERATORS and (symbol := field(node, "operator")) != "=":
            operands = list(filter(None, map(node.child_by_field_name, ("left", "right", "argument"))))
            name = f"operator{symbol}"
            if any(map(counts, operands)) and wanted(cpp, name, file, at) and scopes.is_live(at, file):
                types = tuple(type_of(each) if counts(each) else "" for each in operands)
                yield Operation(name, types, Range(at, end), file, at)
            continue
        if _converts_nothing(node):
            continue
        takes_one = only is None or _may_take_one(cpp, node, only)
        for value, position in _converted(node):
            if (value.type == "number_literal" and not is_near_tie(text_of(value))) or not (takes_one or counts(value)):
                continue
            target = _target(cpp, file, node, value, position, at) if scopes.is_live(at, file) else ""
            if not target or not wanted(cpp, name := f"cast to {target}", file, at):
                continue
            if not (counts(value) or target in HALVES or shapes.width(target)):
                continue
            kind = type_of(value)
            kind = "double" if kind in ("", "float") and is_double(cpp, file, value, at) else kind
            if kind:
                place = None if is_expanded else Range(start + value.start_byte, start + value.end_byte)
                yield Operation(name, (kind,), Range(at, end), file, at, place)


def _may_take_one(cpp: CppUnit, node: "Node", places: list[int]) -> bool:
    """Whether what a node converts its values to may be a carrier's type."""
    if node.type == "assignment_expression":
        return takes_type_from(cpp, node.child_by_field_name("left"), places)
    if node.type == "return_statement":
        return is_among(places, node.start_byte, node.start_byte + 1)
    receiver = next(filter(None, map(node.child_by_field_name, ("declarator", "function", "type"))), node)
    return is_among(places, *receiver.byte_range)


def _converts_nothing(node: "Node") -> bool:
    """No number or vector comes of a cast to a pointer, and the parameters of methods and templates are not read."""
    if node.type == "call_expression":
        return bool(_UNREAD_CALLEE.match(field(node, "function")))
    return node.type == "cast_expression" and field(node, "type").endswith("*")


def _converted(node: "Node") -> list[tuple["Node", int]]:
    """The values that a node may convert, each with its place among them."""
    if node.type == "function_declarator":
        listed = node.child_by_field_name("parameters")
        few = listed.named_children if listed and listed.named_child_count <= 2 else []
        return [(each, 0) for each in few if _IS_NO_PARAMETER.fullmatch(text_of(each))]
    parts = map(node.child_by_field_name, ("right", "value", "arguments"))
    values = node.named_children if node.type == "return_statement" else list(filter(None, parts))
    values = node.named_children[-1:] if node.type == "field_initializer" else values
    if values and values[0].type in ("argument_list", "initializer_list"):
        values = [each for each in values[0].named_children if each.type != "comment"]
    if node.type in ("init_declarator", "field_initializer"):  # the rows of an array
        for value in values:
            values += value.named_children if value.type == "initializer_list" else ()
        values = [each for each in values if each.type not in ("initializer_list", "comment")]
    return [(value, position) for position, value in enumerate(values)]


def _target(cpp: CppUnit, file: CppFile, node: "Node", value: "Node", position: int, at: int) -> str:
    """The type that a node's value becomes."""
    shapes = cpp.fact(Shapes)
    if node.type == "assignment_expression":
        return shapes.of_value(field(node, "left"), at, file)
    written = _written_targets(cpp, file, node, position, at)
    found = {"bool" if bare(each) == "bool" else shapes.named(each, place, holder) for each, place, holder in written}
    if node.type == "field_initializer" and len(found) > 1:  # members of one name, in classes not told apart
        found &= {"bfloat16"}
    target = found.pop() if len(found) == 1 else ""
    listed = value.parent if value.parent and value.parent.type.endswith("_list") else None
    if listed and listed.named_child_count == 2 and target in _PAIR_MAKERS and not cpp.is_own(target):
        return "bfloat16"
    return target


def _written_targets(
    cpp: CppUnit, file: CppFile, node: "Node", position: int, at: int
) -> list[tuple[str, int, CppFile]]:
    if node.type in _DECLARATORS:
        name = re.match(r"\w+", field(node, "declarator"))  # none for a pointer or a reference
        declared = declaration_at(file, at, name[0]) if name and file.code.startswith(name[0], at) else None
        return [(declared.type, at, file)] if declared else []
    if node.type == "field_initializer":
        member = text_of(node.named_children[0])
        found = cpp.fact(Shapes).initialised(member, at, file) or cpp.fact(Scopes).outer(member)
        return [(each.type, each.start, holder) for holder, each in found]
    if node.type == "return_statement":
        if inner := next((each for _, each in ancestry(node) if each.type == "lambda_expression"), None):
            return [(field(inner, "declarator").partition("->")[2], at, file)]
        function = file.function_at(at)
        return [(written_result(file, function), function.name_start, file)] if function else []
    if node.type != "call_expression":
        return [(field(node, "type"), at, file)]
    callee = field(node, "function")
    if cast := re.fullmatch(r"static_cast\s*<(.*)>|\((.*)\)", callee, re.S):
        return [(cast[1] or cast[2] or "", at, file)]
    functions = declared_functions(cpp, callee) if callee.isidentifier() else []
    return [
        (written, each.start, holder)
        for holder, each in functions
        for written in parameter_types(holder, each.start)[position : position + 1]
    ] or [(callee, at, file)]


def _in_macros(cpp: CppUnit, wanted: Wanted) -> Iterator[Operation]:
    shapes, file = cpp.fact(Shapes), cpp.file
    is_held = shapes.in_sight and cpp.fact(of_halves_and_vectors).everywhere
    holders = cpp.graph.near(cpp.source, "define") if is_held else ()
    names = {name for holder in holders for name in holder.source.parsed(_macros_with_operators) & file.names}
    makers = _bfloat16_makers(cpp)
    for name, call in file.calls(names | makers):
        arguments = [] if file.directive_at(call.start) else call.arguments
        carried = (each for each in arguments if cpp.fact(of_halves_and_vectors).may_hold(*each))
        types = (shapes.of_value(file.code[a:b], a, file) for a, b in carried)
        if (arguments and name in makers) or any(each in HALVES or shapes.width(each) for each in types):
            text = f"{{ {expand(cpp, file.code[call.start : call.end])}; }}"
            for each in operations(cpp, file, text, call.start, wanted, is_expanded=True):
                yield each._replace(site=Range(call.start, call.start + len(name)))


def _macros_with_operators(source: Source) -> set[str]:
    file = source.parsed(CppFile)
    macros = (each for macros in file.macros.values() for each in macros)
    return {each.name for each in macros if each.parameters and _OPERATOR.search(file.body_of(each))}


def _bfloat16_makers(cpp: CppUnit) -> set[str]:
    """The macros in use here that name the type, and so may convert an argument to it."""
    shapes = cpp.fact(Shapes)
    if not shapes.has_bfloat16 or not shapes.in_sight:
        return set()
    carriers = cpp.fact(of_halves).names
    return {
        name
        for holder in cpp.graph.near(cpp.source, "define")
        for name in holder.macros.keys() & cpp.file.names
        for macro in holder.macros[name]
        if macro.parameters and len(body := holder.body_of(macro)) < _MAX_MAKER
        if not carriers.isdisjoint(words := NAME.findall(body))
        if any(shapes.named(word, macro.start, holder) == "bfloat16" for word in words)
    }
