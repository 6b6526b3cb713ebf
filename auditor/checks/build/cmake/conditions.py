"""Tests of whether CUDA is there, which must hold in a HIP build. Other tests are answered when the build runs."""

from collections.abc import Iterator

from auditor.analysis.build.cmake.family import Family
from auditor.analysis.build.cmake.names import Names
from auditor.analysis.build.cmake.usage import Usage
from auditor.analysis.project import Project
from auditor.checks.build.changes import Change
from auditor.checks.build.cmake.command import READ_AS_THEY_ARE
from auditor.checks.build.flags import MANUAL, Flags
from auditor.model import Edit
from auditor.model.layout import SWITCH
from auditor.parsers.cmake import Command
from auditor.regexes import lazy_regex

TESTS = ("if", "elseif", "while")
_ENDS_TEST: tuple[list[str], ...] = ([], ["AND"], ["OR"], [")"])
_ENVIRONMENT = lazy_regex(r"\$?ENV\{(\w+)\}")
_NOT_FOUND = lazy_regex(r"|.*NOTFOUND.*|FALSE|OFF|0")


def condition_changes(project: Project, family: Family, command: Command) -> Iterator[Change]:
    if SWITCH in command.values:
        return
    closers = [  # one that repeats the condition must not differ from it
        Edit(each.arguments[0].start, each.arguments[-1].end, "")
        for each in family.closers.get(command, ())
        if each.name in ("else", "endif") and each.arguments
    ]
    for index in range(len(command.arguments)):
        if change := _change(project, command, index):
            yield change._replace(edits=[*change.edits, *closers]) if change.edits else change


def _change(project: Project, command: Command, index: int) -> Change | None:
    names, values, argument = project.fact(Names), command.values, command.arguments[index]
    before, after = values[index - 1] if index else "", values[index + 1 : index + 3]
    name = argument.value.removeprefix("${").removesuffix("}") if argument.value[:2] == "${" else argument.value
    first, last, holds = index - (before in ("DEFINED", "TARGET", "EXISTS")), index, True
    outside = _ENVIRONMENT.fullmatch(argument.value)
    if name == "CUDA" and after[:1] == ["IN_LIST"] and _holds_languages(project, after[-1]):
        hip, last = "HIP", index + len(after)
    elif (
        name == "CUDA"
        and index > 1
        and before in ("MATCHES", "STREQUAL")
        and _holds_languages(project, values[index - 2])
    ):
        hip, first = "HIP", index - 2
    elif before == "TARGET" and (library := names.find(name, "library")):
        known = project.fact(Flags).library(library.hip or "")
        return (
            _rewritten(project, command, first, last, name, "hip_FOUND") if known and known.status == "mapped" else None
        )
    elif outside and (variable := names.find(outside[1], "environment")):
        name, hip = outside[1], variable.hip or ""
        if after[:1] not in _ENDS_TEST:
            return None
    elif found := names.find(name, "found"):
        hip = found.hip or ""
        if after[:1] not in _ENDS_TEST:
            last, holds = index + len(after), not _NOT_FOUND.fullmatch(after[-1])
            if "clang" in after[-1].lower():  # the branch for nvcc is the one that is translated
                return None
            if "nvcc" in after[-1]:
                return _rewritten(project, command, first, last, name, hip)
    elif (setting := names.find(name, "setting")) and setting.hip and not project.fact(Usage).is_dual:
        if name.startswith("CUDA_NVCC"):  # FindCUDA's, or the project's own
            return None
        hip = setting.hip
    elif (result := names.find(name, "result")) and result.hip is None and not names.is_answered(name):
        message = f"{name} is not set in a HIP build."
        return Change(MANUAL, argument.start, argument.end, name, message, result.advice)
    elif _is_lost(project, name) and before != "DEFINED":
        advice = "Make this test hold, or not, as a HIP build needs."
        return Change(MANUAL, argument.start, argument.end, name, f"{name} is not set in a HIP build.", advice)
    else:
        return None
    parts = [each.text for each in command.arguments[first : last + 1]]
    parts[index - first] = argument.text.replace(name, hip)
    return _rewritten(project, command, first, last, name, " ".join(parts), holds=holds)


def _is_lost(project: Project, name: str) -> bool:
    """Whether it is one of CMake's variables for CUDA that neither the project nor a support file will set."""
    names = project.fact(Names)
    if not name.startswith(("CMAKE_CUDA_", "CUDAToolkit_")) or names.is_answered(name):
        return False
    if setting := names.find(name, "setting"):
        return bool(setting.hip) and not READ_AS_THEY_ARE.fullmatch(name)
    return name not in project.fact(Usage).assigned and name != "CMAKE_CUDA_SEPARABLE_COMPILATION"


def _holds_languages(project: Project, operand: str) -> bool:
    return operand.strip("${}") in project.fact(Usage).languages


def _rewritten(
    project: Project, command: Command, first: int, last: int, name: str, hip: str, *, holds: bool = True
) -> Change:
    """`holds`: whether the test is true where the toolkit is there."""
    tested = command.arguments[first : last + 1]
    start, end = tested[0].start, tested[-1].end
    if project.style == "dual":
        old = " ".join(name if each.text == f"${{{name}}}" else each.text for each in tested)  # which would be empty
        is_one_language = name == "CUDA" and "IN_LIST" not in hip  # the others must not take its branch
        hip = f"{old} {'OR' if holds else 'AND NOT'} {f'({SWITCH} AND {hip})' if is_one_language else SWITCH}"
        hip = hip if len(tested) == len(command.arguments) else f"({hip})"
    return Change("build-compiler", start, end, name, f"{name} is not set in a HIP build.", "", [Edit(start, end, hip)])
