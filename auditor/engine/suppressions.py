"""`hipaudit: ignore[rule] reason` comments."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from auditor.analysis.project import Project
from auditor.engine.context import SUPPRESSION_WORD, Context, Obstacle
from auditor.errors import did_you_mean
from auditor.model import Finding
from auditor.parsers.comments import comments
from auditor.parsers.notebook import code_cells
from auditor.regexes import lazy_regex
from auditor.sources import Source

_MARK = lazy_regex(
    r"(?://|#|/\*|!|<!--)[ \t]{0,8}hipaudit:[ \t]{0,8}ignore(?:[ \t]{0,8}\[(?P<rules>[^\]\n]{0,500})\])?"
)
_REASON = lazy_regex(r"""(?=\s|\Z|\*/|-->|[.,;])(?![ \t]*\[)[ \t(:="'`.,;]*(?P<word>[\w-]*)""")
_BLANKS = lazy_regex(r"[ \t]*")
_MALFORMED = "This comment silences nothing. Write `hipaudit: ignore[rule] reason`, or `hipaudit: ignore reason`."


class _Suppression(NamedTuple):
    start: int
    end: int
    covers: range  # of the file's offsets, as are the two above
    rules: list[str] | None  # empty for all; None where it is malformed

    def silences(self, rule: str) -> bool:
        return self.rules is not None and (not self.rules or rule in self.rules)


def apply_suppressions(ctx: Context) -> None:
    """Drops the silenced findings, then reports comments that name no rule of ours or silence nothing."""
    by_line = _suppressions_by_line(ctx.project, ctx.source, ctx.result.commented)
    ctx.result.commented.clear()
    used: set[int] = set()
    aliases: dict[tuple[str, int, int], tuple[str, str]] = {}

    def silenced(finding: Finding) -> bool:
        line = finding.span.line
        offset = ctx.source.line_starts[line - 1] + finding.span.column - 1 if line in by_line else 0
        found = [each for each in by_line.get(line, ()) if offset in each.covers and each.silences(finding.rule)]
        used.update(each.start for each in found)
        ctx.result.suppressed += bool(found) and ctx.project.aims_at(finding.archs)
        if found and finding.remedy and (group := finding.remedy.group):
            ctx.result.obstacles.append(Obstacle(group, finding.rule, finding.span, finding.archs, "is suppressed"))
        if found and finding.alias and not finding.edits:
            aliases[finding.rule, finding.span.line, finding.span.column] = finding.alias
        return bool(found)

    ctx.result.findings[:] = [finding for finding in ctx.result.findings if not silenced(finding)]
    if aliases:
        ctx.result.findings[:] = [_requiring_aliases(finding, aliases) for finding in ctx.result.findings]
    if ctx.source.kind == "prose":  # a manual may well show such a comment
        return
    for start, end, _, rules in {each.start: each for found in by_line.values() for each in found}.values():
        if rules is None:
            ctx.report("unknown-suppression", start, end, _MALFORMED)
            continue
        unknown = [rule for rule in rules if rule not in ctx.project.rules]
        for rule in unknown:
            message = f"There is no rule {rule}.{did_you_mean(rule, ctx.project.rules)}"
            ctx.report("unknown-suppression", start, end, message, subject=rule)
        if not unknown and start not in used and not any(ctx.project.rules[rule].step for rule in rules):
            ctx.report("unused-suppression", start, end, "This comment silences nothing on any GPU.")


def is_silenced(project: Project, source: Source, line: int, rule: str) -> bool:
    return any(each.silences(rule) for each in _suppressions_by_line(project, source, ()).get(line, ()))


def _requiring_aliases(finding: Finding, aliases: dict[tuple[str, int, int], tuple[str, str]]) -> Finding:
    """A macro of the dual style reaches a silenced use too, where another use brings it."""
    if not (finding.remedy and finding.remedy.requires):
        return finding
    requires = (
        replace(each, alias=aliases.get((each.rule, each.span.line, each.span.column)))
        for each in finding.remedy.requires
    )
    return finding.with_fix(replace(finding.remedy, requires=tuple(requires)))


def _suppressions_by_line(project: Project, file: Source, parts: Sequence[Source]) -> dict[int, list[_Suppression]]:
    """`parts` are the texts embedded in the file, whose comments are written in their own way."""
    sources = [file, *parts]
    if file.kind == "notebook":  # cell by cell, since all may share one line of the file
        sources = [*code_cells(file), *(each for each in parts if each.kind != "python")]
    found: dict[int, _Suppression] = {}
    for source in sources:
        for each in _suppressions_in(project, source):
            found.setdefault(each.start, each)
    by_line: dict[int, list[_Suppression]] = {}
    for each in found.values():
        for line in range(file.line_of(each.covers.start), file.line_of(each.covers[-1]) + 1):
            by_line.setdefault(line, []).append(each)
    return by_line


def _suppressions_in(project: Project, source: Source) -> Iterator[_Suppression]:
    text = source.text
    for start, end in source.parsed(_marked_comments):
        for match in _MARK.finditer(text, start, end):
            starts = source.line_starts
            line, last = source.line_of(match.start()), source.line_of(end)
            # A comment beside code speaks of that code alone.
            alone = _BLANKS.fullmatch(text, starts[source.line_of(start) - 1], start)
            alone = alone and _BLANKS.fullmatch(text, end, starts[last] - 1)
            stop = starts[min(last + 1, len(starts) - 1) if alone else line] - 1
            first, after = source.in_file(starts[line - 1], stop)
            rules = (match["rules"] or "").replace(",", " ").split()
            is_reason = _REASON.match(text, match.end(), end)
            is_valid = rules or (match["rules"] is None and is_reason and is_reason["word"] not in project.rules)
            yield _Suppression(*source.in_file(*match.span()), range(first, after + 1), rules if is_valid else None)


def _marked_comments(source: Source) -> list[tuple[int, int]]:
    found = comments(source) if source.holds(SUPPRESSION_WORD) else ()
    return [(start, end) for start, end in found if SUPPRESSION_WORD in source.text[start:end]]
