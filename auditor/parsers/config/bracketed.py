"""JSON, with or without comments, and TOML. The standard parsers of both forget where things stood."""

import re
from collections.abc import Iterator

from auditor.parsers.config.node import NO_KEY, Node
from auditor.parsers.shell import Word
from auditor.regexes import lazy_regex

_STRING = r'"(?P<a>(?:[^"\\\n]+|\\.)*)"?'
_JSON = lazy_regex(_STRING + r"|//[^\n]*|/\*(?s:.*?)(?:\*/|\Z)|(?P<mark>[\[\]{}:,])|(?P<b>[^\s\[\]{}:,\"]+)")
_TOML = lazy_regex(
    r'"""(?P<c>(?s:.*?))(?:"""|\Z)'
    r"|'''(?P<d>(?s:.*?))(?:'''|\Z)|'(?P<e>[^'\n]*)'?|"
    + _STRING
    + r"|#[^\n]*|(?P<mark>[\[\]{}=,\n])|(?P<b>[^\s\[\]{}=,#\"'.]+)"
)

_Token = tuple[str, Word]  # a mark, or "" and a word


def parse_json(text: str) -> Node:
    top = Node()
    _read(_tokens(_JSON, text), top, "[")
    return top.children[0] if top.children else top


def parse_toml(text: str) -> Node:
    root = Node()
    _read(_tokens(_TOML, text), root, "table")
    return root


def _tokens(pattern: re.Pattern[str], text: str) -> Iterator[_Token]:
    for match in pattern.finditer(text):
        if group := match.lastgroup:
            yield (match[0], NO_KEY) if group == "mark" else ("", Word(match[group], *match.span(group)))


def _read(tokens: Iterator[_Token], root: Node, kind: str) -> None:
    opened = [(root, kind)]
    keys: list[Word] = []
    wants_value = False
    for mark, word in tokens:
        node, kind = opened[-1]
        if mark in (":", "="):
            wants_value = True
        elif mark == "[" and kind == "table" and not wants_value:
            opened[-1] = (_header(tokens, root), kind)
        elif mark in ("[", "{") or (not mark and (wants_value or kind == "[")):
            child = _descend(node, keys[:-1]).add(keys[-1] if keys else NO_KEY, None if mark else word)
            opened += [(child, mark)] if mark else []
            keys, wants_value = [], False
        elif not mark:
            keys.append(word)
        else:
            keys, wants_value = [], False
            if mark in ("]", "}") and len(opened) > 1:
                opened.pop()


def _header(tokens: Iterator[_Token], root: Node) -> Node:
    """`[a.b]`, or `[[a.b]]` for a new item of a list."""
    keys, listed = [], False
    for mark, word in tokens:
        if mark == "\n":
            break
        listed = listed or mark == "["
        keys += [] if mark else [word]
    table = _descend(root, keys)
    return table.add() if listed else table


def _descend(node: Node, keys: list[Word]) -> Node:
    for key in keys:
        if node.children and not node.children[-1].key.text and not node.children[-1].value:
            node = node.children[-1]  # `[a.b]` after `[[a]]` is in the last item
        node = node.get(key.text) if key.text in node else node.add(key)
    return node
