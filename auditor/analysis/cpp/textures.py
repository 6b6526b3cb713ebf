"""Where a project uses textures, and whether they go to software. Handles cross files, so all files decide alike."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from auditor.analysis.build.left_out import left_out_for_amd
from auditor.analysis.cpp.index import CppIndex
from auditor.analysis.cpp.mentions import use_of_mention
from auditor.analysis.cpp.owners import own_functions
from auditor.analysis.cpp.together import Together
from auditor.analysis.cpp.unit import CppUnit
from auditor.analysis.project import Project
from auditor.catalog.tables.textures import HARDWARE_TEXTURES, SOFTWARE_TEXTURES, SoftwareTexture
from auditor.errors import Unreadable
from auditor.model import Related
from auditor.model.layout import is_generated
from auditor.parsers.cpp.brackets import Range
from auditor.parsers.cpp.declarations import declaration_at, declares_function
from auditor.regexes import lazy_regex
from auditor.sources import Source

GROUP = "software textures"  # of all their fixes
BASE_HEADER = "texture_base.h"
MI200_HEADER = "texture_mi200.h"  # where it is present, the other headers use software on those GPUs too

_SRGB = lazy_regex(r"(?:\.|->)\s*(sRGB)\s*=(?!=|\s*(?:0|false)\s*[;,}])")
_CLEARED = lazy_regex(r"\s*=\s*(?:0|NULL|nullptr)\s*[;,}]")
_PASTED = lazy_regex(r"(?:tex(?<!\wtex)|surf(?<!\wsurf))(?:[123]D\w*)?\s*##\s*\w+(?:\s*##\s*\w+)*\s*[<(]")
_UNDER_REVIEW = " /* hipaudit: review, was "
_COMPARING = ("==", "!=", "case")


class Use(NamedTuple):
    place: Range
    name: str
    served: SoftwareTexture | None = None
    obstacle: str = ""  # else, what it is that software does not serve
    is_fetch: bool = False  # certainly one of the vendor's, which does not compile without texture units


class Names:
    """The tables, by either vendor's spelling. Get it with `project.fact(Names)`."""

    def __init__(self, project: Project) -> None:
        api, software = project.fact(CppIndex).api, project.catalog[SOFTWARE_TEXTURES]
        hardware = project.catalog[HARDWARE_TEXTURES].items()

        alike: dict[str, list[str]] = {}  # such as a name with _v2
        for name, entry in api.items():
            if entry.hip and entry.kind == "function" and not entry.differs:
                alike.setdefault(entry.hip, []).append(name)

        def spellings(*names: str) -> list[str]:
            hips = [api[name].hip for name in names if name in api and api[name].hip]
            return [*names, *hips, *(each for hip in hips for each in alike.get(hip, ()))]

        self.served = {name: each for cuda, each in software.items() for name in spellings(cuda)}
        self.fetches = {name: what for what, each in hardware for name in each.fetches}
        self.copies = {name: what for what, each in hardware for name in spellings(*each.copies)}
        named = {name: what for what, each in hardware for name in spellings(*each.names) if name not in self.served}
        self.unserved = self.fetches | self.copies | named
        self.all = frozenset((*self.served, *self.unserved, *project.names("linear-filter"), "sRGB"))


def uses_in(cpp: CppUnit) -> dict[int, Use]:
    """By offset, in code that HIP compiles for some GPU. Get them with `cpp.fact(uses_in)`."""
    found = (each for each in _uses(cpp) if cpp.conditions.archs_at(each.place.start))
    return {each.place.start: each for each in found}


