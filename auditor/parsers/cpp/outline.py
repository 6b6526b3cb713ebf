"""Function definitions, found by their braces. A syntax error costs one function, not the rest of the file."""

import re
from collections.abc import Iterator
from operator import attrgetter
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from auditor.parsers.cpp.brackets import Range, closing, template_end
from auditor.parsers.cpp.directives import Directive
from auditor.regexes import lazy_regex

_MAX_HEAD = 6000
_BRACE = lazy_regex(r"\{")
_AS_BRACES = str.maketrans("}\1\2\3", "{{{{")
_MARKS = {"if": "\1", "ifdef": "\1", "ifndef": "\1", "elif": "\2", "else": "\2", "endif": "\3"}
_HEAD_PART = lazy_regex(r"(\boperator\b\s*(?:\(\s*\)|[^(]{1,40}?)|~?\b\w+)\s*(?=[(<])|->|::|[(=:]")
_LEADING = lazy_regex(r"(?:[\s\x01-\x03]+|(?:public|private|protected)\s*:)*")
_NOT_A_FUNCTION = lazy_regex(
    r"__launch_bounds__|__attribute__|__declspec|__align__|__cluster_dims__|__maxnreg__|alignas|decltype|noexcept"
    r"|throw|requires|_Pragma|if|for|while|switch|catch"
)
_SCOPE = lazy_regex(r"\b(?:namespace|struct|class|union|enum)\b")
_BLOCK_HEAD = lazy_regex(
    r"\b(?:(?P<namespace>namespace|extern(?=\s*\"))|(?P<enum>enum)|struct|class|union)\b"
    r"(?P<name>(?:[^=<>(){};:]|::|\([^(){};]*\)+)*)(?:<[^{};]*>\s*)?(?P<bases>:[^{};]*)?$"
)


class Block(Struct, eq=False):
    kind: Literal["namespace", "class", "enum", "list"]  # `extern "C"` is a namespace without a name
    names: tuple[str, ...]  # the words of its head: several for `a::b`, and with macros among them
    has_bases: bool
    parent: "Block | None"
    opening: int
    end: int

    def outwards(self) -> Iterator["Block"]:
        block: Block | None = self
        while block:
            yield block
            block = block.parent


class Function(Struct, frozen=True, order=True, gc=False):
    name: str  # without its scope; "operator+=" for an operator
    start: int  # of the whole definition, with any `template <...>`
    name_start: int
    parameters: Range  # between the parentheses
    body: int  # of the `{`
    end: int  # after the `}`
    scoped: bool  # within a namespace, class or `extern "C"` block


def without_directives(code: str, directives: list[Directive]) -> str:
    """Directives become spaces, with a control character where a branch starts or ends."""
    parts: list[str] = []
    position = 0
    for directive in directives:
        parts += (
            code[position : directive.start],
            _MARKS.get(directive.keyword, "").ljust(directive.end - directive.start),
        )
        position = directive.end
    return "".join([*parts, code[position:]])


def find_functions(plain: str) -> list[Function]:
    """`plain` comes from `without_directives`. Lambdas and local classes belong to the function around them."""
    found: dict[int, Function] = {}
    depth, boundary, inside = 0, 0, 0  # `inside`: the depth within the open function, 0 where none is open
    current: Function | None = None
    # Branches often open the same brace each, so each starts from the state that its `#if` had.
    states: list[tuple[int, int, Function | None]] = []
    for at in _braces(plain):
        if (token := plain[at]) == "{":
            if inside:
                inside += 1
            elif current := _function(plain, max(boundary, at - _MAX_HEAD), at, depth > 0, found):
                inside = 1
            else:
                depth, boundary = depth + 1, at + 1
        elif token == "}":
            if not inside:
                depth = max(depth - 1, 0)
            elif not (inside := inside - 1) and current:
                found[current.start] = replace(current, end=at + 1)
            boundary = at + 1
        elif token == "\1":
            states.append((depth, inside, current))
        elif states and token == "\2":
            depth, inside, current = states[-1]
        elif states:
            states.pop()
    if inside and current:
        found[current.start] = replace(current, end=len(plain))
    return sorted(found.values(), key=attrgetter("start"))


