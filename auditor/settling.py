"""Decides which fixes `port` makes. What is not made is a finding for a person, and says why."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from msgspec.structs import replace

from auditor import edits
from auditor.analysis.project import Project
from auditor.engine.context import Obstacle
from auditor.model import Finding, Fix, Requirement, Span
from auditor.model.layout import may_need_support

if TYPE_CHECKING:
    from auditor.support.folder import SupportFolder

OVERLAP = "its edit overlaps another's; a second port may make it"


def settle(
    project: Project, findings: Sequence[Finding], obstacles: Iterable[Obstacle], in_vain: dict[int, str] | None = None
) -> list[Finding]:
    """The same findings in the same order. Suppressed ones are gone already, and have left their obstacles."""
    settlement = _Settlement(project, findings)
    settlement.withdraw_in_vain(in_vain or {})
    settlement.withdraw_blocked(each for each in obstacles if project.aims_at(each.archs))
    settlement.withdraw_unsupported()
    settlement.withdraw_conflicts()
    settled = settlement.outcome()
    supported = {index: settled[index] for index in settlement.supported if settled[index].remedy}
    for index, finding in zip(supported, _with_support(project, list(supported.values())), strict=True):
        settled[index] = finding
    return settled


def look_ahead(project: Project, findings: Iterable[Finding]) -> None:
    """Has the project read and keep what `settle` will ask about one file's fixes."""
    for finding in findings:
        if (fix := finding.remedy) and may_need_support(fix):
            settle(project, [finding.with_fix(replace(fix, requires=()))], ())
            return


def _with_support(project: Project, findings: list[Finding]) -> list[Finding]:
    if not findings:
        return findings
    from auditor.rewrite.includes import with_includes  # which brings the C++ parser
    from auditor.rewrite.links import through_links

    return through_links(project, with_includes(project, findings))


def fixed_by_others(project: Project, findings: Sequence[Finding]) -> list[Finding]:
    """Marks as fixed what the settled fix of another finding removes."""
    removing = (each for each in findings if each.remedy and each.remedy.removes)
    made = (each for each in removing if each.fix == "auto" and not each.vendored and project.aims_at(each.archs))
    removed = {key for each in made if each.remedy for key in each.remedy.removes}
    return [
        replace(each.with_fix(Fix()), effort="automatic")
        if not each.remedy and (each.rule, each.subject) in removed
        else each
        for each in findings
    ]


def _support_folder(project: Project) -> "SupportFolder":
    from auditor.support.folder import SupportFolder

    return SupportFolder(project.tree)


def _place(span: Span) -> str:
    return f"{span.path}:{span.line}"


