"""What all of a tree's CMake files do with each variable. Scopes are not told apart, so the answers err toward yes."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from itertools import pairwise

from auditor.analysis.build.cmake.family import (
    OURS,
    SWITCH_HELP,
    assigned_at,
    assignments,
    finds_toolkit,
    is_part_of_build,
    references,
)
from auditor.analysis.project import Project
from auditor.errors import Unreadable
from auditor.parsers.cmake import CmakeFile, Command
from auditor.regexes import lazy_regex
from auditor.sources import Source

_FINDCUDA_COMMAND = lazy_regex(r"(?:cuda|hipaudit)_(?:add_executable|add_library|compile\w*|wrap_srcs)")
_TAKES_ANY_NUMBER = lazy_regex(r"set|unset|message|mark_as_advanced|set_property|\w*_(?:options|definitions|libraries)")
_PASSES_ON = {"list": ("APPEND", "PREPEND", "REMOVE_DUPLICATES"), "string": ("APPEND", "PREPEND")}
_NAMES_VARIABLES = ("if", "elseif", "while", "list", "foreach", "separate_arguments")
_PER_LANGUAGE = lazy_regex(r"CMAKE_(\$\{\w+\})_\w+")
_COMMA_LIST = lazy_regex(r"[^\s\"<(,-]*(?:,[^\s\",]+)+|-[^W][^\s\"<(]*,.*")
_LANGUAGE_COMMANDS = ("project", "enable_language", "check_language")


class Usage:
    """Get it with `project.fact(Usage)`."""

    def __init__(self, project: Project) -> None:
        self._style = project.style
        self.files: list[CmakeFile] = []
        for path, kind in project.tree.files.items():
            if kind == "cmake" and is_part_of_build(path) and (source := project.tree.consult(path)):
                with suppress(Unreadable):  # reported when its own turn comes
                    self.files.append(source.parsed(CmakeFile))
        self._sources = {file.source.path: file.source for file in self.files}
        self.commands = [command for file in self.files for command in file.commands]
        # One of each text, for the questions in which a command's place plays no part.
        self.distinct = list({command.text: command for command in self.commands}.values())

    def own(self, source: Source) -> Source:
        """The copy of a file that these commands were read from, so that they can be compared."""
        known = self._sources.get(source.path)
        return known if known and known.text == source.text else source

    @cached_property
    def assigned(self) -> dict[str, list[Command]]:
        return assignments(self.commands)

    @cached_property
    def _distinct_assigned(self) -> dict[str, list[Command]]:
        return assignments(self.distinct)

    @cached_property
    def found_by_search(self) -> set[str]:
        """The variables that find_library sets."""
        return {each.values[0] for each in self.distinct if each.name == "find_library" and each.values}

    @cached_property
    def is_dual(self) -> bool:
        """Also where the switch is all that a port in that style has added."""
        return self._style == "dual" or any(SWITCH_HELP in file.text for file in self.files)

    @cached_property
    def uses_findcuda(self) -> bool:
        return any(_FINDCUDA_COMMAND.fullmatch(command.name) for command in self.distinct)

    @cached_property
    def sets_up_gpu(self) -> bool:
        """Whether a ported build will include our module."""
        is_ported = any(OURS in file.text for file in self.files)
        return is_ported or self.has_cuda_language or any(map(finds_toolkit, self.distinct))

    @cached_property
    def has_cuda_language(self) -> bool:
        return any(map(self.enables_cuda, self.distinct))

    @cached_property
    def languages(self) -> set[str]:
        """The variables that hold names of languages."""
        return self.sources_of(name for command in self.distinct for name in _language_variables(command))

    def enables_cuda(self, command: Command) -> bool:
        if command.name not in _LANGUAGE_COMMANDS:
            return False
        values = command.values[command.name == "project" :]
        for name in self.sources_of(_language_variables(command)) if "${" in command.text else ():
            values += (value for each in self._distinct_assigned.get(name, ()) for value in each.values[1:])
        return any("CUDA" in value.split(";") for value in values)

    @cached_property
    def computed_with(self) -> set[str]:
        """The variables whose words are tested, counted or rewritten, so that taking one away may break a command."""
        readers = (each for each in self.distinct if "${" in each.text or each.name in _NAMES_VARIABLES)
        return self.sources_of(name for command in readers for name in _computed_with(command))

    @cached_property
    def worked_out(self) -> set[str]:
        """The names whose values may be no plain words: results of commands, parameters, and lists with commas."""
        found = {"ARGN", "ARGV"}
        for command in self.distinct:
            if (at := assigned_at(command)) is None:
                found.update(() if command.name in (*_NAMES_VARIABLES[:3], "message") else command.values)
            elif any("," in value for value in command.values):
                found.add(command.values[at])
        return found

    def may_hold_commas(self, names: Iterable[str], *, is_list: bool = False) -> bool:
        """Whether one of these variables may be words joined by commas. `is_list`: its own items are judged apart."""
        sources = self.sources_of(names)
        holders = (each for name in sources for each in self._distinct_assigned.get(name, ()))
        written = (value for each in holders for value in each.values)
        return not sources.isdisjoint(self._joined) or (not is_list and any(map(_COMMA_LIST.fullmatch, written)))

    @cached_property
    def _joined(self) -> set[str]:
        """What `string` and `list` make with a comma between its parts."""
        found: set[str] = set()
        for command in self.distinct:
            match [command.name, *command.values]:
                case ["string", "REPLACE", _, glue, name, *_] | ["string", "REGEX", "REPLACE", _, glue, name, *_]:
                    found.update([name] * ("," in glue))
                case ["string", "JOIN", glue, name, *_] | ["list", "JOIN", _, glue, name]:
                    found.update([name] * ("," in glue))
        return found

    @cached_property
    def readers(self) -> dict[str, list[Command]]:
        found: dict[str, list[Command]] = {}
        for command in self.commands:
            if "${" in command.text or command.name in _NAMES_VARIABLES:
                for name in {*references(command), *(command.values if command.name in _NAMES_VARIABLES else ())}:
                    found.setdefault(name, []).append(command)
        return found

    def sources_of(self, start: Iterable[str]) -> set[str]:
        """These variables, and those that flow into them."""
        names = list(dict.fromkeys(start))
        found = set(names)
        for name in names:
            new = {each for command in self._distinct_assigned.get(name, ()) for each in references(command)} - found
            names += new
            found |= new
        return found


def _language_variables(command: Command) -> Iterator[str]:
    values = command.values
    if command.name in _LANGUAGE_COMMANDS:
        named = values[values.index("LANGUAGES") :] if "LANGUAGES" in values else values[command.name == "project" :]
    elif "ENABLED_LANGUAGES" in values:
        named = [f"${{{values[0]}}}"]
    elif command.name == "set" and values and (computed := _PER_LANGUAGE.fullmatch(values[0])):
        named = [computed[1]]
    elif command.name.startswith("set_"):
        named = [value for key, value in pairwise(values) if key.endswith("LANGUAGE")]
    else:
        return
    yield from (value[2:-1] for value in named if re.fullmatch(r"\$\{\w+\}", value))


def _edits_in_place(command: Command) -> bool:
    given, result = command.arguments[:-3:-1] if command.values[0] != "STRIP" else command.arguments[-2:]
    return given.text == f'"${{{result.text}}}"'


def _computed_with(command: Command) -> Iterator[str]:
    name, values = command.name, command.values
    if name in ("set_target_properties", "set_source_files_properties"):
        yield from (each.text[2:-1] for each in command.arguments if each.text.startswith("${"))
    elif name == "string" and len(values) > 2 and _edits_in_place(command):
        return  # it edits a variable in place, which may be empty
    elif not (
        _TAKES_ANY_NUMBER.fullmatch(name)
        or _FINDCUDA_COMMAND.fullmatch(name)
        or (values and values[0] in _PASSES_ON.get(name, ()))
    ):
        yield from references(command)
        yield from values if name in _NAMES_VARIABLES else ()
