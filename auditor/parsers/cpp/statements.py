"""A function's body cut into statements, so that one can be parsed without the rest."""

import re

from msgspec import Struct

from auditor.regexes import lazy_regex

_MAX_HEAD = 2000
_MARK = lazy_regex(r"[;{}()]")
_BLANK = r"[\s\x01-\x03]*"
_LEAD = lazy_regex(rf"{_BLANK}(?:else\b{_BLANK})?")
# Before the `{` of a block. A macro that unrolls a loop may stand first.
_HEAD = lazy_regex(r"(?:[A-Z_][A-Z\d_]*\s+)?(?:if|for|while|switch)\b[^(]*\(.*\)\s*|(?:do|try)?\s*", re.S)


class Block(Struct, eq=False):
    end: int = 0  # after the `}`


class Statement(Struct, frozen=True):
    """Up to a `;`, or the head of a loop or a condition with its `{`. Lambdas and lists are parts of one."""

    start: int
    end: int
    within: Block
    opens: Block | None = None


def statements_of(plain: str, body: int, end: int) -> list[Statement]:
    """In order. None at all where the brackets do not match, as when each branch of an `#if` opens one."""
    found: list[Statement] = []
    blocks, start, depth = [Block()], body + 1, 0
    for mark in _MARK.finditer(plain, start, end):
        token = mark[0]
        if token == "(":
            depth += 1
        elif token == ")" or (depth and token == "}"):
            depth -= 1
        elif depth:
            depth += token == "{"
        elif not blocks:
            return []
        else:
            stop, lead = mark.end(), _LEAD.match(plain, start)
            start = lead.end() if lead else start
            if token == ";":
                found.append(Statement(start, stop, blocks[-1]))
            elif token == "}":
                found.append(Statement(start, stop - 1, blocks[-1]))
                blocks.pop().end = stop
            elif stop - start < _MAX_HEAD and _HEAD.fullmatch(plain, start, stop - 1):
                found.append(Statement(start, stop, blocks[-1], opened := Block()))
                blocks.append(opened)
            else:
                depth, stop = 1, start
            start = stop
    return [] if blocks or depth else found
