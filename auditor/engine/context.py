"""What a check is handed: the text to look at, and the means to report on it."""

from collections.abc import Callable, Sequence, Sized
from typing import NamedTuple, TypedDict

from msgspec import Struct, field
from typing_extensions import Unpack

from auditor.analysis.aim import Answers
from auditor.analysis.project import Project
from auditor.errors import Unreadable
from auditor.model import (
    Architecture,
    Confidence,
    Dependency,
    Edit,
    Effort,
    Finding,
    Fix,
    Kernel,
    NewFile,
    Related,
    Requirement,
    Severity,
    Skipped,
    Span,
    Unjudged,
)
from auditor.model.fit import ModelFit
from auditor.sources import Source

MAX_FINDINGS = 100_000  # in one file; each takes 2 KB
SUPPRESSION_WORD = "hipaudit:"

# Text that holds for every GPU, or a function that gives it for one architecture, and None where that one is fine.
Message = str | Callable[[Architecture], str | None]


class Details(TypedDict, total=False):
    """The optional parts of a finding. Severity, confidence, effort and advice default to the rule's."""

    severity: Severity
    confidence: Confidence
    effort: Effort
    advice: str
    subject: str
    library: str
    related: Sequence[Related]
    edits: Sequence[Edit]
    needs: Sequence[str]
    alias: tuple[str, str] | None
    files: Sequence[NewFile]
    group: str  # all findings with this key, in any files, are fixed together or not at all
    requires: Sequence[tuple[str, int]]  # fixed only where the finding of each rule, at that offset of this text, is
    removes: Sequence[tuple[str, str]]  # the rule and subject of findings, in any files, that this fix fixes too
    on: Callable[[Architecture], bool]  # narrows the rule's own `where`


def is_fixed(details: Details) -> bool:
    return bool(details.get("edits")) or any(map(details.get, ("needs", "alias", "files", "requires")))


def without_fix(details: Details) -> Details:
    return details | Details(edits=(), needs=(), alias=None, files=(), requires=())


class Obstacle(NamedTuple):
    """A member of a group that will not be fixed."""

    group: str
    rule: str
    span: Span
    archs: tuple[str, ...] | None
    reason: str  # follows "which"


def refuse_too_many(findings: Sized) -> None:
    if len(findings) >= MAX_FINDINGS:
        raise Unreadable(f"more than {MAX_FINDINGS:,} findings")


class FileResult(Struct):
    path: str
    lines: int | None = None  # None: not scanned
    suppressed: int = 0
    is_dual: bool = False  # it includes a header of the dual style
    fragments: list[str] = field(default_factory=list)  # what it includes that is C++ by no name of its own
    lists: list[str] = field(default_factory=list)  # the same for lists of requirements
    commented: list[Source] = field(default_factory=list)  # embedded texts that may hold a suppression
    findings: list[Finding] = field(default_factory=list)
    obstacles: list[Obstacle] = field(default_factory=list)
    kernels: list[Kernel] = field(default_factory=list)
    fits: list[ModelFit] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    dependencies: dict[str, Dependency] = field(default_factory=dict)
    unjudged: list[Unjudged] = field(default_factory=list)
    answers: Answers = field(default_factory=dict)  # what the checks learnt of the targets


class Context:
    def __init__(self, project: Project, source: Source, result: FileResult) -> None:
        self.project = project
        self.catalog = project.catalog
        self.tree = project.tree
        self.source = source
        self.result = result
        self.vendored = project.tree.is_vendored(source.path)
        if source.file is not source and source.holds(SUPPRESSION_WORD):
            result.commented.append(source)

    def within(self, source: Source) -> "Context":
        """For text embedded in this one. `registry.run_checks` runs all the checks of its kind on it."""
        return Context(self.project, source, self.result)

    def related(self, start: int, end: int, message: str, source: Source | None = None) -> Related:
        return Related((source or self.source).span(start, end), message)

    def depends_on(self, dependency: Dependency) -> str:
        """Adds to the report's list of dependencies. Gives the value for a finding's `library`."""
        self.result.dependencies[dependency.name] = dependency
        return dependency.name

    def report(self, rule: str, start: int, end: int, message: Message, /, **details: Unpack[Details]) -> None:
        """Judges every architecture, not just the targets, so that one scan can compare all GPUs."""
        known = self.project.archs
        archs = self.project.archs_of(rule)
        if (group := details.get("group")) and rule in self.project.settings.ignore:
            self.result.obstacles.append(Obstacle(group, rule, self.source.span(start, end), None, "is switched off"))
        if on := details.get("on"):
            archs = tuple(gfx for gfx in archs if on(known[gfx]))
        if isinstance(message, str):
            if archs:
                self._add(rule, start, end, message, archs, details)
            return
        by_text: dict[str | None, list[str]] = {}
        for gfx in archs:
            by_text.setdefault(message(known[gfx]), []).append(gfx)
        for text, alike in by_text.items():
            if text:
                self._add(rule, start, end, text, tuple(alike), details)

    def _add(self, rule_id: str, start: int, end: int, message: str, archs: tuple[str, ...], details: Details) -> None:
        refuse_too_many(self.result.findings)
        rule, source = self.project.rules[rule_id], self.source
        span, fix = source.span(start, end), self._fix(details)
        fixed, holds = fix is not None, None if len(archs) == len(self.project.archs) else archs
        severity = details.get("severity", rule.severity)
        if not fixed and severity != "note" and (group := details.get("group")):
            self.result.obstacles.append(Obstacle(group, rule_id, span, holds, "needs a person"))
        if severity != "note" or rule.severity == "note":  # a guarded use stays a note whatever the user chose
            severity = self.project.settings.severities.get(rule_id, severity)
        effort = details.get("effort", rule.effort)
        routine = rule.routine and (fixed or severity == "note")
        self.result.findings.append(
            Finding(
                rule=rule_id,
                severity=severity,
                confidence=details.get("confidence", rule.confidence),
                effort="automatic" if fixed else "minutes" if effort == "automatic" else effort,
                span=span,
                message=message,
                advice=details.get("advice") or rule.advice,
                excerpt=source.file.excerpt(*source.in_file(start, end), 0 if routine else 2),
                subject=details.get("subject", ""),
                library=details.get("library", ""),
                related=tuple(details.get("related", ())),
                archs=holds,
                routine=routine,
                vendored=self.vendored,
            ).with_fix(fix)
        )

    def _fix(self, details: Details) -> Fix | None:
        if not is_fixed(details):
            return None
        source, edits, requires = self.source, details.get("edits", ()), details.get("requires", ())
        needs, alias = tuple(details.get("needs", ())), details.get("alias")
        if source.file is not source:
            if needs or alias or not source.editable:
                return None
            edits = [Edit(*source.in_file(edit.start, edit.end), edit.text) for edit in edits]
        return Fix(
            edits=tuple(edits),
            headers=needs,
            alias=alias,
            files=tuple(details.get("files", ())),
            group=details.get("group", ""),
            requires=tuple(Requirement(rule, source.span(at, at)) for rule, at in requires) if requires else (),
            removes=tuple(details.get("removes", ())),
        )
