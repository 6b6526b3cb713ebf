"""Expands make's variables and functions."""

import posixpath
import re
from collections import ChainMap
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from auditor.analysis.build.compilation import Files
from auditor.analysis.build.text import (
    HOLE,
    UNKNOWN,
    Budget,
    Part,
    Text,
    certain,
    either,
    joined,
    located,
    plain,
    spelled,
    split,
    unsure,
)
from auditor.regexes import lazy_regex

WORD = lazy_regex(r"\S+")

_MARK = lazy_regex(r"[(){},]")
_FUNCTION = lazy_regex(r"([a-z-]+)\s+")
_SUBSTITUTION = lazy_regex(r"([^:]*):([^=]*)=(.*)", re.S)
_SILENT = ("info", "warning", "error")
# What becomes of each word of the last argument, given the arguments before it.
_EACH_WORD: dict[str, tuple[int, Callable[..., str]]] = {
    "strip": (0, lambda word: word),
    "dir": (0, lambda word: word[: word.rfind("/") + 1] or "./"),
    "notdir": (0, posixpath.basename),
    "suffix": (0, lambda word: posixpath.splitext(word)[1]),
    "basename": (0, lambda word: posixpath.splitext(word)[0]),
    "addprefix": (1, lambda prefix, word: prefix + word),
    "addsuffix": (1, lambda suffix, word: word + suffix),
    "filter": (1, lambda patterns, word: word * _matches_any(patterns, word)),
    "filter-out": (1, lambda patterns, word: word * (not _matches_any(patterns, word))),
    "patsubst": (2, lambda pattern, new, word: _substituted(pattern.strip(), new, word)),
}


class Variable(NamedTuple):
    value: Text
    is_expanded: bool = True


