"""The expression of an `#if`, and its value in three-valued logic: None is "cannot tell"."""

import operator
import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from auditor.parsers.cpp.directives import Directive
from auditor.regexes import lazy_regex

_MAX_TOKENS = 400  # bounds the recursion too
_TOKEN = lazy_regex(r"\d[\w.']*|\w+|&&|\|\||<<|>>|[<>=!]=|[^\s\\]")
_INTEGER = lazy_regex(r"(?:0[xX]([\da-fA-F]{1,32})|0[bB]([01]{1,64})|(0[0-7]{0,32})|([1-9]\d{0,32}))[uUlLzZ]*")
_LEVELS = ("?", "||", "&&", "|", "^", "&", "== !=", "< > <= >=", "<< >>", "+ -", "* / %")
_PRECEDENCE = {symbol: level for level, symbols in enumerate(_LEVELS, 1) for symbol in symbols.split()}
_OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "|": operator.or_,
    "^": operator.xor,
    "&": operator.and_,
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    ">": operator.gt,
    "<=": operator.le,
    ">=": operator.ge,
    "<<": operator.lshift,
    ">>": operator.rshift,
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda a, b: abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1),
    "%": lambda a, b: abs(a) % abs(b) * (1 if a >= 0 else -1),
}


class Node(NamedTuple):
    op: str  # an operator, "()" for parentheses, or "number", "name", "defined", "unknown"
    start: int
    end: int
    operands: tuple["Node", ...] = ()
    text: str = ""

    def walk(self) -> Iterator["Node"]:
        yield self
        for operand in self.operands:
            yield from operand.walk()

    @property
    def names(self) -> set[str]:
        return {node.text for node in self.walk() if node.op in ("name", "defined")}


# For a "name" or "defined" node: its value.
Lookup = Callable[[Node], int | None]


@lru_cache(maxsize=1024)
def integer_literal(text: str) -> int | None:
    match = _INTEGER.fullmatch(text.replace("'", ""))
    return int(match[match.lastindex], (16, 2, 8, 10)[match.lastindex - 1]) if match and match.lastindex else None


def arithmetic(symbol: str, left: int, right: int) -> int | None:
    """C's binary operators on integers. None where C leaves the result undefined or it outgrows 64 bits."""
    if symbol not in _OPERATIONS or (symbol in "/%" and not right) or (symbol in ("<<", ">>") and not 0 <= right < 64):
        return None
    result = int(_OPERATIONS[symbol](left, right))
    return result if abs(result) < 2**64 else None


def condition_of(code: str, directive: Directive) -> Node:
    """For any directive that opens a branch."""
    if directive.keyword == "else":
        return Node("number", directive.body, directive.body, text="1")
    node = parse(code, directive.body, directive.end)
    if directive.keyword.endswith("def") and node.op == "name":
        node = node._replace(op="defined")
        return Node("!", node.start, node.end, (node,)) if directive.keyword.endswith("ndef") else node
    return node


def parse(code: str, start: int, end: int) -> Node:
    tokens = list(_TOKEN.finditer(code, start, min(end, start + 20 * _MAX_TOKENS)))
    if len(tokens) <= _MAX_TOKENS:
        try:
            parser = _Parser(tokens[::-1])
            node = parser.expression(1)
            if not parser.tokens:
                return node
        except IndexError:  # the tokens ran out
            pass
    return Node("unknown", start, end)


def evaluate(node: Node, lookup: Lookup) -> int | None:
    if node.op == "number":
        return integer_literal(node.text)
    if node.op in ("name", "defined"):
        return lookup(node)
    if node.op == "()":
        return evaluate(node.operands[0], lookup)
    values = [evaluate(operand, lookup) for operand in node.operands]
    if node.op == "&&":
        return 0 if 0 in values else None if None in values else 1
    if node.op == "||":
        return 1 if any(values) else None if None in values else 0
    if not values or (first := values[0]) is None:
        return None
    if node.op == "?":
        return values[1] if first else values[2]
    if len(values) == 1:
        return {"!": int(not first), "-": -first, "~": ~first}.get(node.op, first)
    return None if values[1] is None else arithmetic(node.op, first, values[1])


class _Parser:
    def __init__(self, reversed_tokens: list[re.Match[str]]) -> None:
        self.tokens = reversed_tokens

    def expression(self, level: int) -> Node:
        left = self._operand()
        while self.tokens and _PRECEDENCE.get(self.tokens[-1][0], 0) >= level:
            symbol = self.tokens.pop()[0]
            operands = [left, self.expression(1 if symbol == "?" else _PRECEDENCE[symbol] + 1)]
            if symbol == "?":
                self.tokens.pop()
                operands.append(self.expression(1))
            left = Node(symbol, left.start, operands[-1].end, tuple(operands))
        return left

    def _operand(self) -> Node:
        token = self.tokens.pop()
        text, start = token[0], token.start()
        if text in "!-+~":
            operand = self._operand()
            return Node(text, start, operand.end, (operand,))
        if text == "(":
            inner = self.expression(1)
            return Node("()", start, self.tokens.pop().end(), (inner,))
        called = bool(self.tokens) and self.tokens[-1][0] == "("
        if text == "defined":
            taken = [self.tokens.pop() for _ in range(3 if called else 1)]
            return Node("defined", start, taken[-1].end(), text=taken[called][0])
        if called:
            depth = 0
            while depth := depth + {"(": 1, ")": -1}.get((token := self.tokens.pop())[0], 0):
                pass
            return Node("unknown", start, token.end(), text=text)
        if text in ("true", "false"):
            return Node("number", start, token.end(), text=str(int(text == "true")))
        return Node(
            "number" if text[0].isdigit() else "name" if text.isidentifier() else "unknown",
            start,
            token.end(),
            text=text,
        )
