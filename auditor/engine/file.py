"""Audits one file. Whatever goes wrong costs that file only."""

from collections.abc import Iterable

from msgspec.structs import replace

from auditor.analysis.project import Project
from auditor.engine.context import SUPPRESSION_WORD, Context, FileResult
from auditor.engine.deadline import OutOfTime, deadline
from auditor.engine.registry import run_checks
from auditor.errors import Unreadable
from auditor.model import Finding, Related, Skipped
from auditor.sources import Kind

HEADERS = (".h", ".hh", ".hpp", ".hxx", ".cuh", ".inl")


def audit_file(project: Project, path: str, kind: Kind) -> FileResult:
    with project.aim.noting() as answers:
        return replace(_audit_file(project, path, kind), answers=answers)


def _audit_file(project: Project, path: str, kind: Kind) -> FileResult:
    try:
        if kind == "cpp" and path.endswith(HEADERS):
            project.tree.consult(path)  # keeps its parses for the files that include it
        source = project.tree.read(path, kind)
        text = source.text
        ctx = Context(project, source, FileResult(path, text.count("\n") + (not text.endswith("\n") and bool(text))))
        with deadline(len(text)):
            run_checks(ctx)
            if source.holds(SUPPRESSION_WORD):
                from auditor.engine.suppressions import apply_suppressions

                apply_suppressions(ctx)
        ctx.result.findings = fold_repeats(project, sorted(dict.fromkeys(ctx.result.findings), key=_order), "file")
        return ctx.result
    except (Unreadable, OutOfTime) as reason:
        return FileResult(path, skipped=[_unread(project, path, kind, str(reason))])
    except RecursionError:
        return FileResult(path, skipped=[_unread(project, path, kind, "nested too deeply to analyse")])
    except Exception as error:
        import traceback

        frame = traceback.extract_tb(error.__traceback__)[-1]
        where = f"{frame.filename.rpartition('/')[2]}:{frame.lineno}"
        return FileResult(path, skipped=[Skipped(path, f"hipaudit crashed at {where}: {error!r:.200}", crashed=True)])


def _unread(project: Project, path: str, kind: Kind, reason: str) -> Skipped:
    """Data, manuals and other people's code do not decide a verdict."""
    return Skipped(path, reason, unread=kind not in ("json", "prose") and not project.tree.is_vendored(path))


def fold_repeats(project: Project, findings: Iterable[Finding], scope: str) -> list[Finding]:
    """For rules reported once in a file or project: later places become related places of the first."""
    kept: list[Finding] = []
    groups: dict[object, tuple[int, list[Finding]]] = {}
    for finding in findings:
        # Edits are offsets into one file, so a finding that has some cannot stand for other files.
        if project.rules[finding.rule].once == scope and (scope == "file" or not finding.remedy):
            key = (finding.rule, finding.subject, finding.severity, finding.fix, finding.archs, finding.vendored)
            fix = finding.remedy and (finding.remedy.group, finding.remedy.alias)
            _, group = groups.setdefault((key, fix, finding.opt_in), (len(kept), []))
            group.append(finding)
            if len(group) > 1:
                continue
        kept.append(finding)
    for index, group in groups.values():
        if len(group) > 1:
            kept[index] = _folded(group)
    return kept


def _folded(group: list[Finding]) -> Finding:
    first, *others = group
    repeats = tuple(Related(other.span, other.message, other.excerpt) for other in others)
    folded = replace(first, related=first.related + repeats)
    if not first.remedy:
        return folded
    fixes = [finding.remedy for finding in group if finding.remedy]
    parts = ("edits", "headers", "files")
    merged = {part: tuple(sorted({each for fix in fixes for each in getattr(fix, part)})) for part in parts}
    merged["requires"] = tuple(dict.fromkeys(each for fix in fixes for each in fix.requires))
    return folded.with_fix(replace(first.remedy, **merged))


def _order(finding: Finding) -> tuple[object, ...]:
    span = finding.span
    what = finding.rule, finding.message, finding.archs or (), finding.severity, finding.edits
    related = [(each.span, each.message) for each in finding.related] if finding.related else []
    return span.line, span.column, *what, related, span, finding.subject, finding.advice
