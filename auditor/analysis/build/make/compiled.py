"""The sources that a family of makefiles compiles, and what they need of its flags."""

import posixpath
from functools import cached_property

from auditor.analysis.build.builds import Builds
from auditor.analysis.build.make.family import Family
from auditor.analysis.build.sources import compiled_below, include_graph, includes
from auditor.analysis.project import Project
from auditor.regexes import lazy_regex
from auditor.sources import Source

_SWITCH = lazy_regex(
    r"#[ \t]*(?:el)?if(?:def +| +defined[ (]*| +)((?!_)\w*(?:HIP|ROCM|AMD)\w*)[ )]*\n"
    r"(?:(?![ \t]*#[ \t]*(?:if|el|endif)).*\n){0,8}?[ \t]*#[ \t]*include[ \t]*[<\"]hip/"
)


class Compiled:
    def __init__(self, project: Project, family: Family) -> None:
        self.family = family
        self._project = project

    @property
    def gpu_sources(self) -> list[Source]:
        return [source for source, gpu in self._sources.items() if gpu]

    @cached_property
    def uses_rocprim(self) -> bool:
        return any(includes(self._project, source, "rocprim-includes") for source in self._sources)

    @cached_property
    def host_sources_with_rocprim(self) -> list[Source]:
        host = (source for source, gpu in self._sources.items() if not gpu and not source.name.endswith(".c"))
        return [source for source in host if includes(self._project, source, "rocprim-includes")]

    @cached_property
    def amd_switches(self) -> list[str]:
        """The project's own macros that alone decide whether it includes HIP's headers."""
        graph, consult = include_graph(self._project), self._project.tree.consult
        headers = {path for source in self.gpu_sources for path in graph.headers(source)}
        texts = (file.text for file in (*self.gpu_sources, *filter(None, map(consult, headers))) if "hip/" in file.text)
        return sorted({name for text in texts for name in _SWITCH.findall(text)})

    @cached_property
    def _sources(self) -> dict[Source, bool]:
        """Each with whether nvcc gets it. Where none is seen to reach nvcc, all below the makefile count."""
        tree, builds = self._project.tree, self._project.fact(Builds)
        found = {}
        for each in (each for file in self.family.files for each in builds.started_by(file.source)):
            if source := tree.consult(posixpath.relpath(each.file, tree.root)):
                found[source] = each.gpu is not False
        if not any(found.values()):
            below = compiled_below(self._project, posixpath.dirname(self.family.file.source.path))
            found = {source: source.name.endswith((".cu", ".hip")) for source in below} | found
        return found