def _uses(cpp: CppUnit) -> Iterator[Use]:
    file, names = cpp.file, cpp.project.fact(Names)
    for at, name in file.find(names.all):
        place, served = Range(at, at + len(name)), names.served.get(name)
        if not file.is_code(at) or file.is_member(at) or _is_in_mapping(cpp, at):
            continue
        if name in names.fetches or (served and served.role == "fetch"):
            yield from _fetch(cpp, Use(place, name, served, names.fetches.get(name, ""), is_fetch=True))
        elif served and file.text.startswith(_UNDER_REVIEW, place.end):
            yield Use(place, name, obstacle="a call whose parameters are not yet HIP's")
        elif served and cpp.is_own(name) and not _is_mapped(cpp, name):
            yield Use(place, name, obstacle=f"a {name} that may be the project's own")
        elif served:
            yield Use(place, name, served)
        elif name in names.copies and not cpp.fact(_copies_arrays):
            continue
        elif name in names.unserved and not _is_only_declared(cpp, at, name):
            yield Use(place, name, obstacle=names.unserved[name])
    for match in _SRGB.finditer(file.code) if "sRGB" in file.names and "filterMode" in file.names else ():
        yield Use(Range(*match.span(1)), "sRGB", obstacle="conversion from sRGB")


def _copies_arrays(cpp: CppUnit) -> bool:
    members = cpp.file.find(cpp.project.names("array-members"))
    return any(cpp.file.is_member(at) and not _CLEARED.match(cpp.file.code, at + len(name)) for at, name in members)


def _is_only_declared(cpp: CppUnit, at: int, name: str) -> bool:
    """As in a loader of the driver, which names every function."""
    entry, following = cpp.index.api.get(name), cpp.file.after(at + len(name))
    is_uncalled = entry is not None and entry.kind == "function" and following != "("
    return (
        is_uncalled or cpp.file.code.startswith(" = ", at + len(name)) or declaration_at(cpp.file, at, name) is not None
    )


def _is_in_mapping(cpp: CppUnit, at: int) -> bool:
    macro = cpp.file.macro_at(at)
    return macro is not None and (macro.name in cpp.index.api or macro.name in cpp.project.fact(Names).all)


def _is_mapped(cpp: CppUnit, name: str) -> bool:
    """Such as `#define cudaFreeArray hipFreeArray`, by which both names still mean the vendor's function."""
    bodies = [file.body_of(macro) for file, macro in cpp.graph.definitions(cpp.source, name)]
    served = cpp.project.fact(Names).served
    return bool(bodies) and all(body in served or body == served[name].name for body in bodies)


def _fetch(cpp: CppUnit, use: Use) -> Iterator[Use]:
    """Such a name is also given to variables, and to stand-ins for builds without a GPU."""
    file, (at, end) = cpp.file, use.place
    is_called = file.call_at(at, end) or file.after(end) == "<"
    mention = "called" if is_called else use_of_mention(cpp, use.place)
    if mention == "other" or declares_function(file, at, use.name):
        return
    if mention == "called" and (not cpp.is_own(use.name) or _passes_own_by(cpp, at, use.name)):
        yield use
    elif cpp.project.fact(Together).is_gpu_code(cpp.source):
        yield Use(use.place, use.name, obstacle=f"a {use.name} that may be the project's own")


def _passes_own_by(cpp: CppUnit, at: int, name: str) -> bool:
    """As a wrapper in a class or namespace does, with `::tex2D`."""
    if cpp.file.before(at) != "::" or any(cpp.graph.definitions(cpp.source, name)):
        return False
    return all(each.file.block_at(each.start) for each in own_functions(cpp, name))


def linear_filters(cpp: CppUnit) -> list[Range]:
    """Where linear filtering is asked for in a way that MI200 may refuse."""
    file, found = cpp.file, []
    for at, name in file.find(cpp.project.names("linear-filter")):
        before, after = file.code[max(at - 40, 0) : at].rstrip(), file.code[at + len(name) : at + len(name) + 40]
        is_compared = before.endswith(_COMPARING) or after.lstrip().startswith(_COMPARING)
        if not file.is_code(at) or is_compared or _is_in_mapping(cpp, at):
            continue
        function = file.function_at(at)
        around = file.code[function.body : function.end] if function else ""
        if "ReadModeNormalizedFloat" not in around or "Malloc3DArray" in around or "malloc3DArray" in around:
            found.append(Range(at, at + len(name)))
    return found


