"""What a build file's port depends on in the sources below it."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from itertools import islice

from auditor.analysis.build.matching import any_matches
from auditor.analysis.build.pytorch_sources import built_by_pytorch
from auditor.analysis.project import Project
from auditor.kept import kept
from auditor.parsers.cpp.includes import IncludeGraph
from auditor.sources import Source

_MAX_HOST_FILES = 400
_MAX_GPU_FILES = 20
_COMPILED = (".cu", ".hip", ".cc", ".cpp", ".cxx")


def host_code_calls_runtime(project: Project, folder: str) -> bool:
    """Whether files that a host compiler builds use CUDA's headers."""
    sources = islice(_below(project, folder, (".c", ".cc", ".cpp", ".cxx")), _MAX_HOST_FILES)
    return any(includes_runtime(project, source) for source in sources)


def includes_runtime(project: Project, source: Source) -> bool:
    return includes(project, source, "runtime-includes")


def includes(project: Project, source: Source, pattern: str) -> bool:
    """Whether the pattern of this label finds an include in the source or its headers."""
    headers = filter(None, map(project.tree.consult, include_graph(project).headers(source)))
    return any_matches(project, pattern, (source, *headers))


def lacks_tracing_library(project: Project, folder: str, build_texts: Iterable[str]) -> bool:
    """Whether sources below use NVTX, whose counterpart has a library, and the build names none."""
    sources = _below(project, folder, (*_COMPILED, ".c")) if project.fact(_has_tracing) else ()
    is_used = any(includes(project, source, "tracing-includes") for source in sources)
    return is_used and not any(map(project.pattern("tracing-libraries").search, build_texts))


def _has_tracing(project: Project) -> bool:
    sources = (project.tree.consult(path) for path, kind in project.tree.files.items() if kind == "cpp")
    return any_matches(project, "tracing-includes", filter(None, sources))


def compiled_below(project: Project, folder: str) -> Iterator[Source]:
    return islice(_below(project, folder, _COMPILED), _MAX_HOST_FILES)


@kept
def left_to_pytorch(project: Project, folder: str) -> bool:
    """Whether there are .cu files, and `port` renames none of them."""
    sources = list(islice(_below(project, folder, (".cu",)), _MAX_GPU_FILES))
    return bool(sources) and all(built_by_pytorch(project, each, include_graph(project)) for each in sources)


def _below(project: Project, folder: str, suffixes: tuple[str, ...]) -> Iterator[Source]:
    prefix = f"{folder}/" if folder else ""
    paths = project.fact(_sorted_paths)
    for index in range(bisect_left(paths, prefix), bisect_left(paths, f"{prefix}\U0010ffff")):
        path = paths[index]
        wanted = path.endswith(suffixes) and not project.tree.is_vendored(path[len(prefix) :])
        if wanted and (source := project.tree.consult(path)):
            yield source


def _sorted_paths(project: Project) -> list[str]:
    return sorted(project.tree.files)


def include_graph(project: Project) -> IncludeGraph:
    from auditor.analysis.cpp.index import CppIndex  # loads the API table, which few build files call for

    return project.fact(CppIndex).graph
