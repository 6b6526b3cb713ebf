"""What is in one C++ file. Each part is worked out when it is first asked for."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterator
from functools import cached_property

from msgspec import Struct

from auditor.parsers.cpp import brackets, directives, lexer, outline
from auditor.parsers.cpp.brackets import Range
from auditor.parsers.cpp.directives import Branch, Conditional, Directive, Include, Macro
from auditor.parsers.cpp.outline import Block, Function
from auditor.sources import Source

_WORD = re.compile(r"\w+")
_NEXT = re.compile(r"[\s\\]*(\w+|->|::|##|.|)")
_CODE = re.compile(r"[^\s\x01-\x03]")
_LITERAL = re.compile(r'" *"')
_NAMES_WORTH_ONE_PASS = 60
_SHORT_NAME = 3


class Call(Struct, frozen=True, gc=False):
    start: int  # of the name
    opening: int
    end: int  # after the `)`
    arguments: list[Range]


class CppFile:
    """Get it with `source.parsed(CppFile)`. `code` is `text` with comments and the insides of literals blanked."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.text = source.text
        self.code = lexer.blank_comments_and_literals(source.text)
        self._offsets: dict[str, list[int]] = {}

    @cached_property
    def words(self) -> str:
        """Only the names and numbers, after one leading space."""
        return f" {lexer.only_words(self.code)} "

    @cached_property
    def names(self) -> set[str]:
        """Every name and number in the code: test this before any other work."""
        return set(self.words.split())

    @cached_property
    def vocabulary(self) -> str:
        """`names` between spaces, in no fixed order: a pattern searches this far faster than the code."""
        return f" {' '.join(self.names)} "

    def offsets(self, name: str) -> list[int]:
        if name not in self.names:
            return []
        if name not in self._offsets:
            self._offsets[name] = self._search(name, 0, len(self.code))
        return self._offsets[name]

    def offsets_within(self, name: str, start: int, end: int) -> list[int]:
        """Those that start in this range. It spares a search of the whole file."""
        if (known := self._offsets.get(name)) is not None:
            return known[bisect_left(known, start) : bisect_left(known, end)]
        return self._search(name, start, end) if name in self.names else []

    def _search(self, name: str, at: int, end: int) -> list[int]:
        found, words, length = [], self.words, len(name)
        # With a space in it a search is slower, but a short name lies within many words.
        wanted, lead = (f" {name} ", 1) if length <= _SHORT_NAME else (name, 0)
        at, end = at + 1 - lead, end + length + lead
        while (at := words.find(wanted, at, end)) >= 0:
            at += lead
            if words[at - 1] == " " == words[at + length]:
                found.append(at - 1)
            at += length
        return found

    def present(self, names: Collection[str]) -> set[str]:
        return names.keys() & self.names if isinstance(names, dict) else self.names.intersection(names)

    def find(self, names: Collection[str]) -> list[tuple[int, str]]:
        """Offset and name of each place where one of these stands, in order."""
        if not (present := self.present(names)):
            return []
        if len(present) > _NAMES_WORTH_ONE_PASS:
            return [(word.start(), word[0]) for word in _WORD.finditer(self.code) if word[0] in present]
        return sorted([(at, name) for name in present for at in self.offsets(name)])

    def after(self, offset: int) -> str:
        """The token that starts at or after an offset."""
        return match[1] if (match := _NEXT.match(self.code, offset, offset + 2000)) else ""

    def before(self, offset: int) -> str:
        """The token that ends at or before an offset."""
        return brackets.text_before(self.code, offset)

    def is_member(self, offset: int) -> bool:
        """Whether the name here follows `.`, `->` or `scope::`."""
        previous = self.before(offset)
        if previous != "::":
            return previous in (".", "->")
        scope = self.before(self.code.rfind("::", 0, offset))
        return scope == ">" or (scope.isidentifier() and scope not in ("return", "else", "case", "const", "using"))

    def call_at(self, start: int, name_end: int) -> Call | None:
        """The call of the name in this range, passing over template arguments; None where it is not called."""
        position = name_end
        if self.after(position) == "<":
            position = (brackets.template_end(self.code, self.code.index("<", position)) or position) + 1
        if self.after(position) != "(":
            return None
        opening = self.code.index("(", position)
        close = brackets.closing(self.code, opening)
        if close is None:
            return None
        return Call(start, opening, close + 1, brackets.split_arguments(self.code, opening + 1, close))

    def calls(self, names: Collection[str]) -> Iterator[tuple[str, Call]]:
        """Calls and declarations of these free functions."""
        for at, name in self.find(names):
            if not self.is_member(at) and (call := self.call_at(at, at + len(name))):
                yield name, call

    def literals(self, start: int = 0, end: int | None = None) -> Iterator[Range]:
        """String literals, without their quotes."""
        for match in _LITERAL.finditer(self.code, start, len(self.code) if end is None else end):
            yield Range(match.start() + 1, match.end() - 1)

    @cached_property
    def directives(self) -> list[Directive]:
        return directives.find_directives(self.code)

    @cached_property
    def _directive_starts(self) -> list[int]:
        return [directive.start for directive in self.directives]

    def directive_at(self, offset: int) -> Directive | None:
        index = bisect_right(self._directive_starts, offset) - 1
        return self.directives[index] if index >= 0 and offset < self.directives[index].end else None

    @cached_property
    def includes(self) -> list[Include]:
        lines = (each for each in self.directives if each.keyword == "include")
        return [include for each in lines if (include := directives.parse_include(self.text, self.code, each))]

    @cached_property
    def macros(self) -> dict[str, list[Macro]]:
        found: dict[str, list[Macro]] = {}
        for directive in self.directives:
            if directive.keyword == "define" and (macro := directives.parse_macro(self.code, directive)):
                found.setdefault(macro.name, []).append(macro)
        return found

    def macro_at(self, offset: int) -> Macro | None:
        directive = self.directive_at(offset)
        return directives.parse_macro(self.code, directive) if directive and directive.keyword == "define" else None

    def is_code(self, offset: int) -> bool:
        """Outside directives, or within a macro's definition."""
        return (directive := self.directive_at(offset)) is None or directive.keyword == "define"

    def body_of(self, macro: Macro) -> str:
        return self.code[macro.body : macro.end].replace("\\\n", "  ").strip()

    @cached_property
    def conditionals(self) -> list[Conditional]:
        return directives.nest_conditionals(self.directives, len(self.code))

    @cached_property
    def _regions(self) -> tuple[list[int], list[Branch | None]]:
        marks: list[tuple[int, Branch | None]] = [(-1, None)]
        for conditional in self.conditionals:
            for branch in conditional.branches:
                marks += (branch.start, branch), (branch.end, conditional.parent)
        marks.sort(key=lambda mark: mark[0])
        return [offset for offset, _ in marks], [branch for _, branch in marks]

    def branch_at(self, offset: int) -> Branch | None:
        """The innermost branch. A conditional's own lines belong to the branch around it."""
        offsets, branches = self._regions
        return branches[bisect_right(offsets, offset) - 1]

    @cached_property
    def guard(self) -> Branch | None:
        """The include guard's branch."""
        for conditional in self.conditionals[:1]:
            branch = conditional.branches[0]
            tested = re.fullmatch(
                r"#\s*(?:ifndef\s|if\s*!\s*defined\b)[\s(]*(\w+)[\s)]*",
                self.code[branch.directive.start : branch.start],
            )
            if tested and tested[1] in self.macros and not self.code[conditional.end :].strip():
                return branch
        return None

    def is_unconditional(self, offset: int) -> bool:
        return self.branch_at(offset) in (None, self.guard)

    def statement_start(self, offset: int) -> int:
        """The first token after the last `;`, brace or directive before this offset."""
        start = max(offset - 2000, 0)
        for mark in ";{}\1\2\3":
            start = self.plain.rfind(mark, start, offset) + 1 or start
        return code.start() if (code := _CODE.search(self.plain, start)) else offset

    @cached_property
    def first_code(self) -> int:
        """The offset of the first token outside directives."""
        code = _CODE.search(self.plain)
        return code.start() if code else len(self.code)

    def first_include_line(self) -> int:
        """Where an include comes before all others and all code, but after the licence, guard and leading macros."""
        return self.line_before(min([self.first_code, *(each.directive.start for each in self.includes[:1])]))

    def line_before(self, offset: int) -> int:
        """The start of a line before this offset and its comment, in no conditional but the guard."""
        while (branch := self.branch_at(offset)) and branch is not self.guard:
            offset = branch.conditional.branches[0].directive.start
        if directive := self.directive_at(offset):
            offset = directive.start
        # A comment's own line ends are blanked in `code`, so no line found there starts within one.
        line = start = self.code.rfind("\n", 0, offset) + 1
        while start:
            above = self.code.rfind("\n", 0, start - 1) + 1
            if self.code[above:start].strip() or not self.text[above:start].strip():
                break
            start = above
        return start if self.text[:start].strip() else line  # a comment that opens the file is its licence

    @cached_property
    def plain(self) -> str:
        """`code` with the directives blanked too."""
        return outline.without_directives(self.code, self.directives)

    @cached_property
    def functions(self) -> list[Function]:
        return outline.find_functions(self.plain)

    @cached_property
    def operators(self) -> list[Function]:
        """The functions whose names begin with `operator`."""
        functions = self.functions if self.source.holds("operator") else ()
        return [function for function in functions if function.name.startswith("operator")]

    @cached_property
    def _function_starts(self) -> list[int]:
        return [function.start for function in self.functions]

    def function_at(self, offset: int) -> Function | None:
        index = bisect_right(self._function_starts, offset) - 1
        return self.functions[index] if index >= 0 and offset < self.functions[index].end else None

    @cached_property
    def _blocks(self) -> tuple[list[int], list[Block | None]]:
        return outline.find_blocks(self.plain, self.functions)

    def block_at(self, offset: int) -> Block | None:
        """The innermost braces outside functions."""
        offsets, blocks = self._blocks
        return blocks[bisect_right(offsets, offset) - 1]

    def qualifiers(self, function: Function) -> list[str]:
        """The words before a function's name."""
        return _WORD.findall(self.plain, function.start, function.name_start)
