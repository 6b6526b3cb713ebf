"""The syntax tree, and the way from a word in the text to its node. Nothing here walks a whole tree."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache, cached_property
from typing import TYPE_CHECKING, NamedTuple

from auditor.errors import Unreadable
from auditor.regexes import lazy_regex
from auditor.sources import Source

if TYPE_CHECKING:
    from tree_sitter import Node, Parser

_MAX_DEPTH = 600  # finding a parent costs its depth; Python's own compiler gives up not much deeper
_MAX_INDENTS = 300  # the grammar's scanner overruns its buffer not far above; Python allows 100
_INDENT = lazy_regex(r"[\n\f][ \t]+")
_MAX_COMMENTS = 500
_PIECE = 1024
_SPARE_READS = 50_000
_IDLE_LINES = lazy_regex(r"(?:\n[ \t]*(?:#(?!.*(?:'{3}|\"{3})).*|\\)?(?=\n))+")
_ONLY_WORDS = bytes(byte if bytes([byte]).isalnum() or byte == ord("_") else ord(" ") for byte in range(256))


class Call(NamedTuple):
    node: Node
    function: Node
    arguments: list[Node]  # positional, with `*x` as it stands
    keywords: dict[str, Node]

    def argument(self, position: int | None, keyword: str) -> Node | None:
        if position is not None and position < len(self.arguments):
            return self.arguments[position]
        return self.keywords.get(keyword)


def span(node: Node) -> tuple[int, int]:
    return node.start_byte, node.end_byte


def field(node: Node | None, name: str) -> Node | None:
    return node.child_by_field_name(name) if node else None


def children(node: Node | None) -> list[Node]:
    """Without punctuation and comments."""
    return [child for child in node.named_children if not child.is_extra] if node else []


def holds(outer: Node | None, inner: Node) -> bool:
    return outer is not None and outer.start_byte <= inner.start_byte and inner.end_byte <= outer.end_byte


def unwrapped(node: Node) -> Node:
    while node.type == "parenthesized_expression" and len(inner := children(node)) == 1:
        node = inner[0]
    return node


@cache
def _parser() -> Parser:
    import tree_sitter_python
    from tree_sitter import Language, Parser

    return Parser(Language(tree_sitter_python.language()))


def _parse(data: bytes) -> Node:
    """The deadline cannot interrupt the grammar, so it is fed in pieces, and starved once it keeps reading back."""
    reads = _SPARE_READS + 10 * len(data) // _PIECE

    def read(offset: int, _: object) -> bytes:
        nonlocal reads
        reads -= 1
        return data[offset : offset + _PIECE] if reads > 0 else b""

    root = _parser().parse(read).root_node
    if reads <= 0:
        raise Unreadable("too tangled for the Python grammar")
    return root


class Syntax:
    """A node's `start_byte` and `end_byte` are offsets of `text`. The text is parsed when a node is first asked for."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.text = source.text
        self._parents: dict[Node, Node] = {}

    @cached_property
    def root(self) -> Node:
        text = self.text
        if ("\t" in text or " " * _MAX_INDENTS in text) and len(set(_INDENT.findall(text))) > _MAX_INDENTS:
            raise Unreadable("indented too deeply to analyse")
        if not text.isascii():  # one letter for each other character keeps the offsets, and names stay names
            text = text.translate({ord(character): "x" for character in set(text) if not character.isascii()})
        if text.count("#") + text.count("\\\n") > _MAX_COMMENTS:
            text = _IDLE_LINES.sub(_thinned, text)
        return _parse(text.encode())

    @cached_property
    def words(self) -> frozenset[str]:
        """Every ASCII word of the text, in strings and comments too: test this before any other work."""
        return frozenset(self.text.encode(errors="replace").translate(_ONLY_WORDS).decode().split())

    @cached_property
    def vocabulary(self) -> str:
        """The words in lower case, each between spaces: a short text in which to look for parts of words."""
        return f" {' '.join(self.words)} ".lower()

    def text_of(self, node: Node | None) -> str:
        return self.text[node.start_byte : node.end_byte] if node else ""

    def node_at(self, start: int, end: int) -> Node:
        return self.root.descendant_for_byte_range(start, end) or self.root

    def offsets(self, word: str, start: int = 0, end: int | None = None) -> Iterator[int]:
        """Where a whole word stands, in code or not. Needs no parse."""
        text = self.text
        while word and (at := text.find(word, start, end)) >= 0:  # a name that the grammar misses is empty
            start = at + len(word)
            if not _continues(text[at - 1 : at]) and not _continues(text[start : start + 1]):
                yield at

    def names(self, word: str, within: Node | None = None) -> Iterator[Node]:
        """The identifiers spelled so: variables, attributes and keywords, but not words in strings or comments."""
        for at in self.offsets(word, *(span(within) if within else ())):
            if (node := self.node_at(at, at + len(word))).type == "identifier":
                yield node

    def string_at(self, offset: int) -> Node | None:
        """The literal whose text covers the offset, together with those that are written next to it."""
        node = self.node_at(offset, offset + 1)
        literal = self.parent(node) if node.type == "string_content" else None
        outer = self.parent(literal) if literal else None
        return outer if outer and outer.type == "concatenated_string" else literal

    def parent(self, node: Node) -> Node | None:
        if node not in self._parents:
            outer = self.root
            for _ in range(_MAX_DEPTH):
                if outer == node or (inner := outer.child_with_descendant(node)) is None:
                    break
                self._parents[inner] = outer
                outer = inner
            else:
                raise Unreadable("nested too deeply to analyse")
        return self._parents.get(node)

    def ancestors(self, node: Node) -> Iterator[Node]:
        """From the parent to the module."""
        outer = self.parent(node)
        while outer:
            yield outer
            outer = self._parents.get(outer)

    def enclosing(self, node: Node, *types: str) -> Node | None:
        return next((outer for outer in self.ancestors(node) if outer.type in types), None)

    def reference(self, name: Node) -> Node:
        """`a.b.name` for its last identifier; otherwise the identifier itself."""
        outer = self.parent(name)
        return outer if outer and field(outer, "attribute") == name else name

    def last_name(self, node: Node | None) -> str:
        """`c` for `a.b.c` and for `c`; empty for other expressions."""
        return self.text_of(node if node and node.type == "identifier" else field(node, "attribute"))

    def call(self, node: Node | None) -> Call | None:
        """The parts of a call; None for other nodes."""
        if node is None or node.type != "call" or (function := field(node, "function")) is None:
            return None
        call, given = Call(node, function, [], {}), field(node, "arguments")
        for argument in [given] if given and given.type != "argument_list" else children(given):
            if argument.type == "keyword_argument" and (value := field(argument, "value")):
                call.keywords[self.text_of(field(argument, "name"))] = value
            elif argument.type != "dictionary_splat":
                call.arguments.append(argument)
        return call

    def call_of(self, function: Node) -> Call | None:
        """The call that calls this expression."""
        outer = self.parent(function)
        return self.call(outer) if field(outer, "function") == function else None


def _thinned(run: re.Match[str]) -> str:
    """From each line without code the grammar reads on to the next with some, so a long run is blanked."""
    lines = run[0].split("\n")
    if len(lines) > _MAX_COMMENTS:
        lines[2:-1] = (" " * len(line) for line in lines[2:-1])
    return "\n".join(lines)


def _continues(character: str) -> bool:
    return character.isalnum() or character == "_"
