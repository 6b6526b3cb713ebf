"""The rules about C++, indexed for the questions that checks ask of every file."""

import fnmatch
import posixpath
import re
from collections.abc import Iterable
from functools import cached_property

from auditor.analysis.project import Project
from auditor.catalog.tables.api import API, HEADERS
from auditor.catalog.tables.libraries import LIBRARIES, Library
from auditor.catalog.tables.preprocessor import MACROS, VendorMacro
from auditor.catalog.tables.shims import FLAT_NAMES, SHIMS, STAND_INS, Shim
from auditor.model import Architecture, version_key
from auditor.model.layout import SUPPORT_FOLDER
from auditor.parsers.cpp.file import CppFile
from auditor.parsers.cpp.includes import IncludeGraph
from auditor.parsers.cpp.lexicon import Lexicon
from auditor.sources import Source

LEFT_NAMES_MARK = "names that PyTorch's hipify leaves"  # above a port's macros, which make no mapping header
_MAPPING_MACROS = 3  # a header that defines this many CUDA names is a mapping header


class CppIndex:
    """Get it with `project.fact(CppIndex)`."""

    def __init__(self, project: Project) -> None:
        self.project = project
        self.api = project.catalog[API]
        self.headers = project.catalog[HEADERS]
        self.libraries = project.catalog[LIBRARIES]
        stand_ins, shims = project.catalog[STAND_INS], project.catalog[SHIMS]
        self.shims = {name: shim for name, shim in shims.items() if shim.header not in stand_ins}
        self._stand_in_names = {name: shim for name, shim in shims.items() if shim.header in stand_ins}
        self._stand_in_headers = {cuda: header for header, each in stand_ins.items() for cuda in each.replaces}
        self.graph = IncludeGraph(project.tree, lambda path: path in self.headers or bool(self.library_of_header(path)))
        self.lexicon = Lexicon()
        self.editor_macros = frozenset(project.names("editor-macros"))
        self.flat_names = project.catalog[FLAT_NAMES]
        self._mapping_headers: dict[str, bool] = {}
        self._macros: dict[str, VendorMacro | None] = {}
        self._header_libraries: dict[str, Library | None] = {}

    def api_names(self, file: CppFile) -> set[str]:
        """The file's names that are CUDA's."""
        return file.source.parsed(self._api_names)

    def _api_names(self, source: Source) -> set[str]:
        return source.parsed(CppFile).names & self._api_keys

    @cached_property
    def _api_keys(self) -> frozenset[str]:
        """Two sets intersect faster than a set and a dictionary."""
        return frozenset(self.api)

    def library_of_header(self, path: str) -> Library | None:
        """For libraries that are judged as a whole."""
        if path not in self._header_libraries:
            likely = [(glob, library) for start, glob, library in self._library_headers if path.startswith(start)]
            matching = (library for glob, library in likely if fnmatch.fnmatchcase(path, glob))
            self._header_libraries[path] = next(matching, None)
        return self._header_libraries[path]

    def is_too_new(self, since: str | None) -> bool:
        """Whether the chosen release lacks something. The oldest release in the table stands for all before it."""
        return self.project.rocm_before(since) and since != self._oldest_release

    def mapping_header(self, source: Source) -> str | None:
        """The project's own header of `#define cudaX hipX` lines, where this file is one or includes one."""
        return self._first_mapping_header([source.path]) or self.graph.of_headers(source, self._first_mapping_header)

    def _first_mapping_header(self, paths: list[str]) -> str | None:
        return next(filter(self._is_mapping_header, paths), None)

    def _is_mapping_header(self, path: str) -> bool:
        if path not in self._mapping_headers:
            names = [name for name in self.graph.summary(path).macros if name in self.api]
            source = self.project.tree.consult(path) if len(names) >= _MAPPING_MACROS else None
            file = source.parsed(CppFile) if source and LEFT_NAMES_MARK not in source.text else None
            bodies = [file.body_of(macro) for name in names for macro in file.macros.get(name, ())] if file else []
            self._mapping_headers[path] = sum("hip" in body.lower() for body in bodies) >= _MAPPING_MACROS
        return self._mapping_headers[path]

    def is_warp_shim(self, name: str) -> bool:
        return name in self.shims and self.shims[name].header.startswith("warp")

    def has_support_header(self, header: str) -> bool:
        """Whether an earlier port wrote it."""
        folder = posixpath.dirname(self.project.names_header or f"{SUPPORT_FOLDER}/")
        return self.project.tree.consult(f"{folder}/{header}") is not None

    def stand_ins(self, names: Iterable[str] | None = None) -> dict[str, Shim]:
        """Those of these names, or of all, that our own types replace on the targets."""
        known = self._stand_in_names
        present = known if names is None else known.keys() & names
        return {name: known[name] for name in present if known[name].header in self.project.fact(self._needed)}

    def stand_in_header(self, cuda: str) -> str | None:
        ours = self._stand_in_headers.get(cuda)
        return ours if ours and ours in self.project.fact(self._needed) else None

    def _needed(self, project: Project) -> set[str]:
        return set(filter(self._needs_stand_in, project.catalog[STAND_INS]))

    def _needs_stand_in(self, header: str) -> bool:
        """A tree that has it keeps to it, whatever the target: its types and HIP's do not mix."""
        project = self.project
        hardware = project.catalog[STAND_INS][header].unless_fp8
        names = (name for name, shim in project.catalog[SHIMS].items() if shim.header == header)
        return (
            project.aims_at(tuple(gfx for gfx, arch in project.archs.items() if arch.fp8 != hardware))
            or any(name in self.api and self.is_too_new(self.api[name].since) for name in names)
            or self.has_support_header(header)
        )

    def macro(self, name: str) -> VendorMacro | None:
        if (guard := self._stand_in_guards.get(name)) and self.stand_in_header(guard[0]):
            return guard[1]
        if name not in self._macros:
            patterned = (each for pattern, each in self._patterned_macros if pattern.fullmatch(name))
            self._macros[name] = self._named_macros.get(name) or next(patterned, None)
        return self._macros[name]

    def macros_with_counterparts(self, file: CppFile) -> set[str]:
        """At least those of the file's names whose `macro` has a `hip`."""
        patterned = (self.lexicon.passing(file, each.fullmatch) for each, macro in self._patterned_macros if macro.hip)
        return (file.names & self._macro_names).union(*patterned)

    def is_amd_macro(self, name: str) -> bool:
        return (macro := self.macro(name)) is not None and macro.vendor == "amd"

    def gpu_defines(self, name: str, arch: Architecture) -> bool:
        macro = self.macro(name)
        assert macro is not None
        if not macro.gfx:
            return all(getattr(arch, field) in values for field, values in macro.where.items())
        named = re.fullmatch(macro.pattern or name, name)
        return bool(named and re.fullmatch(named.expand(macro.gfx), arch.gfx))

    @cached_property
    def runtime_guards(self) -> set[str]:
        """The macros that are defined wherever HIP's runtime has declared its types."""
        return {self.headers["driver_types.h"].hip_guard, "HIP_VERSION"}

    @cached_property
    def _named_macros(self) -> dict[str, VendorMacro]:
        known = {name: macro for name, macro in self.project.catalog[MACROS].items() if not macro.pattern}
        for header in self.headers.values():
            if header.hip_guard:
                known |= dict.fromkeys(header.guards, VendorMacro("nvidia", "header", hip=header.hip_guard))
                known[header.hip_guard] = VendorMacro("amd", "header")
        return known | dict.fromkeys(self.project.settings.guard_macros, VendorMacro("amd", "switch"))

    @cached_property
    def _stand_in_guards(self) -> dict[str, tuple[str, VendorMacro]]:
        """Each with CUDA's header, and what the macro means where ours replaces that."""
        known: dict[str, tuple[str, VendorMacro]] = {}
        for cuda, ours in self._stand_in_headers.items():
            guard = self.project.catalog[STAND_INS][ours].guard
            known |= dict.fromkeys(self.headers[cuda].guards, (cuda, VendorMacro("nvidia", "header", hip=guard)))
            known[guard] = cuda, VendorMacro("amd", "header")
        return known

    @cached_property
    def _patterned_macros(self) -> list[tuple[re.Pattern[str], VendorMacro]]:
        return [(re.compile(macro.pattern), macro) for macro in self.project.catalog[MACROS].values() if macro.pattern]

    @cached_property
    def _macro_names(self) -> frozenset[str]:
        return frozenset({*self._named_macros, *self._stand_in_guards})

    @cached_property
    def _library_headers(self) -> list[tuple[str, str, Library]]:
        """Each glob after its plain start, which spares compiling most of them."""
        globs = ((glob, library) for library in self.libraries.values() for glob in library.headers)
        return [(re.split(r"[*?[]", glob)[0], glob, library) for glob, library in globs]

    @cached_property
    def _oldest_release(self) -> str:
        return min({entry.since for entry in self.api.values() if entry.since}, key=version_key, default="")
