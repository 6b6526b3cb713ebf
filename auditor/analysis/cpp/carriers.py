"""Where an expression may have a half or vector type. Typing is dear, so it is spent only there.

A carrier is a name through which `expressions.py` may come to such a type: the type's own, an alias, a macro, or what
is declared with one. An expression without a carrier has no such type.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, KeysView
from functools import cache, cached_property, partial
from itertools import pairwise
from typing import TYPE_CHECKING

from auditor.analysis.cpp.expressions import is_template
from auditor.analysis.cpp.scopes import MAX_SCOPE, Scopes
from auditor.analysis.cpp.seeds import Carrier, Role, Seeds, all_seeds, half_seeds, vector_seeds
from auditor.analysis.cpp.tables import family
from auditor.analysis.cpp.unit import CppUnit
from auditor.analysis.project import Project
from auditor.kept import kept
from auditor.parsers.cpp.brackets import Range
from auditor.parsers.cpp.classes import class_bodies
from auditor.parsers.cpp.declaring import declared_after, deduced_from
from auditor.parsers.cpp.file import CppFile
from auditor.parsers.cpp.includes import NEAR_HEADERS
from auditor.parsers.cpp.outline import Function
from auditor.parsers.cpp.syntax import field
from auditor.regexes import lazy_regex
from auditor.sources import Source

if TYPE_CHECKING:
    from tree_sitter import Node

_WORD = lazy_regex(r"\b[A-Za-z_]\w*")
_USING = lazy_regex(r"using\s+(\w+)")
_CALLED = lazy_regex(r"\b(\w+)\s*\(")
_POINTER = lazy_regex(r"\s*(?:const\s*)?\*")
_CLOSES = lazy_regex(r"[^;)]*\)")
_RESULT = lazy_regex(r"->[\w\s:]*$")
_RETURN = lazy_regex(r"\breturn\b")
_GIVES_ITS_TYPE = {
    "call_expression": "function",
    "cast_expression": "type",
    "subscript_expression": "argument",
    "pointer_expression": "argument",
    "conditional_expression": "alternative",
}
_PASS_A_TYPE_ON = ("loads", "half-functions", "half-shuffles")  # from an argument
_REACH = 4000  # characters of one declaration outside functions


class Carriers:
    """Get it with `cpp.fact(of_halves)`, `cpp.fact(of_halves_and_vectors)` or `of_vectors`."""

    def __init__(self, cpp: CppUnit, seeds: Seeds) -> None:
        self._cpp = cpp
        self._seeds = seeds
        self._files = list(cpp.graph.near(cpp.source, ""))
        self._places: dict[Range, list[int]] = {}

    def may_hold(self, start: int, end: int) -> bool:
        """Whether the expression or type in this range of the file may be one."""
        scope = self._cpp.fact(Scopes).around(start)
        return is_among(self.places(scope) if scope and end <= scope.end else self.everywhere, start, end)

    def places(self, scope: Range) -> list[int]:
        """Where a carrier stands in a function or a macro, in order."""
        if scope not in self._places:
            self._places[scope] = self._with_locals(scope)
        return self._places[scope]

    def _with_locals(self, scope: Range) -> list[int]:
        file, first = self._cpp.file, bisect_left(self.everywhere, scope.start)
        pending: dict[Carrier, list[int]] = {}
        for at, name, roles in self._mentions[first : bisect_left(self.everywhere, scope.end)]:
            for role in roles:
                pending.setdefault((name, role), []).append(at)
        if not pending:
            return []
        code, deduced = file.code if file.directive_at(scope.start) else file.plain, dict[int, list[str]]()
        for word, names in deduced_from(code, file.offsets_within("auto", *scope), scope.end, MAX_SCOPE):
            deduced.setdefault(word.start(), []).extend(names)
        found, seen = set[int](), set(pending)
        while pending:
            (name, role), places = pending.popitem()
            found.update(places)
            leads: set[Carrier] = {(each, "value") for at in places if role != "taker" for each in deduced.get(at, ())}
            if role in ("type", "alias"):
                leads.update(lead for _, lead in _declared(code, name, places, scope, MAX_SCOPE))
            if role == "alias":  # a macro may stand for a local one
                leads.update(each for holder in self._files for each in _macros_with(holder, name))
            for name, role in leads - seen:
                pending[name, role] = [at for at in file.offsets_within(name, *scope) if _counts(file, at, name, role)]
            seen |= leads
        return sorted(found)

    def in_body(self, function: Function) -> list[int]:
        """Where the body has a carrier, or returns a value that may be converted to one's type."""
        code, scope = self._cpp.file.code, self._cpp.fact(Scopes).around(function.body)
        places = self.places(scope) if scope else []
        # A lambda's result stands after an arrow.
        converts = any(at < function.name_start or _RESULT.search(code, max(at - 100, 0), at) for at in places)
        returns = _RETURN.finditer(code, function.body, function.end) if converts else ()
        return sorted([*(at for at in places if at > function.body), *(each.start() for each in returns)])

    @cached_property
    def everywhere(self) -> list[int]:
        """Where a carrier stands that is declared outside functions."""
        return [at for at, _, _ in self._mentions]

    @cached_property
    def _mentions(self) -> list[tuple[int, str, list[Role]]]:
        file, indices = self._cpp.file, family(self._cpp, "thread-indices")
        return [
            (at, name, roles)
            for at, name in file.find(self._outer)
            if not _is_member_of(file, at, indices)
            if (roles := [role for role in self._outer[name] if _counts(file, at, name, role)])
        ]

    @property
    def names(self) -> KeysView[str]:
        """Of the carriers that are declared outside functions."""
        return self._outer.keys()

    def seeds(self) -> set[Carrier]:
        """Those that all others come from. Without one, nothing in the file or its headers has such a type."""
        macros = self._cpp.project.fact(_far_macros)(self._seeds)
        near = (file.source.parsed(self._seeds) for file in self._files)
        return self._cpp.graph.of_headers(self._cpp.source, macros).union(*near)

    @cached_property
    def _outer(self) -> dict[str, set[Role]]:
        found: dict[str, set[Role]] = {}
        fresh = seen = self.seeds()
        while fresh:
            roles: dict[str, list[Role]] = {}
            for name, role in fresh:
                found.setdefault(name, set()).add(role)
                roles.setdefault(name, []).append(role)
            fresh = {
                each
                for file in self._files
                for name in file.names.intersection(roles)
                for role in roles[name]
                for each in _leads_outside(file, name, role)
            } - seen
            seen |= fresh
        return found