class _Settlement:
    def __init__(self, project: Project, findings: Sequence[Finding]) -> None:
        self._project = project
        self._findings = findings
        self._standing = {index: each.remedy for index, each in enumerate(findings) if each.remedy}
        self._made = {index for index in self._standing if project.aims_at(findings[index].archs)}
        self.supported = [index for index, fix in self._standing.items() if may_need_support(fix)]
        self._requiring = [index for index, fix in self._standing.items() if fix.requires]
        self._reasons: dict[int, str] = {}
        self._groups: dict[str, list[int]] = {}
        self._by_rule: dict[tuple[str, str], list[tuple[Span, int]]] = {}
        self._mapping: dict[tuple[str, str], list[int]] = {}
        required = {(each.span.path, each.rule) for index in self._requiring for each in self._standing[index].requires}
        rules = {rule for _, rule in required}
        for index, fix in self._standing.items():
            if fix.alias and index in self._made:
                self._mapping.setdefault(fix.alias, []).append(index)
            if fix.group:
                self._groups.setdefault(fix.group, []).append(index)
            if (finding := findings[index]).rule in rules and (key := (finding.span.path, finding.rule)) in required:
                folded = finding.related if project.rules[finding.rule].once else ()
                places = (finding.span, *(each.span for each in folded))
                self._by_rule.setdefault(key, []).extend((span, index) for span in places)
        for spans in self._by_rule.values():
            spans.sort()

    def withdraw_in_vain(self, reasons: dict[int, str]) -> None:
        self._withdraw({index: reason for index, reason in reasons.items() if index in self._standing})

    def withdraw_blocked(self, obstacles: Iterable[Obstacle]) -> None:
        reasons: dict[int, str] = {}
        for group, obstacle in {each.group: each for each in reversed(list(obstacles))}.items():
            reason = f"it goes with the {obstacle.rule} at {_place(obstacle.span)}, which {obstacle.reason}"
            reasons |= dict.fromkeys(self._groups.get(group, ()), reason)
        self._withdraw(reasons)

    def withdraw_unsupported(self) -> None:
        supported = set(self.supported)
        reasons = (
            (index, self._lack_of_support(index) if index in supported else self._name_taken(fix))
            for index, fix in self._standing.items()
            if fix.files or index in supported
        )
        self._withdraw({index: reason for index, reason in reasons if reason})

    def withdraw_conflicts(self) -> None:
        """Until none is left: an edit within deleted text is due again where the deletion is withdrawn."""
        while reasons := dict(self._conflicts()):
            self._withdraw(reasons)

    def outcome(self) -> list[Finding]:
        vendored = {index: "is vendored" for index in self._standing if self._findings[index].vendored}
        with_vendored = self._followers(vendored) if vendored else {}
        settled = list(self._findings)
        for index, reason in self._reasons.items():
            settled[index] = self._left(settled[index], reason)
        for index, reason in with_vendored.items():
            if not settled[index].vendored:
                left = self._left(settled[index], f"{reason}; --include-vendored ports both")
                settled[index] = replace(left, remedy=replace(self._standing[index], with_vendored=True))
        return settled

    def _lack_of_support(self, index: int) -> str:
        from auditor.rewrite.travel import why_out_of_reach

        fix, path = self._standing[index], self._findings[index].span.path
        folder = self._project.fact(_support_folder)
        return folder.lacks(fix) or self._name_taken(fix) or why_out_of_reach(self._project, path, fix)

    def _name_taken(self, fix: Fix) -> str:
        tree = self._project.tree
        for file in fix.files:
            if not file.replaces and tree.has(file.path):
                present = tree.consult(file.path)
                if present is None or present.text != file.text:
                    return f"it adds {file.path}, and another file has that name"
        return ""

    def _conflicts(self) -> Iterator[tuple[int, str]]:
        by_path: dict[str, dict[int, Finding]] = {}
        for index, fix in self._standing.items():
            if fix.edits and index in self._made:
                by_path.setdefault(self._findings[index].span.path, {})[index] = self._findings[index]
        for editing in by_path.values():
            waiting = set(map(id, edits.left_out(list(editing.values()))))
            if waiting:
                yield from ((index, OVERLAP) for index, finding in editing.items() if id(finding) in waiting)

    def _withdraw(self, reasons: dict[int, str]) -> None:
        reasons = self._followers(dict.fromkeys(reasons, "port cannot make")) | reasons
        self._reasons |= reasons
        for index in reasons:
            del self._standing[index]

    def _followers(self, causes: dict[int, str]) -> dict[int, str]:
        """The fixes that fall where these do, with the reason for each."""
        fallen: dict[int, str] = {}
        gone, fresh = set(causes), causes
        while True:
            found: dict[int, str] = {}
            leaders = {self._standing[index].group: index for index in reversed(fresh) if index in self._made}
            for group, index in leaders.items():
                leader = self._findings[index]
                reason = f"it goes with the {leader.rule} at {_place(leader.span)}, which {fresh[index]}"
                found |= dict.fromkeys(self._groups.get(group, ()), reason)
            for index in filter(self._standing.__contains__, self._requiring):
                for each in self._standing[index].requires:
                    if not self._is_met(each, index, gone):
                        found.setdefault(index, f"it needs the fix of {each.rule} at {_place(each.span)}, not made")
            found = {index: reason for index, reason in found.items() if index in self._standing and index not in gone}
            if not found:
                return fallen
            fallen |= found
            gone.update(found)
            fresh = dict.fromkeys(found, "port cannot make")

    def _is_met(self, requirement: Requirement, asker: int, gone: set[int]) -> bool:
        if requirement.alias:
            mapping = self._mapping.get(requirement.alias, ())
            return any(index in self._standing and index not in gone for index in mapping)
        wanted = requirement.span
        spans = self._by_rule.get((wanted.path, requirement.rule), [])
        position = bisect_left(spans, (Span(wanted.path, wanted.line, wanted.column + 1, 0, 0), 0))
        while (position := position - 1) >= 0:
            span, index = spans[position]
            if (span.end_line, span.end_column) <= (wanted.line, wanted.column):
                break
            applied = index in self._made or asker not in self._made
            if index != asker and applied and index in self._standing and index not in gone:
                return True
        return False

    def _left(self, finding: Finding, reason: str) -> Finding:
        rule = self._project.rules[finding.rule]
        # The advice of one that is fixed by others speaks of their fix.
        advice = finding.advice if finding.edits or finding.needs else rule.advice
        return replace(
            finding.with_fix(None),
            advice=f"{advice} Port leaves it: {reason}.",
            effort="minutes" if rule.effort == "automatic" else rule.effort,
            routine=finding.routine and finding.severity == "note",
        )