class Textures:
    """Get it with `project.fact(Textures)`, and only for a file that has one of the names: it reads all others."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._index = project.fact(CppIndex)
        self._names = project.fact(Names)
        self._units: list[CppUnit] = []
        self._hidden: list[Related] = []
        self._survey()
        self.paths = [each.source.path for each in self._units]

    @cached_property
    def has_array_copies(self) -> bool:
        return any(cpp.fact(_copies_arrays) for cpp in self._units)

    @property
    def is_in_software(self) -> bool:
        """Whether `port` writes our names. A tree that has them keeps to them, whatever the target."""
        return self._project.fact(self._is_in_software)

    def _is_in_software(self, project: Project) -> bool:
        lacking = self.targets_of("texture-unavailable")
        is_aware = any(cpp.file.present(project.names("image-support-tests")) for cpp in self._units)
        needy = (
            cpp.conditions.archs_at(use.place.start)
            for cpp, use in self._all_uses()
            if use.is_fetch or (use.served and use.served.role in ("make", "bind") and not is_aware)
        )
        is_needed = not all(map(lacking.isdisjoint, needy))
        return is_needed or self.wants_mi200 or self._index.has_support_header(BASE_HEADER)

    @cached_property
    def has_mi200(self) -> bool:
        return self._index.has_support_header(MI200_HEADER)

    @property
    def wants_mi200(self) -> bool:
        """Whether a target that has texture units goes to software, now or since an earlier port."""
        return self.has_mi200 or self._project.fact(self._refuses_filters)

    def _refuses_filters(self, project: Project) -> bool:
        refusing = self.targets_of("texture-filtering")
        asked = (cpp.conditions.archs_at(at) for cpp in self._units for at, _ in cpp.fact(linear_filters))
        return not all(map(refusing.isdisjoint, asked)) and self.can_serve_all

    @cached_property
    def can_serve_all(self) -> bool:
        """The fetches must be here to be changed, and nothing may need the hardware that software would replace."""
        has_fetches = any(use.is_fetch for _, use in self._all_uses())
        return not self.obstacles and (has_fetches or self._index.has_support_header("texture_sampling.h"))

    @cached_property
    def obstacles(self) -> list[Related]:
        uses = ((cpp, use) for cpp, use in self._all_uses() if use.obstacle)
        return [cpp.related(*use.place, f"Software does not serve {use.obstacle}") for cpp, use in uses] + self._hidden

    def targets_of(self, rule: str) -> set[str]:
        return set(self._project.archs_of(rule)).intersection(self._project.target_archs)

    def _all_uses(self) -> Iterator[tuple[CppUnit, Use]]:
        return ((cpp, use) for cpp in self._units for use in cpp.fact(uses_in).values())

    def _survey(self) -> None:
        project, names = self._project, self._names
        fetches = [*names.fetches, *(name for name, each in names.served.items() if each.role == "fetch")]
        fetch = re.compile(rf"\b(?:{'|'.join(fetches)})(?=\s*[<(])")
        words = {*names.all, *project.names("array-members"), *project.names("image-support-tests")}
        # A pattern that starts with one fixed letter is searched for many times faster.
        by_start = groupby(sorted(words, reverse=True), key=lambda word: word[0])
        patterns = [re.compile("|".join(alike)) for _, alike in by_start]
        for path, kind in sorted(project.tree.files.items()):
            if kind not in ("cpp", "python", "notebook") or is_generated(path):
                continue
            try:
                source = project.tree.read(path, kind)
            except Unreadable:
                continue  # the scan names it as skipped
            if kind != "cpp":
                self._note_hidden(source, fetch.search(source.text) if "__global__" in source.text else None)
            elif any(each.search(source.text) for each in (*patterns, *[_PASTED] * ("##" in source.text))):
                self._add(CppUnit(project, project.tree.consult(path) or source), fetch)

    def _add(self, cpp: CppUnit, fetch: re.Pattern[str]) -> None:
        if left_out_for_amd(cpp):
            return
        file = cpp.file
        self._units.append(cpp)
        in_strings = (fetch.search(file.text, *each) for each in file.literals())
        pasted = _PASTED.search(file.code) if cpp.source.holds("##") else None
        self._note_hidden(cpp.source, pasted or next(filter(None, in_strings), None))

    def _note_hidden(self, source: Source, match: re.Match[str] | None) -> None:
        if match:
            message = "Software does not serve a fetch in a string, or one whose name is pasted"
            self._hidden.append(Related(source.span(*match.span()), message))
