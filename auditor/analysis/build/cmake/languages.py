"""The variables through which CUDA's name travels, and what they hold in a ported build. Scopes are not told apart."""

from collections.abc import Iterator
from functools import cached_property

from auditor.analysis.build.cmake.family import assigned_at
from auditor.analysis.build.cmake.usage import Usage
from auditor.analysis.project import Project
from auditor.parsers.cmake import Command
from auditor.regexes import lazy_regex

_REFERENCE = lazy_regex(r"\$\{(\w+)\}")
_WORD = lazy_regex(r"\w+")
_OF_INTEREST = lazy_regex(r"CUDA|cuda|HIP|CUDAToolkit|(?:CMAKE_)?CUDA_\w+")
_HOST_LANGUAGE = lazy_regex(r"\^?(?:CMAKE)?_?C(?:XX)?_?")
_COPIES = ("TOUPPER", "TOLOWER", "STRIP", "GET", "POP_FRONT", "POP_BACK", "SUBLIST")


class Languages:
    """Get it with `project.fact(Languages)`."""

    def __init__(self, project: Project) -> None:
        self._usage = usage = project.fact(Usage)
        definitions = (each for each in usage.commands if each.name in ("function", "macro") and each.values)
        self._parameters = {each.values[0].lower(): each.values[1:] for each in definitions}
        self.held: dict[str, set[str]] = {}
        takers: dict[str, list[tuple[str, Command]]] = {}
        pending: list[tuple[str, str]] = []
        for command in usage.distinct:
            for variable, values in self._given(command):
                for item in (item for value in values for item in value.split(";")):
                    if source := _REFERENCE.fullmatch(item):
                        takers.setdefault(source[1], []).append((variable, command))
                    elif _OF_INTEREST.fullmatch(item) and (word := self._ported(command, item)):
                        pending.append((variable, word))
            pending += self._built(command)
        for variable, word in pending:
            if word not in self.held.setdefault(variable, set()):
                self.held[variable].add(word)
                pending += ((taker, _in_case(word, command)) for taker, command in takers.get(variable, ()))

    @cached_property
    def spelled(self) -> set[str]:
        """Every word of the build files, in lower case."""
        values = (value for command in self._usage.distinct for value in command.values)
        return {word for value in values for word in _WORD.findall(value.lower())}

    def _ported(self, command: Command, word: str) -> str:
        """The dual style cannot double the head of a loop. Elsewhere a whole name is ported where it stands."""
        if command.name == "foreach" and self._usage.is_dual:
            return word
        if word == "CUDA" and not self._usage.languages.isdisjoint(command.values[:2]):
            return "HIP"
        return "" if "_" in word else word

    def _built(self, command: Command) -> Iterator[tuple[str, str]]:
        """The names that `string` puts together, which no edit reaches."""
        if replacing := _replacing(command):
            old, new, variable, *given = replacing
            texts = [new, *(each.replace(old, new) for text in given for each in self._literals(text))]
            if _HOST_LANGUAGE.fullmatch(old) and "CUDA" in new and any("$" in each for each in given):
                texts.append("CMAKE_CUDA_ANY")
        elif command.name == "string" and command.values[:1] == ["CONCAT"] and command.values[2:]:
            variable, texts = command.values[1], ["".join(command.values[2:])]
        else:
            return
        for item in (item for text in texts for item in text.split(";")):
            if _OF_INTEREST.fullmatch(item) and not ("_" in item and item in command.values):
                yield variable, item

    def _literals(self, text: str) -> list[str]:
        if not (source := _REFERENCE.fullmatch(text)):
            return [text]
        return [value for each in self._usage.assigned.get(source[1], ()) for value in each.values[1:]]

    def _given(self, command: Command) -> Iterator[tuple[str, list[str]]]:
        """The variables that a command fills, each with what it puts there."""
        name, values = command.name, command.values
        if not values:
            return
        if (at := assigned_at(command)) is not None:
            if not (at and values[0].startswith("REMOVE")):
                yield values[at], values[at + 1 :]
        elif name == "foreach":
            lists = [f"${{{each}}}" for each in values[3:]] if values[1:3] == ["IN", "LISTS"] else []
            yield values[0], values[1:] + lists
        elif "ENABLED_LANGUAGES" in values:
            yield values[0], ["HIP"]
        elif name in ("string", "list") and values[0] in _COPIES and values[2:]:
            yield values[-1], [values[1] if name == "string" else f"${{{values[1]}}}"]
        elif replacing := _replacing(command):
            yield replacing[2], [each for each in (replacing[1], *replacing[3:]) if "$" in each]
        elif name == "cmake_parse_arguments":
            prefix, *keywords = values[2 * (values[0] == "PARSE_ARGV") :] or [""]
            for keyword in ("UNPARSED_ARGUMENTS", *_WORD.findall(" ".join(keywords[1:3]))):
                yield f"{prefix}_{keyword}", ["${ARGV}"]
        elif (parameters := self._parameters.get(name)) is not None:
            yield from ((parameter, [value]) for parameter, value in zip(parameters, values, strict=False))
            yield from ((f"ARGV{index}", [value]) for index, value in enumerate(values))
            yield from (("ARGV", values), ("ARGN", values[len(parameters) :]))


def _replacing(command: Command) -> list[str]:
    """For `string(REPLACE)`: what is sought, what takes its place, the result's variable, and the texts."""
    values = command.values[command.values[:1] == ["REGEX"] :]
    return values[1:] if command.name == "string" and values[:1] == ["REPLACE"] and values[4:] else []


def _in_case(word: str, command: Command) -> str:
    return {"TOUPPER": word.upper(), "TOLOWER": word.lower()}.get(command.values[0], word)
