"""Finds the checks for a kind of file, importing only those, and runs them."""

import importlib
import os
from collections.abc import Callable, Collection, Iterable, Set
from functools import cache
from typing import Any, NamedTuple, Protocol, TypeVar

from auditor.analysis.project import Project
from auditor.engine.context import Context
from auditor.sources import Kind

Check = Callable[[Context], None]
AnyCheck = TypeVar("AnyCheck", bound=Callable[[Any], None])
# A kind of file, for checks that take a plain Context; or the context of one language.
Subject = Kind | type

# The modules and packages under `auditor.checks` that hold checks for each kind.
_HOMES: dict[Kind, tuple[str, ...]] = {
    "cpp": ("cpp", "support_signs"),
    "fortran": ("fortran",),
    "gpu-binary": ("binaries",),
    "python": (
        "python",
        "build.extension",
        "build.meanings",
        "packages.setup_script",
        "two_dies",
        "whole_files",
    ),
    "notebook": ("python",),
    "requirements": ("packages.files", "whole_files"),
    "toml": ("environment.configs", "whole_files"),
    "ini": ("environment.configs", "whole_files"),
    "yaml": ("environment.configs", "whole_files"),
    "json": ("environment.configs", "models"),
    "model": ("environment.configs", "models"),
    "dockerfile": ("environment.dockerfiles", "whole_files"),
    "shell": ("shell", "build.scripts", "build.meanings", "two_dies", "whole_files"),
    "prose": ("environment.manuals",),
    "make": ("build.make", "build.meanings", "environment.recipes", "environment.exports", "support_signs"),
    "cmake": ("build.cmake", "build.meanings", "environment.exports", "support_signs"),
    "bazel": ("build.others",),
    "meson": ("build.others",),
    "lock": ("packages.locks",),
    "cython": ("cython",),
    "apptainer": ("environment.apptainer",),
    "just": ("environment.justfiles",),
}


class Named(str):
    """As a trigger: each of the `name_families` entry with this label."""


class _InProject(Protocol):
    project: Project


class _Entry(NamedTuple):
    subject: Subject
    triggers: frozenset[str]
    families: list[Named]
    function: Callable[[Any], None]


_Triggered = tuple[frozenset[str] | None, Callable[[Any], None]]  # None: it runs on every file

_registered: list[_Entry] = []


def register(
    subjects: Iterable[Subject], triggers: Iterable[str | Collection[str]] = ()
) -> Callable[[AnyCheck], AnyCheck]:
    triggers = list(triggers)
    families = [each for each in triggers if isinstance(each, Named)]
    triggers = [each for each in triggers if not isinstance(each, Named)]
    words = frozenset(word for each in triggers for word in ([each] if isinstance(each, str) else each))

    def add(function: AnyCheck) -> AnyCheck:
        _registered.extend(_Entry(subject, words, families, function) for subject in subjects)
        return function

    return add


def check(*kinds: Kind) -> Callable[[Check], Check]:
    return register(kinds)


def run_checks(ctx: Context) -> None:
    for entry in checks_for(ctx.source.kind):
        entry.function(ctx)


def run_language_checks(context: _InProject, words: Set[str]) -> None:
    """Those that take this sort of context, and whose triggers are among the file's words."""
    every_trigger, checks = context.project.fact(_triggered)(type(context))
    present = every_trigger & words
    for triggers, function in checks:
        if triggers is None or not triggers.isdisjoint(present):
            function(context)


def _triggered(project: Project) -> Callable[[type], tuple[frozenset[str], list[_Triggered]]]:
    @cache
    def of(language: type) -> tuple[frozenset[str], list[_Triggered]]:
        checks = [
            (triggers.union(*map(project.names, families)) if triggers or families else None, function)
            for _, triggers, families, function in checks_for(language)
        ]
        return frozenset().union(*(triggers for triggers, _ in checks if triggers)), checks

    return of


@cache
def checks_for(subject: Subject) -> list[_Entry]:
    """A language's checks are imported with the kind of file that starts them."""
    for home in _HOMES[subject] if isinstance(subject, str) else ():
        _import_all(f"auditor.checks.{home}")
    return sorted((each for each in _registered if each.subject == subject), key=lambda each: each.function.__module__)


def _import_all(name: str) -> None:
    """A module, or a package with all that is in it."""
    module = importlib.import_module(name)
    for child in sorted(each for folder in getattr(module, "__path__", ()) for each in os.listdir(folder)):
        if (stem := child.removesuffix(".py")).isidentifier() and not stem.startswith("__"):
            _import_all(f"{name}.{stem}")
