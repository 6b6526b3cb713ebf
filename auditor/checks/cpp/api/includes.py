"""Includes of CUDA's headers, mapped by whole path, and the runtime header that nvcc includes unasked."""

from collections.abc import Callable

from auditor.analysis.cpp.circumstances import may_run_on
from auditor.analysis.cpp.conditions import Conditions
from auditor.analysis.cpp.includers import in_scope
from auditor.analysis.cpp.index import CppIndex
from auditor.analysis.cpp.tables import family
from auditor.analysis.cpp.unit import HIP_RUNTIME, CppUnit
from auditor.analysis.project import Project
from auditor.catalog.tables.api import Header
from auditor.catalog.tables.calls import IMPLICIT_HEADERS
from auditor.checks.cpp.api.async_copies import stand_in_for
from auditor.checks.cpp.api.libraries import report_library
from auditor.engine.context import Details
from auditor.engine.cpp import CppContext, cpp_check
from auditor.model import Edit
from auditor.model.layout import FORWARDERS, SUPPORT_FOLDER
from auditor.parsers.cpp.directives import Branch, Include
from auditor.parsers.cpp.file import CppFile
from auditor.rewrite.spelling import spell_header, spell_include
from auditor.sources import Source

_RUNTIME = HIP_RUNTIME.strip("<>")
_CUDA_RUNTIME = "cuda_runtime.h"
_MAX_INCLUDE_DEPTH = 8


@cpp_check()
def check_includes(cpp: CppContext) -> None:
    included: list[tuple[str, Branch | None]] = []
    if (before := _runtime_needed_at(cpp)) is not None:
        _report_implicit(cpp, before)
        included.append((_RUNTIME, None))
    for include in cpp.file.includes:
        branch = cpp.file.branch_at(include.start)
        header = cpp.index.headers.get(include.path)
        library = None if header else cpp.index.library_of_header(include.path)
        hip = _hip_header(header) if header else library.hip_header if library else ""
        if not (header or library) or cpp.graph.resolve(cpp.source.path, include.path, include.quoted):
            included.append((include.path, branch))
        elif stand_in_for(cpp, include.path):
            continue
        elif library and not hip:
            report_library(cpp, library, include.start, include.end, include.path)
        elif not include.path.startswith("cooperative_groups/"):  # those come and go with the functions in them
            repeated = any(path == hip and _encloses(where, branch) for path, where in included)
            if hip in family(cpp, "headers-after-the-runtime") and cpp.naming == "rename":
                _put_runtime_before(cpp, include, included)
            _report_header(cpp, include, header, hip, repeated)
            included.append((hip, branch))


@cpp_check()
def check_implicit_standard_headers(cpp: CppContext) -> None:
    if cpp.naming == "torch" or not cpp.is_cuda_source:
        return
    for path, header in cpp.project.catalog[IMPLICIT_HEADERS].items():
        if cpp.naming == "own" and header.only_on_host:
            continue  # the project's AMD build compiles without it, and gives the results that its authors tested
        serving = {path, *header.also}
        included_at = _first_sure_include(cpp.file, serving)
        if included_at is not None and not any(each.quoted and each.start < included_at for each in cpp.file.includes):
            continue
        uses = (
            (file, name, call)
            for file in cpp.graph.near(cpp.source, "")
            for name, call in file.calls(header.names)
            if not _is_served(cpp, file, serving)
            if not header.only_on_host or _is_host_call(cpp, file, call.start)
        )
        if use := next(uses, None):
            before = cpp.file.first_include_line()
            user, name, call = use
            place = (call.start, call.opening) if user is cpp.file else (before, before)
            edit = Edit(before, before, f"#include <{path}>\n")
            message = f"nvcc includes <{path}> unasked, and {name} needs it."
            cpp.report("implicit-runtime-include", *place, message, edits=[edit], advice=f"Include <{path}>.")


def _put_runtime_before(cpp: CppContext, include: Include, included: list[tuple[str, Branch | None]]) -> None:
    at, branch = include.directive.start, cpp.file.branch_at(include.start)
    if not any(path == _RUNTIME and _encloses(where, branch) for path, where in included):
        message = f"{include.path} includes the runtime's header; HIP's counterpart only uses it."
        edit = Edit(at, at, f"#include {HIP_RUNTIME}\n")
        cpp.report("implicit-runtime-include", include.start, include.end, message, edits=[edit])
        included.append((_RUNTIME, branch))


def _first_sure_include(file: CppFile, paths: set[str]) -> int | None:
    return next(
        (each.start for each in file.includes if each.path in paths and file.is_unconditional(each.start)), None
    )


def _is_served(cpp: CppContext, user: CppFile, paths: set[str]) -> bool:
    """Whether the file that makes a call includes one of these headers, itself or through its own."""
    files = (file for path in sorted(paths) for file in cpp.graph.near(user.source, f"<{path}>"))
    return any(_first_sure_include(file, paths) is not None for file in files)


def _is_host_call(cpp: CppContext, file: CppFile, at: int) -> bool:
    function = file.function_at(at)
    if function is None or at < function.body:
        return file.directive_at(at) is not None
    return may_run_on(cpp if file is cpp.file else CppUnit(cpp.project, file.source), "host", at)


