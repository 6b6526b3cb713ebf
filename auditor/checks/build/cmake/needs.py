"""What a CMake build needs because of its sources: what Thrust needs, ROCTx's library, and headers that travel."""

import posixpath
import re

from auditor.analysis.build.cmake.family import Family, finds_toolkit
from auditor.analysis.build.cmake.usage import Usage
from auditor.analysis.build.sources import lacks_tracing_library
from auditor.analysis.build.thrust import Thrust
from auditor.analysis.project import Project
from auditor.checks.build.changes import TRACING, Change
from auditor.checks.build.cmake.leftovers import Later, report_later
from auditor.checks.build.cmake.toolchain import module_path
from auditor.engine.context import Context
from auditor.model import Edit
from auditor.parsers.cmake import Command

_THRUST, _ROCTX, _INSTALL = "thrust.cmake", "roctx.cmake", "install.cmake"
_LISTED = "HIPAUDIT_THRUST_SOURCES"
_HEADER = re.compile(r"\.(?:h|hh|hpp|hxx|cuh)\b|(?<![a-z])(?:include|headers?|hdrs?)", re.I)


def check_needs(ctx: Context, family: Family) -> None:
    usage = ctx.project.fact(Usage)
    start = next((each for each in family.file.commands if _brings_gpu(usage, each)), None)
    if start:
        _thrust(ctx, family, start)
        _tracing(ctx, family, start)
    if family.path.endswith("CMakeLists.txt"):
        _headers(ctx, family)


def _brings_gpu(usage: Usage, command: Command) -> bool:
    is_ours = command.name == "include" and command.values[:1] != [] and command.values[0].endswith("/hip.cmake")
    return is_ours or usage.enables_cuda(command) or finds_toolkit(command)


def _thrust(ctx: Context, family: Family, command: Command) -> None:
    thrust, folder = ctx.project.fact(Thrust), family.project_folder
    prefix = f"{folder}/" if folder else ""
    if not any(path.startswith(prefix) for path in thrust.includers):
        return
    place = command.start, command.start + len(command.name)
    hosts = [path for path in thrust.host_sources if path.startswith(prefix)]
    is_old = ctx.project.fact(_names_old_standard)
    if hosts or is_old:
        change = Change("build-standard", *place, "C++17", "rocThrust and hipCUB need C++17 and HIP's compiler.")
        advice = "Set HIP_STANDARD to 17, and LANGUAGE to HIP for each source that includes them."
        report_later(ctx, family, [Later(change._replace(advice=advice), _THRUST)])
    listed = ctx.project.fact(_listed_sources)
    here = posixpath.dirname(f"/{family.path}")
    missing = [posixpath.relpath(f"/{path}", here) for path in hosts if f"/{posixpath.basename(path)}" not in listed]
    if missing and not _is_below_gpu_project(ctx.project, family):
        lines = "".join(f'\n  "${{CMAKE_CURRENT_LIST_DIR}}/{path}"' for path in missing)
        text = f"# rocThrust and hipCUB need HIP's compiler.\nset_property(GLOBAL APPEND PROPERTY {_LISTED}{lines})\n"
        message = f"{posixpath.basename(missing[0])} includes Thrust or CUB, and a host compiler builds it."
        advice = "Set LANGUAGE to HIP for each C++ source that includes them."
        edit = _at_end(family, text, command)
        ctx.report("build-host-code", *place, message, subject="Thrust", advice=advice, edits=[edit])


def _listed_sources(project: Project) -> str:
    return " ".join(" ".join(each.values) for each in project.fact(Usage).distinct if _LISTED in each.values)


def _tracing(ctx: Context, family: Family, command: Command) -> None:
    if lacks_tracing_library(ctx.project, family.project_folder, [family.file.text]):
        place = command.start, command.start + len(command.name)
        change = Change("build-library", *place, "roctx64", TRACING, "Link roctx64 to each target that uses it.")
        report_later(ctx, family, [Later(change, _ROCTX)])


def _is_below_gpu_project(project: Project, family: Family) -> bool:
    usage = project.fact(Usage)
    return any(_brings_gpu(usage, each) for level in family.levels[1:] for each in level.file.commands)


def _names_old_standard(project: Project) -> bool:
    old = re.compile(r"_STANDARD\"?\s+\"?(?:98|03|11|14|\$)|std=?\s*(?:c|gnu)\+\+(?:98|0.|1[14y]|\$)")
    return any(old.search(file.text) for file in project.fact(Usage).files)


def _headers(ctx: Context, family: Family) -> None:
    """Headers name the support files by their place in the source tree, which an install does not keep."""
    installs = [each for each in family.file.commands if each.name == "install"]
    first = next((each for each in installs if _HEADER.search(" ".join(each.values))), None)
    if not first or any(each.values[-1].endswith(f"/{_INSTALL}") for each in installs if each.values):
        return
    if ctx.project.fact(Usage).sets_up_gpu and ctx.project.fact(_has_gpu_headers):
        way = module_path(family, Command("", 0), _INSTALL)
        edit = _at_end(family, f'install(SCRIPT "${{CMAKE_CURRENT_LIST_DIR}}/{way}")\n')
        message = "Installed headers must find the support headers that a port makes them include."
        advice = "Install the hipaudit/ folder with them."
        place = first.start, first.start + len(first.name)
        ctx.report("build-host-code", *place, message, subject="install", advice=advice, edits=[edit], needs=[_INSTALL])


def _has_gpu_headers(project: Project) -> bool:
    paths = (path for path in project.tree.files if path.endswith((".h", ".hh", ".hpp", ".hxx", ".cuh")))
    words = re.compile(r"__device__|__global__|include\s*[<\"](?:cu(?:da|blas|fft|rand|sparse)|[./]*hipaudit/)")
    return any(words.search(source.text) for path in paths if (source := project.tree.consult(path)))


def _at_end(family: Family, text: str, before: Command | None = None) -> Edit:
    """At the end of the file, unless it may be left early: then before the command that `before` stands under."""
    file = family.file
    if before and any(each.name == "return" for each in file.commands):
        while outer := before.opener or before.parent:
            before = outer
        return Edit(before.line_start, before.line_start, text)
    gap = "" if file.text.endswith("\n\n") else "\n" if file.text.endswith("\n") else "\n\n"
    return Edit(len(file.text), len(file.text), gap + text)
