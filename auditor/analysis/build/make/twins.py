"""Pairs a makefile that runs nvcc with one beside it that runs HIP's compiler, such as makefile.hip."""

import posixpath

from auditor.analysis.build.builds import Builds
from auditor.analysis.dependencies.variants import is_for_amd, stem
from auditor.analysis.project import Project
from auditor.regexes import lazy_regex
from auditor.sources import Source

HIP_COMPILER = lazy_regex(r"(?<![\w-])(?:hipcc|amdclang)|--offload-arch|--amdgpu-target|^-xhip$|HIPCC")


def is_amd_makefile(source: Source) -> bool:
    return is_for_amd(source.name) and bool(HIP_COMPILER.search(source.text))


def amd_makefile(project: Project, source: Source) -> Source | None:
    """The twin has the same name but for the vendor, and compiles some of the same sources as they are."""
    if is_for_amd(source.name):
        return None
    for path in project.fact(_amd_makefiles).get((posixpath.dirname(source.path), stem(source.name)), ()):
        if (twin := project.tree.consult(path)) and is_amd_makefile(twin):
            builds = project.fact(Builds)
            own = {each.file for each in builds.started_by(source) if each.gpu}
            if not own.isdisjoint(each.file for each in builds.started_by(twin)):
                return twin
    return None


def _amd_makefiles(project: Project) -> dict[tuple[str, tuple[str, ...]], list[str]]:
    found: dict[tuple[str, tuple[str, ...]], list[str]] = {}
    for path, kind in project.tree.files.items():
        if kind == "make" and is_for_amd(name := posixpath.basename(path)):
            found.setdefault((posixpath.dirname(path), stem(name)), []).append(path)
    return found
