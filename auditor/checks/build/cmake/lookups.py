"""Commands that look for a part of the toolkit: a library, a header, nvcc, or the package of Thrust."""

from collections.abc import Iterator

from auditor.analysis.build.cmake.family import Family
from auditor.analysis.build.cmake.names import Names
from auditor.analysis.project import Project
from auditor.catalog.tables.api import HEADERS
from auditor.checks.build.changes import Block, Change
from auditor.checks.build.flags import MANUAL, Flags
from auditor.model import Edit
from auditor.parsers.cmake import Argument, Command
from auditor.regexes import lazy_regex
from auditor.rewrite.builds import removals

_SPACE = lazy_regex(r"\s+")
_PLACES = ("HINTS", "PATHS", "PATH_SUFFIXES")
_KEYWORD = lazy_regex(
    r"NAMES(?:_PER_DIR)?|HINTS|PATHS|PATH_SUFFIXES|DOC|REQUIRED|NO_\w+|\w*FIND_ROOT_PATH\w*|VALIDATOR"
)
_BINARY = lazy_regex(r"(?:lib(?=.*\.))?([\w-]+)(?:\.(?:so[\d.]*|a|lib|dylib))?")


def lookup_block(project: Project, family: Family, command: Command, indent: str) -> Block | None:
    if not command.name.startswith(("find_", "include", "thrust_")):
        return None
    block = Block(command.line_start, command.line_end, [], indent)
    first = command.arguments[0]
    if command.name in ("find_library", "find_path", "find_file", "find_program"):
        block.changes = list(_search(project, family, command))
    elif command.name == "thrust_create_target":
        edits = [Edit(command.start, command.end, f"add_library({first.text} INTERFACE IMPORTED)")]
        message = "rocThrust has no thrust_create_target; its headers are in ROCm's include folder."
        block.changes = [Change("build-library", command.start, first.end, command.name, message, "", edits)]
    elif command.name in ("find_package", "include") and (known := project.fact(Names).find(first.value, "package")):
        if known.hip is None and "REQUIRED" not in command.values:
            return block
        rule, block.removed = (MANUAL, False) if known.hip is None else ("build-library", True)
        edits = [Edit(block.start, block.end, "")] * block.removed
        message = f"A HIP build has no {first.value} to load."
        block.changes = [Change(rule, first.start, first.end, first.value, message, known.advice, edits)]
    else:
        return None
    return block


def _search(project: Project, family: Family, command: Command) -> Iterator[Change]:
    """hip.cmake puts ROCm on the search path, so the places that were given for CUDA go."""
    rest = command.arguments[1:]
    if rest and rest[0].value == "NAMES":
        count = next((at for at, each in enumerate(rest[1:]) if _KEYWORD.fullmatch(each.value)), len(rest) - 1)
        wanted, rest = rest[1 : 1 + count], rest[1 + count :]
    else:
        wanted, rest = rest[:1], rest[1:]
    found = [(each, hip) for each in wanted if (hip := _counterpart(project, command.name, each.value)) is not None]
    if not found:
        return
    name, hip = found[0]
    if not hip:
        if "REQUIRED" in command.values and len(found) == len(wanted):
            message = f"The build stops without {name.value}, which has no drop-in counterpart."
            yield Change(MANUAL, name.start, name.end, name.value, message, "Leave it out of the HIP build.")
        return
    cuts = [(each.start, each.end) for each in (*(each for each in wanted if each != name), *_places(rest))]
    edits = [Edit(name.start, name.end, hip), *removals(family.file.text, cuts, _SPACE, command.arguments[0].start)]
    rule = {"find_library": "build-library", "find_program": "build-compiler"}.get(command.name, "build-toolkit-path")
    yield Change(
        rule, name.start, name.end, name.value, f"The build looks for {name.value}; ROCm has {hip}.", "", edits
    )


def _counterpart(project: Project, command: str, name: str) -> str | None:
    """Empty where ROCm has none, and None where the name is not CUDA's."""
    if command == "find_program":
        return "hipcc" if name in ("nvcc", "nvcc.exe") else None
    if command == "find_library":
        match = _BINARY.fullmatch(name)
        if match and match[1] in project.names("needless-libraries"):
            match = _BINARY.fullmatch("cudart")
        library = project.fact(Flags).library(match[1]) if match else None
        return None if library is None else library.hip_binary if library.status == "mapped" else ""
    prefix = "include/" * name.startswith("include/")
    header = project.catalog[HEADERS].get(name.removeprefix(prefix))
    return None if header is None else header.hip and prefix + header.hip


def _places(arguments: list[Argument]) -> Iterator[Argument]:
    is_place = True  # the short form has no keyword
    for argument in arguments:
        if _KEYWORD.fullmatch(argument.value):
            is_place = argument.value in _PLACES or (argument.value.startswith("NO_") and argument.value != "NO_CACHE")
        if is_place:
            yield argument
