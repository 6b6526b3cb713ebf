"""Matching brackets and splitting arguments, in code whose comments and literals are blanked."""

import re
from typing import NamedTuple

from auditor.parsers.cpp.lexer import WORD_CHARACTERS

MAX_CALL_LENGTH = 20_000  # keeps the work linear where brackets never close

_BRACKET = re.compile(r"[()\[\]{}]")
_FLAT = r"[^()\[\]{}]*"
# Up to three levels of brackets, which spares the loop over each of them.
_SHALLOW = re.compile(rf"[(\[{{]{_FLAT}(?:[(\[{{]{_FLAT}(?:[(\[{{]{_FLAT}[)\]}}]{_FLAT})*[)\]}}]{_FLAT})*[)\]}}]")
# A pattern that starts with one set of characters is searched for several times faster.
_SEPARATOR = re.compile(r"[()\[\]{},<](?:(?<!<)|(?<=[\w\s]<)(?![<=]))")
_TEMPLATE_PART = re.compile(r"[-&|<>()\[\];{}?](?:(?<=&)&|(?<=\|)\||(?<=-)>|(?<=[<>])=|(?<![-&|]))")
_COMPARED = re.compile(r">|\s*(?:\d|\w+\s*(?:,|$))")  # what follows a `>` that ends no template
_BLANK = " \t\n\r\f\v\\"
_TOKEN_REACH = 300
_MAX_OPERAND = 2000
_BEFORE_AN_OPERAND = ("return", "else", "case", "if", "while", "for", "switch", "do", "throw", "and", "or", "not")


class Range(NamedTuple):
    start: int
    end: int


def closing(code: str, opening: int, reach: int = MAX_CALL_LENGTH) -> int | None:
    """The offset of the bracket that closes the one at `opening`."""
    if shallow := _SHALLOW.match(code, opening, opening + reach):
        return shallow.end() - 1
    depth = 0
    for match in _BRACKET.finditer(code, opening, opening + reach):
        depth += 1 if match[0] in "([{" else -1
        if depth <= 0:
            return match.start() if depth == 0 else None
    return None


def opening_of(code: str, close: int) -> int | None:
    """The offset of the bracket that the one at `close` closes. It may be an angle bracket."""
    shut = code[close]
    mark, floor, is_angle = "([{<"[")]}>".index(shut)], max(close - _MAX_OPERAND + 1, 0), shut == ">"
    if is_angle:
        floor = code.rfind(";", floor, close) + 1 or floor
    at, depth = close, int(not code.endswith("->", 0, close + 1))
    while depth and (opening := code.rfind(mark, floor, at)) >= 0:
        depth += code.count(shut, opening, at) - (is_angle and code.count("->", opening, at)) - 1
        at = opening
    return None if depth else at


def token_before(code: str, offset: int) -> Range:
    """The token that ends at or before an offset; empty where there is none."""
    floor = max(offset - _TOKEN_REACH, 0)
    end = floor + len(code[floor:offset].rstrip(_BLANK))
    return Range(end - len(text_before(code, offset)), end)


def text_before(code: str, offset: int) -> str:
    """The text of `token_before`."""
    text = code[offset - _TOKEN_REACH if offset > _TOKEN_REACH else 0 : offset].rstrip(_BLANK)
    return text[len(text.rstrip(WORD_CHARACTERS)) :] or (text[-2:] if text[-2:] in ("->", "::", "##") else text[-1:])


class Operand(NamedTuple):
    start: int
    end: int
    name: Range | None  # the last name outside brackets: `b` in `a.b[i]` and in `a::b<T>(x)`


def operand_before(code: str, offset: int) -> Operand | None:
    """The postfix expression that ends here, such as `a.b[i + 1]`, `(*p)` or `f<T>(x)`. A cast is no part of it."""
    start, end, name = offset, token_before(code, offset).end, None
    while end - start < _MAX_OPERAND:
        token = token_before(code, start)
        text, following = code[token.start : token.end], code[start : start + 1] if start < offset else ""
        if text in (")", "]", "}", ">") and not _is_word(following):
            opening = opening_of(code, token.start)
            if opening is None or not _continues(code, Range(opening, token.end), following):
                break
            start = opening
        elif _is_word(text[:1]) and text not in _BEFORE_AN_OPERAND and not _is_word(following):
            start, name = token.start, name or token
        elif text in (".", "->", "::") and _is_word(following):
            start = token.start
        else:
            break
    return Operand(start, end, name) if start < offset else None


def owner_of(code: str, member: int) -> Operand | None:
    """What stands before the `.` or `->` of the member at this offset."""
    access = token_before(code, member)
    return operand_before(code, access.start) if code[access.start : access.end] in (".", "->") else None


def _is_word(character: str) -> bool:
    return character.isalnum() or character == "_"


def _continues(code: str, brackets: Range, following: str) -> bool:
    """Whether these brackets belong to what follows them, and are no cast, condition, block or comparison."""
    before = text_before(code, brackets.start)
    is_named = _is_word(before[:1]) and before not in _BEFORE_AN_OPERAND
    if code[brackets.start] == "<":
        return is_named and following in ("(", ":", "{") and template_end(code, brackets.start) == brackets.end - 1
    if code[brackets.start] == "{":
        return is_named and following in (".", "")
    return following not in ("(", ":") or is_named or code[brackets.start] == "["


def template_end(code: str, opening: int, limit: int | None = None) -> int | None:
    """The offset of the `>` that closes the `<` at `opening`; None where that is a comparison."""
    angles = nesting = 0
    for match in _TEMPLATE_PART.finditer(code, opening, min(limit or len(code), opening + 2000)):
        token = match[0]
        if token in "([":
            nesting += 1
        elif token in ")]":
            nesting -= 1
        elif token in "<>" and not nesting:
            angles += 1 if token == "<" else -1
            if not angles:
                return match.start()
        if nesting < 0 or token in ";{}" or (not nesting and token in ("&&", "||", "?")):
            break
    return None


def split_arguments(code: str, start: int, end: int) -> list[Range]:
    """The comma-separated parts of a range, trimmed. A comma within template arguments does not separate."""
    parts, depth, begin, position = [], 0, start, start
    while match := _SEPARATOR.search(code, position, end):
        position, mark = match.end(), match[0]
        if mark == "<":
            close = template_end(code, match.start(), end)
            if close is not None and not _COMPARED.match(code, close + 1, min(end, close + 60)):
                position = close + 1
        elif mark != ",":
            depth += 1 if mark in "([{" else -1
        elif not depth:
            parts.append(trimmed(code, begin, match.start()))
            begin = position
    last = trimmed(code, begin, end)
    return [*parts, last] if parts or last.start < last.end else []


def trimmed(code: str, start: int, end: int) -> Range:
    text = code[start:end]
    rest = text.lstrip(" \t\n\\")
    begin = start + len(text) - len(rest)
    return Range(begin, begin + len(rest.rstrip(" \t\n\\")))
