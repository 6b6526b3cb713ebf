"""Adds the includes that the settled fixes need, where they are valid."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from auditor.analysis.cpp.includers import Includers
from auditor.analysis.project import Project
from auditor.model import Edit, Finding, Fix
from auditor.model.layout import split_support_path, support_include
from auditor.parsers.cpp.file import CppFile

_COMPILED_ALONE = (".cu", ".hip", ".c", ".cc", ".cpp", ".cxx")


def with_includes(project: Project, findings: Sequence[Finding]) -> list[Finding]:
    """Each fix gets the lines for its own headers. A file's lines all go to one place."""
    needy: dict[str, dict[int, Fix]] = {}
    for index, finding in enumerate(findings):
        if finding.remedy and _included(finding.remedy) and project.aims_at(finding.archs):
            needy.setdefault(finding.span.path, {})[index] = finding.remedy
    hosts: dict[str, list[str]] = {}
    first_uses: dict[str, int] = {}
    headers: dict[str, set[str]] = {}
    for path, fixes in needy.items():
        # A build file's edits hold its include.
        if project.tree.kind(path) in ("cpp", None) and (source := project.tree.consult(path)):
            first = min(findings[index].span for index in fixes)
            first_use = source.offset_of(first.line, first.column)
            wanted = {header for fix in fixes.values() for header in _included(fix)}
            for host, at in _hosts(project, path, first_use, {path}):
                hosts.setdefault(path, []).append(host)
                first_uses[host] = min(at, first_uses.get(host, at))
                headers.setdefault(host, set()).update(wanted)
    files = ((host, project.tree.read(host, "cpp").parsed(CppFile)) for host in first_uses)
    lines = {host: include_edits(file, headers[host], first_uses[host]) for host, file in files}
    settled = list(findings)
    for path, found in hosts.items():
        for index, fix in needy[path].items():
            includes = {(host, lines[host][each]) for host in found for each in _included(fix) if each in lines[host]}
            settled[index] = replace(findings[index], remedy=replace(fix, includes=tuple(sorted(includes))))
    return settled


def _included(fix: Fix) -> Sequence[str]:
    """Ours come with the header of names where that maps the name, or where a forwarder is included."""
    if fix.alias and (not fix.edits or fix.alias[0].startswith("<")):
        return [header for header in fix.headers if header.startswith("<")]
    return fix.headers


def _hosts(project: Project, path: str, first_use: int, seen: set[str]) -> Iterator[tuple[str, int]]:
    """The files that get the includes for this one, each with the place that they must come before.

    Where the file is read within a scope, its includer gets them. Their guards then make the file's own harmless.
    """
    includers, vendored = project.fact(Includers), project.tree.is_vendored
    sites = includers.sites(path)
    scoped = [each for each in sites if each.in_scope or includers.is_read_in_scope(each.path)]
    editable = [each for each in scoped if vendored(path) or not vendored(each.path)]
    if not editable or len(editable) < len(sites) or path.lower().endswith(_COMPILED_ALONE):
        yield path, first_use
    for site in editable:
        if site.path not in seen:
            seen.add(site.path)
            yield from _hosts(project, site.path, site.start, seen)


def include_edits(file: CppFile, headers: Iterable[str], first_use: int) -> dict[str, Edit]:
    path = file.source.path
    earlier = [each for each in file.includes if each.start < first_use and file.is_unconditional(each.start)]
    at = include_place(file, first_use)
    present = {file.text[each.start : each.end] for each in earlier}
    # That of a subfolder which was ported on its own serves as well.
    ours = {name for each in earlier for folder, name in [split_support_path(each.path)] if folder}
    spellings = {each: each if each.startswith("<") else support_include(path, each) for each in set(headers) - ours}
    return {header: Edit(at, at, f"#include {each}\n") for header, each in spellings.items() if each not in present}


def include_place(file: CppFile, first_use: int) -> int:
    """After the includes that open the file, so that those libraries' code never sees our names."""
    earlier = [each for each in file.includes if each.start < first_use and file.is_unconditional(each.start)]
    limit = min(first_use, file.first_code)
    opening = [each.directive.end for each in earlier if each.directive.end < limit]
    return opening[-1] + 1 if opening else min(file.line_before(limit), file.first_include_line())
