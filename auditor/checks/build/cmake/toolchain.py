"""The commands that bring CUDA into a CMake project: the language, and the two packages."""

import posixpath

from auditor.analysis.build.cmake.family import SWITCH_HELP, Family, finds_toolkit
from auditor.analysis.build.cmake.names import Names
from auditor.analysis.build.cmake.usage import Usage
from auditor.analysis.build.thrust import Thrust
from auditor.analysis.project import Project
from auditor.checks.build.changes import Block, Change
from auditor.checks.build.flags import Flags
from auditor.model import Edit
from auditor.model.layout import CMAKE_MODULE, SUPPORT_FOLDER, SWITCH
from auditor.parsers.cmake import Command

OPTION = f'option({SWITCH} "{SWITCH_HELP}" OFF)'
_LOOK_FOR_HIP = "find_package(hip QUIET HINTS ${ROCM_PATH} ENV ROCM_PATH PATHS /opt/rocm)"


def toolchain_block(project: Project, family: Family, command: Command, indent: str) -> Block | None:
    if command.name in ("project", "enable_language", "check_language"):
        return _language(project, family, command, indent) if project.fact(Usage).enables_cuda(command) else None
    if command.name == "find_dependency" and command.values[0] in ("CUDA", "CUDAToolkit"):
        return _dependency(project, command, indent)
    return _package(project, family, command, indent) if finds_toolkit(command) else None


def _language(project: Project, family: Family, command: Command, indent: str) -> Block:
    values, usage = command.values, project.fact(Usage)
    lines = [f"include({module_path(family, command)})"]
    if "CUDA" in values[command.name == "project" :]:
        word = command.arguments[len(values) - 1 - values[::-1].index("CUDA")]
        needs_host = command.name == "project" and not {"C", "CXX"} & set(values)  # find_package(hip) does
        edits = [Edit(word.start, word.end, "CXX HIP" if needs_host else "HIP")]
    else:  # in a variable, which is edited where it is set
        word, edits = command.arguments[-1], []
        lines = ["if(CMAKE_HIP_COMPILER_LOADED)", f"  {lines[0]}", "endif()"]
    if not any(map(usage.enables_cuda, _surely_before(family, command))):
        edits.append(Edit(command.start, command.start, f"{_gpus(project)}\n{indent}"))
    if command.name != "check_language":
        end = command.line_end - family.file.text.endswith("\n", 0, command.line_end)
        edits.append(Edit(end, end, "".join(f"\n{indent}{line}" for line in lines)))
    change = Change("build-compiler", word.start, word.end, "CUDA", "The language CUDA becomes HIP.", "", edits)
    return Block(command.line_start, command.line_end, [change] if edits else [], indent, needs=[CMAKE_MODULE])


def _package(project: Project, family: Family, command: Command, indent: str) -> Block:
    usage, package = project.fact(Usage), command.values[0].removeprefix("Find")
    lines = [f"include({module_path(family, command)})"]
    compiles = package == "CUDA" and (usage.uses_findcuda or not family.enables_cuda)
    if compiles or (not usage.has_cuda_language and project.fact(Thrust).host_sources):
        lines = [_gpus(project), "enable_language(HIP)", *lines]
    if "REQUIRED" not in command.values and project.style == "rename":
        lines = [_LOOK_FOR_HIP, "if(hip_FOUND)", *(f"  {line}" for line in lines), "endif()"]
    edits = [Edit(command.start, command.end, f"\n{indent}".join(lines))]
    message = f"The package {package} gives way to ROCm's hip."
    change = Change("build-toolkit-path", command.start, command.end, package, message, "", edits)
    found = any(usage.enables_cuda(each) and each.name != "check_language" for each in _surely_before(family, command))
    return Block(command.line_start, command.line_end, [change], indent, removed=found, needs=[CMAKE_MODULE])


def _dependency(project: Project, command: Command, indent: str) -> Block:
    """In the file that an installed package is found by. Its exported targets name those of ROCm's packages."""
    names, flags = project.fact(Names), project.fact(Flags)
    linked = {value for each in project.fact(Usage).distinct for value in each.values if "CUDA" in value}
    libraries = (flags.library((known.hip or "").lower()) for each in linked if (known := names.find(each, "library")))
    packages = {
        names.packages[each.hip_binary].package for each in libraries if each and each.hip_binary in names.packages
    }
    text = f"\n{indent}".join(f"find_dependency({name})" for name in sorted({"hip", *packages}))
    message = f"The package {command.values[0]} gives way to ROCm's hip."
    edits = [Edit(command.start, command.end, text)]
    change = Change("build-toolkit-path", command.start, command.end, command.values[0], message, "", edits)
    return Block(command.line_start, command.line_end, [change], indent)


def _gpus(project: Project) -> str:
    return f'set(CMAKE_HIP_ARCHITECTURES "{";".join(project.target_archs)}" CACHE STRING "AMD GPUs to build for")'


def _surely_before(family: Family, command: Command) -> list[Command]:
    heads = dict.fromkeys((None, command.parent))
    return [each for head in heads for each in family.bodies.get(head, ()) if each.start < command.start]


def module_path(family: Family, command: Command, name: str = CMAKE_MODULE) -> str:
    """In a function or macro the current list is the caller's."""
    base, folder = "${CMAKE_CURRENT_LIST_DIR}/", posixpath.dirname(family.path)
    outer = command.parent
    while outer and outer.name not in ("function", "macro"):
        outer = outer.parent
    if outer and outer.name == "function":
        base = "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/"
    elif outer:
        base, folder = "${PROJECT_SOURCE_DIR}/", family.project_folder
    elif family.path.endswith("CMakeLists.txt"):
        base = ""
    return base + posixpath.relpath(f"/{SUPPORT_FOLDER}/{name}", f"/{folder}")
