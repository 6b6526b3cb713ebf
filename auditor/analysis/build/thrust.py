"""Which sources include Thrust or CUB."""

import re
from functools import cached_property

from auditor.analysis.build.sources import include_graph
from auditor.analysis.project import Project
from auditor.regexes import lazy_regex
from auditor.sources import Source

_INCLUDE = lazy_regex(r'include[ \t]*[<"](?:[\w./]*hipaudit/cuda/)?(?:thrust|cub|hipcub)/')
_OPENS = lazy_regex(r"^[ \t]*#[ \t]*(if|el|endif|include)([^\n]*)", re.M)
_FOR_GPU_COMPILER = lazy_regex(r"__(?:CUDACC|NVCC|HIPCC|CUDA_ARCH)__")
_HOST_SUFFIXES = (".cc", ".cpp", ".cxx")


class Thrust:
    """Get it with `project.fact(Thrust)`."""

    def __init__(self, project: Project) -> None:
        self._project = project
        sources = (project.tree.consult(path) for path, kind in project.tree.files.items() if kind == "cpp")
        self.includers = {source.path: source for source in sources if source and _INCLUDE.search(source.text)}

    @cached_property
    def host_sources(self) -> list[str]:
        """C++ files that include them, directly or not, and not only for a GPU's compiler."""
        graph, tree = include_graph(self._project), self._project.tree
        paths = [path for path, source in self.includers.items() if any(map(_INCLUDE.match, _for_host(source)))]
        seen = set(paths)
        for path in (each for each in paths if not each.endswith((".cu", *_HOST_SUFFIXES))):
            name = path.rpartition("/")[2]
            for includer in graph.includers(path):
                source = None if includer in seen else tree.consult(includer)
                if source and any(name in line for line in _for_host(source)):
                    seen.add(includer)
                    paths.append(includer)
        return sorted(path for path in paths if path.endswith(_HOST_SUFFIXES) and not tree.is_vendored(path))


def _for_host(source: Source) -> list[str]:
    """The includes that stand under no test of the compiler."""
    found: list[str] = []
    tests: list[bool] = []
    for word, rest in _OPENS.findall(source.text):
        if word == "if":
            tests.append(bool(_FOR_GPU_COMPILER.search(rest)) or rest.strip() == "0")
        elif word == "endif":
            del tests[-1:]
        elif word == "include" and not any(tests):
            found.append(word + rest)
    return found
