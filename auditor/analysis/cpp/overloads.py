"""Overloads, specialisations and traits that tell apart two of CUDA's types which are one in HIP."""

import posixpath
import re
from collections.abc import Iterator
from typing import NamedTuple

from auditor.analysis.cpp.conditions import Conditions
from auditor.analysis.cpp.merged import in_hip, merged_in_sight, merged_types
from auditor.analysis.cpp.tables import family, known_types
from auditor.analysis.cpp.unit import CppUnit
from auditor.analysis.project import Project
from auditor.catalog.tables.clashes import HIP_TYPEDEFS
from auditor.parsers.cpp.brackets import Range, template_end
from auditor.parsers.cpp.file import CppFile
from auditor.parsers.cpp.outline import Function
from auditor.parsers.cpp.signatures import Parameter, parameters_of, scope_at, scope_of, split_head
from auditor.regexes import lazy_regex
from auditor.sources import Source

_ANY = "any"
_MAX_VARIANTS = 12  # of one signature, for as many branches
_WORD = lazy_regex(r"\w+")
_SPECIALISED = lazy_regex(r"template\s*<[^;{}]*?>[\w\s:*&]*?\b(\w+)\s*(?=<)")
_TRAITS = ("is_same", "is_same_v", "same_as")
_SOURCES = (".cu", ".cpp", ".cc", ".cxx", ".hip")


class Overload(NamedTuple):
    file: CppFile
    function: Function
    parameters: list[Parameter]
    spelled: tuple[str, ...]  # the parameters' types, with aliases of merging types followed
    in_hip: tuple[str, ...]  # and as HIP's overload resolution sees them
    scope: tuple[str, ...]
    is_linked: bool = False  # it is in another source file, not in this one or its headers


class Specialisation(NamedTuple):
    file: CppFile
    name: Range
    arguments: Range
    key: tuple[object, ...]


class Capture(NamedTuple):
    """Code for one of the types, which under HIP takes the other too."""

    spelling: str
    what: str


