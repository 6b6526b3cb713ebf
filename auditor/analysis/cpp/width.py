"""The width of a file's warps: 32 lanes, which `port` keeps, or the GPU's own in code that was written for AMD.

Files that use warps and are compiled together have one width.
"""

import posixpath
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from auditor.analysis.cpp.conditions import Conditions
from auditor.analysis.cpp.index import CppIndex
from auditor.analysis.cpp.together import Together
from auditor.analysis.project import Project
from auditor.catalog.tables.facts import NAME_FAMILIES
from auditor.catalog.tables.hazards import CUB_WARP_CLASSES
from auditor.model.layout import SUPPORT_FOLDER, is_generated
from auditor.parsers.cpp.directives import Conditional
from auditor.parsers.cpp.file import CppFile
from auditor.regexes import lazy_regex
from auditor.sources import Source

_WARP_CONSTANT = lazy_regex(r"(?!warpSize$)\w{0,30}(?:WA(?:RP|VE)_?SIZE|[wW]a(?:rp|ve)_?[sS]ize)")
_WARP_SIZE = lazy_regex(r"A(?:RP|VE)_?SIZE|a(?:rp|ve)_?[sS]ize")  # far quicker to look for
_WIDE_WARP = lazy_regex(r"\b64\b|warpSize|WAVEFRONT_SIZE")
_HIP_NAME = lazy_regex(r" (hip[A-Z]\w*)")
_HIP_HEADERS = ("hip/", "hipcub/", "rocprim/")
_ABOUT_WARPS = lazy_regex(r"(?i)warp|wave|lane|shfl|ballot|__any|__all|mask|\b64\b")
_OUR_HEADERS = lazy_regex(
    rf"{SUPPORT_FOLDER}/(?:warp|warp_reduce|ptx_warp|groups|own_warp_size|own_shuffles|ptx_mma|ptx_matrix|wmma)\.h$"
)
_LANE_REGISTERS = ("%lane", "%warpid")


class Width(NamedTuple):
    is_native: bool
    follows: Source | None = None  # the file, written for AMD, for whose sake CUDA code is left at the GPU's width
    differs_from: Source | None = None  # a file with 32 lanes that is built along with this native one


