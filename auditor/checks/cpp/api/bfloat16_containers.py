"""Wide numbers that become bfloat16 outside a function's expressions: in a library's template, or in an aggregate."""

from auditor.analysis.cpp.carriers import of_halves
from auditor.analysis.cpp.scopes import NAME, Scopes
from auditor.analysis.cpp.shapes import WIDER_THAN_FLOAT, Shapes
from auditor.analysis.cpp.tables import family
from auditor.analysis.cpp.typed import spellings
from auditor.checks.cpp.api.differences import differences_by_name, report_difference
from auditor.engine.cpp import CppContext, cpp_check
from auditor.parsers.cpp.brackets import closing, split_arguments
from auditor.regexes import lazy_regex

_Span = tuple[int, int]

_CAST = "cast to bfloat16"
_CONSTRUCTED = lazy_regex(r"(?:vector|array|deque|list)\s*<\s*([\w:]+)[^<>;]*>\s*(\w+)\s*(?:=\s*)?([({]|\w+\s*;)")
_LIST = lazy_regex(r"\{([^{};]{1,500})\}")
_TYPE_BEFORE = lazy_regex(r"\b(\w+)(?:\s+\w+)?\s*(?:=\s*)?\{")
_LONG_LITERAL = lazy_regex(r"\.\d{8}")  # a shorter one is hardly ever near a tie
_RECEIVER = lazy_regex(r"(\w+)(?:\[[^\]]*\])*\s*(?:\.|->)\s*$")
_ITERATOR = lazy_regex(r"(?:\.|->)(?:c?r?begin|data)\(\)")
_ELEMENTS = lazy_regex(r"(?:\w+(?:\.|->))*?(\w+)(?:(?:\.|->)(?:c?r?begin|c?r?end|data)\(\))?(?:\s*\+[^,]*)?")


@cpp_check()
def check_bfloat16_containers(cpp: CppContext) -> None:
    file, shapes = cpp.file, cpp.fact(Shapes)
    if not shapes.has_bfloat16 or not shapes.in_sight:
        return
    is_named = file.present(WIDER_THAN_FLOAT) or file.present(spellings(cpp, WIDER_THAN_FLOAT))
    if not is_named and not _LONG_LITERAL.search(file.code):
        return
    _check_aggregates(cpp)
    if not (carriers := cpp.fact(of_halves)).everywhere:
        return
    found: list[tuple[_Span, int, _Span | None]]  # where to report, the arguments, and the receiver
    found = [(each.span(2), each.start(3), each.span(2)) for each in _CONSTRUCTED.finditer(file.code)]
    for at, name in file.find(family(cpp, "converting-calls")):
        if call := file.call_at(at, at + len(name)):
            owner = _RECEIVER.search(file.code, max(at - 100, 0), at) if file.before(at) in (".", "->") else None
            found.append(((at, at + len(name)), call.opening, owner.span(1) if owner else None))
    for place, opening, named in found:
        is_list = file.code[opening] in "({"
        close = (closing(file.code, opening) or opening) if is_list else file.code.index(";", opening)
        if not carriers.may_hold(*named or (opening, close)):
            continue
        receiver = file.code[slice(*named)] if named else ""
        arguments = [file.code[a:b] for a, b in split_arguments(file.code, opening + is_list, close)]
        if receiver and _held(cpp, receiver, opening) != "bfloat16":
            continue
        kinds = [_held(cpp, each, opening) for each in filter(None, (receiver, *arguments))]
        is_read = not receiver and kinds[-1:] != ["bfloat16"] and "copy" in cpp.text(*place)
        if "bfloat16" in kinds and not is_read:
            # An integer by itself may be a count.
            ranges = (_held(cpp, each, opening) for each in arguments if _is_range(cpp, each, opening))
            for kind in sorted({*ranges, *({"double"} & set(kinds))}):
                _report(cpp, kind, *place)


def _is_range(cpp: CppContext, text: str, at: int) -> bool:
    return bool(_ITERATOR.search(text)) or cpp.fact(Shapes).of_value(text, at, cpp.file).endswith("*")


def _check_aggregates(cpp: CppContext) -> None:
    file, shapes = cpp.file, cpp.fact(Shapes)
    position = 0
    for each in _LIST.finditer(file.code):
        for mark in ";{}(,":  # the search for a name is slow, so it starts as late as it can
            position = file.code.rfind(mark, position, each.start()) + 1 or position
        named, position = _TYPE_BEFORE.search(file.code, position, each.start() + 1), each.end()
        if named and (struct := shapes.struct(named[1])) and struct.is_plain:
            for member, (start, end) in zip(struct.members, split_arguments(file.code, *each.span(1)), strict=False):
                is_bfloat16 = shapes.named(member.type, member.start, struct.file) == "bfloat16"
                if is_bfloat16:
                    _report(cpp, _held(cpp, file.code[start:end], start), start, end)


def _held(cpp: CppContext, text: str, at: int) -> str:
    """The type of a value, or of what a container, an iterator or a pointer holds."""
    shapes, file = cpp.fact(Shapes), cpp.file
    if text[:1].isdigit() and not _LONG_LITERAL.search(text):
        return ""
    whole = _ELEMENTS.fullmatch(text)
    for holder, each in cpp.fact(Scopes).declarations(whole[1], at) if whole else ():
        if first := NAME.search(each.type.partition("<")[2]):
            return shapes.named(first[0], each.start, holder)
    return shapes.of_value(text, at, file).rstrip("*")


def _report(cpp: CppContext, kind: str, start: int, end: int) -> None:
    for difference in cpp.project.fact(differences_by_name)[_CAST]:
        if kind in WIDER_THAN_FLOAT and kind in difference.when.operands[0] and not cpp.fact(Shapes).is_for_hip:
            report_difference(cpp, difference, _CAST, start, end)
