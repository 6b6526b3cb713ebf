"""A project's lists repeat the same commands, and nearly all of these give a check nothing."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from auditor.analysis.project import Project
from auditor.parsers.cmake import Command

Found = TypeVar("Found")


def found_in(
    project: Project, commands: Iterable[Command], find: Callable[[Project, Command], Iterable[Found]]
) -> Iterator[tuple[Command, list[Found]]]:
    """The commands in which something is found. Whether it is must depend on a command's text, not on its place."""
    quiet = project.fact(_quiet_texts).setdefault(find, set())
    for command in commands:
        if command.text not in quiet:
            if found := list(find(project, command)):
                yield command, found
            else:
                quiet.add(command.text)


def _quiet_texts(project: Project) -> dict[object, set[str]]:
    return {}
