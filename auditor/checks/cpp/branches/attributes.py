"""`__device__` behind `__CUDA_ARCH__`. nvcc lets a function be the host's in the host pass; clang does not."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from auditor.analysis.cpp.tables import family
from auditor.analysis.cpp.together import Together
from auditor.engine.cpp import CppContext
from auditor.model import Edit
from auditor.parsers.cpp.brackets import template_end
from auditor.parsers.cpp.directives import Branch, Macro, parse_macro
from auditor.parsers.cpp.outline import Function, find_functions
from auditor.regexes import lazy_regex

Item = TypeVar("Item")

_WORD = lazy_regex(r"\w+")
_HOST, _DEVICE, _KERNEL = "__host__", "__device__", "__global__"
_OPENING = lazy_regex(r'template\s*<|extern\s*"\s*"')
_ALIGNMENT = lazy_regex(r"(?:__align__|alignas)\s*\([^()]*\)")
_BOTH = "HIPAUDIT_BOTH_SIDES"
_MAX_MACRO_DEPTH = 3
_BOTH_PASSES = "#ifdef __HIPCC__  // clang needs the same attributes in the host pass"


class Attributes(NamedTuple):
    """What it takes to give functions the same side in both of clang's passes."""

    same_branch: bool = False  # the branches hold nothing else, so both passes can take the device's
    edits: Sequence[Edit] = ()  # or these define the macros again after the conditional
    unsettled: int | None = None  # or a person must look at this place


def compare_passes(cpp: CppContext, device: Sequence[Branch], host: Sequence[Branch]) -> Attributes:
    """For the branches of one conditional that only the device pass takes, and only the host pass."""
    if not device:
        return Attributes()
    host_words = {macro.name: _words(cpp, macro) for macro in _macros(cpp, host)}
    differing = [
        macro
        for macro in _macros(cpp, device)
        if _words(cpp, macro) & {_DEVICE, _KERNEL} - host_words.get(macro.name, set())
        and _marks_functions(cpp, macro) is not False
    ]
    bare = [at for at in _within(cpp.file.offsets(_DEVICE), device, int) if _marks_outer_function(cpp, device, at)]
    if not bare and all(_defined_by(cpp, macro) for macro in differing) and (twins := _twins(cpp, device, host)):
        return Attributes(edits=twins)
    if not differing and not bare:
        return Attributes(unsettled=_behind_flag(cpp, device, host))
    marked = [_words(cpp, macro) for macro in differing]
    marked += [set(_WORD.findall(cpp.file.plain, each.start, each.end)) for each in device if bare]
    if all(_HOST in words or _DEVICE not in words for words in marked) and all(
        _holds_only_attributes(cpp, branch) for branch in (*device, *host)
    ):
        return Attributes(same_branch=True)
    unsure = [each for each in differing if cpp.file.branch_at(each.start) is not device[0] or each.parameters]
    unsure += [each for each in differing if not _marks_functions(cpp, each)]
    if bare or unsure or len(device) > 1 or len(host) > 1:
        return Attributes(unsettled=min([*bare, *(macro.start for macro in unsure or differing)]))
    lines = "".join(f"#undef {each.name}\n#define {each.name} {_for_both_sides(cpp, each)}\n" for each in differing)
    end = device[0].conditional.end
    return Attributes(edits=[Edit(end, end, f"\n{_BOTH_PASSES}\n{lines}#endif")])


def _within(items: Sequence[Item], branches: Sequence[Branch], start: Callable[[Item], int]) -> list[Item]:
    """Those that start in one of the branches, of a list in the file's order."""
    bounds = ((bisect_left(items, each.start, key=start), bisect_left(items, each.end, key=start)) for each in branches)
    return [item for first, last in bounds for item in items[first:last]]


def _macros(cpp: CppContext, branches: Sequence[Branch]) -> list[Macro]:
    lines = _within(cpp.file.directives, branches, attrgetter("start"))
    return [macro for each in lines if each.keyword == "define" and (macro := parse_macro(cpp.file.code, each))]


def _words(cpp: CppContext, macro: Macro) -> set[str]:
    """Those of its body, and of the macros that it is built from."""
    words = set(_WORD.findall(cpp.file.body_of(macro)))
    for word in list(words):
        for file, inner in cpp.graph.definitions(cpp.source, word):
            words.update(_WORD.findall(file.body_of(inner)))
    return words


def _marks_functions(cpp: CppContext, macro: Macro) -> bool | None:
    """False where it marks only variables, which may differ between the passes. None where that cannot be told."""
    if not _words(cpp, macro).isdisjoint((_HOST, _KERNEL, "__forceinline__")):
        return True
    on_function = set(_uses(cpp, macro.name, _MAX_MACRO_DEPTH))
    return on_function.pop() if len(on_function) == 1 else None