class MergedTypes:
    """What collapses in one file. Get it with `cpp.fact(MergedTypes)`."""

    def __init__(self, cpp: CppUnit) -> None:
        self._cpp = cpp
        self._merged = cpp.project.fact(merged_types)
        self._spellings = cpp.fact(merged_in_sight)
        self.overloads: list[tuple[Overload, Overload]] = []  # one of this file, and an earlier one or another file's
        self.specialisations: list[tuple[Specialisation, Specialisation]] = []
        self.captures: dict[int, Capture] = {}  # by the offset of the type's name, where it is in this file
        if self._spellings:
            self._near = list(cpp.graph.near(cpp.source, ""))
            self._find_overloads()
            self._find_specialisations()
            for at, name in cpp.file.find(_TRAITS):
                if cpp.file.after(at + len(name)) == "<":
                    opening = cpp.file.code.index("<", at)
                    self._capture(Range(opening, template_end(cpp.file.code, opening) or 0), f"this {name}")

    def _find_overloads(self) -> None:
        cpp = self._cpp
        concerned = {
            function.name
            for file in self._near
            for at, _ in file.find(self._spellings)
            if (function := file.function_at(at)) and at < function.body
        }
        for name in sorted(concerned & cpp.source.parsed(_by_name).keys()):
            here = list(self._named(cpp.file, name))
            included = [each for file in self._near[1:] if name in file.names for each in self._named(file, name)]
            linked = [
                each._replace(is_linked=True) for file in self._siblings(name) for each in self._named(file, name)
            ]
            groups: dict[object, list[Overload]] = {}
            for each in (*included, *filter(_has_linkage, linked), *here):
                earlier = groups.setdefault((each.scope, each.in_hip), [])
                if each.file is cpp.file and (twin := next((o for o in earlier if self._clash(each, o)), None)):
                    if twin.is_linked and not (_is_inline(each) and _is_inline(twin)):  # they may be in two programs
                        self._capture(
                            each.function.parameters, f"{name} clashes with that in {twin.file.source.name} and"
                        )
                    else:
                        self.overloads.append((each, twin))
                earlier += [each] * (sum(other.spelled == each.spelled for other in earlier) < _MAX_VARIANTS)
            alone = [group[0] for group in groups.values() if len({each.spelled for each in group}) == 1]
            self._find_captures([each for each in alone if not each.is_linked])

    def _named(self, file: CppFile, name: str) -> Iterator[Overload]:
        typedefs = self._cpp.project.catalog[HIP_TYPEDEFS]
        for function in file.source.parsed(_by_name).get(name, ()):
            if not Conditions.of(file, self._cpp.index).archs_at(function.start):
                continue
            parameters, generics = parameters_of(file, function), split_head(file, function)[0] or []
            spelled = [_WORD.sub(lambda word: self._spellings.get(word[0], word[0]), each.type) for each in parameters]
            seen = []
            for each, written in zip(parameters, spelled, strict=True):
                kind = _WORD.sub(lambda word: in_hip(self._cpp, word[0]), written).removeprefix("::")
                kind = _ANY if kind in (*generics, "auto") else typedefs[kind].equals if kind in typedefs else kind
                # A reference to const ties with a value, so it counts as one.
                constness = "const " * (each.is_const and each.stars > 0)
                seen.append(constness + kind + "*" * each.stars + "&" * (each.is_reference and not each.is_const))
            seen += re.findall(r"\bconst\b", file.plain[function.parameters.end : function.body].partition(":")[0])
            yield Overload(file, function, parameters, tuple(spelled), tuple(seen), scope_of(file, function).path)

    def _siblings(self, name: str) -> Iterator[CppFile]:
        """The source files of the same folder that may be linked with this one: two programs are not."""
        cpp = self._cpp
        for path in cpp.project.fact(_sources_by_folder).get(posixpath.dirname(cpp.source.path), ()):
            source = cpp.project.tree.consult(path) if path != cpp.source.path else None
            if source and source.holds(name) and cpp.source.path not in cpp.graph.headers(source):
                both_programs = all("main" in each.parsed(_by_name) for each in (source, cpp.source))
                if not both_programs and path not in cpp.graph.headers(cpp.source):
                    yield source.parsed(CppFile)

    def _clash(self, one: Overload, other: Overload) -> bool:
        names = [
            word for each in (*one.spelled, *other.spelled) for word in _WORD.findall(each) if word in self._merged
        ]
        if not names or (other.is_linked and not _has_linkage(one)):
            return False
        conditions = Conditions.of(other.file, self._cpp.index)
        if one.file is other.file and conditions.exclude(one.function.start, other.function.start):
            return False
        # Two of one spelling were never built together, unless a port made them so.
        if one.spelled != other.spelled:
            return True
        within = one.function.start if one.file is other.file else None
        meet = conditions.comes_with(other.function.start, within) or self._cpp.conditions.comes_with(
            one.function.start, None
        )
        return meet and all(self._merged[name] == name for name in names)

    def _find_captures(self, overloads: list[Overload]) -> None:
        """An overload for one type takes the calls for the other from a template, or from one for an integer."""
        cpp, numbers = self._cpp, {*self._cpp.project.fact(known_types), "unsigned", "unsigned int"}
        takers: dict[tuple[object, ...], Overload] = {}
        for each in overloads:
            for position, kind in enumerate(each.in_hip):
                if (label := _ANY if kind.rstrip("*&") == _ANY else "number" if kind in numbers else None) is not None:
                    takers[each.scope, len(each.in_hip), position, label] = each
        for each in overloads:
            for position, spelling in enumerate(each.spelled):
                labels = (_ANY, "number") if self._merged.get(spelling) in family(cpp, "error-types") else (_ANY,)
                found = (takers.get((each.scope, len(each.in_hip), position, label)) for label in labels)
                if spelling not in self._merged or not (general := next(filter(None, found), None)):
                    continue
                what = f"the overload of {each.function.name} for it"
                if each.file is cpp.file:
                    self._capture(each.function.parameters, what)
                elif general.file is cpp.file and self._has_other_half(spelling):
                    self.captures[general.function.name_start] = Capture(spelling, what)

    def _find_specialisations(self) -> None:
        cpp = self._cpp
        groups: dict[object, list[Specialisation]] = {}
        if not (own := list(self._specialisations_in(cpp.file))):
            return
        for each in (*(each for file in self._near[:0:-1] for each in self._specialisations_in(file)), *own):
            groups.setdefault(each.key, []).append(each)
        for first, *others in groups.values():
            twins = [
                each
                for each in others
                if each.file is cpp.file
                and (first.file is not cpp.file or not cpp.conditions.exclude(first.name.start, each.name.start))
            ]
            self.specialisations += ((each, first) for each in twins)
            if first.file is cpp.file and not twins:
                self._capture(first.arguments, f"this specialisation of {cpp.text(*first.name)}")

    def _specialisations_in(self, file: CppFile) -> Iterator[Specialisation]:
        for at in file.offsets("template") if file.present(self._spellings) else ():
            match = _SPECIALISED.match(file.plain, at, at + 600)
            close = template_end(file.plain, match.end()) if match else None
            if not (match and close and file.after(close + 1) in ("{", ":", "=", "(")):
                continue
            words = re.findall(r"\w+|\S", file.plain[match.end() : close])
            function = file.function_at(at)
            # One that has the type among its parameters counts as an overload.
            is_overload = function and not self._spellings.keys().isdisjoint(
                _WORD.findall(file.plain, *function.parameters)
            )
            if (
                self._spellings.keys().isdisjoint(words)
                or is_overload
                or not Conditions.of(file, self._cpp.index).archs_at(at)
            ):
                continue
            arguments = (in_hip(self._cpp, self._spellings.get(word, word)) for word in words)
            key = (scope_at(file, at).path, match[1], *arguments)
            yield Specialisation(file, Range(*match.span(1)), Range(match.end(), close), key)

    def _capture(self, place: Range, what: str) -> None:
        for word in _WORD.finditer(self._cpp.file.code, *place):
            spelling = self._spellings.get(word[0])
            # HIP's own spelling is meant as it stands, unless `port` left a comment beside it.
            if spelling and word[0] != self._merged[spelling] and self._has_other_half(spelling):
                self.captures[word.start()] = Capture(spelling, what)

    def _has_other_half(self, spelling: str) -> bool:
        """Whether values of the other type may come here. Nearly all code that uses the driver uses the runtime too."""
        api = self._cpp.index.api
        if spelling not in api or api[spelling].library != "runtime":
            return True
        names = (name for file in self._near for name in self._cpp.index.api_names(file))
        return any(api[name].library == "driver" and api[name].kind != "macro" for name in names)


def _by_name(source: Source) -> dict[str, list[Function]]:
    found: dict[str, list[Function]] = {}
    for function in source.parsed(CppFile).functions:
        found.setdefault(function.name, []).append(function)
    return found


def _sources_by_folder(project: Project) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for path in project.tree.files:
        if path.endswith(_SOURCES):
            found.setdefault(posixpath.dirname(path), []).append(path)
    return found


def _has_linkage(overload: Overload) -> bool:
    file, function = overload.file, overload.function
    return "static" not in file.qualifiers(function) and not scope_at(file, function.start).is_private


def _is_inline(overload: Overload) -> bool:
    return "inline" in overload.file.qualifiers(overload.function)
