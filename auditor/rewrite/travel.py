"""Keeps the support headers within reach of a file that leaves its tree.

Such a file gets a hipaudit/ folder that goes where it goes, and whatever lists the files to ship is told of it.
"""

import posixpath
import re
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from auditor.analysis.build.copies import copies
from auditor.analysis.build.generated import why_compiled_elsewhere
from auditor.analysis.build.shipping import LOAD_INLINE, PACKAGING, Distribution, Install, Shipping
from auditor.analysis.build.written import SETUP
from auditor.analysis.project import Project
from auditor.engine.context import Context, FileResult
from auditor.model import Edit, Finding, Fix, NewFile
from auditor.model.layout import SUPPORT_FOLDER, is_generated, may_need_support
from auditor.regexes import lazy_regex
from auditor.sources import Source
from auditor.sources.kinds import kind_of

_MANIFEST = "MANIFEST.in"
_OURS = lazy_regex(rf'"((?:\.\./)*){SUPPORT_FOLDER}/([\w./-]+\.h)"')
_DATA_IS_LISTED = lazy_regex(r"include[_-]package[_-]data\s*=\s*(\w+)")
_OTHER_BACKEND = lazy_regex(r"""build-backend\s*=\s*["'](?!setuptools)""")
_OWN_HEADERS = (".h", ".hpp", ".cuh")


class Doubt(NamedTuple):
    source: Source
    start: int
    end: int
    message: str


class Passage(NamedTuple):
    """What lets one file find the headers."""

    home: str = ""  # the folder that holds its hipaudit/
    edits: tuple[tuple[str, Edit], ...] = ()
    files: tuple[NewFile, ...] = ()
    doubt: Doubt | None = None


def why_out_of_reach(project: Project, path: str, fix: Fix) -> str:
    """NVRTC and hipRTC have neither the file's folder nor the standard headers that ours include."""
    needs_ours = any(each.endswith(".h") for each in fix.headers) or any(_OURS.search(e.text) for e in fix.edits)
    if not needs_ours:
        return ""
    if copy := why_compiled_elsewhere(project, path):
        return f"{copy} may not find the support headers from its folder"
    if project.fact(copies):
        from auditor.rewrite.include_paths import told_of_copies

        for each in dict.fromkeys((path, *(host for host, _ in fix.includes))):
            if lost := next((copy for copy, edits in told_of_copies(project, each) if not edits), None):
                return f"{lost.copier.path} compiles a copy of {each}, which would not find the support headers"
    reader = project.fact(Shipping).readers.get(path)
    if reader is None or LOAD_INLINE in reader.text:
        return ""
    return f"{reader.path} compiles this file at run time, where the support headers cannot be included"


def for_the_journey(project: Project, findings: Sequence[Finding], named: Iterable[str]) -> list[Finding]:
    """The same findings, and after them one for each list of shipped files that a person must add to."""
    passage_of = cache(lambda path: _passage(project, path))
    settled, doubts = list(findings), dict[Doubt, None]()
    for index, finding in enumerate(findings):
        if not (fix := finding.remedy) or finding.fix != "auto" or finding.vendored or not may_need_support(fix):
            continue
        written = [*((finding.span.path, edit) for edit in fix.edits), *fix.includes]
        passages = {path: passage_of(path) for path, edit in written if _OURS.search(edit.text)}
        passages = {path: each for path, each in passages.items() if any(each) and path not in project.tree.links}
        if passages:
            settled[index] = finding.with_fix(_rehomed(finding.span.path, fix, passages))
            if project.aims_at(finding.archs):
                doubts |= dict.fromkeys(each.doubt for each in passages.values() if each.doubt)
    doubts |= dict.fromkeys(filter(None, (passage_of(path).doubt for path in _ported_before(project, named))))
    # Whoever names the folder there has seen to it.
    for source, start, end, message in (each for each in doubts if SUPPORT_FOLDER not in each.source.text):
        ctx = Context(project, source, FileResult(source.path))
        ctx.report("support-headers-not-shipped", start, end, message)
        settled += ctx.result.findings
    return settled


def _ported_before(project: Project, named: Iterable[str]) -> list[str]:
    named = sorted(named)
    paths = [path for path in named if kind_of(path) == "cpp"] if any(map(is_generated, named)) else []
    sources = (project.tree.consult(path) for path in paths if not is_generated(path))
    return [each.path for each in sources if each and f"{SUPPORT_FOLDER}/" in each.text and _OURS.search(each.text)]