class Widths:
    """Get it with `project.fact(Widths)`."""

    def __init__(self, project: Project) -> None:
        self._tree = project.tree
        self._index = index = project.fact(CppIndex)
        self._together = project.fact(Together)
        families = project.catalog[NAME_FAMILIES]
        self._hip_prefixes = tuple(families["hip-only-prefixes"].names)
        self._torch_sizes = frozenset(families["pytorch-warp-sizes"].names)
        self._queries = frozenset({"warpSize", *families["warp-size-attributes"].names})
        self._operations = frozenset(
            {
                *filter(index.is_warp_shim, index.shims),
                *project.catalog[CUB_WARP_CLASSES],
                *families["warp-groups"].names,
            }
        ) - {"warpSize"}
        # Spares the lexing of most files. A few letters of each name do.
        self._signs = {"arp", "ARP", "WAVE", *_LANE_REGISTERS} | {name[:6] for name in self._operations}
        self._leaders: dict[str, tuple[Source | None, Source | None]] = {}

    def of(self, source: Source) -> Width:
        if not source.parsed(self._uses_warps):
            has_switch = Conditions.of(source.parsed(CppFile), self._index).has_vendor_switch
            return Width(has_switch or self._was_built_for_amd(source))
        ported, native = self._leaders_of(source)
        if _is_ported(source):
            return Width(False)
        if source.parsed(self._chooses_width):
            return Width(True, differs_from=ported or self._kernels(source, native=False))
        if ported:
            return Width(False)
        if source.parsed(self._knows_hip):
            return Width(True, differs_from=self._kernels(source, native=False))
        leader = native or self._kernels(source, native=True)
        return Width(True, leader if self._is_cuda(source) else None) if leader else Width(False)

    def native_beside(self, source: Source) -> Source | None:
        """The file, or one that it is compiled with, whose warp operations keep the GPU's width."""
        others = filter(None, map(self._tree.consult, self._together.paths_beside(source)))
        users = (each for each in (source, *others) if not is_generated(each.path) and self._belongs(each))
        return next((each for each in users if self.of(each).is_native), None)

    def is_hip_code(self, source: Source) -> bool:
        """Whether its author has built it with HIP's functions, so that those are the ones it means."""
        is_hips = source.name.lower().endswith(".hip") or bool(self._index.mapping_header(source))
        return is_hips or source.parsed(self._knows_hip)

    def _leaders_of(self, source: Source) -> tuple[Source | None, Source | None]:
        """Among the files that it is compiled with: one that was ported, and one that was written for AMD."""
        if source.file is not source or source.path not in self._leaders:
            group = [each.source for each in self._together.group(source, "warps", self._belongs)]
            ported = next(filter(_is_ported, group), None)
            native = filter(self._was_built_for_amd, group)
            leaders = ported, None if ported else next(native, None)
            if source.file is not source:
                return leaders
            self._leaders.update({each.path: leaders for each in group})
        return self._leaders[source.path]

    def _belongs(self, source: Source) -> bool:
        return source.parsed(self._uses_warps)

    def _kernels(self, source: Source, *, native: bool) -> Source | None:
        """For host code that only asks for the size: a source that it may launch, if all those have this width."""
        if source.file is not source or not self._only_asks(source):
            return None
        kernels = [each for each in self._neighbours(source) if self._belongs(each) and not self._only_asks(each)]
        return kernels[0] if kernels and all(self.of(each).is_native == native for each in kernels) else None

    def _neighbours(self, source: Source) -> Iterator[Source]:
        graph, folder = self._index.graph, posixpath.dirname(source.path)
        paths = {path for header in graph.may_include(source.path) for path in graph.includers(header)}
        paths.update(path for path in self._tree.files if posixpath.dirname(path) == folder)
        for path in sorted(paths):
            if posixpath.dirname(path).startswith(folder) and path.endswith((".cu", ".hip")):
                yield from filter(None, [self._tree.consult(path)])

    def _only_asks(self, source: Source) -> bool:
        file = source.parsed(CppFile)
        is_device_code = any(word in file.names for word in ("__global__", "__device__", "threadIdx"))
        return (
            not is_device_code and file.names.isdisjoint(self._operations) and not file.names.isdisjoint(self._queries)
        )

    def _is_cuda(self, source: Source) -> bool:
        """A header that only HIP code includes is HIP code too."""
        if not source.name.lower().endswith((".h", ".hpp", ".cuh", ".hh", ".inl", ".inc")):
            return True
        includers = filter(None, map(self._tree.consult, self._index.graph.includers(source.path)))
        return any(each.name.endswith(".cu") and not self._was_built_for_amd(each) for each in includers)

    def _was_built_for_amd(self, source: Source) -> bool:
        return source.parsed(self._knows_hip) or source.parsed(self._chooses_width)

    def _uses_warps(self, source: Source) -> bool:
        if source.is_parsed(CppFile) and not self._names_warps(source):
            return False
        return any(sign in source.text for sign in self._signs) and self._names_warps(source)

    def _names_warps(self, source: Source) -> bool:
        file = source.parsed(CppFile)
        if not (self._operations.isdisjoint(file.names) and self._queries.isdisjoint(file.names)):
            return True
        if any(register in file.text for register in _LANE_REGISTERS) or _is_ported(source):
            return True
        return not self._torch_sizes.isdisjoint(file.names) or self._has_amd_constant(file)

    def _knows_hip(self, source: Source) -> bool:
        """A port leaves these signs too."""
        file = source.parsed(CppFile)
        names = self._index.lexicon.matching(file, _HIP_NAME)
        return any(each.path.startswith(_HIP_HEADERS) for each in file.includes) or any(map(self._is_hips, names))

    def _is_hips(self, name: str) -> bool:
        """`hipAngle` is not."""
        return name in self._hip_names or name.startswith(self._hip_prefixes)

    @cached_property
    def _hip_names(self) -> set[str]:
        return {entry.hip for entry in self._index.api.values()}

    def _chooses_width(self, source: Source) -> bool:
        """Whether someone has thought of AMD's wavefronts here. A branch for AMD about something else is no sign."""
        file = source.parsed(CppFile)
        if source.name.lower().endswith(".hip") or self._index.mapping_header(source):
            return True
        may_choose = Conditions.of(file, self._index).has_vendor_switch or not self._operations.isdisjoint(file.names)
        return (
            not file.names.isdisjoint(self._torch_sizes)
            or (may_choose and any(self._is_about_warps(file, each) for each in file.conditionals))
            or self._has_amd_constant(file)
        )

    def _is_about_warps(self, file: CppFile, conditional: Conditional) -> bool:
        conditions = Conditions.of(file, self._index)
        if conditions.is_vendor_switch(conditional):
            return bool(_ABOUT_WARPS.search(file.code, conditional.branches[0].start, conditional.end))
        defined = (macro for name in self._operations & file.macros.keys() for macro in file.macros[name])
        branches = (branch for macro in defined if (branch := file.branch_at(macro.start)) in conditional.branches)
        return any((reach := conditions.reach(branch)).by_vendor and reach.may for branch in branches)

    def _has_amd_constant(self, file: CppFile) -> bool:
        names = self._index.lexicon.passing(file, _WARP_SIZE.search)
        return any(self._is_chosen_for_amd(file, name) for name in names if _WARP_CONSTANT.fullmatch(name))

    def _is_chosen_for_amd(self, user: CppFile, name: str) -> bool:
        """Whether a header defines this constant in a branch that someone wrote for AMD."""
        for file in self._index.graph.near(user.source, name):
            conditions = Conditions.of(file, self._index)
            for at in file.offsets(name) if file.conditionals else ():
                if file.before(at) == "define" or file.after(at + len(name)) == "=":
                    reach = conditions.reach(file.branch_at(at))
                    value = file.code[at + len(name) : at + len(name) + 80].partition("\n")[0]
                    if reach.by_vendor and reach.may and _WIDE_WARP.search(value):
                        return True
        return False


def _is_ported(source: Source) -> bool:
    return f"{SUPPORT_FOLDER}/" in source.text and any(
        _OUR_HEADERS.search(each.path) for each in source.parsed(CppFile).includes
    )
