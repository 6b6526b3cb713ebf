"""Words, and the values of the variables in them."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from auditor.regexes import lazy_regex

_MAX_EXPANSION = 4000
_VARIABLE = lazy_regex(r"\$(?:(\w+)|\{(\w+)(?::?[-=]([^{}]{0,500}))?\}|\((\w+)\))")
_OUTPUT = lazy_regex(r"\$\([^()\s]*\s(?:[^()]*\)|.*)|`[^`]*`?", re.S)


class Word(NamedTuple):
    text: str  # without its quotes
    start: int
    end: int

    @property
    def program(self) -> str:
        """As the name of a command: no folder, in lower case."""
        return self.text.rpartition("/")[2].lower()

    def after(self, count: int) -> "Word":
        """Without its first characters, such as `--option=`."""
        return Word(self.text[count:], min(self.start + count, self.end), self.end)


def as_stored(name: str, value: str) -> str:
    """What is known of a variable's value. A command's output is not, and the command's own words are no part of it."""
    return _OUTPUT.sub(lambda _: f"${{{name}}}", value)


def expand(text: str, variables: Mapping[str, str]) -> str:
    """Fills in known variables and `${NAME:-default}`; the others stay as they are written."""
    if "$" not in text or len(text) > _MAX_EXPANSION:
        return text

    def value(match: re.Match[str]) -> str:
        return variables.get(match[1] or match[2] or match[4]) or match[3] or match[0]

    expanded = _VARIABLE.sub(value, text)
    return expanded if len(expanded) <= _MAX_EXPANSION else text