def _hip_header(header: Header) -> str:
    return _RUNTIME if header.status == "unneeded" else header.hip


def _encloses(outer: Branch | None, inner: Branch | None) -> bool:
    return outer is None or (inner is not None and outer.start <= inner.start and inner.end <= outer.end)


def _report_header(cpp: CppContext, include: Include, header: Header | None, hip: str, repeated: bool) -> None:
    path, place = include.path, (include.start, include.end)
    library = cpp.index.libraries.get(header.library) if header else cpp.index.library_of_header(path)
    about = Details(subject=path, library=cpp.ctx.depends_on(library.dependency) if library else "")
    if header and header.status in ("none", "unknown"):
        rule = "api-unsupported" if header.status == "none" else "api-unknown"
        if path in family(cpp, "pointer-type-headers") and not _uses_pointer_types(cpp):
            about |= Details(severity="change", effort="minutes", advice="Leave it out: its types are not used here.")
        cpp.report(rule, *place, f"No counterpart of {path} is known in ROCm.", **about)
        return
    if header and cpp.index.is_too_new(header.since):
        message, advice = f"{hip} is not in ROCm {cpp.project.rocm}.", f"Use ROCm {header.since} or later."
        cpp.report("api-not-in-release", *place, message, **about | Details(advice=advice))
        return
    if not hip or hip == path:
        return
    is_unneeded = header is not None and header.status == "unneeded"
    hip, fix = spell_include(cpp, include, hip, repeated=repeated, is_unneeded=is_unneeded)
    cpp.report("include-rename", *place, f"{path} becomes {hip}.", **about | fix)


def _uses_pointer_types(cpp: CppContext) -> bool:
    return any("PFN_" in file.vocabulary for file in cpp.graph.near(cpp.source, "PFN_"))


def _report_implicit(cpp: CppContext, before: int) -> None:
    text = cpp.file.text
    written, alias = spell_header(cpp, _CUDA_RUNTIME, _RUNTIME)
    fix = Details(edits=[Edit(before, before, f"#include {written}\n")], alias=alias)
    end = text.find("\n", before)
    message = "nvcc includes the runtime header in every .cu file; HIP's compiler does not."
    library = cpp.index.libraries.get("runtime")
    fix["library"] = cpp.ctx.depends_on(library.dependency) if library else ""
    cpp.report("implicit-runtime-include", before, end if end >= 0 else len(text), message, **fix)


def _runtime_needed_at(cpp: CppContext) -> int | None:
    """Where a .cu file must include the runtime header, if nothing does so before it is first needed."""
    if not cpp.is_renamed_by_us or not cpp.is_cuda_source:
        return None
    if _comes_first(cpp, cpp.file, {cpp.source.path}, 0) != "use":
        return None
    first_use = cpp.source.parsed(cpp.project.fact(_runtime_uses))[
        :1
    ]  # in a macro, it may come before any include or code
    return min([cpp.file.first_include_line(), *map(cpp.file.line_before, first_use)])


def _needs_our_names(cpp: CppContext) -> bool:
    """In the dual style, HIP's own header does not serve a file that keeps CUDA's names."""
    api = cpp.index.api
    return cpp.naming == "dual" and any(
        api[name].status == "mapped" and cpp.conditions.archs_at(at) for at, name in cpp.file.find(api)
    )


def _runtime_uses(project: Project) -> Callable[[Source], list[int]]:
    words = project.pattern("runtime-words")

    def uses(source: Source) -> list[int]:
        file = source.parsed(CppFile)
        return [at for at, _ in file.find(project.fact(CppIndex).lexicon.matching(file, words))]

    return uses


def _comes_first(cpp: CppContext, file: CppFile, seen: set[str], depth: int) -> str | None:
    """Whether the runtime's "header" or a "use" of it comes first, reading as the preprocessor would."""
    conditions = Conditions.of(file, cpp.index)
    use = next((at for at in file.source.parsed(cpp.project.fact(_runtime_uses)) if conditions.archs_at(at)), None)
    for include in file.includes:
        if use is not None and use < include.start:
            break
        reach = conditions.reach(file.branch_at(include.start))
        header = cpp.index.headers.get(include.path)
        path = cpp.graph.resolve(file.source.path, include.path, include.quoted)
        ours = include.path.rpartition(f"{SUPPORT_FOLDER}/{FORWARDERS}/")
        if ours[1]:
            header, path = cpp.index.headers.get(ours[2]), None
        found = None
        if path is None:
            is_hips = include.path == _RUNTIME and not _needs_our_names(cpp)
            found = "header" if is_hips or (header and _hip_header(header) == _RUNTIME) else None
            if found is None and (header or cpp.index.library_of_header(include.path)):
                found = "use"  # a library's header counts on the runtime's
        elif f"{SUPPORT_FOLDER}/" in include.path:
            continue
        elif path not in seen and depth < _MAX_INCLUDE_DEPTH and (source := cpp.project.tree.consult(path)):
            seen.add(path)
            found = _comes_first(cpp, source.parsed(CppFile), seen, depth + 1)
        if found == "header" and in_scope(file, include.start):
            found = "use"  # only nvcc's own early include makes it harmless there
        if (found == "use" and reach.may) or (found == "header" and reach.must):
            return found
    return None if use is None else "use"
