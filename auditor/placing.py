"""Marks the findings that are shown to be off the default path."""

import posixpath
from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from auditor.analysis.default_path.layout import has_default_path
from auditor.analysis.project import Project
from auditor.catalog.tables.packages import PACKAGES
from auditor.engine.deadline import OutOfTime, deadline
from auditor.model import RANK, Finding, OptIn, Span

_FEW_FILES = 12


def place(project: Project, findings: list[Finding]) -> tuple[list[Finding], dict[int, str]]:
    """The same findings, and by their index the fixes that are not worth making, each with the reason."""
    if all(each.severity == "note" or each.vendored for each in findings) or not project.fact(has_default_path):
        return findings, {}
    from auditor.analysis.default_path.code import MAX_WORK

    placed = list(findings)
    in_vain: dict[int, str] = {}
    waiting = {index for index, each in enumerate(findings) if _is_serious(project, each)}
    # Tangled or broken code ends the search, and what is left stays on the default path.
    with suppress(OutOfTime, RecursionError, LookupError), deadline(MAX_WORK):
        serious = {findings[index].span.path for index in waiting}
        changed = {each.span.path for each in findings if each.severity == "change"}
        changed = {path for path in changed if path.endswith(".py")}
        # A few changed files may be all that stands before "ready".
        placer = _Placer(project, serious | changed if len(changed) <= _FEW_FILES else serious)
        # The worst first, since the search has a limit.
        for index in sorted(range(len(findings)), key=lambda index: -RANK[findings[index].severity]):
            cut_short = placer.cut_short
            if why := placer.why(findings[index]):
                placed[index] = replace(findings[index], opt_in=why)
            if why or placer.cut_short == cut_short:
                waiting.discard(index)
        in_vain = placer.in_vain(placed)
    for index in waiting:
        placed[index] = replace(placed[index], unplaced=True)
    return placed, in_vain


def _is_serious(project: Project, finding: Finding) -> bool:
    return RANK[finding.severity] >= RANK["hazard"] and not finding.vendored and project.aims_at(finding.archs)


class _Placer:
    def __init__(self, project: Project, serious: set[str]) -> None:
        from auditor.analysis.default_path.files import Files
        from auditor.analysis.default_path.reach import FirstRun, Reach

        self._project = project
        self._serious = serious
        self._reach, self._files = project.fact(Reach), project.fact(Files)
        self._first_run = project.fact(FirstRun)
        self._left_out: dict[str, bool] = {}
        self._headings: dict[str, dict[int, str]] = {}
        self._by_file: dict[str, OptIn | None] = {}

    @property
    def cut_short(self) -> int:
        return self._reach.cut_short

    def why(self, finding: Finding) -> OptIn | None:
        """A change is placed only where that costs little: in kernels, beside worse, among few, or by its file."""
        path = finding.span.path
        kind = self._project.tree.files.get(path, "cpp")
        if finding.severity == "note" or finding.vendored:
            return None
        if kind == "prose" and (heading := self._side_headings(path).get(finding.span.line)):
            return self._of_file(path) or OptIn(heading[:60], f"it is in an optional section of {path}")
        if kind != "cpp" and path not in self._serious and finding.severity == "change":
            if not self._reach.code.layout.aside(path):
                return None
            return self._reach.of_module(path) if kind == "python" else self._of_file(path)
        if kind == "python":
            folded = finding.related if self._project.rules[finding.rule].once else ()
            spans = (finding.span, *(each.span for each in folded if each.span.path == path))
            reasons = [self._reach.of_place(path, each.line, each.column) for each in spans]
            why = reasons[0] if all(reasons) else self._not_installed(finding, spans)
        else:
            why = self._of_file(path)
        is_package = finding.library and kind != "cpp" and why and why.feature != "tests"
        if not (why and is_package):
            return why
        package = self._project.catalog[PACKAGES].get(finding.library)
        return replace(why, feature=(package and package.title) or finding.library)

    def _not_installed(self, finding: Finding, spans: Sequence[Span]) -> OptIn | None:
        from auditor.analysis.default_path.installed import is_left_out

        key = finding.subject
        if not finding.library or key not in self._project.catalog[PACKAGES]:
            return None
        if key not in self._left_out:
            self._left_out[key] = is_left_out(self._project, key)
        if not self._left_out[key]:
            return None
        reasons = [self._first_run.of_place(each.path, each.line, each.column) for each in spans]
        if not (reasons[0] and all(reasons)):
            return None
        return replace(reasons[0], reason=f"the default install lacks {finding.library}, and {reasons[0].reason}")

    def _side_headings(self, path: str) -> dict[int, str]:
        from auditor.analysis.default_path.manuals import lines_of

        if path not in self._headings:
            lines = enumerate(lines_of(self._reach.code.layout.text(path)), 1)
            self._headings[path] = {number: side for number, (_, _, side) in lines if side}
        return self._headings[path]

    def _of_file(self, path: str) -> OptIn | None:
        if path not in self._by_file:
            self._by_file[path] = self._files.of(path)
        return self._by_file[path]

    def in_vain(self, findings: Sequence[Finding]) -> dict[int, str]:
        """An opt-in extension that has a blocker does not build, however much of it is renamed."""
        folders: dict[int, str] = {}
        for index, each in enumerate(findings):
            kind = self._project.tree.files.get(each.span.path, "cpp")
            is_kernel = each.opt_in and (kind == "cpp" or (kind == "python" and self._files.builds(each.span.path)))
            if is_kernel and (extension := self._files.extension(posixpath.dirname(each.span.path))):
                folders[index] = extension.folder
        reasons: dict[str, str] = {}
        for index, folder in folders.items():
            each = findings[index]
            if each.severity == "blocker" and not each.remedy and _is_serious(self._project, each):
                at = f"{each.span.path}:{each.span.line}"
                reasons.setdefault(folder, f"this opt-in extension cannot be built until the blocker at {at} is gone")
        return {index: reasons[folder] for index, folder in folders.items() if folder in reasons}
