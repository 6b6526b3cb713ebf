"""Overloads, specialisations and traits on two of CUDA's types which are one in HIP."""

from auditor.analysis.cpp.conditions import Conditions
from auditor.analysis.cpp.merged import hip_tokens, in_hip, merged_types
from auditor.analysis.cpp.overloads import MergedTypes, Overload
from auditor.checks.cpp.api.reminders import REMINDER
from auditor.engine.context import Details
from auditor.engine.cpp import CppContext, cpp_check
from auditor.regexes import lazy_regex
from auditor.rewrite.guards import leave_out_under_hip
from auditor.rewrite.reminders import DELETE_IT, has_reminders

_LINKAGE = {"static", "inline"}
# The whole body of a function that gives an error's name, as tokens between spaces.
_GIVES_NAME = lazy_regex(
    r"\{ return hipGetErrorName \( \$0 \) ; \}"
    r'|\{ (?:static char (?P<fallback>\w+) \[ \] = "[^"]*" ; )?const char \* (?P<text>\w+)(?: = (?:NULL|nullptr|0))? ; '
    r'hipDrvGetErrorName \( \$0 , & (?P=text) \) ; return (?P=text)(?: \? (?P=text) : (?:(?P=fallback)|"[^"]*"))? ; \}'
    r'|\{ switch \( \$0 \) \{ (?:its name )+(?:default : (?:return "[^"]*"|break) ; )?\} (?:return "[^"]*" ; )?\}'
)
_OWN_NAME = lazy_regex(r'case (\w+) : return "(\w+)" ;')
_CAPTURE_ADVICE = "Check that it is right for both types, or tell them apart by a name rather than by their type."


@cpp_check()
def check_merged_types(cpp: CppContext) -> None:
    merged = cpp.fact(MergedTypes)
    for dropped, kept in merged.overloads:
        _report_overload(cpp, dropped, kept)
    for later, first in merged.specialisations:
        name, related = cpp.text(*later.name), [cpp.related(*first.name, "the other one", first.file.source)]
        message = f"Under HIP both specialisations of {name} are for the same type."
        cpp.report("merged-names", *later.name, message, severity="hazard", related=related, subject=name)
    for at, (spelling, what) in merged.captures.items():
        _report_capture(cpp, at, at + len(cpp.file.after(at)), spelling, what, _CAPTURE_ADVICE)
    for comment in REMINDER.finditer(cpp.file.text) if has_reminders(cpp) else ():
        if comment[1] in cpp.project.fact(merged_types):
            advice = f"{_CAPTURE_ADVICE} {DELETE_IT}"
            _report_capture(cpp, *comment.span(), comment[1], "the code for it here", advice)


def _report_capture(cpp: CppContext, start: int, end: int, spelling: str, what: str, advice: str) -> None:
    message = f"Under HIP {spelling} is one type with another of CUDA's, so {what} takes that one too."
    cpp.report(
        "merged-names", start, end, message, severity="hazard", confidence="medium", advice=advice, subject=spelling
    )


def _report_overload(cpp: CppContext, dropped: Overload, kept: Overload) -> None:
    function, other = dropped.function, kept.function
    same = _meaning(cpp, dropped) == _meaning(cpp, kept)
    if same and kept.is_linked:
        return  # both are inline, and the linker may keep either
    within = function.start if kept.file is cpp.file else None
    is_there = not kept.is_linked and Conditions.of(kept.file, cpp.index).comes_with(other.start, within)
    reason = "it has one type for the runtime and the driver"
    edits = leave_out_under_hip(cpp.file, function.start, function.end, reason) if same and is_there else []
    details = Details(edits=edits) if edits else Details(severity="hazard")
    if edits and dropped.spelled == kept.spelled:
        # Nothing shows that they were two types. If the code builds, a macro keeps them apart and both are needed.
        details = Details(confidence="medium")
    details["related"] = [cpp.related(other.name_start, other.parameters.end, "the other overload", kept.file.source)]
    details["subject"] = function.name
    message = f"Under HIP both overloads of {function.name} take the same types, so this one is a redefinition."
    cpp.report("merged-names", function.name_start, function.parameters.end + 1, message, **details)


def _meaning(cpp: CppContext, overload: Overload) -> list[str]:
    """Equal for two functions only where either can stand in for the other."""
    file, function = overload.file, overload.function
    numbered = {each.name: f"${position}" for position, each in enumerate(overload.parameters) if each.name}

    def tokens(start: int, end: int) -> list[str]:
        found = hip_tokens(cpp, file, start, end)
        pairs = zip(["", *found], found, strict=False)
        return [each if before in (".", ">") else numbered.get(each, each) for before, each in pairs]

    head = [each for each in tokens(function.start, function.name_start) if each not in _LINKAGE]
    body = tokens(function.body, function.end)
    named = _OWN_NAME.sub(lambda case: "its name" if in_hip(cpp, case[2]) == case[1] else case[0], " ".join(body))
    if len(overload.parameters) == 1 and _GIVES_NAME.fullmatch(named):
        return [*head, "the error's name, which changes with the vendor anyway"]
    if "static" in body:  # two counters would become one
        return [file.source.path, str(function.start)]
    return [*head, *tokens(function.parameters.start, function.body), *body]
