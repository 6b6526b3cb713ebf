"""Separates code from comments and literals without moving any offset."""

import re

# Each alternative starts with a fixed character and cannot backtrack, so the search is fast and linear.
COMMENT_OR_LITERAL = re.compile(
    r"""(/(?:/[^\n]*(?:(?<=\\)\n[^\n]*)*|\*[^*]*(?:\*+[^*/][^*]*)*\**/?)"""
    r"""|"(?:(?<=R")([^\s()\\"]{0,16})\((?s:.*?)(?:\)\2"|\Z)|[^"\\\n]*(?:\\(?s:.)[^"\\\n]*)*"?)"""
    r"""|'(?<![0-9a-fA-F]')(?:[^'\\\n]|\\.){1,10}')"""
)
WORD_CHARACTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"
_ONLY_WORDS = {code: code if chr(code) in WORD_CHARACTERS else 32 for code in range(128)}


def blank_comments_and_literals(text: str) -> str:
    """ASCII text of the same length. Comments become spaces, their line ends too; literals keep only their quotes."""
    parts = COMMENT_OR_LITERAL.split(text)
    del parts[2::3]  # raw strings' delimiters
    parts[1::2] = [
        " " * len(part) if part[0] == "/" or len(part) < 2 else part[0] + " " * (len(part) - 2) + part[0]
        for part in parts[1::2]
    ]
    code = "".join(parts)
    return code if code.isascii() else re.sub(r"[^\x00-\x7f]", lambda char: " " if char[0].isspace() else "_", code)


def only_words(code: str) -> str:
    """Text of the same length in which all but names and numbers is spaces."""
    return code.translate(_ONLY_WORDS)
