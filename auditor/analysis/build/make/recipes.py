"""Follows a makefile's targets down to the commands that compile a source."""

import posixpath
import re
from collections.abc import Iterator, Mapping
from itertools import groupby, pairwise, takewhile

from msgspec.structs import replace

from auditor.analysis.build.compilation import Compilation, Files, is_source
from auditor.analysis.build.make.family import GPU_COMPILER, HOST_COMPILER, LAUNCHERS
from auditor.analysis.build.make.reading import Reading, Rule
from auditor.analysis.build.make.variables import Variable, Variables, stem
from auditor.analysis.build.text import HOLE, Part, Text, joined, located, plain, shell_words
from auditor.kept import kept
from auditor.parsers.make import SEPARATORS
from auditor.regexes import lazy_regex
from auditor.sources import Source

_BUILT_IN = [
    Rule([target], [Part(f"%{suffix}")], recipe=[[Part(f"$({compiler}) $({flags}) $(CPPFLAGS) $<")]])
    for target in ("%.o", "%")
    for suffix, compiler, flags in ((".c", "CC", "CFLAGS"), (".cc", "CXX", "CXXFLAGS"), (".cpp", "CXX", "CXXFLAGS"))
]
_ONLY_PREPROCESSES = frozenset(("-M", "-MM", "-E"))
_SETTING = lazy_regex(r"\w+=")


def make_compilations(files: Files, makefile: Source, given: Mapping[str, str]) -> Iterator[Compilation]:
    variables = Variables(files, files.path(makefile).parent, given)
    return _Targets(Reading(variables, makefile)).compilations()


class _Targets:
    def __init__(self, reading: Reading) -> None:
        self._reading = reading
        self._variables = reading.variables
        self._directory = reading.variables.directory
        self._search = [*reading.search, *re.findall(r"[^\s:]+", plain(reading.variables.value("VPATH")))]
        self._patterns = [rule for rule in reading.rules if rule.recipe and "%" in "".join(rule.targets)] + _BUILT_IN
        self._rules: dict[str, list[Rule]] = {}
        for rule in reading.rules:
            for target in (each for each in rule.targets if "%" not in each and not re.match(r"\.[A-Z]", each)):
                self._rules.setdefault(_name(target), []).append(rule)
        self._seen: set[str] = set()

    def compilations(self) -> Iterator[Compilation]:
        """The default goal comes first, since a target's own variables pass on to what it needs."""
        for target in (*plain(self._variables.value(".DEFAULT_GOAL")).split(), *self._rules):
            yield from self._make(target)

    def _make(self, target: str) -> Iterator[Compilation]:
        if target in self._seen or HOLE in target:
            return
        self._seen.add(target)
        rules = self._rules.get(target, [])
        makers = [(rule, stem(rule.pattern, target) or "") for rule in rules if rule.recipe]
        with self._variables.scope():
            for each in self._reading.scoped:
                if any(stem(_name(pattern), target) is not None for pattern in each.targets):
                    self._variables.assign(each.name, each.operator, each.value, sure=each.sure)
            needed = [word for rule in rules for word in _needs(rule, stem(rule.pattern, target) or "")]
            for rule, matched in makers or self._implicit(target):
                first = _needs(rule, matched, target)
                needed = list({word.text: word for word in reversed([*first, *needed])}.values())
                needed = [*first, *(word for word in reversed(needed) if word not in first)]
                yield from self._run(rule, target, matched, [self._found(word) or word for word in needed])
            for word in self._variables.budget.spend(needed):
                if not is_source(word.text):
                    yield from self._make(_name(word.text))

    def _implicit(self, target: str) -> list[tuple[Rule, str]]:
        """The first pattern rule whose prerequisites are there, or can be made from what is."""
        for rule in self._patterns:
            for pattern in rule.targets:
                if matched := stem(_name(pattern), target if "/" in pattern else posixpath.basename(target)):
                    needed = self._variables.budget.spend(_needs(rule, matched, target))
                    sources = [word for word in needed if is_source(word.text)]
                    if sources and all(self._found(word) or _name(word.text) in self._rules for word in sources):
                        return [(rule, matched)]
        return []

    def _found(self, word: Part) -> Part | None:
        self._variables.budget.look_at_disk()
        path = self._path_of(word.text)
        return None if path is None else word.saying(path)

    @kept
    def _path_of(self, name: str) -> str | None:
        paths = (name, *(posixpath.join(folder, name) for folder in self._search))
        return next((each for each in paths if self._variables.files.has(located(self._directory, each))), None)

    def _run(self, rule: Rule, target: str, matched: str, needed: list[Part]) -> Iterator[Compilation]:
        with self._variables.scope():
            self._variables.define({"@": target, "*": matched or posixpath.splitext(target)[0]})
            self._variables.table.update({name: Variable(joined(needed)) for name in "^+?"})
            self._variables.table["<"] = Variable(needed[:1])
            lines = [self._variables.expand(line) for line in rule.recipe]
        for line in lines:
            yield from self._commands(line, target, rule.sure)

    def _commands(self, line: Text, target: str, sure: bool) -> Iterator[Compilation]:
        directory = self._directory
        for is_separator, group in groupby(shell_words(line), lambda word: word.text in SEPARATORS):
            words = [] if is_separator else list(group)
            while words and ((first := words[0].text.lstrip("@+")) in (*LAUNCHERS, "-") or _SETTING.match(first)):
                del words[0]
            # Where a conditional chooses the compiler or its folder, all the choices stand in a row.
            choices = list(takewhile(lambda word: not word.sure and not word.text.startswith("-"), words))
            del words[: next((at for at, word in enumerate(choices) if GPU_COMPILER.search(word.text)), 0)]
            if len(words) < 2 or not _ONLY_PREPROCESSES.isdisjoint(word.text for word in words):
                continue
            program = words[0].text.lstrip("@+-")
            gpu = True if GPU_COMPILER.search(program) else None
            if program == "cd":
                directory = located(directory, words[1].text)
            elif HOST_COMPILER.fullmatch(posixpath.basename(program)):
                gpu = False
            if gpu is None and not program.endswith(HOLE):
                continue
            arguments = (*(word for word in words[1:] if not is_source(word.text)), *self._reading.unread)
            for before, word in pairwise(words):
                if is_source(word.text) and before.text not in ("-o", "-include"):
                    named = replace(word, sure=word.sure and sure)
                    for file in self._variables.files.glob(directory, word.text) or ():
                        yield Compilation(
                            "make", target, file, named, directory, arguments, gpu if words[0].sure else None
                        )


def _needs(rule: Rule, matched: str, target: str = "") -> list[Part]:
    """A pattern with no folder in it applies within the target's."""
    is_within = "%" in "".join(rule.targets) and "/" not in "".join(rule.targets)
    folder = posixpath.dirname(target) if is_within else ""
    return [
        word.saying(posixpath.join(folder, word.text.replace("%", matched, 1))) if "%" in word.text else word
        for word in rule.prerequisites
    ]


def _name(target: str) -> str:
    return target.removeprefix("./")
