"""The lowest and highest version that a specifier allows, in the spellings of pip, Poetry and conda."""

import re
from typing import NamedTuple

from auditor.regexes import lazy_regex

_Key = tuple[int, ...]

_PARTS = 8
_CLAUSE = lazy_regex(r"(===|==|~=|>=|<=|!=|[<>=^~])? ?v?(\d{1,9}(?:\.\d{1,9}){0,6})(\.?\*)?[^,\s<>=]*")
_UNBOUNDED: _Key = (10**10,)


class Versions(NamedTuple):
    """All allowed versions lie in [low, high)."""

    low: _Key = ()
    high: _Key = _UNBOUNDED

    def within(self, since: str | None, before: str | None) -> bool:
        return (since is None or self.low >= _key(since)) and (before is None or self.high <= _key(before))

    def spans(self, version: str) -> bool:
        return self.low <= _key(version) < self.high


def versions_of(specifier: str) -> Versions:
    """Suffixes such as `.post1` and `+cu121` are ignored. Alternatives and variables leave the range open."""
    low, high = Versions()
    if "|" in specifier or "$" in specifier.partition("+")[0]:
        return Versions()
    for operator, version, star in _CLAUSE.findall(specifier):
        parts = [int(part) for part in version.split(".")]
        if operator not in ("<", "<=", "!="):
            low = max(low, _key(version))
        if operator == "<":
            high = min(high, _key(version))
        elif operator not in (">", ">=", "!="):
            high = min(high, _after(parts, _fixed_parts(operator, parts, bool(star))))
    return Versions(low, high)


def allows(specifier: str, version: str) -> bool:
    """Unlike `versions_of`, it knows of alternatives and of what `!=` and `>` leave out."""
    key = _key(version)
    return any(
        versions_of(each).spans(version)
        and not any(
            (operator == ">" and key == _key(other))
            or (operator == "!=" and versions_of(f"=={other}{star}").spans(version))
            for operator, other, star in _CLAUSE.findall(each)
        )
        for each in (re.split(r"\|+", specifier) if "$" not in specifier.partition("+")[0] else [""])
    )


def as_range(specifier: str) -> str:
    """Poetry's and conda's operators, as pip takes them."""
    bounds = zip((">=", "<"), versions_of(specifier), Versions(), strict=True)
    clauses = [sign + ".".join(map(str, bound)) for sign, bound, open_end in bounds if bound != open_end]
    return ",".join(re.sub(r"(?:\.0)+$", "", each) for each in clauses) or specifier


def _fixed_parts(operator: str, parts: list[int], star: bool) -> int:
    """How many leading parts cannot grow."""
    if operator == "^":
        return next((index + 1 for index, part in enumerate(parts) if part), len(parts))
    if operator == "~":
        return min(len(parts), 2)
    if operator == "~=":
        return max(len(parts) - 1, 1)
    return len(parts) if star or operator == "=" else _PARTS


def _after(parts: list[int], fixed: int) -> _Key:
    *head, last = _padded(parts)[:fixed]
    return _padded([*head, last + 1])


def _key(version: str) -> _Key:
    return _padded([int(part) for part in version.split(".")])


def _padded(parts: list[int]) -> _Key:
    return (*parts, *[0] * _PARTS)[:_PARTS]
