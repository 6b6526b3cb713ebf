"""Reads a makefile in order, as make does: conditionals, included files, assignments and rules."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from msgspec.structs import replace

from auditor.analysis.build.make.variables import WORD, Variable, Variables
from auditor.analysis.build.text import (
    HOLE,
    Part,
    Text,
    all_of,
    any_of,
    certain,
    joined,
    located,
    negated,
    plain,
    spelled,
    split,
)
from auditor.parsers.make import Makefile, Statement, Word
from auditor.regexes import lazy_regex
from auditor.sources import Source

_TEST = lazy_regex(r"\s*(?:else\s+)?(ifn?)(eq|def)\s*(.*)", re.S)
_SEPARATOR = "\x1f"
_QUOTED_PAIR = lazy_regex(r"""(["'])(.*?)\1\s+(["'])(.*)\3""", re.S)
_SUFFIX_RULE = lazy_regex(r"(\.(?:cu|hip|c|cc|cpp|cxx))(\.\w+)?")
_EVALUATED = lazy_regex(r"\$[({]eval\s")


@dataclass(eq=False)
class Rule:
    targets: list[str]
    prerequisites: list[Part]
    sure: bool = True
    pattern: str = ""  # of a static pattern rule
    recipe: list[Text] = field(default_factory=list)


@dataclass
class Scoped:
    """An assignment for some targets only."""

    targets: list[str]
    name: str
    operator: str
    value: Text
    sure: bool


class Reading:
    def __init__(self, variables: Variables, source: Source) -> None:
        self.variables = variables
        self.rules: list[Rule] = []
        self.scoped: list[Scoped] = []
        self.search: list[str] = []  # folders of `vpath`
        self.unread: list[Part] = []  # included files and `eval`s, which may set anything
        self._open: list[Source] = []
        self._read(source, sure=True)

    def _read(self, source: Source, *, sure: bool) -> None:
        self._open.append(source)
        name = Part(spelled(self.variables.files.path(source)))
        self.variables.table["MAKEFILE_LIST"] = Variable([*self.variables.value("MAKEFILE_LIST"), Part(" "), name])
        rules: dict[Statement | None, Rule] = {}
        for statement, is_sure in self._live(source):
            is_sure, words = is_sure and sure, _text(source, statement.words)
            if statement.role == "assign":
                self._assign(source, statement, words, is_sure)
            elif statement.role == "body":
                self.variables.assign(statement.name, "+=", [*words, Part(" ;")], sure=is_sure)
            elif statement.role == "rule":
                rules[statement] = self._rule(source, statement, is_sure)
            elif statement.role == "recipe" and (rule := rules.get(statement.owner)):
                rule.recipe.append([replace(part, sure=is_sure or not rule.sure) for part in words])
            elif statement.role == "include":
                self._include(source, statement, words, is_sure)
            elif statement.role == "other" and statement.name:
                self.variables.table[statement.name] = Variable([], is_expanded=False)
            elif statement.words and statement.words[0].text == "vpath":
                self.search += re.findall(r"[^\s:]+", plain(self.variables.expand(words[4:])))
            elif _EVALUATED.search(plain(words)):
                self.unread.append(words[0].saying(HOLE))
        self._open.pop()

    def _live(self, source: Source) -> Iterator[tuple[Statement, bool]]:
        """The statements that may be read, and whether they surely are."""
        live: dict[Statement | None, bool | None] = {None: True}
        taken: dict[Statement, bool | None] = {}
        for statement in source.parsed(Makefile).statements:
            outer = live[statement.branch]
            if statement.role in ("if", "else"):
                opener = statement.owner or statement
                reached = all_of([outer, negated(taken.get(opener, False))])
                holds = False if reached is False else self._test(source, statement)
                live[statement], taken[opener] = all_of([reached, holds]), any_of([taken.get(opener, False), holds])
            elif outer is not False:
                yield statement, bool(outer)

    def _test(self, source: Source, statement: Statement) -> bool | None:
        line = source.text[statement.start : statement.words[-1].end] if statement.words else ""
        if not (test := _TEST.match(line.replace("\\\n", " "))):
            return True
        if test[2] == "def":
            name = certain(self.variables.expand([Part(test[3])]))
            variable = self.variables.table.get(name or "", Variable([]))
            value = certain(variable.value) if name else None
            holds = None if value is None else bool(value)
        else:
            quoted = _QUOTED_PAIR.fullmatch(test[3])
            pair = f"{quoted[2]}{_SEPARATOR}{quoted[4]}" if quoted else _separated(test[3][1:-1])
            left, _, right = (value := certain(self.variables.expand([Part(pair)])) or "").partition(_SEPARATOR)
            holds = left.strip() == right.strip() if _SEPARATOR in value else None
        return holds if test[1] == "if" else negated(holds)

    def _assign(self, source: Source, statement: Statement, value: Text, sure: bool) -> None:
        name = plain(self.variables.expand([Part(statement.name)]))
        if statement.scoped:
            head = source.text[statement.start : statement.name_start].rpartition(":")[0]
            targets = [word.text for word in self.variables.words([Part(head.replace("\\\n", " "))])]
            self.scoped.append(Scoped(targets, name, statement.operator, value, sure))
        else:
            self.variables.assign(name, statement.operator, value, sure=sure)

    def _rule(self, source: Source, statement: Statement, sure: bool) -> Rule:
        words = statement.words
        head = source.text[statement.start : words[0].start] if words else statement.name
        targets, _, pattern = plain(self.variables.expand([Part(head.replace("\\\n", " "))])).partition(":")
        texts = [word.text for word in words]
        semicolon, bar = (texts.index(mark) if mark in texts else len(texts) for mark in ";|")
        needed = split(self.variables.expand(_text(source, words[: min(semicolon, bar)])), WORD)
        rule = Rule(targets.split(), needed, sure, pattern.strip(": \t"))
        if not needed and (suffixes := _SUFFIX_RULE.fullmatch(statement.name)):
            rule.targets = [f"%{suffixes[2] or ''}"]
            rule.prerequisites = [Part(f"%{suffixes[1]}", source, statement.start, statement.end)]
        if words[semicolon + 1 :]:
            rule.recipe.append(_text(source, words[semicolon + 1 :]))
        self.rules.append(rule)
        return rule

    def _include(self, source: Source, statement: Statement, words: Text, sure: bool) -> None:
        is_optional = not source.text[statement.start : statement.end].lstrip().startswith("include")
        for word in self.variables.words(words):
            self.variables.budget.look_at_disk()
            included = self.variables.files.read(located(self.variables.directory, word.text), "make")
            if included and included not in self._open:
                self.variables.budget.spend([Part(included.text)])
                self._read(included, sure=sure and word.sure)
            elif not is_optional or not word.known:
                self.unread.append(word.saying(HOLE))


def _text(source: Source, words: list[Word]) -> Text:
    return joined(Part(word.text.replace("\\\n", "  "), source, word.start, word.end) for word in words)


def _separated(pair: str) -> str:
    depth = 0
    for at, character in enumerate(pair):
        depth += (character in "({") - (character in ")}")
        if character == "," and depth == 0:
            return f"{pair[:at]}{_SEPARATOR}{pair[at + 1 :]}"
    return pair
