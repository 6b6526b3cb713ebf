"""Numbers that become an enumerator, which HIP gives another number."""

import re
from collections.abc import Iterator

from auditor.analysis.cpp.declared import type_words, variable_types
from auditor.analysis.cpp.scopes import NAME, Scopes
from auditor.analysis.cpp.typed import node_at
from auditor.catalog.tables.values import Enumeration
from auditor.checks.cpp.values.numbers import (
    LITERAL,
    NumberTables,
    cast_target,
    enums_in_sight,
    number_of,
    number_tables,
)
from auditor.checks.cpp.values.review import report_reliance
from auditor.engine.cpp import CppContext, cpp_check
from auditor.kept import kept
from auditor.parsers.cpp.brackets import Range
from auditor.parsers.cpp.declarations import declaration_at
from auditor.parsers.cpp.file import CppFile
from auditor.parsers.cpp.outline import Block
from auditor.parsers.cpp.syntax import ancestry, field, range_of
from auditor.regexes import lazy_regex

_MEMBER = lazy_regex(r"\s+(\w+)\s*[;,]")
_ZEROED = lazy_regex(r"\s*(?:\w+\s*=?\s*)?\{\s*0?\s*\}|\s+(\w+)\s*;\s*(?:std::)?memset\s*\(\s*&\1\s*,\s*0\b")
_NULL_END = lazy_regex(r"[^;{}]*,\s*(NULL|nullptr|0)[\s,]*\}")


@cpp_check()
def check_numbers_given(cpp: CppContext) -> None:
    tables = cpp.project.fact(number_tables)
    for name, place, value in _conversions(cpp, tables):
        kind, number = tables.types[name], number_of(cpp, value, place.start)
        if number is not None:
            meant = [hip for cuda, hip in kind.members.values() if cuda == number[0]]
            is_due = number[0] not in meant and (bool(meant) or number[0] > 0)
        else:
            is_due = not kind.status_of and not _is_made_of_names(cpp, place, kind)
        if is_due:
            report_reliance(cpp, "number", name, *place)


def _conversions(cpp: CppContext, tables: NumberTables) -> Iterator[tuple[str, Range, str]]:
    """Where a number becomes an enumerator: the type, the place and the number's expression."""
    file, types = cpp.file, cpp.fact(enums_in_sight)
    for at, name in file.find(types):
        following = file.after(at + len(name))
        if following in (")", ">", "(", "{"):
            yield from ((types[name], *each) for each in _cast_at(cpp, at, name))
        elif following.isidentifier() and not tables.types[types[name]].status_of:
            yield from ((types[name], *each) for each in _initial(cpp, file.code.index(following, at + len(name))))
    yield from _zeroed_members(cpp, types)
    for name, call in file.calls(tables.parameters):  # C converts unasked
        for position, kind in tables.parameters[name].items():
            for place in call.arguments[position : position + 1]:
                if LITERAL.fullmatch(text := file.code[slice(*place)]):
                    yield kind, place, text


def _cast_at(cpp: CppContext, at: int, name: str) -> Iterator[tuple[Range, str]]:
    node = node_at(cpp, at, at + len(name)) if cpp.file.is_code(at) else None
    for _, parent in list(ancestry(node))[:4] if node else ():
        if parent.type == "cast_expression" and type_words(field(parent, "type"))[-1:] == [name]:
            yield from [(range_of(parent), field(parent, "value"))] * ("*" not in field(parent, "type"))
        elif parent.type == "compound_literal_expression" and field(parent, "type") == name:
            yield range_of(parent), field(parent, "value").strip("{}")
        elif parent.type == "call_expression":
            if name in (cast_target(parent), field(parent, "function").strip("()")):
                yield range_of(parent), field(parent, "arguments")
            return


def _initial(cpp: CppContext, at: int) -> Iterator[tuple[Range, str]]:
    """A variable that starts as a literal or as zero, and may be read so."""
    file, name = cpp.file, cpp.file.after(at)
    declared = declaration_at(file, at, name)
    if declared is None or declared.kind != "variable" or "*" in declared.type:
        return
    place = Range(at, at + len(name))
    if given := re.compile(r"\s*(?:=\s*)?(\{\s*\w*\s*\}|\d\w*)\s*[;,]").match(file.code, place.end):
        value = given[1].strip("{} ")
        yield from [(place, value)] * (not value.isidentifier())
    elif file.after(place.end) == ";" and (
        "static" in declared.type or not (file.function_at(at) or file.block_at(at))
    ):
        is_set = any(file.after(use + len(name)) == "=" or file.before(use) == "&" for use in file.offsets(name))
        yield from [(place, "")] * (not is_set and "extern" not in declared.type)


def _is_made_of_names(cpp: CppContext, place: Range, kind: Enumeration) -> bool:
    """Whether a converted value is an enumerator that only passed through an integer."""
    text = cpp.fact(Scopes).traced_text(place)
    words = set(NAME.findall(text))
    if not words.isdisjoint(kind.members):
        return True  # what is done to those is reported there
    types = cpp.fact(enums_in_sight)
    return any(types.get(each) in kind.names for word in words for each in variable_types(cpp, word, place.start))


def _zeroed_members(cpp: CppContext, types: dict[str, str]) -> Iterator[tuple[str, Range, str]]:
    """Where one of the project's structs is zeroed, with a member that this file never sets."""
    file = cpp.file
    for holder in cpp.graph.near(cpp.source, "") if types else ():
        members = [each for name in holder.present(types) for each in _members_of_type(holder, name)]
        for _, name, member, block in sorted(members):
            if not file.present(block.names) or any(
                file.after(use + len(member)) in ("=", "(", "{") for use in file.offsets(member)
            ):
                continue
            for start, struct in file.find(block.names):
                if file.before(start) not in ("struct", "class") and _ZEROED.match(file.code, start + len(struct)):
                    yield types[name], Range(start, start + len(struct)), ""


@kept
def _members_of_type(file: CppFile, name: str) -> list[tuple[int, str, str, Block]]:
    """The type's offset and name, the member's name, and its struct."""
    members = ((at, _MEMBER.match(file.code, at + len(name))) for at in file.offsets(name))
    return [
        (at, name, member[1], block)
        for at, member in members
        if member and not file.function_at(at) and (block := file.block_at(at)) and block.kind == "class"
    ]


@cpp_check("CU_LAUNCH_PARAM_BUFFER_POINTER")
def check_launch_list_end(cpp: CppContext) -> None:
    """CUDA's end mark is null, so a list may end in NULL."""
    for at in cpp.file.offsets("CU_LAUNCH_PARAM_BUFFER_POINTER"):
        if end := _NULL_END.match(cpp.file.code, at):
            report_reliance(cpp, "number", "CU_LAUNCH_PARAM_END", *end.span(1))
