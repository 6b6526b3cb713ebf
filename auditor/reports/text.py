"""The terminal report: the verdict, then what needs a person. It stays short however large the repository is."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from auditor.model import RANK, SEVERITIES, Audit, Finding, Severity, Skipped
from auditor.reports.commands import commands
from auditor.reports.plan import name_of, problems_in, titles_of, unfolded
from auditor.reports.summary import COLUMNS, summary_of
from auditor.reports.terminal import STYLES, Line, line, paragraph, source_line, table
from auditor.reports.wording import counted, feature_summary, listed, unjudged_sentence, verdict_sentence

_VERDICT_STYLES = {
    "unknown": "bold",
    "ready": "bold green",
    "needs-changes": "bold cyan",
    "needs-review": "bold yellow",
    "blocked": "bold red",
}
_HEADINGS: dict[Severity, str] = {"blocker": "Blockers", "hazard": "Hazards", "change": "Changes", "note": "Notes"}
_PROBLEMS_SHOWN = 12  # of each severity
_PROBLEMS_OF_A_RULE = 4
_PLACES_SHOWN = 3


def report(audit: Audit, *, verbose: bool = False) -> Iterator[Line]:
    own = [finding for finding in audit.findings if not finding.vendored and not finding.opt_in]
    yield line((verdict_sentence(audit), _VERDICT_STYLES[audit.outcome]))
    if audit.stack and audit.stack.install_first:
        yield line(f"  {audit.stack.install_first}")
        yield line(("  hipaudit stack gives every step.", "dim"))
    yield from _totals(audit)
    for severity in SEVERITIES:
        findings = [finding for finding in own if finding.severity == severity and (verbose or not finding.routine)]
        if findings and (verbose or severity != "note"):
            yield from (line(), line((_HEADINGS[severity], STYLES[severity])))
            yield from every_finding(findings) if verbose else distinct_problems(findings, titles_of(audit))
    if not verbose:
        yield from _routine(audit, [finding for finding in own if finding.routine and finding.severity != "note"])
        yield from _notes([each for each in own if each.severity == "note" and not audit.rules[each.rule].slow])
    yield from slow_places(audit.slow, verbose)
    yield from _opt_in(audit.opt_in, verbose)
    yield from _vendored([finding for finding in audit.findings if finding.vendored], verbose)
    if audit.unjudged:
        yield from (line(), line(("Not judged", "bold")))
        yield from paragraph(unjudged_sentence(audit.unjudged, 0 if verbose else 20), "  ")
    yield from skipped_files(audit.skipped, verbose)
    yield from _next_steps(audit, verbose)


def distinct_problems(findings: Sequence[Finding], titles: Mapping[str, str]) -> Iterator[Line]:
    """One entry a problem, with its first place. No one rule crowds out the others."""
    groups = [list(unfolded(group)) for group in problems_in(findings).values()]
    groups.sort(key=lambda group: (-RANK[group[0].severity], group[0].fix == "auto", -len(group)))
    seen: Counter[str] = Counter()
    turns = []
    for group in groups:
        turns.append(seen[group[0].rule])
        seen[group[0].rule] += 1
    chosen = sorted(range(len(groups)), key=lambda index: turns[index])[:_PROBLEMS_SHOWN]
    if len(groups) > _PROBLEMS_SHOWN:
        chosen = [index for index in chosen if turns[index] < _PROBLEMS_OF_A_RULE]
    for index in sorted(chosen):
        first, *others = groups[index]
        yield from finding_lines(first)
        if others:
            yield from paragraph(listed(_told_apart(groups[index])[1:], _PLACES_SHOWN), "    also at ", "dim")
        if subjects := _subjects([each for each in others if each.subject != first.subject], titles):
            yield from paragraph(subjects, "    also for ", "dim")
    if rest := [group for index, group in enumerate(groups) if index not in chosen]:
        yield line()
        yield line(f"  And {counted(len(rest), 'more problem')}:")
        for rule in dict.fromkeys(group[0].rule for group in rest):
            alike = [group for group in rest if group[0].rule == rule]
            subjects = _subjects([each for group in alike for each in group], titles)
            places = counted(sum(map(len, alike)), "place")
            yield from paragraph(f"{rule}, {places}{': ' * bool(subjects)}{subjects}", "    ")


def _told_apart(places: Sequence[Finding]) -> list[str]:
    """With the column where a line has several."""
    lines = list(map(_place, places))
    uses = Counter(lines)
    return [f"{at}:{each.span.column}" if uses[at] > 1 else at for at, each in zip(lines, places, strict=True)]


def _subjects(findings: Sequence[Finding], titles: Mapping[str, str]) -> str:
    firsts = {each.subject: each for each in findings}.values()
    return listed(dict.fromkeys(filter(None, (name_of(each, titles) for each in firsts))), 6)


def every_finding(findings: Sequence[Finding]) -> Iterator[Line]:
    for finding in findings:
        if finding.routine:
            yield line(f"  {_place(finding)}:{finding.span.column}: {finding.message}")
        else:
            yield from finding_lines(finding)


def finding_lines(finding: Finding) -> Iterator[Line]:
    traits = [finding.rule, *([f"{finding.confidence} confidence"] if finding.confidence != "high" else [])]
    traits += [f"on {', '.join(finding.archs)}"] if finding.archs and len(finding.archs) <= 3 else []
    yield line()
    yield line(
        (f"  {_place(finding)}:{finding.span.column}", "bold"),
        (f"  {finding.severity}", STYLES[finding.severity]),
        (f" [{', '.join(traits)}]", "dim"),
        (" fixed by port" if finding.fix == "auto" else "", "green"),
    )
    yield from source_line(finding, "    ")
    yield from paragraph(finding.message, "    ")
    for related in finding.related[:_PLACES_SHOWN]:
        says = "likewise" if related.message == finding.message else related.message
        yield from paragraph(f"{related.span.path}:{related.span.line}: {says}", "    - ", "dim")
    if len(finding.related) > _PLACES_SHOWN:
        yield line((f"    - and {len(finding.related) - _PLACES_SHOWN:,} more", "dim"))
    if finding.advice:
        yield from paragraph(finding.advice, "    By hand: " if finding.fix == "auto" else "    To do: ")


def slow_places(findings: Sequence[Finding], verbose: bool) -> Iterator[Line]:
    if findings:
        shown = findings[: None if verbose else _PROBLEMS_SHOWN]
        yield from (line(), line((f"To rewrite for speed ({len(findings):,})", "bold")))
        for each in shown:
            yield from paragraph(f"{_place(each)}: {each.message}", "  - ")
        if len(shown) < len(findings):
            yield line(f"  and {len(findings) - len(shown):,} more")


def skipped_files(skipped: Sequence[Skipped], verbose: bool) -> Iterator[Line]:
    if skipped:
        shown = sorted(skipped, key=lambda each: (not each.crashed, not each.unread))[: None if verbose else 8]
        yield from (line(), line(("Not analysed", "bold")))
        for each in shown:
            yield line(f"  {each.path}: ", (each.reason, "bold red" if each.crashed else ""))
        if len(shown) < len(skipped):
            yield line(f"  and {len(skipped) - len(shown):,} more")


def _place(finding: Finding) -> str:
    return f"{finding.span.path}:{finding.span.line}"


def _totals(audit: Audit) -> Iterator[Line]:
    summary = summary_of(audit)
    if summary.today.counts.total:
        yield from table([("", *COLUMNS), *(state.cells for state in summary.states)], "  ")
    for sentence in filter(None, (summary.outlook.replace("`", ""), *summary.remarks)):
        yield from paragraph(sentence)
    size = f"{counted(len(audit.lines), 'file')}, {counted(sum(audit.lines.values()), 'line')}"
    extras = [counted(summary.kernels, "custom kernel")] * bool(summary.kernels)
    extras += [f"{summary.suppressed:,} suppressed"] * bool(summary.suppressed)
    yield line((f"Scanned {'; '.join([size, *extras])}.", "dim"))


def severities(findings: Sequence[Finding]) -> str:
    counts = Counter(finding.severity for finding in unfolded(findings))
    return ", ".join(counted(counts[severity], severity) for severity in SEVERITIES if counts[severity])


def _routine(audit: Audit, findings: Sequence[Finding]) -> Iterator[Line]:
    if findings:
        groups: dict[str, list[Finding]] = {}
        for finding in unfolded(findings):
            groups.setdefault(finding.library or audit.rules[finding.rule].title, []).append(finding)
        rows = [
            (name, f"{len(group):>6,}", f"{len({finding.span.path for finding in group}):>5,}")
            for name, group in sorted(groups.items(), key=lambda item: (-len(item[1]), item[0]))
        ]
        yield from (line(), line(("Routine edits that port makes", STYLES["change"])))
        yield from table([("", "Places", "Files"), *rows], "  ")


def _notes(findings: Sequence[Finding]) -> Iterator[Line]:
    if findings:
        yield from (line(), line(("Notes", "bold"), (" (nothing to do)", "dim")))
        groups: dict[str, list[Finding]] = {}
        for finding in unfolded(findings):
            groups.setdefault(finding.rule, []).append(finding)
        for first, *others in list(groups.values())[:_PROBLEMS_SHOWN]:
            more = f" And {len(others):,} more of {first.rule}." if others else ""
            yield from paragraph(f"{_place(first)}: {first.message}{more}", "  - ")
        if len(groups) > _PROBLEMS_SHOWN:
            yield line(f"  and {counted(len(groups) - _PROBLEMS_SHOWN, 'more kind')}")


def _opt_in(features: dict[str, list[Finding]], verbose: bool) -> Iterator[Line]:
    if features:
        yield from (line(), line(("Opt-in", "bold"), (" (not in the verdict; --fail-on counts it)", "dim")))
        for name, findings in list(features.items())[: None if verbose else _PROBLEMS_SHOWN]:
            yield from paragraph(f"{name}: {feature_summary(findings)}", "  - ")
            if verbose:
                yield from every_finding(findings)
        if not verbose and len(features) > _PROBLEMS_SHOWN:
            yield line(f"  and {counted(len(features) - _PROBLEMS_SHOWN, 'more feature')}")


def _vendored(findings: Sequence[Finding], verbose: bool) -> Iterator[Line]:
    if findings:
        yield from (line(), line(("Vendored code", "bold"), (" (not in the verdict; port leaves it alone)", "dim")))
        groups: dict[str, list[Finding]] = {}
        for finding in findings:
            groups.setdefault("/".join(finding.span.path.split("/")[:-1][:2]) or finding.span.path, []).append(finding)
        for folder, group in list(groups.items())[: None if verbose else _PROBLEMS_SHOWN]:
            yield line(f"  {folder}: {severities(group)}")
            if verbose:
                yield from every_finding(group)
        if not verbose and len(groups) > _PROBLEMS_SHOWN:
            yield line(f"  and {counted(len(groups) - _PROBLEMS_SHOWN, 'more folder')}")


def _next_steps(audit: Audit, verbose: bool) -> Iterator[Line]:
    if own := [finding for finding in audit.findings if not finding.vendored]:
        steps = ["hipaudit explain RULE says more", *["--verbose lists every finding"] * (not verbose)]
        yield from (line(), line((f"Next: {'; '.join(steps)}.", "dim")))
    if any(finding.fix == "auto" for finding in own):
        yield line(("For the patch, in the scanned folder:", "dim"))
        runs = commands(audit, "port")
        yield from (line(f"  {each}") for each in runs[:_PLACES_SHOWN])
        if rest := len(runs[_PLACES_SHOWN:]):
            yield line((f"  and likewise for {counted(rest, 'more path')}", "dim"))
