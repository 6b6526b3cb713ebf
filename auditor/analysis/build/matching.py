"""Searches each file once for a pattern of the rules, however many sources include it."""

from collections.abc import Callable, Iterable
from functools import cache

from auditor.analysis.project import Project
from auditor.sources import Source


def any_matches(project: Project, label: str, sources: Iterable[Source]) -> bool:
    finder = project.fact(_finders)(label)
    return any(source.parsed(finder) for source in sources)


def _finders(project: Project) -> Callable[[str], Callable[[Source], bool]]:
    @cache
    def finder(label: str) -> Callable[[Source], bool]:
        pattern = project.pattern(label)
        return lambda source: bool(pattern.search(source.text))

    return finder