def of_halves(cpp: CppUnit) -> Carriers:
    return Carriers(cpp, half_seeds)


def of_halves_and_vectors(cpp: CppUnit) -> Carriers:
    return Carriers(cpp, cpp.project.fact(all_seeds))


def of_vectors(cpp: CppUnit, vectors: frozenset[str]) -> Carriers:
    return Carriers(cpp, cpp.project.fact(vector_seeds)(vectors, False))


def may_spell(cpp: CppUnit, vectors: frozenset[str]) -> bool:
    """Whether the file or its headers write or paste one of these names. If not, nothing in them has such a type."""
    return bool(Carriers(cpp, cpp.project.fact(vector_seeds)(vectors, True)).seeds())


def is_among(places: list[int], start: int, end: int) -> bool:
    """Whether one of these offsets, which are in order, lies in the range."""
    index = bisect_left(places, start)
    return index < len(places) and places[index] < end


def takes_type_from(cpp: CppUnit, node: "Node | None", places: list[int]) -> bool:
    """Whether one of these carriers stands where it can give an expression its type."""
    while node is not None and is_among(places, *node.byte_range):
        if node.type == "call_expression":
            callee = field(node, "function").rpartition("::")[2]
            if any(callee in family(cpp, label) for label in _PASS_A_TYPE_ON):
                return True
        if (name := _GIVES_ITS_TYPE.get(node.type)) is None:
            return node.type not in ("sizeof_expression", "lambda_expression")
        node = node.child_by_field_name(name)
    return False


def _far_macros(project: Project) -> Callable[[Seeds], Callable[[list[str]], set[Carrier]]]:
    """Macros are looked up in all headers, and not just the nearest."""

    def macros(seeds: Seeds, source: Source) -> set[Carrier]:
        file, found = source.parsed(CppFile), list(source.parsed(seeds))
        for name, _ in found:
            found += (each for each in _macros_with(file, name) if each not in found)
        return {each for each in found if each[0] in file.macros}

    @cache
    def of(seeds: Seeds) -> Callable[[list[str]], set[Carrier]]:
        in_one = partial(macros, seeds)

        def in_all(paths: list[str]) -> set[Carrier]:
            headers = filter(None, map(project.tree.consult, paths[NEAR_HEADERS:]))
            return set().union(*(header.parsed(in_one) for header in headers))

        return in_all

    return of


@kept
def _leads_outside(file: CppFile, name: str, role: Role) -> set[Carrier]:
    """What a carrier makes one, outside the bodies of a file's functions."""
    found = set(_macros_with(file, name) if role != "taker" else ())
    if role != "taker" and "auto" in file.names:
        found.update((each, "value") for each in file.source.parsed(_deduced_outside).get(name, ()))
    if role in ("type", "alias"):
        found.update(_typed_outside(file, name, role))
    return found | {(f"make_{each}", "value") for each, its in found if its in ("type", "alias")}


