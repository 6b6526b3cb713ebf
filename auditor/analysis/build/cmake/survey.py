"""Looks through all that a CMake build may read, in any branch, which is far less work than to evaluate it."""

from pathlib import Path

from auditor.analysis.build.compilation import Files
from auditor.analysis.build.text import located
from auditor.analysis.build.written import CMAKE_LISTS
from auditor.parsers.cmake import CmakeFile, Command
from auditor.regexes import lazy_regex
from auditor.sources import Source

# The property, the flags that choose a language, and files of flags.
_CHOOSES_LANGUAGE = lazy_regex(
    r"LANGUAGE\b(?<![A-Z_]LANGUAGE)|-(?:x(?:\b|cu|hip)|-offload-arch|optf|-options-file)|@(?!ONLY)"
)
_FOLDERS = ("CMAKE_CURRENT_SOURCE_DIR", "CMAKE_CURRENT_LIST_DIR", "CMAKE_SOURCE_DIR", "PROJECT_SOURCE_DIR")
_STEERING = frozenset(("CMAKE_MODULE_PATH", *_FOLDERS))
_PLACE = lazy_regex(rf"(?:\$\{{({'|'.join(_FOLDERS)})\}}(?:/+|\Z))?([\w./+-]*)")
_MAX_STEPS = 20_000


class _UnclearError(Exception):
    """Only an evaluation can tell."""


class Survey:
    def __init__(self, files: Files) -> None:
        self._files = files
        self._goes_by_endings = True
        self._seen: set[tuple[Path, Path]] = set()
        self._pending: list[tuple[Path, Path]] = []  # a file, and the source folder in which it is read
        self._includes: set[tuple[str, Path]] = set()
        self._module_folders: set[Path] = set()

    def goes_by_endings(self, lists: Source) -> bool:
        """True only where this build is sure to tell each source's language from its name."""
        if self._goes_by_endings:
            self._goes_by_endings = False  # also for later builds, should this survey not come to its end
            path = self._files.path(lists)
            try:
                self._add(path, path.parent)
                while self._pending:
                    self._read(*self._pending.pop())
            except _UnclearError:
                return False
            self._goes_by_endings = True
        return self._goes_by_endings

    def _add(self, file: Path, folder: Path) -> None:
        if len(self._seen) > _MAX_STEPS:
            raise _UnclearError
        if (file, folder) not in self._seen:
            self._seen.add((file, folder))
            self._pending.append((file, folder))

    def _read(self, file: Path, folder: Path) -> None:
        source = self._files.read(file, "cmake")
        for name, written in source.parsed(_steps) if source else ():
            for path in self._places(written, file, folder):
                if name == "add_subdirectory":
                    if not path.is_relative_to(folder):  # `_places` takes a folder to be added from above
                        raise _UnclearError
                    self._add(path / CMAKE_LISTS, path)
                elif name == "include":
                    self._add(path, folder)
                elif path not in self._module_folders:
                    self._module_folders.add(path)
                    for module, includer in self._includes:
                        self._add(located(path, module), includer)
            if name == "include" and not written.startswith("$"):
                self._includes.add((f"./{written}.cmake", folder))
                for path in self._module_folders:
                    self._add(located(path, f"./{written}.cmake"), folder)

    def _places(self, written: str, file: Path, folder: Path) -> list[Path]:
        if not (place := _PLACE.fullmatch(written)):
            raise _UnclearError
        if place[1] in ("CMAKE_SOURCE_DIR", "PROJECT_SOURCE_DIR"):
            return [located(each, place[2]) for each in self._files.above(folder)]
        return [located(file.parent if place[1] == "CMAKE_CURRENT_LIST_DIR" else folder, place[2])]


def _steps(source: Source) -> list[tuple[str, str]]:
    """Each command that leads to other files, with a path that it names."""
    if _CHOOSES_LANGUAGE.search(source.text):
        raise _UnclearError
    steps: list[tuple[str, str]] = []
    in_functions: set[Command] = set()
    for command in source.parsed(CmakeFile).commands:
        if command.name in ("function", "macro") or command.parent in in_functions:
            in_functions.add(command)
        if any("$" in name for name in _properties(command)):
            raise _UnclearError
        for written in _paths(command):
            if command in in_functions:  # it runs in its caller's folder
                raise _UnclearError
            steps.append((command.name, written))
    return steps


def _properties(command: Command) -> list[str]:
    """The names of those that it sets on sources."""
    values = command.values
    if command.name == "set_source_files_properties" and "PROPERTIES" in values:
        return values[values.index("PROPERTIES") + 1 :: 2]
    if command.name == "set_property" and "PROPERTY" in values:
        return values[values.index("PROPERTY") + 1 :][:1]
    return []


def _paths(command: Command) -> list[str]:
    values = command.values
    if command.name in ("add_subdirectory", "include"):
        return values[:1]
    if _STEERING.isdisjoint(values) or command.name in ("if", "elseif"):
        return []
    match [command.name, *values]:
        case ["set", "CMAKE_MODULE_PATH", *given] | ["list", "APPEND" | "PREPEND", "CMAKE_MODULE_PATH", *given]:
            paths = [item for value in given for item in value.split(";") if item != "${CMAKE_MODULE_PATH}"]
            if all(path.startswith("$") for path in paths):  # a relative one starts wherever a module is included
                return paths
    raise _UnclearError