class Variables:
    def __init__(self, files: Files, directory: Path, given: Mapping[str, str]) -> None:
        self.files = files
        self.directory = directory
        self.budget = Budget()
        self.table: ChainMap[str, Variable] = ChainMap()
        self._given = given
        self._expanding: set[str] = set()
        own = {"CURDIR": spelled(directory), "PWD": spelled(directory), "CC": "cc", "CXX": "g++", "RM": "rm -f"}
        self.define(own | {"MAKE": "make", "AR": "ar"} | dict(given))

    def define(self, values: Mapping[str, str]) -> None:
        self.table.update({name: Variable([Part(value)]) for name, value in values.items()})

    @contextmanager
    def scope(self) -> Iterator[None]:
        self.table.maps.insert(0, {})
        try:
            yield
        finally:
            del self.table.maps[0]

    def assign(self, name: str, operator: str, value: Text, *, sure: bool) -> None:
        old = self.table.get(name)
        if name in self._given or (old and operator == "?=" and any(part.sure for part in old.value or [UNKNOWN])):
            return
        is_expanded = old.is_expanded if old and operator == "+=" else operator.startswith((":", "!"))
        value = [UNKNOWN] if operator == "!=" else self.expand(value) if is_expanded else value
        before = [] if not old else self.value(name) if is_expanded else old.value
        if operator == "+=" and before:
            value = [*before, Part(" "), *value]
        value = value if sure and not (old and operator == "?=") else either(before, value, " ")
        self.table[name] = Variable(self.budget.spend(value), is_expanded)

    def value(self, name: str) -> Text:
        variable = self.table.get(name)
        if variable is None or variable.is_expanded:
            return variable.value if variable else []
        if name in self._expanding:
            return [UNKNOWN]
        self._expanding.add(name)
        try:
            return self.expand(variable.value)
        finally:
            self._expanding.remove(name)

    def words(self, text: Text) -> list[Part]:
        return split(self.expand(text), WORD)

    def expand(self, text: Text) -> Text:
        return self.budget.spend([each for part in text for each in self._expand(part)])

    def _expand(self, part: Part) -> Iterator[Part]:
        text, at = part.text, 0
        while (dollar := text.find("$", at)) >= 0:
            yield _slice(part, at, dollar)
            opener, at = text[dollar + 1 : dollar + 2], dollar + 2
            if opener in ("(", "{"):
                end = next((mark for mark, depth in _marks(text, at) if depth < 0), len(text))
                found, at = self._reference(_slice(part, at, end)), end + 1
            else:
                found = [part.saying("$")] if opener == "$" else self.value(opener)
            if found is None:
                # What nothing sets is empty, unless it is a folder or a value that the user is expected to give.
                is_expected = text.startswith("/", at) or text.endswith("=", 0, dollar)
                found = [part.saying(HOLE)] if is_expected else []
            yield from self.budget.spend(found if part.sure else unsure(found))
        yield _slice(part, at, len(text))

    def _reference(self, inner: Part) -> Text | None:
        if function := _FUNCTION.match(inner.text):
            commas = [at for at, depth in _marks(inner.text, 0) if depth == 0 and inner.text[at] == ","]
            starts, ends = [function.end(), *(at + 1 for at in commas)], [*commas, len(inner.text)]
            found = self._call(function[1], [_slice(inner, *each) for each in zip(starts, ends, strict=True)])
            return [inner.saying(HOLE)] if found is None else found
        expanded = self.expand([inner])
        name = plain(expanded)
        if HOLE in name:
            return [inner.saying(HOLE)]
        if match := _SUBSTITUTION.fullmatch(name):
            old, new = (match[2], match[3]) if "%" in match[2] else (f"%{match[2]}", f"%{match[3]}")
            return _each(split(self.value(match[1]), WORD), lambda word: _substituted(old, new, word))
        if name not in self.table:
            return None
        return self.value(name) if certain(expanded) else unsure(self.value(name))

    def _call(self, name: str, arguments: list[Part]) -> Text | None:
        """None: unknown. Only the functions that choose or repeat get their arguments unexpanded."""
        if name in _SILENT:
            return []
        if name == "if" and len(arguments) > 1:
            test, arms = certain(self.expand(arguments[:1])), (arguments[1:2], joined(arguments[2:], ","))
            if test is None:
                return unsure([*self.expand(arms[0]), Part(" "), *self.expand(arms[1])])
            return self.expand(arms[not test.strip()])
        if name == "foreach" and len(arguments) > 2:
            found: Text = []
            for word in self.words(arguments[1:2]):
                with self.scope():
                    self.table[arguments[0].text.strip()] = Variable([word])
                    body = self.expand(joined(arguments[2:], ","))
                found += [*(body if word.sure and word.known else unsure(body)), Part(" ")]
            return found
        if name == "shell":
            return [Part(spelled(self.directory))] if arguments[0].text.strip() == "pwd" else None
        return self._apply(name, [self.expand([argument]) for argument in arguments])

    def _apply(self, name: str, values: list[Text]) -> Text | None:
        first = certain(values[0])
        if name in _EACH_WORD and len(values) > _EACH_WORD[name][0]:
            count, change = _EACH_WORD[name]
            given = [plain(value) for value in values[:count]]
            words = [word for value in values[count:] for word in split(value, WORD)]
            found = _each(words, lambda word: change(*given, word))
            return found if all(certain(value) is not None for value in values[:count]) else unsure(found)
        words = split(values[-1], WORD)
        if name in ("abspath", "realpath"):
            return _each(words, lambda word: spelled(located(self.directory, word)))
        if name == "sort":
            return joined(sorted({word.text: word for word in words}.values(), key=lambda word: word.text))
        if name in ("firstword", "lastword"):
            return words[:1] if name == "firstword" else words[-1:]
        if name == "wildcard":
            return joined(each for word in words for each in self._wildcard(word))
        if first is None:
            return None
        if name == "call":
            with self.scope():
                self.table.update({str(number): Variable(value) for number, value in enumerate(values)})
                return self.value(first.strip())
        if name == "word" and first.strip().isdecimal() and len(first) < 9:
            return words[int(first) - 1 : int(first)] if certain(words) is not None else None
        if name == "subst" and len(values) == 3 and first:
            self.budget.spend(values[1] * plain(values[2]).count(first))
            return [part.saying(part.text.replace(first, plain(values[1]))) for part in values[2]]
        if any(certain(value) is None for value in values):
            return None
        if name == "findstring":
            return values[0] if first in plain(values[-1]) else []
        if name == "or":
            return next((value for value in values if plain(value).strip()), [])
        if name == "and":
            return values[-1] if all(plain(value).strip() for value in values) else []
        return None

    def _wildcard(self, word: Part) -> Iterator[Part]:
        self.budget.look_at_disk()
        found = self.files.glob(self.directory, word.text.replace("**", "*"))
        if found is None:
            yield word.saying(HOLE)
        for path in found or ():
            relative = Path(posixpath.relpath(path, self.directory))
            yield word.saying(
                spelled(path) if word.text[0] == "/" else "./" * word.text.startswith("./") + spelled(relative)
            )


def stem(pattern: str, word: str) -> str | None:
    """What `%` stands for, if the word matches."""
    before, percent, after = pattern.partition("%")
    if not percent:
        return "" if word == pattern else None
    fits = len(word) >= len(before) + len(after) and word.startswith(before) and word.endswith(after)
    return word[len(before) : len(word) - len(after)] if fits else None


def _matches_any(patterns: str, word: str) -> bool:
    return any(stem(pattern, word) is not None for pattern in patterns.split())


def _substituted(pattern: str, new: str, word: str) -> str:
    return word if (found := stem(pattern, word)) is None else new.replace("%", found, 1)


def _each(words: list[Part], change: Callable[[str], str]) -> Text:
    """What is unknown stays so."""
    changed = ((word, change(word.text)) for word in words)
    return joined(
        word.saying(text if word.known or HOLE in text else HOLE) for word, text in changed if text or not word.known
    )


def _marks(text: str, start: int) -> Iterator[tuple[int, int]]:
    """Commas and brackets, each with the depth after it."""
    depth = 0
    for match in _MARK.finditer(text, start):
        depth += (match[0] in "({") - (match[0] in ")}")
        yield match.start(), depth


def _slice(part: Part, start: int, end: int) -> Part:
    return Part(part.text[start:end], part.source, part.start + start, part.start + end, part.sure)
