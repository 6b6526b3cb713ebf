"""A CMake file together with those that are read before it: the lists above it, and their modules."""

import posixpath
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, partial

from auditor.analysis.build.written import CMAKE_LISTS
from auditor.analysis.project import Project
from auditor.model.layout import CMAKE_MODULE, SUPPORT_FOLDER
from auditor.parsers.cmake import CmakeFile, Command
from auditor.sources import Source

SWITCH_HELP = "Build for AMD GPUs with HIP"
_MAX_MODULES = 30
OURS = f"{SUPPORT_FOLDER}/{CMAKE_MODULE}"
_VENDOR_WORD = re.compile(r"(?<![A-Za-z])(?:HIP|ROCM|hip|rocm|ROCm|hipcc)(?![A-Za-z])")
_FLAGS_VARIABLE = re.compile(r"CMAKE_CUDA_FLAGS\w*|\w*NVCC\w*(?:FLAGS|OPT|ARGS)\w*", re.I)
_NOT_THE_BUILD = re.compile(rf"(?:^|/)(?:{SUPPORT_FOLDER}/\w+\.cmake$|FindCUDA(?:Toolkit)?(?:\.cmake$|/|$))")
_TOOLKIT = {"find_package": ("CUDA", "CUDAToolkit"), "include": ("FindCUDA", "FindCUDAToolkit")}
_REFERENCE = re.compile(r"\$\{(\w+)\}")


class Level:
    """A file with the modules that it includes. All the files below it share this."""

    def __init__(self, project: Project, source: Source) -> None:
        self.files = _with_modules(project, source)
        self.file = self.files[0]
        self.commands = [command for file in self.files for command in file.commands]
        self.assigned = assignments(self.commands)
        is_ported = any(OURS in file.text for file in self.files)
        self.supports_hip = not is_ported and any(map(sets_up_hip, self.commands))


def _level_reader(project: Project) -> Callable[[Source], Level]:
    return partial(Level, project)


class Family:
    def __init__(self, project: Project, source: Source) -> None:
        self.file = source.parsed(CmakeFile)
        self.path = source.path
        self.packages_found: set[tuple[str, Command | None]] = set()  # by our edits, and under which command
        level_of = project.fact(_level_reader)
        self.levels = [source.parsed(level_of)]  # nearest first
        folder = self.path
        while folder:
            folder = posixpath.dirname(folder)
            path = posixpath.join(folder, CMAKE_LISTS)
            if path != self.path and (above := project.tree.consult(path)):
                self.levels.append(above.parsed(level_of))

    @cached_property
    def commands(self) -> list[Command]:
        return [command for level in self.levels for command in level.commands]

    @cached_property
    def bodies(self) -> dict[Command | None, list[Command]]:
        """This file's commands by what they stand under, without `else` and `end...`."""
        found: dict[Command | None, list[Command]] = {}
        for command in self.file.commands:
            if not command.opener:
                found.setdefault(command.parent, []).append(command)
        return found

    @cached_property
    def closers(self) -> dict[Command, list[Command]]:
        """The `elseif`, `else` and `end...` of each opener."""
        found: dict[Command, list[Command]] = {}
        for command in self.file.commands:
            if command.opener:
                found.setdefault(command.opener, []).append(command)
        return found

    @property
    def supports_hip(self) -> bool:
        """Whether the project has a HIP build that is not of our making."""
        return any(level.supports_hip for level in self.levels)

    @cached_property
    def enables_cuda(self) -> bool:
        return any(enables_cuda(command) for command in self.commands)

    @cached_property
    def project_folder(self) -> str:
        """That of the nearest list that opens a project, else of the topmost."""
        lists = [level.file for level in self.levels]
        nearest = next((file for file in lists if any(each.name == "project" for each in file.commands)), lists[-1])
        return posixpath.dirname(nearest.source.path)

    @cached_property
    def own_targets(self) -> set[str]:
        return {each.values[0] for each in self.commands if each.name.endswith("add_library") and each.arguments}

    @cached_property
    def own_commands(self) -> set[str]:
        return {each.values[0].lower() for each in self.commands if each.name in ("function", "macro") and each.values}

    @cached_property
    def assigned(self) -> dict[str, list[Command]]:
        found: dict[str, list[Command]] = {}
        for level in self.levels:
            for name, commands in level.assigned.items():
                found.setdefault(name, []).extend(commands)
        return found

    @cached_property
    def nvcc_variables(self) -> set[str]:
        """Those whose words are given to nvcc."""
        names = [name for name in self.assigned if _FLAGS_VARIABLE.fullmatch(name)]
        for command in self.file.commands:
            for argument in command.arguments if "${" in command.text else ():
                if "COMPILE_LANGUAGE:CUDA>" in argument.text or "COMPILE_LANG_AND_ID:CUDA," in argument.text:
                    names += _REFERENCE.findall(argument.text)
        return self._reach(names)

    def fills_nvcc_variable(self, command: Command) -> bool:
        return (at := assigned_at(command)) is not None and command.values[at] in self.nvcc_variables

    def values_in(self, text: str) -> Iterator[str]:
        """All that the variables in this text may hold."""
        names = self._reach(_REFERENCE.findall(text))
        return (value for name in names for command in self.assigned.get(name, ()) for value in command.values)

    def _reach(self, names: list[str]) -> set[str]:
        found = set(names)
        for name in names:
            for command in self.assigned.get(name, ()):
                new = set(_REFERENCE.findall(" ".join(command.values))) - found
                names += new
                found |= new
        return found