def _rehomed(own: str, fix: Fix, passages: dict[str, Passage]) -> Fix:
    def redirected(path: str, edit: Edit) -> Edit:
        home = passages[path].home if path in passages else ""
        way = posixpath.relpath(f"/{home}/{SUPPORT_FOLDER}", posixpath.dirname(f"/{path}")) if home else ""
        return replace(edit, text=_OURS.sub(lambda found: f'"{way}/{found[2]}"', edit.text)) if way else edit

    hosts = {path for path, edit in fix.includes if _OURS.search(edit.text)}
    includes = [(host, redirected(host, edit)) for host, edit in fix.includes]
    return replace(
        fix,
        edits=tuple(redirected(own, edit) for edit in fix.edits),
        includes=(*includes, *(edit for each in passages.values() for edit in each.edits)),
        files=(*fix.files, *(file for each in passages.values() for file in each.files)),
        homes=tuple(sorted({passages[path].home if path in passages else "" for path in hosts or passages})),
    )


def _passage(project: Project, path: str) -> Passage:
    shipping, passage = project.fact(Shipping), Passage()
    if (distribution := shipping.distribution(path)) and distribution.package:
        passage = _packaged(project, distribution)
    elif install := shipping.install(path):
        passage = _installed(install)
    elif distribution:
        passage = _packaged(project, distribution)
    elif unclear := shipping.unclear_install(path):
        message = f"Cannot tell whether this installs headers that now include {SUPPORT_FOLDER}/."
        passage = Passage(doubt=Doubt(unclear.makefile, unclear.start + 1, unclear.end, message))
    if project.fact(copies):
        from auditor.rewrite.include_paths import told_of_copies

        told = (edit for _, edits in told_of_copies(project, path) for edit in edits)
        passage = passage._replace(edits=(*passage.edits, *told))
    if reader := shipping.readers.get(path):
        from auditor.rewrite.include_paths import told_load_inline

        edits = told_load_inline(reader, path) if LOAD_INLINE in reader.text else []
        doubt = Doubt(reader, 0, 0, f"This reads {path} as text, which now includes {SUPPORT_FOLDER}/ from its folder.")
        passage = passage._replace(edits=(*passage.edits, *edits), doubt=passage.doubt if edits else doubt)
    return passage


def _installed(install: Install) -> Passage:
    makefile, _, end, home, destination = install
    ours = posixpath.relpath(f"/{home}/{SUPPORT_FOLDER}", posixpath.dirname(f"/{makefile.path}"))
    if destination is None or f" {ours} " in makefile.text:
        return Passage(home)
    return Passage(home, ((makefile.path, Edit(end, end, f"\n\tcp -R {ours} {destination.rstrip('/')}/")),))


def _packaged(project: Project, distribution: Distribution) -> Passage:
    tree, (folder, package) = project.tree, distribution
    home = package or folder
    scripts = [each for name in PACKAGING if (each := tree.consult(posixpath.join(folder, name)))]
    if any(_OTHER_BACKEND.search(each.text) for each in scripts):
        return Passage(home)  # those ship whole folders
    ours = posixpath.relpath(f"/{home}/{SUPPORT_FOLDER}", f"/{folder}")
    passage, line = Passage(home), f"graft {ours}\n"
    if manifest := tree.consult(posixpath.join(folder, _MANIFEST), "ini"):
        end, gap = len(manifest.text), "\n" * (manifest.text[-1:] not in ("", "\n"))
        passage = passage._replace(edits=((manifest.path, Edit(end, end, gap + line)),) * (line not in manifest.text))
    elif package or not any(_is_own_header(path, folder) for path in tree.files):  # or its sdist never built
        passage = passage._replace(files=(NewFile(posixpath.join(folder, _MANIFEST), line),))
    listed = [value.lower() for each in scripts for value in _DATA_IS_LISTED.findall(each.text)]
    by_default = any(each.name == PACKAGING[-1] and "[project]" in each.text for each in scripts)
    if not package or "true" in listed or (by_default and not listed):
        return passage
    setup = next((each for each in scripts if each.name == SETUP), None)
    if setup and not listed and (keyword := re.search(r"(?m)(?:^([ \t]+)|[(,] ?)(package_data\s*=)", setup.text)):
        text = "include_package_data=True," + (f"\n{keyword[1]}" if keyword[1] else " ")
        return passage._replace(edits=(*passage.edits, (setup.path, Edit(keyword.start(2), keyword.start(2), text))))
    message = f"The wheel will lack {ours}/, which the package's sources now include."
    ships_data = next((each for each in scripts if re.search("package[_-]data", each.text)), None)
    return passage._replace(doubt=Doubt(ships_data, 0, 0, message) if ships_data else None)


def _is_own_header(path: str, folder: str) -> bool:
    return path.endswith(_OWN_HEADERS) and f"/{path}".startswith(f"/{folder}".rstrip("/") + "/")
