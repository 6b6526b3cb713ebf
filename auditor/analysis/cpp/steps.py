"""The state that code steps: counters, generators and streams, by itself or through the functions that it calls."""

import re
from collections.abc import Iterator

from auditor.analysis.cpp.scopes import NAME, Scopes
from auditor.analysis.cpp.tables import family
from auditor.analysis.cpp.unit import CppUnit
from auditor.analysis.project import Project
from auditor.kept import kept
from auditor.parsers.cpp.brackets import Range, closing, split_arguments, token_before
from auditor.parsers.cpp.file import CppFile
from auditor.parsers.cpp.lexer import only_words
from auditor.parsers.cpp.outline import Function
from auditor.regexes import lazy_regex
from auditor.sources import Source

CALL = lazy_regex(r"(?:\b(\w+)\s*(?:\.|->)\s*)?\b([A-Za-z_]\w*)\s*(?:<[^<>();]*>\s*)?\((?=([^()]*))")
NO_CALLS = frozenset(["if", "for", "while", "switch", "return", "sizeof", "catch", "decltype"])

_MAX_DEPTH = 3
_MAX_HEAD = 300  # characters of a declaration before its value
_STEP = lazy_regex(
    r"(?<![\w.>])([A-Za-z_]\w*(?:(?:\.|->)\w+)*)\s*(?:\+\+|--)|(?:\+\+|--)\s*([A-Za-z_]\w*(?:(?:\.|->)\w+)*)"
)
_ASSIGNED = lazy_regex(r"(?<![\w.>])([A-Za-z_]\w*)(?:(?:\.|->)\w+|\[[^\]]*\])*\s*(?:[-+*/^|&]|<<|>>)?=(?!=)([^;]*)")
_EXTRACTION = lazy_regex(r"([;{}]\s*)?(?<![\w.>])(?:std::|this->)?([A-Za-z_]\w*)\s*>>(?![>=])\s*[A-Za-z_*]")
_EXTRACTS = lazy_regex(r">>(?![>=])\s*[A-Za-z_*]")
_PLACE = lazy_regex(r"\b(\w+)(?=\s*[(<])|\+\+|--|>>(?![>=])(?=\s*[A-Za-z_*])")
_CAPTURES = lazy_regex(r"\[(?<![\w\[\])]\[)(?!\[)")