def assignments(commands: Iterable[Command]) -> dict[str, list[Command]]:
    found: dict[str, list[Command]] = {}
    for command in commands:
        if (at := assigned_at(command)) is not None:
            found.setdefault(command.values[at], []).append(command)
    return found


def assigned_at(command: Command) -> int | None:
    """The index of the argument that names the variable which a command writes."""
    values = command.values
    if command.name in ("set", "unset", "option") and values:
        return 0
    writes = ("APPEND", "PREPEND", "INSERT", "REMOVE_ITEM", "REMOVE_DUPLICATES")
    return 1 if command.name in ("list", "string") and len(values) > 1 and values[0] in writes else None


def enables_cuda(command: Command) -> bool:
    return command.name in ("project", "enable_language") and "CUDA" in command.values[command.name == "project" :]


def finds_toolkit(command: Command) -> bool:
    return command.name in _TOOLKIT and bool(command.values) and command.values[0] in _TOOLKIT[command.name]


def is_part_of_build(path: str) -> bool:
    """Our own modules are not, nor a copy of CMake's modules for CUDA, which a HIP build never loads."""
    return not _NOT_THE_BUILD.search(path)


def references(command: Command) -> list[str]:
    return _REFERENCE.findall(" ".join([each.text for each in command.arguments])) if "${" in command.text else []


def sets_up_hip(command: Command) -> bool:
    values = command.values
    if command.name in ("project", "enable_language"):
        return "HIP" in values
    if command.name == "find_package":
        return values[:1] in (["hip"], ["HIP"])
    if command.name == "set":  # a choice of back ends
        return "CACHE" in values and not values[0].startswith("CMAKE_HIP_") and any(map(_VENDOR_WORD.search, values))
    is_switch = command.name.endswith("option") and values[1:2] != [SWITCH_HELP]
    return is_switch and any(map(_VENDOR_WORD.search, values[:1]))


def _with_modules(project: Project, source: Source) -> list[CmakeFile]:
    files = [source.parsed(CmakeFile)]
    for file in files:
        for command in file.commands:
            if command.name in ("include", "find_package") and command.arguments and len(files) < _MAX_MODULES:
                path = _module(project, file.source.path, "Find" * (command.name != "include") + command.values[0])
                module = project.tree.consult(path, "cmake") if path else None
                if module and all(each.source.path != path for each in files):
                    files.append(module.parsed(CmakeFile))
    return files


def _module(project: Project, includer: str, written: str) -> str | None:
    """By its name, since the module path is a variable: the nearest file so called."""
    if not is_part_of_build(written):
        return None
    name = posixpath.basename(written)
    paths = project.tree.by_name.get(name if "." in name else f"{name}.cmake", [])
    return max(paths, key=lambda path: len(posixpath.commonpath([path, includer])), default=None)
