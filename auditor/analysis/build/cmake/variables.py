"""Expands CMake's variables, and decides its conditions in three-valued logic."""

import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from auditor.analysis.build.compilation import Files
from auditor.analysis.build.text import (
    HOLE,
    Budget,
    Part,
    Text,
    all_of,
    any_of,
    certain,
    either,
    negated,
    plain,
    real,
    split,
    unsure,
)
from auditor.parsers.cmake import Argument
from auditor.sources import Source

ITEM = re.compile(r"[^;]+")

_SPECIAL = re.compile(r"\\.|\$(?:ENV|CACHE)?\{|\}", re.S)
_ESCAPES = {"\\n": "\n", "\\t": "\t", "\\\n": ""}
_FALSE = re.compile(r"|0|OFF|NO|FALSE|N|IGNORE|(?:.*-)?NOTFOUND", re.I)
_TRUE = re.compile(r"ON|YES|TRUE|Y|[1-9]\d*", re.I)
_STARTS_EMPTY = re.compile(r"CMAKE_\w+_FLAGS|CUDA_NVCC_FLAGS|CMAKE_MODULE_PATH")
_ON_LINUX = {"UNIX": "1", "LINUX": "1", "CMAKE_SYSTEM_NAME": "Linux"} | dict.fromkeys(
    ("WIN32", "MSVC", "APPLE", "MINGW", "CYGWIN", "ANDROID"), ""
)


class Variables:
    """One that was not seen to be set is unknown: CMake, a package or the user may set it."""

    def __init__(self, files: Files, given: Mapping[str, str]) -> None:
        self.files = files
        self.budget = Budget()
        self.cache: dict[str, Text] = {name: [Part(value)] for name, value in (_ON_LINUX | dict(given)).items()}
        self.scopes: list[dict[str, Text]] = [{}]

    def get(self, name: str) -> Text | None:
        found = self.scopes[-1].get(name, self.cache.get(name))
        return [] if found is None and _STARTS_EMPTY.fullmatch(name) else found

    def define(self, **values: str) -> None:
        self.scopes[-1].update({name: [Part(value)] for name, value in values.items()})

    def assign(self, name: str, value: Text, *, sure: bool, in_parent: bool = False) -> None:
        scope = self.scopes[-2 if in_parent and len(self.scopes) > 1 else -1]
        old = scope.get(name, self.cache.get(name, []))
        scope[name] = self.budget.spend(value if sure else either(old, value, ";") or unsure([Part("")]))

    def items(self, name: str) -> list[Part]:
        return split(self.get(name) or [], ITEM)

    def expand(self, source: Source, argument: Argument) -> Text:
        text, base = argument.value, argument.start + argument.quoted
        if text.startswith(("[[", "[=")):
            return [Part(text.strip("[=]"), source, argument.start, argument.end)]
        if text and not _SPECIAL.search(text):
            return self.budget.spend([Part(text, source, base, base + len(text))])
        levels: list[Text] = [[]]
        openers: list[re.Match[str]] = []
        at = 0
        for match in _SPECIAL.finditer(text):
            if match[0] == "}" and not openers:
                continue
            levels[-1].append(Part(text[at : match.start()], source, base + at, base + match.start()))
            at = match.end()
            if match[0][0] == "\\":
                levels[-1].append(Part(_ESCAPES.get(match[0], match[0][1]), source, base + match.start(), base + at))
            elif match[0] == "}":
                name, opener = certain(levels.pop()), openers.pop()
                value = self.get(name) if name and "ENV" not in opener[0] else None
                unknown = Part(HOLE, source, base + opener.start(), base + at)
                levels[-1] += self.budget.spend([unknown] if value is None else value)
            else:
                levels.append([])
                openers.append(match)
        found = [*levels[0], Part(HOLE if openers else text[at:], source, base + at, base + len(text))]
        return self.budget.spend([part for part in found if part.text or not part.sure])

    def arguments(self, source: Source, arguments: list[Argument]) -> Iterator[Text]:
        """A list that is not quoted gives an argument for each item."""
        for argument in arguments:
            value = self.expand(source, argument)
            if argument.quoted or _is_item(value):
                yield value
            else:
                yield from ([item] for item in split(value, ITEM))

    def holds(self, source: Source, arguments: list[Argument]) -> bool | None:
        """Brackets bind first, then tests, NOT, AND and OR."""
        levels: list[list[Argument | bool | None]] = [[]]
        for argument in arguments:
            if argument.text == "(":
                levels.append([])
            elif argument.text == ")" and len(levels) > 1:
                inner = self._any(source, levels.pop())
                levels[-1].append(inner)
            else:
                levels[-1].append(argument)
        return self._any(source, levels[0])

    def _any(self, source: Source, terms: list[Argument | bool | None]) -> bool | None:
        ways: list[list[list[Argument | bool | None]]] = [[[]]]
        for term in terms:
            if isinstance(term, Argument) and term.text == "OR":
                ways.append([[]])
            elif isinstance(term, Argument) and term.text == "AND":
                ways[-1].append([])
            else:
                ways[-1][-1].append(term)
        return any_of(all_of(self._test(source, test) for test in way) for way in ways)

    def _test(self, source: Source, terms: list[Argument | bool | None]) -> bool | None:
        words = [term for term in terms if isinstance(term, Argument)]
        if words and words[0] is terms[0] and words[0].text == "NOT":
            return negated(self._test(source, terms[1:]))
        if len(words) < len(terms):
            return terms[0] if len(terms) == 1 and not isinstance(terms[0], Argument) else None
        texts = [certain(self.expand(source, word)) for word in words]
        match texts:
            case [str(text)]:
                if words[0].quoted or _TRUE.fullmatch(text) or _FALSE.fullmatch(text):
                    return bool(_TRUE.fullmatch(text))
                return None if (value := self._certain(text)) is None else not _FALSE.fullmatch(value)
            case ["DEFINED", str(name)]:
                return True if self._certain(name) else None
            case ["EXISTS", str(path)] if self.files.holds(Path(os.path.normpath(real(path)))):
                return os.path.lexists(real(path))
            case [str(left), "STREQUAL" | "EQUAL" | "IN_LIST" as test, str(right)]:
                # A bare word on the left is a variable's name; one on the right is mostly meant as it stands.
                first = left if words[0].quoted or "$" in words[0].text else self._certain(left)
                is_name = not words[2].quoted and (test == "IN_LIST" or self.get(right) is not None or "_" in right)
                second = self._certain(right) if is_name else right
                if first is not None and second is not None:
                    return first in second.split(";") if test == "IN_LIST" else first == second
        return None

    def _certain(self, name: str) -> str | None:
        return None if (value := self.get(name)) is None else certain(value)


def keyword_at(arguments: list[Text], *keywords: str) -> int:
    """The index of the first of these words, or the end."""
    return next((index for index, each in enumerate(arguments) if plain(each) in keywords), len(arguments))


def items_of(arguments: list[Text]) -> list[Part]:
    return [item for each in arguments for item in (each if _is_item(each) else split(each, ITEM))]


def _is_item(text: Text) -> bool:
    return len(text) == 1 and text[0].text != "" and ";" not in text[0].text
