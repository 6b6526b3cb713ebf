"""Text that a build computes. Each part remembers where it is written, and whether the build is sure to use it."""

import os
import re
import shlex
from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate
from pathlib import Path

from msgspec import Struct

from auditor.model import Span
from auditor.regexes import lazy_regex
from auditor.sources import Source

HOLE = "\x1a"  # stands for what only running the build would tell

_MAX_WORK = 20_000_000  # characters handled for one build: a variable that doubles on each line has no other end
_STEP = 20  # what handling a part costs, however short
_DISK_STEPS = 20
_MAX_WORD = 4096
_SHELL_WORD = lazy_regex(r"""&&|\|\||[;|]|(?:[^\s;|&"'\\`]|\\.|"(?:[^"\\]|\\.)*"|'[^']*'|`[^`]*`|[&"'`])+""", re.S)
_SHELL_COMPUTES = lazy_regex(r"`[^`]*`|\$\([^)]*\)?|\$\{?\w+\}?")
# In the path of the audited folder these are no separators.
_SHIELD = str.maketrans(" ;:'\"$%", "\x01\x02\x03\x04\x05\x06\x07")
_UNSHIELD = {shielded: plain for plain, shielded in _SHIELD.items()}


class Part(Struct, frozen=True):
    text: str
    source: Source | None = None  # None: the build tool supplies it
    start: int = 0
    end: int = 0
    sure: bool = True  # False: behind a test whose outcome is not known

    @property
    def known(self) -> bool:
        return HOLE not in self.text

    @property
    def span(self) -> Span | None:
        return self.source.span(self.start, self.end) if self.source else None

    def saying(self, text: str) -> "Part":
        return Part(text, self.source, self.start, self.end, self.sure)


Text = list[Part]
UNKNOWN = Part(HOLE)


class TooMuchWork(Exception):
    pass


class Budget:
    def __init__(self) -> None:
        self._left = _MAX_WORK

    def look_at_disk(self) -> None:
        self.spend([Part("")] * _DISK_STEPS)

    def spend(self, text: Text) -> Text:
        self._left -= _STEP
        for part in text:
            self._left -= _STEP + len(part.text)
        if self._left < 0:
            raise TooMuchWork
        return text


def plain(text: Text) -> str:
    return text[0].text if len(text) == 1 else "".join([part.text for part in text])


def certain(text: Text) -> str | None:
    """The text, if no part of it is in doubt."""
    return plain(text) if all(part.sure and part.known for part in text) else None


def unsure(text: Iterable[Part]) -> Text:
    return [Part(part.text, part.source, part.start, part.end, sure=False) for part in text]


def joined(words: Iterable[Part], separator: str = " ") -> Text:
    return [part for word in words for part in (Part(separator), word)][1:]


def either(old: Text, new: Text, separator: str) -> Text:
    """A variable's value after an assignment that may not happen."""
    if new[: len(old)] == old:
        return old + unsure(new[len(old) :])
    return [*unsure(old), Part(separator), *unsure(new)]


def split(text: Text, word: re.Pattern[str]) -> list[Part]:
    """The matches of a pattern that has no groups. Each stands where its first written part does."""
    if len(text) == 1:  # as most arguments are
        only = text[0]
        return [only if each == only.text else only.saying(each) for each in word.findall(only.text)]
    parts = [part for part in text if part.text]
    ends = list(accumulate(len(part.text) for part in parts))
    words = []
    for match in word.finditer(plain(parts)):
        within = parts[bisect_right(ends, match.start()) : bisect_right(ends, match.end() - 1) + 1]
        first = next((part for part in within if part.source), within[0])
        words.append(Part(match[0], first.source, first.start, first.end, all(part.sure for part in within)))
    return words


def shell_words(text: Text) -> list[Part]:
    """As a program would get them. The separators of commands are words too."""
    words = []
    for word in split(text, _SHELL_WORD):
        value = _SHELL_COMPUTES.sub(HOLE, word.text)
        if len(value) > _MAX_WORD:
            value = HOLE
        try:
            words.append(word.saying("".join(shlex.split(value)) if re.search(r"""["'\\]""", value) else value))
        except ValueError:
            words.append(word.saying(HOLE))
    return words


def spelled(path: Path) -> str:
    """A real path as one word of a build."""
    return path.as_posix().translate(_SHIELD)


def real(text: str) -> str:
    return text.translate(_UNSHIELD)


def located(folder: Path, text: str) -> Path:
    return Path(os.path.normpath(folder / real(text)))


def all_of(truths: Iterable[bool | None]) -> bool | None:
    found = set(truths)
    return False if False in found else None if None in found else True


def any_of(truths: Iterable[bool | None]) -> bool | None:
    return negated(all_of(map(negated, truths)))


def negated(truth: bool | None) -> bool | None:
    return None if truth is None else not truth