def find_blocks(plain: str, functions: list[Function]) -> tuple[list[int], list[Block | None]]:
    """The offsets at which the innermost block changes, and the block from each of them on."""
    offsets, blocks = [-1], list[Block | None]([None])
    states: list[Block | None] = []
    gaps = zip([0, *(each.end for each in functions)], [*(each.start for each in functions), len(plain)], strict=True)
    for boundary, stop in gaps:
        for at in _braces(plain[boundary:stop], boundary):
            token, current = plain[at], blocks[-1]
            if token == "{":
                current = _block(plain, max(boundary, at - _MAX_HEAD // 10), at, current)
            elif token == "}" and current:
                current.end, current = at + 1, current.parent
            elif token == "\1":
                states.append(current)
            elif states and token == "\2":
                current = states[-1]
            elif states and token == "\3":
                states.pop()
            if token in "{}":
                boundary = at + 1
            offsets.append(at + 1)
            blocks.append(current)
    return offsets, blocks


def _braces(plain: str, shift: int = 0) -> list[int]:
    """The offsets of braces and of the marks of branches. One character is searched for far faster than a set."""
    return [each.start() + shift for each in _BRACE.finditer(plain.translate(_AS_BRACES))]


def _block(plain: str, earliest: int, brace: int, parent: Block | None) -> Block:
    head = None if parent and parent.kind == "list" else _BLOCK_HEAD.search(plain, earliest, brace)
    if head is None:
        return Block("list", (), False, parent, brace, len(plain))
    names = tuple(re.findall(r"\w+", head["name"]))
    kind: Literal["namespace", "class", "enum"] = (
        "namespace" if head["namespace"] else "enum" if head["enum"] else "class"
    )
    return Block(kind, names, bool(head["bases"]), parent, brace, len(plain))


def _function(plain: str, earliest: int, brace: int, scoped: bool, found: dict[int, Function]) -> Function | None:
    start = max(earliest, plain.rfind(";", earliest, brace) + 1)
    previous = next(reversed(found.values()), None)
    if previous and previous.end == start and plain[start:brace].strip()[:1] in ("", ","):
        return replace(previous, body=brace)  # the braces before were a member's initialiser
    if plain.find("(", start, brace) < 0:
        return None
    leading = _LEADING.match(plain, start, brace)
    start = position = leading.end() if leading else start
    named: tuple[re.Match[str], Range] | None = None
    while part := _HEAD_PART.search(plain, position, brace):
        position = part.end()
        if part[1] and plain[position] == "<":
            position = (template_end(plain, position, brace) or _angle_end(plain, position, brace)) + 1
            position += len(plain[position:brace]) - len(plain[position:brace].lstrip())
        if part[0] == "(" or (part[1] and plain[position] == "("):
            opening = position - (part[0] == "(")
            close = closing(plain, opening, brace - opening)
            if close is None:
                return None
            if part[1] and not _NOT_A_FUNCTION.fullmatch(part[1]):
                named = part, Range(opening + 1, close)
            elif named and not plain[named[1].end + 1 : opening].strip():  # a macro makes the name: `NAME(a)(int b)`
                named = named[0], Range(opening + 1, close)
            position = close + 1
        elif part[0] == "=":
            return None
        elif named and part[0] in ("->", ":"):
            position = brace
    if not named or _SCOPE.search(plain, named[1].end, brace):
        return None
    return Function("".join(named[0][1].split()), start, named[0].start(), named[1], brace, brace, scoped)


def _angle_end(plain: str, opening: int, limit: int) -> int:
    """For template arguments with `&&` or `?` in them, which in a function's head cannot be a comparison."""
    depth = 0
    for angle in re.finditer("[<>]", plain[opening:limit]):
        depth += 1 if angle[0] == "<" else -1
        if not depth:
            return opening + angle.start()
    return opening