def _uses(cpp: CppContext, name: str, depth: int) -> Iterator[bool | None]:
    """Whether each marks a function, in any file that is compiled with this one, and through other macros."""
    for file in cpp.project.fact(Together).beside(cpp.source, name):
        for at in file.offsets(name):
            if file.before(at) in ("define", "undef", "ifdef", "ifndef", "defined") or not file.is_code(at):
                continue
            outer = file.macro_at(at)
            declaration = file.code[at : outer.end] if outer else file.plain[at : at + 300]
            head = re.split(r"[=;\[{]", re.sub(r"operator\s*[^\w\s(]+", "", _ALIGNMENT.sub("", declaration)))[0]
            if outer and head == declaration and "(" not in head:
                yield from _uses(cpp, outer.name, depth - 1) if depth else [None]
            else:
                yield "(" in head


def _marks_outer_function(cpp: CppContext, device: Sequence[Branch], at: int) -> bool:
    """Whether the attribute stands in the branch and the declaration that it marks goes on after it."""
    end = next(branch.end for branch in device if branch.start <= at < branch.end)
    declaration = re.split(r"[=;\[{]", cpp.file.plain[at : end + 2000])[0]
    return not cpp.file.directive_at(at) and at + len(declaration) >= end and "(" in declaration


def _twins(cpp: CppContext, device: Sequence[Branch], host: Sequence[Branch]) -> list[Edit]:
    """For functions that the device pass has for the GPU and the host pass for the host alone.

    Each becomes a function for both sides. A pass makes code only for its own, so neither runs anywhere new.
    """
    on_gpu, on_host = (
        [
            *_within(cpp.file.functions, side, attrgetter("name_start")),
            *(function for macro in _macros(cpp, side) for function in _defined_by(cpp, macro)),
        ]
        for side in (device, host)
    )
    words = {each: _specifiers(cpp, each) for each in (*on_gpu, *on_host)}
    for_host = {each.name for each in on_host} - {each.name for each in on_host if _DEVICE in words[each]}
    names = for_host & {each.name for each in on_gpu if _DEVICE in words[each]}
    marked = [each for each in words if each.name in names and not words[each] >= {_HOST, _DEVICE}]
    starts = [_after_template(cpp.file.code, each.start) for each in marked]
    if not starts:
        return []
    at = device[0].conditional.branches[0].directive.start
    definition = f"{_BOTH_PASSES}\n#define {_BOTH} {_HOST} {_DEVICE}\n#else\n#define {_BOTH}\n#endif\n"
    return [Edit(at, at, definition), *(Edit(start, start, f"{_BOTH} ") for start in starts)]


def _defined_by(cpp: CppContext, macro: Macro) -> list[Function]:
    """The functions in a macro's body."""
    found, shift = find_functions(cpp.file.code[macro.body : macro.end].replace("\\", " ")), macro.body
    return [replace(each, start=each.start + shift, name_start=each.name_start + shift) for each in found]


def _specifiers(cpp: CppContext, function: Function) -> frozenset[str]:
    return cpp.specifiers(function) | set(_WORD.findall(cpp.file.code, function.start, function.name_start))


def _after_template(code: str, start: int) -> int:
    head = _OPENING.match(code, start)
    if head and head[0].endswith("<"):
        start = (template_end(code, head.end() - 1) or start) + 1
    elif head:
        start = head.end()
    return start + len(code[start : start + 200]) - len(code[start : start + 200].lstrip(" \t\n\\"))


def _behind_flag(cpp: CppContext, device: Sequence[Branch], host: Sequence[Branch]) -> int | None:
    """A macro that marks functions for the GPU only where a flag that these branches set says so."""
    bodies = [{(each.name, cpp.file.body_of(each)) for each in _macros(cpp, side)} for side in (device, host)]
    flags = {name for name, _ in bodies[0] ^ bodies[1]}
    lines = (cpp.file.directive_at(at) for at, _ in cpp.file.find(flags))
    opened = (cpp.file.branch_at(line.end) for line in lines if line and line.keyword.startswith(("if", "elif")))
    for branches in (branch.conditional.branches for branch in opened if branch):
        marking = [each for each in _macros(cpp, branches) if _DEVICE in _words(cpp, each)]
        if marking and len(marking) < len(branches) and _marks_functions(cpp, marking[0]) is not False:
            return marking[0].start
    return None


def _holds_only_attributes(cpp: CppContext, branch: Branch) -> bool:
    file = cpp.file
    if any(each.keyword != "define" for each in _within(file.directives, [branch], attrgetter("start"))):
        return False
    texts = [file.plain[branch.start : branch.end], *(file.body_of(macro) for macro in _macros(cpp, [branch]))]
    return set(" ".join(texts).split()) <= family(cpp, "function-attributes")


def _for_both_sides(cpp: CppContext, macro: Macro) -> str:
    words = _words(cpp, macro)
    return f"{_HOST} " * words.isdisjoint((_HOST, _KERNEL)) + " ".join(cpp.file.body_of(macro).split())
