"""Members that have another type in HIP: plain char for signed char, and a struct for the bits of a pair of halves."""

import re

from auditor.analysis.cpp.scopes import Scopes
from auditor.analysis.cpp.shapes import Shapes
from auditor.analysis.cpp.tables import family
from auditor.engine.cpp import CppContext, cpp_check
from auditor.kept import kept
from auditor.model import Edit
from auditor.parsers.cpp.brackets import Range, owner_of
from auditor.parsers.cpp.file import CppFile
from auditor.parsers.cpp.receivers import argument_at, assigned_to
from auditor.parsers.cpp.signatures import parameters_of, split_head
from auditor.regexes import lazy_regex

_MEMBER = lazy_regex(r"(?:\.|->)\s*([xyzw])\b")
_NAMED_MEMBER = lazy_regex(r"decltype\s*\(\s*(\w+)\s*(?:::|(?:\(\)|\{\})\.)\s*[xyzw]\s*\)")
_OWNERS = ("char1", "char2", "char3", "char4")


@cpp_check()
def check_vector_members(cpp: CppContext) -> None:
    shapes, file = cpp.fact(Shapes), cpp.file
    pairs = {name for name in family(cpp, "raw-halves") if "half2" in name}
    wanted = {*_OWNERS, *(f"make_{each}" for each in _OWNERS), *pairs}
    if shapes.is_for_hip or all(each.names.isdisjoint(wanted) for each in cpp.graph.near(cpp.source, "")):
        return
    for named in _NAMED_MEMBER.finditer(file.code):
        if (kind := shapes.named(named[1], named.start(), file)) in wanted:
            cpp.report("vector-member-type", *named.span(), f"The members of HIP's {kind} have another type.")
    for member in _MEMBER.finditer(file.code):
        if (owner := owner_of(file.code, member.start(1))) is None:
            continue
        place = Range(owner.start, member.end())
        if file.before(place.start) not in "(,=&" and file.after(place.end) != "=" and file.names.isdisjoint(pairs):
            continue
        kind = shapes.of_value(file.code[owner.start : owner.end], owner.start, file).rstrip("*")
        if kind in pairs and file.after(place.end) != ".":
            message = f"In HIP, {member[1]} of a {kind} is a __half_raw, not its bits."
            cpp.report(
                "vector-member-type", *place, message, severity="change", advice=f"Under HIP, write .{member[1]}.x."
            )
        elif kind in _OWNERS and shapes.width(kind):
            _check_char(cpp, place, kind)


def _check_char(cpp: CppContext, place: Range, vector: str) -> None:
    file, message = cpp.file, f"A member of HIP's {vector} is a plain char, not a signed char"
    cast = [Edit(place.start, place.start, "static_cast<signed char>("), Edit(place.end, place.end, ")")]
    receiver, argument = assigned_to(file, place), argument_at(file, place)
    if cpp.build_mentions("-funsigned-char"):
        cpp.report("vector-member-type", *place, f"{message}, and the build makes that unsigned.")
    elif file.before(place.start) == "&" and (
        pointer := assigned_to(file, Range(file.code.rfind("&", 0, place.start), place.end))
    ):
        if re.search(r"signed|int8_t", pointer):
            cpp.report("vector-member-type", *place, f"{message}, so its address has another type.", severity="change")
    elif re.search(r"\bauto\b(?!\s*&)", receiver):
        cpp.report("vector-member-type", *place, f"{message}, which `auto` takes on.", edits=cast)
    elif re.search(r"(?:\bsigned char|\bint8_t)\s*&", receiver) and "const" not in receiver:
        cpp.report("vector-member-type", *place, f"{message}, so this reference cannot bind.", severity="change")
    elif argument and argument.callee in ("decltype", "typeid"):
        cpp.report("vector-member-type", *place, f"{message}.")
    elif argument:
        functions = cpp.fact(Scopes).functions(argument.callee)
        taken = [
            each
            for function in functions
            for each in parameters_of(*function)[argument.position : argument.position + 1]
        ]
        is_deduced = any(each.type in (split_head(*function)[0] or ()) for function in functions for each in taken)
        if is_deduced or len({each.type for each in taken}) > 1 or _has_prototypes(cpp, argument.callee):
            is_written = any(each.is_reference and not each.is_const for each in taken)
            if not is_written or len(functions) > 1:
                message += f", which may choose another {argument.callee}."
                cpp.report("vector-member-type", *place, message, edits=[] if is_written else cast)


@kept
def _prototypes(file: CppFile, name: str) -> list[str]:
    return re.findall(rf"\w\s+{re.escape(name)}\s*\(([^()&]*)\)\s*(?:const\s*)?;", file.plain)


def _has_prototypes(cpp: CppContext, name: str) -> bool:
    """Several, of which one names the type."""
    found = {each for file in cpp.graph.near(cpp.source, name) for each in _prototypes(file, name)}
    return len(found) > 1 and any(re.search(r"\b(?:char|int8_t)\b", each) for each in found)