def _typed_outside(file: CppFile, name: str, role: Role) -> Iterator[Carrier]:
    code, places, read = file.plain, [], 0
    for at in file.offsets(name):
        function = file.function_at(at)
        if (function and at >= function.body) or not _counts(file, at, name, role):
            continue
        is_pointer = _POINTER.match(code, at + len(name))  # nothing is converted to one
        if function is None:
            if not file.directive_at(at):
                places.append(at)
                if not is_pointer:  # it may be in a prototype
                    yield from ((each, "taker") for each in _CALLED.findall(_head(code, at, read)))
                    read = at
        elif function.parameters.start <= at < function.parameters.end:
            if not is_pointer:
                yield function.name, "taker"
        elif not is_template(file, function.name_start):
            yield function.name, "giver"
    for at, lead in _declared(code, name, places, Range(0, len(code)), _REACH):
        if not file.function_at(at) and not _is_in_prototype(file, at):
            yield lead
    for heir in file.source.parsed(_heirs).get(name, ()) if places else ():
        yield heir, "type"
        yield "this", "value"


def _deduced_outside(source: Source) -> dict[str, list[str]]:
    file, found = source.parsed(CppFile), dict[str, list[str]]()
    autos = (at for at in file.offsets("auto") if not file.function_at(at) and not file.directive_at(at))
    for word, names in deduced_from(file.plain, autos, len(file.plain), _REACH):
        found.setdefault(word[0], []).extend(names)
    return found


def _declared(code: str, name: str, places: list[int], within: Range, reach: int) -> Iterator[tuple[int, Carrier]]:
    """What may be declared with the type at these places, and where."""
    heads = ((at, _head(code, at, floor)) for floor, at in pairwise([within.start, *places]))
    aliases = [(at, each) for at, head in heads for each in _USING.findall(head)]
    for word in declared_after(code, (at + len(name) for at in places), within.end, reach):
        yield word.start(), (word[0], "giver" if _CALLED.match(code, word.start()) else "value")
        aliases += [(word.start(), word[0])] * ("typedef" in _head(code, word.start(), within.start))
    for at, alias in aliases:
        yield at, (alias, "alias")
        yield at, (f"make_{alias}", "value")


def _head(code: str, at: int, floor: int) -> str:
    """At least the declaration up to here, as far as it lies after the floor."""
    floor = max(floor, at - _REACH)
    return code[code.rfind(";", floor, at) + 1 or floor : at]


def _is_in_prototype(file: CppFile, at: int) -> bool:
    head = file.plain[file.statement_start(at) : at].rstrip(" *&").removesuffix("(")  # `T (*name)[2]` is in none
    is_open = head.count("(") > head.count(")") and "using" not in head
    return is_open and bool(_CLOSES.match(file.plain, at, at + _REACH))


def _counts(file: CppFile, at: int, name: str, role: Role) -> bool:
    """`Traits<T>::type` is not followed to an alias `type`, `a.data()` to a variable, nor `a.f()` to parameters."""
    code, end = file.code, at + len(name)
    if role == "taker":  # a launch or a directive may stand before the arguments
        return not code.endswith((".", "->", "::"), 0, at) and file.after(end) in ("(", "<", "#")
    if role == "alias" and code.endswith("::", 0, at) and not code.endswith(("std::", "cuda::"), 0, at):
        return file.after(end) == "(" or not file.is_member(at)
    return role != "value" or not code.endswith((".", "->"), 0, at) or file.after(end) != "("


def _is_member_of(file: CppFile, at: int, owners: frozenset[str]) -> bool:
    owner = file.before(at - 1) if file.code.endswith(".", 0, at) else ""
    return owner in owners and not file.is_member(file.code.rfind(owner, 0, at))


def _macros_with(file: CppFile, name: str) -> list[Carrier]:
    return [(each, "type") for each in file.source.parsed(_macros_by_word).get(name, ())] if name in file.names else []


def _macro_bodies(source: Source) -> list[tuple[str, str]]:
    """Those that may be a type or an expression."""
    file = source.parsed(CppFile)
    bodies = ((name, file.body_of(macro)) for name, macros in file.macros.items() for macro in macros)
    return [(name, body) for name, body in bodies if ";" not in body]


def _macros_by_word(source: Source) -> dict[str, list[str]]:
    return _by_word(source.parsed(_macro_bodies))


def _heirs(source: Source) -> dict[str, list[str]]:
    """Classes, by the words of their bases."""
    classes = source.parsed(class_bodies).items()
    return _by_word((name, base) for name, bodies in classes for body in bodies for base in body.bases)


def _by_word(texts: Iterable[tuple[str, str]]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for name, text in texts:
        for word in _WORD.findall(text):
            found.setdefault(word, []).append(name)
    return found
