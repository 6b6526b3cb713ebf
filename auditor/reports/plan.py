"""The work that an audit implies, by distinct problem rather than by occurrence."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import get_args

from msgspec.structs import replace

from auditor.fingerprints import digest
from auditor.model import RANK, Audit, Effort, Finding, Rule
from auditor.reports.wording import clipped, listed

EFFORTS: tuple[Effort, ...] = get_args(Effort)
Key = tuple[object, ...]


def is_work(finding: Finding) -> bool:
    """Whether the verdict and the counts take it in."""
    return finding.severity != "note" and not finding.vendored and not finding.opt_in


def unfolded(findings: Iterable[Finding]) -> Iterator[Finding]:
    """One finding for each place."""
    for finding in findings:
        if not finding.related or finding.places == 1:
            yield finding
            continue
        yield replace(finding, related=tuple(each for each in finding.related if not each.repeat))
        for each in finding.related:
            if each.repeat:
                yield replace(finding, span=each.span, message=each.message, excerpt=each.repeat, related=())


def problems_in(findings: Iterable[Finding]) -> dict[Key, list[Finding]]:
    """Subjects of one rule and library are one problem where the advice is the same, as ten missing cuBLAS calls."""
    advice: dict[Key, str] = {}
    groups: dict[Key, list[Finding]] = {}
    for each in findings:
        feature = (each.opt_in.feature,) if each.opt_in else ()
        key = each.vendored, each.severity, each.fix, each.rule, each.library
        idle = each.fix == "auto" or each.severity == "note" or each.vendored
        told = "" if idle else advice.setdefault((*key, *feature, each.subject), each.advice)
        groups.setdefault((*key, told, *feature), []).append(each)
    return groups


def titles_of(audit: Audit) -> dict[str, str]:
    return {each.name: each.title or each.name for each in audit.dependencies}


def name_of(finding: Finding, titles: Mapping[str, str]) -> str:
    """Its subject as a reader knows it. A key of our rules, or a whole sentence, gives way to the text found."""
    subject, span = finding.subject, finding.span
    if subject in titles or not subject or finding.routine:
        return titles.get(subject, subject)
    if _stands_in(f" {finding.message} {finding.source_line} ", subject) and not subject.endswith("."):
        return subject
    first = finding.excerpt.column if span.line == finding.excerpt.line else 1
    end = span.end_column - first if span.end_line == span.line else None
    return clipped(finding.source_line[span.column - first : end].strip(" \"'"), 60)


def _stands_in(text: str, words: str) -> bool:
    """Not as a part of a longer name or path. The first and last character of the text are only its margins."""
    at = 0
    while (at := text.find(words, at + 1, -1)) > 0:
        if not re.search(r"[\w/-]", text[at - 1] + text[at + len(words)]):
            return True
    return False


class Problem:
    """Places that one decision settles."""

    def __init__(self, key: Key, rule: Rule, findings: list[Finding], titles: Mapping[str, str]) -> None:
        self.id = f"p-{digest(*key)[:10]}"
        self.rule = rule
        self.titles = titles
        self.places = sorted(unfolded(findings), key=lambda finding: finding.span)
        self.first = first = self.places[0]
        self.severity, self.fix, self.vendored = first.severity, first.fix, first.vendored
        self.opt_in = first.opt_in
        self.is_work = is_work(first)
        self.effort = max((finding.effort for finding in findings), key=EFFORTS.index)
        self.files = len({place.span.path for place in self.places})
        advice, uses = Counter(finding.advice for finding in findings).most_common(1)[0]
        self.advice = advice if uses == len(findings) or self.is_manual_work else rule.advice

    @property
    def is_manual_work(self) -> bool:
        return self.is_work and self.fix == "manual"

    @property
    def is_serious(self) -> bool:
        """A blocker or hazard in the project's own code, whoever fixes it."""
        return RANK[self.severity] >= RANK["hazard"] and not self.vendored

    @cached_property
    def subjects(self) -> list[str]:
        """The most frequent first."""
        return [name for name, _ in Counter(name_of(each, self.titles) for each in self.places).most_common() if name]

    @property
    def topic(self) -> str:
        """What tells it from other problems of its rule."""
        library, subjects = self.titles.get(self.first.library, self.first.library), self.subjects
        if library and len(subjects) > 2 and library.lower() not in self.rule.title.lower():
            return f"{clipped(library, 90)}, {len(subjects):,} names"
        topic = listed(subjects, 2 if len("".join(subjects[:2])) < 60 else 1) or library
        return "" if topic in self.rule.title.split() else clipped(topic, 90)

    @property
    def family(self) -> tuple[str, str]:
        """Problems of one family look alike, and a short list names only one."""
        return self.first.rule, self.first.library

    @property
    def kind(self) -> str:
        """Its severity where a person must act."""
        if self.opt_in:
            return "opt-in"
        return "vendored" if self.vendored else "auto" if self.is_work and self.fix == "auto" else self.severity


def problems_of(audit: Audit) -> list[Problem]:
    """Those for a person first: the worst, then the hardest, then the widest."""
    titles = titles_of(audit)
    groups = problems_in(audit.findings).items()
    return sorted((Problem(key, audit.rules[group[0].rule], group, titles) for key, group in groups), key=_order)


def _order(problem: Problem) -> tuple[object, ...]:
    tier = problem.vendored, bool(problem.opt_in), problem.severity == "note", problem.fix == "auto"
    return *tier, -RANK[problem.severity], -EFFORTS.index(problem.effort), -problem.files, -len(problem.places)
