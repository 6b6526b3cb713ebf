"""Keeps our includes valid in a file that is also reached through a symbolic link.

A compiler looks for a quoted include beside the link, so a way up from the file itself would lead astray.
"""

import posixpath
from collections.abc import Sequence

from msgspec.structs import replace

from auditor.analysis.project import Project
from auditor.model import Edit, Finding, Fix, NewFile
from auditor.model.layout import SUPPORT_FOLDER
from auditor.regexes import lazy_regex
from auditor.support.folder import relay

_OURS = lazy_regex(rf'"(?:\.\./)*{SUPPORT_FOLDER}/([\w./-]+)"')


def through_links(project: Project, findings: Sequence[Finding]) -> list[Finding]:
    """Such a file names a hipaudit/ beside itself. Each place gets one, whose files lead to the top."""
    settled = list(findings)
    for index, finding in enumerate(findings):
        if finding.remedy and (fix := _relayed(project, finding.span.path, finding.remedy)) != finding.remedy:
            settled[index] = finding.with_fix(fix) if finding.fix == "auto" else replace(finding, remedy=fix)
    return settled


def _relayed(project: Project, path: str, fix: Fix) -> Fix:
    if not fix.includes and not any(SUPPORT_FOLDER in edit.text for edit in fix.edits):
        return fix
    relays: set[NewFile] = set()

    def redirected(path: str, edit: Edit) -> Edit:
        headers = _OURS.findall(edit.text)
        places = {path, *project.tree.links.get(path, ())} if headers else ()
        if len({place.count("/") for place in places}) < 2:
            return edit
        folders = {posixpath.dirname(place) for place in places} - {""}
        files = (relay(f"{folder}/{SUPPORT_FOLDER}/{each}", each) for folder in folders for each in headers)
        relays.update(file for file in files if not project.tree.has(file.path))
        return replace(edit, text=_OURS.sub(rf'"{SUPPORT_FOLDER}/\1"', edit.text))

    edits = tuple(redirected(path, edit) for edit in fix.edits)
    includes = tuple((host, redirected(host, edit)) for host, edit in fix.includes)
    return replace(fix, edits=edits, includes=includes, files=(*fix.files, *sorted(relays)))
