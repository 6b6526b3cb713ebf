"""nvcc hands a .cpp file to the host's compiler, where __CUDACC__ is not defined. hipcc compiles it as GPU code."""

from collections.abc import Iterator

from auditor.analysis.cpp.includers import Includers
from auditor.checks.cpp.branches.host_compilers import only_addresses_compiler
from auditor.engine.cpp import CppContext, cpp_check
from auditor.parsers.cpp.directives import Branch, Conditional
from auditor.regexes import lazy_regex

_OF_NVCC = ("__CUDACC__", "__NVCC__")
_HOST_SOURCES = (".cpp", ".cc", ".cxx")
_LANGUAGE = lazy_regex(r"--?x(?:$|=|cu|hip|c\+\+)")
_SIDES = lazy_regex(r"__(?:host|device|global|launch_bounds|align)__|#\s*include")


@cpp_check(*_OF_NVCC)
def check_tests_in_host_sources(cpp: CppContext) -> None:
    tests = [each for each in cpp.file.conditionals if _chooses_code(cpp, each)]
    if tests and (reader := next(filter(lambda path: _is_handed_on(cpp, path), _readers(cpp)), None)):
        for conditional in tests:
            line = conditional.branches[0].directive
            message = f"nvcc gives {reader} to the host's compiler. hipcc does not, so there it takes another branch."
            cpp.report("host-source-test", line.start, line.end, message)


def _chooses_code(cpp: CppContext, conditional: Conditional) -> bool:
    """Between two ways to do a thing, or whether a statement runs. Added declarations change nothing."""
    if cpp.conditions.names(conditional).isdisjoint(_OF_NVCC):
        return False
    with_code = sum(not _is_idle(cpp, branch) for branch in conditional.branches)
    at = conditional.branches[0].directive.start
    function = cpp.file.function_at(at)
    return with_code > (0 if function and function.body < at else 1)


def _is_idle(cpp: CppContext, branch: Branch) -> bool:
    lines = filter(str.strip, cpp.file.code[branch.start : branch.end].replace("\\\n", " ").split("\n"))
    return only_addresses_compiler(cpp, branch) or all(map(_is_attribute, lines))


def _is_attribute(line: str) -> bool:
    return bool(_SIDES.search(line)) and ";" not in line and "{" not in line


def _readers(cpp: CppContext) -> Iterator[str]:
    found = [cpp.source.path]
    seen = set(found)
    for path in found:
        if path.endswith(_HOST_SOURCES):
            yield path
        elif not path.endswith(".cu"):
            fresh = sorted({site.path for site in cpp.project.fact(Includers).sites(path)} - seen)
            found += fresh
            seen.update(fresh)


def _is_handed_on(cpp: CppContext, path: str) -> bool:
    from auditor.analysis.build.builds import Builds

    builds = cpp.project.fact(Builds)
    return builds.may_be_for_gpu(path) and any(
        each.system == "make" and each.gpu and not any(_LANGUAGE.match(word.text) for word in each.words)
        for each in builds.of(path)
    )