class Steps:
    """Get it with `cpp.fact(Steps)`."""

    def __init__(self, cpp: CppUnit) -> None:
        self._cpp = cpp
        self._scopes = cpp.fact(Scopes)
        near, engines = list(cpp.graph.near(cpp.source, "")), family(cpp, "random-engines")
        self._has_engines = any(not engines.isdisjoint(file.names) for file in near)
        self._lambdas = set[str]().union(*(file.source.parsed(_lambda_names) for file in near))
        # No other call steps anything, unless it is a random engine's or is given one.
        self._callees = self._lambdas.union(
            family(cpp, "stepping-functions"),
            cpp.project.fact(_readers),
            *(file.source.parsed(_function_names) for file in near),
        )

    def at_most(self, text: str) -> int:
        """In how many places this code may step something, by its tokens alone."""
        calls = text.count("(") if self._has_engines else sum(map(self._callees.__contains__, only_words(text).split()))
        return calls + text.count("++") + text.count("--") + (len(_EXTRACTS.findall(text)) if ">>" in text else 0)

    def places(self, text: str) -> list[int]:
        """Where this code may step something: closer than `at_most`, and slower."""
        found = _PLACE.finditer(text)
        return [each.start() for each in found if not each[1] or self._has_engines or each[1] in self._callees]

    def of(self, file: CppFile, text: str, at: int, depth: int = 0) -> set[str]:
        """What this code steps, where it stands at this offset."""
        if not self.at_most(text):
            return set()
        found = incremented(text) | self._streams(file, text, at)
        for owner, name, inside in CALL.findall(text) if depth < _MAX_DEPTH and "(" in text else ():
            if name in self._callees or self._has_engines:
                arguments = [each.strip("&* \n") for each in inside.split(",")]
                found.update(self._by_call(file, at, owner, name, arguments, depth))
        return found

    def _by_call(
        self, file: CppFile, at: int, owner: str, name: str, arguments: list[str], depth: int
    ) -> Iterator[str]:
        cpp, scopes = self._cpp, self._scopes
        if not owner and name in family(cpp, "stepping-functions") and not cpp.is_own(name):
            yield f"the state of {name}"
            return
        may_be_object = not owner and (name in self._lambdas or self._has_engines)
        if may_be_object and (declared := scopes.declarations(name, at, file)):
            values = (holder.code[slice(*each.value)] for holder, each in declared if each.value)
            for body in (value for value in values if value.startswith("[")):  # a lambda
                own = set(re.findall(r"\b(?!return)\w+ (?=(\w+))", body))
                yield from self.of(file, body, at, depth + 1) - own
            yield from (each for each in (name, *arguments) if self._is_generator(file, each, at))
        elif name not in cpp.index.api and name not in NO_CALLS:
            effects = self._effects_of(name, depth)
            for state in effects if effects and (owner or not scopes.declarations(name, at, file)) else ():
                if isinstance(state, str):
                    yield owner or state
                else:
                    yield from filter(str.isidentifier, arguments[state : state + 1])

    def _is_generator(self, file: CppFile, name: str, at: int) -> bool:
        declared = self._scopes.declarations(name, at, file) if self._has_engines and name.isidentifier() else []
        return any(not family(self._cpp, "random-engines").isdisjoint(NAME.findall(each.type)) for _, each in declared)

    @kept
    def _effects_of(self, name: str, depth: int) -> set[str | int]:
        """What a function of the project's steps: variables that outlast it, and the positions of parameters.

        Kept for each depth, since a deeper question follows fewer calls. The depth also ends a recursion.
        """
        functions = self._scopes.functions(name)[:4]
        return {each for file, function in functions for each in self._outlasting(file, function, name, depth)}

    def _outlasting(self, file: CppFile, function: Function, name: str, depth: int) -> Iterator[str | int]:
        scopes, body, last = self._scopes, file.code[function.body : function.end], function.end - 2
        states = self.of(file, body, last, depth + 1)
        if "=" in body:
            states.update(each[1] for each in _ASSIGNED.finditer(body) if _feeds_itself(each))
        call = file.call_at(function.name_start, function.name_start + len(name)) if states else None
        for state in (re.split(r"\.|->", each.removeprefix("this->"))[0] for each in states):
            places = scopes.places(state, Range(function.start, function.end), file) if state.isidentifier() else []
            declared = next((each for at in places[:3] for each in scopes.local(state, at, file)), None)
            if not declared or "static" in declared.type:
                yield state
            elif call and (
                "&" in declared.type
                or "FILE" in declared.type
                or state in self._streams(file, body, last)
                or ("*" in declared.type and re.search(rf"\*{re.escape(state)}\b|\b{re.escape(state)}->", body))
            ):
                yield from (at for at, each in enumerate(call.arguments) if each.start <= declared.start < each.end)

    def _streams(self, file: CppFile, text: str, at: int) -> set[str]:
        """The streams, files and descriptors that this code reads from."""
        cpp, found = self._cpp, set()
        for begins, name in _EXTRACTION.findall(text) if _EXTRACTS.search(text) else ():
            if begins or self._is_stream(file, name, at):  # a shift is no statement
                found.add(name)
        may_read = "(" in text and not cpp.project.fact(_readers).isdisjoint(only_words(text).split())
        for call in CALL.finditer(text) if may_read else ():
            owner, name = call[1], call[2]
            if owner:
                if name in family(cpp, "stream-readers") and self._is_stream(file, owner, at):
                    found.add(owner)
                continue
            is_first, is_last = (name in family(cpp, f"readers-of-{each}-argument") for each in ("first", "last"))
            if (is_first or is_last) and not cpp.is_own(name) and (close := closing(text, call.end() - 1)):
                parts = [text[a:b].strip().removeprefix("std::") for a, b in split_arguments(text, call.end(), close)]
                is_c_getline = is_last and text[call.end() : close].lstrip().startswith("&")
                found.update(parts[:1] if is_first and not is_c_getline else parts[-1:])
        return found

    def _is_stream(self, file: CppFile, name: str, at: int) -> bool:
        return name == "cin" or any(
            "stream" in each.type.lower() for _, each in self._scopes.declarations(name, at, file)
        )


def has_increment(text: str) -> bool:
    return "++" in text or "--" in text


def incremented(text: str) -> set[str]:
    return {each[1] or each[2] for each in _STEP.finditer(text)} if has_increment(text) else set()


def _feeds_itself(assignment: re.Match[str]) -> bool:
    is_compound = assignment.string[assignment.start(2) - 2] in "-+*/^|&<>"
    return is_compound or assignment[1] in NAME.findall(assignment[2])


def _readers(project: Project) -> set[str]:
    labels = ("stream-readers", "readers-of-first-argument", "readers-of-last-argument")
    return {name for label in labels for name in project.names(label)}


def _function_names(source: Source) -> set[str]:
    return {"operator", *(each.name for each in source.parsed(CppFile).functions)}


def _lambda_names(source: Source) -> set[str]:
    """The variables that may start as a lambda."""
    file, found = source.parsed(CppFile), set[str]()
    for at in (each.start() for each in _CAPTURES.finditer(file.code)):
        start = token_before(file.code, at).end
        head = file.code[max(start - _MAX_HEAD, 0) : start].rpartition(";")[2]
        follows_directive = file.directive_at(start - 1) != file.directive_at(at)
        if follows_directive or (head.endswith("=") and head[:-1].rstrip().endswith((")", "]"))):
            found.update(only_words(head).split())  # the name need not come last
        elif head.endswith(("=", "(", "{")) and (name := file.before(start - 1)).isidentifier():
            found.add(name)
    return found
