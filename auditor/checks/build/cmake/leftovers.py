"""Reads a file as `port` leaves it. What is still CUDA's is met by a support file when the build runs, or reported."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from auditor.analysis.build.cmake.family import Family
from auditor.analysis.build.cmake.names import Names
from auditor.analysis.build.cmake.usage import Usage
from auditor.analysis.build.sources import left_to_pytorch
from auditor.analysis.project import Project
from auditor.checks.build.changes import Block, Change
from auditor.checks.build.cmake.repeats import found_in
from auditor.checks.build.flags import Flags
from auditor.engine.context import Context, Details
from auditor.model.layout import CMAKE_MODULE, SUPPORT_FOLDER
from auditor.parsers.cmake import Command
from auditor.regexes import lazy_regex
from auditor.support.folder import SupportFolder

FLAGS, ANSWERS, FINDCUDA = "nvcc_flags.cmake", "cuda_names.cmake", "findcuda.cmake"

_ASKED = lazy_regex(r"(?<![\w:/.-])(?:CMAKE_CUDA_\w+|CUDA(?:Toolkit)?_\w+)|(?<!\w)CUDA::(?:\w+|\$\{\w+\})")
_READS_BY_NAME = ("if", "elseif", "while", "foreach", "find_package_handle_standard_args", "cmake_dependent_option")


class Later(NamedTuple):
    """A change that this support file makes when the build runs."""

    change: Change
    file: str


def report_later(ctx: Context, family: Family, found: Sequence[Later]) -> None:
    if not found or left_to_pytorch(ctx.project, family.project_folder):
        return
    folder = ctx.project.fact(_folder)
    is_stale = folder.states.get(CMAKE_MODULE) in ("tuned", "foreign")
    for change, file in found:
        details = Details(subject=change.subject, advice=change.advice)
        if is_stale and file not in folder.text(CMAKE_MODULE):
            details["advice"] = f"Your {SUPPORT_FOLDER}/{CMAKE_MODULE} does not see to it. Remove that and port again."
        elif ctx.project.fact(Usage).sets_up_gpu:
            if file in folder.states:
                continue
            details["needs"] = [file]
        elif file == ANSWERS:  # not this tree's build: a module for other projects to use
            continue
        ctx.report(change.rule, change.start, change.end, change.message, **details)


def _folder(project: Project) -> SupportFolder:
    return SupportFolder(project.tree)


def questions(project: Project, commands: Iterable[Command], blocks: Sequence[Block]) -> Iterator[Later]:
    """What CMake or FindCUDA would have set, and the edited commands still read."""
    asking = (each for each in commands if "CUDA" in each.text and each.name not in ("message", "else", "endif"))
    found = [change for _, changes in found_in(project, asking, _asked) for change in changes]
    if project.style == "dual":  # a condition keeps its words
        blocks = [block for block in blocks if block.switchable]
    edits = (edit for block in blocks for edit in block.edits if edit.end > edit.start)
    spans = sorted((edit.start, edit.end) for edit in edits) if found else []
    for change in found:
        at = bisect_right(spans, change.start, key=lambda span: span[0])
        if not at or change.start >= spans[at - 1][1]:
            yield Later(change, ANSWERS)


def _asked(project: Project, command: Command) -> Iterator[Change]:
    names = project.fact(Names)
    for argument in command.arguments:
        for match in _ASKED.finditer(argument.text) if "CUDA" in argument.text else ():
            name, start = match[0], argument.start + match.start()
            before = argument.text[max(match.start() - 2, 0) : match.start()]
            is_read = before in ("${", "$<") or "::" in name or command.name in _READS_BY_NAME
            if is_read and command.values[-2:-1] != ["DEFINED"]:
                meant = f"CMAKE_{name}" if before == "$<" else name
                if is_answered(project, names, meant):
                    yield _question(names, meant, start, start + len(name))


def is_answered(project: Project, names: Names, name: str) -> bool:
    if names.is_answered(name):
        return True
    known = names.find(name, "library")
    library = project.fact(Flags).library((known.hip or "").lower()) if known else None
    is_ours = name.startswith("CUDA::$") or (library is not None and library.status == "mapped")
    return is_ours and name not in project.fact(Usage).assigned


def _question(names: Names, name: str, start: int, end: int) -> Change:
    if choice := names.choice(name):
        return Change("build-cuda-test", start, end, name, f"The build depends on {name}. For HIP it is {choice}.")
    return Change("build-toolkit-path", start, end, name, f"{name} is CUDA's, and must stand for ROCm's.")
